//! Turns a style into the paint of a mosaic, which the scene calls its *skin*.
//!
//! Default detail gives way as the squares shrink: first the gaps that show a chessboard, and then
//! the walls and the grid. Detail that the user asked for is an error if the squares cannot hold
//! it.

use std::collections::BTreeSet;

use super::BoardView;
use crate::error::{Error, Result};
use crate::layout::{Design, LEAST_WALLED_SQUARE, Needs, Px, Scale};
use crate::message::catalogued;
use crate::scene::Stroke;
use crate::scene::mosaic::{Finish, Floor, Hatch, Skin};
use crate::style::{GRID_CONTRAST, Inks, Rgb};

/// The smallest squares that can show hatching, or a chessboard around each tile.
const LEAST_PATTERNED_SQUARE: Px = Px(12.0);
/// Walls and gaps must leave this fraction of a square.
const LEAST_INSIDE: f64 = 0.3;
/// The fraction of a square that shows between the tiles on a chessboard.
const CHEQUER_GAP: f64 = 0.2;
/// On squares narrower than this many walls, hatching is half as dense, so that the walls stand out.
const LEAST_SQUARE_FOR_DENSE_HATCH: f64 = 15.0;
/// How far the tiles that are not highlighted fade into the background.
const FADE: f64 = 0.7;
/// How far their walls fade, so that the outline of a highlighted tile is the only dark line.
const WALL_FADE: f64 = 0.6;
/// In lightness, they are at most this fraction as far from the background as a highlighted tile.
const FADED_SHARE: f64 = 0.45;
/// A fill that is closer than this in lightness to the background cannot be told from it.
const LEAST_VISIBLE_LIGHTNESS: f64 = 0.015;

/// The directions of the hatching for each colour. Neighbours in the list differ most.
const PATTERNS: [&[(f64, f64)]; 7] = [
    &[(1.0, -1.0)],
    &[(1.0, 1.0)],
    &[],
    &[(1.0, 1.0), (1.0, -1.0)],
    &[(1.0, 0.0)],
    &[(0.0, 1.0)],
    &[(1.0, 0.0), (0.0, 1.0)],
];

/// The widths of a board's lines and spaces at one scale.
#[derive(Clone, Copy)]
pub struct Widths {
    pub wall: Px,
    /// The gap between neighbouring tiles. With none, they share a wall.
    gap: Px,
    /// Whether the gap is there only to show a chessboard.
    is_gap_for_chequer: bool,
    /// The width of the lines between squares, if the squares are large enough for any.
    grid: Option<Px>,
    /// What the walls and the gap take of the side of a square.
    taken: Px,
}

impl Widths {
    pub fn new(view: &BoardView, scale: Scale, design: &Design) -> Self {
        let look = &design.style.look;
        let square = scale.square;
        let plain_wall = scale.with_square(square.min(view.largest_square_for_walls)).wall_width();
        // Among so many lines, the walls have to be bolder to be seen as walls.
        let is_bold = look.hatch() && scale.outline.is_none();
        let wall = if is_bold { (1.5 * plain_wall).round() } else { plain_wall };

        // A gap with the same parity as the wall keeps both crisp.
        let chequer_gap = (CHEQUER_GAP * square / 2.0).round() * 2.0 + Px(wall.0.round() % 2.0);
        let is_gap_for_chequer = view.is_chequered
            && look.gap.is_none()
            && square >= LEAST_PATTERNED_SQUARE
            && square - 2.0 * wall - (chequer_gap + wall) >= LEAST_INSIDE * square;
        let gap = match look.gap {
            Some(gap) => scale.length(gap),
            None if is_gap_for_chequer => chequer_gap,
            None => Px::ZERO,
        };
        let taken = if gap > Px::ZERO { 2.0 * wall + gap } else { plain_wall };

        let mut widths = Self { wall, gap, is_gap_for_chequer, grid: None, taken };
        if square >= LEAST_WALLED_SQUARE {
            widths.grid = Some(scale.grid_width(widths.between_tiles()));
        }
        widths
    }

    fn has_gap(self) -> bool {
        self.gap > Px::ZERO
    }

    /// The width of the band that is centred on the line between two tiles: the gap, or else the
    /// wall.
    fn between_tiles(self) -> Px {
        if self.has_gap() { self.gap } else { self.wall }
    }

    /// The distance from the edge of a square to the middle of its tile's wall.
    pub fn inset(self) -> Px {
        if self.has_gap() { (self.gap + self.wall) / 2.0 } else { Px::ZERO }
    }

    /// How far into a pixel the grid must start for the edges between tiles to be crisp. It is half
    /// a pixel if the band between them is an odd number wide.
    pub fn pixel_offset(self, scale: Scale) -> Px {
        if scale.is_crisp() { Px((self.between_tiles().0.round() / 2.0).fract()) } else { Px::ZERO }
    }

    fn needs(self) -> Needs {
        Needs::square(self.taken / (1.0 - LEAST_INSIDE))
    }
}

fn hatch_needs(design: &Design) -> Needs {
    if design.style.look.hatch() { Needs::square(LEAST_PATTERNED_SQUARE) } else { Needs::default() }
}

/// The needs of [`skin`].
pub fn needs(widths: Widths, design: &Design) -> Needs {
    widths.needs().and(hatch_needs(design))
}

fn check_square(square: Px, widths: Widths, design: &Design) -> Result<()> {
    let side = || format!("{:.0}", square.0);
    if !widths.needs().allows_square(square) {
        let most = (0.35 * square).floor().0;
        return Err(Error::input(catalogued!("lines-fill-squares", side = side()))
            .hint(catalogued!("lines-fill-squares-hint", most = format!("{most:.0}"))));
    }
    if !hatch_needs(design).allows_square(square) {
        return Err(Error::input(catalogued!("too-small-for-hatch", side = side()))
            .hint(catalogued!("too-small-for-hatch-hint", least = LEAST_PATTERNED_SQUARE.0)));
    }
    Ok(())
}

/// The paint of a view whose lines have these widths.
pub fn skin(view: &BoardView, widths: Widths, scale: Scale, design: &Design) -> Result<Skin> {
    check_square(scale.square, widths, design)?;
    let look = &design.style.look;
    let inks = &design.inks;
    let ink = if look.hatch() {
        inks.chosen_ink.unwrap_or(inks.free_square.contrasting())
    } else {
        inks.wall
    };
    let wall_ink =
        if view.highlighted.is_empty() { ink } else { ink.blend(inks.ground(), WALL_FADE) };
    let wall = (widths.wall > Px::ZERO).then(|| Stroke::new(wall_ink, widths.wall.0));
    let given_radius = look.round.map_or(Px::ZERO, |round| scale.length(round));
    let radius = given_radius.min(scale.square / 2.0 - widths.inset());

    let painter = Painter { view, design, scale, widths, ink };
    let finishes = painter.finishes();
    let floor = painter.floor(wall, radius, finishes[0].fill);
    Ok(Skin { finishes, wall, inset: widths.inset().0, radius: radius.0, floor })
}

/// What the colours of a skin are worked out from.
struct Painter<'a> {
    view: &'a BoardView,
    design: &'a Design,
    scale: Scale,
    widths: Widths,
    /// The colour of the walls.
    ink: Rgb,
}

impl Painter<'_> {
    /// The paint for each finish, in the order that `tiles.rs` expects: that of each colour of
    /// tile, then the defect's, and then the faded ones if some tiles are highlighted.
    fn finishes(&self) -> Vec<Finish> {
        let view = self.view;
        let mut finishes = Vec::new();
        for (colour, &fill) in view.fills.iter().enumerate() {
            // Sound tiles fade beside faults, so that those stand out.
            finishes.push(self.finish(colour, fill, !view.faults.is_empty()));
        }
        let fill = view.defect_fill(&self.design.inks);
        finishes.push(Finish { fill, shade: None, seam: None, hatch: None, label: None });
        if !view.highlighted.is_empty() {
            let most = FADED_SHARE * self.faintest_highlight();
            for (colour, &fill) in view.fills.iter().enumerate() {
                finishes.push(self.finish(colour, self.paled(fill, most), true));
            }
        }
        finishes
    }

    /// The paint for the tiles of one colour.
    fn finish(&self, colour: usize, fill: Rgb, is_faded: bool) -> Finish {
        let look = &self.design.style.look;
        let inks = &self.design.inks;
        let shown = |colour: Rgb| if is_faded { faded(colour, inks) } else { colour };
        let fill = if look.hatch() { inks.free_square } else { shown(fill) };
        let seam = match self.widths.grid {
            Some(width) if look.grid() => {
                let colour =
                    inks.grid_in_tiles.unwrap_or_else(|| fill.apart_from(fill, GRID_CONTRAST));
                Some(Stroke::new(colour, width.0))
            }
            _ => None,
        };
        // With no gap around the tiles, a faint tint is all that can show the chessboard.
        let is_tinted = self.view.is_chequered && !self.widths.has_gap();
        Finish {
            fill,
            shade: is_tinted.then(|| fill.blend(Rgb::BLACK, 0.08)),
            seam,
            hatch: look.hatch().then(|| self.hatch(colour, shown(self.ink.blend(fill, 0.3)))),
            label: self.view.has_numbers.then(|| inks.text_on(fill)),
        }
    }

    fn hatch(&self, colour: usize, ink: Rgb) -> Hatch {
        let is_dense = self.scale.square >= LEAST_SQUARE_FOR_DENSE_HATCH * self.widths.wall;
        Hatch {
            directions: PATTERNS[colour % PATTERNS.len()],
            lines: if is_dense { 4.0 } else { 2.0 },
            stroke: Stroke::new(ink, self.scale.hatch_width().0),
        }
    }

    /// How far a colour is from the background in lightness.
    fn strength(&self, colour: Rgb) -> f64 {
        (colour.lightness() - self.design.inks.ground().lightness()).abs()
    }

    /// The strength of the faintest highlighted tile. One in the background's own lightness does
    /// not count, since nothing could be fainter.
    fn faintest_highlight(&self) -> f64 {
        let BoardView { highlighted, colours, fills, .. } = self.view;
        let used: BTreeSet<u8> = highlighted.iter().map(|tile| colours.of(tile)).collect();
        let strengths = used.into_iter().map(|colour| self.strength(fills[usize::from(colour)]));
        strengths.filter(|&strength| strength >= LEAST_VISIBLE_LIGHTNESS).fold(1.0, f64::min)
    }

    /// A fill that is made pale enough to have a strength of at most `most` once it has faded. A
    /// highlighted tile keeps its colour, so beside a pale one the others have to give way.
    fn paled(&self, fill: Rgb, most: f64) -> Rgb {
        let inks = &self.design.inks;
        let strength = self.strength(faded(fill, inks));
        if strength <= most { fill } else { fill.blend(inks.ground(), 1.0 - most / strength) }
    }

    /// What lies under the tiles.
    fn floor(&self, wall: Option<Stroke>, radius: Px, first_fill: Rgb) -> Floor {
        let inks = &self.design.inks;
        let widths = self.widths;
        let grid_line = |colour| widths.grid.map(|width| Stroke::new(colour, width.0));
        let border = match wall {
            Some(wall) if !widths.has_gap() || widths.is_gap_for_chequer => {
                Some(Stroke { colour: inks.border, ..wall })
            }
            _ => None,
        };
        let nothing = Floor { fill: None, rim: None, radius: 0.0, squares: None };

        if self.view.tiling.has_free_squares() {
            let has_grid = self.design.style.look.has_grid_on_free_squares();
            let between = grid_line(inks.grid).filter(|_| has_grid);
            self.visible_squares(border.or(grid_line(inks.border)), between)
        } else if widths.has_gap() {
            if self.view.is_chequered { self.visible_squares(border, None) } else { nothing }
        } else if wall.is_none() && radius > Px::ZERO {
            // The background shows at the rounded corners.
            Floor { radius: radius.0, ..nothing }
        } else {
            // Tiles cover everything. A solid floor keeps the background out of the seams between
            // them.
            let fill = wall.map_or(first_fill, |wall| wall.colour);
            Floor { fill: Some(fill), rim: wall, radius: radius.0, squares: None }
        }
    }

    /// A floor whose squares can be seen, with a line around the board and one between the squares.
    fn visible_squares(&self, rim: Option<Stroke>, between: Option<Stroke>) -> Floor {
        let inks = &self.design.inks;
        // With no space for lines, only a tint can tell bare squares from the background.
        let has_lines = self.widths.grid.is_some();
        let light =
            if has_lines { inks.free_square } else { inks.free_square.blend(inks.grid, 0.45) };
        let dark = light.blend(Rgb::BLACK, if inks.free_square.is_dark() { 0.4 } else { 0.2 });
        Floor { fill: Some(light), rim, radius: 0.0, squares: Some(([light, dark], between)) }
    }
}

fn faded(colour: Rgb, inks: &Inks) -> Rgb {
    colour.blend(inks.ground(), FADE)
}
