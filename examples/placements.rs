//! Lists the tiles of a small board, and looks one up on a board of 2^62 squares.

use triomino::{Board, Cell, Error, Tiling};

fn main() -> Result<(), Error> {
    let small = Tiling::new(&Board::new(4, 4)?.with_defect(Cell::new(1, 2))?)?;
    for tile in small.placements() {
        let [a, b, c] = tile.cells();
        println!("tile {} covers {a} {b} {c} ({:?})", tile.number(), tile.orientation());
    }

    let huge = Tiling::new(&Board::of_order(31)?.with_defect(Cell::new(0, 0))?)?;
    let cell = Cell::new(1_000_000, 2_000_000);
    if let Some(tile) = huge.tile_at(cell) {
        println!("of {} tiles, number {} covers {cell}", huge.tile_count(), tile.number());
    }
    Ok(())
}
