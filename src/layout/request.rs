//! The size options of a figure, checked and converted to pixels.

use kurbo::Size;

use super::slide::SlideMetrics;
use super::{Design, Medium, Px, Scale};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::option::Key;
use crate::scene::Extent;
use crate::style::{Dimensions, Length, POINTS_PER_INCH};

/// The default size of text on paper, in points.
const PAPER_TEXT: f64 = 9.0;
/// The default size of text on a screen, if neither side of the page is given.
const SCREEN_TEXT: Px = Px(32.0);
/// The least default size of text on a screen.
const LEAST_SCREEN_TEXT: Px = Px(12.0);
/// The default size of text as a fraction of the width, of the height, or of their geometric mean,
/// whichever is given. The last two both make 36 px on a slide of 1920 by 1080.
const TEXT_PER_WIDTH: f64 = 1.0 / 32.0;
const TEXT_PER_HEIGHT: f64 = 1.0 / 30.0;
const TEXT_PER_MEAN_SIDE: f64 = 1.0 / 40.0;

/// What the user has said about the size of a page. The four lengths are whole pixels.
#[derive(Clone, Debug)]
pub struct PageRequest {
    /// The side of a square.
    pub cell: Option<Px>,
    pub width: Option<Px>,
    pub height: Option<Px>,
    pub margin: Option<Px>,
    /// The height at the top of the page that is kept for the title of a slide.
    pub title_band: Px,
    pub medium: Medium,
    /// The scale with the given or the default size of text, and with squares of no size yet.
    pub scale: Scale,
    /// The same options in the units that they were given in.
    given: Dimensions,
}

impl PageRequest {
    pub fn new(design: &Design, medium: Medium) -> Result<Self> {
        let style = &design.style;
        let given = &style.size;
        let dpi = given.dpi();
        if !(1.0..=100_000.0).contains(&dpi) {
            return Err(Error::input(catalogued!("dpi-out-of-range"))
                .hint(catalogued!("dpi-out-of-range-hint"))
                .about(Key::DPI));
        }
        at_least_a_pixel(given.text_size, "text-size", dpi)?;
        let mut request = Self {
            cell: at_least_a_pixel(given.cell, "cell", dpi)?,
            width: at_least_a_pixel(given.width, "width", dpi)?,
            height: at_least_a_pixel(given.height, "height", dpi)?,
            margin: whole_pixels(given.margin, dpi)?,
            title_band: Px::ZERO,
            medium,
            scale: Scale {
                square: Px::ZERO,
                inch: Px(dpi),
                snaps_to_pixels: medium == Medium::Raster,
                ..Scale::UNIT
            },
            given: given.clone(),
        };
        if medium != Medium::Raster {
            request.scale.inch = Px(request.inches_per_pixel().map_or(dpi, f64::recip));
        }
        request.scale.is_physical = request.is_physical();
        request.scale.outline = style.look.outline.map(|outline| request.scale.length(outline));
        let mut default_text = request.default_text();
        if design.is_slide
            && let Some(height) = request.height
        {
            let slide = SlideMetrics::new(height, style.words.title.is_some());
            request.title_band = slide.title_band;
            request.margin.get_or_insert(slide.default_margin);
            default_text = slide.default_text;
        }
        let given_text = given.text_size.map(|size| Px(size.exact_pixels(request.scale.inch.0)));
        request.scale.em = given_text.unwrap_or(default_text);
        Ok(request)
    }

    /// Whether the width or the height of the page was given.
    pub fn has_side(&self) -> bool {
        self.width.is_some() || self.height.is_some()
    }

    /// Whether neither a side of the page nor that of a square was given.
    pub fn is_unsized(&self) -> bool {
        self.cell.is_none() && !self.has_side()
    }

    /// Whether the page has a size on paper, whatever the format.
    pub fn is_physical(&self) -> bool {
        self.medium == Medium::Paper || self.inches_per_pixel().is_some()
    }

    /// The sides of the page, without the band for a slide's title. A side that was not given is
    /// infinite.
    pub fn sides(&self) -> Size {
        let height = self.height.unwrap_or(Px::INFINITY) - self.title_band;
        Size::new(self.width.unwrap_or(Px::INFINITY).0, height.0)
    }

    /// The default size of text. It depends on the page alone, never on what the page shows.
    fn default_text(&self) -> Px {
        let on_paper = PAPER_TEXT / POINTS_PER_INCH * self.scale.inch;
        if self.inches_per_pixel().is_some() {
            return on_paper;
        }
        let by_sides = match (self.width, self.height) {
            (Some(width), Some(height)) => {
                Some(Px((width.0 * height.0).sqrt()) * TEXT_PER_MEAN_SIDE)
            }
            (Some(width), None) => Some(width * TEXT_PER_WIDTH),
            (None, Some(height)) => Some(height * TEXT_PER_HEIGHT),
            (None, None) => None,
        };
        match self.medium {
            Medium::Paper => by_sides.map_or(on_paper, |size| size.max(on_paper)),
            Medium::Raster | Medium::Vector | Medium::Slide => {
                by_sides.map_or(SCREEN_TEXT, |size| size.max(LEAST_SCREEN_TEXT))
            }
        }
    }

    /// The size of a pixel, if the square or a side was given in a unit of paper. It differs a
    /// little from one over the DPI, so that the length is exact although it was rounded to whole
    /// pixels.
    fn inches_per_pixel(&self) -> Option<f64> {
        pixel_in_inches(self.given.cell, self.cell)
            .or(pixel_in_inches(self.given.width, self.width))
            .or(pixel_in_inches(self.given.height, self.height))
    }

    /// A page of a given number of pixels. It has a size on paper if any of its lengths was given in one.
    pub fn extent(&self, size: Size) -> Extent {
        let dpi = self.given.dpi();
        let by_margin = self.given.margin.and_then(Length::inches).map(|_| 1.0 / dpi);
        let paper = self.inches_per_pixel().or(by_margin).map(|default| {
            let across = pixel_in_inches(self.given.width, self.width).unwrap_or(default);
            let down = pixel_in_inches(self.given.height, self.height).unwrap_or(default);
            Size::new(size.width * across, size.height * down)
        });
        Extent { size, dpi, paper }
    }
}

/// The size of a pixel, if a length in a unit of paper was `given` and has been `rounded`.
fn pixel_in_inches(given: Option<Length>, rounded: Option<Px>) -> Option<f64> {
    Some(given?.inches()? / rounded?.0)
}

fn whole_pixels(length: Option<Length>, dpi: f64) -> Result<Option<Px>> {
    match length {
        Some(length) => Ok(Some(Px(length.check()?.pixels(dpi)))),
        None => Ok(None),
    }
}

/// The value of the option `key` in whole pixels, of which there must be at least one.
fn at_least_a_pixel(length: Option<Length>, key: &'static str, dpi: f64) -> Result<Option<Px>> {
    let pixels = whole_pixels(length, dpi)?;
    match length {
        Some(length) if pixels == Some(Px::ZERO) => {
            let given = Message::setting(key, length);
            Err(Error::input(catalogued!("under-a-pixel", given))
                .hint(catalogued!("give-at-least", least = Message::setting(key, "1px")))
                .about(key))
        }
        _ => Ok(pixels),
    }
}
