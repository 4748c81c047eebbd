//! What each command makes of a run.

mod batch;
mod check;
mod explain;
mod handout;
mod lecture;
mod play;
mod sheet;

use super::Run;
use crate::error::Result;
use crate::export::output::Output;
use crate::figure::Figure;
use crate::figure::handout::Kind;
use crate::figure::steps::Steps;
use crate::option::Command;
use crate::tile;

pub fn make(run: &Run) -> Result<()> {
    match run.recipe.command {
        Command::Draw => draw(run),
        Command::Steps => steps(run),
        Command::ExplainPieces => explain::pieces(run),
        Command::ExplainBaseCases => explain::base_cases(run),
        Command::ExplainInduction => explain::induction(run),
        Command::ExplainRepTile => explain::rep_tile(run),
        Command::ExplainTree => explain::tree(run),
        Command::ExplainWhy => explain::why(run),
        Command::Batch => batch::make(run),
        Command::Sheet => sheet::make(run),
        Command::HandoutCutout => handout::make(run, Kind::Cutout),
        Command::HandoutPencil => handout::make(run, Kind::Pencil),
        Command::HandoutUnique => handout::make(run, Kind::Unique(run.recipe.pages.difficulty())),
        Command::HandoutWhich => handout::make(run, Kind::Which),
        Command::HandoutLadder => handout::make(run, Kind::Ladder),
        Command::Play => play::make(run),
        Command::Check => check::make(run),
        Command::Count => count(run),
        Command::LectureMergeSort => lecture::merge_sort(run),
        Command::LectureHanoi => lecture::hanoi(run),
        Command::LecturePermutations => lecture::permutations(run),
        Command::LectureQueens => lecture::queens(run),
    }
}

fn draw(run: &Run) -> Result<()> {
    let tiling = run.tiling()?;
    let subject = run.last_named_defect(tiling.board());
    let figure = Figure { subject, ..Figure::new(&tiling).style(run.style.clone()) };
    run.examine_figure(&figure)?;
    run.examine_highlight(&figure)?;
    run.deliver_figure(&figure)
}

fn steps(run: &Run) -> Result<()> {
    let (tiling, design) = (run.tiling()?, &run.design()?);
    run.examine_tiling(&tiling)?;
    let view = Figure::new(&tiling).style(run.style.clone()).view(design, run.job)?;
    run.deliver_parts(|_| Steps::new(view.clone(), run.recipe.figure.by()), design)
}

fn count(run: &Run) -> Result<()> {
    let count = tile::count(&run.board()?, run.job)?;
    run.print(&Output::text(&format!("{count}\n")))
}
