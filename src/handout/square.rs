//! Chooses the side of a page's squares, and words the error if there is no usable one.

use super::paper::{Paper, to_mm, to_px};
use crate::error::{Error, Result};
use crate::layout::{Mm, Px, Span, SquareMisfit, SquareRange};
use crate::message::{Message, catalogued};
use crate::option::Key;

/// Smaller squares than this are too small to draw in or to cut out.
pub const SMALLEST: Mm = Mm(3.0);
/// The largest default side of a square. Larger ones only take longer to shade.
pub const LARGEST_DEFAULT: Mm = Mm(22.0);
/// In large print, squares may grow beyond that up to this side.
const LARGEST_IN_LARGE_PRINT: Span = Span::ems(3.0);
/// In large print, a square keeps this share of its size when it gives way to a handier layout.
const LEAST_SHARE_KEPT: f64 = 0.8;
/// To save a page of large print, a square may shrink to this multiple of its usual side.
const LEAST_GROWTH: f64 = 1.15;
/// It then keeps at least this side.
const LEAST_IN_LARGE_PRINT: Span = Span::ems(1.6);
/// The side of a square that holds a number of the text's size with ease.
const NUMBERED: Span = Span::ems(2.0);

/// The side of a square in large print, which grows with the text from its `usual` side, up to the
/// `largest` that fits.
///
/// Each of `handy` is the largest side at which the layout gains something, such as a board on the
/// page of its instruction. It is taken if it is only a little smaller, and no smaller than usual.
pub fn grown(paper: &Paper, usual: Px, largest: Px, handy: &[Px]) -> Px {
    let useful = largest_useful(paper).max(usual);
    let wanted = (paper.growth * usual).min(useful).min(largest);
    let least = usual.max(LEAST_SHARE_KEPT * wanted);
    handy.iter().copied().filter(|&side| side >= least).fold(wanted, Px::min)
}

/// The side beyond which a square in large print does not grow.
pub fn largest_useful(paper: &Paper) -> Px {
    to_px(LARGEST_DEFAULT).max(paper.px(LARGEST_IN_LARGE_PRINT))
}

/// The least side to which a square in large print shrinks, if that saves a page.
pub fn least_to_save_paper(paper: &Paper, usual: Px) -> Px {
    (LEAST_GROWTH * usual).max(paper.px(LEAST_IN_LARGE_PRINT))
}

/// The side of a square in a key or a guide whose size of text is set, if the page allows it. `usual`
/// is its side at the default size.
pub fn for_reading(paper: &Paper, usual: Px) -> Px {
    usual.max(paper.px(NUMBERED))
}

/// The side that was asked for, which must fit, or else the largest that fits. `what` names the
/// thing that is being fitted, for the error.
pub fn choose(asked: Option<Mm>, largest: Px, what: Message) -> Result<Px> {
    let range = SquareRange::new(SMALLEST, to_mm(largest));
    range.choose(asked).map(to_px).map_err(|misfit| misfit_error(misfit, what))
}

fn misfit_error(misfit: SquareMisfit, what: Message) -> Error {
    let Mm(smallest) = SMALLEST;
    match misfit {
        SquareMisfit::NothingFits => {
            Error::input(catalogued!("squares-would-be-tiny", what, smallest))
                .hint(catalogued!("smaller-board"))
        }
        SquareMisfit::TooLarge { given: Mm(given), largest: Mm(largest) } => {
            Error::input(catalogued!("squares-too-large", what, given = format!("{given:.1}")))
                .hint(catalogued!("largest-square", largest))
                .about(Key::CELL)
        }
        SquareMisfit::TooSmall => Error::input(catalogued!("squares-too-small", smallest))
            .hint(catalogued!("squares-too-small-hint"))
            .about(Key::CELL),
    }
}
