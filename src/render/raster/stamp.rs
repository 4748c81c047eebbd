//! The fast way to paint a mosaic: a row of sprites along each grid line.

use super::band::Band;
use super::brush::Brush;
use super::junction::Junction;
use super::sprites::Sprites;
use crate::scene::Mosaic;
use crate::scene::mosaic::Square;

pub fn paint(mosaic: &Mosaic, sprites: &mut Sprites, band: &mut Band, brush: &mut Brush) {
    let Some(block) = band.block().touched_by(mosaic.clip()) else { return };
    let &Mosaic { origin, pitch, window, .. } = mosaic;
    let offset = |line: u32| (f64::from(line) * pitch).round() as usize;
    let [left, top] = [origin.x, origin.y].map(|along| along.floor() as i64 - sprites.lead);
    let clamp = |y: i64| y.clamp(block.rows.start.into(), block.rows.end.into()) as u32;
    let xs = Vec::from_iter((0..=window.cols).map(offset));
    let mut scanline = vec![0; offset(window.cols) + sprites.width()];
    let shown = (i64::from(block.cols.start) - left) as usize;

    // Rounding may put this guess at the first grid line one too early, which does no harm.
    let first = ((f64::from(block.rows.start) - origin.y - 1.0) / pitch) as u32;
    let (mut above, mut below, mut chosen) = (Vec::new(), Vec::new(), Vec::new());
    read_row(mosaic, i64::from(first) - 1, &mut below);
    for line in first..=window.rows {
        let [start, end] = [line, line + 1].map(|line| top + offset(line) as i64);
        if start >= block.rows.end.into() {
            break;
        }
        std::mem::swap(&mut above, &mut below);
        read_row(mosaic, line.into(), &mut below);
        chosen.clear();
        let pairs = above.windows(2).zip(below.windows(2));
        let junctions = pairs.map(|(a, b)| Junction::new([a[0], a[1], b[0], b[1]]));
        chosen.extend(junctions.map(|junction| sprites.get(junction, brush)));

        for y in 0..sprites.height {
            let from = start + y as i64;
            let rows = clamp(from)..clamp(if y + 1 < sprites.height { from + 1 } else { end });
            if !rows.is_empty() {
                sprites.compose(&chosen, &xs, y, &mut scanline);
                for pixels in band.lines_mut(rows) {
                    pixels[block.span()].copy_from_slice(&scanline[shown..][..block.cols.len()]);
                }
            }
        }
    }
}

/// A row of the window, which may lie just outside it, with one more square at each end.
fn read_row(Mosaic { grid, window, .. }: &Mosaic, row: i64, out: &mut Vec<Square>) {
    let readable = window.grown(1, grid.bounds());
    let row = u32::try_from(row + i64::from(window.corner.row)).ok();
    out.clear();
    if let Some(row) = row.filter(|row| readable.row_range().contains(row)) {
        if readable.corner.col == window.corner.col {
            out.push(Square::VOID);
        }
        grid.row(row, readable.col_range(), out);
    }
    out.resize(window.cols as usize + 2, Square::VOID);
}
