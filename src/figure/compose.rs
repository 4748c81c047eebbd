//! Lays a series out on pages, with its title, captions and legend.
//!
//! All of it is measured in units first, text in proportion to the whole. One pitch then scales
//! the lot, so a figure looks the same at every size.

use std::sync::Arc;
use std::time::Duration;

use kurbo::{Point, Size};

use super::canvas::{Canvas, Design, Paragraph};
use super::fit::{self, Fit, Medium};
use super::series::{Arrangement, Series};
use crate::error::{Error, Result};
use crate::limits::PARTS;
use crate::notation::template;
use crate::scene::{Align, Document, Extent, Page};
use crate::words::{counted, grouped};

/// Sizes of text, as parts of the figure's height, or of most of its width if it is wide.
const TITLE: f64 = 0.056;
const CAPTION: f64 = 0.043;
/// A frame has a slide to itself, and is read from the back of the room.
const FRAME_CAPTION: f64 = 0.054;
/// The shape that panels are arranged to fill, if no size says otherwise.
const USUAL_ASPECT: f64 = 1.6;
/// An animation takes about this long, and then rests on its last frame.
const RUNNING_TIME: Duration = Duration::from_secs(14);
const REST: Duration = Duration::from_millis(2500);

struct Composition {
    series: Arc<dyn Series>,
    design: Design,
    medium: Medium,
    fit: Fit,
    plan: Plan,
    alt: String,
    delay: Duration,
}

/// Where things go, in units.
struct Plan {
    size: Size,
    /// Parts on a page, and in a row.
    parts: usize,
    columns: usize,
    /// The first part's top-left corner, and the step to the next column and row.
    corner: Point,
    step: Size,
    title: Option<Paragraph>,
    legend: Option<Paragraph>,
    /// By part, and how far below the part they start.
    captions: Vec<Paragraph>,
    caption_gap: f64,
}

pub fn compose(
    series: Arc<dyn Series>,
    design: &Design,
    arrangement: Arrangement,
    medium: Medium,
) -> Result<Arc<dyn Document>> {
    if series.len() as u64 > PARTS {
        return Err(Error::limit(format!(
            "this has {} parts, and the limit is {}",
            grouped(series.len() as u64),
            grouped(PARTS)
        ))
        .hint("choose a smaller input, or larger steps, as in --by level"));
    }
    let fill = |text: &Option<String>| {
        text.as_deref().map(|text| template::for_square(text, series.subject())).transpose()
    };
    let (title, alt) = (fill(&design.style.words.title)?, fill(&design.style.words.alt)?);
    let alt = alt
        .unwrap_or_else(|| series.describe())
        .replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), " ");

    let plan = Plan::new(&*series, design, arrangement, title.as_deref().unwrap_or_default())?;
    let fit = fit::fit(plan.size, &design.style, medium, series.least_pitch(), |pitch| {
        series.overhang(pitch)
    })?;
    let delay = match arrangement {
        Arrangement::Frames { delay: Some(delay) } => delay,
        _ => (RUNNING_TIME / series.len().max(1) as u32)
            .clamp(Duration::from_millis(40), Duration::from_millis(1500)),
    };
    Ok(Arc::new(Composition { series, design: design.clone(), medium, fit, plan, alt, delay }))
}

impl Plan {
    fn new(
        series: &dyn Series,
        design: &Design,
        arrangement: Arrangement,
        title: &str,
    ) -> Result<Self> {
        let (part, aspect) = (series.size(), fit::aspect(&design.style));
        let (parts, columns) = match arrangement {
            Arrangement::Frames { .. } => (1, 1),
            Arrangement::Panels { columns: Some(columns) } => {
                (series.len(), columns.min(series.len()))
            }
            Arrangement::Panels { columns: None } => {
                (series.len(), best_columns(series.len(), part, aspect))
            }
        };
        let rows = parts.div_ceil(columns) as f64;
        let gutter = 0.14 * part.min_side().max(0.85 * part.width);
        let width = columns as f64 * (part.width + gutter) - gutter;
        let scale = (0.62 * width).max(rows * (part.height + gutter) - gutter);
        let paragraph =
            |text: &str, size, width, lines| Paragraph::new(&design.font, text, size, width, lines);

        let fill = |text: &String| template::for_square(text, series.subject());
        let own = design
            .style
            .words
            .captions
            .as_ref()
            .map(|own| own.0.iter().map(fill).collect::<Result<Vec<_>>>());
        let (texts, legend) = words(series, own.transpose()?.as_deref(), parts > 1)?;
        let room = if columns > 1 { part.width + gutter / 2.0 } else { width.max(0.6 * scale) };
        let set = |size| {
            texts.iter().map(|text| paragraph(text, size, room, 3)).collect::<Result<Vec<_>>>()
        };
        // All captions get the size that the longest needs.
        let wanted = (if parts > 1 { CAPTION } else { FRAME_CAPTION } * scale).min(room / 6.0);
        let mut captions = set(wanted)?;
        let size = captions.iter().map(Paragraph::size).fold(wanted, f64::min);
        if size < wanted {
            captions = set(size)?;
        }
        let tallest = captions.iter().map(Paragraph::height).fold(0.0, f64::max);
        let caption_gap = if tallest > 0.0 { 0.45 * size } else { 0.0 };
        let step =
            Size::new(part.width + gutter, part.height + caption_gap + tallest + gutter * 0.7);
        let height = rows * step.height - gutter * 0.7;

        let room = width.max(aspect.unwrap_or(0.7) * height);
        let optional = |text: &str, size, lines| {
            (!text.trim().is_empty()).then(|| paragraph(text, size, room, lines)).transpose()
        };
        let (title, legend) =
            (optional(title, TITLE * scale, 3)?, optional(&legend, CAPTION * scale, 6)?);
        let block = |text: &Option<Paragraph>| {
            text.as_ref().map_or(0.0, |text| text.height() + 0.5 * text.size())
        };
        let overhang = |text: &Paragraph| text.width() + width - part.width;
        let widths =
            title.iter().chain(&legend).map(Paragraph::width).chain(captions.iter().map(overhang));
        let size = Size::new(widths.fold(width, f64::max), block(&title) + height + block(&legend));
        let corner = Point::new((size.width - width) / 2.0, block(&title));
        Ok(Self { size, parts, columns, corner, step, title, legend, captions, caption_gap })
    }
}

/// The caption of each part, if they have any, and the legend under them all.
fn words(
    series: &dyn Series,
    own: Option<&[String]>,
    are_panels: bool,
) -> Result<(Vec<String>, String)> {
    let (captions, legend) = match own {
        Some([]) => Default::default(),
        Some([only]) => (Vec::new(), only.clone()),
        Some(own) if own.len() == series.len() => (own.to_vec(), String::new()),
        Some(own) => {
            let (given, parts) = (own.len(), counted(series.len() as u64, "part"));
            return Err(Error::input(format!(
                "--captions gives {given}, and this figure has {parts}"
            ))
            .hint("give one for each part, with | between them, or one for the whole")
            .about("captions"));
        }
        None if are_panels || series.captions_frames() => {
            ((0..series.len()).map(|nth| series.caption(nth)).collect(), series.legend())
        }
        None => (Vec::new(), series.legend()),
    };
    let lettered =
        |(nth, caption)| if are_panels { format!("({}) {caption}", letters(nth)) } else { caption };
    Ok((captions.into_iter().enumerate().map(lettered).collect(), legend))
}

/// The number of columns in which the parts come out largest. A few simply make a row.
fn best_columns(count: usize, part: Size, aspect: Option<f64>) -> usize {
    if aspect.is_none() && count as f64 * part.width <= 4.2 * part.height {
        return count;
    }
    let cost = |&columns: &usize| {
        let rows = count.div_ceil(columns);
        let extent = (columns as f64 * part.width)
            .max(rows as f64 * part.height * 1.15 * aspect.unwrap_or(USUAL_ASPECT));
        extent * (1.0 + (rows * columns - count) as f64 / count as f64)
    };
    (1..=count).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(1)
}

/// a, b, ..., z, aa, ab, ...
pub fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letters(index / 26 - 1)) }
}

impl Document for Composition {
    fn len(&self) -> usize {
        self.series.len() / self.plan.parts
    }

    fn extent(&self) -> Extent {
        self.fit.extent
    }

    fn alt(&self) -> &str {
        &self.alt
    }

    fn squares(&self) -> u64 {
        self.series.squares().saturating_mul(self.plan.parts as u64)
    }

    fn page(&self, index: usize) -> Result<Page> {
        let Self { series, design, plan, fit: Fit { extent, pitch, corner }, .. } = self;
        let mut items = Vec::new();
        let mut canvas = Canvas {
            design,
            extent: *extent,
            medium: self.medium,
            origin: *corner,
            pitch: *pitch,
            items: &mut items,
        };
        let (part, middle) = (series.size(), plan.size.width / 2.0);
        if let Some(title) = &plan.title {
            canvas.paragraph(title, Point::new(middle, 0.0), Align::Centre)?;
        }
        for slot in 0..plan.parts {
            let (nth, row, column) = (index + slot, slot / plan.columns, slot % plan.columns);
            let mut canvas = canvas.moved(
                plan.corner + (column as f64 * plan.step.width, row as f64 * plan.step.height),
            );
            series.draw(nth, &mut canvas)?;
            if let Some(caption) = plan.captions.get(nth).filter(|caption| caption.width() > 0.0) {
                canvas.paragraph(
                    caption,
                    Point::new(part.width / 2.0, part.height + plan.caption_gap),
                    Align::Centre,
                )?;
            }
        }
        if let Some(legend) = &plan.legend {
            canvas.paragraph(
                legend,
                Point::new(middle, plan.size.height - legend.height()),
                Align::Centre,
            )?;
        }

        let (mut alt, mut hold) = (self.alt.clone(), self.delay);
        if self.len() > 1 && design.style.words.alt.is_none() {
            let own = plan.captions.get(index).map(Paragraph::text);
            alt += &match own.unwrap_or_else(|| series.caption(index)) {
                caption if caption.is_empty() => format!(" This is frame {index}."),
                caption => format!(" This is frame {index}: {caption}."),
            };
        }
        if index + 1 == self.len() {
            hold += REST;
        }
        Ok(Page { extent: *extent, background: design.inks.background, alt, hold, items })
    }
}
