//! A document that has passed the checks of a format, and so is ready to be written in it.

use std::io::Write;
use std::ops::Range;
use std::sync::Arc;

use kurbo::Size;

use super::format::{Fonts, PictureSpec};
use super::output::Output;
use super::{Format, checks, svg};
use crate::error::{Error, Result};
use crate::host::{Job, Remark};
use crate::layout::Medium;
use crate::message::catalogued;
use crate::render::png::BandCache;
use crate::scene::{Document, Page};

/// A document together with a format that can hold it. Clones share the document.
#[derive(Clone)]
pub struct Picture {
    document: Arc<dyn Document>,
    /// The same document in the dark theme, if the file is to follow its reader's setting.
    dark_twin: Option<Arc<dyn Document>>,
    /// The indices of the document's pages that go into the file.
    pages: Range<usize>,
    format: Format,
    spec: &'static PictureSpec,
    standalone: bool,
    /// The document's last page, which the checks had to make. Most documents have no other.
    last_page: Arc<Page>,
    /// What the format's own check had to say.
    format_remarks: Vec<Remark>,
}

impl Picture {
    /// Checks that a format can hold a document. `standalone` asks for a whole document from a
    /// format that is a fragment by default.
    pub fn new(document: Arc<dyn Document>, format: Format, standalone: bool) -> Result<Self> {
        let Some(spec) = format.picture_spec() else {
            return Err(Error::input(catalogued!("format-not-picture", format))
                .hint(catalogued!("write-png")));
        };
        let subject = format.a_file();
        if let Some(most) = spec.limits.squares {
            checks::squares(document.squares(), most, format)?;
        }
        checks::pixels(document.extent(), spec.limits, &subject)?;
        if spec.medium == Medium::Paper {
            checks::paper(document.extent(), &subject)?;
        }

        // The last page is the fullest, so making it finds what would fail during the writing.
        let last_page = Arc::new(document.page(document.len().saturating_sub(1))?);
        let mut picture = Self {
            pages: 0..document.len(),
            document,
            dark_twin: None,
            format,
            spec,
            standalone,
            last_page,
            format_remarks: Vec::new(),
        };
        if let Some(check) = spec.check {
            picture.format_remarks = check(&picture)?;
        }
        Ok(picture)
    }

    /// Whether its format could turn dark, and it has no dark twin yet.
    pub fn lacks_dark_twin(&self) -> bool {
        self.format.can_turn_dark() && self.dark_twin.is_none()
    }

    /// Lets it turn into `twin`, the same picture in the dark theme, with its reader's setting.
    pub fn set_dark_twin(&mut self, twin: &Self) -> Result<()> {
        svg::check_squares(self.document.squares(), 1)?;
        self.dark_twin = Some(twin.document.clone());
        Ok(())
    }

    /// The number of pages or frames.
    pub fn len(&self) -> usize {
        self.pages.len()
    }

    /// The alt text of the whole document.
    pub fn alt(&self) -> &str {
        self.document.alt()
    }

    /// The size of each page, in pixels.
    pub fn size(&self) -> Size {
        self.document.extent().size
    }

    /// The notes and warnings that the user should see.
    pub fn remarks(&self) -> Vec<Remark> {
        let layout_note = self.document.note().cloned().map(Remark::note);
        layout_note.into_iter().chain(self.format_remarks.clone()).collect()
    }

    /// Whether the figure's own fonts are used at all, rather than only those of a document that
    /// includes it.
    pub fn uses_figure_fonts(&self) -> bool {
        match self.spec.fonts {
            Fonts::Figure => true,
            Fonts::Document { can_set } => {
                let mut pages = self.pages().filter_map(|index| self.page(index).ok());
                pages.any(|page| !page.texts().all(can_set))
            }
        }
    }

    /// The document's last page, which is also its fullest.
    pub fn last_page(&self) -> &Page {
        &self.last_page
    }

    /// The file that holds all the pages.
    pub fn output(self) -> Output<'static> {
        Output::new(move |out, job| (self.spec.write)(&self, out, job))
    }

    /// The file that holds only the page with this index.
    pub fn output_of_page(&self, index: usize) -> Output<'static> {
        Self { pages: index..index + 1, ..self.clone() }.output()
    }

    /// Writes a picture of one page, as one of many similar ones that share a cache.
    pub fn write_cached(
        &self,
        cache: &mut BandCache,
        out: &mut dyn Write,
        job: &Job,
    ) -> Result<()> {
        match self.spec.write_cached {
            Some(write_cached) => write_cached(cache, &self.last_page, out, job),
            None => (self.spec.write)(self, out, job),
        }
    }
}

/// What the functions in a format's specification may ask.
impl Picture {
    pub(super) fn format(&self) -> Format {
        self.format
    }

    /// Whether a whole document is wanted, rather than a fragment to include in one.
    pub(super) fn standalone(&self) -> bool {
        self.standalone
    }

    pub(super) fn document(&self) -> &dyn Document {
        &*self.document
    }

    pub(super) fn dark_twin(&self) -> Option<&dyn Document> {
        self.dark_twin.as_deref()
    }

    /// The indices of the document's pages that go into the file.
    pub(super) fn pages(&self) -> Range<usize> {
        self.pages.clone()
    }

    /// The first page that goes into the file.
    pub(super) fn first_page(&self) -> Result<Arc<Page>> {
        self.page(self.pages.start)
    }

    /// The document's page with this index.
    pub(super) fn page(&self, index: usize) -> Result<Arc<Page>> {
        if index + 1 == self.document.len() {
            Ok(self.last_page.clone())
        } else {
            self.document.page(index).map(Arc::new)
        }
    }
}
