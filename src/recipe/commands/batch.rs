//! The command `batch`, which writes a file for every position of the defect.
//!
//! This file turns the options into a [`Batch`] and a [`Destination`]. The module `batch` does the
//! work.

use std::path::{Path, PathBuf};

use super::groups::{BOARD, EXCERPT, FIXED_DEFECT_HELP, FORMAT, SQUARES, TILES, figure_spec};
use crate::batch::{
    self, Batch, Container, Destination, FolderOptions, Forecast, KEY_HEADINGS, Subject, Template,
    check_portable, encodings, stays_inside,
};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::export::output::Output;
use crate::export::{self, Encoding, Format, Picture, Prepared};
use crate::figure::Figure;
use crate::host::{BATCH_RECORD, Fence, Job, Screen, is_dash};
use crate::language::Language;
use crate::layout::Design;
use crate::limits::{BATCH_POSITIONS, SHARDED_POSITIONS};
use crate::message::{Message, catalogued, message};
use crate::notation::spreadsheet;
use crate::option::Key;
use crate::recipe::files::Files;
use crate::recipe::spec::{Spec, Work};
use crate::recipe::target::{self, PAGE_EXTENSIONS, Target};
use crate::recipe::{Context, Log, Plan, Product, Recipe, boards, deliver, idle, resume};
use crate::tile::{Positions, Tiling};
use crate::words::grouped;

const EXAMPLES: &str = "\
Examples:
  triomino batch --size 8 --width 300 -o boards --gallery boards/index.html
  triomino batch --size 5 --format svg,txt --template '{chess}.{ext}' -o five
  triomino batch --size 16 --shard 1/4 -o shared
  triomino batch --size 16 --resume -o shared";

pub fn spec() -> Spec {
    let about = "Write a file for every position of the defect";
    let formats = Format::list(|_| true, "and");
    figure_spec("batch", about, targets, Work::Custom { make, panel: None })
        .examples(EXAMPLES)
        .with(BOARD)
        .with(&[Key::TILE])
        .with(SQUARES)
        .with(TILES)
        .with(EXCERPT)
        .with(FORMAT)
        .with(&[Key::SHUFFLE, Key::UNSOLVED, Key::UP_TO_SYMMETRY, Key::TEMPLATE, Key::SCALE])
        .with(&[Key::KEY, Key::GALLERY, Key::ZIP, Key::RESUME, Key::SHARD])
        // These change the manifest's descriptions, whatever the formats are.
        .always_using(&[Key::LANG, Key::AXES, Key::MARK])
        .help(Key::DEFECT, FIXED_DEFECT_HELP)
        .help(Key::OUTPUT, "The folder for the files and manifest.csv")
        .help(
            Key::KEY,
            message!(
                "With [unsolved], a csv file outside the folder that says which positions can be \
                 tiled, with the reasons"
            ),
        )
        .help(
            Key::FORMAT,
            format!("One or more of {formats}, with commas between them [default: png]"),
        )
}

/// The folder or the archive, once for each format.
fn targets(recipe: &Recipe, _: Option<Screen>) -> Result<Vec<Target>> {
    let options = &recipe.output;
    let advice =
        message!("name a folder, as in [output=boards], or an archive, as in [zip=boards.zip]");
    let container = match &options.zip {
        Some(zip) => zip,
        None => target::only_output(recipe, advice.clone())?,
    };
    if is_dash(container) {
        return Err(Error::input("a batch cannot go to standard output").hint(advice));
    }
    target::refuse_placeholders(container)?;
    if let Some(page) = &options.gallery {
        target::check_page_name(page).map_err(|error| error.about(Key::GALLERY))?;
    }
    let mut formats = options.format.clone();
    if formats.is_empty() {
        formats.push(Format::of(Path::new(options.template_or_default())).unwrap_or(Format::Png));
    }
    Ok(formats.into_iter().map(|format| Target::File(container.clone(), format)).collect())
}

/// Checks the batch, writes it, and tells the user what was done. A batch is too large to be made
/// before any of it is written, so its product is empty. A rehearsal only looks ahead.
fn make(plan: &Plan, cx: &mut Context) -> Result<Product> {
    let design = cx.load_design(plan)?;
    let board = boards::with_blocks(boards::board_as_named(plan, cx)?, plan);
    let path = container_path(plan, cx)?;
    let gallery = gallery_path(plan, cx)?;
    let key = key_path(plan, &path, &mut cx.files)?;

    let batch = describe_batch(plan, &board, design, &mut cx.log)?;
    let container = if plan.recipe.output.zip.is_some() {
        Container::Archive(path.clone())
    } else {
        let recipe = resume::recipe_to_record(plan, &board, &path, gallery.as_deref(), &cx.files)?;
        Container::Folder(folder_options(plan, &path, recipe, &cx.files))
    };
    let destination = Destination { container, gallery, key };

    // A front end that holds the batch in memory has no use for one that is empty, or cut short.
    let capacity = cx.files.store.capacity();
    let mut outlook = None;
    if cx.is_rehearsal || capacity.is_some() {
        let (forecast, first) = batch::forecast(&batch, &destination, cx.files.store, cx.job)?;
        let product = Product { forecast: Some(forecast), ..Product::default() };
        match refusal(&batch, &destination, forecast, capacity, cx.job)? {
            Some(error) if cx.is_rehearsal => {
                return Ok(Product { rejection: Some(error), ..product });
            }
            Some(error) => return Err(error),
            None => outlook = Some((product, first)),
        }
    }

    let inputs = cx.files.inputs();
    let work = batch::Plan::new(&batch, &destination, cx.files.store, &inputs, cx.job)?;
    if cx.is_rehearsal
        && let Some((mut product, first)) = outlook
    {
        match first {
            Some(figure) => product.pictures.extend(preview(plan, &batch, &figure, cx)?),
            None => cx.log.warn(catalogued!("batch-none-tried")),
        }
        return Ok(product);
    }
    if let Some(figure) = work.first_figure()? {
        let (outputs, _) = examine_sample(plan, &batch, &figure, cx)?;
        let count = work.count_to_draw();
        deliver::announce_size(outputs.iter().map(|output| (output, count)), cx.job, &mut cx.log)?;
    }
    let summary = work.write()?;

    if summary.is_empty() && destination.shard().is_none() {
        cx.log.warn(catalogued!("batch-draws-nothing", advice = what_to_change(&board)));
    }
    cx.log.note(summary.describe(&board, &path));
    if let Some(leftovers) = summary.leftovers {
        cx.log.warn(leftovers);
    }
    note_next_step(&batch, &destination, &mut cx.log);
    Ok(Product::default())
}

/// Why a batch is not worth starting: nothing would be drawn, or it would not fit in `capacity` bytes.
fn refusal(
    batch: &Batch,
    destination: &Destination,
    forecast: Forecast,
    capacity: Option<usize>,
    job: &Job,
) -> Result<Option<Error>> {
    if forecast.drawn == Some(0) && destination.shard().is_none() {
        return no_tiling(&batch.positions, job);
    }
    let Some(capacity) = capacity.map(|bytes| bytes as u64) else { return Ok(None) };
    let message = match forecast.bytes {
        Some(bytes) if bytes <= capacity => return Ok(None),
        Some(bytes) => catalogued!(
            "batch-too-many-bytes",
            size = grouped(bytes.div_ceil(1 << 20)),
            most = grouped(capacity >> 20)
        ),
        None => catalogued!("batch-too-many-positions", count = grouped(forecast.positions as u64)),
    };
    let hint = catalogued!("batch-smaller");
    Ok(Some(Error::too_large(message).hint(hint)))
}

/// The error for a board on which no position has a tiling, with the reason for the first.
fn no_tiling(positions: &Positions, job: &Job) -> Result<Option<Error>> {
    let Some(cell) = positions.all().next() else { return Ok(None) };
    let board = positions.with(cell)?;
    let Err(reason) = Tiling::attempt(&board, None, &job.subtask())? else { return Ok(None) };
    let reason = Message::in_each_language(|code| {
        reason.describe(&board, &Language::named(code).unwrap_or_default())
    });
    let square = board.numbering.name(cell);
    let message = catalogued!("batch-impossible", square, reason);
    Ok(Some(Error::impossible(message).hint(what_to_change(positions.board()))))
}

/// The advice for a board on which no position has a tiling. Only a plain rectangle is sure to be
/// helped by another size: an L, for one, has an area that is a multiple of 3 at every even size.
fn what_to_change(board: &Board) -> Message {
    if board.free_squares() == board.bounds().area() {
        return catalogued!("batch-other-size");
    }
    match board.free_squares() % 3 {
        0 => catalogued!("batch-two-more-defects"),
        1 => catalogued!("no-tiling-change"),
        _ => catalogued!("batch-one-more-defect"),
    }
}

/// What the options ask to be drawn.
fn describe_batch(plan: &Plan, board: &Board, design: Design, log: &mut Log) -> Result<Batch> {
    let recipe = &plan.recipe;
    let advice = catalogued!("batch-advice", count = grouped(BATCH_POSITIONS));
    let positions = Positions::new(board, SHARDED_POSITIONS, advice)?;
    if !positions.has_symmetry() {
        let why = catalogued!("idle-no-symmetry");
        log.idle(plan, &[Key::UP_TO_SYMMETRY], why);
    }
    let subject = if recipe.board.unsolved() {
        Subject::Unsolved
    } else {
        Subject::Tiling { shuffle: recipe.board.shuffle_seed() }
    };
    let formats: Vec<_> = plan.formats().collect();
    Ok(Batch {
        positions,
        up_to_symmetry: recipe.figure.up_to_symmetry(),
        subject,
        design,
        encodings: encodings(&formats, &recipe.output.scales(), recipe.output.standalone()),
        template: Template(recipe.output.template_or_default().into()),
    })
}

/// The path of the folder or the archive.
fn container_path(plan: &Plan, cx: &mut Context) -> Result<PathBuf> {
    let options = &plan.recipe.output;
    // The plan has a target, so it has either an archive or exactly one output.
    let (option, name, extensions): (_, _, &[&str]) = match &options.zip {
        Some(zip) => (Key::ZIP, zip, &["zip"]),
        None => (Key::OUTPUT, &options.output[0], &[]),
    };
    let path = cx.files.path_to_write(option, name, extensions)?;
    // Shards and resumed runs are meant to write into the folder of another recipe.
    if options.shard.is_none() && !options.resume() {
        cx.files.claim(&path, name).map_err(|error| error.about(option))?;
    }
    if options.resume() && cx.files.store.length(&path.join(BATCH_RECORD)).is_none() {
        cx.log.note(format!(
            "{} records no batch, so one starts there with only the options of this run",
            path.display()
        ));
    }
    Ok(path)
}

fn folder_options(plan: &Plan, path: &Path, recipe: String, files: &Files) -> FolderOptions {
    // A recipe that a folder records may come from anyone, so it writes only into that folder.
    let fence = if plan.recipe.is_recorded {
        Some(Fence::around(path, files.store))
    } else {
        files.fence(Key::OUTPUT)
    };
    let options = &plan.recipe.output;
    FolderOptions {
        path: path.into(),
        resume: options.resume(),
        shard: options.shard,
        fence,
        recipe,
    }
}

/// The path of the gallery, if there is to be one. With an archive, it is a path inside that.
fn gallery_path(plan: &Plan, cx: &mut Context) -> Result<Option<PathBuf>> {
    let options = &plan.recipe.output;
    let Some(page) = &options.gallery else { return Ok(None) };
    if !plan.formats().any(Format::shows_on_web_page) {
        let formats = Message::any_of(Format::names(Format::shows_on_web_page));
        let why = catalogued!("idle-no-gallery", formats);
        cx.log.idle(plan, &[Key::GALLERY], why);
        return Ok(None);
    }
    if options.zip.is_none() {
        return cx.files.path_to_write(Key::GALLERY, page, &PAGE_EXTENSIONS).map(Some);
    }
    if !stays_inside(page) {
        return Err(Error::input(format!("{} is not a place inside the archive", page.display()))
            .hint(message!("name it as in [gallery=index.html]"))
            .about(Key::GALLERY));
    }
    check_portable(page).map_err(|error| error.about(Key::GALLERY))?;
    Ok(Some(page.clone()))
}

/// The path of the answer key, if there is to be one. It must lie outside the batch's `container`,
/// which is what pupils get.
fn key_path(plan: &Plan, container: &Path, files: &mut Files) -> Result<Option<PathBuf>> {
    let Some(name) = &plan.recipe.output.key else { return Ok(None) };
    if !plan.recipe.board.unsolved() {
        return Err(Error::input(catalogued!("key-needs-unsolved"))
            .hint(catalogued!("key-needs-unsolved-hint"))
            .about(Key::KEY));
    }
    let store = files.store;
    let path = files.path_to_write(Key::KEY, name, &["csv"])?;
    spreadsheet::check_destination(&path, &KEY_HEADINGS, store)
        .map_err(|error| error.about(Key::KEY))?;

    // Some file systems ignore letter case.
    let lowercase = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
    let container = lowercase(&store.resolve(container));
    let is_inside = |path: &Path| lowercase(&store.resolve(path)).starts_with(&container);
    // The key's own folder counts too, since a link inside the batch would give the key away
    // wherever it leads.
    if is_inside(&path) || is_inside(&path.with_file_name("")) {
        let message =
            format!("{} lies inside the batch, so the quiz would hold its answers", name.display());
        return Err(Error::input(message)
            .hint("put the key outside the batch's folder")
            .about(Key::KEY));
    }
    files.claim(&path, name).map_err(|error| error.about(Key::KEY))?;
    Ok(Some(path))
}

/// Prepares a figure in every encoding, before anything is written. That brings out what is wrong
/// with the options. Returns the figure's files, and the pictures among them.
fn examine_sample(
    plan: &Plan,
    batch: &Batch,
    figure: &Figure,
    cx: &mut Context,
) -> Result<(Vec<Output<'static>>, Vec<Picture>)> {
    idle::in_figure(plan, figure, &mut cx.log)?;
    let mut sample = Product::default();
    let mut outputs = Vec::new();
    for &encoding in &batch.encodings {
        let prepared = export::prepare(figure, &batch.design, encoding, cx.job)?;
        outputs.push(sample.keep(prepared, &mut cx.log));
    }
    // The manifest describes every board, so a view is needed even if all the files are data.
    idle::in_marks(&figure.view(&batch.design, cx.job)?, &mut cx.log);
    idle::in_pictures(plan, &sample.pictures, &mut cx.log);
    Ok((outputs, sample.pictures))
}

/// The one picture of a rehearsal. A batch of data is shown as its PNG would be.
fn preview(
    plan: &Plan,
    batch: &Batch,
    figure: &Figure,
    cx: &mut Context,
) -> Result<Option<Picture>> {
    let (_, pictures) = examine_sample(plan, batch, figure, cx)?;
    if let Some(first) = pictures.into_iter().next() {
        return Ok(Some(first));
    }
    Ok(match export::prepare(figure, &batch.design, Encoding::new(Format::Png), cx.job)? {
        Prepared::Picture(picture) => Some(picture),
        Prepared::Data(_) => None,
    })
}

/// Says what remains to be done after a shard, or what else a quiz could have.
fn note_next_step(batch: &Batch, destination: &Destination, log: &mut Log) {
    let has_key = destination.key.is_some();
    if destination.shard().is_some() {
        log.note(message!(
            "when every shard is done, the same command with [resume] in place of [shard] writes \
             {rest}",
            rest = if has_key { "the manifest and the key" } else { "the manifest" },
        ));
    } else if batch.is_unsolved() && !has_key {
        log.note(catalogued!("key-offered"));
    }
}
