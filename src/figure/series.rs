//! The trait that every figure implements: one or more parts, before they are laid out.

use std::sync::Arc;
use std::time::Duration;

use crate::board::{Board, Cell};
use crate::error::Result;
use crate::layout::{Canvas, Design, Envelope, Frame, Needs, Painter, Px, Scale, SpanSize};
use crate::scene::text::Prose;

/// A figure in one or more parts. A *part* is one picture, such as one step of a construction, and
/// becomes a panel or a frame.
pub trait Series: Send + Sync {
    /// The number of parts, which is at least one.
    fn len(&self) -> usize {
        1
    }

    /// The size of a part without any braces. If parts differ, it is that of a typical one.
    fn size(&self) -> SpanSize;

    /// All the space that a part takes. The part is drawn from the top-left corner of this.
    fn envelope(&self, _part: usize, scale: Scale) -> Envelope {
        Envelope::bare(scale.size(self.size()))
    }

    /// Whether all parts have the same envelope. Only the panels of a recipe do not.
    fn is_uniform(&self) -> bool {
        true
    }

    /// The least square and the smallest text of all the parts. If these are met at a scale, then
    /// [`Self::draw`] must not refuse that scale.
    fn needs(&self, scale: Scale, design: &Design) -> Needs;

    /// The most squares of boards in one part. Limits are checked against this before any drawing.
    fn squares(&self) -> u64;

    /// The smallest squares at which the figure is worth looking at. It applies if no size is
    /// given.
    fn least_default_square(&self) -> Px {
        Px(1.0)
    }

    /// How far a part's ink reaches beyond its envelope, as half of an outer wall does.
    fn overhang(&self, scale: Scale) -> Px;

    fn draw(&self, part: usize, canvas: &mut Canvas) -> Result<()>;

    /// A part as a frame of the size of its envelope, if it has passages of its own. Any other part
    /// is one picture.
    fn own_frame(&self, _part: usize, _scale: Scale) -> Option<Frame> {
        None
    }

    /// The alt text of the whole figure.
    fn describe(&self) -> String;

    /// The alt text of a part, if that is a figure in its own right.
    fn describe_part(&self, _part: usize) -> Option<String> {
        None
    }

    /// What happens in a part, if that is to follow the user's alt text and not give way to it.
    fn narrate_part(&self, _part: usize) -> Option<String> {
        None
    }

    /// A few words to stand under a part.
    fn caption(&self, _part: usize) -> Prose {
        "".into()
    }

    /// Whether frames show the captions too. Panels always do.
    fn has_captions_as_frames(&self) -> bool {
        true
    }

    /// A sentence to stand under the whole figure.
    fn legend(&self) -> Prose {
        "".into()
    }

    /// The square that the placeholders `{row}`, `{col}` and `{chess}` stand for, and its board.
    fn subject(&self) -> Option<(&Board, Cell)> {
        None
    }
}

/// One part of a series at a scale, as a frame of the size of its envelope.
pub fn part_frame(series: Arc<dyn Series>, part: usize, scale: Scale) -> Frame {
    if let Some(frame) = series.own_frame(part, scale) {
        return frame;
    }
    let size = series.envelope(part, scale).size();
    Frame::painted(size, scale, Arc::new(Part { series, index: part }))
}

struct Part {
    series: Arc<dyn Series>,
    index: usize,
}

impl Painter for Part {
    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        self.series.draw(self.index, canvas)
    }
}

/// How the parts of a series are put on pages.
#[derive(Clone, Copy, Debug)]
pub enum Arrangement {
    /// The parts stand side by side on one page. With no `columns`, their number is chosen to fit.
    Panels { columns: Option<usize> },
    /// Each part has a page, and all pages are aligned. An animation shows each for `delay`.
    Frames { delay: Option<Duration> },
}

impl Default for Arrangement {
    fn default() -> Self {
        Self::Panels { columns: None }
    }
}
