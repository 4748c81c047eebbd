//! Which tiles touch which.

use crate::board::Cell;
use crate::tile::Tiling;

/// What makes two tiles neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    Edge,
    EdgeOrCorner,
}

/// Vertices are numbered from 0.
pub struct Graph {
    degrees: Vec<u8>,
    /// `stride` places for each vertex, of which its degree are used.
    neighbours: Vec<u32>,
    stride: usize,
}

impl Graph {
    pub fn new(vertices: usize, most_neighbours: usize) -> Self {
        let neighbours = vec![0; vertices * most_neighbours];
        Self { degrees: vec![0; vertices], neighbours, stride: most_neighbours }
    }

    /// The graph of a tiling, and the first square of each vertex's tile. Vertices are in
    /// reading order, so the colours do not depend on how the tiles are numbered.
    pub fn of(tiling: &Tiling, contact: Contact) -> (Self, Vec<Cell>) {
        // An L has 8 edges, and 5 outward corners.
        let most_neighbours = if contact == Contact::Edge { 8 } else { 13 };
        let mut graph = Self::new(tiling.tile_count() as usize, most_neighbours);
        let mut firsts = Vec::with_capacity(graph.len());
        let bounds = tiling.board().bounds();
        let (mut above, mut here) = (Vec::<Option<u32>>::new(), Vec::new());
        for row in bounds.row_range() {
            for col in 0..bounds.cols as usize {
                let Some(tile) = tiling.cover(Cell::new(row, col as u32)).tile() else {
                    here.push(None);
                    continue;
                };
                let first = tile.cells()[0];
                let line = if first.row < row { &above } else { &here };
                let vertex = line.get(first.col as usize).copied().flatten().unwrap_or_else(|| {
                    firsts.push(first);
                    firsts.len() as u32 - 1
                });
                let before = col.wrapping_sub(1);
                let touching =
                    [here.get(before), above.get(col), above.get(before), above.get(col + 1)];
                let count = if contact == Contact::Edge { 2 } else { 4 };
                for &other in touching[..count].iter().flatten().copied().flatten() {
                    graph.join(vertex, other);
                }
                here.push(Some(vertex));
            }
            std::mem::swap(&mut above, &mut here);
            here.clear();
        }
        (graph, firsts)
    }

    pub fn join(&mut self, a: u32, b: u32) {
        if a != b && !self.neighbours(a).contains(&b) {
            for (from, to) in [(a as usize, b), (b as usize, a)] {
                self.neighbours[from * self.stride + usize::from(self.degrees[from])] = to;
                self.degrees[from] += 1;
            }
        }
    }

    pub fn len(&self) -> usize {
        self.degrees.len()
    }

    pub fn neighbours(&self, vertex: u32) -> &[u32] {
        let vertex = vertex as usize;
        &self.neighbours[vertex * self.stride..][..self.degrees[vertex].into()]
    }

    /// An order in which each vertex has few neighbours before it: the reverse of removing a
    /// vertex of least degree again and again.
    pub fn smallest_last(&self) -> Vec<u32> {
        const REMOVED: u8 = u8::MAX;
        let mut degrees = self.degrees.clone();
        let mut by_degree = vec![Vec::new(); self.stride + 1];
        (0..)
            .zip(&degrees)
            .for_each(|(vertex, &degree)| by_degree[usize::from(degree)].push(vertex));
        let mut order = Vec::with_capacity(self.len());
        // A vertex is filed again each time its degree falls, so its older entries come too late.
        while let Some(vertex) = by_degree.iter_mut().find_map(Vec::pop) {
            if std::mem::replace(&mut degrees[vertex as usize], REMOVED) == REMOVED {
                continue;
            }
            order.push(vertex);
            for &other in self.neighbours(vertex) {
                let degree = &mut degrees[other as usize];
                if *degree != REMOVED {
                    *degree -= 1;
                    by_degree[usize::from(*degree)].push(other);
                }
            }
        }
        order.reverse();
        order
    }
}
