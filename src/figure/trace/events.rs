//! The record of a recursion that has been run: its calls, and what happened in them.

use std::ops::RangeInclusive;

use crate::error::{Error, Result};
use crate::message::catalogued;
use crate::words::grouped;

/// Each event is a frame, and nobody clicks through more.
const MOST_EVENTS: usize = 1_000;

/// The lines of pseudocode that an event carries out, from 0.
pub type Lines = RangeInclusive<usize>;

/// The line that names a function, which is marked when the first call begins.
pub const FIRST_LINE: Lines = 0..=0;

/// One run of a recursion whose arguments are an `A`, and whose picture is drawn from an `S`.
pub struct Trace<A, S> {
    /// The calls, in the order in which they were made.
    pub calls: Vec<Call<A>>,
    pub events: Vec<Event<S>>,
    /// The index of the call that is running, while the trace is recorded.
    running: Option<usize>,
}

pub struct Call<A> {
    pub arguments: A,
    /// The index of the call that made this one.
    caller: Option<usize>,
    /// The number of calls that wait for this one.
    pub depth: usize,
}

pub struct Event<S> {
    pub action: Action,
    /// The index of the call that is on top of the stack.
    pub call: usize,
    pub lines: Lines,
    /// The state once the event has happened.
    pub state: S,
}

/// What happens to the call on top of the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// It begins. The event's lines are those of its caller that make the call.
    Call,
    /// It does some work of its own.
    Work,
    /// It returns, and leaves the stack after this event.
    Return,
}

impl<A, S> Trace<A, S> {
    /// Records what `run` does, which must be one call with all that it leads to.
    pub fn record(run: impl FnOnce(&mut Self) -> Result<()>) -> Result<Self> {
        let mut trace = Self { calls: Vec::new(), events: Vec::new(), running: None };
        run(&mut trace)?;
        Ok(trace)
    }

    /// Records that a call begins.
    pub fn enter(&mut self, arguments: A, lines: Lines, state: S) -> Result<()> {
        let caller = self.running;
        let depth = caller.map_or(0, |caller| self.calls[caller].depth + 1);
        self.running = Some(self.calls.len());
        self.calls.push(Call { arguments, caller, depth });
        self.add(Action::Call, lines, state)
    }

    /// Records some work of the running call.
    pub fn work(&mut self, lines: Lines, state: S) -> Result<()> {
        self.add(Action::Work, lines, state)
    }

    /// Records that the running call returns.
    pub fn leave(&mut self, lines: Lines, state: S) -> Result<()> {
        self.add(Action::Return, lines, state)?;
        self.running = self.running.and_then(|call| self.calls[call].caller);
        Ok(())
    }

    /// Adds an event. The error at the limit ends the recursion, so a long one is refused at once.
    fn add(&mut self, action: Action, lines: Lines, state: S) -> Result<()> {
        if self.events.len() == MOST_EVENTS {
            let most = grouped(MOST_EVENTS as u64);
            return Err(Error::limit(catalogued!("trace-too-long", most))
                .hint(catalogued!("trace-too-long-hint")));
        }
        self.events.push(Event { action, call: self.running.unwrap_or_default(), lines, state });
        Ok(())
    }

    /// The arguments of the call that an event belongs to.
    pub fn arguments(&self, event: &Event<S>) -> &A {
        &self.calls[event.call].arguments
    }

    /// The indices of the calls that lead to a call, from the first one to itself.
    pub fn stack(&self, call: usize) -> Vec<usize> {
        let callers = std::iter::successors(Some(call), |&call| self.calls[call].caller);
        let mut stack: Vec<usize> = callers.collect();
        stack.reverse();
        stack
    }
}
