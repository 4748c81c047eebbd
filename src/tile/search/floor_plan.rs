//! Divides a board into rooms and passages, like the floor plan of a building.
//!
//! A square is *narrow* unless it lies in some open block of 3×3. A *passage* is a connected group of
//! narrow squares that leads from one room to another, and a *door* is a passage of one square. A
//! *room* is a connected part of what is left, including any narrow dead ends.
//!
//! Every tile either lies within one room or covers a square of exactly one passage. That holds
//! whichever squares are called narrow, so no proof rests on that choice.

use std::collections::BTreeSet;

use crate::board::{Cell, Plane, Triomino, Window, flood};
use crate::tile::grid::TileGrid;

/// A square is narrow unless it lies in an open block of this side.
const WIDE: u32 = 3;
/// How many squares into the rooms the surroundings of a passage reach.
const SURROUNDINGS: u32 = 2;

/// What a square belongs to.
#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Blocked,
    Passage,
    /// The square is in a room that has not been numbered yet.
    Unvisited,
    /// The square is in the room with this index.
    Room(u32),
}

/// The rooms and passages of a board.
pub struct FloorPlan {
    zones: Plane<Zone>,
    /// The squares of each room.
    pub rooms: Vec<Vec<Cell>>,
    pub passages: Vec<Passage>,
}

/// A narrow way between rooms.
pub struct Passage {
    /// The squares of the passage, in reading order.
    pub squares: Vec<Cell>,
    /// The indices of the rooms that a tile on the passage can reach. There are two or more.
    pub rooms: Vec<usize>,
}

impl FloorPlan {
    /// Finds the rooms and passages among the open squares of a grid.
    pub fn new(grid: &TileGrid) -> Self {
        Self::with_passages(narrow_groups(grid), grid)
    }

    /// The plan in which only these groups of squares can be passages. A group that leads to only
    /// one room becomes a part of that room.
    pub fn with_passages(groups: Vec<Vec<Cell>>, grid: &TileGrid) -> Self {
        let mut zones = Plane::new(grid.bounds(), Zone::Blocked);
        for cell in grid.open_cells() {
            zones[cell] = Zone::Unvisited;
        }
        for &cell in groups.iter().flatten() {
            zones[cell] = Zone::Passage;
        }
        let rooms = number_rooms(&mut zones, grid);

        let mut plan = Self { zones, rooms, passages: Vec::new() };
        let group_count = groups.len();
        for squares in groups {
            let rooms = plan.rooms_reached_from(&squares, grid);
            if rooms.len() > 1 {
                plan.passages.push(Passage { squares, rooms });
            }
        }
        if plan.passages.len() == group_count {
            return plan;
        }
        // The squares of the other groups must now join their rooms.
        let passages = plan.passages.into_iter().map(|passage| passage.squares);
        Self::with_passages(passages.collect(), grid)
    }

    /// The indices of the rooms that tiles on some squares can reach, in order.
    fn rooms_reached_from(&self, squares: &[Cell], grid: &TileGrid) -> Vec<usize> {
        let tiles = squares.iter().flat_map(|&cell| Triomino::over(cell));
        let reached = tiles.filter(|&tile| grid.is_open_to(tile)).flat_map(Triomino::cells);
        let rooms: BTreeSet<_> = reached.filter_map(|cell| self.room_of(cell)).collect();
        rooms.into_iter().collect()
    }

    fn room_of(&self, cell: Cell) -> Option<usize> {
        if let Zone::Room(room) = self.zones.get(cell)? { Some(room as usize) } else { None }
    }

    /// Whether a tile covers a square of any passage.
    pub fn is_in_a_passage(&self, tile: Triomino) -> bool {
        tile.cells().into_iter().any(|cell| self.zones[cell] == Zone::Passage)
    }

    /// How many squares of a room a tile covers.
    pub fn squares_in_room(&self, tile: Triomino, room: usize) -> usize {
        tile.cells().into_iter().filter(|&cell| self.room_of(cell) == Some(room)).count()
    }
}

impl Passage {
    /// Whether a tile covers a square of this passage.
    pub fn has_a_square_of(&self, tile: Triomino) -> bool {
        tile.cells().iter().any(|cell| self.squares.binary_search(cell).is_ok())
    }

    /// The passage and the open squares near it. Its tiles must leave those possible to cover.
    pub fn surroundings(&self, grid: &TileGrid) -> BTreeSet<Cell> {
        let near =
            |&cell: &Cell| Window::new(cell, 1, 1).grown(SURROUNDINGS, grid.bounds()).cells();
        self.squares.iter().flat_map(near).filter(|&cell| grid.is_open(cell)).collect()
    }
}

/// The connected groups of narrow squares, each in reading order. Squares that touch only at a corner
/// count as connected, since they can share a tile.
fn narrow_groups(grid: &TileGrid) -> Vec<Vec<Cell>> {
    let mut is_narrow = Plane::new(grid.bounds(), false);
    for cell in grid.open_cells() {
        is_narrow[cell] = true;
    }
    for block in grid.open_cells().map(|corner| Window::new(corner, WIDE, WIDE)) {
        if block.cells().all(|cell| grid.is_open(cell)) {
            for cell in block.cells() {
                is_narrow[cell] = false;
            }
        }
    }

    // A square's flag is cleared when it joins a group, so that it joins only one.
    let mut groups = Vec::new();
    for start in grid.open_cells() {
        if !std::mem::take(&mut is_narrow[start]) {
            continue;
        }
        let mut group = vec![start];
        let mut explored = 0;
        while let Some(&from) = group.get(explored) {
            for to in Window::new(from, 1, 1).grown(1, grid.bounds()).cells() {
                if std::mem::take(&mut is_narrow[to]) {
                    group.push(to);
                }
            }
            explored += 1;
        }
        group.sort_unstable();
        groups.push(group);
    }
    groups
}

/// Makes a room of each connected group of unvisited squares, and returns the rooms' squares.
fn number_rooms(zones: &mut Plane<Zone>, grid: &TileGrid) -> Vec<Vec<Cell>> {
    let mut rooms = Vec::new();
    for start in grid.open_cells() {
        let room = Zone::Room(rooms.len() as u32);
        let mut claim = |cell| {
            let is_new = zones.get(cell) == Some(Zone::Unvisited);
            if is_new {
                zones[cell] = room;
            }
            is_new
        };
        if claim(start) {
            rooms.push(flood(start, |_, to| claim(to)));
        }
    }
    rooms
}
