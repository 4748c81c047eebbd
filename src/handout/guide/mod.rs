//! The teacher's guide: a plan for the lesson, hints for each kind in it, and the mathematics.
//!
//! Every sentence must be true of the boards that were dealt. So the hints and the proofs are chosen
//! from the [`Facts`] that the solver gives about those boards.

mod bricks;
mod column;
mod facts;
pub mod hints;
mod proofs;
mod timing;

use std::sync::Arc;

use column::Column;
pub use facts::{Case, Facts};
pub use timing::Workload;

use super::document::PrintedDocument;
use super::formulas::say_with_formulas;
use super::headers::Headers;
use super::kinds;
use super::lesson::Lesson;
use super::set::PuzzleSet;
use crate::error::Result;
use crate::host::Job;
use crate::language::{say, sentences};
use crate::scene::{Document, Metadata};

/// What the guide says about one kind of handout.
#[derive(Clone, Copy)]
pub struct Guidance {
    /// What pupils do. Pages with the same activity are named once, and share their hints.
    pub activity: &'static str,
    /// The catalogue ids of the hints that hold for any board. These come first.
    pub general_hints: &'static [&'static str],
    /// Chooses the catalogue ids of the hints that hold for the boards that were dealt.
    pub board_hints: fn(&Facts) -> Vec<&'static str>,
    /// About how many seconds a pupil takes over a page, without any cutting.
    pub seconds: fn(Workload) -> u64,
    /// The catalogue id of a further question that follows on from this kind.
    pub extension_id: &'static str,
}

/// The sets of a lesson that the guide speaks of as one.
struct Activity<'a> {
    name: String,
    /// There is at least one set.
    sets: Vec<&'a PuzzleSet>,
    facts: Facts,
}

/// Lays out the guide to a lesson.
pub fn guide(lesson: &Lesson, job: &Job) -> Result<Arc<dyn Document>> {
    let paper = &lesson.paper;
    let title = say!(lesson.language(), "guide");
    let lesson_title = lesson.title()?;
    let headers = Headers::of_text(paper, title.as_str().into(), lesson_title.as_str().into())?;
    let activities = activities(lesson, job)?;

    let mut column = Column::new(paper, headers.space());
    let aim_id =
        if lesson.sets.iter().all(is_trace) { "guide-aim-trace" } else { "guide-aim-text" };
    column.add_section(say!(lesson.language(), "guide-aim"), vec![column.say(aim_id)?])?;
    add_materials(&mut column, lesson)?;
    timing::add(&mut column, lesson, &activities)?;
    for activity in &activities {
        add_hints(&mut column, activity)?;
    }
    let facts: Vec<_> = activities.iter().map(|activity| &activity.facts).collect();
    proofs::add(&mut column, &facts, job)?;
    add_extensions(&mut column, &activities)?;

    let pages = headers.pages(paper, &title, column.finish());
    let metadata = Metadata { title: format!("{title} – {lesson_title}"), bookmarks: Vec::new() };
    Ok(Arc::new(PrintedDocument::new(lesson, pages, metadata, title)))
}

/// The activities of a lesson, in the order of the booklet. Sets that have the same title are one
/// activity too, since the guide could not tell them apart.
fn activities<'a>(lesson: &'a Lesson, job: &Job) -> Result<Vec<Activity<'a>>> {
    let mut groups: Vec<Vec<&PuzzleSet>> = Vec::new();
    for set in &lesson.sets {
        let is_alike = |other: &&PuzzleSet| {
            other.guidance.activity == set.guidance.activity || other.name() == set.name()
        };
        match groups.iter_mut().find(|group| group.iter().any(is_alike)) {
            Some(group) => group.push(set),
            None => groups.push(vec![set]),
        }
    }
    let activity = |sets: Vec<&'a PuzzleSet>| {
        Ok(Activity { name: sets[0].name(), facts: Facts::of(&sets, job)?, sets })
    };
    groups.into_iter().map(activity).collect()
}

/// Whether a set is for students who trace the recursion.
fn is_trace(set: &PuzzleSet) -> bool {
    set.guidance.activity == kinds::trace::SPEC.name
}

/// Adds what the pupils need.
fn add_materials(column: &mut Column, lesson: &Lesson) -> Result<()> {
    let language = lesson.language();
    let mut text = vec![say!(language, "guide-pencils")];
    if lesson.sets.iter().any(|set| set.first().pieces_needed().is_some()) {
        text.push(say!(language, "guide-scissors"));
    }
    let text = column.text(sentences(text))?;
    column.add_section(say!(language, "guide-materials"), vec![text])
}

/// Adds the hints for an activity.
fn add_hints(column: &mut Column, activity: &Activity) -> Result<()> {
    let language = &column.paper.design.language;
    let guidance = activity.sets[0].guidance;
    let mut ids = (guidance.board_hints)(&activity.facts);
    // Several sets may differ even in what is general to each, and then only the rest is said.
    let holds_for_all =
        |id: &&str| activity.sets.iter().all(|set| set.guidance.general_hints.contains(id));
    ids.splice(0..0, guidance.general_hints.iter().copied().filter(holds_for_all));
    let lines: Vec<_> = ids.into_iter().map(|id| say!(language, id)).collect();
    if lines.is_empty() {
        return Ok(());
    }
    let hints = column.numbered_list(&lines.join("\n").into())?;
    column.add_section(say!(language, "guide-hints", title = activity.name.as_str()), hints)
}

/// Adds a further question for each kind, and those on the induction if the lesson has that proof.
fn add_extensions(column: &mut Column, activities: &[Activity]) -> Result<()> {
    let language = &column.paper.design.language;
    let mut ids = Vec::new();
    for set in activities.iter().flat_map(|activity| &activity.sets) {
        if !ids.contains(&set.guidance.extension_id) {
            ids.push(set.guidance.extension_id);
        }
    }
    if activities.iter().any(|activity| activity.facts.has_quartered_board()) {
        ids.push("extension-induction");
        // Students who trace the recursion have counted the tiles already.
        if !activities.iter().any(|activity| activity.sets.iter().copied().any(is_trace)) {
            ids.push("extension-count");
        }
    }
    let items = column.numbered_list(&say_with_formulas(language, &ids)?)?;
    column.add_section(say!(language, "guide-extensions"), items)
}
