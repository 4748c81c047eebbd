//! The front matter of a book: its title page, the rules and the contents.

use kurbo::Size;

use super::grade;
use super::model::{Book, BookPuzzle, SEPARATOR, Section, grades_of};
use super::volume::{Entry, Head, Volume, check_room};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::handout::boards::solution_picture;
use crate::handout::example;
use crate::handout::paper::{Paper, SMALL_TEXT};
use crate::handout::wording::{Wording, teachers_instructions};
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::{Frame, Paragraph, Px, Span, fit, flow, largest_passing};
use crate::option::Choice;
use crate::scene::Align;
use crate::scene::text::Prose;
use crate::tile::Tiling;
use crate::tile::unique::Difficulty;

/// The size of the title, as a fraction of the page's width.
const TITLE_SIZE: f64 = 0.088;
/// The size of the lines under the title, as a fraction of the title's.
const SUBTITLE_SIZE: f64 = 0.45;
/// The fraction of the page's height that is left blank above the title.
const ABOVE_TITLE: f64 = 0.1;
/// The most of the page's height that the words on the title page take.
const WORDS_SHARE: f64 = 0.36;
/// The most of the page's width and height that the picture takes.
const PICTURE_SHARE: Size = Size::new(0.66, 0.44);
/// Half the side of the L in the picture, in squares, unless a puzzle has a board of that size.
const PICTURE_HALF_SIDE: u32 = 6;

/// The size of a heading among the rules in ems, when the text has its default size.
const SUBHEADING_SIZE: f64 = 1.3;
const GAP_BETWEEN_BLOCKS: Span = Span::ems(0.7);
const GAP_ABOVE_SUBHEADING: Span = Span::ems(1.2);
const GAP_AFTER_BADGE: Span = Span::ems(1.2);
/// A hint stands under its grade if it would have less than this width beside it.
const LEAST_HINT_WIDTH: Span = Span::ems(16.0);
const CONTENTS_INDENT: Span = Span::ems(1.5);
/// The width that is kept for a page's number in the contents.
const PAGE_NUMBER_WIDTH: Span = Span::ems(3.0);

/// The pages that stand before the puzzles. `entries` lead to the pages after them, and the contents
/// take it that the front matter has `front_pages`.
pub fn matter(
    book: &Book,
    entries: &[(Entry, usize)],
    front_pages: usize,
    job: &Job,
) -> Result<Volume> {
    let paper = &book.paper;
    let language = book.language();
    let mut volume = Volume::new(book, say!(language, "handout"))?;
    let head = Head::new(paper, book.short_title()?)?;
    volume.push_bare(title_page(book, job)?);

    let mut text = Text { paper, body: head.body, blocks: Vec::new(), heading: None };
    rules(book, &mut text, job)?;
    text.heading(say!(language, "book-contents").into())?;
    for (entry, page) in entries {
        text.push(contents_line(entry, front_pages + page + 1, paper, text.width())?);
    }
    let imprint = paper.size_unless_set(SMALL_TEXT);
    let imprint = paper.paragraph(book.imprint(), imprint, text.width(), usize::MAX)?;
    text.push(imprint.padded((0.0, paper.px(GAP_ABOVE_SUBHEADING).0, 0.0, 0.0)));

    volume.mark(Entry::named(say!(language, "book-rules")));
    for body in flow::pages(text.blocks, Px(head.body.height), paper.px(GAP_BETWEEN_BLOCKS)) {
        volume.push(&head, body)?;
    }
    volume.finish_sheet();
    Ok(volume)
}

/// The title, what the book holds, and a picture, all centred.
fn title_page(book: &Book, job: &Job) -> Result<Frame> {
    let paper = &book.paper;
    let language = book.language();
    let page = paper.content_size();
    check_room(page, paper)?;
    let width = Px(page.width);
    let paragraph = |text: Prose| Paragraph::new(&paper.design.font, text);

    let mut lines: Vec<_> = book.title()?.lines().map(paragraph).collect::<Result<_>>()?;
    let count = say!(language, "book-count", count = book.puzzles().count());
    let grades = grades_of(book.puzzles()).into_iter().map(|grade| grade::word(grade, language));
    let grades = grades.collect::<Vec<_>>().join(SEPARATOR);
    let title_lines = lines.len();
    lines.extend([paragraph(count.into())?, paragraph(grades.into())?]);

    let words_at = |title_size: Px| {
        let smaller = (SUBTITLE_SIZE * title_size).max(paper.scale.em.min(title_size / 1.3));
        let line = |(index, line): (usize, &Paragraph)| {
            let size = if index == 0 && title_lines > 0 { title_size } else { smaller };
            let frame = line.frame(size, width, Align::Centre);
            let above = if index == title_lines { smaller.0 } else { 0.0 };
            frame.padded((0.0, above, 0.0, 0.0))
        };
        Frame::stack(lines.iter().enumerate().map(line), 0.2 * smaller, Align::Centre)
    };
    let wanted = (TITLE_SIZE * width).max(1.3 * paper.scale.em);
    let words = words_at(largest_passing(wanted, |size| {
        let words = words_at(size).size;
        words.width <= page.width && words.height <= WORDS_SHARE * page.height
    }));

    let picture = solution_picture(&emblem(book, job)?, None, &paper.plain_design(), job)?;
    let bounds = Size::new(PICTURE_SHARE.width * page.width, PICTURE_SHARE.height * page.height);
    let square = fit(bounds, |square| paper.size_at(picture.size(), square));
    let picture = paper.figure(picture, 0, square);

    let top = ABOVE_TITLE * page.height;
    let spare = page.height - top - words.size.height - picture.size.height;
    let both = Frame::stack([words, picture], Px(0.4 * spare), Align::Centre);
    Ok(both.padded((0.0, top, 0.0, 0.0)).within(page, Align::Centre))
}

/// A large L that is made of small ones. No puzzle of the book has a board of its size, so it gives
/// no answer away.
fn emblem(book: &Book, job: &Job) -> Result<Tiling> {
    let boards: Vec<_> = book.puzzles().flat_map(|dealt| dealt.puzzle.boards()).collect();
    let mut half = PICTURE_HALF_SIDE;
    while boards.iter().any(|board| board.rows() == 2 * half && board.cols() == 2 * half) {
        half += 1;
    }
    let outside = (0..half).flat_map(|row| (half..2 * half).map(move |col| Cell::new(row, col)));
    let board = Board::new(2 * half, 2 * half)?.shaped(Vec::new(), outside.collect());
    Tiling::find(&board, None, job)
}

/// Blocks that flow down the pages.
struct Text<'a> {
    paper: &'a Paper,
    body: Size,
    blocks: Vec<Frame>,
    /// A heading that waits for the next block, so that no page ends between the two.
    heading: Option<Frame>,
}

impl Text<'_> {
    fn width(&self) -> Px {
        Px(self.body.width)
    }

    fn heading(&mut self, text: Prose) -> Result<()> {
        let paper = self.paper;
        let size = paper.size_unless_set(SUBHEADING_SIZE);
        let heading = paper.paragraph(text, size, self.width(), usize::MAX)?;
        let above = if self.blocks.is_empty() { Px::ZERO } else { paper.px(GAP_ABOVE_SUBHEADING) };
        self.heading = Some(heading.padded((0.0, above.0, 0.0, 0.0)));
        Ok(())
    }

    fn paragraph(&mut self, text: Prose) -> Result<()> {
        self.push(self.paper.paragraph(text, 1.0, self.width(), usize::MAX)?);
        Ok(())
    }

    fn push(&mut self, block: Frame) {
        let both = self.heading.take().into_iter().chain([block]);
        let gap = self.paper.px(GAP_BETWEEN_BLOCKS);
        self.blocks.extend(flow::pages(both, Px(self.body.height), gap));
    }
}

/// Adds the rules of each kind once, with the worked example after the first. A kind comes again
/// only with other instructions of the user's.
fn rules(book: &Book, text: &mut Text, job: &Job) -> Result<()> {
    let subject =
        |section: &Section| (section.spec.name, teachers_instructions(&section.paper.design));
    let mut subjects = Vec::new();
    for section in &book.sections {
        if !subjects.contains(&subject(section)) {
            subjects.push(subject(section));
        }
    }
    let mut hinted = Vec::new();
    for (index, wanted) in subjects.iter().enumerate() {
        let sections = || book.sections.iter().filter(|section| subject(section) == *wanted);
        let puzzles = || sections().flat_map(|section| &section.puzzles);
        let (Some(section), Some(sample)) = (sections().next(), fullest(puzzles())) else {
            continue;
        };
        let mut heading = say!(book.language(), "book-rules").into();
        if subjects.len() > 1 {
            let is_kind_once = subjects.iter().filter(|other| other.0 == wanted.0).count() == 1;
            let name = book.name_of(section)?.filter(|_| !is_kind_once);
            let name = name.unwrap_or_else(|| section.kind_name().into());
            heading = name.within(|title| say!(book.language(), "book-rules-of", title = title));
        }
        text.heading(heading)?;

        let wording = Wording::for_pupil(&section.paper.design, &*sample.puzzle, "");
        let hardest = grades_of(puzzles()).pop();
        let instructions = sample.puzzle.instructions(&wording, hardest);
        for line in instructions.map_err(|error| error.about("instructions"))?.lines() {
            text.paragraph(line)?;
        }
        if index == 0 {
            let has_defect = book.puzzles().any(|dealt| dealt.puzzle.involves_defect());
            let example = example::tile_and_tiny_board(&book.paper, has_defect, job)?;
            text.push(example.padded((0.0, book.paper.px(GAP_BETWEEN_BLOCKS).0)));
        }
        if !hinted.contains(&wanted.0) {
            hinted.push(wanted.0);
            let of_kind = book.sections.iter().filter(|other| other.spec.name == wanted.0);
            let hardest = grades_of(of_kind.flat_map(|other| &other.puzzles)).pop();
            hints(section, hardest, text)?;
        }
    }
    Ok(())
}

/// The puzzle that the rules must say the most about: one with defects and given tiles, if any has.
fn fullest<'a>(puzzles: impl Iterator<Item = &'a BookPuzzle>) -> Option<&'a BookPuzzle> {
    puzzles.min_by_key(|dealt| {
        let has_given = dealt.puzzle.boards().iter().any(|board| !board.given().is_empty());
        (!dealt.puzzle.involves_defect(), !has_given)
    })
}

/// Adds each grade up to the hardest, with a hint at what it takes.
fn hints(section: &Section, hardest: Option<Difficulty>, text: &mut Text) -> Result<()> {
    let paper = text.paper;
    let grades: Vec<_> = Difficulty::all().filter(|&grade| Some(grade) <= hardest).collect();
    let badges: Vec<_> =
        grades.iter().map(|&grade| grade::badge(grade, paper)).collect::<Result<_>>()?;
    let widest = badges.iter().map(Frame::width).fold(Px::ZERO, Px::max);
    let indent = widest + paper.px(GAP_AFTER_BADGE);
    for (badge, ids) in badges.into_iter().zip(section.form.hints) {
        let hint = sentences(ids.iter().map(|id| say!(paper.design.language, id)));
        let beside = text.width() - indent;
        if beside >= paper.px(LEAST_HINT_WIDTH) {
            let hint = paper.paragraph(hint, 1.0, beside, usize::MAX)?;
            let gap = indent - badge.width();
            text.push(Frame::row([badge, hint], gap));
        } else {
            text.heading = Some(badge);
            text.paragraph(hint.into())?;
        }
    }
    Ok(())
}

/// An entry at one end of a line, and the number of its page at the other.
fn contents_line(entry: &Entry, page: usize, paper: &Paper, width: Px) -> Result<Frame> {
    let indent = if entry.is_indented { paper.px(CONTENTS_INDENT) } else { Px::ZERO };
    let number_width = paper.px(PAGE_NUMBER_WIDTH);
    let text = paper.paragraph(entry.text.clone(), 1.0, width - indent - number_width, 2)?;
    let number = paper.label(page.to_string(), 1.0)?;
    let height = number.size.height;
    let number = number.within((number_width.0, height), Align::Right);
    Ok(Frame::row([text.padded((indent.0, 0.0, 0.0, 0.0)), number], Px::ZERO))
}
