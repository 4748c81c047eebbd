//! The board that an assignment sets, and how somebody's board differs from it.

use super::attempt::Fault;
use super::place::{Defect, Sides};
use super::{Board, Cell, Numbering, Window};
use crate::words::counted;

/// What is known of the board. Whatever is not known may be anything.
#[derive(Clone, Default)]
pub struct AssignedBoard {
    pub size: Option<Sides>,
    /// Empty if the defects are not known. A board that has none has [`Defect::None`].
    pub defects: Vec<Defect>,
}

impl AssignedBoard {
    /// Whether nothing is known of it.
    pub fn is_unknown(&self) -> bool {
        self.size.is_none() && self.defects.is_empty()
    }

    /// Whether a rectangle could be this board.
    pub fn has_size(&self, bounds: Window) -> bool {
        self.size.is_none_or(|size| (size.rows, size.cols) == (bounds.rows, bounds.cols))
    }

    /// The defects that lie on a board of some size, in reading order.
    pub fn defects_within(&self, bounds: Window, numbering: Numbering) -> Vec<Cell> {
        let Ok(mut board) = Board::new(bounds.rows, bounds.cols) else { return Vec::new() };
        board.numbering = numbering;
        let mut cells: Vec<_> =
            self.defects.iter().filter_map(|defect| defect.on(&board).ok()?).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Why a board is not this one, with the likely slip.
    pub fn mismatch(&self, board: &Board) -> Option<Fault> {
        if let Some(size) = self.size.filter(|_| !self.has_size(board.bounds())) {
            let message =
                format!("the board is {}, and {}×{} was set", board.size(), size.rows, size.cols);
            return Some(fault(Vec::new(), message, slip_of_size(size, board)));
        }
        // Where only defects were set, the board may have any shape around them.
        let set = self.defects_within(board.bounds(), board.numbering);
        let outside = board
            .outside()
            .iter()
            .filter(|cell| self.size.is_some() || set.binary_search(cell).is_ok());
        let mut missing: Vec<_> = board.defects().iter().chain(outside).copied().collect();
        missing.sort_unstable();

        if self.defects.is_empty() {
            let needed = board.bounds().area() % 3;
            let message = format!(
                "{} marked as missing, and a {} board needs {}",
                squares_are(missing.len()),
                board.size(),
                if needed == 0 { "none".into() } else { format!("only {needed}") }
            );
            return (self.size.is_some() && missing.len() as u64 > needed)
                .then(|| fault(missing, message, None));
        }
        if let Some(error) = self.defects.iter().find_map(|defect| defect.on(board).err()) {
            return Some(fault(
                Vec::new(),
                format!("the defect that was set is not on it: {error}"),
                None,
            ));
        }
        if missing == set {
            return None;
        }
        let found = match missing[..] {
            [] => "the board has no defect".into(),
            [one] => format!("the defect is at {}", board.numbering.name(one)),
            _ => format!("the defects are at {}", listed(&missing, board.numbering)),
        };
        let asked = match set[..] {
            [] => "none was set".into(),
            [one] => format!("{} was set", board.numbering.name(one)),
            _ => format!("{} were set", listed(&set, board.numbering)),
        };
        let slip = slip_of_defects(&set, &missing, board);
        let differing = set.iter().chain(&missing).filter(|cell| {
            missing.binary_search(cell).is_err() || set.binary_search(cell).is_err()
        });
        Some(fault(differing.copied().collect(), format!("{found}, and {asked}"), slip))
    }
}

fn fault(cells: Vec<Cell>, message: String, slip: Option<&str>) -> Fault {
    let message = slip.map(|slip| format!("{message}: {slip}")).unwrap_or(message);
    Fault { cells, message, label: None }
}

fn squares_are(count: usize) -> String {
    format!("{} {}", counted(count as u64, "square"), if count == 1 { "is" } else { "are" })
}

fn listed(cells: &[Cell], numbering: Numbering) -> String {
    const LISTED: usize = 4;
    let mut names: Vec<_> = cells.iter().take(LISTED).map(|&cell| numbering.name(cell)).collect();
    if cells.len() > LISTED {
        names.push(format!("{} more", cells.len() - LISTED));
    }
    names.join(" and ")
}

const SWAPPED: &str = "rows and columns are swapped";

fn slip_of_size(set: Sides, board: &Board) -> Option<&'static str> {
    let found = (board.rows(), board.cols());
    let is_square = set.rows == set.cols && found.0 == found.1;
    if found == (set.cols, set.rows) {
        Some(SWAPPED)
    } else if found.0.abs_diff(set.rows) <= 1 && found.1.abs_diff(set.cols) <= 1 {
        Some("the size is off by one")
    } else if is_square && 1_u32.checked_shl(found.0) == Some(set.rows) {
        Some("the order may have been taken for the side")
    } else if is_square && 1_u32.checked_shl(set.rows) == Some(found.0) {
        Some("the side may have been taken for the order")
    } else if found == (2, 2) {
        Some("only the base case is printed")
    } else {
        None
    }
}

fn slip_of_defects(set: &[Cell], found: &[Cell], board: &Board) -> Option<&'static str> {
    let last_row = board.rows() - 1;
    let last_col = board.cols() - 1;
    let explains = |moved: &dyn Fn(Cell) -> Cell| {
        let mut cells: Vec<_> = set.iter().copied().map(moved).collect();
        cells.sort_unstable();
        cells == found
    };
    let is_one_step = |(down, right)| explains(&|cell| cell.step(down, right));
    if explains(&|cell| Cell::new(cell.col, cell.row)) {
        Some(SWAPPED)
    } else if is_one_step((-1, -1)) {
        Some("it is off by one, as if rows and columns counted from 1")
    } else if is_one_step((1, 1)) {
        Some("it is off by one, as if rows and columns counted from 0")
    } else if [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(is_one_step) {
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
