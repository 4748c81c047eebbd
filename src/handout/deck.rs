//! Varies a board by moving its defects, and deals the variants out like cards.
//!
//! A *variant* is the board with as many defects added as its area needs, together with a tiling.

use super::selection::Selection;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::host::Job;
use crate::random::Random;
use crate::tile::{TileGrid, Tiling};

/// Where a board needs two defects, they are at most this far apart in its shuffled list of free
/// squares. That bounds the search on a board where few pairs work.
const MOST_PAIR_DISTANCE: usize = 8;

/// How many boards a page has.
#[derive(Clone, Copy)]
pub enum PageLength {
    /// The page has just this many, even if a board must then appear on it twice.
    Exactly(usize),
    /// The page has this many, or fewer if the board has fewer variants.
    AtMost(usize),
}

/// The variants of one board, to be dealt out a page at a time.
pub struct Deck {
    variants: Vec<Tiling>,
    boards_per_page: usize,
    /// The cards that have not been dealt since the last shuffle. Card n is variant n, counting
    /// round again if a page has more boards than there are variants.
    undealt: Vec<usize>,
    /// Whether any page has been dealt.
    has_dealt: bool,
    random: Random,
}

impl Deck {
    /// A deck with enough variants for all the pages of a selection, if the board has so many.
    pub fn new(
        board: &Board,
        length: PageLength,
        selection: &Selection,
        job: &Job,
    ) -> Result<Self> {
        let (PageLength::Exactly(most) | PageLength::AtMost(most)) = length;
        let mut random = Random::new(selection.seed);
        let variants = variants_for(selection, board, most, &mut random, job)?;
        let boards_per_page = match length {
            PageLength::Exactly(count) => count,
            PageLength::AtMost(count) => count.min(variants.len()),
        };
        // The result is unused, but the later shuffles of every seed depend on these draws.
        random.shuffle(&mut [(); 16]);
        Ok(Self { variants, boards_per_page, undealt: Vec::new(), has_dealt: false, random })
    }

    /// The boards of the next page. When the deck runs out it is shuffled, which makes new pages
    /// from the same boards.
    pub fn deal_page(&mut self) -> Vec<Tiling> {
        if self.undealt.len() < self.boards_per_page {
            self.undealt = (0..self.variants.len().max(self.boards_per_page)).collect();
            // The variants start in a random order, with the unused ones on top.
            if self.has_dealt {
                self.random.shuffle(&mut self.undealt);
            }
        }
        self.has_dealt = true;
        let cards = self.undealt.drain(..self.boards_per_page);
        cards.map(|card| self.variants[card % self.variants.len()].clone()).collect()
    }
}

/// Enough variants for the puzzles of a selection, if the board has so many. Those whose tilings
/// the lesson has used already come last.
pub fn variants_for(
    selection: &Selection,
    board: &Board,
    boards_per_puzzle: usize,
    random: &mut Random,
    job: &Job,
) -> Result<Vec<Tiling>> {
    let Some(used) = &selection.used_solutions else {
        return variants(board, selection.wanted * boards_per_puzzle, random, job);
    };
    let count = (selection.wanted + used.count()) * boards_per_puzzle;
    let mut found = variants(board, count, random, job)?;
    found.sort_by_cached_key(|tiling| used.contains(tiling));
    Ok(found)
}

/// At least one and at most `count` variants of a board, in a random order.
pub fn variants(
    board: &Board,
    count: usize,
    random: &mut Random,
    job: &Job,
) -> Result<Vec<Tiling>> {
    let defects_needed = board.free_squares() % 3;
    if defects_needed == 0 {
        return Ok(vec![Tiling::find(board, None, job)?]);
    }
    let mut cells: Vec<_> = TileGrid::new(board)?.open_cells().collect();
    random.shuffle(&mut cells);

    // A second defect is the square that lies some distance after the first in the shuffled list.
    // Distances stop short of half the list, beyond which the same pairs would come again.
    let needs_pair = defects_needed == 2;
    let last_distance =
        if needs_pair { ((cells.len() - 1) / 2).clamp(1, MOST_PAIR_DISTANCE) } else { 1 };
    let mut found = Vec::new();
    for distance in 1..=last_distance {
        for (index, &cell) in cells.iter().enumerate() {
            let mut variant = board.clone().with_defect(cell)?;
            if needs_pair {
                variant = variant.with_defect(cells[(index + distance) % cells.len()])?;
            }
            if let Ok(tiling) = Tiling::attempt(&variant, None, job)? {
                found.push(tiling);
            }
            if found.len() == count {
                return Ok(found);
            }
        }
    }
    if found.is_empty() {
        return Err(Error::impossible("no choice of defects gives this board a tiling")
            .hint("choose another board"));
    }
    Ok(found)
}
