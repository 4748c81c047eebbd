//! Which tokens a table has, and where they lie.

use rustc_hash::FxHashMap;

use super::table::Table;
use super::token::{DASH, DOT, Token, ZERO};
use crate::board::{Cell, Plane, Triomino, flood, holds_a_tile};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};

/// A table with the count of each of its tokens.
pub struct Census<'t, 'a> {
    pub table: &'t Table<'a>,
    counts: FxHashMap<Token<'a>, usize>,
    /// Each token once, in order.
    tokens: Vec<Token<'a>>,
}

impl<'t, 'a> Census<'t, 'a> {
    pub fn new(table: &'t Table<'a>) -> Self {
        let mut counts = FxHashMap::default();
        for token in table.values() {
            *counts.entry(token).or_default() += 1;
        }
        let mut tokens: Vec<_> = counts.keys().copied().collect();
        tokens.sort_unstable();
        Self { table, counts, tokens }
    }

    pub fn tokens(&self) -> impl Iterator<Item = Token<'a>> + Clone {
        self.tokens.iter().copied()
    }

    pub fn count(&self, token: Token<'a>) -> usize {
        self.counts.get(&token).copied().unwrap_or(0)
    }

    /// The squares that hold a token, in reading order. It looks at the whole table.
    pub fn cells(&self, token: Token<'a>) -> Vec<Cell> {
        self.table.bounds().cells().filter(|&cell| self.table.tokens[cell] == token).collect()
    }

    /// The squares that hold a token, in groups that share edges.
    pub fn patches(&self, token: Token<'a>) -> Vec<Vec<Cell>> {
        let mut is_seen = Plane::new(self.table.bounds(), false);
        let patch = |start| patch(self.table, start, &mut is_seen);
        self.cells(token).into_iter().filter_map(patch).collect()
    }

    /// Whether every group of a token's squares is an L.
    pub fn forms_tiles(&self, token: Token<'a>) -> bool {
        self.count(token) > 0
            && self.patches(token).iter().all(|cells| Triomino::covering(cells).is_some())
    }

    /// Whether an L fits on the squares of a token.
    pub fn could_hold_a_tile(&self, token: Token<'a>) -> bool {
        self.count(token) > 2 && holds_a_tile(&self.cells(token)).is_some()
    }

    /// The tokens that stand for squares of the board in any reading.
    pub fn symbols(&self) -> impl Iterator<Item = Token<'a>> {
        self.tokens().filter(|&token| token != Token::Blank && token != DASH)
    }

    /// Whether the table is just what we write as `txt`: tiles with numbers of their own, `0`, `.` and `-`.
    pub fn is_txt(&self) -> bool {
        let is_ours = |token| match token {
            ZERO | DOT | DASH => true,
            Token::Number(_) => self.count(token) == 3,
            _ => false,
        };
        // Zeros alone are a drawing of an empty board.
        let is_all_zeros = self.count(ZERO) > 3 && self.tokens.len() == 1;
        let is_zeros_and_ones =
            self.tokens == [ZERO, Token::Number(1)] && !self.forms_tiles(Token::Number(1));
        self.table.is_txt && self.tokens().all(is_ours) && !is_all_zeros && !is_zeros_and_ones
    }

    /// Whether a spreadsheet marks its defects in some other way than by leaving them empty,
    /// and has either no tiles or several empty cells among them.
    pub fn has_free_blanks(&self) -> bool {
        let is_defect = |token: Token<'a>| token.is_common_mark() && !self.could_hold_a_tile(token);
        let mut marks = self.symbols().filter(|token| token.is_common_mark()).take(4);
        self.table.has_cells
            && marks.any(is_defect)
            && (self.symbols().take(4).all(is_defect) && self.tokens.len() <= 4
                || self.count(Token::Blank) > 1 && self.count(DOT) == 0)
    }

    /// The token that the user names as the free square.
    pub fn find(&self, text: &'a str) -> Result<Token<'a>> {
        let token = if text == "blank" { Token::Blank } else { Token::of_field(text) };
        if self.count(token) > 0 {
            return Ok(token);
        }
        let some: Vec<_> = self.tokens().take(6).map(Token::name).collect();
        Err(Error::input(catalogued!("no-such-symbol", text))
            .hint(catalogued!("symbols-include", symbols = Message::all_of(some))))
    }
}

/// The squares that share edges and a token with `start`, in reading order, unless those were seen.
pub fn patch(table: &Table, start: Cell, is_seen: &mut Plane<bool>) -> Option<Vec<Cell>> {
    let token = table.tokens[start];
    let mut claim = |cell| {
        table.tokens.get(cell) == Some(token) && !std::mem::replace(&mut is_seen[cell], true)
    };
    claim(start).then(|| {
        let mut cells = flood(start, |_, to| claim(to));
        cells.sort_unstable();
        cells
    })
}
