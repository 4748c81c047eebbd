//! Shares a page among the pseudocode, the stack and the picture of a trace.
//!
//! Unless the user sets the size of the text or of a square, the one is tied to the other. A trace
//! then scales as a whole, and has the same proportions on any slide.

use kurbo::Size;

use crate::error::Result;
use crate::figure::Series;
use crate::layout::{Design, Px, Room, Scale, Span, fit};

/// The gap between the text and the picture, and that between the two texts, in ems.
pub const GAP: f64 = 1.6;
pub const GAP_ABOVE_STACK: f64 = 0.6;
/// The room that is assumed if the page's sides are not both given: a wide slide under a title.
const DEFAULT_ROOM: Size = Size::new(2.0, 1.0);
/// About what the text leaves of a slide, for a picture whose proportions can vary.
pub const PICTURE_ROOM: Room = Room(Size::new(20.0, 20.0));
/// The area of the room in square ems, when the text is at its largest. That text is about 48 px
/// on a slide of 1920 by 1080.
const LEAST_AREA: f64 = 820.0;
/// Each smaller text that is tried makes the room this much longer in ems.
const GROWTH: f64 = 1.02;
const SIZES_TRIED: i32 = 100;
/// The size of the text counts this many times as much as that of the picture.
const TEXT_WEIGHT: i32 = 2;
/// The picture is measured beside text of this size, since its lines are whole pixels wide.
const MEASURING_EM: Px = Px(48.0);

/// Where the picture stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Placing {
    /// The pseudocode is over the stack, and the picture is beside both.
    Beside,
    /// The pseudocode is beside the stack, and the picture is below both.
    Below,
}

impl Placing {
    /// The size of the pseudocode and the stack together.
    pub fn text_size(self, code: Size, stack: Size) -> Size {
        match self {
            Self::Beside => {
                Size::new(code.width.max(stack.width), code.height + GAP_ABOVE_STACK + stack.height)
            }
            Self::Below => Size::new(code.width + GAP + stack.width, code.height.max(stack.height)),
        }
    }

    /// The size of the text and the picture together, with a gap between them.
    pub fn whole_size(self, text: Size, gap: f64, picture: Size) -> Size {
        match self {
            Self::Beside => {
                Size::new(text.width + gap + picture.width, text.height.max(picture.height))
            }
            Self::Below => {
                Size::new(text.width.max(picture.width), text.height + gap + picture.height)
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Proportions {
    pub placing: Placing,
    /// The size of the text.
    pub em: Span,
}

impl Proportions {
    /// The proportions that best fill a design's page. The sizes of the texts are in ems.
    pub fn new(code: Size, stack: Size, picture: &dyn Series, design: &Design) -> Result<Self> {
        // This is the side of the picture's squares in ems, or zero if the text leaves no room.
        let square_in = |room: Size, placing: Placing| {
            let text = placing.text_size(code, stack) * MEASURING_EM.0;
            let measure = |square| {
                let scale = Scale::UNIT.with_em(MEASURING_EM).with_square(square);
                placing.whole_size(text, GAP * MEASURING_EM.0, picture.envelope(0, scale).size())
            };
            fit(room * MEASURING_EM.0, measure) / MEASURING_EM
        };
        let best_in = |room: Size| {
            let beside = square_in(room, Placing::Beside);
            let below = square_in(room, Placing::Below);
            if below > beside { (Placing::Below, below) } else { (Placing::Beside, beside) }
        };

        let Room(given) = Room::new(design, false)?;
        if design.has_text_size() && given.is_finite() {
            return Ok(Self { placing: best_in(given).0, em: Span::ems(1.0) });
        }
        let shape = if given.is_finite() { given } else { DEFAULT_ROOM };
        let least_room = shape * (LEAST_AREA / shape.area()).sqrt();
        let mut best = Self { placing: Placing::Beside, em: Span::ems(1.0) };
        let mut best_merit = 0.0;
        for step in 0..SIZES_TRIED {
            let growth = GROWTH.powi(step);
            let (placing, square) = best_in(least_room * growth);
            // On the page, the text has shrunk by the growth, and so has a square of so many ems.
            let merit = square / growth.powi(1 + TEXT_WEIGHT);
            if merit > best_merit {
                best_merit = merit;
                best = Self { placing, em: Span::squares(square.recip()) };
            }
        }
        let is_tied = !design.has_text_size() && design.style.size.cell.is_none();
        Ok(if is_tied { best } else { Self { em: Span::ems(1.0), ..best } })
    }
}
