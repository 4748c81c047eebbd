//! The trace of the recursion that moves a tower.

use super::stand::Stand;
use super::{Move, PEGS, Towers};
use crate::error::Result;
use crate::figure::Sketch;
use crate::figure::trace::{Action, Algorithm, FIRST_LINE, Lines, Trace, TraceFigure};
use crate::language::{Language, say};
use crate::layout::Design;

const BASE_CASE: Lines = 1..=2;
const CLEAR_THE_WAY: Lines = 3..=3;
const MOVE_LARGEST: Lines = 4..=4;
const PILE_ON_TOP: Lines = 5..=5;
const RETURN: Lines = 6..=6;

/// The arguments of a call: so many of the smallest discs, and where they are to go.
#[derive(Clone, Copy)]
struct Task {
    discs: usize,
    goal: Move,
}

struct State {
    towers: Towers,
    /// Whether this very event has moved the task's largest disc.
    has_moved: bool,
}

pub fn figure(discs: usize, design: &Design) -> Result<TraceFigure> {
    let task = Task { discs, goal: Move { from: 0, to: 2 } };
    let trace = Trace::record(|trace| hanoi(task, FIRST_LINE, &mut Towers::new(discs), trace))?;
    let alt = say!(design.language, "hanoi", count = discs);
    TraceFigure::new(MoveTower { stand: Stand::new(discs, false), alt }, trace, design)
}

/// Carries out a task. `from` is the line that makes this call.
fn hanoi(
    task: Task,
    from: Lines,
    towers: &mut Towers,
    trace: &mut Trace<Task, State>,
) -> Result<()> {
    let state = |towers: &Towers, has_moved| State { towers: towers.clone(), has_moved };
    let Task { discs, goal } = task;
    trace.enter(task, from, state(towers, false))?;
    if discs == 1 {
        towers.move_stack(1, goal);
        return trace.leave(BASE_CASE, state(towers, true));
    }
    let rest = |from, to| Task { discs: discs - 1, goal: Move { from, to } };
    hanoi(rest(goal.from, goal.spare()), CLEAR_THE_WAY, towers, trace)?;
    towers.move_stack(1, goal);
    trace.work(MOVE_LARGEST, state(towers, true))?;
    hanoi(rest(goal.spare(), goal.to), PILE_ON_TOP, towers, trace)?;
    trace.leave(RETURN, state(towers, false))
}

struct MoveTower {
    stand: Stand,
    alt: String,
}

impl Algorithm for MoveTower {
    type Arguments = Task;
    type State = State;

    const CODE: &'static str = "trace-hanoi-code";
    const LINES: usize = 7;

    fn spell(&self, &Task { discs, goal }: &Task, language: &Language) -> String {
        let [from, to, via] = [goal.from, goal.to, goal.spare()].map(|peg| PEGS[peg]);
        say!(language, "trace-hanoi-call", count = discs, from = from, to = to, via = via)
    }

    fn change(&self, task: &Task, state: &State, language: &Language) -> Option<String> {
        let [from, to] = [task.goal.from, task.goal.to].map(|peg| PEGS[peg]);
        state
            .has_moved
            .then(|| say!(language, "trace-hanoi-moved", disc = task.discs, from = from, to = to))
    }

    fn picture(self, trace: Trace<Task, State>) -> Sketch {
        let Self { stand, alt } = self;
        Sketch::new(
            stand.size(),
            alt,
            move |scale, _| stand.needs(scale),
            move |part, canvas| {
                let event = &trace.events[part];
                let Task { discs, goal } = *trace.arguments(event);
                let State { towers, has_moved } = &event.state;
                stand.draw_towers(towers, discs, canvas)?;
                if event.action == Action::Call {
                    stand.draw_goal(discs, goal.to, towers, canvas);
                }
                if *has_moved {
                    stand.draw_arrow(goal, false, canvas);
                }
                Ok(())
            },
        )
    }
}
