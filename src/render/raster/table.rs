//! The colours of a raster, settled before any pixel is painted.
//!
//! They are the page's own colours, and a ramp of shades between each two that meet at a soft
//! edge. Whole-pixel squares and walls have no soft edges, so a plain board needs only sixteen.

use std::collections::BTreeSet;

use super::coverage::veiled;
use crate::scene::{Item, Mosaic, Page, Shape};
use crate::style::Rgb;

/// Red, green and blue multiplied by alpha, then alpha. Blending these is plain interpolation.
type Premultiplied = [u8; 4];

/// Sixteen entries halve the raw size of a PNG, which is worth ramps as short as this.
const FEWEST_SHADES: usize = 7;
/// The rasteriser tells no more levels of coverage apart.
const MOST_SHADES: usize = 15;
/// A veil doubles the colours. With more than this, it makes do with the nearest.
const MOST_VEILED: usize = 64;

/// At most 256 colours. Entry 0 is the background.
#[derive(Clone, Debug, PartialEq)]
pub struct ColourTable(Vec<Premultiplied>);

impl ColourTable {
    pub fn of(page: &Page) -> Self {
        let mut survey = Survey::default();
        survey.add_page(page);
        survey.finish(256)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The entries as red, green, blue and alpha.
    pub fn rgba(&self) -> Vec<[u8; 4]> {
        let straight = |&[red, green, blue, alpha]: &Premultiplied| {
            let undo = |channel: u8| (u32::from(channel) * 255).checked_div(alpha.into());
            let [red, green, blue] = [red, green, blue].map(|c| undo(c).unwrap_or(0) as u8);
            [red, green, blue, alpha]
        };
        self.0.iter().map(straight).collect()
    }

    pub fn index_of(&self, colour: Rgb) -> u8 {
        self.nearest(opaque(colour))
    }

    /// The entry that best shows `ink` covering `coverage`/255 of a pixel of `ground`.
    pub fn blend(&self, ground: u8, ink: u8, coverage: u8) -> u8 {
        self.nearest(mix(self.0[ground as usize], self.0[ink as usize], coverage.into(), 255))
    }

    fn nearest(&self, colour: Premultiplied) -> u8 {
        let distance = |entry: &Premultiplied| -> u32 {
            entry.iter().zip(colour).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        (0..=255).zip(&self.0).min_by_key(|(_, entry)| distance(entry)).map_or(0, |(at, _)| at)
    }
}

/// The colours of some pages with one background, and which of them meet at soft edges.
#[derive(Default)]
pub struct Survey {
    colours: Vec<Premultiplied>,
    meetings: BTreeSet<[Premultiplied; 2]>,
    veils: BTreeSet<Rgb>,
}

impl Survey {
    fn add(&mut self, colour: Premultiplied) {
        if !self.colours.contains(&colour) {
            self.colours.push(colour);
        }
    }

    pub fn add_page(&mut self, page: &Page) {
        self.add(page.background.map_or([0; 4], opaque));
        let mut last_skin = None;
        for item in &page.items {
            match item {
                Item::Shape(Shape { fill: Some(ink), is_translucent: true, .. }) => {
                    self.add_veil(*ink)
                }
                Item::Shape(shape) => match shape.as_block() {
                    Some((_, fill)) => self.add(opaque(fill)),
                    None => self.add_soft(
                        shape.fill.into_iter().chain(shape.stroke.map(|stroke| stroke.colour)),
                        shape.ground,
                    ),
                },
                Item::Text(text) => self.add_soft([text.colour], text.ground),
                Item::Mosaic(Mosaic { skin, .. }) if last_skin.replace(skin) == Some(skin) => {}
                Item::Mosaic(Mosaic { skin, .. }) => {
                    for (colour, ground) in skin.colours(page.background) {
                        self.add_soft([colour], ground.or(Some(colour)));
                    }
                    // A clear background is no colour that a skin could name.
                    if page.background.is_none() && skin.radius > 0.0 {
                        let edges = skin
                            .wall
                            .map_or(self.colours.clone(), |wall| vec![opaque(wall.colour)]);
                        self.meetings.extend(edges.into_iter().map(|edge| [[0; 4], edge]));
                    }
                }
            }
        }
    }

    /// Inks with soft edges, each over the last, on a known ground or else on any colour so far.
    fn add_soft(&mut self, inks: impl IntoIterator<Item = Rgb>, ground: Option<Rgb>) {
        let mut grounds =
            ground.map_or_else(|| self.colours.clone(), |ground| vec![opaque(ground)]);
        for ink in inks.into_iter().map(opaque) {
            self.add(ink);
            let others = grounds.iter().filter(|&&ground| ground != ink);
            self.meetings.extend(others.map(|&ground| [ground.min(ink), ground.max(ink)]));
            grounds.push(ink);
        }
    }

    /// All so far, as it looks under a veil. The first veil of a colour stands for the others.
    fn add_veil(&mut self, ink: Rgb) {
        let under = |colour| mix(colour, opaque(ink), veiled(u8::MAX).into(), u8::MAX.into());
        self.add(opaque(ink));
        if self.colours.len() <= MOST_VEILED && self.veils.insert(ink) {
            self.colours.clone().into_iter().for_each(|colour| self.add(under(colour)));
            let edges = self.meetings.iter().take(MOST_VEILED).map(|pair| pair.map(under));
            self.meetings.extend(Vec::from_iter(edges));
        }
    }

    /// A palette of up to `most` entries.
    pub fn finish(self, most: usize) -> ColourTable {
        let Self { mut colours, meetings, .. } = self;
        let shades_within =
            |size: usize| size.saturating_sub(colours.len()) / meetings.len().max(1);
        let shades = match shades_within(16) {
            enough @ FEWEST_SHADES.. => enough,
            _ => shades_within(most),
        };
        let steps = shades.min(MOST_SHADES) as u32 + 1;
        for [from, to] in meetings {
            colours.extend((1..steps).map(|step| mix(from, to, step, steps)));
        }
        colours.truncate(most);
        ColourTable(colours)
    }
}

fn opaque(colour: Rgb) -> Premultiplied {
    let [red, green, blue] = colour.channels();
    [red, green, blue, 255]
}

fn mix(from: Premultiplied, to: Premultiplied, part: u32, whole: u32) -> Premultiplied {
    std::array::from_fn(|channel| {
        let sum = u32::from(from[channel]) * (whole - part) + u32::from(to[channel]) * part;
        ((sum + whole / 2) / whole) as u8
    })
}
