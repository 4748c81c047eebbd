//! A box with a value or a letter in it, as in a picture of an array.

use kurbo::{Point, Rect};

use crate::error::Result;
use crate::layout::{Canvas, Needs, Scale, Span, TextColours};
use crate::scene::{Align, Shape, Stroke};
use crate::style::Rgb;

/// The needs of boxes whose text is at most `largest_text` in size.
pub fn needs(largest_text: Span, scale: Scale) -> Needs {
    Needs::text(scale.text_within(scale.px(largest_text)))
}

/// Draws a box with crisp edges, and centres a text in it. `rect` is in squares.
pub fn draw(
    rect: Rect,
    text: &str,
    largest_text: Span,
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

    let size = scale.text_within(scale.px(largest_text));
    let colours = TextColours { ink: inks.text_on(fill), ground: fill };
    canvas.label(text, outline.center(), size, Align::Centre, colours)
}
