//! A page that lays a batch's pictures out as the board is laid out. It needs no network.

use std::io::{self, Write};
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Batch, Outcome};
use crate::board::Board;
use crate::export::Format;
use crate::language::say;
use crate::layout::Design;
use crate::notation::html;
use crate::style::Axes;

const STYLE: &str = "\
body { margin: 1rem; font: 1rem system-ui, sans-serif }
h1 { font-size: 1.3rem; font-weight: 500; text-align: center }
main { display: grid; gap: min(.6rem, 1vw); justify-content: safe center }
figure { margin: 0; text-align: center; font-size: .8rem }
img { display: block; width: 100%; height: auto }
p { display: grid; place-items: center; box-sizing: border-box; margin: 0; aspect-ratio: var(--shape); border: 1px dashed; opacity: .6 }";

const UNSAFE_IN_A_LINK: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub struct Gallery<'a, W> {
    out: W,
    board: &'a Board,
    has_chess_names: bool,
    /// What stands for a position with no tiling.
    blank: String,
    /// The way from the page to the folder, ending in a slash unless it is empty.
    base: String,
}

pub fn can_show(format: Format) -> bool {
    matches!(format, Format::Png | Format::Svg | Format::Gif | Format::Jpeg | Format::WebP)
}

impl<'a, W: Write> Gallery<'a, W> {
    /// `from` is where the page's folder really lies, and `to` where the batch's does.
    pub fn new(mut out: W, batch: &'a Batch, from: &Path, to: &Path) -> io::Result<Self> {
        let (board, Design { style, inks, language, .. }) =
            (batch.positions.board(), &batch.design);
        let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let down = to.iter().skip(shared).map(|part| format!("{}/", part.to_string_lossy()));
        let base = "../".repeat(from.iter().count() - shared) + &String::from_iter(down);

        let (title, rows, cols) = (
            html::escape(&say!(language, "gallery", size = board.size())),
            board.rows(),
            board.cols(),
        );
        writeln!(
            out,
            "<!doctype html>\n<html {}>\n<meta charset=\"utf-8\">",
            html::attributes(language)
        )?;
        writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
        let colours = format!("html {{ color: {}; background: {} }}", inks.text, inks.ground());
        writeln!(
            out,
            "<title>{title}</title>\n<style>\n{colours}\n{STYLE}\n</style>\n<h1>{title}</h1>"
        )?;
        writeln!(
            out,
            "<main dir=\"ltr\" style=\"grid-template-columns: repeat({cols}, minmax(2.4rem, 16rem)); --shape: {cols} / {rows}\">"
        )?;
        let blank = html::escape(&say!(language, "gallery-blank"));
        Ok(Self { out, board, blank, has_chess_names: style.look.axes() == Axes::Chess, base })
    }

    pub(super) fn add(&mut self, Outcome { cell, files, .. }: &Outcome) -> io::Result<()> {
        write!(self.out, "<figure style=\"grid-area: {} / {}\">", cell.row + 1, cell.col + 1)?;
        match files.iter().find(|file| can_show(file.format)) {
            Some(file) => {
                let link =
                    utf8_percent_encode(&format!("{}{}", self.base, file.name), UNSAFE_IN_A_LINK)
                        .to_string();
                let alt = html::escape(&file.alt);
                let (width, height) = file.size.unwrap_or_default().into();
                write!(
                    self.out,
                    r#"<a href="{link}"><img src="{link}" alt="{alt}" width="{width}" height="{height}" loading="lazy"></a>"#
                )?;
            }
            None => write!(self.out, "<p>{}</p>", self.blank)?,
        }
        let chess = self.board.chess_name(*cell).ok().filter(|_| self.has_chess_names);
        let name = chess.unwrap_or_else(|| self.board.numbering.name(*cell));
        writeln!(self.out, "<figcaption>{name}</figcaption></figure>")
    }

    pub fn finish(mut self) -> io::Result<()> {
        writeln!(self.out, "</main>\n</html>")?;
        self.out.flush()
    }
}
