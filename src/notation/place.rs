//! Sizes, squares and windows as people type them.

use crate::board::{Board, Cell, Window};
use crate::error::{Error, Result};

const TIMES: &[char] = &['x', 'X', '×', '*'];
const COMMAS: &[char] = &[',', ';'];

/// A board from `8` or `5x9`.
pub fn size(text: &str) -> Result<Board> {
    let (rows, cols) = match numbers(text, TIMES).as_deref() {
        Some(&[side]) => (side, side),
        Some(&[rows, cols]) => (rows, cols),
        _ => {
            return Err(Error::input(format!("`{text}` is not a board size"))
                .hint("give the side, as in 8, or rows by columns, as in 5x9"));
        }
    };
    let side = |count| u32::try_from(count).map_err(|_| Board::too_large());
    Board::new(side(rows)?, side(cols)?)
}

/// A square from `2,3`, `(2, 3)`, `2 3` or a chess name such as `b8`.
pub fn square(text: &str, board: &Board) -> Result<Cell> {
    if let Some(&[row, col]) = numbers(text, COMMAS).as_deref() {
        return cell(text, [row, col], board);
    }
    let name = text.trim().to_ascii_lowercase();
    let file = name.bytes().next().filter(u8::is_ascii_lowercase);
    let (Some(file), Some(rank)) = (file, name.get(1..).and_then(number)) else {
        return Err(Error::input(format!("`{text}` is not a square"))
            .hint("give ROW,COL, as in 2,3, or a chess name, as in b8")
            .hint(board.ranges()));
    };
    let last_file = board.chess_file(board.cols() - 1)?;
    let col = u32::from(file - b'a');
    if col >= board.cols() || !(1..=board.rows().into()).contains(&rank) {
        return Err(off_board(text, board)
            .hint(format!("squares run from a1 to {last_file}{}", board.rows())));
    }
    Ok(Cell::new(board.rows() - rank as u32, col))
}

/// A window from `ROW,COL,ROWSxCOLS`, or `ROW,COL,SIDE` for a square one.
pub fn window(text: &str, board: &Board) -> Result<Window> {
    let (corner, size) = match numbers(text, &[COMMAS, TIMES].concat()).as_deref() {
        Some(&[row, col, side]) => ([row, col], [side, side]),
        Some(&[row, col, rows, cols]) => ([row, col], [rows, cols]),
        _ => {
            return Err(Error::input(format!("`{text}` is not a window"))
                .hint("give its top-left square and its size, as in 100,200,16x16"));
        }
    };
    let [rows, cols] = size.map(|count| u32::try_from(count).unwrap_or(u32::MAX));
    let window = Window::new(cell(text, corner, board)?, rows, cols);
    board.check_window(window).map(|()| window)
}

/// The square with these numbers, counted as the board counts.
fn cell(text: &str, numbers: [u64; 2], board: &Board) -> Result<Cell> {
    let index =
        |number: u64| u32::try_from(number.checked_sub(board.numbering.first().into())?).ok();
    let cell = index(numbers[0]).zip(index(numbers[1])).map(|(row, col)| Cell::new(row, col));
    cell.filter(|&cell| board.bounds().contains(cell)).ok_or_else(|| {
        let error = off_board(text, board).hint(board.ranges());
        let [row, col] = numbers;
        let fits_from_one =
            (1..=board.rows().into()).contains(&row) && (1..=board.cols().into()).contains(&col);
        if fits_from_one { error.hint("to count from 1, add --one-based") } else { error }
    })
}

fn off_board(text: &str, board: &Board) -> Error {
    Error::input(format!("{} is off the {} board", text.trim(), board.size()))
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
