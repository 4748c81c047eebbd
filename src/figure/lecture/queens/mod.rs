//! N queens, by backtracking row by row. A placement is the column of the queen in each row.

mod picture;
mod search;

use std::io::Write;
use std::ops::ControlFlow;

use picture::{LEAST_SQUARE, draw};
pub use search::attacks;
use search::{attack, search};

use super::{Topic, readable, writable};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::figure::{BoardView, Series, Sketch};
use crate::host::Job;
use crate::language::{Language, say};
use crate::layout::{Area, Design, Span};

/// The first solution takes about a second to find at this size.
const LARGEST: u32 = 30;
/// The largest boards for all the solutions, and for the whole search.
const ALL_DRAWN: usize = 8;
const ALL_WRITTEN: usize = 15;
const SEARCH_IN_PANELS: usize = 7;
const SEARCH_IN_FRAMES: usize = 13;
const SEARCH_WRITTEN: usize = 20;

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

impl Queens {
    pub fn new(size: u32, wanted: Wanted) -> Result<Self> {
        if size > LARGEST {
            return Err(Error::limit(format!(
                "the search places up to {LARGEST} queens, and this has {size}"
            ))
            .hint("choose a smaller --size"));
        }
        let obstacle = match (&wanted, size) {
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
        if let Some(why) = obstacle {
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
            (Wanted::All, _) => readable(self.size as usize, ALL_DRAWN, "queens")?,
            (Wanted::Search, false) => {
                let what = format!("queens in panels ({SEARCH_IN_FRAMES} as frames)");
                readable(self.size as usize, SEARCH_IN_PANELS, &what)?;
            }
            (Wanted::Search, true) => readable(self.size as usize, SEARCH_IN_FRAMES, "queens")?,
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
        sketch.least_square = LEAST_SQUARE;
        Ok(if on_a_sheet > 1 { sketch } else { sketch.parts(captions) })
    }

    fn admit_text(&self) -> Result<()> {
        match self.wanted {
            Wanted::All => writable(self.size as usize, ALL_WRITTEN, "queens"),
            Wanted::Search => writable(self.size as usize, SEARCH_WRITTEN, "queens"),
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
