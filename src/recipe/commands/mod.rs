//! What each command makes of a run.

mod batch;
mod check;
mod class;
mod compose;
mod draw;
mod explain;
mod handout;
mod lecture;
mod play;
mod sheet;

use super::Run;
use super::arrange::Maker;
use crate::error::{Error, Result};
use crate::export::output::Output;
use crate::option::Command::*;
use crate::option::command::{handouts, lectures};
use crate::tile;

pub fn make(run: &Run) -> Result<()> {
    match run.recipe.command {
        Draw => run.deliver_figure(&draw::board(run)?),
        Batch => batch::make(run),
        Sheet => sheet::make(run),
        Play => play::make(run),
        Check => check::make(run),
        Count => count(run),
        command if handouts().contains(&command) => handout::make(run),
        command if lectures().contains(&command) => lecture::make(run),
        _ => {
            let figure = figure(run)?;
            run.deliver(|target| run.arranged(target, &figure))
        }
    }
}

/// What a command draws, before it is laid out.
fn figure<'a>(run: &'a Run) -> Result<Maker<'a>> {
    match run.recipe.command {
        Draw => draw::view(run, &draw::board(run)?),
        Steps => draw::steps(run),
        ExplainPieces => explain::pieces(run),
        ExplainBaseCases => explain::base_cases(run),
        ExplainInduction => explain::induction(run),
        ExplainRepTile => explain::rep_tile(run),
        ExplainTree => explain::tree(run),
        ExplainRecurrence => explain::recurrence(run),
        ExplainBlocks => explain::blocks(run),
        ExplainWhy => explain::why(run),
        Sheet => sheet::figure(run),
        Check => check::figure(run),
        Compose => compose::figure(run),
        command if lectures().contains(&command) => lecture::figure(run),
        command => Err(Error::input(format!("`{command}` draws no single figure"))),
    }
}

fn count(run: &Run) -> Result<()> {
    let count = tile::count(&run.board()?, run.job)?;
    run.print(&Output::text(&format!("{count}\n")))
}
