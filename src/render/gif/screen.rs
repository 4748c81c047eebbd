//! The pixels of an animation's latest page. The next page repaints only the bands that it changes.

use std::ops::Range;

use crate::render::raster::{self, Band, Painter, Palette};
use crate::scene::Page;

/// Shows one page after another. They must all have the same size.
pub struct Screen {
    painter: Painter,
    page: Option<Page>,
    /// The bands from top to bottom.
    slots: Vec<Slot>,
}

#[derive(Default)]
struct Slot {
    band: Band,
    /// What the band held before it was last painted.
    replaced: Band,
    /// Whether it was the latest page that painted the band.
    is_fresh: bool,
}

/// Some rows that have one scanline on the page before, and one on the latest page.
pub struct Change<'a> {
    pub rows: Range<u32>,
    pub old: &'a [u8],
    pub new: &'a [u8],
}

impl Screen {
    pub fn new(palette: &Palette) -> Self {
        Self { painter: Painter::for_animation(palette), page: None, slots: Vec::new() }
    }

    pub fn show(&mut self, page: Page) {
        let bands = raster::bands(&page);
        self.slots.resize_with(bands.len(), Slot::default);
        for (slot, rows) in self.slots.iter_mut().zip(bands) {
            let area = slot.band.bounds().rect();
            slot.is_fresh = !self.page.as_ref().is_some_and(|shown| page.looks_like(shown, area));
            if slot.is_fresh {
                std::mem::swap(&mut slot.band, &mut slot.replaced);
                self.painter.paint(&page, rows, &mut slot.band);
            }
        }
        self.page = Some(page);
    }

    /// The bands of the latest page, from top to bottom.
    pub fn bands(&self) -> impl Iterator<Item = &Band> {
        self.slots.iter().map(|slot| &slot.band)
    }

    /// The rows in which the latest page differs from the one before, from top to bottom.
    pub fn changes(&self) -> Vec<Change<'_>> {
        let mut changes = Vec::new();
        for slot in self.slots.iter().filter(|slot| slot.is_fresh) {
            let mut olds = slot.replaced.stripes();
            let mut news = slot.band.stripes();
            // The two bands are cut at every row where a stripe of either ends.
            while let ([old, later_olds @ ..], [new, later_news @ ..]) = (olds, news) {
                let start = old.rows.start.max(new.rows.start);
                let end = old.rows.end.min(new.rows.end);
                if old.pixels != new.pixels {
                    changes.push(Change { rows: start..end, old: &old.pixels, new: &new.pixels });
                }
                if old.rows.end == end {
                    olds = later_olds;
                }
                if new.rows.end == end {
                    news = later_news;
                }
            }
        }
        changes
    }
}
