//! A view of a board as the grid behind a mosaic.
//!
//! A tile's look is its colour. The look after the last colour is the defect's, and the faded
//! colours follow that.

use std::ops::Range;

use super::BoardView;
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::scene::mosaic::{Form, Grid, Look, Piece, Square};
use crate::tile::{Cover, Placement};

impl BoardView {
    fn look(&self, tile: &Placement) -> Look {
        let is_stressed =
            || self.highlight.binary_search_by_key(&tile.number, Placement::number).is_ok();
        let fade =
            if self.highlight.is_empty() || is_stressed() { 0 } else { self.colours.count + 1 };
        self.colours.of(tile) + fade
    }

    /// As on a chessboard, the bottom-left square is dark.
    fn is_dark(&self, cell: Cell) -> bool {
        self.chequer && (self.tiling.board().rows() ^ cell.row ^ cell.col) & 1 == 1
    }

    fn square(&self, tile: &Placement, cell: Cell) -> Square {
        let corner = tile.triomino.corner;
        let (down, right) = (cell.row - corner.row, cell.col - corner.col);
        let missing = tile.orientation() as u32;
        Square {
            joins_left: (right == 1) & (missing != 2 * down),
            joins_above: (down == 1) & (missing != right),
            ..Square::alone(self.look(tile))
        }
    }
}

impl Grid for BoardView {
    fn bounds(&self) -> Window {
        self.tiling.board().bounds()
    }

    fn is_solid(&self) -> bool {
        self.tiling.board().outside().is_empty()
    }

    fn row(&self, row: u32, cols: Range<u32>, out: &mut Vec<Square>) {
        let mut cell = Cell::new(row, cols.start);
        self.tiling.covers(row, cols, |cover| {
            let square = match cover {
                Cover::Tile(tile) => self.square(tile, cell),
                Cover::Defect => Square::alone(self.colours.count),
                Cover::Free => Square::BARE,
                Cover::Outside => Square::VOID,
            };
            out.push(Square { is_dark: self.is_dark(cell), ..square });
            cell.col += 1;
        });
    }

    fn pieces(&self, within: Window, each: &mut dyn FnMut(Piece) -> Result<()>) -> Result<()> {
        let mut visit = |corner, form, look, name| {
            each(Piece { corner, form, look, corner_is_dark: self.is_dark(corner), name })
        };
        for tile in self.tiling.placements_in(within) {
            let form = Form::lacking(tile.orientation() as u8);
            visit(tile.triomino.corner, form, self.look(&tile), ("tile", tile.number()))?;
        }
        let defects = (1..).zip(self.tiling.board().defects());
        for (number, &cell) in defects.filter(|&(_, &cell)| within.contains(cell)) {
            visit(cell, Form::SINGLE, self.colours.count, ("defect", number))?;
        }
        Ok(())
    }
}
