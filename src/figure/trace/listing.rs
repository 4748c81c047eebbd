//! The text of a trace: the pseudocode and the stack of calls. Each is a column of rows, of which
//! some are marked.
//!
//! Bare lengths here are in ems of that text.

use std::sync::Arc;

use kurbo::{Point, Rect, Size};

use super::events::Lines;
use crate::error::{Error, Result};
use crate::layout::{Canvas, Design, Frame, Painter, Paragraph, Px, Scale, TextColours};
use crate::option::Key;
use crate::scene::{Role, Shape};
use crate::style::{Inks, Rgb};

/// The height of a row.
const ROW: f64 = 1.4;
/// The gap between the boxes of the stack.
const BETWEEN_CALLS: f64 = 0.12;
/// The width of the bar at the start of a marked row.
const BAR: f64 = 0.22;
/// The space before and after the text of a row.
const PADDING: f64 = 0.55;
/// How far each space at the start of a line of pseudocode indents it.
const INDENT: f64 = 0.5;
/// How much of the accent a marked row has, and how much of the text's colour a waiting call has.
const MARKED_TINT: f64 = 0.22;
const WAITING_TINT: f64 = 0.08;

/// The lines of pseudocode, each with its indent.
pub struct Code {
    lines: Vec<(f64, Paragraph)>,
}

impl Code {
    /// The pseudocode in the message `id`, which must have the given number of lines.
    pub fn new(id: &str, count: usize, design: &Design) -> Result<Self> {
        let text = design.language.say(id, Vec::new());
        let found = text.lines().count();
        if found != count {
            return Err(Error::input(format!(
                "the pseudocode `{id}` must have {count} lines, and has {found}"
            ))
            .hint("reword each line in its place, since the trace marks lines by their numbers")
            .about(Key::LANG));
        }
        let mut lines = Vec::new();
        for line in text.lines() {
            let spaces = line.chars().take_while(|&character| character == ' ').count();
            lines.push((spaces as f64 * INDENT, Paragraph::new(&design.font, line.trim())?));
        }
        Ok(Self { lines })
    }

    pub fn size(&self) -> Size {
        let widths = self.lines.iter().map(|(indent, text)| indent + row_width(text));
        Size::new(widths.fold(0.0, f64::max), self.lines.len() as f64 * ROW)
    }

    /// The words of some lines, for alt text.
    pub fn words(&self, lines: &Lines) -> String {
        let words: Vec<String> =
            self.lines[lines.clone()].iter().map(|(_, text)| text.plain_text()).collect();
        words.join(" ")
    }

    /// The pseudocode in rows of some width, with some lines marked.
    pub fn frame(&self, marked: &Lines, width: f64, scale: Scale, inks: &Inks) -> Frame {
        let size = Size::new(width, self.size().height);
        let band = Size::new(width, marked.clone().count() as f64 * ROW);
        let mut frame = Frame::empty(size * scale.em.0)
            .with(down(*marked.start() as f64 * ROW, scale), Look::Marked.band(band, scale, inks));
        for (index, (indent, text)) in self.lines.iter().enumerate() {
            let look = if marked.contains(&index) { Look::Marked } else { Look::Plain };
            let row = look.text(text, *indent, width, scale, inks);
            frame = frame.with(down(index as f64 * ROW, scale), row);
        }
        frame
    }
}

/// The place of the stack, which has room for its deepest state and its widest call.
pub struct Stack {
    heading: Paragraph,
    pub size: Size,
}

impl Stack {
    /// `calls` are all the texts that the stack ever shows, and `depth` is the most at one time.
    pub fn new<'a>(
        heading: Paragraph,
        calls: impl Iterator<Item = &'a Paragraph>,
        depth: usize,
    ) -> Self {
        let width = calls.map(row_width).fold(row_width(&heading), f64::max);
        Self { heading, size: Size::new(width, ROW + depth as f64 * (ROW + BETWEEN_CALLS)) }
    }

    /// The stack in rows of some width. It grows downwards, and its last call is marked.
    pub fn frame(&self, calls: &[&Paragraph], width: f64, scale: Scale, inks: &Inks) -> Frame {
        let heading = Look::Quiet.text(&self.heading, 0.0, width, scale, inks);
        let size = Size::new(width, self.size.height);
        let mut frame = Frame::empty(size * scale.em.0).with(Point::ORIGIN, heading);
        for (index, call) in calls.iter().enumerate() {
            let look = if index + 1 == calls.len() { Look::Marked } else { Look::Waiting };
            let corner = down((index + 1) as f64 * (ROW + BETWEEN_CALLS), scale);
            frame = frame
                .with(corner, look.band(Size::new(width, ROW), scale, inks))
                .with(corner, look.text(call, 0.0, width, scale, inks));
        }
        frame
    }
}

fn row_width(text: &Paragraph) -> f64 {
    text.whole_width(Px(1.0)).0 + 2.0 * PADDING
}

/// The point that is a given number of ems below a frame's corner.
fn down(ems: f64, scale: Scale) -> Point {
    Point::new(0.0, ems * scale.em.0)
}

/// How a row is shown.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    /// The heading of the stack.
    Quiet,
    /// A call that waits for another to return.
    Waiting,
    /// The current line, or the running call.
    Marked,
}

impl Look {
    fn ground(self, inks: &Inks) -> Rgb {
        match self {
            Self::Plain | Self::Quiet => inks.ground(),
            Self::Waiting => inks.ground().blend(inks.text, WAITING_TINT),
            Self::Marked => inks.ground().blend(inks.accent, MARKED_TINT),
        }
    }

    /// What lies behind some rows. A marked one has a bar too, which shows without any colour.
    fn band(self, size: Size, scale: Scale, inks: &Inks) -> Frame {
        let block = |size: Size, colour| {
            let size = size * scale.em.0;
            Frame::painted(size, scale, Arc::new(Block { size, colour }))
        };
        let mut band = block(size, self.ground(inks));
        if self == Self::Marked {
            band = band.with(Point::ORIGIN, block(Size::new(BAR, size.height), inks.accent));
        }
        band.decorative()
    }

    /// The text of a row, as a passage of its own.
    fn text(self, text: &Paragraph, indent: f64, width: f64, scale: Scale, inks: &Inks) -> Frame {
        let ground = self.ground(inks);
        let ink = if self == Self::Quiet { inks.faint_text } else { inks.legible(None, ground) };
        let colours = TextColours { ink, ground };
        let words = text.coloured_frame(scale.em, Px::INFINITY, text.start(), colours);
        let row = Size::new(width, ROW) * scale.em.0;
        let corner = ((PADDING + indent) * scale.em.0, (row.height - words.size.height) / 2.0);
        Frame::empty(row).with(corner, words.in_role(Role::Body))
    }
}

/// A rectangle of one colour, whose size is in pixels.
struct Block {
    size: Size,
    colour: Rgb,
}

impl Painter for Block {
    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        let rect = Rect::from_origin_size(canvas.origin, self.size.ceil());
        canvas.add(Shape::new(rect).fill(self.colour));
        Ok(())
    }
}
