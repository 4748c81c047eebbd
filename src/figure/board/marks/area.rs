//! The union of some rectangles of squares, with its outline and its shading.

use std::ops::Range;

use kurbo::{BezPath, Insets, Line, Rect, Shape as _};

use crate::board::{Cell, Window};
use crate::figure::board::geometry::Geometry;
use crate::figure::board::{BoardView, PaintedBoard};
use crate::figure::strokes::dashed;
use crate::layout::Px;
use crate::scene::{Shape, Stroke};
use crate::style::Side;

/// Some squares of a board. The cost follows the number of rectangles, and not their size.
#[derive(Clone)]
pub struct Area {
    /// The rectangles as they were given, which may overlap.
    pub rectangles: Vec<Window>,
    /// The same squares, as rectangles that do not overlap.
    strips: Vec<Window>,
    /// Each straight stretch of the outline, as one side of a rectangle inside the area.
    edges: Vec<(Window, Side)>,
}

impl Area {
    pub fn new(rectangles: Vec<Window>) -> Self {
        // The lines of all the rectangles' sides cut the plane into patches, each wholly in or out.
        let rows = cuts(rectangles.iter().map(|window| window.row_range()));
        let cols = cuts(rectangles.iter().map(|window| window.col_range()));
        let is_inside = |row: usize, col: usize| {
            let corner = rows.get(row).zip(cols.get(col)).map(|(&row, &col)| Cell::new(row, col));
            corner.is_some_and(|cell| rectangles.iter().any(|window| window.contains(cell)))
        };
        let mut strips = Vec::new();
        let mut edges = Vec::new();
        for (row, band) in rows.windows(2).enumerate() {
            let window = |cols| Window::spanning(band[0]..band[1], cols);
            strips.extend(runs(&cols, |col| is_inside(row, col)).map(window));
            for (side, next) in [(Side::Top, row.wrapping_sub(1)), (Side::Bottom, row + 1)] {
                let open = runs(&cols, |col| is_inside(row, col) && !is_inside(next, col));
                edges.extend(open.map(|run| (window(run), side)));
            }
        }
        for (col, band) in cols.windows(2).enumerate() {
            for (side, next) in [(Side::Left, col.wrapping_sub(1)), (Side::Right, col + 1)] {
                let open = runs(&rows, |row| is_inside(row, col) && !is_inside(row, next));
                edges.extend(open.map(|run| (Window::spanning(run, band[0]..band[1]), side)));
            }
        }
        Self { rectangles, strips, edges }
    }

    /// The parts of the rectangles that lie in a window.
    pub fn parts_in(&self, window: Window) -> impl Iterator<Item = Window> {
        let parts = self.rectangles.iter().map(move |whole| whole.intersect(window));
        parts.filter(|part| part.area() > 0)
    }

    /// The stretches of the outline that lie in a window, at their positions in a geometry.
    pub fn edges_in(&self, window: Window, geometry: &Geometry) -> impl Iterator<Item = Line> {
        self.edges.iter().filter_map(move |&(inside, side)| {
            let shown = inside.intersect(window);
            let is_shown = shown.area() > 0 && grid_line(shown, side) == grid_line(inside, side);
            is_shown.then(|| side_of(geometry.rect_of(shown), side))
        })
    }

    /// The rectangles that make up the area without overlapping.
    pub fn strips(&self) -> &[Window] {
        &self.strips
    }

    /// The line around the area. Where the board's window cuts the area off, it stays open.
    pub fn outline(&self, board: &PaintedBoard, stroke: Stroke, is_dashed: bool) -> Shape {
        if let [only] = self.strips[..]
            && only.intersect(board.window) == only
            && !is_dashed
        {
            return Shape::new(board.rect_of(only)).stroke(stroke);
        }
        let mut path = BezPath::new();
        for edge in self.edges_in(board.window, &board.geometry) {
            let line = Line::new(board.at(edge.p0), board.at(edge.p1));
            if is_dashed {
                path.extend(dashed(&line.to_path(0.0), Px(stroke.width)));
            } else {
                // Each stretch runs on by half its width, which makes the corners square.
                let overrun = (line.p1 - line.p0).normalize() * stroke.width / 2.0;
                if overrun.is_finite() {
                    path.extend(Line::new(line.p0 - overrun, line.p1 + overrun).to_path(0.0));
                }
            }
        }
        Shape::new(path).stroke(Stroke { round: is_dashed, ..stroke })
    }

    /// A dashed line that runs at a distance `inset` inside the area's outline.
    pub fn dashes_inside(&self, board: &PaintedBoard, stroke: Stroke, Px(inset): Px) -> Shape {
        let mut path = BezPath::new();
        for &(inside, side) in &self.edges {
            let shown = inside.intersect(board.window);
            if shown.area() == 0 || grid_line(shown, side) != grid_line(inside, side) {
                continue;
            }
            let (rows, cols) = (inside.row_range(), inside.col_range());
            let last = Cell::new(rows.end - 1, cols.end - 1);
            let ends = if side.is_horizontal() {
                [(Side::Left, inside.corner.step(0, -1)), (Side::Right, last.step(0, 1))]
            } else {
                [(Side::Top, inside.corner.step(-1, 0)), (Side::Bottom, last.step(1, 0))]
            };
            // A stretch stops short of an outer corner, and runs on past an inner one.
            let [before, after] = ends.map(|(end, beyond)| {
                if grid_line(shown, end) != grid_line(inside, end) {
                    0.0
                } else if self.rectangles.iter().any(|window| window.contains(beyond)) {
                    inset
                } else {
                    -inset
                }
            });
            let growth = if side.is_horizontal() {
                Insets::new(before, -inset, after, -inset)
            } else {
                Insets::new(-inset, before, -inset, after)
            };
            let line = side_of(board.rect_of(shown) + growth, side);
            path.extend(dashed(&line.to_path(0.0), Px(stroke.width)));
        }
        Shape::new(path).stroke(Stroke { round: true, ..stroke })
    }

    /// The shape of the area, with a hole at each defect that shows.
    pub fn around_defects(&self, view: &BoardView, board: &PaintedBoard) -> Shape {
        let defects = view.tiling.board().defects();
        let shows = |cell| view.geometry.shows(cell) && !view.hidden.has(cell);
        let mut path = BezPath::new();
        for strip in self.strips.iter().map(|strip| strip.intersect(board.window)) {
            if strip.area() == 0 {
                continue;
            }
            let rows = strip.row_range();
            let first = defects.partition_point(|cell| cell.row < rows.start);
            let in_rows = defects[first..].iter().take_while(|cell| cell.row < rows.end);
            path.extend(board.rect_of(strip).to_path(0.0));
            for &defect in in_rows.filter(|&&cell| strip.contains(cell) && shows(cell)) {
                // A hole runs the other way round.
                let hole = board.rect_of(Window::new(defect, 1, 1));
                path.extend(hole.to_path(0.0).reverse_subpaths());
            }
        }
        Shape::new(path)
    }
}

/// The ends of some ranges, in order and each once.
fn cuts(ranges: impl Iterator<Item = Range<u32>>) -> Vec<u32> {
    let mut ends: Vec<u32> = ranges.flat_map(|range| [range.start, range.end]).collect();
    ends.sort_unstable();
    ends.dedup();
    ends
}

/// The longest ranges that are made of bands which pass a test. Band n starts at the nth cut.
fn runs(cuts: &[u32], passes: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<u32>> {
    let mut runs: Vec<Range<u32>> = Vec::new();
    for (_, band) in cuts.windows(2).enumerate().filter(|&(index, _)| passes(index)) {
        match runs.last_mut() {
            Some(last) if last.end == band[0] => last.end = band[1],
            _ => runs.push(band[0]..band[1]),
        }
    }
    runs.into_iter()
}

/// The number of the grid line along one side of a window.
fn grid_line(window: Window, side: Side) -> u32 {
    match side {
        Side::Top => window.row_range().start,
        Side::Bottom => window.row_range().end,
        Side::Left => window.col_range().start,
        Side::Right => window.col_range().end,
    }
}

fn side_of(Rect { x0, y0, x1, y1 }: Rect, side: Side) -> Line {
    match side {
        Side::Top => Line::new((x0, y0), (x1, y0)),
        Side::Bottom => Line::new((x0, y1), (x1, y1)),
        Side::Left => Line::new((x0, y0), (x0, y1)),
        Side::Right => Line::new((x1, y0), (x1, y1)),
    }
}
