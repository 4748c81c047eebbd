//! Sheets of paper: a heading, a name line, instructions, a body and a page number.
//! Lengths here are millimetres.

use std::sync::Arc;
use std::time::Duration;

use kurbo::{Line, Point, Rect, Size};

use crate::error::{Error, Result};
use crate::figure::{Canvas, Design, Medium, Paragraph};
use crate::option::Choice;
use crate::scene::{Align, Document, Extent, Page, Shape, Stroke};

/// The paper that a handout is printed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PaperSize {
    /// 210 by 297 mm.
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Choice for PaperSize {
    const WORDS: &[(&str, Self)] = &[("a4", Self::A4), ("letter", Self::Letter)];
}

impl PaperSize {
    pub(crate) fn millimetres(self) -> Size {
        match self {
            Self::A4 => Size::new(210.0, 297.0),
            Self::Letter => Size::new(215.9, 279.4),
        }
    }
}

/// Fine enough that rounding to pixels cannot be measured, and both papers are whole numbers.
const PIXELS_PER_MM: f64 = 20.0;
pub const DPI: f64 = PIXELS_PER_MM * 25.4;

/// Sizes of text: 18, 11 and 9 points.
const TITLE: f64 = 6.35;
pub const TEXT: f64 = 3.9;
pub const SMALL: f64 = 3.2;
const NAME_LINE: f64 = 13.0;
const BETWEEN_FIELDS: f64 = 5.0;
const FOOTER: f64 = 7.0;
/// Kept clear beside the title, for the puzzle's number.
const NUMBER: f64 = 20.0;

#[derive(Clone)]
pub struct Paper {
    pub size: Size,
    pub margin: f64,
    pub design: Design,
    /// The labels of the blanks to fill in. The first is for the name.
    pub fields: Vec<String>,
}

/// The top of a page, and the room that it leaves.
pub struct Header {
    title: Paragraph,
    instructions: Paragraph,
    has_name_line: bool,
    pub body: Rect,
}

pub type Body = Arc<dyn Fn(&mut Canvas) -> Result<()> + Send + Sync>;

#[derive(Clone)]
pub struct Leaf {
    pub header: Arc<Header>,
    pub number: Option<usize>,
    pub name: String,
    pub body: Body,
}

impl Paper {
    /// Lines reach a little beyond their ends, so all keeps a little inside the margin.
    fn area(&self) -> Rect {
        self.size.to_rect().inset(-self.margin - 0.8)
    }

    pub fn paragraph(
        &self,
        text: &str,
        size: f64,
        width: f64,
        most_lines: usize,
    ) -> Result<Paragraph> {
        Paragraph::new(&self.design.font, text, size, width, most_lines)
    }

    pub fn header(
        &self,
        title: &str,
        instructions: &str,
        has_name_line: bool,
    ) -> Result<Arc<Header>> {
        let area = self.area();
        if area.width() < 100.0 {
            return Err(Error::input("the margin leaves too little of the page")
                .hint("give --margin 40mm or less")
                .about("margin"));
        }
        let title = self.paragraph(title, TITLE, area.width() - NUMBER, 3)?;
        let instructions = self.paragraph(instructions, TEXT, area.width(), 12)?;
        let name_line = if has_name_line { NAME_LINE } else { 2.0 };
        let top = area.y0 + title.height().max(TITLE) + name_line + instructions.height() + 5.0;
        let body = Rect { y0: top, y1: area.y1 - FOOTER, ..area };
        if body.height() < 80.0 {
            return Err(Error::input(
                "the title and the instructions leave too little of the page",
            )
            .hint("give them fewer lines"));
        }
        Ok(Arc::new(Header { title, instructions, has_name_line, body }))
    }

    fn draw(
        &self,
        Leaf { header, number, name, body }: &Leaf,
        footer: &str,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let (area, inks) = (self.area(), &self.design.inks);
        let colours = [inks.text, inks.ground()];
        write(canvas, &header.title, Rect { x1: area.x1 - NUMBER, ..area })?;
        if let Some(number) = number {
            canvas.label(
                &format!("#{number}"),
                Point::new(area.x1, area.y0 + 0.58 * TITLE),
                0.85 * TITLE,
                Align::Right,
                colours,
            )?;
        }
        let mut y = area.y0 + header.title.height().max(TITLE) + 2.0;
        if header.has_name_line {
            let mut left = area.x0;
            for (nth, (label, width)) in self.fields.iter().zip(self.field_widths()?).enumerate() {
                let right = left + width;
                let value = if nth == 0 { name } else { "" };
                let field =
                    self.field(label, value, Line::new((left, y + 7.0), (right, y + 7.0)), canvas);
                field.map_err(|error| error.context(format!("in `{label} {value}`")))?;
                left = right + BETWEEN_FIELDS;
            }
            y += NAME_LINE - 2.0;
        }
        write(canvas, &header.instructions, Rect { y0: y, ..area })?;
        body(canvas)?;
        canvas.label(
            footer,
            Point::new(area.center().x, area.y1 - SMALL * 0.7),
            SMALL,
            Align::Centre,
            colours,
        )
    }

    /// Each field has room for its label, and the name gets most of what is left.
    fn field_widths(&self) -> Result<Vec<f64>> {
        let label = |label: &String| Ok(self.design.font.line(label)?.width * TEXT + 2.0);
        let labels = self.fields.iter().map(label).collect::<Result<Vec<_>>>()?;
        let others = labels.len().saturating_sub(1) as f64;
        let blank = self.area().width() - labels.iter().sum::<f64>() - others * BETWEEN_FIELDS;
        if blank < 25.0 + 15.0 * others {
            return Err(Error::input("the labels of --fields leave no room to write")
                .hint("give shorter or fewer labels")
                .about("fields"));
        }
        let share = |nth| if nth == 0 { 2.6 } else { 1.0 } * blank / (2.6 + others);
        Ok(labels.iter().enumerate().map(|(nth, label)| label + share(nth)).collect())
    }

    /// A label, and a line to write on that may be filled in already.
    fn field(&self, label: &str, value: &str, line: Line, canvas: &mut Canvas) -> Result<()> {
        let label = self.paragraph(label, TEXT, line.length(), 1)?;
        let start = line.p0.x + label.width() + 2.0;
        let mut filled = self.paragraph(value, 1.15 * TEXT, line.p1.x - start - 2.0, 1)?;
        if filled.size() < SMALL {
            filled = self.paragraph(value, SMALL, line.p1.x - start - 2.0, 2)?;
        }
        canvas.paragraph(
            &label,
            Point::new(line.p0.x, line.p0.y - label.height() * 0.85),
            Align::Left,
        )?;
        canvas.paragraph(
            &filled,
            Point::new(start + 1.0, line.p0.y - filled.height() - 0.2),
            Align::Left,
        )?;
        rule(canvas, Line::new((start, line.p0.y), line.p1));
        Ok(())
    }
}

/// Sets a paragraph at the top of a box, on the side that its script starts from.
pub fn write(canvas: &mut Canvas, paragraph: &Paragraph, within: Rect) -> Result<()> {
    match paragraph.runs_leftwards() {
        true => canvas.paragraph(paragraph, Point::new(within.x1, within.y0), Align::Right),
        false => canvas.paragraph(paragraph, within.origin(), Align::Left),
    }
}

pub fn rule(canvas: &mut Canvas, line: Line) {
    let stroke = Stroke::new(canvas.design.inks.text, 0.2 * canvas.pitch);
    canvas.add(Shape::new(Line::new(canvas.at(line.p0), canvas.at(line.p1))).stroke(stroke));
}

/// Pages to print. `None` is a page left wholly blank.
pub struct Booklet {
    pub paper: Paper,
    pub alt: String,
    /// It is printed unless it is 0, so that each class's set can be matched to its key.
    pub seed: u64,
    pub leaves: Vec<Option<Leaf>>,
}

impl Document for Booklet {
    fn len(&self) -> usize {
        self.leaves.len()
    }

    fn extent(&self) -> Extent {
        Extent {
            size: (self.paper.size * PIXELS_PER_MM).round(),
            dpi: DPI,
            paper: Some(self.paper.size / 25.4),
        }
    }

    fn alt(&self) -> &str {
        &self.alt
    }

    /// Squares have a least size, so a page holds few.
    fn squares(&self) -> u64 {
        0
    }

    fn page(&self, index: usize) -> Result<Page> {
        let (design, extent, mut items) = (&self.paper.design, self.extent(), Vec::new());
        if let Some(Some(leaf)) = self.leaves.get(index) {
            let mut canvas = Canvas {
                design,
                extent,
                medium: Medium::Paper,
                origin: Point::ORIGIN,
                pitch: PIXELS_PER_MM,
                items: &mut items,
            };
            let set =
                if self.seed == 0 { String::new() } else { format!("  ·  seed {}", self.seed) };
            self.paper.draw(leaf, &format!("{} / {}{set}", index + 1, self.len()), &mut canvas)?;
        }
        Ok(Page {
            extent,
            background: design.inks.background,
            alt: self.alt.clone(),
            hold: Duration::ZERO,
            items,
        })
    }
}
