//! Draws the 8×8 board to `board.png` and `board.svg`.

use triomino::{Board, Cell, Error, Figure, Tiling};

fn main() -> Result<(), Error> {
    let board = Board::new(8, 8)?.with_defect(Cell::new(0, 1))?;
    let figure = Figure::new(&Tiling::new(&board)?);
    figure.save("board.png")?;
    figure.save("board.svg")
}
