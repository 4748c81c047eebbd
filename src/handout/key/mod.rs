//! The key: the answers to a lesson, kind by kind, under the pupils' numbers and names.
//!
//! Each puzzle describes its [`Answer`] as data, and this module lays the answers out.

mod answer;
mod entries;
mod explanation;

use std::sync::Arc;

pub use answer::{Answer, AnswerBoard, AnswerContent, Explanation, ExplanationRow};
use entries::Entry;

use super::dealer::PuzzleSet;
use super::document::{PrintedDocument, check_page_count};
use super::lesson::{Lesson, level_sign, pupils_sign};
use super::page::{Header, Page};
use super::wording::Wording;
use crate::error::Result;
use crate::host::Job;
use crate::language::{say, sentences};
use crate::option::Choice;
use crate::scene::{Document, Metadata};

/// Lays out the key to a lesson.
pub fn key(lesson: &Lesson, job: &Job) -> Result<Arc<dyn Document>> {
    let language = lesson.language();
    let alt = Wording::for_set(&lesson.sets[0]).alt(say!(language, "key"))?;
    let mut pages = Vec::new();
    let mut bookmarks = Vec::new();
    for set in &lesson.sets {
        bookmarks.push((Wording::for_set(set).title()?.plain_text(), pages.len()));
        pages.extend(pages_of_set(lesson, set, &alt, job)?.into_iter().map(Some));
    }
    check_page_count(pages.len())?;
    let title = say!(language, "key-title", title = lesson.title()?);
    Ok(Arc::new(PrintedDocument::new(lesson, pages, Metadata { title, bookmarks }, alt)))
}

/// The pages that answer the puzzles of one kind.
fn pages_of_set(lesson: &Lesson, set: &PuzzleSet, alt: &str, job: &Job) -> Result<Vec<Page>> {
    let paper = &set.paper;
    let mut introduction_id = None;
    let mut entries = Vec::new();
    let mut explanations = Vec::new();
    for (pupil, label) in entry_labels(lesson, set).into_iter().enumerate() {
        let answer = set.of_pupil(pupil).puzzle.answer(paper, job)?;
        introduction_id = introduction_id.or(answer.introduction_id);
        match answer.content {
            AnswerContent::Boards(boards) => entries.push(Entry { label, boards }),
            AnswerContent::ForWholeClass(board) => {
                entries.push(Entry { label: String::new(), boards: vec![board] });
            }
            AnswerContent::Explanation(explanation) => explanations.push(explanation),
        }
    }

    let header = header(set, introduction_id)?;
    let mut bodies = entries::lay_out(&entries, paper, header.body)?;
    for explanation in &explanations {
        bodies.extend(explanation::lay_out(explanation, paper, header.body)?);
    }
    Ok(bodies.into_iter().map(|body| Page::new(paper, &header, alt, body)).collect())
}

/// The header of a kind's pages: its title, its introduction, and what the signs of levels mean.
fn header(set: &PuzzleSet, introduction_id: Option<&str>) -> Result<Arc<Header>> {
    let language = &set.paper.design.language;
    let mut text = Vec::new();
    if let Some(id) = introduction_id {
        text.push(say!(language, id));
    }
    if set.has_several_levels() {
        let meanings = set.levels().into_iter().map(|level| {
            let name = say!(language, &format!("level-{}", level.word()));
            format!("{}\u{A0}{name}", level_sign(level))
        });
        text.push(say!(language, "key-levels", levels = language.list(meanings)));
    }
    let title = Wording::for_set(set).title()?;
    let title = title.within(|title| say!(language, "key-title", title = title));
    Header::text_only(&set.paper, title, sentences(text).into())
}

/// The label of each entry in the key to a set. Entry n answers the puzzle of pupil n.
///
/// Each pupil gets an entry if names or numbers tell pupils apart. Otherwise each puzzle is listed
/// once, and the first pupils have one of each. A puzzle that everyone shares needs no label.
fn entry_labels(lesson: &Lesson, set: &PuzzleSet) -> Vec<String> {
    let has_names = lesson.pupils.iter().any(|pupil| !pupil.name.is_empty());
    let count =
        if has_names || lesson.numbers_pupils() { lesson.pupils.len() } else { set.puzzles.len() };
    if set.puzzles.len() == 1 && count > 1 {
        return vec![String::new()];
    }
    let label = |pupil| match pupils_sign(set, pupil) {
        Some(sign) => format!("{sign} {}", lesson.label(pupil)),
        None => lesson.label(pupil),
    };
    (0..count).map(label).collect()
}
