//! Vector PDF with real text, through `krilla`.

mod forms;
mod heap;
mod paint;

use std::io::{self, Write};
use std::ops::Range;

use forms::Forms;
use krilla::SerializeSettings;
use krilla::configure::{ConfigurationBuilder, PdfVersion};
use krilla::destination::XyzDestination;
use krilla::geom::{self, Transform};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::FillRule;
use krilla::surface::Surface;
use krilla::tagging::{ContentTag, SpanTag, Tag, TagGroup, TagTree};
use kurbo::{Point, Shape as _};
use paint::{Fonts, convert, copies, unembeddable, write};

use crate::error::Result;
use crate::host::Job;
use crate::scene::{Document, EDITABLE_SQUARES, Metadata, Page, Primitive};

/// With more pages than this, nobody picks a tile up in an editor.
const EDITABLE_PAGES: usize = 100;
/// Like pieces in one path, on a large board.
const BATCH: usize = 500;

/// What all the pages share.
struct Resources<'a> {
    fonts: Fonts,
    /// `None` in a small document, where each tile stands alone.
    forms: Option<Forms<'a>>,
}

/// Succeeds, since this build can write PDF. `absent.rs` holds the other case.
pub fn check_available() -> Result<()> {
    Ok(())
}

pub fn render(
    document: &dyn Document,
    pages: Range<usize>,
    out: &mut dyn Write,
    job: &Job,
) -> Result<()> {
    // pdflatex warns of any newer version.
    let version = ConfigurationBuilder::new().with_version(PdfVersion::Pdf15).finish();
    let configuration = version.map_err(|error| io::Error::other(format!("{error:?}")))?;
    let mut pdf =
        krilla::Document::new_with(SerializeSettings { configuration, ..Default::default() });
    let (mut tags, Metadata { title, bookmarks }) = (TagTree::new(), document.metadata());
    let is_large = pages.len() > EDITABLE_PAGES || document.squares() > EDITABLE_SQUARES;
    let mut shared =
        Resources { fonts: Fonts::default(), forms: is_large.then(|| Forms::new(job)) };
    let (pixels, points) = (document.extent().size, document.extent().points());
    let settings =
        PageSettings::from_wh(points.width as f32, points.height as f32).unwrap_or_default();
    job.progress(0, pages.len())?;
    for index in pages.clone() {
        let page = document.page(index)?;
        if index == pages.start {
            let alt = if pages.len() > 1 { document.alt() } else { &page.alt };
            let about =
                krilla::metadata::Metadata::new().title(title.clone()).description(alt.into());
            pdf.set_metadata(about.creator("triomino".into()).language(page.language.clone()));
            tags.lang = Some(page.language.clone());
        }
        let mut sheet = pdf.start_page_with(settings.clone());
        let mut surface = sheet.surface();
        let [x, y] =
            [points.width / pixels.width, points.height / pixels.height].map(|scale| scale as f32);
        surface.push_transform(&Transform::from_scale(x, y));
        let drawn = draw_tagged(&page, &mut surface, &mut shared, &mut tags, job);
        // `krilla` panics if a surface is dropped with anything still pushed.
        surface.pop();
        drawn?;
        surface.finish();
        heap::fill_cache();
        sheet.finish();
        job.progress(index + 1 - pages.start, pages.len())?;
    }
    pdf.set_tag_tree(tags);
    if !bookmarks.is_empty() {
        let mut outline = Outline::new();
        for (name, page) in bookmarks {
            outline.push_child(OutlineNode::new(
                name,
                XyzDestination::new(page, geom::Point::from_xy(0.0, 0.0)),
            ));
        }
        pdf.set_outline(outline);
    }
    let bytes = pdf.finish().map_err(|error| match error {
        krilla::error::KrillaError::Font(..) => unembeddable(),
        other => io::Error::other(format!("{other:?}")).into(),
    })?;
    Ok(out.write_all(&bytes)?)
}

/// To a screen reader, a page is one figure with its alt text, and then its lines of text.
fn draw_tagged(
    page: &Page,
    surface: &mut Surface,
    shared: &mut Resources,
    tags: &mut TagTree,
    job: &Job,
) -> Result<()> {
    let (mut figure, mut lines) = (TagGroup::new(Tag::Figure(Some(page.alt.clone()))), Vec::new());
    // Shapes that follow each other share a tag, and each text has its own.
    let mut is_in_figure = None;
    let drawn = page.lower(BATCH, &mut |primitive| {
        let is_text = matches!(primitive, Primitive::Text(_));
        if is_text || is_in_figure != Some(true) {
            if is_in_figure.replace(!is_text).is_some() {
                surface.end_tagged();
            }
            if is_text {
                lines.push(surface.start_tagged(ContentTag::Span(SpanTag::empty())));
            } else {
                figure.push(surface.start_tagged(ContentTag::Other));
            }
        }
        draw(primitive, surface, shared, job)
    });
    if is_in_figure.is_some() {
        surface.end_tagged();
    }
    tags.push(figure);
    lines
        .into_iter()
        .for_each(|line| tags.push(TagGroup::with_children(Tag::P, vec![line.into()])));
    drawn
}

fn draw(
    primitive: Primitive,
    surface: &mut Surface,
    shared: &mut Resources,
    job: &Job,
) -> Result<()> {
    match primitive {
        Primitive::Copies { shapes, at, .. } => {
            shapes.iter().for_each(|shape| copies(surface, shape, at));
            job.check()
        }
        Primitive::Text(text) => write(surface, text, &mut shared.fonts),
        Primitive::Layer(layer) if layer.clip().is_none() && shared.forms.is_some() => {
            shared.forms.iter_mut().try_for_each(|forms| forms.draw(&layer.mosaic, surface))?;
            job.check()?;
            layer
                .mosaic
                .lower_labels(layer.mosaic.clip(), &mut |label| draw(label, surface, shared, job))
        }
        Primitive::Layer(layer) => {
            match layer.clip().and_then(|clip| convert(&clip.to_path(0.0), &[Point::ORIGIN])) {
                Some(path) => surface.push_clip_path(&path, &FillRule::NonZero),
                None => surface.push_transform(&Transform::identity()),
            }
            let drawn = layer.lower(&mut |primitive| draw(primitive, surface, shared, job));
            surface.pop();
            drawn
        }
    }
}
