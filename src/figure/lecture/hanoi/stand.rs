//! The pegs and discs, drawn.

use kurbo::{Line, Point, QuadBez, Rect, Vec2};

use super::{Move, PEGS, Position};
use crate::error::Result;
use crate::figure::strokes::Arrow;
use crate::layout::{Area, Canvas, Span};
use crate::scene::{Align, Shape, Stroke};

/// The measures of the picture. A disc is one square thick.
#[derive(Clone, Copy)]
pub struct Stand {
    discs: usize,
    /// From one peg to the next.
    span: f64,
    /// The heights of the pegs' tops and of their feet.
    top: f64,
    floor: f64,
}

impl Stand {
    pub fn new(discs: usize) -> Self {
        let span = Self::width(discs) - 0.4;
        let top = 0.36 * span;
        Self { discs, span, top, floor: top + discs as f64 + 0.7 }
    }

    /// With a line below for the pegs' letters.
    pub fn size(self) -> Area {
        Area::squares((3.0 * self.span, self.floor + 0.3)).grown(Span::ZERO, Span::ems(1.3))
    }

    fn width(disc: usize) -> f64 {
        2.0 + 1.1 * disc as f64
    }

    fn middle(self, peg: usize) -> f64 {
        (peg as f64 + 0.5) * self.span
    }

    pub(super) fn draw(
        self,
        position: &Position,
        is_overview: bool,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let (inks, pitch) = (&canvas.design.inks, canvas.scale.square);
        let bar = |canvas: &mut Canvas, from, to| {
            let line = Line::new(canvas.at(Point::from(from)), canvas.at(Point::from(to)));
            canvas.add(
                Shape::new(line)
                    .stroke(Stroke::round(inks.quiet, 0.25 * pitch))
                    .on(inks.background),
            );
        };
        bar(canvas, (0.15, self.floor + 0.15), (3.0 * self.span - 0.15, self.floor + 0.15));
        for (peg, discs) in position.towers.0.iter().enumerate() {
            let x = self.middle(peg);
            bar(canvas, (x, self.top), (x, self.floor));
            let size = canvas.text_within(self.span * pitch)?;
            let middle = canvas.at((x, self.floor + 0.3)) + (0.0, 0.75 * size);
            canvas.label(PEGS[peg], middle, size, Align::Centre, [inks.text, inks.ground()])?;
            for (height, &disc) in discs.iter().enumerate() {
                let rect = Rect::from_center_size(
                    canvas.at((x, self.floor - height as f64 - 0.5)),
                    (Self::width(disc) * pitch, pitch),
                );
                let fill =
                    inks.fill(if is_overview { usize::from(disc + 1 < self.discs) } else { disc });
                let wall = Stroke::round(inks.wall, canvas.scale.line((pitch / 14.0).max(1.0)));
                canvas.add(
                    Shape::new(rect.to_rounded_rect(0.4 * pitch))
                        .fill(fill)
                        .stroke(wall)
                        .on(inks.background),
                );
            }
        }
        position.arrow.into_iter().for_each(|step| self.arrow(step, position.is_illegal, canvas));
        Ok(())
    }

    /// An arc from one peg to the other, crossed out if the move is illegal.
    fn arrow(self, Move { from, to }: Move, is_illegal: bool, canvas: &mut Canvas) {
        let (foot, size) = (self.top - 0.1 * self.span, 0.1 * self.span * canvas.scale.square);
        let (start, end) =
            (canvas.at((self.middle(from), foot)), canvas.at((self.middle(to), foot)));
        let bend = start.midpoint(end) - (0.0, 1.3 * foot * canvas.scale.square);
        let (inks, scale) = (&canvas.design.inks, canvas.scale);
        let stroke = if is_illegal {
            Stroke::round(inks.accent, scale.sign(0.4 * size))
        } else {
            Stroke::round(inks.text, scale.line(0.22 * size))
        };
        let mut arrow =
            Arrow::new(QuadBez::new(start, bend, end), (1.4 * size).max(4.0 * stroke.width));
        let crest = start.midpoint(end).midpoint(bend);
        for slope in [1.0, -1.0].into_iter().filter(|_| is_illegal) {
            let arm = Vec2::new(0.8, 0.8 * slope) * size;
            arrow.shaft.move_to(crest - arm);
            arrow.shaft.line_to(crest + arm);
        }
        arrow.shapes(stroke).into_iter().for_each(|shape| canvas.add(shape.on(inks.background)));
    }
}
