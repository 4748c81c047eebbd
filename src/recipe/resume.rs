//! `batch --resume -o DIR` with nothing else: records a recipe in a folder, and reads it back.

use std::path::Path;

use super::options::{BoardOptions, OutputOptions};
use super::target::PAGE_EXTENSIONS;
use super::{Recipe, Run};
use crate::batch;
use crate::board::Board;
use crate::error::{Error, Result};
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
                board: Vec::new(),
                free: None,
                defect: Vec::new(),
                ..recipe.board
            };
        }
        let folder = self.store.resolve(folder);
        let gallery = gallery.map(|page| self.store.resolve(page));
        let gallery = gallery.and_then(|page| Some(page.strip_prefix(&folder).ok()?.to_path_buf()));
        recipe.output = OutputOptions {
            output: Vec::new(),
            key: None,
            resume: None,
            shard: None,
            gallery,
            ..output
        };
        recipe.to_toml()
    }
}

impl Recipe {
    /// The whole recipe, if this only asks for a batch to be finished, and its folder has one.
    pub(super) fn resumed(&self, host: &Host) -> Result<Option<Self>> {
        let says_more = self.asked().iter().any(|(option, _)| {
            option.heading != Heading::Running
                && !["resume", "output", "shard", "key"].contains(&&*option.key)
        });
        if !self.output.resume() || says_more {
            return Ok(None);
        }
        let [folder] = self.output.output.as_slice() else { return Ok(None) };
        let store = host.store();
        let place = self.path_to_write("output", folder, &[], &*store)?;
        let Some(text) = batch::recorded_recipe(&place, &*store)? else { return Ok(None) };
        let mut recipe = Self::from_toml(&text).map_err(|error| {
            error.context(format!("the recipe recorded in {}", folder.display()))
        })?;
        // A folder may come from anyone, so what it records reaches nowhere else.
        if recipe.command != Command::Batch || !recipe.board.board.is_empty() {
            return Err(Error::input(format!(
                "{} has a record that no batch wrote",
                folder.display()
            ))
            .hint("give the options that it was made with"));
        }
        let gallery = recipe.output.gallery.take();
        if let Some(page) = &gallery {
            let page_place = store.resolve(&place.join(page));
            Fence::around(&place, &*store).admit_output(page, &page_place, &PAGE_EXTENSIONS)?;
        }
        let gallery = gallery.map(|page| folder.join(page));
        let OutputOptions { output, key, resume, shard, .. } = self.output.clone();
        recipe.output =
            OutputOptions { output, key, resume, shard, gallery, zip: None, ..recipe.output };
        Ok(Some(Self {
            command: self.command,
            running: self.running.clone(),
            origin: self.origin.clone(),
            is_recorded: true,
            ..recipe
        }))
    }
}
