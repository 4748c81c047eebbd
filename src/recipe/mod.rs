//! What to make, as data, and the one function that makes it. Every front end comes through here.

mod arrange;
mod boards;
mod check;
mod commands;
mod deliver;
mod examine;
mod file;
mod needs;
pub mod options;
mod origin;
mod parts;
mod rehearsal;
mod report;
mod resume;
mod run;
mod spelling;
mod styling;
mod target;
mod wording;

use options::{
    BoardOptions, FigureOptions, OutputOptions, PageOptions, PartsOptions, RunOptions, StyleFile,
};
use origin::Origin;
pub use rehearsal::Rehearsal;
pub use report::Report;
pub use run::Ledger;
use run::Run;

use crate::error::{Error, Result};
use crate::host::Host;
use crate::option::{Command, Declaration, Options, Value, gather};
use crate::style::Style;
use crate::words::nearest;

/// A command and its options: all that a command line or a recipe file can say.
///
/// Each option is a method of the same name, here or on [`Style`]; only `--style` is
/// [`style_file`](Self::style_file). It, `defect`, `output`, `format`, `instructions`, `font`,
/// `mark`, `board`, `difficulty`, `name_column` and `part` add a value each time they are called. Mistakes
/// are reported when the recipe is run.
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
    /// `None` unless it was read from text.
    origin: Option<Origin>,
    /// Whether other runs may write it in other formats, which may use what this one cannot.
    is_in_any_format: bool,
    /// Whether it comes from the record in a batch's folder, and so must write only there.
    is_recorded: bool,
}

gather!(Recipe { figure, board, pages, output, arranging, style, saved, running });

impl Recipe {
    /// A command with no options yet.
    pub fn new(command: Command) -> Self {
        Self { command, ..Self::default() }
    }

    /// The options of size, look, wording and part, in place of any that it had.
    pub fn style(self, style: Style) -> Self {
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

    /// Makes what the recipe asks for, wherever the host keeps files.
    ///
    /// No file is replaced until all are complete, so after an error they are as they were, unless
    /// the last step, renaming them, fails halfway. A batch keeps those that it has finished.
    pub fn run(&self, host: &Host) -> Result<Report> {
        self.run_among(host, &mut Ledger::default())
    }

    fn carry_out(&self, host: &Host, ledger: &mut Ledger, is_rehearsal: bool) -> Result<Rehearsal> {
        let made = self.checked().and_then(|recipe| Run::make(&recipe, host, ledger, is_rehearsal));
        made.map_err(|error| self.locate(error))
    }

    /// The options that are given, but for switches that are off.
    fn asked(&self) -> Vec<(&'static Declaration, Value)> {
        self.given().into_iter().filter(|(option, value)| option.is_asked_by(value)).collect()
    }
}

/// For front ends.
#[doc(hidden)]
impl Recipe {
    /// Every option of every command, in the order of the help.
    pub fn options() -> Vec<&'static Declaration> {
        Self::declarations()
    }

    /// By a command's name, or by that of a booklet, such as `handout ladder,unique`.
    pub fn named(name: &str) -> Result<Self> {
        match name.trim().split_once(' ') {
            Some((family, kinds))
                if family.eq_ignore_ascii_case("handout") && kinds.contains(',') =>
            {
                parts::check_part_count(kinds.split(',').count())?;
                let mut parts =
                    kinds.split(',').map(|kind| format!("handout {kind}").parse().map(Self::new));
                parts.try_fold(Self::new(Command::Handout), |booklet, part| Ok(booklet.part(part?)))
            }
            _ => name.parse().map(Self::new),
        }
    }

    /// For a figure whose formats are asked for later, one at a time.
    pub fn in_any_format(self) -> Self {
        Self { is_in_any_format: true, ..self }
    }

    /// Runs it, unless it would replace a file of another recipe in the ledger.
    pub fn run_among(&self, host: &Host, ledger: &mut Ledger) -> Result<Report> {
        self.carry_out(host, ledger, false).map(|made| made.report)
    }

    pub fn set_value(mut self, name: &str, value: &Value) -> Result<Self> {
        let option = Self::find(name).ok_or_else(|| {
            let keys = Self::options().into_iter().map(|option| option.key.as_str());
            Error::input(format!("`{name}` is not an option")).hint(match nearest(name, keys) {
                Some(key) => format!("did you mean --{key}?"),
                None => format!("`triomino {} --help` lists them", self.command),
            })
        })?;
        let key = option.key.as_str();
        self.put(option, value).map_err(|error| error.in_option(key))?;
        Ok(self)
    }
}
