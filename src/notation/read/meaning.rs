//! Turns a table into pieces, and says whether those are enough like tiles to be what was meant.

use rustc_hash::FxHashMap;

use super::census::{Census, patch};
use super::cut::Cut;
use super::marks::{Legend, Meaning};
use super::table::{Table, ragged};
use super::token::{DOT, Token};
use super::{ReadRequest, Reading, check_size, example, own_numbers};
use crate::board::attempt::{Attempt, Label, Piece};
use crate::board::{Board, Cell, Plane, Triomino};
use crate::error::{Error, Result};
use crate::message::catalogued;

/// The reading of one table, if it is plausible.
pub fn read<'a>(table: &Table<'a>, request: ReadRequest<'a>) -> Result<Reading> {
    let bounds = table.bounds();
    check_size(bounds.rows as usize, bounds.cols as usize)?;
    let census = Census::new(table);
    if table.cut == Cut::Words && !census.tokens().any(Token::is_word) {
        return Err(Error::input(catalogued!("no-words")).hint(example()));
    }
    let mut notes = table.notes.clone();
    let mut free = match request.free.map(|text| census.find(text)) {
        // A right tiling has no free square, so one that is to be judged need not have the symbol.
        Some(Err(_)) if request.assigned.is_some() => None,
        named => named.transpose()?,
    };
    if free.is_none() && census.count(Token::Blank) > 0 && census.has_free_blanks() {
        notes.push(catalogued!("took-empty-cells"));
        free = Some(Token::Blank);
    }
    let mut legend = if request.assigned.is_none() && free.is_none() && census.is_txt() {
        census.legend_of_txt()
    } else if census.is_drawing(free) {
        census.legend_of_drawing(free)
    } else {
        census.legend_of_tiling(free, request)?
    };
    notes.append(&mut legend.notes);

    let attempt = attempt(&census, &legend)?;
    let mut reading = Reading::new(attempt, table.span(), catalogued!("form-grid"));
    if let Some(complaint) = &table.short_row
        && !reading.is_flawless()
    {
        return Err(ragged(complaint.clone()));
    }
    if !is_assigned_board_with_blots(&reading, &census, request) {
        check_plausible(&reading, &census)?;
    }
    let mut doubt = legend.doubt.take();
    if reading.is_whole() {
        doubt = doubt.or(legend.doubt_if_whole.take());
    }
    reading.doubt = doubt.or_else(|| doubt_of_pieces(&reading, &census, &legend));
    reading.notes = notes;
    Ok(reading)
}

/// The board and its pieces. Squares that share an edge and a label are one piece.
fn attempt(census: &Census, legend: &Legend) -> Result<Attempt> {
    let table = census.table;
    let mut defects = legend.defects.clone();
    let mut outside = Vec::new();
    let mut pieces: Vec<Piece> = Vec::new();
    let mut is_seen = Plane::new(table.bounds(), false);
    for &cell in &defects {
        is_seen[cell] = true;
    }
    // A label on three squares or fewer is meant as one tile, however they lie.
    let mut scattered = FxHashMap::<Token, usize>::default();
    for start in table.bounds().cells() {
        let token = table.tokens[start];
        if is_seen[start] {
            continue;
        }
        match legend.meanings.get(&token) {
            Some(Meaning::Defect) => defects.push(start),
            Some(Meaning::Outside) => outside.push(start),
            Some(Meaning::Free) => {}
            None => {
                let cells = patch(table, start, &mut is_seen).unwrap_or_default();
                if cells.len() < 3 && census.count(token) <= 3 {
                    let at = *scattered.entry(token).or_insert(pieces.len());
                    if let Some(earlier) = pieces.get_mut(at) {
                        earlier.cells.extend(cells);
                        earlier.cells.sort_unstable();
                        continue;
                    }
                }
                pieces.push(Piece { label: label(token), cells });
            }
        }
    }
    let board = Board::new(table.bounds().rows, table.bounds().cols)?.shaped(defects, outside);
    Ok(Attempt { board, pieces })
}

fn label(token: Token) -> Label {
    match token {
        Token::Number(number) => Label::Number(number),
        Token::Symbol(symbol) => Label::Name(symbol.to_string().into()),
        Token::Word(word) | Token::Nothing(word) => Label::Name(word.into()),
        Token::Negative(size) => Label::Name(format!("-{size}").into()),
        Token::Blank => Label::Name("blank".into()),
    }
}

/// Whether a table of the assigned size has many numbers, mostly in small pieces. Those are tiles that
/// have gone wrong, even if few of them are Ls.
fn is_assigned_board_with_blots(reading: &Reading, census: &Census, request: ReadRequest) -> bool {
    /// So few numbers may be colours or directions.
    const FEW_NUMBERS: usize = 5;
    let bounds = reading.bounds();
    let has_assigned_size = request
        .assigned
        .is_some_and(|assigned| assigned.size.is_some() && assigned.has_size(bounds));
    let numbers = census.tokens().filter(|token| matches!(token, Token::Number(_))).count();
    let sizes = reading.attempt.pieces.iter().map(|piece| piece.cells.len() as u64);
    let in_small_pieces: u64 = sizes.filter(|size| (2..=6).contains(size)).sum();
    has_assigned_size
        && census.table.cut == Cut::Fields
        && numbers > FEW_NUMBERS
        && 4 * in_small_pieces >= 3 * bounds.area()
}

/// Accepts a reading in which most squares are in Ls or in threes, or that is one slip from that.
fn check_plausible(reading: &Reading, census: &Census) -> Result<()> {
    /// The squares that one slip spoils: those of two tiles, and a defect or two.
    const SLIP: usize = 8;
    if reading.is_flawless() {
        return Ok(());
    }
    let table = census.table;
    if table.bounds().rows.min(table.bounds().cols) == 1 {
        return Err(Error::input(catalogued!("one-row-or-column")).hint(example()));
    }
    let pieces = &reading.attempt.pieces;
    let token = |piece: &Piece| table.tokens[piece.cells[0]];
    // Characters come in threes by chance, where each is only a digit of a longer number.
    let are_labels_whole = matches!(table.cut, Cut::Fields | Cut::Words);
    let is_like_a_tile = |piece: &&Piece| {
        piece.cells.len() == 3
            && (are_labels_whole && census.count(token(piece)) == 3 && !token(piece).is_sign()
                || Triomino::covering(&piece.cells).is_some())
    };
    let odd: Vec<_> = pieces.iter().filter(|piece| !is_like_a_tile(piece)).collect();
    let odd_squares: usize = odd.iter().map(|piece| piece.cells.len()).sum();
    let like_squares = 3 * (pieces.len() - odd.len());
    let lone_labels = odd.iter().filter(|piece| census.count(token(piece)) == 1).count();
    let is_one_slip = odd_squares <= SLIP
        && lone_labels <= 1
        && odd.iter().all(|piece| is_alphanumeric(&piece.label));
    // Spaces and letters that are taken for squares spread a few labels over a large board.
    let is_dense =
        are_labels_whole || 2 * (like_squares + odd_squares) as u64 > table.bounds().area();
    // Any digits can be cut into columns, so only Ls show that those were meant.
    let is_in_columns = matches!(table.cut, Cut::Columns { .. });
    if like_squares > odd_squares || is_one_slip && is_dense && !is_in_columns {
        return Ok(());
    }
    Err(Error::input(catalogued!("no-tiles-in-any-reading")).hint(own_numbers()))
}

fn is_alphanumeric(label: &Label) -> bool {
    label.to_string().contains(char::is_alphanumeric)
}

/// Why the faults of a plausible reading may still be ours, and not its author's.
fn doubt_of_pieces(reading: &Reading, census: &Census, legend: &Legend) -> Option<Error> {
    let pieces = &reading.attempt.pieces;
    let labels = census.tokens().filter(|token| !legend.meanings.contains_key(token)).count();
    if are_kinds(pieces, labels) {
        let cause = catalogued!("labels-are-kinds");
        return Some(Error::input(cause).hint(own_numbers()));
    }
    if are_side_by_side(reading, labels) {
        let cause = catalogued!("side-by-side");
        return Some(Error::input(cause).hint(catalogued!("one-below-other")));
    }
    if !reading.is_flawless() && has_empty_column(census.table) {
        let cause = catalogued!("empty-column");
        return Some(Error::input(cause).hint(catalogued!("empty-column-hint")));
    }
    if has_only_a_ruled_edge(reading, census) {
        let cause = catalogued!("ruled-edge");
        let advice = catalogued!("remove-or-give-size");
        return Some(Error::input(cause).hint(advice));
    }
    None
}

/// Whether a spreadsheet has a column of empty cells, which may only be there as a gap.
fn has_empty_column(table: &Table) -> bool {
    let is_empty = |col| table.column(col).all(|token| token == Token::Blank);
    table.has_cells && table.bounds().rows > 2 && (0..table.bounds().cols).any(is_empty)
}

/// Whether every wrong piece could be several tiles, and that is more than one number used twice.
fn are_kinds(pieces: &[Piece], labels: usize) -> bool {
    /// The ways that a tile points, and the colours that suffice.
    const KINDS: usize = 4;
    let tiles: usize = pieces.iter().map(|piece| piece.cells.len() / 3).sum();
    let could_be_tiles = |piece: &Piece| match piece.cells.len() {
        3 => Triomino::covering(&piece.cells).is_some(),
        size => size.is_multiple_of(3),
    };
    tiles > pieces.len()
        && pieces.iter().all(could_be_tiles)
        && (labels <= KINDS || labels + 1 < tiles)
}

/// Whether the table is several square boards in a row, each with one defect and the same labels.
fn are_side_by_side(reading: &Reading, labels: usize) -> bool {
    let bounds = reading.bounds();
    let copies = (bounds.cols / bounds.rows) as usize;
    copies > 1
        && reading.attempt.board.defects().len() == copies
        && bounds.cols.is_multiple_of(bounds.rows)
        && 3 * labels as u64 + 1 == u64::from(bounds.rows).pow(2)
}

/// Whether all that is wrong lies along the edges, on dots or signs that share no tile with the rest.
fn has_only_a_ruled_edge(reading: &Reading, census: &Census) -> bool {
    let table = census.table;
    let bounds = table.bounds();
    if reading.sound == 0 || reading.is_whole() {
        return false;
    }
    let is_stroke = |token: Token| token.is_sign() || token == Token::Blank;
    let is_ruled_row = |row: u32| table.row(row).all(is_stroke);
    let is_ruled_column = |col: u32| table.column(col).all(is_stroke);
    let rows = [0, bounds.rows - 1].map(|row| Some(row).filter(|&row| is_ruled_row(row)));
    let cols = [0, bounds.cols - 1].map(|col| Some(col).filter(|&col| is_ruled_column(col)));
    let is_on_rule = |cell: &Cell| rows.contains(&Some(cell.row)) || cols.contains(&Some(cell.col));
    let inside = |piece: &&Piece| !piece.cells.iter().all(is_on_rule);
    let inner_pieces: Vec<_> = reading.attempt.pieces.iter().filter(inside).collect();
    let board = &reading.attempt.board;
    let missing =
        board.defects().iter().chain(board.outside()).filter(|cell| !is_on_rule(cell)).count();
    // Dots along two sides that meet could hold tiles, so those are work that was left unfinished.
    let is_unfinished = census.could_hold_a_tile(DOT);
    !is_unfinished
        && inner_pieces.iter().any(|piece| !table.tokens[piece.cells[0]].is_sign())
        && inner_pieces.iter().all(|piece| {
            Triomino::covering(&piece.cells).is_some() && !piece.cells.iter().any(is_on_rule)
        })
        && bounds.cells().filter(|cell| !is_on_rule(cell)).count()
            == 3 * inner_pieces.len() + missing
}
