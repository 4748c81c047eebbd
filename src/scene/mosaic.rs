//! A grid of pieces too large to list, defined by the ordinary shapes that it lowers to:
//! a floor, and on it a copy of a stencil for each piece, all cut off at the clip.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Size};

use super::{Form, Grid, Look, Piece, Shape, Square, Stroke, outline};
use crate::board::{Cell, Plane, Window};
use crate::error::Result;
use crate::style::Rgb;

/// Nothing but the page's background may lie beneath a mosaic.
#[derive(Clone)]
pub struct Mosaic {
    pub grid: Arc<dyn Grid>,
    /// The part of the grid that is shown.
    pub window: Window,
    /// Where the window's top and left grid lines cross.
    pub origin: Point,
    /// The side of a square. A raster rounds each grid line to whole pixels from the origin.
    pub pitch: f64,
    pub skin: Skin,
}

/// How the pieces are painted.
#[derive(Clone, Debug, PartialEq)]
pub struct Skin {
    /// By [`Look`].
    pub fills: Vec<Rgb>,
    /// Around each piece. Neighbours' walls coincide.
    pub wall: Option<Stroke>,
    /// Beneath the pieces, so that no background shows in the seams between them.
    pub floor: Rgb,
}

/// All that decides the shape of a piece, but for its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stencil {
    look: Look,
    form: Form,
}

impl From<Piece> for Stencil {
    fn from(Piece { look, form, .. }: Piece) -> Self {
        Self { look, form }
    }
}

impl Skin {
    /// How far from a grid line the paint of a square may differ from that in its middle.
    pub fn reach(&self) -> f64 {
        self.wall.map_or(0.0, |wall| wall.width / 2.0)
    }

    pub fn colours(&self) -> impl Iterator<Item = Rgb> {
        self.fills.iter().copied().chain([self.floor]).chain(self.wall.map(|wall| wall.colour))
    }
}

impl Mosaic {
    /// The top-left corner of a square.
    pub fn corner_of(&self, cell: Cell) -> Point {
        let along = |index: u32, first: u32| (f64::from(index) - f64::from(first)) * self.pitch;
        let first = self.window.corner;
        self.origin + (along(cell.col, first.col), along(cell.row, first.row))
    }

    /// The box of some squares, between the middles of their walls.
    pub fn rect_of(&self, window: Window) -> Rect {
        let size = Size::new(window.cols.into(), window.rows.into()) * self.pitch;
        Rect::from_origin_size(self.corner_of(window.corner), size)
    }

    /// The window, with the whole width of the walls on its edge.
    pub fn clip(&self) -> Rect {
        self.rect_of(self.window).inflate(self.skin.reach(), self.skin.reach())
    }

    /// Whether any piece reaches beyond the clip.
    pub fn is_cut(&self) -> bool {
        self.window != self.grid.bounds()
    }

    /// The outline of some squares, on the page.
    pub fn outline(&self, inside: &Plane<bool>) -> BezPath {
        let Window { corner, rows, cols } = inside.bounds();
        let path = outline::trace(rows, cols, self.pitch, |cell| {
            inside[corner.offset(cell.row, cell.col)]
        });
        Affine::translate(self.corner_of(corner).to_vec2()) * path
    }

    pub fn floor(&self) -> Vec<Shape> {
        let is_all_one_colour = self.skin.wall.is_none_or(|wall| wall.colour == self.skin.floor);
        if self.grid.is_solid() && is_all_one_colour {
            return vec![Shape::new(self.clip()).fill(self.skin.floor)];
        }
        let window = self.window.grown(1, self.grid.bounds());
        let shape = if self.grid.is_solid() {
            Shape::new(self.rect_of(window))
        } else {
            let (mut present, mut squares) = (Plane::new(window, false), Vec::new());
            window.row_range().for_each(|row| self.grid.row(row, window.col_range(), &mut squares));
            window
                .cells()
                .zip(squares)
                .for_each(|(cell, square)| present[cell] = square != Square::VOID);
            Shape::new(self.outline(&present))
        };
        vec![shape.fill(self.skin.floor).stroke(self.skin.wall)]
    }

    /// The shape of a piece whose box has its corner at the origin of the page.
    pub fn shape_of(&self, stencil: Stencil) -> Shape {
        Shape::new(outline::trace(2, 2, self.pitch, |cell| stencil.form.contains(cell)))
            .fill(self.skin.fills.get(usize::from(stencil.look)).copied())
            .stroke(self.skin.wall)
    }

    /// Visits each piece that may leave ink in an area, with where its stencil goes.
    pub fn pieces(
        &self,
        area: Rect,
        mut each: impl FnMut(Piece, Point) -> Result<()>,
    ) -> Result<()> {
        let inked = area.inflate(self.skin.reach(), self.skin.reach()) - self.origin.to_vec2();
        let first = self.window.corner;
        let span = |from: f64, to: f64, first: u32| {
            let first = f64::from(first);
            (first + (from / self.pitch).floor()) as u32..(first + (to / self.pitch).ceil()) as u32
        };
        let within = Window::spanning(
            span(inked.y0, inked.y1, first.row),
            span(inked.x0, inked.x1, first.col),
        )
        .intersect(self.window.grown(1, self.grid.bounds()));
        self.grid.pieces(within, &mut |piece| each(piece, self.corner_of(piece.corner)))
    }
}
