//! A two-dimensional array with a value for every square, and a flood fill over squares.

use std::ops::{Index, IndexMut};

use super::{Cell, Window};

/// One value for each square of a window, as an image plane has one for each pixel.
///
/// It is indexed by the squares' positions on the board, which must lie within its bounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plane<T> {
    bounds: Window,
    /// The values, in reading order.
    values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    /// A plane with the same value on every square.
    pub fn new(bounds: Window, value: T) -> Self {
        Self { bounds, values: vec![value; bounds.area() as usize] }
    }

    pub fn bounds(&self) -> Window {
        self.bounds
    }

    /// The value on a square, or `None` outside the bounds.
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.bounds.contains(cell).then(|| self[cell])
    }

    /// The index of a square in `values`.
    fn position(&self, cell: Cell) -> usize {
        let Window { corner, cols, .. } = self.bounds;
        (cell.row - corner.row) as usize * cols as usize + (cell.col - corner.col) as usize
    }
}

impl<T: Copy> Index<Cell> for Plane<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.position(cell)]
    }
}

impl<T: Copy> IndexMut<Cell> for Plane<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let position = self.position(cell);
        &mut self.values[position]
    }
}

/// A breadth-first flood fill across edges. Returns `start` and every square that it reaches.
///
/// `claim(from, to)` says whether the fill may take that step, and must then mark `to` as visited
/// so that it refuses the square next time. The caller must have marked `start` already.
pub fn flood(start: Cell, mut claim: impl FnMut(Cell, Cell) -> bool) -> Vec<Cell> {
    let mut found = vec![start];
    let mut next = 0;
    while let Some(&from) = found.get(next) {
        found.extend(from.beside().filter(|&to| claim(from, to)));
        next += 1;
    }
    found
}
