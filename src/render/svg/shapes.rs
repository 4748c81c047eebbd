//! Turns the scene's shapes and text into `path` elements.

use kurbo::Point;
use svg::Node;
use svg::node::element::{Group, Path};

use super::path_data::{self, NumberCache, RelativePath, number};
use super::streamed::Sink;
use crate::error::Result;
use crate::scene::{Shape, TRANSLUCENT_OPACITY, Text};

/// A path's data ends at about this many bytes. libxml2 gives up on large files with much longer
/// attributes.
pub const LONGEST_DATA: usize = 4000;

/// Passes each shape, repeated at every point, to a sink in as few paths as their length allows.
pub fn write_copies(
    shapes: &[Shape],
    at: &[Point],
    numbers: &mut NumberCache,
    sink: &mut Sink,
) -> Result<()> {
    for shape in shapes {
        let path = RelativePath::new(&shape.path());
        let mut points = at.iter();
        while points.len() > 0 {
            let capacity = if points.len() > 1 { 2 * LONGEST_DATA } else { 0 };
            let mut data = String::with_capacity(capacity);
            while data.len() < LONGEST_DATA
                && let Some(&point) = points.next()
            {
                path.push_at(point, numbers, &mut data);
            }
            sink(painted_path(shape, data).into())?;
        }
    }
    Ok(())
}

/// The shapes of one piece as a single element, which a drawing program can pick up by its id.
pub fn named_piece(shapes: &[Shape], at: Point, id: String) -> Box<dyn Node> {
    let path = |shape: &Shape| painted_path(shape, path_data::moved(&shape.path(), at));
    match shapes {
        [only] => path(only).set("id", id).into(),
        _ => shapes.iter().map(path).fold(Group::new().set("id", id), Group::add).into(),
    }
}

/// A line of text as outlines, with its words in a label for screen readers.
pub fn text_outline(text: &Text) -> Path {
    let outline = text.outline();
    painted_path(&outline, path_data::of(&outline.path()))
        .set("aria-label", text.line.prose.plain_text())
}

/// A path element with the given data, and the fill and the stroke of a shape.
pub fn painted_path(shape: &Shape, data: String) -> Path {
    let fill = shape.fill.map_or_else(|| "none".into(), |colour| colour.to_string());
    let mut path = Path::new().set("fill", fill);
    if shape.is_translucent {
        path.assign("fill-opacity", number(TRANSLUCENT_OPACITY));
    }
    if let Some(stroke) = shape.stroke {
        path.assign("stroke", stroke.colour.to_string());
        path.assign("stroke-width", number(stroke.width));
        if stroke.round {
            path.assign("stroke-linecap", "round");
            path.assign("stroke-linejoin", "round");
        }
    }
    path.set("d", data)
}
