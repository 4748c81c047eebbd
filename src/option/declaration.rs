//! All that is known of one option.

use std::ops::RangeInclusive;

use super::command::panels;
use super::{Command, Need, Slot, Syntax, Value};
use crate::error::{Error, Result};
use crate::limits::{REPEATS, check_text};
use crate::words::grouped;

/// The group in which the help lists an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// Which figure.
    Figure,
    /// Which board.
    Board,
    /// The pages of a handout.
    Pages,
    /// Where it goes.
    Output,
    /// Figures in several parts.
    Parts,
    /// How big.
    Size,
    /// How it looks.
    Look,
    /// Which part of the tiling.
    Part,
    /// How it runs.
    Running,
}

/// What an option is about, in a recipe that has parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The parts inherit it, and each may have its own.
    Shared,
    /// It holds for all parts, and none may differ.
    Page,
    /// The whole may have one and each part another, which have nothing to do with each other.
    Own,
}

/// One option, as data from which a front end builds its flags, fields or arguments.
#[derive(Debug)]
pub struct Declaration {
    /// The key in a file, and the long flag.
    pub key: String,
    /// The short flag.
    pub short: Option<char>,
    /// What stands for the value in the help.
    pub placeholder: &'static str,
    /// Its group in the help.
    pub heading: Heading,
    /// The kind of value.
    pub syntax: Syntax,
    /// Whether it may be given more than once.
    pub is_repeatable: bool,
    /// Whether one text may hold several values, with commas between them.
    pub has_commas: bool,
    /// Whether only a recipe can hold it. Such a text may be given as a list of its lines.
    pub is_recipe_only: bool,
    /// The value that is meant when the option is given with none.
    pub implied: Option<&'static str>,
    /// The value that holds when the option is not given, if that is always the same.
    pub default: Option<Value>,
    scope: Scope,
    /// Whether the pages of a booklet inherit it, whatever its scope is in a figure.
    is_shared_by_pages: bool,
    /// Whether its values add to those of a style file or of the whole, rather than replace them.
    pub(crate) adds_up: bool,
    pub(crate) needs: Vec<Need>,
    pub(crate) excludes: Vec<&'static str>,
    /// The keys among `excludes` that one command allows beside it after all.
    tolerated: Vec<(Command, &'static str)>,
    help: String,
    /// The default in words, where it depends on other things.
    usually: Option<&'static str>,
    own_help: Vec<(Command, String)>,
    commands: Vec<Command>,
    exceptions: Vec<(Command, &'static str)>,
    range: Option<RangeInclusive<u64>>,
    /// The most values that it takes, if it is repeatable.
    most: usize,
}

/// The rules that stand in `#[option(...)]`.
impl Declaration {
    pub(crate) fn new(
        field: &str,
        help: &str,
        heading: Heading,
        slot: &dyn Slot,
        default: Option<Value>,
    ) -> Self {
        let syntax = slot.syntax();
        let placeholder = match syntax {
            Syntax::Number => "N",
            Syntax::Path => "FILE",
            Syntax::Words(_) => "WHICH",
            Syntax::Text | Syntax::Notation | Syntax::Switch => "TEXT",
        };
        Self {
            key: field.replace('_', "-"),
            short: None,
            placeholder,
            heading,
            syntax,
            is_repeatable: slot.is_repeatable(),
            is_recipe_only: false,
            implied: None,
            default,
            scope: match heading {
                Heading::Size | Heading::Pages | Heading::Output | Heading::Running => Scope::Page,
                _ => Scope::Shared,
            },
            is_shared_by_pages: false,
            adds_up: false,
            needs: Vec::new(),
            excludes: Vec::new(),
            tolerated: Vec::new(),
            help: help.trim().into(),
            usually: None,
            own_help: Vec::new(),
            commands: Vec::new(),
            exceptions: Vec::new(),
            range: None,
            most: REPEATS,
            has_commas: false,
        }
    }

    /// A key other than the field's name.
    pub(crate) fn named(self, key: &str) -> Self {
        Self { key: key.into(), ..self }
    }

    pub(crate) fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    pub(crate) fn value(self, placeholder: &'static str) -> Self {
        Self { placeholder, ..self }
    }

    pub(crate) fn under(self, heading: Heading) -> Self {
        Self { heading, ..self }
    }

    pub(crate) fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub(crate) fn shared_by_pages(self) -> Self {
        Self { is_shared_by_pages: true, ..self }
    }

    pub(crate) fn adding_up(self) -> Self {
        Self { adds_up: true, ..self }
    }

    pub(crate) fn usually(self, default: &'static str) -> Self {
        Self { usually: Some(default), ..self }
    }

    /// The whole help, for commands in which the option means something else.
    pub(crate) fn help_in(mut self, commands: impl Into<Vec<Command>>, help: &str) -> Self {
        self.own_help.extend(commands.into().into_iter().map(|command| (command, help.into())));
        self
    }

    /// Commands that take it.
    pub(crate) fn of(mut self, commands: impl Into<Vec<Command>>) -> Self {
        self.commands.extend(commands.into());
        self
    }

    /// Commands among those of [`Self::of`] that know it but have no use for it, and why.
    pub(crate) fn except(mut self, commands: impl Into<Vec<Command>>, why: &'static str) -> Self {
        self.exceptions.extend(commands.into().into_iter().map(|command| (command, why)));
        self
    }

    pub(crate) fn needs(self, needs: impl Into<Vec<Need>>) -> Self {
        Self { needs: needs.into(), ..self }
    }

    /// The keys that cannot be given beside it.
    pub(crate) fn excludes(self, keys: impl Into<Vec<&'static str>>) -> Self {
        Self { excludes: keys.into(), ..self }
    }

    pub(crate) fn tolerates_in<const N: usize>(
        self,
        command: Command,
        keys: [&'static str; N],
    ) -> Self {
        Self { tolerated: keys.map(|key| (command, key)).into(), ..self }
    }

    pub(crate) fn within(self, range: RangeInclusive<u64>) -> Self {
        Self { range: Some(range), ..self }
    }

    pub(crate) fn at_most(self, most: usize) -> Self {
        Self { most, ..self }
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
    /// Whether a command knows the option, if only to say why it has no use for it.
    pub fn is_known_to(&self, command: Command) -> bool {
        let is_handed_down = || {
            self.scope == Scope::Shared && panels().iter().any(|part| self.commands.contains(part))
        };
        self.commands.contains(&command) || command == Command::Compose && is_handed_down()
    }

    /// Whether a command has a use for it.
    pub fn is_taken_by(&self, command: Command) -> bool {
        self.is_known_to(command) && self.exception(command).is_none()
    }

    /// What it does in a command, and its default.
    pub fn help(&self, command: Command) -> String {
        if let Some((_, own)) = self.own_help.iter().find(|(other, _)| *other == command) {
            return own.into();
        }
        let fixed = self.default.as_ref().filter(|_| self.syntax != Syntax::Switch);
        match self.usually.map(String::from).or(fixed.map(Value::to_string)) {
            Some(default) => format!("{} [default: {default}]", self.help),
            None => self.help.clone(),
        }
    }

    pub(crate) fn exception(&self, command: Command) -> Option<&'static str> {
        self.exceptions.iter().find(|&&(other, _)| other == command).map(|&(_, why)| why)
    }

    /// `command` is that of the whole, or of one of its parts.
    pub(crate) fn scope_in(&self, command: Command) -> Scope {
        if self.is_shared_by_pages && command.family() == "handout" {
            Scope::Shared
        } else {
            self.scope
        }
    }

    /// Whether a command with parts only hands the option down to them, and never uses it itself.
    pub(crate) fn is_only_for_parts(&self, command: Command) -> bool {
        command != Command::Compose || !self.commands.contains(&command)
    }

    /// Whether a command refuses the other option beside this one.
    pub(crate) fn rules_out(&self, other: &Self, command: Command) -> bool {
        self.excludes.contains(&&*other.key) && !self.tolerated.contains(&(command, &*other.key))
    }

    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        self.excludes.contains(&&*other.key) || other.excludes.contains(&&*self.key)
    }

    /// Whether a value asks for something. A switch that is off is as good as one never set.
    pub(crate) fn is_asked_by(&self, value: &Value) -> bool {
        !(self.syntax == Syntax::Switch && value.is("false"))
    }

    /// Puts a value in the option's field, after those that it has if it is repeatable.
    pub(super) fn fill(&self, slot: &mut dyn Slot, value: &Value) -> Result<()> {
        if self.syntax == Syntax::Path {
            check_paths(value)?;
        }
        match (value, self.implied) {
            (Value::Text(text), _) if self.has_commas => {
                slot.put(&Value::List(text.split(',').map(Value::text).collect()))
            }
            (Value::List(lines), _) if self.is_recipe_only => {
                slot.put(&Value::Text(lines.iter().map(|line| format!("{line}\n")).collect()))
            }
            (Value::Bare(_), Some(implied)) if value.is("true") => slot.put(&Value::text(implied)),
            (Value::Bare(_), Some(_)) if value.is("false") => Ok(()),
            _ => self.check_range(value).and_then(|()| slot.put(value)),
        }?;
        if slot.count() <= self.most {
            return Ok(());
        }
        let most = grouped(self.most as u64);
        let count = grouped(slot.count() as u64);
        Err(Error::limit(format!("it takes at most {most} values, and this has {count}"))
            .hint("give fewer, and each only once"))
    }

    /// A list of one is written as that one, unless its commas would then divide it.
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

    fn check_range(&self, value: &Value) -> Result<()> {
        let (Some(range), Ok(number)) = (&self.range, value.to_string().trim().parse()) else {
            return Ok(());
        };
        if range.contains(&number) {
            return Ok(());
        }
        Err(Error::input(format!("{number} is out of range")).hint(match *range.end() {
            u64::MAX => format!("give {} or more", range.start()),
            end => format!("give from {} to {end}", range.start()),
        }))
    }
}

fn check_paths(value: &Value) -> Result<()> {
    match value {
        Value::List(paths) => paths.iter().try_for_each(check_paths),
        path => check_text(&path.to_string()),
    }
}
