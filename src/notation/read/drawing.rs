//! A table with no tiles, which only shows a shape and its defects.

use super::census::Census;
use super::marks::{Legend, Meaning};
use super::own_numbers;
use super::token::{DASH, DOT, Token, ZERO};
use crate::error::Error;
use crate::message::catalogued;

impl<'a> Census<'_, 'a> {
    /// Whether the table has at most two symbols besides `.` and `-`, and neither is a tile.
    pub fn is_drawing(&self, free: Option<Token<'a>>) -> bool {
        const ONE: Token = Token::Number(1);
        let symbols: Vec<_> = self.symbols().filter(|&token| token != DOT).take(3).collect();
        let is_tiny = self.table.bounds().area() <= 4;
        let is_tile = |&token: &Token<'a>| match token {
            _ if Some(token) == free => false,
            // A board with one tile is made of 0 and 1 too.
            ONE => {
                self.count(ONE) == 3
                    && self.forms_tiles(ONE)
                    && (self.count(ZERO) <= 4 || self.count(DOT) > 0 || free.is_some())
            }
            ZERO => {
                is_tiny
                    && self.count(ZERO) < 4
                    && self.count(ONE) == 0
                    && self.count(DOT) == 0
                    && free.is_none()
            }
            Token::Number(_) => true,
            // Bars are walls, in a picture that we do not read.
            Token::Symbol('|') => true,
            Token::Symbol(letter) => {
                letter.is_alphabetic() && !token.is_common_mark() && self.forms_tiles(token)
            }
            Token::Word(_) => self.forms_tiles(token) || self.count(token) == 1,
            Token::Blank | Token::Negative(_) | Token::Nothing(_) => false,
        };
        symbols.len() < 3 && !symbols.iter().any(is_tile)
    }

    /// The meanings in a drawing. Dots are free, or else the commoner symbol is. Other symbols are defects.
    pub fn legend_of_drawing(&self, named: Option<Token<'a>>) -> Legend<'a> {
        let commonest = || self.symbols().max_by_key(|&token| (token == DOT, self.count(token)));
        // Dashes around nothing but scattered marks are the board, not its surroundings.
        let are_dashes_free = self.count(DASH) > 2
            && self.symbols().all(|token| token != DOT && !self.could_hold_a_tile(token));
        let free = named.or(are_dashes_free.then_some(DASH)).or_else(commonest);
        let meaning = |token| match token {
            _ if Some(token) == free => Meaning::Free,
            Token::Blank | DASH | DOT => Meaning::Outside,
            _ => Meaning::Defect,
        };
        let mut legend = Legend {
            meanings: self.tokens().map(|token| (token, meaning(token))).collect(),
            ..Legend::default()
        };
        let (None, Some(free)) = (named, free) else { return legend };

        if let Some(other) = self
            .symbols()
            .find(|&token| token != free)
            .filter(|&other| (free, other) != (DOT, ZERO))
        {
            legend.notes.push(catalogued!(
                "took-free-and-defects",
                free = free.name(),
                other = other.name()
            ));
        }
        // Any other symbol may be the label of every tile. Four zeros may be tile 0 and the defect.
        let is_plainly_free = free == DOT
            || free == DASH
            || free == ZERO && self.count(ZERO) > 6 && self.count(Token::Number(1)) < 2;
        if !is_plainly_free {
            legend.doubt = Some(
                Error::input(catalogued!("only-a-shape", free = free.name())).hint(own_numbers()),
            );
        }
        legend
    }
}
