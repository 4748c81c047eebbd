//! The figure of `steps`: the construction of a tiling, from the blank board on.

use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use super::board::{BoardView, PaintedBoard, outlines};
use super::series::Series;
use crate::board::{Board, Cell, Window};
use crate::error::Result;
use crate::language::{say, sentences};
use crate::layout::{Canvas, Design, Envelope, Needs, Px, Scale, SpanSize};
use crate::message::message;
use crate::option::{Choice, Key};
use crate::scene::mosaic::Revision;
use crate::scene::text::Prose;
use crate::tile::{Cover, Placement};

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
const DEEPEST_OUTLINED_LEVEL: u32 = 3;

/// A series whose part 0 is the blank board, and whose part n is the board after n steps.
pub struct Steps {
    /// The board after the last step.
    view: BoardView,
    stride: Stride,
    last_step: u64,
    /// The address of this tells a back end that two mosaics are revisions of one another.
    identity: Arc<()>,
}

impl Steps {
    pub fn new(view: BoardView, stride: Stride) -> Result<Self> {
        let last_step = match stride {
            Stride::Tile => view.tiling.steps(),
            Stride::Level => {
                let levels = view.tiling.levels_for(message!("[by=level]"));
                levels.map_err(|error| error.about(Key::BY))?.into()
            }
        };
        let mut view = view.with_space_for_outlines();
        view.crosses_holes = true;
        Ok(Self { view, stride, last_step, identity: Arc::new(()) })
    }

    /// The board after a step.
    fn view_after(&self, step: u64) -> Result<BoardView> {
        let whole = &self.view.tiling;
        let mut view = self.view.clone();
        view.tiling = match self.stride {
            Stride::Tile => whole.until(Some(step), None)?,
            Stride::Level => whole.until(None, Some(step as u32))?,
        };
        // The last step shows the tiling as it was given, which may itself be cut short. So it may
        // differ from the step before in more than one tile.
        if self.stride == Stride::Tile && step < self.last_step {
            view.revision = whole.laid_at(step).map(|tile| Revision {
                series: self.identity.clone(),
                number: step,
                changed: Window::new(tile.triomino.corner, 2, 2),
            });
        }
        Ok(view)
    }

    /// Outlines the tile that a step has laid, and the region of the recursion that it is the
    /// centre of.
    fn outline_tile(&self, step: u64, view: &BoardView, board: &PaintedBoard, canvas: &mut Canvas) {
        let whole = &self.view.tiling;
        let inks = &canvas.design.inks;
        let Some(tile) = whole.laid_at(step) else { return };
        let region = whole.region_of(&tile);
        // The smallest region is hardly more than its tile, and a second outline would hide it.
        if region.is_none_or(|region| region.rows > 2) {
            canvas.add(outlines::tile(board, tile.triomino, inks.text));
        }
        if let Some(region) = region {
            canvas.add(outlines::region(board, region, inks.accent));
            self.cross_holes(&tile, view, board, canvas);
        }
    }

    /// Crosses the squares that count as missing once a centre tile is laid: the one in its region
    /// that an earlier tile has taken, and its own three if the quarters are still to be tiled.
    fn cross_holes(
        &self,
        tile: &Placement,
        view: &BoardView,
        board: &PaintedBoard,
        canvas: &mut Canvas,
    ) {
        let whole = &self.view.tiling;
        let Some(region) = whole.region_of(tile) else { return };
        if let Some((hole, Cover::Tile(_))) = whole.hole_of(region) {
            view.cross_as_missing(hole, board, canvas);
        }
        if region.rows > 2 {
            for cell in tile.cells() {
                view.cross_as_missing(cell, board, canvas);
            }
        }
    }

    /// Outlines the regions of a level, and the tiles of `view` that lie at their centres.
    fn outline_level(
        &self,
        level: u32,
        view: &BoardView,
        board: &PaintedBoard,
        canvas: &mut Canvas,
    ) {
        let inks = &canvas.design.inks;
        let order = u32::from(self.view.tiling.levels().unwrap_or(0));
        canvas.add_all(outlines::cuts(board, order, level, inks.accent));
        canvas.add(outlines::region(board, view.window, inks.accent));
        if level <= DEEPEST_OUTLINED_LEVEL {
            for tile in view.tiling.placements().filter(|tile| tile.depth() == Some(level)) {
                canvas.add(outlines::tile(board, tile.triomino, inks.text));
                self.cross_holes(&tile, view, board, canvas);
            }
        }
    }
}

impl Series for Steps {
    fn len(&self) -> usize {
        self.last_step.saturating_add(1).try_into().unwrap_or(usize::MAX)
    }

    fn size(&self) -> SpanSize {
        self.view.size()
    }

    fn envelope(&self, _: usize, scale: Scale) -> Envelope {
        self.view.envelope(0, scale)
    }

    fn needs(&self, scale: Scale, design: &Design) -> Needs {
        self.view.needs(scale, design)
    }

    fn squares(&self) -> u64 {
        self.view.squares()
    }

    fn overhang(&self, scale: Scale) -> Px {
        self.view.overhang(scale)
    }

    fn draw(&self, step: usize, canvas: &mut Canvas) -> Result<()> {
        let step = step as u64;
        let view = self.view_after(step)?;
        let board = view.paint(canvas)?;
        // A finished board is left plain, unless its last tile still has a region to show.
        let is_finished = !view.tiling.has_free_squares();
        match self.stride {
            _ if step == 0 => {}
            Stride::Tile if !is_finished || view.tiling.levels().is_some() => {
                self.outline_tile(step, &view, &board, canvas);
            }
            Stride::Level if step < self.last_step => {
                self.outline_level(step as u32 - 1, &view, &board, canvas);
            }
            Stride::Tile | Stride::Level => {}
        }
        view.paint_marks(&board, canvas)
    }

    fn describe(&self) -> String {
        let id = match self.stride {
            Stride::Tile => "steps-by-tile",
            Stride::Level => "steps-by-level",
        };
        sentences([self.view.describe(), say!(self.view.language, id)])
    }

    fn caption(&self, step: usize) -> Prose {
        let language = &self.view.language;
        let caption = match self.stride {
            _ if step == 0 => say!(language, "step-start"),
            Stride::Tile => {
                let number = self.view.tiling.laid_at(step as u64).map_or(0, |tile| tile.number());
                let name = self.view.tiling.board().name_of(number);
                say!(language, "step-tile", number = name.map_or(number.to_string(), String::from))
            }
            Stride::Level => say!(language, "step-level", number = step),
        };
        caption.into()
    }

    fn has_captions_as_frames(&self) -> bool {
        false
    }

    fn subject(&self) -> Option<(&Board, Cell)> {
        self.view.subject()
    }
}
