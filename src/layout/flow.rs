//! Frames that follow each other in rows, as words do.

use super::{Frame, Px};

/// Puts as many frames into each row as `width` holds.
pub fn rows(frames: impl IntoIterator<Item = Frame>, width: Px, gap: Px) -> Vec<Frame> {
    let groups = groups(frames, width, gap, Frame::width);
    groups.into_iter().map(|group| Frame::row(group, gap)).collect()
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
}
