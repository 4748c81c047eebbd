//! The pupils that a handout is for.

use crate::error::{Error, Result};
use crate::handout::{Pupil, check_length};
use crate::language::{Language, say};
use crate::limits::CLASS_LIST_FILE;
use crate::notation::class::{self, ClassList, ListChoices, ListedPupil};
use crate::option::{Choice, Command};
use crate::recipe::Run;
use crate::tile::unique::Difficulty;
use crate::words::quoted;

/// One for each copy. Copies beyond the class list have no name.
pub fn pupils(run: &Run) -> Result<Vec<Pupil>> {
    let pages = &run.recipe.pages;
    let mut pupils = match (&pages.names, &pages.names_text) {
        (Some(path), _) => run.read("names", path, CLASS_LIST_FILE, |bytes| listed(run, &bytes))?,
        (_, Some(text)) => {
            listed(run, text.as_bytes()).map_err(|error| error.about("names-text"))?
        }
        (None, None) => Vec::new(),
    };
    let (count, copies) = (pupils.len(), pages.copies.unwrap_or(pupils.len().max(1)));
    if copies < count {
        return Err(Error::input(format!("the list has {count} names, but --copies is {copies}"))
            .hint("leave out --copies")
            .about("copies"));
    }
    check_length(copies).map_err(|error| error.about("copies"))?;
    pupils.resize(copies, Pupil::default());
    Ok(pupils)
}

fn listed(run: &Run, bytes: &[u8]) -> Result<Vec<Pupil>> {
    let pages = &run.recipe.pages;
    let choices = ListChoices {
        encoding: pages.known_encoding()?,
        sheet: pages.list_sheet.as_deref(),
        rows: pages.list_rows.as_ref(),
        name_columns: &pages.name_column,
        level_column: pages.level_column.as_deref(),
    };
    let list = class::read(bytes, choices)?;
    for remark in &list.remarks {
        run.remark(remark.clone());
    }
    let language = &run.design()?.language;
    let has_levels = pages.level_column.is_some() || takes_unnamed_levels(run, &list, language);
    let pupil = |ListedPupil { name, level: word }| {
        let level = (has_levels && !word.is_empty()).then(|| level(&word, language)).transpose();
        Ok(Pupil { level: level.map_err(|error| error.context(&name))?, name })
    };
    list.pupils.into_iter().map(pupil).collect()
}

/// Whether to use a column that is headed `Level`, and that no option names. It says so either way.
///
/// Only words count. A column of numbers could be a reading level, or sets with the best one first.
fn takes_unnamed_levels(run: &Run, list: &ClassList, language: &Language) -> bool {
    let Some(heading) = &list.level_heading else { return false };
    let recipes = || [run.recipe].into_iter().chain(&run.recipe.parts);
    let is_word = |pupil: &ListedPupil| {
        pupil.level.is_empty() || pupil.level.len() > 1 && level(&pupil.level, language).is_ok()
    };
    let with_levels = [Command::HandoutUnique, Command::HandoutPossible];
    if !recipes().any(|recipe| with_levels.contains(&recipe.command)) {
        run.note(format!(
            "the column `{heading}` is not used: only unique and possible have levels"
        ));
        return false;
    }
    let obstacle = if recipes().any(|recipe| !recipe.pages.difficulty.is_empty()) {
        "since --difficulty is given"
    } else if heading.contains(' ') {
        "since it may be another kind of level"
    } else if !list.pupils.iter().all(is_word) {
        "since it holds more than easy, medium and hard"
    } else {
        run.note(format!("took each pupil's level from the column `{heading}`"));
        return true;
    };
    let option = format!("--level-column {}", quoted(heading));
    run.warn(format!("the column `{heading}` is not used, {obstacle}; {option} uses it"));
    false
}

/// By its number, by its English word or first letter, or by its word in the language of the pages.
fn level(typed: &str, language: &Language) -> Result<Difficulty> {
    let is_meant = |(nth, level): &(u32, Difficulty)| {
        let word = level.word();
        [&nth.to_string(), word, &word[..1], &say!(language, &format!("level-{word}"))]
            .contains(&&*typed.to_lowercase())
    };
    (1..).zip(Difficulty::all()).find(is_meant).map(|(_, level)| level).ok_or_else(|| {
        Error::input(format!("`{typed}` is not a level"))
            .hint("write easy, medium or hard, or 1, 2 or 3; an empty cell gets its level from --difficulty")
            .about("level-column")
    })
}
