//! A thin wrapper around the SAT solver `batsat`, which adds a limit on effort and a deadline.
//!
//! The solution that is found depends on the solver's version, and on the order in which variables
//! and clauses are added. Tilings, colourings and the puzzles of a seed all follow from it.

pub use batsat::Lit;
use batsat::{Callbacks, ClauseKind, Solver, SolverInterface, SolverOpts, lbool};

use crate::error::Result;
use crate::host::Deadline;

/// How many conflicts (dead ends) the solver may meet before it stops. Unlike time, this is the same
/// on every machine, so a search that moves on when its effort is spent gives one result everywhere.
#[derive(Clone, Copy, Debug)]
pub struct Effort(pub u64);

impl Effort {
    /// Only the deadline stops the solver.
    pub const UNLIMITED: Self = Self(u64::MAX);
}

/// The result of a search that may stop early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Found(T),
    /// It is proved that there is no solution.
    Refuted,
    /// The effort ran out before there was an answer.
    Unknown,
}

/// Boolean variables and the constraints on them. A [`Lit`], or literal, is a variable or its
/// negation. More constraints may be added after solving.
pub struct Problem<'a> {
    solver: Solver<Budget<'a>>,
    deadline: &'a Deadline,
    /// A buffer that is reused for each new clause.
    clause: Vec<Lit>,
}

/// Tells the solver when to stop. The solver learns one clause from each conflict.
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
    /// An empty problem. The effort is shared by all calls of [`Self::solve`].
    pub fn new(Effort(conflicts_left): Effort, deadline: &'a Deadline) -> Self {
        let budget = Budget { conflicts_left, deadline, is_late: false };
        Self { solver: Solver::new(SolverOpts::default(), budget), deadline, clause: Vec::new() }
    }

    /// Adds a variable, and returns the literal that holds when it is true.
    pub fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// Requires that at least one of the literals holds. An empty list makes the problem unsolvable.
    pub fn require_any(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// Requires that at most one of the literals holds.
    pub fn require_at_most_one(&mut self, literals: &[Lit]) {
        for (at, &first) in literals.iter().enumerate() {
            for &second in &literals[..at] {
                self.require_any([!first, !second]);
            }
        }
    }

    /// Adds up, mod 3, the weights of those terms whose literals hold. Returns three literals, of
    /// which the nth holds exactly when that sum is n.
    pub fn remainder(&mut self, terms: impl IntoIterator<Item = (Lit, usize)>) -> [Lit; 3] {
        let mut sum = self.one_of_three();
        self.require_any([sum[0]]);
        for (term, weight) in terms.into_iter().filter(|(_, weight)| weight % 3 != 0) {
            let next = self.one_of_three();
            for before in 0..3 {
                self.require_equal_if(!term, sum[before], next[before]);
                self.require_equal_if(term, sum[before], next[(before + weight) % 3]);
            }
            sum = next;
        }
        sum
    }

    /// Requires that `a` and `b` have the same value whenever `condition` holds.
    fn require_equal_if(&mut self, condition: Lit, a: Lit, b: Lit) {
        self.require_any([!condition, !a, b]);
        self.require_any([!condition, a, !b]);
    }

    /// Adds three variables, of which exactly one is true.
    fn one_of_three(&mut self) -> [Lit; 3] {
        let literals = [(); 3].map(|()| self.variable());
        self.require_at_most_one(&literals);
        self.require_any(literals);
        literals
    }

    /// Searches for a solution. If there is one, `read` turns it into a value, with the help of a
    /// function that says whether a literal holds. Passing the deadline is an error.
    pub fn solve<T>(&mut self, read: impl FnOnce(&dyn Fn(Lit) -> bool) -> T) -> Result<Answer<T>> {
        self.deadline.check()?;
        let answer = self.solver.solve_limited(&[]);
        if answer == lbool::TRUE {
            Ok(Answer::Found(read(&|literal| self.solver.value_lit(literal) == lbool::TRUE)))
        } else if answer == lbool::FALSE {
            Ok(Answer::Refuted)
        } else {
            self.deadline.check()?;
            Ok(Answer::Unknown)
        }
    }
}
