//! A tile a line: its three squares, or its elbow and which corner of its 2×2 box it lacks.

use super::check_size;
use super::evidence::Reading;
use crate::board::attempt::{Attempt, Claim, Label};
use crate::board::{Board, Cell, Plane, Window};
use crate::error::Error;

/// The lacking corner of each kind from 1, as a step from the elbow: the order of the usual judges.
const KINDS: [(i32, i32); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The number of a line, and the numbers in it.
type Listed = (usize, Vec<u32>);

pub fn read(text: &str) -> Option<Vec<Reading>> {
    // A negative number wraps round, to a square that is on no board.
    let numbers = |line: &str| {
        let words = line.split(|c: char| !c.is_ascii_digit() && c != '-');
        Vec::from_iter(words.filter_map(|word| word.parse().ok().map(i32::cast_unsigned)).take(8))
    };
    let entries = Vec::from_iter((1..).zip(text.lines().map(numbers)));
    // An elbow and a kind take 3 numbers, and three squares take 6. A tile's own may come first.
    let lists = entries
        .chunk_by(|a, b| a.1.len() == b.1.len())
        .filter(|list| [3, 4, 6, 7].contains(&list[0].1.len()));
    let longest = lists.clone().map(<[_]>::len).max()?;
    lists.filter(|list| list.len() > 1 || longest == 1).map(best).collect()
}

fn best(list: &[Listed]) -> Option<Reading> {
    // A judge's input may stand first: the order, and the row and the column of the defect.
    let is_input = matches!(list[0].1[..], [order, _, _] if 4_usize.checked_pow(order) == Some(3 * list.len() - 2));
    let list = &list[usize::from(is_input && list.len() > 1)..];
    let is_whole = |reading: &Reading| {
        reading.is_flawless() && reading.attempt.board.free_squares() == 3 * reading.tiles() as u64
    };
    if let Some(whole) = board(list, KINDS).filter(is_whole) {
        return Some(whole);
    }
    // Every order of the four kinds: all choices of four, two bits each, less those with repeats.
    let orders = (0..256)
        .map(|code| [0, 2, 4, 6].map(|shift| KINDS[code >> shift & 3]))
        .filter(|order| KINDS.iter().all(|kind| order.contains(kind)));
    let doubt = || {
        Error::input("it lists tiles, and numbers their directions in another order").hint("write 1, 2, 3 or 4 for a tile that lacks the top left, top right, bottom left or bottom right")
    };
    match orders
        .filter(|_| list.len() > 3 && list[0].1.len() < 6)
        .filter_map(|order| board(list, order))
        .find(is_whole)
    {
        Some(other) => Some(other.doubted(Some(doubt()))),
        None => {
            board(list, KINDS).filter(|reading| list.len() > 3 && 2 * reading.tiles() > list.len())
        }
    }
}

fn board(list: &[Listed], kinds: [(i32, i32); 4]) -> Option<Reading> {
    let squares = |(_, numbers): &Listed| match numbers[..] {
        [.., a, b, c, d, e, f] => Some([Cell::new(a, b), Cell::new(c, d), Cell::new(e, f)]),
        [.., row, col, kind @ 1..=4] => {
            let (elbow, (down, right)) = (Cell::new(row, col), kinds[kind as usize - 1]);
            Some([elbow, elbow.step(down, 0), elbow.step(0, right)])
        }
        _ => None,
    };
    let tiles = list.iter().map(squares).collect::<Option<Vec<_>>>()?;
    // Lists count from 1 unless several squares say otherwise, since one may be a slip.
    let first = i32::from(
        tiles.as_flattened().iter().filter(|cell| cell.row == 0 || cell.col == 0).count() < 2
            || list.len() < 4 && list[0].1.len() < 6,
    );
    let tiles =
        Vec::from_iter(tiles.into_iter().map(|tile| tile.map(|cell| cell.step(-first, -first))));
    let area = 3 * tiles.len() as u64;
    let side = ((area + 1) as f64).sqrt().round() as u32;
    let reach = |along: fn(&Cell) -> u32| {
        tiles.as_flattened().iter().map(along).max().map_or(0, |last| last.saturating_add(1))
    };
    let used = Window::new(Cell::new(0, 0), reach(|cell| cell.row), reach(|cell| cell.col));
    let (rows, cols) = if (area..=area + 4).contains(&used.area()) {
        (used.rows, used.cols)
    } else {
        (side, side)
    };
    check_size(rows as usize, cols as usize).ok()?;
    let board = Board::new(rows, cols).ok()?;

    let mut is_covered = Plane::new(board.bounds(), false);
    tiles
        .as_flattened()
        .iter()
        .filter(|&&cell| board.bounds().contains(cell))
        .for_each(|&cell| is_covered[cell] = true);
    let left_over = Vec::from_iter(board.bounds().cells().filter(|&cell| !is_covered[cell]));
    let piece = |(number, mut cells): (u64, [Cell; 3])| {
        cells.sort_unstable();
        Claim { label: Label::Number(number), cells: cells.into() }
    };
    let defects = if left_over.len() == 1 { left_over } else { Vec::new() };
    let attempt = Attempt {
        board: board.shaped(defects, Vec::new()),
        pieces: (1..).zip(tiles).map(piece).collect(),
    };
    let note = format!("took each line for a tile, with rows and columns from {first}");
    Some(Reading::certain(attempt, list.first()?.0).noting(vec![note]))
}
