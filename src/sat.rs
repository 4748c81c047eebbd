//! A SAT problem that minds a deadline, over `batsat`.

pub use batsat::Lit;
use batsat::{Callbacks, ClauseKind, Solver, SolverInterface, SolverOpts, lbool};

use crate::error::Result;
use crate::host::Deadline;

/// How many conflicts a search may have. Unlike time, this is the same on every machine, so a
/// search that moves on when its effort is spent still gives the same result everywhere.
#[derive(Clone, Copy, Debug)]
pub struct Effort(pub u64);

impl Effort {
    pub const ENDLESS: Self = Self(u64::MAX);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Found(T),
    /// Proved to have no solution.
    Refuted,
    /// The effort was spent.
    Unknown,
}

pub struct Problem<'a> {
    solver: Solver<Budget<'a>>,
    deadline: &'a Deadline,
    clause: Vec<Lit>,
}

struct Budget<'a> {
    conflicts_left: u64,
    deadline: &'a Deadline,
    is_late: bool,
}

impl Callbacks for Budget<'_> {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.conflicts_left = self.conflicts_left.saturating_sub(1);
            self.is_late = self.deadline.check().is_err();
        }
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0 || self.is_late
    }
}

impl<'a> Problem<'a> {
    pub fn new(Effort(conflicts_left): Effort, deadline: &'a Deadline) -> Self {
        let budget = Budget { conflicts_left, deadline, is_late: false };
        Self { solver: Solver::new(SolverOpts::default(), budget), deadline, clause: Vec::new() }
    }

    pub fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// At least one must hold, so an empty list makes the problem unsolvable.
    pub fn require_any(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// At most one may hold.
    pub fn allow_one(&mut self, literals: &[Lit]) {
        for (at, &first) in literals.iter().enumerate() {
            for &second in &literals[..at] {
                self.require_any([!first, !second]);
            }
        }
    }

    /// Three literals, of which the nth holds if the weights of the terms that hold add up to n, mod 3.
    pub fn remainder(&mut self, terms: impl IntoIterator<Item = (Lit, usize)>) -> [Lit; 3] {
        let mut sum = self.one_of_three();
        self.require_any([sum[0]]);
        for (term, weight) in terms.into_iter().filter(|(_, weight)| weight % 3 != 0) {
            let next = self.one_of_three();
            for (before, &was) in sum.iter().enumerate() {
                for (unless, after) in [(term, before), (!term, (before + weight) % 3)] {
                    self.require_any([unless, !was, next[after]]);
                    self.require_any([unless, was, !next[after]]);
                }
            }
            sum = next;
        }
        sum
    }

    fn one_of_three(&mut self) -> [Lit; 3] {
        let literals = [(); 3].map(|()| self.variable());
        self.allow_one(&literals);
        self.require_any(literals);
        literals
    }

    /// Solves, and reads a solution with `read`, which is told which literals hold.
    pub fn solve<T>(&mut self, read: impl FnOnce(&dyn Fn(Lit) -> bool) -> T) -> Result<Answer<T>> {
        self.deadline.check()?;
        let answer = self.solver.solve_limited(&[]);
        if answer == lbool::TRUE {
            Ok(Answer::Found(read(&|literal| self.solver.value_lit(literal) == lbool::TRUE)))
        } else if answer == lbool::FALSE {
            Ok(Answer::Refuted)
        } else {
            self.deadline.check().map(|()| Answer::Unknown)
        }
    }
}
