//! From 2×2 through 4×4 to 8×8, so that a pupil finds the trick of the centre tile.

use std::sync::Arc;

use kurbo::{Insets, Size};

use super::boards::plain;
use super::puzzles::Puzzle;
use super::{Handout, arrange};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::figure::{BoardView, Series, pointers};
use crate::host::Job;
use crate::language::say;
use crate::layout::{Frame, Span, largest};
use crate::scene::Align;

pub const STEPS: [&str; 4] = ["ladder-1", "ladder-2", "ladder-3", "ladder-4"];

/// Left of each board, with room for its letter, and between a step's text and its boards.
const INDENT: Span = Span::mm(8.0);
const ABOVE_BOARDS: Span = Span::mm(3.0);
const BETWEEN_STEPS: Span = Span::mm(4.0);
const WRITING_LINES: Span = Span::mm(9.0);
/// The last board leaves the rest of the width for the last question.
const LAST_BOARD_SHARE: f64 = 0.55;

impl Handout {
    pub(super) fn ladder(
        &self,
        puzzle: &Puzzle,
        name: &str,
        room: Size,
        job: &Job,
    ) -> Result<Frame> {
        let (paper, design) = (&self.paper, &self.paper.design);
        let tiny = (0..4).map(|at| {
            plain(&Board::new(2, 2)?.with_defect(Cell::new(at / 2, at % 2))?, design, job)
        });
        let rest = puzzle.iter().map(|tiling| plain(tiling.board(), design, job));
        // 0 to 3 are the 2×2 boards, 4 and 5 are boards a and b, and 6 is board c.
        let views = tiny.chain(rest).map(|view| view.map(Arc::new)).collect::<Result<Vec<_>>>()?;

        // The user's own instructions replace ours: the first line heads the page, the rest the steps.
        let instructions = self.own_instructions();
        let text = |step: usize, width| {
            let own = instructions.as_ref().and_then(|text| text.lines().nth(step + 1));
            let prompt = own.map_or_else(
                || Ok(say!(self.language(), STEPS[step]).into()),
                |own| self.own_text(own, puzzle, name),
            )?;
            paper.text(prompt.after(&format!("{}.  ", step + 1)), 1.0, width, 7)
        };
        let texts = [text(0, room.width)?, text(1, room.width)?, text(2, room.width)?];
        let letters = ["", "", "", "", "a", "b", "c"].map(|letter| paper.words(letter, 1.0));
        let letters = letters.into_iter().collect::<Result<Vec<_>>>()?;

        let indent = paper.px(INDENT);
        let steps = |square: f64, aside: Frame| {
            let board = |nth: usize| {
                // On board b, the pupil has to think of the quarters unaided.
                let board = self.rung(views[nth].clone(), matches!(nth, 4 | 6), square);
                let letter = letters[nth].clone().within((0.62 * indent, 0.0), Align::Right);
                board.padded(Insets::new(indent, 0.0, 0.0, 0.0)).with((0.0, 0.0), letter)
            };
            let rows = [
                Frame::row((0..4).map(board), indent),
                Frame::row((4..6).map(board), indent),
                Frame::row([board(6), aside], indent),
            ];
            let step = |(text, row): (&Frame, Frame)| {
                Frame::stack([text.clone(), row], paper.px(ABOVE_BOARDS), Align::Left)
            };
            Frame::stack(texts.iter().zip(rows).map(step), paper.px(BETWEEN_STEPS), Align::Left)
        };
        let last = |square| paper.size_of(views[6].size(), square);
        let most = largest(room.width, |square| {
            last(square).width <= LAST_BOARD_SHARE * room.width
                && steps(square, Frame::default()).size.height <= room.height
        });
        let square = arrange::settle(self.cell, most, "the ladder")?;

        let beside = Size::new(room.width - last(square).width - 2.0 * indent, last(square).height);
        let question = text(3, beside.width)?;
        let lines = paper.lines(beside - Size::new(0.0, question.size.height), WRITING_LINES);
        Ok(steps(square, Frame::stack([question, lines], 0.0, Align::Left)))
    }

    fn rung(&self, view: Arc<BoardView>, shows_quarters: bool, square: f64) -> Frame {
        let scale = self.paper.scale_of(square);
        Frame::drawn_at(scale.size(view.size()), scale, move |canvas| {
            let (painted, order) = (view.paint(canvas)?, view.window.rows.ilog2());
            let cuts =
                pointers::cuts(&painted, order, shows_quarters.into(), canvas.design.inks.text);
            cuts.into_iter().for_each(|cut| canvas.add(cut));
            Ok(())
        })
    }
}
