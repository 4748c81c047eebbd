//! Chooses the side of a page's squares, and words the error if there is no usable one.

use super::paper::{to_mm, to_px};
use crate::error::{Error, Result};
use crate::layout::{Mm, Px, SquareMisfit, SquareRange};
use crate::message::message;

/// Smaller squares than this are too small to draw in or to cut out.
pub const SMALLEST: Mm = Mm(3.0);

/// The side that was asked for, which must fit, or else the largest that fits. `what` names the
/// thing that is being fitted, for the error.
pub fn choose(asked: Option<Mm>, largest: Px, what: &str) -> Result<Px> {
    let range = SquareRange::new(SMALLEST, to_mm(largest));
    range.choose(asked).map(to_px).map_err(|misfit| misfit_error(misfit, what))
}

fn misfit_error(misfit: SquareMisfit, what: &str) -> Error {
    let Mm(smallest) = SMALLEST;
    match misfit {
        SquareMisfit::NothingFits => {
            Error::input(format!("{what} would need squares under {smallest} mm to fit the paper"))
                .hint("choose a smaller board")
        }
        SquareMisfit::TooLarge { given: Mm(given), largest: Mm(largest) } => {
            Error::input(format!("{what} does not fit the paper with squares of {given:.1} mm"))
                .hint(message!("the largest that fits is [cell={largest}mm]", largest))
                .about("cell")
        }
        SquareMisfit::TooSmall => {
            Error::input(format!("squares under {smallest} mm are too small to use"))
                .hint(message!("give [cell=10mm], or leave it out"))
                .about("cell")
        }
    }
}
