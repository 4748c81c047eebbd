//! The document that the pupils get: a booklet for each in turn, with a worksheet of each kind.

use std::sync::Arc;

use super::document::{Pages, PrintedDocument, check_page_count};
use super::lesson::{pupils_code, pupils_sign};
use super::page::Page;
use super::wording::Wording;
use super::worksheets::{Setting, Worksheets};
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
pub fn booklets(worksheets: &Arc<Worksheets>, pupils: &[usize], job: &Job) -> Result<Booklets> {
    let lesson = &worksheets.lesson;
    let mut sides = Sides { worksheets: worksheets.clone(), sides: Vec::new() };
    let mut bookmarks = Vec::new();
    let mut remarks = Vec::new();
    for &pupil in pupils {
        job.check()?;
        bookmarks.push((lesson.label(pupil), sides.count()));
        for (part, setting) in worksheets.settings(pupil, job)?.into_iter().enumerate() {
            let worksheet = worksheets.get(part, pupil, setting, job)?;
            if pupil == pupils[0] {
                remarks.extend_from_slice(&worksheet.remarks);
            }
            for page in 0..worksheet.pages.len() {
                let side = Side { pupil, part, setting, page };
                if worksheet.is_cut_up {
                    sides.push_on_own_sheet(side);
                } else {
                    sides.push(side);
                }
            }
        }
        sides.finish_sheet();
        check_page_count(sides.count())?;
    }
    let metadata = Metadata { title: lesson.title()?, bookmarks };
    let alt = Wording::for_set(&lesson.sets[0]).alt(say!(lesson.language(), "handout"))?;
    let document = Arc::new(PrintedDocument::new(lesson, sides, metadata, alt));
    Ok(Booklets { document, remarks })
}

/// One page of a pupil's worksheet, by its indices.
#[derive(Clone, Copy)]
struct Side {
    pupil: usize,
    part: usize,
    setting: Setting,
    page: usize,
}

/// Pages in the order of printing, with the blank ones that printing on both sides needs.
struct Sides {
    worksheets: Arc<Worksheets>,
    /// The pages so far. `None` is a blank one.
    sides: Vec<Option<Side>>,
}

impl Sides {
    fn push(&mut self, side: Side) {
        self.sides.push(Some(side));
    }

    /// Adds a page that has nothing on its other side.
    fn push_on_own_sheet(&mut self, side: Side) {
        self.finish_sheet();
        self.push(side);
        self.finish_sheet();
    }

    /// Makes sure that the next page starts a new sheet of paper.
    fn finish_sheet(&mut self) {
        if self.worksheets.lesson.duplex && self.sides.len() % 2 == 1 {
            self.sides.push(None);
        }
    }
}

impl Pages for Sides {
    fn count(&self) -> usize {
        self.sides.len()
    }

    fn page(&self, index: usize) -> Result<Option<Page>> {
        let Some(&Some(Side { pupil, part, setting, page })) = self.sides.get(index) else {
            return Ok(None);
        };
        let lesson = &self.worksheets.lesson;
        let set = &lesson.sets[part];
        let worksheet = self.worksheets.get(part, pupil, setting, &Job::for_repeat())?;
        let mut footnotes = vec![pupils_code(set, pupil)];
        footnotes.extend(pupils_sign(set, pupil));
        Ok(worksheet.pages.get(page).map(|page| Page {
            number: lesson.number(pupil),
            name: lesson.pupils[pupil].name.clone(),
            footnotes,
            ..page.clone()
        }))
    }
}
