//! Holds a tiling against the assignment, and sums up what a file came to.

use rustc_hash::FxHashSet;
use strum::IntoStaticStr;

use crate::board::assigned::AssignedBoard;
use crate::board::attempt::{Attempt, Piece, Verdict};
use crate::board::place::{Defect, Sides};
use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::message::{Flags, Message, catalogued};
use crate::option::Key;
use crate::recipe::{Context, Plan, shapes};
use crate::tile::unlike_recursion;
use crate::words::grouped;

/// How many lines of a verdict are kept as data. More would bury the picture in the studio.
const KEPT_LINES: usize = 200;

/// What a tiling must be to be valid.
pub struct Marking {
    pub assigned: AssignedBoard,
    must_be_recursive: bool,
}

impl Marking {
    /// Refuses an assignment that is itself mistaken, which would make every file wrong.
    pub fn of(plan: &Plan, cx: &mut Context) -> Result<Self> {
        let options = &plan.recipe.board;
        if options.defect.contains(&Defect::Random) {
            return Err(Error::input(catalogued!("set-defect-random"))
                .hint(catalogued!("set-defect-random-hint"))
                .about(Key::DEFECT));
        }
        let board = match shapes::only(plan, cx)? {
            Some(shape) => Some(shape.board),
            None => options.rectangle()?,
        };
        let outside = board.as_ref().map_or_else(Vec::new, |board| board.outside().to_vec());
        let size = board.as_ref().map(|board| Sides { rows: board.rows(), cols: board.cols() });
        let marking = Self {
            assigned: AssignedBoard { size, outside, defects: options.defect.clone() },
            must_be_recursive: options.recursive(),
        };
        if let Some(mut board) = board {
            board.numbering = options.numbering();
            marking.check_assignment(&board)?;
        }
        Ok(marking)
    }

    fn check_assignment(&self, board: &Board) -> Result<()> {
        for defect in &self.assigned.defects {
            let cell = defect.on(board).map_err(|error| error.in_option(Key::DEFECT))?;
            if let Some(cell) = cell {
                board.clone().with_defect(cell).map_err(|error| error.about(Key::DEFECT))?;
            }
        }
        let defects = self.assigned.defects_within(board.bounds(), board.numbering).len() as u64;
        let is_known = !self.assigned.defects.is_empty();
        if is_known && !(board.free_squares() - defects).is_multiple_of(3) {
            let message = catalogued!("set-board-impossible", size = board.size(), defects);
            return Err(Error::input(message)
                .hint(catalogued!("set-board-impossible-hint"))
                .about(Key::DEFECT));
        }
        let has_recursion = board.is_bare_rectangle()
            && board.rows() == board.cols()
            && board.rows().is_power_of_two()
            && (defects == 1 || !is_known);
        if self.must_be_recursive && !has_recursion {
            return Err(Error::input(catalogued!("recursion-needs"))
                .hint(catalogued!("leave-out", option = Message::option(Key::RECURSIVE)))
                .about(Key::RECURSIVE));
        }
        Ok(())
    }

    /// A board on which the squares that are printed as outside are defects, as far as the assignment
    /// says that they are.
    fn with_outside_as_defects(&self, board: Board) -> Board {
        let is_rectangle = self.assigned.size.is_some() || self.must_be_recursive;
        let named = self.assigned.defects_within(board.bounds(), board.numbering);
        let is_defect = |cell: &&Cell| is_rectangle || named.binary_search(cell).is_ok();
        let mut defects = board.defects().to_vec();
        defects.extend(board.outside().iter().filter(is_defect));
        let outside = board.outside().to_vec();
        board.shaped(defects, outside)
    }

    /// A square beyond the assigned shape that no piece covers is outside, however it is marked.
    fn cut_to_assigned_shape(&self, attempt: &mut Attempt) {
        let board = &attempt.board;
        if self.assigned.outside.is_empty() || !self.assigned.has_size(board.bounds()) {
            return;
        }
        let covered: FxHashSet<_> = attempt.pieces.iter().flat_map(|piece| &piece.cells).collect();
        let mut outside = self.assigned.outside.clone();
        outside.retain(|cell| !covered.contains(cell));
        let mut defects = board.defects().to_vec();
        defects.retain(|&cell| !self.assigned.is_outside(cell));
        attempt.board = board.clone().shaped(defects, outside);
    }

    /// A label that stands alone on an assigned defect marks that defect, even if a tile has it too.
    fn take_lone_labels_for_defects(&self, attempt: &mut Attempt) {
        let board = &attempt.board;
        let assigned = self.assigned.defects_within(board.bounds(), board.numbering);
        let is_mark = |piece: &mut Piece| match piece.cells[..] {
            [only] => assigned.binary_search(&only).is_ok(),
            _ => false,
        };
        if !board.defects().is_empty() {
            return;
        }
        let marks = attempt.pieces.extract_if(.., is_mark).flat_map(|piece| piece.cells).collect();
        attempt.board = board.clone().shaped(marks, board.outside().to_vec());
    }

    pub fn verdict(&self, mut attempt: Attempt) -> Verdict {
        attempt.board = self.with_outside_as_defects(attempt.board);
        self.cut_to_assigned_shape(&mut attempt);
        self.take_lone_labels_for_defects(&mut attempt);
        let mut verdict = attempt.judge();
        // Squares that are uncovered may hide the defect, so those are fault enough.
        let is_unfinished = verdict.faults.iter().any(|fault| fault.label.is_none());
        let is_unmarked = is_unfinished
            && verdict.board.defects().is_empty()
            && self.assigned.has_size(verdict.board.bounds());
        if !is_unmarked && let Some(mismatch) = self.assigned.mismatch(&verdict.board) {
            verdict.faults.insert(0, mismatch);
        }
        if self.must_be_recursive && verdict.faults.is_empty() {
            verdict.faults = unlike_recursion(&verdict.board);
        }
        verdict
    }
}

/// One board of a file.
pub struct Judged {
    /// The line on which the board starts.
    pub line: usize,
    pub verdict: Verdict,
}

/// What a file came to.
pub enum Grade {
    Judged(FileSummary),
    Unread(Error),
}

/// A grade without its details.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Valid,
    Wrong,
    Unread,
}

/// The verdicts on the boards of one file.
pub struct FileSummary {
    pub boards: usize,
    pub wrong_boards: usize,
    pub faults: usize,
    /// The size and the defects of the first board that is wrong, or else of the first.
    pub size: String,
    pub defects: String,
    /// What the command prints: a line for each fault, and for each board that is valid.
    pub text: String,
    /// The first of those lines as data, for a front end that words them in its own way.
    pub first_lines: Vec<Message>,
    /// The number of lines after those.
    pub more_lines: usize,
    /// The first fault, or else what the board is.
    headline: Message,
}

impl Grade {
    pub fn of(boards: &[Judged]) -> Self {
        let is_wrong = |judged: &&Judged| !judged.verdict.faults.is_empty();
        let mut text = String::new();
        let mut first_lines = Vec::new();
        let mut more_lines = 0;
        let mut first_fault = None;
        for (number, Judged { line, verdict: Verdict { board, faults } }) in (1..).zip(boards) {
            let mut add_line = |mut verdict: Message, is_fault: bool| {
                if boards.len() > 1 {
                    verdict = catalogued!("verdict-of-board", number, line, verdict);
                }
                text += &verdict.spelt(&Flags);
                text.push('\n');
                if is_fault && first_fault.is_none() {
                    first_fault = Some(verdict.clone());
                }
                if first_lines.len() < KEPT_LINES {
                    first_lines.push(verdict);
                } else {
                    more_lines += 1;
                }
            };
            if faults.is_empty() {
                add_line(catalogued!("verdict-valid", board = described(board)), false);
            }
            for fault in faults {
                add_line(fault.message(board), true);
            }
        }
        let shown =
            boards.iter().find(is_wrong).or(boards.first()).map(|judged| &judged.verdict.board);
        let faults = boards.iter().map(|judged| judged.verdict.faults.len()).sum();
        let headline = match (first_fault, boards) {
            (Some(first), _) if faults > 1 => {
                catalogued!("more-faults", first, more = grouped(faults as u64 - 1))
            }
            (Some(first), _) => first,
            (None, [only]) => described(&only.verdict.board),
            (None, several) => catalogued!("count-boards", count = several.len()),
        };
        Self::Judged(FileSummary {
            boards: boards.len(),
            wrong_boards: boards.iter().filter(is_wrong).count(),
            faults,
            size: shown
                .map(|board| format!("{}x{}", board.rows(), board.cols()))
                .unwrap_or_default(),
            defects: shown.map(defects_cell).unwrap_or_default(),
            first_lines,
            more_lines,
            text,
            headline,
        })
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Judged(FileSummary { faults: 0, .. }) => Outcome::Valid,
            Self::Judged(_) => Outcome::Wrong,
            Self::Unread(_) => Outcome::Unread,
        }
    }

    /// The outcome as reports spell it.
    pub fn word(&self) -> &'static str {
        self.outcome().into()
    }

    /// The number of faults that were found.
    pub fn faults(&self) -> usize {
        match self {
            Self::Judged(summary) => summary.faults,
            Self::Unread(_) => 0,
        }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Judged(summary) => summary.headline.clone(),
            Self::Unread(error) => error.located_message(),
        }
    }
}

fn described(board: &Board) -> Message {
    let defects = match board.defects() {
        &[defect] => catalogued!("verdict-defect", square = board.numbering.name(defect)),
        others => catalogued!("verdict-defects", count = grouped(others.len() as u64)),
    };
    let tiles = grouped(board.given().len() as u64);
    catalogued!("verdict-board", size = board.size(), tiles, defects)
}

/// The first defects, with spaces between them.
fn defects_cell(board: &Board) -> String {
    const LISTED: usize = 20;
    let mut names: Vec<_> =
        board.defects().iter().take(LISTED).map(|&cell| board.numbering.name(cell)).collect();
    if board.defects().len() > LISTED {
        names.push("...".into());
    }
    names.join(" ")
}
