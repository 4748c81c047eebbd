//! `lecture hanoi`.

use std::sync::Arc;

use crate::error::Result;
use crate::figure::lecture::Topic;
use crate::figure::lecture::hanoi::{Hanoi, Story};
use crate::option::Key;
use crate::recipe::spec::Spec;
use crate::recipe::{Log, Plan};

pub fn spec() -> Spec {
    super::spec("hanoi", "A tower of discs going from peg A to peg C", topic)
        .examples("Examples:\n  triomino lecture hanoi --discs 5 --overview -o idea.png")
        .with(&[Key::DISCS, Key::OVERVIEW, Key::MOVES])
}

fn topic(plan: &Plan, log: &mut Log) -> Result<Arc<dyn Topic>> {
    let options = &plan.recipe.figure;
    let story = if options.overview() {
        Story::Overview
    } else if options.moves.is_empty() {
        Story::Solution
    } else {
        let moves: Result<_> = options.moves.iter().map(|text| text.parse()).collect();
        Story::Replay(moves.map_err(|error| error.in_option(Key::MOVES))?)
    };
    let hanoi = Hanoi { discs: options.discs() as usize, story };
    if let Some((index, why)) = hanoi.first_illegal() {
        log.note(format!("move {} is illegal, since {why}; the replay ends there", index + 1));
    }
    Ok(Arc::new(hanoi))
}
