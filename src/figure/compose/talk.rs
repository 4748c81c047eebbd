//! Figures that follow each other as slides. Each is fitted to the slide by itself.

use std::sync::Arc;
use std::time::Duration;

use super::{Composition, FINAL_PAUSE, check_count};
use crate::error::Result;
use crate::scene::{Document, Extent, Metadata, Page, Passage};

/// The pages of several figures, which all have one size.
pub struct Talk {
    /// Each figure, with the index of its first slide. There is at least one.
    figures: Vec<(usize, Arc<Composition>)>,
    len: usize,
    /// The talk's own title, or else that of its first figure.
    title: String,
    alt: String,
    /// How long an animation shows each slide, if the user has said.
    delay: Option<Duration>,
}

impl Talk {
    /// A talk of at least one figure.
    pub fn new(
        figures: Vec<Arc<Composition>>,
        title: Option<String>,
        alt: Option<String>,
    ) -> Result<Self> {
        let title = title.unwrap_or_else(|| figures[0].metadata().title);
        let mut talk = Self {
            figures: Vec::new(),
            len: 0,
            delay: None,
            alt: alt.unwrap_or(title.clone()),
            title,
        };
        for figure in figures {
            let first = talk.len;
            talk.len += figure.len();
            talk.figures.push((first, figure));
        }
        check_count(talk.len)?;
        Ok(talk)
    }

    /// This talk with every slide shown equally long. By default, each figure has its own pace.
    pub fn paced(self, delay: Option<Duration>) -> Self {
        Self { delay, ..self }
    }

    /// The figure that a slide belongs to, and the slide's index among its pages.
    fn figure_at(&self, slide: usize) -> (&Composition, usize) {
        let begun = self.figures.partition_point(|&(first, _)| first <= slide);
        let (first, figure) = &self.figures[begun - 1];
        (figure, slide - first)
    }
}

impl Document for Talk {
    fn len(&self) -> usize {
        self.len
    }

    fn extent(&self) -> Extent {
        self.figure_at(0).0.extent()
    }

    fn alt(&self) -> &str {
        &self.alt
    }

    /// Each figure that has a new title gets a bookmark.
    fn metadata(&self) -> Metadata {
        let mut bookmarks = Vec::new();
        for (first, figure) in &self.figures {
            if let Some(title) = figure.layout.wording.titles.get(0) {
                bookmarks.push((title.plain_text(), *first));
            }
        }
        bookmarks.dedup_by(|later, earlier| later.0 == earlier.0);
        Metadata { title: self.title.clone(), bookmarks }
    }

    fn squares(&self) -> u64 {
        self.figures.iter().map(|(_, figure)| figure.squares()).max().unwrap_or(0)
    }

    fn page(&self, index: usize) -> Result<Page> {
        let (figure, page) = self.figure_at(index);
        let mut page = figure.page(page)?;
        if let Some(delay) = self.delay {
            page.duration = if index + 1 == self.len { delay + FINAL_PAUSE } else { delay };
        }
        Ok(page)
    }

    fn page_with_passages(&self, index: usize) -> Result<(Page, Option<Vec<Passage>>)> {
        let (figure, page) = self.figure_at(index);
        figure.page_with_passages(page)
    }
}
