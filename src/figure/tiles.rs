//! A coloured tiling as the grid behind a mosaic.

use std::ops::Range;

use crate::board::{Cell, Window};
use crate::colour::Colours;
use crate::error::Result;
use crate::scene::{Form, Grid, Look, Piece, Square};
use crate::tile::{Cover, Placement, Tiling};

/// A tile's look is its colour. The look after the last colour is the defect's.
pub struct Tiles {
    pub tiling: Tiling,
    pub colours: Colours,
}

impl Tiles {
    fn defect_look(&self) -> Look {
        self.colours.count
    }

    fn square(&self, tile: &Placement, cell: Cell) -> Square {
        let corner = tile.triomino.corner;
        let (down, right) = (cell.row - corner.row, cell.col - corner.col);
        let missing = tile.orientation() as u32;
        Square {
            look: self.colours.of(tile),
            joins_left: (right == 1) & (missing != 2 * down),
            joins_above: (down == 1) & (missing != right),
        }
    }
}

impl Grid for Tiles {
    fn bounds(&self) -> Window {
        self.tiling.board().bounds()
    }

    fn is_solid(&self) -> bool {
        self.tiling.board().outside().is_empty()
    }

    fn row(&self, row: u32, cols: Range<u32>, out: &mut Vec<Square>) {
        let mut cell = Cell::new(row, cols.start);
        self.tiling.covers(row, cols, |cover| {
            out.push(match cover {
                Cover::Tile(tile) => self.square(tile, cell),
                Cover::Defect => Square::alone(self.defect_look()),
                Cover::Free => Square::BARE,
                Cover::Outside => Square::VOID,
            });
            cell.col += 1;
        });
    }

    fn pieces(&self, within: Window, each: &mut dyn FnMut(Piece) -> Result<()>) -> Result<()> {
        for tile in self.tiling.placements_in(within) {
            each(Piece {
                corner: tile.triomino.corner,
                form: Form::lacking(tile.orientation() as u8),
                look: self.colours.of(&tile),
                name: ("tile", tile.number()),
            })?;
        }
        let defects = (1..).zip(self.tiling.board().defects());
        for (number, &corner) in defects.filter(|&(_, &cell)| within.contains(cell)) {
            let (look, name) = (self.defect_look(), ("defect", number));
            each(Piece { corner, form: Form::SINGLE, look, name })?;
        }
        Ok(())
    }
}
