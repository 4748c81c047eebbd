//! No file may make the reader panic, and a whole tiling must survive being written and read.

#![no_main]

use triomino::{Board, Figure, Format, Tiling};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(board) = Board::read(bytes) else { return };
    if u64::from(board.rows()) * u64::from(board.cols()) > 100 {
        return;
    }
    let Ok(tiling) = Tiling::new(&board) else { return };
    let mut json = Vec::new();
    Figure::new(&tiling).write(Format::Json, &mut json).unwrap();
    let again = Tiling::new(&Board::read(&json[..]).unwrap()).unwrap();
    assert!(again.placements().map(|tile| tile.cells()).eq(tiling.placements().map(|tile| tile.cells())));
});
