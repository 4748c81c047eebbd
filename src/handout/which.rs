//! "On which squares can the defect be?", and the argument that answers it.

use std::sync::Arc;

use kurbo::Size;

use super::boards::task;
use super::{Handout, arrange};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::figure::explain::why;
use crate::figure::map::{Measure, map};
use crate::figure::{Series, Sketch};
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::{Frame, Span};
use crate::limits::PARTS;
use crate::scene::Align;
use crate::tile::{Positions, Reason, Tiling};

/// Small boards to try things out on, and the most examples in the key.
const TRIES: usize = 6;
const EXAMPLES: usize = 6;
/// The part of the page that the board for the answer may take.
const ANSWER_SHARE: f64 = 0.42;
/// The most that a board for trying has of that board's size.
const TRY_SHARE: f64 = 0.7;
const GAP: Span = Span::mm(8.0);
const WRITING_LINES: Span = Span::mm(10.0);
const SHORTEST_LINE: Span = Span::mm(47.0);
/// A page of the key has so many rows of a sentence over pictures.
const ROWS: usize = 3;
const BETWEEN_ROWS: Span = Span::mm(5.0);
const BELOW_SENTENCE: Span = Span::mm(3.0);

impl Handout {
    /// One board for the answer, above smaller ones for trying.
    pub(super) fn which(&self, room: Size, job: &Job) -> Result<Frame> {
        if self.board.free_squares() % 3 != 1 {
            return Err(Error::input(
                "no single defect leaves this board an area that is a multiple of 3",
            )
            .hint("try --size 5, 5x8 or 7"));
        }
        let (paper, view) = (&self.paper, task(&self.board, &self.paper.design, job)?);
        let upper = Size::new(room.width, ANSWER_SHARE * room.height);
        let square =
            arrange::settle(self.cell, paper.largest_square(view.size(), upper), "the board")?;
        let (board, gap) = (paper.figure(view.clone(), 0, square), paper.px(GAP));
        // Lines for the reason stand beside the board, if it leaves room.
        let beside = Size::new(room.width - board.size.width - gap, board.size.height);
        let lines =
            (beside.width >= paper.px(SHORTEST_LINE)).then(|| paper.lines(beside, WRITING_LINES));
        let answer = Frame::row([board].into_iter().chain(lines), gap).within(upper, Align::Centre);

        let boxes = paper.grid(TRIES, view.size(), room - Size::new(0.0, upper.height + gap), 0.0);
        let tries = vec![paper.figure(view, 0, boxes.square.min(TRY_SHARE * square)); TRIES];
        Ok(Frame::stack([answer, boxes.fill(tries)], gap, Align::Left))
    }

    /// Why the defect cannot stand on a square.
    fn refutation(&self, cell: Cell, reason: &Reason, legend: &str) -> String {
        match reason {
            Reason::Marked { count, first } if Cell::new(cell.row % 2, cell.col % 2) != *first => {
                say!(
                    self.language(),
                    "key-dots",
                    dots = *count,
                    tiles = self.board.free_squares() / 3
                )
            }
            _ => sentences([say!(self.language(), "key-not-here"), legend.into(), self.counting()]),
        }
    }

    fn counting(&self) -> String {
        say!(self.language(), "key-counting", first = self.board.numbering.first())
    }

    /// Rows of a sentence over pictures: the map, tilings where there are any, and why not elsewhere.
    pub(super) fn which_key(&self, room: Size, job: &Job) -> Result<Vec<Frame>> {
        let (design, positions) =
            (&self.paper.design, Positions::new(&self.board, PARTS, "choose a smaller board")?);
        let (mut examples, mut refutations, mut good) =
            (Vec::new(), Vec::<(String, _)>::new(), 0_u64);
        for cell in positions.representatives() {
            let board = positions.with(cell)?;
            match Tiling::attempt(&board, None, job)? {
                Ok(tiling) => {
                    good += positions
                        .all()
                        .filter(|&other| positions.representative(other) == cell)
                        .count() as u64;
                    examples.push((self.solution(&tiling, job)?, 0));
                }
                Err(reason) => {
                    let argument = why(&board, &reason, design, job)?;
                    let text = self.refutation(cell, &reason, &argument.legend.plain_text());
                    if refutations.iter().all(|(known, _)| *known != text) {
                        refutations.push((text, argument));
                    }
                }
            }
        }

        let room = Size::new(room.width, room.height / ROWS as f64 - self.paper.px(BETWEEN_ROWS));
        let answer = Arc::new(map(&positions, Measure::Works, design, job)?);
        let ticked = say!(design.language, "key-ticked", count = good);
        let mut rows = vec![self.key_row(&ticked, &[(answer, 0)], room)?];
        if !examples.is_empty() {
            let text = &say!(
                design.language,
                if examples.len() > EXAMPLES { "key-examples" } else { "key-all-examples" }
            );
            rows.push(self.key_row(text, &examples[..examples.len().min(EXAMPLES)], room)?);
        }
        for (text, argument) in refutations {
            rows.push(self.key_row(&text, &parts_of(argument), room)?);
        }
        let page = |rows: &[Frame]| {
            Frame::stack(rows.iter().cloned(), self.paper.px(BETWEEN_ROWS), Align::Left)
        };
        Ok(rows.chunks(ROWS).map(page).collect())
    }

    /// Why the handout's own board has no tiling.
    pub(super) fn impossible_key(&self, reason: &Reason, room: Size, job: &Job) -> Result<Frame> {
        let argument = why(&self.board, reason, &self.paper.design, job)?;
        let text = sentences([argument.legend.plain_text(), self.counting()]);
        let half = Size::new(room.width, room.height / 2.0);
        self.key_row(&text, &parts_of(argument), half)
    }

    /// A sentence over some parts of figures.
    fn key_row(&self, text: &str, parts: &[(Arc<dyn Series>, usize)], room: Size) -> Result<Frame> {
        let (paper, gap) = (&self.paper, self.paper.px(BELOW_SENTENCE));
        let text = paper.text(text, 1.0, room.width, 3)?;
        let height = room.height - text.size.height - gap;
        let boxes = paper.grid(parts.len(), parts[0].0.size(), Size::new(room.width, height), 0.0);
        let pictures =
            parts.iter().map(|(figure, part)| paper.figure(figure.clone(), *part, boxes.square));
        Ok(Frame::stack([text, boxes.fill(pictures)], gap, Align::Left))
    }
}

fn parts_of(figure: Sketch) -> Vec<(Arc<dyn Series>, usize)> {
    let figure: Arc<dyn Series> = Arc::new(figure);
    (0..figure.len()).map(|part| (figure.clone(), part)).collect()
}
