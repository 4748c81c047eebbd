//! The figure of a trace: for each event of a recursion, the pseudocode with the current line, the
//! stack of calls, and a picture.
//!
//! An algorithm supplies a [`Trace`] by running, and an [`Algorithm`] that words and draws its
//! events. `tiling.rs` is the one for the board, and each lecture has its own.

mod events;
mod listing;
mod proportions;
pub mod tiling;

use std::sync::Arc;

pub use events::{Action, Call, Event, FIRST_LINE, Lines, Trace};
use kurbo::Size;
use listing::{Code, Stack};
pub use proportions::PICTURE_ROOM;
use proportions::{GAP, GAP_ABOVE_STACK, GAP_BELOW_STACK, Placing, Proportions};

use super::compose::user_text;
use super::series::{Series, part_frame};
use super::sketch::Sketch;
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::language::{Language, say, sentences};
use crate::layout::{Canvas, Design, Envelope, Frame, Needs, Paragraph, Px, Scale, SpanSize};
use crate::scene::Align;

/// The words and the picture for the events of one recursion.
pub trait Algorithm {
    type Arguments;
    type State;

    /// The id of the message that holds the pseudocode.
    const CODE: &'static str;
    /// The number of lines of the pseudocode.
    const LINES: usize;

    /// A call as the stack shows it.
    fn spell(&self, arguments: &Self::Arguments, language: &Language) -> String;

    /// What a call returns, given the state as it does.
    fn result(&self, _: &Self::Arguments, _: &Self::State, language: &Language) -> String {
        say!(language, "trace-done")
    }

    /// The result as the stack shows it, if that is shorter.
    fn brief_result(&self, _: &Self::State, _: &Language) -> Option<String> {
        None
    }

    /// A sentence on what an event changes, if it does more than call or return.
    fn change(&self, _: &Self::Arguments, _: &Self::State, _: &Language) -> Option<String> {
        None
    }

    /// The picture, which is asked to draw a part for the index of each event.
    fn picture(self, trace: Trace<Self::Arguments, Self::State>) -> Sketch;
}

/// One event, in words.
struct Moment {
    lines: Lines,
    /// The indices of the calls that wait, from the first.
    callers: Vec<usize>,
    /// The running call, with its result if it is returning.
    running: Paragraph,
    /// What happens, in a sentence or two.
    account: String,
}

/// A series with a part for each event of a trace. All parts have one layout.
pub struct TraceFigure {
    code: Code,
    stack: Stack,
    /// Each call as the stack shows it.
    calls: Vec<Paragraph>,
    moments: Vec<Moment>,
    picture: Arc<Sketch>,
    proportions: Proportions,
    design: Design,
}

impl TraceFigure {
    pub fn new<A: Algorithm>(
        algorithm: A,
        trace: Trace<A::Arguments, A::State>,
        design: &Design,
    ) -> Result<Self> {
        let Design { language, font, .. } = design;
        let spelt: Vec<String> =
            trace.calls.iter().map(|call| algorithm.spell(&call.arguments, language)).collect();
        let calls = spelt.iter().map(|call| Paragraph::new(font, call.as_str()));
        let calls: Vec<Paragraph> = calls.collect::<Result<_>>()?;

        let mut moments = Vec::new();
        for event in &trace.events {
            let arguments = trace.arguments(event);
            let call = spelt[event.call].as_str();
            let mut running = calls[event.call].clone();
            let mut account =
                vec![algorithm.change(arguments, &event.state, language).unwrap_or_default()];
            match event.action {
                Action::Call => account.push(say!(language, "trace-called", call = call)),
                Action::Work => {}
                Action::Return => {
                    let result = algorithm.result(arguments, &event.state, language);
                    let brief = algorithm.brief_result(&event.state, language);
                    let shown = brief.as_deref().unwrap_or(&result);
                    let row = say!(language, "trace-result", call = call, result = shown);
                    running = Paragraph::new(font, row)?;
                    account.push(say!(language, "trace-returns", call = call, result = result));
                }
            }
            let mut callers = trace.stack(event.call);
            callers.pop();
            let lines = event.lines.clone();
            moments.push(Moment { lines, callers, running, account: sentences(account) });
        }

        let code = Code::new(A::CODE, A::LINES, design)?;
        let heading = Paragraph::new(font, say!(language, "trace-stack"))?;
        let depth = trace.calls.iter().map(|call| call.depth + 1).max().unwrap_or_default();
        let stack = Stack::new(heading, moments.iter().map(|moment| &moment.running), depth);
        let picture = Arc::new(algorithm.picture(trace));
        let proportions = Proportions::new(code.size(), stack.size, &*picture, design)?;
        Ok(Self { code, stack, calls, moments, picture, proportions, design: design.clone() })
    }

    /// The trace as plain text: a line for each event, which is indented by the depth of its call.
    pub fn text(&self) -> String {
        let line = |moment: &Moment| {
            let account = moment.account.replace(ISOLATES, "");
            format!("{}{account}\n", "  ".repeat(moment.callers.len()))
        };
        self.moments.iter().map(line).collect()
    }

    /// A scale whose em is the size of this figure's text, which the picture's text has too.
    fn own_scale(&self, scale: Scale) -> Scale {
        scale.with_em(scale.px(self.proportions.em))
    }

    /// The size of the whole, around a picture of some size.
    fn size_around(&self, picture: Size, em: Px) -> Size {
        self.proportions.placing.whole_size(self.code.size(), self.stack.size, picture, em)
    }

    /// What the picture shows, in the user's words if there are any.
    fn picture_alt(&self, part: usize) -> String {
        let given = self.design.style.words.alt.as_deref();
        // A mistake in those words is reported with the alt text of the page.
        let given = given.and_then(|alt| user_text(alt, Some(part), self, &self.design).ok());
        given.map_or_else(|| self.picture.describe(), |alt| alt.plain_text())
    }

    fn frame(&self, part: usize, scale: Scale) -> Frame {
        let scale = self.own_scale(scale);
        let Design { inks, language, .. } = &self.design;
        let moment = &self.moments[part];
        let mut calls: Vec<&Paragraph> =
            moment.callers.iter().map(|&call| &self.calls[call]).collect();
        calls.push(&moment.running);
        let code = |width| self.code.frame(&moment.lines, width, scale, inks);
        let stack = |width| self.stack.frame(&calls, width, scale, inks);
        let alt = sentences([moment.account.clone(), self.picture_alt(part)]);
        let picture = part_frame(self.picture.clone(), part, scale).described_as(alt);

        let gap = GAP * scale.em;
        let (code_width, stack_width) = (self.code.size().width, self.stack.size.width);
        let frame = match self.proportions.placing {
            Placing::Beside => {
                let width = code_width.max(stack_width);
                let texts = [code(width), stack(width)];
                let text = Frame::stack(texts, GAP_ABOVE_STACK * scale.em, Align::Left);
                Frame::level_row([text, picture], gap)
            }
            Placing::Below => {
                let text = Frame::row([code(code_width), stack(stack_width)], gap);
                Frame::stack([text, picture], gap, Align::Centre)
            }
            Placing::UnderStack => {
                let column = [stack(stack_width), picture];
                let column = Frame::stack(column, GAP_BELOW_STACK * scale.em, Align::Centre);
                Frame::row([code(code_width), column], gap)
            }
            Placing::InRow => {
                let text = Frame::row([code(code_width), stack(stack_width)], gap);
                Frame::level_row([text, picture], gap)
            }
        };
        if language.is_right_to_left() { frame.mirrored() } else { frame }
    }
}

/// The marks that begin and end a stretch of text that runs from left to right.
const ISOLATES: [char; 2] = ['\u{2066}', '\u{2069}'];

/// A list of values for a message. It keeps the order of the picture in a language that runs from
/// right to left.
pub fn in_order(values: &str, language: &Language) -> String {
    let [start, end] = ISOLATES;
    if language.is_right_to_left() { format!("{start}{values}{end}") } else { values.into() }
}

impl Series for TraceFigure {
    fn len(&self) -> usize {
        self.moments.len()
    }

    fn size(&self) -> SpanSize {
        let Proportions { placing, em } = self.proportions;
        let least = self.size_around(Size::ZERO, Px(1.0));
        let least = SpanSize { width: em * least.width, height: em * least.height };
        let for_text = placing.space_for_text(self.code.size(), self.stack.size);
        least.max(self.picture.size().grown(em * for_text.width, em * for_text.height))
    }

    fn envelope(&self, _: usize, scale: Scale) -> Envelope {
        let scale = self.own_scale(scale);
        let picture = self.picture.envelope(0, scale).size();
        Envelope::bare(self.size_around(picture, scale.em))
    }

    fn needs(&self, scale: Scale, design: &Design) -> Needs {
        let scale = self.own_scale(scale);
        self.picture.needs(scale, design).and(Needs::text(scale.em))
    }

    fn squares(&self) -> u64 {
        self.picture.squares()
    }

    fn least_default_square(&self) -> Px {
        /// With no size given, the page grows until the text is this large.
        const LEAST_DEFAULT_TEXT: Px = Px(20.0);
        let em_in_squares = Scale::UNIT.with_em(Px::ZERO).px(self.proportions.em).0;
        let for_text = if em_in_squares > 0.0 {
            (LEAST_DEFAULT_TEXT / em_in_squares).ceil()
        } else {
            Px::ZERO
        };
        self.picture.least_default_square().max(for_text)
    }

    fn overhang(&self, scale: Scale) -> Px {
        self.picture.overhang(self.own_scale(scale))
    }

    fn draw(&self, part: usize, canvas: &mut Canvas) -> Result<()> {
        self.frame(part, canvas.scale).paint(canvas)
    }

    fn own_frame(&self, part: usize, scale: Scale) -> Option<Frame> {
        Some(self.frame(part, scale))
    }

    fn describe(&self) -> String {
        let steps = say!(self.design.language, "trace", count = self.len());
        sentences([self.picture.describe(), steps])
    }

    fn describe_part(&self, part: usize) -> Option<String> {
        let language = &self.design.language;
        let moment = &self.moments[part];
        let line = self.code.words(&moment.lines);
        let depth = moment.callers.len() + 1;
        let place = say!(language, "trace-place", line = line, depth = depth);
        Some(sentences([moment.account.clone(), place]))
    }

    fn narrate_part(&self, part: usize) -> Option<String> {
        self.describe_part(part)
    }

    fn subject(&self) -> Option<(&Board, Cell)> {
        self.picture.subject()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::Figure;
    use crate::host::{Host, Job};
    use crate::layout::{Medium, Transcript};
    use crate::scene::{Extent, Font, Role};
    use crate::style::Style;
    use crate::tile::Tiling;

    #[test]
    fn each_line_and_each_call_is_a_passage_of_text() {
        let design = Design::new(&Style::new(), Font::default());
        let board = Board::new(4, 4).unwrap().with_defect(Cell::new(0, 0)).unwrap();
        let host = Host::memory();
        let view =
            Figure::new(&Tiling::new(&board).unwrap()).view(&design, &Job::new(&host)).unwrap();
        let scale = Scale::UNIT.with_square(Px(200.0));
        let frame = part_frame(Arc::new(tiling::figure(view, &design).unwrap()), 2, scale);

        let extent = Extent { size: frame.size, dpi: 96.0, paper: None };
        let mut items = Vec::new();
        let mut transcript = Transcript::default();
        let canvas = Canvas::new(&design, extent, Medium::Raster, scale, &mut items);
        frame.paint(&mut canvas.recording(Some(&mut transcript))).unwrap();
        let passages = transcript.into_passages();
        let (picture, rows) = passages.split_last().unwrap();
        assert_eq!(picture.role, Role::Figure);
        assert!(rows.iter().all(|row| row.role == Role::Body && row.items.len() == 1));
        let texts: Vec<&str> = rows.iter().map(|row| row.text.as_str()).collect();
        assert_eq!(
            texts[6..],
            ["return", "call stack", "tile(4×4, hole 0,0)", "tile(2×2, hole 0,0)"]
        );
    }
}
