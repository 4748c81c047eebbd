//! No file may make a reader panic, a fault must make its status, and a tiling must
//! survive being written and read.
//!
//! ```sh
//! mkdir -p .fuzz/corpus
//! cargo fuzz run --fuzz-dir .fuzz --sanitizer none read .fuzz/corpus tests/data/samples
//! ```

#![no_main]

use triomino::front::{SurveyRequest, survey};
use triomino::{Board, Command, Figure, Format, Host, Recipe, Tiling};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    survey(bytes, &SurveyRequest::default());
    let host = Host::memory().with_file("file", bytes);
    let check = Recipe::new(Command::Check).board("file");
    let check = if bytes.len().is_multiple_of(4) { check.size(4, 4).defect((1, 2)) } else { check };
    if let Ok(report) = check.run(&host) {
        let printed = String::from_utf8_lossy(report.printed());
        let is_valid = printed.lines().all(|line| line.contains("valid: "));
        assert!(is_valid || report.rejection().is_some(), "{printed}");
    }

    let Ok(board) = Board::read(bytes) else { return };
    if u64::from(board.rows()) * u64::from(board.cols()) > 36 {
        return;
    }
    let Ok(tiling) = Tiling::new(&board) else { return };
    for format in [Format::Json, Format::Txt] {
        let mut written = Vec::new();
        Figure::new(&tiling).write(format, &mut written).unwrap();
        // A txt of nothing but defects is the same file as a drawing of an empty board.
        if tiling.tile_count() > 0 {
            let again = Tiling::new(&Board::read(&written[..]).unwrap()).unwrap();
            let squares = |tiling: &Tiling| tiling.placements().map(|tile| tile.cells()).collect::<Vec<_>>();
            assert_eq!(squares(&again), squares(&tiling));
        }
    }
});
