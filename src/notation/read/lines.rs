//! A text as lines, with what is only decoration taken out.

use super::token::Token;
use super::{EXAMPLE, check_size};
use crate::error::{Error, Result};
use crate::notation::text;

#[derive(Clone, Debug)]
pub struct TextLine {
    /// In the file, from 1.
    pub number: usize,
    /// Without brackets, quotes and any prefix.
    pub text: String,
    /// The blank lines and rules that stand just before it.
    pub gap: usize,
}

/// What separates the squares of a row. Where there is none, spaces do.
pub const DELIMITERS: [char; 4] = ['|', ';', '\t', ','];

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

impl TextLine {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(is_separator).filter(|word| !word.is_empty())
    }

    /// Whether it is a spreadsheet's row of empty cells.
    pub fn is_empty(&self) -> bool {
        self.words().next().is_none()
    }

    /// Whether it could be a row with a character for each square.
    pub fn is_compact(&self) -> bool {
        let text = self.text.trim();
        let is_drawing = || !text.contains(char::is_alphanumeric);
        let is_stray = |c: char| DELIMITERS.contains(&c) || ":=()/\\<>$%\u{FFFD}".contains(c);
        let few_symbols =
            || text.chars().filter(|c| !c.is_whitespace()).all(|c| text.starts_with(c));
        !text.contains(is_stray) && (self.words().count() == 1 || is_drawing() || few_symbols())
    }

    pub fn is_spaced(&self) -> bool {
        self.words().all(is_square)
    }

    /// Roughly, how many squares it holds.
    pub fn width(&self) -> usize {
        match self.words().count() {
            1 => self.text.trim().chars().count(),
            words => words,
        }
    }

    pub fn not_a_row(&self) -> Error {
        if self.text.contains(char::REPLACEMENT_CHARACTER) {
            return text::undecodable(self.number, encoding_rs::UTF_8);
        }
        let word =
            self.words().find(|word| Token::of_field(word).is_word()).unwrap_or(self.text.trim());
        let word = String::from_iter(word.chars().take(20));
        Error::input(format!(
            "line {}: `{word}` is not a number or a symbol for a square",
            self.number
        ))
        .hint(EXAMPLE)
    }
}

/// Numbers that touch make a word too long to be one.
fn is_square(word: &str) -> bool {
    let is_digits =
        || word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') && word.len() > 10;
    (!Token::of_field(word).is_word() || is_digits()) && !matches!(word, "=" | ":" | "$" | ">")
}

/// The lines that are neither blank nor rules. A nested list becomes a line for each row.
pub fn split(text: &str) -> Result<Vec<TextLine>> {
    let has_labels =
        |line: &str| line.contains(|c: char| c.is_alphanumeric() && !"xXoO".contains(c));
    let is_spread =
        |line: &str| line.trim().contains(is_separator) && line.split(is_separator).all(is_square);
    let is_table =
        text.lines().any(|line| line.contains('|') || has_labels(line) && is_spread(line));
    let is_nested = text.split('[').skip(1).any(|rest| rest.trim().is_empty());
    let (mut lines, mut gap) = (Vec::new(), 0);
    let mut source = (1..).zip(text.lines()).peekable();
    while let Some((number, raw)) = source.next() {
        let mut whole = without_prompt(raw).to_owned();
        // NumPy and JSON break a row inside its brackets. A matrix in one pair has a row a line.
        let is_innermost = source.peek().is_some_and(|(_, next)| !next.contains('['));
        let starts_row = |(_, rest): (_, &str)| !rest.contains(']') && is_innermost;
        let mut is_open = is_nested && raw.rsplit_once('[').is_some_and(starts_row);
        while is_open && let Some((_, more)) = source.next() {
            whole.extend([" ", more]);
            is_open = !more.contains(']');
        }
        for row in rows_of(&whole) {
            let line = TextLine { number, text: plain(row), gap };
            let has_cells = line.text.contains(DELIMITERS) && !row.contains([']', '}']);
            let is_rule = is_rule(&line.text, is_table);
            gap = if line.is_empty() || is_rule { gap + 1 } else { 0 };
            if !is_rule && (has_cells || !line.is_empty()) {
                check_size(lines.len(), 1)?;
                lines.push(line);
            }
        }
    }
    Ok(lines)
}

/// Every character of each line that is not blank.
pub fn verbatim(text: &str) -> Vec<TextLine> {
    let unfenced = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    let lines = (1..).zip(unfenced).scan(0, |gap, (number, line)| {
        let gap = std::mem::replace(gap, if line.trim().is_empty() { *gap + 1 } else { 0 });
        Some(TextLine { number, text: line.trim_end().into(), gap })
    });
    lines.filter(|line| !line.text.is_empty()).collect()
}

/// The innermost bracketed lists of a line, or else the line.
fn rows_of(line: &str) -> Vec<&str> {
    let (opening, closing) = (['[', '{'], [']', '}']);
    let innermost =
        line.split(opening).skip(1).filter_map(|rest| Some(rest.split_once(closing)?.0));
    let lists = Vec::from_iter(innermost);
    let is_list =
        |inner: &&str| inner.split(is_separator).filter(|word| !word.is_empty()).count() > 1;
    if !lists.is_empty() && lists.iter().all(is_list) { lists } else { vec![line] }
}

/// Brackets and quotes become spaces, and each kind of bar, dash and digit its ASCII form.
fn plain(line: &str) -> String {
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

/// In a drawing, `---` is a row outside the shape.
fn is_rule(text: &str, is_table: bool) -> bool {
    let is_stroke =
        |c: char| matches!(c, '-' | '_' | '=' | '+' | '|' | ':' | ' ' | '\u{2500}'..='\u{257F}');
    let is_boxed =
        text.contains("--") && text.contains('|') || text.contains("+-") || text.contains("==");
    let is_ruled = is_table && (text.contains("---") || text.contains("___"));
    text.chars().all(is_stroke) && (is_boxed || is_ruled || !text.is_ascii())
}

/// The same lines, with any label or prompt taken from the front of a row. Prose may end in a number or
/// two, so unless this `is_eager`, a row must be wide and come after a colon.
pub fn without_prefixes(lines: &[TextLine], is_eager: bool) -> Vec<TextLine> {
    let bare = |line: &TextLine| {
        let mut text = line
            .text
            .rsplit(|c| ":=".contains(c) || is_eager && c == '>')
            .next()
            .unwrap_or_default();
        // The last colon may be that of a time of day.
        if line.text.matches(':').count() > 1
            && line.text[..line.text.len() - text.len()]
                .trim_end_matches(':')
                .ends_with(|c: char| c.is_ascii_digit())
        {
            text = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        }
        // In a spreadsheet, a word is part of a cell.
        let drops_words = is_eager && !text.contains([',', ';']);
        let is_sign =
            |word: &str, rest: &str| word.contains(['#', '/', '%']) && !rest.trim().contains(' ');
        while drops_words
            && let Some((word, rest)) = text.trim().split_once([' ', '\t'])
            && (!is_square(word) || is_sign(word, rest))
        {
            text = rest;
        }
        let text = if text.trim().contains(' ') { text } else { text.trim() };
        TextLine { text: text.into(), ..*line }
    };
    let bare = Vec::from_iter(lines.iter().map(bare));
    let is_row = |at: usize| {
        let is_wide = |line: &TextLine| line.is_spaced() && line.words().count() > 3;
        let is_like = |next: &TextLine| {
            if is_eager {
                bare[at].width() > 1 && bare[at].width().abs_diff(next.width()) <= 1
            } else {
                is_wide(&bare[at]) && is_wide(next) && bare[at].width() == next.width()
            }
        };
        bare[at].text.trim().len() < lines[at].text.trim().len()
            && [at.wrapping_sub(1), at + 1].iter().filter_map(|&next| bare.get(next)).any(is_like)
    };
    (0..lines.len()).map(|at| if is_row(at) { &bare[at] } else { &lines[at] }.clone()).collect()
}

/// A program that ends with no newline leaves the shell's prompt on its last row.
fn without_prompt(line: &str) -> &str {
    let is_prompted = line.trim_end().ends_with(['$', '#', '%']) && line.contains('@');
    let user = line.find(char::is_alphabetic).filter(|_| is_prompted);
    user.map(|at| &line[..at])
        .filter(|row| row.contains(|c: char| c.is_ascii_digit()))
        .unwrap_or(line)
}
