//! Cuts the rows of a board into a rectangle of tokens.

use super::check_size;
use super::lines::{DELIMITERS, TextLine, not_a_row};
use super::token::Token;
use crate::board::{Cell, Plane, Window};
use crate::error::{Error, Result};
use crate::words::counted;

pub struct Table {
    pub tokens: Plane<Token>,
    /// What the squares were cut apart at. `None` for a drawing, where position alone counts.
    pub delimiter: Option<char>,
    /// Whether it has the very form of our own `txt`.
    pub is_ours: bool,
    /// A spreadsheet with the empty rows and columns that `tokens` leaves out.
    pub uncropped: Option<Plane<Token>>,
}

type Row = Vec<Token>;

pub fn read(all: &[TextLine], notes: &mut Vec<String>) -> Result<Table> {
    let lines = &Vec::from_iter(all.iter().filter(|line| !line.is_empty()).cloned())[..];
    let is_common = |&&delimiter: &&char| {
        2 * lines.iter().filter(|line| line.text.trim_matches(' ').contains(delimiter)).count()
            > lines.len()
    };
    let is_separated = lines.iter().any(|line| line.words().count() > 1)
        || all.len() > lines.len() && lines.iter().all(TextLine::is_spaced);
    let (rows, delimiter) = match DELIMITERS.iter().find(is_common).filter(|_| is_separated) {
        Some(&delimiter) => (delimited(lines, delimiter, notes)?, Some(delimiter)),
        None if is_separated
            && lines.iter().all(TextLine::is_spaced)
            && !is_ragged_drawing(lines) =>
        {
            (spaced(lines, notes)?, Some(' '))
        }
        None => (drawn(lines, notes)?, None),
    };
    let whole = plane(&rows)?;
    let filled = whole.bounds().cells().filter(|&cell| whole[cell] != Token::Blank);
    let Some(used) = Window::around(filled) else { return Err(not_a_row(&lines[0])) };
    let mut tokens = Plane::new(Window::new(Cell::new(0, 0), used.rows, used.cols), Token::Blank);
    tokens.bounds().cells().zip(used.cells()).for_each(|(to, from)| tokens[to] = whole[from]);

    let is_ours = delimiter == Some('\t')
        && lines.iter().all(|line| line.text == line.text.trim() && !line.text.contains(' '));
    let has_blanks =
        all.len() > lines.len() || rows.iter().flatten().any(|&token| token == Token::Blank);
    let uncropped =
        delimiter.filter(|&delimiter| delimiter != ' ' && has_blanks).and_then(|delimiter| {
            plane(&cut(all, |line| between_borders(&line.text).split(delimiter)).ok()?).ok()
        });
    Ok(Table { tokens, delimiter, is_ours, uncropped })
}

fn plane(rows: &[Row]) -> Result<Plane<Token>> {
    let cols = rows.iter().map(Vec::len).max().unwrap_or(0);
    check_size(rows.len(), cols.saturating_sub(2))?;
    let mut plane =
        Plane::new(Window::new(Cell::new(0, 0), rows.len() as u32, cols as u32), Token::Blank);
    for (row, tokens) in (0..).zip(rows) {
        (0..).zip(tokens).for_each(|(col, &token)| plane[Cell::new(row, col)] = token);
    }
    Ok(plane)
}

fn between_borders(text: &str) -> &str {
    text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(text)
}

fn cut<'a, I: Iterator<Item = &'a str>>(
    lines: &'a [TextLine],
    fields: impl Fn(&'a TextLine) -> I,
) -> Result<Vec<Row>> {
    let row = |line| {
        let row: Row = fields(line)
            .map(Token::of_field)
            .collect::<Option<_>>()
            .ok_or_else(|| not_a_row(line))?;
        // Delimiters at the ends of a row add a blank or two.
        check_size(lines.len().saturating_sub(1), row.len().saturating_sub(2)).map(|()| row)
    };
    lines.iter().map(row).collect()
}

/// Fields may be empty, and may end in a delimiter too many.
fn delimited(lines: &[TextLine], delimiter: char, notes: &mut Vec<String>) -> Result<Vec<Row>> {
    let Ok(mut rows) = cut(lines, |line| line.text.split(delimiter)) else {
        return spaced(lines, notes);
    };
    let is_blank = |token: &Token| *token == Token::Blank;
    let filled = |row: &Row| row.iter().filter(|token| !is_blank(token)).count();
    let same =
        |measure: &dyn Fn(&Row) -> usize| rows.iter().all(|row| measure(row) == measure(&rows[0]));
    // Tabs that only line the columns up leave the same number of squares in every row.
    let has_blank_column = (1..rows[0].len().saturating_sub(1))
        .any(|col| rows.iter().all(|row| row.get(col).is_none_or(is_blank)));
    if same(&filled) && (!same(&Vec::len) || delimiter == '\t' && has_blank_column) {
        return spaced(lines, notes);
    }
    rectangular(&rows, lines)?;
    drop_headings(&mut rows, notes);
    Ok(rows)
}

fn spaced(lines: &[TextLine], notes: &mut Vec<String>) -> Result<Vec<Row>> {
    let mut rows = cut(lines, TextLine::words)?;
    let dropped_top = drop_heading_rows(&mut rows, notes);
    rectangular(&rows, &lines[usize::from(dropped_top)..])?;
    drop_heading_column(&mut rows, notes);
    Ok(rows)
}

/// Symbols with spaces between them, some rows shorter: a shape, to be read by position.
fn is_ragged_drawing(lines: &[TextLine]) -> bool {
    let has_digits = lines.iter().any(|line| line.text.contains(|c: char| c.is_ascii_digit()));
    let has_runs = lines.iter().flat_map(TextLine::words).any(|word| word.chars().count() > 1);
    !has_digits
        && (has_runs || lines.iter().any(|line| line.words().count() != lines[0].words().count()))
}

/// A character a square, or every second character if they are spaced out.
fn drawn(lines: &[TextLine], notes: &mut Vec<String>) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for line in lines {
        check_size(lines.len(), line.text.trim_end().chars().count())?;
        let text =
            line.text.trim_end_matches(|c: char| c.is_whitespace() || DELIMITERS.contains(&c));
        rows.push(Row::from_iter(text.chars().map(Token::of_char)));
    }
    let positions = || {
        rows.iter().flat_map(|row| {
            (0..).zip(row).filter(|&(_, &t)| t != Token::Blank).map(|(at, _): (usize, _)| at)
        })
    };
    let indent = positions().min().unwrap_or(0);
    let step = if positions().all(|at| (at - indent) % 2 == 0) { 2 } else { 1 };
    let rows = Vec::from_iter(
        rows.iter().map(|row| Row::from_iter(row.iter().copied().skip(indent).step_by(step))),
    );

    if rows.iter().flatten().any(|token| matches!(token, Token::Number(_))) {
        rectangular(&rows, lines)?;
    } else if let Err(ragged) = rectangular(&rows, lines) {
        notes.push(format!("{ragged}, so this is a shape and not a rectangle"));
    }
    Ok(rows)
}

/// Names the first row that differs in length from most.
fn rectangular(rows: &[Row], lines: &[TextLine]) -> Result<()> {
    let mut lengths = Vec::from_iter(rows.iter().map(Vec::len));
    lengths.sort_unstable();
    let usual =
        lengths.chunk_by(usize::eq).max_by_key(|alike| alike.len()).map_or(0, |alike| alike[0]);
    let Some((row, line)) = rows.iter().zip(lines).find(|(row, _)| row.len() != usual) else {
        return Ok(());
    };
    // A delimiter that ends every row is no square.
    let extra = usize::from(rows.iter().all(|row| row.last() == Some(&Token::Blank)));
    let (found, usual) = (counted((row.len() - extra) as u64, "square"), usual - extra);
    Err(Error::input(format!("line {} has {found}, where other rows have {usual}", line.number))
        .hint("give every row the same number of squares; write - for one outside the shape"))
}

fn drop_headings(rows: &mut Vec<Row>, notes: &mut Vec<String>) {
    drop_heading_rows(rows, notes);
    drop_heading_column(rows, notes);
}

/// Returns whether the top row was dropped.
fn drop_heading_rows(rows: &mut Vec<Row>, notes: &mut Vec<String>) -> bool {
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

fn drop_heading_column(rows: &mut [Row], notes: &mut Vec<String>) {
    let column =
        |col: usize| rows.iter().map(move |row| row.get(col).copied().unwrap_or(Token::Blank));
    let first = (0..rows[0].len()).find(|&col| column(col).any(|token| token != Token::Blank));
    if let Some(col) =
        first.filter(|&col| is_ruler(column(col)) && column(col).all(|t| t != Token::Blank))
    {
        rows.iter_mut().for_each(|row| row[col] = Token::Blank);
        notes.push("skipped the headings of the rows".into());
    }
}

/// Three or more labels that count from 0, 1 or A, up or down. No edge of a tiling does that:
/// tiles with one square each on an edge need twice the room in the next row.
fn is_ruler(tokens: impl Iterator<Item = Token>) -> bool {
    let place = |token| match token {
        Token::Number(number) => Some(number),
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
