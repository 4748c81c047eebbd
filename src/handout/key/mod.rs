//! The key: the answers to a lesson, pupil by pupil, each under the code of its page.
//!
//! Each puzzle describes its [`Answer`] as data, and this module lays the answers out. An answer that
//! holds for the whole class stands once, after those of the pupils.

mod answer;
mod boards;
mod entries;
mod explanation;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use answer::{Answer, AnswerBoard, AnswerContent, Explanation, ExplanationRow};
pub use boards::Answers;
use boards::Boards;
use entries::{Entry, Section};

use super::document::{PrintedDocument, check_page_count};
use super::formulas;
use super::headers::Headers;
use super::lesson::{Lesson, level_name, level_sign, pupils_code, pupils_sign};
use super::page::Page;
use super::paper::{Paper, SEPARATOR};
use super::set::PuzzleSet;
use super::wording::Wording;
use crate::error::Result;
use crate::host::Job;
use crate::language::{Language, say, sentences};
use crate::option::Choice;
use crate::scene::text::Prose;
use crate::scene::{Document, Metadata};
use crate::tile::unique::Difficulty;

/// A label lists at most this many of the pupils who share a puzzle. The code finds the others.
const MOST_NUMBERS_IN_LABEL: usize = 12;

/// Lays out the key for the pupils with these indices.
pub fn key(all: &Arc<Answers>, pupils: &[usize], job: &Job) -> Result<Arc<dyn Document>> {
    let lesson = &*all.lesson;
    let language = lesson.language();
    let alt = Wording::for_set(&lesson.sets[0]).alt(say!(language, "key"))?;
    let mut personal = Vec::new();
    let mut common = Vec::new();
    for (part, set) in lesson.sets.iter().enumerate() {
        let mut answers = SetAnswers { set, introduction_id: None, boards: BTreeMap::new() };
        let is_shared_by_all = set.puzzles.len() == 1 && lesson.pupils.len() > 1;
        for group in sharing_a_puzzle(set, pupils) {
            job.check()?;
            let pupil = group[0];
            let answer = all.get(part, pupil, job)?;
            let boards = Boards::new(all, part, pupil, job)?;
            if matches!(answer.content, AnswerContent::Boards(_)) && !is_shared_by_all {
                answers.introduction_id = answer.introduction_id;
                answers.boards.insert(set.assignments[pupil], boards);
            } else {
                common.push((set, pupil, answer, boards));
            }
        }
        if !answers.boards.is_empty() {
            personal.push(answers);
        }
    }

    let mut key = Key { lesson, alt, pages: Vec::new(), bookmarks: Vec::new() };
    match &personal[..] {
        [] => {}
        [only] => key.add_one_kind(only, pupils)?,
        several => key.add_booklets(several, pupils)?,
    }
    for (set, pupil, answer, boards) in common {
        key.add_common(set, pupil, &answer, boards)?;
    }
    let Key { alt, pages, bookmarks, .. } = key;
    check_page_count(pages.len())?;
    let title = say!(language, "key-title", title = lesson.title()?);
    Ok(Arc::new(PrintedDocument::new(lesson, pages, Metadata { title, bookmarks }, alt)))
}

/// Some pupils in groups that have the same puzzle of a set, in the order of their first members.
fn sharing_a_puzzle(set: &PuzzleSet, pupils: &[usize]) -> Vec<Vec<usize>> {
    let mut by_puzzle = BTreeMap::<usize, Vec<usize>>::new();
    for &pupil in pupils {
        by_puzzle.entry(set.assignments[pupil]).or_default().push(pupil);
    }
    let mut groups: Vec<_> = by_puzzle.into_values().collect();
    groups.sort_unstable();
    groups
}

/// The answers of one set that are listed under the pupils' numbers and names.
struct SetAnswers<'a> {
    set: &'a PuzzleSet,
    introduction_id: Option<&'static str>,
    /// The boards of each answer, by the index of its puzzle.
    boards: BTreeMap<usize, Boards>,
}

impl SetAnswers<'_> {
    /// A pupil's answer under a heading, if it is among these.
    fn section(&self, pupil: usize, heading: String) -> Option<Section> {
        let boards = self.boards.get(&self.set.assignments[pupil])?.clone();
        Some(Section { heading, boards })
    }
}

/// The pages of a key so far.
struct Key<'a> {
    lesson: &'a Lesson,
    alt: String,
    pages: Vec<Page>,
    bookmarks: Vec<(String, usize)>,
}

impl Key<'_> {
    /// Adds the answers to one kind. Pupils who have no names and share a puzzle share an entry too.
    fn add_one_kind(&mut self, answers: &SetAnswers, pupils: &[usize]) -> Result<()> {
        let lesson = self.lesson;
        let set = answers.set;
        let has_names = lesson.pupils.iter().any(|pupil| !pupil.name.is_empty());
        let groups = if has_names {
            pupils.iter().map(|&pupil| vec![pupil]).collect()
        } else {
            sharing_a_puzzle(set, pupils)
        };
        let mut entries = Vec::new();
        for group in groups {
            let pupil = group[0];
            let Some(section) = answers.section(pupil, pupils_code(set, pupil)) else { continue };
            let mut words: Vec<_> = pupils_sign(set, pupil).into_iter().collect();
            words.extend(group.iter().take(MOST_NUMBERS_IN_LABEL).map(|&one| lesson.label(one)));
            if group.len() > MOST_NUMBERS_IN_LABEL {
                words.push("…".into());
            }
            entries.push(Entry { label: words.join(" "), sections: vec![section] });
        }

        let language = lesson.language();
        let mut text: Vec<_> =
            answers.introduction_id.map(|id| formulas::source(language, id)).into_iter().collect();
        text.push(say!(language, "key-compare"));
        text.extend(meaning_of_signs(&[set], language));
        let title = Wording::for_set(set).title()?;
        self.bookmarks.push((title.plain_text(), self.pages.len()));
        let headers = headers(&set.paper, &title, text)?;
        let bodies = entries::lay_out(&[], &entries, &set.paper, headers.space())?.bodies;
        self.pages.extend(headers.pages(&set.paper, &self.alt, bodies));
        Ok(())
    }

    /// Adds the answers to several kinds, with all those of a pupil together.
    fn add_booklets(&mut self, kinds: &[SetAnswers], pupils: &[usize]) -> Result<()> {
        let lesson = self.lesson;
        let language = lesson.language();
        let mut introductions = Vec::new();
        for answers in kinds {
            let Some(id) = answers.introduction_id else { continue };
            let title = answers.set.name();
            let text =
                say!(language, "key-about", title = title, text = formulas::source(language, id));
            if !introductions.contains(&text) {
                introductions.push(text);
            }
        }

        let mut entries = Vec::new();
        for &pupil in pupils {
            let section = |answers: &SetAnswers| {
                let mut words = vec![answers.set.name(), pupils_code(answers.set, pupil)];
                words.extend(pupils_sign(answers.set, pupil));
                answers.section(pupil, words.join(SEPARATOR))
            };
            let sections = kinds.iter().filter_map(section).collect();
            entries.push(Entry { label: lesson.label(pupil), sections });
        }

        let sets: Vec<_> = kinds.iter().map(|answers| answers.set).collect();
        let mut text = vec![say!(language, "key-compare")];
        text.extend(meaning_of_signs(&sets, language));
        let paper = &lesson.paper;
        let headers = headers(paper, &lesson.title()?.into(), text)?.with_text_once();
        let introductions: Vec<_> =
            introductions.iter().map(|text| Prose::with_math(text)).collect::<Result<_>>()?;
        let laid_out = entries::lay_out(&introductions, &entries, paper, headers.space())?;
        let start = self.pages.len() + headers.pages_before_body();
        for (entry, page) in laid_out.first_pages {
            self.bookmarks.push((lesson.label(pupils[entry]), start + page));
        }
        self.pages.extend(headers.pages(paper, &self.alt, laid_out.bodies));
        Ok(())
    }

    /// Adds an answer that stands once, under no name. `pupil` is one of those whom it is for.
    fn add_common(
        &mut self,
        set: &PuzzleSet,
        pupil: usize,
        answer: &Answer,
        boards: Boards,
    ) -> Result<()> {
        let paper = &set.paper;
        let language = &paper.design.language;
        let mut text: Vec<_> =
            answer.introduction_id.map(|id| formulas::source(language, id)).into_iter().collect();
        text.push(say!(language, "key-compare-one", code = set.of_pupil(pupil).code.to_string()));
        let title = Wording::for_set(set).title()?;
        self.bookmarks.push((title.plain_text(), self.pages.len()));
        let headers = headers(paper, &title, text)?;

        let bodies = match &answer.content {
            AnswerContent::Boards(_) | AnswerContent::ForWholeClass(_) => {
                let sections = vec![Section { heading: String::new(), boards }];
                let entry = Entry { label: String::new(), sections };
                entries::lay_out(&[], &[entry], paper, headers.space())?.bodies
            }
            AnswerContent::Explanation(rows) => explanation::lay_out(rows, paper, headers.space())?,
        };
        self.pages.extend(headers.pages(paper, &self.alt, bodies));
        Ok(())
    }
}

/// The headers of the answers to the pages with some title, with a few sentences under the title.
fn headers(paper: &Paper, title: &Prose, text: Vec<String>) -> Result<Headers> {
    let title = title.within(|title| say!(paper.design.language, "key-title", title = title));
    Headers::of_text(paper, title, Prose::with_math(&sentences(text))?)
}

/// The sentence that explains the signs of the levels, if any of the sets has such signs.
fn meaning_of_signs(sets: &[&PuzzleSet], language: &Language) -> Option<String> {
    let is_marked = |level: &Difficulty| {
        sets.iter().any(|set| set.has_several_levels() && set.levels.contains(level))
    };
    let meaning = |level: Difficulty| {
        let name = level_name(level, language);
        format!("{}\u{A0}{name}", level_sign(level, language))
    };
    let meanings: Vec<_> = Difficulty::all().filter(is_marked).map(meaning).collect();
    (!meanings.is_empty()).then(|| say!(language, "key-levels", levels = language.list(meanings)))
}
