//! Writes a batch as one zip archive.
//!
//! The archive holds the files in the order of their positions, then any gallery, and then the
//! manifest. Every entry has the same fixed date, so a batch always gives the same bytes.

use std::io::{self, BufWriter, IntoInnerError, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Plan;
use super::gallery::Gallery;
use super::manifest::{MANIFEST, Manifest};
use super::plan::OnOutcome;
use crate::error::Result;
use crate::export::output::Output;
use crate::host::{Draft, clean_path};

/// Draws every position, and returns the complete draft of the archive at `path`.
pub fn write<'a>(
    plan: &Plan<'a>,
    path: &Path,
    on_outcome: &mut OnOutcome,
) -> Result<Box<dyn Draft + 'a>> {
    let mut draft = plan.store.draft(path)?;
    let mut out = BufWriter::new(&mut draft);
    write_entries(plan, &mut out, on_outcome)?;
    out.into_inner().map_err(IntoInnerError::into_error)?;
    Ok(draft)
}

/// Draws every position, and returns only the length of the archive.
pub fn length(plan: &Plan) -> Result<u64> {
    Output::new(|out, _| write_entries(plan, out, &mut |_| Ok(()))).length(plan.job)
}

/// Streams the archive. The gallery and the manifest grow in memory until the last position is
/// drawn, since a stream can take only one entry at a time.
fn write_entries(plan: &Plan, out: &mut dyn Write, on_outcome: &mut OnOutcome) -> Result<()> {
    let mut zip = ZipWriter::new_stream(out);
    let mut add_entry = |name: &Path, bytes: &[u8]| -> io::Result<()> {
        // The quickest level is enough, since most pictures are compressed already.
        let options = SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file_from_path(name, options)?;
        zip.write_all(bytes)
    };

    let mut manifest_bytes = Vec::new();
    let mut manifest = Manifest::new(&mut manifest_bytes, plan.batch.is_unsolved())?;
    let mut gallery_bytes = Vec::new();
    let mut gallery = None;
    if let Some(path) = &plan.destination.gallery {
        let page_folder = clean_path(&path.with_file_name(""));
        gallery = Some(Gallery::new(&mut gallery_bytes, plan.batch, &page_folder, Path::new(""))?);
    }

    plan.draw_all(None, &mut |outcome| {
        on_outcome(outcome)?;
        for file in &outcome.files {
            add_entry(Path::new(&file.name), &file.bytes)?;
        }
        if let Some(gallery) = &mut gallery {
            gallery.add(outcome)?;
        }
        Ok(manifest.add(outcome)?)
    })?;

    if let Some(gallery) = gallery {
        gallery.finish()?;
    }
    if let Some(path) = &plan.destination.gallery {
        add_entry(path, &gallery_bytes)?;
    }
    manifest.finish()?;
    add_entry(Path::new(MANIFEST), &manifest_bytes)?;
    zip.finish().map_err(io::Error::from)?;
    Ok(())
}
