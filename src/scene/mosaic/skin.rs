//! How a mosaic is painted, and the shapes that this gives each kind of piece.

use kurbo::{BezPath, Circle, Line, Point, Rect, Shape as _, Vec2};

use super::outline::{Outline, Polygon};
use super::{FinishId, Footprint};
use crate::board::{Cell, Window};
use crate::scene::{Shape, Stroke};
use crate::style::Rgb;

/// In squares. A label has a disc of this radius that is clear of hatching.
const PLATE_RADIUS: f64 = 0.46;

#[derive(Clone, Debug, PartialEq)]
pub struct Skin {
    /// By [`FinishId`].
    pub finishes: Vec<Finish>,
    /// Around each piece. With no inset, neighbours' walls coincide.
    pub wall: Option<Stroke>,
    /// How far inside its squares the outline of a piece runs.
    pub inset: f64,
    pub radius: f64,
    pub floor: Floor,
}

/// The inside of a piece.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub fill: Rgb,
    /// The fill over dark squares, if that differs.
    pub shade: Option<Rgb>,
    /// The lines between its squares.
    pub seam: Option<Stroke>,
    pub hatch: Option<Hatch>,
    /// The colour of its label, if it has one.
    pub label: Option<Rgb>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hatch {
    /// Steps of whole squares, so that the lines repeat from one square to the next.
    pub directions: &'static [(f64, f64)],
    /// How many cross a side of a square.
    pub lines: f64,
    pub stroke: Stroke,
}

/// What lies beneath the pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    /// The whole shape in one piece, so that no background shows in the seams.
    pub fill: Option<Rgb>,
    pub rim: Option<Stroke>,
    pub radius: f64,
    /// Light and dark squares, and the lines between them, where no piece lies.
    pub squares: Option<([Rgb; 2], Option<Stroke>)>,
}

/// All that decides the shapes of a piece or a square, but for its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stencil {
    Square { is_dark: bool },
    Piece { look: FinishId, footprint: Footprint, corner_is_dark: bool },
}

impl Stencil {
    /// A different number for each, which is quicker to look up than its fields.
    pub fn key(self) -> u32 {
        u32::from_le_bytes(match self {
            Self::Square { is_dark } => [0, 0, is_dark.into(), 0],
            Self::Piece { look, footprint, corner_is_dark } => {
                [look, footprint.0, corner_is_dark.into(), 1]
            }
        })
    }
}

impl Skin {
    /// How far the paint of the whole mosaic reaches beyond its squares.
    pub fn overhang(&self) -> f64 {
        let walls = self.wall.map_or(0.0, |wall| wall.width / 2.0 - self.inset);
        walls.max(self.floor.rim.map_or(0.0, |rim| rim.width / 2.0))
    }

    /// How far from a grid line the paint of a square may differ from that in its middle.
    pub fn reach(&self) -> f64 {
        if self.finishes.iter().any(|finish| finish.hatch.is_some()) {
            return f64::INFINITY;
        }
        let seams = self.finishes.iter().map(|finish| finish.seam);
        let lines = seams.chain([
            self.wall,
            self.floor.rim,
            self.floor.squares.and_then(|squares| squares.1),
        ]);
        self.inset + self.radius + lines.flatten().map(|line| line.width / 2.0).fold(0.0, f64::max)
    }

    pub fn outline(&self, footprint: Footprint, pitch: f64) -> BezPath {
        let outline = Outline::trace(2, 2, pitch, |cell| footprint.contains(cell));
        outline.path(self.inset, self.radius, pitch - self.radius)
    }

    /// The shapes, back to front, with the top-left corner of the stencil's box at the origin.
    pub fn shapes(&self, stencil: Stencil, pitch: f64) -> Vec<Shape> {
        let square = |cell: Cell| {
            Rect::from_origin_size(
                (f64::from(cell.col) * pitch, f64::from(cell.row) * pitch),
                (pitch, pitch),
            )
        };
        let (look, footprint, corner_is_dark) = match stencil {
            Stencil::Piece { look, footprint, corner_is_dark } => (look, footprint, corner_is_dark),
            Stencil::Square { is_dark } => {
                let paint = |(fills, rule): ([Rgb; 2], _)| {
                    Shape::new(square(Cell::new(0, 0)))
                        .fill(fills[usize::from(is_dark)])
                        .stroke(rule)
                };
                return Vec::from_iter(self.floor.squares.map(paint));
            }
        };
        let Some(finish) = self.finishes.get(usize::from(look)) else { return Vec::new() };
        let outline = self.outline(footprint, pitch);
        let body = Shape::new(outline.clone());
        if finish.shade.is_none() && finish.seam.is_none() && finish.hatch.is_none() {
            return vec![body.fill(finish.fill).stroke(self.wall)];
        }

        let polygon = Polygon::new(&outline);
        let lines = |lines: &mut dyn Iterator<Item = (Point, Vec2)>| {
            let chords = lines.flat_map(|(point, direction)| polygon.chords(point, direction));
            Shape::new(BezPath::from_iter(chords.flat_map(|chord| chord.path_elements(0.0))))
        };
        let mut shapes = vec![body.clone().fill(finish.fill)];
        if let Some(shade) = finish.shade {
            let cells = Window::new(Cell::new(0, 0), 2, 2).cells();
            let dark = cells.filter(|cell| (cell.row == cell.col) == corner_is_dark);
            shapes.push(
                Shape::new(BezPath::from_iter(dark.flat_map(|cell| polygon.within(square(cell)))))
                    .fill(shade),
            );
        }
        if let Some(Hatch { directions, lines: count, stroke }) = finish.hatch {
            let mut all = directions.iter().flat_map(|&(x, y)| {
                let across = if y == 0.0 { Vec2::new(0.0, 1.0) } else { Vec2::new(1.0, 0.0) };
                let offsets =
                    (-2 * count as i32..4 * count as i32).map(|nth| (f64::from(nth) + 0.5) / count);
                offsets.map(move |offset| ((across * offset * pitch).to_point(), Vec2::new(x, y)))
            });
            shapes.push(lines(&mut all).stroke(stroke));
            if finish.label.is_some() {
                let plate = Circle::new(footprint.elbow(pitch), PLATE_RADIUS * pitch - self.inset);
                shapes.push(Shape::new(plate).fill(finish.fill));
            }
        }
        if finish.seam.is_some() {
            let centre = Point::new(pitch, pitch);
            let seams = footprint
                .seams()
                .map(|direction| Line::new(centre, centre + direction * (pitch - self.inset)));
            let inset = |seam: Line| {
                Line::new(seam.p0 + (seam.p1 - seam.p0).normalize() * self.inset, seam.p1)
            };
            shapes.push(
                Shape::new(BezPath::from_iter(
                    seams.flat_map(|seam| inset(seam).path_elements(0.0)),
                ))
                .stroke(finish.seam),
            );
        }
        shapes.push(body.stroke(self.wall));
        shapes.retain(Shape::is_visible);
        shapes
    }

    /// Its colours, each with the colour that it may meet at a soft edge.
    pub fn colours(&self, ground: Option<Rgb>) -> Vec<(Rgb, Option<Rgb>)> {
        let Floor { fill, rim, squares, .. } = self.floor;
        let (paper, rule) = squares.unzip();
        let lines = [self.wall, rim, rule.flatten()].into_iter().flatten().map(|line| line.colour);
        let mut colours = Vec::from_iter(
            lines.chain(fill).chain(paper.into_iter().flatten()).map(|colour| (colour, None)),
        );
        let (wall, is_round) = (self.wall.map(|wall| wall.colour), self.radius > 0.0);
        let beneath = [fill, ground].into_iter().flatten().filter(|_| is_round);
        for finish in &self.finishes {
            colours.extend(finish.seam.map(|seam| (seam.colour, None)));
            for inside in [finish.fill].into_iter().chain(finish.shade) {
                colours.push((inside, wall.filter(|_| is_round)));
                colours
                    .extend(beneath.clone().map(|beneath| (wall.unwrap_or(inside), Some(beneath))));
                let inks = finish.hatch.iter().map(|hatch| hatch.stroke.colour).chain(finish.label);
                colours.extend(inks.map(|ink| (ink, Some(inside))));
            }
        }
        colours
    }
}
