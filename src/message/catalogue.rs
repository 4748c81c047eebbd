//! The templates of the messages that can be translated: all that the studio's users can meet.
//!
//! Each language has a folder of Fluent files beside this one, a file for each subject. Fluent only
//! chooses the wording, such as a plural form. It leaves a `{placeholder}` for each argument, so
//! that the options in an argument stay data. The command line, Rust, Python and Typst use the
//! English catalogue alone.
//!
//! These are the rules for a template:
//!
//! - It has no capital and no full stop, which the studio adds.
//! - `[key]` is an option, and `[key=value]` is one with a value. The studio puts the label of a
//!   control there, in quotation marks, so an option never stands for a noun of the sentence.
//! - A translation keeps the options as they are, and uses every variable. It leaves out only those
//!   named `english_...`, which hold an article or the words of another library.
//! - Any other argument that has words in it comes from the catalogues too.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Arguments, Message, MessagePart, Source};
use crate::fluent::{Bundle, Count, FluentFile};

/// The code of a language, and the files of its folder as one text.
macro_rules! source {
    ($code:literal) => {
        source!($code: "board" "check" "class" "figure" "handout" "lecture" "output" "recipe" "text")
    };
    ($code:literal: $($subject:literal)*) => {
        ($code, concat!($(include_str!(concat!($code, "/", $subject, ".ftl")), "\n"),*))
    };
}

/// The code of each language, and the text of its catalogue.
const SOURCES: [(&str, &str); 7] = [
    source!("en"),
    source!("zh"),
    source!("es"),
    source!("fr"),
    source!("de"),
    source!("ru"),
    source!("ar"),
];

impl Message {
    /// A message whose words are translated elsewhere. `text` gives them for a language's code.
    pub(crate) fn in_each_language(text: impl Fn(&str) -> String) -> Self {
        let texts = SOURCES.iter().map(|&(code, _)| (code, text(code))).collect();
        Self { source: Some(Source::Texts(texts)), ..text("en").into() }
    }

    /// Drops the translations unless a clause of the message has some too, so that no sentence
    /// mixes two languages.
    pub(crate) fn translated_only_with(mut self, clause: &Self) -> Self {
        if clause.source.is_none() {
            self.source = None;
        }
        self
    }

    /// The message's id in the catalogues, if it comes from them.
    pub fn id(&self) -> Option<&'static str> {
        match self.source {
            Some(Source::Catalogue(id, _)) => Some(id),
            Some(Source::Texts(_)) | None => None,
        }
    }

    /// The message in each language whose catalogue has it, with the code of that language.
    pub fn translations(&self) -> impl Iterator<Item = (&'static str, Self)> {
        SOURCES.iter().filter_map(|&(language, _)| Some((language, self.translated(language)?)))
    }
}

/// A message's template in a language, or `None` if the catalogue or an argument is missing.
pub fn template(language: &str, id: &str, arguments: &Arguments) -> Option<String> {
    let bundle = bundle(SOURCES.iter().position(|&(code, _)| code == language)?);
    let values: FluentArgs =
        arguments.iter().map(|(name, value)| (*name, fluent_value(name, value))).collect();
    bundle.format(id, &values)
}

/// What Fluent gets for an argument: a whole number as such, so that it can choose a plural form,
/// and anything else as its placeholder.
fn fluent_value(name: &str, argument: &Message) -> FluentValue<'static> {
    if let [MessagePart::Text(text)] = argument.parts()
        && let Ok(number) = text.parse::<u64>()
        // Text such as `007` must come out as it was typed.
        && number.to_string() == *text
    {
        return Count::new(number, None).into();
    }
    format!("{{{name}}}").into()
}

/// The catalogue at an index of [`SOURCES`], which is parsed when it is first needed.
fn bundle(index: usize) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; SOURCES.len()] = [const { OnceLock::new() }; _];
    let (code, source) = SOURCES[index];
    BUNDLES[index]
        .get_or_init(|| Bundle::new(&FluentFile::parse(source), &code.parse().unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::message::{Keywords, catalogued};

    /// The names of the variables that each message of a catalogue uses, by its id.
    fn variables(source: &'static str) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                id = line.split(' ').next().unwrap();
                assert!(!messages.contains_key(id), "`{id}` is there twice");
            }
            let names = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap());
            messages.entry(id).or_default().extend(names);
        }
        messages
    }

    /// The text between the parentheses of each `catalogued!` in the Rust files under a folder.
    fn invocations(folder: &Path) -> Vec<String> {
        let mut found = Vec::new();
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                found.extend(invocations(&path));
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let code = fs::read_to_string(&path).unwrap();
                for (at, start) in code.match_indices(concat!("catalogued", "!(")) {
                    let rest = &code[at + start.len()..];
                    let mut depth = 1;
                    let end = rest.find(|character| {
                        depth += i32::from(character == '(') - i32::from(character == ')');
                        depth == 0
                    });
                    found.push(rest[..end.unwrap()].into());
                }
            }
        }
        found
    }

    #[test]
    fn the_code_uses_exactly_the_english_ids_and_gives_their_variables() {
        let english = variables(SOURCES[0].1);
        let mut used = BTreeSet::new();
        for invocation in invocations(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
            let id = invocation.split('"').nth(1).unwrap();
            let (&id, needed) = english.get_key_value(id).unwrap_or_else(|| panic!("no `{id}`"));
            let arguments = invocation.split(',').skip(1);
            let given: BTreeSet<_> =
                arguments.map(|argument| argument.split('=').next().unwrap().trim()).collect();
            assert!(needed.iter().all(|name| given.contains(name)), "{invocation}");
            used.insert(id);
        }
        assert_eq!(used, english.into_keys().collect());
    }

    #[test]
    fn every_catalogue_has_every_message_with_the_same_variables_and_options() {
        let english = variables(SOURCES[0].1);
        let options = |message: &Message| -> BTreeSet<String> {
            let parts = message.parts().iter().filter(|part| !matches!(part, MessagePart::Text(_)));
            parts.map(|part| format!("{part:?}")).collect()
        };
        for (language, source) in SOURCES {
            assert_eq!(FluentFile::parse(source).errors, [], "{language}");
            let translated = variables(source);
            assert!(translated.keys().eq(english.keys()), "{language}");
            for (&id, names) in &english {
                let is_kept = |name: &&str| language == "en" || !name.starts_with("english_");
                let kept: BTreeSet<_> = names.iter().copied().filter(is_kept).collect();
                assert_eq!(translated[id], kept, "{id} in {language}");
                let arguments = names.iter().map(|&name| (name, name.into())).collect();
                let message = Message::from_catalogue(id, arguments);
                let translation = message.translated(language).unwrap();
                assert_eq!(options(&translation), options(&message), "{id} in {language}");
            }
        }
    }

    #[test]
    fn numbers_choose_a_form_and_clauses_are_translated_too() {
        let gap = |count: &str| catalogued!("fault-gap", at = "0,1", count).spelt(&Keywords);
        assert_eq!(gap("1"), "the square at 0,1 is not covered");
        assert_eq!(gap("007"), "007 squares, starting at 0,1, are not covered");

        let idle = |why: Message| {
            catalogued!("idle", option = Message::option("seed"), why).translated_only_with(&why)
        };
        let german = idle(catalogued!("idle-no-text")).translated("de").unwrap();
        assert_eq!(
            german.spelt(&Keywords),
            "`seed` bewirkt nichts: diese Abbildung hat keinen Text"
        );
        assert_eq!(idle("for a reason in English".into()).translated("de"), None);
    }
}
