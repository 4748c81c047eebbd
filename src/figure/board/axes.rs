//! The names of the rows and columns, beside the board.
//!
//! Rows are named on the left. Columns are numbered above the board, or lettered below it as in
//! chess. Those in a gap get no name.

use kurbo::Insets;

use super::geometry::{Geometry, Lines};
use crate::board::{Board, Window};
use crate::error::Result;
use crate::layout::{Canvas, Envelope, Needs, Px, Scale, Span, SpanSize, TextColours};
use crate::scene::text::CAP_HEIGHT;
use crate::scene::{Align, Font};
use crate::style::Axes;

/// The gap between the board and the names, in ems.
const CLEARANCE: f64 = 0.45;
/// The height that the numbers above the board take, in ems.
const ABOVE: f64 = CLEARANCE + CAP_HEIGHT + 0.1;
/// The height that the letters below the board take, with their descenders, in ems.
const BELOW: f64 = ABOVE + 0.2;
/// The least gap between two names.
const BETWEEN_NAMES: Span = Span::ems(0.35);
/// The width of the widest letter before m, and of the widest of all.
const LETTER_WIDTH: Span = Span::ems(0.62);
const WIDE_LETTER_WIDTH: Span = Span::ems(0.95);
/// The column that is lettered m.
const FIRST_WIDE_LETTER: u32 = 12;

/// The names around one window of a board. They also give the size of the board with them.
#[derive(Clone)]
pub struct AxisLabels {
    pub kind: Axes,
    pub geometry: Geometry,
    /// The width of the longest number.
    number_width: Span,
}

impl AxisLabels {
    pub fn new(kind: Axes, board: &Board, window: Window, font: &Font) -> Result<Self> {
        let rows = window.row_range();
        let largest = match kind {
            Axes::None => return Ok(Self::none(window)),
            Axes::Chess => {
                // This refuses a board whose columns cannot be lettered.
                board.chess_file(0)?;
                u64::from(board.rows() - rows.start)
            }
            Axes::Index => board.numbering.number(rows.end.max(window.col_range().end) - 1),
        };
        // No digit is wider than 0.
        let number_width = Span::ems(font.number(0).width * largest.to_string().len() as f64);
        Ok(Self { kind, geometry: Geometry::whole(window), number_width })
    }

    /// A window with no names around it.
    pub fn none(window: Window) -> Self {
        Self { kind: Axes::None, geometry: Geometry::whole(window), number_width: Span::ZERO }
    }

    fn left(&self) -> Span {
        match self.kind {
            Axes::None => Span::ZERO,
            Axes::Index | Axes::Chess => self.number_width + Span::ems(CLEARANCE),
        }
    }

    fn above(&self) -> Span {
        if self.kind == Axes::Index { Span::ems(ABOVE) } else { Span::ZERO }
    }

    fn below(&self) -> Span {
        if self.kind == Axes::Chess { Span::ems(BELOW) } else { Span::ZERO }
    }

    /// The size of the board together with the names.
    pub fn size(&self) -> SpanSize {
        SpanSize::squares(self.geometry.size()).grown(self.left(), self.above() + self.below())
    }

    pub fn envelope(&self, scale: Scale) -> Envelope {
        let px = |span| scale.px(span).0;
        Envelope {
            core: self.geometry.size() * scale.square,
            around: Insets::new(px(self.left()), px(self.above()), 0.0, px(self.below())),
        }
    }

    pub fn needs(&self, scale: Scale) -> Needs {
        if self.kind == Axes::None { Needs::default() } else { Needs::text(scale.em) }
    }

    /// Draws the names. The canvas has its origin at the board's corner.
    pub fn draw(&self, board: &Board, canvas: &mut Canvas) -> Result<()> {
        let is_chess = match self.kind {
            Axes::None => return Ok(()),
            Axes::Index => false,
            Axes::Chess => true,
        };
        let scale = canvas.scale;
        let inks = &canvas.design.inks;
        let colours = TextColours { ink: inks.faint_text, ground: inks.ground() };
        let clearance = CLEARANCE * scale.em;
        let cap_height = CAP_HEIGHT * scale.em;

        for (row, y) in named_lines(&self.geometry.rows, |_| cap_height, scale, board) {
            let number =
                if is_chess { u64::from(board.rows() - row) } else { board.numbering.number(row) };
            let middle = canvas.origin + (-clearance.0, y.0);
            canvas.label(number.to_string(), middle, scale.em, Align::Right, colours)?;
        }

        let cols = &self.geometry.cols;
        let digit_width = canvas.design.font.number(0).width * scale.em;
        let width = |last: u32| {
            if !is_chess {
                board.numbering.number(last).to_string().len() as f64 * digit_width
            } else if last >= FIRST_WIDE_LETTER {
                scale.px(WIDE_LETTER_WIDTH)
            } else {
                scale.px(LETTER_WIDTH)
            }
        };
        let y = if is_chess {
            self.geometry.size().height * scale.square + clearance + cap_height / 2.0
        } else {
            -clearance - cap_height / 2.0
        };
        for (col, x) in named_lines(cols, width, scale, board) {
            let name = if is_chess {
                board.chess_file(col)?.to_string()
            } else {
                board.numbering.number(col).to_string()
            };
            canvas.label(name, canvas.origin + (x.0, y.0), scale.em, Align::Centre, colours)?;
        }
        Ok(())
    }
}

/// The rows or columns that get a name, and the position of the middle of each name.
///
/// `length` gives the extent along the axis of the names up to some line. Where names would collide,
/// only those whose numbers are multiples of a power of two are written. After the last gap they
/// are counted back from the last line instead, whose name tells the board's size. None reaches
/// beyond the board's end.
fn named_lines(
    lines: &Lines,
    length: impl Fn(u32) -> Px,
    scale: Scale,
    board: &Board,
) -> Vec<(u32, Px)> {
    let between = scale.px(BETWEEN_NAMES);
    let end = f64::from(lines.length()) * scale.square;
    let mut named = Vec::new();
    // A gap may bring long names close together, so each stretch starts clear of the one before.
    let mut start = Px::ZERO;
    for stretch in lines.stretches() {
        let length = length(stretch.end - 1);
        let squares_per_name = ((length + between) / scale.square).ceil();
        let stride = (squares_per_name.min(1e9) as u64).next_power_of_two();
        let first_number = board.numbering.number(stretch.start);
        let is_after_last_gap = lines.gaps().last().is_some_and(|gap| gap.end == stretch.start);
        let skipped = if is_after_last_gap {
            u64::from(stretch.end - 1 - stretch.start) % stride
        } else {
            first_number.next_multiple_of(stride) - first_number
        };
        // The last name may move in a little, to keep to the board.
        let leeway = if is_after_last_gap { between } else { Px::ZERO };
        let earliest = start + length / 2.0;
        for line in stretch.skip(skipped as usize).step_by(stride as usize) {
            let middle = (lines.position(line) + 0.5) * scale.square;
            if earliest <= middle && middle <= end - length / 2.0 + leeway {
                named.push((line, middle.min(end - length / 2.0)));
                start = middle + length / 2.0 + between;
            }
        }
    }
    if named.is_empty()
        && let Some(first) = lines.stretches().next()
    {
        let half = length(first.end - 1) / 2.0;
        let middle = lines.position(first.start) * scale.square + half;
        named.push((first.start, middle.min(end - half)));
    }
    named
}
