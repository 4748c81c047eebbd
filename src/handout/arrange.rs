//! Fits boards into the body of a page, at a size that can be worked on.

use std::sync::Arc;

use kurbo::Size;

use super::paper::{PIXELS_PER_MM, Paper};
use crate::error::{Error, Result};
use crate::figure::Series;
use crate::layout::{Area, Frame, Lattice, Span, largest};
use crate::message::message;
use crate::scene::Align;

const GUTTER: Span = Span::mm(8.0);
/// In millimetres. Smaller squares are too small to draw in or to cut out.
pub const SMALLEST: f64 = 3.0;

impl Paper {
    /// One part of a figure, with squares of a size.
    pub fn figure(&self, figure: Arc<dyn Series>, part: usize, square: f64) -> Frame {
        let scale = self.board_scale(square);
        Frame::drawn_at(figure.room(part, scale).size(), scale, move |canvas| {
            figure.draw(part, canvas)
        })
    }

    pub fn size_of(&self, area: Area, square: f64) -> Size {
        self.board_scale(square).size(area)
    }

    pub fn largest_square(&self, area: Area, room: Size) -> f64 {
        largest(self.size.max_side(), |square| {
            let Size { width, height } = self.size_of(area, square);
            width <= room.width && height <= room.height
        })
    }

    /// Divides a room into `count` cells, in the rows and columns that show an area largest. So much
    /// of the height of each is kept free for `words`.
    pub fn grid(&self, count: usize, area: Area, room: Size, words: f64) -> Boxes {
        let gap = Size::new(1.0, 0.5) * self.px(GUTTER);
        let boxes = |columns| {
            let lattice = Lattice::filling(room, count, columns, gap);
            Boxes {
                lattice,
                square: self.largest_square(area, lattice.cell - Size::new(0.0, words)),
            }
        };
        let all = (1..=count).map(boxes);
        all.max_by(|a, b| a.square.total_cmp(&b.square)).unwrap_or_else(|| boxes(1))
    }
}

#[derive(Clone, Copy)]
pub struct Boxes {
    lattice: Lattice,
    /// The largest that fits them.
    pub square: f64,
}

impl Boxes {
    /// Each frame is centred at the top of its box.
    pub fn fill(self, frames: impl IntoIterator<Item = Frame>) -> Frame {
        self.lattice
            .frame(frames.into_iter().map(|frame| frame.within(self.lattice.cell, Align::Centre)))
    }
}

/// The square that was asked for, which must fit, or else the largest. `asked` is in millimetres,
/// and `largest` and the result are in pixels.
pub fn settle(asked: Option<f64>, largest: f64, what: &str) -> Result<f64> {
    let largest = (largest / PIXELS_PER_MM * 10.0 + 1e-6).floor() / 10.0;
    match asked.unwrap_or(largest) {
        _ if largest < SMALLEST => Err(Error::input(format!(
            "{what} would need squares under {SMALLEST} mm to fit the paper"
        ))
        .hint("choose a smaller board")),
        cell if cell > largest => {
            Err(Error::input(format!("{what} does not fit the paper with squares of {cell:.1} mm"))
                .hint(message!("the largest that fits is [cell={largest}mm]", largest))
                .about("cell"))
        }
        ..SMALLEST => {
            Err(Error::input(format!("squares under {SMALLEST} mm are too small to use"))
                .hint(message!("give [cell=10mm], or leave it out"))
                .about("cell"))
        }
        cell => Ok(cell * PIXELS_PER_MM),
    }
}
