//! The figure of one tiled board.

use std::sync::Arc;

use kurbo::{Size, Vec2};

use super::detail::Detail;
use super::fit::{Medium, fit};
use super::frame::frame;
use super::tiles::Tiles;
use super::{Figure, faults};
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::job::Job;
use crate::limits::counted;
use crate::scene::{Item, Mosaic, Page, Skin, Stroke};
use crate::style::Rgb;

pub fn page(figure: &Figure, medium: Medium, job: &Job) -> Result<Page> {
    let Figure { tiling, style, .. } = figure;
    let window = figure.shown()?;
    let squares = Size::new(window.cols.into(), window.rows.into());
    let fit = fit(squares, style, medium, |pitch| Detail::new(squares, pitch).overhang())?;
    let detail = Detail::new(squares, fit.pitch);

    let (colours, inks) = (figure.colours(job)?, style.inks());
    let palette = style.palette.clone().unwrap_or_default();
    let mut fills = palette.fills(colours.colouring, colours.count)?;
    if !figure.faults.is_empty() {
        fills = fills.into_iter().map(faults::faded).collect();
    }
    fills.push(inks.defect);
    let wall = (detail.wall > 0.0).then(|| Stroke::new(inks.wall, detail.wall));
    let floor = if figure.faults.is_empty() {
        wall.map_or(fills[0], |wall| wall.colour)
    } else {
        Rgb::WHITE
    };
    let mosaic = Mosaic {
        grid: Arc::new(Tiles { tiling: tiling.clone(), colours }),
        window,
        // A wall of odd width is crisp only when it is centred in a pixel.
        origin: fit.corner + Vec2::splat((detail.wall / 2.0).fract()),
        pitch: fit.pitch,
        skin: Skin { fills, wall, floor },
    };

    let mut shapes = frame(tiling.board(), &mosaic, fit.size.to_rect());
    for &defect in tiling.board().defects().iter().filter(|&&cell| window.contains(cell)) {
        let centre = mosaic.rect_of(Window::new(defect, 1, 1)).center();
        shapes.extend(detail.mark(centre, inks.defect));
        shapes.extend(detail.ring(centre, inks.defect));
    }
    shapes.extend(faults::marks(&figure.faults, &mosaic));
    let items = [Item::Mosaic(mosaic)].into_iter().chain(shapes.into_iter().map(Item::from));
    Ok(Page {
        size: fit.size,
        dpi: fit.dpi,
        paper: fit.paper,
        background: inks.background,
        alt: describe(figure),
        items: items.collect(),
    })
}

fn describe(figure: &Figure) -> String {
    let board = figure.tiling.board();
    let kind = if board.outside().is_empty() { "Board of" } else { "Shape within" };
    let tiles = counted(figure.tiling.tile_count(), "L-shaped tile");
    let mut text = format!("{kind} {} by {} squares, with {tiles}.", board.rows(), board.cols());
    let place = |cell: Cell| {
        let [row, col] = [cell.row, cell.col].map(|index| board.numbering.number(index));
        format!("row {row}, column {col}")
    };
    match board.defects() {
        [] => {}
        &[defect] => text += &format!(" The missing square is at {}.", place(defect)),
        several => text += &format!(" {} are missing.", counted(several.len() as u64, "square")),
    }
    if let Some(Window { corner, rows, cols }) = figure.window {
        text += &format!(" Only the {rows} by {cols} squares from {} are shown.", place(corner));
    }
    if !figure.faults.is_empty() {
        text += &format!(" It has {}, marked.", counted(figure.faults.len() as u64, "fault"));
    }
    text
}
