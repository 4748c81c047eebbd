//! What a page is lowered to: the plain shapes and text that a vector back end draws.

use kurbo::{Point, Rect};

use super::mosaic::PieceName;
use super::{Mosaic, Shape, Text};
use crate::error::Result;

/// One drawing step. It borrows its parts, so that millions can pass without being stored.
pub enum Primitive<'a> {
    /// Some shapes, from back to front, repeated at several points. The copies do not overlap, so
    /// a back end may draw all copies of the first shape before any of the second.
    Copies {
        shapes: &'a [Shape],
        /// Where each copy has its origin.
        at: &'a [Point],
        /// Set if this is a single piece that a drawing program should be able to pick up.
        name: Option<PieceName>,
    },
    Text(&'a Text),
    Layer(Layer),
}

/// Takes primitives in drawing order. An error stops the lowering.
pub type Visitor<'a> = dyn FnMut(Primitive) -> Result<()> + 'a;

/// Visits one shape where it stands, unless it would leave no ink.
pub(super) fn visit_shape(shape: Shape, visit: &mut Visitor) -> Result<()> {
    if !shape.is_visible() {
        return Ok(());
    }
    visit(Primitive::Copies { shapes: &[shape], at: &[Point::ORIGIN], name: None })
}

/// The group of primitives that one mosaic stands for. They are made only when a back end asks,
/// which lets it open a group or a clip first.
#[derive(Clone)]
pub struct Layer {
    pub mosaic: Mosaic,
    /// How many identical pieces may come as one primitive.
    most_copies: usize,
}

impl Layer {
    pub(super) fn new(mosaic: Mosaic, most_copies: usize) -> Self {
        Self { mosaic, most_copies }
    }

    /// The rectangle to clip the group to, if any of its pieces may reach beyond the window.
    pub fn clip(&self) -> Option<Rect> {
        self.mosaic.is_cropped().then(|| self.mosaic.clip())
    }

    /// Whether identical pieces come together, and so not in the order of their numbers.
    pub fn is_batched(&self) -> bool {
        self.most_copies > 1
    }

    /// Visits the floor, the pieces and then the labels. None of these is a layer.
    pub fn lower(&self, visit: &mut Visitor) -> Result<()> {
        self.lower_in(self.mosaic.clip(), visit)
    }

    /// Visits only what may leave ink in an area, as [`Self::lower`] does.
    pub fn lower_in(&self, area: Rect, visit: &mut Visitor) -> Result<()> {
        self.mosaic.lower(area, self.most_copies, visit)?;
        self.mosaic.lower_labels(area, visit)
    }
}
