//! The ways to tile and draw one board that need no recipe and no host.

use std::io::Write;
use std::path::Path;

use image::RgbaImage;

use crate::board::Board;
use crate::error::Result;
use crate::export::output::{Output, save_all};
use crate::export::{self, Format};
use crate::figure::Figure;
use crate::host::{Host, Job};
use crate::layout::Design;
use crate::tile::Tiling;

impl Tiling {
    /// Tiles any board: by recursion if it has 2^k squares a side and one defect, by theorem if
    /// it is another rectangle with at most one, and otherwise by a search of up to 30 seconds.
    ///
    /// If there is no tiling, the error is [`Impossible`](crate::ErrorKind::Impossible) and its
    /// message gives the reason.
    pub fn new(board: &Board) -> Result<Self> {
        Self::find(board, None, &Job::new(&Host::memory()))
    }

    /// A varied tiling that follows from the seed. Given tiles stay where they are.
    pub fn shuffled(board: &Board, seed: u64) -> Result<Self> {
        Self::find(board, Some(seed), &Job::new(&Host::memory()))
    }
}

impl Figure {
    /// Writes a file in the format of its extension, and makes any missing folders.
    ///
    /// The file appears whole or not at all: after an error, one already there is unchanged.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let (host, path) = (Host::disk(), path.as_ref());
        let output = self.output_on(&host, Format::of(path)?)?;
        save_all(&[(path.into(), output)], &*host.store(), &Job::new(&host))
    }

    /// Streams the figure in a format. The writer needs no buffer of its own.
    pub fn write(&self, format: Format, writer: impl Write) -> Result<()> {
        let host = Host::disk();
        self.output_on(&host, format)?.write(writer, &Job::new(&host))
    }

    /// The pixels that the PNG would have, up to 2²⁶ of them.
    pub fn to_rgba_image(&self) -> Result<RgbaImage> {
        let host = Host::disk();
        export::image(self, &Design::load(&self.style, &host)?, &Job::new(&host))
    }

    fn output_on(&self, host: &Host, format: Format) -> Result<Output<'static>> {
        let job = &Job::new(host);
        if !format.is_picture() {
            return export::data(self, format, job);
        }
        let design = Design::load(&self.style, host)?;
        let document = self.document(&design, format.medium(), job)?;
        Ok(export::Picture::admit(document, format, false)?.output(None))
    }
}
