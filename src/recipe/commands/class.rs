//! Finds the pupils that a handout is for, with their levels, from the class list and the copies.

use super::handout::kind_of;
use crate::error::{Error, Result};
use crate::handout::{Pupil, check_page_count};
use crate::language::{Language, say};
use crate::limits::CLASS_LIST_FILE;
use crate::message::{Message, message};
use crate::notation::class::{self, ClassList, ListChoices, ListedPupil};
use crate::option::Choice;
use crate::option::command::handouts;
use crate::recipe::Run;
use crate::tile::unique::Difficulty;

/// A pupil for each copy. The copies beyond the end of the class list have no name.
pub fn pupils(run: &Run) -> Result<Vec<Pupil>> {
    let pages = &run.recipe.pages;
    let mut pupils = if let Some(path) = &pages.names {
        run.read("names", path, CLASS_LIST_FILE, |bytes| read_list(run, &bytes))?
    } else if let Some(text) = &pages.names_text {
        read_list(run, text.as_bytes()).map_err(|error| error.about("names-text"))?
    } else {
        Vec::new()
    };
    let count = pupils.len();
    let copies = pages.copies.unwrap_or(count.max(1));
    if copies < count {
        let message =
            message!("the list has {count} names, but [copies] is {copies}", count, copies);
        return Err(Error::input(message).hint(message!("leave out [copies]")).about("copies"));
    }
    check_page_count(copies).map_err(|error| error.about("copies"))?;
    pupils.resize(copies, Pupil::default());
    Ok(pupils)
}

/// The pupils in the bytes of a class list.
fn read_list(run: &Run, bytes: &[u8]) -> Result<Vec<Pupil>> {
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
    let has_levels = pages.level_column.is_some() || uses_detected_levels(run, &list, language);
    let mut pupils = Vec::new();
    for ListedPupil { name, level } in list.pupils {
        let level = if has_levels && !level.is_empty() {
            Some(parse_level(&level, language).map_err(|error| error.context(&name))?)
        } else {
            None
        };
        pupils.push(Pupil { name, level });
    }
    Ok(pupils)
}

/// Decides whether to use a column that has a heading such as `Level` but that no option names, and
/// tells the teacher either way.
///
/// The column must hold words. Numbers could be reading levels, or sets with the best one first.
fn uses_detected_levels(run: &Run, list: &ClassList, language: &Language) -> bool {
    let Some(heading) = &list.level_heading else { return false };
    let recipes = || std::iter::once(run.recipe).chain(&run.recipe.parts);
    if !recipes().filter_map(|recipe| kind_of(recipe.command)).any(|kind| kind.uses.levels) {
        let kinds = handouts().into_iter().filter_map(kind_of).filter(|kind| kind.uses.levels);
        let names = kinds.map(|kind| kind.name).collect::<Vec<_>>().join(" and ");
        run.note(format!("the column `{heading}` is not used: only {names} have levels"));
        return false;
    }
    let is_blank_or_word =
        |cell: &str| cell.is_empty() || (cell.len() > 1 && parse_level(cell, language).is_ok());
    let reason = if recipes().any(|recipe| !recipe.pages.difficulty.is_empty()) {
        message!("[difficulty] is given")
    } else if heading.contains(' ') {
        message!("it may be another kind of level")
    } else if !list.pupils.iter().all(|pupil| is_blank_or_word(&pupil.level)) {
        message!("it holds more than easy, medium and hard")
    } else {
        run.note(format!("took each pupil's level from the column `{heading}`"));
        return true;
    };
    run.warn(message!(
        "the column `{heading}` is not used, since {reason}; {option} uses it",
        heading,
        reason,
        option = Message::setting("level-column", heading),
    ));
    false
}

/// Reads a level from its number, its English word or first letter, or its word in the language of
/// the pages.
fn parse_level(text: &str, language: &Language) -> Result<Difficulty> {
    let lower_case = text.to_lowercase();
    for (index, level) in Difficulty::all().enumerate() {
        let number = (index + 1).to_string();
        let english = level.word();
        let translated = say!(language, &format!("level-{english}"));
        if [&number, english, &english[..1], &translated].contains(&lower_case.as_str()) {
            return Ok(level);
        }
    }
    Err(Error::input(format!("`{text}` is not a level"))
        .hint(message!(
            "write easy, medium or hard, or 1, 2 or 3; an empty cell gets its level from [difficulty]"
        ))
        .about("level-column"))
}
