//! Vector PDF with real text, through `krilla`.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

use krilla::SerializeSettings;
use krilla::color::{Color, luma, rgb};
use krilla::configure::{ConfigurationBuilder, PdfVersion};
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, FillRule, LineCap, LineJoin, Paint};
use krilla::surface::Surface;
use krilla::tagging::{ContentTag, SpanTag, Tag, TagGroup, TagTree};
use krilla::text::{GlyphId, KrillaGlyph};
use kurbo::{BezPath, PathEl, Point, Shape as _};

use crate::error::{Error, Result};
use crate::host::Job;
use crate::scene::text::{Face, Glyph, REGULAR};
use crate::scene::{About, Document, Page, Primitive, Shape, Text, VEIL};
use crate::style::Rgb;

/// Like pieces in one path, on a large board.
const BATCH: usize = 500;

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
    let (mut tags, About { title, bookmarks }) = (TagTree::new(), document.about());
    let mut fonts = Fonts::default();
    let (pixels, points) = (document.extent().size, document.extent().points());
    let settings =
        PageSettings::from_wh(points.width as f32, points.height as f32).unwrap_or_default();
    job.progress(0, pages.len())?;
    for index in pages.clone() {
        let page = document.page(index)?;
        if index == pages.start {
            let alt = if pages.len() > 1 { document.alt() } else { &page.alt };
            let about = Metadata::new().title(title.clone()).description(alt.into());
            pdf.set_metadata(about.creator("triomino".into()).language(page.language.clone()));
            tags.lang = Some(page.language.clone());
        }
        let mut sheet = pdf.start_page_with(settings.clone());
        let mut surface = sheet.surface();
        let [x, y] =
            [points.width / pixels.width, points.height / pixels.height].map(|scale| scale as f32);
        surface.push_transform(&Transform::from_scale(x, y));
        let drawn = draw_tagged(&page, &mut surface, &mut fonts, &mut tags, job);
        // `krilla` panics if a surface is dropped with anything still pushed.
        surface.pop();
        drawn?;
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
    fonts: &mut Fonts,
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
            match is_text {
                true => lines.push(surface.start_tagged(ContentTag::Span(SpanTag::empty()))),
                false => figure.push(surface.start_tagged(ContentTag::Other)),
            }
        }
        draw(primitive, surface, fonts, job)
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

fn draw(primitive: Primitive, surface: &mut Surface, fonts: &mut Fonts, job: &Job) -> Result<()> {
    match primitive {
        Primitive::Copies { shapes, at, .. } => {
            shapes.iter().for_each(|shape| copies(surface, shape, at));
            job.check()
        }
        Primitive::Text(text) => write(surface, text, fonts),
        Primitive::Layer(layer) => {
            match layer.clip().and_then(|clip| convert(&clip.to_path(0.0), &[Point::ORIGIN])) {
                Some(path) => surface.push_clip_path(&path, &FillRule::NonZero),
                None => surface.push_transform(&Transform::identity()),
            }
            let drawn = layer.lower(&mut |primitive| draw(primitive, surface, fonts, job));
            surface.pop();
            drawn
        }
    }
}

fn copies(surface: &mut Surface, shape: &Shape, at: &[Point]) {
    let Some(path) = convert(&shape.path(), at) else { return };
    let veil = NormalizedF32::new(VEIL as f32).filter(|_| shape.is_veil);
    let opacity = veil.unwrap_or(NormalizedF32::ONE);
    surface.set_fill(shape.fill.map(|colour| Fill { opacity, ..fill(colour) }));
    surface.set_stroke(shape.stroke.map(|stroke| paint::Stroke {
        paint: solid(stroke.colour),
        width: stroke.width as f32,
        line_cap: if stroke.round { LineCap::Round } else { LineCap::Butt },
        line_join: if stroke.round { LineJoin::Round } else { LineJoin::Miter },
        ..Default::default()
    }));
    surface.draw_path(&path);
}

fn write(surface: &mut Surface, text: &Text, fonts: &mut Fonts) -> Result<()> {
    copies(surface, &text.bars(), &[Point::ORIGIN]);
    surface.set_fill(Some(fill(text.colour)));
    surface.set_stroke(None);
    for run in text.line.glyphs.chunk_by(|a, b| Arc::ptr_eq(&a.face, &b.face) && a.scale == b.scale)
    {
        let (mut pen, scale) = (run[0].at.x, run[0].scale);
        let start = text.origin() + (pen * text.size, 0.0);
        let glyph = |Glyph { id, at, advance, source, .. }: &Glyph| {
            let [advance_by, x, y] = [*advance, at.x - pen, -at.y].map(|ems| (ems / scale) as f32);
            pen += advance;
            KrillaGlyph::new(GlyphId::new(*id), advance_by, x, y, 0.0, source.clone(), None)
        };
        let (start, glyphs) = (
            geom::Point::from_xy(start.x as f32, start.y as f32),
            Vec::from_iter(run.iter().map(glyph)),
        );
        surface.draw_glyphs(
            start,
            &glyphs,
            fonts.get(&run[0].face)?,
            &text.line.letters,
            (text.size * scale) as f32,
            false,
        );
    }
    Ok(())
}

#[derive(Default)]
struct Fonts(Vec<(Arc<Face>, krilla::text::Font)>);

impl Fonts {
    fn get(&mut self, face: &Arc<Face>) -> Result<krilla::text::Font> {
        if let Some((_, font)) = self.0.iter().find(|(known, _)| Arc::ptr_eq(known, face)) {
            return Ok(font.clone());
        }
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = face.clone();
        let regular = face.is_variable().then(|| (krilla::text::Tag::new(REGULAR.0), REGULAR.1));
        let font = krilla::text::Font::new_variable(bytes.into(), face.index, regular.as_slice())
            .ok_or_else(unembeddable)?;
        self.0.push((face.clone(), font.clone()));
        Ok(font)
    }
}

fn unembeddable() -> Error {
    Error::input("the font cannot be embedded in a PDF")
        .hint("give another --font, or write an svg")
}

fn fill(colour: Rgb) -> Fill {
    Fill { paint: solid(colour), ..Default::default() }
}

/// Greys are written as greys, so that a printer uses black ink alone for them.
fn solid(colour: Rgb) -> Paint {
    match colour.channels() {
        [red, green, blue] if red == green && green == blue => {
            Color::from(luma::Color::new(red)).into()
        }
        [red, green, blue] => Color::from(rgb::Color::new(red, green, blue)).into(),
    }
}

fn convert(path: &BezPath, copies: &[Point]) -> Option<geom::Path> {
    let mut builder = PathBuilder::new();
    for at in copies {
        let (x, y) = (|p: Point| (at.x + p.x) as f32, |p: Point| (at.y + p.y) as f32);
        for element in path {
            match element {
                PathEl::MoveTo(p) => builder.move_to(x(p), y(p)),
                PathEl::LineTo(p) => builder.line_to(x(p), y(p)),
                PathEl::QuadTo(a, p) => builder.quad_to(x(a), y(a), x(p), y(p)),
                PathEl::CurveTo(a, b, p) => builder.cubic_to(x(a), y(a), x(b), y(b), x(p), y(p)),
                PathEl::ClosePath => builder.close(),
            }
        }
    }
    builder.finish()
}
