//! A page that shows a batch's pictures one at a time, beside a map of the board. It needs no network.

use std::io::{self, Write};
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Batch, Made, Outcome};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::language::say;
use crate::layout::Design;
use crate::notation::{html, template};
use crate::style::Axes;

/// In rem: the least width of a square of the map that shows its name, and its picture.
const NAMED: f64 = 2.0;
const PICTURED: f64 = 4.0;

const UNSAFE_IN_A_LINK: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub struct Gallery<'a, W> {
    out: W,
    board: &'a Board,
    has_chess_names: bool,
    /// The way from the page to the folder, ending in a slash unless it is empty.
    base: String,
}

impl<'a, W: Write> Gallery<'a, W> {
    /// `from` is where the page's folder really lies, and `to` where the batch's does.
    pub fn new(mut out: W, batch: &'a Batch, from: &Path, to: &Path) -> Result<Self> {
        let (board, Design { style, .. }) = (batch.positions.board(), &batch.design);
        let way = pathdiff::diff_paths(to, from).unwrap_or_default();
        let base = way.iter().map(|part| format!("{}/", part.to_string_lossy())).collect();

        out.write_all(opening(batch)?.as_bytes())?;
        for (class, cells) in [("outside", board.outside()), ("missing", board.defects())] {
            for &cell in cells {
                writeln!(out, "<i class=\"{class}\" {}></i>", place(cell))?;
            }
        }
        Ok(Self { out, board, has_chess_names: style.look.axes() == Axes::Chess, base })
    }

    pub(super) fn add(&mut self, outcome: &Outcome) -> io::Result<()> {
        let Outcome { cell, files, .. } = outcome;
        write!(self.out, "<figure {}>", place(*cell))?;
        match files.iter().find(|file| file.format.shows_on_web_page()) {
            Some(file) => {
                let width = |file: &&Made| file.size.unwrap_or_default().width as u64;
                let scales = files.iter().filter(|other| other.format == file.format);
                let largest = scales.max_by_key(width).unwrap_or(file);
                let [source, link] = [file, largest].map(|file| self.link_to(file));
                let alt = html::escape(&file.alt);
                let (width, height) = file.size.unwrap_or_default().into();
                write!(
                    self.out,
                    r#"<a href="{link}"><img src="{source}" alt="{alt}" width="{width}" height="{height}" loading="lazy"></a>"#
                )?;
            }
            None if files.is_empty() => {
                write!(self.out, "<p>{}</p>", html::escape(outcome.reason()))?
            }
            None => {}
        }
        let chess = self.board.chess_name(*cell).ok().filter(|_| self.has_chess_names);
        let name = chess.unwrap_or_else(|| self.board.numbering.name(*cell));
        writeln!(self.out, "<figcaption>{name}</figcaption></figure>")
    }

    fn link_to(&self, file: &Made) -> String {
        utf8_percent_encode(&format!("{}{}", self.base, file.name), UNSAFE_IN_A_LINK).to_string()
    }

    pub fn finish(mut self) -> io::Result<()> {
        let script = html::script(&[include_str!("viewer.js")]);
        writeln!(self.out, "</div>\n</main>\n<script>\n{script}</script>\n</html>")?;
        self.out.flush()
    }
}

fn place(cell: Cell) -> String {
    format!("style=\"grid-area: {} / {}\"", cell.row + 1, cell.col + 1)
}

/// The page as far as the squares of its map.
fn opening(batch: &Batch) -> Result<String> {
    let (board, Design { inks, language, .. }) = (batch.positions.board(), &batch.design);
    let mut title = say!(language, "gallery", kind = board.kind(), size = board.size());
    if batch.up_to_symmetry && batch.positions.has_symmetry() {
        title = say!(language, "gallery-symmetry", heading = title);
    }
    let (rows, cols) = (board.rows(), board.cols());
    // CSS allows no variable in a container query, so these widths are written in.
    let style = template::fill(include_str!("page.css"), |part| match part {
        "named" => Some(Ok((NAMED * f64::from(cols)).to_string())),
        "pictured" => Some(Ok((PICTURED * f64::from(cols)).to_string())),
        _ => None,
    })?;
    template::fill(include_str!("page.html"), |part| {
        Some(Ok(match part {
            "language" => html::attributes(language),
            "title" => html::escape(&title),
            "variables" => format!("{} --rows: {rows}; --cols: {cols};", inks.as_css()),
            "style" => style.clone(),
            id if id.starts_with("gallery-") => html::escape(&say!(language, id)),
            _ => return None,
        }))
    })
}
