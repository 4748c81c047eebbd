//! Draws the marks that lie on a board, each over the last, and then their text.

use kurbo::{BezPath, Circle, Line, QuadBez, Rect, Shape as _, Vec2};

use super::area::Area;
use super::text::{Anchor, Layer, TextPlacer};
use super::{BoardMark, Kind, Marks, block};
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::figure::board::{BoardView, PaintedBoard};
use crate::figure::strokes::{Arrow, clipped, dashed};
use crate::layout::{Canvas, Px, Scale, Span};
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
/// How far the arms of a cross reach from its centre, in x and in y.
const CROSS_REACH: Span = Span::squares(0.22);
/// How far the paper is blended with the ink: for a shaded dot, and for a shaded line or cross.
const SHADED_TINT: f64 = 0.35;
const SHADED_LINE_TINT: f64 = 0.6;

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
            Kind::Cross(cell) => self.cross(cell, mark.pen, canvas),
            Kind::Ghost(tile, ref area) => {
                self.region(area, Pen { is_dashed: true, ..mark.pen }, canvas);
                Anchor::Within(self.text.inside_square(tile.elbow()))
            }
            Kind::Region(ref area) => self.region(area, mark.pen, canvas),
            Kind::Block(window) => self.block(window, mark.pen, canvas),
            Kind::Line { from, to, has_head } => self.line(from, to, has_head, mark.pen, canvas),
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

    fn cross(&mut self, cell: Cell, pen: Pen, canvas: &mut Canvas) -> Anchor {
        let inks = &canvas.design.inks;
        let centre = self.board.centre_of(cell);
        let reach = canvas.scale.px(CROSS_REACH).max(canvas.scale.px(LEAST_DOT_RADIUS));
        let width = line_width(pen, canvas.scale).min(reach / 2.0);
        let ink = pen.colour.unwrap_or(inks.accent);
        let ink = if pen.is_shaded { inks.free_square.blend(ink, SHADED_LINE_TINT) } else { ink };
        let mut halo = BezPath::new();
        let mut arms = BezPath::new();
        for slope in [1.0, -1.0] {
            let arm = Vec2::new(1.0, slope) * reach;
            let diagonal = Line::new(centre - arm, centre + arm).to_path(0.0);
            halo.extend(diagonal.iter());
            arms.extend(dashed_if_asked(diagonal, pen, width));
        }
        canvas.add(Shape::new(halo).stroke(Stroke::round(inks.free_square, 2.0 * width.0)));
        canvas.add(Shape::new(arms).stroke(Stroke::round(ink, width.0)).on(inks.free_square));
        let Px(outer) = reach + width;
        self.text.record(Circle::new(centre, outer).bounding_box(), Layer::Obstacle);
        Anchor::Beside(Line::new(centre, centre), Px(outer))
    }

    fn region(&mut self, area: &Area, pen: Pen, canvas: &mut Canvas) -> Anchor {
        let inks = &canvas.design.inks;
        let ink = pen.colour.unwrap_or(inks.accent);
        let width = line_width(pen, canvas.scale);
        if pen.is_shaded {
            let defects = self.view.tiling.board().defects();
            canvas.add(area.without(defects, self.board).translucent_fill(ink));
        }
        if pen.is_dashed {
            // A wall would show between the dashes, and join them up.
            let cover = Stroke::new(inks.free_square, width.0);
            canvas.add(area.outline(self.board, cover, false));
        }
        canvas.add(area.outline(self.board, Stroke::new(ink, width.0), pen.is_dashed));
        let mut largest = Rect::ZERO;
        for rect in area.parts_in(self.view.window).map(|part| self.board.rect_of(part)) {
            if pen.is_shaded {
                self.text.record(rect, Layer::Translucent(ink));
            }
            self.text.record(rect, Layer::Edge(width));
            if rect.area() > largest.area() {
                largest = rect;
            }
        }
        Anchor::Within(largest.inset(-width.0))
    }

    fn block(&mut self, window: Window, pen: Pen, canvas: &mut Canvas) -> Anchor {
        let rect = self.board.rect_of(window.intersect(self.view.window));
        self.text
            .record(rect, Layer::Fill(block::paint(window, pen, self.view, self.board, canvas)));
        Anchor::Within(rect.inset(-canvas.scale.wall_width().0))
    }

    fn line(
        &mut self,
        from: Cell,
        to: Cell,
        has_head: bool,
        pen: Pen,
        canvas: &mut Canvas,
    ) -> Anchor {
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
        let ink = if pen.is_shaded { inks.free_square.blend(ink, SHADED_LINE_TINT) } else { ink };
        let usual = scale.symbol_width((0.7 * scale.emphasis_width()).max(scale.em / 12.0));
        let width = if pen.is_thin { line_width(pen, scale) } else { usual };
        let has_head = has_head && self.view.window.contains(to);
        let head = if has_head { ARROW_HEAD * width.midpoint(usual) } else { Px::ZERO };
        let mut arrow = Arrow::new(QuadBez::new(line.p0, line.midpoint(), line.p1), head);

        // A halo of the paper's colour sets the arrow off from the tiles.
        let halo = |path: &BezPath, width: Px| {
            Shape::new(path.clone()).stroke(Stroke::round(inks.free_square, width.0))
        };
        canvas.add(halo(&arrow.shaft, 2.0 * width));
        if has_head {
            canvas.add(halo(&arrow.head, width));
        }
        arrow.shaft = dashed_if_asked(arrow.shaft, pen, width);
        for shape in arrow.shapes(Stroke::round(ink, width.0)) {
            canvas.add(shape.on(inks.free_square));
        }

        self.text.record(line.bounding_box().inflate(head.0, head.0), Layer::Stroke(line, width));
        Anchor::Beside(line, 1.5 * width)
    }
}

/// The width of an outline or a cross: twice that of a wall, or the same if the pen is thin.
fn line_width(pen: Pen, scale: Scale) -> Px {
    let wall = scale.wall_width();
    let wall = if wall > Px::ZERO { wall } else { Px(1.0) };
    if pen.is_thin { wall } else { 2.0 * wall }
}

fn dashed_if_asked(path: BezPath, pen: Pen, width: Px) -> BezPath {
    if pen.is_dashed { dashed(&path, width) } else { path }
}
