//! A mosaic: a grid of pieces that may be far too large to list.
//!
//! A mosaic has a [`Grid`], which tells on demand which pieces lie where, and a [`Skin`], which
//! tells how they are painted. Its look is *defined* by the ordinary shapes and text that it lowers
//! to. From back to front, these are:
//!
//! 1. the floor: one shape under the whole board, the squares that show, and a rim;
//! 2. the pieces, each of which is a copy of the shapes of its [`Stencil`];
//! 3. the pieces' labels.
//!
//! Back ends have two short cuts, and both are only caches of those shapes: the raster path stamps
//! sprites, and a large PDF writes repeated blocks once (see `repeats.rs`).

mod copies;
mod grid;
mod outline;
mod polygon;
#[cfg(feature = "pdf")]
pub mod repeats;
mod skin;
mod stencil;
#[cfg(all(test, feature = "pdf"))]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use copies::CopyBatches;
pub use grid::{FinishId, Footprint, Grid, Piece, PieceName, Revision, Square};
use kurbo::{Affine, BezPath, Insets, Point, Rect, Shape as _, Size};
use outline::Outline;
pub use outline::move_points;
pub use polygon::Polygon;
pub use skin::{Finish, Floor, Hatch, Skin};
use stencil::Stencil;

use super::primitive::visit_shape;
use super::{Align, Font, Primitive, Shape, Text, Visitor};
use crate::board::{Cell, Plane, Window};
use crate::error::Result;

/// A part of a grid, placed on a page. Nothing but the page's background may lie beneath it, since
/// sprites overwrite whatever is there.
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
    pub open: OpenSides,
}

/// The sides of a window that are cut off just inside their grid line. With no wall there, the grid
/// seems to go on.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct OpenSides {
    pub top: bool,
    pub bottom: bool,
    pub left: bool,
    pub right: bool,
}

/// How far an open side is cut off past its wall, in squares. A viewer that rounds the clip to its
/// pixels then shows no trace of the wall.
const OPEN_MARGIN: f64 = 0.05;
/// The most that an open side takes of a square.
const MOST_OPEN_CUT: f64 = 0.4;

/// Where things lie on the page.
impl Mosaic {
    /// The top-left corner of a square.
    pub fn corner_of(&self, cell: Cell) -> Point {
        let along = |index: u32, first: u32| (f64::from(index) - f64::from(first)) * self.pitch;
        let first = self.window.corner;
        self.origin + (along(cell.col, first.col), along(cell.row, first.row))
    }

    /// The rectangle of some squares, which runs along the middles of their walls.
    pub fn rect_of(&self, window: Window) -> Rect {
        let size = Size::new(window.cols.into(), window.rows.into()) * self.pitch;
        Rect::from_origin_size(self.corner_of(window.corner), size)
    }

    /// The rectangle that the mosaic is clipped to: the window, and the whole width of the walls
    /// on its edge, but for those on open sides.
    pub fn clip(&self) -> Rect {
        self.reaching(-self.open_cut(), self.skin.overhang())
    }

    /// The window's rectangle, grown by one length on each open side and by another on the rest.
    fn reaching(&self, if_open: f64, if_closed: f64) -> Rect {
        let beyond = |is_open: bool| if is_open { if_open } else { if_closed };
        let OpenSides { top, bottom, left, right } = self.open;
        self.rect_of(self.window)
            + Insets::new(beyond(left), beyond(top), beyond(right), beyond(bottom))
    }

    /// How far inside its grid line an open side is cut off.
    fn open_cut(&self) -> f64 {
        let past_wall = self.skin.inset + self.skin.widest_line() / 2.0 + OPEN_MARGIN * self.pitch;
        past_wall.min(MOST_OPEN_CUT * self.pitch)
    }

    /// Whether only a part of the grid is shown, so that pieces may reach beyond the clip.
    pub fn is_cropped(&self) -> bool {
        self.window != self.grid.bounds()
    }

    /// The outline of the squares that are true in `inside`, with corners of a given radius.
    pub fn outline(&self, inside: &Plane<bool>, radius: f64) -> BezPath {
        let Window { corner, rows, cols } = inside.bounds();
        let outline = Outline::trace(rows, cols, self.pitch, |cell| {
            inside[corner.offset(cell.row, cell.col)]
        });
        Affine::translate(self.corner_of(corner).to_vec2()) * outline.path(0.0, radius, radius)
    }

    /// The outline that a piece would have if its 2×2 box began at the square `corner`.
    pub fn outline_of(&self, corner: Cell, footprint: Footprint) -> BezPath {
        let outline = self.skin.outline(footprint, self.pitch);
        Affine::translate(self.corner_of(corner).to_vec2()) * outline
    }

    /// The squares that may leave ink in an area of the page. They can lie one square beyond the
    /// window, since a piece out there shares a wall with it. An open side has no such wall.
    pub fn squares_in(&self, area: Rect) -> Window {
        let reach = self.skin.reach().min(self.pitch);
        let inked = area.inflate(reach, reach) - self.origin.to_vec2();
        let span = |from: f64, to: f64, first: u32| {
            let start = f64::from(first) + (from / self.pitch).floor();
            let end = f64::from(first) + (to / self.pitch).ceil();
            start as u32..end as u32
        };
        let rows = span(inked.y0, inked.y1, self.window.corner.row);
        let cols = span(inked.x0, inked.x1, self.window.corner.col);
        let with_neighbours = |lines: Range<u32>, is_start_open: bool, is_end_open: bool| {
            let start = lines.start.saturating_sub((!is_start_open).into());
            start..lines.end.saturating_add((!is_end_open).into())
        };
        let near = Window::spanning(
            with_neighbours(self.window.row_range(), self.open.top, self.open.bottom),
            with_neighbours(self.window.col_range(), self.open.left, self.open.right),
        );
        Window::spanning(rows, cols).intersect(near).intersect(self.grid.bounds())
    }

    /// The squares of a window, in reading order.
    pub fn squares(&self, within: Window) -> Vec<Square> {
        let mut squares = Vec::with_capacity(within.area() as usize);
        for row in within.row_range() {
            self.grid.row(row, within.col_range(), &mut squares);
        }
        squares
    }
}

/// Lowering.
impl Mosaic {
    /// Visits the floor and the pieces that may leave ink in an area. Up to `most_copies` copies of
    /// a stencil come as one primitive.
    pub fn lower(&self, area: Rect, most_copies: usize, visit: &mut Visitor) -> Result<()> {
        self.lower_floor(area, most_copies, visit)?;
        self.lower_pieces(area, most_copies, visit)
    }

    /// Visits only the floor, as [`Self::lower`] does.
    pub fn lower_floor(&self, area: Rect, most_copies: usize, visit: &mut Visitor) -> Result<()> {
        let within = self.squares_in(area);
        let [base, rim] = self.floor_base_and_rim(within);
        visit_shape(base, visit)?;
        if self.skin.floor.squares.is_some() {
            let mut batches = CopyBatches::new(self, most_copies);
            batches.add_floor_squares(within, visit)?;
            batches.flush(visit)?;
        }
        visit_shape(rim, visit)
    }

    /// Visits only the pieces, as [`Self::lower`] does.
    pub fn lower_pieces(&self, area: Rect, most_copies: usize, visit: &mut Visitor) -> Result<()> {
        let mut batches = CopyBatches::new(self, most_copies);
        self.grid.pieces(self.squares_in(area), &mut |piece| batches.add_piece(piece, visit))?;
        batches.flush(visit)
    }

    /// Visits the labels that may leave ink in an area.
    pub fn lower_labels(&self, area: Rect, visit: &mut Visitor) -> Result<()> {
        if self.labels.is_none() {
            return Ok(());
        }
        self.grid.pieces(self.squares_in(area), &mut |piece| match self.label_of(piece) {
            Some(label) => visit(Primitive::Text(&label)),
            None => Ok(()),
        })
    }

    /// The label of a piece, if it has one and that lies in the window.
    pub fn label_of(&self, piece: Piece) -> Option<Text> {
        let (font, size) = self.labels.as_ref()?;
        let colour = self.skin.finishes.get(usize::from(piece.finish))?.label?;
        let middle = self.corner_of(piece.corner) + piece.footprint.elbow(self.pitch).to_vec2();
        let (_, number) = piece.name;
        (piece.is_labelled && self.clip().contains(middle))
            .then(|| Text::new(font.number(number), *size, middle, Align::Centre, colour))
    }

    /// The shape that lies beneath the floor's squares, and the rim that goes over them. They are
    /// correct only within the given window, and either may be invisible.
    pub fn floor_base_and_rim(&self, within: Window) -> [Shape; 2] {
        let floor = &self.skin.floor;
        let is_rectangle = self.grid.is_solid() && floor.radius == 0.0;
        let is_one_colour =
            floor.squares.is_none() && floor.rim.is_none_or(|rim| Some(rim.colour) == floor.fill);
        if is_rectangle && is_one_colour {
            let unpainted = Shape::new(self.clip().intersect(self.base_limit()));
            return [unpainted.clone().fill(floor.fill), unpainted];
        }

        // One more square all round keeps the artificial edges of this excerpt out of the window.
        let excerpt = within.grown(1, self.grid.bounds());
        let outline = if is_rectangle {
            self.rect_of(excerpt).to_path(0.0)
        } else {
            let mut is_present = Plane::new(excerpt, true);
            for (cell, square) in excerpt.cells().zip(self.squares(excerpt)) {
                is_present[cell] = !square.is_void();
            }
            self.outline(&is_present, floor.radius)
        };
        let mut base = outline.clone();
        if self.open != OpenSides::default() {
            let Rect { x0, y0, x1, y1 } = self.base_limit();
            move_points(&mut base, |Point { x, y }| {
                Point::new(x.max(x0).min(x1), y.max(y0).min(y1))
            });
        }
        [Shape::new(base).fill(floor.fill), Shape::new(outline).stroke(floor.rim)]
    }

    /// The rectangle that the floor's base keeps within. It stops short of the open sides, where
    /// its colour would show as a hairline through the anti-aliased edge of the clip.
    fn base_limit(&self) -> Rect {
        let cut = (self.open_cut() + OPEN_MARGIN * self.pitch).min(MOST_OPEN_CUT * self.pitch);
        self.reaching(-cut, f64::INFINITY)
    }

    /// Whether any floor can be seen in a square, because it is bare or its piece leaves gaps.
    fn shows_floor(&self, square: Square) -> bool {
        let pieces_leave_gaps = self.skin.inset > 0.0 || self.skin.radius > 0.0;
        !square.is_void() && (pieces_leave_gaps || !square.has_piece())
    }
}
