//! A blank board, and the pieces to cut out for it, at one true scale.

use std::sync::Arc;

use kurbo::{Line, Size};

use super::boards::{plain, task};
use super::paper::{Header, PIXELS_PER_MM};
use super::{Handout, arrange};
use crate::board::{Board, Cell, Triomino};
use crate::error::Result;
use crate::host::Job;
use crate::language::say;
use crate::layout::{Frame, Span};
use crate::scene::{Align, Shape, Stroke};

/// The height that the ruler takes, and the space between the board and the pieces.
const RULER: Span = Span::mm(12.0);
const GAP: Span = Span::mm(9.0);

/// Pieces in bricks of two, side by side: long straight cuts part the bricks, and the pattern is
/// the same whatever the solution is.
#[derive(Clone, Copy)]
pub struct Pieces {
    pieces: u32,
    /// The rows and columns of a brick, and how many stand in a row.
    brick: (u32, u32),
    across: u32,
}

impl Pieces {
    /// The block that holds the most of `pieces` within so many rows and columns, and is the lowest.
    pub fn within(pieces: u32, rows: u32, cols: u32) -> Option<Self> {
        let packed = [(2, 3), (3, 2)].into_iter().filter_map(|brick| {
            let across = (cols / brick.1).min(pieces.div_ceil(2));
            let pieces = pieces.min(2 * across * (rows / brick.0));
            // As many rows, but of even length.
            let even = |rows: u32| pieces.div_ceil(2).div_ceil(rows);
            (pieces > 0).then(|| Self { pieces, brick, across: even(pieces.div_ceil(2 * across)) })
        });
        packed.max_by_key(|block| (block.pieces, std::cmp::Reverse(block.rows())))
    }

    fn rows(self) -> u32 {
        self.pieces.div_ceil(2 * self.across) * self.brick.0
    }

    /// As a shape with every tile given.
    pub fn board(self) -> Result<Board> {
        let (height, width) = self.brick;
        let tiles = Vec::from_iter((0..self.pieces).map(|nth| {
            let corner = Cell::new(nth / 2 / self.across * height, nth / 2 % self.across * width);
            Triomino::brick(corner, width > height)[nth as usize % 2]
        }));
        let board = Board::new(self.rows(), self.across * width)?;
        let mut covered = Vec::from_iter(tiles.iter().flat_map(|tile| tile.cells()));
        covered.sort_unstable();
        let outside =
            board.bounds().cells().filter(|cell| covered.binary_search(cell).is_err()).collect();
        Ok(board.shaped(Vec::new(), outside).with_more_given(&tiles))
    }
}

impl Handout {
    pub(super) fn pieces_for(&self, board: &Board) -> u32 {
        board.free_squares().div_ceil(3) as u32 + self.spares
    }

    /// The board's page, and further pages if the pieces do not all fit on it. `later` heads those.
    /// With them comes the side of a square.
    pub(super) fn cutout(
        &self,
        board: &Board,
        header: &Header,
        later: &Header,
        job: &Job,
    ) -> Result<(Vec<Frame>, f64)> {
        let (paper, view) = (&self.paper, task(board, &self.paper.design, job)?);
        let [first, further] =
            [header, later].map(|header| header.body - Size::new(0.0, paper.px(RULER)));
        let (area, pieces) = (view.size(), self.pieces_for(board));
        let block = |pieces, room: Size, square: f64| {
            Pieces::within(pieces, (room.height / square) as u32, (room.width / square) as u32)
        };
        let all_below = |square: f64| {
            let below = first - Size::new(0.0, paper.size_of(area, square).height + paper.px(GAP));
            block(pieces, below, square).filter(|block| block.pieces == pieces)
        };

        let largest = paper.largest_square(area, first).min(further.min_side() / 3.0);
        // The largest square, in steps of half a millimetre, that needs only one page.
        let halves = (2.0 * arrange::SMALLEST) as u32..=(2.0 * largest / PIXELS_PER_MM) as u32;
        let mut cells = halves.rev().map(|halves| f64::from(halves) / 2.0);
        let on_one_page = cells.find(|&cell| all_below(cell * PIXELS_PER_MM).is_some());
        let square = arrange::settle(self.cell.or(on_one_page), largest, "the board")?;

        let bare = paper.bare_design();
        let frame = |block: Pieces| -> Result<Frame> {
            Ok(paper.figure(Arc::new(plain(&block.board()?, &bare, job)?), 0, square))
        };
        let below = all_below(square).map(frame).transpose()?;
        let mut left = if below.is_some() { 0 } else { pieces };
        let board = paper.figure(view, 0, square);
        let mut pages = vec![(
            Frame::stack([board].into_iter().chain(below), paper.px(GAP), Align::Centre),
            first,
        )];
        while let Some(block) = block(left, further, square) {
            pages.push((frame(block)?, further));
            left -= block.pieces;
        }
        let ruler = self.ruler()?;
        let page = |(parts, room): (Frame, Size)| {
            Frame::stack([parts.within(room, Align::Centre), ruler.clone()], 0.0, Align::Centre)
        };
        Ok((pages.into_iter().map(page).collect(), square))
    }

    /// Ten centimetres, to check that the printer has not scaled the page.
    fn ruler(&self) -> Result<Frame> {
        let mm = |millimetres| self.paper.px(Span::mm(millimetres));
        let (edge, weight) = (mm(7.5), mm(0.2));
        let mut ruler = Frame::empty((mm(100.0), self.paper.px(RULER)))
            .with((0.0, edge), self.paper.rule(mm(100.0)));
        // Its words keep their size, whatever that of the text is.
        let small = |words| self.paper.words(words, mm(2.7) / self.paper.scale.em);
        let purpose = small(say!(self.language(), "ruler"))?;
        ruler = ruler.with((mm(50.0), mm(0.6)), purpose.within(Size::ZERO, Align::Centre));
        for centimetre in 0..=10_u32 {
            let (x, is_long) = (mm(10.0) * f64::from(centimetre), centimetre % 5 == 0);
            let length = mm(if is_long { 3.0 } else { 1.8 });
            let tick = Frame::drawn(Size::ZERO, move |canvas| {
                let line = Line::new(canvas.origin, canvas.origin - (0.0, length));
                canvas.add(Shape::new(line).stroke(Stroke::new(canvas.design.inks.text, weight)));
                Ok(())
            });
            ruler = ruler.with((x, edge), tick);
            if is_long {
                let label = small(say!(self.language(), "centimetres", length = centimetre))?;
                ruler = ruler.with((x, edge + mm(0.8)), label.within(Size::ZERO, Align::Centre));
            }
        }
        Ok(ruler)
    }
}
