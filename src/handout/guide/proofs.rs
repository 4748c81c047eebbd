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
use crate::handout::flow::Block;
use crate::handout::paper::SMALL_TEXT;
use crate::handout::square;
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::{Frame, Paragraph, Px, Scale, Span, fit, flow};
use crate::scene::text::Prose;
use crate::scene::{Align, Role};
use crate::tile::Tiling;

/// The side of a square in the picture of the proof, if the page is wide enough.
const PROOF_SQUARE: Span = Span::mm(4.0);
/// The width in squares that each of the proof's three boards needs, with the space around it.
const PROOF_PANEL_WIDTH: f64 = 12.0;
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
    let mut items = vec![column.text(proof)?];
    items.extend(proof_pictures(column, job)?);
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
        let paper = column.paper;
        let beside = half - f64::from(board.cols()) * paper.px(ILLUSTRATION_SQUARE);
        let is_narrow = picture.len() == 1
            && beside >= paper.px(LEAST_WORDS_WIDTH)
            && !paper.design.has_text_size();
        let width = if is_narrow { half } else { column.width };
        arguments.extend(illustrated(column, width, text, Arc::new(picture))?);
    }
    let mut items = vec![column.say("guide-impossible-text")?];
    if column.paper.design.has_text_size() {
        items.extend(arguments);
    } else {
        let frames = arguments.into_iter().map(Block::into_frame);
        items.extend(flow::rows(frames, column.width, gap).into_iter().map(Block::Whole));
    }
    column.add_section(say!(design.language, "guide-impossible"), items)
}

/// A picture with words beside it, in some width. It stands under the words instead, across the column,
/// if it has several parts or if large print leaves no room beside it.
fn illustrated(
    column: &Column,
    width: Px,
    text: String,
    figure: Arc<dyn Series>,
) -> Result<Vec<Block>> {
    let paper = column.paper;
    let is_size_set = paper.design.has_text_size();
    let gap = paper.px(GAP_BESIDE_ILLUSTRATION);
    let gap_above = paper.px(GAP_ABOVE_ILLUSTRATION);
    let spaced = |frame: Frame| Block::Whole(frame.padded((0.0, gap_above.0, 0.0, 0.0)));

    let mut square = paper.px(ILLUSTRATION_SQUARE);
    let mut space = Size::new(1.0, 1.0) * (ILLUSTRATION_SHARE * column.width);
    if is_size_set {
        square = square::for_reading(paper, square);
        space = Size::new(column.width.0, (column.height - gap_above).0);
    }
    let square = square.min(fit(space, |square| paper.size_at(figure.size(), square)));
    let parts: Vec<_> =
        (0..figure.len()).map(|part| paper.figure(figure.clone(), part, square)).collect();

    if let [picture] = &parts[..] {
        let picture_width = picture.width().max(paper.px(LEAST_ILLUSTRATION_WIDTH));
        let picture = picture.clone().within((picture_width.0, picture.size.height), Align::Left);
        let beside = width - picture_width - gap;
        let words = column.narrow_text(&text, beside);
        let has_room = beside >= paper.growth * paper.px(LEAST_WORDS_WIDTH)
            && words.as_ref().is_ok_and(|words| words.size.height <= space.height);
        if has_room || !is_size_set {
            return Ok(vec![spaced(Frame::row([picture, words?], gap))]);
        }
    }
    let rows = flow::rows(parts, column.width, gap).into_iter().map(spaced);
    Ok([Block::Gap(gap_above), column.text(text)?].into_iter().chain(rows).collect())
}

/// The step of the induction on a chessboard, as captioned pictures. They stand in one row, unless large
/// print needs more.
fn proof_pictures(column: &Column, job: &Job) -> Result<Vec<Block>> {
    let Column { paper, width, .. } = *column;
    let design = &paper.plain_design();
    let board = Board::of_order(3)?.with_defect(Cell::new(1, 5))?;
    let view = Figure::new(&Tiling::find(&board, None, job)?).view(design, job)?;
    let figure = Arc::new(induction(view, true, design)?);

    let wanted = paper.growth * paper.px(PROOF_SQUARE);
    let mut columns = figure.len();
    if design.has_text_size() {
        columns = columns.min((width / (PROOF_PANEL_WIDTH * wanted)) as usize).max(1);
    }
    let panel_width = width / columns as f64;
    let square = wanted.min(panel_width.min(column.height) / PROOF_PANEL_WIDTH);
    let scale = Scale { square, em: paper.text_size(SMALL_TEXT), ..paper.board_scale(square) };
    let gap = PROOF_CAPTION_GAP * scale.em;
    let mut panels = Vec::new();
    for part in 0..figure.len() {
        let caption = Paragraph::new(&design.font, figure.caption(part))?;
        let caption = caption.frame(scale.em, panel_width, Align::Centre).in_role(Role::Caption);
        panels.push([part_frame(figure.clone(), part, scale), caption]);
    }

    let mut blocks = Vec::new();
    for (first, row) in (0..).step_by(columns).zip(panels.chunks(columns)) {
        let panel = |frames: &[Frame; 2]| {
            let panel = Frame::stack(frames.clone(), gap, Align::Centre);
            Block::centred(panel, panel_width).into_frame()
        };
        let above = if first == 0 { 0.0 } else { scale.em.0 };
        let whole = Frame::row(row.iter().map(panel), Px::ZERO).padded((0.0, above, 0.0, 0.0));
        if whole.height() <= column.height && whole.width() <= width + Px(0.5) {
            blocks.push(Block::Whole(whole));
        } else {
            for (part, [picture, _]) in (first..).zip(row) {
                blocks.push(Block::centred(picture.clone(), width));
                blocks.push(column.text(figure.caption(part))?.in_role(Role::Caption));
            }
        }
    }
    Ok(blocks)
}
