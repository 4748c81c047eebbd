//! The names of the rows and columns, beside the board.

use std::ops::Range;

use kurbo::{Insets, Size};

use crate::board::{Board, Window};
use crate::error::Result;
use crate::layout::{Area, Canvas, Room, Scale, Span};
use crate::scene::text::CAP_HEIGHT;
use crate::scene::{Align, Font};
use crate::style::Axes;

/// These are in ems. From the board to the names, and from one name to the next at the least.
const CLEARANCE: f64 = 0.45;
const BETWEEN: f64 = 0.35;
/// The height that the names of the columns take, with room for a letter's tail below the board.
const ABOVE: f64 = CLEARANCE + CAP_HEIGHT + 0.1;
const BELOW: f64 = ABOVE + 0.2;
/// The widest letter before m, and the widest of all.
const LETTER: f64 = 0.62;
const WIDE_LETTER: f64 = 0.95;
const FIRST_WIDE_LETTER: u32 = 12;

#[derive(Clone, Copy)]
pub struct Ruler {
    pub kind: Axes,
    window: Window,
    /// The width of the longest number, in ems.
    widest: f64,
}

impl Ruler {
    pub fn new(kind: Axes, board: &Board, window: Window, font: &Font) -> Result<Self> {
        let (rows, cols) = (window.row_range(), window.col_range());
        let largest = match kind {
            Axes::None => return Ok(Self::none(window)),
            Axes::Chess => {
                // This refuses a board whose columns cannot be lettered.
                board.chess_file(0)?;
                u64::from(board.rows() - rows.start)
            }
            Axes::Index => board.numbering.number(rows.end.max(cols.end) - 1),
        };
        // No digit is wider than 0.
        let widest = font.number(0).width * largest.to_string().len() as f64;
        Ok(Self { kind, window, widest })
    }

    pub fn none(window: Window) -> Self {
        Self { kind: Axes::None, window, widest: 0.0 }
    }

    /// From the top-left corner of the whole to that of the board.
    fn offset(&self) -> Area {
        let (left, top) = match self.kind {
            Axes::None => (0.0, 0.0),
            Axes::Index => (self.widest + CLEARANCE, ABOVE),
            Axes::Chess => (self.widest + CLEARANCE, 0.0),
        };
        Area { width: Span::ems(left), height: Span::ems(top) }
    }

    /// The board and the names.
    pub fn size(&self) -> Area {
        let (Area { width, height }, Window { rows, cols, .. }) = (self.offset(), self.window);
        Area::squares((f64::from(cols), f64::from(rows))).grown(width, height + self.below())
    }

    pub fn room(&self, scale: Scale) -> Room {
        let board = Size::new(self.window.cols.into(), self.window.rows.into()) * scale.square;
        let Size { width: left, height: top } = scale.size(self.offset());
        Room { core: board, around: Insets::new(left, top, 0.0, scale.px(self.below())) }
    }

    fn below(&self) -> Span {
        Span::ems(if self.kind == Axes::Chess { BELOW } else { 0.0 })
    }

    /// The canvas has its origin at the board's corner.
    pub fn draw(&self, board: &Board, canvas: &mut Canvas) -> Result<()> {
        let (Self { kind, window, widest }, scale) = (*self, canvas.scale);
        if kind == Axes::None {
            return Ok(());
        }
        let inks = &canvas.design.inks;
        let name = |canvas: &mut Canvas, text: String, at: (f64, f64), align| {
            canvas.label(
                text.as_str(),
                canvas.origin + at,
                scale.em,
                align,
                [inks.quiet, inks.ground()],
            )
        };
        let due =
            |range, room: f64| due(range, room * scale.em, BETWEEN * scale.em, scale.square, board);
        let clear = CLEARANCE * scale.em;
        let cap = CAP_HEIGHT * scale.em;
        for (row, y) in due(window.row_range(), CAP_HEIGHT) {
            let number = match kind {
                Axes::Chess => (board.rows() - row).into(),
                _ => board.numbering.number(row),
            };
            name(canvas, number.to_string(), (-clear, y), Align::Right)?;
        }
        let below = f64::from(window.rows) * scale.square + clear + cap / 2.0;
        let (width, y) = match kind {
            Axes::Chess if window.col_range().end > FIRST_WIDE_LETTER => (WIDE_LETTER, below),
            Axes::Chess => (LETTER, below),
            _ => (widest, -clear - cap / 2.0),
        };
        for (col, x) in due(window.col_range(), width) {
            let text = match kind {
                Axes::Chess => board.chess_file(col)?.to_string(),
                _ => board.numbering.number(col).to_string(),
            };
            name(canvas, text, (x, y), Align::Centre)?;
        }
        Ok(())
    }
}

/// The rows or columns that get a name of some length, and the middle of each. Where names would
/// collide only every second, fourth, ... is written, and none reaches beyond the board's end.
fn due(range: Range<u32>, length: f64, gap: f64, square: f64, board: &Board) -> Vec<(u32, f64)> {
    let every = (((length + gap) / square).ceil().min(1e9) as u64).next_power_of_two();
    let (start, whole) = (range.start, range.len() as f64 * square);
    let middle = |index: u32| (f64::from(index - start) + 0.5) * square;
    let skipped =
        board.numbering.number(start).next_multiple_of(every) - board.numbering.number(start);
    let spaced =
        range.skip(skipped as usize).step_by(every as usize).map(|index| (index, middle(index)));
    let inside = Vec::from_iter(
        spaced.filter(|&(_, at)| (length / 2.0..=whole - length / 2.0).contains(&at)),
    );
    if inside.is_empty() { vec![(start, (length / 2.0).min(whole - length / 2.0))] } else { inside }
}
