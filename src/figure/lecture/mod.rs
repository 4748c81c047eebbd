//! The other classic recursions, in the same look. They reach the back ends only through the
//! scene, like any other figure.

pub mod hanoi;
pub mod merge_sort;
pub mod permutations;
pub mod queens;

use std::io::Write;

use kurbo::{Point, Rect};

use crate::error::{Error, Result};
use crate::figure::Sketch;
use crate::host::Job;
use crate::layout::{Canvas, Design};
use crate::scene::{Align, Shape, Stroke};
use crate::style::Rgb;

/// One lecture's subject, with its input.
pub trait Topic: Send + Sync {
    /// `in_frames` says whether its parts will be seen one at a time.
    fn figure(&self, in_frames: bool, design: &Design, job: &Job) -> Result<Sketch>;

    /// Refuses an input whose text would be too long.
    fn admit_text(&self) -> Result<()>;

    /// Streams the text, in memory that does not grow with it.
    fn write_text(&self, out: &mut dyn Write, job: &Job) -> Result<()>;
}

/// Refuses a figure that could not be read. `what` names the things counted.
fn readable(count: usize, most: usize, what: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::limit(format!(
        "this figure can be read with up to {most} {what}, and would have {count}"
    ))
    .hint("choose a smaller input, or write it as text, as in -o answer.txt"))
}

fn writable(count: usize, most: usize, what: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::limit(format!("the text is written for up to {most} {what}, and this has {count}"))
        .hint("choose a smaller input"))
}

/// A crisp box with text in it. Lengths are in squares, and `size` is the most that the text may have.
fn boxed(canvas: &mut Canvas, rect: Rect, text: &str, size: f64, fill: Rgb) -> Result<()> {
    let width = canvas.line_width();
    let phase = if canvas.scale.is_crisp() { (width / 2.0).fract() } else { 0.0 };
    let crisp = |point: Point| canvas.at(point).round() + (phase, phase);
    let outline = Rect::from_points(crisp(rect.origin()), crisp(Point::new(rect.x1, rect.y1)));
    canvas.add(
        Shape::new(outline).fill(fill).stroke(Stroke::new(canvas.design.inks.wall, width)).on(fill),
    );
    let (size, ink) =
        (canvas.text_within(size * canvas.scale.square)?, canvas.design.inks.text_on(fill));
    canvas.label(text, outline.center(), size, Align::Centre, [ink, fill])
}
