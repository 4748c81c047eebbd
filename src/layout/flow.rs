//! Frames that follow each other as words do: in rows, and then on pages.

use super::{Frame, Px};
use crate::scene::Align;

/// Puts as many frames into each row as `width` holds.
pub fn rows(frames: impl IntoIterator<Item = Frame>, width: Px, gap: Px) -> Vec<Frame> {
    let groups = groups(frames, width, gap, Frame::width);
    groups.into_iter().map(|group| Frame::row(group, gap)).collect()
}

/// Stacks as many frames on each page as `height` holds.
pub fn pages(frames: impl IntoIterator<Item = Frame>, height: Px, gap: Px) -> Vec<Frame> {
    let groups = groups(frames, height, gap, Frame::height);
    groups.into_iter().map(|group| Frame::stack(group, gap, Align::Left)).collect()
}

/// Splits items into groups whose lengths and gaps add up to at most `limit`. An item that is
/// longer than that is a group by itself.
pub fn groups<T>(
    items: impl IntoIterator<Item = T>,
    limit: Px,
    gap: Px,
    length_of: impl Fn(&T) -> Px,
) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    let mut end = Px::ZERO;
    for item in items {
        let length = length_of(&item);
        end = end + (gap + length);
        match groups.last_mut() {
            Some(group) if end <= limit => group.push(item),
            _ => {
                end = length;
                groups.push(vec![item]);
            }
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_filled_exactly_and_an_oversized_frame_stands_alone() {
        let frames = [4.0, 4.0, 25.0, 3.0, 6.0].map(|width| Frame::empty((width, 1.0)));
        let widths: Vec<Px> = rows(frames, Px(10.0), Px(2.0)).iter().map(Frame::width).collect();
        assert_eq!(widths, [10.0, 25.0, 3.0, 6.0].map(Px));
    }

    #[test]
    fn pages_break_by_height() {
        let frames = vec![Frame::empty((1.0, 4.0)); 5];
        let heights: Vec<Px> = pages(frames, Px(11.0), Px(1.0)).iter().map(Frame::height).collect();
        assert_eq!(heights, [9.0, 9.0, 4.0].map(Px));
    }
}
