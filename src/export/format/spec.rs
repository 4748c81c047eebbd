//! What a format's specification consists of. The specifications themselves are in `table.rs`.
//!
//! No field has a default, so the compiler asks a new format every question.

use std::io::Write;

use crate::error::Result;
use crate::export::Picture;
use crate::export::output::Output;
use crate::figure::Figure;
use crate::host::{Job, Remark};
use crate::layout::Medium;
use crate::render::png::BandCache;
use crate::scene::{Page, Text};

/// Everything that the rest of the crate knows about one format.
pub struct Spec {
    /// The default extension, which is also the format's name in messages and recipes.
    pub name: &'static str,
    /// The other extensions that its files may have.
    pub aliases: &'static [&'static str],
    /// "a" or "an", whichever goes before the name.
    pub article: &'static str,
    /// Whether its bytes would garble a terminal.
    pub is_binary: bool,
    pub content: Content,
}

/// What a format's files hold.
pub enum Content {
    /// A drawing of any figure.
    Picture(PictureSpec),
    /// The tiles of one board, for a program to read. The function prepares the file.
    Data(fn(&Figure, &Job) -> Result<Output<'static>>),
}

/// The capabilities, limits and back end of a format that holds pictures.
pub struct PictureSpec {
    /// What figures are laid out for.
    pub medium: Medium,
    pub frames: Frames,
    /// Whether a figure of several parts is written as frames if no layout is given.
    pub defaults_to_frames: bool,
    pub holds_alt_text: bool,
    /// Whether the DPI decides its size on paper.
    pub holds_density: bool,
    /// Whether an HTML `<img>` can show it.
    pub shows_on_web_page: bool,
    /// Whether it is a fragment that the option `standalone` turns into a whole document.
    pub can_be_standalone: bool,
    pub fonts: Fonts,
    pub limits: Limits,
    /// Refuses a picture that is within the limits but still cannot be written. Otherwise it
    /// returns the notes and warnings that the user should see.
    pub check: Option<Check>,
    pub write: Writer,
    /// A quicker way to write the same bytes, for a batch of similar pages.
    pub write_cached: Option<CachedWriter>,
}

/// See [`PictureSpec::check`].
pub type Check = fn(&Picture) -> Result<Vec<Remark>>;

/// Writes one file that holds all the pages of a picture, or only one if that is all it can hold.
pub type Writer = fn(&Picture, &mut dyn Write, &Job) -> Result<()>;

/// Writes one page, and reuses what the cache has kept from earlier pages.
pub type CachedWriter = fn(&mut BandCache, &Page, &mut dyn Write, &Job) -> Result<()>;

/// How many frames one file holds, and how they are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frames {
    One,
    /// Any number, which the reader turns like pages.
    Pages,
    /// Any number, which take turns in one place of the document that includes the file.
    Overlays,
    /// Any number, which play by themselves.
    Animation,
}

/// Whose fonts the text appears in.
#[derive(Clone, Copy)]
pub enum Fonts {
    /// The figure's own fonts, embedded or drawn as outlines.
    Figure,
    /// The fonts of the document that includes the file. Any text that `can_set` rejects is drawn
    /// as outlines of the figure's own fonts.
    Document { can_set: fn(&Text) -> bool },
}

/// The largest page that a format takes.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The longer side, in pixels.
    pub side: u64,
    /// The area, in pixels.
    pub pixels: u64,
    /// The squares of all its boards, if the file grows with each of them.
    pub squares: Option<u64>,
}
