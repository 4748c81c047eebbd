//! The boards of a ready-made figure, each with the user's marks on it.

use super::board::{BoardView, PaintedBoard};
use super::series::Series;
use crate::error::{Error, Result};
use crate::layout::{Canvas, Design, Envelope, Needs, Scale};
use crate::message::catalogued;
use crate::option::Key;

/// One or more views of the same squares, such as a board before and after a step.
#[derive(Clone)]
pub struct MarkedBoards(Box<[BoardView]>);

impl MarkedBoards {
    /// Puts the marks of a design on each view. There must be at least one view.
    pub fn new(views: impl IntoIterator<Item = BoardView>, design: &Design) -> Result<Self> {
        let marked = views.into_iter().map(|view| view.with_marks(design));
        let views: Box<[BoardView]> = marked.collect::<Result<_>>()?;
        if views[0].geometry.has_gaps() {
            return Err(Error::input(catalogued!("gap-not-allowed"))
                .hint(catalogued!("gap-not-allowed-hint"))
                .about(Key::MARK));
        }
        Ok(Self(views))
    }

    /// These boards, each changed by a function of its index and its view.
    pub fn map(self, change: impl Fn(usize, BoardView) -> BoardView) -> Self {
        Self(self.0.into_iter().enumerate().map(|(index, view)| change(index, view)).collect())
    }

    pub fn view(&self, index: usize) -> &BoardView {
        &self.0[index]
    }

    /// The envelope that holds any of the boards with its marks.
    pub fn envelope(&self, scale: Scale) -> Envelope {
        let each = self.0.iter().map(|view| view.envelope(0, scale));
        each.reduce(Envelope::union).unwrap_or_default()
    }

    pub fn needs(&self, scale: Scale, design: &Design) -> Needs {
        self.0.iter().map(|view| view.needs(scale, design)).fold(Needs::default(), Needs::and)
    }

    /// The marks that show on none of the boards, as they were typed.
    pub fn hidden_marks(&self) -> Vec<String> {
        let is_hidden =
            |mark: &&String| self.0.iter().all(|view| view.hidden_marks().contains(mark));
        self.0[0].hidden_marks().iter().filter(is_hidden).cloned().collect()
    }

    /// The alt text of each mark that shows on some board.
    pub fn mark_descriptions(&self) -> Vec<String> {
        let mut all = self.0[0].mark_descriptions();
        for view in &self.0[1..] {
            let mut own = view.mark_descriptions();
            own.retain(|description| !all.contains(description));
            all.extend(own);
        }
        all
    }

    /// Paints a board, then what the figure draws `over` it, and then the marks. The board's own
    /// corner is at the canvas's origin.
    pub fn paint(
        &self,
        index: usize,
        canvas: &mut Canvas,
        over: impl FnOnce(&PaintedBoard, &mut Canvas) -> Result<()>,
    ) -> Result<()> {
        let view = &self.0[index];
        let painted = view.paint_at_origin(canvas)?;
        over(&painted, canvas)?;
        let corner = view.envelope(0, canvas.scale).core_corner();
        view.paint_marks(&painted, &mut canvas.shifted(-corner.to_vec2()))
    }
}
