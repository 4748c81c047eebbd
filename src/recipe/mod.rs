//! What to make, as data, and the one function that makes it. Every front end comes through here.
//!
//! Start with `run.rs`, which has the stages of a run, and with `commands/`, which has a file for
//! each command.

mod arrange;
mod boards;
mod command_line;
pub mod command_names;
mod commands;
mod context;
mod darkening;
mod deliver;
mod editing;
mod file;
mod files;
mod idle;
mod json;
mod legibility;
mod log;
pub mod options;
mod origin;
mod parts;
mod plan;
mod product;
mod rehearsal;
mod report;
mod resume;
mod run;
mod shapes;
pub mod spec;
mod styling;
mod target;
mod validate;
mod wording;

pub use commands::Command;
use context::Context;
pub use files::Ledger;
use log::Log;
use options::{
    BoardOptions, FigureOptions, OutputOptions, PageOptions, PartsOptions, RunOptions, StyleFile,
};
use origin::Origin;
use plan::Plan;
use product::Product;
pub use product::{FileGrade, Findings};
pub use rehearsal::Rehearsal;
pub use report::Report;

use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::option::{Declaration, Options, Value, gather};
use crate::style::Style;
use crate::words::nearest;

/// A command and its options: all that a command line or a recipe file can say.
///
/// Each option is a method of the same name, here or on [`Style`]; only `style` is
/// [`style_file`](Self::style_file). The method of a repeatable option, such as `defect`, `tile` or
/// `output`, adds a value each time it is called, unless it takes a whole list. So does `part`.
/// Mistakes are reported when the recipe is run.
///
/// ```
/// use triomino::choice::{Stride, Theme};
/// use triomino::{Command, Host, Length, Recipe, Style};
///
/// let recipe = Recipe::new(Command::Steps)
///     .size(8, 8)
///     .defect((2, 5))
///     .by(Stride::Level)
///     .style(Style::new().theme(Theme::Dark).width(Length::px(400)))
///     .output("levels.gif");
/// let report = recipe.run(&Host::memory())?;
/// assert!(report.file("levels.gif").is_some_and(|gif| gif.starts_with(b"GIF89a")));
/// # Ok::<(), triomino::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Recipe {
    command: Command,
    figure: FigureOptions,
    board: BoardOptions,
    pages: PageOptions,
    output: OutputOptions,
    arranging: PartsOptions,
    style: Style,
    saved: StyleFile,
    running: RunOptions,
    parts: Vec<Recipe>,
    /// Where the recipe was read. This is `None` for one that was built in code.
    origin: Option<Origin>,
    /// Whether later runs may write other formats, which may use options that are idle in this one.
    is_in_any_format: bool,
    /// Whether the recipe comes from the record in a batch's folder, and so must write only there.
    is_recorded: bool,
}

gather!(Recipe { figure, board, pages, output, arranging, style, saved, running });

impl Recipe {
    /// A command with no options yet.
    pub fn new(command: Command) -> Self {
        Self { command, ..Self::default() }
    }

    /// The options of size, look, wording and part, in place of any that it had. If the style was
    /// read from a file that gives `one-based`, that holds unless the recipe gives its own.
    pub fn style(mut self, mut style: Style) -> Self {
        self.board.one_based = self.board.one_based.or(style.one_based.take());
        Self { style, ..self }
    }

    /// Any option by its name, with its value as it would be typed on the command line.
    ///
    /// ```
    /// use triomino::{Command, Recipe};
    ///
    /// let recipe = Recipe::new(Command::Draw).set("palette", "ocean")?.set("grid", "true")?;
    /// assert!(recipe.set("width", "wide").is_err());
    /// # Ok::<(), triomino::Error>(())
    /// ```
    pub fn set(self, option: &str, value: &str) -> Result<Self> {
        self.set_value(option, &Value::text(value))
    }
}

/// What front ends need besides the public methods.
#[doc(hidden)]
impl Recipe {
    /// Every option of every command, in the order of the help.
    pub fn options() -> Vec<&'static Declaration> {
        Self::declarations()
    }

    /// A recipe from the name of a command, or of a booklet such as `handout ladder,unique`.
    pub fn named(name: &str) -> Result<Self> {
        let (family, kinds) = name.trim().split_once(' ').unwrap_or_default();
        if !family.eq_ignore_ascii_case("handout") || !kinds.contains(',') {
            return name.parse().map(Self::new);
        }
        parts::check_part_count(kinds.split(',').count())?;
        let mut booklet = Self::new(Command::Handout);
        for kind in kinds.split(',') {
            booklet.parts.push(Self::new(format!("handout {kind}").parse()?));
        }
        Ok(booklet)
    }

    /// Marks a figure whose formats are asked for later, one at a time.
    pub fn in_any_format(self) -> Self {
        Self { is_in_any_format: true, ..self }
    }

    /// The same as [`Self::set`], for a value that may be a path or a list.
    pub fn set_value(mut self, name: &str, value: &Value) -> Result<Self> {
        let option = Self::find(name).ok_or_else(|| self.unknown_option(name))?;
        self.put(option, value).map_err(|error| error.in_option(&option.key))?;
        Ok(self)
    }

    fn unknown_option(&self, name: &str) -> Error {
        let keys = Self::options().into_iter().map(|option| option.key.as_str());
        let hint = match nearest(name, keys) {
            Some(key) => catalogued!("did-you-mean-option", option = Message::option(key)),
            None => catalogued!("help-lists-options", command = self.command),
        };
        Error::input(catalogued!("not-an-option", name)).hint(hint)
    }
}
