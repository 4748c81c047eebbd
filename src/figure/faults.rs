//! Marks what is wrong with a layout, over the picture of its sound tiles.

use kurbo::{BezPath, Point};

use crate::board::layout::Fault;
use crate::board::{Plane, Window};
use crate::scene::{Mosaic, Shape, Stroke};
use crate::style::Rgb;

/// Unlike every tile and the defect.
const ALARM: Rgb = Rgb::hex(0xC4008F);
const WRONG_PIECE: Rgb = Rgb::hex(0xFF9BDF);

/// Sound tiles are faded, so that the faults stand out.
pub fn faded(fill: Rgb) -> Rgb {
    fill.blend(Rgb::WHITE, 0.6)
}

/// Each fault is outlined, with `!` on its first square. A wrong piece is filled; a gap is not.
pub fn marks(faults: &[Fault], mosaic: &Mosaic) -> Vec<Shape> {
    let stroke = Stroke::round(ALARM, (mosaic.pitch / 12.0).max(2.0));
    let (mut fills, mut lines) = (Vec::new(), Vec::new());
    for fault in faults {
        let Some(window) = Window::around(fault.cells.iter().copied()) else { continue };
        // The squares of a scattered piece may lie a whole board apart.
        let parts = match fault.cells.len() <= 3 && window.area() > 9 {
            true => Vec::from_iter(fault.cells.iter().map(|&cell| Window::new(cell, 1, 1))),
            false => vec![window],
        };
        for part in parts {
            let mut inside = Plane::new(part, false);
            fault
                .cells
                .iter()
                .filter(|&&cell| part.contains(cell))
                .for_each(|&cell| inside[cell] = true);
            let outline = Shape::new(mosaic.outline(&inside));
            fills.extend((!fault.is_gap).then(|| outline.clone().fill(WRONG_PIECE)));
            lines.push(outline.stroke(stroke));
        }
        let centre = mosaic.rect_of(Window::new(fault.cells[0], 1, 1)).center();
        lines.extend((mosaic.pitch >= 12.0).then(|| exclamation(centre, mosaic.pitch)));
    }
    fills.extend(lines);
    fills
}

fn exclamation(centre: Point, pitch: f64) -> Shape {
    let mut path = BezPath::new();
    for (from, to) in [(-0.23, 0.06), (0.235, 0.24)] {
        path.move_to(centre + (0.0, from * pitch));
        path.line_to(centre + (0.0, to * pitch));
    }
    Shape::new(path).stroke(Stroke::round(ALARM, 0.11 * pitch))
}
