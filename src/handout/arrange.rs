//! Fits boards into the body of a page, at a size that can be worked on.

use std::sync::Arc;

use kurbo::Size;

use super::paper::{DPI, Paper};
use crate::error::{Error, Result};
use crate::figure::{Series, part_frame};
use crate::layout::{Frame, Grid, Mm, Px, Span, SpanSize, SquareMisfit, SquareRange, fit};
use crate::message::message;

const GUTTER: Span = Span::mm(8.0);
/// In millimetres. Smaller squares are too small to draw in or to cut out.
pub const SMALLEST: f64 = 3.0;

impl Paper {
    /// One part of a figure, with squares of a size.
    pub fn figure(&self, figure: Arc<dyn Series>, part: usize, square: f64) -> Frame {
        part_frame(figure, part, self.board_scale(square))
    }

    pub fn size_of(&self, area: SpanSize, square: f64) -> Size {
        self.board_scale(square).size(area)
    }

    pub fn largest_square(&self, area: SpanSize, room: Size) -> f64 {
        fit(room, |square| self.size_of(area, square.0)).0
    }

    /// Divides a room into `count` cells, in the rows and columns that show an area largest. So much
    /// of the height of each is kept free for `words`.
    pub fn grid(&self, count: usize, area: SpanSize, room: Size, words: f64) -> Boxes {
        let gap = Size::new(1.0, 0.5) * self.px(GUTTER);
        let measure = |square: Px| self.size_of(area, square.0) + Size::new(0.0, words);
        let (grid, Px(square)) = Grid::fit(count, room, gap, measure);
        Boxes { grid, square }
    }
}

#[derive(Clone, Copy)]
pub struct Boxes {
    grid: Grid,
    /// The largest that fits them.
    pub square: f64,
}

impl Boxes {
    /// Each frame is centred at the top of its box.
    pub fn fill(self, frames: impl IntoIterator<Item = Frame>) -> Frame {
        self.grid.fill(frames)
    }
}

/// The square that was asked for, which must fit, or else the largest. `asked` is in millimetres,
/// and `largest` and the result are in pixels.
pub fn settle(asked: Option<f64>, largest: f64, what: &str) -> Result<f64> {
    let range = SquareRange::new(Mm(SMALLEST), Px(largest).to_mm(Px(DPI)));
    match range.choose(asked.map(Mm)) {
        Err(SquareMisfit::NothingFits) => Err(Error::input(format!(
            "{what} would need squares under {SMALLEST} mm to fit the paper"
        ))
        .hint("choose a smaller board")),
        Err(SquareMisfit::TooLarge { given: Mm(cell), largest: Mm(largest) }) => {
            Err(Error::input(format!("{what} does not fit the paper with squares of {cell:.1} mm"))
                .hint(message!("the largest that fits is [cell={largest}mm]", largest))
                .about("cell"))
        }
        Err(SquareMisfit::TooSmall) => {
            Err(Error::input(format!("squares under {SMALLEST} mm are too small to use"))
                .hint(message!("give [cell=10mm], or leave it out"))
                .about("cell"))
        }
        Ok(cell) => Ok(cell.to_px(Px(DPI)).0),
    }
}
