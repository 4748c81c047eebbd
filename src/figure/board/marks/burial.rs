//! Finds the marks that later blocks hide whole. Nothing of those goes into a picture.

use super::{BoardMark, Kind};
use crate::board::Window;
use crate::figure::board::hidden::Hidden;

/// Whether each mark is buried, as far as it lies in a window.
pub fn buried(marks: &[BoardMark], window: Window) -> Vec<bool> {
    let mut later_blocks = Vec::new();
    let mut buried = vec![false; marks.len()];
    for (mark, is_buried) in marks.iter().zip(&mut buried).rev() {
        if !later_blocks.is_empty() {
            let mut parts = rectangles(&mark.kind);
            parts.retain(|part| part.intersect(window).area() > 0);
            *is_buried = !parts.is_empty()
                && parts.iter().all(|part| is_covered(part.intersect(window), &later_blocks));
        }
        if let Kind::Block(block) = mark.kind
            && !*is_buried
        {
            later_blocks.push(block);
        }
    }
    buried
}

/// Some rectangles that together hold a mark.
fn rectangles(kind: &Kind) -> Vec<Window> {
    let square = |cell| Window::new(cell, 1, 1);
    match *kind {
        Kind::Label(cell) | Kind::Dot(cell) | Kind::Cross(cell) => vec![square(cell)],
        Kind::TileLabel(tile) => tile.cells().map(square).into(),
        Kind::Ghost(_, ref area) | Kind::Region(ref area) => area.rectangles.clone(),
        Kind::Block(window) => vec![window],
        Kind::Line { from, to, .. } => Window::around([from, to]).into_iter().collect(),
    }
}

/// Whether some blocks together cover a rectangle.
fn is_covered(rectangle: Window, blocks: &[Window]) -> bool {
    let parts = blocks.iter().map(|block| block.intersect(rectangle));
    let parts: Vec<Window> = parts.filter(|part| part.area() > 0).collect();
    if parts.iter().map(|part| part.area()).fold(0, u64::saturating_add) < rectangle.area() {
        return false;
    }
    // A row can have a hole that the row above has not only where a block has ended.
    let rows = rectangle.row_range();
    let mut first_rows: Vec<u32> = parts.iter().map(|part| part.row_range().end).collect();
    first_rows.retain(|row| rows.contains(row));
    first_rows.push(rows.start);
    let hidden = Hidden::new(parts);
    first_rows.into_iter().all(|row| hidden.in_row(row).first() == Some(&rectangle.col_range()))
}
