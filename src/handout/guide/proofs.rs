//! The arguments that settle the lesson's boards, each with its picture.

use std::sync::Arc;

use kurbo::Size;

use super::column::Column;
use super::{Facts, bricks};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::figure::induction::induction;
use crate::figure::{Figure, Series, part_frame};
use crate::handout::argument::{Argument, refutation};
use crate::handout::boards::{bricks_picture, deduction_picture};
use crate::handout::paper::{Paper, SMALL_TEXT};
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::{Frame, Paragraph, Px, Scale, Span, fit, flow};
use crate::scene::Align;
use crate::scene::text::Prose;
use crate::tile::Tiling;

/// The side of a square in the picture of the proof, if the page is wide enough.
const PROOF_SQUARE: Span = Span::mm(4.0);
/// The width in squares that the proof's three boards need, with the space around them.
const PROOF_WIDTH: f64 = 36.0;
/// The gap between each of those boards and its caption, in ems of the caption.
const PROOF_CAPTION_GAP: f64 = 0.3;

/// The side of a square in the picture beside an argument, if that leaves the words enough width.
const ILLUSTRATION_SQUARE: Span = Span::mm(5.0);
/// The most of the column's width that such a picture takes, each way.
const ILLUSTRATION_SHARE: f64 = 0.4;
/// The words start at least this far in, so that those of several arguments line up.
const LEAST_ILLUSTRATION_WIDTH: Span = Span::mm(25.0);
/// An argument takes half a row only if that leaves this much beside its picture.
const LEAST_WORDS_WIDTH: Span = Span::mm(50.0);
const GAP_BESIDE_ILLUSTRATION: Span = Span::mm(4.0);
const GAP_ABOVE_ILLUSTRATION: Span = Span::mm(1.5);

/// Adds a section for each sort of argument that the boards call for.
pub fn add(column: &mut Column, all: &[&Facts], job: &Job) -> Result<()> {
    if all.iter().any(|facts| facts.has_quartered_board()) {
        add_induction(column, job)?;
    }
    let mut tilings = all.iter().flat_map(|facts| &facts.tilings);
    if let Some(tiling) = tilings.find(|tiling| tiling.levels().is_none()) {
        add_covering(column, tiling, job)?;
    }
    if let Some(solution) = all.iter().find_map(|facts| facts.only_solution.as_ref()) {
        add_uniqueness(column, solution, job)?;
    }
    add_refutations(column, all, job)
}

/// Adds the proof for boards with 2^k squares a side.
fn add_induction(column: &mut Column, job: &Job) -> Result<()> {
    let language = &column.paper.design.language;
    let proof = Prose::with_math(&say!(language, "guide-proof-text", side = "$2^k$"))?;
    let items = vec![column.text(proof)?, proof_picture(column.paper, column.width, job)?];
    column.add_section(say!(language, "guide-proof"), items)
}

/// Adds a tiling of a board that the recursion does not apply to, with its bricks outlined.
fn add_covering(column: &mut Column, tiling: &Tiling, job: &Job) -> Result<()> {
    let design = &column.paper.design;
    let language = &design.language;
    let squares = tiling.board().free_squares();
    let (tiling, bricks) = bricks::many(tiling, job)?;
    let mut text = vec![say!(language, "guide-covering-text")];
    if !bricks.is_empty() {
        text.push(say!(
            language,
            "guide-bricks-text",
            covered = 6 * bricks.len(),
            squares = squares
        ));
    }
    let picture = bricks_picture(&tiling, bricks, design, job)?;
    let items = illustrated(column, column.width, sentences(text), picture)?;
    column.add_section(say!(language, "guide-covering"), items)
}

/// Adds the reason why a puzzle has only one solution.
fn add_uniqueness(column: &mut Column, solution: &Tiling, job: &Job) -> Result<()> {
    let design = &column.paper.design;
    let picture = deduction_picture(solution, design, job)?;
    let items =
        illustrated(column, column.width, say!(design.language, "guide-unique-text"), picture)?;
    column.add_section(say!(design.language, "guide-unique"), items)
}

/// Adds each argument that rules out some board, as it applies to the first such board.
fn add_refutations(column: &mut Column, all: &[&Facts], job: &Job) -> Result<()> {
    let design = &column.paper.design;
    let mut failures: Vec<_> = all.iter().flat_map(|facts| &facts.failures).collect();
    failures.sort_by_key(|(_, reason)| Argument::of(reason));
    failures.dedup_by_key(|(_, reason)| Argument::of(reason));
    if failures.is_empty() {
        return Ok(());
    }
    let gap = column.paper.px(GAP_BESIDE_ILLUSTRATION);
    let half = ((column.width - gap) / 2.0).floor();
    let mut arguments = Vec::new();
    for (board, reason) in failures {
        let (text, picture) = refutation(board, reason, design, job)?;
        // Arguments about narrow boards stand two to a row.
        let beside = half - f64::from(board.cols()) * column.paper.px(ILLUSTRATION_SQUARE);
        let is_narrow = picture.len() == 1 && beside >= column.paper.px(LEAST_WORDS_WIDTH);
        let width = if is_narrow { half } else { column.width };
        arguments.extend(illustrated(column, width, text, Arc::new(picture))?);
    }
    let mut items = vec![column.say("guide-impossible-text")?];
    items.extend(flow::rows(arguments, column.width, gap));
    column.add_section(say!(design.language, "guide-impossible"), items)
}

/// A picture with words beside it, in some width. A figure of several parts stands in rows under the
/// words instead, across the column.
fn illustrated(
    column: &Column,
    width: Px,
    text: String,
    figure: Arc<dyn Series>,
) -> Result<Vec<Frame>> {
    let paper = column.paper;
    let space = Size::new(1.0, 1.0) * (ILLUSTRATION_SHARE * column.width);
    let largest = fit(space, |square| paper.size_at(figure.size(), square));
    let square = paper.px(ILLUSTRATION_SQUARE).min(largest);
    let gap = paper.px(GAP_BESIDE_ILLUSTRATION);
    let spaced = |frame: Frame| frame.padded((0.0, paper.px(GAP_ABOVE_ILLUSTRATION).0, 0.0, 0.0));
    if figure.len() > 1 {
        let parts = (0..figure.len()).map(|part| paper.figure(figure.clone(), part, square));
        let rows = flow::rows(parts, column.width, gap);
        return Ok([column.text(text)?].into_iter().chain(rows).map(spaced).collect());
    }
    let picture = paper.figure(figure, 0, square);
    let size = (picture.width().max(paper.px(LEAST_ILLUSTRATION_WIDTH)).0, picture.size.height);
    let picture = picture.within(size, Align::Left);
    let words = column.narrow_text(text, width - picture.width() - gap)?;
    Ok(vec![spaced(Frame::row([picture, words], gap))])
}

/// The step of the induction on a chessboard, as captioned pictures in a row of some width.
fn proof_picture(paper: &Paper, width: Px, job: &Job) -> Result<Frame> {
    let design = &paper.plain_design();
    let board = Board::of_order(3)?.with_defect(Cell::new(1, 5))?;
    let view = Figure::new(&Tiling::find(&board, None, job)?).view(design, job)?;
    let figure = Arc::new(induction(view, true, design)?);

    let square = paper.px(PROOF_SQUARE).min(width / PROOF_WIDTH);
    let scale = Scale { square, em: SMALL_TEXT * paper.scale.em, ..paper.scale };
    let panel_width = width / figure.len() as f64;
    let mut panels = Vec::new();
    for part in 0..figure.len() {
        let caption = Paragraph::new(&design.font, figure.caption(part))?;
        let caption = caption.frame(scale.em, panel_width, Align::Centre);
        let picture = part_frame(figure.clone(), part, scale);
        let panel = Frame::stack([picture, caption], PROOF_CAPTION_GAP * scale.em, Align::Centre);
        let height = panel.size.height;
        panels.push(panel.within((panel_width.0, height), Align::Centre));
    }
    Ok(Frame::row(panels, Px::ZERO))
}
