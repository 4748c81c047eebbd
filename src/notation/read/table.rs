//! Makes a rectangle of the rows of one board.

use std::ops::{Range, RangeInclusive};

use super::blocks::{RowBlock, states_side};
use super::cut::{Cut, GridRow, continues};
use super::lines::{DELIMITERS, words};
use super::token::{DASH, DOT, Token};
use super::{ReadRequest, check_size, edges, example};
use crate::board::{Cell, Plane, Window};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::words::grouped;

/// The tokens of one board, as a rectangle.
#[derive(Clone)]
pub struct Table<'a> {
    pub tokens: Plane<Token<'a>>,
    /// The number in the file of the line of each row.
    pub lines: Vec<usize>,
    pub cut: Cut,
    /// Whether the lines have delimiters, so that an empty cell was written as one.
    pub has_cells: bool,
    /// Whether the text has the very form of our own `txt`.
    pub is_txt: bool,
    /// If a short row was given a blank at its end, with no sign of one in the text: the complaint about
    /// that row. It becomes the error if the board then has a wrong piece.
    pub short_row: Option<Message>,
    pub notes: Vec<Message>,
}

impl<'a> Table<'a> {
    pub fn bounds(&self) -> Window {
        self.tokens.bounds()
    }

    pub fn span(&self) -> RangeInclusive<usize> {
        self.lines[0]..=self.lines[self.lines.len() - 1]
    }

    pub fn row(&self, row: u32) -> impl Iterator<Item = Token<'a>> + Clone {
        (0..self.bounds().cols).map(move |col| self.tokens[Cell::new(row, col)])
    }

    pub fn column(&self, col: u32) -> impl Iterator<Item = Token<'a>> + Clone {
        (0..self.bounds().rows).map(move |row| self.tokens[Cell::new(row, col)])
    }

    pub fn values(&self) -> impl Iterator<Item = Token<'a>> {
        self.bounds().cells().map(|cell| self.tokens[cell])
    }

    /// Keeps only a part, which must have squares.
    pub fn crop(&mut self, part: Window) {
        if part == self.bounds() {
            return;
        }
        let mut tokens =
            Plane::new(Window::new(Cell::new(0, 0), part.rows, part.cols), Token::Blank);
        for (to, from) in tokens.bounds().cells().zip(part.cells()) {
            tokens[to] = self.tokens[from];
        }
        self.tokens = tokens;
        self.lines = self.lines[part.corner.row as usize..][..part.rows as usize].to_vec();
    }
}

/// The error for rows of different lengths.
pub fn ragged(message: Message) -> Error {
    Error::input(message).hint(catalogued!("ragged-hint"))
}

/// The plausible tables of a block. There are two if its first row may be a header, or its
/// empty edge a part of the board.
pub fn of<'a>(block: &RowBlock<'a>, cut: Cut, request: ReadRequest) -> Result<Vec<Table<'a>>> {
    let rows = &block.rows[..];
    if let [headings, rest @ ..] = rows
        && are_column_headings(headings, rest)
    {
        return edges::trimmed(rectangle(rest, cut)?, request);
    }
    let starts: &[usize] = match first_row(block, cut) {
        FirstRow::Squares => &[0],
        FirstRow::Size => &[1],
        FirstRow::Either => &[0, 1],
    };
    let mut tables = Vec::new();
    for &start in starts {
        tables.extend(edges::trimmed(rectangle(&rows[start..], cut)?, request)?);
    }
    Ok(tables)
}

/// Whether a row names the columns of the rows below it, and has a word or nothing above the column
/// that names those rows. Headings with a square in that corner are found later, in the table.
fn are_column_headings<'a>(headings: &GridRow<'a>, rows: &[GridRow<'a>]) -> bool {
    let filled = |row: &GridRow<'a>| -> Vec<Token<'a>> {
        row.tokens.iter().copied().filter(|&token| token != Token::Blank).collect()
    };
    let mut names = filled(headings);
    if names.first().is_some_and(|corner| corner.is_word()) {
        names.remove(0);
    } else if headings.tokens.first() == Some(&Token::Blank) {
        return false;
    }
    let row_names = rows.iter().filter_map(|row| filled(row).first().copied());
    edges::is_ruler(names.iter().copied())
        && rows.iter().map(GridRow::filled).max() == Some(names.len() + 1)
        && edges::is_ruler(row_names)
}

/// What the first row of a block is.
enum FirstRow {
    Squares,
    /// A header that is as wide as the board.
    Size,
    Either,
}

fn first_row(block: &RowBlock, cut: Cut) -> FirstRow {
    let [first, rest @ ..] = &block.rows[..] else { return FirstRow::Squares };
    if first.could_be_answer && rest.len() > 1 {
        return FirstRow::Either;
    }
    let (Some(numbers), [second, _, ..]) = (first.header_numbers(), rest) else {
        return FirstRow::Squares;
    };
    let height = rest.len();
    let width = rest.iter().map(GridRow::filled).max().unwrap_or(0);
    // The size comes first, or after the number of cases.
    let states_size =
        numbers.windows(2).take(2).any(|pair| pair == [height, width] || pair == [width, height])
            || height == width && numbers.iter().take(2).any(|&number| states_side(number, width));
    let above_their_like =
        first.tokens.iter().zip(&second.tokens).filter(|(above, below)| above == below).count();
    // Among rows with no spaces, `4 3` can only be a size.
    let is_written_otherwise = cut == Cut::Characters
        && numbers.len() > 1
        && rest.iter().all(|row| words(row.text).count() == 1);
    let is_drawing = rest.iter().all(|row| !row.tokens.iter().any(|token| token.is_label()));
    let is_joined = continues(first, rest.iter()) || width > 2 && 2 * above_their_like >= width;
    if !states_size || is_joined && !is_written_otherwise {
        FirstRow::Squares
    } else if is_written_otherwise
        || block.follows_header
        || is_drawing && width * height > 4
        || width == 4
    {
        FirstRow::Size
    } else {
        FirstRow::Either
    }
}

/// The rows as a rectangle, without the blanks that only space their squares out.
fn rectangle<'a>(rows: &[GridRow<'a>], cut: Cut) -> Result<Table<'a>> {
    let mut squares: Vec<&[Token]> = rows.iter().map(|row| row.tokens.as_slice()).collect();
    let thinned = match cut {
        Cut::Characters => without_spacing(rows),
        Cut::Fields | Cut::Words => without_padding(rows),
        Cut::Columns { .. } => None,
    };
    if let Some(thinned) = &thinned {
        squares = thinned.iter().map(Vec::as_slice).collect();
    }
    let width = squares.iter().map(|row| row.len()).max().unwrap_or(0);
    // A word such as `....` or `1101` is a row of squares, and not one square.
    let has_long_word = || rows.iter().any(|row| row.text.trim().chars().nth(1).is_some());
    if width == 1 && cut != Cut::Characters && has_long_word() {
        return Err(Error::input(catalogued!("one-column")).hint(example()));
    }
    if cut == Cut::Fields && are_runs_of_squares(rows) {
        return Err(Error::input(catalogued!("symbols-run-together")).hint(example()));
    }
    // Delimiters at the ends of a row add a blank or two.
    check_size(rows.len(), width.saturating_sub(2))?;
    check_padding(&squares, width)?;
    let is_txt = |row: &GridRow| {
        row.prefix.is_empty() && row.text.chars().all(|c| c.is_ascii_digit() || ".-\t".contains(c))
    };
    let mut table = Table {
        tokens: Plane::new(
            Window::new(Cell::new(0, 0), rows.len() as u32, width as u32),
            Token::Blank,
        ),
        lines: rows.iter().map(|row| row.line).collect(),
        cut,
        has_cells: cut != Cut::Characters && rows.iter().any(|row| row.text.contains(DELIMITERS)),
        is_txt: cut == Cut::Fields && rows.iter().all(is_txt),
        short_row: None,
        notes: Vec::new(),
    };
    let gap = blank_in_short_row(rows, &squares, &mut table)?;
    for (row, tokens) in (0..).zip(&squares) {
        for (col, &token) in (0..).zip(*tokens) {
            let is_shifted = gap.is_some_and(|gap| gap.row == row && gap.col <= col);
            table.tokens[Cell::new(row, col + u32::from(is_shifted))] = token;
        }
    }
    Ok(table)
}

/// Whether words such as `####` are several squares of a drawing, and not one mark that is padded.
/// Padding makes words equally long, and nobody pads the only symbol that they use.
fn are_runs_of_squares(rows: &[GridRow]) -> bool {
    let tokens = || rows.iter().flat_map(|row| &row.tokens).filter(|&&token| token != Token::Blank);
    if !tokens().all(|token| matches!(token, Token::Symbol(_)) && !token.is_label()) {
        return false;
    }
    let lengths = || rows.iter().flat_map(|row| words(row.text)).map(str::len);
    let has_one_symbol = tokens().min() == tokens().max();
    lengths().min() != lengths().max() || (has_one_symbol && lengths().max() > Some(1))
}

/// Refuses a large board that is nearly all padding, since a small file could then take much memory.
fn check_padding(rows: &[&[Token]], width: usize) -> Result<()> {
    const ALWAYS_ALLOWED: usize = 256 * 256;
    const MOST_SQUARES_PER_TOKEN: usize = 16;
    let tokens: usize = rows.iter().map(|row| row.len()).sum();
    if rows.len() * width <= ALWAYS_ALLOWED.max(MOST_SQUARES_PER_TOKEN * tokens) {
        return Ok(());
    }
    Err(ragged(catalogued!("one-long-line", width)))
}

/// Every second or third character, if the squares are spaced out like that.
fn without_spacing<'a>(rows: &[GridRow<'a>]) -> Option<Vec<Vec<Token<'a>>>> {
    let columns = || {
        rows.iter()
            .flat_map(|row| (0..row.tokens.len()).filter(|&at| row.tokens[at] != Token::Blank))
    };
    let indent = columns().min()?;
    let step =
        (2..=4).rev().find(|step| columns().all(|at| (at - indent) % step == 0)).unwrap_or(1);
    Some(
        rows.iter()
            .map(|row| row.tokens.iter().copied().skip(indent).step_by(step).collect())
            .collect(),
    )
}

/// The rows without the empty fields that only line the columns up, if there are such.
fn without_padding<'a>(rows: &[GridRow<'a>]) -> Option<Vec<Vec<Token<'a>>>> {
    let first = rows.first()?;
    let keep = |is_kept: &dyn Fn(usize, Token) -> bool| {
        let kept = |row: &GridRow<'a>| {
            let tokens = row.tokens.iter().copied().enumerate();
            tokens.filter(|&(at, token)| is_kept(at, token)).map(|(_, token)| token).collect()
        };
        rows.iter().map(kept).collect()
    };
    if rows.iter().any(|row| row.tokens.len() != first.tokens.len()) {
        let are_equally_filled = rows.iter().all(|row| row.filled() == first.filled());
        return are_equally_filled.then(|| keep(&|_, token| token != Token::Blank));
    }
    // Each square may have bars of its own, or two tabs after it.
    if !first.text.contains(['|', '\t']) || first.filled() == first.tokens.len() {
        return None;
    }
    let is_used: Vec<_> = (0..first.tokens.len())
        .map(|at| rows.iter().any(|row| row.tokens[at] != Token::Blank))
        .collect();
    let used = is_used.iter().filter(|&&is_used| is_used).count();
    let is_doubled = used > 1
        && !is_used.windows(2).any(|pair| pair == [true; 2])
        && rows.iter().all(|row| row.filled() + 1 >= used)
        && rows.iter().map(GridRow::filled).sum::<usize>() > 2;
    is_doubled.then(|| keep(&|at, _| is_used[at]))
}

/// Where a short row gets its blank, if that is not at its end. One row may be a square short,
/// because its defect was printed as a blank. Only a picture in letters or symbols may be more ragged.
fn blank_in_short_row(
    rows: &[GridRow],
    squares: &[&[Token]],
    table: &mut Table,
) -> Result<Option<Cell>> {
    // A spreadsheet's empty row may have any length, and a delimiter that ends a row is no square.
    let is_filled = |at: &usize| squares[*at].iter().any(|&token| token != Token::Blank);
    let filled: Vec<usize> = (0..rows.len()).filter(is_filled).collect();
    let mut widths: Vec<_> = filled.iter().map(|&at| squares[at].len()).collect();
    widths.sort_unstable();
    let Some(full_width) =
        widths.chunk_by(usize::eq).max_by_key(|alike| alike.len()).map(|alike| alike[0])
    else {
        return Ok(None);
    };
    let is_odd = |&&at: &&usize| {
        squares[at].len() < full_width
            || squares[at][full_width..].iter().any(|&token| token != Token::Blank)
    };
    let odd: Vec<usize> = filled.iter().filter(is_odd).copied().collect();
    let Some(&short) = odd.first() else { return Ok(None) };
    let extra = usize::from(filled.iter().all(|&at| squares[at].last() == Some(&Token::Blank)));
    let found = grouped((squares[short].len() - extra) as u64);
    let complaint =
        catalogued!("short-line", line = rows[short].line, found, usual = full_width - extra);

    let tokens = || squares.iter().flat_map(|row| row.iter().copied());
    // Beside a marked defect, a short row has lost a square. Three of a mark may be a tile.
    let is_lone_mark =
        |mark: Token| !tokens().filter(|&token| token == mark).count().is_multiple_of(3);
    let marks = ['0', 'x', 'X', '#', '*'].map(Token::of_char).into_iter().chain([DOT, DASH]);
    let lacks_only_the_defect = odd.len() == 1
        && squares[short].len() + 1 == full_width
        && extra == 0
        && !tokens().any(|token| matches!(token, Token::Negative(_) | Token::Nothing(_)))
        && !marks.into_iter().any(is_lone_mark)
        && tokens().any(Token::is_label);
    if !lacks_only_the_defect {
        let has_numbers = tokens().filter(|token| matches!(token, Token::Number(_))).count() * 2
            > tokens().count();
        if table.cut != Cut::Characters || has_numbers {
            return Err(ragged(complaint));
        }
        table.notes.push(catalogued!("took-shape", complaint));
        return Ok(None);
    }

    table.notes.push(catalogued!("took-blank", complaint));
    let neighbour = &rows[if short == 0 { 1 } else { short - 1 }];
    let is_spaced = matches!(table.cut, Cut::Fields | Cut::Words) && !table.has_cells;
    let gap = if is_spaced { visible_gap(rows[short].text, neighbour.text) } else { None };
    let trailing = |row: &GridRow| row.text.len() - row.text.trim_end().len();
    if gap.is_none() && trailing(&rows[short]) <= trailing(neighbour) {
        table.short_row = Some(complaint);
    }
    Ok(gap.map(|col| Cell::new(short as u32, col as u32)))
}

/// The number of words before the place where a line has a blank, and its neighbour a word.
fn visible_gap(short: &str, full: &str) -> Option<usize> {
    let own = word_spans(short);
    let other = word_spans(full);
    if other.len() != own.len() + 1 {
        return None;
    }
    let spaces_before =
        |at: usize| own[at].start - at.checked_sub(1).map_or(0, |before| own[before].end);
    let mut wide = (0..own.len()).filter(|&at| spaces_before(at) > usize::from(at > 0));
    let is_padded = full.starts_with(' ') || full.trim().contains("  ");
    match wide.clone().collect::<Vec<_>>()[..] {
        [only] if !is_padded && spaces_before(only) > 1 + usize::from(only > 0) => Some(only),
        // Where the columns line up, a word that is clear of its own column stands after the blank.
        _ => wide.find(|&at| own[at].start >= other[at].end),
    }
}

/// Where each word of a line lies, in characters.
fn word_spans(text: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = 0;
    for word in text.split(' ') {
        let end = start + word.chars().count();
        if end > start {
            spans.push(start..end);
        }
        start = end + 1;
    }
    spans
}
