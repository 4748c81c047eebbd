//! The ways to say what each token stands for: in a drawing, among signs, and in a tiling.

use std::collections::BTreeMap;

use super::census::{Census, DASH, DOT, ONE, ZERO, is_cross};
use super::cut::Table;
use super::token::Token;
use crate::board::{Cell, Triomino, Window};
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Tile,
    Defect,
    Free,
    Outside,
}

/// The meaning of each token that is not a tile.
pub type Key<'a> = BTreeMap<Token<'a>, Meaning>;

/// What a dot, a dash and a blank mean among tiles, unless something says otherwise.
fn usual_key<'a>() -> Key<'a> {
    Key::from([(DOT, Meaning::Free), (DASH, Meaning::Outside), (Token::Blank, Meaning::Outside)])
}

/// Where the recursion lays its first tile.
fn centre(Window { rows, cols, .. }: Window) -> Window {
    Window::new(Cell::new(rows.saturating_sub(1) / 2, cols.saturating_sub(1) / 2), 2, 2)
}

impl<'a> Census<'a> {
    /// Whether it shows a shape with no tiles on it.
    pub fn is_drawing(&self, table: &Table, free: Option<Token<'a>>) -> bool {
        let marks = Vec::from_iter(self.marks().filter(|&token| token != DOT).take(3));
        let is_tiny = table.tokens.bounds().area() <= 4;
        let is_tile = |&token: &Token<'a>| match token {
            _ if Some(token) == free => false,
            // Our own txt of a board with one tile is made of 0 and 1 too.
            ONE => {
                self.count(ONE) == 3
                    && self.forms_tiles(ONE)
                    && (is_tiny || table.is_ours || self.count(DOT) > 0 || free.is_some())
            }
            ZERO => is_tiny && self.count(ZERO) < 4 && self.count(ONE) == 0 && free.is_none(),
            Token::Number(_) => true,
            Token::Symbol(letter) => {
                letter.is_alphabetic() && !is_cross(token) && self.forms_tiles(token)
            }
            Token::Word(_) => self.forms_tiles(token),
            Token::Blank | Token::Negative(_) => false,
        };
        marks.len() < 3 && !marks.iter().any(is_tile)
    }

    /// Dots are free, or else the commoner symbol is. Other symbols are defects.
    pub fn key_of_drawing(&self, named: Option<Token<'a>>, notes: &mut Vec<String>) -> Key<'a> {
        let commonest = || self.marks().max_by_key(|&token| (token == DOT, self.count(token)));
        // Dashes around nothing but scattered marks are the board, not its surroundings.
        let dashes = (self.count(DASH) > 2
            && self.marks().all(|token| token != DOT && self.is_scattered(token)))
        .then_some(DASH);
        let free = named.or(dashes).or_else(commonest);
        let meaning = |token| match token {
            _ if Some(token) == free => Meaning::Free,
            Token::Blank | DASH | DOT => Meaning::Outside,
            _ => Meaning::Defect,
        };
        let other = self.marks().find(|&token| Some(token) != free);
        if let (None, Some(free), Some(other)) = (named, free, other)
            && (free, other) != (DOT, ZERO)
        {
            notes.push(format!(
                "took {free} for the free squares and {other} for the defects; --free changes that"
            ));
        }
        self.tokens().map(|token| (token, meaning(token))).collect()
    }

    /// Each sign is a tile, but for the one that stands alone. A comma shows that the labels count
    /// through ASCII, so the dash and the dot that follow it are tiles too.
    pub fn key_of_signs(&self) -> Key<'a> {
        let mut key = usual_key();
        key.retain(|&token, _| token == Token::Blank || self.count(Token::Symbol(',')) == 0);
        let singles = Vec::from_iter(self.tokens().filter(|&token| self.count(token) == 1));
        let is_usual = |token: &&Token| {
            matches!(
                token,
                Token::Blank | Token::Number(0) | Token::Symbol('.' | '#' | '*' | 'X' | 'x')
            )
        };
        key.extend(
            singles
                .iter()
                .find(is_usual)
                .or(singles.first())
                .map(|&token| (token, Meaning::Defect)),
        );
        key
    }

    /// Whether tile 0 would leave a gap in the numbers, or the tile that the recursion lays first has
    /// the lowest other one. Zeros are then squares that were never filled.
    fn skips_a_number(&self, bounds: Window) -> bool {
        let numbers =
            Vec::from_iter(self.tokens().filter_map(|token| {
                if let Token::Number(n @ 1..) = token { Some(n) } else { None }
            }));
        let Some(step) = numbers.windows(2).map(|pair| pair[1] - pair[0]).min() else {
            return false;
        };
        let (first, last) = (numbers[0], numbers[numbers.len() - 1]);
        let missing = (last - first) / step + 1 - numbers.len() as u64;
        let is_central =
            |cells: &Vec<Cell>| cells.iter().all(|&cell| centre(bounds).contains(cell));
        let is_recursive = bounds.rows == bounds.cols && bounds.rows.is_power_of_two();
        missing == 1
            || missing == 0 && first != step
            || is_recursive && self.0[&Token::Number(first)].iter().all(is_central)
    }

    /// Four zeros are tile 0 and the defect, where the numbers allow. The defect gets a mark of its own.
    pub fn part_zeros(&mut self, table: &Table, free: Option<Token>, notes: &mut Vec<String>) {
        let bounds = table.tokens.bounds();
        let is_marked = self.tokens().any(|token| !matches!(token, Token::Number(_)));
        if self.count(ZERO) != 4 || is_marked || free.is_some() || self.skips_a_number(bounds) {
            return;
        }
        let mut zeros = self.0[&ZERO].concat();
        zeros.sort_unstable();
        let without =
            |defect: Cell| Vec::from_iter(zeros.iter().copied().filter(|&cell| cell != defect));
        let off_centre = |&defect: &Cell| {
            without(defect).iter().filter(|&&cell| !centre(bounds).contains(cell)).count()
        };
        let possible = Vec::from_iter(
            zeros.iter().copied().filter(|&defect| Triomino::covering(&without(defect)).is_some()),
        );
        let Some(defect) = possible
            .iter()
            .copied()
            .min_by_key(off_centre)
            .filter(|&defect| !table.is_ours || off_centre(&defect) == 0)
        else {
            return;
        };
        let guess = if possible.len() == 4 {
            "; the file does not show which of the four that is"
        } else {
            ""
        };
        notes.push(format!(
            "took three of the zeros for a tile, and the fourth for the defect{guess}"
        ));
        self.0.extend([(ZERO, vec![without(defect)]), (Token::Negative(1), vec![vec![defect]])]);
    }

    pub fn key_of_tiling(
        &self,
        table: &Table,
        named: Option<Token<'a>>,
        notes: &mut Vec<String>,
    ) -> Key<'a> {
        let has_numbers = self.tokens().any(|token| matches!(token, Token::Number(1..)));
        let singles = Vec::from_iter(self.tokens().filter(|&token| self.count(token) == 1).take(2));
        let is_marker = |&token: &Token<'a>| match token {
            DOT | DASH => false,
            Token::Blank => !table.is_drawn || singles == [token],
            Token::Word(_) => self.count(token) == 1 && (has_numbers || singles == [token]),
            Token::Number(number) => number == 0,
            Token::Negative(_) => true,
            Token::Symbol(_) if is_cross(token) && has_numbers => {
                self.count(token) != 3 || !table.is_drawn
            }
            Token::Symbol(letter) if letter.is_alphabetic() => has_numbers && self.count(token) < 3,
            Token::Symbol(symbol) => {
                "#*".contains(symbol) || has_numbers || !self.forms_tiles(token)
            }
        };
        let mut markers =
            Vec::from_iter(self.tokens().filter(is_marker).filter(|&token| Some(token) != named));
        let is_tile_missing = self.skips_a_number(table.tokens.bounds());
        // Three zeros are the first tile of a program that counts from 0.
        let could_be_tile = markers.len() > 1 || !table.is_ours && self.forms_tiles(ZERO);
        // Where numbers are colours or last digits, 0 is one like any other.
        let numbers = self.tokens().filter(|token| matches!(token, Token::Number(1..)));
        let is_reused = |token| self.0[&token].iter().filter(|cells| cells.len() >= 3).count() > 1;
        let is_colour = !table.is_ours
            && !self.is_scattered(ZERO)
            && numbers.clone().filter(|&token| is_reused(token)).count() * 2
                >= numbers.count().max(2);
        if self.count(ZERO) == 3 && could_be_tile && !is_tile_missing || is_colour {
            markers.retain(|&token| token != ZERO);
        }

        let mut key = usual_key();
        key.extend(markers.iter().map(|&token| (token, Meaning::Defect)));
        let crosses =
            self.tokens().filter(|&token| is_cross(token) && !self.forms_tiles(token)).count();
        let mut lone = self.marks().filter(|&token| self.count(token) == 1);
        let commonest = markers.iter().copied().max_by_key(|&token| self.count(token));
        // The textbook's board has one defect. Room for a tile among its zeros is unfinished work.
        let Window { rows, cols, .. } = table.tokens.bounds();
        let is_textbook = markers == [ZERO] && rows == cols && rows.is_power_of_two();
        let is_unfinished = !table.is_ours
            && (is_textbook || is_tile_missing)
            && commonest.is_some_and(|token| {
                !self.is_scattered(token) && (is_textbook || self.count(token) <= 4)
            });
        match (named, commonest) {
            (Some(free), _) => key.extend([(free, Meaning::Free)]),
            (None, Some(token))
                if self.count(token) > 1
                    && (markers.len() > 1 || is_unfinished)
                    && self.count(DOT) == 0 =>
            {
                key.insert(token, Meaning::Free);
                notes.push(format!("took {token} for the free squares; --free changes that"));
            }
            (None, Some(token)) if self.count(token) > 1 => {
                let defects = counted(self.count(token) as u64, "defect");
                notes.push(format!(
                    "took {token} for {defects}; if those squares are free, name it with --free"
                ));
            }
            // With no marker at all, the one token that stands alone must be the defect.
            (None, None)
                if crosses == 0
                    && self.marks().map(|token| self.count(token)).sum::<usize>() % 3 == 1 =>
            {
                if let (Some(token), None) = (lone.next(), lone.next()) {
                    key.insert(token, Meaning::Defect);
                    notes.push(format!("took {token} for the defect"));
                }
            }
            _ => {}
        }
        key
    }
}
