//! A blank board, and the pieces to cut out for it, at one true scale.

use std::sync::Arc;

use kurbo::{Line, Point, Rect, Size};

use super::paper::{self, Body, Header, SMALL};
use super::{Handout, arrange, task};
use crate::board::{Board, Cell, Triomino};
use crate::error::Result;
use crate::figure::{BoardView, Canvas, Design, Series};
use crate::host::Job;
use crate::scene::Align;
use crate::style::Axes;

/// The height that the ruler takes, and the space between the board and the pieces.
const RULER: f64 = 12.0;
const GAP: f64 = 9.0;

/// Pieces in bricks of two, side by side: long straight cuts part the bricks, and the pattern is
/// the same whatever the solution is.
#[derive(Clone, Copy)]
pub struct Block {
    pub pieces: u32,
    /// The rows and columns of a brick, and how many stand in a row.
    brick: (u32, u32),
    across: u32,
}

impl Block {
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

    pub fn rows(self) -> u32 {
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
        (board.free_squares() / 3) as u32 + self.spares
    }

    /// The board's page, and further pages if the pieces do not all fit on it. `plain` heads those.
    pub(super) fn cutout(
        &self,
        board: &Board,
        header: &Header,
        plain: &Header,
        job: &Job,
    ) -> Result<Vec<Body>> {
        let view = task(board, &self.paper.design, job)?;
        let [first, further] =
            [header, plain].map(|header| Rect { y1: header.body.y1 - RULER, ..header.body });
        let (squares, pieces) = (view.size(), self.pieces_for(board));
        let block = |pieces, room: Size, cell: f64| {
            Block::within(pieces, (room.height / cell) as u32, (room.width / cell) as u32)
        };
        let below = |cell: f64| Rect { y0: first.y0 + squares.height * cell + GAP, ..first };
        let all_below = |cell: f64| {
            block(pieces, below(cell).size(), cell).filter(|block| block.pieces == pieces)
        };

        let largest =
            arrange::largest_cell(squares, first.size()).min(further.size().min_side() / 3.0);
        let halves = (6..=(2.0 * largest) as u32).rev().map(|halves| f64::from(halves) / 2.0);
        let on_one_page = halves.into_iter().find(|&cell| all_below(cell).is_some());
        let cell = arrange::settle(self.cell.or(on_one_page), largest, "the board")?;

        let mut pages = vec![vec![(view, first)]];
        let bare = Design {
            style: self.paper.design.style.clone().axes(Axes::None).chequer(false),
            ..self.paper.design.clone()
        };
        let mut left = pieces;
        if let Some(block) = all_below(cell) {
            pages[0].push((task(&block.board()?, &bare, job)?, below(cell)));
            left = 0;
        }
        while let Some(block) = block(left, further.size(), cell) {
            pages.push(vec![(task(&block.board()?, &bare, job)?, further)]);
            left -= block.pieces;
        }
        let body = |parts: Vec<(BoardView, Rect)>| -> Body {
            Arc::new(move |canvas| {
                parts.iter().try_for_each(|(view, within)| {
                    arrange::place(canvas, view, 0, *within, cell)
                })?;
                ruler(canvas, Point::new(first.center().x - 50.0, first.y1 + RULER - 4.5))
            })
        };
        Ok(pages.into_iter().map(body).collect())
    }
}

/// Ten centimetres, to check that the printer has not scaled the page.
fn ruler(canvas: &mut Canvas, start: Point) -> Result<()> {
    let colours = [canvas.design.inks.text, canvas.design.inks.ground()];
    paper::rule(canvas, Line::new(start, start + (100.0, 0.0)));
    for centimetre in 0..=10 {
        let (at, is_long) = (start + (f64::from(centimetre) * 10.0, 0.0), centimetre % 5 == 0);
        paper::rule(canvas, Line::new(at, at - (0.0, if is_long { 3.0 } else { 1.8 })));
        if is_long {
            canvas.label(
                &format!("{centimetre} cm"),
                at + (0.0, 2.5),
                SMALL * 0.85,
                Align::Centre,
                colours,
            )?;
        }
    }
    Ok(())
}
