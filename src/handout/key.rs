//! The answers to a lesson, kind by kind, under the pupils' numbers and names.

use std::sync::Arc;

use kurbo::Size;
use unicode_segmentation::UnicodeSegmentation;

use super::boards::{LABEL, dotted, lettered};
use super::deal::Set;
use super::lesson::{Lesson, check_length, sign};
use super::paper::Leaf;
use super::{Handout, Kind};
use crate::colour::{Colouring, Colours};
use crate::error::Result;
use crate::figure::explain::why;
use crate::figure::{BoardView, Series};
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::{Area, Frame, Span, flow};
use crate::option::Choice;
use crate::scene::{Align, Document, Metadata};
use crate::tile::unique::Difficulty;
use crate::tile::{Placement, Tiling, plain_reason};

/// In millimetres. The first at which all fit on one page is taken, and otherwise the last.
const SQUARES: [f64; 5] = [12.0, 10.0, 8.0, 6.0, 5.0];
/// More entries than this never fit on one page, so only the smallest square is tried.
const MOST_ON_A_PAGE: usize = 30;
/// Between the boards of an entry, and between entries.
const GAP: Span = Span::mm(3.5);
const BETWEEN_ENTRIES: Span = Span::mm(6.0);
/// An entry has room for a name, and a board for a few words under it.
const NARROWEST_ENTRY: Span = Span::mm(38.0);
const NARROWEST_VERDICT: Span = Span::mm(26.0);
/// A longer name is cut short, at one letter for so much of the width.
const LETTER: Span = Span::mm(1.3);
/// Against the size of the text.
const VERDICT: f64 = 0.68;
/// Places in the palette.
const DARK: u8 = 0;
const LIGHT: u8 = 2;

/// A board's solution or the argument against one, and any words to go with it.
struct KeyEntry {
    picture: Arc<dyn Series>,
    words: String,
}

impl Lesson {
    pub fn key(&self, job: &Job) -> Result<Arc<dyn Document>> {
        let (language, first) = (&self.paper.design.language, &self.sets[0]);
        let alt = first.handout.alt(say!(language, "key"), first.first())?;
        let (mut leaves, mut bookmarks) = (Vec::new(), Vec::new());
        for set in &self.sets {
            bookmarks.push((set.handout.title(set.first(), None)?.plain_text(), leaves.len()));
            leaves.extend(self.key_to(set, &alt, job)?.into_iter().map(Some));
        }
        check_length(leaves.len())?;
        Ok(self.bound(
            leaves,
            Metadata { title: say!(language, "key-title", title = self.title()?), bookmarks },
            alt,
        ))
    }

    fn key_to(&self, set: &Set, alt: &str, job: &Job) -> Result<Vec<Leaf>> {
        let (handout, language) = (&set.handout, set.handout.language());
        let found =
            handout.is_unsolved.then(|| Tiling::attempt(&handout.board, None, job)).transpose()?;
        let remark = match handout.kind {
            _ if matches!(found, Some(Err(_))) => Some("key-impossible"),
            Kind::Cutout | Kind::Pencil => Some("key-any"),
            Kind::Unique => Some("key-unique"),
            Kind::Ladder => Some("key-ladder"),
            Kind::Possible => Some("key-possible"),
            Kind::Which => None,
        };
        let levels = Difficulty::all().filter(|&level| set.has_level(level));
        let levels = language.list(levels.map(|level| {
            let word = level.word();
            format!("{}\u{A0}{}", sign(level), say!(language, &format!("level-{word}")))
        }));
        let levels =
            set.has_several_levels().then(|| say!(language, "key-levels", levels = levels));
        let remarks = sentences(remark.map(|id| say!(language, id)).into_iter().chain(levels));
        let title = handout
            .title(set.first(), None)?
            .within(|title| say!(language, "key-title", title = title));
        let header = handout.paper.heading(title, remarks.into())?;

        let bodies = match found {
            Some(Ok(tiling)) => handout.entries(&[(String::new(), &[tiling])], header.body, job)?,
            Some(Err(reason)) => vec![handout.impossible_key(&reason, header.body, job)?],
            None if handout.kind == Kind::Which => handout.which_key(header.body, job)?,
            None => handout.entries(&self.labelled(set), header.body, job)?,
        };
        Ok(bodies
            .into_iter()
            .map(|body| Leaf::new(&handout.paper, header.clone(), alt, body))
            .collect())
    }

    /// Each pupil's puzzle. Where neither names nor numbers tell pupils apart, each puzzle once.
    fn labelled<'a>(&self, set: &'a Set) -> Vec<(String, &'a [Tiling])> {
        let has_names = self.pupils.iter().any(|pupil| !pupil.name.is_empty());
        let count =
            if has_names || self.numbers_pupils() { self.pupils.len() } else { set.puzzles.len() };
        if set.puzzles.len() == 1 && count > 1 {
            return vec![(String::new(), set.first())];
        }
        let entry = |pupil: usize| {
            let (puzzle, level) = &set.puzzles[set.dealt[pupil]];
            let sign =
                level.filter(|_| set.has_several_levels()).map(|level| format!("{} ", sign(level)));
            (sign.unwrap_or_default() + &self.label(set, pupil), puzzle.as_slice())
        };
        (0..count).map(entry).collect()
    }
}

impl Handout {
    /// Pages of labelled puzzles.
    fn entries(
        &self,
        puzzles: &[(String, &[Tiling])],
        room: Size,
        job: &Job,
    ) -> Result<Vec<Frame>> {
        let paper = &self.paper;
        let answers =
            |boards: &[Tiling]| boards.iter().map(|tiling| self.answer(tiling, job)).collect();
        let answers =
            puzzles.iter().map(|(_, boards)| answers(boards)).collect::<Result<Vec<Vec<_>>>>()?;
        let area = answers
            .iter()
            .flatten()
            .map(|answer| answer.picture.size())
            .fold(Area::default(), Area::max);
        let most = paper.largest_square(area, room - Size::new(0.0, 2.0 * paper.px(LABEL)));

        // With words under them, only the smallest boards keep to one row.
        let tried = if puzzles.len() > MOST_ON_A_PAGE || self.kind == Kind::Possible {
            &SQUARES[SQUARES.len() - 1..]
        } else {
            &SQUARES
        };
        let mut pages = Vec::new();
        for square in tried.iter().map(|&side| paper.px(Span::mm(side)).min(most)) {
            let entries = puzzles
                .iter()
                .zip(&answers)
                .map(|((label, _), answers)| self.entry(label, answers, square, room));
            let blocks = entries.collect::<Result<Vec<_>>>()?.into_iter().flatten();
            pages = flow::pages(
                flow::rows(blocks, room.width, paper.px(BETWEEN_ENTRIES)),
                room.height,
                paper.px(BETWEEN_ENTRIES),
            );
            if pages.len() == 1 {
                break;
            }
        }
        Ok(pages)
    }

    /// One block, or a block for each row of its boards if it would not fit on a page.
    fn entry(
        &self,
        label: &str,
        answers: &[KeyEntry],
        square: f64,
        room: Size,
    ) -> Result<Vec<Frame>> {
        let (paper, gap) = (&self.paper, self.paper.px(GAP));
        let board = |(nth, KeyEntry { picture, words }): (usize, &KeyEntry)| {
            let mut frame = paper.figure(picture.clone(), 0, square);
            if self.kind == Kind::Possible {
                let words = paper.text(
                    &**words,
                    VERDICT,
                    frame.size.width.max(paper.px(NARROWEST_VERDICT)),
                    8,
                )?;
                frame = Frame::stack([frame, words], 0.3 * gap, Align::Left);
            }
            if answers.len() > 1 { lettered(paper, Some(nth), frame) } else { Ok(frame) }
        };
        let boards = answers.iter().enumerate().map(board).collect::<Result<Vec<_>>>()?;
        let mut rows = flow::rows(boards, room.width, gap);
        let width = rows.iter().map(|row| row.size.width).fold(paper.px(NARROWEST_ENTRY), f64::max);
        let label =
            paper.text(shortened(label, (width / paper.px(LETTER)) as usize), 1.0, width, 0)?;
        rows[0] = Frame::stack(
            [label.within((width, paper.px(LABEL)), Align::Left), rows[0].clone()],
            0.0,
            Align::Left,
        );
        let whole = Frame::stack(rows.clone(), 0.4 * gap, Align::Left);
        Ok(if whole.size.height <= room.height { vec![whole] } else { rows })
    }

    fn answer(&self, tiling: &Tiling, job: &Job) -> Result<KeyEntry> {
        let board = tiling.board();
        let reason =
            tiling.has_free_squares().then(|| plain_reason(board, job)).transpose()?.flatten();
        Ok(match reason {
            Some(reason) => KeyEntry {
                picture: Arc::new(why(board, &reason, &self.paper.design, job)?),
                words: self.verdict(board, &reason),
            },
            None => KeyEntry { picture: self.solution(tiling, job)?, words: String::new() },
        })
    }

    /// Given tiles are dark among light ones, and so is the centre tile of a ladder's board.
    pub(super) fn solution(&self, tiling: &Tiling, job: &Job) -> Result<Arc<dyn Series>> {
        let (board, mut colours) = (tiling.board(), Colours::new(tiling, Colouring::Four, job)?);
        let last_dark = match self.kind {
            Kind::Unique => Some(board.given().last().map_or(0, |&(number, _)| number)),
            Kind::Ladder => tiling.levels().map(|_| 1),
            _ => None,
        };
        if let Some(last) = last_dark {
            let shade =
                |tile: Placement| (tile.cells()[0], if tile.number <= last { DARK } else { LIGHT });
            colours = Colours::listed(&colours, board.bounds(), tiling.placements().map(shade));
        }
        Ok(dotted(
            BoardView::new(tiling, &colours, board.bounds(), &self.paper.design)?,
            last_dark.unwrap_or(0),
        ))
    }
}

fn shortened(text: &str, most: usize) -> String {
    text.grapheme_indices(true)
        .nth(most)
        .map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}
