//! The palette of a raster, which is settled before any pixel is painted.
//!
//! It holds the page's own colours, and a *ramp* of shades between each two that meet at an
//! anti-aliased edge. If there are too many such pairs, the ramps get shorter. Squares and walls of
//! whole pixels have no soft edges, so a plain board needs no more than sixteen entries.

use std::collections::BTreeSet;

use super::coverage::translucent;
use crate::scene::mosaic::Skin;
use crate::scene::{Item, Page, Shape};
use crate::style::Rgb;

/// Red, green and blue multiplied by alpha, and then alpha. Blending these is plain interpolation.
type Premultiplied = [u8; 4];

const CLEAR: Premultiplied = [0; 4];

/// A palette of up to this many entries needs only four bits a pixel, which halves a PNG's data.
const SMALL_PALETTE: usize = 16;
/// To fit a small palette, ramps may be cut down to this many shades.
const FEWEST_SHADES: usize = 7;
/// The longest ramp. The rasteriser tells no more levels of coverage apart.
const MOST_SHADES: usize = 15;
/// A translucent fill doubles the number of colours and of ramps. Beyond this many, what lies under
/// the fill makes do with the nearest entry.
const MOST_TINTED: usize = 64;

/// At most 256 colours. Entry 0 is the background.
#[derive(Clone, Debug, PartialEq)]
pub struct Palette(Vec<Premultiplied>);

impl Palette {
    /// The palette for a single page.
    pub fn of(page: &Page) -> Self {
        let mut builder = PaletteBuilder::default();
        builder.add_page(page);
        builder.finish(256)
    }

    /// Whether an index fits in four bits.
    pub fn is_small(&self) -> bool {
        self.0.len() <= SMALL_PALETTE
    }

    /// The entries as red, green, blue and alpha, not premultiplied.
    pub fn rgba(&self) -> Vec<[u8; 4]> {
        let unmultiplied = |&[red, green, blue, alpha]: &Premultiplied| {
            let undo = |channel: u8| {
                (u32::from(channel) * 255).checked_div(alpha.into()).unwrap_or(0) as u8
            };
            [undo(red), undo(green), undo(blue), alpha]
        };
        self.0.iter().map(unmultiplied).collect()
    }

    /// The red, green and blue of each entry in turn, as PNG and GIF store a palette.
    pub fn rgb_bytes(&self) -> Vec<u8> {
        self.rgba().into_iter().flat_map(|[red, green, blue, _]| [red, green, blue]).collect()
    }

    /// The same entries as they look on a ground, which makes them all opaque.
    pub fn on(&self, ground: Rgb) -> Self {
        let ground = opaque(ground);
        let flattened = |entry: &Premultiplied| {
            let showing_through = mix(ground, CLEAR, entry[3].into(), 255);
            std::array::from_fn(|channel| entry[channel].saturating_add(showing_through[channel]))
        };
        Self(self.0.iter().map(flattened).collect())
    }

    /// The entry that is nearest to a colour.
    pub fn index_of(&self, colour: Rgb) -> u8 {
        self.nearest(opaque(colour))
    }

    /// The entry that best shows the entry `ink` covering `coverage`/255 of a pixel of `ground`.
    pub fn blend(&self, ground: u8, ink: u8, coverage: u8) -> u8 {
        let entry = |index: u8| self.0[usize::from(index)];
        self.nearest(mix(entry(ground), entry(ink), coverage.into(), 255))
    }

    fn nearest(&self, colour: Premultiplied) -> u8 {
        let distance = |entry: &Premultiplied| -> u32 {
            entry.iter().zip(colour).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let best = self.0.iter().enumerate().min_by_key(|(_, entry)| distance(entry));
        best.map_or(0, |(index, _)| index as u8)
    }
}

/// Collects the colours of some pages, which must all have the same background.
#[derive(Default)]
pub struct PaletteBuilder {
    /// The distinct colours, in the order in which they were met.
    colours: Vec<Premultiplied>,
    /// The pairs of colours that meet at a soft edge, and so need a ramp.
    soft_edges: BTreeSet<[Premultiplied; 2]>,
    /// The colours of the translucent fills that have been allowed for.
    tints: BTreeSet<Rgb>,
}

impl PaletteBuilder {
    pub fn add_page(&mut self, page: &Page) {
        self.add_colour(page.background.map_or(CLEAR, opaque));
        let mut last_skin = None;
        for item in &page.items {
            match item {
                Item::Shape(shape) => self.add_shape(shape),
                Item::Text(text) => self.add_soft([text.colour], text.ground),
                // A page may have thousands of boards in one skin.
                Item::Mosaic(mosaic) if last_skin == Some(&mosaic.skin) => {}
                Item::Mosaic(mosaic) => {
                    self.add_skin(&mosaic.skin, page.background);
                    last_skin = Some(&mosaic.skin);
                }
            }
        }
    }

    /// The palette, with up to `most_entries` entries: the colours first, and then the ramps.
    pub fn finish(self, most_entries: usize) -> Palette {
        let Self { mut colours, soft_edges, .. } = self;
        let shades_that_fit =
            |entries: usize| entries.saturating_sub(colours.len()) / soft_edges.len().max(1);
        let mut shades = shades_that_fit(SMALL_PALETTE);
        if shades < FEWEST_SHADES {
            shades = shades_that_fit(most_entries);
        }
        let steps = shades.min(MOST_SHADES) as u32 + 1;
        for [from, to] in soft_edges {
            colours.extend((1..steps).map(|step| mix(from, to, step, steps)));
        }
        colours.truncate(most_entries);
        Palette(colours)
    }

    fn add_colour(&mut self, colour: Premultiplied) {
        if !self.colours.contains(&colour) {
            self.colours.push(colour);
        }
    }

    fn add_shape(&mut self, shape: &Shape) {
        if let Some(fill) = shape.fill
            && shape.is_translucent
        {
            self.add_tint(fill);
        } else if let Some(fill) = shape.pixel_aligned_fill() {
            self.add_colour(opaque(fill));
        } else {
            self.add_soft(shape.colours(), shape.ground);
        }
    }

    fn add_skin(&mut self, skin: &Skin, background: Option<Rgb>) {
        for ink in skin.inks(background) {
            match ink.soft_edge_on {
                Some(ground) => self.add_soft([ink.colour], Some(ground)),
                None => self.add_colour(opaque(ink.colour)),
            }
        }
        // Round corners also meet a clear background, which the skin cannot name as a colour.
        if background.is_none() && skin.radius > 0.0 {
            let outermost = match skin.wall {
                Some(wall) => &[opaque(wall.colour)],
                None => self.colours.as_slice(),
            };
            self.soft_edges.extend(outermost.iter().map(|&colour| [CLEAR, colour]));
        }
    }

    /// Adds inks that have soft edges, and are painted one over another. With no known ground,
    /// they may lie on any colour that has been met so far.
    fn add_soft(&mut self, inks: impl IntoIterator<Item = Rgb>, ground: Option<Rgb>) {
        let mut beneath = match ground {
            Some(ground) => vec![opaque(ground)],
            None => self.colours.clone(),
        };
        for ink in inks.into_iter().map(opaque) {
            self.add_colour(ink);
            let others = beneath.iter().filter(|&&other| other != ink);
            self.soft_edges.extend(others.map(|&other| [other.min(ink), other.max(ink)]));
            beneath.push(ink);
        }
    }

    /// Adds every colour and soft edge so far as it looks under a translucent fill. This is done
    /// only for the first fill of each colour.
    fn add_tint(&mut self, tint: Rgb) {
        self.add_colour(opaque(tint));
        if self.colours.len() > MOST_TINTED || self.tints.contains(&tint) {
            return;
        }
        self.tints.insert(tint);
        let tinted = |colour| mix(colour, opaque(tint), translucent(u8::MAX).into(), 255);
        for colour in self.colours.clone() {
            self.add_colour(tinted(colour));
        }
        let edges: Vec<_> =
            self.soft_edges.iter().take(MOST_TINTED).map(|pair| pair.map(tinted)).collect();
        self.soft_edges.extend(edges);
    }
}

fn opaque(colour: Rgb) -> Premultiplied {
    let [red, green, blue] = colour.channels();
    [red, green, blue, 255]
}

/// The colour that lies `part`/`whole` of the way from one colour to another.
fn mix(from: Premultiplied, to: Premultiplied, part: u32, whole: u32) -> Premultiplied {
    std::array::from_fn(|channel| {
        let sum = u32::from(from[channel]) * (whole - part) + u32::from(to[channel]) * part;
        ((sum + whole / 2) / whole) as u8
    })
}
