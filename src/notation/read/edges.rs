//! Rows and columns at the edge of a table that are no part of its board: margins, headings and frames.

use super::census::Census;
use super::table::Table;
use super::token::{DASH, DOT, Token};
use super::{ReadRequest, example};
use crate::board::{Cell, Window, holds_a_tile};
use crate::error::{Error, Result};
use crate::message::catalogued;

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

const EDGES: [Edge; 4] = [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right];

impl Edge {
    /// The squares along this edge of a window.
    fn of(self, Window { corner, rows, cols }: Window) -> Window {
        match self {
            Self::Top => Window::new(corner, 1, cols),
            Self::Bottom => Window::new(corner.offset(rows - 1, 0), 1, cols),
            Self::Left => Window::new(corner, rows, 1),
            Self::Right => Window::new(corner.offset(0, cols - 1), rows, 1),
        }
    }

    /// The window without this edge, if that leaves at least two rows and two columns.
    fn cut_from(self, Window { corner, rows, cols }: Window) -> Option<Window> {
        let rest = match self {
            Self::Top => Window::new(corner.offset(1, 0), rows - 1, cols),
            Self::Bottom => Window::new(corner, rows - 1, cols),
            Self::Left => Window::new(corner.offset(0, 1), rows, cols - 1),
            Self::Right => Window::new(corner, rows, cols - 1),
        };
        (rest.rows > 1 && rest.cols > 1).then_some(rest)
    }
}

/// The table without its margins, frame and headings. If a margin could be squares that were left
/// empty, the table with that margin is given too.
pub fn trimmed<'a>(mut table: Table<'a>, request: ReadRequest) -> Result<Vec<Table<'a>>> {
    let has_assigned_size = |table: &Table| {
        request
            .assigned
            .is_some_and(|assigned| assigned.size.is_some() && assigned.has_size(table.bounds()))
    };
    let filled =
        Window::around(table.bounds().cells().filter(|&cell| table.tokens[cell] != Token::Blank));
    if has_assigned_size(&table) || table.has_cells && request.free == Some("blank") {
        return Ok(vec![table]);
    }
    let filled =
        filled.ok_or_else(|| Error::input(catalogued!("all-cells-empty")).hint(example()))?;

    let must_be_sure = request.assigned.is_some_and(|assigned| assigned.size.is_none());
    let with_margin = (table.has_cells && filled != table.bounds()).then(|| table.clone());
    table.crop(filled);
    let has_own_edges = table.is_txt && Census::new(&table).is_txt();
    if !has_own_edges && !has_assigned_size(&table) {
        drop_frame(&mut table, |token| token.is_sign() && token != DOT && token != DASH);
        let with_headings = table.bounds();
        drop_headings(&mut table);
        // One slip can make a row of three squares count, as headings do.
        if must_be_sure && with_headings.area() == table.bounds().area() + 3 {
            return Err(Error::input(catalogued!("headings-or-tiles"))
                .hint(catalogued!("remove-or-give-size")));
        }
    }
    if request.assigned.is_some_and(|assigned| assigned.size.is_some())
        && !has_assigned_size(&table)
    {
        let mut unruled = table.clone();
        drop_frame(&mut unruled, |token| token == DASH || token == DOT);
        if has_assigned_size(&unruled) {
            table = unruled;
        }
    }
    Ok(match with_margin {
        Some(whole)
            if table.bounds().area() == filled.area()
                && request.free.is_none()
                && Census::new(&table).has_free_blanks() =>
        {
            vec![whole]
        }
        // One tile that was never laid can empty a whole edge of a board two squares wide.
        Some(whole) if whole.bounds().area() == filled.area() + 2 && has_blank_tile(&whole) => {
            vec![table, whole]
        }
        _ => vec![table],
    })
}

/// Whether some blanks of a table could hold a tile.
fn has_blank_tile(table: &Table) -> bool {
    let blanks: Vec<Cell> =
        table.bounds().cells().filter(|&cell| table.tokens[cell] == Token::Blank).collect();
    holds_a_tile(&blanks).is_some()
}

/// Drops each edge that repeats one sign: a rule, a bracket, or the start of a comment. A sign that
/// also stands inside is a mark, unless it goes all the way round.
fn drop_frame(table: &mut Table, could_be_frame: impl Fn(Token) -> bool) {
    /// A quotation mark, a bracket and a comma may all end a row.
    const LAYERS: usize = 3;
    let mut inner = table.bounds();
    let mut signs = Vec::new();
    for edge in [EDGES; LAYERS].into_iter().flatten() {
        let Some(rest) = edge.cut_from(inner) else { continue };
        let squares: Vec<_> = edge.of(inner).cells().map(|cell| table.tokens[cell]).collect();
        // The corners of a frame may have a sign of their own.
        let sign = squares[squares.len() / 2];
        let is_corner = |at: usize| {
            (at == 0 || at + 1 == squares.len())
                && squares.len() > 3
                && (squares[at].is_sign() || squares[at] == Token::Blank)
        };
        let is_repeated = (0..squares.len()).all(|at| squares[at] == sign || is_corner(at));
        if could_be_frame(sign) && is_repeated && !signs.contains(&(edge, sign)) {
            signs.push((edge, sign));
            inner = rest;
        }
    }
    if signs.is_empty() {
        return;
    }
    let inside = || inner.cells().map(|cell| table.tokens[cell]);
    let is_frame = |&(_, sign): &(Edge, Token)| {
        EDGES.iter().all(|&edge| signs.contains(&(edge, sign)))
            || inside().all(|token| token != sign)
    };
    let has_tiles = inside()
        .filter(|token| token.is_label() && !signs.iter().any(|(_, sign)| sign == token))
        .count()
        >= 3;
    let is_drawing = !inside().any(|token| !token.is_sign() && token.is_label())
        && Census::new(table).is_drawing(None);
    let is_bars = signs.iter().all(|&(_, sign)| sign == Token::Symbol('|'));
    let is_tile_zero =
        inner.area() == 4 && inside().filter(|&token| token == Token::Number(0)).count() == 3;
    if signs.iter().all(is_frame) && (is_bars || is_tile_zero || has_tiles && !is_drawing) {
        table.notes.push(catalogued!("skipped-frame", sign = signs[0].1));
        table.crop(inner);
    }
}

/// Drops the edges that count the rows or the columns, as long as more labels then come in threes.
fn drop_headings(table: &mut Table) {
    let mut inner = table.bounds();
    for edge in EDGES {
        let Some(rest) = edge.cut_from(inner) else { continue };
        let counts =
            |window: Window| is_ruler(edge.of(window).cells().map(|cell| table.tokens[cell]));
        // Where the next row counts too, the squares are simply numbered one by one.
        if counts(inner)
            && !counts(rest)
            && uneven_labels(table, rest) <= uneven_labels(table, inner)
        {
            inner = rest;
        }
    }
    // A tie is no evidence, unless the other heading tips it.
    let is_drawing = || {
        inner
            .cells()
            .all(|cell| !table.tokens[cell].is_label() || table.tokens[cell] == Token::Number(1))
    };
    if inner != table.bounds()
        && (uneven_labels(table, inner) < uneven_labels(table, table.bounds()) || is_drawing())
    {
        table.notes.push(catalogued!("skipped-headings"));
        table.crop(inner);
    }
}

/// How many labels in a part of a table are on a number of squares that no tiles add up to.
fn uneven_labels(table: &Table, part: Window) -> usize {
    let mut labels: Vec<_> =
        part.cells().map(|cell| table.tokens[cell]).filter(|token| token.is_label()).collect();
    labels.sort_unstable();
    labels.chunk_by(Token::eq).filter(|squares| !squares.len().is_multiple_of(3)).count()
}

/// Whether three or more labels count from 0, 1 or A, up or down. Blanks may stand at the ends.
pub fn is_ruler<'a>(tokens: impl Iterator<Item = Token<'a>>) -> bool {
    let place = |token| match token {
        Token::Number(number) => Some(number),
        // In ASCII, this is a letter's place in the alphabet, in either case.
        Token::Symbol(letter) if letter.is_ascii_alphabetic() => Some(u64::from(letter) % 32),
        _ => None,
    };
    let mut labels: Vec<_> = tokens.skip_while(|&token| token == Token::Blank).collect();
    while labels.pop_if(|token| *token == Token::Blank).is_some() {}
    let Some(mut places) = labels.into_iter().map(place).collect::<Option<Vec<_>>>() else {
        return false;
    };
    if places.first() > places.last() {
        places.reverse();
    }
    places.len() >= 3
        && places[0] <= 1
        && places.iter().copied().eq((places[0]..).take(places.len()))
}
