//! The gaps of a schematic board: which rows and columns the marks leave out, and the dots that
//! stand for them.

use std::ops::Range;

use kurbo::{BezPath, Circle, Line, Point, Rect, Shape as _, Vec2};

use super::geometry::{Geometry, Lines};
use super::{BoardView, PaintedBoard};
use crate::board::{Cell, Window};
use crate::error::{Error, Result};
use crate::figure::strokes::dashed;
use crate::layout::{Canvas, Design, Px};
use crate::limits::GAPS;
use crate::message::catalogued;
use crate::scene::{Shape, Stroke};
use crate::style::{Axis, Inks, Pen, Rgb, Site};
use crate::tile::Placement;

/// The distance from one dot to the next in a gap of one square, and in a wider one, in squares.
const CLOSE_SPACING: f64 = 0.27;
const SPACING: f64 = 0.38;
/// The radius of a dot, in squares.
const DOT_RADIUS: f64 = 0.065;
/// The radius that a dot has on tiny squares, as far as it can without touching the next.
const LEAST_DOT_RADIUS: Px = Px(1.0);
/// How far the dots of a shaded gap fade into the background.
const SHADED_FADE: f64 = 0.5;

/// The rows or the columns that one mark leaves out.
pub struct GapMark {
    axis: Axis,
    lines: Range<u32>,
    pen: Pen,
}

/// Three dots that mean "and so on". Lengths are in squares.
struct Ellipsis {
    centre: Point,
    /// The step from one dot to the next.
    step: Vec2,
    pen: Pen,
}

impl Ellipsis {
    /// The box around the dots.
    fn bounds(&self) -> Rect {
        let ends = Rect::from_points(self.centre - self.step, self.centre + self.step);
        ends.inflate(DOT_RADIUS, DOT_RADIUS)
    }
}

/// The gap marks of a design, and the geometry that they give a view.
pub fn resolve(view: &BoardView, design: &Design) -> Result<(Vec<GapMark>, Geometry)> {
    let mut marks = Vec::new();
    for mark in &design.style.excerpt.mark {
        let Site::Gap(axis, range) = mark.site else { continue };
        let lines = range.on(view.tiling.board(), axis == Axis::Cols);
        let colour = mark.pen.colour.map(|colour| design.style.look.theme().shown(colour));
        let pen = Pen { colour, ..mark.pen };
        marks.push(GapMark { axis, lines: lines.map_err(|error| mark.explain(error))?, pen });
    }
    let lines = |axis: Axis, all: Range<u32>, noun: &str| {
        let gaps = marks.iter().filter(|mark| mark.axis == axis).map(|mark| mark.lines.clone());
        let lines = Lines::new(all, gaps);
        let count = lines.gaps().len();
        if count > GAPS {
            let message = catalogued!("too-many-gaps", most = GAPS, english_noun = noun, count);
            return Err(Error::limit(message).hint(catalogued!("too-many-gaps-hint")));
        }
        if lines.stretches().next().is_none() {
            return Err(Error::input(catalogued!("gaps-hide-all", english_noun = noun))
                .hint(catalogued!("gaps-hide-all-hint", english_noun = noun)));
        }
        Ok(lines)
    };
    let rows = lines(Axis::Rows, view.window.row_range(), "row")?;
    let cols = lines(Axis::Cols, view.window.col_range(), "column")?;
    Ok((marks, Geometry { rows, cols }))
}

/// One gap of a view. It is measured *across*, in the direction that its dots run, and *along*.
struct Gap<'a> {
    view: &'a BoardView,
    axis: Axis,
    lines: Range<u32>,
    /// The positions of its two edges.
    across: Range<f64>,
    pen: Pen,
}

impl Gap<'_> {
    /// The columns that a gap in the rows crosses, or the rows that one in the columns does.
    fn crossed(&self) -> &Lines {
        let Geometry { rows, cols } = &self.view.geometry;
        if self.axis == Axis::Rows { cols } else { rows }
    }

    fn point(&self, across: f64, along: f64) -> Point {
        if self.axis == Axis::Rows { Point::new(along, across) } else { Point::new(across, along) }
    }

    fn middle(&self) -> f64 {
        self.across.start.midpoint(self.across.end)
    }

    /// The line in the middle of the gap.
    fn middle_line(&self) -> u32 {
        self.lines.start.midpoint(self.lines.end - 1)
    }

    /// The step from one of its dots to the next.
    fn step(&self) -> Vec2 {
        self.point(if self.lines.len() == 1 { CLOSE_SPACING } else { SPACING }, 0.0).to_vec2()
    }

    /// Whether the board's shape goes on through the gap in a line that it crosses.
    fn is_on_board(&self, crossed: u32) -> bool {
        let cell = match self.axis {
            Axis::Rows => Cell::new(self.middle_line(), crossed),
            Axis::Cols => Cell::new(crossed, self.middle_line()),
        };
        self.view.tiling.board().outside().binary_search(&cell).is_err()
    }

    fn ellipsis_at(&self, along: f64) -> Ellipsis {
        Ellipsis { centre: self.point(self.middle(), along), step: self.step(), pen: self.pen }
    }

    /// The dots beside one stretch. They stand in the middle of its longest run of lines that no
    /// block spans, and off the edge of any region.
    fn ellipsis_beside(&self, stretch: Range<u32>, marked: &Marked) -> Option<Ellipsis> {
        let crossed = self.crossed();
        let is_free = |&line: &u32| {
            let dots = self.ellipsis_at(crossed.position(line) + 0.5);
            self.is_on_board(line) && !marked.has_block_on(&dots)
        };
        let free: Vec<u32> = stretch.filter(is_free).collect();
        let longest = free.chunk_by(|a, b| a + 1 == *b).rev().max_by_key(|run| run.len())?;
        let middle = crossed.position(longest[0]) + longest.len() as f64 / 2.0;
        let dots = self.ellipsis_at(middle);
        let is_on_grid_line = longest.len() % 2 == 0;
        Some(if is_on_grid_line && marked.has_edge_on(&dots) {
            self.ellipsis_at(middle - 0.5)
        } else {
            dots
        })
    }

    /// The lines on which the board's own edge crosses the gap.
    fn board_edges(&self) -> Vec<Line> {
        let board = self.view.tiling.board();
        let count = if self.axis == Axis::Rows { board.cols() } else { board.rows() };
        let is_inside = |line: u32| line < count && self.is_on_board(line);
        let is_edge = |&line: &u32| is_inside(line) != line.checked_sub(1).is_some_and(is_inside);
        let crossed = self.crossed();
        let grid_lines = crossed.stretches().flat_map(|stretch| stretch.start..=stretch.end);
        let Range { start, end } = self.across;
        let edges = grid_lines.filter(is_edge).map(|line| crossed.position(line));
        edges.map(|along| Line::new(self.point(start, along), self.point(end, along))).collect()
    }
}

/// The rectangles of the marks that dots keep clear of, in squares.
struct Marked {
    blocks: Vec<Rect>,
    regions: Vec<Rect>,
}

impl Marked {
    fn has_block_on(&self, dots: &Ellipsis) -> bool {
        self.blocks.iter().any(|block| block.overlaps(dots.bounds()))
    }

    fn has_edge_on(&self, dots: &Ellipsis) -> bool {
        let dots = dots.bounds();
        self.regions.iter().any(|region| region.overlaps(dots) && !region.contains_rect(dots))
    }
}

fn ink(pen: Pen, inks: &Inks) -> Rgb {
    let ink = pen.colour.map_or(inks.text, |colour| inks.legible(Some(colour), inks.ground()));
    if pen.is_shaded { ink.blend(inks.ground(), SHADED_FADE) } else { ink }
}

impl BoardView {
    /// The gaps in the rows, or in the columns. Each has the pen of the last mark that reaches it.
    fn gaps(&self, axis: Axis) -> impl Iterator<Item = Gap<'_>> {
        let lines = if axis == Axis::Rows { &self.geometry.rows } else { &self.geometry.cols };
        lines.gaps().iter().map(move |gap| {
            let reaches = |mark: &&GapMark| {
                mark.axis == axis && mark.lines.start < gap.end && gap.start < mark.lines.end
            };
            let pen = self.gap_marks.iter().rfind(reaches).map(|mark| mark.pen).unwrap_or_default();
            Gap { view: self, axis, lines: gap.clone(), across: lines.span(gap), pen }
        })
    }

    /// The dots in all the gaps: beside each stretch, and where two gaps cross.
    fn ellipses(&self) -> Vec<Ellipsis> {
        let mut ellipses = Vec::new();
        if !self.geometry.has_gaps() {
            return ellipses;
        }
        let rect = |window: Window| self.geometry.rect_of(window);
        let marked = Marked {
            blocks: self.marks.blocks().into_iter().map(rect).collect(),
            regions: self.marks.regions(self).map(rect).collect(),
        };
        for gap in self.gaps(Axis::Rows).chain(self.gaps(Axis::Cols)) {
            let stretches = gap.crossed().stretches();
            ellipses.extend(stretches.filter_map(|stretch| gap.ellipsis_beside(stretch, &marked)));
        }
        for rows in self.gaps(Axis::Rows) {
            for cols in self.gaps(Axis::Cols).filter(|cols| rows.is_on_board(cols.middle_line())) {
                let centre = Point::new(cols.middle(), rows.middle());
                let step = Vec2::splat(rows.step().y.min(cols.step().x));
                let dots = Ellipsis { centre, step, pen: rows.pen };
                ellipses.extend((!marked.has_block_on(&dots)).then_some(dots));
            }
        }
        ellipses
    }

    /// The box around each three dots, in squares.
    pub(super) fn gap_dots(&self) -> Vec<Rect> {
        self.ellipses().iter().map(Ellipsis::bounds).collect()
    }

    /// Draws the dots, and carries the board's edge across each dashed gap.
    pub(super) fn paint_gaps(&self, board: &PaintedBoard, canvas: &mut Canvas) {
        let inks = &canvas.design.inks;
        let width = board.scale.line_width(board.scale.wall_width().max(Px(1.0)));
        let gaps = self.gaps(Axis::Rows).chain(self.gaps(Axis::Cols));
        for gap in gaps.filter(|gap| gap.pen.is_dashed) {
            let mut path = BezPath::new();
            for Line { p0, p1 } in gap.board_edges() {
                path.extend(dashed(&Line::new(board.at(p0), board.at(p1)).to_path(0.0), width));
            }
            let stroke = Stroke::round(ink(gap.pen, inks), width.0);
            canvas.add(Shape::new(path).stroke(stroke).on(inks.background));
        }
        let least_radius = LEAST_DOT_RADIUS.0.min(0.4 * CLOSE_SPACING * board.pitch);
        let radius = (DOT_RADIUS * board.pitch).max(least_radius);
        for dots in self.ellipses() {
            let mut path = BezPath::new();
            for centre in [dots.centre - dots.step, dots.centre, dots.centre + dots.step] {
                path.extend(Circle::new(board.at(centre), radius).to_path(0.05));
            }
            canvas.add(Shape::new(path).fill(ink(dots.pen, inks)).on(inks.background));
        }
    }

    /// The highlighted tiles that the gaps leave out whole.
    pub fn highlights_in_gaps(&self) -> impl Iterator<Item = &Placement> {
        let is_left_out = |cell: &Cell| self.geometry.leaves_out(*cell);
        self.highlighted.iter().filter(move |tile| tile.cells().iter().all(is_left_out))
    }

    /// The defects in the window that a gap leaves out.
    pub fn defects_in_gaps(&self) -> impl Iterator<Item = Cell> {
        let defects = self.tiling.board().defects().iter().copied();
        defects.filter(|&cell| self.window.contains(cell) && self.geometry.leaves_out(cell))
    }
}
