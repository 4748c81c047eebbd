//! The document that the pupils get: a booklet for each in turn, with a worksheet of each kind.

use std::sync::Arc;

use super::document::{PrintedDocument, check_page_count};
use super::lesson::{Lesson, pupils_code, pupils_sign};
use super::page::Page;
use super::wording::{self, Wording};
use super::worksheet::{self, WorksheetPages};
use crate::error::Result;
use crate::host::{Job, Remark};
use crate::language::say;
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
        for (part, set) in lesson.sets.iter().enumerate() {
            let worksheet = cache.worksheet(part, index, job)?;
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

/// The worksheets that have been laid out, so that pupils who share a puzzle share the work too.
struct WorksheetCache<'a> {
    lesson: &'a Lesson,
    /// The worksheets, by set and then by puzzle.
    worksheets: Vec<Vec<Option<WorksheetPages>>>,
}

impl<'a> WorksheetCache<'a> {
    fn new(lesson: &'a Lesson) -> Self {
        let worksheets = lesson.sets.iter().map(|set| vec![None; set.puzzles.len()]).collect();
        Self { lesson, worksheets }
    }

    /// A pupil's worksheet in the set with index `part`.
    fn worksheet(&mut self, part: usize, pupil: usize, job: &Job) -> Result<&WorksheetPages> {
        let lesson = self.lesson;
        let set = &lesson.sets[part];
        let slot = &mut self.worksheets[part][set.assignments[pupil]];
        let worksheet = match slot.take() {
            Some(cached) if !wording::mentions_pupil(&set.paper.design) => cached,
            Some(_) | None => {
                let puzzle = &*set.of_pupil(pupil).puzzle;
                let made = worksheet::lay_out(set, puzzle, &lesson.pupils[pupil].name, job);
                if lesson.sets.len() > 1 {
                    made.map_err(|error| error.in_part(part))?
                } else {
                    made?
                }
            }
        };
        Ok(slot.insert(worksheet))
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
