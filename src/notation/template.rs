//! Fills in text with placeholders, such as `r{row}-c{col:03}.png`.

use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::message::catalogued;

/// The greatest width to which a value can be padded with zeros.
const WIDEST: usize = 20;

/// Replaces each `{name}` or `{name:03}` for which `value` has an answer. Other braces stay.
pub fn fill(text: &str, value: impl Fn(&str) -> Option<Result<String>>) -> Result<String> {
    let mut parts = text.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if let Some((inside, rest)) = part.split_once('}')
            && let Some((name, width)) = name_and_width(inside)
            && let Some(value) = value(name)
        {
            filled += &format!("{:0>width$}{rest}", value?);
        } else {
            filled.push('{');
            filled.push_str(part);
        }
    }
    Ok(filled)
}

/// Parses what stands between a placeholder's braces: `name`, or `name:03` with a width.
fn name_and_width(inside: &str) -> Option<(&str, usize)> {
    let (name, width) = inside.split_once(':').unwrap_or((inside, "0"));
    // People who are used to Python write `{n:02d}`.
    let width = width.trim_end_matches('d').parse().ok()?;
    (width <= WIDEST).then_some((name, width))
}

/// The names between braces that look as if they were meant to be filled in.
pub fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    let insides = text.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0));
    let names = insides.map(|inside| inside.split(':').next().unwrap_or(inside));
    names.filter(|name| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic()))
}

/// Whether a text has the placeholder `{name}`, for a pupil's name.
pub fn has_name(text: &str) -> bool {
    placeholders(text).any(|key| key == "name")
}

/// The names of the placeholders that stand for a square.
pub const SQUARE_PLACEHOLDERS: [&str; 3] = ["row", "col", "chess"];

/// Fills in `{row}`, `{col}` and `{chess}` for the one defect that a figure is about. If there is no
/// such square, it is an error to use them.
pub fn for_square(text: &str, subject: Option<(&Board, Cell)>) -> Result<String> {
    fill(text, |name| match subject {
        Some((board, cell)) => of_square(name, board, cell),
        None => SQUARE_PLACEHOLDERS.contains(&name).then(|| {
            Err(Error::input(catalogued!(
                "placeholder-needs-defect",
                placeholder = format!("{{{name}}}")
            ))
            .hint(catalogued!("leave-it-out")))
        }),
    })
}

/// The value of a placeholder for a square, or `None` if the name is not one of those.
pub fn of_square(name: &str, board: &Board, cell: Cell) -> Option<Result<String>> {
    match name {
        "row" => Some(Ok(board.numbering.number(cell.row).to_string())),
        "col" => Some(Ok(board.numbering.number(cell.col).to_string())),
        "chess" => Some(board.chess_name(cell)),
        _ => None,
    }
}
