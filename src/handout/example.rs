//! The L, and a tiny board before and after it is covered, for the top of a sheet.

use std::sync::Arc;

use super::Handout;
use super::boards::plain;
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::figure::Figure;
use crate::host::Job;
use crate::language::say;
use crate::layout::{Frame, Span};
use crate::tile::Tiling;

const SQUARE: Span = Span::mm(4.5);
const GAP: Span = Span::mm(2.5);
const BETWEEN: Span = Span::mm(11.0);

impl Handout {
    /// Its board has a crossed square only if those of the sheet may have.
    pub(super) fn example(&self, has_defect: bool, job: &Job) -> Result<Frame> {
        let (paper, design) = (&self.paper, &self.paper.bare_design());
        let board = if has_defect {
            Board::new(2, 5)?.with_defect(Cell::new(0, 0))?
        } else {
            Board::new(2, 6)?
        };
        let tile = Board::new(2, 2)?.shaped(Vec::new(), vec![Cell::new(0, 1)]);
        let tiled = |board| Figure::new(&Tiling::find(board, None, job)?).view(design, job);
        let [tile, before, after] = [tiled(&tile)?, plain(&board, design, job)?, tiled(&board)?]
            .map(|view| paper.figure(Arc::new(view), 0, paper.px(SQUARE)));

        let words = |id| paper.words(say!(design.language, id), 1.0);
        let arrow = paper.words(if design.language.is_right_to_left() { "←" } else { "→" }, 1.0)?;
        let piece = Frame::level_row([words("example-tile")?, tile], paper.px(GAP));
        let worked = Frame::level_row([words("example")?, before, arrow, after], paper.px(GAP));
        Ok(Frame::row([piece, worked], paper.px(BETWEEN)))
    }
}
