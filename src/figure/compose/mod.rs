//! Lays a series out on pages, with its title, captions and legend.
//!
//! `wording.rs` gathers the text, and `page_layout.rs` arranges it around the parts for one number
//! of columns. [`fit_page`] then chooses among those layouts, and sizes the page. `panels.rs` makes
//! whole figures the parts of a larger one, and `talk.rs` shows them one after another.

mod page_layout;
mod panels;
mod slide_title;
mod talk;
mod text_set;
mod wording;

use std::sync::Arc;
use std::time::Duration;

use page_layout::PageLayout;
pub use panels::{Panel, Panels};
pub use talk::Talk;
use wording::Wording;
pub use wording::{letters, user_text};

use super::series::{Arrangement, Series};
use crate::error::{Error, Result};
use crate::layout::{Canvas, Design, Medium, Placement, Transcript, fit_page};
use crate::limits::PARTS;
use crate::message::{Message, catalogued};
use crate::scene::{Document, Extent, Metadata, Page, Passage};
use crate::words::grouped;

/// By default, an animation takes about this long, as far as the two limits below allow.
const RUNNING_TIME: Duration = Duration::from_secs(14);
const SHORTEST_DELAY: Duration = Duration::from_millis(40);
const LONGEST_DELAY: Duration = Duration::from_millis(1500);
/// An animation shows its last frame this much longer than the others.
const FINAL_PAUSE: Duration = Duration::from_millis(2500);

/// A series that has been fitted to its pages. Each page is painted when it is asked for.
pub struct Composition {
    layout: PageLayout,
    placement: Placement,
    design: Design,
    medium: Medium,
    /// How long an animation shows each page.
    delay: Duration,
    /// Whether the squares and the text are large enough. If not, painting a page is an error.
    pub meets_needs: bool,
    /// What the user should know of how the figure came out.
    note: Option<Message>,
}

/// Fits a series to the size that the design asks for.
pub fn compose(
    series: Arc<dyn Series>,
    design: &Design,
    arrangement: Arrangement,
    medium: Medium,
) -> Result<Arc<Composition>> {
    compose_with_legend(series, design, arrangement, medium, None)
}

/// The same as [`compose`], with a text of the user's in place of the figure's own legend.
pub fn compose_with_legend(
    series: Arc<dyn Series>,
    design: &Design,
    arrangement: Arrangement,
    medium: Medium,
    legend: Option<&str>,
) -> Result<Arc<Composition>> {
    check_count(series.len())?;
    let design = &if medium == Medium::Slide { design.on_slide() } else { design.clone() };
    let default_delay =
        (RUNNING_TIME / series.len().max(1) as u32).clamp(SHORTEST_DELAY, LONGEST_DELAY);
    let (parts_per_page, columns, delay) = match arrangement {
        Arrangement::Frames { delay } => (1, Some(1), delay.unwrap_or(default_delay)),
        Arrangement::Panels { columns } => (series.len(), columns, default_delay),
    };
    let wording = Wording::new(&*series, design, parts_per_page > 1, legend)?;
    let mut layout = PageLayout::new(series, wording, parts_per_page, design.aspect());
    layout.has_title_apart = design.is_slide;
    let mut layouts = layout.arrangements(columns);
    let fit = fit_page(&layouts, design, medium)?;

    let mut composition = Composition {
        layout: layouts.swap_remove(fit.choice),
        placement: fit.placement,
        design: design.clone(),
        medium,
        delay,
        meets_needs: fit.meets_needs,
        note: None,
    };
    // A figure with no text may still measure its gaps in ems, and the note would only puzzle.
    if fit.text_note.is_some() && composition.page(composition.len() - 1)?.has_text() {
        composition.note = fit.text_note;
    }
    Ok(Arc::new(composition))
}

fn check_count(parts: usize) -> Result<()> {
    if parts as u64 <= PARTS {
        return Ok(());
    }
    let count = grouped(parts as u64);
    let most = grouped(PARTS);
    Err(Error::limit(catalogued!("too-many-parts", count, most)).hint(catalogued!("larger-steps")))
}

impl Document for Composition {
    fn len(&self) -> usize {
        self.layout.series.len() / self.layout.parts_per_page
    }

    fn extent(&self) -> Extent {
        self.placement.extent
    }

    fn alt(&self) -> &str {
        &self.layout.wording.alt
    }

    fn metadata(&self) -> Metadata {
        let title = match self.layout.wording.titles.get(0) {
            Some(title) => title.plain_text(),
            None => self.alt().into(),
        };
        Metadata { title, bookmarks: Vec::new() }
    }

    fn note(&self) -> Option<&Message> {
        self.note.as_ref()
    }

    fn squares(&self) -> u64 {
        self.layout.series.squares().saturating_mul(self.layout.parts_per_page as u64)
    }

    fn page(&self, index: usize) -> Result<Page> {
        self.paint(index, self.alt_of_page(index)?, None)
    }

    /// Only a slide is read passage by passage. Any other page is one picture.
    fn page_with_passages(&self, index: usize) -> Result<(Page, Option<Vec<Passage>>)> {
        if !self.design.is_slide {
            return Ok((self.page(index)?, None));
        }
        let alt = self.alt_of_page(index)?;
        let mut transcript = Transcript::with_figure_alt(alt.clone());
        let page = self.paint(index, alt, Some(&mut transcript))?;
        Ok((page, Some(transcript.into_passages())))
    }
}

impl Composition {
    fn alt_of_page(&self, index: usize) -> Result<String> {
        match self.len() {
            1 => Ok(self.alt().into()),
            _ => self.layout.wording.alt_of_frame(index, &*self.layout.series, &self.design),
        }
    }

    fn paint(
        &self,
        index: usize,
        alt: String,
        transcript: Option<&mut Transcript>,
    ) -> Result<Page> {
        let Self { layout, design, .. } = self;
        let Placement { extent, scale, wrap_width, corner, title_box } = self.placement;
        let mut items = Vec::new();
        let mut canvas =
            Canvas::new(design, extent, self.medium, scale, &mut items).recording(transcript);
        if design.is_slide {
            let title = slide_title::frame(&layout.wording.titles, index, title_box.size());
            title.paint(&mut canvas.shifted(title_box.origin().to_vec2()))?;
        }
        layout.frame(scale, wrap_width, index).paint(&mut canvas.shifted(corner.to_vec2()))?;

        let is_last = index + 1 == self.len();
        Ok(Page {
            extent,
            background: design.inks.background,
            backdrop: design.inks.backdrop,
            alt,
            language: design.language.code(),
            duration: if is_last { self.delay + FINAL_PAUSE } else { self.delay },
            items,
        })
    }
}
