//! Where each token of a table lies.

use std::collections::BTreeMap;

use super::cut::Table;
use super::token::Token;
use crate::board::{Cell, Plane, Triomino, flood};
use crate::error::{Error, Result};

pub const ZERO: Token = Token::Number(0);
pub const ONE: Token = Token::Number(1);
pub const DOT: Token = Token::Symbol('.');
pub const DASH: Token = Token::Symbol('-');

/// The squares that hold each token, in groups that share edges.
pub struct Census<'a>(pub BTreeMap<Token<'a>, Vec<Vec<Cell>>>);

pub fn is_cross(token: Token) -> bool {
    matches!(token, Token::Symbol('x' | 'X'))
}

impl<'a> Census<'a> {
    pub fn new(tokens: &Plane<Token<'a>>) -> Self {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        let mut seen = Plane::new(tokens.bounds(), false);
        for start in tokens.bounds().cells() {
            let token = tokens[start];
            let mut claim =
                |cell| tokens.get(cell) == Some(token) && !std::mem::replace(&mut seen[cell], true);
            if claim(start) {
                groups.entry(token).or_default().push(flood(start, |_, to| claim(to)));
            }
        }
        Self(groups)
    }

    pub fn tokens(&self) -> impl Iterator<Item = Token<'a>> + Clone {
        self.0.keys().copied()
    }

    pub fn count(&self, token: Token<'a>) -> usize {
        self.0.get(&token).map_or(0, |groups| groups.iter().map(Vec::len).sum())
    }

    pub fn forms_tiles(&self, token: Token<'a>) -> bool {
        let is_tile = |cells: &Vec<Cell>| {
            let mut sorted = cells[..cells.len().min(4)].to_vec();
            sorted.sort_unstable();
            Triomino::covering(&sorted).is_some()
        };
        self.0.get(&token).is_some_and(|groups| groups.iter().all(is_tile))
    }

    /// Whether a token's squares are too scattered for any tile to fit on them.
    pub fn is_scattered(&self, token: Token<'a>) -> bool {
        self.0.get(&token).is_some_and(|groups| groups.iter().all(|cells| cells.len() < 3))
    }

    /// Whether a spreadsheet marks its defects in some other way than by leaving them empty,
    /// and has either no tiles or several empty cells among them.
    pub fn has_free_blanks(&self) -> bool {
        let is_mark = |token| {
            is_cross(token) || matches!(token, ZERO | Token::Negative(_) | Token::Symbol('#' | '*'))
        };
        let is_defect = |token| is_mark(token) && self.is_scattered(token);
        self.marks().any(is_defect)
            && (self.marks().all(is_defect) || self.count(Token::Blank) > 1 && self.count(DOT) == 0)
    }

    /// The token that `--free` names.
    pub fn find(&self, text: &'a str, table: &Table) -> Result<Token<'a>> {
        let token = Some(if text == "blank" { Token::Blank } else { Token::of_field(text) });
        let is_there = |token: &Token<'a>| {
            self.0.contains_key(token) || *token == Token::Blank && table.uncropped.is_some()
        };
        token.filter(is_there).ok_or_else(|| {
            let some = Vec::from_iter(self.tokens().take(6).map(|token| token.to_string()));
            Error::input(format!("it has no `{text}` for --free to name"))
                .hint(format!("its symbols include {}", some.join(", ")))
        })
    }

    /// The tokens that stand for squares of the board in any reading.
    pub fn marks(&self) -> impl Iterator<Item = Token<'a>> {
        self.tokens().filter(|token| ![Token::Blank, DASH].contains(token))
    }
}
