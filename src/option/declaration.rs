//! All that is known of one option, whichever command takes it.

use std::ops::RangeInclusive;

use super::{Field, Key, Syntax, Value};
use crate::error::{Error, Result};
use crate::limits::{REPEATS, check_text};
use crate::message::{Message, catalogued, message};
use crate::words::grouped;

/// The group in which the help lists an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// Options that choose among the figures of a command.
    Figure,
    /// Options that choose the board and its tiling.
    Board,
    /// Options for the pages of a handout.
    Pages,
    /// Options that name the files to write.
    Output,
    /// Options that arrange the panels or frames of a figure.
    Parts,
    /// Options for the size of a figure.
    Size,
    /// Options for the colours, lines and words of a figure.
    Look,
    /// Options that show only some of a tiling.
    Excerpt,
    /// Options that change how a run goes, but not what it makes.
    Running,
}

/// What an option applies to, in a recipe that has parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The parts inherit the option, and each may give its own value.
    Shared,
    /// The option holds for the whole page, so no part may give it.
    Page,
    /// The whole and each part may give the option, and nothing is inherited.
    Own,
}

/// What an output must be able to hold, if an option is to have any effect on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The output must be a picture.
    Picture,
    /// The output must be a picture, or the coloured view on a terminal.
    Colours,
    /// The output must show each tile's colour, or list it as `json` does.
    TileColours,
}

/// One option, as data from which a front end builds its flags, fields or arguments.
#[derive(Debug)]
pub struct Declaration {
    /// The key in a file, which is also the long flag.
    pub key: String,
    /// The short flag.
    pub short: Option<char>,
    /// What stands for the value in the help.
    pub placeholder: &'static str,
    /// The option's group in the help.
    pub heading: Heading,
    /// The kind of value.
    pub syntax: Syntax,
    /// Whether the option may be given more than once.
    pub is_repeatable: bool,
    /// Whether one text may hold several values, with commas between them.
    pub has_commas: bool,
    /// Whether only a recipe can hold the option. Such a text may be given as a list of its lines.
    pub is_recipe_only: bool,
    /// The value that is meant when the option is given with none.
    pub implied: Option<&'static str>,
    /// The value that holds when the option is not given, if that is always the same.
    pub default: Option<Value>,
    pub(crate) scope: Scope,
    /// Whether the values add to those of a style file or of the whole, rather than replace them.
    pub(crate) adds_up: bool,
    pub(crate) need: Option<Need>,
    /// The keys of the options that cannot be given beside this one.
    excluded: Vec<&'static str>,
    help: &'static str,
    /// The default in words, where it depends on other things. This is a message's template.
    default_in_words: Option<&'static str>,
    range: Option<RangeInclusive<u64>>,
    /// The most values that a repeatable option takes.
    most_values: usize,
}

/// The constructor, and then the rules that may stand in `#[option(...)]`.
impl Declaration {
    pub(crate) fn new(
        key: &str,
        help: &'static str,
        heading: Heading,
        field: &dyn Field,
        default: Option<Value>,
    ) -> Self {
        let syntax = field.syntax();
        let placeholder = match syntax {
            Syntax::Number => "N",
            Syntax::Path => "FILE",
            Syntax::Words(_) => "WHICH",
            Syntax::Text | Syntax::Notation | Syntax::Switch => "TEXT",
        };
        let scope = match heading {
            Heading::Size | Heading::Pages | Heading::Output | Heading::Running => Scope::Page,
            Heading::Figure
            | Heading::Board
            | Heading::Parts
            | Heading::Look
            | Heading::Excerpt => Scope::Shared,
        };
        Self {
            key: key.into(),
            short: None,
            placeholder,
            heading,
            syntax,
            is_repeatable: field.is_repeatable(),
            has_commas: false,
            is_recipe_only: false,
            implied: None,
            default,
            scope,
            adds_up: false,
            need: None,
            excluded: Vec::new(),
            help: help.trim(),
            default_in_words: None,
            range: None,
            most_values: REPEATS,
        }
    }

    pub(crate) fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    /// Sets what stands for the value in the help.
    pub(crate) fn value(self, placeholder: &'static str) -> Self {
        Self { placeholder, ..self }
    }

    /// Lists the option under another heading than the rest of its struct.
    pub(crate) fn under(self, heading: Heading) -> Self {
        Self { heading, ..self }
    }

    pub(crate) fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub(crate) fn adding_up(self) -> Self {
        Self { adds_up: true, ..self }
    }

    /// Describes a default that is not one fixed value.
    pub(crate) fn by_default(self, words: &'static str) -> Self {
        Self { default_in_words: Some(words), ..self }
    }

    pub(crate) fn needs(self, need: Need) -> Self {
        Self { need: Some(need), ..self }
    }

    /// Names the options that cannot be given beside this one.
    pub(crate) fn excludes(self, keys: impl Into<Vec<&'static str>>) -> Self {
        Self { excluded: keys.into(), ..self }
    }

    pub(crate) fn within(self, range: RangeInclusive<u64>) -> Self {
        Self { range: Some(range), ..self }
    }

    pub(crate) fn at_most(self, most_values: usize) -> Self {
        Self { most_values, ..self }
    }

    pub(crate) fn commas(self) -> Self {
        Self { has_commas: true, ..self }
    }

    pub(crate) fn implies(self, value: &'static str) -> Self {
        Self { implied: Some(value), ..self }
    }

    pub(crate) fn recipe_only(self) -> Self {
        Self { is_recipe_only: true, ..self }
    }
}

impl Declaration {
    /// What the option does, and its default. A command may have other words for it.
    pub(crate) fn general_help(&self) -> Message {
        let default = match (self.default_in_words, &self.default) {
            (Some(words), _) => message!(words),
            (None, Some(value)) if self.syntax != Syntax::Switch => value.into(),
            (None, _) => return self.help.into(),
        };
        message!("{help} [default: {default}]", help = self.help, default)
    }

    /// Whether this is a switch that a style file can turn on, and so one that can be turned off.
    pub(crate) fn is_switch_of_style(&self) -> bool {
        self.syntax == Syntax::Switch
            && (self.heading == Heading::Look || self.key == Key::ONE_BASED)
    }

    /// Whether this option names the other as one that cannot be given beside it.
    pub(crate) fn rules_out(&self, other: &Self) -> bool {
        self.excluded.contains(&other.key.as_str())
    }

    /// Whether either option rules out the other.
    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        self.rules_out(other) || other.rules_out(self)
    }

    /// Reads a value into the option's field, after those that it has if it is repeatable.
    pub(super) fn fill(&self, field: &mut dyn Field, value: &Value) -> Result<()> {
        self.check_value(value)?;
        match (value, self.implied) {
            (Value::Text(text), _) if self.has_commas => {
                field.put(&Value::List(text.split(',').map(Value::text).collect()))?;
            }
            (Value::List(lines), _) if self.is_recipe_only => {
                field.put(&Value::Text(lines.iter().map(|line| format!("{line}\n")).collect()))?;
            }
            (Value::Bare(_), Some(implied)) if value.is("true") => {
                field.put(&Value::text(implied))?;
            }
            (Value::Bare(_), Some(_)) if value.is("false") => {}
            _ => field.put(value)?,
        }
        self.check_count(field.count())
    }

    /// Checks what a builder has put in the option's field.
    pub(super) fn validate(&self, field: &dyn Field) -> Result<()> {
        self.check_count(field.count())?;
        field.validate()?;
        field.get().map_or(Ok(()), |value| self.check_value(&value))
    }

    /// A list of one value is written as that value, unless its commas would then divide it.
    pub(super) fn simplified(&self, value: Value) -> Value {
        match value {
            Value::List(mut items)
                if self.is_repeatable && !self.has_commas && items.len() == 1 =>
            {
                items.remove(0)
            }
            value => value,
        }
    }

    /// Checks the rules that belong to the option, and not to the type of its value.
    fn check_value(&self, value: &Value) -> Result<()> {
        if self.syntax == Syntax::Path {
            check_paths(value)?;
        }
        if let Some(range) = &self.range
            && let Ok(number) = value.to_string().trim().parse()
            && !range.contains(&number)
        {
            let hint = match *range.end() {
                u64::MAX => catalogued!("give-at-least", least = range.start()),
                end => catalogued!("give-range", least = range.start(), end),
            };
            return Err(Error::input(catalogued!("out-of-range", number)).hint(hint));
        }
        Ok(())
    }

    fn check_count(&self, count: usize) -> Result<()> {
        if count <= self.most_values {
            return Ok(());
        }
        let most = grouped(self.most_values as u64);
        let count = grouped(count as u64);
        Err(Error::limit(catalogued!("too-many-values", most, count))
            .hint(catalogued!("too-many-values-hint")))
    }
}

fn check_paths(value: &Value) -> Result<()> {
    match value {
        Value::List(paths) => paths.iter().try_for_each(check_paths),
        path => check_text(&path.to_string()),
    }
}
