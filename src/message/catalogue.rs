//! The templates of the messages that can be translated: those that the studio's users often meet.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Arguments;

const SOURCES: [(&str, &str); 1] = [("en", include_str!("en.ftl"))];

/// A message's template in a language, with a `{placeholder}` for each argument.
pub fn template(language: &str, id: &str, arguments: &Arguments) -> Option<String> {
    let bundle = bundle(SOURCES.iter().position(|&(code, _)| code == language)?);
    let placeholders: FluentArgs =
        arguments.iter().map(|&(name, _)| (name, format!("{{{name}}}"))).collect();
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let template = bundle.format_pattern(pattern, Some(&placeholders), &mut errors);
    errors.is_empty().then(|| template.into())
}

fn bundle(nth: usize) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; SOURCES.len()] =
        [const { OnceLock::new() }; _];
    BUNDLES[nth].get_or_init(|| {
        let (code, source) = SOURCES[nth];
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // Fluent's marks of direction would show in a terminal.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(resource);
        bundle
    })
}
