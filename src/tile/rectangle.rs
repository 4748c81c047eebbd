//! Rectangles with at most one defect: the theorem, and a tiling in linear time.
//!
//! The theorem is from Chu and Johnsonbaugh (1986) and Ash and Golomb (2004).

use super::field::Field;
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

    /// Bricks strips off the sides for as long as the rest stays tileable, and returns that
    /// rest: a core of about a dozen squares a side at most.
    pub fn peel(mut self, field: &mut Field) -> Window {
        while let Some((strip, rest)) = self.peelable() {
            brick(strip, field);
            self = rest;
        }
        self.window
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

/// Fills a strip with bricks of two tiles: courses 2 thick, and one 3 thick if its length is odd.
fn brick(strip: Window, field: &mut Field) {
    let lies_flat = strip.rows == STRIP;
    let length = if lies_flat { strip.cols } else { strip.rows };
    let mut along = 0;
    while along < length {
        let thickness = if length - along == 3 { 3 } else { 2 };
        for across in (0..STRIP).step_by(5 - thickness as usize) {
            let (down, right) = if lies_flat { (across, along) } else { (along, across) };
            let corner = strip.corner.offset(down, right);
            let tiles = Triomino::brick(corner, lies_flat == (thickness == 3));
            tiles.into_iter().for_each(|tile| field.lay(tile));
        }
        along += thickness;
    }
}
