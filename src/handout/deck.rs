//! Varies a board by moving its defects, and draws pages of the variants at random.
//!
//! A *variant* is the board with as many defects added as its area needs, together with a tiling.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::message::catalogued;
use crate::random::Random;
use crate::tile::unique::TRIES_FOR_NEXT;
use crate::tile::{TileGrid, Tiling};

/// Where a board needs two defects, they are at most this far apart in its shuffled list of free
/// squares. That bounds the search on a board where few pairs work.
const MOST_PAIR_DISTANCE: usize = 8;

/// With this many draws for each page that is taken, the last page that is left is missed about once
/// in nine million times.
const DRAWS_PER_TAKEN_PAGE: usize = 16;

/// How many boards a page has.
#[derive(Clone, Copy)]
pub enum PageLength {
    /// The page has just this many, even if a board must then appear on it twice.
    Exactly(usize),
    /// The page has this many, or fewer if the board has fewer variants.
    AtMost(usize),
}

/// The tiling, if there is one, for each list of added defects that has been tried.
type Attempts = FxHashMap<Vec<Cell>, Option<Tiling>>;

/// The variants of one board.
pub struct Deck {
    board: Board,
    /// The squares on which a defect can be added.
    free_squares: Vec<Cell>,
    boards_per_page: usize,
    /// A page's worth of variants, which fill up a page whose own search finds too few.
    reserve: Vec<Tiling>,
    attempts: Mutex<Attempts>,
}

impl Deck {
    /// The deck of a board. It fails if the board has no variant.
    pub fn new(board: &Board, length: PageLength, job: &Job) -> Result<Self> {
        let (PageLength::Exactly(most) | PageLength::AtMost(most)) = length;
        let mut deck = Self {
            board: board.clone(),
            free_squares: TileGrid::new(board)?.open_cells().collect(),
            boards_per_page: most,
            reserve: Vec::new(),
            attempts: Mutex::default(),
        };
        if deck.free_squares.len() < 3 {
            return Err(Error::input(catalogued!("no-room-for-tile"))
                .hint(catalogued!("no-room-for-tile-hint")));
        }
        deck.reserve = if deck.defects_needed() == 0 {
            vec![Tiling::find(board, None, job)?]
        } else {
            deck.search(&mut Random::new(0), job)?
        };
        if deck.reserve.is_empty() {
            return Err(Error::impossible(catalogued!("no-defects-work"))
                .hint(catalogued!("another-board")));
        }
        if let PageLength::AtMost(_) = length {
            deck.boards_per_page = deck.reserve.len();
        }
        Ok(deck)
    }

    /// How many draws from a deck it takes to be sure that every page is among the `taken` ones.
    pub fn patience(taken: usize) -> usize {
        TRIES_FOR_NEXT + DRAWS_PER_TAKEN_PAGE * taken
    }

    /// The boards of a random page. There is at least one, and they differ if the deck has enough.
    pub fn draw(&self, random: &mut Random, job: &Job) -> Result<Vec<Tiling>> {
        let mut page = self.search(random, job)?;
        for spare in &self.reserve {
            let is_short = page.len() < self.boards_per_page;
            if is_short && page.iter().all(|tiling| tiling.board() != spare.board()) {
                page.push(spare.clone());
            }
        }
        Ok(page.iter().cycle().take(self.boards_per_page).cloned().collect())
    }

    fn defects_needed(&self) -> usize {
        self.free_squares.len() % 3
    }

    /// Up to a page's worth of different variants that have added defects, in a random order.
    fn search(&self, random: &mut Random, job: &Job) -> Result<Vec<Tiling>> {
        // A second defect is the square that lies some distance after the first in the shuffled list.
        // Distances stop short of half the list, beyond which the same pairs would come again.
        let last_distance = match self.defects_needed() {
            0 => return Ok(Vec::new()),
            1 => 1,
            _ => ((self.free_squares.len() - 1) / 2).clamp(1, MOST_PAIR_DISTANCE),
        };
        let mut cells = self.free_squares.clone();
        random.shuffle(&mut cells);
        let mut found = Vec::new();
        for distance in 1..=last_distance {
            for (index, &cell) in cells.iter().enumerate() {
                let pair = [cell, cells[(index + distance) % cells.len()]];
                found.extend(self.variant(&pair[..self.defects_needed()], job)?);
                if found.len() == self.boards_per_page {
                    return Ok(found);
                }
            }
        }
        Ok(found)
    }

    /// The variant with these defects added, if it has a tiling.
    fn variant(&self, defects: &[Cell], job: &Job) -> Result<Option<Tiling>> {
        let mut defects = defects.to_vec();
        defects.sort_unstable();
        if let Some(known) = self.attempts().get(&defects) {
            return Ok(known.clone());
        }
        let board = defects.iter().copied().try_fold(self.board.clone(), Board::with_defect)?;
        let tiling = Tiling::attempt(&board, None, job)?.ok();
        self.attempts().insert(defects, tiling.clone());
        Ok(tiling)
    }

    fn attempts(&self) -> MutexGuard<'_, Attempts> {
        self.attempts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
