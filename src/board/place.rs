//! Sizes, squares and windows as people type them. What a square's numbers mean depends on the
//! board, so each is kept as it was counted until the board is known.

use std::ops::Range;

use super::{Board, Cell, Window};
use crate::error::{Error, Result};
use crate::option::{Setting, Value};

const TIMES: &[char] = &['x', 'X', '×', '*'];
const COMMAS: &[char] = &[',', ';'];
pub const DASHES: &[char] = &['-', '–'];

/// From `8` or `5x9`.
#[derive(Clone, Copy, Debug)]
pub struct Sides {
    pub rows: u32,
    pub cols: u32,
}

impl Setting for Sides {
    fn read(value: &Value) -> Result<Self> {
        let separators = if let Value::List(_) = value { COMMAS } else { TIMES };
        let (rows, cols) =
            match numbers(value.to_string().trim_start_matches('+'), separators).as_deref() {
                Some(&[side]) => (side, side),
                Some(&[rows, cols]) => (rows, cols),
                _ => {
                    return Err(Error::input(format!("`{value}` is not a board size"))
                        .hint("give the side, as in 8, or rows by columns, as in 5x9"));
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

/// From `2,3`, `(2, 3)`, `2 3`, `b8`, `random` or `none`.
impl Setting for Defect {
    fn read(value: &Value) -> Result<Self> {
        let name = value.to_string().trim().to_ascii_lowercase();
        let file = name.chars().next().filter(char::is_ascii_lowercase);
        match (numbers(&name, COMMAS).as_deref(), file.zip(name.get(1..).and_then(number))) {
            _ if name == "random" => Ok(Self::Random),
            _ if name == "none" => Ok(Self::None),
            (Some(&[row, col]), _) => Ok(Self::At(row, col)),
            (_, Some((file, rank))) => Ok(Self::Chess(file, rank)),
            _ => Err(Error::input(format!("`{value}` is not a square"))
                .hint("give ROW,COL, as in 2,3, a chess name, as in b8, random or none")),
        }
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
    /// The square that it names, if it names one.
    pub(crate) fn on(self, board: &Board) -> Result<Option<Cell>> {
        match self {
            Self::At(row, col) => cell([row, col], board).map(Some),
            Self::Chess(file, rank) => chess_cell(file, rank, board).map(Some),
            Self::Random | Self::None => Ok(None),
        }
    }

    /// Like [`Self::on`], for callers that have ruled out `Random` and `None`, which give 0,0.
    pub(crate) fn square_on(self, board: &Board) -> Result<Cell> {
        self.on(board).map(|cell| cell.unwrap_or(Cell::new(0, 0)))
    }
}

/// From `ROW,COL,ROWSxCOLS`, or `ROW,COL,SIDE` for a square window. A chess name may stand for
/// `ROW,COL`.
#[derive(Clone, Copy, Debug)]
pub struct Crop {
    corner: Defect,
    size: [u64; 2],
}

impl Crop {
    pub fn new(row: u32, col: u32, rows: u32, cols: u32) -> Self {
        Self { corner: (row, col).into(), size: [rows.into(), cols.into()] }
    }

    pub fn on(self, board: &Board) -> Result<Window> {
        let [rows, cols] =
            self.size.map(|count| u32::try_from(count).map_err(|_| Board::too_large()));
        let window = Window::new(self.corner.square_on(board)?, rows?, cols?);
        board.check_window(window).map(|()| window)
    }
}

impl Setting for Crop {
    fn read(value: &Value) -> Result<Self> {
        let text = value.to_string();
        let (first, rest) = text.split_once(COMMAS).unwrap_or_default();
        let numbers = |text| numbers(text, &[COMMAS, TIMES].concat()).unwrap_or_default();
        let (corner, size) = match (Defect::read(&Value::text(first)), &*numbers(&text)) {
            (Ok(corner @ Defect::Chess(..)), _) => (corner, numbers(rest)),
            (_, &[row, col, ref size @ ..]) => (Defect::At(row, col), size.into()),
            _ => (Defect::None, Vec::new()),
        };
        match *size {
            [side] => Ok(Self { corner, size: [side, side] }),
            [rows, cols] => Ok(Self { corner, size: [rows, cols] }),
            _ => Err(Error::input(format!("`{value}` is not a window"))
                .hint("give its top-left square and its size, as in 100,200,16x16")),
        }
    }

    fn write(&self) -> Value {
        let Self { corner, size: [rows, cols] } = self;
        Value::Text(format!("{},{rows}x{cols}", corner.write()))
    }
}

/// Some rows or columns, from `3`, `0-3`, `a1-a4` or, for columns, `a-d`. It includes both its ends.
#[derive(Clone, Copy, Debug)]
pub enum LineRange {
    Numbered([u64; 2]),
    Files([char; 2]),
    Squares([Defect; 2]),
}

impl LineRange {
    pub fn on(self, board: &Board, is_of_columns: bool) -> Result<Range<u32>> {
        let (noun, count) =
            if is_of_columns { ("column", board.cols()) } else { ("row", board.rows()) };
        let numbered =
            |number: u64| {
                board.numbering.index(number).filter(|&index| index < count).ok_or_else(|| {
                    off_board(&format!("{noun} {number}"), board).hint(board.ranges())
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
                return Err(Error::input("letters name columns, and rows have numbers"));
            }
        };
        let (from, to) = (from?, to?);
        Ok(from.min(to)..from.max(to) + 1)
    }
}

impl Setting for LineRange {
    fn read(value: &Value) -> Result<Self> {
        let text = value.to_string();
        let (from, to) = text.split_once(DASHES).unwrap_or((&text, &text));
        let file = |end: &str| end.parse().ok().filter(char::is_ascii_lowercase);
        let numbered = number(from).zip(number(to)).map(|ends| Self::Numbered(ends.into()));
        let square = |end| {
            Defect::read(&Value::text(end)).ok().filter(|end| matches!(end, Defect::Chess(..)))
        };
        let squares = square(from).zip(square(to)).map(|ends| Self::Squares(ends.into()));
        numbered
            .or(squares)
            .or(file(from).zip(file(to)).map(|ends| Self::Files(ends.into())))
            .ok_or_else(|| {
                Error::input(format!("`{value}` is not a range")).hint("give its ends, as in 0-3")
            })
    }

    fn write(&self) -> Value {
        Value::Text(match self {
            Self::Numbered([from, to]) => format!("{from}-{to}"),
            Self::Files([from, to]) => format!("{from}-{to}"),
            Self::Squares([from, to]) => format!("{}-{}", from.write(), to.write()),
        })
    }
}

/// The square with these numbers, counted as the board counts.
fn cell([row, col]: [u64; 2], board: &Board) -> Result<Cell> {
    let index = |number| board.numbering.index(number);
    let cell = index(row).zip(index(col)).map(|(row, col)| Cell::new(row, col));
    cell.filter(|&cell| board.bounds().contains(cell)).ok_or_else(|| {
        let error = off_board(&format!("{row},{col}"), board).hint(board.ranges());
        let fits_from_one =
            (1..=board.rows().into()).contains(&row) && (1..=board.cols().into()).contains(&col);
        if fits_from_one { error.hint("to count from 1, add --one-based") } else { error }
    })
}

fn chess_cell(file: char, rank: u64, board: &Board) -> Result<Cell> {
    let last_file = board.chess_file(board.cols() - 1)?;
    if !('a'..=last_file).contains(&file) || !(1..=board.rows().into()).contains(&rank) {
        return Err(off_board(&format!("{file}{rank}"), board)
            .hint(format!("squares run from a1 to {last_file}{}", board.rows())));
    }
    Ok(Cell::new(board.rows() - rank as u32, u32::from(file) - u32::from('a')))
}

fn off_board(name: &str, board: &Board) -> Error {
    Error::input(format!("{name} is off the {} board", board.size()))
}

/// The whole numbers between separators or spaces, inside any brackets.
fn numbers(text: &str, separators: &[char]) -> Option<Vec<u64>> {
    let bare = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    if bare.split(separators).any(|part| part.trim().is_empty()) {
        return None;
    }
    bare.split(separators).flat_map(str::split_whitespace).map(number).collect()
}

/// A number too large to hold is still a number, and gets the message for one that is too large.
fn number(text: &str) -> Option<u64> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u64::MAX))
}
