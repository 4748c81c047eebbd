//! The tiles' numbers on a large board. The outline of each digit is defined once, and every label
//! refers to those definitions with `use` elements.

use kurbo::Affine;
use rustc_hash::FxHashMap;
use svg::node::element::{Definitions, Path, Use};
use zlib_rs::crc32::crc32;

use super::path_data::{self, number};
use super::streamed::Sink;
use crate::error::Result;
use crate::scene::Text;
use crate::scene::text::Glyph;
use crate::style::Rgb;

/// On a board with more squares than this, one definition holds up to three digits, since librsvg
/// follows at most 500,000 references.
const MOST_SQUARES_FOR_SINGLE_DIGITS: u64 = 128 * 128;

/// How many digits one definition holds at most, on a board with this many squares.
pub fn digits_per_definition(squares: u64) -> usize {
    if squares > MOST_SQUARES_FOR_SINGLE_DIGITS { 3 } else { 1 }
}

/// The definitions that have been written for one board.
pub struct SharedLabels {
    /// How many digits one definition holds at most.
    group_length: usize,
    /// The reference to each definition, as in `#n1234abcd`, by its digits and their colour.
    references: FxHashMap<(String, Rgb), String>,
}

impl SharedLabels {
    /// The state for a board with this many squares.
    pub fn for_squares(count: u64) -> Self {
        Self { group_length: digits_per_definition(count), references: FxHashMap::default() }
    }

    /// Passes a label to a sink as references, each after its definition if that is new.
    pub fn write(&mut self, label: &Text, sink: &mut Sink) -> Result<()> {
        // The digits are grouped from the right, as thousands are.
        for glyphs in label.line.glyphs.rchunks(self.group_length).rev() {
            let (first, last) = (&glyphs[0], &glyphs[glyphs.len() - 1]);
            let digits = &label.line.characters[first.source.start..last.source.end];
            let key = (digits.to_owned(), label.colour);
            if !self.references.contains_key(&key) {
                let id = define(label, glyphs, sink)?;
                self.references.insert(key.clone(), format!("#{id}"));
            }
            let position = label.position_of(first);
            let reference = Use::new()
                .set("xlink:href", &*self.references[&key])
                .set("x", number(position.x))
                .set("y", number(position.y));
            sink(reference.into())?;
        }
        Ok(())
    }
}

/// Passes the definition of some of a label's glyphs to a sink, and returns its id.
///
/// The id is a checksum of the contents, so SVGs that are inlined in one web page share an id only
/// if they mean the same by it.
fn define(label: &Text, glyphs: &[Glyph], sink: &mut Sink) -> Result<String> {
    let to_origin = Affine::translate(-label.position_of(&glyphs[0]).to_vec2());
    let data = path_data::of(&(to_origin * label.outline_of(glyphs)));
    let fill = label.colour.to_string();
    let id = format!("n{:08x}", crc32(crc32(0, data.as_bytes()), fill.as_bytes()));
    let path = Path::new().set("id", &*id).set("fill", fill).set("d", data);
    sink(Definitions::new().add(path).into())?;
    Ok(id)
}
