//! Marks what is wrong with a layout, over the picture of its sound tiles.

use kurbo::{BezPath, Point};

use super::beacon::Ring;
use super::{Painted, pointers};
use crate::board::attempt::Fault;
use crate::layout::Scale;
use crate::scene::{Shape, Stroke};
use crate::style::Inks;

/// Each fault is outlined, with `!` on its first square, or a ring if squares are tiny. A wrong
/// piece is filled; a gap is not.
pub fn marks(faults: &[Fault], board: &Painted, inks: &Inks) -> Vec<Shape> {
    let (mut fills, mut lines, mut centres) = (Vec::new(), Vec::new(), Vec::new());
    for fault in faults {
        let Some(&first) = fault.cells.first() else { continue };
        let outline = pointers::squares(board, &fault.cells, inks.accent);
        fills.extend((!fault.is_gap).then(|| outline.clone().stroke(None).fill(inks.wash())));
        lines.push(outline);
        centres.push(board.centre_of(first));
    }
    match Ring::new(board.window, board.pitch) {
        Some(ring) => lines.extend(ring.around(centres, inks.accent)),
        None => {
            lines.extend(centres.into_iter().map(|centre| exclamation(centre, board.scale, inks)))
        }
    }
    [fills, lines].concat()
}

pub fn exclamation(centre: Point, scale: Scale, inks: &Inks) -> Shape {
    let (mut path, pitch) = (BezPath::new(), scale.square);
    for (from, to) in [(-0.23, 0.06), (0.235, 0.24)] {
        path.move_to(centre + (0.0, from * pitch));
        path.line_to(centre + (0.0, to * pitch));
    }
    Shape::new(path).stroke(Stroke::round(inks.accent, scale.sign(0.11 * pitch)))
}
