//! Colours tiles so that each keeps its colour when later ones, or blocks beside them, are added.
//!
//! Given tiles are coloured in the order of laying, and a tile's colour depends only on those before it. No
//! such rule can always succeed with four colours: a later tile may touch all four. So each tile takes
//! the colour that leaves the fewest places for such a tile. One that is stuck even so is left for
//! [`assign()`], which recolours as few others as it can.

use rustc_hash::FxHashMap;

use super::assign::assign;
use super::graph::{Contact, Graph};
use crate::board::{Board, Cell, Triomino, Window};
use crate::error::Result;
use crate::host::Deadline;
use crate::tile::Tiling;

/// Nobody follows more tiles than this from one picture to the next.
const MOST_TILES: usize = 2_000;
const COLOURS: u8 = 4;

/// The colour of each tile that can have a steady one, by the tile's first square.
pub fn colours(tiling: &Tiling, deadline: &Deadline) -> Result<FxHashMap<Cell, u8>> {
    let board = tiling.board();
    if !board.given().is_empty() && (board.wants_steady_colours() || tiling.has_free_squares()) {
        return Ok(of_given(board));
    }
    if board.blocks().is_empty() || tiling.tile_count() > MOST_TILES as u64 {
        return Ok(FxHashMap::default());
    }
    // The tiles beside blocks are coloured as if the hidden ones were not there.
    let shows = |tile: Triomino| !board.blocks().iter().any(|&block| tile.lies_within(block));
    let (graph, first_squares) = Graph::of(tiling, Contact::Edge, shows);
    let colours = assign(&graph, COLOURS, &[], deadline)?.unwrap_or_default();
    Ok(first_squares.into_iter().zip(colours).collect())
}

fn of_given(board: &Board) -> FxHashMap<Cell, u8> {
    let mut chosen = FxHashMap::default();
    if board.given().len() > MOST_TILES {
        return chosen;
    }
    let mut painted = Painted { bounds: board.bounds(), colours: FxHashMap::default() };
    for (number, tile) in board.given_as_laid() {
        let Some(colour) = painted.best_colour(tile, first_choice(number, board)) else { continue };
        painted.colours.extend(tile.cells().map(|cell| (cell, colour)));
        chosen.insert(tile.cells()[0], colour);
    }
    chosen
}

/// The colour that a tile prefers. Colours take turns along the numbers, or along the alphabet.
fn first_choice(number: u64, board: &Board) -> u8 {
    let last_of_name = board.name_of(number).and_then(|name| name.bytes().last());
    // The codes of `1`, `A` and `a` are all one more than a multiple of 4.
    let rank = last_of_name.map_or(number, u64::from);
    (rank.wrapping_sub(1) % u64::from(COLOURS)) as u8
}

/// The squares of the tiles that have been coloured so far.
struct Painted {
    bounds: Window,
    colours: FxHashMap<Cell, u8>,
}

impl Painted {
    /// The colour for a tile, or `None` if its neighbours have them all.
    fn best_colour(&self, tile: Triomino, first_choice: u8) -> Option<u8> {
        let taken = self.colours_around(tile);
        let around_later: Vec<u8> =
            self.places_beside(tile).into_iter().map(|later| self.colours_around(later)).collect();
        let risk = |&colour: &u8| {
            let seeing = |count| {
                around_later
                    .iter()
                    .filter(|&&set| (set | 1 << colour).count_ones() == count)
                    .count()
            };
            (seeing(4), seeing(3))
        };
        let in_turn = (0..COLOURS).map(|offset| (first_choice + offset) % COLOURS);
        in_turn.filter(|colour| taken & (1 << colour) == 0).min_by_key(risk)
    }

    /// The set of the colours that share an edge with a tile, with a bit for each.
    fn colours_around(&self, tile: Triomino) -> u8 {
        let neighbours = tile.cells().into_iter().flat_map(Cell::beside);
        neighbours
            .filter_map(|cell| self.colours.get(&cell))
            .fold(0, |set, colour| set | 1 << colour)
    }

    /// The places where a later tile could touch this one. Defects are ignored, so that moving them
    /// changes no colour.
    fn places_beside(&self, tile: Triomino) -> Vec<Triomino> {
        let own = tile.cells();
        let is_free = |cell: Cell| {
            self.bounds.contains(cell) && !own.contains(&cell) && !self.colours.contains_key(&cell)
        };
        let neighbours = own.into_iter().flat_map(Cell::beside).filter(|&cell| is_free(cell));
        let mut places: Vec<_> = neighbours.flat_map(Triomino::over).collect();
        places.sort_unstable();
        places.dedup();
        places.retain(|place| place.cells().into_iter().all(is_free));
        places
    }
}
