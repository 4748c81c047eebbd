//! `lecture queens`: N queens, by backtracking row by row.
//!
//! A *placement* lists the column of the queen in each of the first rows.

mod picture;
mod search;
mod trace;

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::Arc;

use search::{attacks, is_attacked, search};

use super::Topic;
use super::limits::{check_drawable, check_traceable, check_writable};
use crate::board::place::Sides;
use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::figure::trace::TraceFigure;
use crate::figure::{BoardView, Series, Sketch};
use crate::host::Job;
use crate::language::{Language, say};
use crate::layout::{Canvas, Design, Span, SpanSize};
use crate::message::{Message, catalogued};
use crate::option::Key;
use crate::recipe::commands::groups::GRID;
use crate::recipe::spec::{CHESSBOARD, Spec};
use crate::recipe::{Log, Plan};

/// The first solution takes about a second to find at this size.
const LARGEST_SIZE: u32 = 30;
/// The largest boards whose solutions are all drawn, and all written.
const LARGEST_ALL_DRAWN: usize = 8;
const LARGEST_ALL_WRITTEN: usize = 15;
/// The largest boards whose search is shown as panels, as frames and as text.
const LARGEST_SEARCH_IN_PANELS: usize = 7;
const LARGEST_SEARCH_IN_FRAMES: usize = 13;
const LARGEST_SEARCH_WRITTEN: usize = 20;
/// The smallest board on which the search has to go back.
const DEFAULT_SIZE_TRACED: u32 = 4;
const LARGEST_SIZE_TRACED: usize = 13;
/// The gap between the boards on a sheet of all solutions.
const BOARD_GAP: Span = Span::squares(1.0);

pub fn spec() -> Spec {
    super::spec("queens", "Queens that do not attack each other", topic)
        .examples("Examples:\n  triomino lecture queens --size 4 --search -o search.png")
        .with(GRID)
        .with(&[Key::SIZE, Key::ALL, Key::SEARCH, Key::PLACEMENT, Key::AXES])
        .help(
            Key::SIZE,
            "Squares a side [default: 8, or 4 in a trace, or the length of the placement]",
        )
}

fn topic(plan: &Plan, log: &mut Log) -> Result<Arc<dyn Topic>> {
    let options = &plan.recipe.figure;
    let placement = &options.placement;
    let side = match plan.recipe.board.size {
        Some(Sides { rows, cols }) if rows != cols => {
            return Err(Error::input(catalogued!("queens-need-square"))
                .hint(catalogued!("give-one-side", rows))
                .about(Key::SIZE));
        }
        Some(Sides { rows, .. }) => rows,
        None if options.trace() => DEFAULT_SIZE_TRACED,
        None if placement.is_empty() => CHESSBOARD,
        None => placement.len() as u32,
    };
    let wanted = if options.all() {
        Wanted::All
    } else if options.search() {
        Wanted::Search
    } else if placement.is_empty() {
        Wanted::First
    } else {
        Wanted::Placement(placement.clone())
    };
    let queens = Queens::new(side, wanted)?;
    let attacks = attacks(placement).count() as u64;
    if attacks > 0 {
        log.note(catalogued!("queens-attack", count = attacks));
    }
    Ok(Arc::new(queens))
}

/// A board of some size, and which placements on it are to be shown.
struct Queens {
    size: u32,
    wanted: Wanted,
}

/// Which placements are shown.
enum Wanted {
    /// The first solution.
    First,
    /// Every solution.
    All,
    /// Each placement that the search visits on its way to the first solution.
    Search,
    /// The user's own placement, in which queens may attack each other.
    Placement(Vec<u32>),
}

/// Why a board of some size has no solution, if it has none.
fn obstacle(size: u32) -> Option<Message> {
    match size {
        2 => Some(catalogued!("queens-two")),
        3 => Some(catalogued!("queens-three")),
        _ => None,
    }
}

impl Queens {
    fn new(size: u32, wanted: Wanted) -> Result<Self> {
        if size > LARGEST_SIZE {
            return Err(Error::limit(catalogued!("too-many-queens", most = LARGEST_SIZE, size))
                .hint(catalogued!("smaller-number", option = Message::option(Key::SIZE))));
        }
        if size == 0 {
            return Err(Error::input(catalogued!("board-needs-square"))
                .hint(catalogued!("try", setting = Message::setting(Key::SIZE, 8))));
        }
        if let Wanted::Placement(queens) = &wanted {
            if queens.len() > size as usize || queens.iter().any(|&col| col >= size) {
                return Err(Error::input(catalogued!("placement-misfit", size))
                    .hint(catalogued!("placement-misfit-hint")));
            }
        } else if let Some(why) = obstacle(size) {
            return Err(Error::impossible(catalogued!("queens-impossible", size, why))
                .hint(catalogued!("queens-impossible-hint")));
        }
        Ok(Self { size, wanted })
    }

    /// Visits the placements that are wanted, of which there is at least one.
    fn for_each_placement(
        &self,
        job: &Job,
        mut visit: impl FnMut(&[u32]) -> Result<()>,
    ) -> Result<()> {
        if let Wanted::Placement(queens) = &self.wanted {
            return visit(queens);
        }
        let wants_steps = matches!(self.wanted, Wanted::Search);
        let wants_all = matches!(self.wanted, Wanted::All);
        let flow = search(self.size, &mut |queens| {
            let is_solution = queens.len() == self.size as usize;
            let outcome = if is_solution || wants_steps { visit(queens) } else { job.check() };
            let is_over = outcome.is_err() || (is_solution && !wants_all);
            if is_over { ControlFlow::Break(outcome) } else { ControlFlow::Continue(()) }
        });
        flow.break_value().unwrap_or(Ok(()))
    }

    fn empty_board(&self, design: &Design, job: &Job) -> Result<BoardView> {
        let board = Board::new(self.size, self.size)?;
        let chequered = Design { style: design.style.clone().chequer(true), ..design.clone() };
        BoardView::blank(&board, board.bounds(), &chequered, job)
    }

    fn check_figure_size(&self, in_frames: bool) -> Result<()> {
        let size = self.size as usize;
        match self.wanted {
            Wanted::All => check_drawable(size, LARGEST_ALL_DRAWN, catalogued!("noun-queens")),
            Wanted::Search if in_frames => {
                check_drawable(size, LARGEST_SEARCH_IN_FRAMES, catalogued!("noun-queens"))
            }
            Wanted::Search => {
                let what = catalogued!("noun-queens-in-panels", most = LARGEST_SEARCH_IN_FRAMES);
                check_drawable(size, LARGEST_SEARCH_IN_PANELS, what)
            }
            Wanted::First | Wanted::Placement(_) => Ok(()),
        }
    }

    /// The caption of a placement. Only the steps of the search have one.
    fn caption(&self, queens: &[u32], language: &Language) -> String {
        let next_row = queens.len() as u32;
        if !matches!(self.wanted, Wanted::Search) {
            String::new()
        } else if next_row == self.size {
            say!(language, "queens-solved")
        } else if (0..self.size).all(|col| is_attacked(Cell::new(next_row, col), queens)) {
            say!(language, "queens-stuck")
        } else {
            say!(language, "queens-placed", count = queens.len())
        }
    }

    fn alt(&self, placements: &[Vec<u32>], board: &Board, language: &Language) -> String {
        match self.wanted {
            Wanted::All => {
                say!(language, "queens-all", count = placements.len(), queens = self.size)
            }
            Wanted::Search => say!(language, "queens-search", queens = self.size),
            Wanted::First | Wanted::Placement(_) => {
                say!(language, "queens", size = board.size(), columns = spell(&placements[0]))
            }
        }
    }
}

impl Topic for Queens {
    fn figure(&self, in_frames: bool, design: &Design, job: &Job) -> Result<Sketch> {
        self.check_figure_size(in_frames)?;
        let mut placements = Vec::new();
        self.for_each_placement(job, |queens| {
            placements.push(queens.to_vec());
            Ok(())
        })?;
        let view = self.empty_board(design, job)?;
        let alt = self.alt(&placements, view.tiling.board(), &design.language);

        // All the solutions at once make one part. Otherwise each placement is a part.
        let is_one_sheet = matches!(self.wanted, Wanted::All) && !in_frames;
        let captions = if is_one_sheet {
            vec![String::new()]
        } else {
            placements.iter().map(|queens| self.caption(queens, &design.language)).collect()
        };
        let sheet = Sheet {
            view: view.clone(),
            boards: if is_one_sheet { placements.len() } else { 1 },
            shows_attacked: matches!(self.wanted, Wanted::Search),
        };
        let sketch = Sketch::new(
            sheet.size(),
            alt,
            move |scale, design| view.board_needs(scale, design),
            move |part, canvas| sheet.draw(&placements[part..][..sheet.boards], canvas),
        );
        Ok(sketch.with_least_default_square(picture::LEAST_DEFAULT_SQUARE).with_parts(captions))
    }

    fn trace(&self, design: &Design, job: &Job) -> Result<TraceFigure> {
        check_traceable(self.size as usize, LARGEST_SIZE_TRACED, catalogued!("noun-queens"))?;
        trace::figure(self.empty_board(design, job)?, design)
    }

    fn check_text_length(&self) -> Result<()> {
        match self.wanted {
            Wanted::All => {
                check_writable(self.size as usize, LARGEST_ALL_WRITTEN, catalogued!("noun-queens"))
            }
            Wanted::Search => check_writable(
                self.size as usize,
                LARGEST_SEARCH_WRITTEN,
                catalogued!("noun-queens"),
            ),
            Wanted::First | Wanted::Placement(_) => Ok(()),
        }
    }

    fn write_text(&self, out: &mut dyn Write, job: &Job) -> Result<()> {
        self.for_each_placement(job, |queens| Ok(writeln!(out, "{}", spell(queens))?))
    }
}

/// One part of the figure: a given number of boards, in rows.
struct Sheet {
    /// The empty chessboard.
    view: BoardView,
    boards: usize,
    /// Whether the attacked squares of the rows without a queen get dots.
    shows_attacked: bool,
}

impl Sheet {
    /// A few boards stand in a row, and more in a rectangle of about 3 by 2.
    fn columns(&self) -> usize {
        if self.boards <= 4 {
            self.boards
        } else {
            (1.5 * self.boards as f64).sqrt().ceil() as usize
        }
    }

    /// The distance from one board to the next.
    fn step(&self) -> SpanSize {
        self.view.size().grown(BOARD_GAP, BOARD_GAP)
    }

    fn size(&self) -> SpanSize {
        let rows = self.boards.div_ceil(self.columns());
        SpanSize {
            width: self.step().width * self.columns() as f64 - BOARD_GAP,
            height: self.step().height * rows as f64 - BOARD_GAP,
        }
    }

    fn draw(&self, placements: &[Vec<u32>], canvas: &mut Canvas) -> Result<()> {
        let step = canvas.scale.size(self.step());
        for (index, queens) in placements.iter().enumerate() {
            let left = (index % self.columns()) as f64 * step.width;
            let top = (index / self.columns()) as f64 * step.height;
            let board = self.view.paint(&mut canvas.shifted((left, top)))?;
            if self.shows_attacked {
                picture::draw_attacked_squares(queens, &board, canvas);
            }
            picture::draw_queens(queens, &board, canvas);
        }
        Ok(())
    }
}

/// A placement as it is typed, such as `1,3,0,2`.
fn spell(queens: &[u32]) -> String {
    queens.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}
