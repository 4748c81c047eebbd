//! The line at the foot of a page. In large print it may take several lines.

use super::paper::{Paper, SEPARATOR, SMALL_TEXT, too_large_for_paper};
use crate::error::Result;
use crate::language::say;
use crate::layout::{Frame, Px, Span};
use crate::message::catalogued;
use crate::scene::Align;

/// The height that a footer takes at the default size of text, with the gap above it.
const DEFAULT_HEIGHT: Span = Span::ems(1.79);
/// The gap above a footer whose size the teacher has set.
const GAP_ABOVE: Span = Span::ems(0.49);

/// The height to keep clear for the footer of any page in a lesson with this seed.
pub fn height(paper: &Paper, seed: u64) -> Result<Px> {
    if !paper.design.has_text_size() {
        return Ok(paper.px(DEFAULT_HEIGHT));
    }
    let language = &paper.design.language;
    let mut longest: Vec<String> = vec!["000 / 000".into()];
    if seed != 0 {
        longest.push(say!(language, "seed", seed = seed.to_string()));
    }
    longest.extend([say!(language, "code", code = "00000"), "⊙".into()]);
    let width = Px(paper.content_size().width);
    for word in longest.iter().flat_map(|part| part.split(' ')) {
        if paper.label(word, 1.0)?.width() > width {
            return Err(too_large_for_paper(catalogued!("footer-too-wide")));
        }
    }
    Ok(frame(paper, &longest)?.height() + paper.px(GAP_ABOVE))
}

/// A footer. If its size has been set and it is wider than the page, it is broken between its parts.
pub fn frame(paper: &Paper, parts: &[String]) -> Result<Frame> {
    let width = Px(paper.content_size().width);
    if !paper.design.has_text_size() {
        return paper.label_within(parts.join(SEPARATOR), SMALL_TEXT, width);
    }
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        if let Some(line) = lines.last_mut() {
            let longer = format!("{line}{SEPARATOR}{part}");
            if paper.label(longer.as_str(), 1.0)?.width() <= width {
                *line = longer;
                continue;
            }
        }
        lines.push(part.clone());
    }
    let frames = lines.into_iter().map(|line| paper.label_within(line, 1.0, width));
    Ok(Frame::stack(frames.collect::<Result<Vec<_>>>()?, Px::ZERO, Align::Centre))
}
