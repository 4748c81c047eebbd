//! Dimension braces beside a board. They make space for themselves, and stack where they overlap.
//!
//! Each brace is first measured in coordinates of its own, in which x runs along its side of the
//! board and y points away from the board. [`Brace::to_board`] turns those to suit the side.

use std::ops::Range;

use kurbo::{Affine, BezPath, Insets, Rect, Size, Vec2};

use super::strokes::dashed;
use crate::error::Result;
use crate::layout::{
    Canvas, Design, Envelope, Needs, Paragraph, Px, Scale, Span, TOLERANCE, TextColours,
};
use crate::scene::text::Prose;
use crate::scene::{Align, Shape, Stroke};
use crate::style::{Pen, Side};

/// The gap between a brace and whatever lies nearer to the board.
const CLEARANCE: Span = Span::ems(0.3);
/// The distance from a brace's ends to its tip.
const DEPTH: Span = Span::ems(0.5);
/// The gap between the tip and the text.
const BEFORE_TEXT: Span = Span::ems(0.15);
/// The space that is kept clear at each end of a text, and at each end of a brace.
const BESIDE_TEXT: Span = Span::ems(0.25);
const BESIDE_BRACE: Span = Span::ems(0.06);
/// The text of a horizontal brace is wrapped to the brace's length, but to no less than this.
const LEAST_HORIZONTAL_WIDTH: Span = Span::ems(10.0);
/// The text of a vertical brace is wrapped to this width.
const VERTICAL_WIDTH: Span = Span::ems(7.0);
/// How far a shaded brace fades into the background.
const SHADED_FADE: f64 = 0.4;

/// A curly brace along one side of a board, with its text.
#[derive(Clone)]
pub struct Brace {
    pub side: Side,
    /// The stretch that it embraces, in squares from the top or the left of the board.
    pub stretch: Range<f64>,
    /// Whether each end lies beyond what is shown, and so stays open.
    pub is_cut: [bool; 2],
    pub text: Paragraph,
    pub pen: Pen,
}

/// The braces of one board. The shortest come first, since those stand nearest to the board.
#[derive(Clone, Default)]
pub struct Braces(Vec<Brace>);

/// The boxes of a brace, in its own coordinates.
struct Boxes {
    text: Rect,
    /// The box around the brace, its text and the space beside that.
    whole: Rect,
}

/// A brace at its place beside the board.
struct PlacedBrace<'a> {
    brace: &'a Brace,
    /// It maps the brace's own coordinates to those from the board's top-left corner.
    transform: Affine,
    /// The box of the text, from the board's top-left corner.
    text: Rect,
}

impl Brace {
    /// A brace that belongs to a built-in figure. Its text may have mathematics in it.
    pub fn new(side: Side, stretch: Range<f64>, text: &str, design: &Design) -> Result<Self> {
        let text = Paragraph::new(&design.font, Prose::with_math(text)?)?;
        Ok(Self { side, stretch, is_cut: [false; 2], text, pen: Pen::default() })
    }

    fn length_in_squares(&self) -> f64 {
        self.stretch.end - self.stretch.start
    }

    /// The x of the two ends.
    fn ends(&self, scale: Scale) -> (f64, f64) {
        (self.stretch.start * scale.square.0, self.stretch.end * scale.square.0)
    }

    fn wrap_width(&self, scale: Scale) -> Px {
        if self.side.is_horizontal() {
            (self.length_in_squares() * scale.square).max(scale.px(LEAST_HORIZONTAL_WIDTH))
        } else {
            scale.px(VERTICAL_WIDTH)
        }
    }

    /// Maps the coordinates of a brace that touches a board of some size to the board's own.
    fn to_board(&self, board: Size) -> Affine {
        Affine::new(match self.side {
            Side::Top => [1.0, 0.0, 0.0, -1.0, 0.0, 0.0],
            Side::Bottom => [1.0, 0.0, 0.0, 1.0, 0.0, board.height],
            Side::Left => [0.0, 1.0, -1.0, 0.0, 0.0, 0.0],
            Side::Right => [0.0, 1.0, 1.0, 0.0, board.width, 0.0],
        })
    }

    fn boxes(&self, scale: Scale) -> Boxes {
        let Size { width, height } = self.text.size(scale.em, self.wrap_width(scale));
        // Text is never turned, so beside a vertical brace its height runs along the board.
        let size = if self.side.is_horizontal() {
            Size::new(width, height)
        } else {
            Size::new(height, width + scale.px(BEFORE_TEXT).0)
        };
        let (from, to) = self.ends(scale);
        let corner = (from.midpoint(to) - size.width / 2.0, scale.px(DEPTH + BEFORE_TEXT).0);
        let text = Rect::from_origin_size(corner, size);
        let is_padded = self.side.is_horizontal() && size.width > 0.0;
        let padding = if is_padded { scale.px(BESIDE_TEXT) } else { Px::ZERO };
        Boxes { text, whole: text.inflate(padding.0, 0.0).union(Rect::new(from, 0.0, to, 0.0)) }
    }

    /// The line of the brace: two halves, each of which runs from an end to the tip.
    fn path(&self, scale: Scale) -> BezPath {
        let (from, to) = self.ends(scale);
        let middle = from.midpoint(to);
        let half_depth = scale.px(DEPTH).0 / 2.0;
        let inset = scale.px(BESIDE_BRACE).0.min((to - from) / 8.0);
        let bend = (1.3 * half_depth).min((middle - from - inset) / 2.0);

        let mut path = BezPath::new();
        let mut add_half = |end: f64, inwards: f64, is_cut: bool| {
            path.move_to((end, if is_cut { half_depth } else { 0.0 }));
            path.quad_to((end, half_depth), (end + inwards * bend, half_depth));
            path.line_to((middle - inwards * bend, half_depth));
            path.quad_to((middle, half_depth), (middle, 2.0 * half_depth));
        };
        add_half(from + inset, 1.0, self.is_cut[0]);
        add_half(to - inset, -1.0, self.is_cut[1]);
        path
    }
}

impl Braces {
    pub fn new(braces: impl IntoIterator<Item = Brace>) -> Self {
        let mut braces: Vec<Brace> = braces.into_iter().collect();
        braces.sort_by(|a, b| a.length_in_squares().total_cmp(&b.length_in_squares()));
        Self(braces)
    }

    /// The envelope of a board, with these braces outside all that is around it already.
    pub fn around(&self, board: Envelope, scale: Scale) -> Envelope {
        self.place(board, scale).1
    }

    /// The needs of [`Self::draw`].
    pub fn needs(&self, scale: Scale) -> Needs {
        let has_text = self.0.iter().any(|brace| !brace.text.is_blank());
        if has_text && scale.em > Px::ZERO { Needs::text(scale.em) } else { Needs::default() }
    }

    /// The place of each brace, and the envelope of the board with them.
    fn place(&self, envelope: Envelope, scale: Scale) -> (Vec<PlacedBrace<'_>>, Envelope) {
        let mut placed = Vec::new();
        // A figure is first fitted without its text, and braces count as text.
        if scale.em == Px::ZERO {
            return (placed, envelope);
        }
        let board = envelope.core.to_rect();
        let mut whole = board + envelope.around;
        // The vertical braces go first, so that the others keep clear of any text that overhangs.
        for side in [Side::Left, Side::Right, Side::Top, Side::Bottom] {
            let Insets { x0, y0, x1, y1 } = whole - board;
            let occupied = match side {
                Side::Top => y0,
                Side::Bottom => y1,
                Side::Left => x0,
                Side::Right => x1,
            };
            let mut earlier: Vec<Rect> = Vec::new();
            for brace in self.0.iter().filter(|brace| brace.side == side) {
                let boxes = brace.boxes(scale);
                let beneath = earlier.iter().filter(|other| overlap_in_x(**other, boxes.whole));
                let outermost = beneath.map(|other| other.y1).fold(occupied, f64::max);
                let outwards = Vec2::new(0.0, outermost + scale.px(CLEARANCE).0);
                let transform = brace.to_board(envelope.core) * Affine::translate(outwards);
                earlier.push(boxes.whole + outwards);
                whole = whole.union(transform.transform_rect_bbox(boxes.whole));
                let text = transform.transform_rect_bbox(boxes.text);
                placed.push(PlacedBrace { brace, transform, text });
            }
        }
        (placed, Envelope { core: envelope.core, around: whole - board })
    }

    /// Draws the braces. The canvas has its origin at the board's corner, and `board` is the
    /// board's envelope without them.
    pub fn draw(&self, board: Envelope, canvas: &mut Canvas) -> Result<()> {
        let scale = canvas.scale;
        let inks = &canvas.design.inks;
        let ground = inks.ground();
        let width = scale.line_width((scale.em / 16.0).max(Px(1.0)));
        for PlacedBrace { brace, transform, text } in self.place(board, scale).0 {
            let mut ink = match brace.pen.colour {
                Some(colour) => inks.legible(Some(colour), ground),
                None => inks.text,
            };
            if brace.pen.is_shaded {
                ink = ink.blend(ground, SHADED_FADE);
            }
            let mut path = transform.then_translate(canvas.origin.to_vec2()) * brace.path(scale);
            if brace.pen.is_dashed {
                path = dashed(&path, width);
            }
            canvas.add(Shape::new(path).stroke(Stroke::round(ink, width.0)).on(inks.background));

            let align = match brace.side {
                Side::Left => Align::Right,
                Side::Right => Align::Left,
                Side::Top | Side::Bottom => Align::Centre,
            };
            let colours = TextColours { ink: inks.legible(Some(ink), ground), ground };
            let words =
                brace.text.coloured_frame(scale.em, brace.wrap_width(scale), align, colours);
            // Any spare width in the box lies between the text and the brace.
            let left = text.x0 + (text.width() - words.size.width) * (1.0 - align.share());
            words.paint(&mut canvas.shifted((left, text.y0)))?;
        }
        Ok(())
    }

    /// Draws braces that a figure can do without, unless their text would be too small to read.
    pub fn draw_if_legible(&self, board: Envelope, canvas: &mut Canvas) -> Result<()> {
        if canvas.is_legible(canvas.scale.em) { self.draw(board, canvas) } else { Ok(()) }
    }
}

fn overlap_in_x(a: Rect, b: Rect) -> bool {
    a.x0.max(b.x0) + TOLERANCE < a.x1.min(b.x1)
}
