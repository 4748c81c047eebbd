//! The pictures of what was checked. One that cannot be drawn never changes a verdict.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::grade::Judged;
use super::submissions::Submission;
use crate::board::attempt::Verdict;
use crate::error::{Error, ErrorKind, Result};
use crate::export::Format;
use crate::export::output::save_all;
use crate::figure::Figure;
use crate::recipe::Run;
use crate::recipe::target::{Target, refuse_placeholders};
use crate::tile::Tiling;

const NAME: &str = "{name}";

fn is_pattern(path: &Path) -> bool {
    path.to_string_lossy().contains(NAME)
}

fn targets<'a>(run: &'a Run) -> impl Iterator<Item = (&'a Target, &'a Path, Format)> {
    run.targets.iter().filter_map(|target| match target {
        Target::File(path, format) => Some((target, path.as_path(), *format)),
        _ => None,
    })
}

pub fn check_names(run: &Run, is_class: bool) -> Result<()> {
    for (_, path, _) in targets(run) {
        refuse_placeholders(path).map_err(|error| error.about("output"))?;
        if is_class && !is_pattern(path) {
            return Err(Error::input("several files need a picture each")
                .hint("put {name} in the name, as in -o 'faults/{name}.png'")
                .about("output"));
        }
    }
    Ok(())
}

/// Whether a file has a name that one of the run's patterns could give.
pub fn is_picture_of(run: &Run, file: &Path) -> bool {
    targets(run).any(|(_, pattern, _)| {
        let Ok(pattern) = run.recipe.path_to_write("output", pattern, &[], run.store) else {
            return false;
        };
        let pattern = run.store.resolve(&pattern);
        let pattern = pattern.to_string_lossy();
        let Some(((start, _), (_, end))) = pattern.split_once(NAME).zip(pattern.rsplit_once(NAME))
        else {
            return false;
        };
        let file = run.store.resolve(file);
        file.to_string_lossy().strip_prefix(start).is_some_and(|rest| rest.ends_with(end))
    })
}

/// The first board of a file that is wrong, or else its first, if the run draws any.
pub fn board_to_show(run: &Run, mut boards: Vec<Judged>) -> Option<Verdict> {
    let wrong = boards.iter().position(|judged| !judged.verdict.faults.is_empty());
    let is_wanted = targets(run).any(|(_, path, _)| wrong.is_some() || !is_pattern(path));
    if !is_wanted || boards.is_empty() {
        return None;
    }
    let at = wrong.unwrap_or(0);
    if boards.len() > 1 && !targets(run).all(|(_, path, _)| is_pattern(path)) {
        run.note(format!("the picture shows board {}", at + 1));
    }
    Some(boards.swap_remove(at).verdict)
}

/// Draws the board that each submission has in `verdicts`, and says whether all were drawn.
pub fn draw(run: &Run, submissions: &[Submission], verdicts: Vec<Option<Verdict>>) -> Result<bool> {
    // A name that is wrong is the user's mistake, and is refused before anything is written.
    let mut work = Vec::new();
    let mut stale = Vec::new();
    for (submission, verdict) in submissions.iter().zip(verdicts) {
        let mut files: Vec<(PathBuf, &Target)> = Vec::new();
        for (target, pattern, format) in targets(run) {
            let name = match pattern.to_str() {
                Some(pattern) => pattern.replace(NAME, &submission.short_name).into(),
                None => pattern.to_owned(),
            };
            let is_wanted = |verdict: &Verdict| !verdict.faults.is_empty() || !is_pattern(pattern);
            if verdict.as_ref().is_some_and(is_wanted) {
                let path = run.path_to_write("output", &name, &format.extensions())?;
                run.enter(&run.store.resolve(&path), &name)?;
                if files.iter().all(|(other, _)| *other != path) {
                    files.push((path, target));
                }
            } else if is_pattern(pattern) {
                let path = run.recipe.path_to_write("output", &name, &[], run.store);
                stale.extend(path.ok().filter(|path| run.store.length(path).is_some()));
            }
        }
        work.extend(verdict.map(|verdict| (submission, verdict, files)));
    }

    let mut is_drawn = !work.is_empty();
    for (submission, verdict, files) in work {
        match draw_one(run, verdict, files) {
            Ok(()) => {}
            // A caller who asks for the picture by itself has the verdict already.
            Err(error) if error.kind() == ErrorKind::Cancelled || run.is_in_any_format() => {
                return Err(error);
            }
            Err(error) => {
                is_drawn = false;
                let which = if submissions.len() > 1 {
                    format!(" of {}", submission.name.display())
                } else {
                    String::new()
                };
                let hint =
                    error.hints().first().map(|hint| format!("; {hint}")).unwrap_or_default();
                run.warn(format!("the picture{which} is not drawn: {error}{hint}"));
            }
        }
    }
    if let [first, more @ ..] = &stale[..] {
        let more =
            if more.is_empty() { String::new() } else { format!(" and {} more", more.len()) };
        run.warn(format!(
            "an earlier run left {}{more}, for work that is not wrong now; delete those",
            first.display()
        ));
    }
    Ok(is_drawn)
}

fn draw_one(run: &Run, verdict: Verdict, files: Vec<(PathBuf, &Target)>) -> Result<()> {
    let figure = marked(run, verdict)?;
    let design = run.design()?;
    let output = |(path, target)| Ok((path, run.figure_for(target, &figure, &design)?));
    let outputs: Vec<_> = files.into_iter().map(output).collect::<Result<_>>()?;
    run.examine_pictures()?;
    if run.rehearsal().is_some() {
        return Ok(());
    }
    save_all(&outputs, run.store, run.job)
}

pub fn marked(run: &Run, Verdict { board, faults }: Verdict) -> Result<Figure> {
    let tiling = if faults.is_empty() {
        Tiling::find(&board, None, run.job)?
    } else {
        // A sound tile can be at fault too, if the recursion would not lay it. Its mark replaces it.
        let marked: BTreeSet<_> = faults
            .iter()
            .filter(|fault| fault.label.is_some())
            .map(|fault| &fault.cells[..])
            .collect();
        let unmarked = board.given().iter().filter(|(_, tile)| !marked.contains(&tile.cells()[..]));
        Tiling::as_given(&board.clone().with_given(unmarked.copied().collect()))?
    };
    let figure = Figure::new(&tiling).style(run.style.clone());
    run.examine_figure(&figure)?;
    Ok(Figure { faults: faults.into(), ..figure })
}
