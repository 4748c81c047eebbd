//! `batch`: a file for every position of the defect.

use std::path::{Component, Path, PathBuf};

use crate::batch::{Batch, KEY_HEADINGS, Summary, check_portable};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::host::{BATCH_RECORD, Fence};
use crate::limits::{BATCH_POSITIONS, SHARDED_POSITIONS};
use crate::notation::spreadsheet;
use crate::option::Need;
use crate::recipe::Run;
use crate::recipe::target::{PAGE_EXTENSIONS, Target};
use crate::tile::Positions;
use crate::words::{counted, grouped};

/// How many of the impossible positions the note names.
const NAMED: usize = 20;

pub fn make(run: &Run) -> Result<()> {
    let (recipe, options) = (run.recipe, &run.recipe.output);
    let (design, board) = (run.design()?, run.board_as_named()?);
    let (option, name) =
        options.zip.as_ref().map_or_else(|| ("output", &options.output[0]), |zip| ("zip", zip));
    let extensions: &[&str] = if options.zip.is_some() { &["zip"] } else { &[] };
    let target = run.path_to_write(option, name, extensions)?;
    // Shards and a resumed run have the settings of those that they share the folder with.
    if options.shard.is_none() && !options.resume() {
        run.enter(&run.store.resolve(&target), name).map_err(|error| error.about(option))?;
    }
    if options.resume() && run.store.length(&target.join(BATCH_RECORD)).is_none() {
        run.note(format!(
            "{} records no batch, so one starts there with only the options of this run",
            target.display()
        ));
    }
    let zip = options.zip.is_some().then(|| target.clone());
    let page = |page| {
        if zip.is_some() {
            inside_archive(page)
        } else {
            run.path_to_write("gallery", page, &PAGE_EXTENSIONS)
        }
    };
    let gallery = options.gallery.as_deref().map(page).transpose()?;
    let key = options.key.as_deref().map(|name| key_path(run, name, &target)).transpose()?;
    let advice = &format!(
        "one run draws {}, and --shard shares out more; choose a smaller board",
        grouped(BATCH_POSITIONS)
    );
    let positions = Positions::new(&board, SHARDED_POSITIONS, advice)?;
    if !positions.has_symmetry() {
        run.lacks(Need::Symmetry, "no mirror image or rotation of this board is the same board")?;
    }

    let recipe_text = zip
        .is_none()
        .then(|| run.recipe_to_record(&board, &target, gallery.as_deref()).ok())
        .flatten();
    let batch = Batch {
        recipe: recipe_text,
        scales: options.scales(),
        positions,
        up_to_symmetry: recipe.figure.up_to_symmetry(),
        shuffle: run.shuffle(),
        is_unsolved: recipe.board.unsolved(),
        design,
        formats: run.targets.iter().filter_map(Target::format).collect(),
        standalone: options.standalone(),
        folder: if zip.is_some() { PathBuf::new() } else { target.clone() },
        template: options.names(),
        gallery,
        key,
        resume: options.resume(),
        shard: options.shard,
        fence: recipe
            .is_recorded
            .then(|| Fence::around(&target, run.store))
            .or(recipe.fence("output", run.store))
            .filter(|_| zip.is_none()),
        zip,
    };
    let summary = batch.run(run.store, run.inputs, run.job, |figure, count| {
        run.examine_figure(figure)?;
        let sample = |variant| Ok(run.output_of(batch.prepare(figure, variant, run.job)?));
        let samples = batch.variants().map(sample).collect::<Result<Vec<_>>>()?;
        run.announce_size(samples.iter().map(|sample| (sample, count)))?;
        // The manifest describes even a board that is only data, which takes a view of it.
        run.examine_marks(&figure.view(&batch.design, run.job)?);
        run.examine_pictures()
    })?;
    run.note(describe(&summary, &board, &target));
    summary.leftovers.into_iter().for_each(|leftovers| run.warn(leftovers));
    if batch.shard.is_some() {
        let rest = if batch.key.is_some() { "the manifest and the key" } else { "the manifest" };
        run.note(format!("when every shard is done, the same command with --resume in place of --shard writes {rest}"));
    } else if batch.is_unsolved && batch.key.is_none() {
        run.note("--key FILE.csv also writes which positions can be tiled");
    }
    Ok(())
}

/// The key holds the answers, so it must lie apart from what is published.
fn key_path(run: &Run, name: &Path, target: &Path) -> Result<PathBuf> {
    let refuse = |message: String, hint| Err(Error::input(message).hint(hint).about("key"));
    if !run.recipe.board.unsolved() {
        return refuse(
            "only a batch that is --unsolved has a key".into(),
            "leave out --key: the manifest says which positions can be tiled",
        );
    }
    let path = run.path_to_write("key", name, &["csv"])?;
    spreadsheet::check_destination(&path, &KEY_HEADINGS, run.store)
        .map_err(|error| error.about("key"))?;
    let folder = run.store.resolve(target);
    // A link inside the folder would publish the key too, wherever it leads.
    let places = [run.store.resolve(&path), run.store.resolve(&path.with_file_name(""))];
    // Some file systems ignore letter case.
    let folded = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
    if places.iter().any(|place| folded(place).starts_with(folded(&folder))) {
        return refuse(
            format!("{} lies inside the batch, so the quiz would hold its answers", name.display()),
            "put the key outside the batch's folder",
        );
    }
    run.enter(&places[0], name).map_err(|error| error.about("key"))?;
    Ok(path)
}

fn inside_archive(page: &Path) -> Result<PathBuf> {
    let is_inside =
        page.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    if !is_inside {
        return Err(Error::input(format!("{} is not a place inside the archive", page.display()))
            .hint("name it as in --gallery index.html")
            .about("gallery"));
    }
    check_portable(page).map_err(|error| error.about("gallery"))?;
    Ok(page.into())
}

fn describe(
    Summary { positions, written, kept, impossible, .. }: &Summary,
    board: &Board,
    folder: &Path,
) -> String {
    let mut text = format!(
        "{}: wrote {} to {}",
        counted(*positions, "position"),
        counted(*written, "file"),
        folder.display()
    );
    if *kept > 0 {
        text += &format!(", and kept {}", counted(*kept, "file"));
    }
    if !impossible.is_empty() {
        let names =
            Vec::from_iter(impossible.iter().take(NAMED).map(|&cell| board.numbering.name(cell)));
        let more = if impossible.len() > NAMED { " ..." } else { "" };
        text += &format!("; {} impossible: {}{more}", impossible.len(), names.join(" "));
    }
    text
}
