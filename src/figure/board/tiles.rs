//! A view of a board as the grid behind a mosaic: it tells a back end what lies on each square.
//!
//! A mosaic paints each piece by its *finish*, an index into the list that `skin.rs` makes. With n
//! colours, the finishes below n are those of the tiles, n is the defect's, and the faded colours
//! follow.

use std::ops::Range;
use std::sync::OnceLock;

use super::BoardView;
use crate::board::{Cell, Window};
use crate::colour::PHASES;
use crate::error::Result;
use crate::scene::mosaic::{FinishId, Footprint, Grid, Piece, Revision, Square};
use crate::tile::{Cover, Placement};

/// The order of the regions that are cached, which are 8×8.
const MOTIF_ORDER: u32 = 3;
const MOTIF_SIDE: u32 = 1 << MOTIF_ORDER;

/// The squares of one 8×8 region of the recursion, by row and column.
///
/// The recursion repeats itself. Apart from the corner square that a larger tile has taken, its 8×8
/// regions come in only a dozen kinds. Each is worked out once, and a row is mostly copied from
/// them.
type Motif = [[Square; MOTIF_SIDE as usize]; MOTIF_SIDE as usize];

pub struct Tiles {
    view: BoardView,
    /// The cache of motifs, by the corner that is taken and then by the phase of the colours.
    motifs: [[OnceLock<Box<Motif>>; PHASES]; 4],
}

impl BoardView {
    /// The index of the paint for a tile.
    pub(super) fn finish_of(&self, tile: &Placement) -> FinishId {
        let own = if self.own_fills.is_empty() { None } else { self.own_fills.get(&tile.triomino) };
        let fill = own.copied().unwrap_or_else(|| self.colours.of(tile));
        let is_faded = !self.highlighted.is_empty()
            && self.highlighted.binary_search_by_key(&tile.number, Placement::number).is_err();
        if is_faded { fill + self.finish_of_defect() + 1 } else { fill }
    }

    fn finish_of_defect(&self) -> FinishId {
        self.fills.len() as FinishId
    }
}

impl Tiles {
    pub fn new(view: BoardView) -> Self {
        Self { view, motifs: Default::default() }
    }

    /// Whether a square is dark on a chequered board. As in chess, the bottom-left one is.
    fn is_dark(&self, cell: Cell) -> bool {
        // The lowest bit of an exclusive or is the parity of the sum, and cannot overflow.
        self.view.is_chequered && (self.view.tiling.board().rows() ^ cell.row ^ cell.col) & 1 == 1
    }

    fn square(&self, cell: Cell) -> Square {
        let square = match self.view.tiling.cover(cell) {
            Cover::Tile(tile) => return self.square_of(&tile, cell),
            Cover::Defect => Square::alone(self.view.finish_of_defect()),
            Cover::Free => Square::BARE,
            Cover::Outside => Square::VOID,
        };
        square.with(Square::DARK, self.is_dark(cell))
    }

    /// One of the squares that a tile covers.
    fn square_of(&self, tile: &Placement, cell: Cell) -> Square {
        // The squares of a tile's 2×2 box are numbered in reading order, and its orientation is the
        // number of the one that it lacks. `&` spares this hot path a branch.
        let missing = tile.orientation() as u32;
        let down = cell.row - tile.triomino.corner.row;
        let right = cell.col - tile.triomino.corner.col;
        Square::alone(self.view.finish_of(tile))
            .with(Square::JOINS_LEFT, (right == 1) & (missing != 2 * down))
            .with(Square::JOINS_ABOVE, (down == 1) & (missing != right))
            .with(Square::DARK, self.is_dark(cell))
    }

    /// Takes the pieces that blocks wholly hide out of some squares of a row.
    fn remove_hidden(&self, row: u32, cols: Range<u32>, squares: &mut [Square]) {
        let BoardView { tiling, hidden, .. } = &self.view;
        for span in hidden.in_row(row) {
            let shown = span.start.max(cols.start)..span.end.min(cols.end);
            // Only a tile on the edge of what is hidden can stick out.
            let is_within = |row: u32| {
                hidden
                    .in_row(row)
                    .iter()
                    .any(|other| other.start <= span.start && span.end <= other.end)
            };
            let is_inner_row = is_within(row.wrapping_sub(1)) && is_within(row + 1);
            for col in shown {
                let is_inner = is_inner_row && span.start < col && col + 1 < span.end;
                let sticks_out = |tile: Placement| !hidden.has_all_of(tile.triomino);
                let square = &mut squares[(col - cols.start) as usize];
                if square.has_piece()
                    && (is_inner || !tiling.tile_at(Cell::new(row, col)).is_some_and(sticks_out))
                {
                    *square = Square::BARE.with(Square::DARK, square.has(Square::DARK));
                }
            }
        }
    }

    /// The motif of the region at `corner`, if it has one, and the square of it that a larger tile
    /// has taken. The motif does not hold for that square.
    fn motif(&self, corner: Cell) -> Option<(&Motif, Cell)> {
        let BoardView { tiling, colours, highlighted, .. } = &self.view;
        if !highlighted.is_empty() {
            return None;
        }
        let taken_corner = tiling.repeated_region(corner, MOTIF_ORDER)? as u32;
        let cached = &self.motifs[taken_corner as usize][colours.phase(corner)?];
        let motif = cached.get_or_init(|| self.new_motif(corner));
        let last = MOTIF_SIDE - 1;
        Some((motif, corner.offset(taken_corner / 2 * last, taken_corner % 2 * last)))
    }

    /// Works out the motif of the region at `corner`. Each picture of a batch does so afresh, so a
    /// tile is looked up once, and not for each of its squares.
    fn new_motif(&self, corner: Cell) -> Box<Motif> {
        let region = Window::new(corner, MOTIF_SIDE, MOTIF_SIDE);
        let mut motif = Box::new([[Square::BARE; MOTIF_SIDE as usize]; MOTIF_SIDE as usize]);
        let place =
            |cell: Cell| ((cell.row - corner.row) as usize, (cell.col - corner.col) as usize);
        for first in region.cells() {
            let (down, right) = place(first);
            if !motif[down][right].has_piece()
                && let Cover::Tile(tile) = self.view.tiling.cover(first)
            {
                for cell in tile.cells().into_iter().filter(|&cell| region.contains(cell)) {
                    let (down, right) = place(cell);
                    motif[down][right] = self.square_of(&tile, cell);
                }
            }
        }
        motif
    }
}

impl Grid for Tiles {
    fn bounds(&self) -> Window {
        self.view.tiling.board().bounds()
    }

    fn is_solid(&self) -> bool {
        self.view.tiling.board().outside().is_empty()
    }

    fn row(&self, row: u32, cols: Range<u32>, out: &mut Vec<Square>) {
        // The row is walked one aligned region at a time.
        let first = out.len();
        let mut start = cols.start;
        while start < cols.end {
            let corner = Cell::new(row, start).aligned(MOTIF_ORDER);
            let end = cols.end.min(corner.col + MOTIF_SIDE);
            if end - start == MOTIF_SIDE
                && let Some((motif, taken)) = self.motif(corner)
            {
                let mut squares = motif[(row - corner.row) as usize];
                if taken.row == row {
                    squares[(taken.col - corner.col) as usize] = self.square(taken);
                }
                out.extend_from_slice(&squares);
            } else {
                out.extend((start..end).map(|col| self.square(Cell::new(row, col))));
            }
            start = end;
        }
        self.remove_hidden(row, cols, &mut out[first..]);
    }

    fn pieces(&self, within: Window, each: &mut dyn FnMut(Piece) -> Result<()>) -> Result<()> {
        let BoardView { tiling, hidden, names, .. } = &self.view;
        for tile in tiling.placements_in(within).filter(|tile| !hidden.has_all_of(tile.triomino)) {
            let corner = tile.triomino.corner;
            each(Piece {
                corner,
                footprint: Footprint::lacking(tile.orientation() as u8),
                finish: self.view.finish_of(&tile),
                corner_is_dark: self.is_dark(corner),
                name: ("tile", tile.number()),
                is_labelled: !hidden.has(tile.triomino.elbow()) && !names.has(&tile),
            })?;
        }
        for (number, &cell) in (1..).zip(tiling.board().defects()) {
            if within.contains(cell) && !hidden.has(cell) {
                each(Piece {
                    corner: cell,
                    footprint: Footprint::SINGLE,
                    finish: self.view.finish_of_defect(),
                    corner_is_dark: self.is_dark(cell),
                    name: ("defect", number),
                    is_labelled: false,
                })?;
            }
        }
        Ok(())
    }

    fn revision(&self) -> Option<&Revision> {
        self.view.revision.as_ref()
    }
}
