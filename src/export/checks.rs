//! Checks an output against the limits of its format, before anything is written.

use super::format::Limits;
use super::{Format, Picture};
use crate::error::{Error, Result};
use crate::host::Remark;
use crate::limits::{self, show_a_part};
use crate::message::{Message, catalogued};
use crate::option::Key;
use crate::render::tikz;
use crate::scene::Extent;
use crate::words::grouped;

fn make_it_smaller() -> Message {
    catalogued!("make-smaller")
}

/// Refuses a figure with more than `most` squares, for a format that grows with each square.
pub fn squares(shown: u64, most: u64, format: Format) -> Result<()> {
    if shown <= most {
        return Ok(());
    }
    Err(Error::limit(catalogued!(
        "too-many-squares",
        format,
        most = grouped(most),
        count = grouped(shown)
    ))
    .hint(show_a_part())
    .hint(catalogued!("write-a-png")))
}

/// Refuses a page with too long a side or too many pixels. `subject` names the kind of picture
/// that has these limits, as in "a png file".
pub fn pixels(extent: Extent, limits: Limits, subject: &Message) -> Result<()> {
    let (width, height) = (extent.size.width as u64, extent.size.height as u64);
    let broken_limit = if width.max(height) > limits.side {
        catalogued!("pixels-a-side", most = grouped(limits.side))
    } else if width.saturating_mul(height) > limits.pixels {
        catalogued!("pixels-in-all", most = grouped(limits.pixels))
    } else {
        return Ok(());
    };
    let size = catalogued!("width-by-height", width = grouped(width), height = grouped(height));
    Err(Error::limit(catalogued!("too-many-pixels", subject, broken_limit, size))
        .hint(make_it_smaller())
        .hint(catalogued!("or-else", advice = show_a_part())))
}

/// Refuses a page that is larger on paper than viewers and TeX can handle.
pub fn paper(extent: Extent, subject: &Message) -> Result<()> {
    let side = extent.points().max_side();
    if side <= limits::PAPER_SIDE {
        return Ok(());
    }
    Err(Error::limit(catalogued!(
        "paper-too-large",
        subject,
        most = grouped(limits::PAPER_SIDE as u64),
        side = grouped(side.ceil() as u64)
    ))
    .hint(catalogued!("or-write-svg", hint = make_it_smaller())))
}

/// Refuses a deck that has too many shapes in all, though each of its slides is within the limit.
pub fn deck_size(picture: &Picture) -> Result<Vec<Remark>> {
    let total = picture.document().total_squares();
    if total <= limits::DECK_SQUARES {
        return Ok(Vec::new());
    }
    Err(Error::limit(catalogued!(
        "deck-too-large",
        subject = picture.format().a_file(),
        most = grouped(limits::DECK_SQUARES),
        slides = grouped(picture.len() as u64),
        count = grouped(total)
    ))
    .hint(catalogued!("fewer-frames"))
    .hint(catalogued!("or-write-pdf")))
}

/// Refuses a clear background, for a format that has no transparency.
pub fn opaque_background(picture: &Picture) -> Result<Vec<Remark>> {
    if picture.last_page().background.is_some() {
        return Ok(Vec::new());
    }
    let format = picture.format().with_article();
    Err(Error::input(catalogued!("no-clear-background", format))
        .hint(catalogued!("no-clear-background-hint"))
        .about(Key::BACKGROUND))
}

/// Notes the common programs that refuse a PNG of this size unless they are told otherwise.
pub fn png_readers(picture: &Picture) -> Result<Vec<Remark>> {
    let size = picture.size();
    let (width, height) = (size.width as u64, size.height as u64);
    let mut programs = Vec::new();
    if width * height > limits::PILLOW_PIXELS {
        programs.push(catalogued!(
            "program-see",
            program = "Pillow",
            setting = "Image.MAX_IMAGE_PIXELS"
        ));
    }
    if width.max(height) > limits::IMAGE_MAGICK_SIDE {
        programs.push(catalogued!("program-see", program = "ImageMagick", setting = "policy.xml"));
    }
    if programs.is_empty() {
        return Ok(Vec::new());
    }
    Ok(vec![Remark::note(catalogued!(
        "png-may-be-refused",
        programs = Message::all_of(programs),
        width = grouped(width),
        height = grouped(height)
    ))])
}

/// Refuses a picture that is too much for TeX's memory. Warns of one that is too much only for
/// Beamer, and of one that would mix typefaces.
pub fn tex_capacity_and_fonts(picture: &Picture) -> Result<Vec<Remark>> {
    let mut warnings = Vec::new();
    let cost = tikz::cost_in_beamer(picture.document(), picture.last_page())?;
    if cost > limits::BEAMER_POINTS && !picture.standalone() {
        warnings.push(Remark::warning(catalogued!("too-much-for-beamer")));
    }
    if let Some(line) = line_in_another_typeface(picture)? {
        warnings.push(Remark::warning(catalogued!("tex-other-typeface", line)));
    }
    Ok(warnings)
}

/// The first line that has to be drawn as outlines, provided that TeX sets some other text itself.
fn line_in_another_typeface(picture: &Picture) -> Result<Option<String>> {
    let mut tex_sets_some = picture.last_page().mosaics().any(|mosaic| mosaic.labels.is_some());
    let mut outlined = None;
    for index in picture.pages() {
        for text in picture.page(index)?.texts() {
            if tikz::can_set(text) {
                tex_sets_some = true;
            } else if outlined.is_none() {
                outlined = Some(text.line.prose.plain_text());
            }
        }
    }
    Ok(if tex_sets_some { outlined } else { None })
}
