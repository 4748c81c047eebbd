//! `batch --resume -o DIR` with nothing else: records a recipe in a folder, and reads it back.

use std::path::Path;

use super::options::{BoardOptions, OutputOptions};
use super::{Recipe, Run};
use crate::batch;
use crate::board::Board;
use crate::error::Result;
use crate::host::{Fence, Host};
use crate::notation::txt;
use crate::option::{Command, Heading};
use crate::tile::Tiling;

impl Run<'_> {
    /// The recipe as TOML that needs no style file or board file, and lets the folder be moved.
    pub(super) fn recipe_to_record(
        &self,
        board: &Board,
        folder: &Path,
        gallery: Option<&Path>,
    ) -> Result<String> {
        let Recipe { figure, board: options, output, .. } = self.recipe.clone();
        let mut recipe = Recipe {
            figure,
            board: options,
            style: self.style.clone(),
            ..Recipe::new(Command::Batch)
        };
        if recipe.board.is_read() {
            let mut text = Vec::new();
            txt::write(&Tiling::as_given(board)?, board.bounds(), &mut text)?;
            let board_text = Some(String::from_utf8_lossy(&text).into());
            recipe.board = BoardOptions {
                board_text,
                board: None,
                free: None,
                defect: Vec::new(),
                ..recipe.board
            };
        }
        let folder = self.store.resolve(folder);
        let gallery = gallery.map(|page| self.store.resolve(page));
        let gallery = gallery.and_then(|page| Some(page.strip_prefix(&folder).ok()?.to_path_buf()));
        recipe.output =
            OutputOptions { output: Vec::new(), resume: None, shard: None, gallery, ..output };
        recipe.to_toml()
    }
}

impl Recipe {
    /// The whole recipe, if this only asks for a batch to be finished, and its folder has one.
    pub(super) fn resumed(&self, host: &Host) -> Result<Option<Self>> {
        let says_more = self.asked().iter().any(|(option, _)| {
            option.heading != Heading::Running
                && !["resume", "output", "shard"].contains(&&*option.key)
        });
        if !self.output.resume() || says_more {
            return Ok(None);
        }
        let [folder] = self.output.output.as_slice() else { return Ok(None) };
        let store = host.store();
        let place = self.path_to_write("output", folder, &*store)?;
        let Some(text) = batch::recorded_recipe(&place, &*store)? else { return Ok(None) };
        let mut recipe = Self::from_toml(&text).map_err(|error| {
            error.context(format!("the recipe recorded in {}", folder.display()))
        })?;
        // A folder may come from anyone, so what it records writes nowhere else.
        let (gallery, fence) = (recipe.output.gallery.take(), Fence::around(&place, &*store));
        gallery.iter().try_for_each(|page| fence.admit(page, &store.resolve(&place.join(page))))?;
        let gallery = gallery.map(|page| folder.join(page));
        let OutputOptions { output, resume, shard, .. } = self.output.clone();
        recipe.output =
            OutputOptions { output, resume, shard, gallery, zip: None, ..recipe.output };
        Ok(Some(Self {
            command: self.command,
            running: self.running.clone(),
            origin: self.origin.clone(),
            is_recorded: true,
            ..recipe
        }))
    }
}
