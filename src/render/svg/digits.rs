//! The tiles' numbers on a large board, with each outline written once and then referred to.

use rustc_hash::FxHashMap;
use svg::node::element::{Definitions, Path, Use};
use zlib_rs::crc32::crc32;

use super::data::{self, number};
use super::streamed::Sink;
use crate::error::Result;
use crate::scene::Text;
use crate::style::Rgb;

/// librsvg follows 500,000 references at most, so beyond this many squares one stands for three digits.
const SINGLE_DIGITS: u64 = 128 * 128;

pub struct Digits {
    /// How many digits one reference stands for.
    run: usize,
    ids: FxHashMap<(String, Rgb), String>,
}

impl Digits {
    pub fn for_squares(count: u64) -> Self {
        Self { run: if count > SINGLE_DIGITS { 3 } else { 1 }, ids: FxHashMap::default() }
    }

    pub fn write(&mut self, label: &Text, sink: &mut Sink) -> Result<()> {
        for glyphs in label.line.glyphs.rchunks(self.run).rev() {
            let (first, last) = (&glyphs[0], &glyphs[glyphs.len() - 1]);
            let key =
                (label.line.letters[first.source.start..last.source.end].to_owned(), label.colour);
            let place = label.place_of(first);
            if !self.ids.contains_key(&key) {
                let outline = data::of(
                    &(kurbo::Affine::translate(-place.to_vec2()) * label.outline_of(glyphs)),
                );
                let (fill, digest) = (label.colour.to_string(), crc32(0, outline.as_bytes()));
                let id = format!("n{:08x}", crc32(digest, fill.as_bytes()));
                sink(
                    Definitions::new()
                        .add(Path::new().set("id", &*id).set("fill", fill).set("d", outline))
                        .into(),
                )?;
                self.ids.insert(key.clone(), format!("#{id}"));
            }
            sink(
                Use::new()
                    .set("xlink:href", &*self.ids[&key])
                    .set("x", number(place.x))
                    .set("y", number(place.y))
                    .into(),
            )?;
        }
        Ok(())
    }
}
