//! A document that has passed the limits of a format, and the back end that writes it.

use std::io::Write;
use std::sync::Arc;

use kurbo::Size;

use super::output::Output;
use super::{Format, admit};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::layout::Medium;
use crate::limits;
use crate::render;
use crate::render::png::Recall;
use crate::scene::{Document, Page};

#[derive(Clone)]
pub struct Picture {
    document: Arc<dyn Document>,
    format: Format,
    /// Whether TikZ comes as a whole document.
    standalone: bool,
    /// The last page, which had to be made to admit the document. Most have no other.
    last: Arc<Page>,
    pub warnings: Vec<String>,
}

impl Picture {
    pub fn admit(document: Arc<dyn Document>, format: Format, standalone: bool) -> Result<Self> {
        let (extent, what) = (document.extent(), &format.a_file());
        match format {
            Format::Png => admit::pixels(extent, what, limits::PNG_SIDE, limits::PNG_PIXELS)?,
            Format::Gif => admit::pixels(extent, what, limits::GIF_SIDE, limits::HELD_PIXELS)?,
            Format::Jpeg => admit::pixels(extent, what, limits::JPEG_SIDE, limits::HELD_PIXELS)?,
            Format::WebP => admit::pixels(extent, what, limits::WEBP_SIDE, limits::HELD_PIXELS)?,
            _ => {
                admit::squares(document.squares(), format)?;
                admit::pixels(extent, what, limits::VECTOR_SIDE, u64::MAX)?;
            }
        }
        if format.medium() == Medium::Paper {
            admit::paper(extent, what)?;
        }
        // The last page is the fullest, so what would fail in the writing fails here.
        let last = document.page(document.len().saturating_sub(1))?;
        let mut warnings = Vec::new();
        match format {
            Format::Tex => warnings = admit::tikz(&*document, &last, standalone)?,
            Format::Jpeg if last.background.is_none() => {
                return Err(Error::input("a jpg cannot have a clear background")
                    .hint("give --background a colour, or write a png or webp")
                    .about("background"));
            }
            Format::Pdf if cfg!(not(feature = "pdf")) => {
                return Err(Error::input("this build writes no PDF")
                    .hint("build it with the feature `pdf`"));
            }
            _ => {}
        }
        Ok(Self { document, format, standalone, last: Arc::new(last), warnings })
    }

    pub fn len(&self) -> usize {
        self.document.len()
    }

    pub fn alt(&self) -> &str {
        self.document.alt()
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        let too_large =
            admit::beyond_programs(self.document.extent()).filter(|_| self.format == Format::Png);
        self.document.note().map(String::from).into_iter().chain(too_large)
    }

    /// Whether any of its text is in our fonts, rather than in a TeX document's.
    pub fn sets_own_type(&self) -> bool {
        let has_outlines = |page: &Page| !page.texts().all(render::tikz::can_set);
        self.format != Format::Tex
            || (0..self.len())
                .any(|index| self.document.page(index).is_ok_and(|page| has_outlines(&page)))
    }

    pub fn last_page(&self) -> &Page {
        &self.last
    }

    pub(super) fn page(&self, index: usize) -> Result<Arc<Page>> {
        if index + 1 == self.len() {
            Ok(self.last.clone())
        } else {
            self.document.page(index).map(Arc::new)
        }
    }

    /// In pixels.
    pub fn size(&self) -> Size {
        self.document.extent().size
    }

    /// Writes a picture of a batch. A PNG reuses what `recall` has kept of the one before.
    pub fn write_next(&self, recall: &mut Recall, out: &mut dyn Write, job: &Job) -> Result<()> {
        match self.format {
            Format::Png => recall.render(&self.last, out, job),
            _ => self.write(None, out, job),
        }
    }

    /// One page, or with `None` all that the format can hold.
    pub fn output(self, page: Option<usize>) -> Output<'static> {
        Output::new(move |out, job| self.write(page, out, job))
    }

    fn write(&self, page: Option<usize>, out: &mut dyn Write, job: &Job) -> Result<()> {
        let document = &*self.document;
        let pages = page.map_or(0..document.len(), |page| page..page + 1);
        let first = || self.page(pages.start);
        match self.format {
            Format::Png => render::png::render(&*first()?, out, job),
            Format::Svg => render::svg::render(&first()?, out),
            Format::Jpeg => render::photo::jpeg(&*first()?, out, job),
            Format::WebP => render::photo::webp(&*first()?, out, job),
            Format::Tex => {
                let source = render::tikz::source(&*first()?, self.standalone)?.source;
                Ok(out.write_all(source.as_bytes())?)
            }
            Format::Gif => render::gif::render(document, pages, out, job),
            #[cfg(feature = "pdf")]
            Format::Pdf => render::pdf::render(document, pages, out, job),
            format => Err(Error::input(format!("{format} is not a picture")).hint("write a png")),
        }
    }
}
