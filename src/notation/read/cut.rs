//! The ways to cut a line into squares, and which lines are rows in each.
//!
//! A line is a row in one of three ways:
//!
//! | Kind | Example | Sign |
//! | --- | --- | --- |
//! | whole | `2 2 3 3`, `AABB` | it has only numbers and symbols, or its labels come again in the next line |
//! | after a prefix | `Row 1: 2 2 3 3` | the next line or the one before has the same prefix |
//! | adopted | `Enter the size: 2 2 3 3` | its end holds the rest of a tile of the rows beside it |
//!
//! The *tail* of a line is what follows its prefix or its prompt.

use rustc_hash::FxHashMap;

use super::lines::{DELIMITERS, TextLine, is_separator, words};
use super::token::Token;

/// One way to cut a line into squares.
#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    /// Numbers and symbols between spaces or delimiters.
    Fields,
    /// Fields that may also be words, such as the label `T7`.
    Words,
    /// A character a square.
    Characters,
    /// Numbers that may touch, in columns of one width. The first may have lost some padding.
    Columns { width: usize, lost: usize },
}

/// A line that holds squares.
pub struct GridRow<'a> {
    /// The line's number in the file, from 1.
    pub line: usize,
    /// The part of the line that holds the squares.
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// What stands before the squares of each row, as in `Row 3:`, without its digits.
    pub prefix: String,
    /// How many blank lines and rules stand just before the row, or [`AFTER_TEXT`].
    pub gap: usize,
    /// Whether the row follows a prompt, and could as well be what somebody typed there.
    pub could_be_answer: bool,
}

/// The gap before a row that follows text, which parts boards more surely than any blank lines.
pub const AFTER_TEXT: usize = usize::MAX;

impl GridRow<'_> {
    /// The number of tokens that are not blank.
    pub fn filled(&self) -> usize {
        self.tokens.iter().filter(|&&token| token != Token::Blank).count()
    }

    /// The row's numbers, if it could be a header: a count of cases, a size, or the place of the defect.
    pub fn header_numbers(&self) -> Option<Vec<usize>> {
        const MOST: usize = 4;
        // A line that is padded at its end is a row with blank squares.
        if self.text.ends_with("  ") {
            return None;
        }
        let numbers = words(self.text).filter(|word| !["x", "X", "×", "#"].contains(word));
        let parse = |word: &str| word.trim_start_matches('#').parse::<u16>().ok().map(usize::from);
        let numbers: Vec<_> = numbers.take(MOST + 1).map(parse).collect::<Option<_>>()?;
        (1..=MOST).contains(&numbers.len()).then_some(numbers)
    }
}

impl Cut {
    /// The columns that are worth trying, which is none unless some numbers are long enough to touch.
    pub fn columns(lines: &[TextLine]) -> Vec<Self> {
        let numeric =
            || lines.iter().map(|line| line.text.trim_end()).filter(|text| is_numeric(text));
        let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
        let longest_word =
            numeric().flat_map(words).filter(has_digit).map(str::len).max().unwrap_or(0);
        let length = numeric().map(str::len).max().unwrap_or(0);
        let widths = (2..=7).filter(|&width| longest_word > width && length > width);
        widths
            .map(|width| (width, length.next_multiple_of(width) - length))
            .filter(|&(_, lost)| lost <= 1)
            .map(|(width, lost)| Self::Columns { width, lost })
            .collect()
    }

    pub fn tokens(self, text: &str) -> Vec<Token<'_>> {
        match self {
            Self::Fields | Self::Words => fields(text),
            Self::Characters => text.trim_end().chars().map(character).collect(),
            Self::Columns { width, lost } => {
                let text = text.trim_end();
                let edge = |column: usize| (column * width).saturating_sub(lost).min(text.len());
                let field = |column| {
                    text.get(edge(column)..edge(column + 1))
                        .map_or(Token::Word(text), Token::of_field)
                };
                (0..(text.len() + lost).div_ceil(width)).map(field).collect()
            }
        }
    }

    /// The lines that are rows, in order.
    pub fn rows(self, lines: &[TextLine]) -> Vec<GridRow<'_>> {
        let whole_lines: Vec<_> = lines.iter().map(|line| self.tokens(&line.text)).collect();
        let tails: Vec<_> = lines.iter().map(|line| self.tail(line)).collect();
        let is_whole_row = self.find_whole_rows(lines, &whole_lines, &tails);
        // Prose may end in a number or two, so a prefix counts only if the next row has it too.
        let is_repeated = |at: usize| {
            let prefix = |at: usize| match tails.get(at) {
                Some(Some(tail)) if !is_whole_row[at] => Some(&tail.prefix),
                _ => None,
            };
            prefix(at).is_some()
                && [at.wrapping_sub(1), at + 1].into_iter().any(|next| prefix(next) == prefix(at))
        };
        let is_prefixed: Vec<_> = (0..lines.len()).map(is_repeated).collect();

        let mut rows = Vec::new();
        // The other ways to read each line that is no row so far.
        let mut leftovers = Vec::new();
        for (at, ((line, tokens), tail)) in lines.iter().zip(whole_lines).zip(tails).enumerate() {
            let whole = GridRow {
                line: line.number,
                text: &line.text,
                tokens,
                prefix: String::new(),
                gap: line.gap,
                could_be_answer: false,
            };
            if is_whole_row[at] {
                rows.push(Some(whole));
            } else if is_prefixed[at] {
                rows.push(tail);
            } else {
                rows.push(None);
                leftovers.push((at, [Some(whole), tail]));
            }
        }
        adopt(&mut rows, leftovers);

        let mut follows_text = false;
        let mut found = Vec::new();
        for row in rows {
            let is_text = row.is_none();
            found.extend(row.map(|row| GridRow {
                gap: if follows_text { AFTER_TEXT } else { row.gap },
                ..row
            }));
            follows_text = is_text;
        }
        found
    }

    /// For each line, whether all of it is a row.
    fn find_whole_rows(
        self,
        lines: &[TextLine],
        whole_lines: &[Vec<Token>],
        tails: &[Option<GridRow>],
    ) -> Vec<bool> {
        let has_prompt = |at: usize| {
            let has_word =
                |tail: &GridRow| tail.prefix.chars().filter(|c| c.is_lowercase()).count() > 1;
            lines[at].text.contains(": ") && tails[at].as_ref().is_some_and(has_word)
        };
        let without_prompt = |at: usize| match &tails[at] {
            Some(tail) if has_prompt(at) => tail.tokens.as_slice(),
            _ => whole_lines[at].as_slice(),
        };
        let squares: Vec<&[Token]> = (0..lines.len()).map(without_prompt).collect();
        let could_be_row =
            |at: usize| !has_prompt(at) && !lines[at].text.contains(char::REPLACEMENT_CHARACTER);
        let is_row = |at: usize| {
            let text = &lines[at].text;
            let has_word = whole_lines[at].iter().any(|token| token.is_word());
            match self {
                Self::Fields => {
                    !has_word && !words(text).any(|word| matches!(word, "=" | ":" | "$" | ">"))
                }
                Self::Columns { .. } => !has_word && is_numeric(text),
                Self::Words => {
                    could_be_row(at) && whole_lines[at].len() > 1 && recurs(&squares, at, 1)
                }
                Self::Characters => {
                    let is_drawn = text.chars().all(|c| !c.is_alphabetic() || "xXoO".contains(c));
                    could_be_row(at)
                        && (is_drawn && !text.trim_end().ends_with(':') || recurs(&squares, at, 2))
                }
            }
        };
        let mut is_whole_row: Vec<_> = (0..lines.len()).map(is_row).collect();
        if matches!(self, Self::Fields | Self::Columns { .. }) {
            return is_whole_row;
        }
        // In a wrong tiling, few labels of a row may come again, as in `AAXY` above `ABCD`. Such a row
        // differs from a title in being as wide as the row beside it, and in having a mark, a label in
        // the same column as that row, or, if it is very short, one label twice running.
        let is_like = |at: usize, row: usize| {
            let own = squares[at];
            let filled: Vec<_> =
                own.iter().filter(|&&token| token != Token::Blank).take(4).collect();
            (own.len() == squares[row].len() || lines[at].text.len() == lines[row].text.len())
                && lines[at.max(row)].gap == 0
                && (own.iter().any(|token| token.is_common_mark() && *token != Token::Blank)
                    || own.iter().zip(squares[row]).any(|(own, other)| own == other)
                    || filled.len() < 4 && filled.windows(2).any(|pair| pair[0] == pair[1]))
        };
        let downwards = (1..lines.len()).map(|at| (at, at - 1));
        for (at, row) in downwards.chain((1..lines.len()).rev().map(|at| (at - 1, at))) {
            is_whole_row[at] = is_whole_row[at]
                || (is_whole_row[row] || has_prompt(row)) && could_be_row(at) && is_like(at, row);
        }
        is_whole_row
    }

    /// The squares at the end of a line that starts with a prompt or a prefix.
    fn tail(self, line: &TextLine) -> Option<GridRow<'_>> {
        let text = line.text.as_str();
        if !text.contains(|c: char| {
            c.is_alphabetic() || c == ':' || c == '>' || c == char::REPLACEMENT_CHARACTER
        }) {
            return None;
        }
        let after = |at: usize| at + text[at..].chars().next().map_or(0, char::len_utf8);
        let mut start = text.rfind([':', '=', '>', '?']).map_or(0, after);
        // The last colon may be that of a time of day.
        if text[..start].matches(':').count() > 1
            && text[start..].starts_with(|c: char| c.is_ascii_digit())
        {
            start = text[start..].find(' ').map_or(text.len(), |space| start + space);
        }
        // In a spreadsheet, a word is a part of its cell.
        if self == Self::Fields && !text[start..].contains([',', ';']) {
            let last_word = words(&text[start..]).rfind(|word| Token::of_field(word).is_word());
            start =
                last_word.and_then(|word| Some(text.rfind(word)? + word.len())).unwrap_or(start);
        }
        let rest = text[start..].strip_prefix([' ', '\t']).unwrap_or(&text[start..]);
        let tokens = self.tokens(rest);
        let is_row =
            start > 0 && (self == Self::Words || !tokens.iter().any(|token| token.is_word()));
        let prefix = text[..start].replace(|c: char| c.is_ascii_digit() || c == ' ', "");
        let row = GridRow {
            line: line.number,
            text: rest,
            tokens,
            prefix,
            gap: line.gap,
            could_be_answer: false,
        };
        (is_row && row.filled() > 0 && row.tokens.len() > 1).then_some(row)
    }
}

/// Whether a line has only digits, spaces and marks.
fn is_numeric(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || " -.xX#*".contains(c))
}

/// The token of one character. One that could not be decoded is no square.
fn character(symbol: char) -> Token<'static> {
    if symbol == char::REPLACEMENT_CHARACTER {
        Token::Word("\u{FFFD}")
    } else {
        Token::of_char(symbol)
    }
}

/// The tokens between separators. A field between two delimiters may be empty. Between bars or tabs, it may hold several squares.
fn fields(text: &str) -> Vec<Token<'_>> {
    let Some(delimiter) = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter)) else {
        return words(text).map(Token::of_field).collect();
    };
    let unframed = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let mut tokens = Vec::new();
    for field in unframed.unwrap_or(text).split(delimiter) {
        match Token::of_field(field) {
            Token::Word(several)
                if several.contains(is_separator)
                    && words(several).all(|word| !Token::of_field(word).is_word()) =>
            {
                tokens.extend(words(several).map(Token::of_field));
            }
            token => tokens.push(token),
        }
    }
    tokens
}

/// Whether half of a line's tokens come again just above or below, as the labels of tiles do.
fn recurs(lines: &[&[Token]], at: usize, reach: usize) -> bool {
    let around =
        [at.wrapping_sub(1), at + 1].map(|next| lines.get(next).copied().unwrap_or_default());
    let filled = || lines[at].iter().enumerate().filter(|&(_, &token)| token != Token::Blank);
    let comes_again = |&(column, token): &(usize, &Token)| {
        around.iter().any(|other| {
            other
                .iter()
                .skip(column.saturating_sub(reach))
                .take(2 * reach + 1)
                .any(|near| near == token)
        })
    };
    let count = filled().count();
    count > 0 && 2 * filled().filter(comes_again).count() >= count
}

/// Makes a row of each line of text that holds the rest of a tile of the rows beside it. Its prompt
/// is dropped, but a word among its squares stays, to be the defect or to be reported.
fn adopt<'a>(rows: &mut [Option<GridRow<'a>>], leftovers: Vec<(usize, [Option<GridRow<'a>>; 2])>) {
    let mut adopted = Vec::new();
    for (at, ways) in leftovers {
        let above: Vec<_> = rows[..at].iter().rev().map_while(Option::as_ref).collect();
        let below: Vec<_> = rows[at + 1..].iter().map_while(Option::as_ref).collect();
        let fits = |way: &GridRow, missing_squares: usize| {
            [&above, &below].into_iter().any(|side| {
                side.first().is_some_and(|next| {
                    next.tokens.len() == way.tokens.len() + missing_squares
                        || missing_squares == 0 && next.filled() == way.filled()
                }) && continues(way, side.iter().copied())
            })
        };
        let [whole, tail] = ways;
        let row = match (whole, tail) {
            (_, Some(tail)) if fits(&tail, 0) => Some(tail),
            (Some(whole), _) if fits(&whole, 0) && !whole.text.contains(':') => Some(whole),
            // A blank for the defect makes one row a square shorter than the rest.
            (_, Some(tail))
                if fits(&tail, 1)
                    || below.first().is_some_and(|next| {
                        next.tokens.len() + 1 == tail.tokens.len()
                            && continues(&tail, below.iter().copied())
                    }) =>
            {
                Some(tail)
            }
            // On a board two squares wide, one wrong square can leave a row with no tile in common with
            // the next. So two numbers after a prompt may be a row, or the answer that was typed.
            (_, Some(tail))
                if tail.tokens.len() == 2
                    && below.iter().take(2).any(|next| next.gap == 0 && next.tokens.len() == 2) =>
            {
                Some(GridRow { could_be_answer: true, ..tail })
            }
            _ => None,
        };
        adopted.extend(row.map(|row| (at, GridRow { prefix: String::new(), ..row })));
    }
    for (at, row) in adopted {
        rows[at] = Some(row);
    }
}

/// Whether a row holds the rest of a tile of some others, of which the nearest comes first. Beside a
/// drawing, it need only be made of the same symbols.
pub fn continues<'a: 'r, 'r>(
    row: &GridRow<'a>,
    others: impl Iterator<Item = &'r GridRow<'a>> + Clone,
) -> bool {
    /// The rows that are looked at. Two would show a tile, but it takes more to tell a drawing.
    const NEAR: usize = 64;
    let Some(nearest) = others.clone().next() else { return false };
    let mut counts = FxHashMap::<Token, usize>::default();
    for &token in
        others.take(NEAR).flat_map(|other| &other.tokens).filter(|&&token| token != Token::Blank)
    {
        *counts.entry(token).or_default() += 1;
    }
    let mut own = row.tokens.iter().filter(|&&token| token != Token::Blank).peekable();
    // A drawing has no labels, or at most two symbols of which one is on more squares than a tile and
    // a defect take.
    let is_drawing = counts.len() <= 2 && counts.values().any(|&count| count > 4)
        || counts.keys().all(|token| !token.is_label());
    if is_drawing
        && own.peek().is_some()
        && own.clone().all(|token| counts.contains_key(token) || !token.is_label())
    {
        return true;
    }
    let open: FxHashMap<_, _> = nearest
        .tokens
        .iter()
        .filter_map(|token| counts.get_key_value(token))
        .filter(|&(_, count)| count % 3 != 0)
        .collect();
    // One square of 0 is the defect, and two are a part of tile 0.
    own.any(|token| open.get(token).is_some_and(|&&count| token.is_label() || count == 2))
}
