//! A grid of pieces too large to list, defined by the ordinary shapes and text that it lowers to:
//! a floor, a copy of a stencil for each piece, and their labels, all cut off at the clip.

mod grid;
mod outline;
#[cfg(feature = "pdf")]
pub mod repeats;
mod skin;
#[cfg(all(test, feature = "pdf"))]
mod tests;

use std::sync::Arc;

pub use grid::{FinishId, Footprint, Grid, Name, Piece, Revision, Square};
use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Size};
use outline::Outline;
use rustc_hash::FxHashMap;
pub use skin::{Finish, Floor, Hatch, Skin, Stencil};

use super::{Align, Font, Primitive, Shape, Text, Visitor};
use crate::board::{Cell, Plane, Window};
use crate::error::Result;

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
    pub skin: Arc<Skin>,
    /// The font and the size of the pieces' numbers, if they are shown.
    pub labels: Option<(Font, f64)>,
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

    pub fn centre_of(&self, cell: Cell) -> Point {
        self.rect_of(Window::new(cell, 1, 1)).center()
    }

    /// The window, with the whole width of the walls on its edge.
    pub fn clip(&self) -> Rect {
        self.rect_of(self.window).inflate(self.skin.overhang(), self.skin.overhang())
    }

    /// Whether any piece reaches beyond the clip.
    pub fn is_cut(&self) -> bool {
        self.window != self.grid.bounds()
    }

    /// The outline of some squares on the page, with corners of a given radius.
    pub fn outline(&self, inside: &Plane<bool>, radius: f64) -> BezPath {
        let Window { corner, rows, cols } = inside.bounds();
        let outline = Outline::trace(rows, cols, self.pitch, |cell| {
            inside[corner.offset(cell.row, cell.col)]
        });
        Affine::translate(self.corner_of(corner).to_vec2()) * outline.path(0.0, radius, radius)
    }

    /// The outline that a piece has, on the page.
    pub fn outline_of(&self, corner: Cell, footprint: Footprint) -> BezPath {
        Affine::translate(self.corner_of(corner).to_vec2())
            * self.skin.outline(footprint, self.pitch)
    }

    /// Visits the floor and the pieces that may leave ink in an area. Up to `batch` copies of a
    /// stencil come as one primitive.
    pub fn lower(&self, area: Rect, batch: usize, each: &mut Visitor) -> Result<()> {
        let (within, mut copies) = (self.squares_in(area), Copies::new(self, batch));
        let [ground, rim] = self.floor(within);
        Primitive::of(ground, each)?;
        if self.skin.floor.squares.is_some() {
            copies.add_floor(within, each)?;
            copies.finish(each)?;
        }
        Primitive::of(rim, each)?;
        self.grid.pieces(within, &mut |piece| copies.add_piece(piece, each))?;
        copies.finish(each)
    }

    /// What lies beneath the floor's squares in a window, and the rim that goes over them.
    pub fn floor(&self, within: Window) -> [Shape; 2] {
        let floor = &self.skin.floor;
        let is_plain =
            floor.radius == 0.0 && floor.rim.is_none_or(|rim| Some(rim.colour) == floor.fill);
        if self.grid.is_solid() && is_plain && floor.squares.is_none() {
            return [Shape::new(self.clip()).fill(floor.fill), Shape::new(self.clip())];
        }
        // One more square all round keeps the edges of this excerpt out of the window.
        let excerpt = within.grown(1, self.grid.bounds());
        let whole = Shape::new(if self.grid.is_solid() && floor.radius == 0.0 {
            self.rect_of(excerpt).to_path(0.0)
        } else {
            let mut present = Plane::new(excerpt, true);
            let squares = excerpt.cells().zip(self.squares(excerpt));
            squares.for_each(|(cell, square)| {
                present[cell] = square.finish() != Square::VOID.finish()
            });
            self.outline(&present, floor.radius)
        });
        [whole.clone().fill(floor.fill), whole.stroke(floor.rim)]
    }

    /// In reading order.
    pub fn squares(&self, within: Window) -> Vec<Square> {
        let mut squares = Vec::with_capacity(within.area() as usize);
        within.row_range().for_each(|row| self.grid.row(row, within.col_range(), &mut squares));
        squares
    }

    fn shows_floor(&self, square: Square) -> bool {
        let shows_between = self.skin.inset > 0.0 || self.skin.radius > 0.0;
        square.finish() == Square::BARE.finish()
            || shows_between && square.finish() != Square::VOID.finish()
    }

    /// Visits the labels that may leave ink in an area.
    pub fn lower_labels(&self, area: Rect, each: &mut Visitor) -> Result<()> {
        let Some((font, size)) = &self.labels else { return Ok(()) };
        self.grid.pieces(self.squares_in(area), &mut |piece| {
            let middle = self.corner_of(piece.corner) + piece.footprint.elbow(self.pitch).to_vec2();
            match self.skin.finishes.get(usize::from(piece.finish)).and_then(|finish| finish.label)
            {
                Some(colour) if self.clip().contains(middle) => each(Primitive::Text(&Text::new(
                    font.number(piece.name.1),
                    *size,
                    middle,
                    Align::Centre,
                    colour,
                ))),
                _ => Ok(()),
            }
        })
    }

    /// Those that may leave ink in an area.
    pub fn squares_in(&self, area: Rect) -> Window {
        let reach = self.skin.reach().min(self.pitch);
        let inked = area.inflate(reach, reach) - self.origin.to_vec2();
        let span = |from: f64, to: f64, first: u32| {
            let first = f64::from(first);
            (first + (from / self.pitch).floor()) as u32..(first + (to / self.pitch).ceil()) as u32
        };
        let Cell { row, col } = self.window.corner;
        Window::spanning(span(inked.y0, inked.y1, row), span(inked.x0, inked.x1, col))
            .intersect(self.window.grown(1, self.grid.bounds()))
    }
}

/// Gathers the copies of each stencil into batches.
struct Copies<'a> {
    mosaic: &'a Mosaic,
    batch: usize,
    /// By [`Stencil::key`].
    waiting: FxHashMap<u32, (Stencil, Vec<Shape>, Vec<Point>)>,
}

impl<'a> Copies<'a> {
    fn new(mosaic: &'a Mosaic, batch: usize) -> Self {
        Self { mosaic, batch, waiting: FxHashMap::default() }
    }

    fn add_floor(&mut self, within: Window, each: &mut Visitor) -> Result<()> {
        let mosaic = self.mosaic;
        let mut shown = within
            .cells()
            .zip(mosaic.squares(within))
            .filter(|&(_, square)| mosaic.shows_floor(square));
        shown.try_for_each(|(cell, square)| {
            self.add(Stencil::Square { is_dark: square.has(Square::DARK) }, cell, None, each)
        })
    }

    fn add_piece(&mut self, piece: Piece, each: &mut Visitor) -> Result<()> {
        let Piece { corner, footprint, finish: look, corner_is_dark, name } = piece;
        self.add(Stencil::Piece { look, footprint, corner_is_dark }, corner, Some(name), each)
    }

    #[inline]
    fn add(
        &mut self,
        stencil: Stencil,
        corner: Cell,
        name: Option<Name>,
        each: &mut Visitor,
    ) -> Result<()> {
        let Mosaic { skin, pitch, .. } = self.mosaic;
        let (_, shapes, at) = self
            .waiting
            .entry(stencil.key())
            .or_insert_with(|| (stencil, skin.shapes(stencil, *pitch), Vec::new()));
        at.push(self.mosaic.corner_of(corner));
        if at.len() >= self.batch {
            each(Primitive::Copies { shapes, at, name: name.filter(|_| self.batch == 1) })?;
            at.clear();
        }
        Ok(())
    }

    fn finish(&mut self, each: &mut Visitor) -> Result<()> {
        let mut unfinished = Vec::from_iter(
            self.waiting.drain().map(|(_, all)| all).filter(|(.., at)| !at.is_empty()),
        );
        unfinished.sort_unstable_by_key(|&(stencil, ..)| stencil);
        unfinished.into_iter().try_for_each(|(_, shapes, at)| {
            each(Primitive::Copies { shapes: &shapes, at: &at, name: None })
        })
    }
}
