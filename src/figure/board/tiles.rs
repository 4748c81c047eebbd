//! A view of a board as the grid behind a mosaic.
//!
//! A tile's look is its colour. The look after the last colour is the defect's, and the faded
//! colours follow that.

use std::array;
use std::ops::Range;
use std::sync::OnceLock;

use super::BoardView;
use crate::board::{Cell, Window};
use crate::colour::PHASES;
use crate::error::Result;
use crate::scene::mosaic::{FinishId, Footprint, Grid, Piece, Revision, Square};
use crate::tile::{Cover, Placement};

/// The recursion repeats itself: but for their holes, its regions of this order come in only a
/// dozen kinds. Each is worked out once, and a row is mostly copied from them.
const MOTIF_ORDER: u32 = 3;
const MOTIF_SIDE: u32 = 1 << MOTIF_ORDER;
type Motif = [[Square; MOTIF_SIDE as usize]; MOTIF_SIDE as usize];

pub struct Tiles {
    view: BoardView,
    /// By the way that a region points, and the phase of its colours.
    motifs: [[OnceLock<Box<Motif>>; PHASES]; 4],
}

impl Tiles {
    pub fn new(view: BoardView) -> Self {
        Self { view, motifs: Default::default() }
    }

    fn look(&self, tile: &Placement) -> FinishId {
        let BoardView { highlight, colours, .. } = &self.view;
        let is_stressed =
            || highlight.binary_search_by_key(&tile.number, Placement::number).is_ok();
        let fade = if highlight.is_empty() || is_stressed() { 0 } else { colours.count + 1 };
        colours.of(tile) + fade
    }

    /// As on a chessboard, the bottom-left square is dark.
    fn is_dark(&self, cell: Cell) -> bool {
        self.view.chequer && (self.view.tiling.board().rows() ^ cell.row ^ cell.col) & 1 == 1
    }

    fn square(&self, cell: Cell) -> Square {
        let square = match self.view.tiling.cover(cell) {
            Cover::Tile(tile) => {
                let (corner, missing) = (tile.triomino.corner, tile.orientation() as u32);
                let (down, right) = (cell.row - corner.row, cell.col - corner.col);
                Square::alone(self.look(&tile))
                    .with(Square::JOINS_LEFT, (right == 1) & (missing != 2 * down))
                    .with(Square::JOINS_ABOVE, (down == 1) & (missing != right))
            }
            Cover::Defect => Square::alone(self.view.colours.count),
            Cover::Free => Square::BARE,
            Cover::Outside => Square::VOID,
        };
        square.with(Square::DARK, self.is_dark(cell))
    }

    /// The squares of the region at `corner` and its hole, if others look like it.
    fn motif(&self, corner: Cell) -> Option<(&Motif, Cell)> {
        let BoardView { tiling, colours, highlight, .. } = &self.view;
        let gap = tiling.repeated_region(corner, MOTIF_ORDER).filter(|_| highlight.is_empty())?;
        let motif = self.motifs[gap as usize][colours.phase(corner)?].get_or_init(|| {
            let square = |down, right| self.square(corner.offset(down as u32, right as u32));
            Box::new(array::from_fn(|down| array::from_fn(|right| square(down, right))))
        });
        let (down, right) = (gap as u32 / 2, gap as u32 % 2);
        Some((motif, corner.offset(down * (MOTIF_SIDE - 1), right * (MOTIF_SIDE - 1))))
    }
}

impl Grid for Tiles {
    fn bounds(&self) -> Window {
        self.view.tiling.board().bounds()
    }

    fn is_solid(&self) -> bool {
        self.view.tiling.board().outside().is_empty()
    }

    fn row(&self, row: u32, mut cols: Range<u32>, out: &mut Vec<Square>) {
        while !cols.is_empty() {
            let corner = Cell::new(row, cols.start).aligned(MOTIF_ORDER);
            let span = cols.start..cols.end.min(corner.col + MOTIF_SIDE);
            cols.start = span.end;
            let is_whole = span.len() == MOTIF_SIDE as usize;
            let Some((motif, hole)) = self.motif(corner).filter(|_| is_whole) else {
                out.extend(span.map(|col| self.square(Cell::new(row, col))));
                continue;
            };
            let mut squares = motif[(row - corner.row) as usize];
            if hole.row == row {
                squares[(hole.col - corner.col) as usize] = self.square(hole);
            }
            out.extend_from_slice(&squares);
        }
    }

    fn pieces(&self, within: Window, each: &mut dyn FnMut(Piece) -> Result<()>) -> Result<()> {
        let BoardView { tiling, colours, .. } = &self.view;
        let mut visit = |corner, footprint, finish, name| {
            each(Piece { corner, footprint, finish, corner_is_dark: self.is_dark(corner), name })
        };
        for tile in tiling.placements_in(within) {
            let footprint = Footprint::lacking(tile.orientation() as u8);
            visit(tile.triomino.corner, footprint, self.look(&tile), ("tile", tile.number()))?;
        }
        let defects = (1..).zip(tiling.board().defects());
        for (number, &cell) in defects.filter(|&(_, &cell)| within.contains(cell)) {
            visit(cell, Footprint::SINGLE, colours.count, ("defect", number))?;
        }
        Ok(())
    }

    fn revision(&self) -> Option<&Revision> {
        self.view.revision.as_ref()
    }
}
