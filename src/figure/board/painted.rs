//! A board on a page, which tells where each of its squares is so that more can be drawn on it.

use std::ops::Deref;

use kurbo::{BezPath, Point, Rect};

use super::geometry::Geometry;
use crate::board::{Cell, Plane, Window};
use crate::layout::Scale;
use crate::scene::Mosaic;
use crate::scene::mosaic::{Footprint, OpenSides, move_points};

/// A board on a page. Its own methods allow for gaps, and so stand in for those of its mosaic.
#[derive(Clone)]
pub struct PaintedBoard {
    /// The whole window, as it would be with no gaps.
    pub mosaic: Mosaic,
    /// The scale that the widths of lines over the board follow.
    pub scale: Scale,
    pub geometry: Geometry,
}

impl Deref for PaintedBoard {
    type Target = Mosaic;

    fn deref(&self) -> &Mosaic {
        &self.mosaic
    }
}

impl PaintedBoard {
    /// The point of the page at a position of the geometry.
    pub fn at(&self, position: Point) -> Point {
        self.origin + position.to_vec2() * self.pitch
    }

    /// The top-left corner of a square.
    pub fn corner_of(&self, cell: Cell) -> Point {
        self.at(self.geometry.position(Point::new(cell.col.into(), cell.row.into())))
    }

    /// The rectangle of some squares, which runs along the middles of their walls.
    pub fn rect_of(&self, window: Window) -> Rect {
        let in_squares = self.geometry.rect_of(window);
        Rect::from_origin_size(self.at(in_squares.origin()), in_squares.size() * self.pitch)
    }

    /// The centre of a square.
    pub fn centre_of(&self, cell: Cell) -> Point {
        self.rect_of(Window::new(cell, 1, 1)).center()
    }

    /// The square that is shown at a point of the page.
    pub fn square_at(&self, point: Point) -> Option<Cell> {
        self.geometry.square_at(((point - self.origin) / self.pitch).to_point())
    }

    /// The outline of the squares that are true in `inside`, with corners of a given radius.
    pub fn outline(&self, inside: &Plane<bool>, radius: f64) -> BezPath {
        self.across_gaps(self.mosaic.outline(inside, radius))
    }

    /// The outline that a piece would have if its 2×2 box began at the square `corner`.
    pub fn outline_of(&self, corner: Cell, footprint: Footprint) -> BezPath {
        self.across_gaps(self.mosaic.outline_of(corner, footprint))
    }

    /// Moves a path on the whole mosaic to where its squares lie once the gaps are closed up.
    fn across_gaps(&self, mut path: BezPath) -> BezPath {
        if !self.geometry.has_gaps() {
            return path;
        }
        let first = Point::new(self.window.corner.col.into(), self.window.corner.row.into());
        let moved = |point: Point| {
            self.at(self.geometry.position(first + (point - self.origin) / self.pitch))
        };
        move_points(&mut path, moved);
        path
    }

    /// What goes on the page: a mosaic for each rectangle of squares between the gaps.
    pub(super) fn stretches(&self) -> impl Iterator<Item = Mosaic> {
        let Geometry { rows, cols } = &self.geometry;
        self.geometry.stretches().map(|window| {
            let Cell { row, col } = window.corner;
            let open = OpenSides {
                top: row > 0 && rows.leaves_out(row - 1),
                bottom: rows.leaves_out(window.row_range().end),
                left: col > 0 && cols.leaves_out(col - 1),
                right: cols.leaves_out(window.col_range().end),
            };
            let offset = self.corner_of(window.corner) - self.origin;
            // Whole pixels keep the lines of every stretch as crisp as those of the first.
            let offset = if self.scale.snaps_to_pixels { offset.round() } else { offset };
            Mosaic { window, origin: self.origin + offset, open, ..self.mosaic.clone() }
        })
    }
}
