//! The one picture model. Figures build it and back ends draw it; neither knows the other.
//!
//! Coordinates are pixels, with x to the right and y down from the top-left corner of the page.

pub mod mosaic;
mod shape;
pub mod text;

use std::time::Duration;

use kurbo::{Point, Rect, Size};
pub use mosaic::Mosaic;
use mosaic::Name;
pub use shape::{Shape, Stroke};
pub use text::{Align, Font, Text};

use crate::error::Result;
use crate::style::Rgb;

/// Pages of one size, each made when it is asked for.
pub trait Document: Send + Sync {
    fn len(&self) -> usize;
    fn sheet(&self) -> Sheet;
    /// Of the whole, for a file that holds every page.
    fn alt(&self) -> &str;
    /// The most squares of mosaics on one page. Limits are checked by this, before any is made.
    fn squares(&self) -> u64;
    fn page(&self, index: usize) -> Result<Page>;
}

/// The size of a page.
#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    /// Whole pixels.
    pub size: Size,
    pub dpi: f64,
    /// The size in inches, if it was asked for in a unit of paper.
    pub paper: Option<Size>,
}

impl Sheet {
    /// In points, 72 to the inch.
    pub fn points(&self) -> Size {
        self.paper.unwrap_or(self.size / self.dpi) * 72.0
    }
}

pub struct Page {
    pub sheet: Sheet,
    pub background: Option<Rgb>,
    pub alt: String,
    /// How long an animation shows it.
    pub hold: Duration,
    /// Back to front.
    pub items: Vec<Item>,
}

pub enum Item {
    Shape(Shape),
    Text(Text),
    Mosaic(Mosaic),
}

/// What a page comes to once its mosaics are lowered. It is all that a vector back end sees.
pub enum Mark<'a> {
    /// Each shape in turn, moved to every one of some points. The copies do not overlap.
    Copies {
        shapes: &'a [Shape],
        at: &'a [Point],
        name: Option<Name>,
    },
    Text(&'a Text),
    /// Starts a group, which is cut off at a rectangle if it has one.
    Begin(Option<Rect>),
    End,
}

pub type Visitor<'a> = dyn FnMut(Mark) -> Result<()> + 'a;

impl Mark<'_> {
    /// Visits one shape where it stands, if there is anything to see.
    fn of(shape: Shape, each: &mut Visitor) -> Result<()> {
        match shape.is_visible() {
            true => each(Mark::Copies { shapes: &[shape], at: &[Point::ORIGIN], name: None }),
            false => Ok(()),
        }
    }
}

/// Up to this many squares on a page, each piece is a mark of its own that an editor can pick up.
const EDITABLE_SQUARES: u64 = 64 * 64;

impl Page {
    /// Visits everything on the page, back to front. On large pages, up to `batch` like pieces
    /// come as one mark.
    pub fn lower(&self, batch: usize, each: &mut Visitor) -> Result<()> {
        let squares = self.mosaics().map(|mosaic| mosaic.window.area()).sum::<u64>();
        let batch = if squares <= EDITABLE_SQUARES { 1 } else { batch };
        Mark::of(Shape::new(self.sheet.size.to_rect()).fill(self.background), each)?;
        for item in &self.items {
            match item {
                Item::Shape(shape) => Mark::of(shape.clone(), each)?,
                Item::Text(text) if text.line.glyphs.is_empty() => {}
                Item::Text(text) => each(Mark::Text(text))?,
                Item::Mosaic(mosaic) => {
                    each(Mark::Begin(mosaic.is_cut().then(|| mosaic.clip())))?;
                    mosaic.lower(mosaic.clip(), batch, each)?;
                    mosaic.lower_labels(mosaic.clip(), each)?;
                    each(Mark::End)?;
                }
            }
        }
        Ok(())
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
