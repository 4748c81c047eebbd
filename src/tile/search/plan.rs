//! A board as rooms, and the doors and passages between them.
//!
//! A tile either lies in one room or covers a square of one passage. That holds whichever squares are
//! called narrow, so no argument rests on the choice.

use std::collections::BTreeSet;

use crate::board::{Cell, Plane, Triomino, Window, flood};
use crate::tile::grid::TileGrid;

/// A square is narrow unless it lies in a free block of this side.
const WIDE: u32 = 3;
/// How far into the rooms the tiles of a passage are followed.
const REACH: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Blocked,
    Narrow,
    Unvisited,
    Room(u32),
}

pub struct FloorPlan {
    places: Plane<Place>,
    pub rooms: Vec<Vec<Cell>>,
    pub passages: Vec<Passage>,
}

pub struct Passage {
    /// In reading order.
    pub squares: Vec<Cell>,
    /// Two or more that its tiles can reach.
    pub rooms: Vec<usize>,
}

impl FloorPlan {
    pub fn new(grid: &TileGrid) -> Self {
        let mut is_narrow = Plane::new(grid.bounds(), false);
        grid.open_cells().for_each(|cell| is_narrow[cell] = true);
        for block in grid.open_cells().map(|corner| Window::new(corner, WIDE, WIDE)) {
            if block.cells().all(|cell| grid.is_open(cell)) {
                block.cells().for_each(|cell| is_narrow[cell] = false);
            }
        }
        let mut passages = Vec::new();
        // Squares that touch at a corner can share a tile.
        for start in grid.open_cells() {
            let mut claim = |cell: &Cell| {
                is_narrow.get(*cell) == Some(true) && std::mem::take(&mut is_narrow[*cell])
            };
            let (mut squares, mut next) = (Vec::from_iter(Some(start).filter(&mut claim)), 0);
            while let Some(&from) = squares.get(next) {
                squares.extend(
                    Window::new(from, 1, 1).grown(1, grid.bounds()).cells().filter(&mut claim),
                );
                next += 1;
            }
            squares.sort_unstable();
            if !squares.is_empty() {
                passages.push(squares);
            }
        }
        Self::with(passages, grid)
    }

    /// A passage that leads to only one room is part of that.
    pub fn with(passages: Vec<Vec<Cell>>, grid: &TileGrid) -> Self {
        let mut places = Plane::new(grid.bounds(), Place::Blocked);
        grid.open_cells().for_each(|cell| places[cell] = Place::Unvisited);
        passages.iter().flatten().for_each(|&cell| places[cell] = Place::Narrow);
        let mut rooms = Vec::new();
        for start in grid.open_cells() {
            let room = Place::Room(rooms.len() as u32);
            let mut claim = |cell| {
                places.get(cell) == Some(Place::Unvisited)
                    && std::mem::replace(&mut places[cell], room) != room
            };
            if claim(start) {
                rooms.push(flood(start, |_, to| claim(to)));
            }
        }
        let mut plan = Self { places, rooms, passages: Vec::new() };
        let count = passages.len();
        for squares in passages {
            let tiles = squares
                .iter()
                .flat_map(|&cell| Triomino::over(cell))
                .filter(|&tile| grid.is_open_to(tile));
            let rooms = BTreeSet::from_iter(
                tiles.flat_map(Triomino::cells).filter_map(|cell| plan.room_of(cell)),
            );
            if rooms.len() > 1 {
                plan.passages.push(Passage { squares, rooms: rooms.into_iter().collect() });
            }
        }
        if plan.passages.len() == count {
            return plan;
        }
        Self::with(plan.passages.into_iter().map(|passage| passage.squares).collect(), grid)
    }

    fn room_of(&self, cell: Cell) -> Option<usize> {
        if let Place::Room(room) = self.places.get(cell)? { Some(room as usize) } else { None }
    }

    pub fn is_in_a_passage(&self, tile: Triomino) -> bool {
        tile.cells().into_iter().any(|cell| self.places[cell] == Place::Narrow)
    }

    /// How many squares of a room a tile covers.
    pub fn share(&self, tile: Triomino, room: usize) -> usize {
        tile.cells().into_iter().filter(|&cell| self.room_of(cell) == Some(room)).count()
    }
}

impl Passage {
    pub fn has_a_square_of(&self, tile: Triomino) -> bool {
        tile.cells().iter().any(|cell| self.squares.binary_search(cell).is_ok())
    }

    /// Its squares and those near them, which its tiles must not leave stranded.
    pub fn surroundings(&self, grid: &TileGrid) -> BTreeSet<Cell> {
        let near = self
            .squares
            .iter()
            .flat_map(|&cell| Window::new(cell, 1, 1).grown(REACH, grid.bounds()).cells());
        near.filter(|&cell| grid.is_open(cell)).collect()
    }
}
