//! Draws mosaics so that a block of squares that repeats is written only once.
//!
//! The scene cuts a mosaic into a tree of blocks, and gives equal blocks one id. A block that is met
//! for the second time becomes a *form XObject*, which is PDF's reusable drawing, and every later
//! occurrence on any page only refers to that.

use krilla::geom::Transform;
use krilla::graphic::Graphic;
use krilla::paint::FillRule;
use krilla::surface::Surface;
use kurbo::{Point, Rect, Shape as _};
use rustc_hash::FxHashMap;

use super::fragmentation::{self, HeapPadding};
use super::shapes::{self, draw_copies};
use crate::error::Result;
use crate::host::Job;
use crate::scene::mosaic::repeats::{Block, BlockId, BlockInterner};
use crate::scene::{Mosaic, Primitive, Shape};
use crate::style::Rgb;

/// The blocks of one PDF.
pub struct Forms<'a> {
    job: &'a Job<'a>,
    interner: BlockInterner,
    seen: FxHashMap<BlockId, Seen>,
    padding: HeapPadding,
}

/// What has become of a block so far.
enum Seen {
    /// It was drawn directly, since a form that is used once costs more than it saves.
    Once,
    Form(Graphic),
}

impl<'a> Forms<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self {
            job,
            interner: BlockInterner::default(),
            seen: FxHashMap::default(),
            padding: HeapPadding::default(),
        }
    }

    /// Draws the floor and the pieces of a mosaic that is not cropped, but not its labels.
    pub fn draw(&mut self, mosaic: &Mosaic, surface: &mut Surface) -> Result<()> {
        let [base, rim] = mosaic.floor_base_and_rim(mosaic.window);
        let [floor_squares, pieces] = self.interner.trees(mosaic);
        draw_if_visible(surface, &base);
        self.draw_block(floor_squares.root(), mosaic, surface)?;
        draw_if_visible(surface, &rim);
        self.draw_block(pieces.root(), mosaic, surface)
    }

    /// Draws a block directly the first time, and as a form after that.
    fn draw_block(&mut self, block: Block, mosaic: &Mosaic, surface: &mut Surface) -> Result<()> {
        let Some(id) = block.id() else { return Ok(()) };
        let form = match self.seen.get(&id) {
            None => {
                self.seen.insert(id, Seen::Once);
                return self.draw_contents(block, mosaic, surface);
            }
            Some(Seen::Once) => {
                let form = self.make_form(block, mosaic, surface)?;
                self.seen.insert(id, Seen::Form(form.clone()));
                self.padding.pad_if_heap_grew();
                fragmentation::fill_allocator_cache();
                form
            }
            Some(Seen::Form(form)) => form.clone(),
        };
        let corner = mosaic.corner_of(block.corner());
        surface.push_transform(&Transform::from_translate(corner.x as f32, corner.y as f32));
        surface.draw_graphic(form);
        surface.pop();
        Ok(())
    }

    /// Records a block as a form, with its top-left corner at the origin.
    fn make_form(
        &mut self,
        block: Block,
        mosaic: &Mosaic,
        surface: &mut Surface,
    ) -> Result<Graphic> {
        let corner = mosaic.corner_of(block.corner());
        let moved = Mosaic { origin: mosaic.origin - corner.to_vec2(), ..mosaic.clone() };
        let mut builder = surface.stream_builder();
        let mut form_surface = builder.surface();
        let side = f64::from(block.side()) * mosaic.pitch;
        widen_bounding_box(&mut form_surface, side, 2.0 * mosaic.pitch);
        self.draw_contents(block, &moved, &mut form_surface)?;
        form_surface.finish();
        let is_isolated = false;
        Ok(Graphic::new(builder.finish(), is_isolated))
    }

    /// Draws a block's four quarters, or the shapes of a leaf.
    fn draw_contents(
        &mut self,
        block: Block,
        mosaic: &Mosaic,
        surface: &mut Surface,
    ) -> Result<()> {
        self.job.check()?;
        if let Some(quarters) = block.quarters() {
            for quarter in quarters {
                self.draw_block(quarter, mosaic, surface)?;
            }
            return Ok(());
        }
        block.lower(mosaic, &mut |primitive| {
            // A leaf lowers to nothing but copies.
            if let Primitive::Copies { shapes, at, .. } = primitive {
                for shape in shapes {
                    draw_copies(surface, shape, at);
                }
            }
            Ok(())
        })
    }
}

fn draw_if_visible(surface: &mut Surface, shape: &Shape) {
    if shape.is_visible() {
        draw_copies(surface, shape, &[Point::ORIGIN]);
    }
}

/// Gives a square form a margin.
///
/// A form is clipped to its bounding box, and at a low resolution a tight box would shave off its
/// outer walls. `krilla` works the box out from what is drawn. So this draws a dot beyond two
/// opposite corners, under a clip that lies elsewhere and so hides both.
fn widen_bounding_box(surface: &mut Surface, side: f64, margin: f64) {
    let dot = Rect::new(0.0, 0.0, 1.0, 1.0);
    let far_away = Point::new(-100.0 * margin, 0.0);
    let Some(clip) = shapes::path(&dot.to_path(0.0), &[far_away]) else { return };
    surface.push_clip_path(&clip, &FillRule::NonZero);
    let corners = [-margin - 1.0, side + margin].map(|along| Point::new(along, along));
    draw_copies(surface, &Shape::new(dot).fill(Rgb::BLACK), &corners);
    surface.pop();
}
