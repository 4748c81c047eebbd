//! Draws the marks that lie on a board, each over the last, and then their text.

use kurbo::{BezPath, Circle, Line, QuadBez, Rect, Shape as _};

use super::text::{Anchor, Layer, TextPlacer};
use super::{BoardMark, Kind, Marks};
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::figure::board::{BoardView, PaintedBoard};
use crate::figure::strokes::{Arrow, clipped, dashed};
use crate::layout::{Canvas, Px, Span};
use crate::scene::{Shape, Stroke};
use crate::style::Pen;
use crate::tile::Placement;

/// The radius of a dot, without and with a label on it.
const DOT_RADIUS: Span = Span::squares(0.2);
const LABELLED_DOT_RADIUS: Span = Span::squares(0.42);
/// The least radius of a dot, however small the squares are.
const LEAST_DOT_RADIUS: Span = Span::ems(0.16);
/// How far an arrow stops short of the centre of a square that has a label, a dot or a cross.
const SHORT_OF_SYMBOL: Span = Span::squares(0.36);
/// The length of an arrow's head, in widths of its shaft.
const ARROW_HEAD: f64 = 4.5;
/// How far the paper is blended with the ink: for a block with no colour, for a shaded block or
/// dot, and for a shaded arrow.
const BLOCK_TINT: f64 = 0.1;
const SHADED_TINT: f64 = 0.35;
const SHADED_ARROW_TINT: f64 = 0.6;

impl Marks {
    /// Paints all the marks but the braces.
    pub fn paint(&self, view: &BoardView, board: &PaintedBoard, canvas: &mut Canvas) -> Result<()> {
        let mut painter = Painter { marks: self, view, board, text: TextPlacer::new(view, board) };
        let shown: Vec<&BoardMark> = self.shown_in(view).collect();
        let anchors: Vec<Anchor> = shown.iter().map(|mark| painter.shape(mark, canvas)).collect();

        // Text comes last, so that no line crosses it. Only a later block hides it.
        for (index, (mark, anchor)) in shown.iter().zip(anchors).enumerate() {
            let hides_text = |later: &&BoardMark| matches!(later.kind, Kind::Block(window) if board.rect_of(window).contains_rect(anchor.bounds()));
            if !mark.text.is_blank() && !shown[index + 1..].iter().any(hides_text) {
                painter.text.write(mark, anchor, canvas)?;
            }
        }
        Ok(())
    }
}

/// Draws the shapes of marks. Each method tells `text` what it has covered, and returns where the
/// mark's own text belongs.
struct Painter<'a> {
    marks: &'a Marks,
    view: &'a BoardView,
    board: &'a PaintedBoard,
    text: TextPlacer<'a>,
}

impl Painter<'_> {
    fn shape(&mut self, mark: &BoardMark, canvas: &mut Canvas) -> Anchor {
        match mark.kind {
            Kind::Label(cell) => Anchor::Within(self.text.inside_square(cell)),
            Kind::TileLabel(tile) => {
                Anchor::Within(self.text.inside_square(self.label_square(tile)))
            }
            Kind::Dot(cell) => self.dot(cell, mark.pen, canvas),
            Kind::Region(window) => self.region(window, mark.pen, canvas),
            Kind::Block(window) => self.block(window, mark.pen, canvas),
            Kind::Arrow { from, to } => self.arrow(from, to, mark.pen, canvas),
        }
    }

    /// The square for a tile's label. The elbow is the natural one, unless the tile's number is
    /// there.
    fn label_square(&self, tile: Placement) -> Cell {
        let elbow = tile.triomino.elbow();
        let is_preferred =
            |&cell: &Cell| if self.view.has_numbers { cell != elbow } else { cell == elbow };
        let shown = tile.cells().into_iter().filter(|&cell| self.view.window.contains(cell));
        shown.max_by_key(is_preferred).unwrap_or(elbow)
    }

    fn dot(&mut self, cell: Cell, pen: Pen, canvas: &mut Canvas) -> Anchor {
        let inks = &canvas.design.inks;
        let scale = canvas.scale;
        let centre = self.board.centre_of(cell);
        let is_labelled = self
            .marks
            .on_board
            .iter()
            .any(|other| matches!(other.kind, Kind::Label(at) if at == cell));
        let radius = scale.px(if is_labelled { LABELLED_DOT_RADIUS } else { DOT_RADIUS });
        let radius = radius.max(scale.px(LEAST_DOT_RADIUS));
        let line_width = scale.line_width(scale.wall_width().max(Px(1.0))).min(radius / 3.0);

        // A rim of the paper's colour sets the dot off from a tile of any colour.
        let rim = Circle::new(centre, (radius + line_width).0);
        canvas.add(Shape::new(rim).fill(inks.free_square));

        let ink = pen.colour.unwrap_or(inks.accent);
        let is_solid = !pen.is_dashed && !pen.is_shaded;
        let tint = if pen.is_shaded { SHADED_TINT } else { 0.0 };
        let fill = if is_solid { ink } else { inks.free_square.blend(ink, tint) };
        let circle = Circle::new(centre, radius.0);
        canvas.add(Shape::new(circle).on(inks.free_square).fill(fill));
        if !is_solid {
            let edge = dashed_if_asked(circle.to_path(0.05), pen, line_width);
            canvas.add(
                Shape::new(edge).stroke(Stroke::round(ink, line_width.0)).on(inks.free_square),
            );
        }

        if is_labelled {
            self.text.record(self.text.inside_square(cell), Layer::Fill(fill));
        } else {
            self.text.record(rim.bounding_box(), Layer::Obstacle);
        }
        Anchor::Beside(Line::new(centre, centre), Px(rim.radius))
    }

    fn region(&mut self, window: Window, pen: Pen, canvas: &mut Canvas) -> Anchor {
        let rect = self.shown_rect(window);
        let ink = pen.colour.unwrap_or(canvas.design.inks.accent);
        let width = canvas.scale.emphasis_width();
        if pen.is_shaded {
            canvas.add(Shape::new(rect).translucent_fill(ink));
            self.text.record(rect, Layer::Translucent(ink));
        }
        canvas.add(self.edges(window, pen, Stroke::new(ink, width.0)));
        self.text.record(rect, Layer::Edge(width));
        Anchor::Within(rect.inset(-width.0))
    }

    fn block(&mut self, window: Window, pen: Pen, canvas: &mut Canvas) -> Anchor {
        let inks = &canvas.design.inks;
        let rect = self.shown_rect(window);
        let fill = if pen.is_shaded {
            inks.free_square.blend(pen.colour.unwrap_or(inks.text), SHADED_TINT)
        } else {
            pen.colour.unwrap_or_else(|| inks.free_square.blend(inks.text, BLOCK_TINT))
        };
        let Px(wall) = canvas.scale.wall_width();
        // The walls that were there would show between dashes, so they are covered too.
        let covered = if pen.is_dashed { rect.inflate(wall / 2.0, wall / 2.0) } else { rect };
        canvas.add(Shape::new(covered).fill(fill));
        if wall > 0.0 {
            canvas.add(self.edges(window, pen, Stroke::new(inks.border, wall)));
        }
        self.text.record(rect, Layer::Fill(fill));
        Anchor::Within(rect.inset(-wall))
    }

    /// The rectangle of as much of a window as the view shows.
    fn shown_rect(&self, window: Window) -> Rect {
        self.board.rect_of(window.intersect(self.view.window))
    }

    /// The edges of a window. Where the view cuts the window off, it stays open.
    fn edges(&self, window: Window, pen: Pen, stroke: Stroke) -> Shape {
        let shown = self.shown_rect(window);
        let is_whole = window.intersect(self.view.window) == window;
        if is_whole && !pen.is_dashed {
            return Shape::new(shown).stroke(stroke);
        }
        let whole = self.board.rect_of(window);
        let Rect { x0, y0, x1, y1 } = shown;
        // Each side comes with how far the view has moved it from the window's own edge.
        let sides = [
            (Line::new((x0, y0), (x1, y0)), y0 - whole.y0),
            (Line::new((x1, y0), (x1, y1)), x1 - whole.x1),
            (Line::new((x0, y1), (x1, y1)), y1 - whole.y1),
            (Line::new((x0, y0), (x0, y1)), x0 - whole.x0),
        ];
        let mut path = BezPath::new();
        for (side, moved) in sides {
            if moved.abs() < self.board.pitch / 2.0 {
                path.extend(dashed_if_asked(side.to_path(0.0), pen, Px(stroke.width)));
            }
        }
        Shape::new(path).stroke(Stroke { round: true, ..stroke })
    }

    fn arrow(&mut self, from: Cell, to: Cell, pen: Pen, canvas: &mut Canvas) -> Anchor {
        let inks = &canvas.design.inks;
        let scale = canvas.scale;
        let centres = Line::new(self.board.centre_of(from), self.board.centre_of(to));
        let direction = (centres.p1 - centres.p0).normalize();
        let shortening = |cell: Cell| {
            let has_symbol =
                self.marks.occupy(cell) || self.view.tiling.board().defects().contains(&cell);
            direction * if has_symbol { scale.px(SHORT_OF_SYMBOL) } else { Px::ZERO }
        };
        let whole = Line::new(centres.p0 + shortening(from), centres.p1 - shortening(to));
        let Some(line) = clipped(whole, self.board.rect_of(self.view.window)) else {
            return Anchor::Beside(whole, Px::ZERO);
        };

        let ink = pen.colour.unwrap_or(inks.accent);
        let ink = if pen.is_shaded { inks.free_square.blend(ink, SHADED_ARROW_TINT) } else { ink };
        let width = scale.symbol_width((0.7 * scale.emphasis_width()).max(scale.em / 12.0));
        let head = if self.view.window.contains(to) { ARROW_HEAD * width } else { Px::ZERO };
        let mut arrow = Arrow::new(QuadBez::new(line.p0, line.midpoint(), line.p1), head);

        // A halo of the paper's colour sets the arrow off from the tiles.
        let halo = |path: &BezPath, width: Px| {
            Shape::new(path.clone()).stroke(Stroke::round(inks.free_square, width.0))
        };
        canvas.add(halo(&arrow.shaft, 2.0 * width));
        canvas.add(halo(&arrow.head, width));
        arrow.shaft = dashed_if_asked(arrow.shaft, pen, width);
        for shape in arrow.shapes(Stroke::round(ink, width.0)) {
            canvas.add(shape.on(inks.free_square));
        }

        self.text.record(line.bounding_box().inflate(head.0, head.0), Layer::Stroke(line, width));
        Anchor::Beside(line, 1.5 * width)
    }
}

fn dashed_if_asked(path: BezPath, pen: Pen, width: Px) -> BezPath {
    if pen.is_dashed { dashed(&path, width) } else { path }
}
