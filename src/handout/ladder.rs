//! From 2×2 through 4×4 to 8×8, so that a pupil finds the trick of the centre tile.

use std::sync::Arc;

use kurbo::{Line, Point, Rect};

use super::paper::{self, Body, TEXT};
use super::puzzles::Puzzle;
use super::{Handout, arrange, task};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::figure::{Series, pointers};
use crate::job::Job;
use crate::scene::Align;

const PROMPTS: [&str; 4] = [
    "Cover each small board with one L.",
    "The heavy lines cut a 4×4 board into four small boards. Cover the one with the crossed square. \
     Where can a single L take one square from each of the other three? Finish board a, then b.",
    "Board c is four 4×4 boards. Place one L so that each of them has one square taken. Then finish it.",
    "Where does the first L always go, and which way does it point? How would you start a 16×16 board?",
];

pub const ANSWER: &str = "The first L goes at the centre, with its gap towards the quarter that has the \
    crossed square. Every quarter then has exactly one square taken, and is the same puzzle at half the \
    size. A 16×16 board starts in the same way.";

impl Handout {
    pub(super) fn ladder(&self, puzzle: &Puzzle, within: Rect, job: &Job) -> Result<Body> {
        let design = &self.paper.design;
        let tiny = (0..4).map(|at| {
            task(&Board::new(2, 2)?.with_defect(Cell::new(at / 2, at % 2))?, design, job)
        });
        let rest = puzzle.iter().map(|tiling| task(tiling.board(), design, job));
        let views = tiny.chain(rest).collect::<Result<Vec<_>>>()?;

        // The user's own instructions replace ours: the first line heads the page, the rest the steps.
        let prompt = |step: usize| {
            self.instructions
                .as_ref()
                .map_or(PROMPTS[step], |own| own.lines().nth(step + 1).unwrap_or_default())
        };
        let text = |step: usize, width| {
            self.paper.paragraph(&format!("{}.  {}", step + 1, prompt(step)), TEXT, width, 8)
        };
        let texts = [text(0, within.width())?, text(1, within.width())?, text(2, within.width())?];
        let sizes = [0, 4, 6].map(|first| views[first].size());
        let spare =
            within.height() - texts.iter().map(|text| text.height() + 7.0).sum::<f64>() + 4.0;
        let largest = (spare / sizes.iter().map(|size| size.height).sum::<f64>())
            .min(0.55 * within.width() / sizes[2].width);
        let cell = arrange::settle(self.cell, largest, "the ladder")?;
        let aside = within.x0 + 8.0 + sizes[2].width * cell + 8.0;
        let question = text(3, within.x1 - aside)?;

        Ok(Arc::new(move |canvas| {
            let (mut y, inks) = (within.y0, &canvas.design.inks);
            for (text, row) in texts.iter().zip([0..4, 4..6, 6..7]) {
                paper::write(canvas, text, Rect { y0: y, ..within })?;
                y += text.height() + 3.0;
                let size = views[row.start].size() * cell;
                for (column, nth) in (0..).zip(row.clone()) {
                    let corner =
                        Point::new(within.x0 + 8.0 + f64::from(column) * (size.width + 16.0), y);
                    let mosaic = views[nth].paint(&mut canvas.moved(corner).zoomed(cell))?;
                    if let Some(&letter) =
                        nth.checked_sub(4).and_then(|nth| ["a", "b", "c"].get(nth))
                    {
                        canvas.label(
                            letter,
                            corner + (-3.0, 2.0),
                            TEXT,
                            Align::Right,
                            [inks.text, inks.ground()],
                        )?;
                        // On board b, the pupil has to think of the quarters unaided.
                        let cuts = pointers::cuts(
                            &mosaic,
                            mosaic.window.rows.ilog2(),
                            (letter != "b").into(),
                            inks.quiet,
                        );
                        cuts.into_iter().for_each(|cut| canvas.add(cut));
                    }
                }
                y += if row.end < views.len() { size.height + 4.0 } else { 0.0 };
            }
            paper::write(canvas, &question, Rect { x0: aside, y0: y, ..within })?;
            let lines = (1..)
                .map(|nth| y + question.height() + 9.0 * f64::from(nth))
                .take_while(|&line| line <= y + sizes[2].height * cell);
            lines.for_each(|line| paper::rule(canvas, Line::new((aside, line), (within.x1, line))));
            Ok(())
        }))
    }
}
