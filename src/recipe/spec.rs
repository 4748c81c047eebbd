//! The specification of a command: all that a front end, a recipe or a run needs to know of it.
//!
//! Each command builds its own beside its code, and `commands/mod.rs` has the table of them.

use std::sync::Arc;

use super::arrange::Drawing;
use super::commands::lecture::Topic;
use super::target::Target;
use super::{Command, Context, Log, Plan, Product, Recipe};
use crate::board::Cell;
use crate::error::Result;
use crate::handout::KindSpec;
use crate::host::Screen;
use crate::layout::Design;
use crate::message::Message;
use crate::option::{Declaration, Heading, Scope};
use crate::style::Style;

/// Makes everything that a plan asks for, but writes nothing yet.
pub type Make = fn(&Plan, &mut Context) -> Result<Product>;

/// Makes the figure that a plan asks for, before it is laid out for any output.
pub type Draw = for<'a> fn(&Plan, &Design, &mut Context<'a>) -> Result<Drawing<'a>>;

/// Makes the topic of a lecture, with the input that a plan gives it.
pub type ChooseTopic = fn(&Plan, &mut Log) -> Result<Arc<dyn Topic>>;

/// Works out where a recipe's results go. The screen is that of standard output, if it has one.
pub type Targets = fn(&Recipe, Option<Screen>) -> Result<Vec<Target>>;

/// What a command does.
#[derive(Clone, Copy)]
pub enum Work {
    /// The command draws a figure, which is arranged as panels or frames for each output.
    Figure(Draw),
    /// The command shows a lecture's topic, as a figure or as text.
    Lecture(ChooseTopic),
    /// The command prints one kind of handout.
    Handout(&'static KindSpec),
    /// The command binds the handouts of its parts into booklets.
    Booklet,
    /// The command puts the figures of its parts together.
    Compose,
    /// The command makes its outputs in a way of its own. With a `panel`, it can be a part of a
    /// composed figure too.
    Custom { make: Make, panel: Option<Draw> },
}

/// Commands whose names start with the same word, and which share a page of help.
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command line shows help"))]
pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    pub examples: &'static str,
    pub members: Members,
}

/// How a command line chooses among the members of a family.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command line shows help"))]
pub enum Members {
    /// One argument names the member.
    Argument,
    /// One argument names any number of members, with this help.
    List(&'static str),
    /// Each member has a page of help of its own.
    Subcommands,
}

/// The board that a command shows if the recipe does not choose one.
#[derive(Clone, Copy)]
pub enum DefaultBoard {
    /// A square board with this side, wherever the recipe gives no size.
    Side(u32),
    /// A square board that suits the command, unless the recipe says anything at all of its board.
    Example { side: u32, defect: Option<Cell> },
}

/// The side of a chessboard.
pub const CHESSBOARD: u32 = 8;

/// All that is known of one command.
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command line shows help"))]
pub struct Spec {
    pub family: Option<&'static Family>,
    /// The last word of the name. It is empty for a command that has the name of its family.
    pub word: &'static str,
    /// One line that says what the command does.
    pub about: &'static str,
    /// The end of the command's page of help, if it has a page of its own.
    pub examples: &'static str,
    pub targets: Targets,
    pub work: Work,
    pub default_board: DefaultBoard,
    /// The style that lies beneath style files and options.
    pub default_style: Style,
    /// The option that a command line gives with no flag.
    pub positional: Option<&'static str>,
    /// The keys of the options that the command itself uses.
    options: Vec<&'static str>,
    /// The help of options that mean something particular here.
    help: Vec<(&'static str, Message)>,
    shared: Vec<&'static str>,
    redefined: Vec<&'static str>,
    always_used: Vec<&'static str>,
}

/// The constructor and the builders.
impl Spec {
    pub fn new(word: &'static str, about: &'static str, targets: Targets, work: Work) -> Self {
        Self {
            family: None,
            word,
            about,
            examples: "",
            targets,
            work,
            default_board: DefaultBoard::Side(CHESSBOARD),
            default_style: Style::new(),
            positional: None,
            options: Vec::new(),
            help: Vec::new(),
            shared: Vec::new(),
            redefined: Vec::new(),
            always_used: Vec::new(),
        }
    }

    pub fn in_family(self, family: &'static Family) -> Self {
        Self { family: Some(family), ..self }
    }

    pub fn examples(self, examples: &'static str) -> Self {
        Self { examples, ..self }
    }

    pub fn default_board(self, default_board: DefaultBoard) -> Self {
        Self { default_board, ..self }
    }

    pub fn default_style(self, default_style: Style) -> Self {
        Self { default_style, ..self }
    }

    pub fn positional(self, key: &'static str) -> Self {
        Self { positional: Some(key), ..self }
    }

    /// Adds options to those that the command takes.
    pub fn with(mut self, keys: &[&'static str]) -> Self {
        self.options.extend(keys);
        self
    }

    /// Takes back options that a group has added.
    pub fn without(mut self, keys: &[&'static str]) -> Self {
        self.options.retain(|key| !keys.contains(key));
        self
    }

    /// Replaces the whole help of an option, its default included.
    pub fn help(mut self, key: &'static str, help: impl Into<Message>) -> Self {
        self.help.push((key, help.into()));
        self
    }

    /// Names options that parts inherit here, whatever scope they are declared with.
    pub fn sharing(mut self, keys: &[&'static str]) -> Self {
        self.shared.extend(keys);
        self
    }

    /// Names options that have another meaning here. A part does not inherit them, and they rule out
    /// only each other.
    pub fn redefining(mut self, keys: &[&'static str]) -> Self {
        self.redefined.extend(keys);
        self
    }

    /// Names options that always have an effect here, and so are never reported as idle.
    pub fn always_using(mut self, keys: &[&'static str]) -> Self {
        self.always_used.extend(keys);
        self
    }
}

impl Spec {
    /// The name as it is typed, such as `explain induction`.
    pub fn name(&self) -> String {
        match self.family {
            Some(family) if self.word.is_empty() => family.name.into(),
            Some(family) => format!("{} {}", family.name, self.word),
            None => self.word.into(),
        }
    }

    /// The first word of the name.
    pub fn first_word(&self) -> &'static str {
        self.family.map_or(self.word, |family| family.name)
    }

    /// Whether the command itself uses an option, rather than only handing it to its parts.
    pub fn uses(&self, key: &str) -> bool {
        self.options.contains(&key)
    }

    /// Whether a recipe for the command may give an option.
    pub fn takes(&self, option: &Declaration) -> bool {
        if option.heading == Heading::Running || self.uses(&option.key) {
            return true;
        }
        self.scope(option) == Scope::Shared
            && self.possible_parts().any(|part| part.spec().uses(&option.key))
    }

    pub fn scope(&self, option: &Declaration) -> Scope {
        if self.shared.contains(&option.key.as_str()) { Scope::Shared } else { option.scope }
    }

    pub fn redefines(&self, option: &Declaration) -> bool {
        self.redefined.contains(&option.key.as_str())
    }

    pub fn always_uses(&self, key: &str) -> bool {
        self.always_used.contains(&key)
    }

    /// What an option does in this command, and its default.
    pub fn help_of(&self, option: &Declaration) -> Message {
        match self.help.iter().rfind(|(key, _)| *key == option.key) {
            Some((_, help)) => help.clone(),
            None => option.general_help(),
        }
    }

    /// The kind of handout that the command makes, if it makes one.
    pub fn handout_kind(&self) -> Option<&'static KindSpec> {
        if let Work::Handout(kind) = self.work { Some(kind) } else { None }
    }

    /// Whether the command's recipe may hold other recipes.
    pub fn has_parts(&self) -> bool {
        matches!(self.work, Work::Booklet | Work::Compose)
    }

    /// The commands that can be a part of this one.
    pub fn possible_parts(&self) -> impl Iterator<Item = Command> + use<> {
        let whole = self.work;
        Command::every().filter(move |part| match part.spec().work {
            Work::Figure(_) | Work::Lecture(_) | Work::Custom { panel: Some(_), .. } => {
                matches!(whole, Work::Compose)
            }
            Work::Handout(_) => matches!(whole, Work::Booklet),
            Work::Booklet | Work::Compose | Work::Custom { panel: None, .. } => false,
        })
    }
}
