//! Compares two recipes of a batch by what they mean, and not by how they were typed.
//!
//! Each recipe is brought into a normal form, in which `1in` equals `2.54cm`, and a default that is
//! spelt out equals one that is left out. Any option that is not mentioned here is compared as
//! text, so a new option is noticed without a change to this file.

use std::collections::BTreeMap;

use crate::batch::Template;
use crate::error::Result;
use crate::message::{Message, message};
use crate::option::{Options, Value, file};
use crate::style::{Length, Style, is_catalogue};

/// The keys that change no file of the batch, or whose effect the record's fingerprints cover.
const IGNORED: [&str; 9] =
    ["version", "command", "gallery", "size", "order", "defect", "board-text", "free", "font"];

/// The value of each key of a recipe.
type Values = BTreeMap<String, Value>;

/// Names an option whose meaning differs between two recipes, which are given as TOML.
pub fn difference(old: &str, new: &str) -> Option<Message> {
    if old == new {
        return None;
    }
    let (Ok(old), Ok(new)) = (values(old), values(new)) else {
        return Some("its recipe cannot be read".into());
    };
    let old_form = normal_form(&old);
    let new_form = normal_form(&new);
    let keys = old_form.keys().chain(new_form.keys());
    let differing: Vec<_> = keys.filter(|&key| old_form.get(key) != new_form.get(key)).collect();

    // One option can change what others mean, as `theme` does the default colours. The option to
    // blame is one that was also typed differently.
    let typed_differently = differing.iter().find(|&&key| shown(&old, key) != shown(&new, key));
    let key = typed_differently.or(differing.first())?;
    Some(message!(
        "{option} was {was}, and is now {now}",
        option = Message::option(key),
        was = shown(&old, key),
        now = shown(&new, key),
    ))
}

/// Whether a recipe turns a switch on.
pub fn is_on(recipe: &str, key: &str) -> bool {
    values(recipe).is_ok_and(|values| values.get(key).is_some_and(|value| value.is("true")))
}

/// Reads the keys and values of a recipe.
pub fn values(recipe: &str) -> Result<Values> {
    let mut values = Values::new();
    for assignment in file::read(recipe)? {
        values.insert(assignment.key.clone(), assignment.value()?);
    }
    Ok(values)
}

/// An option's value as a message quotes it.
fn shown(values: &Values, key: &str) -> String {
    match values.get(key) {
        Some(Value::Bare(word)) => word.clone(),
        Some(value) => format!("\"{value}\""),
        None => "not set".into(),
    }
}

/// The values in a form that is equal for two recipes if they give the same files.
fn normal_form(values: &Values) -> Values {
    let mut style = Style::new();
    let mut others = BTreeMap::new();
    for (key, value) in values {
        let is_switched_off = *value == Value::Bare("false".into());
        if is_switched_off || IGNORED.contains(&key.as_str()) {
            continue;
        }
        let is_in_style = Style::find(key).is_some_and(|option| style.put(option, value).is_ok());
        if !is_in_style {
            others.insert(key.clone(), value.to_string());
        }
    }
    normalise_batch_options(&mut others);

    let mut form: Values = others.into_iter().map(|(key, text)| (key, Value::Text(text))).collect();
    for (option, value) in normal_style(style).given() {
        if option.default.as_ref() != Some(&value) {
            form.insert(option.key.clone(), value);
        }
    }
    // Free squares have a grid unless it is turned off, so there `false` is not the default.
    let has_free_squares = ["unsolved", "step", "depth"].iter().any(|&key| form.contains_key(key));
    if has_free_squares && let Some(grid) = values.get("grid") {
        form.insert("grid".into(), grid.clone());
    }
    form
}

/// Normalises the options that are no part of the style, which are given as text.
fn normalise_batch_options(options: &mut BTreeMap<String, String>) {
    // Without `shuffle`, the seed can only choose a random defect, and so change the board.
    if !options.contains_key("shuffle") {
        options.remove("seed");
    }
    for (key, default) in [("seed", "0"), ("scale", "1")] {
        if options.get(key).is_some_and(|value| value == default) {
            options.remove(key);
        }
    }

    let listed = options.remove("format").unwrap_or_default();
    let mut formats: Vec<&str> = listed.split(',').collect();
    formats.sort_unstable();
    options.insert("format".into(), formats.join(","));

    let template = Template(options.remove("template").unwrap_or_default());
    let patterns: Vec<_> = formats.iter().map(|extension| template.pattern(extension)).collect();
    options.insert("template".into(), patterns.join(","));
}

/// A style with the theme's colours filled in, every length in one unit, and no option whose value
/// is as good as none.
fn normal_style(mut style: Style) -> Style {
    // With the theme `auto`, a colour that is left open has two values.
    if style.dark_twin().is_none() {
        let inks = style.inks();
        style = style
            .background(inks.background)
            .defect_colour(inks.defect)
            .accent_colour(inks.accent)
            .square_colour(inks.free_square);
    }

    let Style { size, look, words, excerpt, .. } = &mut style;
    let lengths = [
        &mut size.cell,
        &mut size.width,
        &mut size.height,
        &mut size.margin,
        &mut size.text_size,
        &mut look.outline,
        &mut look.gap,
        &mut look.round,
    ];
    for length in lengths {
        *length = length.map(Length::in_one_unit);
    }
    look.gap.take_if(|gap| gap.is_zero());
    look.round.take_if(|radius| radius.is_zero());
    words.title.take_if(|title| title.trim().is_empty());
    // A language file is known by its fingerprint, wherever it lies.
    words.lang.take_if(|lang| lang.as_os_str() == "en" || is_catalogue(lang));
    excerpt.highlight.take_if(|tiles| tiles.is_empty());
    style
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::Flags;

    fn named(old: &str, new: &str) -> Option<String> {
        difference(old, new).map(|message| message.spelt(&Flags))
    }

    #[test]
    fn the_seed_matters_only_to_a_shuffled_batch() {
        assert_eq!(named("seed = 1", "seed = 2\nshuffle = false"), None);
        assert_eq!(named("shuffle = true", "shuffle = true\nseed = 0"), None);
        assert_eq!(
            named("shuffle = true", "shuffle = true\nseed = 2").unwrap(),
            "--seed was not set, and is now 2"
        );
    }

    #[test]
    fn the_option_that_was_typed_differently_is_blamed() {
        assert!(named("", "theme = 'dark'").unwrap().starts_with("--theme was not set"));
    }

    #[test]
    fn two_marks_differ_from_one_that_holds_a_comma() {
        let one = "mark = 'label 0,0: a,dot 1,1'";
        assert!(named(one, "mark = ['label 0,0: a', 'dot 1,1']").is_some());
    }

    #[test]
    fn an_option_that_is_not_known_here_is_compared_as_text() {
        assert!(named("novel = 1", "novel = 2").is_some());
    }
}
