//! What a band is painted from, as a cache key that costs far less to compare than to paint.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Rect};

use crate::board::Window;
use crate::scene::mosaic::{Skin, Square};
use crate::scene::{Item, Page, Shape};

/// Everything on a page that reaches into one band, from back to front.
///
/// On pages with the same size and palette, a band has the same pixels if it has the same inputs.
#[derive(PartialEq)]
pub struct BandInputs(Vec<Input>);

#[derive(PartialEq)]
enum Input {
    /// A shape, or the outline of a line of text.
    Shape(Shape),
    /// A mosaic, with only those of its squares that reach into the band.
    Mosaic {
        clip: Rect,
        origin: Point,
        pitch: f64,
        window: Window,
        skin: Arc<Skin>,
        squares: Vec<Square>,
    },
}

impl BandInputs {
    /// The inputs of some rows of a page. It is `None` if a mosaic has labels, since the squares do
    /// not tell which numbers those show.
    pub fn of(page: &Page, rows: &Range<u32>) -> Option<Self> {
        let band = Rect::new(0.0, rows.start.into(), page.extent.size.width, rows.end.into());
        // The margin allows for anti-aliasing, and for the rounding of grid lines.
        let area = band.inflate(1.0, 1.0);
        let mut inputs = Vec::new();
        for item in &page.items {
            match item {
                Item::Shape(shape) if shape.bounds().overlaps(area) => {
                    inputs.push(Input::Shape(shape.clone()));
                }
                Item::Text(text) if text.bounds().overlaps(area) => {
                    inputs.push(Input::Shape(text.outline()));
                }
                Item::Mosaic(mosaic) if mosaic.labels.is_some() => return None,
                Item::Mosaic(mosaic) if mosaic.clip().overlaps(area) => {
                    inputs.push(Input::Mosaic {
                        clip: mosaic.clip(),
                        origin: mosaic.origin,
                        pitch: mosaic.pitch,
                        window: mosaic.window,
                        skin: mosaic.skin.clone(),
                        squares: mosaic.squares(mosaic.squares_in(area)),
                    })
                }
                Item::Shape(_) | Item::Text(_) | Item::Mosaic(_) => {}
            }
        }
        Some(Self(inputs))
    }
}
