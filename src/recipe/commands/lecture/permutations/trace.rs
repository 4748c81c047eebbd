//! The trace of the recursion that arranges letters. Its picture is the tree of choices so far.

use kurbo::Size;

use super::{Call, Permutations, draw, for_each_choice};
use crate::error::Result;
use crate::figure::Sketch;
use crate::figure::strokes::draw_path;
use crate::figure::trace::{
    Action, Algorithm, FIRST_LINE, Lines, PICTURE_ROOM, Trace, TraceFigure, in_order,
};
use crate::language::{Language, say};
use crate::layout::tree::Tree;
use crate::layout::{Design, SpanSize};
use crate::recipe::commands::lecture::text_box;

const BASE_CASE: Lines = 1..=2;
const RECURSE: Lines = 4..=4;
const RETURN: Lines = 5..=5;

/// The arguments of a call.
struct Split {
    fixed: String,
    rest: String,
}

struct State {
    /// The number of calls that have been made.
    calls: usize,
    /// Whether this very event prints an arrangement.
    prints: bool,
}

/// `nodes` are the calls as the tree has them, in the same order.
pub(super) fn figure(
    topic: &Permutations,
    nodes: Vec<Call>,
    alt: String,
    design: &Design,
) -> Result<TraceFigure> {
    let mut letters = topic.letters.clone();
    let prefix_length = topic.prefix_length;
    let trace = Trace::record(|trace| permute(&mut letters, prefix_length, FIRST_LINE, trace))?;
    let tree = topic.lay_out(&nodes, PICTURE_ROOM, design)?;
    TraceFigure::new(Arranging { nodes, tree, prefix_length, alt }, trace, design)
}

/// Arranges the letters after the first `fixed`. `from` is the line that makes this call.
fn permute(
    letters: &mut [char],
    fixed: usize,
    from: Lines,
    trace: &mut Trace<Split, State>,
) -> Result<()> {
    let (start, rest) = letters.split_at(fixed);
    let split = Split { fixed: start.iter().collect(), rest: rest.iter().collect() };
    let calls = trace.calls.len() + 1;
    trace.enter(split, from, State { calls, prints: false })?;
    if rest.len() == 1 {
        return trace.leave(BASE_CASE, State { calls, prints: true });
    }
    for_each_choice(letters, fixed, |letters| permute(letters, fixed + 1, RECURSE, trace))?;
    trace.leave(RETURN, State { calls: trace.calls.len(), prints: false })
}

struct Arranging {
    nodes: Vec<Call>,
    tree: Tree,
    prefix_length: usize,
    alt: String,
}

impl Algorithm for Arranging {
    type Arguments = Split;
    type State = State;

    const CODE: &'static str = "trace-permute-code";
    const LINES: usize = 6;

    fn spell(&self, split: &Split, language: &Language) -> String {
        let [fixed, rest] = [&split.fixed, &split.rest].map(|text| in_order(text, language));
        say!(language, "trace-permute-call", fixed = fixed, rest = rest)
    }

    fn change(&self, split: &Split, state: &State, language: &Language) -> Option<String> {
        let word = format!("{}{}", split.fixed, split.rest);
        state.prints.then(|| say!(language, "trace-permute-printed", word = word))
    }

    fn picture(self, trace: Trace<Split, State>) -> Sketch {
        let Self { nodes, tree, prefix_length, alt } = self;
        Sketch::new(
            SpanSize::squares(Size::new(2.0, 2.0) * text_box::STRESS_REACH + tree.size),
            alt,
            |scale, _| text_box::needs(scale),
            move |part, canvas| {
                let event = &trace.events[part];
                let mut shown = nodes[..event.state.calls].to_vec();
                // A last letter gets its colour only when its arrangement is printed.
                if event.action == Action::Call {
                    shown[event.call].fixed = trace.arguments(event).fixed.chars().count();
                }
                let corner = (text_box::STRESS_REACH, text_box::STRESS_REACH);
                let canvas = &mut canvas.shifted_by_squares(corner);
                draw(&shown, &tree, prefix_length, canvas)?;
                let stack = trace.stack(event.call);
                draw_path(stack.iter().filter_map(|&call| tree.branches[call]), canvas);
                text_box::stress(tree.nodes[event.call], canvas);
                Ok(())
            },
        )
    }
}
