//! Lays out the answers to a book as small boards, many to a page, each under its puzzle's number.

use kurbo::Size;

use super::model::{Book, Section};
use super::volume::{Head, Volume};
use crate::error::{Error, Result};
use crate::handout::boards::letter;
use crate::handout::flow::{Block, Flow};
use crate::handout::formulas;
use crate::handout::key::{AnswerBoard, AnswerContent};
use crate::handout::paper::{Paper, SMALL_TEXT};
use crate::host::Job;
use crate::language::say;
use crate::layout::{Frame, Px, Span, fit};
use crate::message::catalogued;
use crate::scene::text::Prose;
use crate::scene::{Align, Role};

/// The sides of a square in ems. The first sets the number of pages, and the largest that needs no
/// more pages is used.
const SQUARES: [f64; 5] = [1.12, 1.25, 1.45, 1.6, 1.8];
/// The least side of a square in ems if the size of the text is set. It holds a number of that size.
const SQUARE_WITH_SET_TEXT: f64 = 1.25;
/// A large board has smaller squares, so that this many stand in a row.
const LEAST_COLUMNS: f64 = 3.0;
/// The least side of such a square in ems. The numbers on smaller ones could not be read.
const LEAST_SQUARE: f64 = 0.92;

/// The least gap between two answers of a row.
const COLUMN_GAP: Span = Span::mm(3.5);
const ROW_GAP: Span = Span::mm(2.5);
/// An answer that has a caption is at least this wide.
const LEAST_CAPTION_WIDTH: Span = Span::ems(7.0);
/// The same if the size of the text is set, when a long word may not shrink.
const CAPTION_WIDTH_WITH_SET_TEXT: Span = Span::ems(10.0);
/// The size of a caption in ems, when the text has its default size.
const CAPTION_SIZE: f64 = 0.72;
const GAP_ABOVE_CAPTION: Span = Span::mm(0.8);

/// The answers to a section.
struct Answers {
    /// The paragraphs that stand above them.
    introduction: Vec<Block>,
    boards: Vec<LabelledAnswer>,
}

/// A board, after a label with its puzzle's number and any letter.
type LabelledAnswer = (Frame, AnswerBoard);

/// Adds the pages of answers, which have this heading and start with any `imprint`.
pub fn add(
    book: &Book,
    heading: Prose,
    mut imprint: Option<String>,
    volume: &mut Volume,
    job: &Job,
) -> Result<()> {
    let paper = &book.paper;
    let head = Head::new(paper, heading)?;
    let mut all: Vec<Answers> = Vec::new();
    let mut introduced = Vec::new();
    for run in book.sections.chunk_by(|a, b| a.spec.name == b.spec.name) {
        let (introduction_id, boards) = labelled_boards(run, paper, job)?;
        let mut texts: Vec<Prose> = imprint.take().map(Prose::from).into_iter().collect();
        if let Some(id) = introduction_id.filter(|id| !introduced.contains(id)) {
            introduced.push(id);
            let mut text = formulas::source(book.language(), id);
            if book.has_several_kinds() {
                text = say!(book.language(), "key-about", title = run[0].kind_name(), text = text);
            }
            texts.push(Prose::with_math(&text)?);
        }
        let mut introduction = Vec::new();
        for text in texts {
            let text = Block::text(paper, text, SMALL_TEXT, Px(head.body.width), usize::MAX)?;
            introduction.extend([text, Block::Gap(paper.px(ROW_GAP))]);
        }
        all.push(Answers { introduction, boards });
    }

    let mut bodies = pages(&all, SQUARES[0], paper, head.body)?;
    for &square in &SQUARES[1..] {
        job.check()?;
        let larger = pages(&all, square, paper, head.body)?;
        if larger.len() > bodies.len() {
            break;
        }
        bodies = larger;
    }
    bodies.into_iter().try_for_each(|body| volume.push(&head, body))
}

/// The id of the text that explains the answers to some sections of one kind, and those answers.
fn labelled_boards(
    sections: &[Section],
    paper: &Paper,
    job: &Job,
) -> Result<(Option<&'static str>, Vec<LabelledAnswer>)> {
    let mut introduction_id = None;
    let mut labelled = Vec::new();
    for dealt in sections.iter().flat_map(|section| &section.puzzles) {
        job.check()?;
        let answer = dealt.puzzle.answer(paper, job)?;
        introduction_id = answer.introduction_id;
        let AnswerContent::Boards(boards) = answer.content else {
            return Err(Error::input(catalogued!("no-book-answer")));
        };
        let has_letters = boards.len() > 1;
        for (index, board) in boards.into_iter().enumerate() {
            let mut label = dealt.number.to_string();
            if has_letters {
                label = format!("{label} {}", letter(index, &paper.design.language));
            }
            labelled.push((paper.label(label, 1.0)?.in_role(Role::Heading), board));
        }
    }
    Ok((introduction_id, labelled))
}

/// The body of each page, with squares of at most this many ems.
fn pages(all: &[Answers], square: f64, paper: &Paper, body: Size) -> Result<Vec<Frame>> {
    let mut pages = Flow::new(paper, body.into());
    for answers in all {
        let cell = |(label, board): &LabelledAnswer| cell(label, board, square, paper, body);
        let cells: Vec<_> = answers.boards.iter().map(cell).collect::<Result<_>>()?;
        let rows = rows(&cells, paper, Px(body.width)).into_iter().map(Block::Whole);
        let gap = paper.px(ROW_GAP);
        pages.add_rows(2.0 * gap, answers.introduction.clone(), rows, gap)?;
    }
    Ok(pages.finish())
}

/// One answer: its label, its board with squares of at most this many ems, and any caption.
fn cell(
    label: &Frame,
    board: &AnswerBoard,
    square: f64,
    paper: &Paper,
    body: Size,
) -> Result<Frame> {
    let measure = |square| paper.size_at(board.picture.size(), square);
    let gap = paper.px(COLUMN_GAP).0;
    let column = Size::new((body.width + gap) / LEAST_COLUMNS - gap, body.height);
    let em = paper.scale.em;
    let (square, caption_width) = if paper.design.has_text_size() {
        (square.max(SQUARE_WITH_SET_TEXT) * em, CAPTION_WIDTH_WITH_SET_TEXT)
    } else {
        ((square * em).min(fit(column, measure).max(LEAST_SQUARE * em)), LEAST_CAPTION_WIDTH)
    };

    let mut caption = Frame::default();
    if let Some(text) = &board.caption {
        let width = Px(measure(square).width).max(paper.px(caption_width));
        caption =
            paper.paragraph(text.as_str(), CAPTION_SIZE, width.min(Px(body.width)), usize::MAX)?;
        caption =
            caption.padded((0.0, paper.px(GAP_ABOVE_CAPTION).0, 0.0, 0.0)).in_role(Role::Caption);
    }
    let room = body - Size::new(0.0, label.size.height + caption.size.height);
    let picture = paper.figure(board.picture.clone(), 0, square.min(fit(room, measure)));
    let labelled = Frame::stack([label.clone(), picture], Px::ZERO, Align::Centre);
    Ok(Frame::stack([labelled, caption], Px::ZERO, Align::Left))
}

/// Answers in rows, with columns of one width that are spread across the page.
fn rows(cells: &[Frame], paper: &Paper, width: Px) -> Vec<Frame> {
    let widest = cells.iter().map(Frame::width).fold(Px(1.0), Px::max);
    let least_gap = paper.px(COLUMN_GAP);
    let columns = (((width + least_gap) / (widest + least_gap)) as usize).max(1);
    let gap = (width - columns as f64 * widest) / (columns - 1).max(1) as f64;
    let in_column = |cell: &Frame| cell.clone().within((widest.0, cell.size.height), Align::Left);
    cells.chunks(columns).map(|row| Frame::row(row.iter().map(in_column), gap)).collect()
}
