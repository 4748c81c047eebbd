//! Finds the lines that hold the board, among titles, prompts, rules and blank lines.

use super::token::Token;
use crate::error::{Error, Result};

#[derive(Clone, Debug)]
pub struct TextLine {
    /// In the file, from 1.
    pub number: usize,
    /// Without brackets and quotes.
    pub text: String,
    /// Whether a blank line or a rule stands before it.
    pub after_gap: bool,
}

/// What separates the squares of a row. Where there is none, spaces do.
pub const DELIMITERS: [char; 4] = ['|', ';', '\t', ','];

impl TextLine {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text
            .split(|c: char| c.is_whitespace() || DELIMITERS.contains(&c))
            .filter(|word| !word.is_empty())
    }

    /// Whether it is a spreadsheet's row of empty cells.
    pub fn is_empty(&self) -> bool {
        self.words().next().is_none()
    }

    /// Whether it could be a row with a character for each square.
    pub fn is_compact(&self) -> bool {
        let text = self.text.trim();
        let is_drawing = !text.contains(char::is_alphanumeric);
        let is_stray = |c: char| DELIMITERS.contains(&c) || ":=()/\\<>$%".contains(c);
        let few_symbols =
            || text.chars().filter(|c| !c.is_whitespace()).all(|c| text.starts_with(c));
        !text.contains(is_stray) && (self.words().count() == 1 || is_drawing || few_symbols())
    }

    pub fn is_spaced(&self) -> bool {
        self.words()
            .all(|word| Token::of_field(word).is_some() && !matches!(word, "=" | ":" | "$" | ">"))
    }
}

/// The one run of rows in a text, with any rows of empty cells in it and next to it.
pub fn board_lines(text: &str, notes: &mut Vec<String>) -> Result<Vec<TextLine>> {
    let (empty_rows, mut lines): (Vec<_>, Vec<_>) =
        split(text)?.into_iter().partition(TextLine::is_empty);
    strip_prompts(&mut lines);
    let is_row = |line: &TextLine| line.is_spaced() || line.is_compact();
    // Among rows of separate squares, a lone word is a title rather than a row of letters.
    let is_wide = |line: &&TextLine| line.is_spaced() && line.words().count() > 1;
    let has_word = |line: &&TextLine| !line.is_spaced() && line.text.contains(char::is_alphabetic);
    let spaced = lines.iter().filter(is_wide).count()
        > lines.iter().filter(|l| l.is_compact() && !l.is_spaced()).count();
    let belongs = |line: &TextLine| is_row(line) && !(spaced && has_word(&line));

    let runs = lines.chunk_by(|a, b| belongs(a) == belongs(b)).filter(|run| belongs(&run[0]));
    let mut runs = Vec::from_iter(runs.map(|run| without_size(without_titles(run))));
    runs.sort_by_key(|run| std::cmp::Reverse(run.iter().map(weight).sum::<usize>()));
    let Some(&board) = runs.first() else {
        return Err(match lines.first() {
            Some(line) => not_a_row(line),
            None => Error::input("it is empty").hint(EXAMPLE),
        });
    };

    let (first, last) = (&board[0], &board[board.len() - 1]);
    let others =
        || lines.iter().filter(|line| !(first.number..=last.number).contains(&line.number));
    let width = board.iter().map(|line| line.words().count()).max().unwrap_or(1);
    if let Some(line) = others().find(|line| is_mistyped_row(line, width)) {
        return Err(not_a_row(line));
    }
    let is_rival = |run: &&&[TextLine]| {
        let is_grid = run.len() > 1 && run.iter().all(|line| weight(line) == weight(&run[0]));
        let is_alike =
            2 * weight(&run[0]) > weight(first) && (run.len() > 1 || weight(&run[0]) > 3);
        is_alike || is_grid && is_wide(&&run[0])
    };
    if let Some(rival) = runs[1..].iter().find(is_rival) {
        let (a, b) = (first.number.min(rival[0].number), first.number.max(rival[0].number));
        return Err(Error::input(format!(
            "it holds rows from line {a} and again from line {b}, with text between"
        ))
        .hint("keep one board in a file, with nothing between its rows"));
    }
    if others().next().is_some() {
        notes.push(format!(
            "took lines {} to {} for the board, and skipped the rest",
            first.number, last.number
        ));
    }
    let before = others().map(|line| line.number).filter(|&number| number < first.number).max();
    let after = others().map(|line| line.number).find(|&number| number > last.number);
    let reach = before.unwrap_or(0)..after.unwrap_or(usize::MAX);
    let mut rows = board.to_vec();
    rows.extend(empty_rows.into_iter().filter(|line| reach.contains(&line.number)));
    rows.sort_by_key(|line| line.number);
    Ok(rows)
}

/// Frees a row from a label or a prompt before it, and from a shell's prompt after it.
fn strip_prompts(lines: &mut [TextLine]) {
    for line in lines.iter_mut().filter(|line| line.text.trim_end().ends_with(['$', '#', '%'])) {
        let user = line.text.find(char::is_alphabetic).filter(|_| line.text.contains('@'));
        if let Some(at) = user.filter(|&at| line.text[..at].contains(|c: char| c.is_ascii_digit()))
        {
            line.text.truncate(at);
        }
    }
    let bare = |line: &TextLine| {
        let text = line.text.rsplit([':', '=']).next().unwrap_or_default().to_owned();
        Some(TextLine { text, ..*line }).filter(|bare| bare.is_spaced() && bare.words().count() > 3)
    };
    let width = |line: Option<&TextLine>| line.and_then(bare).map(|bare| bare.words().count());
    for at in 0..lines.len() {
        if lines[at].text.contains([':', '='])
            && let Some(row) = bare(&lines[at])
            && [at.wrapping_sub(1), at + 1]
                .iter()
                .any(|&next| width(lines.get(next)) == width(Some(&row)))
        {
            lines[at] = row;
        }
    }
}

const EXAMPLE: &str = "write a row a line, such as `1 1 0 2`, `AAB.` or `..#.`";

/// Roughly, how many squares a line holds.
fn weight(line: &TextLine) -> usize {
    match line.words().count() {
        1 => line.text.trim().chars().count(),
        words => words,
    }
}

pub fn not_a_row(line: &TextLine) -> Error {
    let word =
        line.words().find(|word| Token::of_field(word).is_none()).unwrap_or(line.text.trim());
    let word = String::from_iter(word.chars().take(20));
    Error::input(format!("line {}: `{word}` is not a number or a symbol for a square", line.number))
        .hint(EXAMPLE)
}

/// A row's worth of squares but for one word: to skip it would be to misread the board.
fn is_mistyped_row(line: &TextLine, width: usize) -> bool {
    let words = Vec::from_iter(line.words());
    let squares = words.iter().copied().filter_map(Token::of_field).count();
    let gives_size =
        words.windows(3).any(|three| matches!(three, [a, "x" | "X" | "×", b] if a == b));
    let is_caption = gives_size || line.text.contains([':', '=', '$']) || words[0] == "#";
    words.len() == squares + 1
        && squares >= 2
        && (width - 1..=width).contains(&squares)
        && !is_caption
}

/// The lines that are neither blank nor rules. A nested list becomes a line for each row.
fn split(text: &str) -> Result<Vec<TextLine>> {
    let mut lines = Vec::new();
    let mut after_gap = false;
    for (number, line) in (1..).zip(text.lines()) {
        for row in rows_of(line) {
            let line = TextLine { number, text: plain(row), after_gap };
            let has_cells = line.text.contains(DELIMITERS) && !row.contains([']', '}']);
            after_gap = line.is_empty() || is_rule(&line.text);
            if !is_rule(&line.text) && (has_cells || !line.is_empty()) {
                super::check_size(lines.len(), 1)?;
                lines.push(line);
            }
        }
    }
    Ok(lines)
}

/// The innermost bracketed lists of a line, or else the line.
fn rows_of(line: &str) -> Vec<&str> {
    let (opening, closing) = (['[', '{'], [']', '}']);
    let innermost =
        line.split(opening).skip(1).filter_map(|rest| Some(rest.split_once(closing)?.0));
    let lists = Vec::from_iter(innermost);
    let is_list = |inner: &&str| inner.trim().contains([',', ' ']);
    if !lists.is_empty() && lists.iter().all(is_list) { lists } else { vec![line] }
}

/// Brackets and quotes become spaces, and each kind of bar, dash and digit its ASCII form.
fn plain(line: &str) -> String {
    let simple = |c: char| match c {
        '[' | ']' | '{' | '}' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => ' ',
        '│' | '┃' | '║' => '|',
        '−' | '–' | '—' => '-',
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ if c.is_whitespace() && c != '\t' => ' ',
        _ => c,
    };
    line.replace("[ ]", " . ").chars().map(simple).collect()
}

/// A ruled line of a table. `---` alone may be a row outside the shape, so it is not one here.
fn is_rule(text: &str) -> bool {
    let is_stroke =
        |c: char| matches!(c, '-' | '=' | '+' | '|' | ':' | ' ' | '\u{2500}'..='\u{257F}');
    let is_boxed =
        text.contains("--") && text.contains('|') || text.contains("+-") || text.contains("==");
    text.chars().all(is_stroke) && (is_boxed || !text.is_ascii())
}

/// Drops a word, or a line of dashes, from above or below the rows.
fn without_titles(mut run: &[TextLine]) -> &[TextLine] {
    let is_title = |line: &TextLine, rest: &[TextLine]| {
        let (word, middle) = (line.text.trim(), &rest[rest.len() / 2]);
        let mut letters = Vec::from_iter(word.chars().filter(|c| c.is_alphabetic()));
        letters.sort_unstable();
        letters.dedup();
        let is_lower =
            |line: &TextLine| line.text.contains(|c: char| c.is_lowercase() && !"xo".contains(c));
        let is_capitalised =
            word.starts_with(char::is_uppercase) && !word.chars().skip(1).any(char::is_uppercase);
        let stands_out = !rest.iter().any(is_lower) && is_lower(line)
            || !middle.text.contains(char::is_alphabetic)
            || weight(line) != weight(middle) && (is_capitalised || rest[0].after_gap);
        let is_dashes =
            word.len() > 2 && word.chars().all(|c| c == '-') && weight(line) != weight(middle);
        !line.is_spaced() && letters.len() > 2 && (stands_out || word.eq_ignore_ascii_case("yes"))
            || is_dashes
    };
    // Titles are few, and each look at one reads the whole run.
    for _ in 0..8 {
        run = match run {
            [line, rest @ ..] if !rest.is_empty() && is_title(line, rest) => rest,
            [rest @ .., line] if !rest.is_empty() && is_title(line, rest) => rest,
            _ => break,
        };
    }
    run
}

/// Drops the input that an online judge puts first: the size or the order, and perhaps the defect.
fn without_size(run: &[TextLine]) -> &[TextLine] {
    let states_size = |header: &[TextLine], rows: &[TextLine]| {
        let numbers: Vec<usize> = header
            .iter()
            .flat_map(TextLine::words)
            .map(|word| word.parse().ok())
            .collect::<Option<_>>()?;
        let (height, width) = (rows.len(), weight(rows.first()?));
        let is_short = header.iter().all(|line| line.words().count() < width.min(4));
        let is_side = numbers[0] == height
            || height.is_power_of_two() && numbers[0] == height.ilog2() as usize;
        Some(is_short && (is_side && height == width || numbers.starts_with(&[height, width])))
    };
    let mut splits = (1..=3).filter_map(|count| run.split_at_checked(count));
    splits
        .find(|(header, rows)| states_size(header, rows) == Some(true))
        .map_or(run, |(_, rows)| rows)
}
