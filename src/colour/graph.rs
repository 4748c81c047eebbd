//! The graph of a tiling: a vertex for each tile, and an edge between tiles that touch.

use crate::board::{Cell, Triomino};
use crate::tile::Tiling;

/// What makes two tiles neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    Edge,
    EdgeOrCorner,
}

/// An undirected graph of bounded degree, whose vertices are numbered from 0.
pub struct Graph {
    /// The number of neighbours of each vertex.
    degrees: Vec<u8>,
    /// The lists of neighbours, one after another. Each has `stride` slots, used or not.
    neighbours: Vec<u32>,
    stride: usize,
}

impl Graph {
    /// A graph with no edges yet.
    pub fn new(vertices: usize, most_neighbours: usize) -> Self {
        let neighbours = vec![0; vertices * most_neighbours];
        Self { degrees: vec![0; vertices], neighbours, stride: most_neighbours }
    }

    /// The graph of the tiles that pass a test, and the first square of each vertex's tile. Vertices
    /// are in reading order, so the colours do not depend on how the tiles are numbered.
    pub fn of(
        tiling: &Tiling,
        contact: Contact,
        has: impl Fn(Triomino) -> bool,
    ) -> (Self, Vec<Cell>) {
        // An L has 8 edges, and 5 outward corners.
        let most_neighbours = match contact {
            Contact::Edge => 8,
            Contact::EdgeOrCorner => 13,
        };
        let mut graph = Self::new(tiling.tile_count() as usize, most_neighbours);
        let mut first_squares = Vec::with_capacity(graph.len());
        let bounds = tiling.board().bounds();
        // These hold the vertex on each square of the previous row, and of this row so far.
        let mut above: Vec<Option<u32>> = Vec::new();
        let mut current: Vec<Option<u32>> = Vec::new();
        let vertex_at = |line: &[Option<u32>], col: usize| line.get(col).copied().flatten();
        for row in bounds.row_range() {
            for col in 0..bounds.cols as usize {
                let tile = tiling.cover(Cell::new(row, col as u32)).tile();
                let Some(tile) = tile.filter(|tile| has(tile.triomino)) else {
                    current.push(None);
                    continue;
                };
                // A tile gets its vertex on its first square, and its other squares look that up.
                let first = tile.cells()[0];
                let line = if first.row < row { &above } else { &current };
                let vertex = vertex_at(line, first.col as usize).unwrap_or_else(|| {
                    first_squares.push(first);
                    first_squares.len() as u32 - 1
                });
                let mut join_to = |line: &[Option<u32>], col: usize| {
                    if let Some(other) = vertex_at(line, col) {
                        graph.join(vertex, other);
                    }
                };
                let left = col.wrapping_sub(1);
                join_to(&current, left);
                join_to(&above, col);
                if contact == Contact::EdgeOrCorner {
                    join_to(&above, left);
                    join_to(&above, col + 1);
                }
                current.push(Some(vertex));
            }
            std::mem::swap(&mut above, &mut current);
            current.clear();
        }
        graph.degrees.truncate(first_squares.len());
        (graph, first_squares)
    }

    /// Adds an edge, unless it is a loop or is there already.
    pub fn join(&mut self, a: u32, b: u32) {
        if a != b && !self.neighbours(a).contains(&b) {
            self.add_neighbour(a, b);
            self.add_neighbour(b, a);
        }
    }

    fn add_neighbour(&mut self, vertex: u32, neighbour: u32) {
        let vertex = vertex as usize;
        self.neighbours[vertex * self.stride + usize::from(self.degrees[vertex])] = neighbour;
        self.degrees[vertex] += 1;
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.degrees.len()
    }

    pub fn neighbours(&self, vertex: u32) -> &[u32] {
        let vertex = vertex as usize;
        &self.neighbours[vertex * self.stride..][..self.degrees[vertex].into()]
    }

    /// The smallest-last order, in which each vertex has few neighbours before it. It is the
    /// reverse of removing a vertex of least degree again and again.
    pub fn smallest_last(&self) -> Vec<u32> {
        const REMOVED: u8 = u8::MAX;
        let mut degrees = self.degrees.clone();
        let mut by_degree = vec![Vec::new(); self.stride + 1];
        for (vertex, &degree) in (0..).zip(&degrees) {
            by_degree[usize::from(degree)].push(vertex);
        }
        let mut order = Vec::with_capacity(self.len());
        // A vertex is listed again each time its degree falls. By the time that an older entry comes
        // up, the vertex has been removed.
        while let Some(vertex) = by_degree.iter_mut().find_map(Vec::pop) {
            if degrees[vertex as usize] == REMOVED {
                continue;
            }
            degrees[vertex as usize] = REMOVED;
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
