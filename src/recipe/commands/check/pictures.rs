//! The pictures of what was checked. One that cannot be drawn never changes a verdict.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::grade::Judged;
use super::submissions::Submissions;
use crate::board::attempt::Verdict;
use crate::error::{Error, ErrorKind, Result};
use crate::export::Format;
use crate::figure::Figure;
use crate::layout::Design;
use crate::message::{Message, catalogued, message};
use crate::option::Key;
use crate::recipe::files::Files;
use crate::recipe::product::{ExtraFiles, warn_of_failure};
use crate::recipe::target::{Target, refuse_placeholders};
use crate::recipe::{Context, Log, Plan, Product, idle};
use crate::tile::Tiling;

/// The placeholder for a submission's short name.
const NAME: &str = "{name}";

/// Whether an output's name stands for a picture of each file that is wrong.
fn is_pattern(name: &Path) -> bool {
    name.to_string_lossy().contains(NAME)
}

fn filled(pattern: &Path, short_name: &str) -> PathBuf {
    match pattern.to_str() {
        Some(pattern) => pattern.replace(NAME, short_name).into(),
        None => pattern.into(),
    }
}

/// Each target with its name.
fn outputs(plan: &Plan) -> impl Iterator<Item = (&Target, &Path)> {
    plan.targets.iter().filter_map(|target| Some((target, target.file()?.1)))
}

pub fn check_names(plan: &Plan, is_class: bool) -> Result<()> {
    for (_, name) in outputs(plan) {
        refuse_placeholders(name).map_err(|error| error.about(Key::OUTPUT))?;
        if is_class && !is_pattern(name) {
            return Err(Error::input("several files need a picture each")
                .hint(message!("put {name} in the name, as in [output=faults/{name}.png]"))
                .about(Key::OUTPUT));
        }
    }
    Ok(())
}

/// Whether a file's extension is that of one of the plan's outputs.
pub fn has_format_of_output(name: &Path, plan: &Plan) -> bool {
    Format::of(name).is_ok_and(|own| plan.formats().any(|format| format == own))
}

/// The resolved paths that the pictures of a submission would have.
pub fn places(short_name: &str, plan: &Plan, files: &Files) -> Vec<PathBuf> {
    let place = |(_, pattern)| {
        let path = files.output_path(Key::OUTPUT, &filled(pattern, short_name), &[]).ok()?;
        Some(files.store.resolve(&path))
    };
    outputs(plan).filter_map(place).collect()
}

/// The first board of a file that is wrong, or else its first, if the plan draws any.
pub fn board_to_show(plan: &Plan, mut boards: Vec<Judged>, log: &mut Log) -> Option<Verdict> {
    let wrong = boards.iter().position(|judged| !judged.verdict.faults.is_empty());
    let has_plain_name = outputs(plan).any(|(_, name)| !is_pattern(name));
    let is_wanted = has_plain_name || (wrong.is_some() && !plan.targets.is_empty());
    if !is_wanted || boards.is_empty() {
        return None;
    }
    let shown = wrong.unwrap_or(0);
    if boards.len() > 1 && has_plain_name {
        log.note(catalogued!("picture-shows-board", number = shown + 1));
    }
    Some(boards.swap_remove(shown).verdict)
}

/// Adds the pictures of the board that each submission has in `verdicts`, and says whether all could
/// be drawn. A name that cannot be written is the user's mistake, and so is an error.
pub fn prepare(
    plan: &Plan,
    submissions: &Submissions,
    verdicts: Vec<Option<Verdict>>,
    product: &mut Product,
    cx: &mut Context,
) -> Result<bool> {
    let mut design = None;
    let mut is_drawn = verdicts.iter().any(Option::is_some);
    let mut stale = Vec::new();
    for (submission, verdict) in submissions.files.iter().zip(verdicts) {
        let is_wrong = verdict.as_ref().is_some_and(|verdict| !verdict.faults.is_empty());
        if !is_wrong {
            stale.extend(earlier_pictures(&submission.short_name, plan, &cx.files));
        }
        let Some(verdict) = verdict else { continue };
        let paths = claim_paths(&submission.short_name, is_wrong, plan, &mut cx.files)?;
        let warning: Message = if submissions.files.len() > 1 {
            catalogued!("picture-of-not-drawn", file = submission.name.display())
        } else {
            catalogued!("picture-not-drawn")
        };
        match draw(verdict, paths, plan, &mut design, product, cx) {
            Ok(extra) => product.extras.push(ExtraFiles { warning: Some(warning), ..extra }),
            // A caller who asks for the picture by itself has the verdict already.
            Err(error) if error.kind() == ErrorKind::Cancelled || plan.recipe.is_in_any_format => {
                return Err(error);
            }
            Err(error) => {
                is_drawn = false;
                warn_of_failure(&warning, &error, &mut cx.log);
            }
        }
    }
    idle::in_pictures(plan, &product.pictures, &mut cx.log);
    warn_of_stale(&stale, &mut cx.log);
    Ok(is_drawn)
}

/// The path of each picture of a submission, with its target. A pattern draws only wrong work.
fn claim_paths<'p>(
    short_name: &str,
    is_wrong: bool,
    plan: &'p Plan,
    files: &mut Files,
) -> Result<Vec<(PathBuf, &'p Target)>> {
    let mut paths: Vec<(PathBuf, &Target)> = Vec::new();
    for (target, pattern) in outputs(plan) {
        if is_pattern(pattern) && !is_wrong {
            continue;
        }
        let name = filled(pattern, short_name);
        let path = files.path_to_write(Key::OUTPUT, &name, &target.extensions())?;
        files.claim(&path, &name)?;
        if paths.iter().all(|(other, _)| *other != path) {
            paths.push((path, target));
        }
    }
    Ok(paths)
}

/// The design is loaded for the first picture, and kept for the rest.
fn draw(
    verdict: Verdict,
    paths: Vec<(PathBuf, &Target)>,
    plan: &Plan,
    design: &mut Option<Design>,
    product: &mut Product,
    cx: &mut Context,
) -> Result<ExtraFiles> {
    let figure = marked(plan, verdict, cx)?;
    let design = match design {
        Some(design) => design,
        None => design.insert(cx.load_design(plan)?),
    };
    let mut files = Vec::new();
    for (path, target) in paths {
        files.push((path, product.prepare_figure(&figure, target, plan, design, cx)?));
    }
    Ok(ExtraFiles { files, warning: None })
}

/// The files that the plan's patterns give for a submission, as far as they exist.
fn earlier_pictures(short_name: &str, plan: &Plan, files: &Files) -> Vec<PathBuf> {
    let patterns = outputs(plan).filter(|(_, name)| is_pattern(name));
    let names = patterns.map(|(_, pattern)| filled(pattern, short_name));
    let paths = names.filter_map(|name| files.output_path(Key::OUTPUT, &name, &[]).ok());
    paths.filter(|path| files.store.length(path).is_some()).collect()
}

fn warn_of_stale(pictures: &[PathBuf], log: &mut Log) {
    const NAMED: usize = 12;
    if pictures.is_empty() {
        return;
    }
    let mut names: Vec<_> =
        pictures.iter().take(NAMED).map(|path| path.display().to_string()).collect();
    if pictures.len() > NAMED {
        names.push(format!("{} more", pictures.len() - NAMED));
    }
    log.warn(format!(
        "an earlier run left {}, for work that has no faults to show now; delete those",
        names.join(", ")
    ));
}

/// The figure of a board that was judged, with its faults marked.
pub fn marked(plan: &Plan, verdict: Verdict, cx: &mut Context) -> Result<Figure> {
    let Verdict { board, faults } = verdict;
    let tiling = if faults.is_empty() {
        Tiling::find(&board, None, cx.job)?
    } else {
        // A sound tile can be at fault too, if the recursion would not lay it. Its mark replaces it.
        let labelled = faults.iter().filter(|fault| fault.label.is_some());
        let marked: BTreeSet<_> = labelled.map(|fault| &fault.cells[..]).collect();
        let unmarked = board.given().iter().filter(|(_, tile)| !marked.contains(&tile.cells()[..]));
        Tiling::as_given(&board.clone().with_given(unmarked.copied().collect()))?
    };
    let figure = Figure::new(&tiling).style(plan.style.clone());
    idle::in_figure(plan, &figure, &mut cx.log)?;
    Ok(Figure { faults: faults.into(), ..figure })
}
