//! The board that a teacher assigned, and how the board that a student handed in differs from it.

use super::attempt::{Fault, Problem};
use super::place::{Defect, Sides};
use super::{Board, Cell, Numbering, Window};
use crate::message::{Message, catalogued};
use crate::words::grouped;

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
                catalogued!("set-size", size = board.size(), rows = size.rows, cols = size.cols);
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
            let message = catalogued!("set-defect-off", reason = error.located_message());
            return Some(fault(Vec::new(), message, None));
        }
        (missing != assigned).then(|| wrong_defects(&assigned, &missing, board))
    }

    /// The fault of a board that has squares where the assigned shape has none.
    fn beyond_the_shape(&self, board: &Board) -> Option<Fault> {
        let is_on_board = |cell: &Cell| board.outside().binary_search(cell).is_err();
        let extra: Vec<_> = self.outside.iter().copied().filter(is_on_board).collect();
        let message = catalogued!("set-shape", count = grouped(extra.len() as u64));
        (!extra.is_empty()).then(|| fault(extra, message, None))
    }
}

/// The fault of a board that lacks more squares than are `needed` to leave a multiple of 3.
fn too_many_missing(missing: Vec<Cell>, needed: u64, board: &Board) -> Option<Fault> {
    if missing.len() as u64 <= needed {
        return None;
    }
    let message = catalogued!(
        "set-too-many",
        count = grouped(missing.len() as u64),
        size = board.size(),
        english_kind = board.kind(),
        needed
    );
    Some(fault(missing, message, None))
}

/// The fault of a board that lacks other squares than the assigned ones. Both lists are sorted.
fn wrong_defects(assigned: &[Cell], missing: &[Cell], board: &Board) -> Fault {
    let found = match *missing {
        [] => catalogued!("found-no-defect"),
        [one] => catalogued!("found-defect", square = board.numbering.name(one)),
        _ => catalogued!("found-defects", squares = listed(missing, board.numbering)),
    };
    let asked = match *assigned {
        [] => catalogued!("asked-none"),
        [one] => catalogued!("asked-one", square = board.numbering.name(one)),
        _ => catalogued!("asked-several", squares = listed(assigned, board.numbering)),
    };
    let is_in_one_list =
        |cell: &Cell| missing.binary_search(cell).is_err() || assigned.binary_search(cell).is_err();
    let differing = assigned.iter().chain(missing).copied().filter(is_in_one_list);
    let mistake = likely_defect_mistake(assigned, missing, board);
    fault(differing.collect(), catalogued!("found-and-asked", found, asked), mistake)
}

/// A fault of the board as a whole, with the likely mistake after its message.
fn fault(cells: Vec<Cell>, message: Message, mistake: Option<Message>) -> Fault {
    let message = match mistake {
        Some(mistake) => catalogued!("colon", first = message, second = mistake),
        None => message,
    };
    Fault { cells, problem: Problem::Other(Box::new(message)), label: None }
}

/// Spells `1 square is` or `2 squares are`.
/// Names the first few squares, and counts the rest.
fn listed(cells: &[Cell], numbering: Numbering) -> Message {
    const LISTED: usize = 4;
    let mut names: Vec<_> =
        cells.iter().take(LISTED).map(|&cell| numbering.name(cell).into()).collect();
    if cells.len() > LISTED {
        names.push(catalogued!("count-more", count = cells.len() - LISTED));
    }
    names.into_iter().reduce(|first, second| catalogued!("both", first, second)).unwrap_or_default()
}

fn swapped() -> Message {
    catalogued!("mistake-swapped")
}

/// The common mistake in a student's program that would give a board of this size.
fn likely_size_mistake(assigned: Sides, board: &Board) -> Option<Message> {
    let rows = board.rows();
    let cols = board.cols();
    let is_square = assigned.rows == assigned.cols && rows == cols;
    if rows == assigned.cols && cols == assigned.rows {
        Some(swapped())
    } else if rows.abs_diff(assigned.rows) <= 1 && cols.abs_diff(assigned.cols) <= 1 {
        Some(catalogued!("mistake-size"))
    } else if is_square && 1_u32.checked_shl(rows) == Some(assigned.rows) {
        Some(catalogued!("mistake-order"))
    } else if is_square && 1_u32.checked_shl(assigned.rows) == Some(rows) {
        Some(catalogued!("mistake-side"))
    } else if rows == 2 && cols == 2 {
        Some(catalogued!("mistake-base-case"))
    } else {
        None
    }
}

/// The common mistake in a student's program that would put the defects where they were found.
fn likely_defect_mistake(assigned: &[Cell], found: &[Cell], board: &Board) -> Option<Message> {
    let last_row = board.rows() - 1;
    let last_col = board.cols() - 1;
    let explains = |moved: &dyn Fn(Cell) -> Cell| {
        let mut cells: Vec<_> = assigned.iter().copied().map(moved).collect();
        cells.sort_unstable();
        cells == found
    };
    let is_shifted_by = |(down, right)| explains(&|cell| cell.step(down, right));
    if explains(&|cell| Cell::new(cell.col, cell.row)) {
        Some(swapped())
    } else if is_shifted_by((-1, -1)) {
        Some(catalogued!("mistake-from-one"))
    } else if is_shifted_by((1, 1)) {
        Some(catalogued!("mistake-from-zero"))
    } else if [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(is_shifted_by) {
        Some(catalogued!("mistake-by-one"))
    } else if matches!(found, [only] if board.is_corner(*only)) {
        Some(catalogued!("mistake-corner"))
    } else if explains(&|cell| Cell::new(last_row - cell.row, cell.col)) {
        Some(catalogued!("mistake-from-bottom"))
    } else if explains(&|cell| Cell::new(cell.row, last_col - cell.col)) {
        Some(catalogued!("mistake-from-right"))
    } else {
        None
    }
}
