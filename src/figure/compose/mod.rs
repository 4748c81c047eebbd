//! Lays a series out on pages, with its title, captions and legend.

mod advice;
mod panels;
mod plan;
mod settle;
mod wording;

use std::sync::Arc;
use std::time::Duration;

pub use panels::{Panel, Panels};
use plan::Plan;
use wording::Wording;
pub use wording::letters;

use super::series::{Arrangement, Series};
use crate::error::{Error, Result};
use crate::layout::{Canvas, Design, Fit, Medium, Request};
use crate::limits::PARTS;
use crate::message::Message;
use crate::scene::{Document, Extent, Metadata, Page};
use crate::words::grouped;

/// An animation takes about this long, and then rests on its last frame.
const RUNNING_TIME: Duration = Duration::from_secs(14);
const QUICKEST: Duration = Duration::from_millis(40);
const SLOWEST: Duration = Duration::from_millis(1500);
const REST: Duration = Duration::from_millis(2500);

#[derive(Clone)]
pub struct Composition {
    plan: Plan,
    fit: Fit,
    design: Design,
    medium: Medium,
    delay: Duration,
    /// What the user should know of how it came out.
    note: Option<Message>,
}

pub fn compose(
    series: Arc<dyn Series>,
    design: &Design,
    arrangement: Arrangement,
    medium: Medium,
) -> Result<Arc<Composition>> {
    check_count(series.len())?;
    let usual_delay = (RUNNING_TIME / series.len().max(1) as u32).clamp(QUICKEST, SLOWEST);
    let (parts, columns, delay) = match arrangement {
        Arrangement::Frames { delay } => (1, Some(1), delay),
        Arrangement::Panels { columns } => (series.len(), columns, None),
    };
    let wording = Arc::new(Wording::new(&*series, design, parts > 1)?);
    let fitter = settle::Fitter {
        plan: Plan { series, wording, parts, columns: 1, is_nested: false },
        columns: columns.map(|columns| columns.min(parts)),
        request: Request::new(&design.style, medium)?,
        design,
        delay: delay.unwrap_or(usual_delay),
    };
    fitter.settle().map(Arc::new)
}

fn check_count(parts: usize) -> Result<()> {
    if parts as u64 <= PARTS {
        return Ok(());
    }
    let (parts, most) = (grouped(parts as u64), grouped(PARTS));
    Err(Error::limit(format!("this has {parts} parts, and the limit is {most}"))
        .hint("choose a smaller input, or larger steps, as in --by level"))
}

impl Document for Composition {
    fn len(&self) -> usize {
        self.plan.series.len() / self.plan.parts
    }

    fn extent(&self) -> Extent {
        self.fit.extent
    }

    fn alt(&self) -> &str {
        &self.plan.wording.alt
    }

    fn metadata(&self) -> Metadata {
        let title = self
            .plan
            .wording
            .titles
            .get(0)
            .map_or_else(|| self.alt().into(), |title| title.plain_text());
        Metadata { title, bookmarks: Vec::new() }
    }

    fn note(&self) -> Option<&Message> {
        self.note.as_ref()
    }

    fn squares(&self) -> u64 {
        self.plan.series.squares().saturating_mul(self.plan.parts as u64)
    }

    fn page(&self, index: usize) -> Result<Page> {
        let Self { plan, design, medium, .. } = self;
        let (Fit { extent, scale, width, corner }, mut items) = (self.fit, Vec::new());
        let mut page = Canvas::new(design, extent, *medium, scale, &mut items);
        plan.frame(scale, width, Some(index)).paint(&mut page.shifted(corner.to_vec2()))?;

        let alt = match self.len() {
            1 => self.alt().into(),
            _ => plan.wording.alt_of_frame(index, &*plan.series, design)?,
        };
        let hold = if index + 1 == self.len() { self.delay + REST } else { self.delay };
        Ok(Page {
            extent,
            background: design.inks.background,
            alt,
            language: design.language.code(),
            duration: hold,
            items,
        })
    }
}
