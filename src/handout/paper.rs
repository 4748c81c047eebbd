//! Sheets of paper: a heading, a name line, instructions, a body and a page number.

use std::sync::Arc;

use kurbo::{Insets, Point, Size};
use strum::{IntoStaticStr, VariantArray};

use crate::error::{Error, Result};
use crate::language::say;
use crate::layout::{Design, Frame, Paragraph, Scale, Span};
use crate::option::Choice;
use crate::scene::Align;
use crate::scene::text::{LEADING, Prose};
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
}

impl Choice for PaperSize {}

/// Fine enough that rounding to pixels cannot be measured, and all papers are whole numbers.
pub const PIXELS_PER_MM: f64 = 20.0;
pub const DPI: f64 = PIXELS_PER_MM * MM_PER_INCH;

/// The grid has this contrast and this width, in pixels, so that a photocopier keeps it.
const COPIED_CONTRAST: f64 = 7.0;
const COPIED_LINE: f64 = 0.15 * PIXELS_PER_MM;
/// The usual greys are this much paler, so that a photocopier turns none of them black.
const COPIED_FADE: f64 = 0.25;

/// About 11 points, for children.
const USUAL_TEXT: Span = Span::mm(3.9);
/// Against the size of the text. A title is larger than in a figure, unless that size is set.
const USUAL_TITLE: f64 = 1.63;
const SET_TITLE: f64 = 1.2;
const USUAL_NUMBER: f64 = 0.85 * USUAL_TITLE;
pub const SMALL: f64 = 0.82;
/// How far down a line of text its baseline is.
const BASELINE: f64 = 0.72;
/// Text that would gain more lines than this shrinks.
const TITLE_WRAPS: usize = 2;
const INSTRUCTION_WRAPS: usize = 11;

/// Lines reach a little beyond their ends, so all keeps this far inside the margin.
const CLEARANCE: Span = Span::mm(0.8);
pub const RULE: Span = Span::mm(0.2);
const BELOW_TITLE: Span = Span::mm(2.0);
const ABOVE_EXAMPLE: Span = Span::mm(2.5);
const ABOVE_BODY: Span = Span::mm(5.0);
/// The height of the blanks to fill in, down to their line, and the space under it.
pub const FIELD: Span = Span::ems(1.8);
const BELOW_FIELDS: Span = Span::mm(4.0);
const FOOTER: Span = Span::ems(1.79);
/// Kept clear beside the title, for the puzzle's number.
const NUMBER: Span = Span::ems(5.6);
const LEAST_WIDTH: Span = Span::mm(100.0);
const LEAST_BODY: Span = Span::mm(80.0);

#[derive(Clone)]
pub struct Paper {
    pub design: Design,
    /// The labels of the blanks to fill in. The first is for the name.
    pub fields: Vec<Prose>,
    /// With squares of no size.
    pub scale: Scale,
    pub size: Size,
    pub margin: f64,
}

/// The top of a page, and the room that it leaves.
pub struct Header {
    title: Frame,
    /// With any example under them.
    instructions: Frame,
    has_fields: bool,
    pub body: Size,
}

#[derive(Clone)]
pub struct Leaf {
    pub paper: Arc<Paper>,
    pub header: Arc<Header>,
    pub number: Option<usize>,
    pub name: String,
    /// Of its level.
    pub sign: &'static str,
    pub alt: String,
    pub body: Frame,
}

impl Leaf {
    /// One that is nobody's.
    pub fn new(paper: &Arc<Paper>, header: Arc<Header>, alt: &str, body: Frame) -> Self {
        Self {
            paper: paper.clone(),
            header,
            number: None,
            name: String::new(),
            sign: "",
            alt: alt.into(),
            body,
        }
    }

    /// In a language that runs leftwards, the whole page does.
    pub fn frame(&self, footer: &str) -> Result<Frame> {
        let frame = self.paper.frame(self, footer)?;
        Ok(if self.paper.design.language.is_right_to_left() { frame.mirrored() } else { frame })
    }
}

impl Paper {
    pub fn new(size: PaperSize, margin: Span, mut design: Design, fields: Vec<Prose>) -> Self {
        let inks = &mut design.inks;
        inks.rule = inks.seam.unwrap_or_else(|| inks.rule.apart_from(inks.paper, COPIED_CONTRAST));
        if design.style.look.theme() == Theme::Print && design.style.look.palette.is_none() {
            inks.palette.0.iter_mut().for_each(|grey| *grey = grey.blend(Rgb::WHITE, COPIED_FADE));
        }
        let mut scale = Scale {
            square: 0.0,
            em: 0.0,
            inch: DPI,
            outline: None,
            finest: COPIED_LINE,
            snaps: false,
        };
        scale.outline = design.style.look.outline.map(|outline| scale.length(outline));
        scale.em =
            design.style.size.text_size.map_or(scale.px(USUAL_TEXT), |size| scale.length(size));
        let millimetres = match size {
            PaperSize::A4 => Size::new(210.0, 297.0),
            PaperSize::Letter => Size::new(215.9, 279.4),
            PaperSize::A3 => Size::new(297.0, 420.0),
        };
        let size = (millimetres * PIXELS_PER_MM).round();
        Self { design, fields, scale, size, margin: scale.px(margin + CLEARANCE) }
    }

    pub fn px(&self, span: Span) -> f64 {
        self.scale.px(span)
    }

    /// For what is not one of the sheet's boards: it has no axes, and is no chessboard.
    pub fn bare_design(&self) -> Design {
        Design {
            style: self.design.style.clone().axes(Axes::None).chequer(false),
            ..self.design.clone()
        }
    }

    /// For a board. Beside small squares, the names of rows and columns are small too.
    pub fn scale_of(&self, square: f64) -> Scale {
        const BESIDE_SQUARES: f64 = 0.42;
        let em = if self.design.has_text_size() {
            self.scale.em
        } else {
            self.scale.em.min(BESIDE_SQUARES * square)
        };
        Scale { square, em, ..self.scale }
    }

    /// What the margins leave.
    pub fn area(&self) -> Size {
        self.size - Size::new(2.0, 2.0) * self.margin
    }

    /// Text of a size in ems, across a width, from the side that its script starts on. It shrinks
    /// rather than stick out or wrap more than so often.
    pub fn text(
        &self,
        text: impl Into<Prose>,
        size: f64,
        width: f64,
        most_wraps: usize,
    ) -> Result<Frame> {
        let paragraph = Paragraph::new(&self.design.font, text)?;
        let size = paragraph.size_to_fit(size * self.scale.em, width, most_wraps);
        let frame = paragraph.running(size, width);
        let height = frame.size.height;
        // A mirrored page will exchange the sides again.
        let is_at_start =
            (paragraph.start() == Align::Right) == self.design.language.is_right_to_left();
        Ok(frame.within((width, height), if is_at_start { Align::Left } else { Align::Right }))
    }

    /// A few words on one line, as wide as they are.
    pub fn words(&self, text: impl Into<Prose>, size: f64) -> Result<Frame> {
        Ok(Paragraph::new(&self.design.font, text)?.frame(
            size * self.scale.em,
            f64::MAX,
            Align::Left,
        ))
    }

    pub fn rule(&self, length: f64) -> Frame {
        Frame::rule(length, self.px(RULE))
    }

    /// Lines to write on, as many as a room holds.
    pub fn lines(&self, room: Size, spacing: Span) -> Frame {
        let heights = (1..).map(|nth| f64::from(nth) * self.px(spacing));
        let heights = heights.take_while(|&y| y <= room.height);
        heights.fold(Frame::empty(room), |all, y| all.with((0.0, y), self.rule(room.width)))
    }

    /// A size against that of the text. If the user set that, all such words keep to it.
    pub fn unless_set(&self, usual: f64) -> f64 {
        if self.design.has_text_size() { 1.0 } else { usual }
    }

    fn title_size(&self) -> f64 {
        if self.design.has_text_size() { SET_TITLE } else { USUAL_TITLE }
    }

    /// A header with only words in it.
    pub fn heading(&self, title: Prose, text: Prose) -> Result<Arc<Header>> {
        self.header(title, text, Frame::default(), false)
    }

    pub fn header(
        &self,
        title: Prose,
        instructions: Prose,
        example: Frame,
        has_fields: bool,
    ) -> Result<Arc<Header>> {
        let area = self.area();
        if area.width < self.px(LEAST_WIDTH) {
            return Err(Error::input("the margin leaves too little of the page")
                .hint("give --margin 40mm or less")
                .about("margin"));
        }
        let width = (area.width - self.px(NUMBER)).max(1.0);
        let mut title = self.text(title, self.title_size(), width, TITLE_WRAPS)?;
        title.size.height = title.size.height.max(self.title_size() * self.scale.em);
        let instructions = self.text(instructions, 1.0, area.width, INSTRUCTION_WRAPS)?;
        if example.size.width > area.width {
            return Err(Error::input("the example is wider than the page"));
        }
        let instructions =
            Frame::stack([instructions, example], self.px(ABOVE_EXAMPLE), Align::Left);
        let mut header = Header { title, instructions, has_fields, body: area };
        header.body.height -= self.top(&header, Frame::default()).size.height + self.px(FOOTER);
        if header.body.height < self.px(LEAST_BODY) {
            return Err(Error::input(
                "the title and the instructions leave too little of the page",
            )
            .hint("give them fewer lines, or a smaller --text-size"));
        }
        Ok(Arc::new(header))
    }

    fn top(&self, header: &Header, fields: Frame) -> Frame {
        let below = |frame: Frame, span| frame.padded(Insets::new(0.0, 0.0, 0.0, self.px(span)));
        let fields = header
            .has_fields
            .then(|| below(fields.within((0.0, self.px(FIELD)), Align::Left), BELOW_FIELDS));
        let [title, instructions] =
            [(&header.title, BELOW_TITLE), (&header.instructions, ABOVE_BODY)]
                .map(|(frame, span)| below(frame.clone(), span));
        Frame::stack([title, fields.unwrap_or_default(), instructions], 0.0, Align::Left)
    }

    fn frame(&self, Leaf { header, number, name, body, .. }: &Leaf, footer: &str) -> Result<Frame> {
        let area = self.area();
        let fields = if header.has_fields { self.field_line(name)? } else { Frame::default() };
        let number = number
            .map(|number| say!(self.design.language, "number", number = number.to_string()))
            .unwrap_or_default();
        let number = self.words(number.as_str(), self.unless_set(USUAL_NUMBER))?;
        let footer = self.words(footer, self.unless_set(SMALL))?;
        let main = Frame::stack([self.top(header, fields), body.clone()], 0.0, Align::Left);
        // The number stands on the title's first baseline.
        let drop = BASELINE * (LEADING * self.title_size() * self.scale.em - number.size.height);
        Ok(Frame::empty(area)
            .with(Point::ORIGIN, main)
            .with((area.width - number.size.width, drop), number)
            .with(
                ((area.width - footer.size.width) / 2.0, area.height - footer.size.height),
                footer,
            ))
    }
}
