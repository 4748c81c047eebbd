//! The board that a teacher assigned, and how the board that a student handed in differs from it.

use super::attempt::{Fault, Problem};
use super::place::{Defect, Sides};
use super::{Board, Cell, Numbering, Window};
use crate::words::counted;

/// What an assignment says about its board. Whatever it leaves unsaid may be anything.
#[derive(Clone, Default)]
pub struct AssignedBoard {
    pub size: Option<Sides>,
    /// The squares that are no part of the assigned shape, in reading order.
    pub outside: Vec<Cell>,
    /// The defects, or nothing if they are not known. A board that must have no defect has
    /// [`Defect::None`] here.
    pub defects: Vec<Defect>,
}

impl AssignedBoard {
    /// Whether the assignment says nothing at all about the board.
    pub fn is_unknown(&self) -> bool {
        self.size.is_none() && self.defects.is_empty()
    }

    /// Whether a rectangle has the assigned size. Any has, if no size was assigned.
    pub fn has_size(&self, bounds: Window) -> bool {
        self.size.is_none_or(|size| size.rows == bounds.rows && size.cols == bounds.cols)
    }

    /// Whether a square is beyond the assigned shape.
    pub fn is_outside(&self, cell: Cell) -> bool {
        self.outside.binary_search(&cell).is_ok()
    }

    /// The assigned defects that lie on a board of some size, in reading order.
    pub fn defects_within(&self, bounds: Window, numbering: Numbering) -> Vec<Cell> {
        let Ok(mut board) = Board::new(bounds.rows, bounds.cols) else { return Vec::new() };
        board.numbering = numbering;
        let mut cells: Vec<_> =
            self.defects.iter().filter_map(|defect| defect.on(&board).ok()?).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Says why a board is not the assigned one, with the likely mistake. Returns `None` if it is.
    pub fn mismatch(&self, board: &Board) -> Option<Fault> {
        if let Some(size) = self.size
            && !self.has_size(board.bounds())
        {
            let message =
                format!("the board is {}, and {}×{} was set", board.size(), size.rows, size.cols);
            return Some(fault(Vec::new(), message, likely_size_mistake(size, board)));
        }
        if let Some(fault) = self.beyond_the_shape(board) {
            return Some(fault);
        }
        let assigned = self.defects_within(board.bounds(), board.numbering);

        // A square outside the shape counts as missing too. But if no size was assigned, the board
        // may have any shape, and such a square counts only where a defect should be.
        let counts_as_missing =
            |cell: &&Cell| self.size.is_some() || assigned.binary_search(cell).is_ok();
        let mut missing = board.defects().to_vec();
        missing.extend(board.outside().iter().filter(counts_as_missing));
        missing.retain(|&cell| !self.is_outside(cell));
        missing.sort_unstable();

        if self.defects.is_empty() {
            let area = board.bounds().area() - self.outside.len() as u64;
            return self.size.and_then(|_| too_many_missing(missing, area % 3, board));
        }
        if let Some(error) = self.defects.iter().find_map(|defect| defect.on(board).err()) {
            let message = format!("the defect that was set is not on it: {error}");
            return Some(fault(Vec::new(), message, None));
        }
        (missing != assigned).then(|| wrong_defects(&assigned, &missing, board))
    }

    /// The fault of a board that has squares where the assigned shape has none.
    fn beyond_the_shape(&self, board: &Board) -> Option<Fault> {
        let is_on_board = |cell: &Cell| board.outside().binary_search(cell).is_err();
        let extra: Vec<_> = self.outside.iter().copied().filter(is_on_board).collect();
        let message = format!("{} outside the shape that was set", squares_are(extra.len()));
        (!extra.is_empty()).then(|| fault(extra, message, None))
    }
}

/// The fault of a board that lacks more squares than are `needed` to leave a multiple of 3.
fn too_many_missing(missing: Vec<Cell>, needed: u64, board: &Board) -> Option<Fault> {
    if missing.len() as u64 <= needed {
        return None;
    }
    let message = format!(
        "{} marked as missing, and a {} {} needs {}",
        squares_are(missing.len()),
        board.size(),
        board.kind(),
        if needed == 0 { "none".into() } else { format!("only {needed}") }
    );
    Some(fault(missing, message, None))
}

/// The fault of a board that lacks other squares than the assigned ones. Both lists are sorted.
fn wrong_defects(assigned: &[Cell], missing: &[Cell], board: &Board) -> Fault {
    let found = match *missing {
        [] => "the board has no defect".into(),
        [one] => format!("the defect is at {}", board.numbering.name(one)),
        _ => format!("the defects are at {}", listed(missing, board.numbering)),
    };
    let asked = match *assigned {
        [] => "none was set".into(),
        [one] => format!("{} was set", board.numbering.name(one)),
        _ => format!("{} were set", listed(assigned, board.numbering)),
    };
    let is_in_one_list =
        |cell: &Cell| missing.binary_search(cell).is_err() || assigned.binary_search(cell).is_err();
    let differing = assigned.iter().chain(missing).copied().filter(is_in_one_list);
    let mistake = likely_defect_mistake(assigned, missing, board);
    fault(differing.collect(), format!("{found}, and {asked}"), mistake)
}

/// A fault of the board as a whole, with the likely mistake after its message.
fn fault(cells: Vec<Cell>, message: String, mistake: Option<&str>) -> Fault {
    let message = match mistake {
        Some(mistake) => format!("{message}: {mistake}"),
        None => message,
    };
    Fault { cells, problem: Problem::Other(message), label: None }
}

/// Spells `1 square is` or `2 squares are`.
fn squares_are(count: usize) -> String {
    format!("{} {}", counted(count as u64, "square"), if count == 1 { "is" } else { "are" })
}

/// Names the first few squares, and counts the rest.
fn listed(cells: &[Cell], numbering: Numbering) -> String {
    const LISTED: usize = 4;
    let mut names: Vec<_> = cells.iter().take(LISTED).map(|&cell| numbering.name(cell)).collect();
    if cells.len() > LISTED {
        names.push(format!("{} more", cells.len() - LISTED));
    }
    names.join(" and ")
}

const SWAPPED: &str = "rows and columns are swapped";

/// The common mistake in a student's program that would give a board of this size.
fn likely_size_mistake(assigned: Sides, board: &Board) -> Option<&'static str> {
    let rows = board.rows();
    let cols = board.cols();
    let is_square = assigned.rows == assigned.cols && rows == cols;
    if rows == assigned.cols && cols == assigned.rows {
        Some(SWAPPED)
    } else if rows.abs_diff(assigned.rows) <= 1 && cols.abs_diff(assigned.cols) <= 1 {
        Some("the size is off by one")
    } else if is_square && 1_u32.checked_shl(rows) == Some(assigned.rows) {
        Some("the order may have been taken for the side")
    } else if is_square && 1_u32.checked_shl(assigned.rows) == Some(rows) {
        Some("the side may have been taken for the order")
    } else if rows == 2 && cols == 2 {
        Some("only the base case is printed")
    } else {
        None
    }
}

/// The common mistake in a student's program that would put the defects where they were found.
fn likely_defect_mistake(assigned: &[Cell], found: &[Cell], board: &Board) -> Option<&'static str> {
    let last_row = board.rows() - 1;
    let last_col = board.cols() - 1;
    let explains = |moved: &dyn Fn(Cell) -> Cell| {
        let mut cells: Vec<_> = assigned.iter().copied().map(moved).collect();
        cells.sort_unstable();
        cells == found
    };
    let is_shifted_by = |(down, right)| explains(&|cell| cell.step(down, right));
    if explains(&|cell| Cell::new(cell.col, cell.row)) {
        Some(SWAPPED)
    } else if is_shifted_by((-1, -1)) {
        Some("it is off by one, as if rows and columns counted from 1")
    } else if is_shifted_by((1, 1)) {
        Some("it is off by one, as if rows and columns counted from 0")
    } else if [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(is_shifted_by) {
        Some("it is off by one")
    } else if matches!(found, [only] if board.is_corner(*only)) {
        Some("it is in a corner, as if the square that was set were ignored")
    } else if explains(&|cell| Cell::new(last_row - cell.row, cell.col)) {
        Some("rows are counted from the bottom")
    } else if explains(&|cell| Cell::new(cell.row, last_col - cell.col)) {
        Some("columns are counted from the right")
    } else {
        None
    }
}
