//! Turns a table into pieces, by the key that suits it, and says where those may not be what was meant.

use std::collections::BTreeSet;

use super::census::{Census, DASH, DOT, ZERO, is_cross};
use super::cut::Table;
use super::evidence::{OWN_NUMBERS, Reading};
use super::keys::Meaning;
use super::token::{Token, has_signs_for_labels};
use crate::board::attempt::{Attempt, Claim, Label};
use crate::board::{Board, Triomino, Window};
use crate::error::{Error, Result};

pub fn read<'a>(mut table: Table<'a>, line: usize, free: Option<&'a str>) -> Result<Reading> {
    let mut all_notes = std::mem::take(&mut table.notes);
    let (table, notes) = (&table, &mut all_notes);
    let (mut tokens, mut census) = (&table.tokens, Census::new(&table.tokens));
    let mut free = free.map(|text| census.find(text, table)).transpose()?;
    if let Some(uncropped) = &table.uncropped
        && free.map_or(census.has_free_blanks(), |free| free == Token::Blank)
    {
        if free.is_none() {
            notes.push("took the empty cells for free squares; --free changes that".into());
        }
        (tokens, census, free) = (uncropped, Census::new(uncropped), Some(Token::Blank));
    }
    let bounds = tokens.bounds();
    super::check_size(bounds.rows as usize, bounds.cols as usize)?;
    let key = if census.is_drawing(table, free) {
        census.key_of_drawing(free, notes)
    } else if has_signs_for_labels(census.tokens()) && free.is_none() {
        census.key_of_signs()
    } else {
        census.part_zeros(table, free, notes);
        census.key_of_tiling(table, free, notes)
    };
    let labels = census.tokens().filter(|token| !key.contains_key(token)).count();
    // Four zeros may be tile 0 and the defect.
    let is_plainly_free =
        |token| [DOT, DASH, Token::Blank].contains(&token) || token == ZERO && bounds.area() > 4;
    let guess = census.tokens().find(|&token| {
        free.is_none() && key.get(&token) == Some(&Meaning::Free) && !is_plainly_free(token)
    });
    let has_patch_of_signs = census.tokens().any(|token| {
        matches!(token, Token::Symbol('←'..='⇿' | '─'..='╿' | '<' | '>' | '^'))
            && key.contains_key(&token)
            && census.count(token) > 1
    });

    let (mut defects, mut outside, mut pieces) = (Vec::new(), Vec::new(), Vec::new());
    let mut reused = BTreeSet::new();
    for (token, mut groups) in census.0 {
        let label = match token {
            Token::Number(number) => Label::Number(number),
            other => Label::Name(other.to_string().trim_matches('`').into()),
        };
        if groups.len() > 1 {
            reused.extend(groups.iter().filter_map(|cells| cells.iter().min().copied()));
        }
        // A number on three squares or fewer is meant as one tile, however they lie.
        if matches!(token, Token::Number(_)) && groups.iter().map(Vec::len).sum::<usize>() <= 3 {
            groups = vec![groups.concat()];
        }
        for mut cells in groups {
            cells.sort_unstable();
            match key.get(&token).unwrap_or(&Meaning::Tile) {
                // An X among letters is a defect, unless it is a tile's turn to be X.
                Meaning::Tile if (is_cross(token) || token == ZERO) && cells.len() == 1 => {
                    defects.extend(cells)
                }
                Meaning::Tile => pieces.push(Claim { label: label.clone(), cells }),
                Meaning::Defect => defects.extend(cells),
                Meaning::Outside => outside.extend(cells),
                Meaning::Free => {}
            }
        }
    }
    pieces.sort_by_key(|piece| piece.cells[0]);
    let doubt = if let Some(token) = guess.filter(|_| pieces.is_empty()) {
        Some(
            Error::input(format!("it shows no tiles, only a shape made of {token}"))
                .hint(OWN_NUMBERS),
        )
    } else {
        doubt_of(&pieces, labels, has_patch_of_signs, bounds)
    };
    let attempt =
        Attempt { board: Board::new(bounds.rows, bounds.cols)?.shaped(defects, outside), pieces };
    let reading = Reading::new(attempt, line, |piece| {
        // One slip spoils all of a 2×2 board.
        let is_tiny = bounds.area() == 4 && matches!(piece.label, Label::Number(_));
        is_tiny
            || (2..=LARGEST_SLIP).contains(&piece.cells.len()) && !reused.contains(&piece.cells[0])
    });
    Ok(reading.doubted(doubt).noting(all_notes))
}

/// Two tiles that were given one number.
const LARGEST_SLIP: usize = 6;

/// Why pieces may not be what their author meant.
fn doubt_of(
    pieces: &[Claim],
    labels: usize,
    has_patch_of_signs: bool,
    bounds: Window,
) -> Option<Error> {
    let copies = (bounds.cols / bounds.rows) as usize;
    let (cause, cure) = match pieces {
        [] => return None,
        _ if bounds.rows.min(bounds.cols) == 1 => {
            ("it has only one row or one column", super::EXAMPLE)
        }
        _ if copies > 1
            && bounds.area() == (3 * pieces.len() + copies) as u64
            && labels * copies == pieces.len()
            && 3 * labels + 1 == (bounds.rows as usize).saturating_pow(2) =>
        {
            ("it holds several boards, side by side", "print them one below the other")
        }
        _ if has_patch_of_signs || are_kinds(pieces, labels) => (
            "its labels are kinds or colours, so tiles that touch cannot be told apart",
            OWN_NUMBERS,
        ),
        _ => return None,
    };
    Some(Error::input(cause).hint(cure))
}

/// Whether every wrong piece could be several tiles, and that is more than one number used twice.
fn are_kinds(pieces: &[Claim], labels: usize) -> bool {
    let tiles = pieces.iter().map(|piece| piece.cells.len() / 3).sum::<usize>();
    let is_sound = |piece: &Claim| match piece.cells.len() {
        3 => Triomino::covering(&piece.cells).is_some(),
        size => size.is_multiple_of(3),
    };
    tiles > pieces.len() && pieces.iter().all(is_sound) && (labels <= 4 || labels + 1 < tiles)
}
