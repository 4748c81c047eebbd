//! `play`: an interactive page.

use crate::board::place::Defect;
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::export::output::Output;
use crate::host::STREAM;
use crate::option::{Choice, Need, Setting};
use crate::play::{self, Game};
use crate::recipe::Run;
use crate::recipe::options::BoardOptions;
use crate::words::quoted;

pub fn make(run: &Run) -> Result<()> {
    let (options, tiling) = (&run.recipe.board, run.tiling_or_task()?);
    run.examine_tiling(&tiling)?;
    let is_task = options.unsolved() || options.puzzle.is_some();
    if is_task {
        run.lacks(Need::LaidTiles, "the player's tiles take the four colours of the palette")?;
    }
    let (board, named) = (tiling.board(), run.last_named_defect(tiling.board()));
    let subject = named.or(board.defects().first().copied());
    // The page adds `--defect` for wherever the subject has moved. With a board file, that works
    // only if a flag named the subject and no defect is random, since no flag removes a defect.
    let is_nameable = named.is_some() && !options.defect.contains(&Defect::Random);
    let left_out = subject.filter(|_| !options.is_read() || is_nameable);
    let flags = board_flags(options, board, left_out);
    let leaves_subject_out = left_out.is_some();
    let game = Game { tiling, is_task, subject, shuffle: run.shuffle(), flags, leaves_subject_out };
    let page = play::page(&game, &run.design()?, run.job)?;
    run.deliver(|_| Ok(vec![Output::text(&page)]))
}

/// The options with which `draw` gives this board again, but for one defect. The script drops all
/// from `--shuffle` on where there is no tiling to shuffle.
fn board_flags(options: &BoardOptions, board: &Board, left_out: Option<Cell>) -> String {
    let flag = |name: &str, value: &str| format!("--{name} {}", quoted(value));
    let mut words = vec![match options.board.first() {
        // The page gets published, and the folders in a path are nobody else's business.
        Some(file) => flag("board", &file.file_name().unwrap_or_default().to_string_lossy()),
        None if options.is_read() => flag("board", STREAM),
        None => format!("--size {}x{}", board.rows(), board.cols()),
    }];
    words.extend(options.free.iter().map(|free| flag("free", free)));
    let defects = if options.is_read() || board.defects().is_empty() {
        let stays =
            |defect: &&Defect| left_out.is_none() || defect.on(board).ok() != Some(left_out);
        Vec::from_iter(options.defect.iter().filter(stays).map(|defect| defect.write().to_string()))
    } else {
        let others = board.defects().iter().filter(|&&cell| Some(cell) != left_out);
        others.map(|&cell| board.numbering.name(cell)).collect()
    };
    let has_chance = options.shuffle()
        || options.puzzle.is_some()
        || (options.is_read() && options.defect.contains(&Defect::Random));
    words.extend(defects.iter().map(|defect| flag("defect", defect)));
    words.extend(options.unsolved().then(|| "--unsolved".into()));
    words.extend(options.puzzle.map(|difficulty| flag("puzzle", difficulty.word())));
    words.extend(options.shuffle().then(|| "--shuffle".into()));
    words.extend(options.seed.filter(|_| has_chance).map(|seed| format!("--seed {seed}")));
    words.join(" ")
}
