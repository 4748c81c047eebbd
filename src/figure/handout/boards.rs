//! Pages of boards to draw on, and the key's pages of solutions.

use std::sync::Arc;

use kurbo::Size;

use super::paper::PIXELS_PER_MM;
use super::puzzles::Puzzle;
use super::{Handout, Kind, arrange, task};
use crate::colour::{Colouring, Colours};
use crate::error::Result;
use crate::figure::{BoardView, Series, letters};
use crate::host::Job;
use crate::layout::{Frame, Span};
use crate::scene::Align;
use crate::tile::Tiling;

/// The height of a label above a board.
const LABEL: Span = Span::ems(1.538);
/// Larger squares than this only waste the pencil's time.
const LARGEST_SQUARE: Span = Span::mm(22.0);
/// A key's squares are at least this large, so long as one solution fits on a page.
const KEY_SQUARE: Span = Span::mm(4.4);
const LARGEST_KEY_SQUARE: Span = Span::mm(12.0);
/// The least where a puzzle has several boards, which then share a row.
const SMALL_KEY_SQUARE: Span = Span::mm(2.9);
const MOST_ON_A_PAGE: usize = 48;
const MOST_IN_A_ROW: usize = 6;

impl Handout {
    fn labelled(&self, label: &str, view: &BoardView, square: f64) -> Result<Frame> {
        let label = self.paper.words(label, 1.0)?.within((0.0, self.paper.px(LABEL)), Align::Left);
        Ok(Frame::stack(
            [label, self.paper.figure(Arc::new(view.clone()), 0, square)],
            0.0,
            Align::Left,
        ))
    }

    /// A puzzle's boards, lettered if there are several.
    pub(super) fn boards(&self, puzzle: &Puzzle, room: Size, job: &Job) -> Result<Frame> {
        let (paper, count) = (&self.paper, puzzle.len());
        let views = puzzle.iter().map(|tiling| task(tiling.board(), &paper.design, job));
        let views = views.collect::<Result<Vec<_>>>()?;
        let boxes = paper.grid(count, 1, views[0].size(), room, paper.px(LABEL));
        let usual = Some(paper.px(LARGEST_SQUARE)).filter(|&usual| usual < boxes.square);
        let asked = self.cell.or(usual.map(|usual| (usual / PIXELS_PER_MM).round()));
        let square = match count {
            1 => arrange::settle(asked, boxes.square, "the board")?,
            _ => arrange::settle(asked, boxes.square, &format!("a page of {count} boards"))
                .map_err(|error| error.hint("or give a smaller --per-page"))?,
        };
        let frames = views
            .iter()
            .enumerate()
            .map(|(nth, view)| self.labelled(&letter(nth, puzzle), view, square));
        Ok(boxes.fill(frames.collect::<Result<Vec<_>>>()?))
    }

    /// Every solution, as many to a page as stay easy to read.
    pub(super) fn solutions(
        &self,
        puzzles: &[Puzzle],
        room: Size,
        job: &Job,
    ) -> Result<Vec<Frame>> {
        let (paper, mut views) = (&self.paper, Vec::new());
        for (number, puzzle) in (1..).zip(puzzles) {
            for (nth, tiling) in puzzle.iter().enumerate() {
                views.push((
                    format!("#{number} {}", letter(nth, puzzle)),
                    self.solution(tiling, job)?,
                ));
            }
        }
        // The last board of a puzzle is its largest, and a puzzle's boards stay on one page.
        let (area, together) = (views[views.len() - 1].1.size(), puzzles[0].len());
        let set = if together <= MOST_IN_A_ROW { together } else { 1 };
        let grid = |count: usize| paper.grid(count, set, area, room, paper.px(LABEL));
        let least = paper.px(if set > 1 { SMALL_KEY_SQUARE } else { KEY_SQUARE });
        let counts = (1..=MOST_ON_A_PAGE / together).rev().map(|puzzles| puzzles * together);
        let mut counts = counts.filter(|&count| count <= views.len());
        let per_page = counts.find(|&count| grid(count).square >= least).unwrap_or(together);

        let boxes = grid(per_page);
        let side = paper.size_of(area, boxes.square.min(paper.px(LARGEST_KEY_SQUARE)));
        let frame = |(label, view): &(String, BoardView)| {
            self.labelled(label, view, paper.largest_square(view.size(), side))
        };
        let page =
            |views: &[_]| Ok(boxes.fill(views.iter().map(frame).collect::<Result<Vec<_>>>()?));
        views.chunks(per_page).map(page).collect()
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

/// A puzzle's only board has none.
fn letter(nth: usize, puzzle: &Puzzle) -> String {
    if puzzle.len() > 1 { letters(nth) } else { String::new() }
}
