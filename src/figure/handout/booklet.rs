//! A handout's sheets, as a document.

use std::time::Duration;

use kurbo::Vec2;

use super::paper::{DPI, Leaf, Paper};
use crate::error::Result;
use crate::layout::{Canvas, Medium};
use crate::scene::{Document, Extent, Page};

/// Pages to print. `None` is a page left wholly blank.
pub struct Booklet {
    pub paper: Paper,
    pub title: String,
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

    fn title(&self) -> String {
        self.title.clone()
    }

    /// Squares have a least size, so a page holds few.
    fn squares(&self) -> u64 {
        0
    }

    fn page(&self, index: usize) -> Result<Page> {
        let (Paper { design, scale, margin, .. }, extent) = (&self.paper, self.extent());
        let (mut items, mut alt) = (Vec::new(), self.alt.clone());
        if let Some(Some(leaf)) = self.leaves.get(index) {
            let mut page = Canvas::new(design, extent, Medium::Paper, *scale, &mut items);
            let canvas = &mut page.shifted(Vec2::splat(margin.round()));
            let set =
                if self.seed == 0 { String::new() } else { format!("  ·  seed {}", self.seed) };
            self.paper
                .frame(leaf, &format!("{} / {}{set}", index + 1, self.len()))?
                .paint(canvas)?;
            alt.clone_from(&leaf.alt);
        }
        Ok(Page { extent, background: design.inks.background, alt, hold: Duration::ZERO, items })
    }
}
