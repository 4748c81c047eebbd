//! What a band of a page is painted from, which costs far less to compare than to paint.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Rect};

use crate::board::Window;
use crate::scene::mosaic::{Skin, Square};
use crate::scene::{Item, Page, Shape};

/// Under one palette, bands with equal ingredients have equal pixels.
#[derive(PartialEq)]
pub enum Ingredient {
    Shape(Shape),
    Mosaic { origin: Point, pitch: f64, window: Window, skin: Arc<Skin>, squares: Vec<Square> },
}

/// `None` if it has tiles' numbers, which the squares do not show.
pub fn ingredients(page: &Page, rows: &Range<u32>) -> Option<Vec<Ingredient>> {
    let band = Rect::new(0.0, rows.start.into(), page.extent.size.width, rows.end.into())
        .inflate(1.0, 1.0);
    let mut found = Vec::new();
    for item in &page.items {
        found.push(match item {
            Item::Shape(shape) if shape.bounds().overlaps(band) => Ingredient::Shape(shape.clone()),
            Item::Text(text) if text.bounds().overlaps(band) => Ingredient::Shape(text.outline()),
            Item::Mosaic(mosaic) if mosaic.labels.is_some() => return None,
            Item::Mosaic(mosaic) if mosaic.clip().overlaps(band) => Ingredient::Mosaic {
                origin: mosaic.origin,
                pitch: mosaic.pitch,
                window: mosaic.window,
                skin: mosaic.skin.clone(),
                squares: mosaic.squares(mosaic.squares_in(band)),
            },
            _ => continue,
        });
    }
    Some(found)
}
