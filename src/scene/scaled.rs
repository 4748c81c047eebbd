//! The same picture at a multiple of its size.

use std::sync::Arc;

use kurbo::Affine;

use super::mosaic::Skin;
use super::shape::Geometry;
use super::{Document, Extent, Item, Page, Stroke};
use crate::error::Result;
use crate::message::Message;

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

    #[cfg(feature = "pdf")]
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
        let mut page = Page { extent: self.extent(), ..self.document.page(index)? };
        page.items.iter_mut().for_each(|item| scale(item, self.factor));
        Ok(page)
    }
}

fn scale(item: &mut Item, factor: f64) {
    let transform = Affine::scale(factor);
    let widen = |stroke: &mut Stroke| stroke.width *= factor;
    match item {
        Item::Shape(shape) => {
            match &mut shape.geometry {
                Geometry::Rect(rect) => *rect = rect.scale_from_origin(factor),
                Geometry::Path(path) => path.apply_affine(transform),
            }
            shape.stroke.iter_mut().for_each(widen);
        }
        Item::Text(text) => {
            (text.anchor, text.size) = (transform * text.anchor, text.size * factor)
        }
        Item::Mosaic(mosaic) => {
            (mosaic.origin, mosaic.pitch) = (transform * mosaic.origin, mosaic.pitch * factor);
            mosaic.labels.iter_mut().for_each(|(_, size)| *size *= factor);
            let Skin { finishes, wall, inset, radius, floor } = Arc::make_mut(&mut mosaic.skin);
            [inset, radius, &mut floor.radius].into_iter().for_each(|length| *length *= factor);
            let inner = finishes.iter_mut().flat_map(|finish| {
                [finish.seam.as_mut(), finish.hatch.as_mut().map(|hatch| &mut hatch.stroke)]
            });
            let rule = floor.squares.as_mut().and_then(|(_, rule)| rule.as_mut());
            inner.chain([wall.as_mut(), floor.rim.as_mut(), rule]).flatten().for_each(widen);
        }
    }
}
