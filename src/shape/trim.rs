//! Leaves out a few squares at the edge of a shape, so that the rest can be tiled.
//!
//! The method is simulated annealing. Some tiles lie on the shape, and the squares between them are
//! *holes*. Each step lays a random tile over a random hole, and lifts the tiles in its way. A step that
//! leaves less of the shape uncovered is always taken, and any other with a chance that falls with
//! its cost. So holes wander until three meet and are filled, or until they settle on the emptiest
//! squares of the edge. All arithmetic is in integers, so every machine gets the same board.

use super::coverage::{Coverage, FULL};
use crate::board::{Cell, Plane, Triomino};
use crate::error::Result;
use crate::host::Job;
use crate::random::Random;

/// The number of steps for each square of the shape.
const STEPS_A_SQUARE: usize = 400;
/// The least number of steps, which lets a small shape reach its best.
const LEAST_STEPS: usize = 200_000;
/// The rise in cost that halves the chance of a step, at the start. It falls to nothing by the end.
const FIRST_TEMPERATURE: usize = FULL as usize;

/// What is left of a shape.
pub struct Trimmed {
    /// The squares, in reading order. All but the defect can be tiled.
    pub kept: Vec<Cell>,
    /// One hole is kept as a defect, which handouts can move to make different puzzles.
    pub defect: Option<Cell>,
}

pub fn trim(coverage: &Coverage, job: &Job) -> Result<Trimmed> {
    let squares = coverage.half_full_squares();
    let mut packing = Packing::empty(coverage, &squares);
    let mut best = packing.holes.clone();
    let mut best_cost = packing.cost;
    let mut random = Random::new(0);
    let steps = (STEPS_A_SQUARE * squares.len()).max(LEAST_STEPS);
    for step in 0..steps {
        if step % 4096 == 0 {
            job.check()?;
        }
        packing.step(1 + FIRST_TEMPERATURE * (steps - step) / steps, &mut random);
        // The first steps nearly all set a record, and copying their many holes would be slow.
        if packing.cost < best_cost && step > steps / 10 {
            best.clone_from(&packing.holes);
            best_cost = packing.cost;
        }
    }
    best.sort_unstable();
    let is_covered = |cell: Cell| coverage.is_half_full(cell) && best.binary_search(&cell).is_err();
    let touches_a_tile = |hole: &Cell| hole.beside().any(is_covered);
    let defect =
        best.iter().copied().filter(touches_a_tile).max_by_key(|&hole| packing.costs[hole]);
    let kept = squares.into_iter().filter(|&cell| is_covered(cell) || defect == Some(cell));
    Ok(Trimmed { kept: kept.collect(), defect })
}

/// What lies on a square.
#[derive(Clone, Copy)]
enum Square {
    Outside,
    /// A hole, with its index in the list of holes.
    Hole(usize),
    Covered(Triomino),
}

/// Tiles that cover some of a shape.
struct Packing {
    squares: Plane<Square>,
    holes: Vec<Cell>,
    /// What a hole costs on each square. That is more on a fuller square, and most in the interior.
    costs: Plane<usize>,
    /// The cost of all the holes.
    cost: usize,
}

impl Packing {
    fn empty(coverage: &Coverage, shape: &[Cell]) -> Self {
        let mut packing = Self {
            squares: Plane::new(coverage.bounds(), Square::Outside),
            holes: Vec::new(),
            costs: Plane::new(coverage.bounds(), 0),
            cost: 0,
        };
        for &cell in shape {
            let neighbours = cell.beside().filter(|&next| coverage.is_half_full(next)).count();
            let fullness = coverage.of(cell) as usize;
            packing.costs[cell] = fullness + neighbours * neighbours * FULL as usize / 8;
            packing.add_hole(cell);
        }
        packing
    }

    /// Tries a random tile over a random hole.
    fn step(&mut self, temperature: usize, random: &mut Random) {
        let Some(&hole) = random.choose(&self.holes) else { return };
        let Some(tile) = Triomino::over(hole).nth(random.below(12) as usize) else { return };
        let mut in_the_way = Vec::new();
        for cell in tile.cells() {
            match self.squares.get(cell) {
                None | Some(Square::Outside) => return,
                Some(Square::Covered(other)) if !in_the_way.contains(&other) => {
                    in_the_way.push(other);
                }
                Some(Square::Covered(_) | Square::Hole(_)) => {}
            }
        }
        let cost_under = |tile: Triomino| tile.cells().map(|cell| self.costs[cell]).iter().sum();
        let uncovered: usize = in_the_way.iter().copied().map(cost_under).sum();
        let halvings = uncovered.saturating_sub(cost_under(tile)).div_ceil(temperature);
        if halvings >= 31 || random.below(1 << halvings) != 0 {
            return;
        }
        for cell in in_the_way.into_iter().flat_map(Triomino::cells) {
            self.add_hole(cell);
        }
        for cell in tile.cells() {
            self.cover(cell, tile);
        }
    }

    fn add_hole(&mut self, cell: Cell) {
        self.squares[cell] = Square::Hole(self.holes.len());
        self.holes.push(cell);
        self.cost += self.costs[cell];
    }

    /// Puts a tile on one of its squares, which must be a hole.
    fn cover(&mut self, cell: Cell, tile: Triomino) {
        if let Square::Hole(index) = self.squares[cell] {
            self.holes.swap_remove(index);
            if let Some(&moved) = self.holes.get(index) {
                self.squares[moved] = Square::Hole(index);
            }
            self.cost -= self.costs[cell];
        }
        self.squares[cell] = Square::Covered(tile);
    }
}
