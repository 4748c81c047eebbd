//! Lets a batch be resumed with no options but its folder.
//!
//! A batch records its recipe in its folder. This file makes that recipe, and reads it back.

use std::path::{Path, PathBuf};

use super::options::{BoardOptions, OutputOptions};
use super::target::PAGE_EXTENSIONS;
use super::{Recipe, Run};
use crate::batch;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::host::{Fence, Host};
use crate::notation::txt;
use crate::option::{Command, Heading};
use crate::tile::Tiling;

/// The options that belong to one run and not to the batch, beyond those under the heading
/// [`Running`](Heading::Running). A folder does not record them.
const OPTIONS_OF_ONE_RUN: [&str; 4] = ["output", "key", "resume", "shard"];

impl Run<'_> {
    /// The recipe for a batch's folder to record, as TOML. It needs no style file and no board
    /// file, and still holds if the folder is moved.
    pub(super) fn recipe_to_record(
        &self,
        board: &Board,
        formats: &[Format],
        folder: &Path,
        gallery: Option<&Path>,
    ) -> Result<String> {
        let mut board_options = self.recipe.board.clone();
        if board_options.is_read() {
            board_options = BoardOptions {
                board_text: Some(as_text(board)?),
                board: Vec::new(),
                free: None,
                defect: Vec::new(),
                ..board_options
            };
        }

        // TOML cannot hold a path that is not Unicode. Such a font or language file is still known
        // by its checksum, but a run that resumes the batch has to name it again.
        let mut style = self.style.clone();
        for path in style.words.font.iter_mut().chain(&mut style.words.lang) {
            *path = path.to_string_lossy().into_owned().into();
        }

        let output = OutputOptions {
            output: Vec::new(),
            key: None,
            resume: None,
            shard: None,
            format: formats.into(),
            template: Some(self.recipe.output.names()),
            gallery: gallery.and_then(|page| self.path_inside(folder, page)),
            ..self.recipe.output.clone()
        };
        let figure = self.recipe.figure.clone();
        Recipe { figure, board: board_options, output, style, ..Recipe::new(Command::Batch) }
            .to_toml()
    }

    /// The path of a file from a folder, if the file lies inside it and that path is Unicode.
    fn path_inside(&self, folder: &Path, file: &Path) -> Option<PathBuf> {
        let file = self.store.resolve(file);
        let inside = file.strip_prefix(self.store.resolve(folder)).ok()?;
        inside.to_str().map(PathBuf::from)
    }
}

/// A board with its defects and its given tiles, in the format `txt`.
fn as_text(board: &Board) -> Result<String> {
    let mut text = Vec::new();
    txt::write(&Tiling::as_given(board)?, board.bounds(), &mut text)?;
    Ok(String::from_utf8_lossy(&text).into())
}

impl Recipe {
    /// The recipe to run in place of this one, if this one only asks for a batch to be resumed, and
    /// the batch's folder records a recipe.
    pub(super) fn resumed(&self, host: &Host) -> Result<Option<Self>> {
        let Some(folder) = self.folder_to_resume() else { return Ok(None) };
        let store = host.store();
        let path = self.path_to_write("output", folder, &[], &*store)?;
        let Some(text) = batch::recorded_recipe(&path, &*store)? else { return Ok(None) };
        let recorded = Self::from_toml(&text).map_err(|error| {
            error.context(format!("the recipe recorded in {}", folder.display()))
        })?;

        // A folder may come from anyone, so its recipe may read no board file, and may write
        // nothing outside the folder.
        if recorded.command != Command::Batch || !recorded.board.board.is_empty() {
            let message = format!("{} has a record that no batch wrote", folder.display());
            return Err(Error::input(message).hint("give the options that it was made with"));
        }
        if let Some(page) = &recorded.output.gallery {
            let place = store.resolve(&path.join(page));
            Fence::around(&path, &*store).admit_output(page, &place, &PAGE_EXTENSIONS)?;
        }

        let OutputOptions { output, key, resume, shard, .. } = self.output.clone();
        let gallery = recorded.output.gallery.as_ref().map(|page| folder.join(page));
        let output =
            OutputOptions { output, key, resume, shard, gallery, zip: None, ..recorded.output };
        Ok(Some(Self {
            command: self.command,
            output,
            running: self.running.clone(),
            origin: self.origin.clone(),
            is_recorded: true,
            ..recorded
        }))
    }

    /// The folder of the batch, if this recipe asks to resume one and says nothing of its content.
    fn folder_to_resume(&self) -> Option<&Path> {
        let describes_batch = self.asked().iter().any(|(option, _)| {
            option.heading != Heading::Running && !OPTIONS_OF_ONE_RUN.contains(&&*option.key)
        });
        match self.output.output.as_slice() {
            [folder] if self.output.resume() && !describes_batch => Some(folder),
            _ => None,
        }
    }
}
