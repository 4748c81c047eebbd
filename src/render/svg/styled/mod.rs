//! SVG that needs CSS, because it plays its frames, or turns dark with its reader's setting.
//!
//! The attributes alone draw the last frame in the light theme, so a program that ignores CSS shows
//! that. Rules in media queries then change colours, and hide each element outside its own frames.
//!
//! `stamps.rs` turns each page into small values, a [`Timeline`] merges those of all frames into one
//! list, and `elements.rs` writes that list with the rules of `css.rs`.

mod css;
mod elements;
mod lowered_board;
mod stamps;

use std::io::Write;
use std::ops::Range;
use std::time::Duration;

use css::Scope;
use elements::{Contents, Writer};
use stamps::Forms;
use zlib_rs::crc32::crc32;

use super::streamed::Streamed;
use super::{XLINK, root_element};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::limits::ANIMATED_SHAPES;
use crate::message::catalogued;
use crate::render::timeline::Timeline;
use crate::scene::{Document, EDITABLE_SQUARES};
use crate::words::grouped;

/// Writes some pages of a document as one SVG, which plays them in a loop if there are several.
/// `dark` is the same document in the dark theme.
pub fn render(
    document: &dyn Document,
    dark: Option<&dyn Document>,
    pages: Range<usize>,
    out: &mut dyn Write,
    job: &Job,
) -> Result<()> {
    let first = document.page(pages.start)?;
    let alt = if pages.len() > 1 { document.alt() } else { &first.alt };
    let root = root_element(&first, alt).set("xmlns:xlink", XLINK);
    let contents = contents(document, dark, pages, job)?;

    let mut checksum = crc32(0, root.to_string().as_bytes());
    Writer::new(&contents, Scope(0)).write(&mut |element| {
        checksum = crc32(checksum, element.to_string().as_bytes());
        job.check()
    })?;
    let children = Streamed::new(move |sink| Writer::new(&contents, Scope(checksum)).write(sink));
    Ok(writeln!(out, "{}", root.add(children))?)
}

fn contents(
    document: &dyn Document,
    dark: Option<&dyn Document>,
    pages: Range<usize>,
    job: &Job,
) -> Result<Contents> {
    let mut forms = Forms::default();
    let mut timeline = Timeline::new();
    let mut time = Duration::ZERO;
    let mut starts = vec![time];
    let mut shares_paths = false;
    let is_animated = pages.len() > 1;
    for index in pages {
        job.check()?;
        let page = document.page(index)?;
        let dark_page = dark.map(|dark| dark.page(index)).transpose()?;
        timeline.add_frame(&forms.stamps(&page, dark_page.as_ref())?);
        if is_animated && timeline.len() > ANIMATED_SHAPES {
            return Err(too_many_shapes());
        }
        time = time.saturating_add(page.duration);
        starts.push(time);
        shares_paths |= page.squares() > EDITABLE_SQUARES;
    }
    Ok(Contents { forms, timeline, starts, shares_paths })
}

fn too_many_shapes() -> Error {
    let most = grouped(ANIMATED_SHAPES as u64);
    Error::limit(catalogued!("animated-svg-shapes", most)).hint(catalogued!("smaller-or-gif"))
}
