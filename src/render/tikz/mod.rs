//! A TikZ picture to `\input`, which a person can read and edit: coordinates count squares, colours
//! have names, and text is set by TeX in the document's own font.
//!
//! This file writes what surrounds the drawing commands, and `commands.rs` writes those. Several
//! frames become Beamer overlays (`overlays.rs`), or the pages of a whole document.

mod commands;
mod escape;
mod fallbacks;
mod overlays;

use std::io::Write;
use std::ops::Range;

use commands::{Commands, number};
use overlays::MergedFrames;

use crate::error::{Error, Result};
use crate::limits::TIKZ_FILE_POINTS;
use crate::message::catalogued;
use crate::scene::{Document, Extent, Page, Text};
use crate::words::grouped;

/// Whether TeX can set a line of text. Any other line is drawn as outlines of the figure's fonts.
pub fn can_set(text: &Text) -> bool {
    escape::prose(&text.line.prose).is_some()
}

/// How much of TeX's memory the fullest page of a document takes in Beamer, in the unit of
/// [`TIKZ_POINTS`](crate::limits::TIKZ_POINTS). It is an error if a page passes that limit.
///
/// Only drawing a page can tell. To keep that cheap, this looks at the last page, and at as many
/// of the others as one file can hold.
pub fn cost_in_beamer(document: &dyn Document, last_page: &Page) -> Result<u64> {
    let mut commands = Commands::for_page(last_page);
    commands.draw_page(last_page)?;
    let mut greatest = commands.page_cost;
    for index in 0..document.len().saturating_sub(1) {
        if commands.total_cost > TIKZ_FILE_POINTS {
            break;
        }
        commands.draw_page(&document.page(index)?)?;
        greatest = greatest.max(commands.page_cost);
    }
    // Beamer still holds the slide before, which takes up to half as much as drawing it did.
    Ok(if document.len() > 1 { greatest + greatest / 2 } else { greatest })
}

/// Writes some pages of a document as one `tikzpicture`, with overlays if there are several. With
/// `standalone`, it writes a whole document that has a page for each.
pub fn render(
    document: &dyn Document,
    pages: Range<usize>,
    standalone: bool,
    out: &mut dyn Write,
) -> Result<()> {
    if standalone {
        write_document(document, pages, out)
    } else if pages.len() > 1 {
        write_overlays(document, pages, out)
    } else {
        write_still(&document.page(pages.start)?, out).map(drop)
    }
}

/// Writes the picture of one page, and returns what it costs TeX.
fn write_still(page: &Page, out: &mut dyn Write) -> Result<u64> {
    let mut commands = Commands::for_page(page);
    let drawn = commands.draw_page(page)?;
    begin_picture(&page.alt, &commands, &drawn.concat(), out)?;
    for command in drawn {
        writeln!(out, "  {command}")?;
    }
    end_picture(out)?;
    Ok(commands.page_cost)
}

fn write_overlays(document: &dyn Document, pages: Range<usize>, out: &mut dyn Write) -> Result<()> {
    let mut commands = Commands::for_page(&document.page(pages.end - 1)?);
    let mut merged = MergedFrames::new();
    let mut alts = Vec::new();
    for index in pages {
        let page = document.page(index)?;
        merged.add_frame(&commands.draw_page(&page)?);
        check_total_cost(commands.total_cost)?;
        alts.push(page.alt);
    }
    begin_picture(document.alt(), &commands, &merged.source(), out)?;
    overlays::write_choice_of_frame(&alts, out)?;
    merged.write(out)?;
    end_picture(out)
}

/// Writes a document in which each picture is a box that is shipped out as a page.
fn write_document(document: &dyn Document, pages: Range<usize>, out: &mut dyn Write) -> Result<()> {
    // Nothing may reach the output until it is known that all the pages fit.
    let mut body = Vec::new();
    let mut total_cost = 0;
    for index in pages {
        writeln!(body, r"\hoffset=-1in \voffset=-1in \shipout\hbox{{%")?;
        total_cost += write_still(&document.page(index)?, &mut body)?;
        check_total_cost(total_cost)?;
        writeln!(body, "}}")?;
    }
    write_preamble(document.extent(), out)?;
    out.write_all(&body)?;
    Ok(writeln!(out, r"\end{{document}}")?)
}

/// Refuses frames that together would take pdflatex too long.
fn check_total_cost(cost: u64) -> Result<()> {
    if cost <= TIKZ_FILE_POINTS {
        return Ok(());
    }
    Err(Error::limit(catalogued!("too-much-for-tex", most = grouped(TIKZ_FILE_POINTS)))
        .hint(catalogued!("too-much-for-tex-hint")))
}

/// Opens a picture, gives it its size, and defines what the commands in `source` need.
fn begin_picture(alt: &str, commands: &Commands, source: &str, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{}", escape::comment(alt))?;
    writeln!(out, r"% Needs \usepackage{{tikz}}.")?;
    let unit = commands.unit_in_points();
    writeln!(out, r"\begin{{tikzpicture}}[x={unit:.5}bp, y=-{unit:.5}bp]")?;
    for (colour, name) in &commands.colours {
        let [red, green, blue] = colour.channels();
        writeln!(out, r"  \definecolor{{{name}}}{{HTML}}{{{red:02X}{green:02X}{blue:02X}}}")?;
    }
    for definition in fallbacks::needed_by(source) {
        writeln!(out, "  {definition}")?;
    }
    Ok(writeln!(out, "  {}", commands.bounding_box())?)
}

fn end_picture(out: &mut dyn Write) -> Result<()> {
    Ok(writeln!(out, r"\end{{tikzpicture}}%")?)
}

/// Starts a document whose pages have some size.
///
/// The class `standalone` is not in every TeX installation, so an `article` is cut to size here.
fn write_preamble(extent: Extent, out: &mut dyn Write) -> Result<()> {
    let size = extent.points();
    let (width, height) = (number(size.width), number(size.height));
    Ok(write!(
        out,
        r"\documentclass{{article}}
\usepackage{{tikz}}
\ifdefined\pagewidth \let\pdfpagewidth\pagewidth \let\pdfpageheight\pageheight \fi
\AtBeginDocument{{\pdfpagewidth={width}bp \pdfpageheight={height}bp}}
\begin{{document}}
"
    )?)
}
