//! N queens, by backtracking row by row. A placement is the column of the queen in each row.

use std::io::Write;
use std::ops::ControlFlow;

use kurbo::{Affine, BezPath, Circle, Line, Point};

use super::{Topic, readable, writable};
use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::figure::{BoardView, Painted, Series, Sketch};
use crate::host::Job;
use crate::language::{Language, say};
use crate::layout::{Area, Canvas, Design, Span};
use crate::scene::{Shape, Stroke};

/// The first solution takes about a second to find at this size.
const LARGEST: usize = 30;

pub struct Queens {
    size: u32,
    wanted: Wanted,
}

pub enum Wanted {
    First,
    All,
    /// Each queen that the search places on its way to the first solution.
    Search,
    Placement(Vec<u32>),
}

fn attack((row, col): (usize, u32), (other_row, other_col): (usize, u32)) -> bool {
    col == other_col || row.abs_diff(other_row) == col.abs_diff(other_col) as usize
}

/// The pairs of rows whose queens attack each other.
pub fn attacks(queens: &[u32]) -> impl Iterator<Item = (usize, usize)> {
    let pairs = (0..queens.len()).flat_map(|row| (0..row).map(move |above| (above, row)));
    pairs.filter(|&(a, b)| attack((a, queens[a]), (b, queens[b])))
}

/// Visits every safe placement of the first rows, depth first. `taken` holds the columns, and the
/// diagonals each way, that are attacked in the next row.
fn search<B>(
    size: u32,
    queens: &mut Vec<u32>,
    taken: [u64; 3],
    each: &mut impl FnMut(&[u32]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut safe = !(taken[0] | taken[1] | taken[2]) & ((1 << size) - 1);
    while safe != 0 {
        let bit = safe & safe.wrapping_neg();
        safe ^= bit;
        queens.push(bit.trailing_zeros());
        each(queens)?;
        search(size, queens, [taken[0] | bit, (taken[1] | bit) << 1, (taken[2] | bit) >> 1], each)?;
        queens.pop();
    }
    ControlFlow::Continue(())
}

impl Queens {
    pub fn new(size: u32, wanted: Wanted) -> Result<Self> {
        writable(size as usize, LARGEST, "queens")?;
        let wrong = match (&wanted, size) {
            (_, 0) => {
                return Err(Error::input("a board needs at least one square").hint("try --size 8"));
            }
            (Wanted::Placement(queens), _)
                if queens.len() > size as usize || queens.iter().any(|&col| col >= size) =>
            {
                return Err(Error::input(format!("that placement does not fit a board of {size}×{size}"))
                    .hint("give the column of each row's queen, from 0, as in 1,3,0,2; --size sets a larger board"));
            }
            (Wanted::Placement(_), _) | (_, 1 | 4..) => None,
            (_, 2) => Some("a queen on any square attacks the other three"),
            (_, _) => Some(
                "the queen in the middle row attacks the whole board from the centre, and from the side leaves only two squares, which share a column",
            ),
        };
        if let Some(why) = wrong {
            return Err(Error::impossible(format!("{size} queens cannot be placed: {why}"))
                .hint("every other size has a solution; try --size 4"));
        }
        Ok(Self { size, wanted })
    }

    fn placements(&self, job: &Job, mut each: impl FnMut(&[u32]) -> Result<()>) -> Result<()> {
        if let Wanted::Placement(queens) = &self.wanted {
            return each(queens);
        }
        let flow = search(self.size, &mut Vec::new(), [0; 3], &mut |queens| {
            let is_solution = queens.len() == self.size as usize;
            let visited = if is_solution || matches!(self.wanted, Wanted::Search) {
                each(queens)
            } else {
                job.check()
            };
            let is_over = visited.is_err() || is_solution && !matches!(self.wanted, Wanted::All);
            if is_over { ControlFlow::Break(visited) } else { ControlFlow::Continue(()) }
        });
        flow.break_value().unwrap_or(Ok(()))
    }

    fn caption(&self, queens: &[u32], language: &Language) -> String {
        let is_safe = |col| {
            queens.iter().copied().enumerate().all(|queen| !attack(queen, (queens.len(), col)))
        };
        match queens.len() {
            placed if placed == self.size as usize => say!(language, "queens-solved"),
            _ if !(0..self.size).any(is_safe) => say!(language, "queens-stuck"),
            placed => say!(language, "queens-placed", count = placed),
        }
    }
}

impl Topic for Queens {
    fn figure(&self, in_frames: bool, design: &Design, job: &Job) -> Result<Sketch> {
        match (&self.wanted, in_frames) {
            (Wanted::All, _) => readable(self.size as usize, 8, "queens")?,
            (Wanted::Search, false) => {
                readable(self.size as usize, 7, "queens in panels (13 as frames)")?
            }
            (Wanted::Search, true) => readable(self.size as usize, 13, "queens")?,
            _ => {}
        }
        let mut all = Vec::new();
        self.placements(job, |queens| {
            all.push(queens.to_vec());
            Ok(())
        })?;
        let is_search = matches!(self.wanted, Wanted::Search);
        let captions = Vec::from_iter(all.iter().map(|queens| {
            if is_search { self.caption(queens, &design.language) } else { String::new() }
        }));
        let board = Board::new(self.size, self.size)?;
        let chequered = Design { style: design.style.clone().chequer(true), ..design.clone() };
        let view = BoardView::blank(&board, board.bounds(), &chequered, job)?;
        let alt = match &self.wanted {
            Wanted::All => {
                say!(design.language, "queens-all", count = all.len(), queens = self.size)
            }
            Wanted::Search => say!(design.language, "queens-search", queens = self.size),
            _ => say!(design.language, "queens", size = board.size(), columns = line(&all[0])),
        };

        // All the solutions at once are one sheet; anything else is a part each.
        let on_a_sheet =
            if matches!(self.wanted, Wanted::All) && !in_frames { all.len() } else { 1 };
        let columns = if on_a_sheet <= 4 {
            on_a_sheet
        } else {
            (1.5 * on_a_sheet as f64).sqrt().ceil() as usize
        };
        let gap = Span::squares(1.0);
        let step = view.size().grown(gap, gap);
        let rows = on_a_sheet.div_ceil(columns);
        let mut sketch = Sketch::new(
            Area {
                width: step.width * columns as f64 - gap,
                height: step.height * rows as f64 - gap,
            },
            alt,
            move |part, canvas| {
                for (nth, queens) in all[part..][..on_a_sheet].iter().enumerate() {
                    let step = canvas.scale.size(step);
                    let corner =
                        ((nth % columns) as f64 * step.width, (nth / columns) as f64 * step.height);
                    draw(&view.paint(&mut canvas.shifted(corner))?, queens, is_search, canvas);
                }
                Ok(())
            },
        );
        sketch.least_square = 14.0;
        Ok(if on_a_sheet > 1 { sketch } else { sketch.parts(captions) })
    }

    fn admit_text(&self) -> Result<()> {
        match self.wanted {
            Wanted::All => writable(self.size as usize, 15, "queens"),
            Wanted::Search => writable(self.size as usize, 20, "queens"),
            _ => Ok(()),
        }
    }

    fn write_text(&self, out: &mut dyn Write, job: &Job) -> Result<()> {
        self.placements(job, |queens| Ok(writeln!(out, "{}", line(queens))?))
    }
}

fn line(queens: &[u32]) -> String {
    Vec::from_iter(queens.iter().map(u32::to_string)).join(",")
}

/// `shows_reach` dots the attacked squares of the rows still to fill.
fn draw(board: &Painted, queens: &[u32], shows_reach: bool, canvas: &mut Canvas) {
    let (inks, pitch) = (&canvas.design.inks, board.pitch);
    let centre = |row: usize| board.centre_of(Cell::new(row as u32, queens[row]));
    let is_attacked = |cell: &Cell| {
        queens.iter().copied().enumerate().any(|queen| attack(queen, (cell.row as usize, cell.col)))
    };
    for cell in board
        .window
        .split_rows(queens.len() as u32)
        .1
        .cells()
        .filter(|cell| shows_reach && is_attacked(cell))
    {
        canvas.add(Shape::new(Circle::new(board.centre_of(cell), 0.14 * pitch)).fill(inks.accent));
    }
    for (a, b) in attacks(queens) {
        canvas.add(
            Shape::new(Line::new(centre(a), centre(b)))
                .stroke(Stroke::round(inks.accent, board.scale.sign((0.08 * pitch).max(1.5)))),
        );
    }
    let outline =
        (pitch >= 20.0).then(|| Stroke::round(inks.wall, board.scale.line(0.035 * pitch)));
    let fill = if outline.is_some() { inks.fill(0) } else { inks.text };
    for row in 0..queens.len() {
        canvas.add(
            Shape::new(Affine::scale(pitch).then_translate(centre(row).to_vec2()) * crown())
                .fill(fill)
                .stroke(outline),
        );
    }
}

/// About the origin, to fit a unit square.
fn crown() -> BezPath {
    const LEFT: [(f64, f64); 5] =
        [(-0.26, 0.32), (-0.26, 0.2), (-0.38, -0.24), (-0.16, -0.02), (0.0, -0.35)];
    let right = LEFT.iter().rev().skip(1).map(|&(x, y)| (-x, y));
    let mut path = BezPath::new();
    path.move_to(LEFT[0]);
    LEFT.into_iter().skip(1).chain(right).map(Point::from).for_each(|point| path.line_to(point));
    path.close_path();
    path
}
