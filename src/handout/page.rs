//! The parts of a printed page: a title and a number, blanks to fill in, instructions, a body and a
//! footer.
//!
//! A page is always laid out from left to right. In a language that is written from right to left,
//! the finished frames are mirrored, which moves them but does not flip what they draw.

use std::sync::Arc;

use kurbo::{Insets, Point, Size};

use super::paper::{Paper, too_large_for_paper};
use super::{fields, footer};
use crate::error::{Error, Result};
use crate::layout::{Frame, Px, Span};
use crate::message::catalogued;
use crate::scene::text::{LEADING, Prose};
use crate::scene::{Align, Role};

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
pub const GAP_ABOVE_EXAMPLE: Span = Span::mm(2.5);
const GAP_ABOVE_BODY: Span = Span::mm(5.0);
/// The width that is kept clear beside the title for the page's number.
const NUMBER_WIDTH: Span = Span::ems(5.6);
/// The width for the page's number if the teacher has set the size of the text, which the number
/// then does not exceed.
const NUMBER_WIDTH_WITH_SET_TEXT: Span = Span::ems(4.4);
/// The header must leave this much of the page's height.
const LEAST_BODY_HEIGHT: Span = Span::mm(80.0);

/// The top of a page, and the space that it leaves. Many pages can share one.
#[derive(Clone)]
pub struct Header {
    title: Frame,
    /// The height of the blanks to fill in, if any stand under the title.
    field_height: Option<Px>,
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
        Self::above_body(paper, title, instructions, example, fields::height(paper, "")?)
    }

    /// A header with only a title and a text under it.
    pub fn text_only(paper: &Paper, title: Prose, text: Prose) -> Result<Arc<Self>> {
        Self::above_body(paper, title, text, Frame::default(), None)
    }

    /// A header that holds all its instructions, and must leave room for a body under them.
    fn above_body(
        paper: &Paper,
        title_text: Prose,
        instructions: Prose,
        example: Frame,
        field_height: Option<Px>,
    ) -> Result<Arc<Self>> {
        let width = Px(paper.content_size().width);
        let text = paper.paragraph(instructions, 1.0, width, MOST_INSTRUCTION_WRAPS)?;
        if example.width() > width {
            return Err(Error::input(catalogued!("example-too-wide")));
        }
        let instructions = Frame::stack([text, example], paper.px(GAP_ABOVE_EXAMPLE), Align::Left);
        let header = Self::new(paper, title(paper, title_text, true)?, field_height)?
            .with_instructions(instructions);
        if Px(header.body.height) < paper.px(LEAST_BODY_HEIGHT) {
            return Err(Error::input(catalogued!("header-fills-page"))
                .hint(catalogued!("header-fills-page-hint")));
        }
        Ok(Arc::new(header))
    }

    /// A header that has no instructions yet.
    pub fn new(paper: &Paper, title: Frame, field_height: Option<Px>) -> Result<Self> {
        let body = paper.content_size();
        let mut header = Self { title, field_height, instructions: Frame::default(), body };
        let height = header.frame(paper, Frame::default(), Frame::default()).height();
        header.body.height -= (height + paper.footer_height).0;
        if header.body.height < 0.0 {
            return Err(too_large_for_paper(catalogued!("header-too-tall")));
        }
        Ok(header)
    }

    /// This header with other instructions.
    pub fn with_instructions(&self, instructions: Frame) -> Self {
        let body =
            self.body - Size::new(0.0, (instructions.height() - self.instructions.height()).0);
        Self { instructions, body, ..self.clone() }
    }

    /// The header as one frame, around a number and a line of fields. Its height depends on neither.
    fn frame(&self, paper: &Paper, number: Frame, field_line: Frame) -> Frame {
        let with_gap_below =
            |frame: Frame, gap: Span| frame.padded(Insets::new(0.0, 0.0, 0.0, paper.px(gap).0));
        // The number stands on the title's first baseline, and is read straight after the title.
        let number_corner = Point::new(
            paper.content_size().width - number.size.width,
            BASELINE * (title_line_height(paper) - number.height()).0,
        );
        let title = self.title.clone().in_role(Role::Title).with(number_corner, number);
        let mut parts = vec![with_gap_below(title, GAP_BELOW_TITLE)];
        if let Some(Px(height)) = self.field_height {
            let line = field_line.within((0.0, height), Align::Left);
            parts.push(with_gap_below(line, GAP_BELOW_FIELDS));
        }
        parts.push(with_gap_below(self.instructions.clone(), GAP_ABOVE_BODY));
        Frame::stack(parts, Px::ZERO, Align::Left)
    }
}

/// The title of a first page. With `has_number`, it keeps clear of the page's number. In large print
/// it stands under the number if it would take more room beside it.
pub fn title(paper: &Paper, text: Prose, has_number: bool) -> Result<Frame> {
    let beside = title_beside_number(paper, text.clone(), has_number);
    if !has_number || !paper.design.has_text_size() {
        return beside;
    }
    let under = title_beside_number(paper, text, false)?;
    let under = under.padded(Insets::new(0.0, title_line_height(paper).0, 0.0, 0.0));
    Ok(beside.ok().filter(|beside| beside.height() <= under.height()).unwrap_or(under))
}

/// The title of a later page in large print. It is left out if it would take more than one line.
pub fn running_title(paper: &Paper, text: Prose, has_number: bool) -> Result<Frame> {
    match title_beside_number(paper, text, has_number) {
        Ok(title) if title.height() < 2.0 * title_size(paper) * paper.scale.em => Ok(title),
        Ok(_) | Err(_) if has_number => title_beside_number(paper, "".into(), true),
        Ok(_) | Err(_) => Ok(Frame::default()),
    }
}

fn title_beside_number(paper: &Paper, text: Prose, has_number: bool) -> Result<Frame> {
    let is_size_set = paper.design.has_text_size();
    let mut width = Px(paper.content_size().width);
    if has_number {
        let clear = if is_size_set { NUMBER_WIDTH_WITH_SET_TEXT } else { NUMBER_WIDTH };
        width = (width - paper.px(clear)).max(Px(1.0));
    }
    let mut title = paper.paragraph(text.clone(), title_size(paper), width, MOST_TITLE_WRAPS);
    // A long title in large print is no larger than the rest of the text.
    let is_short = |title: &Frame| title.height() < 3.0 * title_line_height(paper) - Px(1.0);
    if is_size_set && !has_number && !title.as_ref().is_ok_and(is_short) {
        title = paper.paragraph(text, 1.0, width, MOST_TITLE_WRAPS);
    }
    let mut title = title?;
    // Even an empty title leaves a line for the number.
    let least =
        if is_size_set { title_line_height(paper) } else { title_size(paper) * paper.scale.em };
    title.size.height = title.height().max(least).0;
    Ok(title)
}

fn title_line_height(paper: &Paper) -> Px {
    LEADING * title_size(paper) * paper.scale.em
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

    /// Everything inside the margins, with these parts in the footer.
    pub fn frame(&self, footer: &[String]) -> Result<Frame> {
        let paper = &self.paper;
        let language = &paper.design.language;
        let content = paper.content_size();

        let field_line = if self.header.field_height.is_some() {
            fields::line(paper, &self.name)?
        } else {
            Frame::default()
        };
        let number =
            paper.label(self.number.as_str(), paper.size_unless_set(DEFAULT_NUMBER_SIZE))?;
        let header = self.header.frame(paper, number, field_line);
        let main = Frame::stack([header, self.body.clone()], Px::ZERO, Align::Left);

        let footer = footer::frame(paper, footer)?.decorative();
        let is_taller_than_planned = footer.height() > paper.footer_height;
        if is_taller_than_planned && main.height() + footer.height() > Px(content.height) {
            return Err(too_large_for_paper(catalogued!("footer-too-long")));
        }
        let footer_corner = Point::new(
            (content.width - footer.size.width) / 2.0,
            content.height - footer.size.height,
        );

        let frame = Frame::empty(content).with(Point::ORIGIN, main).with(footer_corner, footer);
        Ok(if language.is_right_to_left() { frame.mirrored() } else { frame })
    }
}
