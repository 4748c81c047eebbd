//! Draws the marks that lie on a board, each over the last, and then their text.

use kurbo::{BezPath, Circle, Line, QuadBez, Shape as _, Vec2};

use super::area::Area;
use super::place::TextLayout;
use super::text::{Layer, Writer};
use super::{BoardMark, Kind, Marks, block, sizes};
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::figure::board::{BoardView, PaintedBoard};
use crate::figure::strokes::{Arrow, clipped, dashed};
use crate::layout::{Canvas, Px, Span};
use crate::scene::{Shape, Stroke};
use crate::style::{Inks, Pen, Rgb};

/// How far a line stops short of the centre of a square that has a label, a dot or a cross.
const SHORT_OF_SYMBOL: Span = Span::squares(0.36);
/// The length of an arrow's head, in widths of its shaft.
const ARROW_HEAD: f64 = 4.5;
/// How far the paper is blended with the ink: for a shaded dot, and for a shaded line or cross.
const SHADED_TINT: f64 = 0.35;
const SHADED_LINE_TINT: f64 = 0.6;
/// An outline with less contrast than this with the walls could be taken for one of them.
const LEAST_CONTRAST_WITH_WALLS: f64 = 1.5;

impl Marks {
    /// Paints all the marks but the braces.
    pub fn paint(&self, view: &BoardView, board: &PaintedBoard, canvas: &mut Canvas) -> Result<()> {
        let layout = self.layout(view, canvas.scale);
        let layout = layout.as_deref();
        let scale = canvas.scale.with_em(layout.map_or(canvas.scale.em, |layout| layout.scale.em));
        let canvas = &mut canvas.scaled(scale);
        let text = Writer::new(board, view.tiling.board().defects(), self.on_board.len());
        let mut painter = Painter { marks: self, view, board, layout, text };
        for mark in self.shown_in(view) {
            painter.shape(mark, canvas);
        }

        // Text comes last, so that no line crosses it.
        let Some(layout) = layout else { return Ok(()) };
        let texts = self.on_board.iter().zip(&layout.texts);
        let texts = texts.filter(|(mark, _)| mark.kind.shows_in(view, &view.tiling));
        let texts: Vec<_> = texts.filter_map(|(mark, text)| Some((mark, text.as_ref()?))).collect();
        let on_page = |point| board.origin + layout.stretched(point, scale.square).to_vec2();
        for &(mark, text) in &texts {
            let mut stretches = layout.leader(text);
            for line in &mut stretches {
                *line = Line::new(on_page(line.p0), on_page(line.p1));
            }
            painter.text.lead(&stretches, mark, canvas);
        }
        for (mark, text) in texts {
            painter.text.write(mark, text.setting, on_page(text.plate.center()), canvas)?;
        }
        Ok(())
    }
}

/// Draws the shapes of marks. Each method tells `text` what it has covered.
struct Painter<'a> {
    marks: &'a Marks,
    view: &'a BoardView,
    board: &'a PaintedBoard,
    layout: Option<&'a TextLayout>,
    text: Writer<'a>,
}

impl Painter<'_> {
    fn shape(&mut self, mark: &BoardMark, canvas: &mut Canvas) {
        let pen = mark.pen;
        match mark.kind {
            Kind::Label(_) | Kind::TileLabel(_) => {}
            Kind::Dot(cell) => self.dot(cell, pen, canvas),
            Kind::Cross(cell) => self.cross(cell, pen, canvas),
            Kind::Ghost(_, ref area) => self.region(area, Pen { is_dashed: true, ..pen }, canvas),
            Kind::Region(ref area) => self.region(area, pen, canvas),
            Kind::Block(window) => self.block(window, pen, canvas),
            Kind::Line { from, to, has_head } => self.line(from, to, has_head, pen, canvas),
        }
    }

    fn dot(&mut self, cell: Cell, pen: Pen, canvas: &mut Canvas) {
        let inks = &canvas.design.inks;
        let scale = canvas.scale;
        let centre = self.board.centre_of(cell);
        let is_disc = self.layout.is_some_and(|layout| layout.discs.contains(&cell));
        let radius = if is_disc { scale.px(sizes::DISC_RADIUS) } else { sizes::dot_radius(scale) };
        let line_width = sizes::rim_width(scale);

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
        if is_disc {
            self.text.record(circle.bounding_box(), Layer::Fill(fill));
        }
    }

    fn cross(&self, cell: Cell, pen: Pen, canvas: &mut Canvas) {
        let inks = &canvas.design.inks;
        let centre = self.board.centre_of(cell);
        let width = sizes::cross_width(pen, canvas.scale);
        let mut halo = BezPath::new();
        let mut arms = BezPath::new();
        for slope in [1.0, -1.0] {
            let arm = Vec2::new(1.0, slope) * sizes::dot_radius(canvas.scale);
            let diagonal = Line::new(centre - arm, centre + arm).to_path(0.0);
            halo.extend(diagonal.iter());
            arms.extend(dashed_if_asked(diagonal, pen, width));
        }
        let stroke = Stroke::round(line_ink(pen, inks), width.0);
        canvas.add(Shape::new(halo).stroke(Stroke::round(inks.free_square, 2.0 * width.0)));
        canvas.add(Shape::new(arms).stroke(stroke).on(inks.free_square));
    }

    fn region(&mut self, area: &Area, pen: Pen, canvas: &mut Canvas) {
        let inks = &canvas.design.inks;
        let board = self.board;
        let ink = pen.colour.unwrap_or(inks.accent);
        let width = sizes::line_width(pen, canvas.scale);
        if pen.is_shaded {
            canvas.add(area.around_defects(self.view, board).translucent_fill(ink));
            for strip in area.strips().iter().map(|strip| strip.intersect(board.window)) {
                self.text.record(board.rect_of(strip), Layer::Translucent(ink));
            }
        }
        if pen.is_dashed {
            let stroke = Stroke::new(ink, sizes::dash_width(pen, canvas.scale).0);
            canvas.add(area.dashes_inside(board, stroke, sizes::dash_inset(pen, canvas.scale)));
        } else {
            // Where the ink is too like that of the walls, a fine rim of paper sets it off from them.
            if ink.contrast(inks.wall) < LEAST_CONTRAST_WITH_WALLS && !pen.is_thin {
                let rim = sizes::thin_width(canvas.scale);
                let cover = Stroke::new(inks.free_square, (width + 2.0 * rim).0);
                canvas.add(area.outline(board, cover, false));
            }
            canvas.add(area.outline(board, Stroke::new(ink, width.0), false));
        }
        for edge in area.edges_in(board.window, &board.geometry) {
            self.text.record_line(Line::new(board.at(edge.p0), board.at(edge.p1)), width);
        }
    }

    fn block(&mut self, window: Window, pen: Pen, canvas: &mut Canvas) {
        let rect = self.board.rect_of(window.intersect(self.view.window));
        let fill = block::paint(window, pen, self.view, self.board, canvas);
        self.text.record(rect, Layer::Fill(fill));
    }

    fn line(&mut self, from: Cell, to: Cell, has_head: bool, pen: Pen, canvas: &mut Canvas) {
        let inks = &canvas.design.inks;
        let scale = canvas.scale;
        let centres = Line::new(self.board.centre_of(from), self.board.centre_of(to));
        let direction = (centres.p1 - centres.p0).normalize();
        let shortening = |cell: Cell| {
            let is_taken = self.marks.occupy(cell, self.view, self.board.scale)
                || self.view.tiling.board().defects().binary_search(&cell).is_ok();
            direction * if is_taken { scale.px(SHORT_OF_SYMBOL) } else { Px::ZERO }
        };
        let whole = Line::new(centres.p0 + shortening(from), centres.p1 - shortening(to));
        let Some(line) = clipped(whole, self.board.rect_of(self.view.window)) else { return };

        let width = sizes::shaft_width(pen, scale);
        let has_head = has_head && self.view.window.contains(to);
        // A head in proportion to a thin shaft would be hard to see.
        let usual = sizes::shaft_width(Pen::default(), scale);
        let head = if has_head { ARROW_HEAD * width.midpoint(usual) } else { Px::ZERO };
        let mut arrow = Arrow::new(QuadBez::new(line.p0, line.midpoint(), line.p1), head);

        // A halo of the paper's colour sets the line off from the tiles.
        let halo = |path: &BezPath, width: Px| {
            Shape::new(path.clone()).stroke(Stroke::round(inks.free_square, width.0))
        };
        canvas.add(halo(&arrow.shaft, 2.0 * width));
        if has_head {
            canvas.add(halo(&arrow.head, width));
        }
        arrow.shaft = dashed_if_asked(arrow.shaft, pen, width);
        let [shaft, tip] = arrow.shapes(Stroke::round(line_ink(pen, inks), width.0));
        canvas.add(shaft.on(inks.free_square));
        canvas.add_all(has_head.then(|| tip.on(inks.free_square)));
        self.text.record_line(line, width);
    }
}

/// The colour of a line or a cross.
fn line_ink(pen: Pen, inks: &Inks) -> Rgb {
    let ink = pen.colour.unwrap_or(inks.accent);
    if pen.is_shaded { inks.free_square.blend(ink, SHADED_LINE_TINT) } else { ink }
}

fn dashed_if_asked(path: BezPath, pen: Pen, width: Px) -> BezPath {
    if pen.is_dashed { dashed(&path, width) } else { path }
}
