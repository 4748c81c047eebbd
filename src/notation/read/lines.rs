//! A text as lines, with what is only decoration taken out.

use super::token::Token;
use super::{check_size, example};
use crate::error::{Error, Result};
use crate::message::catalogued;
use crate::notation::text;
use crate::words::excerpt;

/// A line that may be a row.
pub struct TextLine {
    /// The line's number in the file, from 1.
    pub number: usize,
    pub text: String,
    /// How many blank lines and rules stand just before it.
    pub gap: usize,
}

/// What separates the squares of a row. Where there is none, spaces do.
pub const DELIMITERS: [char; 4] = ['|', ';', '\t', ','];

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

impl TextLine {
    pub fn not_a_row(&self) -> Error {
        let word = words(&self.text).find(|word| Token::of_field(word).is_word());
        not_a_square(self.number, word.unwrap_or(self.text.trim()))
    }
}

pub fn not_a_square(line: usize, word: &str) -> Error {
    if word.contains(char::REPLACEMENT_CHARACTER) {
        return text::undecodable(line, encoding_rs::UTF_8);
    }
    let word = excerpt(word, 20);
    Error::input(catalogued!("not-a-token", line, word)).hint(example())
}

/// The lines that are neither blank nor rules, without brackets and quotes. A nested list becomes a
/// line for each row.
pub fn undecorated(text: &str) -> Result<Vec<TextLine>> {
    let is_table = is_table(text);
    let is_nested = text.split('[').skip(1).any(|rest| rest.trim().is_empty());
    let mut lines = Vec::new();
    let mut gap = 0;
    let mut source = (1..).zip(text.lines()).peekable();
    while let Some((number, raw)) = source.next() {
        let mut whole = without_shell_prompt(raw).to_owned();
        // NumPy and JSON break a row inside its brackets. A matrix in one pair has a row a line.
        let opens_row = raw.rsplit_once('[').is_some_and(|(_, rest)| !rest.contains(']'));
        let is_innermost = source.peek().is_some_and(|(_, next)| !next.contains('['));
        let mut is_open = is_nested && opens_row && is_innermost;
        while is_open && let Some((_, more)) = source.next() {
            whole.extend([" ", more]);
            is_open = !more.contains(']');
        }
        for row in innermost_lists(&whole) {
            let text = simplified(row);
            // A spreadsheet's empty row has cells, which the comma after a bracket has not.
            let has_cells = text.contains(DELIMITERS) && !row.contains([']', '}']);
            if is_rule(&text, is_table) || words(&text).next().is_none() && !has_cells {
                gap += 1;
                continue;
            }
            check_size(lines.len(), 1)?;
            lines.push(TextLine { number, text, gap: std::mem::take(&mut gap) });
        }
    }
    Ok(lines)
}

/// Every character of each line that is not blank, a rule or a Markdown fence.
pub fn verbatim(text: &str) -> Result<Vec<TextLine>> {
    let has_labels = text.lines().filter(|line| has_labels(line)).nth(1).is_some();
    let mut lines = Vec::new();
    let mut gap = 0;
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim().is_empty() || line.starts_with("```") || is_rule(line, has_labels) {
            gap += 1;
            continue;
        }
        check_size(lines.len(), 1)?;
        lines.push(TextLine { number, text: line.into(), gap: std::mem::take(&mut gap) });
    }
    Ok(lines)
}

/// Whether a line has a letter or a digit. Drawings are often made of `x` and `o`, so those are no labels.
fn has_labels(line: &str) -> bool {
    line.contains(|c: char| c.is_alphanumeric() && !"xXoO".contains(c))
}

/// Whether the squares stand apart, so that a run of dashes can only be a rule.
fn is_table(text: &str) -> bool {
    let is_spread = |line: &str| {
        words(line).nth(1).is_some() && words(line).all(|word| !Token::of_field(word).is_word())
    };
    text.lines().any(|line| line.contains('|') || has_labels(line) && is_spread(line))
}

/// Whether a line is a rule between rows. In a drawing, `---` is a row outside the shape.
fn is_rule(text: &str, is_table: bool) -> bool {
    let is_stroke =
        |c: char| matches!(c, '-' | '_' | '=' | '+' | '|' | ':' | ' ' | '\u{2500}'..='\u{257F}');
    if !text.chars().all(is_stroke) {
        return false;
    }
    let is_boxed = text.contains("--") && text.contains(['|', '+'])
        || text.contains("+-")
        || text.contains("==");
    // A wall with nothing but corners in it runs between two rows of the same tiles.
    let is_ruled =
        is_table && (text.contains("---") || text.contains("___") || text.contains("+ "));
    is_boxed || is_ruled || !text.is_ascii()
}

/// The innermost bracketed lists of a line, or else the line.
fn innermost_lists(line: &str) -> Vec<&str> {
    let between = |opening: &'static [char], closing: &'static [char]| {
        let lists: Vec<_> = line
            .split(opening)
            .skip(1)
            .filter_map(|rest| Some(rest.split_once(closing)?.0))
            .collect();
        let are_lists = !lists.is_empty() && lists.iter().all(|list| words(list).nth(1).is_some());
        are_lists.then_some(lists)
    };
    // Three pairs in round brackets are a tile's squares, and a sentence may have a pair too.
    let has_only_tuples = line.trim_start_matches([' ', '[']).starts_with('(');
    let are_squares = |tuples: &Vec<&str>| tuples.len() == 3 && words(tuples[0]).count() == 2;
    let tuples = || between(&['('], &[')']).filter(|tuples| !are_squares(tuples));
    let lists = if has_only_tuples { tuples() } else { between(&['[', '{'], &[']', '}']) };
    lists.unwrap_or_else(|| vec![line])
}

/// Brackets and quotes become spaces, and each kind of bar, dash and digit its ASCII form.
fn simplified(line: &str) -> String {
    let simple = |c: char| match c {
        '[' | ']' | '{' | '}' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => ' ',
        '│' | '┃' | '║' => '|',
        '−' | '–' | '—' => '-',
        // Full-width forms lie at a fixed distance from ASCII.
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ if c.is_whitespace() && c != '\t' => ' ',
        _ => c,
    };
    line.replace("[ ]", " . ").chars().map(simple).collect()
}

/// A line without any prompt at its end. A program that ends with no newline leaves the shell's prompt on its last row.
fn without_shell_prompt(line: &str) -> &str {
    if !line.trim_end().ends_with(['$', '#', '%']) || !line.contains('@') {
        return line;
    }
    let row = line.find(char::is_alphabetic).map(|user| &line[..user]);
    row.filter(|row| row.contains(|c: char| c.is_ascii_digit())).unwrap_or(line)
}
