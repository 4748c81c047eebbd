//! The proportions of a slide. Its title has a band at the top, so that it stays put from one slide
//! to the next, and the figure fills the rest.

use super::{Design, Px};
use crate::style::Length;

/// The default width of a slide, in pixels.
const DEFAULT_WIDTH: u32 = 1920;
/// The DPI at which that is the 13⅓ inches of a PowerPoint slide.
const DEFAULT_DPI: f64 = 144.0;
const ASPECT: f64 = 16.0 / 9.0;

/// The band for the title, the default margin and the default size of text, as fractions of the
/// slide's height. The text is 22 pt on a PowerPoint slide.
const TITLE_BAND: f64 = 0.13;
const MARGIN: f64 = 0.045;
const TEXT: f64 = 44.0 / 1080.0;

/// The lengths on a slide of some height.
#[derive(Clone, Copy, Debug)]
pub struct SlideMetrics {
    /// How far the title pushes the figure down. It is 0 if there is no title.
    pub title_band: Px,
    pub default_margin: Px,
    pub default_text: Px,
}

impl SlideMetrics {
    pub fn new(height: Px, has_title: bool) -> Self {
        Self {
            title_band: if has_title { (TITLE_BAND * height).round() } else { Px::ZERO },
            default_margin: (MARGIN * height).round(),
            default_text: TEXT * height,
        }
    }
}

impl Design {
    /// This design for a slide. Whichever sides it does not give are those of 16:9.
    pub fn on_slide(&self) -> Self {
        let mut design = Self { is_slide: true, ..self.clone() };
        let size = &mut design.style.size;
        size.dpi.get_or_insert(DEFAULT_DPI);
        let width = match (size.width, size.height) {
            (Some(width), _) => width,
            (None, Some(height)) => height.scaled(ASPECT),
            (None, None) => Length::px(DEFAULT_WIDTH),
        };
        size.width = Some(width);
        size.height.get_or_insert(width.scaled(1.0 / ASPECT));
        design
    }
}
