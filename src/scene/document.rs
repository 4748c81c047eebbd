//! A sequence of pages of one size, which is what a back end writes to a file.

use kurbo::Size;

use super::{Page, Passage};
use crate::error::Result;
use crate::message::Message;
use crate::style::POINTS_PER_INCH;

/// The pages of a handout, the frames of an animation, or a single picture.
///
/// Each page is made when it is asked for, so a long document is never in memory as a whole.
pub trait Document: Send + Sync {
    /// The number of pages.
    fn len(&self) -> usize;

    /// The size of every page.
    fn extent(&self) -> Extent;

    /// The alt text of a file that holds all the pages. Each page also has its own.
    fn alt(&self) -> &str;

    /// The title and the bookmarks. By default the title is the alt text.
    fn metadata(&self) -> Metadata {
        Metadata { title: self.alt().into(), bookmarks: Vec::new() }
    }

    /// A note for the user about the layout, such as that the text had to shrink.
    fn note(&self) -> Option<&Message> {
        None
    }

    /// The most squares that the mosaics of one page have together. Limits are checked against
    /// this number before any page is made.
    fn squares(&self) -> u64;

    /// The most squares that all the pages have together.
    fn total_squares(&self) -> u64 {
        self.squares().saturating_mul(self.len() as u64)
    }

    /// Makes the page with this index, from 0.
    fn page(&self, index: usize) -> Result<Page>;

    /// Makes the same page together with its passages, which take some time to put into words. They
    /// are `None` if the page is one picture, for which its alt text speaks.
    fn page_with_passages(&self, index: usize) -> Result<(Page, Option<Vec<Passage>>)> {
        Ok((self.page(index)?, None))
    }
}

/// What a PDF viewer shows beside the pages.
#[derive(Clone)]
pub struct Metadata {
    pub title: String,
    /// The name of each bookmark, and the index of the page that it leads to.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub bookmarks: Vec<(String, usize)>,
}

/// The size of a page, both in pixels and on paper.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// The size in whole pixels.
    pub size: Size,
    /// Pixels to an inch.
    pub dpi: f64,
    /// The exact size in inches, if the user gave it in a unit of paper.
    pub paper: Option<Size>,
}

impl Extent {
    /// The size on paper, in PostScript points.
    pub fn points(&self) -> Size {
        self.paper.unwrap_or(self.size / self.dpi) * POINTS_PER_INCH
    }
}
