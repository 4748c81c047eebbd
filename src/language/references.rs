//! Follows every variant of a user's message through the terms and messages that it refers to.
//!
//! Fluent finds a broken reference only when a count happens to choose that variant. This finds it
//! when the file is read, and knows its line.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentValue;
use fluent_syntax::ast::{
    CallArguments, Entry, Expression, Identifier, InlineExpression, Pattern, PatternElement,
    Variant, VariantKey,
};

use super::built_in::MESSAGES;
use crate::error::{Error, Result};
use crate::fluent::{Count, FluentFile, NUMBER, NUMBER_OPTIONS};
use crate::words::nearest;

/// The most opening brackets in one message, both as it is written and once its references are
/// filled in. Fluent recurses on each, and gives up on a message that has more.
pub const MAX_BRACKETS: usize = 100;

/// The plural categories, which are the only words that a number can choose a variant by.
const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The patterns of a file, by the name that refers to each, such as `tile`, `-tile` or `-tile.gender`.
pub struct Patterns<'a> {
    file: &'a FluentFile<'a>,
    by_name: BTreeMap<String, &'a Pattern<&'a str>>,
}

/// What a message needs from outside its own text. Each name is a slice of the file.
#[derive(Default)]
pub struct Needs<'a> {
    /// The variables that the program must give it.
    pub variables: Vec<&'a str>,
    /// The file's messages that it refers to.
    pub messages: BTreeSet<&'a str>,
    /// The program's messages that it refers to, and that the file leaves untranslated.
    pub untranslated: Vec<&'a str>,
}

impl<'a> Patterns<'a> {
    pub fn of(file: &'a FluentFile<'a>) -> Self {
        let mut by_name = BTreeMap::new();
        for entry in &file.tree.body {
            let (dash, id, value, attributes) = match entry {
                Entry::Message(entry) => ("", &entry.id, entry.value.as_ref(), &entry.attributes),
                Entry::Term(entry) => ("-", &entry.id, Some(&entry.value), &entry.attributes),
                _ => continue,
            };
            by_name.extend(value.map(|value| (full_name(dash, id, None), value)));
            for attribute in attributes {
                by_name.insert(full_name(dash, id, Some(&attribute.id)), &attribute.value);
            }
        }
        Self { file, by_name }
    }

    /// What a message needs, or `None` if the file has no text for it. A message that could never
    /// be formatted is an error.
    pub fn needs(&self, id: &str) -> Result<Option<Needs<'a>>> {
        let Some(pattern) = self.by_name.get(id) else { return Ok(None) };
        let mut walk =
            Walk { patterns: self, trail: vec![id.into()], brackets: 0, needs: Needs::default() };
        walk.pattern(pattern, &mut Scope::Message)?;
        Ok(Some(walk.needs))
    }
}

fn full_name(dash: &str, id: &Identifier<&str>, attribute: Option<&Identifier<&str>>) -> String {
    match attribute {
        Some(attribute) => format!("{dash}{}.{}", id.name, attribute.name),
        None => format!("{dash}{}", id.name),
    }
}

/// Where variables get their values.
#[derive(Clone, Copy)]
enum Scope<'a> {
    /// From the program.
    Message,
    /// From the arguments of the term that is being filled in, if it has any.
    Term(Option<&'a CallArguments<&'a str>>),
    /// From nowhere: `fluent-bundle` forgets a term's arguments once that has used another term.
    Forgotten,
}

/// The check of one message.
struct Walk<'a, 'p> {
    patterns: &'p Patterns<'a>,
    /// The names of the message and of the references that have led from it to here.
    trail: Vec<String>,
    /// The placeables and calls so far.
    brackets: usize,
    needs: Needs<'a>,
}

impl<'a> Walk<'a, '_> {
    fn pattern(&mut self, pattern: &'a Pattern<&'a str>, scope: &mut Scope<'a>) -> Result<()> {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.placeable(expression, scope)?;
            }
        }
        Ok(())
    }

    fn placeable(&mut self, inside: &'a Expression<&'a str>, scope: &mut Scope<'a>) -> Result<()> {
        self.count_bracket()?;
        let (selector, variants) = match inside {
            Expression::Inline(inline) => return self.inline(inline, scope),
            Expression::Select { selector, variants } => (selector, variants),
        };
        // A term may choose by an argument that it is not given, and then takes its default.
        let is_variable = matches!(selector, InlineExpression::VariableReference { .. });
        if !(is_variable && matches!(scope, Scope::Term(_))) {
            self.inline(selector, scope)?;
        }
        if matches!(scope, Scope::Message) && is_number(selector) {
            self.check_categories(variants)?;
        }
        let before = *scope;
        for variant in variants {
            let mut after = before;
            self.pattern(&variant.value, &mut after)?;
            if matches!(after, Scope::Forgotten) {
                *scope = after;
            }
        }
        Ok(())
    }

    /// Refuses a variant that no number could choose. The default one is chosen whatever its name.
    fn check_categories(&self, variants: &[Variant<&str>]) -> Result<()> {
        for variant in variants.iter().filter(|variant| !variant.default) {
            if let VariantKey::Identifier { name } = variant.key
                && !CATEGORIES.contains(&name)
            {
                let hint = format!("give a number, or one of {}", CATEGORIES.join(", "));
                return Err(self.refusal(name, format!("`{name}` is not a plural category"), hint));
            }
        }
        Ok(())
    }

    fn inline(&mut self, inline: &'a InlineExpression<&str>, scope: &mut Scope<'a>) -> Result<()> {
        match inline {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {
                Ok(())
            }
            InlineExpression::Placeable { expression } => self.placeable(expression, scope),
            InlineExpression::VariableReference { id } => self.variable(id.name, *scope),
            InlineExpression::FunctionReference { id, arguments } => {
                self.call(id.name, arguments, scope)
            }
            InlineExpression::MessageReference { id, attribute } => {
                let name = full_name("", id, attribute.as_ref());
                if MESSAGES.contains_key(&name) && !self.patterns.by_name.contains_key(&name) {
                    self.needs.untranslated.push(id.name);
                    return Ok(());
                }
                self.needs.messages.insert(id.name);
                self.follow(name, id.name, scope)
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                let name = full_name("-", id, attribute.as_ref());
                if arguments.as_ref().is_some_and(|given| !are_named_literals(given)) {
                    let hint =
                        format!("name each and spell it out, as in {name}(case: \"dative\")");
                    let problem = format!("`{name}` cannot take these arguments");
                    return Err(self.refusal(id.name, problem, hint));
                }
                if matches!(scope, Scope::Term(_)) {
                    *scope = Scope::Forgotten;
                }
                self.follow(name, id.name, &mut Scope::Term(arguments.as_ref()))
            }
        }
    }

    fn variable(&mut self, name: &'a str, scope: Scope<'a>) -> Result<()> {
        let is_among =
            |given: &CallArguments<&str>| given.named.iter().any(|a| a.name.name == name);
        match scope {
            Scope::Message => self.needs.variables.push(name),
            Scope::Term(given) if given.is_some_and(is_among) => {}
            Scope::Term(_) => {
                let problem = format!("a term cannot see the ${name} of `{}`", self.trail[0]);
                return Err(self.refusal(
                    name,
                    problem,
                    format!("use ${name} in the message itself"),
                ));
            }
            Scope::Forgotten => {
                let problem = format!("a term cannot use ${name} after another term");
                return Err(self.refusal(name, problem, "write out the other term's words".into()));
            }
        }
        Ok(())
    }

    fn call(
        &mut self,
        function: &'a str,
        arguments: &'a CallArguments<&'a str>,
        scope: &mut Scope<'a>,
    ) -> Result<()> {
        self.count_bracket()?;
        let example = || format!("the only function is {NUMBER}, as in {{ {NUMBER}($count) }}");
        if function != NUMBER {
            return Err(self.refusal(function, format!("there is no `{function}()`"), example()));
        }
        let [number] = arguments.positional.as_slice() else {
            return Err(self.refusal(function, format!("{NUMBER} takes one number"), example()));
        };
        for option in &arguments.named {
            let name = option.name.name;
            let apply = |value| Count::new(0, None).with_option(name, &value);
            if literal(&option.value).and_then(apply).is_none() {
                let problem = format!("{NUMBER} cannot take this `{name}`");
                return Err(self.refusal(name, problem, format!("it takes {NUMBER_OPTIONS}")));
            }
        }
        self.inline(number, scope)
    }

    /// Walks the pattern with a name. `place` is the reference to it in the file.
    fn follow(&mut self, name: String, place: &str, scope: &mut Scope<'a>) -> Result<()> {
        let by_name = &self.patterns.by_name;
        let Some(pattern) = by_name.get(&name) else {
            let hint = match nearest(&name, by_name.keys().map(String::as_str)) {
                Some(meant) if !self.trail.iter().any(|name| name == meant) => {
                    format!("did you mean `{meant}`?")
                }
                _ => "define it in this file, or write out its words; a variable starts with $"
                    .into(),
            };
            return Err(self.refusal(place, format!("`{name}` is not defined"), hint));
        };
        if self.trail.contains(&name) {
            let problem = format!("`{name}` is defined by itself");
            return Err(self.refusal(place, problem, "write out its words here".into()));
        }
        self.trail.push(name);
        self.pattern(pattern, scope)?;
        self.trail.pop();
        Ok(())
    }

    fn count_bracket(&mut self) -> Result<()> {
        self.brackets += 1;
        if self.brackets <= MAX_BRACKETS {
            return Ok(());
        }
        let id = &self.trail[0];
        let problem = format!("`{id}` and all that it refers to have over {MAX_BRACKETS} brackets");
        Err(Error::limit(problem).hint("write out the words of some references"))
    }

    fn refusal(&self, place: &str, problem: String, hint: String) -> Error {
        let line = self.patterns.file.line_of(place);
        Error::input(format!("line {line}: {problem}")).hint(hint)
    }
}

/// Whether a message's selector is sure to be a number. Other variables may hold words.
fn is_number(selector: &InlineExpression<&str>) -> bool {
    match selector {
        InlineExpression::VariableReference { id } => id.name == "count",
        InlineExpression::FunctionReference { .. } => true,
        _ => false,
    }
}

/// The value of a string or a number that is spelt out.
fn literal<'a>(expression: &InlineExpression<&'a str>) -> Option<FluentValue<'a>> {
    match *expression {
        InlineExpression::StringLiteral { value } => Some(value.into()),
        InlineExpression::NumberLiteral { value } => Some(FluentValue::try_number(value)),
        _ => None,
    }
}

fn are_named_literals(arguments: &CallArguments<&str>) -> bool {
    arguments.positional.is_empty()
        && arguments.named.iter().all(|argument| literal(&argument.value).is_some())
}
