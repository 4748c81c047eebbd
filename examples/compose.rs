//! Draws three colourings in memory, and joins them with the `image` crate into `board.png`.

use image::{RgbaImage, imageops};
use triomino::{Board, Cell, Colouring, Figure, Length, Style, Tiling};

const SIDE: u32 = 400;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tiling = Tiling::new(&Board::new(16, 16)?.with_defect(Cell::new(3, 10))?)?;
    let mut strip = RgbaImage::new(3 * SIDE, SIDE);
    for (at, colouring) in (0..).zip([Colouring::Four, Colouring::Level, Colouring::Orientation]) {
        let style = Style::new().width(Length::px(SIDE)).colouring(colouring);
        let image = Figure::new(&tiling).style(style).to_rgba_image()?;
        imageops::replace(&mut strip, &image, (at * SIDE).into(), 0);
    }
    Ok(strip.save("board.png")?)
}
