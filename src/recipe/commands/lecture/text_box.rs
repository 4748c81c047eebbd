//! A box with a value or a letter in it, as in a picture of an array.

use kurbo::{Point, Rect, Size};

use crate::error::Result;
use crate::figure::strokes::path_stroke;
use crate::layout::{Canvas, Needs, Px, Room, Scale, TextColours};
use crate::scene::{Align, Font, Shape, Stroke};
use crate::style::Rgb;

/// The largest size of the text, in squares. A box is one square high.
pub const TEXT_SIZE: f64 = 0.8;
/// The size of an index, and how far its middle is below that of the text, in ems.
const INDEX_SIZE: f64 = 0.66;
const INDEX_DROP: f64 = 0.24;
/// How far the outline of stressed boxes stands from them, and the room that it takes, in squares.
const STRESS_GAP: f64 = 0.13;
pub const STRESS_REACH: f64 = 0.2;

/// The size of the text in boxes.
pub fn text_size(scale: Scale) -> Px {
    scale.text_within(TEXT_SIZE * scale.square)
}

pub fn needs(scale: Scale) -> Needs {
    Needs { square_for_text: scale.em / TEXT_SIZE, ..Needs::text(text_size(scale)) }
}

/// Whether the boxes of a picture of a given number of squares hold text of its full size in a room.
pub fn holds_text(room: Room, squares: Size) -> bool {
    /// This allows for squares that are rounded down to whole pixels.
    const ROUNDING: f64 = 0.99;
    room.square_for(squares) * TEXT_SIZE * ROUNDING >= 1.0
}

/// Draws a box with crisp edges, and centres a text in it. `rect` is in squares. The text has an
/// index, which is a smaller text at its foot, if one is given and that is legible.
pub fn draw(
    rect: Rect,
    text: &str,
    index: Option<&str>,
    fill: Rgb,
    canvas: &mut Canvas,
) -> Result<()> {
    let inks = &canvas.design.inks;
    let scale = canvas.scale;
    let width = canvas.line_width();
    // A line that is an odd number of pixels wide is crisp if it is centred on a pixel.
    let offset = if scale.is_crisp() { (width.0 / 2.0).fract() } else { 0.0 };
    let snapped = |x: f64, y: f64| -> Point { canvas.at((x, y)).round() + (offset, offset) };
    let outline = Rect::from_points(snapped(rect.x0, rect.y0), snapped(rect.x1, rect.y1));
    canvas.add(Shape::new(outline).fill(fill).stroke(Stroke::new(inks.wall, width.0)).on(fill));

    let size = text_size(scale);
    let colours = TextColours { ink: inks.text_on(fill), ground: fill };
    let Some(index) = index.filter(|_| canvas.is_legible(INDEX_SIZE * size)) else {
        return canvas.label(text, outline.center(), size, Align::Centre, colours);
    };
    let font = &canvas.design.font;
    let overhang = font.line(text)?.width - INDEX_SIZE * font.line(index)?.width;
    let joint = outline.center() + (overhang / 2.0 * size.0, 0.0);
    canvas.label(text, joint, size, Align::Right, colours)?;
    canvas.label(index, joint + (0.0, INDEX_DROP * size.0), INDEX_SIZE * size, Align::Left, colours)
}

/// The width of a text with its index at their largest, in squares.
pub fn text_width(text: &str, index: Option<&str>, font: &Font) -> Result<f64> {
    let of_index = index.map(|index| font.line(index)).transpose()?.map_or(0.0, |line| line.width);
    Ok(TEXT_SIZE * (font.line(text)?.width + INDEX_SIZE * of_index))
}

/// Draws an outline around some boxes. `rect` is in squares.
pub fn stress(rect: Rect, canvas: &mut Canvas) {
    let Rect { x0, y0, x1, y1 } = rect.inset(STRESS_GAP);
    let outline = Rect::from_points(canvas.at((x0, y0)), canvas.at((x1, y1)));
    canvas.add(Shape::new(outline).stroke(path_stroke(canvas)));
}
