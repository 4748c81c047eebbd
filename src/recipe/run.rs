//! One run of a recipe: what every command has to work with.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::needs::Findings;
use super::target::Target;
use super::{Recipe, Report, commands};
use crate::error::{Error, Result};
use crate::export::output::{Output, cannot_write, unless_pipe_closed};
use crate::host::{Host, Job, Remark, Store};
use crate::layout::Design;
use crate::style::Style;

pub struct Run<'a> {
    pub recipe: &'a Recipe,
    pub host: &'a Host,
    pub store: &'a dyn Store,
    pub job: &'a Job<'a>,
    pub targets: Vec<Target>,
    /// The recipe's own, over its style file and the command's defaults.
    pub style: Style,
    pub findings: RefCell<Findings>,
    /// Loaded when it is first needed, since data has no use for a font.
    design: OnceCell<Design>,
    ledger: RefCell<&'a mut Ledger>,
    said: RefCell<BTreeSet<String>>,
    report: RefCell<Report>,
}

/// The files of recipes that are run together, each with the recipe that wrote it.
#[derive(Default)]
pub struct Ledger(BTreeMap<PathBuf, PathBuf>);

impl Run<'_> {
    pub fn make(recipe: &Recipe, host: &Host, ledger: &mut Ledger) -> Result<Report> {
        let host = &host.for_run(recipe.running.quiet());
        let (store, mut job) = (host.store(), Job::new(host));
        job.threads = recipe.running.jobs.map(|threads| threads.count());
        job.timeout = recipe.running.timeout().0;
        job.check()?;

        let run = Run {
            recipe,
            host,
            store: &*store,
            job: &job,
            targets: recipe.targets(host.terminal().and_then(|terminal| terminal.screen()))?,
            style: recipe.whole_style(host)?,
            findings: RefCell::default(),
            design: OnceCell::new(),
            ledger: RefCell::new(ledger),
            said: RefCell::default(),
            report: RefCell::default(),
        };
        run.check_needs()?;
        run.warn_of_style();
        run.check_wording()?;
        commands::make(&run)?;
        run.note_borrowed_fonts();
        let report = run.report.into_inner();
        Ok(Report { files: store.into_files(), ..report })
    }

    pub fn note(&self, text: impl Into<String>) {
        self.remark(Remark::note(text));
    }

    /// It names the recipe's file, since many may be run together.
    pub fn warn(&self, text: impl Into<String>) {
        let place = self.recipe.file().map(|file| format!("{}: ", file.display()));
        self.remark(Remark::warning(place.unwrap_or_default() + &text.into()));
    }

    /// Each is made once, however many outputs give rise to it.
    fn remark(&self, remark: Remark) {
        if self.said.borrow_mut().insert(remark.to_string()) {
            self.host.tell(&remark);
            self.report.borrow_mut().remarks.push(remark);
        }
    }

    /// Refuses a file that an earlier recipe has written.
    pub fn enter(&self, place: &Path, name: &Path) -> Result<()> {
        let Some(own) = self.recipe.file() else { return Ok(()) };
        let mut ledger = self.ledger.borrow_mut();
        match ledger.0.entry(place.into()).or_insert_with(|| own.into()) {
            writer if writer == own => Ok(()),
            other => {
                Err(Error::input(format!("{} writes {} too", other.display(), name.display()))
                    .hint("give each a name of its own"))
            }
        }
    }

    /// The answer is no, though the run has done its work.
    pub fn reject(&self, error: Error) {
        self.report.borrow_mut().rejection = Some(error);
    }

    pub fn print(&self, output: &Output) -> Result<()> {
        let written = match self.host.terminal() {
            Some(terminal) => output.write(terminal.output(), self.job),
            None => output.write(&mut self.report.borrow_mut().printed, self.job),
        };
        unless_pipe_closed(written).map_err(cannot_write(Path::new("standard output")))
    }

    /// Reads the file that an option names.
    pub fn read<T>(
        &self,
        option: &'static str,
        path: &Path,
        read: impl FnOnce(Box<dyn Read>) -> Result<T>,
    ) -> Result<T> {
        self.host.read(&self.recipe.path(path), read).map_err(|error| error.about(option))
    }

    pub fn design(&self) -> Result<Design> {
        if let Some(design) = self.design.get() {
            return Ok(design.clone());
        }
        let design = Design::load(&self.style, self.host)?;
        Ok(self.design.get_or_init(|| design).clone())
    }

    /// Another machine may have other fonts, and so give other bytes.
    fn note_borrowed_fonts(&self) {
        let families = self.design.get().map(|design| design.font.borrowed()).unwrap_or_default();
        if !families.is_empty() {
            let families = families.join(", ");
            self.note(format!("some characters come from this system's fonts: {families}; name them with --font to get the same elsewhere"));
        }
    }
}
