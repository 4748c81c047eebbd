//! `lecture queens`.

use std::sync::Arc;

use crate::board::place::Sides;
use crate::error::Error;
use crate::error::Result;
use crate::figure::lecture::Topic;
use crate::figure::lecture::queens::{Queens, Wanted, attacks};
use crate::message::message;
use crate::option::Key;
use crate::recipe::commands::groups::GRID;
use crate::recipe::spec::CHESSBOARD;
use crate::recipe::spec::Spec;
use crate::recipe::{Log, Plan};
use crate::words::counted;

pub fn spec() -> Spec {
    super::spec("queens", "Queens that do not attack each other", topic)
        .examples("Examples:\n  triomino lecture queens --size 4 --search -o search.png")
        .with(GRID)
        .with(&[Key::SIZE, Key::ALL, Key::SEARCH, Key::PLACEMENT, Key::AXES])
        .help(Key::SIZE, "Squares a side [default: 8, or the length of the placement]")
}

fn topic(plan: &Plan, log: &mut Log) -> Result<Arc<dyn Topic>> {
    let options = &plan.recipe.figure;
    let placement = &options.placement;
    let side = match plan.recipe.board.size {
        Some(Sides { rows, cols }) if rows != cols => {
            return Err(Error::input("the queens need a square board")
                .hint(message!("give one side, as in [size={rows}]", rows))
                .about(Key::SIZE));
        }
        Some(Sides { rows, .. }) => rows,
        None if placement.is_empty() => CHESSBOARD,
        None => placement.len() as u32,
    };
    let wanted = if options.all() {
        Wanted::All
    } else if options.search() {
        Wanted::Search
    } else if placement.is_empty() {
        Wanted::First
    } else {
        Wanted::Placement(placement.clone())
    };
    let queens = Queens::new(side, wanted)?;
    let attacks = attacks(placement).count() as u64;
    if attacks > 0 {
        log.note(format!("this placement has {}", counted(attacks, "attack")));
    }
    Ok(Arc::new(queens))
}
