//! Mosaics whose repeated blocks are written once, as form XObjects.

use krilla::geom::Transform;
use krilla::graphic::Graphic;
use krilla::paint::FillRule;
use krilla::surface::Surface;
use kurbo::{Point, Rect, Shape as _};
use rustc_hash::FxHashMap;

use super::heap::{self, Wedges};
use super::paint::{convert, copies};
use crate::error::Result;
use crate::host::Job;
use crate::scene::mosaic::repeats::{Likeness, Repeats, SharedBlock};
use crate::scene::{Mosaic, Primitive, Shape};
use crate::style::Rgb;

pub struct Forms<'a> {
    job: &'a Job<'a>,
    repeats: Repeats,
    /// `None` for a block that has been seen once. A form would cost more than it saves.
    seen: FxHashMap<Likeness, Option<Graphic>>,
    wedges: Wedges,
}

impl<'a> Forms<'a> {
    pub fn new(job: &'a Job) -> Self {
        let (repeats, seen, wedges) = Default::default();
        Self { job, repeats, seen, wedges }
    }

    /// All but its labels.
    pub fn draw(&mut self, mosaic: &Mosaic, surface: &mut Surface) -> Result<()> {
        for (beneath, coat) in mosaic.floor(mosaic.window).iter().zip(self.repeats.of(mosaic)) {
            if beneath.is_visible() {
                copies(surface, beneath, &[Point::ORIGIN]);
            }
            self.block(coat.whole(), mosaic, surface)?;
        }
        Ok(())
    }

    fn block(&mut self, block: SharedBlock, mosaic: &Mosaic, surface: &mut Surface) -> Result<()> {
        let Some(likeness) = block.likeness() else { return Ok(()) };
        let corner = mosaic.corner_of(block.corner());
        let form = match self.seen.get(&likeness) {
            Some(Some(form)) => form.clone(),
            Some(None) => {
                let moved = Mosaic { origin: mosaic.origin - corner.to_vec2(), ..mosaic.clone() };
                let mut builder = surface.stream_builder();
                let mut inner = builder.surface();
                widen(&mut inner, f64::from(block.side()) * mosaic.pitch, 2.0 * mosaic.pitch);
                self.contents(block, &moved, &mut inner)?;
                inner.finish();
                let form = Graphic::new(builder.finish(), false);
                self.seen.insert(likeness, Some(form.clone()));
                self.wedges.drive();
                heap::fill_cache();
                form
            }
            None => {
                self.seen.insert(likeness, None);
                return self.contents(block, mosaic, surface);
            }
        };
        surface.push_transform(&Transform::from_translate(corner.x as f32, corner.y as f32));
        surface.draw_graphic(form);
        surface.pop();
        Ok(())
    }

    fn contents(
        &mut self,
        block: SharedBlock,
        mosaic: &Mosaic,
        surface: &mut Surface,
    ) -> Result<()> {
        self.job.check()?;
        match block.quarters() {
            Some(quarters) => {
                quarters.into_iter().try_for_each(|quarter| self.block(quarter, mosaic, surface))
            }
            None => block.lower(mosaic, &mut |primitive| {
                if let Primitive::Copies { shapes, at, .. } = primitive {
                    shapes.iter().for_each(|shape| copies(surface, shape, at));
                }
                Ok(())
            }),
        }
    }
}

/// A form is cut off at the box of its ink, and at a low resolution that would shave its outer walls.
/// `krilla` sets that box itself, so this paints beyond two corners, behind a clip that hides it all.
fn widen(surface: &mut Surface, side: f64, margin: f64) {
    let speck = Rect::new(0.0, 0.0, 1.0, 1.0);
    let Some(elsewhere) = convert(&speck.to_path(0.0), &[Point::new(-100.0 * margin, 0.0)]) else {
        return;
    };
    surface.push_clip_path(&elsewhere, &FillRule::NonZero);
    let corners = [-margin - 1.0, side + margin].map(|along| Point::new(along, along));
    copies(surface, &Shape::new(speck).fill(Rgb::BLACK), &corners);
    surface.pop();
}
