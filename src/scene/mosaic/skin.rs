//! How a mosaic is painted: its colours, lines, gaps and corners. Lengths are in pixels.
//!
//! A *wall* is the outline of a piece, and a *seam* is a grid line between two squares of one
//! piece. The *floor* is what lies beneath the pieces, and the *rim* is the floor's outline.

use kurbo::BezPath;

use super::Footprint;
use super::outline::Outline;
use crate::scene::Stroke;
use crate::style::Rgb;

/// All that decides how a mosaic looks, apart from its contents and its pitch.
#[derive(Clone, Debug, PartialEq)]
pub struct Skin {
    /// The ways to paint the inside of a piece, indexed by [`FinishId`](super::FinishId).
    pub finishes: Vec<Finish>,
    /// The line around each piece. With no inset, the walls of neighbours coincide.
    pub wall: Option<Stroke>,
    /// How far inside its squares the outline of a piece runs. It is half the gap between pieces.
    pub inset: f64,
    /// The radius of a piece's convex corners.
    pub radius: f64,
    pub floor: Floor,
}

/// How the inside of a piece is painted.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub fill: Rgb,
    /// The fill over the dark squares of a chessboard, if it differs.
    pub shade: Option<Rgb>,
    /// The lines between the piece's own squares.
    pub seam: Option<Stroke>,
    pub hatch: Option<Hatch>,
    /// The colour of the piece's label, if it has one.
    pub label: Option<Rgb>,
}

/// Sets of parallel lines that fill a piece, so that it can be told apart without colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Hatch {
    /// The direction of each set, as steps of whole squares along x and y. The pattern therefore
    /// repeats from one square to the next.
    pub directions: &'static [(f64, f64)],
    /// How many lines of a set cross one side of a square.
    pub lines: f64,
    pub stroke: Stroke,
}

/// What lies beneath the pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    /// The colour of one shape under the whole board. It keeps the background from showing through
    /// the anti-aliased edges where pieces meet.
    pub fill: Option<Rgb>,
    /// The line around the whole board.
    pub rim: Option<Stroke>,
    /// The radius of the board's corners.
    pub radius: f64,
    /// If the floor shows its squares: the fills of a light and a dark one, and the grid line
    /// around each.
    pub squares: Option<([Rgb; 2], Option<Stroke>)>,
}

impl Floor {
    /// The line around each of the floor's squares.
    fn grid_line(&self) -> Option<Stroke> {
        self.squares.and_then(|(_, line)| line)
    }
}

/// One use of a colour in a skin, from which a raster works out its palette.
pub struct Ink {
    pub colour: Rgb,
    /// The colour that it meets at an anti-aliased edge, or `None` if its edges are sharp.
    pub soft_edge_on: Option<Rgb>,
}

impl Skin {
    /// How far the paint of the whole mosaic reaches beyond its squares.
    pub fn overhang(&self) -> f64 {
        let walls = self.wall.map_or(0.0, |wall| wall.width / 2.0 - self.inset);
        let rim = self.floor.rim.map_or(0.0, |rim| rim.width / 2.0);
        walls.max(rim)
    }

    /// How far from a grid line a square may look different from its middle. Hatching covers the
    /// whole square, and so makes this infinite.
    pub fn reach(&self) -> f64 {
        if self.finishes.iter().any(|finish| finish.hatch.is_some()) {
            return f64::INFINITY;
        }
        self.inset + self.radius + self.widest_line() / 2.0
    }

    /// The width of the widest line that runs along the edge of a square.
    pub(super) fn widest_line(&self) -> f64 {
        let seams = self.finishes.iter().map(|finish| finish.seam);
        let lines = seams.chain([self.wall, self.floor.rim, self.floor.grid_line()]).flatten();
        lines.map(|line| line.width).fold(0.0, f64::max)
    }

    /// The outline of a piece, with the top-left corner of its box at the origin.
    pub fn outline(&self, footprint: Footprint, pitch: f64) -> BezPath {
        let outline = Outline::trace(2, 2, pitch, |cell| footprint.contains(cell));
        outline.path(self.inset, self.radius, pitch - self.radius)
    }

    /// Multiplies every length by a factor.
    pub fn scale(&mut self, factor: f64) {
        let widen = |stroke: Option<&mut Stroke>| {
            if let Some(stroke) = stroke {
                stroke.width *= factor;
            }
        };
        self.inset *= factor;
        self.radius *= factor;
        self.floor.radius *= factor;
        widen(self.wall.as_mut());
        widen(self.floor.rim.as_mut());
        widen(self.floor.squares.as_mut().and_then(|(_, line)| line.as_mut()));
        for finish in &mut self.finishes {
            widen(finish.seam.as_mut());
            widen(finish.hatch.as_mut().map(|hatch| &mut hatch.stroke));
        }
    }

    /// Every use of a colour, on a page with this background. A colour may come more than once.
    pub fn inks(&self, background: Option<Rgb>) -> Vec<Ink> {
        let sharp = |colour| Ink { colour, soft_edge_on: None };
        let soft = |colour, other| Ink { colour, soft_edge_on: Some(other) };
        let wall = self.wall.map(|wall| wall.colour);

        let mut inks = Vec::new();
        inks.extend(wall.map(sharp));
        inks.extend(self.floor.rim.map(|rim| sharp(rim.colour)));
        inks.extend(self.floor.grid_line().map(|line| sharp(line.colour)));
        inks.extend(self.floor.fill.map(sharp));
        if let Some((fills, _)) = self.floor.squares {
            inks.extend(fills.map(sharp));
        }
        for finish in &self.finishes {
            inks.extend(finish.seam.map(|seam| sharp(seam.colour)));
            for fill in std::iter::once(finish.fill).chain(finish.shade) {
                if self.radius > 0.0 {
                    // A round corner is soft on the inside of its wall, and on the outside.
                    inks.push(Ink { colour: fill, soft_edge_on: wall });
                    let edge = wall.unwrap_or(fill);
                    inks.extend(self.floor.fill.map(|floor| soft(edge, floor)));
                    inks.extend(background.map(|background| soft(edge, background)));
                } else {
                    inks.push(sharp(fill));
                }
                inks.extend(finish.hatch.as_ref().map(|hatch| soft(hatch.stroke.colour, fill)));
                inks.extend(finish.label.map(|label| soft(label, fill)));
            }
        }
        inks
    }
}
