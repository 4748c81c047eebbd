//! The files that `check` is to judge.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use super::{REPORT_HEADINGS, pictures};
use crate::error::{Error, Result};
use crate::host::is_stream;
use crate::limits::SUBMISSIONS;
use crate::message::catalogued;
use crate::notation::spreadsheet::has_headings;
use crate::option::Key;
use crate::recipe::boards::no_board;
use crate::recipe::files::Files;
use crate::recipe::{Context, Plan};
use crate::words::{counted, grouped};

pub struct Submissions {
    pub files: Vec<Submission>,
    /// Whether several files or a folder were named. Each file then gets one line.
    pub are_a_class: bool,
}

pub struct Submission {
    /// The file's path, as the recipe has it.
    pub name: PathBuf,
    /// What `{name}` stands for. No two submissions have the same.
    pub short_name: String,
}

/// Every file that the plan names, and every file in the folders that it names.
pub fn find(plan: &Plan, cx: &mut Context) -> Result<Submissions> {
    let options = &plan.recipe.board;
    if options.board_text.is_some() {
        let only = Submission { name: "-".into(), short_name: "board".into() };
        return Ok(Submissions { files: vec![only], are_a_class: false });
    }
    if options.board.is_empty() {
        return Err(no_board());
    }
    let mut names = Vec::new();
    let mut in_folders = BTreeSet::new();
    for name in &options.board {
        let path = cx.files.path_to_read(name).map_err(|error| error.about(Key::BOARD))?;
        let inside = if is_stream(name) { Vec::new() } else { cx.files.host.files_in(&path) };
        if inside.is_empty() {
            names.push(name.clone());
        }
        for inner in inside {
            names.push(name.join(&inner));
            in_folders.insert(name.join(inner));
        }
        if names.len() > SUBMISSIONS {
            let message = catalogued!("too-many-submissions", most = grouped(SUBMISSIONS as u64));
            return Err(Error::limit(message)
                .hint(catalogued!("smaller-folder"))
                .about(Key::BOARD));
        }
    }
    let mut seen = BTreeSet::new();
    names.retain(|name| seen.insert(name.clone()));

    // An earlier run may have left its report and its pictures among the submissions.
    let count = names.len();
    names.retain(|name| !in_folders.contains(name) || !is_report(name, &cx.files));
    let own_pictures = own_pictures(&names, plan, &cx.files);
    names.retain(|name| !in_folders.contains(name) || !own_pictures.contains(name));
    if names.len() < count {
        let skipped = counted((count - names.len()) as u64, "file");
        cx.log.note(format!("left out {skipped} that an earlier check wrote"));
    }
    if names.is_empty() {
        return Err(Error::input("the folder holds nothing to check")
            .hint("name the folder of the submissions")
            .about(Key::BOARD));
    }

    let short_names = short_names(&names);
    let files = names.into_iter().zip(short_names);
    Ok(Submissions {
        files: files.map(|(name, short_name)| Submission { name, short_name }).collect(),
        are_a_class: options.board.len() > 1 || !in_folders.is_empty(),
    })
}

fn is_report(name: &Path, files: &Files) -> bool {
    let path = files.path(name);
    name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
        && files.store.length(&path).is_some()
        && has_headings(&path, &REPORT_HEADINGS, files.store)
}

/// The files that this run would write as pictures of the others.
fn own_pictures(names: &[PathBuf], plan: &Plan, files: &Files) -> BTreeSet<PathBuf> {
    let (pictures, others): (Vec<_>, Vec<_>) =
        names.iter().cloned().partition(|name| pictures::has_format_of_output(name, plan));
    if pictures.is_empty() {
        return BTreeSet::new();
    }
    let mut written = BTreeSet::new();
    for short_name in short_names(&others) {
        written.extend(pictures::places(&short_name, plan, files));
    }
    let is_written = |name: &PathBuf| written.contains(&files.store.resolve(&files.path(name)));
    pictures.into_iter().filter(is_written).collect()
}

/// The plainest names that tell the files apart: their stems, else their paths from the folder that
/// they share, else those with their extensions, else those with a number.
fn short_names(paths: &[PathBuf]) -> Vec<String> {
    let shared = shared_folders(paths);
    let from_shared = |path: &Path| {
        let words: Vec<_> = words(path).into_iter().skip(shared).collect();
        words.join("-")
    };
    let spell = |attempt, nth: usize| {
        let path = &paths[nth];
        match attempt {
            0 => path.file_stem().unwrap_or_default().to_string_lossy().into(),
            1 => from_shared(&path.with_extension("")),
            2 => from_shared(path),
            _ => format!("{}-{}", from_shared(path), nth + 1),
        }
    };
    let mut names = vec![String::new(); paths.len()];
    let mut clashing: Vec<_> = (0..paths.len()).collect();
    for attempt in 0..4 {
        for &nth in &clashing {
            names[nth] = spell(attempt, nth);
        }
        // Some file systems ignore letter case.
        let mut counts = BTreeMap::<_, usize>::new();
        for name in &names {
            *counts.entry(name.to_lowercase()).or_default() += 1;
        }
        clashing = (0..paths.len()).filter(|&nth| counts[&names[nth].to_lowercase()] > 1).collect();
    }
    names
}

/// The number of folders with which all the paths start.
fn shared_folders(paths: &[PathBuf]) -> usize {
    let first = paths.first().map(|path| words(path)).unwrap_or_default();
    let shared_with_first = |path: &PathBuf| {
        let mut folders = words(path);
        folders.pop();
        folders.iter().zip(&first).take_while(|(own, first)| own == first).count()
    };
    paths.iter().map(shared_with_first).min().unwrap_or(0)
}

/// The names of a path's folders and of its file.
fn words(path: &Path) -> Vec<String> {
    let named = path.components().filter(|part| matches!(part, Component::Normal(_)));
    named.map(|part| part.as_os_str().to_string_lossy().into()).collect()
}
