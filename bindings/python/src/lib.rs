//! `triomino._core`: recipes in, bytes out. The package around it gives them Python's types.

mod failure;
mod waiting;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    use std::ffi::OsString;
    use std::path::PathBuf;
    use std::sync::Arc;

    use pyo3::prelude::*;
    use triomino::front::{self, Syntax};
    use triomino::{Command, ErrorKind, Host, Recipe, Report};

    use crate::failure::{in_python, keyword, raise};
    use crate::waiting::interruptibly;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// A recipe, and the files that it has read.
    #[pyclass(frozen, module = "triomino._core")]
    struct Order {
        recipe: Recipe,
        snapshot: Arc<front::Snapshot>,
    }

    #[pymethods]
    impl Order {
        /// `earlier` shares the files that it has read.
        #[new]
        #[pyo3(signature = (recipe, earlier = None))]
        fn new(recipe: &str, earlier: Option<&Self>) -> PyResult<Self> {
            let data = serde_json::from_str(recipe).map_err(|error| {
                pyo3::exceptions::PyValueError::new_err(format!("text must be Unicode: {error}"))
            })?;
            let recipe = Recipe::from_json(&data).map_err(raise)?;
            Ok(Self {
                recipe,
                snapshot: earlier.map(|order| order.snapshot.clone()).unwrap_or_default(),
            })
        }

        #[staticmethod]
        fn open(path: PathBuf, root: Option<PathBuf>) -> PyResult<Self> {
            let mut recipe = Recipe::open(path, &Host::disk()).map_err(raise)?;
            if let Some(root) = root {
                recipe = recipe.root(root);
            }
            Ok(Self { recipe, snapshot: Arc::default() })
        }

        /// With the recipe's own outputs, unless others are named.
        fn run(&self, py: Python<'_>, outputs: Vec<PathBuf>, on_disk: bool) -> PyResult<Outcome> {
            let recipe =
                if outputs.is_empty() { self.recipe.clone() } else { self.writing(outputs) };
            let host = if on_disk { Host::disk() } else { Host::memory() };
            let report =
                interruptibly(py, host.reading(self.snapshot.clone()), |host| recipe.run(host))?;
            Ok(Outcome(front::Rehearsal::from(report)))
        }

        /// Runs a `check` with no picture. Its options may be for pictures that are asked for later.
        fn judge(&self, py: Python<'_>) -> PyResult<Outcome> {
            let recipe = self.writing(Vec::new());
            let host = Host::disk().reading(self.snapshot.clone());
            interruptibly(py, host, |host| recipe.run(host)).map(|report| Outcome(report.into()))
        }

        /// A file as it was when this first read it.
        fn text_of(&self, path: PathBuf) -> PyResult<String> {
            self.snapshot.text(&path).map_err(raise)
        }

        fn rehearse(&self, py: Python<'_>, output: PathBuf) -> PyResult<Outcome> {
            let (recipe, host) =
                (self.writing(vec![output]), Host::memory().reading(self.snapshot.clone()));
            interruptibly(py, host, |host| recipe.rehearse(host)).map(Outcome)
        }
    }

    impl Order {
        fn writing(&self, outputs: Vec<PathBuf>) -> Recipe {
            self.recipe.clone().in_any_format().redirect(outputs)
        }
    }

    /// What a run said and wrote, or the pictures that a rehearsal kept.
    #[pyclass(frozen, module = "triomino._core")]
    struct Outcome(front::Rehearsal);

    #[pymethods]
    impl Outcome {
        /// Each with whether it is a warning.
        fn remarks(&self) -> Vec<(bool, String)> {
            let remarks = self.report().remarks().iter();
            remarks.map(|remark| (remark.is_warning(), in_python(&remark.to_string()))).collect()
        }

        fn printed(&self) -> &[u8] {
            self.report().printed()
        }

        fn files(&self) -> Vec<(PathBuf, &[u8])> {
            self.report().files().map(|(path, bytes)| (path.into(), bytes)).collect()
        }

        /// Whether the recipe asked for no notes.
        fn is_quiet(&self) -> bool {
            self.report().is_quiet()
        }

        fn is_rejected(&self) -> bool {
            self.report().rejection().is_some()
        }

        /// Whether `check` could not read one of several files.
        fn has_unread(&self) -> bool {
            self.report().rejection().is_some_and(|error| error.kind() != ErrorKind::Impossible)
        }

        fn pages(&self) -> usize {
            self.0.pages()
        }

        /// The first page's bytes, and as JSON what is known of it.
        fn sight(&self, py: Python<'_>, must_be_svg: bool) -> PyResult<(Vec<u8>, String)> {
            // An SVG is bounded by its limit on squares, and is mostly done sooner than a thread starts.
            let sight = if must_be_svg {
                py.detach(|| self.0.svg(0, &Host::memory())).map_err(raise)?
            } else {
                interruptibly(py, Host::memory(), |host| self.0.preview(0, 0, host))?
            };
            let facts = serde_json::json!(sight).to_string();
            Ok((sight.bytes, facts))
        }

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

    /// The key, kind, choices, whether it is repeatable, and help of each option of a command.
    #[pyfunction]
    fn options(command: &str) -> PyResult<Vec<Described>> {
        let command: Command = command.parse().map_err(raise)?;
        let taken = Recipe::options().into_iter().filter(|option| option.is_taken_by(command));
        let describe = |option: &'static front::Declaration| {
            let (kind, words) = match &option.syntax {
                Syntax::Switch => ("switch", Vec::new()),
                Syntax::Number => ("number", Vec::new()),
                Syntax::Path => ("path", Vec::new()),
                Syntax::Text => ("text", Vec::new()),
                Syntax::Words(words) => ("choice", words.clone()),
                Syntax::Notation => (option.placeholder, Vec::new()),
            };
            (
                keyword(&option.key),
                kind,
                words,
                option.is_repeatable,
                in_python(&option.help(command)),
            )
        };
        Ok(taken.map(describe).collect())
    }

    type Described = (String, &'static str, Vec<&'static str>, bool, String);

    /// The `triomino` command, which takes over the process's streams and signals.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| triomino::cli::main(arguments))
    }
}
