//! Draws the pages of a PDF, and tags their contents for screen readers.
//!
//! `krilla` panics if a surface is dropped while a transform, a clip or a tag is still open. So an
//! error here is held back until whatever was opened has been closed.

use std::ops::Range;

use krilla::geom::Transform;
use krilla::page::PageSettings;
use krilla::paint::FillRule;
use krilla::surface::Surface;
use krilla::tagging::{Artifact, ContentTag, SpanTag, Tag, TagGroup, TagTree};
use kurbo::{Point, Shape as _};

use super::forms::Forms;
use super::text::FontCache;
use super::{fragmentation, shapes, tags, text};
use crate::error::Result;
use crate::host::Job;
use crate::scene::{Layer, Page, Passage, Primitive, Role};

/// The most identical pieces in one path, on a large board.
const MOST_COPIES: usize = 500;

/// What all the pages of one PDF share.
pub struct PageWriter<'a> {
    /// The logical structure of the pages so far.
    pub tags: TagTree,
    fonts: FontCache,
    /// It is `None` in a small document, where each piece is drawn by itself.
    forms: Option<Forms<'a>>,
    job: &'a Job<'a>,
}

/// The two kinds of tagged content.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Figure,
    Text,
}

impl<'a> PageWriter<'a> {
    pub fn new(uses_forms: bool, job: &'a Job) -> Self {
        let forms = uses_forms.then(|| Forms::new(job));
        Self { tags: TagTree::new(), fonts: FontCache::default(), forms, job }
    }

    /// Adds a page to the end of a PDF. Without passages, it is tagged as one figure.
    pub fn add_page(
        &mut self,
        pdf: &mut krilla::Document,
        page: &Page,
        passages: Option<&[Passage]>,
    ) -> Result<()> {
        let pixels = page.extent.size;
        let points = page.extent.points();
        let settings = PageSettings::from_wh(points.width as f32, points.height as f32);
        let mut pdf_page = pdf.start_page_with(settings.unwrap_or_default());
        let mut surface = pdf_page.surface();
        surface.push_transform(&Transform::from_scale(
            (points.width / pixels.width) as f32,
            (points.height / pixels.height) as f32,
        ));
        let drawn = match passages {
            Some(passages) => self.draw_passages(page, passages, &mut surface),
            None => self.draw_as_figure(page, &mut surface),
        };
        surface.pop();
        drawn?;
        surface.finish();
        fragmentation::fill_allocator_cache();
        pdf_page.finish();
        Ok(())
    }

    /// Draws a page with a tag for each passage. All else is an *artifact*, which is PDF's word for
    /// what a screen reader skips.
    fn draw_passages(
        &mut self,
        page: &Page,
        passages: &[Passage],
        surface: &mut Surface,
    ) -> Result<()> {
        surface.start_tagged(ContentTag::Artifact(Artifact::default()));
        let drawn = page.lower_background(&mut |primitive| self.draw(primitive, surface));
        surface.end_tagged();
        drawn?;

        let mut next_item = 0;
        for passage in passages {
            self.draw_artifact(page, next_item..passage.items.start, surface)?;
            let content = surface.start_tagged(match passage.role {
                Role::Figure => ContentTag::Other,
                _ => ContentTag::Span(SpanTag::empty()),
            });
            let drawn = self.draw_passage(page, passage, surface);
            surface.end_tagged();
            drawn?;
            let tag = tags::tag(passage, page, self.tags.lang.as_deref());
            self.tags.push(TagGroup::with_children(tag, vec![content.into()]));
            next_item = passage.items.end;
        }
        self.draw_artifact(page, next_item..page.items.len(), surface)
    }

    fn draw_artifact(
        &mut self,
        page: &Page,
        items: Range<usize>,
        surface: &mut Surface,
    ) -> Result<()> {
        if items.is_empty() {
            return Ok(());
        }
        surface.start_tagged(ContentTag::Artifact(Artifact::default()));
        let drawn =
            page.lower_items(items, MOST_COPIES, &mut |primitive| self.draw(primitive, surface));
        surface.end_tagged();
        drawn
    }

    /// Draws the items of a passage, with the spaces that stand between its lines of words.
    fn draw_passage(
        &mut self,
        page: &Page,
        passage: &Passage,
        surface: &mut Surface,
    ) -> Result<()> {
        let mut unread = passage.text.as_str();
        page.lower_items(passage.items.clone(), MOST_COPIES, &mut |primitive| match primitive {
            Primitive::Text(line) if passage.role != Role::Figure => {
                text::draw(surface, line, &mut self.fonts)?;
                let words = line.line.prose.plain_text();
                unread = unread.split_once(&words).map_or(unread, |(_, rest)| rest);
                if unread.starts_with(' ') {
                    text::draw_space_after(surface, line, &mut self.fonts)?;
                }
                Ok(())
            }
            _ => self.draw(primitive, surface),
        })
    }

    /// Draws a page so that a screen reader finds one figure with the alt text, and then each line
    /// of text as a paragraph.
    fn draw_as_figure(&mut self, page: &Page, surface: &mut Surface) -> Result<()> {
        let mut figure = TagGroup::new(Tag::Figure(Some(page.alt.clone())));
        let mut lines = Vec::new();
        let mut open_tag = None;
        let drawn = page.lower(MOST_COPIES, &mut |primitive| {
            let content = match primitive {
                Primitive::Text(_) => Content::Text,
                Primitive::Copies { .. } | Primitive::Layer(_) => Content::Figure,
            };
            // Shapes that follow each other share a tag, and each line of text has its own.
            let continues_figure = content == Content::Figure && open_tag == Some(Content::Figure);
            if !continues_figure {
                if open_tag.is_some() {
                    surface.end_tagged();
                }
                match content {
                    Content::Figure => figure.push(surface.start_tagged(ContentTag::Other)),
                    Content::Text => {
                        lines.push(surface.start_tagged(ContentTag::Span(SpanTag::empty())));
                    }
                }
                open_tag = Some(content);
            }
            self.draw(primitive, surface)
        });
        if open_tag.is_some() {
            surface.end_tagged();
        }
        self.tags.push(figure);
        for line in lines {
            self.tags.push(TagGroup::with_children(Tag::P, vec![line.into()]));
        }
        drawn
    }

    fn draw(&mut self, primitive: Primitive, surface: &mut Surface) -> Result<()> {
        match primitive {
            Primitive::Copies { shapes, at, .. } => {
                for shape in shapes {
                    shapes::draw_copies(surface, shape, at);
                }
                self.job.check()
            }
            Primitive::Text(text) => text::draw(surface, text, &mut self.fonts),
            Primitive::Layer(layer) => self.draw_layer(&layer, surface),
        }
    }

    fn draw_layer(&mut self, layer: &Layer, surface: &mut Surface) -> Result<()> {
        let mosaic = &layer.mosaic;
        // Repeated blocks can be found only in a mosaic that is shown whole.
        if let Some(forms) = &mut self.forms
            && !mosaic.is_cropped()
        {
            forms.draw(mosaic, surface)?;
            self.job.check()?;
            return mosaic.lower_labels(mosaic.clip(), &mut |label| self.draw(label, surface));
        }
        match layer.clip().and_then(|clip| shapes::path(&clip.to_path(0.0), &[Point::ORIGIN])) {
            Some(clip) => surface.push_clip_path(&clip, &FillRule::NonZero),
            // This only gives `pop` something to undo.
            None => surface.push_transform(&Transform::identity()),
        }
        let drawn = layer.lower(&mut |primitive| self.draw(primitive, surface));
        surface.pop();
        drawn
    }
}
