//! The one rule among readings: those that are plausible must agree, or the user is asked.

use super::{ReadRequest, Reading, empty};
use crate::error::{Error, Result};
use crate::words::counted;

/// The boards that one way of reading finds in a file, or why it finds none.
pub type Outcome = Result<Vec<Reading>, Failure>;

pub struct Failure {
    pub error: Error,
    /// How many lines it had taken for rows.
    pub rows: usize,
}

/// The outcomes of several ways to read one text, with the plainest way first.
pub struct Contest<'a> {
    request: ReadRequest<'a>,
    readings: Vec<Vec<Reading>>,
    /// Each failure, with the number of readings that came before it.
    failures: Vec<(usize, Failure)>,
}

impl<'a> Contest<'a> {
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
        let is_read = |boards: &Vec<Reading>| {
            let lines: usize = boards.iter().map(|board| board.lines.clone().count()).sum();
            // If the plainest way found more rows and a mistake, this one has only skipped that.
            let skips_a_mistake = self.readings.is_empty()
                && self.failures.first().is_some_and(|(_, failure)| failure.rows > lines);
            skips_a_mistake || self.readings.iter().any(|earlier| covers(earlier, boards))
        };
        if !outcome.as_ref().is_ok_and(is_read) {
            self.enter(outcome);
        }
    }

    /// Whether the first reading is of nearly all the lines, and has more Ls than chance would give.
    pub fn is_settled(&self, all_lines: usize) -> bool {
        const BEYOND_CHANCE: usize = 8;
        let Some(boards) = self.readings.first() else { return false };
        let tiles = sound(boards);
        let rows: usize = boards.iter().map(|board| board.bounds().rows as usize).sum();
        let is_right = tiles > 1 && boards.iter().all(Reading::is_whole);
        (is_right || tiles >= BEYOND_CHANCE) && 4 * rows >= 3 * all_lines
    }

    pub fn decide(mut self) -> Result<Vec<Reading>> {
        if let Some(at) = self.unread_part() {
            return Err(self.failures.swap_remove(at).1.error);
        }
        let mut readings = self.readings;
        // Almost any text can pass for a drawing, and numbers come in threes by chance. Neither
        // counts against a reading of the same lines that is made of Ls.
        let is_outdone = |boards: &Vec<Reading>| {
            let outdoes = |other: &Vec<Reading>| {
                if has_tiles(boards) {
                    2 * sound(boards) < pieces(boards)
                        && sound(other) > 3
                        && other.iter().all(Reading::is_whole)
                } else {
                    has_tiles(other)
                }
            };
            readings.iter().any(|other| outdoes(other) && covers(other, boards))
        };
        let mut is_outdone = readings.iter().map(is_outdone).collect::<Vec<_>>().into_iter();
        readings.retain(|_| is_outdone.next() == Some(false));
        // A few numbers above a board are not the board, even if they could be a small one.
        let largest = readings.iter().map(|boards| area(boards)).max().unwrap_or(0);
        readings.retain(|boards| 2 * area(boards) >= largest);
        if readings.is_empty() {
            let most_rows = self.failures.into_iter().map(|(_, failure)| failure).rev();
            return Err(most_rows
                .max_by_key(|failure| failure.rows)
                .map_or_else(empty, |failure| failure.error));
        }
        agreed(readings, self.request)
    }

    /// A failure to read far more rows than any reading has. To judge the rest would hide those.
    fn unread_part(&self) -> Option<usize> {
        /// So few squares may be anything, even if they were found in the plainest way.
        const TINY: u64 = 8;
        let lines =
            |boards: &[Reading]| boards.iter().map(|board| board.lines.clone().count()).sum();
        let most_lines: usize = self.readings.iter().map(|boards| lines(boards)).max()?;
        let is_tiny = self.readings.iter().all(|boards| area(boards) <= TINY);
        let is_larger = |(earlier, failure): &(usize, Failure)| {
            (*earlier == 0 || is_tiny) && failure.rows > 2 * most_lines
        };
        self.failures.iter().position(is_larger)
    }
}

/// The first of some plausible readings, if all come to the same.
pub fn agreed(mut readings: Vec<Vec<Reading>>, request: ReadRequest) -> Result<Vec<Reading>> {
    // What is to be judged is of the size that was set, and what is to be drawn has no wrong piece.
    let is_as_expected = |boards: &Vec<Reading>| match request.set {
        Some(set) => boards.iter().all(|board| set.has_size(board.bounds())),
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
    let hint = match request.set {
        Some(_) if area(&first) != area(&other) => "give the --size that was set",
        _ => "keep only the board in the file, with a row a line and spaces between its numbers",
    };
    let message = format!("it could be {}, or {}", described(&first), described(&other));
    Err(Error::input(message).hint(hint))
}

fn come_to_the_same(first: &[Reading], second: &[Reading], request: ReadRequest) -> bool {
    // Drawings are cut in several ways that differ only in their empty margins.
    if !has_tiles(first) && !has_tiles(second) {
        return true;
    }
    let is_wrong = |boards: &[Reading]| match request.set {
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

fn described(boards: &[Reading]) -> String {
    let [board] = boards else { return counted(boards.len() as u64, "board") };
    let verdict = if board.is_whole() { "a tiling" } else { "no tiling" };
    let size = board.attempt.board.size();
    format!("{} from line {} ({size}, and {verdict})", board.form, board.lines.start())
}

fn has_tiles(boards: &[Reading]) -> bool {
    boards.iter().any(|board| !board.attempt.pieces.is_empty())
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
    let (own, others) = (span(one), span(other));
    3 * (own.start.max(others.start)..own.end.min(others.end)).len() > 2 * others.len()
}
