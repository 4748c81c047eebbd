//! "On which squares can the defect be?", and the argument that answers it.

use std::sync::Arc;

use kurbo::{Line, Rect, Size};

use super::paper::{self, Body, TEXT};
use super::{Handout, arrange, boards, task};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::figure::explain::why;
use crate::figure::map::{Measure, map};
use crate::figure::{Canvas, Series};
use crate::host::Job;
use crate::limits::PARTS;
use crate::tile::{Positions, Reason, Tiling};
use crate::words::counted;

/// Small boards to try things out on, and the most examples in the key.
const TRIES: usize = 6;
const EXAMPLES: usize = 6;

impl Handout {
    /// One board for the answer, above smaller ones for trying.
    pub(super) fn which(&self, within: Rect, job: &Job) -> Result<Body> {
        if self.board.free_squares() % 3 != 1 {
            return Err(Error::input(
                "no single defect leaves this board an area that is a multiple of 3",
            )
            .hint("try --size 5, 5x8 or 7"));
        }
        let view = task(&self.board, &self.paper.design, job)?;
        let upper = within.with_size((within.width(), 0.42 * within.height()));
        let cell = arrange::settle(
            self.cell,
            arrange::largest_cell(view.size(), upper.size()),
            "the board",
        )?;
        let (boxes, small) =
            arrange::grid(TRIES, view.size(), Rect { y0: upper.y1 + 4.0, ..within }, 4.0);
        // Lines for the reason stand beside the board, if it leaves room.
        let size = view.size() * cell;
        let has_lines = within.width() - size.width >= 55.0;
        let upper = if has_lines { upper.with_size(size) } else { upper };
        Ok(Arc::new(move |canvas| {
            arrange::place(canvas, &view, 0, upper, cell)?;
            for nth in (1..=(size.height / 10.0) as u32).filter(|_| has_lines) {
                let y = upper.y0 + 10.0 * f64::from(nth);
                paper::rule(canvas, Line::new((upper.x1 + 8.0, y), (within.x1, y)));
            }
            boxes.iter().try_for_each(|&within| {
                arrange::place(canvas, &view, 0, within, small.min(0.7 * cell))
            })
        }))
    }

    /// Why the defect cannot stand on a square.
    fn refutation(&self, cell: Cell, reason: &Reason, legend: &str) -> String {
        match reason {
            Reason::Marked { count, first } if Cell::new(cell.row % 2, cell.col % 2) != *first => {
                format!(
                    "If the missing square has no dot, {} must be covered. An L covers at most one, and there are only {}. \
                 So the missing square must be one with a dot.",
                    counted(*count, "dot"),
                    counted(self.board.free_squares() / 3, "L")
                )
            }
            _ => format!(
                "It cannot be the crossed square, or a mirror image of that. {legend} Rows and columns count from {}.",
                self.board.numbering.first()
            ),
        }
    }

    /// Rows of a sentence over pictures: the map, tilings where there are any, and why not elsewhere.
    pub(super) fn which_key(&self, within: Rect, job: &Job) -> Result<Vec<Body>> {
        let (design, positions) =
            (&self.paper.design, Positions::new(&self.board, PARTS, "choose a smaller board")?);
        let (mut examples, mut refutations, mut good) = (Vec::new(), Vec::<(String, _)>::new(), 0);
        for cell in positions.all().filter(|&cell| positions.representative(cell) == cell) {
            let board = positions.with(cell)?;
            match Tiling::attempt(&board, None, job)? {
                Ok(tiling) => {
                    good += positions
                        .all()
                        .filter(|&other| positions.representative(other) == cell)
                        .count() as u64;
                    examples.push((String::new(), self.solution(&tiling, job)?));
                }
                Err(reason) => {
                    let argument = why(&board, &reason, design, job)?;
                    let text = self.refutation(cell, &reason, &argument.legend);
                    if refutations.iter().all(|(known, _)| *known != text) {
                        refutations.push((text, argument));
                    }
                }
            }
        }

        let figure = |series: Arc<dyn Series>, room: Rect| -> Body {
            let (boxes, cell) = arrange::grid(series.len(), series.size(), room, 0.0);
            Arc::new(move |canvas| {
                boxes.iter().enumerate().try_for_each(|(part, &within)| {
                    arrange::place(canvas, &*series, part, within, cell)
                })
            })
        };
        let row = |nth: usize| {
            Rect::from_origin_size(
                within.origin() + (0.0, (nth % 3) as f64 * within.height() / 3.0),
                Size::new(within.width(), within.height() / 3.0 - 5.0),
            )
        };
        let mut rows = Vec::new();
        let mut add = |text: String, body: &dyn Fn(Rect) -> Body| -> Result<()> {
            let (within, text) =
                (row(rows.len()), self.paper.paragraph(&text, TEXT, within.width(), 4)?);
            let pictures = body(Rect { y0: within.y0 + text.height() + 3.0, ..within });
            rows.push(Arc::new(move |canvas: &mut Canvas| {
                paper::write(canvas, &text, within).and_then(|()| pictures(canvas))
            }) as Body);
            Ok(())
        };
        let answer: Arc<dyn Series> = Arc::new(map(&positions, Measure::Works, design, job)?);
        add(
            format!("The missing square can be on {}, ticked here.", counted(good, "square")),
            &|room| figure(answer.clone(), room),
        )?;
        if !examples.is_empty() {
            let text = match examples.len() > EXAMPLES {
                true => "Here are tilings for some of them.",
                false => "Each of them is one of these tilings, turned or mirrored.",
            };
            examples.truncate(EXAMPLES);
            add(text.into(), &|room| {
                let (boxes, cell) = arrange::grid(examples.len(), examples[0].1.size(), room, 0.0);
                boards::labelled(examples.clone(), boxes, move |_| cell)
            })?;
        }
        for (text, argument) in refutations {
            let argument: Arc<dyn Series> = Arc::new(argument);
            add(text, &|room| figure(argument.clone(), room))?;
        }
        let page = |rows: &[Body]| -> Body {
            let rows = rows.to_vec();
            Arc::new(move |canvas| rows.iter().try_for_each(|row| row(canvas)))
        };
        Ok(rows.chunks(3).map(page).collect())
    }
}
