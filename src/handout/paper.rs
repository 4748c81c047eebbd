//! The paper that a handout is printed on: its size, margin and inks, and how text and lines are
//! set on it.
//!
//! Paper has a fixed resolution, so that frames can be measured in pixels as those of figures are.
//! Its inks and thinnest lines are chosen to survive a school's photocopier.

use std::sync::Arc;

use kurbo::Size;
use strum::{IntoStaticStr, VariantArray};
use unicode_linebreak::linebreaks;

use super::{fields, footer};
use crate::error::{Error, Result};
use crate::figure::{Series, part_frame};
use crate::layout::{Design, Frame, Mm, Paragraph, Px, Scale, Span, SpanSize};
use crate::message::{Message, catalogued};
use crate::option::{Choice, Key};
use crate::scene::Align;
use crate::scene::text::Prose;
use crate::style::{Axes, MM_PER_INCH, Rgb, Theme};

/// The paper that a handout is printed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum PaperSize {
    /// 210 by 297 mm.
    A4,
    /// 8½ by 11 inches.
    Letter,
    /// 297 by 420 mm.
    A3,
    /// 148 by 210 mm.
    A5,
}

impl Choice for PaperSize {}

impl PaperSize {
    fn in_pixels(self) -> Size {
        let millimetres = match self {
            Self::A4 => Size::new(210.0, 297.0),
            Self::Letter => Size::new(215.9, 279.4),
            Self::A3 => Size::new(297.0, 420.0),
            Self::A5 => Size::new(148.0, 210.0),
        };
        (millimetres * PIXELS_PER_MM).round()
    }

    /// The default margin, which every common printer can print up to.
    fn default_margin(self) -> Mm {
        match self {
            Self::A4 | Self::Letter | Self::A3 => Mm(13.0),
            Self::A5 => Mm(10.0),
        }
    }

    /// The default size of text. It is about 11 points, which suits children, or 9 on a small page.
    fn default_text_size(self) -> Span {
        match self {
            Self::A4 | Self::Letter | Self::A3 => Span::mm(3.9),
            Self::A5 => Span::mm(3.2),
        }
    }
}

/// The resolution of paper. It is fine enough that nobody could measure a rounding to whole pixels,
/// and it makes every paper size a whole number of them.
const PIXELS_PER_MM: f64 = 20.0;
/// The same resolution, in pixels to an inch.
pub const DPI: f64 = PIXELS_PER_MM * MM_PER_INCH;

/// A length on paper, in pixels.
pub fn to_px(length: Mm) -> Px {
    length.to_px(Px(DPI))
}

/// A length on paper, in millimetres.
pub fn to_mm(length: Px) -> Mm {
    Mm(length.0 / PIXELS_PER_MM)
}

/// Strokes reach a little beyond their ends, so everything keeps this far inside the margin.
const MARGIN_CLEARANCE: Span = Span::mm(0.8);
/// The margins must leave this much of the page's width.
const LEAST_CONTENT_WIDTH: Span = Span::mm(100.0);
/// The size of footers and captions, in ems.
pub const SMALL_TEXT: f64 = 0.82;
/// What stands between the parts of a line, such as a footer or a heading.
pub const SEPARATOR: &str = "  ·  ";
/// The default size of the names of rows and columns is at most this fraction of a square.
const AXIS_TEXT_PER_SQUARE: f64 = 0.42;
/// The gap between the columns of a grid of boards. Its rows have half as much between them.
const COLUMN_GAP: Span = Span::mm(8.0);
/// The thickness of a line to write on.
pub const RULE_WEIGHT: Span = Span::mm(0.2);

/// The contrast ratio that grid lines need against the paper for a photocopier to keep them.
const GRID_CONTRAST: f64 = 7.0;
/// The width of the thinnest line that a photocopier keeps.
const THINNEST_LINE: Mm = Mm(0.15);
/// Large print makes that line heavier, but only up to this fraction of a square. Walls are heavier.
const HEAVIEST_GRID_PER_SQUARE: f64 = 1.0 / 36.0;
/// The default greys are blended this far towards white, so that a photocopier turns none black.
const GREY_FADE: f64 = 0.25;

/// A size of paper, with the look of everything that is printed on it.
pub struct Paper {
    pub design: Design,
    /// The labels of the blanks to fill in. The first is for the pupil's name.
    pub field_labels: Vec<Prose>,
    /// The scale of text and of millimetres. Its squares have no size: see [`Self::board_scale`].
    pub scale: Scale,
    /// The size of the whole sheet, in pixels.
    pub size: Size,
    /// The blank edge on each side.
    pub margin: Px,
    /// How many times the text is larger than by default, or 1 if it is not larger.
    pub growth: f64,
    /// The height that is kept clear for the footer.
    pub footer_height: Px,
    /// The same paper with text of the default size, if the teacher has set another.
    pub at_default_size: Option<Arc<Self>>,
}

impl Paper {
    /// `margin` is the teacher's, if there is one. `seed` is what the footers must have room for.
    pub fn new(size: PaperSize, margin: Option<Mm>, seed: u64, mut design: Design) -> Result<Self> {
        let mut at_default_size = None;
        if design.has_text_size() {
            let mut design = design.clone();
            design.style.size.text_size = None;
            at_default_size = Some(Arc::new(Self::new(size, margin, seed, design)?));
        }
        adapt_inks_to_photocopier(&mut design);
        let mut scale = Scale {
            square: Px::ZERO,
            em: Px::ZERO,
            inch: Px(DPI),
            outline: None,
            least_grid_width: to_px(THINNEST_LINE),
            is_physical: true,
            snaps_to_pixels: false,
        };
        scale.outline = design.style.look.outline.map(|outline| scale.length(outline));
        scale.em = match design.style.size.text_size {
            Some(size) => scale.length(size),
            None => scale.px(size.default_text_size()),
        };
        let growth = (scale.em / scale.px(size.default_text_size())).max(1.0);
        scale.least_grid_width = growth * scale.least_grid_width;
        let margin = Span::from(margin.unwrap_or(size.default_margin())) + MARGIN_CLEARANCE;
        let mut paper = Self {
            field_labels: fields::labels(&design)?,
            design,
            scale,
            size: size.in_pixels(),
            margin: scale.px(margin),
            growth,
            footer_height: Px::ZERO,
            at_default_size,
        };
        paper.check_margin()?;
        paper.footer_height = footer::height(&paper, seed)?;
        Ok(paper)
    }

    /// Fails if the margins leave too little of the page's width.
    fn check_margin(&self) -> Result<()> {
        if Px(self.content_size().width) >= self.px(LEAST_CONTENT_WIDTH) {
            return Ok(());
        }
        let spare = Px(self.size.width) - self.px(LEAST_CONTENT_WIDTH);
        let widest = if to_mm(spare) > Mm(100.0) { 40 } else { 20 };
        Err(Error::input(catalogued!("margin-fills-page"))
            .hint(catalogued!("margin-fills-page-hint", widest))
            .about(Key::MARGIN))
    }

    /// A length in pixels.
    pub fn px(&self, span: Span) -> Px {
        self.scale.px(span)
    }

    /// The size of what lies inside the margins, in pixels.
    pub fn content_size(&self) -> Size {
        self.size - Size::new(2.0, 2.0) * self.margin
    }

    /// The design without axes or a chequered pattern, for pieces and examples.
    pub fn plain_design(&self) -> Design {
        let style = self.design.style.clone().axes(Axes::None).chequer(false);
        Design { style, ..self.design.clone() }
    }

    /// The scale for a board whose squares have this side. Beside small squares the names
    /// of rows and columns are small too, unless the teacher has set the size of the text.
    pub fn board_scale(&self, square: Px) -> Scale {
        let em = if self.design.has_text_size() {
            self.scale.em
        } else {
            self.scale.em.min(AXIS_TEXT_PER_SQUARE * square)
        };
        let heaviest = (HEAVIEST_GRID_PER_SQUARE * square).max(to_px(THINNEST_LINE));
        let least_grid_width = self.scale.least_grid_width.min(heaviest);
        Scale { square, em, least_grid_width, ..self.scale }
    }

    /// The size in pixels that a picture takes when its squares have this side.
    pub fn size_at(&self, size: SpanSize, square: Px) -> Size {
        self.board_scale(square).size(size)
    }

    /// One part of a figure, with squares of this side.
    pub fn figure(&self, figure: Arc<dyn Series>, part: usize, square: Px) -> Frame {
        part_frame(figure, part, self.board_scale(square))
    }

    /// The gaps between the columns and between the rows of a grid of boards.
    pub fn grid_gap(&self) -> Size {
        Size::new(1.0, 0.5) * self.px(COLUMN_GAP)
    }

    /// A size of text in ems: `default`, or just 1 if the teacher has set the size of the text.
    pub fn size_unless_set(&self, default: f64) -> f64 {
        if self.design.has_text_size() { 1.0 } else { default }
    }

    /// A size of text in pixels, for one in ems. It is never less than a size that the teacher has set.
    pub fn text_size(&self, ems: f64) -> Px {
        if self.design.has_text_size() { ems.max(1.0) * self.scale.em } else { ems * self.scale.em }
    }

    /// A text, and the size at which it keeps to a width. Text of the default size shrinks until it
    /// does, and wraps at most `most_wraps` times. Text whose size was set must fit as it is.
    fn fitted(
        &self,
        text: Prose,
        size: f64,
        width: Px,
        most_wraps: usize,
    ) -> Result<(Paragraph, Px)> {
        let paragraph = Paragraph::new(&self.design.font, text.clone())?;
        let size = self.text_size(size);
        if !self.design.has_text_size() {
            let size = paragraph.size_to_fit(size, width, most_wraps);
            return Ok((paragraph, size));
        }
        // Rounding must not refuse a text in the very width that was measured for it.
        if paragraph.size(size, width).width > width.0 + 0.5 {
            let word: String = self.widest_word(&text)?.chars().take(40).collect();
            return Err(too_large_for_paper(catalogued!("word-too-long", word)));
        }
        Ok((paragraph, size))
    }

    /// The widest stretch of a text that cannot be wrapped.
    fn widest_word(&self, text: &Prose) -> Result<String> {
        let mut widest = (0.0, String::new());
        let mut start = 0;
        for (end, _) in linebreaks(text.as_str()) {
            let word = text.slice(start..end);
            let width = self.design.font.line(word.clone())?.width;
            if width > widest.0 {
                widest = (width, word.plain_text());
            }
            start = end;
        }
        Ok(widest.1)
    }

    /// Text of a size in ems, wrapped to a width and aligned to the side where its script starts.
    /// Unless the teacher has set the size of the text, it is set smaller if it would otherwise stick
    /// out, or wrap more than `most_wraps` times.
    pub fn paragraph(
        &self,
        text: impl Into<Prose>,
        size: f64,
        width: Px,
        most_wraps: usize,
    ) -> Result<Frame> {
        let (paragraph, size) = self.fitted(text.into(), size, width, most_wraps)?;
        let frame = paragraph.running(size, width);
        let height = frame.size.height;
        // A right-to-left page is mirrored later, which exchanges the two sides.
        let is_text_right_to_left = paragraph.start() == Align::Right;
        let runs_with_page = is_text_right_to_left == self.design.language.is_right_to_left();
        let align = if runs_with_page { Align::Left } else { Align::Right };
        Ok(frame.within((width.0, height), align))
    }

    /// A few words of a size in ems, on one line, in a frame as wide as they are.
    pub fn label(&self, text: impl Into<Prose>, size: f64) -> Result<Frame> {
        let paragraph = Paragraph::new(&self.design.font, text)?;
        Ok(paragraph.frame(self.text_size(size), Px::INFINITY, Align::Left))
    }

    /// The same as [`Self::label`], but no wider than `width`. It is set smaller, or else wrapped if
    /// the teacher has set the size of the text.
    pub fn label_within(&self, text: impl Into<Prose>, size: f64, width: Px) -> Result<Frame> {
        let (paragraph, size) = self.fitted(text.into(), size, width, 0)?;
        let width = if self.design.has_text_size() { width } else { Px::INFINITY };
        Ok(paragraph.frame(size, width, Align::Left))
    }

    /// A horizontal line, whose frame has no height.
    pub fn rule(&self, length: Px) -> Frame {
        Frame::rule(length, self.growth * self.px(RULE_WEIGHT))
    }

    /// A frame of some size, with as many lines to write on as it holds.
    pub fn writing_lines(&self, size: Size, spacing: Span) -> Frame {
        let mut frame = Frame::empty(size);
        let positions = (1..).map(|nth| f64::from(nth) * self.px(spacing).0);
        for y in positions.take_while(|&y| y <= size.height) {
            frame = frame.with((0.0, y), self.rule(Px(size.width)));
        }
        frame
    }
}

/// The error for something that no page can hold. `what` says what is wrong with it.
pub fn too_large_for_paper(what: Message) -> Error {
    Error::input(catalogued!("too-large-for-paper", what))
        .hint(catalogued!("too-large-for-paper-hint"))
        .about(Key::TEXT_SIZE)
}

/// Darkens the grid lines and lightens the greys, unless the teacher has chosen those colours.
fn adapt_inks_to_photocopier(design: &mut Design) {
    let look = &design.style.look;
    let inks = &mut design.inks;
    inks.grid =
        inks.grid_in_tiles.unwrap_or_else(|| inks.grid.apart_from(inks.free_square, GRID_CONTRAST));
    // The print theme ignores a palette that has colours.
    let has_own_greys = look.palette.as_ref() == Some(&inks.palette);
    if look.theme() == Theme::Print && !has_own_greys {
        for grey in &mut inks.palette.0 {
            *grey = grey.blend(Rgb::WHITE, GREY_FADE);
        }
    }
}
