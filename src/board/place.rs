//! Sizes, squares, windows and ranges as people type them in options.
//!
//! Which square a name stands for depends on the board: numbers may count from 0 or from 1, and
//! chess ranks count from the bottom. So each value is kept as it was typed, and its method `on`
//! resolves it once the board is known.

use std::ops::Range;

use super::{Board, Cell, Window};
use crate::error::{Error, Result};
use crate::message::catalogued;
use crate::option::{Setting, Value};

/// The signs that may stand between the two sides of a size.
const TIMES: &[char] = &['x', 'X', '×', '*'];
/// The signs that may stand between a row and a column.
const COMMAS: &[char] = &[',', ';'];
/// The signs that may stand between the two ends of a range.
pub const DASHES: &[char] = &['-', '–'];

/// The size of a board, which is typed as `8` or `5x9`.
#[derive(Clone, Copy, Debug)]
pub struct Sides {
    pub rows: u32,
    pub cols: u32,
}

impl Setting for Sides {
    fn read(value: &Value) -> Result<Self> {
        let separators = if let Value::List(_) = value { COMMAS } else { TIMES };
        let sides = numbers(value.to_string().trim_start_matches('+'), separators);
        let (rows, cols) = match sides.as_deref() {
            Some(&[side]) => (side, side),
            Some(&[rows, cols]) => (rows, cols),
            _ => {
                return Err(Error::input(catalogued!("not-a-size", value))
                    .hint(catalogued!("not-a-size-hint")));
            }
        };
        let side = |count| u32::try_from(count).map_err(|_| Board::too_large());
        Ok(Self { rows: side(rows)?, cols: side(cols)? })
    }

    fn write(&self) -> Value {
        let Self { rows, cols } = self;
        if rows == cols { Value::number(rows) } else { Value::text(format!("{rows}x{cols}")) }
    }
}

/// Where a defect goes. A pair `(row, col)` converts to [`At`](Self::At).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Defect {
    /// A row and a column from the top left, which count from 0 unless the recipe is `one_based`.
    At(u64, u64),
    /// A file and a rank, such as `('b', 8)`. `a1` is at the bottom left.
    Chess(char, u64),
    /// A free square that follows from the seed.
    Random,
    /// No defect, where the area would otherwise get one.
    None,
}

impl From<(u32, u32)> for Defect {
    fn from((row, col): (u32, u32)) -> Self {
        Self::At(row.into(), col.into())
    }
}

/// A defect is typed as `2,3`, `(2, 3)`, `2 3`, `b8`, `random` or `none`.
impl Setting for Defect {
    fn read(value: &Value) -> Result<Self> {
        let name = value.to_string().trim().to_ascii_lowercase();
        if name == "random" {
            return Ok(Self::Random);
        }
        if name == "none" {
            return Ok(Self::None);
        }
        if let Some(&[row, col]) = numbers(&name, COMMAS).as_deref() {
            return Ok(Self::At(row, col));
        }
        if let Some(file) = name.chars().next().filter(char::is_ascii_lowercase)
            && let Some(rank) = number(&name[1..])
        {
            return Ok(Self::Chess(file, rank));
        }
        Err(Error::input(catalogued!("not-a-square", value)).hint(catalogued!("not-a-square-hint")))
    }

    fn write(&self) -> Value {
        Value::Text(match self {
            Self::At(row, col) => format!("{row},{col}"),
            Self::Chess(file, rank) => format!("{file}{rank}"),
            Self::Random => "random".into(),
            Self::None => "none".into(),
        })
    }

    fn is_one(list: &[Value]) -> bool {
        matches!(list, [Value::Bare(_), ..])
    }
}

impl Defect {
    /// The square that this names on a board. `Random` and `None` name no square.
    pub(crate) fn on(self, board: &Board) -> Result<Option<Cell>> {
        match self {
            Self::At(row, col) => cell([row, col], board).map(Some),
            Self::Chess(file, rank) => chess_cell(file, rank, board).map(Some),
            Self::Random | Self::None => Ok(None),
        }
    }

    /// Like [`Self::on`], for callers that have ruled out `Random` and `None`. Those two give the
    /// top-left square.
    pub(crate) fn square_on(self, board: &Board) -> Result<Cell> {
        self.on(board).map(|cell| cell.unwrap_or(Cell::new(0, 0)))
    }
}

/// A window of a board, which is typed as `ROW,COL,ROWSxCOLS`, or as `ROW,COL,SIDE` if it is square.
/// A chess name may stand for `ROW,COL`.
#[derive(Clone, Copy, Debug)]
pub struct Crop {
    /// The top-left square, which is typed as a defect is.
    corner: Defect,
    /// The numbers of rows and of columns.
    size: [u64; 2],
}

impl Crop {
    pub fn new(row: u32, col: u32, rows: u32, cols: u32) -> Self {
        Self { corner: (row, col).into(), size: [rows.into(), cols.into()] }
    }

    /// The window that this names on a board. It is an error if that reaches off the board.
    pub fn on(self, board: &Board) -> Result<Window> {
        let [rows, cols] =
            self.size.map(|count| u32::try_from(count).map_err(|_| Board::too_large()));
        let window = Window::new(self.corner.square_on(board)?, rows?, cols?);
        board.check_window(window)?;
        Ok(window)
    }
}

impl Setting for Crop {
    fn read(value: &Value) -> Result<Self> {
        let text = value.to_string();
        let (first, rest) = text.split_once(COMMAS).unwrap_or_default();
        let numbers = |text| numbers(text, &[COMMAS, TIMES].concat()).unwrap_or_default();
        let not_a_window = || {
            Error::input(catalogued!("not-a-window", value)).hint(catalogued!("not-a-window-hint"))
        };
        let (corner, size) =
            if let Ok(corner @ Defect::Chess(..)) = Defect::read(&Value::text(first)) {
                (corner, numbers(rest))
            } else if let [row, col, ref size @ ..] = numbers(&text)[..] {
                (Defect::At(row, col), size.to_vec())
            } else {
                return Err(not_a_window());
            };
        match *size {
            [side] => Ok(Self { corner, size: [side, side] }),
            [rows, cols] => Ok(Self { corner, size: [rows, cols] }),
            _ => Err(not_a_window()),
        }
    }

    fn write(&self) -> Value {
        let Self { corner, size: [rows, cols] } = self;
        Value::Text(format!("{},{rows}x{cols}", corner.write()))
    }
}

/// A range of rows or of columns that includes both its ends.
#[derive(Clone, Copy, Debug)]
pub enum LineRange {
    /// The ends are numbers, as in `0-3` or just `3`.
    Numbered([u64; 2]),
    /// The ends are the letters of chess files, as in `a-d`. These can only name columns.
    Files([char; 2]),
    /// The ends are the rows or the columns of two chess squares, as in `a1-a4`.
    Squares([Defect; 2]),
}

impl LineRange {
    /// The indices of the rows or the columns that this names on a board.
    pub fn on(self, board: &Board, is_of_columns: bool) -> Result<Range<u32>> {
        let count = if is_of_columns { board.cols() } else { board.rows() };
        let numbered = |number: u64| {
            let index = board.numbering.index(number).filter(|&index| index < count);
            index.ok_or_else(|| {
                let size = board.size();
                let message = if is_of_columns {
                    catalogued!("column-off-board", number, size)
                } else {
                    catalogued!("row-off-board", number, size)
                };
                Error::input(message).hint(board.ranges())
            })
        };
        let [from, to] = match self {
            Self::Numbered(ends) => ends.map(numbered),
            Self::Files(ends) if is_of_columns => {
                ends.map(|file| Ok(chess_cell(file, 1, board)?.col))
            }
            Self::Squares(ends) => ends.map(|end| {
                end.square_on(board).map(|cell| if is_of_columns { cell.col } else { cell.row })
            }),
            Self::Files(_) => {
                return Err(Error::input(catalogued!("letters-for-rows")));
            }
        };
        let from = from?;
        let to = to?;
        Ok(from.min(to)..from.max(to) + 1)
    }
}

impl Setting for LineRange {
    fn read(value: &Value) -> Result<Self> {
        let text = value.to_string();
        let (from, to) = text.split_once(DASHES).unwrap_or((&text, &text));
        let file = |end: &str| end.parse().ok().filter(char::is_ascii_lowercase);
        let square = |end| {
            Defect::read(&Value::text(end)).ok().filter(|end| matches!(end, Defect::Chess(..)))
        };
        if let (Some(from), Some(to)) = (number(from), number(to)) {
            Ok(Self::Numbered([from, to]))
        } else if let (Some(from), Some(to)) = (square(from), square(to)) {
            Ok(Self::Squares([from, to]))
        } else if let (Some(from), Some(to)) = (file(from), file(to)) {
            Ok(Self::Files([from, to]))
        } else {
            Err(Error::input(catalogued!("not-a-range", value))
                .hint(catalogued!("not-a-range-hint")))
        }
    }

    fn write(&self) -> Value {
        Value::Text(match self {
            Self::Numbered([from, to]) => format!("{from}-{to}"),
            Self::Files([from, to]) => format!("{from}-{to}"),
            Self::Squares([from, to]) => format!("{}-{}", from.write(), to.write()),
        })
    }
}

/// The square in the row and column with these numbers, which count as the board counts.
fn cell([row, col]: [u64; 2], board: &Board) -> Result<Cell> {
    if let Some(row) = board.numbering.index(row)
        && let Some(col) = board.numbering.index(col)
        && board.bounds().contains(Cell::new(row, col))
    {
        return Ok(Cell::new(row, col));
    }
    let mut error = off_board(&format!("{row},{col}"), board).hint(board.ranges());
    let fits_from_one =
        (1..=board.rows().into()).contains(&row) && (1..=board.cols().into()).contains(&col);
    if fits_from_one {
        error = error.hint(catalogued!("count-from-one"));
    }
    Err(error)
}

/// The square with this chess name. Rank 1 is the bottom row.
fn chess_cell(file: char, rank: u64, board: &Board) -> Result<Cell> {
    let last_file = board.chess_file(board.cols() - 1)?;
    if !('a'..=last_file).contains(&file) || !(1..=board.rows().into()).contains(&rank) {
        return Err(off_board(&format!("{file}{rank}"), board).hint(catalogued!(
            "chess-range",
            last_file,
            rank = board.rows()
        )));
    }
    Ok(Cell::new(board.rows() - rank as u32, u32::from(file) - u32::from('a')))
}

fn off_board(name: &str, board: &Board) -> Error {
    Error::input(catalogued!("off-board", square = name, size = board.size()))
}

/// Reads the whole numbers between separators or spaces, inside any brackets. Returns `None` if the
/// text holds anything else.
fn numbers(text: &str, separators: &[char]) -> Option<Vec<u64>> {
    let bare = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    if bare.split(separators).any(|part| part.trim().is_empty()) {
        return None;
    }
    bare.split(separators).flat_map(str::split_whitespace).map(number).collect()
}

/// Reads a whole number. One that overflows becomes `u64::MAX`, so that the error later says that it
/// is too large, and not that it is no number.
fn number(text: &str) -> Option<u64> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u64::MAX))
}
