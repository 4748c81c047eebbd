//! A batch as one zip file.

use std::io::{self, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::gallery::Gallery;
use super::manifest::Manifest;
use super::{Batch, MANIFEST, Outcome};
use crate::board::Cell;
use crate::error::Result;
use crate::host::{Job, clean_path};

impl Batch {
    /// The pictures in the order of their positions, any gallery, and the manifest. All have one
    /// date, so that the bytes are always the same.
    pub(super) fn archive(
        &self,
        cells: &[Cell],
        out: &mut dyn Write,
        job: &Job,
        mut each: impl FnMut(&Outcome) -> Result<()>,
    ) -> Result<()> {
        let mut zip = ZipWriter::new_stream(out);
        let mut add = |name: &Path, bytes: &[u8]| -> io::Result<()> {
            // Most pictures are compressed already.
            let options = SimpleFileOptions::default().compression_level(Some(1));
            zip.start_file_from_path(name, options)?;
            zip.write_all(bytes)
        };
        let mut listing = Vec::new();
        let mut page = Vec::new();
        let mut manifest = Manifest::new(&mut listing, self.is_unsolved)?;
        let home = self.gallery.as_deref().map(|path| clean_path(&path.with_file_name("")));
        let mut gallery =
            home.map(|home| Gallery::new(&mut page, self, &home, Path::new(""))).transpose()?;
        self.draw_all(cells, None, job, |outcome| {
            each(outcome)?;
            outcome.files.iter().try_for_each(|file| add(Path::new(&file.name), &file.bytes))?;
            gallery.iter_mut().try_for_each(|gallery| gallery.add(outcome))?;
            Ok(manifest.add(outcome)?)
        })?;
        gallery.map(Gallery::finish).transpose()?;
        manifest.finish()?;
        self.gallery.iter().try_for_each(|name| add(name, &page))?;
        add(Path::new(MANIFEST), &listing)?;
        zip.finish().map_err(io::Error::from)?;
        Ok(())
    }
}
