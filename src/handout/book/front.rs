//! The front matter of a book: its title page, the rules and the contents.

use kurbo::Size;

use super::grade;
use super::model::{Book, BookPuzzle, Section};
use super::volume::{Entry, Head, Volume, check_room};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::handout::boards::solution_picture;
use crate::handout::example;
use crate::handout::flow::{Block, Flow, height_of};
use crate::handout::kind::BookForm;
use crate::handout::lesson::level_name;
use crate::handout::paper::{Paper, SEPARATOR, SMALL_TEXT};
use crate::handout::set::levels_of;
use crate::handout::wording::{Wording, teachers_instructions};
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::{Frame, Paragraph, Px, Span, fit, largest_passing};
use crate::option::{Choice, Key};
use crate::scene::text::Prose;
use crate::scene::{Align, Role};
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
/// The seed that shuffles the tiles of the picture, which would otherwise lie in rows of bricks.
const PICTURE_SEED: u64 = 1;

/// The size of a heading among the rules in ems.
const SUBHEADING_SIZE: f64 = 1.2;
const GAP_BETWEEN_BLOCKS: Span = Span::ems(0.7);
const GAP_ABOVE_SUBHEADING: Span = Span::ems(1.2);
const GAP_AFTER_BADGE: Span = Span::ems(1.2);
/// A hint stands under its grade if it would have less than this width beside it.
const LEAST_HINT_WIDTH: Span = Span::ems(16.0);
const USUAL_CONTENTS: Setting = Setting { size: 1.0, gap: Span::ems(0.35) };
/// These are tried in turn if the contents would not otherwise fit under the rules.
const TIGHT_CONTENTS: [Setting; 2] =
    [Setting { size: 1.0, gap: Span::ZERO }, Setting { size: SMALL_TEXT, gap: Span::ZERO }];
/// The side of a dot in the row that leads to a page's number.
const LEADER_DOT: Span = Span::ems(0.08);
/// The distance from one such dot to the next.
const LEADER_STEP: Span = Span::mm(2.0);
const GAP_BESIDE_LEADER: Span = Span::ems(0.5);
/// How far a line of text reaches below its baseline.
const BELOW_BASELINE: Span = Span::ems(0.36);
const CONTENTS_INDENT: Span = Span::ems(1.5);
/// The width that is kept for a page's number in the contents.
const PAGE_NUMBER_WIDTH: Span = Span::ems(3.0);

/// How closely the lines of the contents are set.
#[derive(Clone, Copy)]
struct Setting {
    /// The size of the text, in ems.
    size: f64,
    /// The gap under each line.
    gap: Span,
}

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
    volume.push_title_page(book.plain_title()?, title_page(book, job)?);

    let width = Px(head.body.width);
    let mut pages = Flow::new(paper, head.body.into());
    rules(book, &mut pages, width, job)?;
    let gap = paper.px(GAP_ABOVE_SUBHEADING);
    let set_in = |setting| contents(book, entries, front_pages, setting, width);
    let mut chosen = set_in(USUAL_CONTENTS)?;
    for setting in TIGHT_CONTENTS {
        if gap + height_of(&chosen) <= pages.room() {
            break;
        }
        let tighter = set_in(setting)?;
        if gap + height_of(&tighter) <= pages.room() {
            chosen = tighter;
        }
    }
    pages.add(gap, chosen)?;

    volume.mark(Entry::named(say!(language, "book-rules")));
    for body in pages.finish() {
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
    let grades = levels_of(book.puzzles().map(|dealt| dealt.grade));
    let grades = grades.into_iter().map(|grade| level_name(grade, language));
    let grades = grades.collect::<Vec<_>>().join(SEPARATOR);
    let title_lines = lines.len();
    lines.extend([paragraph(count.into())?, paragraph(grades.into())?]);

    let words_at = |title_size: Px| {
        let smaller = (SUBTITLE_SIZE * title_size).max(paper.scale.em.min(title_size / 1.3));
        let line = |(index, line): (usize, &Paragraph)| {
            let frame = if index == 0 && title_lines > 0 {
                line.frame(title_size, width, Align::Centre).in_role(Role::Title)
            } else {
                line.frame(smaller, width, Align::Centre)
            };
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
    let picture = paper.figure(picture, 0, square).decorative();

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
    Tiling::find(&board, Some(PICTURE_SEED), job)
}

/// A heading among the rules, and the gap under it.
fn heading(text: Prose, paper: &Paper, width: Px) -> Result<Vec<Block>> {
    let text = paper.paragraph(text, SUBHEADING_SIZE, width, usize::MAX)?;
    Ok(vec![Block::Whole(text.in_role(Role::Heading)), Block::Gap(paper.px(GAP_BETWEEN_BLOCKS))])
}

/// Adds the rules of each kind once, with the worked example after the first. A kind comes again
/// only with other instructions of the user's.
fn rules(book: &Book, pages: &mut Flow, width: Px, job: &Job) -> Result<()> {
    let paper = &book.paper;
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
        let mut title = say!(book.language(), "book-rules").into();
        if subjects.len() > 1 {
            let is_kind_once = subjects.iter().filter(|other| other.0 == wanted.0).count() == 1;
            let name = book.name_of(section)?.filter(|_| !is_kind_once);
            let name = name.unwrap_or_else(|| section.kind_name().into());
            title = name.within(|name| say!(book.language(), "book-rules-of", title = name));
        }

        let wording = Wording::for_pupil(&section.paper.design, &*sample.puzzle, "");
        let hardest = puzzles().filter_map(|dealt| dealt.grade).max();
        let instructions = sample.puzzle.instructions(&wording, hardest);
        let instructions = instructions.map_err(|error| error.about(Key::INSTRUCTIONS))?;
        let mut group = heading(title, paper, width)?;
        group.push(Block::text(paper, instructions, 1.0, width, usize::MAX)?);
        pages.add(paper.px(GAP_ABOVE_SUBHEADING), group)?;
        if index == 0 {
            let has_defect = book.puzzles().any(|dealt| dealt.puzzle.involves_defect());
            let example = example::tile_and_tiny_board(paper, has_defect, job)?;
            let gap = paper.px(GAP_BETWEEN_BLOCKS);
            pages.add(2.0 * gap, [Block::Whole(example), Block::Gap(gap)])?;
        }
        if !hinted.contains(&wanted.0) {
            hinted.push(wanted.0);
            let of_kind = book.sections.iter().filter(|other| other.spec.name == wanted.0);
            let hardest =
                of_kind.flat_map(|other| &other.puzzles).filter_map(|dealt| dealt.grade).max();
            for hint in hints(section.form, hardest, paper, width)? {
                pages.add(paper.px(GAP_BETWEEN_BLOCKS), hint)?;
            }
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

/// For each grade up to the hardest, its badge and a hint at what it takes.
fn hints(
    form: &BookForm,
    hardest: Option<Difficulty>,
    paper: &Paper,
    width: Px,
) -> Result<Vec<Vec<Block>>> {
    let grades = Difficulty::all().filter(|&grade| Some(grade) <= hardest);
    let badges: Vec<_> = grades.map(|grade| grade::badge(grade, paper)).collect::<Result<_>>()?;
    let widest = badges.iter().map(Frame::width).fold(Px::ZERO, Px::max);
    let indent = widest + paper.px(GAP_AFTER_BADGE);
    let mut groups = Vec::new();
    for (badge, ids) in badges.into_iter().zip(form.hints) {
        let hint = sentences(ids.iter().map(|id| say!(paper.design.language, id)));
        groups.push(if width - indent >= paper.px(LEAST_HINT_WIDTH) {
            let size = (indent.0, badge.size.height);
            vec![Block::item(paper, badge.within(size, Align::Left), hint.into(), 1.0, width)?]
        } else {
            vec![Block::Whole(badge), Block::text(paper, hint, 1.0, width, usize::MAX)?]
        });
    }
    Ok(groups)
}

/// The contents under their heading, and then the book's imprint.
fn contents(
    book: &Book,
    entries: &[(Entry, usize)],
    front_pages: usize,
    setting: Setting,
    width: Px,
) -> Result<Vec<Block>> {
    let paper = &book.paper;
    let mut blocks = heading(say!(book.language(), "book-contents").into(), paper, width)?;
    for (entry, page) in entries {
        let line = contents_line(entry, front_pages + page + 1, setting.size, paper, width)?;
        blocks.extend([Block::Whole(line), Block::Gap(paper.px(setting.gap))]);
    }
    blocks.push(Block::Gap(paper.px(GAP_BETWEEN_BLOCKS)));
    blocks.push(Block::text(paper, book.imprint(), SMALL_TEXT, width, usize::MAX)?);
    Ok(blocks)
}

/// An entry at one end of a line, the number of its page at the other, and a row of dots between them.
fn contents_line(entry: &Entry, page: usize, size: f64, paper: &Paper, width: Px) -> Result<Frame> {
    let indent = if entry.is_indented { paper.px(CONTENTS_INDENT) } else { Px::ZERO };
    let room = width - indent - paper.px(PAGE_NUMBER_WIDTH);
    let text = paper.label_within(entry.text.clone(), size, room)?;
    let number = paper.label(page.to_string(), size)?;
    let gap = paper.px(GAP_BESIDE_LEADER);
    let start = indent + text.width() + gap;
    let end = width - number.width();
    let leader = leader(end - gap - start, paper);
    let height = text.height().max(number.height());
    let baseline = height - paper.px(BELOW_BASELINE);
    let number_top = height - number.height();
    Ok(Frame::empty((width.0, height.0))
        .with((indent.0, 0.0), text)
        .with((start.0, baseline.0), leader)
        .with((end.0, number_top.0), number)
        .in_role(Role::Body))
}

/// A row of dots that ends at the far end of a length. Its frame has no height.
fn leader(length: Px, paper: &Paper) -> Frame {
    let size = paper.px(LEADER_DOT);
    let step = paper.px(LEADER_STEP).0;
    let places = (0..).map(|nth| (length - size).0 - f64::from(nth) * step);
    let add_dot = |row: Frame, x| row.with((x, 0.0), Frame::rule(size, size));
    places.take_while(|&x| x >= 0.0).fold(Frame::empty((length.0, 0.0)), add_dot)
}
