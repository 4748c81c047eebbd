//! Rows and columns of a table that are no part of its board.

use super::token::{Row, Token};

/// Returns whether the top row was dropped.
pub fn drop_rows(rows: &mut Vec<Row>, notes: &mut Vec<String>) -> bool {
    let is_heading =
        |row: Option<&Row>| rows.len() > 2 && row.is_some_and(|row| is_ruler(row.iter().copied()));
    let (top, bottom) = (is_heading(rows.first()), is_heading(rows.last()));
    // Where every row counts up, the squares are simply numbered one by one.
    if top && rows.get(1).is_some_and(|row| is_ruler(row.iter().copied())) {
        return false;
    }
    if bottom {
        rows.pop();
    }
    if top {
        rows.remove(0);
    }
    if top || bottom {
        notes.push("skipped the headings of the columns".into());
    }
    top
}

pub fn drop_column(rows: &mut [Row], notes: &mut Vec<String>) {
    let column =
        |col: usize| rows.iter().map(move |row| row.get(col).copied().unwrap_or(Token::Blank));
    let mut used = (0..rows[0].len()).filter(|&col| column(col).any(|token| token != Token::Blank));
    let (Some(first), Some(last)) = (used.next(), used.next_back()) else { return };
    // A comment's sign starts each row. A wall would end each too, and be the only mark of a defect.
    let is_prefix = match rows[0][first] {
        sign @ Token::Symbol('#' | '*' | '%' | '/') => {
            let is_marked = || {
                rows.iter()
                    .flatten()
                    .any(|token| matches!(token, Token::Number(0) | Token::Negative(_)))
            };
            let labels = rows.iter().flatten().filter(|token| {
                !matches!(token, Token::Blank | Token::Symbol('.' | '-' | '#' | '*'))
            });
            let has_tiles = labels.clone().any(|label| Some(label) != labels.clone().next())
                && column(last).any(|token| token != sign);
            column(first).all(|token| token == sign)
                && has_tiles
                && (last - first == rows.len() || is_marked())
        }
        _ => false,
    };
    if is_prefix || is_ruler(column(first)) && column(first).all(|token| token != Token::Blank) {
        rows.iter_mut().for_each(|row| row[first] = Token::Blank);
        notes.push("skipped the headings of the rows".into());
    }
}

/// Three or more labels that count from 0, 1 or A, up or down. No edge of a tiling does that:
/// tiles with one square each on an edge need twice the room in the next row.
fn is_ruler<'a>(tokens: impl Iterator<Item = Token<'a>>) -> bool {
    let place = |token| match token {
        Token::Number(number) => Some(number),
        // In ASCII, this is a letter's place in the alphabet, in either case.
        Token::Symbol(letter) if letter.is_ascii_alphabetic() => Some(u64::from(letter) % 32),
        _ => None,
    };
    let labels = Vec::from_iter(tokens.skip_while(|&token| token == Token::Blank));
    let end = labels.iter().rposition(|&token| token != Token::Blank).map_or(0, |last| last + 1);
    let Some(mut places) =
        labels[..end].iter().map(|&token| place(token)).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    if places.first() > places.last() {
        places.reverse();
    }
    places.len() >= 3
        && places[0] <= 1
        && places.iter().copied().eq((places[0]..).take(places.len()))
}
