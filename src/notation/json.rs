//! Writes a tiling as JSON. Each tile has a line of its own, so the output streams and diffs well.

use std::io::Write;

use crate::board::{Cell, Window};
use crate::colour::Colours;
use crate::error::Result;
use crate::tile::Tiling;

/// The version of the format, which every file states.
pub const VERSION: u32 = 1;

/// Writes the board, and the tiles that reach into `window`, or all of them if that is `None`.
pub fn write(
    tiling: &Tiling,
    colours: &Colours,
    window: Option<Window>,
    out: &mut dyn Write,
) -> Result<()> {
    let board = tiling.board();
    write!(out, r#"{{"version": {VERSION}, "rows": {}, "cols": {}"#, board.rows(), board.cols())?;
    if let Some(Window { corner: Cell { row, col }, rows, cols }) = window {
        write!(out, r#", "window": [{row}, {col}, {rows}, {cols}]"#)?;
    }
    write!(out, r#", "defects": "#)?;
    write_cells(board.defects().iter().copied(), out)?;
    write!(out, r#", "outside": "#)?;
    write_cells(board.outside().iter().copied(), out)?;
    write!(out, ",\n \"tiles\": [")?;

    let mut separator = "";
    for tile in tiling.placements_in(window.unwrap_or(board.bounds())) {
        write!(out, "{separator}\n  {{\"id\": {}, \"cells\": ", tile.number())?;
        write_cells(tile.cells(), out)?;
        write!(out, r#", "colour": {}}}"#, colours.of(&tile))?;
        separator = ",";
    }
    Ok(writeln!(out, "]}}")?)
}

/// Writes squares as an array of `[row, col]` pairs.
fn write_cells(cells: impl IntoIterator<Item = Cell>, out: &mut dyn Write) -> Result<()> {
    write!(out, "[")?;
    let mut separator = "";
    for Cell { row, col } in cells {
        write!(out, "{separator}[{row}, {col}]")?;
        separator = ", ";
    }
    Ok(write!(out, "]")?)
}
