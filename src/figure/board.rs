//! The figure of one tiled board.

use std::sync::Arc;

use kurbo::{Rect, Size, Vec2};

use super::Figure;
use super::detail::Detail;
use super::fit::{Medium, fit};
use super::tiles::Tiles;
use crate::board::Window;
use crate::error::Result;
use crate::limits::grouped;
use crate::scene::{Item, Mosaic, Page, Shape, Skin, Stroke};

pub fn page(figure: &Figure, medium: Medium) -> Result<Page> {
    let Figure { tiling, style, .. } = figure;
    let window = figure.shown()?;
    let squares = Size::new(window.cols.into(), window.rows.into());
    let fit = fit(squares, style, medium, |pitch| Detail::new(squares, pitch).overhang())?;
    let detail = Detail::new(squares, fit.pitch);

    let (colours, inks) = (figure.colours(), style.inks());
    let palette = style.palette.clone().unwrap_or_default();
    let mut fills = palette.fills(colours.colouring(), colours.count())?;
    fills.push(inks.defect);
    let wall = (detail.wall > 0.0).then(|| Stroke::new(inks.wall, detail.wall));
    let floor = wall.map_or(fills[0], |wall| wall.colour);
    let mosaic = Mosaic {
        grid: Arc::new(Tiles { tiling: tiling.clone(), colours }),
        window,
        // A wall of odd width is crisp only when it is centred in a pixel.
        origin: fit.corner + Vec2::splat((detail.wall / 2.0).fract()),
        pitch: fit.pitch,
        skin: Skin { fills, wall, floor },
    };

    let mut shapes = frame(&mosaic, fit.size.to_rect());
    for &defect in tiling.board().defects().iter().filter(|&&cell| window.contains(cell)) {
        let centre = mosaic.rect_of(Window::new(defect, 1, 1)).center();
        shapes.extend(detail.mark(centre, inks.defect));
        shapes.extend(detail.ring(centre, inks.defect));
    }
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

/// Where the page cuts off part of the board's outer wall, the same width again just inside.
fn frame(mosaic: &Mosaic, page: Rect) -> Vec<Shape> {
    let Some(wall) = mosaic.skin.wall else { return Vec::new() };
    let board = mosaic.rect_of(mosaic.grid.bounds()).inflate(wall.width / 2.0, wall.width / 2.0);
    let (board, shown) = (board.round(), mosaic.clip().round());
    let seen = shown.intersect(page);
    let sides = [
        (Rect { x1: seen.x0 + wall.width, ..seen }, [board.x0, shown.x0, seen.x0]),
        (Rect { x0: seen.x1 - wall.width, ..seen }, [board.x1, shown.x1, seen.x1]),
        (Rect { y1: seen.y0 + wall.width, ..seen }, [board.y0, shown.y0, seen.y0]),
        (Rect { y0: seen.y1 - wall.width, ..seen }, [board.y1, shown.y1, seen.y1]),
    ];
    let cut = sides.into_iter().filter(|(_, [board, shown, seen])| board == shown && shown != seen);
    cut.map(|(side, _)| Shape::new(side).fill(wall.colour)).collect()
}

fn describe(figure: &Figure) -> String {
    let board = figure.tiling.board();
    let count = figure.tiling.tile_count();
    let tiles =
        format!("{} L-shaped triomino{}", grouped(count), if count == 1 { "" } else { "es" });
    let mut text =
        format!("Board of {} by {} squares, tiled with {tiles}.", board.rows(), board.cols());
    let place = |cell: crate::Cell| {
        let [row, col] = [cell.row, cell.col].map(|index| board.numbering.number(index));
        format!("row {row}, column {col}")
    };
    if let &[defect] = board.defects() {
        text += &format!(" The missing square is at {}.", place(defect));
    }
    if let Some(Window { corner, rows, cols }) = figure.window {
        text += &format!(" Only the {rows} by {cols} squares from {} are shown.", place(corner));
    }
    text
}
