//! Reads facts off the syntax tree of a parsed Fluent file.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, Message, Pattern, PatternElement,
};

use crate::fluent::FluentFile;

/// The names of the variables that a message uses.
pub type Variables = BTreeSet<String>;

/// The messages of a file. Its terms, whose ids start with a dash, are left out: they are the
/// translator's own helpers, and the program never asks for one.
pub fn messages<'a, 'f>(file: &'f FluentFile<'a>) -> impl Iterator<Item = &'f Message<&'a str>> {
    file.tree.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

/// The text of a message that is plain text on one line, such as `language = fr`.
pub fn plain_text<'a>(file: &FluentFile<'a>, id: &str) -> Option<&'a str> {
    let message = messages(file).find(|message| message.id.name == id)?;
    match message.value.as_ref()?.elements.as_slice() {
        [PatternElement::TextElement { value }] => Some(value.trim()),
        _ => None,
    }
}

/// The id of each message, and the variables that it uses.
pub fn variables_by_id(file: &FluentFile) -> BTreeMap<String, Variables> {
    let mut by_id = BTreeMap::<String, Variables>::new();
    for message in messages(file) {
        let variables = by_id.entry(message.id.name.into()).or_default();
        if let Some(pattern) = &message.value {
            add_pattern(pattern, variables);
        }
    }
    by_id
}

fn add_pattern(pattern: &Pattern<&str>, variables: &mut Variables) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            add_expression(expression, variables);
        }
    }
}

fn add_expression(expression: &Expression<&str>, variables: &mut Variables) {
    match expression {
        Expression::Inline(inline) => add_inline(inline, variables),
        Expression::Select { selector, variants } => {
            add_inline(selector, variables);
            for variant in variants {
                add_pattern(&variant.value, variables);
            }
        }
    }
}

fn add_inline(inline: &InlineExpression<&str>, variables: &mut Variables) {
    match inline {
        InlineExpression::VariableReference { id } => {
            variables.insert(id.name.into());
        }
        InlineExpression::Placeable { expression } => add_expression(expression, variables),
        InlineExpression::FunctionReference { arguments, .. }
        | InlineExpression::TermReference { arguments: Some(arguments), .. } => {
            add_arguments(arguments, variables);
        }
        InlineExpression::TermReference { arguments: None, .. }
        | InlineExpression::MessageReference { .. }
        | InlineExpression::StringLiteral { .. }
        | InlineExpression::NumberLiteral { .. } => {}
    }
}

fn add_arguments(arguments: &CallArguments<&str>, variables: &mut Variables) {
    for argument in &arguments.positional {
        add_inline(argument, variables);
    }
    for argument in &arguments.named {
        add_inline(&argument.value, variables);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variables_are_found_in_selectors_and_variants_but_not_in_text() {
        let source = "\
# { $comment }
-term = { $own }
a = { \"{ $quoted }\" } $plain { $count ->
    [one] { $one }
   *[other] { { $nested } }
}
b = text
";
        let file = FluentFile::parse(source);
        let found = variables_by_id(&file);
        assert_eq!(found.keys().collect::<Vec<_>>(), ["a", "b"]);
        assert_eq!(found["a"].iter().collect::<Vec<_>>(), ["count", "nested", "one"]);
        assert_eq!(plain_text(&file, "b"), Some("text"));
        assert_eq!(plain_text(&file, "a"), None);
    }
}
