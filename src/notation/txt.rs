//! Writes a tiling as a grid of tile numbers, with a line for each row and tabs between squares.

use std::io::Write;

use crate::board::{Cell, Window};
use crate::error::Result;
use crate::tile::{Cover, Tiling};

/// Writes the squares of a window. A defect is `0`, a free square is `.`, and a square outside the
/// shape is `-`.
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
