//! A cache of rasterised shapes, for the frames of an animation.
//!
//! A band is painted again when anything in it moves, though most of its shapes have stayed. And a
//! shape that moves, such as a disc of the towers of Hanoi, mostly comes back to where it has been.

use std::sync::Arc;

use kurbo::{Rect, Vec2};
use rustc_hash::FxHashMap;

use super::coverage::Coverage;
use crate::scene::Shape;
use crate::style::Rgb;

/// A cache that has grown to about this many bytes starts afresh.
const MOST_BYTES: usize = 1 << 24;

/// What [`Coverage::of_shape`] gives.
type Masks = Arc<[(Coverage, Rgb)]>;

#[derive(Default)]
pub struct MaskCache {
    known: FxHashMap<Key, Masks>,
    bytes: usize,
}

/// The arguments of [`Coverage::of_shape`]. The numbers are the bits of `f64`s.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    form: Vec<u64>,
    colours: [Option<Rgb>; 2],
    offset: [u64; 2],
    area: [u64; 4],
}

impl MaskCache {
    /// The same as [`Coverage::of_shape`], but cached.
    pub fn of_shape(&mut self, shape: &Shape, offset: Vec2, area: Rect) -> Masks {
        let mut key = Key {
            form: Vec::new(),
            colours: [shape.fill, shape.stroke.map(|stroke| stroke.colour)],
            offset: [offset.x, offset.y].map(f64::to_bits),
            area: [area.x0, area.y0, area.x1, area.y1].map(f64::to_bits),
        };
        shape.write_form(&mut key.form);
        if let Some(masks) = self.known.get(&key) {
            return masks.clone();
        }
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
        let masks: Masks = Coverage::of_shape(shape, offset, area).collect();
        let pixels = masks.len() * area.expand().area() as usize;
        self.bytes += pixels + size_of::<Key>() + size_of_val(&key.form[..]);
        self.known.insert(key, masks.clone());
        masks
    }
}
