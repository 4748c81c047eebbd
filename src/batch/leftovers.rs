//! What earlier runs have left in a batch's folder.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::folder::Folder;
use super::{Batch, Summary};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::host::{Store, clean_path};
use crate::words::counted;

/// A folder with more files than this beyond the batch's own is not looked through to its end.
const MOST_OTHERS: usize = 100_000;

impl Batch {
    /// A sentence, if there are any. They are never removed, since they may be the user's.
    pub(super) fn leftovers(
        &self,
        cells: &[Cell],
        summary: &Summary,
        folder: &Folder,
        store: &dyn Store,
    ) -> Option<String> {
        let name = self.folder.display();
        if self.shard.is_some() {
            return folder.is_mixed().then(|| format!("{name} still has files that were made with other options; a last run with --resume draws them all again"));
        }
        if !folder.was_used {
            return None;
        }
        let drawn = cells.iter().filter(|cell| summary.impossible.binary_search(cell).is_err());
        let drawn: Vec<_> = drawn.copied().collect();
        let others = self.other_files(&drawn, folder.had_other_settings, store);
        let count = counted(others.len() as u64, "file");
        let first = others.iter().min()?.display();
        Some(format!(
            "{name} also has {count} that the manifest does not list, such as {first}; delete any that an earlier run left"
        ))
    }

    /// A quiz must not be published with the pictures or the gallery of the solved batch before it.
    pub(super) fn refuse_leftover_solutions(&self, store: &dyn Store) -> Result<()> {
        let cells: Vec<_> = self.all().collect();
        let others = self.other_files(&cells, true, store);
        let Some(first) = others.iter().min() else { return Ok(()) };
        let message = format!(
            "{} holds a solved batch, and files such as {} would stay beside the quiz",
            self.folder.display(),
            first.display()
        );
        Err(Error::input(message).hint("give the quiz an empty folder"))
    }

    /// The pictures and boards in the folder that are not this batch's for `cells`, and any web
    /// pages other than its gallery if `with_pages` is set.
    fn other_files(&self, cells: &[Cell], with_pages: bool, store: &dyn Store) -> Vec<PathBuf> {
        let digest = |path: &Path| FxBuildHasher.hash_one(clean_path(path));
        let own: FxHashSet<_> = self.names(cells).map(|name| digest(name.as_ref())).collect();
        let gallery = self.gallery.as_deref().map(|page| store.resolve(page));
        let is_other = |path: &PathBuf| {
            if path.extension().is_some_and(|extension| extension == "html") {
                with_pages && gallery != Some(store.resolve(&self.folder.join(path)))
            } else {
                Format::of(path).is_ok() && !own.contains(&digest(path))
            }
        };
        store.list(&self.folder).take(own.len() + MOST_OTHERS).filter(is_other).collect()
    }
}
