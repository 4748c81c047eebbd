//! The construction of a tiling, from the blank board on.

use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use super::board::{BoardView, Painted, pointers};
use super::series::Series;
use crate::board::{Board, Cell, Window};
use crate::error::Result;
use crate::language::{say, sentences};
use crate::layout::{Area, Canvas, Room, Scale};
use crate::option::Choice;
use crate::scene::mosaic::Revision;
use crate::scene::text::Prose;

/// What each step lays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Stride {
    /// One tile.
    Tile,
    /// A whole level of the recursion.
    Level,
}

impl Choice for Stride {}

/// A deeper level has so many new tiles that outlining them all would point at nothing.
const DEEPEST_OUTLINED: u32 = 3;

pub struct Steps {
    view: BoardView,
    stride: Stride,
    last: u64,
    /// Marks its steps as revisions of one another.
    series: Arc<()>,
}

impl Steps {
    pub fn new(view: BoardView, stride: Stride) -> Result<Self> {
        let last = match stride {
            Stride::Tile => view.tiling.steps(),
            Stride::Level => {
                view.tiling.levels_for("--by level").map_err(|error| error.about("by"))?.into()
            }
        };
        Ok(Self { view: view.pointed_at(), stride, last, series: Arc::new(()) })
    }

    /// Outlines what a step has laid on `view`, and the regions that it was laid in.
    fn point_at(&self, step: u64, view: &BoardView, painted: &Painted, canvas: &mut Canvas) {
        let whole = &self.view.tiling;
        let (inks, order) = (&canvas.design.inks, u32::from(whole.levels().unwrap_or(0)));
        let (mut shapes, mut new) = (Vec::new(), Vec::new());
        match self.stride {
            Stride::Tile => {
                new.extend(whole.laid_at(step));
                for quarter in new.iter().filter_map(|tile| whole.region_of(tile)) {
                    // The frame goes round a larger quarter's tile, and never through it.
                    let taken = whole.hole_of(quarter).filter(|(_, cover)| cover.tile().is_some());
                    let free = Vec::from_iter(
                        quarter.cells().filter(|&cell| taken.is_none_or(|(hole, _)| cell != hole)),
                    );
                    shapes.push(pointers::squares(painted, &free, inks.accent));
                }
            }
            Stride::Level => {
                let level = step as u32 - 1;
                shapes.extend(pointers::cuts(painted, order, level, inks.accent));
                shapes.push(pointers::region(painted, view.window, inks.accent));
                if level <= DEEPEST_OUTLINED {
                    new.extend(view.tiling.placements().filter(|tile| tile.depth() == Some(level)));
                }
            }
        }
        shapes.extend(new.iter().map(|tile| pointers::tile(painted, tile.triomino, inks.text)));
        shapes.into_iter().for_each(|shape| canvas.add(shape));
    }
}

impl Series for Steps {
    fn len(&self) -> usize {
        self.last.saturating_add(1).try_into().unwrap_or(usize::MAX)
    }

    fn size(&self) -> Area {
        self.view.size()
    }

    fn room(&self, _: usize, scale: Scale) -> Room {
        self.view.room(0, scale)
    }

    fn squares(&self) -> u64 {
        self.view.squares()
    }

    fn overhang(&self, scale: Scale) -> f64 {
        self.view.overhang(scale)
    }

    fn draw(&self, step: usize, canvas: &mut Canvas) -> Result<()> {
        let (whole, step) = (&self.view.tiling, step as u64);
        let mut view = self.view.clone();
        view.tiling = match self.stride {
            Stride::Tile => whole.until(Some(step), None)?,
            Stride::Level => whole.until(None, Some(step as u32))?,
        };
        // The last step shows the tiling as it was given, which may itself be cut short.
        let laid = whole.laid_at(step).filter(|_| self.stride == Stride::Tile && step < self.last);
        view.revision = laid.map(|tile| Revision {
            series: self.series.clone(),
            number: step,
            changed: Window::new(tile.triomino.corner, 2, 2),
        });
        let painted = view.paint(canvas)?;
        // The first and the last are plain boards: there is nothing to point at yet, or any more.
        if 0 < step && step < self.last {
            self.point_at(step, &view, &painted, canvas);
        }
        view.mark(&painted, canvas)
    }

    fn describe(&self) -> String {
        let id = if self.stride == Stride::Tile { "steps-by-tile" } else { "steps-by-level" };
        sentences([self.view.describe(), say!(self.view.language, id)])
    }

    fn caption(&self, step: usize) -> Prose {
        let tile = self.view.tiling.laid_at(step as u64).map_or(0, |tile| tile.number());
        let caption = match self.stride {
            _ if step == 0 => say!(self.view.language, "step-start"),
            Stride::Tile => say!(self.view.language, "step-tile", number = tile.to_string()),
            Stride::Level => say!(self.view.language, "step-level", number = step),
        };
        caption.into()
    }

    fn captions_frames(&self) -> bool {
        false
    }

    fn subject(&self) -> Option<(&Board, Cell)> {
        self.view.subject()
    }
}
