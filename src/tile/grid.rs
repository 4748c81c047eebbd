//! A board in memory, on which tiles are laid and lifted.

use crate::board::{Board, Cell, Orientation, Plane, Triomino, Window};
use crate::error::{Error, Result};
use crate::limits::STORED_SQUARES;
use crate::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Occupant {
    Free,
    /// A defect, a given tile, or outside the shape.
    Blocked,
    /// Under a tile, in this quarter of its box.
    Laid(Orientation, u8),
}

#[derive(Clone, Debug)]
pub struct TileGrid(Plane<Occupant>);

impl TileGrid {
    pub fn new(board: &Board) -> Result<Self> {
        check_storable(board)?;
        let mut occupants = Plane::new(board.bounds(), Occupant::Free);
        let given = board.given().iter().flat_map(|(_, tile)| tile.cells());
        for cell in given.chain(board.defects().iter().chain(board.outside()).copied()) {
            occupants[cell] = Occupant::Blocked;
        }
        Ok(Self(occupants))
    }

    /// One on which only these squares are free. `None` if there are none.
    pub fn of(cells: &[Cell]) -> Option<Self> {
        let mut occupants = Plane::new(Window::around(cells.iter().copied())?, Occupant::Blocked);
        cells.iter().for_each(|&cell| occupants[cell] = Occupant::Free);
        Some(Self(occupants))
    }

    pub fn bounds(&self) -> Window {
        self.0.bounds()
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.0.get(cell) == Some(Occupant::Free)
    }

    /// Whether the square was free before any tile was laid.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.0.get(cell).is_some_and(|occupant| occupant != Occupant::Blocked)
    }

    /// Whether a tile could be laid now.
    pub fn fits(&self, tile: Triomino) -> bool {
        tile.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// Whether a tile could have been laid first.
    pub fn is_open_to(&self, tile: Triomino) -> bool {
        tile.cells().into_iter().all(|cell| self.is_open(cell))
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.bounds().cells().filter(|&cell| self.0[cell] != Occupant::Blocked)
    }

    /// Whether some tile fits over two squares that share an edge, on the empty board.
    pub fn spans(&self, from: Cell, to: Cell) -> bool {
        let (down, right) = if from.row == to.row { (1, 0) } else { (0, 1) };
        let sides = [from, to].map(|end| [end.step(down, right), end.step(-down, -right)]);
        self.is_open(to) && sides.as_flattened().iter().any(|&side| self.is_open(side))
    }

    /// The tile that was laid on a square.
    fn tile_on(&self, cell: Cell) -> Option<Triomino> {
        let Occupant::Laid(orientation, quarter) = self.0.get(cell)? else { return None };
        let corner = cell.step(-i32::from(quarter / 2), -i32::from(quarter % 2));
        Some(Triomino { corner, orientation })
    }

    /// The tiles that were laid, in reading order of their first squares.
    pub fn tiles(&self, within: Window) -> impl Iterator<Item = Triomino> {
        within.cells().filter_map(|cell| self.tile_on(cell).filter(|tile| tile.cells()[0] == cell))
    }

    pub fn lay(&mut self, tile: Triomino) {
        for cell in tile.cells() {
            debug_assert!(self.is_free(cell));
            let quarter = 2 * (cell.row - tile.corner.row) + (cell.col - tile.corner.col);
            self.0[cell] = Occupant::Laid(tile.orientation, quarter as u8);
        }
    }

    pub fn lift_all(&mut self) {
        Vec::from_iter(self.tiles(self.bounds())).into_iter().for_each(|tile| self.lift(tile));
    }

    pub fn lift(&mut self, tile: Triomino) {
        tile.cells().into_iter().for_each(|cell| self.0[cell] = Occupant::Free);
    }
}

pub fn check_storable(board: &Board) -> Result<()> {
    if board.bounds().area() <= STORED_SQUARES {
        return Ok(());
    }
    let (most, size) = (grouped(STORED_SQUARES), board.size());
    Err(Error::limit(format!(
        "this {size} board must be held in memory, and the limit for that is {most} squares"
    ))
    .hint("use at most 4096×4096")
    .hint("only the plain recursion goes further, as in --order 20 --window 0,0,64x64"))
}
