//! Draws the marks that lie on a board, each over the last.

use kurbo::{BezPath, Circle, Line, Point, QuadBez, Rect, Shape as _, Vec2};

use super::writing::{Beneath, Scribe};
use super::{Marks, Placed, Spot};
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::figure::board::{BoardView, Painted};
use crate::figure::strokes::{Arrow, dashed};
use crate::layout::Canvas;
use crate::scene::{Shape, Stroke};
use crate::style::Pen;

/// In squares: the radius of a dot, and how far an arrow stops short of a square that has a sign.
const DOT: f64 = 0.2;
const SHORT_OF_SIGN: f64 = 0.36;
/// In ems: the least radius of a dot, however small the squares are.
const LEAST_DOT: f64 = 0.16;
/// In widths of its shaft.
const ARROW_HEAD: f64 = 4.5;
/// How far a block is tinted with the ink: as it is, and shaded.
const BLOCK_TINT: f64 = 0.1;
const SHADED_TINT: f64 = 0.35;

impl Marks {
    pub fn paint(&self, view: &BoardView, board: &Painted, canvas: &mut Canvas) -> Result<()> {
        let mut painter = Painter { marks: self, view, board, scribe: Scribe::new(view, board) };
        let mut shown = self.on_board.iter().filter(|mark| mark.spot.shows_in(view));
        shown.try_for_each(|mark| match mark.spot {
            Spot::Label(cell) => painter.scribe.in_square(mark, cell, canvas),
            Spot::TileLabel(tile) => {
                // The elbow is the natural place, unless the tile's number stands there.
                let cells = tile.cells().into_iter().filter(|&cell| view.window.contains(cell));
                let cell = cells.max_by_key(|&cell| (cell == tile.triomino.elbow()) != view.labels);
                cell.map_or(Ok(()), |cell| painter.scribe.in_square(mark, cell, canvas))
            }
            Spot::Dot(cell) => painter.dot(mark, cell, canvas),
            Spot::Region(window) => painter.region(mark, window, canvas),
            Spot::Block(window) => painter.block(mark, window, canvas),
            Spot::Arrow(from, to) => painter.arrow(mark, [from, to], canvas),
        })
    }
}

struct Painter<'a> {
    marks: &'a Marks,
    view: &'a BoardView,
    board: &'a Painted,
    scribe: Scribe<'a>,
}

impl Painter<'_> {
    fn dot(&mut self, mark: &Placed, cell: Cell, canvas: &mut Canvas) -> Result<()> {
        let (inks, scale) = (&canvas.design.inks, canvas.scale);
        let (centre, ink) = (self.board.centre_of(cell), mark.pen.colour.unwrap_or(inks.accent));
        let circle = Circle::new(centre, (DOT * scale.square).max(LEAST_DOT * scale.em));
        let line = Stroke::round(ink, scale.line(scale.wall().max(1.0)).min(circle.radius / 3.0));
        // A rim of the paper's colour sets it off from a tile of any.
        let rim = Circle::new(centre, circle.radius + line.width);
        canvas.add(Shape::new(rim).fill(inks.paper));
        let disc = Shape::new(circle).on(inks.paper);
        match mark.pen {
            Pen { is_dashed: false, is_shaded: false, .. } => canvas.add(disc.fill(ink)),
            pen => {
                canvas.add(disc.fill(pen.is_shaded.then(|| inks.paper.blend(ink, SHADED_TINT))));
                canvas.add(outline(circle.to_path(0.05), pen, line).on(inks.paper));
            }
        }
        self.scribe.cover(rim.bounding_box(), Beneath::Clutter);
        self.scribe.beside(mark, centre, Vec2::new(1.0, 0.0), rim.radius, canvas)
    }

    fn region(&mut self, mark: &Placed, window: Window, canvas: &mut Canvas) -> Result<()> {
        let (rect, ink) =
            (self.shown(window), mark.pen.colour.unwrap_or(canvas.design.inks.accent));
        let (veil, width) = (mark.pen.is_shaded.then_some(ink), canvas.scale.heavy());
        if let Some(ink) = veil {
            canvas.add(Shape::new(rect).veil(ink));
            self.scribe.cover(rect, Beneath::Veil(ink));
        }
        self.edges(window, mark.pen, Stroke::new(ink, width), canvas);
        self.scribe.cover(rect, Beneath::Edge(width));
        self.scribe.within(mark, rect.inset(-width), canvas)
    }

    fn block(&mut self, mark: &Placed, window: Window, canvas: &mut Canvas) -> Result<()> {
        let (inks, rect, pen) = (&canvas.design.inks, self.shown(window), mark.pen);
        let fill = match (pen.colour, pen.is_shaded) {
            (Some(colour), false) => colour,
            (colour, true) => inks.paper.blend(colour.unwrap_or(inks.text), SHADED_TINT),
            (None, false) => inks.paper.blend(inks.text, BLOCK_TINT),
        };
        let wall = canvas.scale.wall();
        // Under dashes, the walls that were there must go too.
        let hidden = if pen.is_dashed { rect.inflate(wall / 2.0, wall / 2.0) } else { rect };
        canvas.add(Shape::new(hidden).fill(fill));
        if wall > 0.0 {
            self.edges(window, pen, Stroke::new(inks.border, wall), canvas);
        }
        self.scribe.cover(rect, Beneath::Fill(fill));
        self.scribe.within(
            &Placed { pen: Pen::default(), ..mark.clone() },
            rect.inset(-wall),
            canvas,
        )
    }

    fn shown(&self, window: Window) -> Rect {
        self.board.rect_of(window.intersect(self.view.window))
    }

    /// Where the view cuts a rectangle off, it stays open.
    fn edges(&self, window: Window, pen: Pen, stroke: Stroke, canvas: &mut Canvas) {
        let (rect, whole) = (self.shown(window), self.board.rect_of(window));
        if window.intersect(self.view.window) == window && !pen.is_dashed {
            return canvas.add(Shape::new(rect).stroke(stroke));
        }
        let is_kept = |edge: f64, own: f64| (edge - own).abs() < self.board.pitch / 2.0;
        let Rect { x0, y0, x1, y1 } = rect;
        let sides = [
            (Line::new((x0, y0), (x1, y0)), is_kept(y0, whole.y0)),
            (Line::new((x1, y0), (x1, y1)), is_kept(x1, whole.x1)),
            (Line::new((x0, y1), (x1, y1)), is_kept(y1, whole.y1)),
            (Line::new((x0, y0), (x0, y1)), is_kept(x0, whole.x0)),
        ];
        let kept = sides.into_iter().filter(|&(_, is_kept)| is_kept);
        let lines = kept.flat_map(|(side, _)| outline(side.to_path(0.0), pen, stroke).path());
        canvas.add(Shape::new(BezPath::from_iter(lines)).stroke(Stroke { round: true, ..stroke }));
    }

    fn arrow(&mut self, mark: &Placed, ends: [Cell; 2], canvas: &mut Canvas) -> Result<()> {
        let (inks, scale) = (&canvas.design.inks, canvas.scale);
        let [from, to] = ends.map(|cell| self.board.centre_of(cell));
        let way = (to - from).normalize();
        let [start, end] = ends.map(|cell| {
            let has_sign =
                self.marks.occupy(cell) || self.view.tiling.board().defects().contains(&cell);
            way * if has_sign { SHORT_OF_SIGN * scale.square } else { 0.0 }
        });
        let whole = Line::new(from + start, to - end);
        let Some(line) = clipped(whole, self.board.rect_of(self.view.window)) else {
            return Ok(());
        };

        let ink = mark.pen.colour.unwrap_or(inks.accent);
        let ink = if mark.pen.is_shaded { inks.paper.blend(ink, 0.6) } else { ink };
        let stroke = Stroke::round(ink, scale.sign((0.7 * scale.heavy()).max(scale.em / 12.0)));
        let head = if self.view.window.contains(ends[1]) { ARROW_HEAD * stroke.width } else { 0.0 };
        let mut arrow = Arrow::new(QuadBez::new(line.p0, line.midpoint(), line.p1), head);
        let casing = |path: &BezPath, width| {
            Shape::new(path.clone()).stroke(Stroke::round(inks.paper, width))
        };
        canvas.add(casing(&arrow.shaft, 2.0 * stroke.width));
        canvas.add(casing(&arrow.head, stroke.width));
        arrow.shaft = outline(arrow.shaft, mark.pen, stroke).path();
        arrow.shapes(stroke).into_iter().for_each(|shape| canvas.add(shape.on(inks.paper)));

        self.scribe.cover(line.bounding_box().inflate(head / 2.0, head / 2.0), Beneath::Clutter);
        let across = way.turn_90();
        let up = if across.y > 0.0 || across.y == 0.0 && across.x < 0.0 { -across } else { across };
        self.scribe.beside(mark, line.midpoint(), up, 1.5 * stroke.width, canvas)
    }
}

fn outline(path: BezPath, pen: Pen, stroke: Stroke) -> Shape {
    Shape::new(if pen.is_dashed { dashed(&path, stroke.width) } else { path }).stroke(stroke)
}

/// The part of a line that lies within a rectangle.
fn clipped(line: Line, rect: Rect) -> Option<Line> {
    let (Point { x, y }, step) = (line.p0, line.p1 - line.p0);
    // A line that is parallel to two edges crosses them at infinity, on one side or on both.
    let crossings = |from: f64, to: f64, step: f64| {
        ((from / step).min(to / step), (from / step).max(to / step))
    };
    let (across, down) =
        (crossings(rect.x0 - x, rect.x1 - x, step.x), crossings(rect.y0 - y, rect.y1 - y, step.y));
    let (enters, leaves) = (across.0.max(down.0).max(0.0), across.1.min(down.1).min(1.0));
    (enters < leaves).then(|| Line::new(line.p0 + step * enters, line.p0 + step * leaves))
}
