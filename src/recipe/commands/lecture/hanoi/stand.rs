//! The picture of the towers of Hanoi: a base, three pegs, the discs, and an arrow for the last
//! move.
//!
//! Bare lengths here are in squares, and a disc is one square thick.

use kurbo::{Line, QuadBez, Rect, Size, Vec2};

use super::{Move, PEGS, Position, Towers};
use crate::error::Result;
use crate::figure::strokes::{Arrow, dashed};
use crate::layout::{Canvas, Needs, Px, Scale, Span, SpanSize, TextColours};
use crate::scene::{Align, Shape, Stroke};

/// The height that the base takes, and that of the line below it for the pegs' letters.
const BASE_HEIGHT: f64 = 0.3;
const LETTERS_HEIGHT: Span = Span::ems(1.3);
/// The thickness of the base and the pegs.
const ROD_WIDTH: Span = Span::squares(0.25);
/// How far a disc that is not stressed fades into the background.
const FADE: f64 = 0.65;

/// The measures of the picture for some number of discs.
#[derive(Clone, Copy)]
pub struct Stand {
    discs: usize,
    /// Whether all discs but the largest have one colour, since they move as one.
    is_overview: bool,
    /// The distance from one peg to the next.
    spacing: f64,
    /// The y of the pegs' tops. The arrow takes the space above.
    top: f64,
    /// The y of the pegs' feet.
    floor: f64,
}

/// The width of a disc, where disc 0 is the smallest.
fn disc_width(disc: usize) -> f64 {
    2.0 + 1.1 * disc as f64
}

/// The width of the line around a disc.
fn edge_width(scale: Scale) -> Px {
    scale.line_width((scale.square / 14.0).max(Px(1.0)))
}

impl Stand {
    pub fn new(discs: usize, is_overview: bool) -> Self {
        let spacing = disc_width(discs) - 0.4;
        let top = 0.36 * spacing;
        Self { discs, is_overview, spacing, top, floor: top + discs as f64 + 0.7 }
    }

    pub fn size(self) -> SpanSize {
        SpanSize::squares((3.0 * self.spacing, self.floor + BASE_HEIGHT))
            .grown(Span::ZERO, LETTERS_HEIGHT)
    }

    pub fn needs(self, scale: Scale) -> Needs {
        Needs::text(self.letter_size(scale))
    }

    fn letter_size(self, scale: Scale) -> Px {
        scale.text_within(self.spacing * scale.square)
    }

    fn peg_x(self, peg: usize) -> f64 {
        (peg as f64 + 0.5) * self.spacing
    }

    pub(super) fn draw(self, position: &Position, canvas: &mut Canvas) -> Result<()> {
        self.draw_towers(&position.towers, self.discs, canvas)?;
        if let Some(step) = position.last_move {
            self.draw_arrow(step, position.is_illegal, canvas);
        }
        Ok(())
    }

    /// Draws the stand and the discs. All but the `stressed` smallest discs are faded.
    pub(super) fn draw_towers(
        self,
        towers: &Towers,
        stressed: usize,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let inks = &canvas.design.inks;
        let inset = BASE_HEIGHT / 2.0;
        let base_y = self.floor + inset;
        draw_rod(Line::new((inset, base_y), (3.0 * self.spacing - inset, base_y)), canvas);

        let letter_size = self.letter_size(canvas.scale);
        let colours = TextColours { ink: inks.text, ground: inks.ground() };
        for (peg, discs) in towers.0.iter().enumerate() {
            let x = self.peg_x(peg);
            draw_rod(Line::new((x, self.top), (x, self.floor)), canvas);
            let middle = canvas.at((x, self.floor + BASE_HEIGHT)) + (0.0, 0.75 * letter_size.0);
            canvas.label(PEGS[peg], middle, letter_size, Align::Centre, colours)?;
            for (height, &disc) in discs.iter().enumerate() {
                self.draw_disc(disc, x, height, disc >= stressed, canvas);
            }
        }
        Ok(())
    }

    /// The outline of a disc on the peg at `x`, with `height` discs under it.
    fn disc_outline(self, disc: usize, x: f64, height: usize, canvas: &Canvas) -> Shape {
        let square = canvas.scale.square;
        let centre = canvas.at((x, self.floor - height as f64 - 0.5));
        let rect = Rect::from_center_size(centre, Size::new(disc_width(disc), 1.0) * square);
        Shape::new(rect.to_rounded_rect(0.4 * square.0))
    }

    fn draw_disc(self, disc: usize, x: f64, height: usize, is_faded: bool, canvas: &mut Canvas) {
        let inks = &canvas.design.inks;
        let is_largest = disc + 1 == self.discs;
        let colour = if self.is_overview { usize::from(!is_largest) } else { disc };
        let fill = inks.fill(colour);
        // The edge of a faded disc has the colour of the pegs, which shows on any background.
        let (fill, edge) = if is_faded {
            (fill.blend(inks.ground(), FADE), inks.faint_text)
        } else {
            (fill, inks.wall)
        };
        let edge = Stroke::round(edge, edge_width(canvas.scale).0);
        let shape = self.disc_outline(disc, x, height, canvas);
        canvas.add(shape.fill(fill).stroke(edge).on(inks.background));
    }

    /// Draws dashed outlines where so many of the smallest discs are to go, on top of a peg.
    pub(super) fn draw_goal(self, discs: usize, peg: usize, towers: &Towers, canvas: &mut Canvas) {
        let width = edge_width(canvas.scale);
        let stroke = Stroke::round(canvas.design.inks.accent, width.0);
        for (height, disc) in (towers.0[peg].len()..).zip((0..discs).rev()) {
            let outline = self.disc_outline(disc, self.peg_x(peg), height, canvas).path();
            canvas.add(Shape::new(dashed(&outline, width)).stroke(stroke));
        }
    }

    /// Draws an arc from one peg to the other, which is crossed out if the move is illegal.
    pub(super) fn draw_arrow(self, step: Move, is_illegal: bool, canvas: &mut Canvas) {
        let inks = &canvas.design.inks;
        let scale = canvas.scale;
        let ends_y = self.top - 0.1 * self.spacing;
        let start = canvas.at((self.peg_x(step.from), ends_y));
        let end = canvas.at((self.peg_x(step.to), ends_y));
        let control = start.midpoint(end) - (0.0, 1.3 * ends_y * scale.square.0);

        // The line, the head and the cross are all in proportion to this.
        let unit = 0.1 * self.spacing * scale.square;
        let (colour, width) = if is_illegal {
            (inks.accent, scale.symbol_width(0.4 * unit))
        } else {
            (inks.text, scale.line_width(0.22 * unit))
        };
        let mut arrow =
            Arrow::new(QuadBez::new(start, control, end), (1.4 * unit).max(4.0 * width));
        if is_illegal {
            let crest = start.midpoint(end).midpoint(control);
            for slope in [1.0, -1.0] {
                let arm = Vec2::new(0.8, 0.8 * slope) * unit;
                arrow.shaft.move_to(crest - arm);
                arrow.shaft.line_to(crest + arm);
            }
        }
        for shape in arrow.shapes(Stroke::round(colour, width.0)) {
            canvas.add(shape.on(inks.background));
        }
    }
}

/// Draws the base or a peg.
fn draw_rod(line: Line, canvas: &mut Canvas) {
    let inks = &canvas.design.inks;
    let on_page = Line::new(canvas.at(line.p0), canvas.at(line.p1));
    let stroke = Stroke::round(inks.faint_text, canvas.scale.px(ROD_WIDTH).0);
    canvas.add(Shape::new(on_page).stroke(stroke).on(inks.background));
}
