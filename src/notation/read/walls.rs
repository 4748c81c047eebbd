//! Tiles that are drawn as walls, with `+`, `-` and `|` or with box-drawing characters.

use std::ops::Range;

use super::{Reading, check_size};
use crate::board::attempt::{Attempt, Label, Piece};
use crate::board::{Board, Cell, Plane, Window, flood};
use crate::message::catalogued;

/// A line that starts with a wall or a corner.
struct WalledLine {
    /// The line's number in the file, from 1.
    number: usize,
    characters: Vec<char>,
}

impl WalledLine {
    /// The columns in which the line has a corner.
    fn corners(&self) -> impl Iterator<Item = usize> {
        (0..self.characters.len()).filter(|&x| is_corner(self.characters[x]))
    }

    fn has_corners(&self) -> bool {
        self.corners().next().is_some()
    }

    /// Whether the line has anything but spaces in some columns.
    fn has_ink(&self, columns: Range<usize>) -> bool {
        let from_start = self.characters.get(columns.start..).unwrap_or_default();
        from_start.iter().take(columns.len()).any(|c| !c.is_whitespace())
    }
}

/// The boards of a text, if it is one or more drawings of walls.
pub fn read(text: &str) -> Option<Vec<Reading>> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim_start().starts_with(|c| is_corner(c) || is_upright(c)) {
            lines.push(WalledLine { number, characters: line.chars().collect() });
        }
    }
    // Two lines of corners in a row are the bottom of one drawing and the top of the next.
    let drawings = lines.chunk_by(|upper, lower| {
        upper.number + 1 == lower.number && !(upper.has_corners() && lower.has_corners())
    });
    drawings.filter(|lines| lines.len() > 2).map(board).collect()
}

fn is_upright(c: char) -> bool {
    "|│┃║".contains(c)
}

fn is_corner(c: char) -> bool {
    c == '+' || ('┌'..='╬').contains(&c) && !"═║".contains(c)
}

/// The lines of one drawing, and where its grid lies in them.
struct Drawing<'a> {
    lines: &'a [WalledLine],
    /// The index of the line above each row of squares, and of the one below the last.
    ys: Vec<usize>,
    /// The column to the left of each column of squares, and the one to the right of the last.
    xs: Vec<usize>,
}

impl<'a> Drawing<'a> {
    /// Tiles are Ls, so every line of the grid has a corner on it somewhere.
    fn new(lines: &'a [WalledLine]) -> Self {
        let ys = (0..lines.len()).filter(|&y| lines[y].has_corners()).collect();
        let mut xs: Vec<_> = lines.iter().flat_map(WalledLine::corners).collect();
        xs.sort_unstable();
        xs.dedup();
        Self { lines, ys, xs }
    }

    /// The line and the columns that hold the inside of a square.
    fn inside(&self, cell: Cell) -> (&WalledLine, Range<usize>) {
        let col = cell.col as usize;
        (&self.lines[self.ys[cell.row as usize] + 1], self.xs[col] + 1..self.xs[col + 1])
    }

    /// Whether a square holds a label or a mark.
    fn has_ink(&self, cell: Cell) -> bool {
        let (line, columns) = self.inside(cell);
        line.has_ink(columns)
    }

    /// Whether a wall stands between a square and its neighbour, which may be off the board.
    fn has_wall(&self, from: Cell, to: Cell) -> bool {
        let (line, columns) = self.inside(from);
        let side = |own: u32, other: u32| (own + u32::from(other == own + 1)) as usize;
        if from.row == to.row {
            let x = self.xs[side(from.col, to.col)];
            return line.has_ink(x..x + 1);
        }
        let x = columns.start.midpoint(columns.end - 1);
        self.lines[self.ys[side(from.row, to.row)]].has_ink(x..x + 1)
    }

    /// The groups of squares that walls enclose, and then the squares that are open to the outside.
    fn enclosures(&self, bounds: Window) -> (Vec<Vec<Cell>>, Vec<Cell>) {
        let mut is_seen = Plane::new(bounds, false);
        let mut claim = |cell| !std::mem::replace(&mut is_seen[cell], true);
        let mut enclosures = Vec::new();
        let mut outside = Vec::new();
        for start in bounds.cells() {
            if !claim(start) {
                continue;
            }
            let mut is_open = false;
            let mut cells = flood(start, |from, to| {
                if self.has_wall(from, to) {
                    return false;
                }
                is_open |= !bounds.contains(to);
                bounds.contains(to) && claim(to)
            });
            cells.sort_unstable();
            if is_open { outside.extend(cells) } else { enclosures.push(cells) }
        }
        (enclosures, outside)
    }
}

fn board(lines: &[WalledLine]) -> Option<Reading> {
    let drawing = Drawing::new(lines);
    // A frame round a table has only four corners.
    if drawing.ys.len() < 3 || drawing.xs.len() < 3 {
        return None;
    }
    let rows = drawing.ys.len() - 1;
    let cols = drawing.xs.len() - 1;
    check_size(rows, cols).ok()?;
    let board = Board::new(rows as u32, cols as u32).ok()?;
    // With a label on most squares it is a ruled table, and the labels say what the tiles are.
    let labelled = board.bounds().cells().filter(|&cell| drawing.has_ink(cell)).count();
    if 2 * labelled > rows * cols {
        return None;
    }

    // The defects are the enclosures that are marked, or else the only one of a single square.
    let (enclosures, outside) = drawing.enclosures(board.bounds());
    let is_marked = |cells: &Vec<Cell>| cells.iter().all(|&cell| drawing.has_ink(cell));
    let has_marks = enclosures.iter().any(is_marked);
    let has_one_single = enclosures.iter().filter(|cells| cells.len() == 1).count() == 1;
    let is_defect = |cells: &Vec<Cell>| {
        if has_marks { is_marked(cells) } else { has_one_single && cells.len() == 1 }
    };
    let (defects, tiles): (Vec<_>, Vec<_>) = enclosures.into_iter().partition(is_defect);

    // A wall that is missing joins two tiles. Larger enclosures, or many single squares, are no tiling.
    let sizes = || tiles.iter().map(Vec::len);
    let tile_like: usize = sizes().filter(|size| (2..=6).contains(size)).sum();
    if 2 * tile_like <= sizes().sum() {
        return None;
    }
    let piece = |(number, cells)| Piece { label: Label::Number(number), cells };
    let attempt = Attempt {
        board: board.shaped(defects.concat(), outside),
        pieces: (1..).zip(tiles).map(piece).collect(),
    };
    Some(Reading::new(
        attempt,
        lines.first()?.number..=lines.last()?.number,
        catalogued!("form-walls"),
    ))
}
