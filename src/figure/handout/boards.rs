//! Pages of boards to draw on, and the key's pages of solutions.

use std::sync::Arc;

use kurbo::{Point, Rect};

use super::paper::{Body, TEXT};
use super::puzzles::Puzzle;
use super::{Handout, Kind, arrange, task};
use crate::colour::{Colouring, Colours};
use crate::error::Result;
use crate::figure::{BoardView, Series, letters};
use crate::host::Job;
use crate::scene::Align;
use crate::tile::Tiling;

/// The height of a label above a board.
const LABEL: f64 = 6.0;
/// Larger squares than this only waste the pencil's time.
const LARGEST_CELL: f64 = 22.0;
/// A key's squares are at least this large, so long as one solution fits on a page.
const KEY_CELL: f64 = 4.4;
const LARGEST_KEY_CELL: f64 = 12.0;
/// The least where a puzzle has several boards, which then share a row.
const SMALL_KEY_CELL: f64 = 2.9;

/// Boards in a grid, each under its label.
pub fn labelled(
    views: Vec<(String, BoardView)>,
    boxes: Vec<Rect>,
    cell: impl Fn(&BoardView) -> f64 + Send + Sync + 'static,
) -> Body {
    Arc::new(move |canvas| {
        let colours = [canvas.design.inks.text, canvas.design.inks.ground()];
        views.iter().zip(&boxes).try_for_each(|((label, view), &within)| {
            let left = within.center().x - view.size().width * cell(view) / 2.0;
            canvas.label(
                label,
                Point::new(left, within.y0 - LABEL / 2.0),
                TEXT,
                Align::Left,
                colours,
            )?;
            arrange::place(canvas, view, 0, within, cell(view))
        })
    })
}

impl Handout {
    /// A puzzle's boards, lettered if there are several.
    pub(super) fn boards(&self, puzzle: &Puzzle, within: Rect, job: &Job) -> Result<Body> {
        let label = |nth| if puzzle.len() > 1 { letters(nth) } else { String::new() };
        let views = puzzle
            .iter()
            .enumerate()
            .map(|(nth, tiling)| Ok((label(nth), task(tiling.board(), &self.paper.design, job)?)));
        let views = views.collect::<Result<Vec<_>>>()?;
        let (boxes, largest) = arrange::grid(views.len(), views[0].1.size(), within, LABEL);
        let what = if views.len() > 1 {
            format!("a page of {} boards", views.len())
        } else {
            "the board".into()
        };
        let cell = arrange::settle(
            self.cell.or(Some(LARGEST_CELL).filter(|&usual| usual < largest)),
            largest,
            &what,
        )
        .map_err(|error| {
            if views.len() > 1 { error.hint("or give a smaller --per-page") } else { error }
        })?;
        Ok(labelled(views, boxes, move |_| cell))
    }

    /// Every solution, as many to a page as stay easy to read.
    pub(super) fn solutions(
        &self,
        puzzles: &[Puzzle],
        within: Rect,
        job: &Job,
    ) -> Result<Vec<Body>> {
        let mut views = Vec::new();
        for (number, puzzle) in (1..).zip(puzzles) {
            for (nth, tiling) in puzzle.iter().enumerate() {
                let letter = if puzzle.len() > 1 { letters(nth) } else { String::new() };
                views.push((format!("#{number} {letter}"), self.solution(tiling, job)?));
            }
        }
        // The last board of a puzzle is its largest, and a puzzle's boards stay on one page.
        let (squares, together) = (views[views.len() - 1].1.size(), puzzles[0].len());
        let set = if together <= 6 { together } else { 1 };
        let grid = |count: usize| arrange::grid_in_sets(count, set, squares, within, LABEL);
        let least = if set > 1 { SMALL_KEY_CELL } else { KEY_CELL };
        let counts = (1..=48 / together).rev().map(|puzzles| puzzles * together);
        let counts = counts.filter(|&count| count <= views.len());
        let per_page = counts.into_iter().find(|&count| grid(count).1 >= least).unwrap_or(together);
        let (boxes, cell) = grid(per_page);
        let side = squares * cell.min(LARGEST_KEY_CELL);
        let page = |views: &[_]| {
            labelled(views.to_vec(), boxes.clone(), move |view| {
                arrange::largest_cell(view.size(), side)
            })
        };
        Ok(views.chunks(per_page).map(page).collect())
    }

    /// Where tiles were given, those are dark and the answer is light.
    pub(super) fn solution(&self, tiling: &Tiling, job: &Job) -> Result<BoardView> {
        let (board, mut colours) = (tiling.board(), Colours::new(tiling, Colouring::Four, job)?);
        if matches!(self.kind, Kind::Unique(_)) {
            let last_given = board.given().last().map_or(0, |&(number, _)| number);
            let shades = tiling
                .placements()
                .map(|tile| (tile.cells()[0], if tile.number <= last_given { 0 } else { 2 }));
            colours = Colours::listed(&colours, board.bounds(), shades);
        }
        BoardView::new(tiling, &colours, board.bounds(), &self.paper.design)
    }
}
