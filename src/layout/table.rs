//! Captioned pictures in rows and columns, each of which is as large as its contents need.
//!
//! In a row, the cores of the pictures stand on one line and the captions start on another. In a
//! column, cores and captions are all centred on one line.

use kurbo::{Rect, Size};

use super::{Envelope, Frame};

/// The space that one picture and its caption take.
#[derive(Clone, Copy, Default)]
pub struct CellSize {
    pub picture: Envelope,
    /// The size of the caption, with the gap above it.
    pub caption: Size,
}

impl CellSize {
    /// The least cell that has space for either.
    pub fn union(self, other: Self) -> Self {
        Self {
            picture: self.picture.union(other.picture),
            caption: self.caption.max(other.caption),
        }
    }
}

/// One picture and its caption, ready to be placed.
pub struct CellContent {
    /// Where the picture has its core.
    pub envelope: Envelope,
    pub picture: Frame,
    pub caption: Frame,
}

/// The positions of the columns and rows.
pub struct Table {
    pub size: Size,
    /// The rectangle around the cores of all the pictures.
    pub core: Rect,
    /// The x of the middle of each column.
    column_middles: Vec<f64>,
    rows: Vec<Row>,
}

struct Row {
    /// The y at which the cores of the pictures end.
    core_bottom: f64,
    caption_top: f64,
}

impl Table {
    /// Each of `columns` and of `rows` is the union of the cells in it. The width of `gap` lies
    /// between columns, and its height between rows.
    pub fn new(columns: &[CellSize], rows: &[CellSize], gap: Size) -> Self {
        let mut core = Rect::new(f64::MAX, f64::MAX, 0.0, 0.0);

        let mut column_middles = Vec::new();
        let mut left = 0.0;
        for CellSize { picture, caption } in columns {
            let reach = picture.reach();
            let middle = left + reach.x0.max(caption.width / 2.0);
            left = middle + reach.x1.max(caption.width / 2.0) + gap.width;
            core.x0 = core.x0.min(middle - picture.core.width / 2.0);
            core.x1 = middle + picture.core.width / 2.0;
            column_middles.push(middle);
        }

        let mut placed_rows = Vec::new();
        let mut top = 0.0;
        for CellSize { picture, caption } in rows {
            let core_bottom = top + picture.reach().y0;
            let caption_top = core_bottom + picture.around.y1;
            top = caption_top + caption.height + gap.height;
            core.y0 = core.y0.min(core_bottom - picture.core.height);
            core.y1 = core_bottom;
            placed_rows.push(Row { core_bottom, caption_top });
        }
        Self { size: Size::new(left, top) - gap, core, column_middles, rows: placed_rows }
    }

    /// The table with its first cells filled, in reading order. It always has its whole size.
    pub fn frame(&self, cells: impl IntoIterator<Item = CellContent>) -> Frame {
        let mut frame = Frame::empty(self.size);
        let mut cells = cells.into_iter();
        for row in &self.rows {
            for (middle, cell) in self.column_middles.iter().zip(&mut cells) {
                let reach = cell.envelope.reach();
                let caption_left = middle - cell.caption.size.width / 2.0;
                frame = frame
                    .with((middle - reach.x0, row.core_bottom - reach.y0), cell.picture)
                    .with((caption_left, row.caption_top), cell.caption);
            }
        }
        frame
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cores_stand_on_one_line_and_captions_start_on_another() {
        let braced = Envelope {
            core: Size::new(20.0, 20.0),
            around: kurbo::Insets::new(0.0, 0.0, 0.0, 6.0),
        };
        let large = Envelope::bare(Size::new(40.0, 40.0));
        let caption = Size::new(30.0, 5.0);
        let columns = [braced, large].map(|picture| CellSize { picture, caption });
        let table = Table::new(&columns, &[columns[0].union(columns[1])], Size::new(4.0, 4.0));
        assert_eq!(table.size, Size::new(74.0, 51.0));
        assert_eq!(table.core, Rect::new(5.0, 0.0, 74.0, 40.0));

        let frame = table.frame([braced, large].map(|envelope| CellContent {
            envelope,
            picture: Frame::empty(envelope.size()),
            caption: Frame::empty(caption),
        }));
        let expected = [
            Rect::new(5.0, 20.0, 25.0, 46.0),
            Rect::new(0.0, 46.0, 30.0, 51.0),
            Rect::new(34.0, 0.0, 74.0, 40.0),
            Rect::new(39.0, 46.0, 69.0, 51.0),
        ];
        assert_eq!(frame.child_boxes(), expected);
    }
}
