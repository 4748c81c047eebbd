//! Colours any graph with a fixed number of colours, and uses them evenly.
//!
//! The vertices are taken in smallest-last order, and each gets the least used colour that none of
//! its neighbours has. That alone can get stuck, so there are two fallbacks:
//!
//! 1. Two colours are swapped along a *Kempe chain*: a connected set of vertices that have just
//!    those two colours. A swap keeps the colouring valid, and usually frees a colour.
//! 2. SAT recolours a neighbourhood of the vertex, which grows until it is everything that is
//!    connected to it. So a failure proves that there is no colouring.
//!
//! Some vertices may be *pinned* to a colour. Both fallbacks leave those alone if they can.

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::Graph;
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::{Answer, Effort, Lit, Problem};

const UNCOLOURED: u8 = u8::MAX;
/// The most vertices in a Kempe chain. Following a longer one costs more than a small SAT problem.
const LONGEST_CHAIN: usize = 400;
/// The number of vertices in the first neighbourhood that SAT recolours.
const FIRST_REGION: usize = 16;
/// The effort for a neighbourhood that can still grow.
const LOCAL_EFFORT: Effort = Effort(20_000);

/// The most vertices that SAT recolours in order to spare the pinned ones.
const REGION_BETWEEN_PINS: usize = 64;
/// How many pinned vertices a swap may recolour, in successive tries.
const MOVED_PINS: [usize; 4] = [1, 2, 4, LONGEST_CHAIN];

/// Returns the colour of each vertex. Pinned neighbours must differ. If `count` colours are too few, the inner error is a vertex
/// around which they run out.
pub fn assign(
    graph: &Graph,
    count: u8,
    pins: &[(u32, u8)],
    deadline: &Deadline,
) -> Result<Result<Vec<u8>, u32>> {
    let mut state = PartialColouring::new(graph, count);
    for &(vertex, colour) in pins {
        state.set(vertex, colour);
        state.pinned.insert(vertex);
    }
    for (nth, vertex) in graph.smallest_last().into_iter().enumerate() {
        deadline.check_now_and_then(nth)?;
        let is_coloured = state.colour(vertex) != UNCOLOURED
            || state.take_free(vertex)
            || state.swap_chain(vertex, 0)
            || state.recolour_between_pins(vertex, deadline)?
            || MOVED_PINS.into_iter().any(|most| state.swap_chain(vertex, most))
            || state.recolour_near(vertex, deadline)?;
        if !is_coloured {
            return Ok(Err(vertex));
        }
    }
    state.even_out();
    Ok(Ok(state.colours))
}

/// A colouring in progress. No two neighbours that are coloured have the same colour.
struct PartialColouring<'a> {
    graph: &'a Graph,
    /// The colour of each vertex, or [`UNCOLOURED`].
    colours: Vec<u8>,
    /// How many vertices have each colour.
    used: Vec<usize>,
    pinned: FxHashSet<u32>,
}

/// What a recoloured region must do about the coloured vertices around it.
#[derive(Clone, Copy, PartialEq)]
enum Border {
    /// The region must differ from them, so that its colours can be used.
    Respect,
    /// The region stands alone. If it has no colouring even so, the graph has none.
    Ignore,
}

impl<'a> PartialColouring<'a> {
    fn new(graph: &'a Graph, count: u8) -> Self {
        Self {
            graph,
            colours: vec![UNCOLOURED; graph.len()],
            used: vec![0; count.into()],
            pinned: FxHashSet::default(),
        }
    }

    /// Every colour that may be used.
    fn palette(&self) -> std::ops::Range<u8> {
        0..self.used.len() as u8
    }

    fn colour(&self, vertex: u32) -> u8 {
        self.colours[vertex as usize]
    }

    /// How many vertices have a colour.
    fn uses(&self, colour: u8) -> usize {
        self.used[usize::from(colour)]
    }

    fn set(&mut self, vertex: u32, colour: u8) {
        let old = std::mem::replace(&mut self.colours[vertex as usize], colour);
        if old != UNCOLOURED {
            self.used[usize::from(old)] -= 1;
        }
        self.used[usize::from(colour)] += 1;
    }

    /// The neighbours of a vertex that have a colour.
    fn neighbours_in(&self, vertex: u32, colour: u8) -> impl Iterator<Item = u32> {
        let neighbours = self.graph.neighbours(vertex).iter().copied();
        neighbours.filter(move |&other| self.colour(other) == colour)
    }

    /// Gives a vertex the least used colour that no neighbour has. Returns whether there was one.
    fn take_free(&mut self, vertex: u32) -> bool {
        let free =
            self.palette().filter(|&colour| self.neighbours_in(vertex, colour).next().is_none());
        let Some(colour) = free.min_by_key(|&colour| self.uses(colour)) else { return false };
        self.set(vertex, colour);
        true
    }

    /// The other colour of a pair, for a vertex that has one of them.
    fn opposite(&self, vertex: u32, [a, b]: [u8; 2]) -> u8 {
        if self.colour(vertex) == a { b } else { a }
    }

    /// Extends some vertices to their whole Kempe chains in a pair of colours. Returns `None` if
    /// those are longer than [`LONGEST_CHAIN`].
    fn chain(&self, mut chain: Vec<u32>, pair: [u8; 2]) -> Option<Vec<u32>> {
        let mut seen: FxHashSet<u32> = chain.iter().copied().collect();
        for next in 0..=LONGEST_CHAIN {
            let Some(&vertex) = chain.get(next) else { return Some(chain) };
            let opposite = self.opposite(vertex, pair);
            chain.extend(self.neighbours_in(vertex, opposite).filter(|&other| seen.insert(other)));
        }
        None
    }

    /// Exchanges a pair of colours along a chain.
    fn swap(&mut self, chain: &[u32], pair: [u8; 2]) {
        for &vertex in chain {
            self.set(vertex, self.opposite(vertex, pair));
        }
    }

    /// Colours a vertex after freeing a colour for it, by a swap along the chains of the neighbours
    /// that have that colour. Returns whether any swap does so, and moves at most `most_pins` pins.
    fn swap_chain(&mut self, vertex: u32, most_pins: usize) -> bool {
        for wanted in self.palette() {
            for substitute in self.palette().filter(|&colour| colour != wanted) {
                let pair = [wanted, substitute];
                let starts = self.neighbours_in(vertex, wanted).collect();
                let Some(chain) = self.chain(starts, pair) else { continue };
                // If the chain comes back to another neighbour, the swap gives that one the colour.
                let comes_back =
                    self.neighbours_in(vertex, substitute).any(|other| chain.contains(&other));
                if !comes_back && self.count_pins(&chain) <= most_pins {
                    self.swap(&chain, pair);
                    return self.take_free(vertex);
                }
            }
        }
        false
    }

    fn count_pins(&self, vertices: &[u32]) -> usize {
        vertices.iter().filter(|vertex| self.pinned.contains(vertex)).count()
    }

    /// Colours a vertex by recolouring a small region around it that holds no pinned vertex. Returns
    /// whether that can be done.
    fn recolour_between_pins(&mut self, vertex: u32, deadline: &Deadline) -> Result<bool> {
        if self.pinned.is_empty() {
            return Ok(false);
        }
        let mut region = vec![vertex];
        for explored in 0..REGION_BETWEEN_PINS {
            let Some(&next) = region.get(explored) else { break };
            for &other in self.graph.neighbours(next) {
                let is_movable = self.colour(other) != UNCOLOURED && !self.pinned.contains(&other);
                if is_movable && region.len() < REGION_BETWEEN_PINS && !region.contains(&other) {
                    region.push(other);
                }
            }
        }
        let answer = self.solve(&region, Border::Respect, LOCAL_EFFORT, deadline)?;
        let Answer::Found(colours) = answer else { return Ok(false) };
        for (member, colour) in region.into_iter().zip(colours) {
            self.set(member, colour);
        }
        Ok(true)
    }

    /// Colours a vertex by recolouring ever larger regions around it with SAT. Returns false only
    /// if the vertex and those coloured so far have no colouring at all.
    fn recolour_near(&mut self, vertex: u32, deadline: &Deadline) -> Result<bool> {
        // The region grows breadth first, through coloured vertices.
        let mut region = vec![vertex];
        let mut seen = FxHashSet::default();
        seen.insert(vertex);
        let mut explored = 0;
        let mut wanted_size = FIRST_REGION;
        loop {
            while explored < region.len() && region.len() < wanted_size {
                for &other in self.graph.neighbours(region[explored]) {
                    if self.colour(other) != UNCOLOURED && seen.insert(other) {
                        region.push(other);
                    }
                }
                explored += 1;
            }
            let is_everything = explored == region.len();
            let effort = if is_everything { Effort::UNLIMITED } else { LOCAL_EFFORT };
            if let Answer::Found(colours) =
                self.solve(&region, Border::Respect, effort, deadline)?
            {
                for (&member, colour) in region.iter().zip(colours) {
                    self.set(member, colour);
                }
                return Ok(true);
            }
            if is_everything
                || self.solve(&region, Border::Ignore, effort, deadline)? == Answer::Refuted
            {
                return Ok(false);
            }
            wanted_size *= 2;
        }
    }

    /// Finds a colour for each vertex of a region by SAT, with a variable for each vertex and colour.
    fn solve(
        &self,
        region: &[u32],
        border: Border,
        effort: Effort,
        deadline: &Deadline,
    ) -> Result<Answer<Vec<u8>>> {
        let mut problem = Problem::new(effort, deadline);
        let mut variables = FxHashMap::<u32, Vec<Lit>>::default();
        for (nth, &vertex) in region.iter().enumerate() {
            deadline.check_now_and_then(nth)?;
            variables.insert(vertex, self.palette().map(|_| problem.variable()).collect());
        }
        for (nth, &vertex) in region.iter().enumerate() {
            deadline.check_now_and_then(nth)?;
            let own = &variables[&vertex];
            problem.require_any(own.iter().copied());
            for &other in self.graph.neighbours(vertex) {
                if let Some(theirs) = variables.get(&other) {
                    // An edge inside the region is met from both ends, and is needed only once.
                    if other < vertex {
                        for (&a, &b) in own.iter().zip(theirs) {
                            problem.require_at_most_one(&[a, b]);
                        }
                    }
                } else if border == Border::Respect && self.colour(other) != UNCOLOURED {
                    problem.require_any([!own[usize::from(self.colour(other))]]);
                }
            }
        }
        problem.solve(|holds| {
            let colour = |vertex| {
                variables[vertex].iter().position(|&variable| holds(variable)).unwrap_or(0) as u8
            };
            region.iter().map(colour).collect()
        })
    }

    /// Evens out the use of the colours in a finished colouring, until no swap improves it.
    fn even_out(&mut self) {
        let mut improved = true;
        while improved {
            improved = false;
            for vertex in 0..self.graph.len() as u32 {
                for colour in self.palette() {
                    improved |= self.swap_towards(vertex, colour);
                }
            }
        }
    }

    /// Swaps a vertex's colour with a rarer one along its chain, if that brings their counts closer.
    /// Returns whether it did.
    fn swap_towards(&mut self, vertex: u32, rarer: u8) -> bool {
        let commoner = self.colour(vertex);
        let gap = self.uses(commoner).saturating_sub(self.uses(rarer));
        if gap <= 1 {
            return false;
        }
        let pair = [commoner, rarer];
        let Some(chain) = self.chain(vec![vertex], pair) else { return false };
        let in_commoner = chain.iter().filter(|&&other| self.colour(other) == commoner).count();
        let in_rarer = chain.len() - in_commoner;
        let transferred = in_commoner.saturating_sub(in_rarer);
        let helps = (1..gap).contains(&transferred) && self.count_pins(&chain) == 0;
        if helps {
            self.swap(&chain, pair);
        }
        helps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::{Host, Job};

    fn graph(vertices: usize, edges: &[(u32, u32)]) -> Graph {
        let mut graph = Graph::new(vertices, 8);
        for &(a, b) in edges {
            graph.join(a, b);
        }
        graph
    }

    /// Colours the vertices from 1 on, so that the neighbours of vertex 0 use up every colour.
    fn stuck<'a>(graph: &'a Graph, count: u8, colours: &[u8]) -> PartialColouring<'a> {
        let mut state = PartialColouring::new(graph, count);
        for (vertex, &colour) in (1..).zip(colours) {
            state.set(vertex, colour);
        }
        assert!(!state.take_free(0));
        state
    }

    fn assert_proper(state: &PartialColouring) {
        for vertex in 0..state.graph.len() as u32 {
            assert!(state.palette().contains(&state.colour(vertex)));
            assert_eq!(state.neighbours_in(vertex, state.colour(vertex)).count(), 0);
        }
    }

    #[test]
    fn a_kempe_swap_frees_a_colour_for_the_hub_of_a_wheel() {
        // The path 1, 5, 6, 3 ties colours 0 and 2 together, so only 1 and 3 can be swapped.
        let spokes = [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (2, 3), (3, 4), (4, 1)];
        let wheel = graph(7, &[&spokes[..], &[(1, 5), (5, 6), (6, 3)]].concat());
        let mut state = stuck(&wheel, 4, &[0, 1, 2, 3, 2, 0]);
        assert!(state.swap_chain(0, 0));
        assert_proper(&state);
        assert_eq!(state.colours, [1, 0, 3, 2, 3, 2, 0]);
    }

    #[test]
    fn sat_takes_over_where_no_swap_helps() {
        // Each two neighbours of vertex 0 are tied by a chain of their own.
        let ties = [(1, 4), (4, 5), (5, 2), (2, 6), (6, 7), (7, 3), (3, 8), (8, 9), (9, 1)];
        let tied = graph(10, &[&ties[..], &[(0, 1), (0, 2), (0, 3)]].concat());
        let mut state = stuck(&tied, 3, &[0, 1, 2, 1, 0, 2, 1, 0, 2]);
        assert!(!state.swap_chain(0, 0));
        assert!(state.recolour_near(0, &Job::new(&Host::memory()).deadline("colouring")).unwrap());
        assert_proper(&state);
    }

    #[test]
    fn four_mutual_neighbours_refute_three_colours() {
        let clique = graph(4, &[(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]);
        assert!(
            assign(&clique, 3, &[], &Job::new(&Host::memory()).deadline("colouring"))
                .unwrap()
                .is_err()
        );
    }
}
