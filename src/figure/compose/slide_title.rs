//! The title of a slide. Its size and its place depend only on the slide, so they are the same all
//! through a talk.

use kurbo::Size;

use super::text_set::{Measure, TextSet};
use crate::layout::{Frame, Px, largest_passing};
use crate::scene::{Align, Role};

/// The size of the title's text, as a fraction of the height of its box.
const TEXT_SIZE: f64 = 0.46;

/// The title of a page, at the top of a box. A long one is set smaller, so that it fits.
pub fn frame(titles: &TextSet, page: usize, bounds: Size) -> Frame {
    if titles.is_empty() {
        return Frame::default();
    }
    let measure = Measure { wrapped: Px(bounds.width), whole: Px::ZERO };
    let size = largest_passing(TEXT_SIZE * Px(bounds.height), |size| {
        let needed = titles.largest_size(size, measure);
        needed.width <= bounds.width && needed.height <= bounds.height
    });
    titles.frame(Some(page), size, measure).in_role(Role::Title).within(bounds, Align::Centre)
}
