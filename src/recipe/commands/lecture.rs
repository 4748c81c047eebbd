//! `lecture`: the other classic recursions.

use std::sync::Arc;

use crate::board::place::Sides;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::export::output::Output;
use crate::figure::lecture::Topic;
use crate::figure::lecture::hanoi::{Hanoi, Story};
use crate::figure::lecture::permutations::Permutations;
use crate::figure::lecture::queens::{self, Queens, Wanted};
use crate::option::Command;
use crate::recipe::Run;
use crate::recipe::arrange::{Maker, maker};
use crate::words::counted;

const USUAL_QUEENS: u32 = 8;

pub fn make(run: &Run) -> Result<()> {
    let topic = &topic(run)?;
    let figure = &drawn(run, topic.clone())?;
    run.deliver(|target| match target.format() {
        Some(Format::Json) => Err(Error::input("a lecture has no json")
            .hint("write txt, or a picture")
            .about("output")),
        Some(Format::Txt) => {
            topic.admit_text()?;
            Ok(vec![Output::new(|out, job| topic.write_text(out, job))])
        }
        _ => run.arranged(target, figure),
    })
}

pub fn figure<'a>(run: &'a Run) -> Result<Maker<'a>> {
    drawn(run, topic(run)?)
}

fn drawn<'a>(run: &'a Run, topic: Arc<dyn Topic>) -> Result<Maker<'a>> {
    let design = run.design()?;
    Ok(maker(move |in_frames| topic.figure(in_frames, &design, run.job)))
}

fn topic(run: &Run) -> Result<Arc<dyn Topic>> {
    Ok(match run.recipe.command {
        Command::LectureHanoi => Arc::new(hanoi(run)?),
        Command::LecturePermutations => Arc::new(permutations(run)?),
        Command::LectureQueens => Arc::new(queens(run)?),
        _ => Arc::new(run.recipe.figure.values()),
    })
}

fn permutations(run: &Run) -> Result<Permutations> {
    let options = &run.recipe.figure;
    let topic = Permutations::new(options.prefix.as_deref().unwrap_or_default(), &options.of());
    topic.map_err(|error| error.about("of"))
}

fn hanoi(run: &Run) -> Result<Hanoi> {
    let options = &run.recipe.figure;
    let moves = options.moves.iter().map(|step| step.parse()).collect::<Result<Vec<_>>>();
    let story = match moves.map_err(|error| error.in_option("moves"))? {
        _ if options.overview() => Story::Overview,
        moves if moves.is_empty() => Story::Solution,
        moves => Story::Replay(moves),
    };
    let hanoi = Hanoi { discs: options.discs() as usize, story };
    if let Some((before, why)) = hanoi.first_illegal() {
        run.note(format!("move {} is illegal, since {why}; the replay ends there", before + 1));
    }
    Ok(hanoi)
}

fn queens(run: &Run) -> Result<Queens> {
    let options = &run.recipe.figure;
    let placement = &options.placement;
    let size = match run.recipe.board.size {
        Some(Sides { rows, cols }) if rows != cols => {
            return Err(Error::input("the queens need a square board")
                .hint(format!("give one side, as in --size {rows}"))
                .about("size"));
        }
        Some(Sides { rows, .. }) => rows,
        None if placement.is_empty() => USUAL_QUEENS,
        None => placement.len() as u32,
    };
    let wanted = match placement.as_slice() {
        _ if options.all() => Wanted::All,
        _ if options.search() => Wanted::Search,
        [] => Wanted::First,
        _ => Wanted::Placement(placement.clone()),
    };
    let queens = Queens::new(size, wanted)?;
    let attacks = queens::attacks(placement).count() as u64;
    if attacks > 0 {
        run.note(format!("this placement has {}", counted(attacks, "attack")));
    }
    Ok(queens)
}
