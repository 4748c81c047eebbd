//! Lets a batch be resumed with no options but its folder.
//!
//! A batch records its recipe in its folder. This file makes that recipe, and reads it back.

use std::path::{Path, PathBuf};

use super::files::Files;
use super::options::{BoardOptions, OutputOptions};
use super::target::PAGE_EXTENSIONS;
use super::{Command, Plan, Recipe};
use crate::batch;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::host::{Fence, Store};
use crate::notation::txt;
use crate::option::{Heading, Key, Options};
use crate::tile::Tiling;

/// The options that change none of a batch's pictures, beyond those under the heading
/// [`Running`](Heading::Running). A run can give them and still resume the recorded recipe.
const OPTIONS_OF_ONE_RUN: [&str; 5] =
    [Key::OUTPUT, Key::KEY, Key::GALLERY, Key::RESUME, Key::SHARD];

/// The recipe for a batch's folder to record, as TOML. It needs no style file and no board file, and
/// still holds if the folder is moved.
pub fn recipe_to_record(
    plan: &Plan,
    board: &Board,
    folder: &Path,
    gallery: Option<&Path>,
    files: &Files,
) -> Result<String> {
    let mut board_options = plan.recipe.board.clone();
    if !board_options.is_rectangle() {
        board_options = BoardOptions {
            board_text: Some(as_text(board)?),
            board: Vec::new(),
            shape: Vec::new(),
            size: None,
            order: None,
            free: None,
            defect: Vec::new(),
            ..board_options
        };
    }

    // TOML cannot hold a path that is not Unicode. Such a font or language file is still known by
    // its checksum, but a run that resumes the batch has to name it again.
    let mut style = plan.style.clone();
    for path in style.words.font.iter_mut().chain(&mut style.words.lang) {
        *path = path.to_string_lossy().into_owned().into();
    }

    let output = OutputOptions {
        output: Vec::new(),
        key: None,
        resume: None,
        shard: None,
        format: plan.formats().collect(),
        template: Some(plan.recipe.output.template_or_default().into()),
        gallery: gallery.and_then(|page| path_inside(folder, page, files.store)),
        ..plan.recipe.output.clone()
    };
    let figure = plan.recipe.figure.clone();
    Recipe { figure, board: board_options, output, style, ..Recipe::new(Command::Batch) }.to_toml()
}

/// The path of a file from a folder, if the file lies inside it and that path is Unicode.
fn path_inside(folder: &Path, file: &Path, store: &dyn Store) -> Option<PathBuf> {
    let file = store.resolve(file);
    let inside = file.strip_prefix(store.resolve(folder)).ok()?;
    inside.to_str().map(PathBuf::from)
}

/// A board with its defects and the tiles of its file, in the format `txt`. Tiles keep their names.
fn as_text(board: &Board) -> Result<String> {
    let mut from_file = board.given().to_vec();
    from_file.retain(|(_, tile)| board.looks().iter().all(|(placed, _)| placed != tile));
    let board = board.clone().with_given(from_file);
    let mut text = Vec::new();
    txt::write(&Tiling::as_given(&board)?, board.bounds(), &mut text)?;
    let text = String::from_utf8_lossy(&text);
    if board.names().is_empty() {
        return Ok(text.into());
    }
    let named = |square| str::parse(square).ok().and_then(|n| board.name_of(n)).unwrap_or(square);
    let line = |row| str::split_whitespace(row).map(named).collect::<Vec<_>>().join(" ") + "\n";
    Ok(text.lines().map(line).collect())
}

/// The recipe to run in place of one that only asks for a batch to be resumed, if the batch's folder
/// records a recipe.
pub fn recorded_recipe(recipe: &Recipe, files: &Files) -> Result<Option<Recipe>> {
    let Some(folder) = folder_to_resume(recipe) else { return Ok(None) };
    let path = files.output_path(Key::OUTPUT, folder, &[])?;
    let Some(text) = batch::recorded_recipe(&path, files.store)? else { return Ok(None) };
    let recorded = Recipe::from_toml(&text)
        .map_err(|error| error.context(format!("the recipe recorded in {}", folder.display())))?;

    // A folder may come from anyone, so its recipe may read no board or picture, and may write
    // nothing outside the folder.
    let reads_a_file = !recorded.board.board.is_empty() || !recorded.board.shape.is_empty();
    if recorded.command != Command::Batch || reads_a_file {
        let message = format!("{} has a record that no batch wrote", folder.display());
        return Err(Error::input(message).hint("give the options that it was made with"));
    }
    if let Some(page) = &recorded.output.gallery {
        let place = files.store.resolve(&path.join(page));
        Fence::around(&path, files.store).admit_output(page, &place, &PAGE_EXTENSIONS)?;
    }

    let OutputOptions { output, key, gallery, resume, shard, .. } = recipe.output.clone();
    let gallery = gallery.or(recorded.output.gallery.as_ref().map(|page| folder.join(page)));
    let output =
        OutputOptions { output, key, resume, shard, gallery, zip: None, ..recorded.output };
    Ok(Some(Recipe { output, is_recorded: true, ..recorded }))
}

/// The folder of the batch, if a recipe asks to resume one and says nothing of its content.
fn folder_to_resume(recipe: &Recipe) -> Option<&Path> {
    let [folder] = &recipe.output.output[..] else { return None };
    if !recipe.output.resume() {
        return None;
    }
    let describes_batch = recipe.asked_options().iter().any(|option| {
        option.heading != Heading::Running && !OPTIONS_OF_ONE_RUN.contains(&&*option.key)
    });
    if describes_batch { None } else { Some(folder) }
}
