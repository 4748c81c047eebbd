//! The boxes around marks, and around the symbols on a square.

use kurbo::{Line, Rect, Size};

use super::Placer;
use crate::board::{Cell, Window};
use crate::figure::board::marks::sizes::{self, DISC_RADIUS};
use crate::figure::board::marks::{BoardMark, Kind};
use crate::figure::strokes::clipped;
use crate::layout::Px;

impl Placer<'_> {
    /// The box around what the text of a mark speaks of.
    pub(super) fn subject(&self, mark: &BoardMark) -> Rect {
        match mark.kind {
            Kind::Label(cell) => self.all_on(cell),
            Kind::Dot(cell) | Kind::Cross(cell) if self.is_defect(cell) => self.all_on(cell),
            Kind::Dot(cell) | Kind::Cross(cell) => self.symbol_on(cell),
            _ => {
                let Px(rim) = sizes::line_width(mark.pen, self.scale);
                self.extent(mark).inflate(rim, rim)
            }
        }
    }

    /// The box around the squares that a mark lies on.
    fn extent(&self, mark: &BoardMark) -> Rect {
        match mark.kind {
            Kind::Label(cell) | Kind::Dot(cell) | Kind::Cross(cell) => {
                self.obstacles.square_of(cell)
            }
            Kind::Line { from, to, .. } => {
                let line = self.line(from, to);
                Rect::from_points(line.p0, line.p1)
            }
            _ => self.homes(mark).into_iter().reduce(|a, b| a.union(b)).unwrap_or(self.board),
        }
    }

    /// The box around the dot or the cross on a square.
    pub(super) fn symbol_on(&self, cell: Cell) -> Rect {
        let reach = if self.discs.contains(&cell) {
            self.scale.px(DISC_RADIUS)
        } else {
            sizes::symbol_reach(self.scale)
        };
        self.around(cell, reach)
    }

    /// The box around a square, and any symbol or ring that reaches out of it.
    pub(super) fn all_on(&self, cell: Cell) -> Rect {
        let mut all = self.obstacles.square_of(cell);
        if self.marks.has_symbol_on(cell) {
            all = all.union(self.symbol_on(cell));
        }
        match self.view.ring(self.scale.square) {
            Some(ring) if self.is_defect(cell) => all.union(self.around(cell, ring.outer_radius())),
            _ => all,
        }
    }

    pub(super) fn around(&self, cell: Cell, reach: Px) -> Rect {
        Rect::from_center_size(self.obstacles.square_of(cell).center(), Size::new(2.0, 2.0) * reach)
    }

    pub(super) fn shown_rect(&self, window: Window) -> Rect {
        self.obstacles.rect_of(window.intersect(self.view.window))
    }

    /// As much of the line between the centres of two squares as lies on the board.
    pub(super) fn line(&self, from: Cell, to: Cell) -> Line {
        let [from, to] = [from, to].map(|cell| self.obstacles.square_of(cell).center());
        clipped(Line::new(from, to), self.board).unwrap_or(Line::new(from, to))
    }
}
