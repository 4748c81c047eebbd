//! Marks what is wrong with a layout, over the picture of its sound tiles.

use kurbo::{BezPath, Point};

use super::beacon::Ring;
use super::{Painted, pointers};
use crate::board::Cell;
use crate::board::attempt::{Fault, Label};
use crate::layout::{Canvas, Scale};
use crate::scene::text::Line;
use crate::scene::{Align, Shape, Stroke, Text};
use crate::style::Inks;

/// Outlines each fault, and fills it if it is a piece. Its first square gets a `!`, or a ring if
/// squares are tiny, and the others the piece's label, by which the messages call it.
pub fn paint(faults: &[Fault], defects: &[Cell], board: &Painted, canvas: &mut Canvas) {
    let inks = &canvas.design.inks;
    let mut outlines = Vec::new();
    for fault in faults.iter().filter(|fault| !fault.cells.is_empty()) {
        let outline = pointers::squares(board, &fault.cells, inks.accent);
        if fault.label.is_some() {
            canvas.add(outline.clone().stroke(None).fill(inks.wash()));
        }
        outlines.push(outline);
    }
    outlines.into_iter().for_each(|outline| canvas.add(outline));

    if let Some(ring) = Ring::new(board.window, board.pitch) {
        let firsts = faults.iter().filter_map(|fault| fault.cells.first());
        let centres: Vec<_> = firsts.map(|&cell| board.centre_of(cell)).collect();
        ring.around(centres, inks.accent).into_iter().for_each(|shape| canvas.add(shape));
        return;
    }
    for fault in faults {
        let label = fault.label.as_ref().and_then(|label| fitted(label, board, canvas));
        for (nth, &cell) in fault.cells.iter().enumerate() {
            let centre = board.centre_of(cell);
            match &label {
                // A defect has a mark of its own.
                _ if defects.binary_search(&cell).is_ok() => {}
                Some((line, size)) if nth > 0 || fault.cells.len() == 1 => {
                    let text = Text::new(line.clone(), *size, centre, Align::Centre, inks.text);
                    canvas.add(text.on(inks.wash()));
                }
                _ if nth == 0 => canvas.add(exclamation(centre, board.scale, inks)),
                _ => {}
            }
        }
    }
}

/// A label and its size in a square, if the fonts have its characters and it could be read.
fn fitted(label: &Label, board: &Painted, canvas: &Canvas) -> Option<(Line, f64)> {
    const SIZE: f64 = 0.4;
    const WIDTH: f64 = 0.75;
    let line = canvas.design.font.line(label.to_string()).ok()?;
    let fitting = (SIZE * board.pitch).min(WIDTH * board.pitch / line.width);
    let size = board.labels.as_ref().map_or(fitting, |&(_, others)| others.min(fitting * 1.2));
    canvas.check_legible(size).ok()?;
    Some((line, size))
}

pub fn exclamation(centre: Point, scale: Scale, inks: &Inks) -> Shape {
    let (mut path, pitch) = (BezPath::new(), scale.square);
    for (from, to) in [(-0.23, 0.06), (0.235, 0.24)] {
        path.move_to(centre + (0.0, from * pitch));
        path.line_to(centre + (0.0, to * pitch));
    }
    Shape::new(path).stroke(Stroke::round(inks.accent, scale.sign(0.11 * pitch)))
}
