//! Dimension braces beside a board. They make space for themselves, and stack where they overlap.
//!
//! Beside a shaped board, a brace stands against the outermost squares that it measures if it fits
//! there. Where the shape's edge is away from one of its ends, a dotted *witness line* joins the two.
//!
//! Each brace is first measured in coordinates of its own, in which x runs along its side of the
//! board and y points away from the board. [`Brace::to_board`] turns those to suit the side.

use std::ops::Range;

use kurbo::{Affine, BezPath, Insets, Line, Rect, Size, Vec2};

use super::skyline::Skyline;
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
/// How far a witness line fades into the background.
const WITNESS_FADE: f64 = 0.45;
/// The distance from one dot of a witness line to the next.
const BETWEEN_DOTS: Span = Span::ems(0.4);
/// The gap between the end of a brace and its witness line.
const BEFORE_WITNESS: Span = Span::ems(0.2);
/// Two braces that meet in the corner of a notch each stop this far short of it.
const SHORT_OF_CORNER: Span = Span::ems(0.65);
/// The length at each end of a brace within which such a meeting is allowed.
const CORNER: Span = Span::ems(0.85);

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
    /// Whether it is a figure's own, which is left out where its text could not be read.
    pub is_built_in: bool,
}

/// The braces of one board.
#[derive(Clone, Default)]
pub struct Braces {
    /// The shortest come first, since those stand nearest to the board.
    braces: Vec<Brace>,
    /// The board's edge on each of the [`SIDES`].
    skylines: [Skyline; 4],
}

/// The vertical braces are placed first, so that the others keep clear of any text that overhangs.
const SIDES: [Side; 4] = [Side::Left, Side::Right, Side::Top, Side::Bottom];

/// The boxes of a brace, in its own coordinates.
struct Boxes {
    line: Rect,
    text: Rect,
    /// The box around the brace, its text and the space beside that.
    whole: Rect,
}

/// A brace at its place beside the board.
struct PlacedBrace<'a> {
    brace: &'a Brace,
    boxes: Boxes,
    /// It maps the brace's own coordinates to those from the board's top-left corner.
    transform: Affine,
    /// The witness lines, in the brace's own coordinates.
    witnesses: Vec<Line>,
}

impl PlacedBrace<'_> {
    /// A box in the brace's own coordinates, as it lies from the board's top-left corner.
    fn on_board(&self, rect: Rect) -> Rect {
        self.transform.transform_rect_bbox(rect)
    }

    /// The length at each end that may share a corner with another brace.
    fn corner_length(&self, scale: Scale) -> f64 {
        scale.px(CORNER).0.min(self.boxes.line.width() / 4.0)
    }

    /// The boxes that nothing else may overlap: that of the text, and that of the line without its
    /// ends.
    fn solid_boxes(&self, scale: Scale) -> [Rect; 2] {
        let middle = self.boxes.line.inflate(-self.corner_length(scale), 0.0);
        [self.on_board(self.boxes.text), self.on_board(middle)]
    }

    /// How far each end stops short, to keep clear of a brace that it meets in a corner.
    fn shortenings(&self, all: &[Self], scale: Scale) -> [f64; 2] {
        let line = self.boxes.line;
        let length = self.corner_length(scale);
        [Rect { x1: line.x0 + length, ..line }, Rect { x0: line.x1 - length, ..line }].map(|end| {
            let meets = |other: &Self| {
                other.brace.side != self.brace.side
                    && overlap(self.on_board(end), other.on_board(other.boxes.line))
            };
            if all.iter().any(meets) { scale.px(SHORT_OF_CORNER).0.min(length) } else { 0.0 }
        })
    }
}

impl Brace {
    /// A brace that belongs to a built-in figure. Its text may have mathematics in it.
    pub fn new(side: Side, stretch: Range<f64>, text: &str, design: &Design) -> Result<Self> {
        let text = Paragraph::new(&design.font, Prose::with_math(text)?)?;
        Ok(Self { side, stretch, is_cut: [false; 2], text, pen: Pen::default(), is_built_in: true })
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
        let line = Rect::new(from, 0.0, to, scale.px(DEPTH).0);
        Boxes { line, text, whole: text.inflate(padding.0, 0.0).union(line) }
    }

    /// This brace with its ends at a distance `outwards` from the side of a board. `level` is the
    /// depth, in squares, of the part of the skyline that it stands on.
    fn placed(
        &self,
        outwards: f64,
        level: f64,
        skyline: &Skyline,
        board: Size,
        scale: Scale,
    ) -> PlacedBrace<'_> {
        let mut witnesses = Vec::new();
        for (end, is_cut) in [self.stretch.start, self.stretch.end].into_iter().zip(self.is_cut) {
            let depth = skyline.depth_at(end);
            let x = end * scale.square.0;
            let near_edge = scale.px(CLEARANCE).0 - depth * scale.square.0 - outwards;
            let near_brace = -scale.px(BEFORE_WITNESS).0;
            if !is_cut && depth > level && near_edge < near_brace {
                witnesses.push(Line::new((x, near_edge), (x, near_brace)));
            }
        }
        let transform = self.to_board(board) * Affine::translate((0.0, outwards));
        PlacedBrace { brace: self, boxes: self.boxes(scale), transform, witnesses }
    }

    /// The line of the brace: two halves, each of which runs from an end to the tip. Each end
    /// stops short by its entry in `shortenings`.
    fn path(&self, shortenings: [f64; 2], scale: Scale) -> BezPath {
        let (from, to) = self.ends(scale);
        let middle = from.midpoint(to);
        let half_depth = scale.px(DEPTH).0 / 2.0;
        let inset = scale.px(BESIDE_BRACE).0.min((to - from) / 8.0);
        let insets = shortenings.map(|shortening| shortening.max(inset));
        let bend = (1.3 * half_depth).min((middle - from - insets[0].max(insets[1])) / 2.0);

        let mut path = BezPath::new();
        let mut add_half = |end: f64, inwards: f64, is_cut: bool| {
            path.move_to((end, if is_cut { half_depth } else { 0.0 }));
            path.quad_to((end, half_depth), (end + inwards * bend, half_depth));
            path.line_to((middle - inwards * bend, half_depth));
            path.quad_to((middle, half_depth), (middle, 2.0 * half_depth));
        };
        add_half(from + insets[0], 1.0, self.is_cut[0]);
        add_half(to - insets[1], -1.0, self.is_cut[1]);
        path
    }
}

impl Braces {
    pub fn new(braces: impl IntoIterator<Item = Brace>) -> Self {
        let mut braces: Vec<Brace> = braces.into_iter().collect();
        braces.sort_by(|a, b| a.length_in_squares().total_cmp(&b.length_in_squares()));
        Self { braces, skylines: Default::default() }
    }

    /// These braces, and those of some others that repeat none of them.
    pub fn and(&self, others: impl IntoIterator<Item = Brace>) -> Self {
        let is_new = |other: &Brace| {
            !self.braces.iter().any(|own| own.side == other.side && own.stretch == other.stretch)
        };
        Self::new(others.into_iter().filter(is_new).chain(self.braces.iter().cloned()))
    }

    /// These braces beside a board that need not be a rectangle.
    pub fn against(self, skyline: impl Fn(Side) -> Skyline) -> Self {
        let has_brace = |side: Side| self.braces.iter().any(|brace| brace.side == side);
        let skylines =
            SIDES.map(|side| if has_brace(side) { skyline(side) } else { Skyline::default() });
        Self { skylines, ..self }
    }

    /// The envelope of a board, with these braces outside all that is around it already.
    pub fn around(&self, board: Envelope, scale: Scale) -> Envelope {
        self.place(board, scale).1
    }

    /// The boxes of the braces' lines and text, from the corner of a board with this envelope.
    pub fn boxes(&self, board: Envelope, scale: Scale) -> Vec<Rect> {
        self.place(board, scale).0.iter().flat_map(|placed| placed.solid_boxes(scale)).collect()
    }

    /// The needs of [`Self::draw`].
    pub fn needs(&self, scale: Scale) -> Needs {
        let has_text = self.braces.iter().any(|brace| !brace.is_built_in && !brace.text.is_blank());
        if has_text && scale.em > Px::ZERO { Needs::text(scale.em) } else { Needs::default() }
    }

    /// The place of each brace, and the envelope of the board with them.
    fn place(&self, envelope: Envelope, scale: Scale) -> (Vec<PlacedBrace<'_>>, Envelope) {
        let mut placed: Vec<PlacedBrace> = Vec::new();
        // A figure is first fitted without its text, and braces count as text.
        if scale.em == Px::ZERO {
            return (placed, envelope);
        }
        let board = envelope.core.to_rect();
        let mut whole = board + envelope.around;
        let Rect { x0, y0, x1, y1 } = whole;
        // A brace in a notch keeps clear of the axes, and of the braces on other sides.
        let mut obstacles = vec![
            Rect::new(x0, y0, 0.0, y1),
            Rect::new(x0, y0, x1, 0.0),
            Rect::new(board.x1, y0, x1, y1),
            Rect::new(x0, board.y1, x1, y1),
        ];
        for (side, skyline) in SIDES.into_iter().zip(&self.skylines) {
            let Insets { x0, y0, x1, y1 } = whole - board;
            let occupied = match side {
                Side::Top => y0,
                Side::Bottom => y1,
                Side::Left => x0,
                Side::Right => x1,
            };
            let mut earlier: Vec<Rect> = Vec::new();
            let first_of_side = placed.len();
            for brace in self.braces.iter().filter(|brace| brace.side == side) {
                let room = brace.boxes(scale).whole;
                let beneath = earlier.iter().filter(|other| overlap_in_x(**other, room));
                let stacked = beneath.map(|other| other.y1).fold(f64::NEG_INFINITY, f64::max);
                let standing_on = |ground: f64, level: f64| {
                    let outwards = ground.max(stacked) + scale.px(CLEARANCE).0;
                    (outwards, brace.placed(outwards, level, skyline, envelope.core, scale))
                };
                let is_clear = |(_, candidate): &(f64, PlacedBrace)| {
                    let is_free = |rect| !obstacles.iter().any(|&other| overlap(rect, other));
                    candidate.solid_boxes(scale).into_iter().all(is_free)
                };
                let Px(square) = scale.square;
                let depth = skyline.depth_between(room.x0 / square, room.x1 / square);
                let in_notch =
                    (depth > 0.0 && stacked < 0.0).then(|| standing_on(-depth * square, depth));
                let (outwards, chosen) =
                    in_notch.filter(is_clear).unwrap_or_else(|| standing_on(occupied, 0.0));
                earlier.push(room + Vec2::new(0.0, outwards));
                whole = whole.union(chosen.on_board(room));
                placed.push(chosen);
            }
            obstacles.extend(placed[first_of_side..].iter().flat_map(|one| one.solid_boxes(scale)));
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
        let (all, _) = self.place(board, scale);
        let is_legible = canvas.is_legible(scale.em);
        for placed in all.iter().filter(|placed| is_legible || !placed.brace.is_built_in) {
            let brace = placed.brace;
            let text = placed.on_board(placed.boxes.text);
            let to_page = placed.transform.then_translate(canvas.origin.to_vec2());
            let mut ink = match brace.pen.colour {
                Some(colour) => inks.legible(Some(colour), ground),
                None => inks.text,
            };
            if brace.pen.is_shaded {
                ink = ink.blend(ground, SHADED_FADE);
            }
            for &witness in &placed.witnesses {
                let stroke = Stroke::round(ink.blend(ground, WITNESS_FADE), width.0);
                // A solid line would pass for an edge of the board.
                let line = dotted(to_page * witness, scale.px(BETWEEN_DOTS));
                canvas.add(Shape::new(line).stroke(stroke).on(inks.background));
            }
            let mut path = to_page * brace.path(placed.shortenings(&all, scale), scale);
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
}

/// Some specks along a line, from end to end, which a round stroke turns into dots.
fn dotted(line: Line, Px(spacing): Px) -> BezPath {
    const MOST_STEPS: f64 = 200.0;
    /// The length of a speck, as a fraction of a step.
    const SPECK: f64 = 0.05;
    let steps = (line.length() / spacing).round().clamp(1.0, MOST_STEPS);
    let at = |step: f64| line.p0.lerp(line.p1, step / (steps + SPECK));
    let mut path = BezPath::new();
    for step in (0..=steps as u32).map(f64::from) {
        path.move_to(at(step));
        path.line_to(at(step + SPECK));
    }
    path
}

fn overlap_in_x(a: Rect, b: Rect) -> bool {
    a.x0.max(b.x0) + TOLERANCE < a.x1.min(b.x1)
}

/// Whether two boxes share more than an edge.
fn overlap(a: Rect, b: Rect) -> bool {
    overlap_in_x(a, b) && a.y0.max(b.y0) + TOLERANCE < a.y1.min(b.y1)
}
