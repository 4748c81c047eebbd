//! The teacher's guide: a plan for the lesson, hints for each kind in it, and the mathematics.

use std::sync::Arc;

use super::document::PrintedDocument;
use super::lesson::Lesson;
use super::page::{Header, Page};
use super::paper::{Paper, SMALL_TEXT};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::figure::induction::induction;
use crate::figure::{Figure, Series, part_frame};
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::{Frame, Paragraph, Px, Scale, Span, flow};
use crate::scene::text::Prose;
use crate::scene::{Align, Document, Metadata};
use crate::tile::Tiling;

/// The time for showing the tile and the example at the start of a lesson.
const OPENING_MINUTES: u32 = 5;
/// The time for comparing answers at its end.
const CLOSING_MINUTES: u32 = 10;

/// The size of the guide's text, in ems of the pupils' text.
const TEXT_SIZE: f64 = 0.92;
/// The size of a section's heading, in the same ems.
const HEADING_SIZE: f64 = 1.15;
/// A heading that would wrap more often than this is set smaller instead.
const MOST_HEADING_WRAPS: usize = 2;
const GAP_BETWEEN_SECTIONS: Span = Span::ems(1.1);
const GAP_BETWEEN_ITEMS: Span = Span::ems(0.2);
/// The width of the column of numbers in a list.
const LIST_INDENT: Span = Span::ems(1.6);

/// The side of a square in the picture of the proof, if the page is wide enough.
const PROOF_SQUARE: Span = Span::mm(4.0);
/// The width in squares that the proof's three boards need, with the space around them.
const PROOF_WIDTH: f64 = 36.0;
/// The gap between each of those boards and its caption, in ems of the caption.
const PROOF_CAPTION_GAP: f64 = 0.3;

/// What the guide says about one kind of handout.
#[derive(Clone, Copy)]
pub struct Guidance {
    /// The catalogue id of the hints, which are written one to a line.
    pub hints_id: &'static str,
    /// About how long a class takes over it.
    pub minutes: u32,
    /// The catalogue id of a sentence on what pupils need besides pencils, if they need anything.
    pub materials_id: Option<&'static str>,
    /// Whether pupils may meet a board that has no tiling. The guide then explains how to prove so.
    pub has_impossible_boards: bool,
}

/// Lays out the guide to a lesson.
pub fn guide(lesson: &Lesson, job: &Job) -> Result<Arc<dyn Document>> {
    let paper = &lesson.paper;
    let title = say!(lesson.language(), "guide");
    let lesson_title = lesson.title()?;
    let header = Header::text_only(paper, title.as_str().into(), lesson_title.as_str().into())?;

    let mut column = Column { paper, width: Px(header.body.width), blocks: Vec::new() };
    column
        .add_section(say!(lesson.language(), "guide-aim"), vec![column.say("guide-aim-text")?])?;
    add_materials(&mut column, lesson)?;
    add_timing(&mut column, lesson)?;
    add_hints(&mut column, lesson)?;
    add_mathematics(&mut column, lesson, job)?;

    let bodies = flow::pages(column.blocks, Px(header.body.height), paper.px(GAP_BETWEEN_SECTIONS));
    let pages =
        bodies.into_iter().map(|body| Some(Page::new(paper, &header, &title, body))).collect();
    let metadata = Metadata { title: format!("{title} – {lesson_title}"), bookmarks: Vec::new() };
    Ok(Arc::new(PrintedDocument::new(lesson, pages, metadata, title)))
}

/// Adds what the pupils need, naming each thing once.
fn add_materials(column: &mut Column, lesson: &Lesson) -> Result<()> {
    let language = lesson.language();
    let mut ids = vec!["guide-pencils"];
    for id in lesson.sets.iter().filter_map(|set| set.guidance.materials_id) {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    let text = column.text(sentences(ids.into_iter().map(|id| say!(language, id))))?;
    column.add_section(say!(language, "guide-materials"), vec![text])
}

/// Adds the minutes that each activity takes, under their sum.
fn add_timing(column: &mut Column, lesson: &Lesson) -> Result<()> {
    let language = lesson.language();
    let mut activities = vec![(OPENING_MINUTES, say!(language, "guide-opening"))];
    activities.extend(lesson.sets.iter().map(|set| (set.guidance.minutes, set.name())));
    activities.push((CLOSING_MINUTES, say!(language, "guide-closing")));

    let mut total = 0;
    let mut lines = Vec::new();
    for (minutes, activity) in activities {
        total += minutes;
        let line = say!(language, "guide-minutes", minutes = minutes, activity = activity);
        lines.push(column.text(line)?);
    }
    column.add_section(say!(language, "guide-timing", minutes = total), lines)
}

/// Adds a section of hints for each set, unless an earlier set has the same hints.
fn add_hints(column: &mut Column, lesson: &Lesson) -> Result<()> {
    let language = lesson.language();
    let mut added = Vec::new();
    for set in &lesson.sets {
        let id = set.guidance.hints_id;
        if added.contains(&id) {
            continue;
        }
        added.push(id);
        let hints = column.numbered_list(&say!(language, id).into())?;
        column.add_section(say!(language, "guide-hints", title = set.name()), hints)?;
    }
    Ok(())
}

/// Adds the proof, the arguments against a board if any set needs them, and further questions.
fn add_mathematics(column: &mut Column, lesson: &Lesson, job: &Job) -> Result<()> {
    let language = lesson.language();
    let proof = Prose::with_math(&say!(language, "guide-proof-text", side = "$2^k$"))?;
    let items = vec![column.text(proof)?, proof_picture(column.paper, column.width, job)?];
    column.add_section(say!(language, "guide-proof"), items)?;

    if lesson.sets.iter().any(|set| set.guidance.has_impossible_boards) {
        let text = column.say("guide-impossible-text")?;
        column.add_section(say!(language, "guide-impossible"), vec![text])?;
    }

    let extensions = Prose::with_math(&say!(
        language,
        "guide-extensions-text",
        k = "$k$",
        half = "$2^{k-1}$",
        side = "$2^k$",
        recurrence = "$T(k) = 4T(k-1) + 1$",
        formula = "$T(k) = (4^k - 1)/3$",
        multiple = "$4^k - 1$",
    ))?;
    let items = column.numbered_list(&extensions)?;
    column.add_section(say!(language, "guide-extensions"), items)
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

/// The text of the guide as one long column, before it is broken into pages.
struct Column<'a> {
    paper: &'a Paper,
    width: Px,
    /// The blocks so far. A page may end between two blocks, but not inside one.
    blocks: Vec<Frame>,
}

impl Column<'_> {
    /// Adds a heading and its items. They are one block, unless they take more than half a page.
    fn add_section(&mut self, heading: String, items: Vec<Frame>) -> Result<()> {
        let paper = self.paper;
        let mut frames =
            vec![paper.paragraph(heading, HEADING_SIZE, self.width, MOST_HEADING_WRAPS)?];
        frames.extend(items);
        let tallest_block = paper.size.height / 2.0;
        self.blocks.extend(flow::pages(frames, Px(tallest_block), paper.px(GAP_BETWEEN_ITEMS)));
        Ok(())
    }

    /// A paragraph across the column.
    fn text(&self, text: impl Into<Prose>) -> Result<Frame> {
        self.paper.paragraph(text, TEXT_SIZE, self.width, usize::MAX)
    }

    /// A paragraph from the catalogue.
    fn say(&self, id: &str) -> Result<Frame> {
        self.text(say!(self.paper.design.language, id))
    }

    /// A numbered item for each line of a text.
    fn numbered_list(&self, text: &Prose) -> Result<Vec<Frame>> {
        let paper = self.paper;
        let indent = paper.px(LIST_INDENT);
        let mut items = Vec::new();
        for (index, line) in text.lines().enumerate() {
            let number = paper.label((index + 1).to_string(), TEXT_SIZE)?;
            let line = paper.paragraph(line, TEXT_SIZE, self.width - indent, usize::MAX)?;
            items.push(Frame::row([number.within((indent.0, 0.0), Align::Left), line], Px::ZERO));
        }
        Ok(items)
    }
}
