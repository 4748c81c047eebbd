//! A board in memory, on which a search lays tiles and lifts them again.
//!
//! A square is *open* if it has to be covered: it is no defect, lies inside the shape, and is under
//! no given tile. An open square is *free* while no tile has been laid on it. Questions about open
//! squares are thus questions about the empty board.

use crate::board::{Board, Cell, Orientation, Plane, Triomino, Window};
use crate::error::{Error, Result};
use crate::limits::STORED_SQUARES;
use crate::message::catalogued;
use crate::words::grouped;

/// What is on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Occupant {
    Free,
    /// The square is a defect, under a given tile, or outside the shape.
    Blocked,
    /// The square is under a tile that points this way, and is this quarter of the tile's box.
    Laid(Orientation, u8),
}

/// The squares of a board, with the tiles that have been laid so far.
#[derive(Clone, Debug)]
pub struct TileGrid(Plane<Occupant>);

impl TileGrid {
    /// The empty grid of a board. It is an error if the board is too large to hold in memory.
    pub fn new(board: &Board) -> Result<Self> {
        check_storable(board)?;
        let mut occupants = Plane::new(board.bounds(), Occupant::Free);
        let given = board.given().iter().flat_map(|(_, tile)| tile.cells());
        for cell in given.chain(board.defects().iter().chain(board.outside()).copied()) {
            occupants[cell] = Occupant::Blocked;
        }
        Ok(Self(occupants))
    }

    /// An empty grid on which only these squares are open, or `None` if there are no squares.
    pub fn with_only(cells: &[Cell]) -> Option<Self> {
        let mut occupants = Plane::new(Window::around(cells.iter().copied())?, Occupant::Blocked);
        for &cell in cells {
            occupants[cell] = Occupant::Free;
        }
        Some(Self(occupants))
    }

    pub fn bounds(&self) -> Window {
        self.0.bounds()
    }

    /// Whether a square still has to be covered. One off the grid does not.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.0.get(cell) == Some(Occupant::Free)
    }

    /// Whether a square was free before any tile was laid.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.0.get(cell).is_some_and(|occupant| occupant != Occupant::Blocked)
    }

    /// Whether a tile could be laid now.
    pub fn fits(&self, tile: Triomino) -> bool {
        tile.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// Whether a tile would fit on the empty board.
    pub fn is_open_to(&self, tile: Triomino) -> bool {
        tile.cells().into_iter().all(|cell| self.is_open(cell))
    }

    /// The open squares, covered or not, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.bounds().cells().filter(|&cell| self.0[cell] != Occupant::Blocked)
    }

    /// Whether some tile on the empty board covers both the open square `from` and `to`, which
    /// shares an edge with it.
    pub fn can_share_a_tile(&self, from: Cell, to: Cell) -> bool {
        let (down, right) = if from.row == to.row { (1, 0) } else { (0, 1) };
        // The tile needs a third square, on either side of either end.
        let sides = [from, to].map(|end| [end.step(down, right), end.step(-down, -right)]);
        self.is_open(to) && sides.as_flattened().iter().any(|&side| self.is_open(side))
    }

    /// The tile that has been laid on a square, if any.
    fn tile_on(&self, cell: Cell) -> Option<Triomino> {
        let Occupant::Laid(orientation, quarter) = self.0.get(cell)? else { return None };
        let corner = cell.step(-i32::from(quarter / 2), -i32::from(quarter % 2));
        Some(Triomino { corner, orientation })
    }

    /// The laid tiles whose first squares are in a window, in reading order of those squares.
    pub fn tiles(&self, within: Window) -> impl Iterator<Item = Triomino> {
        within.cells().filter_map(|cell| self.tile_on(cell).filter(|tile| tile.cells()[0] == cell))
    }

    /// Lays a tile, which must fit.
    pub fn lay(&mut self, tile: Triomino) {
        for cell in tile.cells() {
            debug_assert!(self.is_free(cell));
            let quarter = 2 * (cell.row - tile.corner.row) + (cell.col - tile.corner.col);
            self.0[cell] = Occupant::Laid(tile.orientation, quarter as u8);
        }
    }

    /// Lays several tiles, which must all fit.
    pub fn lay_all(&mut self, tiles: impl IntoIterator<Item = Triomino>) {
        for tile in tiles {
            self.lay(tile);
        }
    }

    /// Takes away a tile that was laid.
    pub fn lift(&mut self, tile: Triomino) {
        for cell in tile.cells() {
            self.0[cell] = Occupant::Free;
        }
    }

    /// Takes away every tile that was laid.
    pub fn lift_all(&mut self) {
        for cell in self.bounds().cells() {
            if self.is_open(cell) {
                self.0[cell] = Occupant::Free;
            }
        }
    }
}

/// Fails if a board has too many squares to hold a value for each in memory.
pub fn check_storable(board: &Board) -> Result<()> {
    if board.bounds().area() <= STORED_SQUARES {
        return Ok(());
    }
    Err(Error::limit(catalogued!(
        "too-large-to-store",
        size = board.size(),
        most = grouped(STORED_SQUARES)
    ))
    .hint(catalogued!("at-most-4096"))
    .hint(catalogued!("recursion-goes-further")))
}
