//! Where a recipe was read: its paths count from there, and its errors point there.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Recipe;
use crate::error::{Error, Result};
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

    /// The same as [`Self::path`], for a file that an option is to write.
    pub(super) fn path_to_write(
        &self,
        option: &'static str,
        name: &Path,
        store: &dyn Store,
    ) -> Result<PathBuf> {
        let fence = self.fence(option, store);
        let path = if fence.is_some() { self.path(name) } else { name.into() };
        let place = || store.resolve(&path);
        let admitted = match fence {
            _ if self.file().is_some_and(|file| store.resolve(file) == place()) => {
                Err(Error::input(format!("{} is the recipe itself", name.display()))
                    .hint("give the output a name of its own"))
            }
            Some(fence) => fence.admit(name, &place()),
            None => Ok(()),
        };
        admitted.map(|()| path.clone()).map_err(|error| error.about(option))
    }

    /// Puts the file, the part, the line and the key in front of an error, as far as they are known.
    pub(super) fn locate(&self, mut error: Error) -> Error {
        let (nth, key) = (error.part(), error.option());
        let readers = nth.and_then(|nth| self.parts.get(nth)).into_iter().chain([self]);
        let mut origins = readers.filter_map(|recipe| recipe.origin.as_ref());
        if let Some((key, line)) = origins.find_map(|origin| origin.lines.get_key_value(key?)) {
            error =
                error.without_context(&format!("--{key}")).context(format!("line {line}: {key}"));
        }
        let places = nth
            .map(part_name)
            .into_iter()
            .chain(self.file().map(|file| file.display().to_string()));
        places.fold(error, Error::context)
    }

    /// The files and folders that it names to write, each with its option.
    fn written(&self) -> impl Iterator<Item = (&'static str, &PathBuf)> {
        let output = &self.output;
        let files = output.output.iter().filter(|path| !is_dash(path));
        let others = [
            ("key", &output.key),
            ("guide", &output.guide),
            ("gallery", &output.gallery),
            ("zip", &output.zip),
        ];
        let others = others.into_iter().filter_map(|(option, path)| Some((option, path.as_ref()?)));
        files.map(|path| ("output", path)).chain(others)
    }
}

/// For front ends.
#[doc(hidden)]
impl Recipe {
    /// A warning for each file that it may not be able to write once it is saved.
    pub fn strays(&self, host: &Host) -> Vec<Remark> {
        let store = host.store();
        let fence = Fence::around(Path::new(""), &*store);
        let is_stray =
            |name: &Path| name.is_absolute() || fence.admit(name, &store.resolve(name)).is_err();
        let strays = self.written().filter(|(_, name)| is_stray(name));
        let warning = |(option, name): (_, &PathBuf)| {
            Remark::warning(format!(
                "a recipe writes only inside its own folder, wherever that is, so it may refuse --{option} {}",
                name.display()
            ))
        };
        strays.map(warning).filter(|_| !self.running.quiet()).collect()
    }
}

pub(super) fn part_name(nth: usize) -> String {
    format!("part {}", nth + 1)
}
