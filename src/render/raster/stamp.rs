//! The fast way to paint a mosaic: a row of sprites along each horizontal grid line.

use super::band::Band;
use super::brush::Brush;
use super::junction::Junction;
use super::sprites::SpriteAtlas;
use crate::scene::Mosaic;
use crate::scene::mosaic::Square;

/// Paints the part of a mosaic's floor and pieces that lies in a band. The atlas must suit it.
pub fn paint(mosaic: &Mosaic, atlas: &mut SpriteAtlas, band: &mut Band, brush: &mut Brush) {
    let Some(target) = band.bounds().touched_by(mosaic.clip()) else { return };
    let Mosaic { origin, pitch, window, .. } = *mosaic;
    // Grid lines are numbered from 0 at the window's edge, and are rounded to whole pixels.
    let offset_of = |grid_line: u32| (f64::from(grid_line) * pitch).round() as usize;
    // The sprite of the window's top-left junction starts at this pixel of the page.
    let left = origin.x.floor() as i64 - atlas.lead;
    let top = origin.y.floor() as i64 - atlas.lead;
    let clamp_to_target = |y: i64| y.clamp(target.rows.start.into(), target.rows.end.into()) as u32;

    // Each scanline is put together in this buffer, and its visible part is copied into the band.
    let mut scanline = vec![0; offset_of(window.cols) + atlas.width()];
    let visible_from = (i64::from(target.cols.start) - left) as usize;
    let xs: Vec<_> = (0..=window.cols).map(offset_of).collect();

    // Rounding may make this first grid line one too early, which does no harm.
    let first_line = ((f64::from(target.rows.start) - origin.y - 1.0) / pitch) as u32;
    let mut above = Vec::new();
    let mut below = Vec::new();
    let mut sprites = Vec::new();
    read_row(mosaic, i64::from(first_line) - 1, &mut below);
    for grid_line in first_line..=window.rows {
        let start = top + offset_of(grid_line) as i64;
        let end = top + offset_of(grid_line + 1) as i64;
        if start >= target.rows.end.into() {
            break;
        }
        std::mem::swap(&mut above, &mut below);
        read_row(mosaic, grid_line.into(), &mut below);
        let pairs = above.windows(2).zip(below.windows(2));
        let junctions = pairs.map(|(a, b)| Junction::new([a[0], a[1], b[0], b[1]]));
        sprites.clear();
        sprites.extend(junctions.map(|junction| atlas.sprite(junction, brush)));

        for y in 0..atlas.height {
            let from = start + y as i64;
            // The last scanline of the sprites fills all rows down to the next row of sprites.
            let to = if y + 1 == atlas.height { end } else { from + 1 };
            let rows = clamp_to_target(from)..clamp_to_target(to);
            if rows.is_empty() {
                continue;
            }
            atlas.copy_scanline(&sprites, &xs, y, &mut scanline);
            let visible = &scanline[visible_from..][..target.cols.len()];
            for pixels in band.lines_mut(rows) {
                pixels[target.span()].copy_from_slice(visible);
            }
        }
    }
}

/// Reads a row of the mosaic's window into `out`, with one more square at each end.
///
/// The row counts from the top of the window, and may lie just outside it. Squares beyond the grid
/// are void.
fn read_row(mosaic: &Mosaic, row: i64, out: &mut Vec<Square>) {
    let window = mosaic.window;
    let readable = window.grown(1, mosaic.grid.bounds());
    out.clear();
    if let Ok(row) = u32::try_from(row + i64::from(window.corner.row))
        && readable.row_range().contains(&row)
    {
        let is_at_left_edge = readable.corner.col == window.corner.col;
        if is_at_left_edge {
            out.push(Square::VOID);
        }
        mosaic.grid.row(row, readable.col_range(), out);
    }
    out.resize(window.cols as usize + 2, Square::VOID);
}
