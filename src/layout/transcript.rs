//! Collects the passages of a page while it is painted.

use crate::language::sentences;
use crate::scene::{Passage, Role};

/// The passages of a page so far.
#[derive(Default)]
pub struct Transcript {
    passages: Vec<Passage>,
    open: Option<OpenPassage>,
    /// What every figure says, in place of what its pictures say of themselves.
    figure_alt: Option<String>,
}

/// A passage whose items are still being painted.
struct OpenPassage {
    role: Role,
    first_item: usize,
    /// The paragraphs in it, or the sentences that describe it.
    texts: Vec<String>,
}

impl Transcript {
    /// A transcript in which every figure has this alt text.
    pub fn with_figure_alt(alt: String) -> Self {
        Self { figure_alt: Some(alt), ..Self::default() }
    }

    /// Whether the pictures of a figure are to say what they show.
    pub(super) fn wants_description(&self) -> bool {
        self.open_role() == Some(Role::Figure) && self.figure_alt.is_none()
    }

    /// The role of the passage that is being painted, if one is.
    pub(super) fn open_role(&self) -> Option<Role> {
        self.open.as_ref().map(|open| open.role)
    }

    /// Starts a passage at the item with this index.
    pub(super) fn open(&mut self, role: Role, first_item: usize) {
        self.open = Some(OpenPassage { role, first_item, texts: Vec::new() });
    }

    /// Adds to the text of the open passage.
    pub(super) fn add(&mut self, text: String) {
        if let Some(open) = &mut self.open {
            open.texts.push(text);
        }
    }

    /// Ends the open passage before the item with this index. It is dropped if it has no items, or
    /// nothing to read.
    pub(super) fn close(&mut self, end: usize) {
        let Some(OpenPassage { role, first_item, texts }) = self.open.take() else { return };
        let text = match &self.figure_alt {
            Some(alt) if role == Role::Figure => alt.clone(),
            Some(_) | None => sentences(texts),
        };
        if first_item < end && !text.is_empty() {
            self.passages.push(Passage { role, items: first_item..end, text });
        }
    }

    pub fn into_passages(self) -> Vec<Passage> {
        self.passages
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;
    use std::sync::Arc;

    use kurbo::{Rect, Size};

    use super::*;
    use crate::error::Result;
    use crate::layout::{Canvas, Design, Frame, Medium, Painter, Paragraph, Px, Scale};
    use crate::scene::text::Prose;
    use crate::scene::{Align, Extent, Font, Shape};
    use crate::style::Style;

    /// A picture of one shape, which says two sentences about itself.
    struct Square;

    impl Painter for Square {
        fn draw(&self, canvas: &mut Canvas) -> Result<()> {
            canvas.add(Shape::new(Rect::new(0.0, 0.0, 1.0, 1.0)));
            canvas.describe(|| "A square.".into());
            canvas.describe(|| "It is small.".into());
            Ok(())
        }
    }

    fn picture() -> Frame {
        Frame::painted(Size::new(1.0, 1.0), Scale::UNIT, Arc::new(Square))
    }

    /// A paragraph with one word on each line.
    fn text(words: &str) -> Frame {
        let paragraph = Paragraph::new(&Font::default(), Prose::with_math(words).unwrap());
        paragraph.unwrap().running(Px(20.0), Px::ZERO)
    }

    fn passages(frame: &Frame) -> Vec<Passage> {
        let design = Design::new(&Style::new(), Font::default());
        let extent = Extent { size: frame.size, dpi: 96.0, paper: None };
        let (mut items, mut transcript) = (Vec::new(), Transcript::default());
        let canvas = Canvas::new(&design, extent, Medium::Raster, Scale::UNIT, &mut items);
        frame.paint(&mut canvas.recording(Some(&mut transcript))).unwrap();
        transcript.into_passages()
    }

    fn passage(role: Role, items: Range<usize>, text: &str) -> Passage {
        Passage { role, items, text: text.into() }
    }

    #[test]
    fn each_paragraph_and_picture_is_a_passage_and_mirroring_keeps_their_order() {
        let parts = [text("side $2^k$"), Frame::rule(Px(9.0), Px(1.0)), text(""), picture()];
        let frame = Frame::row(parts, Px(1.0));
        let expected = [
            passage(Role::Body, 0..2, "side 2^k"),
            passage(Role::Figure, 3..4, "A square. It is small."),
        ];
        assert_eq!(passages(&frame), expected);
        assert_eq!(passages(&frame.mirrored()), expected);
    }

    #[test]
    fn the_outermost_reading_decides() {
        let pair = |first, second| Frame::row([first, second], Px(1.0));
        let parts = [
            pair(text("Name"), text("Amy").in_role(Role::Caption)).in_role(Role::Heading),
            pair(text("foot"), picture()).decorative(),
            pair(picture(), text("label")).described_as("Pieces.".into()),
        ];
        let frame = Frame::stack(parts, Px(1.0), Align::Left);
        let expected =
            [passage(Role::Heading, 0..2, "Name Amy"), passage(Role::Figure, 4..6, "Pieces.")];
        assert_eq!(passages(&frame), expected);
        assert_eq!(passages(&frame.mirrored()), expected);
    }
}
