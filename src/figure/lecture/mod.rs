//! The other classic recursions, in the same look. They reach the back ends only through the
//! scene, like any other figure.

pub mod hanoi;
pub mod merge_sort;
pub mod permutations;
pub mod queens;

use std::io::Write;

use kurbo::{BezPath, Point, Rect};

use crate::error::{Error, Result};
use crate::figure::{Canvas, Sketch};
use crate::host::Job;
use crate::scene::{Align, Shape, Stroke};
use crate::style::Rgb;

/// One lecture's subject, with its input.
pub trait Topic: Sync {
    /// `in_frames` says whether its parts will be seen one at a time.
    fn figure(&self, in_frames: bool, job: &Job) -> Result<Sketch>;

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

/// A crisp box with text in it. Lengths are in units.
fn boxed(canvas: &mut Canvas, rect: Rect, text: &str, size: f64, fill: Rgb) -> Result<()> {
    let width = canvas.hairline();
    let crisp =
        |point: Point| canvas.at(point).round() + ((width / 2.0).fract(), (width / 2.0).fract());
    let outline = Rect::from_points(crisp(rect.origin()), crisp(Point::new(rect.x1, rect.y1)));
    canvas.add(
        Shape::new(outline).fill(fill).stroke(Stroke::new(canvas.design.inks.wall, width)).on(fill),
    );
    canvas.label(text, rect.center(), size, Align::Centre, [fill.contrasting(), fill])
}

/// The branches of a tree, on the background.
fn branches(canvas: &mut Canvas, ends: impl IntoIterator<Item = [Point; 2]>) {
    let mut path = BezPath::new();
    for [from, to] in ends {
        path.move_to(canvas.at(from));
        path.line_to(canvas.at(to));
    }
    let inks = &canvas.design.inks;
    canvas.add(
        Shape::new(path).stroke(Stroke::round(inks.quiet, canvas.hairline())).on(inks.background),
    );
}
