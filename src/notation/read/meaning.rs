//! Decides what each token stands for: a tile, a defect, a free square, or nothing.

use std::collections::BTreeMap;

use super::table::Table;
use super::token::Token;
use crate::board::attempt::{Attempt, Claim, Label};
use crate::board::{Board, Cell, Plane, Triomino, Window, flood};
use crate::error::{Error, Result};
use crate::words::counted;

const ZERO: Token = Token::Number(0);
const ONE: Token = Token::Number(1);
const DOT: Token = Token::Symbol('.');
const DASH: Token = Token::Symbol('-');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Tile,
    Defect,
    Free,
    Outside,
}

/// The squares that hold each token, in groups that share edges.
struct Census(BTreeMap<Token, Vec<Vec<Cell>>>);

/// The meaning of each token that is not a tile.
type Key = BTreeMap<Token, Meaning>;

pub fn read(table: &Table, free: Option<&str>, notes: &mut Vec<String>) -> Result<Attempt> {
    let (mut tokens, mut census) = (&table.tokens, Census::new(&table.tokens));
    let mut free = free.map(|text| census.find(text, table)).transpose()?;
    if let Some(uncropped) = &table.uncropped
        && free.map_or(census.has_free_blanks(), |free| free == Token::Blank)
    {
        notes.extend(
            free.is_none()
                .then(|| "took the empty cells for free squares; --free changes that".into()),
        );
        (tokens, census, free) = (uncropped, Census::new(uncropped), Some(Token::Blank));
    }
    let key = match census.is_drawing(table, free) {
        true => census.key_of_drawing(free, notes),
        false => census.key_of_tiling(table, free, notes),
    };

    let (mut defects, mut outside, mut pieces) = (Vec::new(), Vec::new(), Vec::new());
    for (token, mut groups) in census.0 {
        let label = match token {
            Token::Number(number) => Label::Number(number),
            Token::Symbol(letter) => Label::Letter(letter),
            Token::Blank | Token::Negative(_) => Label::Letter('?'),
        };
        // A number on three squares or fewer is meant as one tile, however they lie.
        if matches!(token, Token::Number(_)) && groups.iter().map(Vec::len).sum::<usize>() <= 3 {
            groups = vec![groups.concat()];
        }
        for mut cells in groups {
            cells.sort_unstable();
            match key.get(&token).unwrap_or(&Meaning::Tile) {
                // An X among letters is a defect, unless it is a tile's turn to be X.
                Meaning::Tile if is_cross(token) && cells.len() == 1 => defects.extend(cells),
                Meaning::Tile => pieces.push(Claim { label, cells }),
                Meaning::Defect => defects.extend(cells),
                Meaning::Outside => outside.extend(cells),
                Meaning::Free => {}
            }
        }
    }
    pieces.sort_by_key(|piece| piece.cells[0]);
    let bounds = tokens.bounds();
    super::check_size(bounds.rows as usize, bounds.cols as usize)?;
    Ok(Attempt { board: Board::new(bounds.rows, bounds.cols)?.shaped(defects, outside), pieces })
}

fn is_cross(token: Token) -> bool {
    matches!(token, Token::Symbol('x' | 'X'))
}

impl Census {
    fn new(tokens: &Plane<Token>) -> Self {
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

    fn tokens(&self) -> impl Iterator<Item = Token> {
        self.0.keys().copied()
    }

    fn count(&self, token: Token) -> usize {
        self.0.get(&token).map_or(0, |groups| groups.iter().map(Vec::len).sum())
    }

    fn forms_tiles(&self, token: Token) -> bool {
        let is_tile = |cells: &Vec<Cell>| {
            let mut sorted = cells[..cells.len().min(4)].to_vec();
            sorted.sort_unstable();
            Triomino::covering(&sorted).is_some()
        };
        self.0.get(&token).is_some_and(|groups| groups.iter().all(is_tile))
    }

    /// Whether a token's squares are too scattered for any tile to fit on them.
    fn is_scattered(&self, token: Token) -> bool {
        self.0.get(&token).is_some_and(|groups| groups.iter().all(|cells| cells.len() < 3))
    }

    /// Whether a spreadsheet marks its defects in some other way than by leaving them empty,
    /// and has either no tiles or several empty cells among them.
    fn has_free_blanks(&self) -> bool {
        let is_mark = |token| {
            is_cross(token) || matches!(token, ZERO | Token::Negative(_) | Token::Symbol('#' | '*'))
        };
        let is_defect = |token| is_mark(token) && self.is_scattered(token);
        self.marks().any(is_defect)
            && (self.marks().all(is_defect) || self.count(Token::Blank) > 1 && self.count(DOT) == 0)
    }

    /// The token that `--free` names.
    fn find(&self, text: &str, table: &Table) -> Result<Token> {
        let token = if text == "blank" { Some(Token::Blank) } else { Token::of_field(text) };
        let is_there = |token: &Token| {
            self.0.contains_key(token) || *token == Token::Blank && table.uncropped.is_some()
        };
        token.filter(is_there).ok_or_else(|| {
            let some = Vec::from_iter(self.tokens().take(6).map(|token| token.to_string()));
            Error::input(format!("it has no `{text}` for --free to name"))
                .hint(format!("its symbols include {}", some.join(", ")))
        })
    }

    /// The tokens that stand for squares of the board in any reading.
    fn marks(&self) -> impl Iterator<Item = Token> {
        self.tokens().filter(|token| ![Token::Blank, DASH].contains(token))
    }

    /// Whether it shows a shape with no tiles on it.
    fn is_drawing(&self, table: &Table, free: Option<Token>) -> bool {
        let marks = Vec::from_iter(self.marks().filter(|&token| token != DOT).take(3));
        let is_tiny = table.tokens.bounds().area() <= 4;
        let is_tile = |&token: &Token| match token {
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
            Token::Blank | Token::Negative(_) => false,
        };
        marks.len() < 3 && !marks.iter().any(is_tile)
    }

    /// Dots are free, or else the commoner symbol is. Other symbols are defects.
    fn key_of_drawing(&self, named: Option<Token>, notes: &mut Vec<String>) -> Key {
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

    fn key_of_tiling(&self, table: &Table, named: Option<Token>, notes: &mut Vec<String>) -> Key {
        let has_numbers = self.tokens().any(|token| matches!(token, Token::Number(1..)));
        let is_marker = |&token: &Token| match token {
            DOT | DASH => false,
            Token::Blank => table.delimiter.is_some(),
            Token::Number(number) => number == 0,
            Token::Negative(_) => true,
            Token::Symbol(_) if is_cross(token) && has_numbers => {
                self.count(token) != 3 || table.delimiter.is_some()
            }
            Token::Symbol(letter) if letter.is_alphabetic() => has_numbers && self.count(token) < 3,
            Token::Symbol(symbol) => {
                "#*".contains(symbol) || has_numbers || !self.forms_tiles(token)
            }
        };
        let mut markers =
            Vec::from_iter(self.tokens().filter(is_marker).filter(|&token| Some(token) != named));
        // Three zeros are the first tile of a program that counts from 0.
        if self.count(ZERO) == 3 && (markers.len() > 1 || !table.is_ours && self.forms_tiles(ZERO))
        {
            markers.retain(|&token| token != ZERO);
        }

        let mut key = Key::from([
            (DOT, Meaning::Free),
            (DASH, Meaning::Outside),
            (Token::Blank, Meaning::Outside),
        ]);
        key.extend(markers.iter().map(|&token| (token, Meaning::Defect)));
        let crosses =
            self.tokens().filter(|&token| is_cross(token) && !self.forms_tiles(token)).count();
        let mut lone = self.marks().filter(|&token| self.count(token) == 1);
        let commonest = markers.iter().copied().max_by_key(|&token| self.count(token));
        // The textbook's board has one defect. Room for a tile among its zeros is unfinished work.
        let Window { rows, cols, .. } = table.tokens.bounds();
        let is_unfinished = markers == [ZERO]
            && !table.is_ours
            && rows == cols
            && rows.is_power_of_two()
            && !self.is_scattered(ZERO);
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
