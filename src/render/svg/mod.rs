//! SVG that office programs read too: plain paths with hex colours in attributes, and no CSS.
//!
//! It is written an element at a time, since `svg::save` would build one string of it all.

mod data;

use std::collections::BTreeMap;
use std::io::Write;

use data::{Steps, number};
use svg::Node;
use svg::node::element::{ClipPath, Element, Group, Path, SVG, Title};

use crate::error::Result;
use crate::scene::{Item, Mosaic, Page, Shape, Stencil};

/// Up to this many squares, each piece is an element with an id, which an editor can pick up.
const EDITABLE_SQUARES: u64 = 64 * 64;

/// On larger boards, like pieces share paths of about this many bytes. librsvg and resvg cap
/// the number of elements, and libxml2 gives up on large files with much longer attributes.
const MERGED_PATH: usize = 4000;

pub fn render(page: &Page, out: &mut dyn Write) -> Result<()> {
    let [width, height] = match page.paper {
        Some(inches) => [inches.width, inches.height].map(|side| number(side * 25.4) + "mm"),
        None => [page.size.width, page.size.height].map(number),
    };
    let root = SVG::new()
        .set("width", width)
        .set("height", height)
        .set("viewBox", (0, 0, page.size.width, page.size.height))
        .set("role", "img");
    open(root, out)?;
    writeln!(out, "{}", Title::new(&page.alt))?;
    if page.background.is_some() {
        shape(&Shape::new(page.size.to_rect()).fill(page.background), out)?;
    }
    for (index, item) in page.items.iter().enumerate() {
        match item {
            Item::Shape(item) => shape(item, out)?,
            Item::Mosaic(item) => mosaic(item, index, out)?,
        }
    }
    Ok(writeln!(out, "</svg>")?)
}

/// Writes the start tag of an element that has no children yet.
fn open(element: impl Into<Element>, out: &mut dyn Write) -> Result<()> {
    Ok(writeln!(out, "{}>", element.into().to_string().trim_end_matches("/>"))?)
}

fn shape(shape: &Shape, out: &mut dyn Write) -> Result<()> {
    Ok(writeln!(out, "{}", painted(shape).set("d", data::of(&shape.path())))?)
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

/// The copies of one stencil that have not been written yet.
struct Copies {
    element: Path,
    steps: Steps,
    data: String,
}

impl Copies {
    fn new(shape: &Shape) -> Self {
        Self { element: painted(shape), steps: Steps::new(&shape.path()), data: String::new() }
    }

    fn take(&mut self) -> Path {
        let path = self.element.clone().set("d", self.data.as_str());
        self.data.clear();
        path
    }
}

/// `index` tells the ids of this mosaic from those of others on the page.
fn mosaic(mosaic: &Mosaic, index: usize, out: &mut dyn Write) -> Result<()> {
    let suffix = if index == 0 { String::new() } else { format!("-{index}") };
    let mut group = Group::new().set("id", format!("board{suffix}"));
    if mosaic.is_cut() {
        let edge = Path::new().set("d", data::of(&Shape::new(mosaic.clip()).path()));
        writeln!(out, "{}", ClipPath::new().set("id", format!("window{suffix}")).add(edge))?;
        group.assign("clip-path", format!("url(#window{suffix})"));
    }
    open(group, out)?;
    for floor in mosaic.floor() {
        shape(&floor, out)?;
    }

    let editable = mosaic.window.area() <= EDITABLE_SQUARES;
    let mut waiting = BTreeMap::<Stencil, Copies>::new();
    mosaic.pieces(mosaic.clip(), |piece, corner| {
        let stencil = piece.into();
        let copies =
            waiting.entry(stencil).or_insert_with(|| Copies::new(&mosaic.shape_of(stencil)));
        copies.steps.push_at(corner, &mut copies.data);
        if editable {
            let (kind, number) = piece.name;
            writeln!(out, "{}", copies.take().set("id", format!("{kind}-{number}{suffix}")))?;
        } else if copies.data.len() >= MERGED_PATH {
            writeln!(out, "{}", copies.take())?;
        }
        Ok(())
    })?;
    for copies in waiting.values_mut().filter(|copies| !copies.data.is_empty()) {
        writeln!(out, "{}", copies.take())?;
    }
    Ok(writeln!(out, "</g>")?)
}
