//! The parts of a printed page: a title and a number, blanks to fill in, instructions, a body and a
//! footer.
//!
//! A page is always laid out from left to right. In a language that is written from right to left,
//! the finished frames are mirrored, which moves them but does not flip what they draw.

use std::sync::Arc;

use kurbo::{Insets, Point, Size};

use super::fields::{self, FIELD_HEIGHT};
use super::paper::{Paper, SMALL_TEXT, to_mm};
use crate::error::{Error, Result};
use crate::layout::{Frame, Mm, Px, Span};
use crate::message::message;
use crate::scene::Align;
use crate::scene::text::{LEADING, Prose};

/// The size of the title in ems, when the text has its default size.
const DEFAULT_TITLE_SIZE: f64 = 1.63;
/// The size of the title in ems, when the teacher has set the size of the text.
const TITLE_SIZE_WITH_SET_TEXT: f64 = 1.2;
/// The size of the page's number in ems, when the text has its default size.
const DEFAULT_NUMBER_SIZE: f64 = 0.85 * DEFAULT_TITLE_SIZE;
/// How far down a line of text its baseline is, as a fraction of the line's height.
const BASELINE: f64 = 0.72;
/// A title that would wrap more often than this is set smaller instead.
const MOST_TITLE_WRAPS: usize = 2;
/// Instructions that would wrap more often than this are set smaller instead.
const MOST_INSTRUCTION_WRAPS: usize = 11;

const GAP_BELOW_TITLE: Span = Span::mm(2.0);
const GAP_BELOW_FIELDS: Span = Span::mm(4.0);
const GAP_ABOVE_EXAMPLE: Span = Span::mm(2.5);
const GAP_ABOVE_BODY: Span = Span::mm(5.0);
const FOOTER_HEIGHT: Span = Span::ems(1.79);
/// The width that is kept clear beside the title for the page's number.
const NUMBER_WIDTH: Span = Span::ems(5.6);
/// The margins must leave this much of the page's width.
const LEAST_CONTENT_WIDTH: Span = Span::mm(100.0);
/// The header must leave this much of the page's height.
const LEAST_BODY_HEIGHT: Span = Span::mm(80.0);

/// The top of a page, and the space that it leaves. Many pages can share one.
pub struct Header {
    title: Frame,
    /// Whether a line of blanks to fill in stands under the title.
    has_fields: bool,
    /// The instructions, with any example under them.
    instructions: Frame,
    /// The size of the space between the header and the footer, in pixels.
    pub body: Size,
}

impl Header {
    /// The header of a worksheet's first page, which has the paper's blanks to fill in.
    pub fn of_worksheet(
        paper: &Paper,
        title: Prose,
        instructions: Prose,
        example: Frame,
    ) -> Result<Arc<Self>> {
        Self::new(paper, title, instructions, example, !paper.field_labels.is_empty())
    }

    /// A header with only a title and a text under it.
    pub fn text_only(paper: &Paper, title: Prose, text: Prose) -> Result<Arc<Self>> {
        Self::new(paper, title, text, Frame::default(), false)
    }

    fn new(
        paper: &Paper,
        title: Prose,
        instructions: Prose,
        example: Frame,
        has_fields: bool,
    ) -> Result<Arc<Self>> {
        let content = paper.content_size();
        let width = Px(content.width);
        if width < paper.px(LEAST_CONTENT_WIDTH) {
            let spare = Px(paper.size.width) - paper.px(LEAST_CONTENT_WIDTH);
            let widest = if to_mm(spare) > Mm(100.0) { 40 } else { 20 };
            return Err(Error::input("the margin leaves too little of the page")
                .hint(message!("give [margin={widest}mm] or less", widest))
                .about("margin"));
        }
        let title_width = (width - paper.px(NUMBER_WIDTH)).max(Px(1.0));
        let mut title = paper.paragraph(title, title_size(paper), title_width, MOST_TITLE_WRAPS)?;
        // Even an empty title leaves a line for the number.
        title.size.height = title.height().max(title_size(paper) * paper.scale.em).0;

        let text = paper.paragraph(instructions, 1.0, width, MOST_INSTRUCTION_WRAPS)?;
        if example.width() > width {
            return Err(Error::input("the example is wider than the page"));
        }
        let instructions = Frame::stack([text, example], paper.px(GAP_ABOVE_EXAMPLE), Align::Left);

        let mut header = Self { title, has_fields, instructions, body: content };
        let height = header.frame(paper, Frame::default()).height();
        header.body.height -= (height + paper.px(FOOTER_HEIGHT)).0;
        if Px(header.body.height) < paper.px(LEAST_BODY_HEIGHT) {
            return Err(Error::input(
                "the title and the instructions leave too little of the page",
            )
            .hint(message!("give them fewer lines, or a smaller [text-size]")));
        }
        Ok(Arc::new(header))
    }

    /// The header as one frame, around a line of fields. Its height does not depend on that line.
    fn frame(&self, paper: &Paper, field_line: Frame) -> Frame {
        let with_gap_below =
            |frame: Frame, gap: Span| frame.padded(Insets::new(0.0, 0.0, 0.0, paper.px(gap).0));
        let mut parts = vec![with_gap_below(self.title.clone(), GAP_BELOW_TITLE)];
        if self.has_fields {
            let line = field_line.within((0.0, paper.px(FIELD_HEIGHT).0), Align::Left);
            parts.push(with_gap_below(line, GAP_BELOW_FIELDS));
        }
        parts.push(with_gap_below(self.instructions.clone(), GAP_ABOVE_BODY));
        Frame::stack(parts, Px::ZERO, Align::Left)
    }
}

/// The size of the title, in ems.
fn title_size(paper: &Paper) -> f64 {
    if paper.design.has_text_size() { TITLE_SIZE_WITH_SET_TEXT } else { DEFAULT_TITLE_SIZE }
}

/// One printed side of a sheet of paper.
#[derive(Clone)]
pub struct Page {
    pub paper: Arc<Paper>,
    pub header: Arc<Header>,
    /// The number of the pupil, which stands beside the title. It may be empty.
    pub number: String,
    /// The name to fill in on the first blank. It may be empty.
    pub name: String,
    /// What the footer says of the puzzle: its code, and any sign of its level.
    pub footnotes: Vec<String>,
    pub alt: String,
    pub body: Frame,
}

impl Page {
    /// A page that belongs to no pupil: it has no number, name or code.
    pub fn new(paper: &Arc<Paper>, header: &Arc<Header>, alt: &str, body: Frame) -> Self {
        Self {
            paper: paper.clone(),
            header: header.clone(),
            number: String::new(),
            name: String::new(),
            footnotes: Vec::new(),
            alt: alt.into(),
            body,
        }
    }

    /// Everything inside the margins, with this text in the footer.
    pub fn frame(&self, footer: &str) -> Result<Frame> {
        let paper = &self.paper;
        let language = &paper.design.language;
        let content = paper.content_size();

        let field_line = if self.header.has_fields {
            fields::line(paper, &self.name)?
        } else {
            Frame::default()
        };
        let header = self.header.frame(paper, field_line);
        let main = Frame::stack([header, self.body.clone()], Px::ZERO, Align::Left);

        let number =
            paper.label(self.number.as_str(), paper.size_unless_set(DEFAULT_NUMBER_SIZE))?;
        // The number stands on the title's first baseline.
        let title_line_height = LEADING * title_size(paper) * paper.scale.em;
        let number_corner = Point::new(
            content.width - number.size.width,
            BASELINE * (title_line_height - number.height()).0,
        );

        let footer_size = paper.size_unless_set(SMALL_TEXT);
        let footer = paper.label_within(footer, footer_size, Px(content.width))?;
        let footer_corner = Point::new(
            (content.width - footer.size.width) / 2.0,
            content.height - footer.size.height,
        );

        let frame = Frame::empty(content)
            .with(Point::ORIGIN, main)
            .with(number_corner, number)
            .with(footer_corner, footer);
        Ok(if language.is_right_to_left() { frame.mirrored() } else { frame })
    }
}
