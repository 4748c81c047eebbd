//! Finds the files that earlier runs have left in a batch's folder.
//!
//! Such files are never removed, since they cannot be told from the user's own.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::folder::{History, OpenFolder};
use super::{Plan, Summary};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::host::clean_path;
use crate::message::{Message, message};
use crate::words::counted;

/// The search stops once it has seen this many more files than the batch has.
const MAX_OTHER_FILES: usize = 100_000;

/// The warning for a run that has ended with leftovers in its folder.
pub fn warning(plan: &Plan, folder: &OpenFolder, summary: &Summary) -> Option<Message> {
    let path = &folder.options.path;
    if folder.options.shard.is_some() {
        // A shard cannot list leftovers, since it does not know which other positions have files.
        return folder.is_mixed().then(|| {
            message!(
                "{folder} still has files that were made with other options; a last run with \
                 [resume] draws them all again",
                folder = path.display(),
            )
        });
    }
    // A gallery from a run with the same options still shows the right pictures.
    let with_pages = match folder.history {
        History::Unused => return None,
        History::SameOptions => false,
        History::OtherOptions => true,
    };
    let drawn: Vec<_> =
        plan.cells.iter().copied().filter(|&cell| summary.has_files(cell)).collect();
    let others = other_files(plan, path, &drawn, with_pages);
    let first = others.iter().min()?;
    Some(message!(
        "{folder} also has {files} that the manifest does not list, such as {first}; delete any \
         that an earlier run left",
        folder = path.display(),
        files = counted(others.len() as u64, "file"),
        first = first.display(),
    ))
}

/// Refuses to write a quiz into the folder of a solved batch, unless the quiz replaces all of that
/// batch's pictures and its gallery.
pub fn check_no_solutions_stay(plan: &Plan, folder: &Path) -> Result<()> {
    let cells: Vec<_> = plan.batch.cells().collect();
    let others = other_files(plan, folder, &cells, true);
    let Some(first) = others.iter().min() else { return Ok(()) };
    let message = format!(
        "{} holds a solved batch, and files such as {} would stay beside the quiz",
        folder.display(),
        first.display()
    );
    Err(Error::input(message).hint("give the quiz an empty folder"))
}

/// The files in a folder that have the extension of a format, but are not the batch's files for
/// `cells`. With `with_pages`, web pages other than the batch's gallery are listed too.
fn other_files(plan: &Plan, folder: &Path, cells: &[Cell], with_pages: bool) -> Vec<PathBuf> {
    let Plan { batch, store, .. } = *plan;
    // Hashes take a fraction of the memory of the names.
    let hash = |path: &Path| FxBuildHasher.hash_one(clean_path(path));
    let own: FxHashSet<u64> = batch.names(cells).map(|name| hash(name.as_ref())).collect();
    let gallery = plan.destination.gallery.as_deref().map(|page| store.resolve(page));

    let is_other = |path: &PathBuf| {
        if path.extension().is_some_and(|extension| extension == "html") {
            with_pages && gallery != Some(store.resolve(&folder.join(path)))
        } else {
            Format::of(path).is_ok() && !own.contains(&hash(path))
        }
    };
    store.list(folder).take(own.len() + MAX_OTHER_FILES).filter(is_other).collect()
}
