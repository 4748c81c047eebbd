//! Finds the size at which a layout fits its page.
//!
//! [`fit()`] is the one search for the size of a square. Figures and handouts both use it, and it
//! only ever asks a layout for its size: nothing is painted, and no error steers it.
//!
//! | File | Adds to the search |
//! | --- | --- |
//! | `range.rs` | the check of a square for a handout, whose paper and text have fixed sizes |
//! | `page.rs` | the margins and the page of a figure, for one size of text |
//! | `text.rs` | the choice of a figure's columns and of the size of its text |
//! | `room.rs` | an estimate of the room on a page, for figures whose proportions can vary |
//! | `advice.rs` | what to tell the user when a figure does not fit |

mod advice;
mod page;
mod range;
mod room;
#[cfg(test)]
mod tests;
mod text;

use kurbo::Size;
pub use page::{Content, Placement, Preferences};
pub use range::{SquareMisfit, SquareRange};
pub use room::Room;
pub use text::fit_page;

use super::{Px, TOLERANCE};

/// The largest side of a square at which a layout keeps within `bounds`, or zero if it never does.
///
/// `measure` gives the size of the layout for a side of a square. One side of `bounds` may be
/// infinite.
///
/// # On a page of a handout
///
/// `bounds` is what the header leaves of the page, and `measure` covers the boards together with
/// any words that must stand beside them. For several boards of one size,
/// [`Grid::fit`](super::Grid::fit) calls this for each number of columns. A [`SquareRange`] then
/// checks the teacher's own `cell` against the result, and says as data why it cannot be used:
///
/// ```text
/// let measure = |square| board.envelope(0, paper.scale_of(square)).size() + label;
/// let largest = fit(body, measure);
/// // For six boards: let (grid, largest) = Grid::fit(6, body, gap, measure);
/// let range = SquareRange::new(Mm(3.0), largest.to_mm(inch));
/// match range.choose(cell) {
///     Ok(square) => part_frame(board, 0, paper.scale_of(square.to_px(inch))),
///     Err(misfit) => ..., // Try a page with less on it, or word `misfit` as an error.
/// }
/// ```
///
/// # For a figure
///
/// A figure's page has no fixed size, so it calls [`fit_page`], which calls this for each margin,
/// number of columns and size of text that it considers.
pub fn fit(bounds: Size, measure: impl Fn(Px) -> Size) -> Px {
    /// Squares this large dwarf any text, so a layout grows in a straight line from here on.
    const HUGE: Px = Px((1 << 20) as f64);
    /// The number of steps in which the squares below one that is too large are tried.
    const STEPS_DOWN: u32 = 16;
    let at_huge = measure(HUGE);
    let at_double = measure(2.0 * HUGE);
    let in_squares = (at_double - at_huge) / HUGE.0;
    let fixed = at_huge * 2.0 - at_double;
    let filling = |space: Size| {
        Px((space.width / in_squares.width).min(space.height / in_squares.height).max(0.0))
    };
    let fits = |square: Px| {
        let Size { width, height } = measure(square);
        width <= bounds.width + TOLERANCE && height <= bounds.height + TOLERANCE
    };

    // Most layouts are so many squares plus a fixed length, and then the straight line is exact.
    let estimate = filling(bounds - fixed);
    if !fits(estimate) {
        // Text wraps more beside small boards, and so takes more space than the line predicts.
        // Text that leaves a small board takes more still, so the search comes down from above.
        let step = estimate / f64::from(STEPS_DOWN);
        let mut lower = (1..STEPS_DOWN).rev().map(|steps| f64::from(steps) * step);
        let low = lower.find(|&square| fits(square)).unwrap_or(Px::ZERO);
        return bisect(low, low + step, fits);
    }
    let just_above = estimate * (1.0 + TOLERANCE) + Px(TOLERANCE);
    let without_text = filling(bounds);
    if just_above < without_text && fits(just_above) {
        // Text that shrinks with the squares takes less space than the line predicts.
        return bisect(just_above, without_text, fits);
    }
    estimate
}

/// The largest length up to `most` that passes a test which all smaller lengths pass too. This
/// sizes text for a box; squares are sized by [`fit()`].
pub fn largest_passing(most: Px, passes: impl Fn(Px) -> bool) -> Px {
    if passes(most) { most } else { bisect(Px::ZERO, most, passes) }
}

/// The largest length that passes a test, between `low`, which passes, and `high`, which does not.
fn bisect(mut low: Px, mut high: Px, passes: impl Fn(Px) -> bool) -> Px {
    const HALVINGS: u32 = 40;
    for _ in 0..HALVINGS {
        let middle = low.midpoint(high);
        if passes(middle) {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}
