//! The squares that a printed page allows, and the choice of one.

use crate::layout::{Mm, TOLERANCE};

/// The sides that a square may have on a printed page.
#[derive(Clone, Copy, Debug)]
pub struct SquareRange {
    /// The least side that is of any use.
    pub least: Mm,
    /// The largest side that fits the page, in whole tenths of a millimetre.
    pub largest: Mm,
}

/// Why a page has no usable square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SquareMisfit {
    /// Even the least useful square does not fit the page.
    NothingFits,
    /// The square that the user gave does not fit the page.
    TooLarge { given: Mm, largest: Mm },
    /// The square that the user gave is too small to be of use.
    TooSmall,
}

impl SquareRange {
    /// `largest` is what [`fit`](super::fit()) found. It is rounded down to a length that a user
    /// can type and a ruler can measure.
    pub fn new(least: Mm, largest: Mm) -> Self {
        Self { least, largest: Mm((largest.0 * 10.0 + TOLERANCE).floor() / 10.0) }
    }

    /// The square that the user gave, which must be in the range, or else the largest.
    pub fn choose(self, given: Option<Mm>) -> Result<Mm, SquareMisfit> {
        let Self { least, largest } = self;
        if largest < least {
            return Err(SquareMisfit::NothingFits);
        }
        match given {
            None => Ok(largest),
            Some(given) if given > largest => Err(SquareMisfit::TooLarge { given, largest }),
            Some(given) if given < least => Err(SquareMisfit::TooSmall),
            Some(given) => Ok(given),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_given_square_is_kept_or_refused_and_never_changed() {
        let range = SquareRange::new(Mm(3.0), Mm(12.39));
        assert_eq!(range.choose(None), Ok(Mm(12.3)));
        assert_eq!(range.choose(Some(Mm(3.0))), Ok(Mm(3.0)));
        assert_eq!(range.choose(Some(Mm(2.9))), Err(SquareMisfit::TooSmall));
        let too_large = SquareMisfit::TooLarge { given: Mm(12.35), largest: Mm(12.3) };
        assert_eq!(range.choose(Some(Mm(12.35))), Err(too_large));
        let crowded = SquareRange::new(Mm(3.0), Mm(2.99));
        assert_eq!(crowded.choose(Some(Mm(10.0))), Err(SquareMisfit::NothingFits));
    }
}
