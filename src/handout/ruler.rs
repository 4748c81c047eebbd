//! A ruler of ten centimetres, with which to check that the printer has not scaled the page.

use kurbo::Size;

use super::paper::{Paper, RULE_WEIGHT, to_px, too_large_for_paper};
use crate::error::Result;
use crate::language::say;
use crate::layout::{Frame, Mm, Px, Span};
use crate::message::catalogued;
use crate::scene::Align;

/// The height that the small ruler takes at the foot of a page.
pub const SMALL_HEIGHT: Span = Span::mm(12.0);
/// The size of its words.
const SMALL_WORDS: Mm = Mm(2.7);
const LONG_TICK: Mm = Mm(3.0);
const SHORT_TICK: Mm = Mm(1.8);
/// The centimetres that have a long tick and a label.
const LABELLED: [u32; 3] = [0, 5, 10];

/// A length in millimetres, in pixels.
fn mm(length: f64) -> f64 {
    to_px(Mm(length)).0
}

/// The ruler under a line that says what it is for, in small type.
pub fn small(paper: &Paper) -> Result<Frame> {
    let language = &paper.design.language;
    let edge_y = mm(7.5);
    let centred_label = |text: String| -> Result<Frame> {
        let label = paper.label(text, to_px(SMALL_WORDS) / paper.scale.em)?;
        Ok(label.within(Size::ZERO, Align::Centre))
    };
    let mut ruler = Frame::empty((mm(100.0), paper.px(SMALL_HEIGHT).0))
        .with((0.0, edge_y), edge(paper))
        .with((mm(50.0), mm(0.6)), centred_label(say!(language, "ruler"))?);
    for centimetre in LABELLED {
        let label = centred_label(say!(language, "centimetres", length = centimetre))?;
        ruler = ruler.with((mm(10.0) * f64::from(centimetre), edge_y + mm(0.8)), label);
    }
    Ok(ruler.decorative())
}

/// The ruler for large print. Only its ends have labels, and these keep within its length.
pub fn large(paper: &Paper) -> Result<Frame> {
    let label =
        |length: u32| paper.label(say!(paper.design.language, "centimetres", length = length), 1.0);
    let (start, end) = (label(0)?, label(10)?);
    let length = mm(100.0);
    if start.size.width + end.size.width > length {
        return Err(too_large_for_paper(catalogued!("ruler-too-long")));
    }
    let edge_y = paper.growth * to_px(LONG_TICK).0;
    Ok(Frame::empty((length, edge_y + start.size.height))
        .with((0.0, edge_y), edge(paper))
        .with((0.0, edge_y), start)
        .with((length - end.size.width, edge_y), end)
        .decorative())
}

/// The ruler's edge, with a tick above it at each centimetre. The frame has no height.
fn edge(paper: &Paper) -> Frame {
    let length = mm(100.0);
    let mut edge = Frame::empty((length, 0.0)).with((0.0, 0.0), paper.rule(Px(length)));
    for centimetre in 0..=10_u32 {
        let tick = if LABELLED.contains(&centimetre) { LONG_TICK } else { SHORT_TICK };
        let end = (0.0, -paper.growth * to_px(tick).0);
        let tick = Frame::line(end, paper.growth * paper.px(RULE_WEIGHT));
        edge = edge.with((mm(10.0) * f64::from(centimetre), 0.0), tick);
    }
    edge
}
