//! The templates of the messages that can be translated: those that the studio's users often meet.
//!
//! Each language has a Fluent catalogue beside this file. Fluent only chooses the wording, such as
//! a plural form. It leaves a `{placeholder}` for each argument, so that the options in an argument
//! stay data. The command line, Rust, Python and Typst use the English catalogue alone.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Arguments, Message, MessagePart};

/// The code of each language, and the text of its catalogue.
const SOURCES: [(&str, &str); 1] = [("en", include_str!("en.ftl"))];

impl Message {
    /// The message's id in the catalogues, if it comes from them.
    pub fn id(&self) -> Option<&'static str> {
        self.source.as_ref().map(|&(id, _)| id)
    }

    /// The message in each language whose catalogue has it, with the code of that language.
    pub fn translations(&self) -> impl Iterator<Item = (&'static str, Self)> {
        SOURCES.iter().filter_map(|&(language, _)| Some((language, self.translated(language)?)))
    }
}

/// A message's template in a language, or `None` if the catalogue or an argument is missing.
pub fn template(language: &str, id: &str, arguments: &Arguments) -> Option<String> {
    let bundle = bundle(SOURCES.iter().position(|&(code, _)| code == language)?);
    let pattern = bundle.get_message(id)?.value()?;
    let values: FluentArgs =
        arguments.iter().map(|(name, value)| (*name, fluent_value(name, value))).collect();
    let mut errors = Vec::new();
    let template = bundle.format_pattern(pattern, Some(&values), &mut errors);
    errors.is_empty().then(|| template.into())
}

/// What Fluent gets for an argument: a whole number as such, so that it can choose a plural form,
/// and anything else as its placeholder.
fn fluent_value(name: &str, argument: &Message) -> FluentValue<'static> {
    if let [MessagePart::Text(text)] = argument.parts()
        && let Ok(number) = text.parse::<u32>()
        // Text such as `007` must come out as it was typed.
        && number.to_string() == *text
    {
        return number.into();
    }
    format!("{{{name}}}").into()
}

/// The catalogue at an index of [`SOURCES`], which is parsed when it is first needed.
fn bundle(index: usize) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; SOURCES.len()] =
        [const { OnceLock::new() }; _];
    BUNDLES[index].get_or_init(|| {
        let (code, source) = SOURCES[index];
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // Fluent's marks of direction would show in a terminal.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(valid, _)| valid);
        bundle.add_resource_overriding(resource);
        bundle
    })
}
