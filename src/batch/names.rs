//! What each file of a batch is called.

use std::hash::BuildHasher;
use std::path::{Component, Path};

use rustc_hash::FxBuildHasher;

use super::{Batch, MANIFEST, folder};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::notation::template;

const PLACEHOLDERS: &str =
    "a template takes {row}, {col}, {chess}, {index} and {ext}, as in r{row:02}-c{col:02}.{ext}";

impl Batch {
    /// Relative to the folder.
    pub(super) fn name(&self, cell: Cell, format: Format) -> Result<String> {
        let board = self.positions.board();
        let index = u64::from(cell.row) * u64::from(board.cols()) + u64::from(cell.col);
        template::fill(&self.template, |key| match key {
            "index" => Some(Ok(index.to_string())),
            "ext" => Some(Ok(format.to_string())),
            _ => template::of_square(key, board, cell),
        })
    }

    /// Accepts a template that gives every file a name of its own, inside the folder.
    pub(super) fn check_names(&self, cells: &[Cell]) -> Result<()> {
        let files = || {
            cells.iter().flat_map(|&cell| self.formats.iter().map(move |&format| (cell, format)))
        };
        // Hashes take a fraction of the memory of the names.
        let mut hashes = Vec::new();
        for (cell, format) in files() {
            let name = self.name(cell, format)?;
            self.check_name(&name, format)?;
            hashes.push(FxBuildHasher.hash_one(name));
        }
        hashes.sort_unstable();
        for hash in hashes.chunk_by(u64::eq).filter_map(|equal| equal.get(1).copied()) {
            let names = files().filter_map(|(cell, format)| self.name(cell, format).ok());
            let alike =
                Vec::from_iter(names.filter(|name| FxBuildHasher.hash_one(name) == hash).take(8));
            if let Some(name) =
                alike.iter().find(|&name| alike.iter().filter(|&other| other == name).count() > 1)
            {
                return Err(Error::input(format!(
                    "the template gives more than one file the name {name}"
                ))
                .hint(PLACEHOLDERS));
            }
        }
        Ok(())
    }

    fn check_name(&self, name: &str, format: Format) -> Result<()> {
        let path = Path::new(name);
        let stays_inside =
            path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let wrong = if !stays_inside || name.is_empty() || name.ends_with(['/', '\\', '.']) {
            "is not the name of a file inside the folder"
        } else if name.contains(['{', '}']) {
            "holds a placeholder that is not known"
        } else if path.ends_with(MANIFEST) || name.contains(folder::HIDDEN) {
            "is a name that the batch needs for itself"
        } else if Format::of(path).is_ok_and(|named| named != format) {
            "has the extension of another format"
        } else {
            return Ok(());
        };
        Err(Error::input(format!("the template gives `{name}`, which {wrong}")).hint(PLACEHOLDERS))
    }
}
