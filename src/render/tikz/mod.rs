//! A TikZ picture to `\input`, which a person can read and edit: coordinates count squares, colours
//! have names, and text is set by TeX in the document's own font.
//!
//! This file writes what surrounds the drawing commands, and `commands.rs` writes those.

mod commands;
mod escape;
mod fallbacks;

use std::io::Write;

use commands::{Commands, number};

use crate::error::Result;
use crate::scene::{Page, Text};

/// Whether TeX can set a line of text. Any other line is drawn as outlines of the figure's fonts.
pub fn can_set(text: &Text) -> bool {
    escape::prose(&text.line.prose).is_some()
}

/// How much of TeX's memory a page takes, in the unit of
/// [`TIKZ_POINTS`](crate::limits::TIKZ_POINTS). It is an error if the page passes that limit.
///
/// Only drawing the page can tell, but the limit keeps that cheap.
pub fn cost(page: &Page) -> Result<u64> {
    Ok(Commands::for_page(page)?.cost)
}

/// Writes a page as a `tikzpicture`, or with `standalone` as a whole document.
pub fn render(page: &Page, standalone: bool, out: &mut dyn Write) -> Result<()> {
    let commands = Commands::for_page(page)?;
    if standalone {
        write_preamble(page, out)?;
    }
    writeln!(out, "% {}", page.alt)?;
    writeln!(out, r"% Needs \usepackage{{tikz}}.")?;
    let unit = commands.unit_in_points();
    writeln!(out, r"\begin{{tikzpicture}}[x={unit:.5}bp, y=-{unit:.5}bp]")?;
    for (colour, name) in &commands.colours {
        let [red, green, blue] = colour.channels();
        writeln!(out, r"  \definecolor{{{name}}}{{HTML}}{{{red:02X}{green:02X}{blue:02X}}}")?;
    }
    for definition in fallbacks::needed_by(&commands.source) {
        writeln!(out, "  {definition}")?;
    }
    out.write_all(commands.source.as_bytes())?;
    writeln!(out, r"\end{{tikzpicture}}%")?;
    if standalone {
        writeln!(out, "}}")?;
        writeln!(out, r"\end{{document}}")?;
    }
    Ok(())
}

/// Starts a document, and opens a box that is shipped out as its only page.
///
/// The class `standalone` is not in every TeX installation, so an `article` is cut to size here.
fn write_preamble(page: &Page, out: &mut dyn Write) -> Result<()> {
    let size = page.extent.points();
    let (width, height) = (number(size.width), number(size.height));
    Ok(write!(
        out,
        r"\documentclass{{article}}
\usepackage{{tikz}}
\ifdefined\pagewidth \let\pdfpagewidth\pagewidth \let\pdfpageheight\pageheight \fi
\AtBeginDocument{{\pdfpagewidth={width}bp \pdfpageheight={height}bp}}
\begin{{document}}
\hoffset=-1in \voffset=-1in \shipout\hbox{{%
"
    )?)
}
