//! Cells of one size, in rows.

use kurbo::{Point, Size};

use super::Frame;

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    count: usize,
    columns: usize,
    pub cell: Size,
    /// Between columns, and between rows.
    gap: Size,
}

impl Lattice {
    /// The cells into which a room divides.
    pub fn filling(room: Size, count: usize, columns: usize, gap: Size) -> Self {
        let share = |room: f64, gap: f64, count: usize| (room + gap) / count as f64 - gap;
        let rows = count.div_ceil(columns);
        let cell =
            Size::new(share(room.width, gap.width, columns), share(room.height, gap.height, rows));
        Self { count, columns, cell, gap }
    }

    /// For each number of rows that `count` cells can have, the fewest columns that give it.
    pub fn shapes(count: usize) -> impl Iterator<Item = usize> {
        (1..=count).filter(move |&columns| count.div_ceil(count.div_ceil(columns)) == columns)
    }

    fn rows(self) -> usize {
        self.count.div_ceil(self.columns)
    }

    fn size(self) -> Size {
        let along =
            |cell: f64, gap: f64, count: usize| count as f64 * cell + (count - 1) as f64 * gap;
        let Self { cell, gap, .. } = self;
        Size::new(
            along(cell.width, gap.width, self.columns),
            along(cell.height, gap.height, self.rows()),
        )
    }

    /// The top-left corner of a cell.
    fn corner(self, nth: usize) -> Point {
        let (step, row, column) = (self.cell + self.gap, nth / self.columns, nth % self.columns);
        Point::new(column as f64 * step.width, row as f64 * step.height)
    }

    /// With a frame in each of its first cells. It has its whole size, however few those are.
    pub fn frame(self, cells: impl IntoIterator<Item = Frame>) -> Frame {
        let cells = cells.into_iter().enumerate();
        cells.fold(Frame::empty(self.size()), |all, (nth, cell)| all.with(self.corner(nth), cell))
    }
}
