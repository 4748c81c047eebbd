//! The shapes that one piece, or one square of the floor, is drawn with.
//!
//! Shading and hatching are cut to the outline of the piece here, so that no back end has to clip
//! each piece.

use kurbo::{BezPath, Circle, Line, Point, Rect, Shape as _, Vec2};

use super::polygon::Polygon;
use super::{Finish, FinishId, Footprint, Hatch, Skin};
use crate::board::{Cell, Window};
use crate::scene::Shape;

/// The radius, in squares, of the disc behind a label that is kept clear of hatching.
const LABEL_DISC_RADIUS: f64 = 0.46;

/// All that decides the shapes of a piece or a floor square, apart from its position.
///
/// Batches of copies are drawn in the order of their stencils.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stencil {
    Square { is_dark: bool },
    Piece { finish: FinishId, footprint: Footprint, corner_is_dark: bool },
}

impl Stencil {
    /// A different number for each stencil, which is quicker to hash than the fields.
    pub fn key(self) -> u32 {
        u32::from_le_bytes(match self {
            Self::Square { is_dark } => [0, 0, is_dark.into(), 0],
            Self::Piece { finish, footprint, corner_is_dark } => {
                [finish, footprint.0, corner_is_dark.into(), 1]
            }
        })
    }

    /// The shapes from back to front, with the top-left corner of the stencil's box at the origin.
    pub fn shapes(self, skin: &Skin, pitch: f64) -> Vec<Shape> {
        match self {
            Self::Square { is_dark } => {
                let Some((fills, grid_line)) = skin.floor.squares else { return Vec::new() };
                let square = Shape::new(square_at(Cell::new(0, 0), pitch));
                vec![square.fill(fills[usize::from(is_dark)]).stroke(grid_line)]
            }
            Self::Piece { finish, footprint, corner_is_dark } => {
                let Some(finish) = skin.finishes.get(usize::from(finish)) else {
                    return Vec::new();
                };
                piece_shapes(skin, finish, footprint, corner_is_dark, pitch)
            }
        }
    }
}

fn piece_shapes(
    skin: &Skin,
    finish: &Finish,
    footprint: Footprint,
    corner_is_dark: bool,
    pitch: f64,
) -> Vec<Shape> {
    let outline = skin.outline(footprint, pitch);
    if finish.shade.is_none() && finish.seam.is_none() && finish.hatch.is_none() {
        return vec![Shape::new(outline).fill(finish.fill).stroke(skin.wall)];
    }

    // The details go between the fill and the wall, so those two become separate shapes.
    let polygon = Polygon::new(&outline);
    let body = Shape::new(outline);
    let mut shapes = vec![body.clone().fill(finish.fill)];
    if let Some(shade) = finish.shade {
        shapes.push(Shape::new(dark_squares(&polygon, corner_is_dark, pitch)).fill(shade));
    }
    if let Some(hatch) = &finish.hatch {
        shapes.push(Shape::new(hatch_lines(&polygon, hatch, pitch)).stroke(hatch.stroke));
        if finish.label.is_some() {
            let disc = Circle::new(footprint.elbow(pitch), LABEL_DISC_RADIUS * pitch - skin.inset);
            shapes.push(Shape::new(disc).fill(finish.fill));
        }
    }
    if let Some(seam) = finish.seam {
        shapes.push(Shape::new(seam_lines(footprint, skin.inset, pitch)).stroke(seam));
    }
    shapes.push(body.stroke(skin.wall));
    shapes.retain(Shape::is_visible);
    shapes
}

fn square_at(cell: Cell, pitch: f64) -> Rect {
    let corner = (f64::from(cell.col) * pitch, f64::from(cell.row) * pitch);
    Rect::from_origin_size(corner, (pitch, pitch))
}

/// The parts of a piece that lie on the dark squares of its box.
fn dark_squares(piece: &Polygon, corner_is_dark: bool, pitch: f64) -> BezPath {
    let mut path = BezPath::new();
    for cell in Window::new(Cell::new(0, 0), 2, 2).cells() {
        let matches_corner = cell.row == cell.col;
        if matches_corner == corner_is_dark {
            path.extend(piece.clipped_to(square_at(cell, pitch)));
        }
    }
    path
}

/// The parts of the hatching that lie inside a piece.
fn hatch_lines(piece: &Polygon, hatch: &Hatch, pitch: f64) -> BezPath {
    let mut path = BezPath::new();
    for &(x, y) in hatch.directions {
        // Horizontal lines are spaced along the y axis, and all others along the x axis.
        let axis = if y == 0.0 { Vec2::new(0.0, 1.0) } else { Vec2::new(1.0, 0.0) };
        // A diagonal that crosses the box may start up to two squares to either side of it.
        let per_square = hatch.lines as i32;
        for nth in -2 * per_square..4 * per_square {
            let offset = (f64::from(nth) + 0.5) / hatch.lines;
            for chord in piece.chords((axis * offset * pitch).to_point(), Vec2::new(x, y)) {
                path.extend(chord.path_elements(0.0));
            }
        }
    }
    path
}

/// The lines between the squares of a piece, which stop at its inset outline.
fn seam_lines(footprint: Footprint, inset: f64, pitch: f64) -> BezPath {
    let centre = Point::new(pitch, pitch);
    let mut path = BezPath::new();
    for direction in footprint.seams() {
        let end = centre + direction * (pitch - inset);
        let start = centre + (end - centre).normalize() * inset;
        path.extend(Line::new(start, end).path_elements(0.0));
    }
    path
}
