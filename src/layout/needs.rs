//! The least sizes that a picture reports, so that a scale can be judged without painting at it.

use super::{Design, Medium, Px, Scale, TOLERANCE};

/// What a picture needs in order to be drawn at one scale. The default needs nothing.
///
/// Needs depend on the scale, because walls widen with the squares and labels shrink to fit them.
/// Detail that a picture simply leaves out when it is too small is not a need.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Needs {
    /// The least side of a square that has space for the picture's walls, gaps and hatching.
    pub least_square: Px,
    /// The size of the smallest text that the picture must show, if it must show any.
    pub smallest_text: Option<Px>,
    /// The least side of a square at which text in boxes has its full size. This is only a wish:
    /// on smaller squares that text shrinks.
    pub square_for_text: Px,
}

impl Needs {
    /// The needs of a picture whose squares must have at least this side.
    pub fn square(least_square: Px) -> Self {
        Self { least_square, ..Self::default() }
    }

    /// The needs of a picture with text of this size, which must be legible.
    pub fn text(size: Px) -> Self {
        Self { smallest_text: Some(size), ..Self::default() }
    }

    /// The needs of two pictures that are drawn at one scale.
    pub fn and(self, other: Self) -> Self {
        let smallest_text = match (self.smallest_text, other.smallest_text) {
            (Some(own), Some(other)) => Some(own.min(other)),
            (own, other) => own.or(other),
        };
        Self {
            least_square: self.least_square.max(other.least_square),
            smallest_text,
            square_for_text: self.square_for_text.max(other.square_for_text),
        }
    }

    /// The needs of a picture that draws its squares `factor` times as large as its scale says,
    /// given its needs at the size that it draws them.
    pub fn for_squares_times(self, factor: f64) -> Self {
        Self {
            least_square: self.least_square / factor,
            square_for_text: self.square_for_text / factor,
            ..self
        }
    }

    /// Whether squares of this side are large enough.
    pub fn allows_square(self, square: Px) -> bool {
        square + Px(TOLERANCE) >= self.least_square
    }

    /// Whether the picture can be painted at the scale for which it reported these needs.
    pub fn are_met(self, scale: Scale, design: &Design, medium: Medium) -> bool {
        let least_text = design.least_text(medium, scale);
        self.allows_square(scale.square) && self.smallest_text.is_none_or(|size| size >= least_text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Font;
    use crate::style::{Length, Style};

    #[test]
    fn two_pictures_need_the_larger_square_and_the_smaller_text() {
        let one = Needs::square(Px(12.0)).and(Needs::text(Px(9.0)));
        let other = Needs::square(Px(4.0)).and(Needs::text(Px(8.0)));
        assert_eq!(one.and(other), Needs { least_square: Px(12.0), ..Needs::text(Px(8.0)) });
        assert_eq!(one.and(Needs::default()), one);
    }

    #[test]
    fn tiny_text_is_allowed_only_at_the_very_size_that_was_given() {
        let scale = Scale::UNIT.with_em(Px(5.0));
        let is_met = |text: f64, style: Style| {
            let design = Design::new(&style, Font::default());
            Needs::text(Px(text)).are_met(scale, &design, Medium::Raster)
        };
        assert!(is_met(7.0, Style::new()));
        assert!(!is_met(5.0, Style::new()));
        assert!(is_met(5.0, Style::new().text_size(Length::px(5))));
        assert!(!is_met(4.0, Style::new().text_size(Length::px(5))));
    }
}
