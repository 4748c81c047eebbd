//! The public methods that tile and draw one board with no recipe and no host.
//!
//! They are here and not beside their types because each makes a host of its own.

use std::io::Write;
use std::path::Path;

use image::RgbaImage;

use crate::board::Board;
use crate::error::Result;
use crate::export::output::{Output, save_all};
use crate::export::{self, Encoding, Format};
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
    ///
    /// Whatever would make the file wrong is an error: a limit of the format, a character that no
    /// font has, or a text size that does not fit. Mere advice is not reported, such as that an
    /// option has no effect, a mark lies outside the window, a message of a language file stays
    /// English, or a `tex` figure is heavy for Beamer. To get those warnings, run a
    /// [`Recipe`](crate::Recipe) and read [`Report::remarks`](crate::Report::remarks).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let host = Host::disk();
        let path = path.as_ref();
        let output = self.output_on(&host, Format::of(path)?)?;
        save_all(&[(path.into(), output)], &*host.store(), &Job::new(&host))
    }

    /// Streams the figure in a format. The writer needs no buffer of its own.
    ///
    /// Like [`save`](Self::save), it reports errors but no warnings.
    pub fn write(&self, format: Format, writer: impl Write) -> Result<()> {
        let host = Host::disk();
        self.output_on(&host, format)?.write(writer, &Job::new(&host))
    }

    /// The pixels that the PNG would have, up to 2²⁶ of them.
    ///
    /// Like [`save`](Self::save), it reports errors but no warnings.
    pub fn to_rgba_image(&self) -> Result<RgbaImage> {
        let host = Host::disk();
        export::image(self, &Design::load(&self.style, &host)?, &Job::new(&host))
    }

    /// Lays the figure out and checks it, ready to be written in a format.
    fn output_on(&self, host: &Host, format: Format) -> Result<Output<'static>> {
        // Data has no use for a font, so one that is missing is no error.
        let design = if format.is_picture() {
            Design::load(&self.style, host)?
        } else {
            Design::new(&self.style, Default::default())
        };
        Ok(export::prepare(self, &design, Encoding::new(format), &Job::new(host))?.output())
    }
}
