//! From 2×2 through 4×4 to 8×8, so that a pupil finds the trick of the centre tile.

use std::sync::Arc;

use kurbo::{Line, Point, Rect};

use super::paper::{self, Body, TEXT};
use super::puzzles::Puzzle;
use super::{Handout, PROMPTS, arrange, filled, task};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::figure::{Series, pointers};
use crate::host::Job;
use crate::scene::Align;

impl Handout {
    pub(super) fn ladder(&self, puzzle: &Puzzle, within: Rect, job: &Job) -> Result<Body> {
        let design = &self.paper.design;
        let tiny = (0..4).map(|at| {
            task(&Board::new(2, 2)?.with_defect(Cell::new(at / 2, at % 2))?, design, job)
        });
        let rest = puzzle.iter().map(|tiling| task(tiling.board(), design, job));
        let views = tiny.chain(rest).collect::<Result<Vec<_>>>()?;

        // The user's own instructions replace ours: the first line heads the page, the rest the steps.
        let own = |step: usize| self.instructions.as_ref()?.lines().nth(step + 1);
        let prompt = |step: usize| own(step).unwrap_or(PROMPTS[step]);
        let text = |step: usize, width| {
            let text = filled(&format!("{}.  {}", step + 1, prompt(step)), puzzle)?;
            self.paper.paragraph(&text, TEXT, width, 8)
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
