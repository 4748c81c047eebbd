//! A box of real text, placed so that its baselines are those of the scene.
//!
//! The reader's program sets the text. So that nothing moves, the lines are broken here and never
//! wrap, and the box is somewhat wider than they are, for a program that wraps them all the same.

use kurbo::Rect;
use unicode_script::{Script, UnicodeScript};

use super::line::{FONT_SIZES, Line, Run};
use super::xml::{Placement, Xml, escaped};
use crate::scene::Align;
use crate::scene::text::Shift;

/// The distance between baselines that presentation programs call single spacing, in ems.
const SINGLE_SPACING: f64 = 1.2;
/// The distance from a baseline to the bottom of its line, in ems. Wider spacing goes above.
const DESCENT: f64 = 0.21;
/// Lines that are further apart than this many ems do not share a box.
const WIDEST_SPACING: f64 = 4.0;
/// Text may be wider than its room by this share of it, and this many ems, before it shrinks.
const OVERRUN: (f64, f64) = (0.02, 0.25);
/// A box is wider than its text by this share of it, and this many ems.
const SLACK: (f64, f64) = (0.08, 0.3);
/// A title's box reaches to this share of the slide's width from its sides.
const TITLE_MARGIN: f64 = 0.04;
/// Lengths that differ by less than this many pixels count as equal.
const TOLERANCE: f64 = 0.01;
/// The languages that are written from right to left.
const RTL_LANGUAGES: [&str; 8] = ["ar", "dv", "fa", "he", "ps", "sd", "ur", "yi"];

/// Lines of one size and alignment, evenly spaced from top to bottom.
pub struct TextBox {
    /// There is at least one.
    lines: Vec<Line>,
    /// Whether it is the slide's title placeholder.
    pub is_title: bool,
}

impl TextBox {
    pub fn new(line: Line) -> Self {
        Self { lines: vec![line], is_title: false }
    }

    /// Whether a line stands where the box's next one would.
    pub fn is_continued_by(&self, next: &Line) -> bool {
        let last = &self.lines[self.lines.len() - 1];
        let step = next.anchor - last.anchor;
        let is_evenly_spaced = match self.spacing() {
            Some(spacing) => (step.y - spacing).abs() < TOLERANCE,
            None => (1.0..WIDEST_SPACING).contains(&(step.y / last.size)),
        };
        is_evenly_spaced
            && (next.size, next.align) == (last.size, last.align)
            && step.x.abs() < TOLERANCE
    }

    pub fn push(&mut self, line: Line) {
        self.lines.push(line);
    }

    /// The distance between its baselines, if it has several.
    fn spacing(&self) -> Option<f64> {
        self.lines.get(1).map(|second| second.anchor.y - self.lines[0].anchor.y)
    }

    /// The width that the layout has kept free for it.
    fn room(&self) -> f64 {
        self.lines.iter().map(|line| line.room).fold(0.0, f64::max)
    }

    /// The font size in pixels. It is that of the scene, unless a line would then be too wide.
    fn size(&self) -> f64 {
        let size = self.lines[0].size;
        let allowed = self.room() * (1.0 + OVERRUN.0) + OVERRUN.1 * size;
        let fit = |line: &Line| allowed / line.width.max(TOLERANCE);
        size * self.lines.iter().map(fit).fold(1.0, f64::min)
    }

    /// Its rectangle on the page.
    pub fn bounds(&self, placement: Placement) -> Rect {
        let (first, size) = (&self.lines[0], self.size());
        let (edge, share) = (first.anchor.x, first.align.share());
        // This is the widest box on the same edge that keeps some margin from the slide's sides.
        let widest = |margin: f64| {
            let slide = placement.slide();
            let margin = margin * slide.width();
            let (left, right) = (edge - slide.x0 - margin, slide.x1 - margin - edge);
            match first.align {
                Align::Left => right,
                Align::Centre => 2.0 * left.min(right),
                Align::Right => left,
            }
        };
        let mut width = (self.room() * (1.0 + SLACK.0) + SLACK.1 * first.size).min(widest(0.0));
        if self.is_title {
            width = width.max(widest(TITLE_MARGIN));
        }
        let width = width.max(self.room());
        let spacing = self.spacing().unwrap_or(SINGLE_SPACING * size);
        let top = first.anchor.y + DESCENT * size - spacing;
        Rect::from_origin_size(
            (edge - share * width, top),
            (width, spacing * self.lines.len() as f64),
        )
    }

    /// Writes the body of its shape. Lines share a paragraph while their direction lasts.
    pub fn write(&self, xml: &mut Xml) {
        xml.push(
            r#"<p:txBody><a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="t">"#,
        );
        xml.push("<a:noAutofit/></a:bodyPr><a:lstStyle/>");
        let size = self.size();
        let spacing = self.spacing().map_or(1.0, |spacing| spacing / (SINGLE_SPACING * size));
        let percent = (spacing * 100.0).round() as i64;
        // Programs show a size in tenths of a point, and the file has it in hundredths.
        let points = xml.placement.points(size).max(*FONT_SIZES.start());
        let hundredths = (points * 10.0).round() as i64 * 10;
        for paragraph in self.lines.chunk_by(|a, b| a.is_rtl == b.is_rtl) {
            let first = &paragraph[0];
            let align = match first.align {
                Align::Left => "l",
                Align::Centre => "ctr",
                Align::Right => "r",
            };
            let rtl = u8::from(first.is_rtl);
            write!(xml, r#"<a:p><a:pPr algn="{align}" rtl="{rtl}">"#);
            write!(xml, r#"<a:lnSpc><a:spcPct val="{percent}000"/></a:lnSpc></a:pPr>"#);
            for (nth, line) in paragraph.iter().enumerate() {
                if nth > 0 {
                    write!(xml, r#"<a:br><a:rPr sz="{hundredths}"/></a:br>"#);
                }
                for run in &line.runs {
                    write_run(run, line, hundredths, xml);
                }
            }
            write!(xml, r#"<a:endParaRPr sz="{hundredths}"/></a:p>"#);
        }
        xml.push("</p:txBody>");
    }
}

/// Writes a run at a size in hundredths of a point.
fn write_run(run: &Run, line: &Line, size: i64, xml: &mut Xml) {
    let language = escaped(language_of(run, xml.language));
    let bold = if run.lettering.is_bold { r#" b="1""# } else { "" };
    let italic = if run.lettering.is_italic { r#" i="1""# } else { "" };
    let shift = match run.lettering.shift {
        Shift::None => "",
        Shift::Up => r#" baseline="30000""#,
        Shift::Down => r#" baseline="-25000""#,
    };
    for text in without_escapes(&run.text) {
        write!(xml, r#"<a:r><a:rPr lang="{language}" sz="{size}"{bold}{italic}{shift}>"#);
        xml.solid_fill(line.colour);
        if let Some(typeface) = run.typeface.as_deref().map(escaped) {
            for scripts in ["latin", "ea", "cs"] {
                write!(xml, r#"<a:{scripts} typeface="{typeface}"/>"#);
            }
        }
        write!(xml, "</a:rPr><a:t>{}</a:t></a:r>", escaped(text));
    }
}

/// Cuts a text within each `_x`. PowerPoint would read `_x0041_` in one run as an escape for "A".
fn without_escapes(text: &str) -> impl Iterator<Item = &str> {
    let ends = text.match_indices("_x").map(|(at, _)| at + 1).chain([text.len()]);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

/// The language of a run. PowerPoint takes the direction of spaces and punctuation from it, so it
/// is that of the slide only if the two directions agree.
fn language_of<'a>(run: &Run, of_slide: &'a str) -> &'a str {
    let primary = of_slide.split('-').next().unwrap_or_default();
    if run.is_rtl && run.text.chars().any(|character| character.script() == Script::Hebrew) {
        "he"
    } else if run.is_rtl == RTL_LANGUAGES.contains(&primary) {
        of_slide
    } else if run.is_rtl {
        "ar"
    } else {
        "en"
    }
}
