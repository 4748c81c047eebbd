//! Sprites are only a cache: stamping must give the pixels of the shapes it stands for.

use super::*;
use crate::figure::Medium;
use crate::{Board, Cell, Colouring, Figure, Length, Style, Tiling, Window};

fn pixels(mut painter: Painter) -> Vec<Vec<u8>> {
    let bands = 0..painter.raster.band_count();
    bands.flat_map(|band| Vec::from_iter(painter.paint(band).lines().map(Vec::from))).collect()
}

fn assert_stamps_as_lowered(figure: &Figure) {
    let page = figure.page(Medium::Raster, &Default::default()).unwrap();
    let raster = Raster::new(&page);
    let (stamping, mut lowering) = (raster.painter(), raster.painter());
    assert!(stamping.stampers.iter().any(Option::is_some), "nothing was stamped: {figure:?}");
    lowering.stampers.fill_with(|| None);
    assert!(pixels(stamping) == pixels(lowering), "{figure:?}");
}

#[test]
fn stamped_equals_lowered() {
    let board = Board::of_order(4).unwrap().with_defect(Cell::new(5, 2)).unwrap();
    let whole = Figure::new(&Tiling::new(&board).unwrap());
    let windows = [(0, 0, 16, 16), (3, 1, 9, 6), (15, 15, 1, 1), (0, 7, 5, 9)];
    for (row, col, rows, cols) in windows {
        for (cell, margin) in [(1, 0), (5, 3), (6, 0), (16, 1), (17, 9), (33, 0), (60, 20)] {
            for colouring in [Colouring::Four, Colouring::None] {
                let style = Style::new().cell(Length::px(cell)).margin(Length::px(margin));
                let window = Window::new(Cell::new(row, col), rows, cols);
                let style = style.colouring(colouring).background(None);
                assert_stamps_as_lowered(&whole.clone().window(window).style(style));
            }
        }
    }
}
