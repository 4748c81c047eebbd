//! Colours any graph with a fixed number of colours, evenly.
//!
//! Each vertex takes the least used colour that is free. When none is, swapping two colours
//! along a Kempe chain usually frees one. Failing that, SAT recolours a growing neighbourhood,
//! which in the end is everything, so "cannot" is a proof.

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::Graph;
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::{Answer, Effort, Problem};

const UNCOLOURED: u8 = u8::MAX;
/// A longer chain costs more than a small SAT problem.
const LONGEST_CHAIN: usize = 400;
/// The vertices of the first neighbourhood that SAT recolours.
const FIRST_REGION: usize = 16;
const LOCAL_EFFORT: Effort = Effort(20_000);

/// The colour of each vertex, or a vertex around which so few colours cannot do.
pub fn assign(graph: &Graph, count: u8, deadline: &Deadline) -> Result<Result<Vec<u8>, u32>> {
    let mut state = Painting::new(graph, count);
    for (nth, vertex) in graph.smallest_last().into_iter().enumerate() {
        deadline.check_now_and_then(nth)?;
        if !(state.take_free(vertex)
            || state.swap_chain(vertex)
            || state.recolour_near(vertex, deadline)?)
        {
            return Ok(Err(vertex));
        }
    }
    state.even_out();
    Ok(Ok(state.colours))
}

struct Painting<'a> {
    graph: &'a Graph,
    colours: Vec<u8>,
    /// How many vertices have each colour.
    used: Vec<usize>,
}

impl<'a> Painting<'a> {
    fn new(graph: &'a Graph, count: u8) -> Self {
        Self { graph, colours: vec![UNCOLOURED; graph.len()], used: vec![0; count.into()] }
    }

    fn palette(&self) -> std::ops::Range<u8> {
        0..self.used.len() as u8
    }

    fn colour(&self, vertex: u32) -> u8 {
        self.colours[vertex as usize]
    }

    fn set(&mut self, vertex: u32, colour: u8) {
        let old = std::mem::replace(&mut self.colours[vertex as usize], colour);
        if let Some(used) = self.used.get_mut(usize::from(old)) {
            *used -= 1;
        }
        self.used[usize::from(colour)] += 1;
    }

    fn neighbours_in(&self, vertex: u32, colour: u8) -> impl Iterator<Item = u32> {
        self.graph
            .neighbours(vertex)
            .iter()
            .copied()
            .filter(move |&other| self.colour(other) == colour)
    }

    fn least_used_free(&self, vertex: u32) -> Option<u8> {
        let free =
            self.palette().filter(|&colour| self.neighbours_in(vertex, colour).next().is_none());
        free.min_by_key(|&colour| self.used[usize::from(colour)])
    }

    fn take_free(&mut self, vertex: u32) -> bool {
        let Some(colour) = self.least_used_free(vertex) else { return false };
        self.set(vertex, colour);
        true
    }

    /// The colour of a pair that a vertex does not have. It must have the other.
    fn opposite(&self, vertex: u32, pair: [u8; 2]) -> u8 {
        pair[0] ^ pair[1] ^ self.colour(vertex)
    }

    /// All that is connected to `starts` through two colours, unless that is too much.
    fn chain(&self, starts: impl Iterator<Item = u32>, pair: [u8; 2]) -> Option<Vec<u32>> {
        let mut chain = Vec::from_iter(starts);
        let mut seen = FxHashSet::from_iter(chain.iter().copied());
        for next in 0..=LONGEST_CHAIN {
            let Some(&vertex) = chain.get(next) else { return Some(chain) };
            let opposite = self.opposite(vertex, pair);
            chain.extend(self.neighbours_in(vertex, opposite).filter(|&other| seen.insert(other)));
        }
        None
    }

    fn swap(&mut self, chain: &[u32], pair: [u8; 2]) {
        chain.iter().for_each(|&vertex| self.set(vertex, self.opposite(vertex, pair)));
    }

    /// Frees a colour for a vertex by swapping it with another along the neighbours' chains.
    fn swap_chain(&mut self, vertex: u32) -> bool {
        let palette = self.palette();
        let pairs = palette.clone().flat_map(|a| palette.clone().map(move |b| [a, b]));
        let found = pairs.filter(|[a, b]| a != b).find_map(|pair| {
            let chain = self.chain(self.neighbours_in(vertex, pair[0]), pair)?;
            let returns = self.neighbours_in(vertex, pair[1]).any(|other| chain.contains(&other));
            (!returns).then_some((chain, pair))
        });
        let Some((chain, pair)) = found else { return false };
        self.swap(&chain, pair);
        self.take_free(vertex)
    }

    /// Returns false only if the vertex and those coloured so far cannot be coloured at all.
    fn recolour_near(&mut self, vertex: u32, deadline: &Deadline) -> Result<bool> {
        let (mut region, mut seen) = (vec![vertex], FxHashSet::from_iter([vertex]));
        let (mut explored, mut goal) = (0, FIRST_REGION);
        loop {
            while let Some(&next) = region.get(explored).filter(|_| region.len() < goal) {
                let coloured =
                    self.graph.neighbours(next).iter().filter(|&&v| self.colour(v) != UNCOLOURED);
                region.extend(coloured.filter(|&&other| seen.insert(other)));
                explored += 1;
            }
            let is_everything = explored == region.len();
            let effort = if is_everything { Effort::ENDLESS } else { LOCAL_EFFORT };
            if let Answer::Found(colours) = self.solve(&region, true, effort, deadline)? {
                region.iter().zip(colours).for_each(|(&vertex, colour)| self.set(vertex, colour));
                return Ok(true);
            }
            if is_everything || self.solve(&region, false, effort, deadline)? == Answer::Refuted {
                return Ok(false);
            }
            goal *= 2;
        }
    }

    /// Colours a region, either to `fit` the colours around it or by itself.
    fn solve(
        &self,
        region: &[u32],
        fit: bool,
        effort: Effort,
        deadline: &Deadline,
    ) -> Result<Answer<Vec<u8>>> {
        let mut problem = Problem::new(effort, deadline);
        let mut variables = FxHashMap::<u32, Vec<_>>::default();
        for (nth, &vertex) in region.iter().enumerate() {
            deadline.check_now_and_then(nth)?;
            variables.insert(vertex, self.palette().map(|_| problem.variable()).collect());
        }
        for (nth, vertex) in region.iter().enumerate() {
            deadline.check_now_and_then(nth)?;
            let own = &variables[vertex];
            problem.require_any(own.iter().copied());
            for other in self.graph.neighbours(*vertex) {
                match variables.get(other) {
                    Some(theirs) if other < vertex => {
                        own.iter().zip(theirs).for_each(|(&a, &b)| problem.allow_one(&[a, b]));
                    }
                    None if fit && self.colour(*other) != UNCOLOURED => {
                        problem.require_any([!own[usize::from(self.colour(*other))]]);
                    }
                    _ => {}
                }
            }
        }
        problem.solve(|holds| {
            let colour =
                |vertex| variables[vertex].iter().position(|&v| holds(v)).unwrap_or(0) as u8;
            region.iter().map(colour).collect()
        })
    }

    /// Swaps chains from commoner colours to rarer ones, for as long as that narrows the gap.
    fn even_out(&mut self) {
        let mut improved = true;
        while improved {
            improved = false;
            for vertex in 0..self.graph.len() as u32 {
                for rarer in self.palette() {
                    let pair = [self.colour(vertex), rarer];
                    let gap = self.used[usize::from(pair[0])]
                        .saturating_sub(self.used[usize::from(rarer)]);
                    let chain = (gap > 1).then(|| self.chain([vertex].into_iter(), pair)).flatten();
                    let Some(chain) = chain else { continue };
                    let commoner =
                        chain.iter().filter(|&&other| self.colour(other) == pair[0]).count();
                    if (1..gap).contains(&(2 * commoner).saturating_sub(chain.len())) {
                        self.swap(&chain, pair);
                        improved = true;
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::{Host, Job};

    fn graph(vertices: usize, edges: &[(u32, u32)]) -> Graph {
        let mut graph = Graph::new(vertices, 8);
        edges.iter().for_each(|&(a, b)| graph.join(a, b));
        graph
    }

    /// Vertex 0 is left, and its neighbours have every colour.
    fn stuck<'a>(graph: &'a Graph, count: u8, colours: &[u8]) -> Painting<'a> {
        let mut state = Painting::new(graph, count);
        (1..).zip(colours).for_each(|(vertex, &colour)| state.set(vertex, colour));
        assert!(!state.take_free(0));
        state
    }

    fn assert_proper(state: &Painting) {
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
        assert!(state.swap_chain(0));
        assert_proper(&state);
        assert_eq!(state.colours, [1, 0, 3, 2, 3, 2, 0]);
    }

    #[test]
    fn sat_takes_over_where_no_swap_helps() {
        // Each two neighbours of vertex 0 are tied by a chain of their own.
        let ties = [(1, 4), (4, 5), (5, 2), (2, 6), (6, 7), (7, 3), (3, 8), (8, 9), (9, 1)];
        let tied = graph(10, &[&ties[..], &[(0, 1), (0, 2), (0, 3)]].concat());
        let mut state = stuck(&tied, 3, &[0, 1, 2, 1, 0, 2, 1, 0, 2]);
        assert!(!state.swap_chain(0));
        assert!(state.recolour_near(0, &Job::new(&Host::memory()).deadline("colouring")).unwrap());
        assert_proper(&state);
    }

    #[test]
    fn four_mutual_neighbours_refute_three_colours() {
        let clique = graph(4, &[(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]);
        assert!(
            assign(&clique, 3, &Job::new(&Host::memory()).deadline("colouring")).unwrap().is_err()
        );
    }
}
