//! One run of a recipe: what every command has to work with.

use std::cell::{Cell, OnceCell, RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::needs::Findings;
use super::target::Target;
use super::{Recipe, Rehearsal, Report, commands};
use crate::error::{Error, Place, Result};
use crate::export::output::{Output, cannot_write, unless_pipe_closed};
use crate::host::{Host, Input, Inputs, Job, Remark, Store};
use crate::layout::Design;
use crate::limits::{FileLimit, RUN_CHARACTERS};
use crate::message::Message;
use crate::option::{Declaration, Scope, Value};
use crate::scene::Font;
use crate::style::Style;
use crate::words::grouped;

pub struct Run<'a> {
    pub recipe: &'a Recipe,
    pub host: &'a Host,
    pub store: &'a dyn Store,
    pub job: &'a Job<'a>,
    pub inputs: &'a Inputs,
    pub targets: Vec<Target>,
    /// The recipe's own, over its style file and the command's defaults.
    pub style: Style,
    /// The options whose needs it judges. Those that go to parts are judged there.
    pub judged: Vec<(&'static Declaration, Value)>,
    pub findings: RefCell<Findings>,
    /// If it makes a part of another's figure: that run, and which part.
    whole: Option<(&'a Run<'a>, usize)>,
    /// Loaded when it is first needed, since data has no use for a font.
    design: OnceCell<Design>,
    journal: &'a Journal,
}

/// What a run shares with the runs of its parts.
#[derive(Default)]
struct Journal {
    ledger: RefCell<Ledger>,
    said: RefCell<BTreeSet<String>>,
    report: RefCell<Report>,
    fonts: RefCell<Vec<Font>>,
    /// The characters of the user's own text so far.
    characters: Cell<usize>,
    /// `None` if the run is to write its files.
    rehearsal: Option<RefCell<Rehearsal>>,
}

/// The files of recipes that are run together.
#[derive(Default)]
pub struct Ledger {
    /// Each output, with the recipe that wrote it.
    outputs: BTreeMap<PathBuf, PathBuf>,
    inputs: Arc<Inputs>,
}

impl Run<'_> {
    pub fn make(
        recipe: &Recipe,
        host: &Host,
        ledger: &mut Ledger,
        is_rehearsal: bool,
    ) -> Result<Rehearsal> {
        let inputs = ledger.inputs.clone();
        inputs.renew_limits();
        if let Some(file) = recipe.file() {
            inputs.add(Input::Stored(file.into()), &*host.store());
        }
        let host = &host.for_run(inputs.clone(), recipe.running.quiet());
        let (store, mut job) = (host.store(), Job::new(host));
        job.threads = recipe.running.jobs.map(|threads| threads.count());
        job.timeout = recipe.running.timeout().0;
        job.check()?;

        // Only what is asked now is judged: a recorded recipe was judged when it first ran.
        let (mut judged, resumed) = (recipe.asked(), recipe.resumed(host)?);
        let recipe = resumed.as_ref().unwrap_or(recipe);
        let targets = recipe.targets(host.terminal().and_then(|terminal| terminal.screen()))?;
        let style = recipe.whole_style(host)?;
        judged.retain(|(option, _)| {
            recipe.parts.is_empty() || option.scope_in(recipe.command) != Scope::Shared
        });
        let journal = Journal {
            ledger: std::mem::take(ledger).into(),
            rehearsal: is_rehearsal.then(RefCell::default),
            ..Journal::default()
        };
        let run = Run {
            recipe,
            host,
            store: &*store,
            job: &job,
            inputs: &inputs,
            targets,
            style,
            judged,
            findings: RefCell::default(),
            whole: None,
            design: OnceCell::new(),
            journal: &journal,
        };
        let made = run.perform(commands::make).map(|()| run.note_borrowed_fonts());
        *ledger = journal.ledger.take();
        made?;
        let is_quiet = recipe.running.quiet();
        let report = Report { files: store.into_files(), is_quiet, ..journal.report.take() };
        Ok(Rehearsal { report, ..journal.rehearsal.unwrap_or_default().into_inner() })
    }

    /// Does some work with the run of one of the recipe's parts.
    pub fn in_part<T>(&self, nth: usize, work: impl FnOnce(&Run) -> Result<T>) -> Result<T> {
        let part = &self.recipe.parts[nth];
        let done = self.recipe.completed(part).and_then(|recipe| {
            let run = Run {
                recipe: &recipe,
                targets: self.targets.clone(),
                style: self.style_of(part)?,
                judged: recipe.asked(),
                findings: RefCell::default(),
                whole: Some((self, nth)),
                design: OnceCell::new(),
                ..*self
            };
            let inherited = self.recipe.handed_down_to(part).into_iter();
            run.findings.borrow_mut().inherited =
                inherited.map(|(option, _)| (&*option.key, None)).collect();
            let made = run.perform(work)?;
            self.findings.borrow_mut().add_part(run.findings.take());
            Ok(made)
        });
        done.map_err(|error| error.in_part(nth))
    }

    fn perform<T>(&self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        self.check_needs()?;
        self.warn_of_style();
        self.check_wording()?;
        work(self)
    }

    pub fn rehearsal(&self) -> Option<RefMut<'_, Rehearsal>> {
        self.journal.rehearsal.as_ref().map(RefCell::borrow_mut)
    }

    pub fn is_in_any_format(&self) -> bool {
        self.whole.map_or(self, |(whole, _)| whole).recipe.is_in_any_format
    }

    /// Whether any of its outputs is a picture.
    pub fn has_picture(&self) -> bool {
        self.targets.iter().any(|target| target.picture_format().is_some())
    }

    pub fn is_part(&self) -> bool {
        self.whole.is_some()
    }

    pub fn note(&self, message: impl Into<Message>) {
        self.remark(Remark::note(message));
    }

    pub fn warn(&self, message: impl Into<Message>) {
        self.remark(Remark::warning(message));
    }

    /// Each is made once, however many outputs give rise to it.
    pub fn remark(&self, mut remark: Remark) {
        if let Some((_, nth)) = self.whole {
            remark = remark.at(Place::Part(nth));
        }
        // A warning names the recipe's file, since many may be run together.
        if let Some(file) = self.recipe.file().filter(|_| remark.is_warning()) {
            remark = remark.at(Place::Other(file.display().into()));
        }
        if self.journal.said.borrow_mut().insert(remark.to_string()) {
            self.host.tell(&remark);
            self.journal.report.borrow_mut().remarks.push(remark);
        }
    }

    /// Enters a file in the ledger, and refuses it if an earlier recipe has written it.
    pub fn enter(&self, place: &Path, name: &Path) -> Result<()> {
        let Some(own) = self.recipe.file() else { return Ok(()) };
        let mut ledger = self.journal.ledger.borrow_mut();
        match ledger.outputs.entry(place.into()).or_insert_with(|| own.into()) {
            writer if writer == own => Ok(()),
            other => {
                Err(Error::input(format!("{} writes {} too", other.display(), name.display()))
                    .hint("give each a name of its own"))
            }
        }
    }

    /// Makes the command end with this error, though its files are written, as `check` needs.
    pub fn reject(&self, error: Error) {
        self.journal.report.borrow_mut().rejection = Some(error);
    }

    pub fn print(&self, output: &Output) -> Result<()> {
        let written = match self.host.terminal() {
            Some(terminal) => output.write(terminal.output(), self.job),
            None => output.write(&mut self.journal.report.borrow_mut().printed, self.job),
        };
        unless_pipe_closed(written).map_err(cannot_write(Path::new("standard output")))
    }

    /// Reads the class list or the board that an option names.
    pub fn read<T>(
        &self,
        option: &'static str,
        name: &Path,
        limit: FileLimit,
        parse: impl FnOnce(Vec<u8>) -> Result<T>,
    ) -> Result<T> {
        let path = self.recipe.path_to_read(name, self.store);
        path.and_then(|path| self.host.read(&path, limit, parse))
            .map_err(|error| error.about(option))
    }

    /// Where a file that an option names is to be written. It may not be one that the run has read.
    pub fn path_to_write(
        &self,
        option: &'static str,
        name: &Path,
        extensions: &[&str],
    ) -> Result<PathBuf> {
        let path = self.recipe.path_to_write(option, name, extensions, self.store)?;
        self.inputs.protect(&path, self.store).map_err(|error| error.about(option))?;
        Ok(path)
    }

    /// Counts a text of the user's towards the limit of the whole run.
    pub fn count_text(&self, text: &str) -> Result<()> {
        let total = self.journal.characters.get() + text.chars().count();
        self.journal.characters.set(total);
        if total <= RUN_CHARACTERS {
            return Ok(());
        }
        let most = grouped(RUN_CHARACTERS as u64);
        Err(Error::limit(format!("the texts of a run have at most {most} characters in all"))
            .hint("give fewer or shorter ones"))
    }

    pub fn design(&self) -> Result<Design> {
        if let Some(design) = self.design.get() {
            return Ok(design.clone());
        }
        let mut design = match self.whole {
            Some((whole, _)) if whole.style.words.font == self.style.words.font => {
                Design::new(&self.style, whole.design()?.font)
            }
            _ => Design::load(&self.style, self.host)?,
        };
        match self.whole {
            Some((whole, _)) => design.language = whole.design()?.language,
            None => {
                design.language.flaws().iter().for_each(|flaw| self.warn(format!("--lang: {flaw}")))
            }
        }
        self.journal.fonts.borrow_mut().push(design.font.clone());
        Ok(self.design.get_or_init(|| design).clone())
    }

    /// Another machine may have other fonts, and so give other bytes.
    fn note_borrowed_fonts(&self) {
        let families =
            BTreeSet::from_iter(self.journal.fonts.borrow().iter().flat_map(Font::system_families));
        if !families.is_empty() {
            let families = Vec::from_iter(families).join(", ");
            self.note(format!("some characters come from this system's fonts: {families}; name them with --font to get the same elsewhere"));
        }
    }
}
