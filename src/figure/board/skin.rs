//! Turns a style into the paint of a mosaic. As the squares shrink, detail gives way.

use super::BoardView;
use crate::error::{Error, Result};
use crate::figure::canvas::Canvas;
use crate::scene::Stroke;
use crate::scene::mosaic::{Finish, Floor, Hatch, Skin};
use crate::style::{Length, Rgb};

/// The smallest squares, in pixels, that get walls, and that can show a pattern.
pub const WALLED: f64 = 6.0;
const HATCHED: f64 = 12.0;

/// By colour. Neighbours in the list differ most.
const PATTERNS: [&[(f64, f64)]; 7] = [
    &[(1.0, -1.0)],
    &[(1.0, 1.0)],
    &[],
    &[(1.0, 1.0), (1.0, -1.0)],
    &[(1.0, 0.0)],
    &[(0.0, 1.0)],
    &[(1.0, 0.0), (0.0, 1.0)],
];

/// In whole pixels. It may be 0.
pub fn usual_wall(pitch: f64) -> f64 {
    if pitch < WALLED { 0.0 } else { ((pitch + 19.0) / 25.0).floor() }
}

/// The skin, and how far into a pixel the grid lines must fall for its edges to be crisp.
pub fn skin(view: &BoardView, canvas: &Canvas) -> Result<(Skin, f64)> {
    let (style, inks, pitch) = (&canvas.design.style, &canvas.design.inks, canvas.pitch);
    // What was asked for must show, even if it is thinner than a pixel.
    let pixels =
        |length: Option<Length>| length.map(|length| length.visible_pixels(canvas.extent.dpi));
    let wall = pixels(style.look.outline).unwrap_or(usual_wall(pitch.min(view.largest_walls)));
    let gap = pixels(style.look.gap).unwrap_or(0.0);
    let inset = if gap > 0.0 { (gap + wall) / 2.0 } else { 0.0 };
    let inner = pitch - 2.0 * inset - wall;
    if inner < 0.3 * pitch {
        return Err(Error::input(format!(
            "--outline and --gap leave too little of squares of {pitch:.0} px"
        ))
        .hint(format!(
            "keep them to {:.0} px together, or make the figure larger",
            (0.35 * pitch).floor()
        )));
    }
    if style.look.hatch() && pitch < HATCHED {
        return Err(Error::input(format!("squares of {pitch:.0} px are too small for --hatch"))
            .hint(format!("give --cell {HATCHED} or more, or a --window")));
    }
    let radius = pixels(style.look.round).unwrap_or(0.0).min(pitch / 2.0 - inset);

    // Only a line of the same parity as this width can be crisp on the same grid.
    let crisp = if gap > 0.0 { gap } else { wall };
    let thin = (pitch / 50.0).max(1.0);
    let thin = ((thin - crisp % 2.0) / 2.0).round().max(1.0 - crisp % 2.0) * 2.0 + crisp % 2.0;
    let line = |colour| (pitch >= WALLED).then(|| Stroke::new(colour, thin));
    let ink = if style.look.hatch() { inks.paper.contrasting() } else { inks.wall };

    let finish = |colour: usize, fill: Rgb, is_faded: bool| {
        let fade = |colour: Rgb| if is_faded { colour.blend(inks.ground(), 0.62) } else { colour };
        let fill = if style.look.hatch() { inks.paper } else { fade(fill) };
        let stroke = Stroke::new(fade(ink), (pitch / 36.0).max(0.8));
        Finish {
            fill,
            shade: style.look.chequer().then(|| fill.blend(Rgb::BLACK, 0.16)),
            seam: line(fill.blend(fill.contrasting(), 0.24)).filter(|_| style.look.grid()),
            hatch: style
                .look
                .hatch()
                .then(|| Hatch { directions: PATTERNS[colour % PATTERNS.len()], stroke }),
            label: view.labels.then(|| fill.contrasting()),
        }
    };
    let fills = || view.fills.iter().copied().enumerate();
    let mut finishes =
        Vec::from_iter(fills().map(|(colour, fill)| finish(colour, fill, !view.faults.is_empty())));
    finishes.push(Finish {
        fill: view.defect_fill(inks),
        shade: None,
        seam: None,
        hatch: None,
        label: None,
    });
    if !view.highlight.is_empty() {
        finishes.extend(fills().map(|(colour, fill)| finish(colour, fill, true)));
    }

    let wall = (wall > 0.0).then(|| Stroke::new(ink, wall));
    // With no room for lines, only a tint can tell bare squares from the background.
    let paper = if pitch < WALLED { inks.paper.blend(inks.rule, 0.45) } else { inks.paper };
    let dark = paper.blend(Rgb::BLACK, if inks.paper == Rgb::WHITE { 0.16 } else { 0.3 });
    let squares = Some(([paper, dark], line(inks.rule)));
    let floor = match (view.tiling.has_free_squares(), gap > 0.0) {
        (true, false) => {
            Floor { fill: Some(paper), rim: wall.or(line(inks.rule)), radius: 0.0, squares }
        }
        (true, true) => Floor { fill: Some(paper), rim: line(inks.rule), radius: 0.0, squares },
        (false, true) if style.look.chequer() => Floor {
            fill: Some(paper),
            rim: None,
            radius: 0.0,
            squares: Some(([paper, dark], None)),
        },
        (false, true) => Floor { fill: None, rim: None, radius: 0.0, squares: None },
        (false, false) if wall.is_none() && radius > 0.0 => {
            Floor { fill: None, rim: None, radius, squares: None }
        }
        (false, false) => Floor {
            fill: Some(wall.map_or(finishes[0].fill, |wall| wall.colour)),
            rim: wall,
            radius,
            squares: None,
        },
    };
    Ok((Skin { finishes, wall, inset, radius, floor }, (crisp / 2.0).fract()))
}
