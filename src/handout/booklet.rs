//! A handout's sheets, as a document.

use std::sync::Arc;
use std::time::Duration;

use kurbo::Vec2;

use super::paper::{DPI, Leaf, Paper};
use crate::error::Result;
use crate::language::say;
use crate::layout::{Canvas, Medium};
use crate::scene::{Document, Extent, Metadata, Page};

/// Pages to print. `None` is a page left wholly blank.
pub struct Booklet {
    pub paper: Arc<Paper>,
    pub about: Metadata,
    pub alt: String,
    /// It is printed unless it is 0, so that each class's set can be matched to its key.
    pub seed: u64,
    pub leaves: Vec<Option<Leaf>>,
}

impl Document for Booklet {
    fn len(&self) -> usize {
        self.leaves.len()
    }

    fn extent(&self) -> Extent {
        Extent { size: self.paper.size, dpi: DPI, paper: Some(self.paper.size / DPI) }
    }

    fn alt(&self) -> &str {
        &self.alt
    }

    fn metadata(&self) -> Metadata {
        self.about.clone()
    }

    /// Squares have a least size, so a page holds few.
    fn squares(&self) -> u64 {
        0
    }

    fn page(&self, index: usize) -> Result<Page> {
        let (leaf, extent, mut items) =
            (self.leaves.get(index).and_then(Option::as_ref), self.extent(), Vec::new());
        let Paper { design, scale, margin, .. } = &**leaf.map_or(&self.paper, |leaf| &leaf.paper);
        if let Some(leaf) = leaf {
            let seed = (self.seed != 0)
                .then(|| say!(design.language, "seed", seed = self.seed.to_string()));
            let sign = Some(leaf.sign.to_owned()).filter(|sign| !sign.is_empty());
            let footer =
                [format!("{} / {}", index + 1, self.len())].into_iter().chain(seed).chain(sign);
            let mut page = Canvas::new(design, extent, Medium::Paper, *scale, &mut items);
            let frame = leaf.frame(&Vec::from_iter(footer).join("  ·  "))?;
            frame.paint(&mut page.shifted(Vec2::splat(margin.round())))?;
        }
        let (alt, language) =
            (leaf.map_or(&self.alt, |leaf| &leaf.alt).clone(), design.language.code());
        Ok(Page {
            extent,
            background: design.inks.background,
            alt,
            language,
            duration: Duration::ZERO,
            items,
        })
    }
}
