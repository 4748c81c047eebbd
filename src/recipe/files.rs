//! The files of a run: where a recipe's paths lead, and which of them it may read and write.
//!
//! A recipe that was read from text may come from anyone. So it writes only inside its own folder,
//! and takes class lists and boards only from there, since what those hold ends up in its outputs.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::origin::Origin;
use crate::error::{Error, Result};
use crate::host::{Fence, Host, Inputs, Store, is_dash};
use crate::limits::FileLimit;
use crate::message::message;
use crate::option::Key;

/// The files of recipes that are run together. No recipe may replace another's input or output.
#[derive(Default)]
pub struct Ledger {
    /// Each output, with the file of the recipe that wrote it.
    outputs: BTreeMap<PathBuf, PathBuf>,
    pub(super) inputs: Arc<Inputs>,
}

pub struct Files<'a> {
    pub host: &'a Host,
    pub store: &'a dyn Store,
    /// This is `None` for a recipe that was built in code, which may use any file.
    origin: Option<&'a Origin>,
    ledger: &'a mut Ledger,
    /// The bytes of each file that has been read, if those are being kept.
    kept: Option<RefCell<BTreeMap<PathBuf, Vec<u8>>>>,
}

impl<'a> Files<'a> {
    pub fn new(
        host: &'a Host,
        store: &'a dyn Store,
        origin: Option<&'a Origin>,
        ledger: &'a mut Ledger,
    ) -> Self {
        Self { host, store, origin, ledger, kept: None }
    }

    /// Keeps each file that is read from now on, so that even a pipe can be read twice.
    pub fn keep_what_is_read(&mut self) {
        self.kept.get_or_insert_default();
    }

    /// The files that have been read so far.
    pub fn inputs(&self) -> Arc<Inputs> {
        self.ledger.inputs.clone()
    }

    /// The folder that the recipe's paths count from.
    pub fn folder(&self) -> &'a Path {
        self.recipe_file().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    fn recipe_file(&self) -> Option<&'a Path> {
        self.origin?.file.as_deref()
    }

    /// Where one of the recipe's paths leads from the current folder.
    pub fn path(&self, name: &Path) -> PathBuf {
        if is_dash(name) { name.into() } else { self.folder().join(name) }
    }

    /// The folder that the outputs of an option must stay inside, if there is one.
    pub fn fence(&self, option: &str) -> Option<Fence> {
        let is_replaced = [Key::OUTPUT, Key::ZIP].contains(&option);
        if self.origin?.is_redirected && is_replaced {
            return None;
        }
        Some(Fence::around(self.folder(), self.store))
    }

    /// The path of a class list or a board, if the recipe may read it.
    pub fn path_to_read(&self, name: &Path) -> Result<PathBuf> {
        let path = self.path(name);
        let Some(origin) = self.origin else { return Ok(path) };
        if is_dash(name) {
            return Ok(path);
        }
        let place = self.store.resolve(&path);
        let admit = |folder: &Path| Fence::around(folder, self.store).admit(name, &place);
        if origin.root.as_deref().is_some_and(|root| admit(root).is_ok()) {
            return Ok(path);
        }
        admit(self.folder()).map_err(|error| {
            error.hint(message!("move it beside the recipe, or give [root] a folder that holds it"))
        })?;
        Ok(path)
    }

    /// Reads the class list or the board that an option names. Any error names the file.
    pub fn read<T>(
        &self,
        option: &'static str,
        name: &Path,
        limit: FileLimit,
        parse: impl FnOnce(Vec<u8>) -> Result<T>,
    ) -> Result<T> {
        let path = self.path_to_read(name).map_err(|error| error.about(option))?;
        let known = self.kept.as_ref().and_then(|kept| kept.borrow().get(&path).cloned());
        let parsed = match known {
            Some(bytes) => parse(bytes).map_err(|error| error.reading(&path)),
            None => self.host.read(&path, limit, |bytes| {
                if let Some(kept) = &self.kept {
                    kept.borrow_mut().insert(path.clone(), bytes.clone());
                }
                parse(bytes)
            }),
        };
        parsed.map_err(|error| error.about(option))
    }

    /// The path of an output, if it lies inside the fence. `extensions` are those that suit its
    /// content, and a folder has none.
    pub fn output_path(
        &self,
        option: &'static str,
        name: &Path,
        extensions: &[&str],
    ) -> Result<PathBuf> {
        let Some(fence) = self.fence(option) else { return Ok(name.into()) };
        let path = self.path(name);
        let place = self.store.resolve(&path);
        fence.admit_output(name, &place, extensions).map_err(|error| error.about(option))?;
        Ok(path)
    }

    /// The same as [`Self::output_path`], but it also refuses a file that the run has read.
    pub fn path_to_write(
        &self,
        option: &'static str,
        name: &Path,
        extensions: &[&str],
    ) -> Result<PathBuf> {
        let path = self.output_path(option, name, extensions)?;
        self.ledger.inputs.protect(&path, self.store).map_err(|error| error.about(option))?;
        Ok(path)
    }

    /// Enters an output in the ledger, and refuses it if an earlier recipe has written it. `name` is
    /// how the recipe spells the path.
    pub fn claim(&mut self, path: &Path, name: &Path) -> Result<()> {
        let Some(own) = self.recipe_file() else { return Ok(()) };
        let place = self.store.resolve(path);
        let writer = self.ledger.outputs.entry(place).or_insert_with(|| own.into());
        if writer == own {
            return Ok(());
        }
        Err(Error::input(format!("{} writes {} too", writer.display(), name.display()))
            .hint("give each a name of its own"))
    }
}
