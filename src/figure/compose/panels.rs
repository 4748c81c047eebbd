//! Whole figures as the parts of a larger one.

use std::sync::Arc;

use kurbo::Size;

use super::wording::{self, Wording, letters};
use super::{Plan, check_count};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::figure::series::Series;
use crate::layout::{Area, Canvas, Design, Room, Scale};
use crate::scene::text::Prose;

pub struct Panel {
    plan: Plan,
    design: Design,
    caption: Prose,
}

impl Panel {
    /// With no `caption`, the figure's own sentence serves as one. Its parts get no letters.
    pub fn new(
        series: Arc<dyn Series>,
        design: Design,
        caption: Option<&str>,
        columns: Option<usize>,
    ) -> Result<Self> {
        let (parts, has_own_captions) = (series.len(), design.style.words.captions.is_some());
        check_count(parts)?;
        let (mut captions, mut legend) = wording::captions(&*series, &design, true)?;
        if parts == 1 && legend.is_blank() {
            legend = captions.pop().unwrap_or(legend);
        }
        let caption = caption.map(|text| wording::own(text, None, &*series, &design)).transpose();
        let (caption, legend) = match caption.map_err(|error| error.about("caption"))? {
            Some(caption) if has_own_captions => (caption, legend),
            caption => (caption.unwrap_or(legend), "".into()),
        };
        let wording = Arc::new(Wording::with(captions, legend, &*series, &design, true)?);
        let mut plan = Plan { series, wording, parts, columns: 1, is_nested: true };
        plan.columns = columns.unwrap_or_else(|| plan.column_choices(None)[0]).min(parts);
        Ok(Self { plan, design, caption })
    }

    fn describe(&self) -> String {
        let (alt, caption) = (&self.plan.wording.alt, self.caption.plain_text());
        if alt.contains(&caption) { alt.clone() } else { format!("{caption}: {alt}") }
    }
}

/// The panels of a figure, of which there is at least one.
pub struct Panels {
    all: Vec<Panel>,
    typical: Size,
}

impl Panels {
    pub fn new(all: Vec<Panel>) -> Self {
        let sizes =
            all.iter().map(|panel| panel.plan.room(Scale { em: 0.0, ..Scale::UNIT }).size());
        let row = sizes.fold(Size::ZERO, |row, one| {
            Size::new(row.width + one.width, row.height.max(one.height))
        });
        Self { typical: Size::new(row.width / all.len() as f64, row.height), all }
    }

    fn series(&self) -> impl Iterator<Item = &dyn Series> {
        self.all.iter().map(|panel| &*panel.plan.series)
    }
}

impl Series for Panels {
    fn len(&self) -> usize {
        self.all.len()
    }

    fn size(&self) -> Area {
        Area::squares(self.typical)
    }

    fn room(&self, part: usize, scale: Scale) -> Room {
        self.all[part].plan.room(scale)
    }

    fn is_even(&self) -> bool {
        false
    }

    fn squares(&self) -> u64 {
        self.series().map(|one| one.squares().saturating_mul(one.len() as u64)).max().unwrap_or(0)
    }

    fn least_square(&self) -> f64 {
        /// In pixels: what a typical panel should have, unless its squares would be larger than so.
        const PANEL: f64 = 500.0;
        const SQUARE: f64 = 48.0;
        let usual = (PANEL / self.typical.max_side()).floor().clamp(1.0, SQUARE);
        self.series().map(Series::least_square).fold(usual, f64::max)
    }

    fn overhang(&self, scale: Scale) -> f64 {
        self.series().map(|one| one.overhang(scale)).fold(0.0, f64::max)
    }

    fn draw(&self, part: usize, canvas: &mut Canvas) -> Result<()> {
        let Panel { plan, design, .. } = &self.all[part];
        let own = &mut Canvas { design, items: canvas.items, ..*canvas };
        plan.frame(own.scale, None, Some(0)).paint(own)
    }

    fn describe(&self) -> String {
        let lettered =
            |(nth, panel): (usize, &Panel)| format!("({}) {}", letters(nth), panel.describe());
        match self.all.as_slice() {
            [only] => only.describe(),
            all => Vec::from_iter(all.iter().enumerate().map(lettered)).join(" "),
        }
    }

    fn describe_part(&self, part: usize) -> Option<String> {
        Some(self.all[part].describe())
    }

    fn caption(&self, part: usize) -> Prose {
        self.all[part].caption.clone()
    }

    fn subject(&self) -> Option<(&Board, Cell)> {
        self.series().find_map(Series::subject)
    }
}
