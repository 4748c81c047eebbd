//! Which tokens of a table with tiles are marks, and what each marks.

use rustc_hash::FxHashMap;

use super::census::Census;
use super::cut::Cut;
use super::lines::not_a_square;
use super::token::{DASH, DOT, Token, ZERO};
use super::zero::{self, TileZero};
use super::{ReadRequest, name_the_defects, own_numbers};
use crate::board::{Cell, Triomino, holds_a_tile};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::words::grouped;

/// What a token that is no label stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Defect,
    Free,
    Outside,
}

/// What the tokens of a table mean. A token with no meaning here is the label of a tile.
#[derive(Default)]
pub struct Legend<'a> {
    pub meanings: FxHashMap<Token<'a>, Meaning>,
    /// Squares that are defects although their token means something else, in reading order.
    pub defects: Vec<Cell>,
    pub notes: Vec<Message>,
    /// A second meaning, which would change the verdict.
    pub doubt: Option<Error>,
    /// A second meaning under which squares are uncovered. It changes nothing if a piece is wrong too.
    pub doubt_if_whole: Option<Error>,
}

/// No program has more ways to mark a square.
const MOST_MARKS: usize = 4;

impl<'a> Census<'_, 'a> {
    /// The meanings of our own `txt`.
    pub fn legend_of_txt(&self) -> Legend<'a> {
        let meanings = [(ZERO, Meaning::Defect), (DOT, Meaning::Free), (DASH, Meaning::Outside)];
        let mut legend = Legend { meanings: meanings.into_iter().collect(), ..Legend::default() };
        if self.could_hold_a_tile(ZERO) {
            legend.notes.push(self.note_of_defects(ZERO));
        }
        legend
    }

    /// The meanings in a table that has tiles. `free` is the token that the user names as a free square.
    pub fn legend_of_tiling(
        &self,
        free: Option<Token<'a>>,
        request: ReadRequest,
    ) -> Result<Legend<'a>> {
        let mut legend = Legend::default();
        for (token, meaning) in [(DOT, Meaning::Free), (DASH, Meaning::Outside)] {
            if !self.is_next_label(token) {
                legend.meanings.insert(token, meaning);
            }
        }
        legend.meanings.extend(free.map(|free| (free, Meaning::Free)));

        let unexplained = self.marks().filter(|token| !legend.meanings.contains_key(token));
        let (next_labels, mut marks): (Vec<_>, Vec<_>) =
            unexplained.partition(|&token| self.is_next_label(token));
        if marks.len() > MOST_MARKS {
            return Err(Error::input(catalogued!("too-many-symbols")).hint(own_numbers()));
        }
        let assigned_defects = request
            .assigned
            .map(|assigned| assigned.defects_within(self.table.bounds(), request.numbering))
            .unwrap_or_default();
        for token in next_labels.into_iter().filter(|token| token.is_common_mark()) {
            let is_alone = marks.is_empty() && legend.defects.is_empty();
            if !self.take_for_tile(token, is_alone, &assigned_defects, &mut legend) {
                marks.push(token);
            }
        }
        let is_alone = marks.len() == 1 && legend.defects.is_empty();
        marks.retain(|&mark| !self.take_for_tile(mark, is_alone, &assigned_defects, &mut legend));
        self.refuse_stray_word(&marks)?;
        legend.meanings.extend(marks.iter().map(|&mark| (mark, Meaning::Defect)));

        let commonest = marks.iter().copied().max_by_key(|&mark| self.count(mark));
        let has_free_squares = free.is_some() || self.count(DOT) > 0;
        match commonest {
            None if legend.defects.is_empty() => self.take_lone_label(free, &mut legend),
            Some(mark) if self.count(mark) > 1 && marks.len() > 1 && !has_free_squares => {
                legend.meanings.insert(mark, Meaning::Free);
                legend.notes.push(catalogued!("took-free", mark = mark.name()));
            }
            Some(mark) if self.count(mark) > 1 => {
                self.read_repeated_mark(mark, &assigned_defects, request, &mut legend)
            }
            _ => {}
        }
        Ok(legend)
    }

    /// The common marks, and whatever is of another kind than the labels: a sign among letters, or a
    /// letter or a word among numbers.
    fn marks(&self) -> impl Iterator<Item = Token<'a>> {
        let labels = || self.tokens().filter(|token| token.is_label());
        let are_signs_labels = self.are_signs_labels();
        let is_text = |token: &Token| !token.is_sign() && !matches!(token, Token::Number(_));
        let has_numbers = labels().any(|token| matches!(token, Token::Number(_)));
        let is_one_odd_text = has_numbers && labels().filter(is_text).count() == 1;
        let is_mark = move |token: &Token| {
            token.is_common_mark()
                || token.is_sign() && !are_signs_labels
                || is_one_odd_text && is_text(token)
        };
        self.tokens().filter(is_mark)
    }

    /// Whether signs are labels here, as in a program that counts its way through ASCII.
    fn are_signs_labels(&self) -> bool {
        let labels = || self.tokens().filter(|token| token.is_label());
        labels().filter(|token| token.is_sign()).count() > 2 || labels().all(Token::is_sign)
    }

    /// Whether the labels count through the alphabet or through ASCII, and so come to this symbol.
    fn is_next_label(&self, token: Token<'a>) -> bool {
        let has = |symbol: char| self.count(Token::of_char(symbol)) > 1;
        self.count(token) > 1
            && match token {
                ZERO => has('/'),
                DOT | DASH => has(','),
                // Hexadecimal goes on with a letter.
                Token::Symbol('a' | 'A') => has('9'),
                Token::Symbol(symbol) => {
                    char::from_u32(u32::from(symbol) - 1).is_some_and(has)
                        || "xX".contains(symbol)
                            && char::from_u32(u32::from(symbol) + 1).is_some_and(has)
                }
                _ => false,
            }
    }

    /// Whether a mark is the label of a tile after all. One more square of it may be the defect.
    /// `is_alone` says that no other mark could be the defect.
    fn take_for_tile(
        &self,
        mark: Token<'a>,
        is_alone: bool,
        assigned_defects: &[Cell],
        legend: &mut Legend<'a>,
    ) -> bool {
        if self.count(mark) < 2 {
            return false;
        }
        let cells = self.cells(mark);
        if cells.iter().all(|cell| assigned_defects.binary_search(cell).is_ok()) {
            return false;
        }
        let could_hold_defect = is_alone && cells.len() % 3 == 1;
        let defect =
            if could_hold_defect { self.square_beside_tiles(mark, assigned_defects) } else { None };
        let tile: Vec<_> = cells.iter().copied().filter(|&cell| Some(cell) != defect).collect();
        let could_be_tiles =
            tile.len().is_multiple_of(3) && (!is_alone || holds_a_tile(&tile).is_some());
        let standing = match mark {
            _ if self.is_next_label(mark) => TileZero::Tile,
            ZERO if could_be_tiles => zero::judge(self, &tile),
            Token::Symbol(_)
                if could_be_tiles
                    && self.are_signs_labels()
                    && self.tokens().any(Token::is_label) =>
            {
                TileZero::Either
            }
            _ => TileZero::Mark,
        };
        if standing == TileZero::Mark {
            return false;
        }
        if standing == TileZero::Either {
            let message = catalogued!("tile-or-uncovered", mark = mark.name());
            let hint = catalogued!("tile-or-uncovered-hint", mark = mark.name());
            legend.doubt_if_whole = Some(Error::input(message).hint(hint));
        }
        legend.defects.extend(defect);
        let note = if defect.is_some() {
            catalogued!("took-tile-and-defect", mark = mark.name())
        } else {
            catalogued!("took-tile", mark = mark.name())
        };
        legend.notes.push(note);
        true
    }

    /// The one square of a mark that is left over when the rest are tiles. Of several, it is the one
    /// that was set, or else the one that leaves the tile at the centre.
    fn square_beside_tiles(&self, mark: Token<'a>, assigned_defects: &[Cell]) -> Option<Cell> {
        let patch = self.patches(mark).into_iter().find(|cells| matches!(cells.len(), 1 | 4))?;
        let centre = zero::centre(self.table.bounds());
        let rest = |defect: Cell| patch.iter().copied().filter(move |&cell| cell != defect);
        let leaves_a_tile = |&defect: &Cell| {
            patch.len() == 1 || Triomino::covering(&rest(defect).collect::<Vec<_>>()).is_some()
        };
        let unlikeliness = |&defect: &Cell| {
            (
                !assigned_defects.contains(&defect),
                rest(defect).filter(|&cell| !centre.contains(cell)).count(),
            )
        };
        patch.iter().copied().filter(leaves_a_tile).min_by_key(unlikeliness)
    }

    /// A word among numbers is the defect if nothing else is, and otherwise a slip.
    fn refuse_stray_word(&self, marks: &[Token<'a>]) -> Result<()> {
        let is_stray = |token: &Token<'a>| match token {
            Token::Word(word) => {
                word.contains(char::REPLACEMENT_CHARACTER)
                    || marks.contains(token) && marks.len() > 1
            }
            _ => false,
        };
        match self.tokens().find(is_stray) {
            Some(token @ Token::Word(word)) => {
                Err(not_a_square(self.table.lines[self.cells(token)[0].row as usize], word))
            }
            _ => Ok(()),
        }
    }

    /// With no mark at all, the one token that stands alone must be the defect.
    fn take_lone_label(&self, free: Option<Token<'a>>, legend: &mut Legend<'a>) {
        let squares: usize = self.symbols().map(|token| self.count(token)).sum();
        let lone: Vec<_> = self
            .symbols()
            .filter(|&token| self.count(token) == 1 && Some(token) != free)
            .take(2)
            .collect();
        if let ([token], 1) = (&lone[..], squares % 3) {
            legend.meanings.insert(*token, Meaning::Defect);
            legend.notes.push(catalogued!("took-defect", token = token.name()));
        }
    }

    /// Gives a meaning to the only mark, if that is on several squares. Squares that could hold a tile are never defects in a
    /// verdict: they are uncovered where that is plain, and otherwise `Reading` asks.
    fn read_repeated_mark(
        &self,
        mark: Token<'a>,
        assigned_defects: &[Cell],
        request: ReadRequest,
        legend: &mut Legend<'a>,
    ) {
        let Some(assigned) = request.assigned else {
            if mark == Token::Blank && self.table.cut == Cut::Characters {
                legend.meanings.insert(mark, Meaning::Outside);
            } else {
                legend.notes.push(self.note_of_defects(mark));
            }
            return;
        };
        let bounds = self.table.bounds();
        // The textbook's board has one defect.
        let is_textbook = bounds.rows == bounds.cols && bounds.rows.is_power_of_two();
        let is_unfinished = !assigned.is_unknown()
            || mark != Token::Blank && (is_textbook || zero::lacks_a_number(self));
        if mark == ZERO && assigned.is_unknown() && zero::could_be_misshapen(self) {
            let error = Error::input(catalogued!("three-zeros"));
            legend.doubt_if_whole = Some(error.hint(name_the_defects()));
        }
        if !assigned_defects.is_empty() && self.count(mark) > assigned_defects.len() {
            // The assignment says which squares are missing, so the others are uncovered.
            legend.meanings.insert(mark, Meaning::Free);
            let is_marked = |cell: &&Cell| self.table.tokens[**cell] == mark;
            legend.defects.extend(assigned_defects.iter().filter(is_marked));
            legend.defects.sort_unstable();
            return;
        }
        if !is_unfinished || !self.could_hold_a_tile(mark) {
            return;
        }
        legend.meanings.insert(mark, Meaning::Free);
        for patch in self.patches(mark) {
            let is_too_small = holds_a_tile(&patch).is_none();
            legend.defects.extend(
                patch
                    .into_iter()
                    .filter(|cell| is_too_small || assigned_defects.binary_search(cell).is_ok()),
            );
        }
        legend.defects.sort_unstable();
    }

    fn note_of_defects(&self, mark: Token<'a>) -> Message {
        catalogued!("took-defects", mark = mark.name(), count = grouped(self.count(mark) as u64))
    }
}
