//! A tiling as it is laid: step by step, and region by region.
//!
//! A *step* lays one tile, in the order of the tiles' numbers. The given tiles lie there before the
//! first step. A tiling that is *cut short* still knows all its tiles, but shows only the early ones.

use std::sync::Arc;

use super::{Cover, Method, Placement, Tiling};
use crate::board::{Board, Cell, Window};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued, message};
use crate::option::Key;

/// The highest number and the greatest depth that a tile may have, and still show.
#[derive(Clone, Copy, Debug)]
pub struct Cutoff {
    number: u64,
    depth: u8,
}

/// The order in which the named tiles of an attempt are laid. They have the numbers from 1, and any
/// other tile is laid in the order of its number.
#[derive(Clone, Debug, Default)]
pub struct LayingOrder {
    /// The number of the tile that takes each turn.
    numbers: Arc<[u64]>,
    /// The turn, from 1, of the tile with each number.
    turns: Arc<[u64]>,
}

impl LayingOrder {
    pub fn of(board: &Board) -> Self {
        let laid = board.given_as_laid().into_iter().take(board.names().len());
        let numbers: Arc<[u64]> = laid.map(|(number, _)| number).collect();
        let mut turns: Vec<u64> = (1..).take(numbers.len()).collect();
        turns.sort_by_key(|&turn| numbers[turn as usize - 1]);
        Self { numbers, turns: turns.into() }
    }

    fn turn_of(&self, number: u64) -> u64 {
        entry(&self.turns, number)
    }

    fn number_at(&self, turn: u64) -> u64 {
        entry(&self.numbers, turn)
    }
}

/// The nth entry of a permutation, from 1. It leaves the numbers beyond its end as they are.
fn entry(permutation: &[u64], nth: u64) -> u64 {
    let index = usize::try_from(nth.wrapping_sub(1)).ok();
    index.and_then(|index| permutation.get(index)).copied().unwrap_or(nth)
}

impl Tiling {
    /// This tiling after `step` steps, and with only the first `levels` levels of the recursion.
    /// `None` sets no limit.
    pub(crate) fn until(&self, step: Option<u64>, levels: Option<u32>) -> Result<Self> {
        // A limit that hides no tile is dropped, so that the tiling does not count as cut short.
        let mut number = None;
        if let Some(step) = step {
            if step > self.steps() {
                return Err(Error::input(catalogued!("no-such-step", step))
                    .hint(catalogued!("step-range", last = self.steps()))
                    .about(Key::STEP));
            }
            number = self
                .laid_at(step + 1)
                .map(|first_hidden| self.order.turn_of(first_hidden.number).saturating_sub(1));
        }
        let mut depth = None;
        if let Some(levels) = levels {
            let all =
                self.levels_for(message!("[depth]")).map_err(|error| error.about(Key::DEPTH))?;
            if levels < all.into() {
                match levels.checked_sub(1) {
                    Some(deepest) => depth = Some(deepest as u8),
                    None => number = Some(0),
                }
            }
        }
        if number.is_none() && depth.is_none() {
            return Ok(self.clone());
        }
        let cutoff = Cutoff { number: number.unwrap_or(u64::MAX), depth: depth.unwrap_or(u8::MAX) };
        Ok(Self { cutoff: Some(cutoff), ..self.clone() })
    }

    /// This tiling with only the board's given tiles showing.
    pub(crate) fn unlaid(self) -> Self {
        let last_given = self.board.given().last().map_or(0, |&(number, _)| number);
        let hides_tiles = last_given < self.last_number();
        let cutoff = Cutoff { number: last_given, depth: u8::MAX };
        Self { cutoff: hides_tiles.then_some(cutoff), ..self }
    }

    /// This tiling with every tile showing.
    pub(crate) fn whole(&self) -> Self {
        Self { cutoff: None, ..self.clone() }
    }

    /// Whether some tiles are hidden.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.cutoff.is_some()
    }

    /// Whether one of this tiling's tiles is showing.
    pub(crate) fn shows(&self, tile: &Placement) -> bool {
        self.cutoff.is_none_or(|cutoff| {
            self.order.turn_of(tile.number) <= cutoff.number
                && tile.depth.is_none_or(|depth| depth <= cutoff.depth)
        })
    }

    /// Whether no tile at all is showing.
    pub(crate) fn is_blank(&self) -> bool {
        let first = match &self.method {
            Method::Recursive(method) => method.numbered(1),
            Method::Stored(method) => method.nth(self.order.number_at(1) - 1),
            Method::Bare => None,
        };
        first.is_none_or(|tile| !self.shows(&tile))
    }

    /// Whether the given tiles show, and no others.
    pub(crate) fn shows_only_given(&self) -> bool {
        let is_attempt = self.lays_given && self.board.free_squares() > 0 && !self.is_cut_short();
        is_attempt || self.laid_at(1).is_none_or(|first| !self.shows(&first))
    }

    /// Whether some square that should be covered shows no tile.
    pub(crate) fn has_free_squares(&self) -> bool {
        let laid = self.tile_count() - self.board.given().len() as u64;
        self.is_cut_short() || 3 * laid < self.board.free_squares()
    }

    /// How many tiles lie there before the first step.
    fn tiles_at_start(&self) -> u64 {
        if self.lays_given { 0 } else { self.board.given().len() as u64 }
    }

    /// The number of steps in the whole tiling.
    pub(crate) fn steps(&self) -> u64 {
        self.tile_count() - self.tiles_at_start()
    }

    /// The tile that a step lays, whether or not it is showing. Steps count from 1.
    pub(crate) fn laid_at(&self, step: u64) -> Option<Placement> {
        match &self.method {
            Method::Recursive(method) => method.numbered(step),
            Method::Stored(method) => {
                method.nth(self.order.number_at(self.tiles_at_start() + step).checked_sub(1)?)
            }
            Method::Bare => None,
        }
    }

    /// The tile with a number, whether or not it is showing.
    pub(crate) fn numbered(&self, number: u64) -> Option<Placement> {
        match &self.method {
            Method::Recursive(method) => method.numbered(number),
            Method::Stored(method) => method.numbered(number),
            Method::Bare => None,
        }
    }

    /// The highest number of any tile, or 0 if there are no tiles.
    pub(crate) fn last_number(&self) -> u64 {
        self.laid_at(self.steps()).map_or(0, |tile| self.order.turn_of(tile.number))
    }

    /// The number of levels in the recursion. For any other tiling, the error says that `what`, an
    /// option or a command, needs them.
    pub(crate) fn levels_for(&self, what: impl Into<Message>) -> Result<u8> {
        self.levels().ok_or_else(|| {
            Error::input(catalogued!("needs-recursion", what = what.into()))
                .hint(catalogued!("needs-recursion-hint"))
        })
    }

    /// The region of the recursion that a tile is the centre of.
    pub(crate) fn region_of(&self, tile: &Placement) -> Option<Window> {
        let order = u32::from(self.levels()? - tile.depth?);
        Some(Window::new(tile.triomino.corner.aligned(order), 1 << order, 1 << order))
    }

    /// The centre tile of a region of the recursion. A single square has none.
    pub(crate) fn centre_of(&self, region: Window) -> Option<Placement> {
        self.recursion()?.centre_of(region)
    }

    /// The hole of a region of the recursion, and what lies on it. The hole is the square that is
    /// taken before the region's centre tile is laid.
    pub(crate) fn hole_of(&self, region: Window) -> Option<(Cell, Cover)> {
        let hole = self.recursion()?.hole_of(region);
        Some((hole, self.cover_at(hole)))
    }
}
