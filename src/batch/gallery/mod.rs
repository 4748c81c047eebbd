//! A web page that shows a batch's pictures one at a time, beside a map of the board.
//!
//! The page is written as the batch goes, with a `figure` element for each position of the defect.
//! `page.css` lays those out as the map, and `viewer.js` shows the chosen one large. The page links
//! to the batch's files, and needs no network.

use std::io::{self, Write};
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Batch, Outcome, OutputFile};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::language::say;
use crate::layout::Design;
use crate::notation::{html, template};
use crate::style::Axes;

/// The least width, in rem, at which a square of the map shows its name.
const MIN_WIDTH_FOR_NAME: f64 = 2.0;
/// The least width, in rem, at which a square of the map shows its picture.
const MIN_WIDTH_FOR_PICTURE: f64 = 4.0;

/// The characters of a file's path that are percent-encoded in a link.
const UNSAFE_IN_A_LINK: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

/// A page that is being written to `out`.
pub struct Gallery<'a, W> {
    out: W,
    board: &'a Board,
    /// Whether squares are named as in chess, and not by row and column.
    has_chess_names: bool,
    /// The path from the page to the batch's folder. It ends in a slash unless it is empty.
    base: String,
}

impl<'a, W: Write> Gallery<'a, W> {
    /// Starts a page. `from` is the resolved path of its folder, and `to` that of the batch's.
    pub fn new(mut out: W, batch: &'a Batch, from: &Path, to: &Path) -> Result<Self> {
        let board = batch.positions.board();
        let has_chess_names = batch.design.style.look.axes() == Axes::Chess;
        out.write_all(page_start(batch)?.as_bytes())?;
        for (class, cells) in [("outside", board.outside()), ("missing", board.defects())] {
            for &cell in cells {
                writeln!(out, "<i class=\"{class}\" {}></i>", grid_area(cell))?;
            }
        }
        Ok(Self { out, board, has_chess_names, base: relative_url(from, to) })
    }

    /// Adds a position of the defect to the map: its picture, or the reason why it has none.
    pub(super) fn add(&mut self, outcome: &Outcome) -> io::Result<()> {
        let Outcome { cell, files, .. } = outcome;
        write!(self.out, "<figure {}>", grid_area(*cell))?;
        if let Some(file) = files.iter().find(|file| file.format.shows_on_web_page()) {
            self.write_picture(file, files)?;
        } else if files.is_empty() {
            write!(self.out, "<p>{}</p>", html::escape(outcome.reason()))?;
        }
        let name = match self.board.chess_name(*cell) {
            Ok(name) if self.has_chess_names => name,
            _ => self.board.numbering.name(*cell),
        };
        writeln!(self.out, "<figcaption>{name}</figcaption></figure>")
    }

    /// Writes the image of a file, as a link to the largest of `files` that has the same format.
    fn write_picture(&mut self, file: &OutputFile, files: &[OutputFile]) -> io::Result<()> {
        let scales = files.iter().filter(|other| other.format == file.format);
        let largest = scales.max_by_key(|other| other.size.unwrap_or_default().width as u64);
        let link = self.link_to(largest.unwrap_or(file));
        let source = self.link_to(file);
        let alt = html::escape(&file.alt);
        let (width, height) = file.size.unwrap_or_default().into();
        write!(
            self.out,
            r#"<a href="{link}"><img src="{source}" alt="{alt}" width="{width}" height="{height}" loading="lazy"></a>"#
        )
    }

    fn link_to(&self, file: &OutputFile) -> String {
        utf8_percent_encode(&format!("{}{}", self.base, file.name), UNSAFE_IN_A_LINK).to_string()
    }

    /// Ends the page with its script.
    pub fn finish(mut self) -> io::Result<()> {
        let script = include_str!("viewer.js");
        writeln!(self.out, "</div>\n</main>\n<script>\n{script}</script>\n</html>")?;
        self.out.flush()
    }
}

/// The relative URL of one folder as seen from another, not yet percent-encoded.
fn relative_url(from: &Path, to: &Path) -> String {
    let path = pathdiff::diff_paths(to, from).unwrap_or_default();
    path.iter().map(|name| format!("{}/", name.to_string_lossy())).collect()
}

/// The attribute that puts an element on a square of the map.
fn grid_area(cell: Cell) -> String {
    format!("style=\"grid-area: {} / {}\"", cell.row + 1, cell.col + 1)
}

/// The rules for the page's colours. A clear picture that cannot turn dark with the page keeps a
/// light ground, without which its text would not show.
fn colours(Design { style, inks, .. }: &Design) -> String {
    let mut rules = style.page_colours();
    if style.dark_twin().is_some() && inks.background.is_none() {
        rules += &format!("\nimg:not([src$=\".svg\" i]) {{ background: {}; }}", inks.ground());
    }
    rules
}

/// The start of the page, up to the first square of its map.
fn page_start(batch: &Batch) -> Result<String> {
    let board = batch.positions.board();
    let language = &batch.design.language;
    let mut title = say!(language, "gallery", kind = board.kind(), size = board.size());
    if batch.up_to_symmetry && batch.positions.has_symmetry() {
        title = say!(language, "gallery-symmetry", heading = title);
    }
    let (rows, cols) = (board.rows(), board.cols());
    // CSS allows no variable in a container query, so these widths are written in.
    let style = template::fill(include_str!("page.css"), |placeholder| match placeholder {
        "named" => Some(Ok((MIN_WIDTH_FOR_NAME * f64::from(cols)).to_string())),
        "pictured" => Some(Ok((MIN_WIDTH_FOR_PICTURE * f64::from(cols)).to_string())),
        _ => None,
    })?;
    template::fill(include_str!("page.html"), |placeholder| {
        Some(Ok(match placeholder {
            "language" => html::attributes(language),
            "title" => html::escape(&title),
            "colours" => colours(&batch.design),
            "variables" => format!("--rows: {rows}; --cols: {cols};"),
            "style" => style.clone(),
            id if id.starts_with("gallery-") => html::escape(&say!(language, id)),
            _ => return None,
        }))
    })
}
