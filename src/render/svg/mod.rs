//! SVG that office programs read too: plain paths with hex colours in attributes, text as
//! outlines, and no CSS.
//!
//! It is written an element at a time, since `svg::save` would build one string of it all.

mod data;

use std::io::Write;

use data::{Steps, number};
use kurbo::{Point, Shape as _};
use svg::Node;
use svg::node::element::{ClipPath, Element, Group, Path, SVG, Title};

use crate::error::Result;
use crate::scene::{Mark, Page, Shape, Sheet};

/// On large boards, like pieces share paths. librsvg and resvg cap the number of elements.
const BATCH: usize = 1000;
/// A path ends at about this many bytes: libxml2 gives up on large files with much longer ones.
const LONGEST_PATH: usize = 4000;

pub fn render(page: &Page, out: &mut dyn Write) -> Result<()> {
    let Sheet { size, paper, .. } = page.sheet;
    let [width, height] = match paper {
        Some(inches) => [inches.width, inches.height].map(|side| number(side * 25.4) + "mm"),
        None => [size.width, size.height].map(number),
    };
    let root = SVG::new().set("width", width).set("height", height);
    open(root.set("viewBox", (0, 0, size.width, size.height)).set("role", "img"), out)?;
    writeln!(out, "{}", Title::new(&page.alt))?;

    let mut groups = 0;
    // The first board's ids are the plain ones.
    let id =
        |name: &str, group: u32| if group > 1 { format!("{name}-{group}") } else { name.into() };
    page.lower(BATCH, &mut |mark| {
        match mark {
            Mark::Copies { shapes, at, name } => {
                copies(
                    shapes,
                    at,
                    name.map(|(kind, number)| id(&format!("{kind}-{number}"), groups)),
                    out,
                )?;
            }
            Mark::Text(text) => {
                let outline = text.outline();
                let path = painted(&outline).set("d", data::of(&outline.path()));
                writeln!(out, "{}", path.set("aria-label", text.line.text.as_str()))?;
            }
            Mark::Begin(clip) => {
                groups += 1;
                let mut group = Group::new().set("id", id("board", groups));
                if let Some(clip) = clip {
                    let edge = Path::new().set("d", data::of(&clip.to_path(0.0)));
                    writeln!(out, "{}", ClipPath::new().set("id", id("window", groups)).add(edge))?;
                    group.assign("clip-path", format!("url(#{})", id("window", groups)));
                }
                open(group, out)?;
            }
            Mark::End => writeln!(out, "</g>")?,
        }
        Ok(())
    })?;
    Ok(writeln!(out, "</svg>")?)
}

/// Writes the start tag of an element that has no children yet.
fn open(element: impl Into<Element>, out: &mut dyn Write) -> Result<()> {
    Ok(writeln!(out, "{}>", element.into().to_string().trim_end_matches("/>"))?)
}

fn copies(shapes: &[Shape], at: &[Point], id: Option<String>, out: &mut dyn Write) -> Result<()> {
    if let (Some(id), &[at]) = (id, at) {
        return piece(shapes, at, id, out);
    }
    let mut data = String::new();
    for shape in shapes {
        // Path data needs no escaping, and on a large board that would be a third of the work.
        let element = painted(shape).to_string();
        let (steps, paint) = (Steps::new(&shape.path()), element.trim_start_matches("<path"));
        for (left, &point) in (0..at.len()).rev().zip(at) {
            steps.push_at(point, &mut data);
            if left == 0 || data.len() >= LONGEST_PATH {
                writeln!(out, r#"<path d="{data}"{paint}"#)?;
                data.clear();
            }
        }
    }
    Ok(())
}

/// One element that an editor can pick up by its name.
fn piece(shapes: &[Shape], at: Point, id: String, out: &mut dyn Write) -> Result<()> {
    let path = |shape: &Shape| {
        let mut data = String::new();
        Steps::new(&shape.path()).push_at(at, &mut data);
        painted(shape).set("d", data)
    };
    let element: Element = match shapes {
        [only] => path(only).set("id", id).into(),
        _ => shapes.iter().map(path).fold(Group::new().set("id", id), Group::add).into(),
    };
    Ok(writeln!(out, "{element}")?)
}

/// A path element with the shape's paint and no data yet.
fn painted(shape: &Shape) -> Path {
    let mut path = Path::new().set("fill", shape.fill.map_or("none".into(), |c| c.to_string()));
    if let Some(stroke) = shape.stroke {
        path.assign("stroke", stroke.colour.to_string());
        path.assign("stroke-width", number(stroke.width));
        if stroke.round {
            path.assign("stroke-linecap", "round");
            path.assign("stroke-linejoin", "round");
        }
    }
    path
}
