//! A value for every square of a board.

use std::ops::{Index, IndexMut};

use super::{Cell, Window};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plane<T> {
    bounds: Window,
    values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub fn new(bounds: Window, value: T) -> Self {
        Self { bounds, values: vec![value; bounds.area() as usize] }
    }

    pub fn bounds(&self) -> Window {
        self.bounds
    }

    /// `None` outside the bounds.
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.bounds.contains(cell).then(|| self[cell])
    }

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

/// The squares that can be reached from `start`. `claim` is asked about each step, and says
/// whether it leads to a new square; it must have claimed `start` already.
pub fn flood(start: Cell, mut claim: impl FnMut(Cell, Cell) -> bool) -> Vec<Cell> {
    let mut found = vec![start];
    let mut next = 0;
    while let Some(&from) = found.get(next) {
        found.extend(from.beside().filter(|&to| claim(from, to)));
        next += 1;
    }
    found
}
