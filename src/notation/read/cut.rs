//! The ways to cut the rows of a board into a rectangle of tokens. None knows of another.

use std::ops::Range;

use super::lines::{DELIMITERS, TextLine, is_separator};
use super::token::{Row, Token, has_signs_for_labels};
use super::{check_size, headings};
use crate::board::{Cell, Plane, Window};
use crate::error::{Error, Result};
use crate::words::counted;

pub struct Table<'a> {
    pub tokens: Plane<Token<'a>>,
    /// Whether it was cut by position alone, as a drawing is.
    pub is_drawn: bool,
    /// Whether it has the very form of our own `txt`.
    pub is_ours: bool,
    /// A spreadsheet with the empty rows and columns that `tokens` leaves out.
    pub uncropped: Option<Plane<Token<'a>>>,
    pub notes: Vec<String>,
}

/// Gives `None` for lines that are not of its kind.
pub type Cutter = for<'a> fn(&'a [TextLine]) -> Option<Result<Table<'a>>>;

/// The plainest first. The first [`WORD_CUTTERS`] of them keep words whole.
pub const CUTTERS: [Cutter; 5] =
    [at_delimiters, at_spaces, around_a_blank, by_characters, by_columns];
pub const WORD_CUTTERS: usize = 3;

impl<'a> Table<'a> {
    fn new(rows: &[Row<'a>], notes: Vec<String>) -> Result<Self> {
        let whole = plane(rows)?;
        let filled = whole.bounds().cells().filter(|&cell| whole[cell] != Token::Blank);
        let used = Window::around(filled)
            .ok_or_else(|| Error::input("it holds only headings").hint(super::EXAMPLE))?;
        let mut tokens =
            Plane::new(Window::new(Cell::new(0, 0), used.rows, used.cols), Token::Blank);
        tokens.bounds().cells().zip(used.cells()).for_each(|(to, from)| tokens[to] = whole[from]);
        Ok(Self { tokens, is_drawn: false, is_ours: false, uncropped: None, notes })
    }

    pub fn values(&self) -> impl Iterator<Item = Token<'a>> {
        self.tokens.bounds().cells().map(|cell| self.tokens[cell])
    }

    /// From rows that must be equally long, but for their headings.
    fn headed(mut rows: Vec<Row<'a>>, lines: &[TextLine]) -> Result<Self> {
        let mut notes = Vec::new();
        let has_heading = headings::drop_rows(&mut rows, &mut notes);
        rectangular(&rows, filled(lines).skip(has_heading.into()))?;
        headings::drop_column(&mut rows, &mut notes);
        Self::new(&rows, notes)
    }
}

fn plane<'a>(rows: &[Row<'a>]) -> Result<Plane<Token<'a>>> {
    let cols = rows.iter().map(Vec::len).max().unwrap_or(0);
    // Delimiters at the ends of a row add a blank or two.
    check_size(rows.len(), cols.saturating_sub(2))?;
    let mut plane =
        Plane::new(Window::new(Cell::new(0, 0), rows.len() as u32, cols as u32), Token::Blank);
    for (row, tokens) in (0..).zip(rows) {
        (0..).zip(tokens).for_each(|(col, &token)| plane[Cell::new(row, col)] = token);
    }
    Ok(plane)
}

/// All but a spreadsheet's empty rows.
fn filled(lines: &[TextLine]) -> impl Iterator<Item = &TextLine> + Clone {
    lines.iter().filter(|line| !line.is_empty())
}

fn words<'a>(lines: &'a [TextLine]) -> Vec<Row<'a>> {
    filled(lines).map(|line| line.words().map(Token::of_field).collect()).collect()
}

fn has_digits(lines: &[TextLine]) -> bool {
    lines.iter().any(|line| line.text.contains(|c: char| c.is_ascii_digit()))
}

/// Fields may be empty, and may end in a delimiter too many.
fn at_delimiters<'a>(lines: &'a [TextLine]) -> Option<Result<Table<'a>>> {
    let is_common = |&delimiter: &char| {
        let holding = filled(lines).filter(|line| line.text.trim_matches(' ').contains(delimiter));
        2 * holding.count() > filled(lines).count()
    };
    let is_separated = lines.iter().any(|line| line.words().count() > 1)
        || lines.iter().any(TextLine::is_empty) && lines.iter().all(TextLine::is_spaced);
    let delimiter = DELIMITERS.into_iter().find(is_common).filter(|_| is_separated)?;
    let cut = |text: &'a str| Row::from_iter(text.split(delimiter).map(Token::of_field));
    let mut rows = Vec::from_iter(filled(lines).map(|line| cut(&line.text)));
    let is_several =
        |token: &Token| matches!(token, Token::Word(word) if word.contains(is_separator));
    let count = |row: &Row| row.iter().filter(|&&token| token != Token::Blank).count();
    let same = |measure: &dyn Fn(&Row<'a>) -> usize| {
        rows.iter().all(|row| measure(row) == measure(&rows[0]))
    };
    // Tabs that only line the columns up leave the same number of squares in every row.
    if rows.iter().flatten().any(is_several) || same(&count) && !same(&Vec::len) {
        return None;
    }
    // Each square may have bars of its own, or several tabs after it.
    let is_used = Vec::from_iter((0..rows[0].len()).map(|col| {
        rows.iter().any(|row| row.get(col).is_some_and(|&token| token != Token::Blank))
    }));
    let is_full =
        |row: &Row| count(row) + 1 >= is_used.iter().filter(|&&is| is).count() && count(row) > 0;
    let is_doubled = "|\t".contains(delimiter)
        && same(&Vec::len)
        && rows.iter().all(is_full)
        && rows.iter().map(count).sum::<usize>() > 2
        && !is_used.windows(2).any(|pair| pair == [true; 2]);
    if is_doubled {
        for row in &mut rows {
            let mut is_used = is_used.iter();
            row.retain(|_| is_used.next() == Some(&true));
        }
    }
    let has_blanks =
        lines.len() > rows.len() || rows.iter().flatten().any(|&token| token == Token::Blank);
    let inside = |line: &'a TextLine| {
        line.text
            .trim()
            .strip_prefix('|')
            .and_then(|rest| rest.strip_suffix('|'))
            .unwrap_or(&line.text)
    };
    let uncropped = (has_blanks && !is_doubled)
        .then(|| plane(&Vec::from_iter(lines.iter().map(inside).map(cut))).ok())
        .flatten();
    let is_ours = delimiter == '\t'
        && filled(lines).all(|line| line.text == line.text.trim() && !line.text.contains(' '));
    Some(Table::headed(rows, lines).map(|table| Table { is_ours, uncropped, ..table }))
}

fn at_spaces<'a>(lines: &'a [TextLine]) -> Option<Result<Table<'a>>> {
    let rows = words(lines);
    let has_runs = || {
        lines
            .iter()
            .flat_map(TextLine::words)
            .any(|word| word.chars().count() > 1 && !Token::of_field(word).is_word())
    };
    let is_drawing =
        !has_digits(lines) && (has_runs() || rows.iter().any(|row| row.len() != rows[0].len()));
    let has_delimiters = lines.iter().all(|line| line.text.contains(DELIMITERS));
    (rows.iter().any(|row| row.len() > 1) && (has_delimiters || !is_drawing))
        .then(|| Table::headed(rows, lines))
}

/// One row is a square short, because its defect was printed as a blank.
fn around_a_blank<'a>(lines: &'a [TextLine]) -> Option<Result<Table<'a>>> {
    let mut rows = words(lines);
    let width = rows.iter().map(Vec::len).max().filter(|&width| width > 1)?;
    let short = rows.iter().position(|row| row.len() + 1 == width)?;
    let next = if short == 0 { 1 } else { short - 1 };
    let [own, other] = [lines.get(short)?, lines.get(next)?].map(|line| spans(&line.text));
    if lines.iter().any(|line| line.text.contains(DELIMITERS))
        || other.len() != width
        || own.len() + 1 != width
    {
        return None;
    }
    let is_padded =
        lines.iter().any(|line| line.text.trim().contains("  ") && line.words().count() == width);
    let stands_apart = |&at: &usize| match at {
        _ if is_padded => own[at].start >= other[at].end,
        0 => own[0].start > other[0].start,
        _ => own[at].start > own[at - 1].end + 1,
    };
    let gap = (0..width - 1).find(stands_apart);
    // A blank at the end cannot be seen, and nor can a defect that was printed as nothing at all.
    let meets = |from: usize, col: usize| {
        [short.wrapping_sub(1), short + 1]
            .iter()
            .filter(|&&row| rows.get(row).is_some_and(|row| row.get(col) == rows[short].get(from)))
            .count()
    };
    let mut gains = (0..width - 1).rev().scan(0, |gain, at| {
        *gain += meets(at, at + 1) as isize - meets(at, at) as isize;
        Some(*gain)
    });
    let at = gap.or_else(|| gains.all(|gain| gain <= 1).then_some(width - 1))?;
    rows[short].insert(at, Token::Blank);
    lacks_other_marks(&rows).then(|| Table::headed(rows, lines))
}

/// Where each word of a line lies.
fn spans(text: &str) -> Vec<Range<usize>> {
    let words = text.split(' ').scan(0, |start, word| {
        let span = *start..*start + word.len();
        *start = span.end + 1;
        Some(span)
    });
    words.filter(|span| !span.is_empty()).collect()
}

/// Beside a marked defect, a row that is short has lost a square.
fn lacks_other_marks(rows: &[Row]) -> bool {
    let count = |mark: Token| rows.iter().flatten().filter(|&&token| token == mark).count();
    let has_negative = rows.iter().flatten().any(|token| matches!(token, Token::Negative(_)));
    !has_negative
        && ['0', 'x', 'X', '#', '*', '.', '-']
            .into_iter()
            .all(|mark| [0, 3].contains(&count(Token::of_char(mark))))
}

/// A character a square, or every second or third character if they are spaced out.
fn by_characters<'a>(lines: &'a [TextLine]) -> Option<Result<Table<'a>>> {
    let is_numbers = has_digits(lines)
        && lines.iter().all(TextLine::is_spaced)
        && lines.iter().filter(|line| line.words().count() > 1).count() > 1;
    (!is_numbers).then(|| drawn(lines, |line| line.text.trim_end_matches(is_separator)))
}

pub fn drawn<'a>(
    lines: &'a [TextLine],
    text: impl Fn(&'a TextLine) -> &'a str,
) -> Result<Table<'a>> {
    let mut rows = Vec::new();
    for text in filled(lines).map(text) {
        check_size(lines.len(), text.chars().count())?;
        rows.push(Row::from_iter(text.chars().map(Token::of_char)));
    }
    let positions =
        || rows.iter().flat_map(|row| (0..row.len()).filter(|&at| row[at] != Token::Blank));
    let indent = positions().min().unwrap_or(0);
    let step =
        (2..=4).rev().find(|step| positions().all(|at| (at - indent) % step == 0)).unwrap_or(1);
    let rows = Vec::from_iter(
        rows.iter().map(|row| Row::from_iter(row.iter().copied().skip(indent).step_by(step))),
    );
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let lacks_one =
        rows.iter().map(|row| width - row.len()).sum::<usize>() == 1 && lacks_other_marks(&rows);
    let tokens = || rows.iter().flatten().copied();
    let is_numbers =
        tokens().any(|token| matches!(token, Token::Number(_))) && !has_signs_for_labels(tokens());
    let notes = match rectangular(&rows, filled(lines)) {
        Err(ragged) if !lacks_one && is_numbers => {
            return Err(ragged);
        }
        Err(ragged) if !lacks_one => {
            vec![format!("{ragged}, so this is a shape and not a rectangle")]
        }
        _ => Vec::new(),
    };
    Table::new(&rows, notes).map(|table| Table { is_drawn: true, ..table })
}

/// Numbers in columns of one width, which may touch, on a square board.
fn by_columns<'a>(lines: &'a [TextLine]) -> Option<Result<Table<'a>>> {
    let (side, length) = (lines.len(), lines.iter().map(|line| line.text.trim_end().len()).max()?);
    let pitch = Some(length.div_ceil(side)).filter(|&pitch| pitch > 1 && side > 1)?;
    check_size(side, side).ok()?;
    // Numbers stand to the right of their columns, the first of which may have lost its padding.
    let edge = |col: usize| (col * pitch).saturating_sub(side * pitch - length);
    let cut = |line: &'a TextLine| {
        let text = Some(line.text.trim_end())
            .filter(|text| [length, edge(side - 1)].contains(&text.len()))?;
        let tokens = (0..side)
            .map(|col| Some(Token::of_field(text.get(edge(col)..edge(col + 1).min(text.len()))?)));
        tokens.map(|token| token.filter(|token| !token.is_word())).collect::<Option<Row>>()
    };
    let rows = lines.iter().map(cut).collect::<Option<Vec<_>>>().filter(|_| has_digits(lines))?;
    let is_whole = rows.iter().flatten().all(|&token| token != Token::Blank);
    (is_whole || lacks_other_marks(&rows)).then(|| Table::headed(rows, lines))
}

/// Names the first row that differs in length from most.
fn rectangular<'a>(rows: &[Row], lines: impl Iterator<Item = &'a TextLine>) -> Result<()> {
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
