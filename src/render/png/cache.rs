//! What one thread keeps from one picture to the next, when it writes many that are alike.

use std::io::Write;

use kurbo::Size;

use super::deflate::Segment;
use super::{Worker, frame, render};
use crate::error::Result;
use crate::host::Job;
use crate::render::raster::{self, ColourTable, Ingredient};
use crate::scene::Page;

/// A picture of up to this many pixels is worth remembering for the next one.
const REMEMBERED_PIXELS: f64 = (1 << 24) as f64;
/// As the defect crosses a board, a band far from it goes back and forth between a few versions.
const VERSIONS: usize = 4;

#[derive(Default)]
pub struct BandCache {
    worker: Option<(ColourTable, Size, Worker)>,
    /// For each band, what it was lately made from and what that came to, the latest first.
    bands: Vec<Vec<(Vec<Ingredient>, Segment)>>,
}

impl BandCache {
    /// The same bytes as [`render`]. A band that is remembered is not even painted.
    pub fn render(&mut self, page: &Page, out: &mut dyn Write, job: &Job) -> Result<()> {
        let (palette, size) = (ColourTable::of(page), page.extent.size);
        // A picture gets several threads only when none has another picture to write.
        if size.area() > REMEMBERED_PIXELS || job.workers() > 1 {
            return render(page, out, job);
        }
        if self.worker.as_ref().is_some_and(|old| old.0 != palette || old.1 != size) {
            *self = Self::default();
        }
        let (.., worker) =
            self.worker.get_or_insert_with(|| (palette.clone(), size, Worker::new(&palette)));
        let all = raster::bands(page);
        self.bands.resize_with(all.len(), Vec::new);
        frame(page, &palette, out, |append| {
            all.into_iter().zip(&mut self.bands).try_for_each(|(rows, versions)| {
                let Some(new) = raster::ingredients(page, &rows) else {
                    return append(&worker.segment(page, rows)?);
                };
                match versions.iter().position(|(old, _)| *old == new) {
                    Some(known) => versions[..=known].rotate_right(1),
                    None => {
                        versions.truncate(VERSIONS - 1);
                        versions.insert(0, (new, worker.segment(page, rows)?));
                    }
                }
                append(&versions[0].1)
            })
        })
    }
}
