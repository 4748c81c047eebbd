//! The one picture model. Figures build it and back ends draw it; neither knows the other.
//!
//! Coordinates are pixels, with x to the right and y down from the top-left corner of the page.

pub mod mosaic;
mod scaled;
mod shape;
pub mod text;

use std::time::Duration;

use kurbo::{Point, Rect, Size};
pub use mosaic::Mosaic;
use mosaic::Name;
pub use scaled::Scaled;
pub use shape::{Shape, Stroke, TRANSLUCENT_OPACITY};
pub use text::{Align, Font, Text};

use crate::error::Result;
use crate::message::Message;
use crate::style::{POINTS_PER_INCH, Rgb};

/// Pages of one size, each made when it is asked for.
pub trait Document: Send + Sync {
    fn len(&self) -> usize;
    fn extent(&self) -> Extent;
    /// Of the whole, for a file that holds every page.
    fn alt(&self) -> &str;
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    fn metadata(&self) -> Metadata {
        Metadata { title: self.alt().into(), bookmarks: Vec::new() }
    }
    /// What the user should know of how it came out.
    fn note(&self) -> Option<&Message> {
        None
    }
    /// The most squares of mosaics on one page. Limits are checked by this, before any is made.
    fn squares(&self) -> u64;
    fn page(&self, index: usize) -> Result<Page>;
}

/// What a viewer of PDF shows beside the pages.
#[derive(Clone)]
#[cfg_attr(not(feature = "pdf"), expect(dead_code))]
pub struct Metadata {
    pub title: String,
    /// Each with its page.
    pub bookmarks: Vec<(String, usize)>,
}

/// The size of a page.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// Whole pixels.
    pub size: Size,
    pub dpi: f64,
    /// The size in inches, if it was asked for in a unit of paper.
    pub paper: Option<Size>,
}

impl Extent {
    pub fn points(&self) -> Size {
        self.paper.unwrap_or(self.size / self.dpi) * POINTS_PER_INCH
    }
}

pub struct Page {
    pub extent: Extent,
    pub background: Option<Rgb>,
    pub alt: String,
    /// The code of the language that its built-in words are in.
    pub language: String,
    /// How long an animation shows it.
    pub duration: Duration,
    /// Back to front.
    pub items: Vec<Item>,
}

pub enum Item {
    Shape(Shape),
    Text(Text),
    Mosaic(Mosaic),
}

/// What a page comes to once its mosaics are lowered. It is all that a vector back end sees.
pub enum Primitive<'a> {
    /// Each shape in turn, moved to every one of some points. The copies do not overlap.
    Copies {
        shapes: &'a [Shape],
        at: &'a [Point],
        name: Option<Name>,
    },
    Text(&'a Text),
    Layer(Layer),
}

/// A group of primitives, which are made only when a back end asks for them.
#[derive(Clone)]
pub struct Layer {
    pub mosaic: Mosaic,
    batch: usize,
}

impl Layer {
    /// The rectangle at which it is cut off, if anything reaches beyond that.
    pub fn clip(&self) -> Option<Rect> {
        self.mosaic.is_cut().then(|| self.mosaic.clip())
    }

    pub fn lower(&self, each: &mut Visitor) -> Result<()> {
        self.mosaic.lower(self.mosaic.clip(), self.batch, each)?;
        self.mosaic.lower_labels(self.mosaic.clip(), each)
    }
}

pub type Visitor<'a> = dyn FnMut(Primitive) -> Result<()> + 'a;

impl Primitive<'_> {
    /// Visits one shape where it stands, if there is anything to see.
    fn of(shape: Shape, each: &mut Visitor) -> Result<()> {
        if !shape.is_visible() {
            return Ok(());
        }
        each(Primitive::Copies { shapes: &[shape], at: &[Point::ORIGIN], name: None })
    }
}

/// Up to this many squares on a page, each piece stands alone, so that an editor can pick it up.
pub const EDITABLE_SQUARES: u64 = 64 * 64;

impl Page {
    pub fn squares(&self) -> u64 {
        self.mosaics().map(|mosaic| mosaic.window.area()).sum()
    }

    /// Visits everything on the page, back to front. On huge pages, up to `batch` like pieces
    /// come as one primitive.
    pub fn lower(&self, batch: usize, each: &mut Visitor) -> Result<()> {
        let batch = if self.squares() > EDITABLE_SQUARES { batch } else { 1 };
        Primitive::of(Shape::new(self.extent.size.to_rect()).fill(self.background), each)?;
        for item in &self.items {
            match item {
                Item::Shape(shape) => Primitive::of(shape.clone(), each)?,
                Item::Text(text) if text.line.glyphs.is_empty() => {}
                Item::Text(text) => each(Primitive::Text(text))?,
                Item::Mosaic(mosaic) => {
                    each(Primitive::Layer(Layer { mosaic: mosaic.clone(), batch }))?
                }
            }
        }
        Ok(())
    }

    pub fn has_text(&self) -> bool {
        self.items.iter().any(|item| match item {
            Item::Text(text) => !text.line.glyphs.is_empty(),
            Item::Mosaic(mosaic) => mosaic.labels.is_some(),
            Item::Shape(_) => false,
        })
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.items
            .iter()
            .filter_map(|item| if let Item::Text(text) = item { Some(text) } else { None })
    }

    pub fn has_colour(&self, wanted: Rgb) -> bool {
        self.items.iter().any(|item| match item {
            Item::Shape(shape) => {
                [shape.fill, shape.stroke.map(|line| line.colour)].contains(&Some(wanted))
            }
            Item::Text(text) => text.colour == wanted,
            Item::Mosaic(mosaic) => {
                mosaic.skin.colours(None).iter().any(|&(colour, _)| colour == wanted)
            }
        })
    }

    pub fn mosaics(&self) -> impl Iterator<Item = &Mosaic> {
        self.items
            .iter()
            .filter_map(|item| if let Item::Mosaic(mosaic) = item { Some(mosaic) } else { None })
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
