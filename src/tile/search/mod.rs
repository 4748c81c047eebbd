//! Tiles a board of any shape, or proves that it has no tiling.
//!
//! The problem is NP-complete, and one SAT problem for a whole board is hopeless beyond a few
//! thousand squares. So the search tries a list of [`STRATEGIES`], cheapest first, until one decides
//! the board. Nearly every board that has a tiling is covered by the first [`sweep`]. The other
//! strategies are for boards on which that gets stuck, above all [`floor_plan`]s: large open rooms
//! that are joined by narrow passages.
//!
//! Two rules hold for every strategy:
//!
//! - "No tiling" comes only from arguments about the empty board, never from tiles that were laid.
//! - Work is limited by counts, such as the SAT solver's conflicts, and not by time. So a board gets
//!   the same tiling on every machine. Passing the deadline is an error, and never a cue to move on.

mod by_rooms;
mod chunks;
mod floor_plan;
mod passages;
mod patch;
pub mod refute;
mod sweep;

use floor_plan::FloorPlan;
use sweep::{Repairs, Sweep};

use super::grid::TileGrid;
use super::{Reason, count};
use crate::error::{Error, Result};
use crate::host::Deadline;
use crate::message::catalogued;
use crate::sat::Answer;

/// One way to find a tiling, or to prove that there is none.
#[derive(Clone, Copy)]
enum Strategy {
    /// Looks for the simple reasons of [`refute::quickly`].
    QuickArguments,
    /// Covers the board chunk by chunk. Each sweep goes on from where the last one got stuck.
    Sweep(Repairs),
    /// Looks for a room of the wrong size behind a single door.
    SingleDoor,
    /// Checks whether the passages of a floor plan can leave every room a multiple of 3 squares.
    RoomAreas,
    /// Covers the passages of a floor plan, and then each room by itself.
    RoomByRoom,
    /// Counts the tilings of a narrow board, if that takes no more than the given work. It can only
    /// prove that there is none.
    Count { most_work: u64 },
    /// Sweeps on, and gives the solver the whole board and unlimited effort wherever that sticks.
    Exhaustive,
}

/// The strategies, in the order in which they are tried.
const STRATEGIES: [Strategy; 10] = [
    Strategy::QuickArguments,
    Strategy::Sweep(Repairs::Smallest),
    Strategy::SingleDoor,
    Strategy::RoomAreas,
    Strategy::Sweep(Repairs::Near),
    Strategy::RoomByRoom,
    Strategy::Count { most_work: QUICK_COUNT },
    Strategy::Sweep(Repairs::Far),
    Strategy::Count { most_work: u64::MAX },
    Strategy::Exhaustive,
];

/// The work of a count that takes a second or so, such as that of a 20×25 board.
const QUICK_COUNT: u64 = 1 << 29;
/// A board with more passages is a maze, and reasoning about its rooms would not pay.
const MOST_PASSAGES: usize = 300;

/// What a strategy achieved.
enum Outcome {
    /// The grid now holds a tiling.
    Covered,
    Refuted(Reason),
    Undecided,
}

/// Covers the free squares of a grid. If they have no tiling, the inner error says why.
pub fn fill(grid: &mut TileGrid, deadline: &Deadline) -> Result<Result<(), Reason>> {
    let mut search = Search { grid, deadline, sweep: None, plan: None, is_counted: false };
    for strategy in STRATEGIES {
        match search.apply(strategy)? {
            Outcome::Covered => return Ok(Ok(())),
            Outcome::Refuted(reason) => return Ok(Err(reason)),
            Outcome::Undecided => {}
        }
    }
    Err(Error::gave_up(catalogued!("search-gave-up")).hint(catalogued!("search-gave-up-hint")))
}

/// The grid, and what one strategy leaves for a later one.
struct Search<'a> {
    grid: &'a mut TileGrid,
    deadline: &'a Deadline,
    /// The sweep, once it has started.
    sweep: Option<Sweep<'a>>,
    /// The floor plan, if [`Strategy::RoomAreas`] has found a useful one.
    plan: Option<FloorPlan>,
    /// Whether a count has shown that a tiling exists.
    is_counted: bool,
}

impl Search<'_> {
    fn apply(&mut self, strategy: Strategy) -> Result<Outcome> {
        match strategy {
            Strategy::QuickArguments => refute::quickly(self.grid, self.deadline).map(refuted_by),
            Strategy::Sweep(repairs) => self.with_sweep(|sweep, grid| sweep.run(grid, repairs)),
            Strategy::SingleDoor => refute::single_door(self.grid, self.deadline).map(refuted_by),
            Strategy::RoomAreas => self.check_room_areas(),
            Strategy::RoomByRoom => self.cover_room_by_room(),
            Strategy::Count { most_work } => self.count(most_work),
            Strategy::Exhaustive => self.with_sweep(|sweep, grid| sweep.run_exhaustively(grid)),
        }
    }

    /// Calls `run` on the sweep, which is started on first use.
    fn with_sweep(
        &mut self,
        run: impl FnOnce(&mut Sweep, &mut TileGrid) -> Result<Outcome>,
    ) -> Result<Outcome> {
        let sweep = match &mut self.sweep {
            Some(sweep) => sweep,
            unstarted => unstarted.insert(Sweep::new(self.grid, self.deadline)?),
        };
        run(sweep, self.grid)
    }

    fn check_room_areas(&mut self) -> Result<Outcome> {
        let plan = FloorPlan::new(self.grid);
        if !(1..=MOST_PASSAGES).contains(&plan.passages.len()) {
            return Ok(Outcome::Undecided);
        }
        let reason = passages::refute(&plan, self.grid, self.deadline)?;
        self.plan = Some(plan);
        Ok(refuted_by(reason))
    }

    fn cover_room_by_room(&mut self) -> Result<Outcome> {
        let Some(plan) = self.plan.take() else { return Ok(Outcome::Undecided) };
        Ok(match by_rooms::cover(&plan, self.grid, self.deadline)? {
            Answer::Found(tiles) => {
                self.grid.lift_all();
                self.grid.lay_all(tiles);
                Outcome::Covered
            }
            Answer::Refuted => Outcome::Refuted(Reason::Exhausted(self.grid.bounds())),
            Answer::Unknown => Outcome::Undecided,
        })
    }

    fn count(&mut self, most_work: u64) -> Result<Outcome> {
        if !self.is_counted {
            match count::has_any(self.grid, most_work, self.deadline)? {
                Some(false) => return Ok(Outcome::Refuted(Reason::Exhausted(self.grid.bounds()))),
                Some(true) => self.is_counted = true,
                None => {}
            }
        }
        Ok(Outcome::Undecided)
    }
}

/// The outcome of an argument that can only refute, and may have found no reason.
fn refuted_by(reason: Option<Reason>) -> Outcome {
    reason.map_or(Outcome::Undecided, Outcome::Refuted)
}
