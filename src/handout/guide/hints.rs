//! Chooses the hints that are true of some boards. Each function returns their catalogue ids.

use super::Facts;
use crate::handout::argument::{Argument, dots_id};

/// Hints on how to cover the boards.
pub fn for_covering(facts: &Facts) -> Vec<&'static str> {
    let all_have_defects = facts.tilings.iter().all(|tiling| !tiling.board().defects().is_empty());
    let mut ids = vec![if all_have_defects { "hint-corners-crossed" } else { "hint-corners" }];
    ids.push("hint-shut-in");
    ids.extend(method(facts));
    ids
}

/// The hint at a method that covers every one of the boards, or a part of each, if there is one.
pub fn method(facts: &Facts) -> Option<&'static str> {
    if facts.are_all_quartered() {
        Some("hint-quarters")
    } else {
        facts.has_bricks.then_some("hint-bricks")
    }
}

/// Hints at the arguments that rule out some of the boards. Counting their squares is left to the
/// kind, since that hint helps whatever comes of it.
pub fn for_refuting(facts: &Facts) -> Vec<&'static str> {
    let needing = |wanted: Argument| {
        facts.failures.iter().filter(move |(_, reason)| Argument::of(reason) == wanted)
    };
    let is_needed = |argument| needing(argument).next().is_some();
    let mut ids = Vec::new();
    if is_needed(Argument::Unreachable) || is_needed(Argument::CutOff) {
        ids.push("hint-cut-off");
    }
    if is_needed(Argument::Door) {
        ids.push("hint-door");
    }
    if is_needed(Argument::Dots) {
        // A user's catalogue may word the hint more loosely than the premise of a proof can be.
        let start = match dots_id(needing(Argument::Dots).map(|(board, reason)| (board, reason))) {
            "dots-from-corner" => "hint-dots-from-corner",
            other => other,
        };
        ids.extend([start, "hint-dots-compare"]);
    }
    if is_needed(Argument::Cases) {
        ids.push("hint-cases");
    }
    ids
}
