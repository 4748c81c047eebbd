//! Captioned pictures in rows. In a row, their cores stand on one line and their captions start on
//! another; in a column, all are centred on one line.

use kurbo::{Point, Rect, Size};

use super::{Frame, Room};

/// What one picture and its caption need.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub picture: Room,
    /// With the space above it.
    pub caption: Size,
}

impl Entry {
    pub fn union(self, other: Self) -> Self {
        Self {
            picture: self.picture.union(other.picture),
            caption: self.caption.max(other.caption),
        }
    }
}

pub struct Spread {
    pub size: Size,
    /// Around the cores of all the pictures.
    pub core: Rect,
    /// The middle of each column.
    middles: Vec<f64>,
    /// For each row, where its cores end and where its captions start.
    levels: Vec<(f64, f64)>,
}

impl Spread {
    /// `columns` and `rows` give the union of the entries in each.
    pub fn new(
        columns: impl IntoIterator<Item = Entry>,
        rows: impl IntoIterator<Item = Entry>,
        gap: Size,
    ) -> Self {
        let (mut middles, mut levels) = (Vec::new(), Vec::new());
        let (mut next, mut core) = (Point::ORIGIN, Rect::new(f64::MAX, f64::MAX, 0.0, 0.0));
        for Entry { picture, caption } in columns {
            let (reach, half) = (picture.reach(), picture.core.width / 2.0);
            let middle = next.x + reach.x0.max(caption.width / 2.0);
            next.x = middle + reach.x1.max(caption.width / 2.0) + gap.width;
            (core.x0, core.x1) = (core.x0.min(middle - half), middle + half);
            middles.push(middle);
        }
        for Entry { picture, caption } in rows {
            let floor = next.y + picture.reach().y0;
            next.y = floor + picture.around.y1 + caption.height + gap.height;
            (core.y0, core.y1) = (core.y0.min(floor - picture.core.height), floor);
            levels.push((floor, floor + picture.around.y1));
        }
        Self { size: next.to_vec2().to_size() - gap, core, middles, levels }
    }

    /// With a picture of some room, and its caption, in each of its first places.
    pub fn frame(&self, places: impl IntoIterator<Item = (Room, Frame, Frame)>) -> Frame {
        let spots =
            self.levels.iter().flat_map(|level| self.middles.iter().map(move |x| (x, level)));
        let mut frame = Frame::empty(self.size);
        for ((room, picture, caption), (middle, &(floor, below))) in places.into_iter().zip(spots) {
            frame = frame
                .with((middle - room.reach().x0, floor - room.reach().y0), picture)
                .with((middle - caption.size.width / 2.0, below), caption);
        }
        frame
    }
}
