//! SVG that office programs read too: plain paths with hex colours in attributes, text as
//! outlines, and no CSS.

mod data;
mod digits;
mod streamed;

use std::io::Write;
use std::sync::Arc;

use data::{RelativePath, Spellings, number};
use digits::Digits;
use kurbo::{Point, Shape as _};
use streamed::{Sink, Streamed};
use svg::Node;
use svg::node::element::{ClipPath, Group, Path, Title};
use zlib_rs::crc32::crc32;

use crate::error::Result;
use crate::scene::{
    EDITABLE_SQUARES, Extent, Layer, Mosaic, Page, Primitive, Shape, TRANSLUCENT_OPACITY,
};
use crate::style::MM_PER_INCH;

/// On large boards, like pieces share paths. librsvg and resvg cap the number of elements.
const BATCH: usize = 1000;
/// A path ends at about this many bytes: libxml2 gives up on large files with much longer ones.
const LONGEST_PATH: usize = 4000;
/// With more squares than this, holding every element would cost more than all the rest.
const HELD_SQUARES: u64 = 32 * 32;

pub fn render(page: &Arc<Page>, out: &mut dyn Write) -> Result<()> {
    Ok(writeln!(out, "{}", document(page)?)?)
}

fn document(page: &Arc<Page>) -> Result<svg::Document> {
    let Extent { size, paper, .. } = page.extent;
    let [width, height] = match paper {
        Some(inches) => [inches.width, inches.height].map(|side| number(side * MM_PER_INCH) + "mm"),
        None => [size.width, size.height].map(number),
    };
    let mut root = svg::Document::new()
        .set("width", width)
        .set("height", height)
        .set("viewBox", (0, 0, size.width, size.height))
        .set("role", "img")
        .set("xml:lang", &*page.language)
        .add(Title::new(&page.alt));
    if page.mosaics().any(refers_to_digits) {
        root.assign("xmlns:xlink", "http://www.w3.org/1999/xlink");
    }
    let (page, is_huge) = (page.clone(), page.squares() > HELD_SQUARES);
    let figure = crc32(0, format!("{size}{}", page.alt).as_bytes());
    with_children(root, is_huge, move |sink| {
        let mut naming = Naming { board: 0, figure, is_huge };
        page.lower(BATCH, &mut |primitive| naming.elements(primitive, sink))
    })
}

fn refers_to_digits(mosaic: &Mosaic) -> bool {
    mosaic.labels.is_some() && mosaic.window.area() > EDITABLE_SQUARES
}

/// On a huge page, the children are made only as they are written.
fn with_children<N: Node>(
    mut parent: N,
    is_huge: bool,
    children: impl Fn(&mut Sink) -> Result<()> + Send + Sync + 'static,
) -> Result<N> {
    if is_huge {
        parent.append(Streamed::new(children));
    } else {
        children(&mut |child| {
            parent.append(child);
            Ok(())
        })?;
    }
    Ok(parent)
}

#[derive(Clone, Copy)]
struct Naming {
    /// The number of the last board, from 1.
    board: u32,
    /// A digest that tells this figure from others.
    figure: u32,
    is_huge: bool,
}

impl Naming {
    fn elements(&mut self, primitive: Primitive, sink: &mut Sink) -> Result<()> {
        match primitive {
            Primitive::Copies { shapes, at: &[at], name: Some((kind, number)) } => {
                sink(piece(shapes, at, self.id(&format!("{kind}-{number}"))))
            }
            Primitive::Copies { shapes, at, .. } => shapes
                .iter()
                .try_for_each(|shape| copies(shape, at, &mut Spellings::default(), sink)),
            Primitive::Text(text) => {
                let outline = text.outline();
                let path = painted(&outline).set("d", data::of(&outline.path()));
                sink(path.set("aria-label", text.line.prose.plain_text()).into())
            }
            Primitive::Layer(layer) => {
                self.board += 1;
                self.board(layer, sink)
            }
        }
    }

    fn board(self, layer: Layer, sink: &mut Sink) -> Result<()> {
        let mut group = Group::new().set("id", self.id("board"));
        if let Some(clip) = layer.clip() {
            // Files that are inlined in one page share their ids, so each must refer to its own.
            let edge = data::of(&clip.to_path(0.0));
            let id = self.id(&format!("window-{:08x}", crc32(self.figure, edge.as_bytes())));
            group.assign("clip-path", format!("url(#{id})"));
            sink(ClipPath::new().set("id", id).add(Path::new().set("d", edge)).into())?;
        }
        let pieces = move |sink: &mut Sink| {
            let (mut naming, mut digits) = (self, Digits::for_squares(layer.mosaic.window.area()));
            let mut numbers = None;
            layer.lower(&mut |primitive| match primitive {
                Primitive::Copies { shapes, at: at @ [_, _, ..], .. } => {
                    let numbers = numbers.get_or_insert_with(Spellings::for_many);
                    shapes.iter().try_for_each(|shape| copies(shape, at, numbers, sink))
                }
                Primitive::Text(label) if refers_to_digits(&layer.mosaic) => {
                    digits.write(label, sink)
                }
                other => naming.elements(other, sink),
            })
        };
        sink(with_children(group, self.is_huge, pieces)?.into())
    }

    /// The first board's ids are the plain ones.
    fn id(self, name: &str) -> String {
        if self.board > 1 { format!("{name}-{}", self.board) } else { name.into() }
    }
}

fn copies(shape: &Shape, at: &[Point], numbers: &mut Spellings, sink: &mut Sink) -> Result<()> {
    let (steps, mut at) = (RelativePath::new(&shape.path()), at.iter().peekable());
    while at.peek().is_some() {
        let mut data = String::with_capacity(if at.len() > 1 { 2 * LONGEST_PATH } else { 0 });
        while let Some(&point) = at.next_if(|_| data.len() < LONGEST_PATH) {
            steps.push_at(point, numbers, &mut data);
        }
        sink(painted(shape).set("d", data).into())?;
    }
    Ok(())
}

/// One element that an editor can pick up by its name.
fn piece(shapes: &[Shape], at: Point, id: String) -> Box<dyn Node> {
    let path = |shape: &Shape| {
        let mut data = String::new();
        RelativePath::new(&shape.path()).push_at(at, &mut Spellings::default(), &mut data);
        painted(shape).set("d", data)
    };
    match shapes {
        [only] => path(only).set("id", id).into(),
        _ => shapes.iter().map(path).fold(Group::new().set("id", id), Group::add).into(),
    }
}

/// A path element with the shape's paint and no data yet.
fn painted(shape: &Shape) -> Path {
    let mut path = Path::new().set("fill", shape.fill.map_or("none".into(), |c| c.to_string()));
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
    path
}
