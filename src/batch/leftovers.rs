//! What earlier runs have left in a batch's folder.

use std::hash::BuildHasher;
use std::path::Path;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::folder::Folder;
use super::{Batch, Summary};
use crate::board::Cell;
use crate::export::Format;
use crate::host::{Store, memory};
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
        let digest = |path: &Path| FxBuildHasher.hash_one(memory::plain(path));
        let drawn = cells
            .iter()
            .filter(|cell| self.is_unsolved || summary.impossible.binary_search(cell).is_err());
        let own = FxHashSet::from_iter(
            self.names(&Vec::from_iter(drawn.copied())).map(|name| digest(name.as_ref())),
        );
        let gallery = self.gallery.as_deref().map(|page| store.resolve(page));
        let is_stale_page = |path: &Path| {
            folder.had_other_settings
                && path.extension().is_some_and(|extension| extension == "html")
                && gallery != Some(store.resolve(&self.folder.join(path)))
        };
        let found = store.list(&self.folder).take(own.len() + MOST_OTHERS);
        let others = Vec::from_iter(found.filter(|path| {
            is_stale_page(path) || Format::of(path).is_ok() && !own.contains(&digest(path))
        }));
        let (count, first) = (counted(others.len() as u64, "file"), others.iter().min()?.display());
        Some(format!(
            "{name} also has {count} that the manifest does not list, such as {first}; delete any that an earlier run left"
        ))
    }
}
