//! Tiles that are drawn as walls, with `+`, `-` and `|` or with box-drawing characters.

use std::ops::RangeInclusive;

use super::{Reading, check_size};
use crate::board::attempt::{Attempt, Label, Piece};
use crate::board::{Board, Cell, Plane, flood};

type Walled = [(usize, Vec<char>)];

pub fn read(text: &str) -> Option<Vec<Reading>> {
    let is_walled = |line: &str| line.trim_start().starts_with(|c| is_corner(c) || is_upright(c));
    let walled = (1..).zip(text.lines()).filter(|(_, line)| is_walled(line));
    let lines = Vec::from_iter(walled.map(|(number, line)| (number, Vec::from_iter(line.chars()))));
    let is_level = |line: &[char]| line.iter().copied().any(is_corner);
    let drawings = lines.chunk_by(|(above, upper), (below, lower)| {
        above + 1 == *below && !(is_level(upper) && is_level(lower))
    });
    drawings.filter(|drawing| drawing.len() > 2).map(board).collect()
}

fn is_upright(c: char) -> bool {
    "|│┃║".contains(c)
}

fn is_corner(c: char) -> bool {
    c == '+' || ('┌'..='╬').contains(&c) && !"═║".contains(c)
}

fn board(drawing: &Walled) -> Option<Reading> {
    // Tiles are Ls, so every line of the grid has a corner on it somewhere.
    let corners = |(_, line): &(usize, Vec<char>)| {
        Vec::from_iter((0..line.len()).filter(|&x| is_corner(line[x])))
    };
    let ys = Vec::from_iter((0..drawing.len()).filter(|&y| !corners(&drawing[y]).is_empty()));
    let mut xs = Vec::from_iter(drawing.iter().flat_map(corners));
    xs.sort_unstable();
    xs.dedup();
    // A frame round a table has corners only at its own.
    if ys.len() < 3 || xs.len() < 3 {
        return None;
    }
    let (rows, cols) = (ys.len().checked_sub(1)?, xs.len().checked_sub(1)?);
    check_size(rows, cols).ok()?;
    let board = Board::new(rows as u32, cols as u32).ok()?;

    let is_inked = |y: usize, x: usize| drawing[y].1.get(x).is_some_and(|c| !c.is_whitespace());
    let inside = |cell: Cell| {
        (ys[cell.row as usize] + 1, xs[cell.col as usize] + 1..xs[cell.col as usize + 1])
    };
    let has_wall = |from: Cell, to: Cell| {
        let (y, span) = inside(from);
        let beyond = |own: u32, other: u32| (own + u32::from(other == own + 1)) as usize;
        if from.row == to.row {
            is_inked(y, xs[beyond(from.col, to.col)])
        } else {
            is_inked(ys[beyond(from.row, to.row)], span.start.midpoint(span.end - 1))
        }
    };
    let (mut seen, mut rooms, mut outside) =
        (Plane::new(board.bounds(), false), Vec::new(), Vec::new());
    for start in board.bounds().cells() {
        let (mut is_open, mut claim) = (false, |cell| !std::mem::replace(&mut seen[cell], true));
        if claim(start) {
            let mut room = flood(start, |from, to| {
                is_open |= !has_wall(from, to) && !board.bounds().contains(to);
                !has_wall(from, to) && board.bounds().contains(to) && claim(to)
            });
            room.sort_unstable();
            if is_open { outside.extend(room) } else { rooms.push(room) }
        }
    }

    let has_ink = |cell: Cell| {
        let (y, mut span) = inside(cell);
        span.any(|x| is_inked(y, x))
    };
    // With a label on most squares it is a ruled table, and the labels say what the tiles are.
    if 2 * board.bounds().cells().filter(|&cell| has_ink(cell)).count() as u64
        > board.bounds().area()
    {
        return None;
    }
    let is_marked = |room: &Vec<Cell>| room.iter().all(|&cell| has_ink(cell));
    let has_marks = rooms.iter().any(is_marked);
    let is_alone = rooms.iter().filter(|room| room.len() == 1).count() == 1;
    let is_defect =
        |room: &Vec<Cell>| if has_marks { is_marked(room) } else { is_alone && room.len() == 1 };
    let (defects, tiles): (Vec<_>, Vec<_>) = rooms.into_iter().partition(is_defect);
    // A wall that is missing joins two tiles. Larger rooms, or many single squares, are no tiling at all.
    let squares = |sizes: RangeInclusive<usize>| {
        tiles.iter().map(Vec::len).filter(|size| sizes.contains(size)).sum::<usize>()
    };
    if 2 * squares(2..=6) <= squares(1..=usize::MAX) {
        return None;
    }
    let piece = |(number, cells)| Piece { label: Label::Number(number), cells };
    let attempt = Attempt {
        board: board.shaped(defects.concat(), outside),
        pieces: (1..).zip(tiles).map(piece).collect(),
    };
    Some(Reading::new(attempt, drawing.first()?.0..=drawing.last()?.0, "a drawing of walls"))
}
