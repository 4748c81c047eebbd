//! One page, as a list of items from back to front.

use std::ops::Range;
use std::time::Duration;

use super::primitive::{Layer, Primitive, Visitor, visit_shape};
use super::{Extent, Mosaic, Shape, Text};
use crate::error::Result;
use crate::style::Rgb;

/// On a page with up to this many squares, each piece is an object of its own, so that it can be
/// picked up in a drawing program.
pub const EDITABLE_SQUARES: u64 = 64 * 64;

/// A page of a document, or a frame of an animation.
pub struct Page {
    pub extent: Extent,
    /// `None` is a transparent background.
    pub background: Option<Rgb>,
    /// The background, or the colour that a transparent page is expected to lie on.
    pub backdrop: Rgb,
    /// A description for a reader who cannot see the page.
    pub alt: String,
    /// The code of the language that the page's built-in words are in.
    pub language: String,
    /// How long an animation shows the page.
    pub duration: Duration,
    /// What is drawn, from back to front.
    pub items: Vec<Item>,
}

/// One thing that is drawn on a page.
pub enum Item {
    Shape(Shape),
    Text(Text),
    Mosaic(Mosaic),
}

impl Page {
    /// Visits the background and then every item, from back to front.
    ///
    /// Beyond [`EDITABLE_SQUARES`], up to `most_copies` identical pieces come as one primitive.
    pub fn lower(&self, most_copies: usize, visit: &mut Visitor) -> Result<()> {
        self.lower_background(visit)?;
        self.lower_items(0..self.items.len(), most_copies, visit)
    }

    /// Visits the background, unless it is transparent.
    pub fn lower_background(&self, visit: &mut Visitor) -> Result<()> {
        visit_shape(Shape::new(self.extent.size.to_rect()).fill(self.background), visit)
    }

    /// Visits the items with some indices, as [`Self::lower`] does.
    pub fn lower_items(
        &self,
        indices: Range<usize>,
        most_copies: usize,
        visit: &mut Visitor,
    ) -> Result<()> {
        let items = &self.items[indices];
        let has_mosaic = items.iter().any(|item| matches!(item, Item::Mosaic(_)));
        let is_large = has_mosaic && self.squares() > EDITABLE_SQUARES;
        let most_copies = if is_large { most_copies } else { 1 };
        for item in items {
            match item {
                Item::Shape(shape) => visit_shape(shape.clone(), visit)?,
                Item::Text(text) if text.line.is_blank() => {}
                Item::Text(text) => visit(Primitive::Text(text))?,
                Item::Mosaic(mosaic) => {
                    visit(Primitive::Layer(Layer::new(mosaic.clone(), most_copies)))?;
                }
            }
        }
        Ok(())
    }

    /// The page's lines of text, without the labels of its mosaics.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.items.iter().filter_map(|item| match item {
            Item::Text(text) => Some(text),
            Item::Shape(_) | Item::Mosaic(_) => None,
        })
    }

    pub fn mosaics(&self) -> impl Iterator<Item = &Mosaic> {
        self.items.iter().filter_map(|item| match item {
            Item::Mosaic(mosaic) => Some(mosaic),
            Item::Shape(_) | Item::Text(_) => None,
        })
    }

    /// The number of squares that the page's mosaics show together.
    pub fn squares(&self) -> u64 {
        self.mosaics().map(|mosaic| mosaic.window.area()).sum()
    }

    /// Whether any glyph is drawn, in a line of text or in a mosaic's labels.
    pub fn has_text(&self) -> bool {
        self.texts().any(|text| !text.line.is_blank())
            || self.mosaics().any(|mosaic| mosaic.labels.is_some())
    }

    /// Whether any item uses a colour. For a mosaic, every colour of its skin counts.
    pub fn has_colour(&self, colour: Rgb) -> bool {
        self.items.iter().any(|item| match item {
            Item::Shape(shape) => shape.colours().any(|used| used == colour),
            Item::Text(text) => text.colour == colour,
            Item::Mosaic(mosaic) => mosaic.skin.inks(None).iter().any(|ink| ink.colour == colour),
        })
    }
}

impl From<Shape> for Item {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}

impl From<Text> for Item {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}
