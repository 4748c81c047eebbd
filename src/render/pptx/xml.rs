//! The XML of one slide's objects, with its units, its ids and its escaping.

use std::fmt;

use kurbo::{Point, Rect, Size, TranslateScale};

use crate::style::Rgb;

/// DrawingML measures in English Metric Units, of which this many make a point.
const EMU_PER_POINT: f64 = 12_700.0;
/// The size of PowerPoint's own 16:9 slide, in EMU.
pub const SLIDE: Size = Size::new(960.0 * EMU_PER_POINT, 540.0 * EMU_PER_POINT);
/// The id of the tree that holds all of a slide's objects.
const TREE_ID: u32 = 1;

/// Where a page lies on its slide: in the middle, and as large as fits.
#[derive(Clone, Copy)]
pub struct Placement(TranslateScale);

impl Placement {
    pub fn of_page(size: Size) -> Self {
        let scale = (SLIDE.width / size.width).min(SLIDE.height / size.height);
        Self(TranslateScale::new((SLIDE - size * scale).to_vec2() / 2.0, scale))
    }

    /// A point of the page, in whole EMU from the corner of the slide.
    pub fn point(self, point: Point) -> Point {
        (self.0 * point).round()
    }

    /// A rectangle of the page in whole EMU. Programs divide by its sides, so neither is zero.
    pub fn rect(self, rect: Rect) -> Rect {
        let rect =
            Rect::from_points(self.point(rect.origin()), self.point((rect.x1, rect.y1).into()));
        rect.with_size(rect.size().max(Size::new(1.0, 1.0)))
    }

    /// A length in pixels as whole EMU.
    pub fn emu(self, length: f64) -> i64 {
        (length * self.0.scale).round() as i64
    }

    /// A length in pixels as points.
    pub fn points(self, length: f64) -> f64 {
        length * self.0.scale / EMU_PER_POINT
    }

    /// The whole slide, in the page's pixels.
    pub fn slide(self) -> Rect {
        self.0.inverse() * SLIDE.to_rect()
    }
}

/// The XML of a slide's objects so far. `write!` appends to it, and cannot fail.
pub struct Xml<'a> {
    pub placement: Placement,
    /// The code of the language that the slide's built-in words are in.
    pub language: &'a str,
    text: String,
    last_id: u32,
}

impl<'a> Xml<'a> {
    pub fn new(placement: Placement, language: &'a str) -> Self {
        Self { placement, language, text: String::new(), last_id: TREE_ID }
    }

    pub fn push(&mut self, markup: &str) {
        self.text += markup;
    }

    pub fn write_fmt(&mut self, markup: fmt::Arguments) {
        // Writing to a string always succeeds.
        let _ = fmt::Write::write_fmt(&mut self.text, markup);
    }

    /// Gives the object that is being written the next id, a name, and any alt text.
    pub fn identify(&mut self, name: &str, alt: Option<&str>) {
        self.last_id += 1;
        let id = self.last_id;
        write!(self, r#"<p:cNvPr id="{id}" name="{}""#, escaped(name));
        if let Some(alt) = alt {
            write!(self, r#" descr="{}""#, escaped(alt));
        }
        self.push("/>");
    }

    /// Writes the corner and the size of a rectangle in EMU, as two elements with these names.
    pub fn corner_and_size(&mut self, [corner, size]: [&str; 2], rect: Rect) {
        let [x, y, width, height] =
            [rect.x0, rect.y0, rect.width(), rect.height()].map(|emu| emu as i64);
        write!(self, r#"<a:{corner} x="{x}" y="{y}"/><a:{size} cx="{width}" cy="{height}"/>"#);
    }

    /// Places the shape that is being written in a rectangle in EMU.
    pub fn transform(&mut self, rect: Rect) {
        self.push("<a:xfrm>");
        self.corner_and_size(["off", "ext"], rect);
        self.push("</a:xfrm>");
    }

    pub fn solid_fill(&mut self, colour: Rgb) {
        write!(self, r#"<a:solidFill><a:srgbClr val="{}"/></a:solidFill>"#, Hex(colour));
    }

    pub fn into_string(self) -> String {
        self.text
    }
}

/// A colour as DrawingML writes it, as in `FF8800`.
pub struct Hex(pub Rgb);

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0.channels();
        write!(f, "{red:02X}{green:02X}{blue:02X}")
    }
}

/// Any text as the content of an element or an attribute. What XML forbids becomes a space.
pub fn escaped(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    quick_xml::escape::escape(text.replace(is_forbidden, " ")).into_owned()
}
