//! Cells of one size in rows and columns, which together fill some bounds.

use kurbo::{Point, Size};

use super::{Frame, Px, TOLERANCE, fit};
use crate::scene::Align;

/// A number of equal cells, in reading order. The last row may be short.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    count: usize,
    columns: usize,
    /// The size of each cell.
    cell: Size,
    /// The width lies between columns, and the height between rows.
    gap: Size,
}

impl Grid {
    /// Divides `bounds` into `count` cells, in the rows and columns that allow the largest square,
    /// and returns that square too. Of grids that are equally good, the one with most columns wins.
    ///
    /// `measure` gives the size of what one cell holds, as for [`fit()`].
    pub fn fit(count: usize, bounds: Size, gap: Size, measure: impl Fn(Px) -> Size) -> (Self, Px) {
        let mut best = Self::filling(bounds, count, 1, gap);
        let mut best_square = fit(best.cell, &measure);
        for columns in 2..=count {
            let grid = Self::filling(bounds, count, columns, gap);
            let square = fit(grid.cell, &measure);
            if square + Px(TOLERANCE) >= best_square {
                best = grid;
                best_square = square;
            }
        }
        (best, best_square)
    }

    /// The numbers of columns that are worth trying for `count` cells: for each possible number of
    /// rows, the fewest columns that give it.
    pub fn column_counts(count: usize) -> impl Iterator<Item = usize> {
        (1..=count).filter(move |&columns| {
            let rows = count.div_ceil(columns);
            count.div_ceil(rows) == columns
        })
    }

    fn filling(bounds: Size, count: usize, columns: usize, gap: Size) -> Self {
        let count = count.max(1);
        let rows = count.div_ceil(columns);
        let share = |length: f64, gap: f64, cells: usize| (length + gap) / cells as f64 - gap;
        let cell = Size::new(
            share(bounds.width, gap.width, columns),
            share(bounds.height, gap.height, rows),
        );
        Self { count, columns, cell, gap }
    }

    fn size(self) -> Size {
        let rows = self.count.div_ceil(self.columns);
        let total =
            |cell: f64, gap: f64, cells: usize| cells as f64 * cell + (cells - 1) as f64 * gap;
        Size::new(
            total(self.cell.width, self.gap.width, self.columns),
            total(self.cell.height, self.gap.height, rows),
        )
    }

    /// The top-left corner of a cell.
    fn corner(self, index: usize) -> Point {
        let step = self.cell + self.gap;
        let row = index / self.columns;
        let column = index % self.columns;
        Point::new(column as f64 * step.width, row as f64 * step.height)
    }

    /// The grid with a frame centred at the top of each of its first cells. It has its whole size,
    /// however few the frames are.
    pub fn fill(self, frames: impl IntoIterator<Item = Frame>) -> Frame {
        let mut grid = Frame::empty(self.size());
        for (index, frame) in frames.into_iter().enumerate() {
            grid = grid.with(self.corner(index), frame.within(self.cell, Align::Centre));
        }
        grid
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(square: Px) -> Size {
        Size::new(8.0, 8.0) * square
    }

    #[test]
    fn the_columns_follow_the_shape_of_the_bounds() {
        let gap = Size::new(10.0, 10.0);
        let (upright, square) = Grid::fit(6, Size::new(170.0, 260.0), gap, board);
        assert_eq!((upright.columns, square), (2, Px(10.0)));
        let (wide, square) = Grid::fit(6, Size::new(260.0, 170.0), gap, board);
        assert_eq!((wide.columns, square), (3, Px(10.0)));
    }

    #[test]
    fn a_grid_fills_in_reading_order_and_keeps_its_whole_size() {
        let bounds = Size::new(170.0, 260.0);
        let (grid, _) = Grid::fit(6, bounds, Size::new(10.0, 10.0), board);
        let frame = grid.fill(vec![Frame::empty((1.0, 1.0)); 3]);
        assert_eq!(frame.size, bounds);
        let corners: Vec<Point> = frame.child_boxes().iter().map(|cell| cell.origin()).collect();
        assert_eq!(corners, [(0.0, 0.0), (90.0, 0.0), (0.0, 90.0)].map(Point::from));
    }

    #[test]
    fn no_number_of_rows_is_tried_twice() {
        assert_eq!(Grid::column_counts(10).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 10]);
        assert_eq!(Grid::column_counts(1).collect::<Vec<_>>(), [1]);
    }
}
