//! The names of the rows and columns, beside the board.

use kurbo::{Insets, Point};

use crate::board::{Board, Window};
use crate::error::Result;
use crate::figure::canvas::Canvas;
use crate::scene::Align;
use crate::style::Axes;

/// The width of a digit, in ems.
const DIGIT: f64 = 0.58;

/// In units.
#[derive(Clone, Copy)]
pub struct Ruler {
    pub kind: Axes,
    window: Window,
    size: f64,
    /// The width of the longest name.
    widest: f64,
}

impl Ruler {
    pub fn new(kind: Axes, board: &Board, window: Window) -> Result<Self> {
        let (rows, cols) = (window.row_range(), window.col_range());
        let largest = match kind {
            Axes::Chess => board.chess_file(0).map(|_| u64::from(board.rows() - rows.start))?,
            _ => board.numbering.number(rows.end.max(cols.end) - 1),
        };
        let extent = f64::from(window.rows.max(window.cols));
        let size = (extent * 0.09).min(0.42).max(extent * 0.026);
        Ok(Self { kind, window, size, widest: size * DIGIT * largest.to_string().len() as f64 })
    }

    /// The room that it takes around the board.
    pub fn room(&self) -> Insets {
        let (left, line) = (self.widest + 0.5 * self.size, 1.4 * self.size);
        match self.kind {
            Axes::None => Insets::ZERO,
            Axes::Index => Insets::new(
                left,
                line,
                (self.widest - 1.0).max(0.0) / 2.0,
                (self.size - 1.0).max(0.0) / 2.0,
            ),
            Axes::Chess => Insets::new(left, 0.0, 0.0, line),
        }
    }

    /// The canvas has its origin at the board's corner.
    pub fn draw(&self, board: &Board, canvas: &mut Canvas) -> Result<()> {
        let Self { kind, window, size, widest } = *self;
        if kind == Axes::None {
            return Ok(());
        }
        let colours = [canvas.design.inks.quiet, canvas.design.inks.ground()];
        // Where names would collide, only every second, fourth, ... is written.
        let every = |room: f64| (room.ceil() as u64).next_power_of_two();
        let is_due =
            |index: u32, room: f64| board.numbering.number(index).is_multiple_of(every(room));
        for (y, row) in (0..).zip(window.row_range()).filter(|&(_, row)| is_due(row, 1.5 * size)) {
            let name = if kind == Axes::Chess {
                (board.rows() - row).into()
            } else {
                board.numbering.number(row)
            };
            canvas.label(
                &name.to_string(),
                Point::new(-0.5 * size, f64::from(y) + 0.5),
                size,
                Align::Right,
                colours,
            )?;
        }
        for (x, col) in (0..).zip(window.col_range()) {
            let (name, y) = match kind {
                Axes::Chess => {
                    (board.chess_file(col)?.to_string(), f64::from(window.rows) + 0.75 * size)
                }
                _ if is_due(col, widest + 0.5 * size) => {
                    (board.numbering.number(col).to_string(), -0.85 * size)
                }
                _ => continue,
            };
            canvas.label(&name, Point::new(f64::from(x) + 0.5, y), size, Align::Centre, colours)?;
        }
        Ok(())
    }
}
