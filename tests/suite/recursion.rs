//! The recursive tiler and its colouring, against the program in the textbooks.

use proptest::prelude::*;
use triomino::{Cell, Colouring, Figure, Format, Orientation, Window};

use crate::support::seeded;
use crate::support::tiling::{Laid, bytes, recursive};

/// The textbooks' recursive program, which fills a grid in memory.
struct Textbook {
    /// The number and the depth of the tile on each square. The defect has number 0.
    grid: Vec<Vec<(u64, u32)>>,
    /// How many tiles have been laid.
    laid: u64,
}

impl Textbook {
    fn new(side: usize, defect: (usize, usize)) -> Self {
        let mut book = Self { grid: vec![vec![(0, 0); side]; side], laid: 0 };
        book.cover((0, 0), side, defect, 0);
        book
    }

    fn cover(
        &mut self,
        (top, left): (usize, usize),
        side: usize,
        hole: (usize, usize),
        depth: u32,
    ) {
        if side == 1 {
            return;
        }
        self.laid += 1;
        let number = self.laid;
        let half = side / 2;
        for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let corner = (top + down * half, left + right * half);
            let mut taken = hole;
            if ((hole.0 - top) / half, (hole.1 - left) / half) != (down, right) {
                taken = (top + half - 1 + down, left + half - 1 + right);
                self.grid[taken.0][taken.1] = (number, depth);
            }
            self.cover(corner, half, taken, depth + 1);
        }
    }
}

/// The order, row and column of every defect up to 32×32.
fn every_defect() -> impl Iterator<Item = (u32, u32, u32)> {
    (0..=5).flat_map(|order| {
        (0..1 << (2 * order)).map(move |at| (order, at >> order, at % (1 << order)))
    })
}

#[test]
fn every_way_of_asking_agrees_with_the_textbook() {
    for (order, row, col) in every_defect() {
        let tiling = recursive(order, row, col);
        let book = Textbook::new(1 << order, (row as usize, col as usize));
        assert_eq!(tiling.tile_count(), book.laid);
        assert!(tiling.placements().map(|tile| tile.number()).eq(1..=book.laid));
        for tile in tiling.placements() {
            for cell in tile.cells() {
                let expected = book.grid[cell.row() as usize][cell.col() as usize];
                assert_eq!((tile.number(), tile.depth().unwrap()), expected);
                assert_eq!(tiling.tile_at(cell), Some(tile));
            }
        }
        for (row, expected) in (0..).zip(&book.grid) {
            let numbers = tiling.row(row).map(|tile| tile.map_or(0, |tile| tile.number()));
            assert!(numbers.eq(expected.iter().map(|&(number, _)| number)));
        }
    }
}

#[test]
fn every_defect_is_covered_exactly_in_four_even_colours() {
    for (order, row, col) in every_defect() {
        let laid = Laid::of(&recursive(order, row, col), Colouring::Four);
        assert_eq!(laid.holes, [(row.into(), col.into())]);
        laid.assert_exact_cover();
        assert!(laid.neighbours_differ(), "order {order}, defect {row},{col}");
        let counts = laid.colour_counts();
        assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1, "{counts:?}");
    }
}

#[test]
fn every_defect_has_a_colouring_in_three() {
    for (order, row, col) in every_defect() {
        let laid = Laid::of(&recursive(order, row, col), Colouring::Three);
        assert!(laid.neighbours_differ() && laid.colour_counts()[3] == 0);
    }
}

#[test]
fn shadings_follow_depth_and_orientation() {
    use Orientation::*;
    let tiling = recursive(4, 9, 3);
    let [level, orientation, none] = [Colouring::Level, Colouring::Orientation, Colouring::None]
        .map(|colouring| Laid::of(&tiling, colouring));
    for tile in tiling.placements() {
        let cells = tile.cells().map(|cell| (i64::from(cell.row()), i64::from(cell.col())));
        let top = cells[0].0;
        let left = cells.iter().map(|cell| cell.1).min().unwrap();
        let missing =
            (0..4).position(|at| !cells.contains(&(top + at / 2, left + at % 2))).unwrap();
        assert_eq!(
            tile.orientation(),
            [NoTopLeft, NoTopRight, NoBottomLeft, NoBottomRight][missing]
        );
        assert_eq!(orientation.squares[&cells[0]].1, missing);
        assert_eq!(level.squares[&cells[0]].1, tile.depth().unwrap() as usize);
        assert_eq!(none.squares[&cells[0]].1, 0);
    }
    assert!(!level.neighbours_differ());
}

#[test]
fn nothing_lies_off_the_board_and_long_rows_are_whole() {
    let tiling = recursive(12, 7, 2000);
    assert_eq!(tiling.tile_at(Cell::new(u32::MAX, u32::MAX)), None);
    assert_eq!(tiling.row(4096).count(), 0);
    assert!(tiling.row(7).eq((0..4096).map(|col| tiling.tile_at(Cell::new(7, col)))));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_window_of_a_large_board_is_tiled_and_coloured(
        order in 6..=31u32,
        random in any::<[u32; 4]>(),
        place in 0..3,
    ) {
        let [row, col, top, left] = random.map(|value| value >> (32 - order));
        let centre = match place {
            0 => [top, left],
            1 => [row, col],
            _ => [1 << (order - 1); 2],
        };
        let [top, left] = centre.map(|index| index.saturating_sub(6).min((1 << order) - 12));
        let tiling = recursive(order, row, col);
        let figure = Figure::new(&tiling).window(Window::new(Cell::new(top, left), 12, 12));
        let laid = Laid::parse(bytes(&figure, Format::Json));
        prop_assert!(laid.neighbours_differ());
        for cell in (0..144).map(|at| Cell::new(top + at / 12, left + at % 12)) {
            let listed = laid.squares.get(&(cell.row().into(), cell.col().into()));
            prop_assert_eq!(listed.is_none(), cell == Cell::new(row, col));
            prop_assert_eq!(listed.map(|tile| tile.0), tiling.tile_at(cell).map(|tile| tile.number()));
            prop_assert!(listed.is_none_or(|tile| tile.0 <= tiling.tile_count()));
        }
    }
}
