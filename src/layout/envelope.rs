//! The space that a picture takes, split into what is lined up and what surrounds that.

use kurbo::{Insets, Point, Rect, Size};

/// The space that a picture takes on a page.
///
/// Pictures side by side are lined up by their cores, so that two boards stand level even if only
/// one has a brace under it. The point that is lined up is the *anchor*: the middle of the core's
/// bottom edge.
#[derive(Clone, Copy, Debug, Default)]
pub struct Envelope {
    /// The size of the boards, or of whatever else the picture is of.
    pub core: Size,
    /// The space on each side of the core for axes, braces and the like.
    pub around: Insets,
}

impl Envelope {
    /// A core with nothing around it.
    pub fn bare(core: Size) -> Self {
        Self { core, around: Insets::ZERO }
    }

    /// A picture of size `whole`, whose core is a rectangle inside it.
    pub fn within(whole: Size, core: Rect) -> Self {
        Self { core: core.size(), around: whole.to_rect() - core }
    }

    /// The size of the core with all that is around it.
    pub fn size(self) -> Size {
        self.core + self.around.size()
    }

    /// The top-left corner of the core, measured from that of the whole.
    pub fn core_corner(self) -> Point {
        Point::new(self.around.x0, self.around.y0)
    }

    /// The least envelope that holds both, with their anchors on one point.
    pub fn union(self, other: Self) -> Self {
        let core = self.core.max(other.core);
        let reach = self.reach().max(other.reach());
        Self { core, around: reach - Self::bare(core).reach() }
    }

    /// How far the picture reaches each way from its anchor.
    pub fn reach(self) -> Insets {
        let Size { width, height } = self.core;
        self.around + Insets::new(width / 2.0, height, width / 2.0, 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_core_keeps_its_labels_inside_a_larger_one() {
        let large = Envelope::bare(Size::new(80.0, 80.0));
        let small = Envelope { core: Size::new(40.0, 40.0), around: Insets::uniform(10.0) };
        let both = large.union(small);
        assert_eq!(both.core, large.core);
        // Only what hangs below the common floor needs more space.
        assert_eq!(both.around, Insets::new(0.0, 0.0, 0.0, 10.0));
    }
}
