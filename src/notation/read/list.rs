//! A tile a line: its three squares, or its elbow and which corner of its 2×2 box it lacks.

use super::{ReadRequest, Reading, check_size, name_the_defects};
use crate::board::attempt::{Attempt, Label, Piece};
use crate::board::{Board, Cell, Plane, Window, holds_a_tile};
use crate::error::Error;
use crate::message::catalogued;

/// For each kind of tile from 1, the step from its elbow to the corner that it lacks.
type Kinds = [(i32, i32); 4];

/// The order of the kinds that programming contests use.
const KINDS: Kinds = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// A line that is not blank, with the numbers in it.
struct ListLine<'a> {
    number: usize,
    /// What stands before its first number, such as `Tile` or a bracket.
    opening: &'a str,
    /// The numbers. A negative one wraps round, to a square that is on no board.
    values: Vec<u32>,
}

impl ListLine<'_> {
    /// Whether two lines could be tiles of one list: they start with the same words, and have as many numbers.
    fn is_like(&self, other: &Self) -> bool {
        let letters = |line: &Self| line.opening.replace(|c: char| !c.is_alphabetic(), "");
        self.values.len() == other.values.len() && letters(self) == letters(other)
    }
}

/// The boards of a text. There are none unless the text is one or more lists, with most of their tiles in order.
pub fn read<'a>(text: &'a str, request: ReadRequest) -> Option<Vec<Reading>> {
    let line = |(number, line): (usize, &'a str)| {
        let words = line.split(|c: char| !c.is_ascii_digit() && c != '-');
        let values = words.filter_map(|word| word.parse().ok().map(i32::cast_unsigned));
        let opening = line.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default().trim();
        ListLine { number, opening, values: values.take(8).collect() }
    };
    let lines: Vec<_> =
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).map(line).collect();
    let runs = lines.chunk_by(ListLine::is_like);
    // An elbow and a kind take 3 numbers, and three squares take 6. A tile's own may come first.
    let runs = runs.filter(|run| [3, 4, 6, 7].contains(&run[0].values.len()));
    let model = &runs.clone().max_by_key(|run| run.len() * run[0].values.len())?[0];
    let length = model.values.len();
    // To skip a tile with too few squares, or too many, would hide its fault.
    let is_malformed =
        |line: &ListLine| line.opening == model.opening && line.values.len() != length;
    if !model.opening.is_empty() && lines.iter().any(is_malformed) {
        return None;
    }
    // A header may stand before a list, but bare numbers straight after the last one are a tile.
    if let [.., last, extra] = &lines[..]
        && last.is_like(model)
        && extra.number == last.number + 1
        && is_malformed(extra)
        && extra.values.len() > 1
    {
        return None;
    }
    let mut boards = Vec::new();
    for run in runs.filter(|run| run[0].is_like(model)) {
        boards.extend(lists_in(run, request)?);
    }
    Some(boards)
}

/// A run of like lines is one list, unless blank lines part it into several whole tilings.
fn lists_in(run: &[ListLine], request: ReadRequest) -> Option<Vec<Reading>> {
    let joined = one_list(run, request);
    let parts: Vec<_> = run.chunk_by(|upper, lower| upper.number + 1 == lower.number).collect();
    let could_be_several = parts.len() > 1 && parts.len() < run.len();
    if could_be_several && !joined.as_ref().is_some_and(Reading::is_whole) {
        let whole = |part| one_list(part, request).filter(Reading::is_whole);
        if let Some(several) = parts.into_iter().map(whole).collect() {
            return Some(several);
        }
    }
    Some(vec![joined?])
}

fn one_list(mut list: &[ListLine], request: ReadRequest) -> Option<Reading> {
    // A header may stand first: the side or the order, and the row and the column of the defect.
    let area = 3 * list.len() - 2;
    if let [size @ 2..=4096, _, _] = list[0].values[..]
        && (4_usize.checked_pow(size) == Some(area) || (size * size) as usize == area && size > 2)
    {
        list = &list[1..];
    }
    let standard = board(list, KINDS, request);
    if standard.as_ref().is_some_and(Reading::is_whole) {
        return standard;
    }
    // So few tiles could fit in another order by chance.
    if list.len() > 3 && list[0].values.len() < 6 {
        let mut others = orders().filter_map(|kinds| board(list, kinds, request));
        if let Some(mut other) = others.find(Reading::is_whole) {
            other.doubt = Some(
                Error::input(catalogued!("other-directions"))
                    .hint(catalogued!("other-directions-hint")),
            );
            return Some(other);
        }
    }
    // Six numbers are a tile's squares beyond doubt, and three may be anything.
    standard.filter(|reading| {
        2 * reading.sound > list.len() && (list.len() > 3 || list[0].values.len() >= 6)
    })
}

/// Every order of the four kinds.
fn orders() -> impl Iterator<Item = Kinds> {
    let choices = (0..256).map(|code| [0, 2, 4, 6].map(|shift| KINDS[code >> shift & 3]));
    choices.filter(|order| KINDS.iter().all(|kind| order.contains(kind)))
}

/// The board of one list, if its kinds of tile are numbered in a given order.
fn board(list: &[ListLine], kinds: Kinds, request: ReadRequest) -> Option<Reading> {
    let squares = |line: &ListLine| match line.values[..] {
        [.., a, b, c, d, e, f] => Some([Cell::new(a, b), Cell::new(c, d), Cell::new(e, f)]),
        [.., row, col, kind @ 1..=4] => {
            let elbow = Cell::new(row, col);
            let (down, right) = kinds[kind as usize - 1];
            Some([elbow, elbow.step(down, 0), elbow.step(0, right)])
        }
        _ => None,
    };
    let mut tiles: Vec<_> = list.iter().map(squares).collect::<Option<_>>()?;
    // Lists count from 1 unless several squares say otherwise, since one may be a slip.
    let on_zero = tiles.as_flattened().iter().filter(|cell| cell.row == 0 || cell.col == 0).count();
    let first = i32::from(on_zero < 2 || list.len() < 4 && list[0].values.len() < 6);
    for cell in tiles.as_flattened_mut() {
        *cell = cell.step(-first, -first);
    }
    let bounds = bounds(&tiles, request);
    check_size(bounds.rows as usize, bounds.cols as usize).ok()?;

    let mut is_covered = Plane::new(bounds, false);
    for &cell in tiles.as_flattened().iter().filter(|&&cell| bounds.contains(cell)) {
        is_covered[cell] = true;
    }
    // A list marks no defect, so the defects are the squares that are left over.
    let mut left_over: Vec<_> = bounds.cells().filter(|&cell| !is_covered[cell]).collect();
    let assigned_defects = request
        .assigned
        .map(|assigned| assigned.defects_within(bounds, request.numbering))
        .unwrap_or_default();
    let is_complete = left_over.len() as u64 + 3 * tiles.len() as u64 == bounds.area()
        && holds_a_tile(&left_over).is_none();
    if !is_complete {
        left_over.retain(|cell| assigned_defects.binary_search(cell).is_ok());
    }
    let piece = |(number, mut cells): (u64, [Cell; 3])| {
        cells.sort_unstable();
        Piece { label: Label::Number(number), cells: cells.into() }
    };
    let attempt = Attempt {
        board: Board::new(bounds.rows, bounds.cols).ok()?.shaped(left_over, Vec::new()),
        pieces: (1..).zip(tiles).map(piece).collect(),
    };
    let lines = list.first()?.number..=list.last()?.number;
    let mut reading = Reading::new(attempt, lines, catalogued!("form-list"));
    reading.notes.push(catalogued!("took-list", first));
    let defects = reading.attempt.board.defects();
    if defects.len() > 1 && assigned_defects.is_empty() && reading.is_whole() {
        let doubt = catalogued!("list-leaves-squares");
        reading.doubt = Some(Error::input(doubt).hint(name_the_defects()));
    }
    Some(reading)
}

/// The rectangle that the tiles nearly fill. If a slip has put one far away, it is the board that
/// was set, or else the square of their area.
fn bounds(tiles: &[[Cell; 3]], request: ReadRequest) -> Window {
    /// A tile that is missing, and the defect.
    const SLACK: u64 = 4;
    let reach = |along: fn(Cell) -> u32| {
        let last = tiles.as_flattened().iter().copied().map(along).max();
        last.map_or(0, |last| last.saturating_add(1))
    };
    let used = Window::new(Cell::new(0, 0), reach(Cell::row), reach(Cell::col));
    let area = 3 * tiles.len() as u64;
    if (area..=area + SLACK).contains(&used.area()) {
        return used;
    }
    let side = ((area + 1) as f64).sqrt().round() as u32;
    let set = request
        .assigned
        .and_then(|assigned| assigned.size)
        .filter(|size| u64::from(size.rows) * u64::from(size.cols) <= 2 * (area + SLACK));
    set.map_or(Window::new(Cell::new(0, 0), side, side), |size| {
        Window::new(Cell::new(0, 0), size.rows, size.cols)
    })
}
