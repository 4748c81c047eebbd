//! SVG that office programs read too: plain paths with hex colours in attributes, text as
//! outlines, and no CSS. Only a file that plays or turns dark has CSS, and [`styled`] writes that.
//!
//! The file is an `svg::Document`. On a large page, its groups hold a [`Streamed`] node, which makes
//! each element only while it is written.

mod labels;
mod path_data;
mod shapes;
mod streamed;
pub mod styled;

use std::io::Write;
use std::sync::Arc;

use kurbo::Shape as _;
use labels::SharedLabels;
use path_data::{NumberCache, number};
use streamed::{Sink, Streamed};
use svg::Node;
use svg::node::element::{ClipPath, Group, Path, Title};
use zlib_rs::crc32::crc32;

use crate::error::Result;
use crate::scene::{EDITABLE_SQUARES, Extent, Layer, Mosaic, Page, Primitive};
use crate::style::MM_PER_INCH;

/// On a large board, up to this many identical pieces come together, and share paths. librsvg and
/// resvg limit the number of elements in a file.
const MOST_COPIES: usize = 1000;
/// A page with more squares than this is streamed, since holding all its elements in memory would
/// cost more than the rest of the work.
const MOST_UNSTREAMED_SQUARES: u64 = 32 * 32;
/// The namespace of references to definitions.
const XLINK: &str = "http://www.w3.org/1999/xlink";

/// Writes a page as an SVG.
pub fn render(page: &Arc<Page>, out: &mut dyn Write) -> Result<()> {
    let writer = ElementWriter {
        board_number: 0,
        page_digest: crc32(0, format!("{}{}", page.extent.size, page.alt).as_bytes()),
        is_streamed: page.squares() > MOST_UNSTREAMED_SQUARES,
    };
    let mut root = root_element(page, &page.alt);
    if page.mosaics().any(shares_labels) {
        root.assign("xmlns:xlink", XLINK);
    }
    let page = page.clone();
    let document = writer.with_children(root, move |mut writer, sink| {
        page.lower(MOST_COPIES, &mut |primitive| writer.write(primitive, sink))
    })?;
    Ok(writeln!(out, "{document}")?)
}

/// The `svg` element with its size and its alt text, and nothing drawn yet.
fn root_element(page: &Page, alt: &str) -> svg::Document {
    let Extent { size, paper, .. } = page.extent;
    let [width, height] = match paper {
        Some(inches) => [inches.width, inches.height].map(|side| number(side * MM_PER_INCH) + "mm"),
        None => [size.width, size.height].map(number),
    };
    svg::Document::new()
        .set("width", width)
        .set("height", height)
        .set("viewBox", (0, 0, size.width, size.height))
        .set("role", "img")
        .set("xml:lang", &*page.language)
        .add(Title::new(alt))
}

/// Whether a mosaic has so many labels that they are written as references to shared digits.
fn shares_labels(mosaic: &Mosaic) -> bool {
    mosaic.labels.is_some() && mosaic.window.area() > EDITABLE_SQUARES
}

/// Turns primitives into elements, and gives those their ids.
#[derive(Clone, Copy)]
struct ElementWriter {
    /// The number of the latest board on the page, from 1.
    board_number: u32,
    /// A checksum that tells this page from others.
    page_digest: u32,
    /// Whether the children of a group are made only while they are written.
    is_streamed: bool,
}

impl ElementWriter {
    /// Gives an element the children that a function makes, either now or while it is written.
    fn with_children<N: Node>(
        self,
        mut parent: N,
        make_children: impl Fn(Self, &mut Sink) -> Result<()> + Send + Sync + 'static,
    ) -> Result<N> {
        if self.is_streamed {
            parent.append(Streamed::new(move |sink| make_children(self, sink)));
        } else {
            make_children(self, &mut |child| {
                parent.append(child);
                Ok(())
            })?;
        }
        Ok(parent)
    }

    /// Passes the elements of one primitive to a sink.
    fn write(&mut self, primitive: Primitive, sink: &mut Sink) -> Result<()> {
        match primitive {
            Primitive::Copies { shapes, at: &[at], name: Some((kind, number)) } => {
                sink(shapes::named_piece(shapes, at, self.id(&format!("{kind}-{number}"))))
            }
            Primitive::Copies { shapes, at, .. } => {
                shapes::write_copies(shapes, at, &mut NumberCache::disabled(), sink)
            }
            Primitive::Text(text) => sink(shapes::text_outline(text).into()),
            Primitive::Layer(layer) => {
                self.board_number += 1;
                self.write_board(layer, sink)
            }
        }
    }

    /// Passes a board to a sink as one group, after its clip path if it needs one.
    fn write_board(self, layer: Layer, sink: &mut Sink) -> Result<()> {
        let mut group = Group::new().set("id", self.id("board"));
        if let Some(clip) = layer.clip() {
            // SVGs that are inlined in one web page share their ids. The checksum keeps each from
            // using the clip path of another.
            let data = path_data::of(&clip.to_path(0.0));
            let id = self.id(&format!("window-{:08x}", crc32(self.page_digest, data.as_bytes())));
            group.assign("clip-path", format!("url(#{id})"));
            sink(ClipPath::new().set("id", id).add(Path::new().set("d", data)).into())?;
        }
        let group =
            self.with_children(group, move |writer, sink| writer.write_layer(&layer, sink))?;
        sink(group.into())
    }

    /// Passes a board's floor, pieces and labels to a sink.
    fn write_layer(mut self, layer: &Layer, sink: &mut Sink) -> Result<()> {
        let mut labels = SharedLabels::for_squares(layer.mosaic.window.area());
        // The cache is too large to make for a small board, whose pieces come one at a time.
        let mut numbers = None;
        layer.lower(&mut |primitive| match primitive {
            Primitive::Copies { shapes, at, .. } if at.len() > 1 => {
                shapes::write_copies(shapes, at, numbers.get_or_insert_with(NumberCache::new), sink)
            }
            Primitive::Text(label) if shares_labels(&layer.mosaic) => labels.write(label, sink),
            other => self.write(other, sink),
        })
    }

    /// An id that is unique on the page. Those of the first board have no suffix.
    fn id(self, name: &str) -> String {
        if self.board_number > 1 { format!("{name}-{}", self.board_number) } else { name.into() }
    }
}
