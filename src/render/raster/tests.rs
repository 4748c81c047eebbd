//! Tests that sprites are only a cache: stamping must give the pixels of the lowered shapes.

use super::*;
use crate::host::{Host, Job};
use crate::layout::{Design, Medium};
use crate::{Board, Cell, Figure, Style, Tiling};

/// The share of pixels in which stamping and lowering differ by more than `tolerance` in a channel.
fn stamped_against_lowered(tiling: &Tiling, style: &str, tolerance: u8) -> f64 {
    let figure = Figure::new(tiling).style(Style::from_toml(&style.replace("; ", "\n")).unwrap());
    let design = Design::new(&figure.style, Default::default());
    let host = Host::memory();
    let page = figure.document(&design, Medium::Raster, &Job::new(&host)).unwrap().page(0).unwrap();
    let mosaic = page.mosaics().next().unwrap();
    let palette = Palette::of(&page);
    let colours = palette.rgba();
    let differ = |a: u8, b: u8| {
        let mut channels = colours[usize::from(a)].into_iter().zip(colours[usize::from(b)]);
        channels.any(|(a, b)| a.abs_diff(b) > tolerance)
    };

    let (width, _) = size(&page);
    let mut brush = Brush::new(palette);
    let mut atlas = SpriteAtlas::new(mosaic).expect(style);
    let mut stamped = Band::default();
    let mut lowered = Band::default();
    let mut differing = 0;
    for rows in bands(&page) {
        stamped.reset(width, rows.clone());
        stamp::paint(mosaic, &mut atlas, &mut stamped, &mut brush);
        lowered.reset(width, rows);
        brush.mosaic(&mut lowered, mosaic);
        let pixels = stamped.lines().flatten().zip(lowered.lines().flatten());
        differing += pixels.filter(|&(&a, &b)| differ(a, b)).count();
    }
    differing as f64 / page.extent.size.area()
}

fn tilings() -> [Tiling; 2] {
    let ring = Board::read(&include_bytes!("../../../examples/boards/ring.txt")[..]).unwrap();
    [Board::of_order(4).unwrap().with_defect(Cell::new(5, 2)).unwrap(), ring]
        .map(|board| Tiling::new(&board).unwrap())
}

#[test]
fn square_corners_stamp_exactly() {
    for tiling in tilings() {
        for part in ["", "window = '3,1,9x6'", "window = '11,11,1x1'", "step = 9"] {
            for (cell, margin) in [(1, 0), (5, 3), (6, 0), (16, 1), (17, 9), (33, 0), (60, 20)] {
                for look in
                    ["", "colouring = 'none'; background = 'none'", "grid = true; chequer = true"]
                {
                    let style = format!("cell = {cell}; margin = {margin}; {part}; {look}");
                    assert_eq!(stamped_against_lowered(&tiling, &style, 0), 0.0, "{style}");
                }
            }
        }
    }
}

#[test]
fn gaps_and_curves_stamp_to_within_a_shade() {
    for tiling in tilings() {
        for look in [
            "gap = 3",
            "gap = 4; round = 6",
            "round = 8; step = 20",
            "gap = 5; outline = 0; round = 4; chequer = true",
        ] {
            assert!(
                stamped_against_lowered(&tiling, &format!("cell = 40; {look}"), 70) < 1e-4,
                "{look}"
            );
        }
    }
}
