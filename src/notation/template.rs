//! Text with placeholders, such as `r{row}-c{col:03}.png`.

use crate::board::{Board, Cell};
use crate::error::{Error, Result};

/// The widest that a number can be padded.
const WIDEST: usize = 20;

/// Replaces each `{name}` or `{name:03}` for which `value` has an answer. Other braces stay.
pub fn fill(text: &str, value: impl Fn(&str) -> Option<Result<String>>) -> Result<String> {
    let mut parts = text.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let placeholder = part.split_once('}').and_then(|(inside, rest)| {
            let (name, width) = inside.split_once(':').unwrap_or((inside, "0"));
            // Those used to Python write `{n:02d}`.
            let width = width.trim_end_matches('d');
            Some((width.parse().ok().filter(|&width: &usize| width <= WIDEST)?, value(name)?, rest))
        });
        match placeholder {
            Some((width, value, rest)) => filled += &format!("{:0>width$}{rest}", value?),
            None => filled.extend(["{", part]),
        }
    }
    Ok(filled)
}

/// The names between braces that look as if they were meant to be filled in.
pub fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    let insides = text.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0));
    let names = insides.map(|inside| inside.split(':').next().unwrap_or(inside));
    names.filter(|name| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic()))
}

/// Whether it speaks of a pupil by name.
pub fn has_name(text: &str) -> bool {
    placeholders(text).any(|key| key == "name")
}

pub const SQUARE_PLACEHOLDERS: [&str; 3] = ["row", "col", "chess"];

/// Fills in `{row}`, `{col}` and `{chess}`.
pub fn for_square(text: &str, subject: Option<(&Board, Cell)>) -> Result<String> {
    fill(text, |name| match subject {
        Some((board, cell)) => of_square(name, board, cell),
        None => SQUARE_PLACEHOLDERS.contains(&name).then(|| {
            Err(Error::input(format!(
                "{{{name}}} stands for the one defect of a figure, and this has none or many"
            ))
            .hint("leave it out"))
        }),
    })
}

pub fn of_square(name: &str, board: &Board, cell: Cell) -> Option<Result<String>> {
    match name {
        "row" => Some(Ok(board.numbering.number(cell.row).to_string())),
        "col" => Some(Ok(board.numbering.number(cell.col).to_string())),
        "chess" => Some(board.chess_name(cell)),
        _ => None,
    }
}
