//! Shares a page among the pseudocode, the stack and the picture of a trace.
//!
//! Unless the user sets the size of the text or of a square, the one is tied to the other. A trace
//! then scales as a whole, and has the same proportions on any slide.

use kurbo::Size;

use crate::error::Result;
use crate::figure::Series;
use crate::layout::{Design, Px, Room, Scale, Span, fit};

/// The usual gap between two of the three, and the narrower ones over and under the stack, in ems.
pub const GAP: f64 = 1.6;
pub const GAP_ABOVE_STACK: f64 = 0.6;
pub const GAP_BELOW_STACK: f64 = 0.8;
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
/// A less usual placing must make the picture this many times as large.
const LEAST_GAIN: f64 = 1.05;
/// The picture is measured beside text of this size, since its lines are whole pixels wide.
const MEASURING_EM: Px = Px(48.0);

/// Where the picture stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Placing {
    /// The pseudocode is over the stack, and the picture is beside both.
    Beside,
    /// The pseudocode is beside the stack, and the picture is below both.
    Below,
    /// The stack is over the picture, and the pseudocode is beside both.
    UnderStack,
    /// The pseudocode, the stack and the picture are in one row.
    InRow,
}

impl Placing {
    /// The size of the whole in pixels, as the picture's is. The sizes of the texts are in ems.
    pub fn whole_size(self, code: Size, stack: Size, picture: Size, em: Px) -> Size {
        let (code, stack, gap) = (code * em.0, stack * em.0, GAP * em.0);
        let row = |a: Size, b: Size| Size::new(a.width + gap + b.width, a.height.max(b.height));
        let column =
            |a: Size, gap: f64, b: Size| Size::new(a.width.max(b.width), a.height + gap + b.height);
        match self {
            Self::Beside => row(column(code, GAP_ABOVE_STACK * em.0, stack), picture),
            Self::Below => column(row(code, stack), gap, picture),
            Self::UnderStack => row(code, column(stack, GAP_BELOW_STACK * em.0, picture)),
            Self::InRow => row(row(code, stack), picture),
        }
    }

    /// How much of the width and of the height beside the picture the texts take, in ems.
    pub fn space_for_text(self, code: Size, stack: Size) -> Size {
        match self {
            Self::Beside => Size::new(code.width.max(stack.width) + GAP, 0.0),
            Self::Below => Size::new(0.0, code.height.max(stack.height) + GAP),
            Self::UnderStack => Size::new(code.width + GAP, stack.height + GAP_BELOW_STACK),
            Self::InRow => Size::new(code.width + stack.width + 2.0 * GAP, 0.0),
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
            let measure = |square| {
                let scale = Scale::UNIT.with_em(MEASURING_EM).with_square(square);
                placing.whole_size(code, stack, picture.envelope(0, scale).size(), MEASURING_EM)
            };
            fit(room * MEASURING_EM.0, measure) / MEASURING_EM
        };
        let best_in = |room: Size| {
            let mut best = (Placing::Beside, square_in(room, Placing::Beside));
            for placing in [Placing::Below, Placing::UnderStack, Placing::InRow] {
                let square = square_in(room, placing);
                if square > best.1 * LEAST_GAIN {
                    best = (placing, square);
                }
            }
            best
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
            // On the page, the text has shrunk by the growth, and so has a square that is measured in ems.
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
