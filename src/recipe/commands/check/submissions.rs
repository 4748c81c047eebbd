//! The files that `check` is to judge.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use super::REPORT_HEADINGS;
use super::pictures::is_picture_of;
use crate::error::{Error, Result};
use crate::host::is_stream;
use crate::limits::SUBMISSIONS;
use crate::notation::spreadsheet::has_headings;
use crate::recipe::Run;
use crate::recipe::boards::no_board;
use crate::words::grouped;

pub struct Submission {
    /// Its path, as the recipe has it.
    pub name: PathBuf,
    /// What `{name}` stands for. No two submissions have the same.
    pub short_name: String,
}

/// Every file, and whether they are a class: several, or the contents of a folder.
pub fn all(run: &Run) -> Result<(Vec<Submission>, bool)> {
    let options = &run.recipe.board;
    if options.board_text.is_some() {
        return Ok((vec![Submission { name: "-".into(), short_name: "board".into() }], false));
    }
    if options.board.is_empty() {
        return Err(no_board());
    }
    let mut names = Vec::new();
    let mut is_class = options.board.len() > 1;
    for name in &options.board {
        let path =
            run.recipe.path_to_read(name, run.store).map_err(|error| error.about("board"))?;
        let inside = if is_stream(name) { Vec::new() } else { run.host.files_in(&path) };
        if inside.is_empty() {
            names.push(name.clone());
        } else {
            is_class = true;
            names.extend(without_own_outputs(
                run,
                inside.into_iter().map(|inner| name.join(inner)).collect(),
            ));
        }
        if names.len() > SUBMISSIONS {
            let message = format!("one run checks at most {} files", grouped(SUBMISSIONS as u64));
            return Err(Error::limit(message).hint("name a smaller folder").about("board"));
        }
    }
    if names.is_empty() {
        return Err(Error::input("the folder holds nothing to check")
            .hint("name the folder of the submissions")
            .about("board"));
    }
    let mut seen = BTreeSet::new();
    names.retain(|name| seen.insert(name.clone()));
    let short_names = short_names(&names);
    let submissions = names
        .into_iter()
        .zip(short_names)
        .map(|(name, short_name)| Submission { name, short_name });
    Ok((submissions.collect(), is_class))
}

/// An earlier run may have left its report and its pictures among the submissions.
fn without_own_outputs(run: &Run, mut names: Vec<PathBuf>) -> Vec<PathBuf> {
    names.retain(|name| {
        let path = run.recipe.path(name);
        let is_csv =
            name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
        let is_report = is_csv
            && run.store.length(&path).is_some()
            && has_headings(&path, &REPORT_HEADINGS, run.store);
        !is_report && !is_picture_of(run, &path)
    });
    names
}

/// The plainest names that tell the files apart: their stems, else their paths from the folder that
/// they share, else those with their extensions.
fn short_names(paths: &[PathBuf]) -> Vec<String> {
    let words = |path: &Path| -> Vec<String> {
        let named = path.components().filter(|part| matches!(part, Component::Normal(_)));
        named.map(|part| part.as_os_str().to_string_lossy().into()).collect()
    };
    let first = paths.first().map(|path| words(path)).unwrap_or_default();
    let in_common = |path: &PathBuf| {
        let own = words(path);
        own.iter()
            .zip(&first)
            .take_while(|(own, first)| own == first)
            .count()
            .min(own.len().saturating_sub(1))
    };
    let shared = paths.iter().map(in_common).min().unwrap_or(0);
    let from_shared = |path: &Path| words(path).split_off(shared.min(words(path).len())).join("-");
    let spellings: [&dyn Fn(usize, &Path) -> String; 4] = [
        &|_, path| path.file_stem().unwrap_or_default().to_string_lossy().into(),
        &|_, path| from_shared(&path.with_extension("")),
        &|_, path| from_shared(path),
        &|nth, path| format!("{}-{}", from_shared(path), nth + 1),
    ];
    let mut names = vec![String::new(); paths.len()];
    let mut is_clashing = vec![true; paths.len()];
    for spell in spellings {
        for (nth, path) in paths.iter().enumerate().filter(|&(nth, _)| is_clashing[nth]) {
            names[nth] = spell(nth, path);
        }
        // Some file systems ignore letter case.
        let mut counts = BTreeMap::<_, usize>::new();
        names.iter().for_each(|name| *counts.entry(name.to_lowercase()).or_default() += 1);
        is_clashing = names.iter().map(|name| counts[&name.to_lowercase()] > 1).collect();
    }
    names
}
