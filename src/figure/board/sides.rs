//! The sides of a board's shape: how far it extends, and where its edge lies. Braces need both.

use std::ops::Range;

use super::BoardView;
use super::geometry::Lines;
use crate::board::Cell;
use crate::figure::braces::Brace;
use crate::figure::skyline::{Skyline, Step};
use crate::layout::Paragraph;
use crate::style::{Pen, Side};

impl BoardView {
    /// The lines that a side runs along, and the lines that are parallel to it.
    fn lines_of(&self, side: Side) -> (&Lines, &Lines) {
        let (rows, cols) = (&self.geometry.rows, &self.geometry.cols);
        if side.is_horizontal() { (cols, rows) } else { (rows, cols) }
    }

    /// How many squares lie between a side of the picture and the shape, along one row or column.
    /// It is `None` if the shape has no square there.
    fn depth(&self, side: Side, line: u32) -> Option<f64> {
        let outside = self.tiling.board().outside();
        let (_, across) = self.lines_of(side);
        let is_on_board = |&other: &u32| {
            let cell =
                if side.is_horizontal() { Cell::new(other, line) } else { Cell::new(line, other) };
            outside.binary_search(&cell).is_err()
        };
        Some(match side {
            Side::Top | Side::Left => across.position(across.all().find(is_on_board)?),
            Side::Bottom | Side::Right => {
                f64::from(across.length()) - across.position(across.all().rfind(is_on_board)? + 1)
            }
        })
    }

    /// The edge of the shape as it is seen from a side.
    pub(super) fn skyline(&self, side: Side) -> Skyline {
        if self.tiling.board().outside().is_empty() {
            return Skyline::default();
        }
        let (along, _) = self.lines_of(side);
        Skyline::new(along.all().filter_map(|line| {
            Some(Step { along: along.span(&(line..line + 1)), depth: self.depth(side, line)? })
        }))
    }

    /// The lines along a side, from the first in which the shape has a square to the last.
    pub(super) fn extent(&self, side: Side) -> Range<u32> {
        let all = self.lines_of(side).0.all();
        let has_square = |&line: &u32| self.depth(side, line).is_some();
        match (all.clone().find(has_square), all.clone().rfind(has_square)) {
            (Some(first), Some(last)) => first..last + 1,
            _ => all,
        }
    }

    /// A brace along some rows or columns, unless none of it shows.
    pub(super) fn brace(
        &self,
        side: Side,
        lines: &Range<u32>,
        text: Paragraph,
        pen: Pen,
    ) -> Option<Brace> {
        let (along, _) = self.lines_of(side);
        let all = along.all();
        along.shows_any(lines.clone()).then(|| Brace {
            side,
            stretch: along.span(&(lines.start.max(all.start)..lines.end.min(all.end))),
            is_cut: [lines.start < all.start, lines.end > all.end],
            text,
            pen,
            is_built_in: false,
        })
    }
}
