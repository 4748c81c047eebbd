//! Lengths in pixels and in millimetres, as two types that the compiler keeps apart.

use std::ops::{Add, Div, Mul, Neg, Sub};

use kurbo::{Size, Vec2};

use crate::style::{MM_PER_INCH, POINTS_PER_INCH};

/// A length in the pixels of a page. It need not be a whole number.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Px(pub f64);

/// A length on paper, in millimetres.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Mm(pub f64);

impl Px {
    pub const ZERO: Self = Self(0.0);
    /// The width at which text never wraps.
    pub const INFINITY: Self = Self(f64::INFINITY);

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub fn midpoint(self, other: Self) -> Self {
        Self(self.0.midpoint(other.0))
    }

    pub fn round(self) -> Self {
        Self(self.0.round())
    }

    pub fn floor(self) -> Self {
        Self(self.0.floor())
    }

    pub fn ceil(self) -> Self {
        Self(self.0.ceil())
    }

    /// This length on a page where an inch is `inch` long.
    pub fn to_mm(self, inch: Self) -> Mm {
        Mm(self / inch * MM_PER_INCH)
    }

    /// This length in points, on a page where an inch is `inch` long.
    pub fn to_points(self, inch: Self) -> f64 {
        self / inch * POINTS_PER_INCH
    }
}

impl Mm {
    /// This length on a page where an inch is `inch` long.
    pub fn to_px(self, inch: Px) -> Px {
        self.0 * (inch / MM_PER_INCH)
    }
}

/// Lengths of one unit can be added and scaled, and their quotient is a plain number.
macro_rules! arithmetic {
    ($unit:ident) => {
        impl Add for $unit {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl Sub for $unit {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl Neg for $unit {
            type Output = Self;

            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl Mul<f64> for $unit {
            type Output = Self;

            fn mul(self, factor: f64) -> Self {
                Self(self.0 * factor)
            }
        }

        impl Mul<$unit> for f64 {
            type Output = $unit;

            fn mul(self, length: $unit) -> $unit {
                $unit(self * length.0)
            }
        }

        impl Div<f64> for $unit {
            type Output = Self;

            fn div(self, divisor: f64) -> Self {
                Self(self.0 / divisor)
            }
        }

        impl Div for $unit {
            type Output = f64;

            fn div(self, other: Self) -> f64 {
                self.0 / other.0
            }
        }
    };
}

arithmetic!(Px);
arithmetic!(Mm);

/// A size in squares or in ems, times the length of one, is a size in pixels.
impl Mul<Px> for Size {
    type Output = Self;

    fn mul(self, unit: Px) -> Self {
        self * unit.0
    }
}

/// An offset in squares or in ems, times the length of one, is an offset in pixels.
impl Mul<Px> for Vec2 {
    type Output = Self;

    fn mul(self, unit: Px) -> Self {
        self * unit.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_convert_by_the_inch() {
        let inch = Px(508.0);
        assert_eq!(Mm(3.0).to_px(inch), Px(60.0));
        assert_eq!(Px(254.0).to_mm(inch), Mm(12.7));
        assert_eq!(Px(254.0).to_points(inch), 36.0);
    }
}
