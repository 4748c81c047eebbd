//! The one rule among readings: those that are plausible must agree, or the user is asked.

use super::{ReadRequest, Reading, empty};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};

/// The boards that one way of reading finds in a file, or why it finds none.
pub type Outcome = Result<Vec<Reading>, Failure>;

/// A way of reading that found no board.
pub struct Failure {
    pub error: Error,
    /// How many lines had been taken for rows.
    pub rows: usize,
}

/// The outcomes of several ways to read one text, with the plainest way first.
pub struct Candidates<'a> {
    request: ReadRequest<'a>,
    readings: Vec<Vec<Reading>>,
    /// Each failure, with the number of readings that came before it.
    failures: Vec<(usize, Failure)>,
}

impl<'a> Candidates<'a> {
    pub fn new(request: ReadRequest<'a>) -> Self {
        Self { request, readings: Vec::new(), failures: Vec::new() }
    }

    pub fn enter(&mut self, outcome: Outcome) {
        match outcome {
            Ok(boards) if boards.is_empty() => {}
            Ok(boards) => self.readings.push(boards),
            Err(failure) => self.failures.push((self.readings.len(), failure)),
        }
    }

    /// Enters another way to cut a grid, unless an earlier way has read much the same lines. Squares
    /// that stand apart are the squares, whatever their characters would make one by one.
    pub fn enter_if_wider(&mut self, outcome: Outcome) {
        if let Ok(boards) = &outcome {
            // If the plainest way found more rows and a mistake, this way has only skipped that.
            let skips_a_mistake = self.readings.is_empty()
                && self.failures.first().is_some_and(|(_, first)| first.rows > line_count(boards));
            let is_read_already = self.readings.iter().any(|earlier| covers(earlier, boards));
            if skips_a_mistake || is_read_already {
                return;
            }
        }
        self.enter(outcome);
    }

    /// Whether no other way need be tried: the first reading is of three quarters of the lines, and has
    /// more Ls than chance would give.
    pub fn is_settled(&self, all_lines: usize) -> bool {
        const BEYOND_CHANCE: usize = 8;
        let Some(boards) = self.readings.first() else { return false };
        let tiles = sound(boards);
        let rows: usize = boards.iter().map(|board| board.bounds().rows as usize).sum();
        let is_right = tiles > 1 && boards.iter().all(Reading::is_whole);
        (is_right || tiles >= BEYOND_CHANCE) && 4 * rows >= 3 * all_lines
    }

    /// The boards on which all plausible readings agree.
    pub fn decide(mut self) -> Result<Vec<Reading>> {
        if let Some(at) = self.larger_failure() {
            return Err(self.failures.swap_remove(at).1.error);
        }
        let is_accident = |boards: &Vec<Reading>| {
            self.readings.iter().any(|other| shows_to_be_accident(other, boards))
        };
        let accidents: Vec<_> = self.readings.iter().map(is_accident).collect();
        let mut plausible = Vec::new();
        for (boards, is_accident) in self.readings.into_iter().zip(accidents) {
            if !is_accident {
                plausible.push(boards);
            }
        }
        // A few numbers above a board are not the board, even if they could be a small one.
        let largest = plausible.iter().map(|boards| area(boards)).max().unwrap_or(0);
        plausible.retain(|boards| 2 * area(boards) >= largest);
        if !plausible.is_empty() {
            return agreed(plausible, self.request);
        }
        // The way that found most rows has the most useful error. Of equals, the plainest is taken.
        let failures = self.failures.into_iter().map(|(_, failure)| failure);
        let best = failures.rev().max_by_key(|failure| failure.rows);
        Err(best.map_or_else(empty, |failure| failure.error))
    }

    /// The index of a failure to read over twice as many rows as any reading has. To judge only the
    /// rest of the text would hide those rows.
    fn larger_failure(&self) -> Option<usize> {
        /// So few squares may be anything, even if they were found in the plainest way.
        const TINY: u64 = 8;
        let most_lines = self.readings.iter().map(|boards| line_count(boards)).max()?;
        let is_tiny = self.readings.iter().all(|boards| area(boards) <= TINY);
        let is_larger = |(earlier_readings, failure): &(usize, Failure)| {
            (*earlier_readings == 0 || is_tiny) && failure.rows > 2 * most_lines
        };
        self.failures.iter().position(is_larger)
    }
}

/// Whether a better reading of the same lines shows another to be an accident. Almost any text can
/// pass for a drawing, and a few numbers come in threes by chance.
fn shows_to_be_accident(better: &[Reading], other: &[Reading]) -> bool {
    if !covers(better, other) {
        return false;
    }
    if !has_tiles(other) {
        return has_tiles(better);
    }
    let is_mostly_wrong = 2 * sound(other) < pieces(other);
    is_mostly_wrong && sound(better) > 3 && better.iter().all(Reading::is_whole)
}

/// The first of some plausible readings, if all come to the same.
pub fn agreed(mut readings: Vec<Vec<Reading>>, request: ReadRequest) -> Result<Vec<Reading>> {
    // What is to be judged is of the size that was set, and what is to be drawn has no wrong piece.
    let is_as_expected = |boards: &Vec<Reading>| match request.assigned {
        Some(assigned) => boards.iter().all(|board| assigned.has_size(board.bounds())),
        None => boards.iter().all(Reading::is_flawless),
    };
    if readings.iter().any(is_as_expected) {
        readings.retain(is_as_expected);
    }
    let mut readings = readings.into_iter();
    let first = readings.next().ok_or_else(empty)?;
    let Some(other) = readings.find(|other| !come_to_the_same(&first, other, request)) else {
        return Ok(first);
    };
    let hint = match request.assigned {
        Some(_) if area(&first) != area(&other) => catalogued!("give-set-size"),
        _ => catalogued!("keep-only-board"),
    };
    let message =
        catalogued!("two-readings", first = described(&first), second = described(&other));
    Err(Error::input(message).hint(hint))
}

/// Whether two readings lead to the same verdict, or to the same board to draw.
fn come_to_the_same(first: &[Reading], second: &[Reading], request: ReadRequest) -> bool {
    // Drawings are cut in several ways that differ only in their empty margins.
    if !has_tiles(first) && !has_tiles(second) {
        return true;
    }
    let is_wrong = |boards: &[Reading]| match request.assigned {
        Some(_) => !boards.iter().all(Reading::is_whole),
        None => !boards.iter().all(Reading::is_flawless),
    };
    if is_wrong(first) || is_wrong(second) {
        return is_wrong(first) == is_wrong(second);
    }
    let shapes = |boards: &[Reading]| {
        boards.iter().map(|board| board.attempt.board.clone()).collect::<Vec<_>>()
    };
    shapes(first) == shapes(second)
}

fn described(boards: &[Reading]) -> Message {
    let [board] = boards else { return catalogued!("count-boards", count = boards.len()) };
    let verdict = if board.is_whole() {
        catalogued!("reading-tiling")
    } else {
        catalogued!("reading-no-tiling")
    };
    let size = board.attempt.board.size();
    catalogued!("reading", form = board.form.clone(), line = board.lines.start(), size, verdict)
}

fn has_tiles(boards: &[Reading]) -> bool {
    boards.iter().any(|board| !board.attempt.pieces.is_empty())
}

fn line_count(boards: &[Reading]) -> usize {
    boards.iter().map(|board| board.lines.clone().count()).sum()
}

fn area(boards: &[Reading]) -> u64 {
    boards.iter().map(|board| board.bounds().area()).sum()
}

fn sound(boards: &[Reading]) -> usize {
    boards.iter().map(|board| board.sound).sum()
}

fn pieces(boards: &[Reading]) -> usize {
    boards.iter().map(|board| board.attempt.pieces.len()).sum()
}

/// Whether one reading spans more than two thirds of the lines of another.
fn covers(one: &[Reading], other: &[Reading]) -> bool {
    let span = |boards: &[Reading]| {
        let first = boards.first().map_or(0, |board| *board.lines.start());
        first..boards.last().map_or(0, |board| board.lines.end() + 1)
    };
    let own = span(one);
    let others = span(other);
    let shared = own.start.max(others.start)..own.end.min(others.end);
    3 * shared.len() > 2 * others.len()
}
