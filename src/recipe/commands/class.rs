//! The pupils that a handout is for.

use std::io::Read;

use crate::error::{Error, Result};
use crate::figure::handout::{Pupil, check_length};
use crate::language::{Language, say};
use crate::limits::check_text;
use crate::notation::class::{self, Columns};
use crate::option::Choice;
use crate::recipe::Run;
use crate::tile::unique::Difficulty;

/// One for each copy. Copies beyond the class list have no name.
pub fn pupils(run: &Run) -> Result<Vec<Pupil>> {
    let pages = &run.recipe.pages;
    let mut pupils = match (&pages.names, &pages.names_text) {
        (Some(path), _) => run.read("names", path, |file| listed(run, file))?,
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

fn listed(run: &Run, source: impl Read) -> Result<Vec<Pupil>> {
    let (pages, language) = (&run.recipe.pages, &run.design()?.language);
    let columns = Columns { names: &pages.name_column, level: pages.level_column.as_deref() };
    let (list, warning) = class::read(source, pages.known_encoding()?, columns)?;
    run.note(list.note);
    let has_levels = list.headings.iter().any(|heading| heading.eq_ignore_ascii_case("level"));
    if has_levels && columns.level.is_none() && !pages.difficulty.is_empty() {
        run.note("the list has a column `Level`, which counts only with --level-column Level");
    }
    warning.into_iter().for_each(|warning| run.warn(warning));
    let pupil = |(name, word): (String, String)| {
        check_text(&name).map_err(|error| error.context("a name"))?;
        let level = (!word.is_empty()).then(|| level(&word, language)).transpose();
        Ok(Pupil { level: level.map_err(|error| error.context(&name))?, name })
    };
    list.pupils.into_iter().map(pupil).collect()
}

/// By its number, by its English word or first letter, or by its word in the language of the pages.
fn level(typed: &str, language: &Language) -> Result<Difficulty> {
    let is_meant = |(nth, (word, _)): &(u32, &(&str, _))| {
        [&nth.to_string(), *word, &word[..1], &say!(language, &format!("level-{word}"))]
            .contains(&&*typed.to_lowercase())
    };
    (1..).zip(Difficulty::WORDS).find(is_meant).map(|(_, &(_, level))| level).ok_or_else(|| {
        Error::input(format!("`{typed}` is not a level"))
            .hint("write easy, medium or hard, or 1, 2 or 3; an empty cell gets its level from --difficulty")
            .about("level-column")
    })
}
