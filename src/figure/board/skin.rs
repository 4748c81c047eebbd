//! Turns a style into the paint of a mosaic. As the squares shrink, detail gives way.

use super::BoardView;
use crate::error::{Error, Result};
use crate::layout::{Canvas, Scale, WALLED};
use crate::scene::Stroke;
use crate::scene::mosaic::{Finish, Floor, Hatch, Skin};
use crate::style::{GRID_CONTRAST, Inks, Rgb};

/// The smallest squares, in pixels, that can show a pattern, or a chessboard around each tile.
const HATCHED: f64 = 12.0;
/// Walls and gaps must leave this part of a square.
const LEAST_INSIDE: f64 = 0.3;
/// How much of a square shows around a tile on a chessboard.
const CHEQUER_GAP: f64 = 0.2;
/// On squares of fewer walls than this, the hatching is half as dense, so that the walls stand out.
const HATCH_SPACING: f64 = 15.0;
/// How far tiles that are not stressed fade into the ground.
const FADE: f64 = 0.7;
/// In lightness, a stressed tile is at least this much further from the ground than any other.
const STRESS: f64 = 0.08;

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

/// The widths of a board's lines and spaces.
#[derive(Clone, Copy)]
struct Widths {
    wall: f64,
    gap: f64,
    /// Whether the gap is there only to show a chessboard.
    is_inlaid: bool,
    /// The width whose edges must fall between pixels: the gap's, or else the wall's.
    crisp: f64,
    grid: Option<f64>,
}

impl Widths {
    fn new(view: &BoardView, canvas: &Canvas) -> Result<Self> {
        let (look, scale) = (&canvas.design.style.look, canvas.scale);
        let square = scale.square;
        let usual = scale.with_square(square.min(view.largest_walls)).wall();
        // Among so many lines, the walls have to be bolder to be seen as walls.
        let is_bold = look.hatch() && scale.outline.is_none();
        let wall = if is_bold { (1.5 * usual).round() } else { usual };
        let has_room = |gap: f64| square - 2.0 * wall - gap >= LEAST_INSIDE * square;
        // The same parity as the wall keeps both crisp.
        let inlay = (CHEQUER_GAP * square / 2.0).round() * 2.0 + wall.round() % 2.0;
        let is_inlaid =
            view.chequer && look.gap.is_none() && square >= HATCHED && has_room(inlay + wall);
        let gap = look.gap.map_or(if is_inlaid { inlay } else { 0.0 }, |gap| scale.length(gap));
        let is_crowded =
            if gap > 0.0 { !has_room(gap) } else { square - usual < LEAST_INSIDE * square };
        if is_crowded {
            return Err(Error::input(format!(
                "--outline and --gap leave too little of squares of {square:.0} px"
            ))
            .hint(format!(
                "keep them to {:.0} px together, or make the figure larger",
                (0.35 * square).floor()
            )));
        }
        let crisp = if gap > 0.0 { gap } else { wall };
        let grid = (square >= WALLED).then(|| scale.grid(crisp));
        Ok(Self { wall, gap, is_inlaid, crisp, grid })
    }
}

/// The skin, and how far into a pixel the grid lines must fall for its edges to be crisp.
pub fn skin(view: &BoardView, canvas: &Canvas) -> Result<(Skin, f64)> {
    let (look, inks, scale) = (&canvas.design.style.look, &canvas.design.inks, canvas.scale);
    let widths = Widths::new(view, canvas)?;
    if look.hatch() && scale.square < HATCHED {
        return Err(Error::input(format!(
            "squares of {:.0} px are too small for --hatch",
            scale.square
        ))
        .hint(format!("give --cell {HATCHED} or more, or a --window")));
    }
    let Widths { wall, gap, crisp, .. } = widths;
    let inset = if gap > 0.0 { (gap + wall) / 2.0 } else { 0.0 };
    let radius =
        look.round.map_or(0.0, |round| scale.length(round)).min(scale.square / 2.0 - inset);
    let ink =
        if look.hatch() { inks.chosen_ink.unwrap_or(inks.paper.contrasting()) } else { inks.wall };
    let wall = (wall > 0.0).then(|| Stroke::new(ink, wall));

    let finishes = finishes(view, canvas, widths, ink);
    let floor = floor(view, canvas, widths, wall, radius, finishes[0].fill);
    let phase = if scale.is_crisp() { (crisp.round() / 2.0).fract() } else { 0.0 };
    Ok((Skin { finishes, wall, inset, radius, floor }, phase))
}

/// Those of the tiles, then the defect's, then the faded ones if some tiles are stressed.
fn finishes(view: &BoardView, canvas: &Canvas, widths: Widths, ink: Rgb) -> Vec<Finish> {
    let (look, inks) = (&canvas.design.style.look, &canvas.design.inks);
    let fade = |colour: Rgb| colour.blend(inks.ground(), FADE);
    let finish = |colour: usize, fill: Rgb, is_faded: bool| {
        let shown = |colour: Rgb| if is_faded { fade(colour) } else { colour };
        let fill = if look.hatch() { inks.paper } else { shown(fill) };
        let seam = inks.seam.unwrap_or_else(|| fill.apart_from(fill, GRID_CONTRAST));
        Finish {
            fill,
            // With no room around the tiles, a faint tint is all that can show the chessboard.
            shade: (view.chequer && widths.gap == 0.0).then(|| fill.blend(Rgb::BLACK, 0.08)),
            seam: widths.grid.filter(|_| look.grid()).map(|width| Stroke::new(seam, width)),
            hatch: look
                .hatch()
                .then(|| hatch(colour, shown(ink.blend(fill, 0.3)), widths, canvas.scale)),
            label: view.labels.then(|| inks.text_on(fill)),
        }
    };
    let fills = || view.fills.iter().copied().enumerate();
    let is_stressed = !view.highlight.is_empty();
    let stress = |fill: Rgb| {
        if is_stressed { stressed(fill, view.fills.iter().copied().map(fade), inks) } else { fill }
    };
    let mut finishes = Vec::from_iter(
        fills().map(|(colour, fill)| finish(colour, stress(fill), !view.faults.is_empty())),
    );
    finishes.push(Finish {
        fill: view.defect_fill(inks),
        shade: None,
        seam: None,
        hatch: None,
        label: None,
    });
    finishes
        .extend(fills().filter(|_| is_stressed).map(|(colour, fill)| finish(colour, fill, true)));
    finishes
}

fn hatch(colour: usize, ink: Rgb, widths: Widths, scale: Scale) -> Hatch {
    let has_room = scale.square >= HATCH_SPACING * widths.wall;
    let lines = if has_room { 4.0 } else { 2.0 };
    Hatch {
        directions: PATTERNS[colour % PATTERNS.len()],
        lines,
        stroke: Stroke::new(ink, scale.hatch()),
    }
}

/// A fill that is close to the ground is deepened, or it would look fainter than the faded ones.
fn stressed(fill: Rgb, faded: impl Iterator<Item = Rgb>, inks: &Inks) -> Rgb {
    let ground = inks.ground().lightness();
    let distance = |colour: Rgb| (colour.lightness() - ground).abs();
    let least = faded.map(distance).fold(0.0, f64::max) + STRESS;
    if distance(fill) < least {
        fill.with_lightness(if ground > 0.5 { ground - least } else { ground + least })
    } else {
        fill
    }
}

fn floor(
    view: &BoardView,
    canvas: &Canvas,
    widths: Widths,
    wall: Option<Stroke>,
    radius: f64,
    first_fill: Rgb,
) -> Floor {
    let inks = &canvas.design.inks;
    let line = |colour| widths.grid.map(|width| Stroke::new(colour, width));
    // With no room for lines, only a tint can tell bare squares from the background.
    let paper = if widths.grid.is_none() { inks.paper.blend(inks.rule, 0.45) } else { inks.paper };
    let is_light = !inks.paper.is_dark();
    let shades = [paper, paper.blend(Rgb::BLACK, if is_light { 0.2 } else { 0.4 })];
    let border = wall
        .filter(|_| widths.gap == 0.0 || widths.is_inlaid)
        .map(|wall| Stroke { colour: inks.border, ..wall });
    let board =
        |rim, rule| Floor { fill: Some(paper), rim, radius: 0.0, squares: Some((shades, rule)) };
    let bare = Floor { fill: None, rim: None, radius: 0.0, squares: None };
    match (view.tiling.has_free_squares(), widths.gap > 0.0) {
        (true, _) => board(border.or(line(inks.border)), line(inks.rule)),
        (false, true) if view.chequer => board(border, None),
        (false, true) => bare,
        (false, false) if wall.is_none() && radius > 0.0 => Floor { radius, ..bare },
        (false, false) => Floor {
            fill: Some(wall.map_or(first_fill, |wall| wall.colour)),
            rim: wall,
            radius,
            ..bare
        },
    }
}
