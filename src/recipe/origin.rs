//! Where a recipe was read: its paths count from there, and its errors point there.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Recipe;
use crate::error::{Error, Place, Result};
use crate::export::Format;
use crate::host::{Fence, Host, Remark, Store, is_dash};
use crate::option::Command;

#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// `None` for text from no file, whose folder is the current one.
    pub file: Option<PathBuf>,
    /// The line of each key.
    pub lines: BTreeMap<&'static str, usize>,
    /// Whether its `output` has been replaced by paths from outside.
    pub is_redirected: bool,
    /// A further folder that its class lists and boards may lie in.
    pub root: Option<PathBuf>,
}

impl Recipe {
    /// Replaces its outputs. These count from the current folder and may point anywhere, also if
    /// the recipe was read from a file. An extension wins over its `format`, and an option that the
    /// new outputs have no use for gets only a warning.
    pub fn redirect(mut self, outputs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.output.output = outputs.into_iter().map(Into::into).collect();
        if self.output.zip.is_some() {
            self.output.zip = self.output.output.pop();
        }
        let have_extensions = self.output.output.iter().all(|path| Format::of(path).is_ok());
        if have_extensions && self.command != Command::Batch {
            self.output.format.clear();
        }
        if let Some(origin) = &mut self.origin {
            origin.is_redirected = true;
            origin.lines.remove("output");
        }
        self
    }

    /// Lets a recipe that was read from text take its class lists and boards from anywhere under a
    /// folder, as well as from its own. A recipe that is built in code may read any file.
    pub fn root(mut self, folder: impl Into<PathBuf>) -> Self {
        if let Some(origin) = &mut self.origin {
            origin.root = Some(folder.into());
        }
        self
    }

    pub(super) fn is_redirected(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.is_redirected)
    }

    pub(super) fn file(&self) -> Option<&Path> {
        self.origin.as_ref()?.file.as_deref()
    }

    pub(super) fn folder(&self) -> &Path {
        self.file().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    /// Where one of its paths leads from the current folder.
    pub(super) fn path(&self, name: &Path) -> PathBuf {
        if is_dash(name) { name.into() } else { self.folder().join(name) }
    }

    /// The folder that the files of an option must stay inside, if there is one.
    pub(super) fn fence(&self, option: &str, store: &dyn Store) -> Option<Fence> {
        let origin = self.origin.as_ref()?;
        let is_free = origin.is_redirected && ["output", "zip"].contains(&option);
        (!is_free).then(|| Fence::around(self.folder(), store))
    }

    /// The same as [`Self::path`], for a class list or a board. What those hold ends up in the
    /// outputs, so a recipe from somebody else must not be able to name any file that it likes.
    pub(super) fn path_to_read(&self, name: &Path, store: &dyn Store) -> Result<PathBuf> {
        let path = self.path(name);
        let Some(origin) = self.origin.as_ref().filter(|_| !is_dash(name)) else { return Ok(path) };
        let place = store.resolve(&path);
        let admit = |folder: &Path| Fence::around(folder, store).admit(name, &place);
        if origin.root.as_deref().is_some_and(|root| admit(root).is_ok()) {
            return Ok(path);
        }
        admit(self.folder()).map(|()| path).map_err(|error| {
            error.hint("move it beside the recipe, or give --root a folder that holds it")
        })
    }

    /// The same as [`Self::path`], for what an option is to write. `extensions` are those that suit
    /// the content, and a folder has none.
    pub(super) fn path_to_write(
        &self,
        option: &'static str,
        name: &Path,
        extensions: &[&str],
        store: &dyn Store,
    ) -> Result<PathBuf> {
        let Some(fence) = self.fence(option, store) else { return Ok(name.into()) };
        let path = self.path(name);
        let admitted = fence.admit_output(name, &store.resolve(&path), extensions);
        admitted.map(|()| path).map_err(|error| error.about(option))
    }

    /// Puts the file, the part, the line and the key in front of an error, as far as they are known.
    pub(super) fn locate(&self, mut error: Error) -> Error {
        let (nth, key) = (error.part(), error.option());
        let readers = nth.and_then(|nth| self.parts.get(nth)).into_iter().chain([self]);
        let mut origins = readers.filter_map(|recipe| recipe.origin.as_ref());
        if let Some((key, line)) = origins.find_map(|origin| origin.lines.get_key_value(key?)) {
            error = error.at(Place::Line { number: *line, key: (*key).into() });
        }
        if let Some(nth) = nth {
            error = error.at(Place::Part(nth));
        }
        match self.file() {
            Some(file) => error.context(file.display()),
            None => error,
        }
    }

    /// The paths that would have to stay in its folder if it were saved, each with its option.
    fn fenced_paths(&self) -> Vec<(&'static str, &Path)> {
        let output = &self.output;
        let single = [
            ("key", &output.key),
            ("guide", &output.guide),
            ("gallery", &output.gallery),
            ("zip", &output.zip),
            ("report", &output.report),
            ("names", &self.pages.names),
        ];
        let single = single.into_iter().filter_map(|(key, path)| Some((key, path.as_deref()?)));
        let outputs = output.output.iter().map(|path| ("output", path.as_path()));
        let boards = self.board.board.iter().map(|path| ("board", path.as_path()));
        outputs.chain(single).chain(boards).filter(|(_, path)| !is_dash(path)).collect()
    }
}

/// For front ends.
#[doc(hidden)]
impl Recipe {
    /// A warning for each file that it may refuse once it is saved.
    pub fn strays(&self, host: &Host) -> Vec<Remark> {
        let store = host.store();
        let fence = Fence::around(Path::new(""), &*store);
        let mut warnings = Vec::new();
        for (option, name) in self.fenced_paths() {
            let extensions = match (option, &self.output.format[..]) {
                ("output", [format]) if self.command != Command::Batch => format.extensions(),
                _ => Vec::new(),
            };
            let place = store.resolve(name);
            let rule = if name.is_absolute() || fence.admit(name, &place).is_err() {
                "keeps to the visible files in its own folder"
            } else if fence.admit_output(name, &place, &extensions).is_err() {
                "gives each output the extension of its format"
            } else {
                continue;
            };
            let name = name.display();
            warnings.push(Remark::warning(format!(
                "a recipe {rule}, so it may refuse --{option} {name}"
            )));
        }
        warnings
    }
}
