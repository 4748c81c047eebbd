//! What a figure draws on: a page, seen from one frame's corner at that frame's scale.

use kurbo::{Point, Vec2};

use super::{Design, Medium, Scale};
use crate::error::{Error, Result};
use crate::scene::text::Prose;
use crate::scene::{Align, Extent, Item, Text};
use crate::style::{MM_PER_INCH, POINTS_PER_INCH, Rgb};

pub struct Canvas<'a> {
    pub design: &'a Design,
    pub extent: Extent,
    pub medium: Medium,
    /// On a whole pixel.
    pub origin: Point,
    /// What was lost in rounding that. It counts in the next shift, so that nesting does not drift.
    pub remainder: Vec2,
    pub scale: Scale,
    pub items: &'a mut Vec<Item>,
}

impl<'a> Canvas<'a> {
    /// With its origin at the page's corner.
    pub fn new(
        design: &'a Design,
        extent: Extent,
        medium: Medium,
        scale: Scale,
        items: &'a mut Vec<Item>,
    ) -> Self {
        Self { design, extent, medium, origin: Point::ORIGIN, remainder: Vec2::ZERO, scale, items }
    }

    /// A canvas on the same page whose origin is so many pixels further.
    pub fn shifted(&mut self, by: impl Into<Vec2>) -> Canvas<'_> {
        /// Makes all sums that come to half a pixel round one way.
        const BIAS: Vec2 = Vec2::splat(1e-6);
        let exact = self.origin + self.remainder + by.into();
        let origin = (exact + BIAS).round();
        Canvas { origin, remainder: exact - origin, items: self.items, ..*self }
    }

    /// The same, by so many squares.
    pub fn moved(&mut self, by: impl Into<Point>) -> Canvas<'_> {
        self.shifted(by.into().to_vec2() * self.scale.square)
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
        /// A part of the page, capped at a part of the text, since a page of panels can be vast.
        const OF_PAGE: f64 = 1.0 / 500.0;
        const OF_TEXT: f64 = 1.0 / 9.0;
        let usual = (self.extent.size.max_side() * OF_PAGE).min(self.scale.em * OF_TEXT);
        self.scale.line(usual.round().max(1.0))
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
        /// The size that is advised has this much to spare, since the margin grows too.
        const HEADROOM: f64 = 1.04;
        let least = self.medium.smallest_text(self.scale.inch);
        let is_as_asked = self.design.has_text_size() && size >= self.scale.em;
        if size >= least || is_as_asked {
            return Ok(());
        }
        // Fitting rounds squares down, so they need a pixel more.
        let Scale { square, inch, .. } = self.scale;
        let growth = ((square * least / size * HEADROOM).ceil() + 1.0) / square;
        let length = |pixels: f64| match self.medium {
            Medium::Paper => format!("{}mm", (pixels * growth / inch * MM_PER_INCH).ceil()),
            _ => (pixels * growth).ceil().to_string(),
        };
        // Any size that was given limits the figure, so the hint raises them all.
        let (asked, page) = (&self.design.style.size, self.extent.size);
        let sizes = [
            ("cell", square, asked.cell.is_some()),
            ("width", page.width, asked.width.is_some() || asked.cell.or(asked.height).is_none()),
            ("height", page.height, asked.height.is_some()),
        ];
        let given = sizes.into_iter().filter(|&(.., is_given)| is_given);
        let larger =
            Vec::from_iter(given.map(|(key, pixels, _)| format!("--{key} {}", length(pixels))));
        let size = match self.medium {
            Medium::Paper => format!("{:.1} pt", size / inch * POINTS_PER_INCH),
            _ => format!("{size:.1} px"),
        };
        Err(Error::input(format!("the text would be {size} high, too small to read"))
            .hint(format!("make the figure larger, as in {}", larger.join(" ")))
            .hint("or show less: a smaller board, --layout frames for parts, or no --axes, --labels or --captions"))
    }
}
