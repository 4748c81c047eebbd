//! Finds the pupils that a handout is for, with their levels, from the class list and the copies.

use super::spec::LIST_READING;
use crate::error::{Error, Result};
use crate::handout::{Pupil, check_page_count, level_name, mentions_pupil};
use crate::language::Language;
use crate::limits::CLASS_LIST_FILE;
use crate::message::{Message, catalogued};
use crate::notation::class::{self, ClassList, ListChoices, ListedPupil};
use crate::option::{Choice, Key};
use crate::recipe::{Command, Context, Log, Plan};
use crate::tile::unique::Difficulty;

/// A pupil for each copy. The copies beyond the end of the class list have no name.
pub fn pupils(plan: &Plan, language: &Language, cx: &mut Context) -> Result<Vec<Pupil>> {
    let pages = &plan.recipe.pages;
    let mut parse = |bytes: &[u8]| read_list(bytes, plan, language, &mut cx.log);
    let mut pupils = if let Some(path) = &pages.names {
        cx.files.read(Key::NAMES, path, CLASS_LIST_FILE, |bytes| parse(&bytes))?
    } else if let Some(text) = &pages.names_text {
        parse(text.as_bytes()).map_err(|error| error.about(Key::NAMES_TEXT))?
    } else {
        let keys = [LIST_READING, &[Key::LEVEL_COLUMN]].concat();
        cx.log.idle(plan, &keys, catalogued!("idle-no-list"));
        Vec::new()
    };
    if !pupils.is_empty() && !has_place_for_name(plan) {
        cx.log.warn(catalogued!("no-name-printed"));
    }
    let count = pupils.len();
    let copies = pages.copies.unwrap_or(count.max(1));
    if copies < count {
        let message = catalogued!("copies-differ", count, copies);
        return Err(Error::input(message)
            .hint(catalogued!("leave-out", option = Message::option(Key::COPIES)))
            .about(Key::COPIES));
    }
    check_page_count(copies).map_err(|error| error.about(Key::COPIES))?;
    pupils.resize(copies, Pupil::default());
    Ok(pupils)
}

/// Whether the pages have a field for the pupil's name, or a text that holds it.
fn has_place_for_name(whole: &Plan) -> bool {
    !whole.style.words.has_no_fields()
        || mentions_pupil(&whole.style)
        || whole.parts.iter().any(|part| mentions_pupil(&part.style))
}

/// The pupils in the bytes of a class list.
fn read_list(bytes: &[u8], plan: &Plan, language: &Language, log: &mut Log) -> Result<Vec<Pupil>> {
    let pages = &plan.recipe.pages;
    let choices = ListChoices {
        encoding: pages.known_encoding()?,
        sheet: pages.list_sheet.as_deref(),
        rows: pages.list_rows.as_ref(),
        name_columns: &pages.name_column,
        level_column: pages.level_column.as_deref(),
    };
    let list = class::read(bytes, choices)?;
    log.add_all(list.remarks.clone());
    let has_levels =
        pages.level_column.is_some() || uses_detected_levels(&list, plan, language, log);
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
fn uses_detected_levels(list: &ClassList, plan: &Plan, language: &Language, log: &mut Log) -> bool {
    let Some(heading) = &list.level_heading else { return false };
    let recipes = || std::iter::once(&plan.recipe).chain(&plan.recipe.parts);
    let has_levels = |command: &Command| command.spec().uses(Key::DIFFICULTY);
    if !recipes().any(|recipe| has_levels(&recipe.command)) {
        let kinds: Vec<_> =
            Command::every().filter(has_levels).map(|kind| kind.spec().word).collect();
        let names = Message::all_of(kinds.into_iter().map(Message::from));
        log.note(catalogued!("levels-unused", heading, names));
        return false;
    }
    let is_blank_or_word =
        |cell: &str| cell.is_empty() || (cell.len() > 1 && parse_level(cell, language).is_ok());
    let reason = if recipes().any(|recipe| !recipe.pages.difficulty.is_empty()) {
        catalogued!("difficulty-given")
    } else if heading.contains(' ') {
        catalogued!("other-level")
    } else if !list.pupils.iter().all(|pupil| is_blank_or_word(&pupil.level)) {
        catalogued!("other-words")
    } else {
        log.note(catalogued!("levels-taken", heading));
        return true;
    };
    log.warn(catalogued!(
        "level-column-unused",
        heading,
        reason,
        option = Message::setting(Key::LEVEL_COLUMN, heading)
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
        let translated = level_name(level, language);
        if [&number, english, &english[..1], &translated].contains(&lower_case.as_str()) {
            return Ok(level);
        }
    }
    Err(Error::input(catalogued!("not-a-level", text))
        .hint(catalogued!("not-a-level-hint"))
        .about(Key::LEVEL_COLUMN))
}
