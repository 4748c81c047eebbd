//! Draws the marks that lie on a board, each over the last, and then their text.

use kurbo::{BezPath, Circle, Line, QuadBez, Rect, Shape as _};

use super::writing::{Anchor, Beneath, Scribe};
use super::{Marks, Placed, Spot};
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::figure::board::{BoardView, Painted};
use crate::figure::strokes::{Arrow, clipped, dashed};
use crate::layout::Canvas;
use crate::scene::{Shape, Stroke};
use crate::style::Pen;

/// In squares: the radius of a dot, without and with a label on it.
const DOT: f64 = 0.2;
const LABELLED_DOT: f64 = 0.42;
/// In squares: how far an arrow stops short of the middle of a square that has a sign.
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
        let mut marker = Marker { marks: self, view, board, scribe: Scribe::new(view, board) };
        let shown = Vec::from_iter(self.on_board.iter().filter(|mark| mark.spot.shows_in(view)));
        let anchors = Vec::from_iter(shown.iter().map(|mark| marker.draw(mark, canvas)));
        // Text comes last, so that no line crosses it. Only a later block hides it.
        for (nth, (mark, anchor)) in shown.iter().zip(anchors).enumerate() {
            let hides = |later: &&Placed| match later.spot {
                Spot::Block(window) => board.rect_of(window).contains_rect(anchor.bounds()),
                _ => false,
            };
            if !mark.text.is_blank() && !shown[nth + 1..].iter().any(hides) {
                marker.scribe.write(mark, anchor, canvas)?;
            }
        }
        Ok(())
    }
}

struct Marker<'a> {
    marks: &'a Marks,
    view: &'a BoardView,
    board: &'a Painted,
    scribe: Scribe<'a>,
}

impl Marker<'_> {
    /// All of a mark but its text.
    fn draw(&mut self, mark: &Placed, canvas: &mut Canvas) -> Anchor {
        match mark.spot {
            Spot::Label(cell) => Anchor::Within(self.scribe.inside(cell)),
            Spot::TileLabel(tile) => {
                // The elbow is the natural place, unless the tile's number stands there.
                let (view, elbow) = (self.view, tile.triomino.elbow());
                let cells = tile.cells().into_iter().filter(|&cell| view.window.contains(cell));
                let cell = cells.max_by_key(|&cell| (cell == elbow) != view.labels);
                Anchor::Within(self.scribe.inside(cell.unwrap_or(elbow)))
            }
            Spot::Dot(cell) => self.dot(mark, cell, canvas),
            Spot::Region(window) => self.region(mark, window, canvas),
            Spot::Block(window) => self.block(mark, window, canvas),
            Spot::Arrow(from, to) => self.arrow(mark, [from, to], canvas),
        }
    }

    fn dot(&mut self, mark: &Placed, cell: Cell, canvas: &mut Canvas) -> Anchor {
        let (inks, scale) = (&canvas.design.inks, canvas.scale);
        let (centre, ink) = (self.board.centre_of(cell), mark.pen.colour.unwrap_or(inks.accent));
        let is_labelled = self
            .marks
            .on_board
            .iter()
            .any(|other| matches!(other.spot, Spot::Label(at) if at == cell));
        let radius = if is_labelled { LABELLED_DOT } else { DOT };
        let circle = Circle::new(centre, (radius * scale.square).max(LEAST_DOT * scale.em));
        let line = Stroke::round(ink, scale.line(scale.wall().max(1.0)).min(circle.radius / 3.0));
        // A rim of the paper's colour sets it off from a tile of any.
        let rim = Circle::new(centre, circle.radius + line.width);
        canvas.add(Shape::new(rim).fill(inks.paper));
        let disc = Shape::new(circle).on(inks.paper);
        let is_solid = !mark.pen.is_dashed && !mark.pen.is_shaded;
        let tint = if mark.pen.is_shaded { SHADED_TINT } else { 0.0 };
        let fill = if is_solid { ink } else { inks.paper.blend(ink, tint) };
        canvas.add(disc.fill(fill));
        if !is_solid {
            canvas.add(outline(circle.to_path(0.05), mark.pen, line).on(inks.paper));
        }
        if is_labelled {
            self.scribe.cover(self.scribe.inside(cell), Beneath::Fill(fill));
        } else {
            self.scribe.cover(rim.bounding_box(), Beneath::Clutter);
        }
        Anchor::Beside(Line::new(centre, centre), rim.radius)
    }

    fn region(&mut self, mark: &Placed, window: Window, canvas: &mut Canvas) -> Anchor {
        let (rect, ink) =
            (self.shown(window), mark.pen.colour.unwrap_or(canvas.design.inks.accent));
        let width = canvas.scale.heavy();
        if mark.pen.is_shaded {
            canvas.add(Shape::new(rect).translucent_fill(ink));
            self.scribe.cover(rect, Beneath::Veil(ink));
        }
        self.edges(window, mark.pen, Stroke::new(ink, width), canvas);
        self.scribe.cover(rect, Beneath::Edge(width));
        Anchor::Within(rect.inset(-width))
    }

    fn block(&mut self, mark: &Placed, window: Window, canvas: &mut Canvas) -> Anchor {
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
        Anchor::Within(rect.inset(-wall))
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

    fn arrow(&mut self, mark: &Placed, ends: [Cell; 2], canvas: &mut Canvas) -> Anchor {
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
            return Anchor::Beside(whole, 0.0);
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

        self.scribe
            .cover(line.bounding_box().inflate(head, head), Beneath::Stroke(line, stroke.width));
        Anchor::Beside(line, 1.5 * stroke.width)
    }
}

fn outline(path: BezPath, pen: Pen, stroke: Stroke) -> Shape {
    Shape::new(if pen.is_dashed { dashed(&path, stroke.width) } else { path }).stroke(stroke)
}
