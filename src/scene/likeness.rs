//! Tells whether two pages look alike in some area, without painting either.
//!
//! An animation asks this of each frame and the one before it, and paints only where they differ.
//! The answer errs on the safe side: different items that happen to leave the same ink are unlike.

use std::sync::Arc;

use kurbo::Rect;

use super::mosaic::Piece;
use super::text::{Glyph, Line};
use super::{Item, Mosaic, Page, Text};
use crate::board::Window;

impl Page {
    /// Whether this page is certain to have the same ink in an area as an earlier one.
    pub fn looks_like(&self, earlier: &Self, area: Rect) -> bool {
        // The margin allows for anti-aliasing, and for the rounding of grid lines.
        let area = area.inflate(1.0, 1.0);
        let is_near = |item: &&Item| item.bounds().overlaps(area);
        let mut earlier_items = earlier.items.iter().filter(is_near);
        let has_twin =
            |item: &Item| earlier_items.next().is_some_and(|twin| item.looks_like(twin, area));
        self.background == earlier.background
            && self.items.iter().filter(is_near).all(has_twin)
            && earlier_items.next().is_none()
    }
}

impl Item {
    fn bounds(&self) -> Rect {
        match self {
            Self::Shape(shape) => shape.bounds(),
            Self::Text(text) => text.bounds(),
            Self::Mosaic(mosaic) => mosaic.clip(),
        }
    }

    fn looks_like(&self, earlier: &Self, area: Rect) -> bool {
        match (self, earlier) {
            (Self::Shape(shape), Self::Shape(earlier)) => shape == earlier,
            (Self::Text(text), Self::Text(earlier)) => text.looks_like(earlier),
            (Self::Mosaic(mosaic), Self::Mosaic(earlier)) => mosaic.looks_like(earlier, area),
            _ => false,
        }
    }
}

impl Text {
    fn looks_like(&self, other: &Self) -> bool {
        let setting = |text: &Self| (text.origin(), text.size, text.colour);
        setting(self) == setting(other) && self.line.looks_like(&other.line)
    }
}

impl Line {
    fn looks_like(&self, other: &Self) -> bool {
        let look = |glyph: &Glyph| (Arc::as_ptr(&glyph.face), glyph.id, glyph.at, glyph.scale);
        self.shapes == other.shapes
            && self.glyphs.iter().map(look).eq(other.glyphs.iter().map(look))
    }
}

impl Mosaic {
    fn looks_like(&self, earlier: &Self, area: Rect) -> bool {
        if !self.is_set_like(earlier) {
            return false;
        }
        let within = self.squares_in(area);
        if let Some(revised) = self.revised_squares(earlier) {
            return revised.intersect(within).area() == 0;
        }
        // One more square all round holds the rest of each piece. No square tells a piece's number.
        let whole_pieces = within.grown(1, self.grid.bounds());
        self.squares(whole_pieces) == earlier.squares(whole_pieces)
            && (self.labels.is_none() || self.pieces(within) == earlier.pieces(within))
    }

    /// Whether two mosaics can differ only in what lies on their squares.
    fn is_set_like(&self, other: &Self) -> bool {
        let setting = |it: &Self| {
            (it.window, it.origin, it.pitch, it.open, it.grid.bounds(), it.grid.is_solid())
        };
        let has_like_labels = match (&self.labels, &other.labels) {
            (Some((font, size)), Some((other_font, other_size))) => {
                // All digits come from one face, so any number tells.
                size == other_size && font.number(0).looks_like(&other_font.number(0))
            }
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        };
        setting(self) == setting(other) && self.skin == other.skin && has_like_labels
    }

    /// The area in which this mosaic has more pieces than an earlier one, if it is the next revision
    /// of that and differs in nothing else.
    pub fn revised_area(&self, earlier: &Self) -> Option<Rect> {
        let revised = self.revised_squares(earlier)?;
        self.is_set_like(earlier).then(|| self.rect_of(revised))
    }

    /// The only squares that may differ from an earlier mosaic's, if this is its next revision.
    fn revised_squares(&self, earlier: &Self) -> Option<Window> {
        let revision = self.grid.revision()?;
        revision.follows(earlier.grid.revision()?).then_some(revision.changed)
    }

    fn pieces(&self, within: Window) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let visited = self.grid.pieces(within, &mut |piece| {
            pieces.push(piece);
            Ok(())
        });
        debug_assert!(visited.is_ok(), "a grid fails only if its visitor does");
        pieces
    }
}
