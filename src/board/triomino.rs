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
    /// In reading order of the missing square.
    pub(crate) const ALL: [Self; 4] =
        [Self::NoTopLeft, Self::NoTopRight, Self::NoBottomLeft, Self::NoBottomRight];
}

/// Three squares of a 2×2 box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Triomino {
    /// The top-left square of the box, which the tile need not cover.
    pub corner: Cell,
    pub orientation: Orientation,
}

impl Triomino {
    /// The tiles that would cover a square: twelve, or fewer in the top row or left column.
    pub fn over(cell: Cell) -> impl Iterator<Item = Self> {
        (0..4).filter(move |quarter| cell.row >= quarter / 2 && cell.col >= quarter % 2).flat_map(
            move |quarter| {
                let corner = Cell::new(cell.row - quarter / 2, cell.col - quarter % 2);
                let others = Orientation::ALL.into_iter().filter(move |&o| o as u32 != quarter);
                others.map(move |orientation| Self { corner, orientation })
            },
        )
    }

    /// The tiles whose first square in reading order this is.
    pub fn starting_at(cell: Cell) -> impl Iterator<Item = Self> {
        Self::over(cell).filter(move |tile| tile.cells()[0] == cell)
    }

    /// The two tiles of a brick: 2×3 if it is wide, and otherwise 3×2.
    pub fn brick(corner: Cell, is_wide: bool) -> [Self; 2] {
        let second = if is_wide { corner.offset(0, 1) } else { corner.offset(1, 0) };
        [
            Self { corner, orientation: Orientation::NoBottomRight },
            Self { corner: second, orientation: Orientation::NoTopLeft },
        ]
    }

    /// The tile on exactly these squares, which are in reading order and on a board.
    pub fn covering(cells: &[Cell]) -> Option<Self> {
        Self::over(*cells.first()?).find(|tile| tile.cells() == cells)
    }

    /// The square that touches both others.
    pub fn elbow(self) -> Cell {
        let quarter = 3 - self.orientation as u32;
        self.corner.offset(quarter / 2, quarter % 2)
    }

    pub fn moved(self, down: i32, right: i32) -> Self {
        Self { corner: self.corner.step(down, right), ..self }
    }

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

    pub fn reaches_into(self, window: Window) -> bool {
        self.cells().into_iter().any(|cell| window.contains(cell))
    }
}

/// The elbow of a tile that would fit on some squares, which must be in reading order.
pub fn holds_a_tile(cells: &[Cell]) -> Option<Cell> {
    let has = |cell: Cell| cells.binary_search(&cell).is_ok();
    let is_elbow = |cell: &Cell| {
        (has(cell.step(0, -1)) || has(cell.step(0, 1)))
            && (has(cell.step(-1, 0)) || has(cell.step(1, 0)))
    };
    cells.iter().copied().find(is_elbow)
}
