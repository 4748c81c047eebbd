//! A figure in one or more parts, before it is laid out.

use std::time::Duration;

use crate::board::{Board, Cell};
use crate::error::Result;
use crate::layout::{Area, Canvas, Room, Scale};
use crate::scene::text::Prose;

pub trait Series: Send + Sync {
    fn len(&self) -> usize {
        1
    }

    /// Of a part, without any braces. If parts differ, that of a typical one.
    fn size(&self) -> Area;

    /// All that a part takes. It is drawn from the top-left corner of this.
    fn room(&self, _part: usize, scale: Scale) -> Room {
        Room::bare(scale.size(self.size()))
    }

    /// Whether all parts take the same room.
    fn is_even(&self) -> bool {
        true
    }

    /// The most squares of boards in one part.
    fn squares(&self) -> u64;

    /// The fewest pixels to a square at which it is worth looking at.
    fn least_square(&self) -> f64 {
        1.0
    }

    /// How many pixels a part reaches beyond its size.
    fn overhang(&self, scale: Scale) -> f64;

    fn draw(&self, part: usize, canvas: &mut Canvas) -> Result<()>;

    /// The whole, for those who cannot see it.
    fn describe(&self) -> String;

    /// A part, if it is a figure in its own right.
    fn describe_part(&self, _part: usize) -> Option<String> {
        None
    }

    /// A few words to stand under a part.
    fn caption(&self, _part: usize) -> Prose {
        "".into()
    }

    /// Whether frames have captions too. Without them, a frame is just the picture.
    fn captions_frames(&self) -> bool {
        true
    }

    /// A sentence to stand under the whole.
    fn legend(&self) -> Prose {
        "".into()
    }

    /// The square that `{row}`, `{col}` and `{chess}` stand for.
    fn subject(&self) -> Option<(&Board, Cell)> {
        None
    }
}

/// How the parts of a series are put on pages.
#[derive(Clone, Copy, Debug)]
pub enum Arrangement {
    /// Side by side on one page.
    Panels { columns: Option<usize> },
    /// A page each, all aligned.
    Frames { delay: Option<Duration> },
}

impl Default for Arrangement {
    fn default() -> Self {
        Self::Panels { columns: None }
    }
}
