//! Lays out an answer that is an argument in words and pictures.

use kurbo::Size;

use super::answer::{Explanation, ExplanationRow};
use crate::error::Result;
use crate::handout::paper::Paper;
use crate::layout::{Frame, Grid, Px, Span};
use crate::scene::Align;

const GAP_BELOW_TEXT: Span = Span::mm(3.0);
/// A row's text that would wrap more often than this is set smaller instead.
const MOST_TEXT_WRAPS: usize = 5;

/// The body of each page of an explanation, for pages whose body has this size.
pub fn lay_out(explanation: &Explanation, paper: &Paper, body: Size) -> Result<Vec<Frame>> {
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
