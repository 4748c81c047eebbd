//! The command `batch`, which writes a file for every position of the defect.
//!
//! This file turns the options into a [`Batch`] and a [`Destination`]. The module `batch` does the
//! work.

use std::path::{Path, PathBuf};

use crate::batch::{
    Batch, Container, Destination, FolderOptions, KEY_HEADINGS, Plan, Subject, Template,
    check_portable, encodings, stays_inside,
};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::export::{self, Format};
use crate::host::{BATCH_RECORD, Fence};
use crate::layout::Design;
use crate::limits::{BATCH_POSITIONS, SHARDED_POSITIONS};
use crate::message::message;
use crate::notation::spreadsheet;
use crate::option::Need;
use crate::recipe::Run;
use crate::recipe::target::{PAGE_EXTENSIONS, Target};
use crate::tile::Positions;
use crate::words::grouped;

/// Checks the batch, writes it, and tells the user what was done.
pub fn make(run: &Run) -> Result<()> {
    let design = run.design()?;
    let board = run.board_as_named()?;
    let path = container_path(run)?;
    let gallery = gallery_path(run)?;
    let key = key_path(run, &path)?;

    let formats: Vec<Format> = run.targets.iter().filter_map(Target::format).collect();
    let batch = describe_batch(run, &board, design, &formats)?;
    let container = if run.recipe.output.zip.is_some() {
        Container::Archive(path.clone())
    } else {
        let recipe = run.recipe_to_record(&board, &formats, &path, gallery.as_deref())?;
        Container::Folder(folder_options(run, &path, recipe))
    };
    let destination = Destination { container, gallery, key };

    let plan = Plan::new(&batch, &destination, run.store, run.inputs, run.job)?;
    examine_sample(run, &batch, &plan)?;
    let summary = plan.write()?;

    run.note(summary.describe(&board, &path));
    if let Some(leftovers) = summary.leftovers {
        run.warn(leftovers);
    }
    note_next_step(run, &batch, &destination);
    Ok(())
}

/// What the options ask to be drawn.
fn describe_batch(run: &Run, board: &Board, design: Design, formats: &[Format]) -> Result<Batch> {
    let recipe = run.recipe;
    let advice = message!(
        "one run draws {count}, and [shard] shares out more; choose a smaller board",
        count = grouped(BATCH_POSITIONS),
    );
    let positions = Positions::new(board, SHARDED_POSITIONS, advice)?;
    if !positions.has_symmetry() {
        run.lacks(Need::Symmetry, "no mirror image or rotation of this board is the same board")?;
    }
    let subject = if recipe.board.unsolved() {
        Subject::Unsolved
    } else {
        Subject::Tiling { shuffle: run.shuffle() }
    };
    Ok(Batch {
        positions,
        up_to_symmetry: recipe.figure.up_to_symmetry(),
        subject,
        design,
        encodings: encodings(formats, &recipe.output.scales(), recipe.output.standalone()),
        template: Template(recipe.output.names()),
    })
}

/// The path of the folder or the archive.
fn container_path(run: &Run) -> Result<PathBuf> {
    let options = &run.recipe.output;
    // The run has a target, so it has either an archive or exactly one output.
    let (option, name, extensions): (_, _, &[&str]) = match &options.zip {
        Some(zip) => ("zip", zip, &["zip"]),
        None => ("output", &options.output[0], &[]),
    };
    let path = run.path_to_write(option, name, extensions)?;
    // Shards and resumed runs are meant to write into the folder of another recipe.
    if options.shard.is_none() && !options.resume() {
        run.enter(&run.store.resolve(&path), name).map_err(|error| error.about(option))?;
    }
    if options.resume() && run.store.length(&path.join(BATCH_RECORD)).is_none() {
        run.note(format!(
            "{} records no batch, so one starts there with only the options of this run",
            path.display()
        ));
    }
    Ok(path)
}

fn folder_options(run: &Run, path: &Path, recipe: String) -> FolderOptions {
    // A recipe that a folder records may come from anyone, so it writes only into that folder.
    let fence = if run.recipe.is_recorded {
        Some(Fence::around(path, run.store))
    } else {
        run.recipe.fence("output", run.store)
    };
    let options = &run.recipe.output;
    FolderOptions {
        path: path.into(),
        resume: options.resume(),
        shard: options.shard,
        fence,
        recipe,
    }
}

/// The path of the gallery, if there is to be one. With an archive, it is a path inside that.
fn gallery_path(run: &Run) -> Result<Option<PathBuf>> {
    let options = &run.recipe.output;
    let Some(page) = &options.gallery else { return Ok(None) };
    if options.zip.is_none() {
        return run.path_to_write("gallery", page, &PAGE_EXTENSIONS).map(Some);
    }
    if !stays_inside(page) {
        return Err(Error::input(format!("{} is not a place inside the archive", page.display()))
            .hint(message!("name it as in [gallery=index.html]"))
            .about("gallery"));
    }
    check_portable(page).map_err(|error| error.about("gallery"))?;
    Ok(Some(page.clone()))
}

/// The path of the answer key, if there is to be one. It must lie outside the batch's `container`,
/// which is what pupils get.
fn key_path(run: &Run, container: &Path) -> Result<Option<PathBuf>> {
    let Some(name) = &run.recipe.output.key else { return Ok(None) };
    if !run.recipe.board.unsolved() {
        return Err(Error::input(message!("only a batch that is [unsolved] has a key"))
            .hint(message!("leave out [key]: the manifest says which positions can be tiled"))
            .about("key"));
    }
    let path = run.path_to_write("key", name, &["csv"])?;
    spreadsheet::check_destination(&path, &KEY_HEADINGS, run.store)
        .map_err(|error| error.about("key"))?;

    // Some file systems ignore letter case.
    let lowercase = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
    let container = lowercase(&run.store.resolve(container));
    let is_inside = |place: &Path| lowercase(place).starts_with(&container);
    let place = run.store.resolve(&path);
    // The key's own folder counts too, since a link inside the batch would give the key away
    // wherever it leads.
    let parent = run.store.resolve(&path.with_file_name(""));
    if is_inside(&place) || is_inside(&parent) {
        let message =
            format!("{} lies inside the batch, so the quiz would hold its answers", name.display());
        return Err(Error::input(message)
            .hint("put the key outside the batch's folder")
            .about("key"));
    }
    run.enter(&place, name).map_err(|error| error.about("key"))?;
    Ok(Some(path))
}

/// Prepares the first figure in every encoding, before anything is written. That brings out what
/// is wrong with the options, and how large the batch will be.
fn examine_sample(run: &Run, batch: &Batch, plan: &Plan) -> Result<()> {
    let Some(figure) = plan.first_figure()? else { return Ok(()) };
    run.examine_figure(&figure)?;
    let mut samples = Vec::new();
    for &encoding in &batch.encodings {
        samples.push(run.output_of(export::prepare(&figure, &batch.design, encoding, run.job)?));
    }
    let count = plan.count_to_draw();
    run.announce_size(samples.iter().map(|sample| (sample, count)))?;
    // The manifest describes every board, so a view is needed even if all the files are data.
    run.examine_marks(&figure.view(&batch.design, run.job)?);
    run.examine_pictures()
}

/// Says what remains to be done after a shard, or what else a quiz could have.
fn note_next_step(run: &Run, batch: &Batch, destination: &Destination) {
    let has_key = destination.key.is_some();
    if destination.shard().is_some() {
        run.note(message!(
            "when every shard is done, the same command with [resume] in place of [shard] writes \
             {rest}",
            rest = if has_key { "the manifest and the key" } else { "the manifest" },
        ));
    } else if batch.is_unsolved() && !has_key {
        run.note(message!("[key=FILE.csv] also writes which positions can be tiled"));
    }
}
