//! Rectangles with at most one defect: the theorem, and a tiling in linear time.
//!
//! The theorem says which of these have a tiling. It is from Chu and Johnsonbaugh (1986) and Ash and
//! Golomb (2004).
//!
//! To find the tiling, strips 6 squares wide are cut off the sides for as long as the theorem says
//! that the rest has one. The strips are filled with *bricks*: rectangles of 2×3 that are two tiles.
//! What is left is the *core*, which is small enough to search.

use super::grid::TileGrid;
use crate::board::{Board, Cell, Triomino, Window};

/// A rectangle with at most one defect.
#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    window: Window,
    defect: Option<Cell>,
}

/// A strip of this width can be filled with bricks at any length from 2.
const STRIP: u32 = 6;

impl Rectangle {
    /// Returns `None` if the board has another shape, given tiles, or more than one defect.
    pub fn of(board: &Board) -> Option<Self> {
        let defect = board.defects().first().copied();
        let is_simple = board.is_bare_rectangle() && board.defects().len() <= 1;
        is_simple.then_some(Self { window: board.bounds(), defect })
    }

    /// The same rectangle, with this square as its only defect.
    pub fn with_defect(self, defect: Cell) -> Self {
        Self { defect: Some(defect), ..self }
    }

    /// Whether the rectangle has a tiling, by the theorem.
    pub fn is_tileable(self) -> bool {
        let Window { corner, rows, cols } = self.window;
        let short = rows.min(cols);
        let long = rows.max(cols);
        let Some(defect) = self.defect else {
            return self.window.area().is_multiple_of(3)
                && short >= 2
                && (short != 3 || long % 2 == 0);
        };
        let row = defect.row - corner.row;
        let col = defect.col - corner.col;
        // These are the defect's coordinates across the short side and along the long one.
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

    /// Cuts strips off the sides for as long as the rest stays tileable. Returns the strips, joined
    /// into blocks, and the core, which has at most about a dozen squares a side.
    pub fn cut(mut self) -> (Vec<Block>, Window) {
        let mut blocks = Vec::<Block>::new();
        while let Some((window, rest)) = self.cut_one_strip() {
            let strip = Block { window, is_horizontal: window.rows == STRIP };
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

    /// Lays the bricks of all the strips on a grid, and returns the core, which is left to cover.
    pub fn lay_bricks(self, grid: &mut TileGrid) -> Window {
        let (blocks, core) = self.cut();
        for (wall, (brick_rows, brick_cols)) in blocks.into_iter().flat_map(Block::walls) {
            let is_wide = brick_cols > brick_rows;
            for row in wall.row_range().step_by(brick_rows as usize) {
                for col in wall.col_range().step_by(brick_cols as usize) {
                    grid.lay_all(Triomino::brick(Cell::new(row, col), is_wide));
                }
            }
        }
        core
    }

    /// Finds a strip along one side that leaves a tileable rectangle with the defect in it. Returns
    /// the strip and that rest.
    fn cut_one_strip(self) -> Option<(Window, Self)> {
        let whole = self.window;
        let (top, below) = whole.split_rows(STRIP);
        let (above, bottom) = whole.split_rows(whole.rows.saturating_sub(STRIP));
        let (left, to_the_right) = whole.split_cols(STRIP);
        let (to_the_left, right) = whole.split_cols(whole.cols.saturating_sub(STRIP));
        let cuts = [(top, below), (bottom, above), (left, to_the_right), (right, to_the_left)];
        for (strip, window) in cuts {
            let rest = Self { window, ..self };
            let keeps_defect = self.defect.is_none_or(|defect| window.contains(defect));
            if keeps_defect && rest.is_tileable() {
                return Some((strip, rest));
            }
        }
        None
    }
}

/// One or more parallel strips that lie side by side, and so make a rectangle of bricks.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub window: Window,
    /// Whether the strips run from left to right, so that the height is a multiple of [`STRIP`].
    is_horizontal: bool,
}

impl Block {
    /// Splits the block into *walls*, in each of which all bricks lie the same way. Each wall comes
    /// with the numbers of rows and columns of its bricks.
    ///
    /// Most bricks take up 2 squares of the strips' length. If that length is odd, a second wall of
    /// bricks that lie the other way takes up the last 3.
    pub fn walls(self) -> impl Iterator<Item = (Window, (u32, u32))> {
        let Self { window, is_horizontal } = self;
        let even_part = |length: u32| length - 3 * (length % 2);
        let walls = if is_horizontal {
            let (thin, thick) = window.split_cols(even_part(window.cols));
            [(thin, (3, 2)), (thick, (2, 3))]
        } else {
            let (thin, thick) = window.split_rows(even_part(window.rows));
            [(thin, (2, 3)), (thick, (3, 2))]
        };
        walls.into_iter().filter(|(wall, _)| wall.area() > 0)
    }

    /// Joins two blocks into one, if their strips are parallel and together they make a rectangle.
    fn joined(self, other: Self) -> Option<Self> {
        let corners = |Window { corner, rows, cols }| [corner, corner.offset(rows - 1, cols - 1)];
        let window = Window::around(corners(self.window).into_iter().chain(corners(other.window)))?;
        let is_rectangle = window.area() == self.window.area() + other.window.area();
        (is_rectangle && self.is_horizontal == other.is_horizontal)
            .then_some(Self { window, ..self })
    }
}
