//! Rectangles with at most one defect: the theorem, and a tiling in linear time.
//!
//! The theorem is from Chu and Johnsonbaugh (1986) and Ash and Golomb (2004).

use super::grid::TileGrid;
use crate::board::{Board, Cell, Triomino, Window};

#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    window: Window,
    defect: Option<Cell>,
}

/// A strip of this width can be bricked at any length from 2.
const STRIP: u32 = 6;

impl Rectangle {
    /// `None` if the board is more than a rectangle with at most one defect.
    pub fn of(board: &Board) -> Option<Self> {
        let defect = board.defects().first().copied();
        let is_simple = board.is_bare_rectangle() && board.defects().len() <= 1;
        is_simple.then_some(Self { window: board.bounds(), defect })
    }

    pub fn with_defect(self, defect: Cell) -> Self {
        Self { defect: Some(defect), ..self }
    }

    pub fn is_tileable(self) -> bool {
        let Window { corner, rows, cols } = self.window;
        let (short, long) = (rows.min(cols), rows.max(cols));
        let Some(defect) = self.defect else {
            return self.window.area().is_multiple_of(3)
                && short >= 2
                && (short != 3 || long % 2 == 0);
        };
        let (row, col) = (defect.row - corner.row, defect.col - corner.col);
        let (across, along) = if rows <= cols { (row, col) } else { (col, row) };
        self.window.area() % 3 == 1
            && match (short, long) {
                (1, _) => long == 1,
                (2, _) => along % 3 != 2,
                (5, 5) => across % 2 == 0 && along % 2 == 0,
                (5, _) => across != 2 || (along != 1 && along != long - 2),
                _ => true,
            }
    }

    /// Cuts strips off the sides for as long as the rest stays tileable. Returns those of each side
    /// as a block, and that rest: a core of about a dozen squares a side at most.
    pub fn cut(mut self) -> (Vec<Block>, Window) {
        let mut blocks = Vec::<Block>::new();
        while let Some((window, rest)) = self.peelable() {
            let strip = Block { window, lies_flat: window.rows == STRIP };
            if let Some(last) = blocks.last_mut()
                && let Some(joined) = last.joined(strip)
            {
                *last = joined;
            } else {
                blocks.push(strip);
            }
            self = rest;
        }
        (blocks, self.window)
    }

    /// Bricks the blocks, and returns the core.
    pub fn lay_bricks(self, grid: &mut TileGrid) -> Window {
        let (blocks, core) = self.cut();
        for (wall, (rows, cols)) in blocks.into_iter().flat_map(Block::walls) {
            for row in wall.row_range().step_by(rows as usize) {
                let corners =
                    wall.col_range().step_by(cols as usize).map(|col| Cell::new(row, col));
                corners
                    .flat_map(|corner| Triomino::brick(corner, cols > rows))
                    .for_each(|tile| grid.lay(tile));
            }
        }
        core
    }

    fn peelable(self) -> Option<(Window, Self)> {
        let Window { rows, cols, .. } = self.window;
        let (top, left) = (self.window.split_rows(STRIP), self.window.split_cols(STRIP));
        let bottom = self.window.split_rows(rows.saturating_sub(STRIP));
        let right = self.window.split_cols(cols.saturating_sub(STRIP));
        let cuts = [top, (bottom.1, bottom.0), left, (right.1, right.0)];
        cuts.into_iter().map(|(strip, window)| (strip, Self { window, ..self })).find(
            |(_, rest)| {
                let keeps_defect = self.defect.is_none_or(|defect| rest.window.contains(defect));
                keeps_defect && rest.is_tileable()
            },
        )
    }
}

/// A rectangle of bricks, each of two tiles. Across its courses it is a multiple of [`STRIP`].
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub window: Window,
    /// Whether its courses follow each other from left to right.
    lies_flat: bool,
}

impl Block {
    /// Its parts whose bricks all lie one way, each with the rows and columns of a brick. Courses
    /// are 2 thick, but the last is 3 if the length is odd.
    pub fn walls(self) -> impl Iterator<Item = (Window, (u32, u32))> {
        let Self { window, lies_flat } = self;
        let even = |length: u32| length - 3 * (length % 2);
        let walls = if lies_flat {
            let (thin, thick) = window.split_cols(even(window.cols));
            [(thin, (3, 2)), (thick, (2, 3))]
        } else {
            let (thin, thick) = window.split_rows(even(window.rows));
            [(thin, (2, 3)), (thick, (3, 2))]
        };
        walls.into_iter().filter(|(wall, _)| wall.area() > 0)
    }

    /// Both as one, if together they are a rectangle.
    fn joined(self, other: Self) -> Option<Self> {
        let corners = |Window { corner, rows, cols }| [corner, corner.offset(rows - 1, cols - 1)];
        let window = Window::around([self.window, other.window].into_iter().flat_map(corners))?;
        let is_one = window.area() == self.window.area() + other.window.area();
        (is_one && self.lies_flat == other.lies_flat).then_some(Self { window, ..self })
    }
}
