//! The L-shaped tile.

use super::{Cell, Window};

/// Which way a tile points, named by the square that its 2×2 box lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Orientation {
    /// `▟`
    NoTopLeft,
    /// `▙`
    NoTopRight,
    /// `▜`
    NoBottomLeft,
    /// `▛`
    NoBottomRight,
}

impl Orientation {
    /// Every orientation, in reading order of the missing square. An orientation's index here is
    /// also its value as an integer, and the number of the quarter that it lacks.
    pub(crate) const ALL: [Self; 4] =
        [Self::NoTopLeft, Self::NoTopRight, Self::NoBottomLeft, Self::NoBottomRight];
}

/// A tile at a position: three squares of a 2×2 box.
///
/// The four squares of the box are its *quarters*, numbered from 0 to 3 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Triomino {
    /// The top-left square of the box, which the tile need not cover.
    pub corner: Cell,
    pub orientation: Orientation,
}

impl Triomino {
    /// The tiles that would cover a square: twelve, or fewer in the top row or left column.
    pub fn over(cell: Cell) -> impl Iterator<Item = Self> {
        // The square can be any quarter of the box, as long as the box stays on the board.
        let quarters =
            (0..4).filter(move |quarter| cell.row >= quarter / 2 && cell.col >= quarter % 2);
        quarters.flat_map(move |quarter| {
            let corner = Cell::new(cell.row - quarter / 2, cell.col - quarter % 2);
            let covering =
                Orientation::ALL.into_iter().filter(move |&missing| missing as u32 != quarter);
            covering.map(move |orientation| Self { corner, orientation })
        })
    }

    /// The tiles that have `cell` as their first square in reading order.
    pub fn starting_at(cell: Cell) -> impl Iterator<Item = Self> {
        Self::over(cell).filter(move |tile| tile.cells()[0] == cell)
    }

    /// The two tiles that make a *brick*: a rectangle of 2×3 if it is wide, and otherwise 3×2.
    pub fn brick(corner: Cell, is_wide: bool) -> [Self; 2] {
        let second = if is_wide { corner.offset(0, 1) } else { corner.offset(1, 0) };
        [
            Self { corner, orientation: Orientation::NoBottomRight },
            Self { corner: second, orientation: Orientation::NoTopLeft },
        ]
    }

    /// The tile that covers exactly these squares, if they form one. They must be in reading order.
    pub fn covering(cells: &[Cell]) -> Option<Self> {
        Self::over(*cells.first()?).find(|tile| tile.cells() == cells)
    }

    /// The square at the bend of the L, which shares an edge with both others.
    pub fn elbow(self) -> Cell {
        let quarter = 3 - self.orientation as u32;
        self.corner.offset(quarter / 2, quarter % 2)
    }

    /// The same tile, moved down by some rows and to the right by some columns.
    pub fn moved(self, down: i32, right: i32) -> Self {
        Self { corner: self.corner.step(down, right), ..self }
    }

    /// Whether all three squares are in a window.
    pub fn lies_within(self, window: Window) -> bool {
        window.contains(self.corner) && window.contains(self.corner.offset(1, 1))
    }

    /// The covered squares, in reading order.
    pub fn cells(self) -> [Cell; 3] {
        let missing = self.orientation as u32;
        [0, 1, 2].map(|nth| {
            let quarter = nth + u32::from(nth >= missing);
            self.corner.offset(quarter / 2, quarter % 2)
        })
    }

    /// Whether at least one square is in a window.
    pub fn reaches_into(self, window: Window) -> bool {
        self.cells().into_iter().any(|cell| window.contains(cell))
    }
}

/// Looks for a place where a tile would fit among some squares, and returns that tile's elbow.
/// The squares must be in reading order.
pub fn holds_a_tile(cells: &[Cell]) -> Option<Cell> {
    let has = |cell: Cell| cells.binary_search(&cell).is_ok();
    let is_elbow = |cell: &Cell| {
        (has(cell.step(0, -1)) || has(cell.step(0, 1)))
            && (has(cell.step(-1, 0)) || has(cell.step(1, 0)))
    };
    cells.iter().copied().find(is_elbow)
}
