//! Takes a product to its targets. No file is written until every path has passed its checks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::files::Files;
use super::product::{ExtraFiles, warn_of_failure};
use super::target::{Target, frame_name, refuse_placeholders};
use super::{Context, Log, Product};
use crate::error::{Error, ErrorKind, Result};
use crate::export::Format;
use crate::export::output::{Output, cannot_write, save_all, unless_pipe_closed};
use crate::host::Job;
use crate::limits::{PARTS, UNANNOUNCED_BYTES};
use crate::message::{catalogued, message};
use crate::option::Key;
use crate::words::counted;

/// Writes a product's files, and prints its text. Without a terminal, that goes to `printed`.
pub fn everything(product: &mut Product, cx: &mut Context, printed: &mut Vec<u8>) -> Result<()> {
    save_outputs(std::mem::take(&mut product.outputs), cx, printed)?;
    for extra in &product.extras {
        save_extra(extra, cx)?;
    }
    text_only(product, cx, printed)
}

/// Prints a product's text, and writes no file.
pub fn text_only(product: &mut Product, cx: &mut Context, printed: &mut Vec<u8>) -> Result<()> {
    match &product.text {
        Some(text) => print(&Output::text(text), cx, printed),
        None => Ok(()),
    }
}

fn print(output: &Output, cx: &Context, printed: &mut Vec<u8>) -> Result<()> {
    let written = match cx.files.host.terminal() {
        Some(terminal) => output.write(terminal.output(), cx.job),
        None => output.write(printed, cx.job),
    };
    unless_pipe_closed(written).map_err(cannot_write(Path::new("standard output")))
}

fn save_outputs(
    outputs: Vec<(Target, Vec<Output>)>,
    cx: &mut Context,
    printed: &mut Vec<u8>,
) -> Result<()> {
    let samples = outputs.iter().filter_map(|(_, frames)| Some((frames.last()?, frames.len())));
    announce_size(samples, cx.job, &mut cx.log)?;

    let mut claims = Claims::default();
    let mut files = Vec::new();
    let mut numbered = Vec::new();
    for (target, frames) in outputs {
        let Some((option, name)) = target.file() else {
            for output in &frames {
                print(output, cx, printed)?;
            }
            continue;
        };
        let is_numbered = matches!(target, Target::Numbered(..));
        if is_numbered {
            numbered.push((name.to_owned(), frames.len()));
        }
        for (nth, output) in frames.into_iter().enumerate() {
            let frame = is_numbered.then_some(nth);
            let content = Content { option, format: target.format(), frame };
            let path = claims.add(name, &target.extensions(), content, &mut cx.files);
            match path.map_err(|error| error.about(option))? {
                Some(path) => files.push((path, output)),
                None => cx.log.warn("the same output is named twice, and is written once"),
            }
        }
    }
    save_all(&files, cx.files.store, cx.job)?;
    for (pattern, count) in numbered {
        warn_of_stale_frames(&pattern, count, cx)?;
    }
    Ok(())
}

fn save_extra(extra: &ExtraFiles, cx: &mut Context) -> Result<()> {
    let saved = save_all(&extra.files, cx.files.store, cx.job);
    if let (Err(error), Some(warning)) = (&saved, &extra.warning)
        && error.kind() != ErrorKind::Cancelled
    {
        warn_of_failure(warning, error, &mut cx.log);
        return Ok(());
    }
    saved
}

/// Says so if the run will write a great deal. Each sample comes with the number of files like it.
pub fn announce_size<'o>(
    samples: impl IntoIterator<Item = (&'o Output<'o>, usize)>,
    job: &Job,
    log: &mut Log,
) -> Result<()> {
    /// Measuring a sample costs one more file, which is not worth it for fewer files than this.
    const MANY: usize = 16;
    let mut bytes = 0_u64;
    for (sample, count) in samples {
        if count >= MANY {
            bytes =
                bytes.saturating_add(sample.length(&job.subtask())?.saturating_mul(count as u64));
        }
    }
    if bytes > UNANNOUNCED_BYTES {
        log.note(catalogued!("large-run", size = format!("{:.1}", bytes as f64 / 1e9)));
    }
    Ok(())
}

/// Names the later frames that a longer run has left. They may be the user's, so they stay.
fn warn_of_stale_frames(pattern: &Path, count: usize, cx: &mut Context) -> Result<()> {
    let store = cx.files.store;
    let pattern = cx.files.output_path(Key::OUTPUT, pattern, &[])?;
    // The number may be in the name of the file, or of a folder for each frame.
    let has_number = |path: &&Path| frame_name(path, 0) != *path;
    let Some(numbered) = pattern.ancestors().filter(has_number).last() else { return Ok(()) };
    let neighbours = store.names_in(&numbered.with_file_name(""));
    if neighbours.len() <= count {
        return Ok(());
    }
    let neighbours: BTreeSet<_> = neighbours.into_iter().collect();
    let exists = |&frame: &usize| {
        frame_name(numbered, frame).file_name().is_some_and(|name| neighbours.contains(name))
            && store.length(&frame_name(&pattern, frame)).is_some()
    };
    let stale: Vec<_> = (count..PARTS as usize).filter(exists).collect();
    if let Some(&first) = stale.first() {
        cx.log.warn(format!(
            "this run has {}, and an earlier one left {} more, from {}; delete those",
            counted(count as u64, "frame"),
            stale.len(),
            frame_name(&pattern, first).display()
        ));
    }
    Ok(())
}

/// What decides the bytes of a file in one run.
#[derive(Clone, Copy, PartialEq)]
struct Content {
    option: &'static str,
    format: Option<Format>,
    frame: Option<usize>,
}

/// The files that a run is going to write, by their resolved paths. Each has the name that the
/// recipe gives it, and its content.
#[derive(Default)]
struct Claims(BTreeMap<PathBuf, (PathBuf, Content)>);

impl Claims {
    /// The path to write, or `None` if the run writes these very bytes to that file already.
    fn add(
        &mut self,
        pattern: &Path,
        extensions: &[&str],
        content: Content,
        files: &mut Files,
    ) -> Result<Option<PathBuf>> {
        let name = content.frame.map_or(pattern.into(), |frame| frame_name(pattern, frame));
        refuse_placeholders(&name)?;
        let path = files.path_to_write(content.option, &name, extensions)?;
        files.claim(&path, &name)?;

        let place = files.store.resolve(&path);
        if let Some((other_name, other_content)) = self.0.get(&place) {
            if *other_content == content {
                return Ok(None);
            }
            return Err(same_file(other_name, pattern, content));
        }
        // A folder sorts just before what lies in it.
        let next = self.0.range(place.clone()..).next();
        let holds_another = next.is_some_and(|(next, _)| next.starts_with(&place));
        let lies_in_another = place.ancestors().any(|folder| self.0.contains_key(folder));
        if holds_another || lies_in_another {
            return Err(Error::input(format!(
                "cannot write {}: one output would have to be the folder of another",
                name.display()
            ))
            .hint("give each a name of its own"));
        }
        self.0.insert(place, (pattern.into(), content));
        Ok(Some(path))
    }
}

fn same_file(first: &Path, second: &Path, content: Content) -> Error {
    let files = format!("{} and {} name the same file", first.display(), second.display());
    if content.option == Key::KEY {
        Error::input(format!("the key would replace the handout: {files}"))
            .hint(message!("give [key] a name of its own"))
    } else {
        Error::input(format!("one output would replace another: {files}"))
            .hint("give each a name of its own")
    }
}
