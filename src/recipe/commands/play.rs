//! `play`: an interactive page.

use crate::board::Board;
use crate::error::Result;
use crate::export::output::Output;
use crate::host::STREAM;
use crate::option::Setting;
use crate::play::{self, quoted};
use crate::recipe::Run;
use crate::recipe::options::BoardOptions;

pub fn make(run: &Run) -> Result<()> {
    let tiling = run.tiling()?;
    run.examine_tiling(&tiling)?;
    let flags = board_flags(&run.recipe.board, tiling.board());
    let page = play::page(&tiling, &run.design()?, &flags, run.job)?;
    run.deliver(|_| Ok(vec![Output::text(&page)]))
}

/// The options with which `draw` gives this tiling of `board` again.
fn board_flags(options: &BoardOptions, board: &Board) -> String {
    let flag = |name: &str, value: &str| format!("--{name} {}", quoted(value));
    let mut words = vec![match &options.board {
        Some(file) => flag("board", &file.to_string_lossy()),
        None if options.is_read() => flag("board", STREAM),
        None => format!("--size {}x{}", board.rows(), board.cols()),
    }];
    words.extend(options.free.iter().map(|free| flag("free", free)));
    words.extend(options.defect.iter().map(|defect| flag("defect", &defect.write().to_string())));
    words.extend(options.shuffle().then(|| "--shuffle".into()));
    words.extend(options.seed.map(|seed| format!("--seed {seed}")));
    words.join(" ")
}
