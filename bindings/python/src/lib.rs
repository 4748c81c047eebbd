//! `triomino._core`, the native half of the Python package: recipes go in, and bytes come out.
//!
//! A recipe arrives as JSON. The package in `package/triomino` makes that from Python's values,
//! and wraps the results. `_core.pyi` there has the types of all that is declared here.

mod exceptions;
mod interrupt;
mod spelling;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    use std::ffi::OsString;
    use std::path::PathBuf;
    use std::sync::Arc;

    use pyo3::exceptions::PyValueError;
    use pyo3::prelude::*;
    use triomino::front::{self, Syntax};
    use triomino::{Command, ErrorKind, Host, Recipe, Report};

    use crate::exceptions::to_exception;
    use crate::interrupt::interruptibly;
    use crate::spelling::{PythonSpelling, keyword};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs one recipe any number of times. Each run sees the input files as they were when they
    /// were first read, so a figure stays the same when its files change.
    #[pyclass(frozen, module = "triomino._core")]
    struct Runner {
        recipe: Recipe,
        snapshot: Arc<front::Snapshot>,
    }

    #[pymethods]
    impl Runner {
        /// Takes a recipe as JSON. With `earlier`, it shares the files which that runner has read.
        #[new]
        #[pyo3(signature = (recipe, earlier = None))]
        fn new(recipe: &str, earlier: Option<&Self>) -> PyResult<Self> {
            let data = serde_json::from_str(recipe)
                .map_err(|error| PyValueError::new_err(format!("text must be Unicode: {error}")))?;
            Ok(Self {
                recipe: Recipe::from_json(&data).map_err(to_exception)?,
                snapshot: earlier.map(|runner| runner.snapshot.clone()).unwrap_or_default(),
            })
        }

        /// Reads a recipe file, whose inputs must lie in its folder or under `root`.
        #[staticmethod]
        fn open(path: PathBuf, root: Option<PathBuf>) -> PyResult<Self> {
            let mut recipe = Recipe::open(path, &Host::disk()).map_err(to_exception)?;
            if let Some(root) = root {
                recipe = recipe.root(root);
            }
            Ok(Self { recipe, snapshot: Arc::default() })
        }

        /// Writes the outputs that are named, or else the recipe's own, to the disk or to memory.
        fn run(&self, py: Python<'_>, outputs: Vec<PathBuf>, on_disk: bool) -> PyResult<Outcome> {
            let recipe =
                if outputs.is_empty() { self.recipe.clone() } else { self.with_outputs(outputs) };
            let host = if on_disk { Host::disk() } else { Host::memory() };
            let host = host.reading(self.snapshot.clone());
            let report = interruptibly(py, host, |host| recipe.run(host))?;
            Ok(Outcome(report.into()))
        }

        /// Runs a `check` with no picture. Options for pictures are allowed, since a picture may
        /// be asked for later.
        fn judge(&self, py: Python<'_>) -> PyResult<Outcome> {
            let recipe = self.with_outputs(Vec::new());
            let host = Host::disk().reading(self.snapshot.clone());
            let report = interruptibly(py, host, |host| recipe.run(host))?;
            Ok(Outcome(report.into()))
        }

        /// The text of an input file, as it was when this runner first read it.
        fn text_of(&self, path: PathBuf) -> PyResult<String> {
            self.snapshot.text(&path).map_err(to_exception)
        }

        /// Does all that writing `output` would, but keeps the pictures instead of encoding them.
        fn rehearse(&self, py: Python<'_>, output: PathBuf) -> PyResult<Outcome> {
            let recipe = self.with_outputs(vec![output]);
            let host = Host::memory().reading(self.snapshot.clone());
            interruptibly(py, host, |host| recipe.rehearse(host)).map(Outcome)
        }
    }

    impl Runner {
        /// The recipe with other outputs. An option for some other format then causes no warning.
        fn with_outputs(&self, outputs: Vec<PathBuf>) -> Recipe {
            self.recipe.clone().in_any_format().redirect(outputs)
        }
    }

    /// What a run said and wrote, or the pictures that a rehearsal kept.
    #[pyclass(frozen, module = "triomino._core")]
    struct Outcome(front::Rehearsal);

    #[pymethods]
    impl Outcome {
        /// The notes and warnings, each as whether it is a warning, and its text.
        fn remarks(&self) -> Vec<(bool, String)> {
            let remarks = self.report().remarks().iter();
            remarks.map(|remark| (remark.is_warning(), remark.spelt(&PythonSpelling))).collect()
        }

        /// What the command would send to standard output.
        fn printed(&self) -> &[u8] {
            self.report().printed()
        }

        /// The files of a run in memory.
        fn files(&self) -> Vec<(PathBuf, &[u8])> {
            self.report().files().map(|(path, bytes)| (path.into(), bytes)).collect()
        }

        /// Whether the recipe asked for no notes.
        fn is_quiet(&self) -> bool {
            self.report().is_quiet()
        }

        /// Whether `check` found faults, or could not read one of several files.
        fn is_rejected(&self) -> bool {
            self.report().rejection().is_some()
        }

        /// Whether `check` could not read one of several files.
        fn has_unread(&self) -> bool {
            self.report().rejection().is_some_and(|error| error.kind() != ErrorKind::Impossible)
        }

        /// The number of pages in all the pictures of a rehearsal.
        fn pages(&self) -> usize {
            self.0.pages()
        }

        /// The first page of a rehearsal: its bytes, and as JSON its media type, size and alt text.
        fn preview(&self, py: Python<'_>, must_be_svg: bool) -> PyResult<(Vec<u8>, String)> {
            let preview = if must_be_svg {
                // An SVG has a limit on its squares, and is mostly done before a thread could start.
                py.detach(|| self.0.svg(0, &Host::memory())).map_err(to_exception)?
            } else {
                interruptibly(py, Host::memory(), |host| self.0.preview(0, 0, host))?
            };
            let metadata = serde_json::json!(preview).to_string();
            Ok((preview.bytes, metadata))
        }

        /// The alt text of a rehearsal's first picture.
        fn alt(&self) -> Option<&str> {
            self.0.alt()
        }
    }

    impl Outcome {
        fn report(&self) -> &Report {
            &self.0.report
        }
    }

    /// The name of every command.
    #[pyfunction]
    fn commands() -> Vec<String> {
        Command::all().iter().map(Command::to_string).collect()
    }

    /// An option's keyword, its kind, its choices, whether it is repeatable, and its help.
    type OptionFields = (String, &'static str, Vec<&'static str>, bool, String);

    /// The options that a command takes.
    #[pyfunction]
    fn options(command: &str) -> PyResult<Vec<OptionFields>> {
        let command: Command = command.parse().map_err(to_exception)?;
        let mut options = Vec::new();
        for option in Recipe::options() {
            if !command.takes(option) {
                continue;
            }
            let (kind, choices) = match &option.syntax {
                Syntax::Switch => ("switch", Vec::new()),
                Syntax::Number => ("number", Vec::new()),
                Syntax::Path => ("path", Vec::new()),
                Syntax::Text => ("text", Vec::new()),
                Syntax::Words(words) => ("choice", words.clone()),
                Syntax::Notation => (option.placeholder, Vec::new()),
            };
            let help = command.help(option).spelt(&PythonSpelling);
            options.push((keyword(&option.key), kind, choices, option.is_repeatable, help));
        }
        Ok(options)
    }

    /// The `triomino` command, which takes over the process's streams and signals.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| triomino::cli::main(arguments))
    }
}
