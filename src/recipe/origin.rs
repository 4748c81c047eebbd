//! Where a recipe was read: its paths count from there, and its errors point there.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Command, Recipe};
use crate::error::{Error, Place};
use crate::export::Format;
use crate::host::{Fence, Host, Remark, is_dash};
use crate::message::{Message, message};
use crate::option::Key;

#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// This is `None` for text from no file, whose folder is the current one.
    pub file: Option<PathBuf>,
    /// The line of each key.
    pub lines: BTreeMap<&'static str, usize>,
    /// Whether the recipe's `output` has been replaced by paths from outside.
    pub is_redirected: bool,
    /// A further folder that the recipe's class lists and boards may lie in.
    pub root: Option<PathBuf>,
}

impl Recipe {
    /// Replaces its outputs. These count from the current folder and may point anywhere, also if
    /// the recipe was read from a file. An extension wins over its `format`.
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
            origin.lines.remove(Key::OUTPUT);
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

    /// The file that the recipe was read from.
    pub(super) fn file(&self) -> Option<&Path> {
        self.origin.as_ref()?.file.as_deref()
    }

    /// Puts the file, the part, the line and the key in front of an error, as far as they are known.
    pub(super) fn locate(&self, mut error: Error) -> Error {
        let nth = error.part();
        if let Some(key) = error.option() {
            // An option of a part may stand in that part, or be inherited from the whole.
            let part = nth.and_then(|nth| self.parts.get(nth));
            let line = part.and_then(|part| part.line_of(key)).or(self.line_of(key));
            if let Some(number) = line {
                error = error.at(Place::Line { number, key: key.into() });
            }
        }
        if let Some(nth) = nth {
            error = error.at(Place::Part(nth));
        }
        match self.file() {
            Some(file) => error.context(file.display()),
            None => error,
        }
    }

    fn line_of(&self, key: &str) -> Option<usize> {
        self.origin.as_ref()?.lines.get(key).copied()
    }

    /// The paths that would have to stay in the recipe's folder if it were saved, each with its key.
    fn fenced_paths(&self) -> Vec<(&'static str, &Path)> {
        let output = &self.output;
        let by_option = [
            (Key::OUTPUT, &output.output[..]),
            (Key::KEY, output.key.as_slice()),
            (Key::GUIDE, output.guide.as_slice()),
            (Key::GALLERY, output.gallery.as_slice()),
            (Key::ZIP, output.zip.as_slice()),
            (Key::REPORT, output.report.as_slice()),
            (Key::NAMES, self.pages.names.as_slice()),
            (Key::BOARD, &self.board.board[..]),
            (Key::SHAPE, &self.board.shape[..]),
        ];
        let mut fenced = Vec::new();
        for (key, paths) in by_option {
            fenced.extend(paths.iter().filter(|path| !is_dash(path)).map(|path| (key, &**path)));
        }
        fenced
    }

    /// A warning for each path that the recipe may refuse once it is saved as a file.
    #[doc(hidden)]
    pub fn warnings_if_saved(&self, host: &Host) -> Vec<Remark> {
        let store = host.store();
        let fence = Fence::around(Path::new(""), &*store);
        let mut warnings = Vec::new();
        for (key, name) in self.fenced_paths() {
            let extensions = match self.output.format[..] {
                [format] if key == Key::OUTPUT && self.command != Command::Batch => {
                    format.extensions()
                }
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
            warnings.push(Remark::warning(message!(
                "a recipe {rule}, so it may refuse {option}",
                rule,
                option = Message::setting(key, name.display())
            )));
        }
        warnings
    }
}
