//! What is to be lined up in a picture, and the space that it needs around that.

use kurbo::{Insets, Point, Rect, Size};

#[derive(Clone, Copy, Debug, Default)]
pub struct Room {
    /// The boards, or whatever else the picture is of.
    pub core: Size,
    /// For axes, braces and the like.
    pub around: Insets,
}

impl Room {
    pub fn bare(core: Size) -> Self {
        Self { core, around: Insets::ZERO }
    }

    /// A picture of some size, whose core is a part of it.
    pub fn within(whole: Size, core: Rect) -> Self {
        Self { core: core.size(), around: whole.to_rect() - core }
    }

    pub fn size(self) -> Size {
        self.core + self.around.size()
    }

    /// Of the core, from the top-left corner of the whole.
    pub fn corner(self) -> Point {
        Point::new(self.around.x0, self.around.y0)
    }

    /// The least room that holds both, with their cores standing on one point.
    pub fn union(self, other: Self) -> Self {
        let (core, reach) = (self.core.max(other.core), self.reach().max(other.reach()));
        Self { core, around: reach - Self::bare(core).reach() }
    }

    /// How far it reaches each way from the middle of the core's bottom edge.
    pub fn reach(self) -> Insets {
        let Size { width, height } = self.core;
        self.around + Insets::new(width / 2.0, height, width / 2.0, 0.0)
    }
}
