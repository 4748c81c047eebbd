//! The worked example at the top of a worksheet.

use std::sync::Arc;

use super::boards;
use super::paper::Paper;
use crate::board::{Board, Cell, Orientation, Triomino};
use crate::error::Result;
use crate::figure::{Figure, Series};
use crate::host::Job;
use crate::language::say;
use crate::layout::{Frame, Px, Span, flow};
use crate::scene::Align;
use crate::tile::Tiling;

/// The side of a square in the example.
const SQUARE: Span = Span::mm(4.5);
/// In large print, the two tiny boards and the arrow take a row that is this many squares wide.
const SQUARES_IN_ROW: f64 = 14.5;
/// The gap between a label, a picture and the arrow.
const INNER_GAP: Span = Span::mm(2.5);
/// The gap between the tile and the tiny board.
const OUTER_GAP: Span = Span::mm(11.0);

/// One tile, and beside it a tiny board before and after it is covered. In large print they may take
/// several rows.
pub fn tile_and_tiny_board(paper: &Paper, has_defect: bool, job: &Job) -> Result<Frame> {
    let design = &paper.plain_design();
    let language = &design.language;
    let covered = |board: &Board| Figure::new(&Tiling::find(board, None, job)?).view(design, job);
    let width = Px(paper.content_size().width);
    let square = (paper.growth * paper.px(SQUARE)).min(width / SQUARES_IN_ROW);
    let picture = |figure: Arc<dyn Series>| paper.figure(figure, 0, square);

    let tile = Board::new(2, 2)?.shaped(Vec::new(), vec![Cell::new(0, 1)]);
    let corner = Cell::new(0, 0);
    let tile = tile.with_more_given(&[Triomino { corner, orientation: Orientation::NoTopRight }]);
    let tile = boards::with_squares_shown(boards::unsolved_view(&tile, design, job)?);
    let tile_row = [
        paper.label(say!(language, "example-tile"), 1.0)?,
        picture(tile).described_as(say!(language, "stated-tile")),
    ];

    let board = if has_defect {
        Board::new(2, 5)?.with_defect(Cell::new(0, 0))?
    } else {
        Board::new(2, 6)?
    };
    let arrow = if language.is_right_to_left() { "←" } else { "→" };
    let label = paper.label(say!(language, "example"), 1.0)?;
    let before_and_after = [
        picture(Arc::new(boards::unsolved_view(&board, design, job)?)),
        paper.label(arrow, 1.0)?.decorative(),
        picture(boards::with_squares_shown(covered(&board)?)),
    ];

    let gap = paper.px(INNER_GAP);
    let pictures = Frame::level_row(before_and_after, gap);
    let is_large_print = paper.design.has_text_size();
    let board_row = if is_large_print && label.width() + gap + pictures.width() > width {
        Frame::stack([label, pictures], gap, Align::Left)
    } else {
        Frame::level_row([label, pictures], gap)
    };
    let halves = [Frame::level_row(tile_row, gap), board_row];
    let row_width = if is_large_print { width } else { Px::INFINITY };
    let rows = flow::rows(halves, row_width, paper.px(OUTER_GAP));
    Ok(Frame::stack(rows, paper.growth * gap, Align::Left))
}
