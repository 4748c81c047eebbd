//! Shows what is wrong with a pupil's attempt, over the picture of its sound tiles.

use kurbo::{BezPath, Point};

use super::ring::Ring;
use super::{PaintedBoard, Sign, outlines};
use crate::board::Cell;
use crate::board::attempt::{Fault, Label};
use crate::layout::{Canvas, Px, Scale};
use crate::scene::text::Line;
use crate::scene::{Align, Shape, Stroke, Text};
use crate::style::Inks;

/// Outlines each fault, and fills it if it is a piece. Its first square gets a `!`, or a ring if
/// squares are tiny. Its other squares get the piece's label, by which the messages call it.
pub fn paint(faults: &[Fault], defects: &[Cell], board: &PaintedBoard, canvas: &mut Canvas) {
    let inks = &canvas.design.inks;
    // All fills come first, so that none hides a neighbour's outline.
    let mut edges = Vec::new();
    for fault in faults.iter().filter(|fault| !fault.cells.is_empty()) {
        let edge = outlines::squares(board, &fault.cells, inks.accent);
        if fault.label.is_some() {
            canvas.add(edge.clone().stroke(None).fill(inks.wash()));
        }
        edges.push(edge);
    }
    canvas.add_all(edges);

    if let Some(ring) = Ring::new(board.geometry.size(), Px(board.pitch)) {
        let firsts = faults.iter().filter_map(|fault| fault.cells.first());
        let shown = firsts.filter(|&&cell| !board.geometry.leaves_out(cell));
        let centres = shown.map(|&cell| board.centre_of(cell)).collect();
        canvas.add_all(ring.around(centres, inks.accent));
        return;
    }
    for fault in faults {
        let label = fault.label.as_ref().and_then(|label| fit_label(label, board, canvas));
        for (index, &cell) in fault.cells.iter().enumerate() {
            // A defect has a mark of its own, and a square in a gap has no room for one.
            if defects.binary_search(&cell).is_ok() || board.geometry.leaves_out(cell) {
                continue;
            }
            let centre = board.centre_of(cell);
            // A piece of one square needs its label more than a `!`.
            if (index > 0 || fault.cells.len() == 1)
                && let Some((line, size)) = &label
            {
                let text = Text::new(line.clone(), size.0, centre, Align::Centre, inks.text);
                canvas.add(text.on(inks.wash()));
            } else if index == 0 {
                canvas.add(exclamation_mark(centre, board.scale, inks));
            }
        }
    }
}

/// The signs that [`paint`] puts on the squares of some faults.
pub(super) fn signs(faults: &[Fault]) -> impl Iterator<Item = (Cell, Sign)> {
    const SIGN: Sign = Sign::fixed(0.6, 0.6);
    faults.iter().flat_map(|fault| {
        let count = if fault.label.is_some() { fault.cells.len() } else { 1 };
        fault.cells.iter().take(count).map(|&cell| (cell, SIGN))
    })
}

/// A label and its size in a square, if the fonts have its characters and it could be read.
fn fit_label(label: &Label, board: &PaintedBoard, canvas: &Canvas) -> Option<(Line, Px)> {
    /// The most that a label takes of a square: as its font size, and in width.
    const SIZE: f64 = 0.4;
    const WIDTH: f64 = 0.75;
    let line = canvas.design.font.line(label.to_string()).ok()?;
    let square = Px(board.pitch);
    let fitting = (SIZE * square).min(WIDTH * square / line.width);
    // Among numbered tiles, a label has their size if it nearly fits at that.
    let size = match &board.labels {
        Some((_, size_of_numbers)) => Px(*size_of_numbers).min(fitting * 1.2),
        None => fitting,
    };
    canvas.is_legible(size).then_some((line, size))
}

/// A `!` for one square. It is made of strokes, and so shows however small text would be.
pub fn exclamation_mark(centre: Point, scale: Scale, inks: &Inks) -> Shape {
    /// The y of the two ends of each stroke, in squares from the centre.
    const BAR: (f64, f64) = (-0.23, 0.06);
    const DOT: (f64, f64) = (0.235, 0.24);
    let mut path = BezPath::new();
    for (top, bottom) in [BAR, DOT] {
        path.move_to(centre + (0.0, top * scale.square.0));
        path.line_to(centre + (0.0, bottom * scale.square.0));
    }
    Shape::new(path).stroke(Stroke::round(inks.accent, scale.symbol_width(0.11 * scale.square).0))
}
