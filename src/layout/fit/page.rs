//! Chooses the square, the margins and the page of a figure, for one size of text.

use kurbo::{Point, Rect, Size, Vec2};

use super::{fit, largest_passing};
use crate::layout::request::PageRequest;
use crate::layout::{Design, LEAST_WALLED_SQUARE, Medium, Needs, Px, Scale, TOLERANCE};
use crate::scene::Extent;

/// The box that a figure for paper fits by default, in inches: 10 by 6 cm.
const DEFAULT_PAPER: Size = Size::new(10.0 / 2.54, 6.0 / 2.54);
/// By default, a tall figure for the screen is made narrower rather than taller than this.
const TALLEST_DEFAULT: Px = Px(2048.0);
/// The default margin, as a fraction of the figure's [apparent size](Preferences::apparent_size).
pub const MARGIN_FRACTION: f64 = 1.0 / 64.0;
/// The largest default margin, as a fraction of the shorter side that is given.
const LARGEST_MARGIN_FRACTION: f64 = 1.0 / 8.0;
/// With one side given, the other side's margins match its own, up to this many default margins.
const MOST_MATCHED_MARGINS: f64 = 3.0;
/// On the default paper, a margin leaves the squares at least this fraction of their size.
const LEAST_LEFT_BY_MARGIN: f64 = 0.25;

/// One arrangement of a figure, which reports its sizes without drawing anything.
///
/// A `wrap_width` is the width that text is wrapped to. With none, text is wrapped to suit the
/// boards.
pub trait Content {
    /// The size of the figure without its margins.
    fn size(&self, scale: Scale, wrap_width: Option<Px>) -> Size;

    /// How far ink reaches beyond that size. The default margin leaves space for it.
    fn overhang(&self, scale: Scale) -> Px;

    /// The least square and the smallest text of all that the figure shows.
    fn needs(&self, scale: Scale, design: &Design) -> Needs;

    /// Whether every caption fits its column without being wrapped too often.
    fn has_tidy_captions(&self, scale: Scale, wrap_width: Option<Px>) -> bool;

    /// What is true of the figure at every scale.
    fn preferences(&self) -> Preferences;
}

/// What a figure prefers, where the user has left the choice open.
#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    /// The width of the page on a screen, if no size is given.
    pub default_width: Px,
    /// With no size given, the page grows until its squares are at least this large.
    pub least_default_square: Px,
    /// When arrangements compete to fill a box, each one's square is multiplied by its merit.
    pub merit: f64,
    /// Whether the size of the text has any bearing on the size of the figure.
    pub depends_on_text: bool,
    /// Whether a page with no size given grows around any amount of text, which then never shrinks.
    pub grows_with_text: bool,
    /// Whether the figure is made of panels, which could be shown as frames instead.
    pub has_panels: bool,
}

impl Preferences {
    /// How large a figure of some size looks. A long column of panels is scrolled through and never
    /// seen whole, so its length counts only up to twice its width.
    fn apparent_size(self, size: Size) -> Px {
        Px(if self.has_panels { size.max_side().min(2.0 * size.width) } else { size.max_side() })
    }
}

/// A figure's place on its page.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub extent: Extent,
    pub scale: Scale,
    /// The width that text is wrapped to, if the page sets one.
    pub wrap_width: Option<Px>,
    /// The figure's top-left corner, which lies on a whole pixel.
    pub corner: Point,
    /// The space for the title of a slide, above the figure.
    pub title_box: Rect,
}

/// Why a figure does not fit the sides that were given. `advice.rs` puts it into words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misfit {
    /// The text alone fills the page.
    TextFillsPage,
    /// The given margin, together with any text, fills the page.
    MarginFillsPage,
    /// A raster would have less than a pixel to a square, unless the page were this large.
    TooFewPixels { needed: Size },
    /// With the given square, the figure is longer than the option `side` allows.
    SideTooShort { side: &'static str, given: Px, needed: Px },
}

/// A square, and the bounds inside the margins that it was fitted to.
struct Sizing {
    square: Px,
    bounds: Size,
}

/// The largest square at which some content keeps within bounds.
fn square_within(content: &dyn Content, scale: Scale, bounds: Size) -> Px {
    fit(bounds, |square| content.size(scale.with_square(square), wrap_width_of(bounds)))
}

/// The largest square of whole pixels, up to `square`, at which some content keeps within bounds.
/// Rounding down is not always enough, since text that leaves a smaller square takes more space.
fn whole_square(content: &dyn Content, scale: Scale, bounds: Size, square: Px) -> Px {
    let fits = |square: Px| {
        let size = content.size(scale.with_square(square), wrap_width_of(bounds));
        size.width <= bounds.width + TOLERANCE && size.height <= bounds.height + TOLERANCE
    };
    let mut whole = square.floor();
    while whole > Px(1.0) && !fits(whole) {
        whole = largest_passing(whole, fits).floor().min(whole - Px(1.0));
    }
    whole.max(Px(1.0))
}

fn wrap_width_of(bounds: Size) -> Option<Px> {
    bounds.width.is_finite().then_some(Px(bounds.width))
}

/// The space that a margin on all four sides takes.
fn margins(margin: Px) -> Size {
    Size::new(2.0, 2.0) * margin
}

impl PageRequest {
    /// Fits some content to the page, with text of size `em`.
    pub fn place(&self, content: &dyn Content, em: Px) -> Result<Placement, Misfit> {
        let scale = self.scale.with_em(em);
        let sizing = match self.cell {
            Some(square) => self.with_given_square(square, content, scale),
            None if self.has_side() => self.within_given_sides(content, scale)?,
            None if self.medium == Medium::Paper => self.on_default_paper(content, scale),
            None => Self::on_default_screen(content, scale),
        };
        self.place_at(content, scale.with_square(sizing.square), wrap_width_of(sizing.bounds))
    }

    /// Makes the page around content whose scale is settled, and centres the content on it.
    pub fn place_at(
        &self,
        content: &dyn Content,
        scale: Scale,
        wrap_width: Option<Px>,
    ) -> Result<Placement, Misfit> {
        let body = content.size(scale, wrap_width).round();
        self.check_side("width", self.width, Px(body.width))?;
        self.check_side("height", self.height, Px(body.height) + self.title_band)?;

        let margin = self.margin.unwrap_or_else(|| self.default_margin(content, scale, body));
        // With one side given, the other gets the same margin, unless that is mostly unused space.
        let margin_of_given_side = match (self.width, self.height) {
            (Some(width), _) => Some((width - Px(body.width)) / 2.0),
            (None, Some(height)) => Some((height - Px(body.height)) / 2.0),
            (None, None) => None,
        };
        let margin =
            margin_of_given_side.map_or(margin, |other| other.min(margin * MOST_MATCHED_MARGINS));

        let natural = body + margins(margin);
        let size = Size::new(
            self.width.map_or(natural.width.max(1.0), |width| width.0),
            self.height.map_or(natural.height.max(1.0), |height| height.0),
        );
        let spare = (size - body).to_vec2() + Vec2::new(0.0, self.title_band.0);
        let corner = (spare / 2.0).floor().to_point();
        let Px(inset) = self.margin.unwrap_or_default();
        let title_box = Rect::new(inset, inset, size.width - inset, inset + self.title_band.0);
        Ok(Placement { extent: self.extent(size), scale, wrap_width, corner, title_box })
    }

    fn check_side(&self, side: &'static str, given: Option<Px>, body: Px) -> Result<(), Misfit> {
        let needed = body + 2.0 * self.margin.unwrap_or_default();
        match given {
            Some(given) if needed > given => Err(Misfit::SideTooShort { side, given, needed }),
            _ => Ok(()),
        }
    }

    /// The margin around a `body`. A figure for paper is cropped to its ink, unless a side is
    /// given.
    fn default_margin(&self, content: &dyn Content, scale: Scale, body: Size) -> Px {
        let overhang = content.overhang(scale).ceil();
        if self.medium == Medium::Paper && !self.has_side() {
            return overhang;
        }
        let whole = content.preferences().apparent_size(body) / (1.0 - 2.0 * MARGIN_FRACTION);
        (whole * MARGIN_FRACTION).round().max(overhang)
    }

    fn with_given_square(&self, square: Px, content: &dyn Content, scale: Scale) -> Sizing {
        let margin = self.margin.unwrap_or_else(|| {
            let overhang = content.overhang(scale.with_square(square)).ceil();
            overhang.max(self.width.unwrap_or_default() * MARGIN_FRACTION)
        });
        Sizing { square, bounds: self.sides() - margins(margin) }
    }

    fn on_default_screen(content: &dyn Content, scale: Scale) -> Sizing {
        let preferences = content.preferences();
        let page = Size::new(preferences.default_width.0, TALLEST_DEFAULT.0);
        let bounds = page * (1.0 - 2.0 * MARGIN_FRACTION);
        let square = square_within(content, scale, bounds).round();
        Sizing { square: square.max(preferences.least_default_square), bounds }
    }

    fn on_default_paper(&self, content: &dyn Content, scale: Scale) -> Sizing {
        let paper = (DEFAULT_PAPER * scale.inch).floor();
        let tight = square_within(content, scale, paper).max(Px(f64::MIN_POSITIVE));
        let margin = self
            .margin
            .unwrap_or_else(|| content.overhang(scale.with_square(tight)).ceil() + Px(1.0));
        let bounds = paper - margins(margin);
        let square = square_within(content, scale, bounds).max(tight * LEAST_LEFT_BY_MARGIN);
        // Whole pixels keep walls crisp. Smaller squares have no walls, and would lose too much.
        let square = if square < LEAST_WALLED_SQUARE {
            square
        } else {
            whole_square(content, scale, bounds, square)
        };
        Sizing { square, bounds }
    }

    fn within_given_sides(&self, content: &dyn Content, scale: Scale) -> Result<Sizing, Misfit> {
        // The default margin depends on the size of the figure, which is first fitted without it.
        let given_margin = self.margin.unwrap_or_default();
        let outer = self.sides() - margins(given_margin);
        let tight = square_within(content, scale, outer);
        if tight <= Px::ZERO {
            let has_margin = given_margin > Px::ZERO;
            return Err(if has_margin { Misfit::MarginFillsPage } else { Misfit::TextFillsPage });
        }
        if tight < Px(1.0) && self.medium == Medium::Raster {
            let least = content.size(scale.with_square(Px(1.0)), wrap_width_of(outer));
            return Err(Misfit::TooFewPixels { needed: (least + margins(given_margin)).ceil() });
        }
        if self.margin == Some(Px::ZERO) {
            // The figure fills the page exactly, so its squares are not rounded.
            return Ok(Sizing { square: tight, bounds: outer });
        }

        let margin = self.margin.unwrap_or_else(|| {
            let scale = scale.with_square(tight);
            let size = content.size(scale, wrap_width_of(outer));
            let margin = content.preferences().apparent_size(size) * MARGIN_FRACTION;
            // A long, thin figure would otherwise lose its short side to the margin.
            let most = Px(outer.min_side()) * LARGEST_MARGIN_FRACTION;
            margin.min(most).round().max(content.overhang(scale).ceil())
        });
        let inner = self.sides() - margins(margin);
        let square = square_within(content, scale, inner);
        Ok(if tight < Px(1.0) {
            Sizing { square: square.max(tight / 2.0), bounds: outer }
        } else if self.margin.is_none() && tight < LEAST_WALLED_SQUARE {
            // The default margin gives way rather than cost tiny squares one of their pixels.
            Sizing { square: tight.floor(), bounds: outer }
        } else {
            Sizing { square: whole_square(content, scale, inner, square), bounds: inner }
        })
    }
}
