//! Reads the records of version 1, which folders of earlier releases hold.
//!
//! Such a record has a JSON object of `settings`, in which options and checksums stand side by side.
//! The later ones also have a recipe. The checksums become [`Fingerprints`], and each option that
//! the recipe lacks is added to it.

use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::fingerprints::{Fingerprints, is_checksum};
use super::{Record, VERSION, compare};
use crate::option::{Value, file};

#[derive(Deserialize)]
struct Version1 {
    settings: Map<String, Json>,
    #[serde(default)]
    mixed: bool,
    recipe: Option<String>,
}

/// The record in today's form, or `None` if it is damaged.
pub fn from_version_1(json: &[u8]) -> Option<Record> {
    let Version1 { mut settings, mixed, recipe } = serde_json::from_slice(json).ok()?;

    let size = serde_json::from_value(settings.remove("size")?).ok()?;
    // `lang` holds either the checksum of a file or the code of a built-in language.
    let has_language_file = settings.get("lang").and_then(Json::as_str).is_some_and(is_checksum);
    let mut take_text = |key: &str| settings.remove(key)?.as_str().map(String::from);
    let fingerprints = Fingerprints {
        size,
        board: take_text("board"),
        font: take_text("font"),
        lang: if has_language_file { take_text("lang") } else { None },
    };

    // `shuffle` holds the seed, or null if the batch is not shuffled.
    if let Some(seed @ Json::Number(_)) = settings.remove("shuffle") {
        settings.insert("shuffle".into(), true.into());
        settings.insert("seed".into(), seed);
    }

    // The settings alone do not give the board or the fonts, so they cannot be run.
    let is_incomplete = recipe.is_none();
    let mut recipe = recipe.unwrap_or_default();
    let given = compare::values(&recipe).ok()?;
    for (key, setting) in &settings {
        if *setting != Json::Bool(false) && !given.contains_key(key) {
            recipe += &format!("{key} = {}\n", file::spell(&to_value(setting)).ok()?);
        }
    }
    Some(Record { version: VERSION, recipe, fingerprints, mixed, is_incomplete })
}

fn to_value(json: &Json) -> Value {
    match json {
        Json::String(text) => Value::text(text),
        Json::Array(items) => Value::List(items.iter().map(to_value).collect()),
        Json::Number(number) => Value::number(number),
        Json::Bool(on) => Value::Bare(on.to_string()),
        Json::Null | Json::Object(_) => Value::text(json),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_alone_become_a_recipe_that_is_only_compared() {
        let json = br#"{"version": 1, "mixed": true, "settings": {
            "size": [4, 5], "board": "90a6e45e", "font": "0123abcd", "lang": "fr", "shuffle": 7,
            "one-based": true, "standalone": false, "format": ["png", "txt"], "cell": "20px"}}"#;
        let record = Record::parse(json).unwrap();
        let Fingerprints { size, board, font, lang } = &record.fingerprints;
        assert_eq!(*size, [4, 5]);
        assert_eq!(board.as_deref(), Some("90a6e45e"));
        assert_eq!(font.as_deref(), Some("0123abcd"));
        assert_eq!(*lang, None);
        assert!(record.mixed && record.runnable_recipe().is_none());

        let same = "cell = 20\nformat = ['txt', 'png']\nlang = 'fr'\none-based = true\n\
            shuffle = true\nseed = 7";
        assert_eq!(compare::difference(&record.recipe, same), None);
        assert!(compare::difference(&record.recipe, &same.replace('7', "8")).is_some());
    }

    #[test]
    fn a_recipe_gains_the_defaults_that_it_left_out() {
        let json = br#"{"version": 1, "recipe": "width = 40\nlang = \"nl.ftl\"\n", "settings": {
            "size": [2, 2], "board": "cfbe9589", "lang": "0123abcd", "shuffle": null,
            "format": ["png"], "template": "{index}.png", "width": "40"}}"#;
        let record = Record::parse(json).unwrap();
        assert_eq!(record.fingerprints.lang.as_deref(), Some("0123abcd"));
        assert_eq!(
            record.runnable_recipe().unwrap(),
            "width = 40\nlang = \"nl.ftl\"\nformat = [\"png\"]\ntemplate = \"{index}.png\"\n"
        );
    }

    #[test]
    fn a_damaged_record_counts_as_none_and_a_newer_one_as_different() {
        assert!(Record::parse(br#"{"version": 1, "settings": {}}"#).is_none());
        assert!(Record::parse(br#"{"version": 2, "rec"#).is_none());
        let newer = Record::parse(br#"{"version": 3}"#).unwrap();
        assert!(newer.runnable_recipe().is_none() && newer.difference(&newer).is_some());
    }
}
