//! The document that the pupils get: a booklet for each in turn, with a worksheet of each kind.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::document::{PrintedDocument, check_page_count};
use super::kind::SharedPieces;
use super::lesson::{Lesson, pupils_code, pupils_sign};
use super::page::Page;
use super::wording::{self, Wording};
use super::worksheet::{self, WorksheetPages};
use crate::error::Result;
use crate::host::{Job, Remark};
use crate::language::say;
use crate::layout::Mm;
use crate::scene::{Document, Metadata};

/// The pupils' pages, and what the teacher should know before printing them.
pub struct Booklets {
    pub document: Arc<dyn Document>,
    /// The remarks on the first pupil's pages, which stand for everyone's.
    pub remarks: Vec<Remark>,
}

/// Lays out the pages of the pupils with these indices.
pub fn booklets(lesson: &Lesson, pupils: &[usize], job: &Job) -> Result<Booklets> {
    let mut cache = WorksheetCache::new(lesson);
    let mut sides = Sides { pages: Vec::new(), duplex: lesson.duplex };
    let mut bookmarks = Vec::new();
    let mut remarks = Vec::new();
    for &index in pupils {
        job.check()?;
        bookmarks.push((lesson.label(index), sides.pages.len()));
        let settings = cache.settings(index, job)?;
        for (part, set) in lesson.sets.iter().enumerate() {
            let worksheet = cache.worksheet(part, index, settings[part], job)?;
            if index == pupils[0] {
                remarks.extend_from_slice(&worksheet.remarks);
            }
            let mut footnotes = vec![pupils_code(set, index)];
            footnotes.extend(pupils_sign(set, index));
            for page in &worksheet.pages {
                let page = Page {
                    number: lesson.number(index),
                    name: lesson.pupils[index].name.clone(),
                    footnotes: footnotes.clone(),
                    ..page.clone()
                };
                if worksheet.is_cut_up {
                    sides.push_on_own_sheet(page);
                } else {
                    sides.push(page);
                }
            }
        }
        sides.finish_sheet();
        check_page_count(sides.pages.len())?;
    }
    let metadata = Metadata { title: lesson.title()?, bookmarks };
    let alt = Wording::for_set(&lesson.sets[0]).alt(say!(lesson.language(), "handout"))?;
    let document = Arc::new(PrintedDocument::new(lesson, sides.pages, metadata, alt));
    Ok(Booklets { document, remarks })
}

/// How a worksheet is fitted to the others of its booklet.
#[derive(Clone, Copy)]
struct Setting {
    /// The side of a square, if that is settled.
    cell: Option<Mm>,
    /// This is `None` unless the worksheet shares pieces with another.
    pieces: Option<SharedPieces>,
}

/// The indices of a set and of one of its puzzles, and a [`Setting`] with its length as bits.
type CacheKey = (usize, usize, Option<u64>, Option<SharedPieces>);

/// The worksheets that have been laid out, so that pupils who share a puzzle share the work too.
struct WorksheetCache<'a> {
    lesson: &'a Lesson,
    worksheets: FxHashMap<CacheKey, WorksheetPages>,
}

impl<'a> WorksheetCache<'a> {
    fn new(lesson: &'a Lesson) -> Self {
        Self { lesson, worksheets: FxHashMap::default() }
    }

    /// The setting of each worksheet in a pupil's booklet. Those that are solved with pieces share one
    /// set of them, unless the teacher has given them different sizes of square.
    fn settings(&mut self, pupil: usize, job: &Job) -> Result<Vec<Setting>> {
        let sets = &self.lesson.sets;
        let pieces_needed = |part: usize| sets[part].of_pupil(pupil).puzzle.pieces_needed();
        let mut settings: Vec<_> =
            sets.iter().map(|set| Setting { cell: set.cell, pieces: None }).collect();
        for first in 0..sets.len() {
            if settings[first].pieces.is_some() || pieces_needed(first).is_none() {
                continue;
            }
            let can_share = |&part: &usize| {
                pieces_needed(part).is_some() && sets[part].cell == sets[first].cell
            };
            let sharers: Vec<_> = (first..sets.len()).filter(can_share).collect();
            if sharers.len() == 1 {
                continue;
            }

            // The common square is the smallest that any of the worksheets would choose for itself.
            let count = sharers.iter().filter_map(|&part| pieces_needed(part)).max().unwrap_or(0);
            let mut squares = Vec::new();
            for &part in &sharers {
                let role =
                    if part == first { SharedPieces::Prints(count) } else { SharedPieces::Borrows };
                settings[part].pieces = Some(role);
                squares.push(self.worksheet(part, pupil, settings[part], job)?.square);
            }
            let smallest = squares.iter().copied().min_by(|a, b| a.0.total_cmp(&b.0));
            for (&part, square) in sharers.iter().zip(squares) {
                if Some(square) != smallest {
                    settings[part].cell = smallest;
                }
            }
        }
        Ok(settings)
    }

    /// A pupil's worksheet in the set with index `part`.
    fn worksheet(
        &mut self,
        part: usize,
        pupil: usize,
        setting: Setting,
        job: &Job,
    ) -> Result<&WorksheetPages> {
        let lesson = self.lesson;
        let set = &lesson.sets[part];
        let Setting { cell, pieces } = setting;
        let key = (part, set.assignments[pupil], cell.map(|Mm(side)| side.to_bits()), pieces);
        // A name that may not shrink decides how tall the fields are.
        let design = &set.paper.design;
        let depends_on_name = wording::mentions_pupil(&design.style) || design.has_text_size();
        let worksheet = match self.worksheets.remove(&key) {
            Some(cached) if !depends_on_name => cached,
            Some(_) | None => {
                let alone = &*set.of_pupil(pupil).puzzle;
                let sharing = pieces.and_then(|role| alone.sharing_pieces(role));
                let puzzle = sharing.as_deref().unwrap_or(alone);
                let made = worksheet::lay_out(set, puzzle, &lesson.pupils[pupil].name, cell, job);
                if lesson.sets.len() > 1 {
                    made.map_err(|error| error.in_part(part))?
                } else {
                    made?
                }
            }
        };
        Ok(self.worksheets.entry(key).or_insert(worksheet))
    }
}

/// Pages in the order of printing, with the blank ones that printing on both sides needs.
struct Sides {
    /// The pages so far. `None` is a blank one.
    pages: Vec<Option<Page>>,
    duplex: bool,
}

impl Sides {
    fn push(&mut self, page: Page) {
        self.pages.push(Some(page));
    }

    /// Adds a page that has nothing on its other side.
    fn push_on_own_sheet(&mut self, page: Page) {
        self.finish_sheet();
        self.push(page);
        self.finish_sheet();
    }

    /// Makes sure that the next page starts a new sheet of paper.
    fn finish_sheet(&mut self) {
        if self.duplex && self.pages.len() % 2 == 1 {
            self.pages.push(None);
        }
    }
}
