//! The names of a batch's files, which come from a template such as `r{row}-c{col}.{ext}`.

use super::Batch;
use crate::board::Cell;
use crate::error::Result;
use crate::export::Encoding;
use crate::notation::template::{fill, of_square};

/// The placeholders whose values are numbers or the names of squares.
const PLACEHOLDERS: [&str; 5] = ["row", "col", "chess", "index", "scale"];

/// The text of the option `template`.
pub struct Template(pub String);

impl Batch {
    /// The path of one file inside the folder or the archive.
    pub(super) fn name(&self, cell: Cell, encoding: Encoding) -> Result<String> {
        let board = self.positions.board();
        let index = u64::from(cell.row) * u64::from(board.cols()) + u64::from(cell.col);
        fill(&self.template.0, |placeholder| match placeholder {
            "index" => Some(Ok(index.to_string())),
            "scale" => Some(Ok(encoding.scale.to_string())),
            "ext" => Some(Ok(encoding.format.to_string())),
            _ => of_square(placeholder, board, cell),
        })
    }

    /// The names of one position's files. A name that cannot be made is left out, since
    /// [`check_names`](super::name_checks::check_names) reports it.
    pub(super) fn names_at(&self, cell: Cell) -> impl Iterator<Item = String> {
        self.encodings.iter().filter_map(move |&encoding| self.name(cell, encoding).ok())
    }

    /// The names of the files of several positions.
    pub(super) fn names(&self, cells: &[Cell]) -> impl Iterator<Item = String> {
        cells.iter().flat_map(|&cell| self.names_at(cell))
    }
}

impl Template {
    /// Whether any name may lie in an inner folder.
    pub(super) fn has_folders(&self) -> bool {
        self.0.contains(['/', '\\'])
    }

    /// A text that is equal for two templates if they give the same names with this extension, as
    /// `{index:02}.{ext}` and `{index:02d}.png` do. It is the template with `{ext}` filled in, and
    /// with a [`marker`] for each other placeholder.
    pub(super) fn pattern(&self, extension: &str) -> String {
        let filled = fill(&self.0, |placeholder| match placeholder {
            "ext" => Some(Ok(extension.into())),
            _ => Some(Ok(marker(placeholder).into())),
        });
        filled.unwrap_or_default()
    }

    /// Whether the template alone proves that no two positions share a name. For that it must name
    /// the square, and no number may run into the next, as they do in `{row}{col}`.
    pub(super) fn tells_positions_apart(&self) -> bool {
        let pattern = self.pattern("ext");
        let has = |placeholder| pattern.contains(marker(placeholder));
        let names_square = has("index") || has("chess") || (has("row") && has("col"));

        let texts: Vec<&str> = pattern.split(char::is_control).collect();
        let between_placeholders = texts.get(1..texts.len() - 1).unwrap_or_default();
        let separates = |text: &&str| text.contains(|c: char| !c.is_ascii_digit() && c != '.');

        // A `..` could cancel the folder that holds a number.
        names_square && between_placeholders.iter().all(separates) && !pattern.contains("..")
    }
}

/// The character that stands for a placeholder in a [pattern](Template::pattern). It is a control
/// character, so it differs from all the text around it, and it is padded as one digit would be.
fn marker(placeholder: &str) -> char {
    match PLACEHOLDERS.iter().position(|&known| known == placeholder) {
        Some(index) => char::from(index as u8 + 1),
        None => '\0',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_separated_numbers_that_name_the_square_tell_positions_apart() {
        for (text, expected) in [
            ("r{row}-c{col}.{ext}", true),
            ("{index}.png", true),
            ("{row}{col}.png", false),
            ("{row}1{col}.png", false),
            ("{row}.png", false),
            ("{row}/../{col}.png", false),
            ("plain.png", false),
        ] {
            assert_eq!(Template(text.into()).tells_positions_apart(), expected, "{text}");
        }
    }
}
