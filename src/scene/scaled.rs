//! A document at a multiple of its size, for the option `scale` of a batch.

use std::sync::Arc;

use kurbo::Affine;

use super::shape::Geometry;
use super::{Document, Extent, Item, Page};
use crate::error::Result;
use crate::message::Message;

/// Multiplies every length in a document by a factor.
///
/// Nothing is laid out again, so every line breaks where it did, and whole multiples stay crisp.
pub struct Scaled {
    pub document: Arc<dyn Document>,
    pub factor: f64,
}

impl Document for Scaled {
    fn len(&self) -> usize {
        self.document.len()
    }

    fn extent(&self) -> Extent {
        let Extent { size, dpi, paper } = self.document.extent();
        let size = (size * self.factor).round().max((1.0, 1.0).into());
        Extent { size, dpi, paper: paper.map(|paper| paper * self.factor) }
    }

    fn alt(&self) -> &str {
        self.document.alt()
    }

    fn metadata(&self) -> super::Metadata {
        self.document.metadata()
    }

    fn note(&self) -> Option<&Message> {
        self.document.note()
    }

    fn squares(&self) -> u64 {
        self.document.squares()
    }

    fn page(&self, index: usize) -> Result<Page> {
        Ok(self.scaled(self.document.page(index)?))
    }

    fn page_with_passages(&self, index: usize) -> Result<(Page, Option<Vec<super::Passage>>)> {
        let (page, passages) = self.document.page_with_passages(index)?;
        Ok((self.scaled(page), passages))
    }
}

impl Scaled {
    fn scaled(&self, mut page: Page) -> Page {
        page.extent = self.extent();
        for item in &mut page.items {
            scale(item, self.factor);
        }
        page
    }
}

fn scale(item: &mut Item, factor: f64) {
    let transform = Affine::scale(factor);
    match item {
        Item::Shape(shape) => {
            match &mut shape.geometry {
                Geometry::Rect(rect) => *rect = rect.scale_from_origin(factor),
                Geometry::Path(path) => path.apply_affine(transform),
            }
            if let Some(stroke) = &mut shape.stroke {
                stroke.width *= factor;
            }
        }
        Item::Text(text) => {
            text.anchor = transform * text.anchor;
            text.size *= factor;
        }
        Item::Mosaic(mosaic) => {
            mosaic.origin = transform * mosaic.origin;
            mosaic.pitch *= factor;
            if let Some((_, size)) = &mut mosaic.labels {
                *size *= factor;
            }
            Arc::make_mut(&mut mosaic.skin).scale(factor);
        }
    }
}
