//! A tiling as a grid of tile numbers: a row a line, with tabs between the squares.

use std::io::Write;

use crate::board::{Cell, Window};
use crate::error::Result;
use crate::tile::{Cover, Tiling};

pub fn write(tiling: &Tiling, window: Window, out: &mut dyn Write) -> Result<()> {
    let mut line = String::new();
    let mut digits = itoa::Buffer::new();
    for row in window.row_range() {
        line.clear();
        for col in window.col_range() {
            line.push_str(match tiling.cover(Cell::new(row, col)) {
                Cover::Tile(tile) => digits.format(tile.number()),
                Cover::Defect => "0",
                Cover::Free => ".",
                Cover::Outside => "-",
            });
            line.push('\t');
        }
        line.pop();
        line.push('\n');
        out.write_all(line.as_bytes())?;
    }
    Ok(())
}
