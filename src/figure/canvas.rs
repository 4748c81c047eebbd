//! What a figure draws on. Figures measure in *units*, one to a square, and a canvas turns those
//! into the pixels of its page.

use kurbo::{Point, Vec2};
use unicode_bidi::{Direction, get_base_direction};

use super::Medium;
use crate::error::{Error, Result};
use crate::host::Host;
use crate::notation::text;
use crate::scene::text::{LEADING, Line};
use crate::scene::{Align, Extent, Font, Item, Text};
use crate::style::{Inks, Rgb, Style};

/// The smallest text that can be read: in pixels on a screen, and in points on paper.
const SMALLEST_PIXELS: f64 = 7.0;
const SMALLEST_POINTS: f64 = 3.5;

/// A style, with its colours settled and its font loaded.
#[derive(Clone)]
pub struct Design {
    pub style: Style,
    pub inks: Inks,
    pub font: Font,
}

impl Design {
    pub fn new(style: &Style, font: Font) -> Self {
        Self { style: style.clone(), inks: style.inks(), font }
    }

    /// With the font that the style names, which the host supplies.
    pub fn load(style: &Style, host: &Host) -> Result<Self> {
        let load = |path| host.read(path, |file| Font::new(text::bytes(file)?));
        let font = style.words.font.as_deref().map(load).transpose();
        Ok(Self::new(style, font.map_err(|error| error.about("font"))?.unwrap_or_default()))
    }
}

pub struct Canvas<'a> {
    pub design: &'a Design,
    pub extent: Extent,
    pub medium: Medium,
    /// Where the units start, on a whole pixel.
    pub origin: Point,
    /// Pixels to a unit.
    pub pitch: f64,
    pub items: &'a mut Vec<Item>,
}

impl Canvas<'_> {
    /// A canvas on the same page whose origin is at a point of this one.
    pub fn moved(&mut self, to: impl Into<Point>) -> Canvas<'_> {
        Canvas { origin: self.at(to).round(), items: self.items, ..*self }
    }

    /// A canvas on the same page whose unit is `factor` of this one's.
    pub fn zoomed(&mut self, factor: f64) -> Canvas<'_> {
        Canvas { pitch: self.pitch * factor, items: self.items, ..*self }
    }

    pub fn at(&self, point: impl Into<Point>) -> Point {
        self.origin + point.into().to_vec2() * self.pitch
    }

    pub fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }

    /// The width of an ordinary line on this page, in whole pixels.
    pub fn hairline(&self) -> f64 {
        (self.extent.size.max_side() / 500.0).round().max(1.0)
    }

    /// One line of text on a colour. `size` is in units.
    pub fn label(
        &mut self,
        text: &str,
        middle: Point,
        size: f64,
        align: Align,
        [colour, ground]: [Rgb; 2],
    ) -> Result<()> {
        self.check_legible(size * self.pitch)?;
        let line = self.design.font.line(text)?;
        self.add(Text::new(line, size * self.pitch, self.at(middle), align, colour).on(ground));
        Ok(())
    }

    /// Lines of text on the background, below `top`.
    pub fn paragraph(&mut self, paragraph: &Paragraph, top: Point, align: Align) -> Result<()> {
        let (size, inks) = (paragraph.size * self.pitch, &self.design.inks);
        self.check_legible(size)?;
        for (nth, line) in (0..).zip(&paragraph.lines) {
            let middle = self.at(top) + Vec2::new(0.0, (f64::from(nth) + 0.45) * LEADING * size);
            self.add(Text::new(line.clone(), size, middle, align, inks.text).on(inks.background));
        }
        Ok(())
    }

    /// Refuses text of so many pixels if nobody could read it.
    pub fn check_legible(&self, size: f64) -> Result<()> {
        let Extent { size: page, .. } = self.extent;
        let points = self.extent.points().width / page.width;
        let (is, least, unit) = match self.medium {
            Medium::Paper => (size * points, SMALLEST_POINTS, "pt"),
            _ => (size, SMALLEST_PIXELS, "px"),
        };
        if is >= least {
            return Ok(());
        }
        // Squares are whole pixels, and the margin grows too.
        let growth = ((self.pitch * least / is * 1.04).ceil() + 1.0) / self.pitch;
        let width = match self.medium {
            Medium::Paper => format!("{}cm", (page.width * points * growth / 72.0 * 2.54).ceil()),
            _ => (page.width * growth).ceil().to_string(),
        };
        Err(Error::input(format!("the text would be {is:.1} {unit} high, too small to read"))
            .hint(format!("make the figure larger, as in --width {width}"))
            .hint("or show less: a smaller board, --layout frames for parts, or no --axes, --labels or --captions"))
    }
}

/// Text that has been wrapped. Lengths are in units.
pub struct Paragraph {
    lines: Vec<Line>,
    size: f64,
}

impl Paragraph {
    /// Lines of even length within `width`. The text shrinks rather than stick out or take more
    /// than `most_lines`, apart from the line breaks that it has itself.
    pub fn new(
        font: &Font,
        text: &str,
        mut size: f64,
        width: f64,
        most_lines: usize,
    ) -> Result<Self> {
        let most_lines = most_lines + text.matches('\n').count();
        let mut lines = font.wrap(text, width / size)?;
        while lines.len() > most_lines {
            size *= (most_lines as f64 / lines.len() as f64).sqrt().min(0.92);
            lines = font.wrap(text, width / size)?;
        }
        for share in [0.9, 0.8, 0.7, 0.6] {
            match (lines.len() > 1).then(|| font.wrap(text, share * width / size)).transpose()? {
                Some(evener) if evener.len() == lines.len() => lines = evener,
                _ => break,
            }
        }
        let widest = lines.iter().map(|line| line.width).fold(0.0, f64::max);
        Ok(Self { lines, size: size.min(width / widest) })
    }

    /// Whether its script is written from right to left.
    pub fn runs_leftwards(&self) -> bool {
        self.lines
            .first()
            .is_some_and(|line| get_base_direction(line.text.as_str()) == Direction::Rtl)
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.lines.iter().map(|line| line.text.as_str())).join(" ")
    }

    pub fn size(&self) -> f64 {
        self.size
    }

    pub fn width(&self) -> f64 {
        self.lines.iter().map(|line| line.width * self.size).fold(0.0, f64::max)
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * LEADING * self.size
    }
}
