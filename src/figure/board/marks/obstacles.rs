//! What the text of marks must keep clear of. Rectangles are in pixels from the board's corner.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Line, Rect};

use super::index::{Index, holds, interior};
use super::signs::Signs;
use crate::board::{Cell, Window};
use crate::figure::board::BoardView;
use crate::figure::board::geometry::{Geometry, Lines};
use crate::figure::strokes::clipped;
use crate::layout::Px;
use crate::tile::Tiling;

/// A rectangle of more squares than this is taken to hold a tile's number, without a look at them.
const MOST_SEARCHED_SQUARES: u64 = 1024;

pub struct Obstacles {
    /// The tiling with all the tiles that any frame shows.
    tiling: Tiling,
    geometry: Geometry,
    square: Px,
    has_numbers: bool,
    /// In some frames, the squares of the tiles above this depth of the recursion are crossed.
    crossed_depth: u32,
    signs: Arc<Signs>,
    /// Each block, with its position among the marks.
    blocks: Index<usize>,
    /// Dots, crosses, rings and text, which must stay in sight.
    symbols: Index<()>,
    /// Lines, which text avoids if it can.
    lines: Index<Line>,
}

impl Obstacles {
    /// The obstacles of the board alone, with room for those of `count` marks.
    pub fn new(view: &BoardView, tiling: &Tiling, square: Px, count: usize) -> Self {
        let board = (view.geometry.size() * square).to_rect();
        Self {
            tiling: tiling.clone(),
            geometry: view.geometry.clone(),
            square,
            has_numbers: view.has_numbers,
            crossed_depth: tiling
                .levels()
                .filter(|_| view.crosses_holes)
                .map_or(0, |levels| u32::from(levels).saturating_sub(1)),
            signs: view.marks.signs.clone(),
            blocks: Index::new(board, count),
            symbols: Index::new(board, count),
            lines: Index::new(board, count),
        }
    }

    pub fn rect_of(&self, window: Window) -> Rect {
        self.geometry.rect_of(window).scale_from_origin(self.square.0)
    }

    pub fn square_of(&self, cell: Cell) -> Rect {
        self.rect_of(Window::new(cell, 1, 1))
    }

    pub fn add_block(&mut self, rect: Rect, position: usize) {
        self.blocks.insert(rect, position);
    }

    pub fn add_symbol(&mut self, rect: Rect) {
        self.symbols.insert(rect, ());
    }

    pub fn add_line(&mut self, line: Line) {
        self.lines.insert(Rect::from_points(line.p0, line.p1).inflate(1.0, 1.0), line);
    }

    /// Whether a rectangle overlaps a block that comes after the mark at some position.
    pub fn meets_later_block(&self, rect: Rect, position: usize) -> bool {
        self.blocks.any(rect, |_, &at| at > position)
    }

    /// Whether a rectangle lies wholly on a block, which hides what the board has there.
    fn is_on_block(&self, rect: Rect) -> bool {
        self.blocks.any(rect, |block, _| holds(block, rect))
    }

    pub fn crosses_line(&self, rect: Rect) -> bool {
        self.lines.any(rect, |_, &line| clipped(line, rect).is_some())
    }

    pub fn hides_symbol(&self, rect: Rect) -> bool {
        self.symbols.overlaps(rect)
    }

    /// Whether a plate would hide a symbol, a defect, a figure's sign or a tile's number.
    pub fn hides_any(&self, rect: Rect) -> bool {
        if self.hides_symbol(rect) {
            return true;
        }
        let squares = self.squares_under(rect);
        if squares.area() == 0 || self.is_on_block(rect) {
            return false;
        }
        let shows = |cell| self.geometry.shows(cell) && !self.is_on_block(self.square_of(cell));
        let is_numbered =
            |cell| self.tiling.tile_at(cell).is_some_and(|tile| tile.triomino.elbow() == cell);
        let hides_number = || {
            squares.area() > MOST_SEARCHED_SQUARES
                || squares.cells().any(|cell| is_numbered(cell) && shows(cell))
        };
        let hides_sign = |cell| {
            let middle = self.square_of(cell).center();
            let size = self.signs.on(cell).map(|sign| sign.size * self.square);
            let is_met =
                size.is_some_and(|size| Rect::from_center_size(middle, size).overlaps(rect));
            is_met && shows(cell)
        };
        any_within(self.tiling.board().defects(), squares, shows)
            || any_within(&self.signs.cells, squares, hides_sign)
            || (self.has_numbers && self.tiling.tile_count() > 0 && hides_number())
    }

    /// Whether a plate would hide the cross that some frame puts on a covered square.
    pub fn hides_hole(&self, rect: Rect) -> bool {
        if self.crossed_depth == 0 || self.is_on_block(rect) {
            return false;
        }
        let is_crossed = |cell| {
            let depth = self.tiling.tile_at(cell).and_then(|tile| tile.depth());
            depth.is_some_and(|depth| depth < self.crossed_depth)
        };
        // Squares that are very small beside text get no crosses.
        let squares = self.squares_under(rect);
        squares.area() <= MOST_SEARCHED_SQUARES && squares.cells().any(is_crossed)
    }

    /// Whether a plate would reach into a gap or off a shaped board, where dots and braces stand.
    pub fn leaves_squares(&self, rect: Rect) -> bool {
        let inner = interior(rect).scale_from_origin(self.square.0.recip());
        let meets_gap = |lines: &Lines, from: f64, to: f64| {
            lines
                .gaps()
                .iter()
                .map(|gap| lines.span(gap))
                .any(|gap| gap.start < to && from < gap.end)
        };
        let leaves = meets_gap(&self.geometry.rows, inner.y0, inner.y1)
            || meets_gap(&self.geometry.cols, inner.x0, inner.x1)
            || any_within(self.tiling.board().outside(), self.squares_under(rect), |_| true);
        leaves && !self.is_on_block(rect)
    }

    /// The least window that holds all the squares which show under a rectangle.
    fn squares_under(&self, rect: Rect) -> Window {
        let inner = interior(rect).scale_from_origin(self.square.0.recip());
        let rows = lines_between(&self.geometry.rows, inner.y0, inner.y1);
        let cols = lines_between(&self.geometry.cols, inner.x0, inner.x1);
        Window::spanning(rows, cols)
    }
}

/// The lines from the first to the last that shows between two positions.
fn lines_between(lines: &Lines, from: f64, to: f64) -> Range<u32> {
    let parts = lines.stretches().map(|stretch| {
        let start = lines.position(stretch.start);
        let line = |offset: f64| stretch.start.saturating_add(offset as u32).min(stretch.end);
        line((from - start).floor())..line((to - start).ceil())
    });
    let met = parts.filter(|part| !part.is_empty());
    met.reduce(|first, last| first.start..last.end).unwrap_or_default()
}

/// Whether one of some squares, which are in reading order, lies in a window and passes a test.
fn any_within(mut cells: &[Cell], window: Window, passes: impl Fn(Cell) -> bool) -> bool {
    let mut next = window.corner;
    loop {
        cells = &cells[cells.partition_point(|&cell| cell < next)..];
        let Some(&cell) = cells.first().filter(|cell| cell.row < window.row_range().end) else {
            return false;
        };
        next = if cell.col < window.corner.col {
            Cell::new(cell.row, window.corner.col)
        } else if !window.contains(cell) {
            Cell::new(cell.row + 1, window.corner.col)
        } else if passes(cell) {
            return true;
        } else {
            cell.offset(0, 1)
        };
    }
}
