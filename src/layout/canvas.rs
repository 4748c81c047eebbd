//! What a figure draws on: a page, seen from one frame's corner at that frame's scale.

use kurbo::{Point, Vec2};

use super::{Design, Medium, Scale};
use crate::error::{Error, Result};
use crate::scene::text::Prose;
use crate::scene::{Align, Extent, Item, Text};
use crate::style::Rgb;

pub struct Canvas<'a> {
    pub design: &'a Design,
    pub extent: Extent,
    pub medium: Medium,
    /// On a whole pixel.
    pub origin: Point,
    pub scale: Scale,
    pub items: &'a mut Vec<Item>,
}

impl Canvas<'_> {
    /// A canvas on the same page whose origin is so many pixels further.
    pub fn shifted(&mut self, by: impl Into<Vec2>) -> Canvas<'_> {
        Canvas { origin: (self.origin + by.into()).round(), items: self.items, ..*self }
    }

    /// The same, by so many squares.
    pub fn moved(&mut self, to: impl Into<Point>) -> Canvas<'_> {
        self.shifted(to.into().to_vec2() * self.scale.square)
    }

    pub fn scaled(&mut self, scale: Scale) -> Canvas<'_> {
        Canvas { scale, items: self.items, ..*self }
    }

    /// The point of the page that is so many squares from the origin.
    pub fn at(&self, point: impl Into<Point>) -> Point {
        self.origin + point.into().to_vec2() * self.scale.square
    }

    pub fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }

    /// The width of a line that is not on a board.
    pub fn line_width(&self) -> f64 {
        self.scale.line((self.extent.size.max_side() / 500.0).round().max(1.0))
    }

    /// The size for text that has `room` inside a square or a box: the usual one, or what fits.
    pub fn text_within(&self, room: f64) -> Result<f64> {
        let size = room.min(self.scale.em);
        self.check_legible(size).map(|()| size)
    }

    /// One line of text on a colour, centred on the height of a point of the page.
    pub fn label(
        &mut self,
        text: impl Into<Prose>,
        middle: Point,
        size: f64,
        align: Align,
        [colour, ground]: [Rgb; 2],
    ) -> Result<()> {
        self.check_legible(size)?;
        let line = self.design.font.line(text)?;
        self.add(Text::new(line, size, middle, align, colour).on(ground));
        Ok(())
    }

    /// Refuses text that nobody could read, unless it has the very size that was asked for.
    pub fn check_legible(&self, size: f64) -> Result<()> {
        let least = self.medium.smallest_text(self.scale.inch);
        let is_as_asked = self.design.style.size.text_size.is_some() && size >= self.scale.em;
        if size >= least || is_as_asked {
            return Ok(());
        }
        // Squares are whole pixels, and the margin grows too.
        let Scale { square, inch, .. } = self.scale;
        let growth = ((square * least / size * 1.04).ceil() + 1.0) / square;
        let width = self.extent.size.width * growth;
        let (size, width) = match self.medium {
            Medium::Paper => (
                format!("{:.1} pt", size / inch * 72.0),
                format!("{}cm", (width / inch * 2.54).ceil()),
            ),
            _ => (format!("{size:.1} px"), width.ceil().to_string()),
        };
        Err(Error::input(format!("the text would be {size} high, too small to read"))
            .hint(format!("make the figure larger, as in --width {width}"))
            .hint("or show less: a smaller board, --layout frames for parts, or no --axes, --labels or --captions"))
    }
}
