//! Lays out an answer that is an argument in words and pictures.

use kurbo::Size;

use super::answer::{Explanation, ExplanationRow};
use crate::error::Result;
use crate::handout::flow::{Block, Flow, Space};
use crate::handout::paper::Paper;
use crate::handout::square;
use crate::layout::{Frame, Grid, Px, Span, fit, flow};
use crate::scene::Align;

const GAP_BELOW_TEXT: Span = Span::mm(3.0);
/// A row's text that would wrap more often than this is set smaller instead.
const MOST_TEXT_WRAPS: usize = 5;

/// The body of each page of an explanation, for pages with this much room.
pub fn lay_out(explanation: &Explanation, paper: &Paper, space: Space) -> Result<Vec<Frame>> {
    if paper.design.has_text_size() {
        return in_large_print(explanation, paper, space);
    }
    let body = space.later;
    let gap = paper.px(explanation.row_gap);
    let row_size = Size::new(body.width, body.height / explanation.rows_per_page as f64 - gap.0);
    let mut pages = Vec::new();
    for rows in explanation.rows.chunks(explanation.rows_per_page) {
        let frames: Vec<_> =
            rows.iter().map(|row| lay_out_row(row, paper, row_size)).collect::<Result<_>>()?;
        pages.push(Frame::stack(frames, gap, Align::Left));
    }
    Ok(pages)
}

/// A row's text, and under it the pictures as large as the rest of the row allows.
fn lay_out_row(row: &ExplanationRow, paper: &Paper, size: Size) -> Result<Frame> {
    let text = paper.paragraph(row.text.as_str(), 1.0, Px(size.width), MOST_TEXT_WRAPS)?;
    let Some((first_figure, _)) = row.pictures.first() else { return Ok(text) };
    let gap = paper.px(GAP_BELOW_TEXT);
    let space = Size::new(size.width, size.height - text.size.height - gap.0);
    let measure = |square| paper.size_at(first_figure.size(), square);
    let (grid, square) = Grid::fit(row.pictures.len(), space, paper.grid_gap(), measure);
    let pictures =
        row.pictures.iter().map(|(figure, part)| paper.figure(figure.clone(), *part, square));
    Ok(Frame::stack([text, grid.fill(pictures)], gap, Align::Left))
}

/// Each row as tall as its text and its pictures need.
fn in_large_print(explanation: &Explanation, paper: &Paper, space: Space) -> Result<Vec<Frame>> {
    let width = Px(space.later.width);
    let gap = Px(paper.grid_gap().width);
    // No row has more room than this at the default size.
    let usual_row =
        Size::new(width.0, paper.content_size().height / explanation.rows_per_page as f64);
    let mut pages = Flow::new(paper, space);
    for ExplanationRow { text, pictures } in &explanation.rows {
        let text = Block::text(paper, text.as_str(), 1.0, width, MOST_TEXT_WRAPS)?;
        let mut frames = Vec::new();
        if let Some((first_figure, _)) = pictures.first() {
            let measure = |square| paper.size_at(first_figure.size(), square);
            let (_, usual) = Grid::fit(pictures.len(), usual_row, paper.grid_gap(), measure);
            let square = square::for_reading(paper, usual).min(fit(space.later, measure)).floor();
            frames.extend(
                pictures.iter().map(|(figure, part)| paper.figure(figure.clone(), *part, square)),
            );
        }
        let rows = flow::rows(frames, width, gap).into_iter().map(|row| Block::centred(row, width));
        pages.add_rows(gap, vec![text, Block::Gap(paper.px(GAP_BELOW_TEXT))], rows, gap / 2.0)?;
    }
    Ok(pages.finish())
}
