//! Dimension braces beside a board. They make room for themselves, and stack where they overlap.

use std::ops::Range;

use kurbo::{Affine, BezPath, Insets, Rect, Size, Vec2};

use super::strokes::dashed;
use crate::error::Result;
use crate::layout::{Canvas, Design, Paragraph, Room, Scale};
use crate::scene::text::Prose;
use crate::scene::{Align, Shape, Stroke};
use crate::style::{Pen, Side};

/// These are in ems: before a brace, its own depth, and from there to its text.
const CLEARANCE: f64 = 0.3;
const DEPTH: f64 = 0.5;
const BEFORE_TEXT: f64 = 0.15;
/// Kept clear at each end of a text, and of a brace.
const BESIDE_TEXT: f64 = 0.25;
const BESIDE_BRACE: f64 = 0.06;
/// What text is wrapped to: over or under a short brace, and beside any.
const LEVEL_MEASURE: f64 = 10.0;
const SIDE_MEASURE: f64 = 7.0;

#[derive(Clone)]
pub struct Brace {
    pub side: Side,
    /// In squares, from the top or the left of the board.
    pub span: Range<f64>,
    /// Whether each end lies beyond what is shown, and so stays open.
    pub is_cut: [bool; 2],
    pub text: Paragraph,
    pub pen: Pen,
}

/// The shortest first, since those stand nearest to the board.
#[derive(Clone, Default)]
pub struct Braces(Vec<Brace>);

/// Where a brace stands.
struct Footing<'a> {
    brace: &'a Brace,
    /// From the board to its ends.
    distance: f64,
    /// From the top-left corner of the board.
    text: Rect,
}

impl Brace {
    /// A figure's own, whose text may have mathematics in it.
    pub fn new(side: Side, span: Range<f64>, text: &str, design: &Design) -> Result<Self> {
        let text = Paragraph::new(&design.font, Prose::with_math(text)?)?;
        Ok(Self { side, span, is_cut: [false; 2], text, pen: Pen::default() })
    }

    fn measure(&self, scale: Scale) -> f64 {
        let length = (self.span.end - self.span.start) * scale.square;
        if self.side.is_horizontal() {
            length.max(LEVEL_MEASURE * scale.em)
        } else {
            SIDE_MEASURE * scale.em
        }
    }

    /// From how far along and how far out, to a point from the top-left corner of the board.
    fn turn(&self, board: Size) -> Affine {
        Affine::new(match self.side {
            Side::Top => [1.0, 0.0, 0.0, -1.0, 0.0, 0.0],
            Side::Bottom => [1.0, 0.0, 0.0, 1.0, 0.0, board.height],
            Side::Left => [0.0, 1.0, -1.0, 0.0, 0.0, 0.0],
            Side::Right => [0.0, 1.0, 1.0, 0.0, board.width, 0.0],
        })
    }

    /// The box of its text, and that of all of it. x runs along the board, and y away from it.
    fn boxes(&self, scale: Scale) -> [Rect; 2] {
        let Size { width, height } = self.text.size(scale.em, self.measure(scale));
        let (along, out) = if self.side.is_horizontal() {
            (width, height)
        } else {
            (height, width + BEFORE_TEXT * scale.em)
        };
        let (from, to) = (self.span.start * scale.square, self.span.end * scale.square);
        let corner = (from.midpoint(to) - along / 2.0, (DEPTH + BEFORE_TEXT) * scale.em);
        let text = Rect::from_origin_size(corner, (along, out));
        let beside =
            if self.side.is_horizontal() && along > 0.0 { BESIDE_TEXT * scale.em } else { 0.0 };
        [text, text.inflate(beside, 0.0).union(Rect::new(from, 0.0, to, 0.0))]
    }

    /// Its line, in the same coordinates.
    fn curl(&self, scale: Scale) -> BezPath {
        let (from, to) = (self.span.start * scale.square, self.span.end * scale.square);
        let (middle, half) = (from.midpoint(to), DEPTH * scale.em / 2.0);
        let inset = (BESIDE_BRACE * scale.em).min((to - from) / 8.0);
        let bend = (1.3 * half).min((middle - from - inset) / 2.0);
        let mut path = BezPath::new();
        for ((end, way), is_cut) in
            [(from + inset, 1.0), (to - inset, -1.0)].into_iter().zip(self.is_cut)
        {
            path.move_to((end, if is_cut { half } else { 0.0 }));
            path.quad_to((end, half), (end + way * bend, half));
            path.line_to((middle - way * bend, half));
            path.quad_to((middle, half), (middle, 2.0 * half));
        }
        path
    }
}

impl Braces {
    pub fn new(braces: impl IntoIterator<Item = Brace>) -> Self {
        let (mut braces, length) =
            (Vec::from_iter(braces), |one: &Brace| one.span.end - one.span.start);
        braces.sort_by(|a, b| length(a).total_cmp(&length(b)));
        Self(braces)
    }

    /// A room, with these braces outside all that it has around its board.
    pub fn around(&self, room: Room, scale: Scale) -> Room {
        self.stand(room, scale).1
    }

    fn stand(&self, room: Room, scale: Scale) -> (Vec<Footing<'_>>, Room) {
        let (board, mut stands) = (room.core.to_rect(), Vec::new());
        // A figure is first fitted without its text, and braces count as text.
        if scale.em == 0.0 {
            return (stands, room);
        }
        let mut whole = board + room.around;
        // The sides go first, so that the others can keep clear of any text that overhangs there.
        for side in [Side::Left, Side::Right, Side::Top, Side::Bottom] {
            let Insets { x0, y0, x1, y1 } = whole - board;
            let first = match side {
                Side::Top => y0,
                Side::Bottom => y1,
                Side::Left => x0,
                Side::Right => x1,
            };
            let mut taken = Vec::<Rect>::new();
            for brace in self.0.iter().filter(|brace| brace.side == side) {
                let [text, all] = brace.boxes(scale);
                let beneath =
                    taken.iter().filter(|other| other.x0.max(all.x0) + 1e-6 < other.x1.min(all.x1));
                let distance =
                    beneath.map(|other| other.y1).fold(first, f64::max) + CLEARANCE * scale.em;
                let place = |rect| {
                    (brace.turn(room.core) * Affine::translate((0.0, distance)))
                        .transform_rect_bbox(rect)
                };
                taken.push(all + Vec2::new(0.0, distance));
                whole = whole.union(place(all));
                stands.push(Footing { brace, distance, text: place(text) });
            }
        }
        (stands, Room { core: room.core, around: whole - board })
    }

    /// The canvas has its origin at the board's corner, and `room` is what it takes without braces.
    pub fn draw(&self, room: Room, canvas: &mut Canvas) -> Result<()> {
        let (scale, inks) = (canvas.scale, &canvas.design.inks);
        let width = scale.line((scale.em / 16.0).max(1.0));
        for Footing { brace, distance, text } in self.stand(room, scale).0 {
            let Pen { colour, is_dashed, is_shaded } = brace.pen;
            let ink = colour.map_or(inks.text, |colour| inks.legible(Some(colour), inks.ground()));
            let ink = if is_shaded { ink.blend(inks.ground(), 0.4) } else { ink };
            let place = brace.turn(room.core) * Affine::translate((0.0, distance));
            let curl = place.then_translate(canvas.origin.to_vec2()) * brace.curl(scale);
            let curl = if is_dashed { dashed(&curl, width) } else { curl };
            canvas.add(Shape::new(curl).stroke(Stroke::round(ink, width)).on(inks.background));

            let align = match brace.side {
                Side::Left => Align::Right,
                Side::Right => Align::Left,
                Side::Top | Side::Bottom => Align::Centre,
            };
            let colours = [inks.legible(Some(ink), inks.ground()), inks.ground()];
            let words = brace.text.frame_in(Some(colours), scale.em, brace.measure(scale), align);
            let slack = (text.width() - words.size.width) * (1.0 - align.share());
            words.paint(&mut canvas.shifted((text.x0 + slack, text.y0)))?;
        }
        Ok(())
    }

    /// The same, for braces that a figure can do without where its text is too small to read.
    pub fn draw_if_legible(&self, room: Room, canvas: &mut Canvas) -> Result<()> {
        if canvas.check_legible(canvas.scale.em).is_ok() { self.draw(room, canvas) } else { Ok(()) }
    }
}
