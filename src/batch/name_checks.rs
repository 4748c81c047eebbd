//! Checks that every file of a batch gets a place of its own, inside the folder or the archive.
//!
//! [`check_names`] looks at the text of the names, and [`check_places`] at where they really lead.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash};
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;

use super::manifest::MANIFEST;
use super::{Container, Plan, check_portable, stays_inside};
use crate::error::{Error, Result};
use crate::export::Format;
use crate::host::memory::Memory;
use crate::host::{HIDDEN_PREFIX, Store};
use crate::message::{Message, catalogued, message};
use crate::option::Key;

fn template_hint() -> Message {
    catalogued!("template-hint")
}

/// Refuses a template that gives a file a bad name, or two files the same name.
pub fn check_names(plan: &Plan) -> Result<()> {
    let Plan { batch, job, .. } = plan;
    // Shards cannot see each other's names, so each checks all of them, unless they plainly differ.
    let cells = if batch.template.tells_positions_apart() {
        Cow::from(&plan.cells)
    } else {
        batch.cells().collect()
    };
    for &cell in cells.iter() {
        for &encoding in &batch.encodings {
            job.check()?;
            let name = batch.name(cell, encoding)?;
            check_name(&name, encoding.format)?;
            check_for_container(Path::new(&name), encoding.format, &plan.destination.container)?;
        }
    }
    // A cancelled run stops looking here, and ends at its next check.
    let names = || batch.names(&cells).take_while(|_| job.check().is_ok());
    match first_repeated(names) {
        Some(name) => {
            Err(Error::input(catalogued!("template-repeats", name)).hint(template_hint()))
        }
        None => Ok(()),
    }
}

/// Refuses a name that no batch may give to a file of this format.
fn check_name(name: &str, format: Format) -> Result<()> {
    let path = Path::new(name);
    let is_manifest = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST));
    let flaw = if !stays_inside(path) || name.is_empty() || name.ends_with(['/', '\\', '.']) {
        catalogued!("flaw-outside")
    } else if name.contains(['{', '}']) {
        catalogued!("flaw-placeholder")
    } else if is_manifest || name.contains(HIDDEN_PREFIX) {
        catalogued!("flaw-reserved")
    } else if Format::of(path).is_ok_and(|named| named != format) {
        catalogued!("flaw-extension")
    } else {
        return Ok(());
    };
    Err(Error::input(catalogued!("template-flaw", name, flaw)).hint(template_hint()))
}

/// Applies the further rules of an archive, or of a folder that has a fence.
fn check_for_container(name: &Path, format: Format, container: &Container) -> Result<()> {
    match container {
        Container::Archive(_) => check_portable(name),
        Container::Folder(folder) => match &folder.fence {
            Some(fence) => {
                fence.admit_output(name, &fence.folder().join(name), &format.extensions())
            }
            None => Ok(()),
        },
    }
}

/// Refuses names that differ as text but lead to one file, or that lead beyond the fence. Only an
/// inner folder, which may be a link, or the gallery can cause that.
pub fn check_places(plan: &Plan) -> Result<()> {
    if plan.destination.gallery.is_none() && !plan.batch.template.has_folders() {
        return Ok(());
    }
    // The inside of an archive has no links, and so behaves as an empty store in memory does.
    let inside_archive = Memory::default();
    let (store, root): (&dyn Store, &Path) = match &plan.destination.container {
        Container::Folder(folder) => (plan.store, &folder.path),
        Container::Archive(_) => (&inside_archive, Path::new("")),
    };

    if let Some(fence) = plan.destination.folder().and_then(|folder| folder.fence.as_ref()) {
        for place in places(plan, root, store) {
            fence.admit_output(&place, &place, &[]).map_err(|error| error.about(Key::TEMPLATE))?;
        }
    }
    // The folder may be copied to a file system that ignores case, even if it is not on one now.
    let lowercase = |place: PathBuf| {
        place.with_file_name(place.file_name().unwrap_or_default().to_ascii_lowercase())
    };
    // The gallery's path was checked where it was named, and may lie beyond this fence.
    let gallery = plan.destination.gallery.as_deref().map(|page| store.resolve(page));
    let all = || places(plan, root, store).chain(gallery.clone()).map(lowercase);
    let Some(place) = first_repeated(all) else { return Ok(()) };
    Err(Error::input(format!("two of the batch's files would both be {}", place.display())).hint(
        message!("give [gallery] a name of its own, and see that no two inner folders are one"),
    ))
}

/// The resolved paths of the run's files under `root`, and of the manifest.
///
/// Only the folder of each file is resolved, because a batch replaces a link that has one of its
/// names, and does not follow it.
fn places(plan: &Plan, root: &Path, store: &dyn Store) -> impl Iterator<Item = PathBuf> {
    // Neighbouring names mostly share their inner folder, so the last one resolved is kept.
    let mut last_inner = PathBuf::new();
    let mut last_resolved = store.resolve(root);
    let names = plan.batch.names(&plan.cells).chain([MANIFEST.into()]);
    names.map(move |name| {
        let name = Path::new(&name);
        let inner = name.with_file_name("");
        if inner != last_inner {
            last_resolved = store.resolve(&root.join(&inner));
            last_inner = inner;
        }
        last_resolved.join(name.file_name().unwrap_or_default())
    })
}

/// The first item that equals an earlier one. `items` must give the same sequence on every call.
///
/// There may be millions of items, so a first pass keeps only their hashes. A second pass then
/// compares the few items whose hashes collide.
fn first_repeated<T: Hash + Ord, I: Iterator<Item = T>>(items: impl Fn() -> I) -> Option<T> {
    let mut hashes: Vec<u64> = items().map(|item| FxBuildHasher.hash_one(item)).collect();
    hashes.sort_unstable();
    let collisions: Vec<u64> =
        hashes.chunk_by(u64::eq).filter(|equal| equal.len() > 1).map(|equal| equal[0]).collect();
    if collisions.is_empty() {
        return None;
    }
    let mut seen = BTreeSet::new();
    for item in items() {
        if collisions.binary_search(&FxBuildHasher.hash_one(&item)).is_err() {
            continue;
        }
        if seen.contains(&item) {
            return Some(item);
        }
        seen.insert(item);
    }
    None
}
