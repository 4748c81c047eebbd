//! `batch`: a file for every position of the defect.

use std::path::Path;

use crate::batch::{Batch, Summary};
use crate::board::Board;
use crate::error::Result;
use crate::limits::SHARDED_POSITIONS;
use crate::option::Need;
use crate::recipe::Run;
use crate::recipe::target::Target;
use crate::tile::Positions;
use crate::words::counted;

/// How many of the impossible positions the note names.
const NAMED: usize = 20;

pub fn make(run: &Run) -> Result<()> {
    let (recipe, options) = (run.recipe, &run.recipe.output);
    let place = |option, name| recipe.path_to_write(option, name, run.store);
    let folder = place("output", &options.output[0])?;
    let gallery = options.gallery.as_ref().map(|page| place("gallery", page)).transpose()?;
    // Shards and a resumed run have the settings of those that they share the folder with.
    if options.shard.is_none() && !options.resume() {
        let entered = run.enter(&run.store.resolve(&folder), &options.output[0]);
        entered.map_err(|error| error.about("output"))?;
    }
    let (design, board) = (run.design()?, run.board_as_named()?);
    let advice = "one run draws 100,000, and --shard shares out more; choose a smaller board";
    let positions = Positions::new(&board, SHARDED_POSITIONS, advice)?;
    if !positions.has_symmetry() {
        run.lacks(Need::Symmetry, "no mirror image or rotation of this board is the same board")?;
    }

    let batch = Batch {
        positions,
        up_to_symmetry: recipe.figure.up_to_symmetry(),
        shuffle: run.shuffle(),
        is_unsolved: recipe.board.unsolved(),
        design,
        formats: run.targets.iter().filter_map(Target::format).collect(),
        standalone: options.standalone(),
        folder,
        template: options.template(),
        gallery,
        resume: options.resume(),
        shard: options.shard,
        fence: recipe.fence("output", run.store),
    };
    let summary = batch.run(run.store, run.job, |figure| {
        run.examine_figure(figure)?;
        for target in &run.targets {
            run.figure_for(target, figure, &batch.design)?;
        }
        // The manifest describes even a board that is only data, which takes a view of it.
        run.examine_marks(&figure.view(&batch.design, run.job)?);
        run.examine_pictures()
    })?;
    run.note(describe(&summary, &board, &batch.folder));
    if batch.shard.is_some() {
        run.note("when every shard is done, the same command with --resume in place of --shard writes the manifest");
    }
    Ok(())
}

fn describe(
    Summary { positions, written, kept, impossible }: &Summary,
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
