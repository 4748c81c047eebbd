//! Where the squares of a view lie, when some of its rows and columns are left out.
//!
//! A *gap* is a run of rows or columns that is left out, and a *stretch* is a run that is shown.
//! Positions are measured in squares from the top-left corner of the picture. The lines in a gap
//! share its room evenly, so that every square has a position and a mark can span a gap.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Rect, Size};

use crate::board::{Cell, Window};

/// The most room that a gap takes, in squares.
const WIDEST_GAP: u32 = 2;

/// The rows, or the columns, of a view.
#[derive(Clone)]
pub struct Lines {
    /// The lines of the view's window, with those in the gaps.
    all: Range<u32>,
    /// The gaps in order. They lie within `all`, and no two touch.
    gaps: Arc<[Range<u32>]>,
}

/// The room that a gap takes, in squares.
fn room(gap: &Range<u32>) -> u32 {
    (gap.end - gap.start).min(WIDEST_GAP)
}

impl Lines {
    /// Some lines with some gaps, which may overlap each other and reach beyond the lines.
    pub fn new(all: Range<u32>, gaps: impl IntoIterator<Item = Range<u32>>) -> Self {
        let within = |gap: Range<u32>| gap.start.max(all.start)..gap.end.min(all.end);
        let mut given: Vec<_> =
            gaps.into_iter().map(within).filter(|gap| !gap.is_empty()).collect();
        given.sort_by_key(|gap| gap.start);
        let mut merged: Vec<Range<u32>> = Vec::new();
        for gap in given {
            match merged.last_mut() {
                Some(last) if gap.start <= last.end => last.end = last.end.max(gap.end),
                _ => merged.push(gap),
            }
        }
        Self { all, gaps: merged.into() }
    }

    pub fn all(&self) -> Range<u32> {
        self.all.clone()
    }

    pub fn gaps(&self) -> &[Range<u32>] {
        &self.gaps
    }

    /// The runs of lines that are shown, in order.
    pub fn stretches(&self) -> impl Iterator<Item = Range<u32>> {
        let starts = [self.all.start].into_iter().chain(self.gaps.iter().map(|gap| gap.end));
        let ends = self.gaps.iter().map(|gap| gap.start).chain([self.all.end]);
        starts.zip(ends).map(|(start, end)| start..end).filter(|stretch| !stretch.is_empty())
    }

    /// The room that all the lines take, in squares.
    pub fn length(&self) -> u32 {
        let saved: u32 = self.gaps.iter().map(|gap| gap.end - gap.start - room(gap)).sum();
        self.all.end - self.all.start - saved
    }

    /// The position of a point that lies a given number of lines from the start of the board.
    pub fn position(&self, line: impl Into<f64>) -> f64 {
        let line = line.into();
        let mut position = line - f64::from(self.all.start);
        for gap in self.gaps.iter() {
            let count = f64::from(gap.end - gap.start);
            let passed = (line - f64::from(gap.start)).clamp(0.0, count);
            position = position - passed + passed / count * f64::from(room(gap));
        }
        position
    }

    /// The positions of the start and the end of some lines.
    pub fn span(&self, lines: &Range<u32>) -> Range<f64> {
        self.position(lines.start)..self.position(lines.end)
    }

    /// The line that is shown at a position.
    fn line_at(&self, position: f64) -> Option<u32> {
        let stretch = self.stretches().find(|stretch| self.span(stretch).contains(&position))?;
        Some(stretch.start + (position - self.position(stretch.start)) as u32)
    }

    /// Whether a line is left out by a gap.
    pub fn leaves_out(&self, line: u32) -> bool {
        self.gaps.iter().any(|gap| gap.contains(&line))
    }

    /// Whether something that covers these lines can be seen: it covers a line that is shown, or
    /// the whole of a gap.
    pub fn shows_any(&self, lines: Range<u32>) -> bool {
        let lines = lines.start.max(self.all.start)..lines.end.min(self.all.end);
        let hides =
            |gap: &Range<u32>| gap.start <= lines.start && lines.end <= gap.end && *gap != lines;
        !lines.is_empty() && !self.gaps.iter().any(hides)
    }
}

/// The rows and the columns of a view. It is cheap to clone.
#[derive(Clone)]
pub struct Geometry {
    pub rows: Lines,
    pub cols: Lines,
}

impl Geometry {
    /// A window with no gaps.
    pub fn whole(window: Window) -> Self {
        Self { rows: Lines::new(window.row_range(), []), cols: Lines::new(window.col_range(), []) }
    }

    pub fn has_gaps(&self) -> bool {
        !self.rows.gaps.is_empty() || !self.cols.gaps.is_empty()
    }

    /// The size of the picture, in squares.
    pub fn size(&self) -> Size {
        Size::new(self.cols.length().into(), self.rows.length().into())
    }

    /// The rectangles of squares that are shown, in reading order.
    pub fn stretches(&self) -> impl Iterator<Item = Window> {
        self.rows.stretches().flat_map(|rows| {
            self.cols.stretches().map(move |cols| Window::spanning(rows.clone(), cols))
        })
    }

    /// The position of a point whose x counts the board's columns, and whose y counts its rows.
    pub fn position(&self, point: Point) -> Point {
        Point::new(self.cols.position(point.x), self.rows.position(point.y))
    }

    /// The rectangle of some squares.
    pub fn rect_of(&self, window: Window) -> Rect {
        let across = self.cols.span(&window.col_range());
        let down = self.rows.span(&window.row_range());
        Rect::new(across.start, down.start, across.end, down.end)
    }

    /// The square that is shown at a position.
    pub fn square_at(&self, position: Point) -> Option<Cell> {
        Some(Cell::new(self.rows.line_at(position.y)?, self.cols.line_at(position.x)?))
    }

    /// Whether a square is in the window, and in no gap.
    pub fn shows(&self, cell: Cell) -> bool {
        self.rows.all.contains(&cell.row)
            && self.cols.all.contains(&cell.col)
            && !self.leaves_out(cell)
    }

    /// Whether a square lies in a row or a column that a gap leaves out.
    pub fn leaves_out(&self, cell: Cell) -> bool {
        self.rows.leaves_out(cell.row) || self.cols.leaves_out(cell.col)
    }

    /// Whether something that covers a rectangle of squares can be seen.
    pub fn shows_any(&self, window: Window) -> bool {
        self.rows.shows_any(window.row_range()) && self.cols.shows_any(window.col_range())
    }
}
