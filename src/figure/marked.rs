//! The boards of a ready-made figure, each with the user's marks on it.

use std::collections::BTreeMap;

use kurbo::{Point, Vec2};

use super::board::{BoardView, PaintedBoard};
use super::series::Series;
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::layout::{Canvas, Design, Envelope, Needs, Scale};
use crate::message::message;
use crate::option::Key;
use crate::style::Site;

/// One or more views of the same squares, such as a board before and after a step.
#[derive(Clone)]
pub struct MarkedBoards(Vec<BoardView>);

impl MarkedBoards {
    /// Puts the marks of a design on each view. There must be at least one view.
    pub fn new(views: impl IntoIterator<Item = BoardView>, design: &Design) -> Result<Self> {
        let marked = views.into_iter().map(|view| view.with_marks(design));
        let views: Vec<BoardView> = marked.collect::<Result<_>>()?;
        let geometry = &views[0].geometry;
        if !geometry.rows.gaps().is_empty() || !geometry.cols.gaps().is_empty() {
            return Err(Error::input(
                "this figure speaks of every row and column, so a gap cannot leave any out",
            )
            .hint(message!("leave out the gap, or draw the board with [command:draw]"))
            .about(Key::MARK));
        }
        Ok(Self(views))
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

/// The squares whose middles the user's labels, dots and crosses take. A figure's own signs make
/// way for those, and each square says how far its sign moves, in squares.
#[derive(Clone)]
pub struct TakenSquares(BTreeMap<Cell, Vec2>);

impl TakenSquares {
    /// A mark that is off the view's board takes nothing; [`MarkedBoards::new`] refuses it.
    pub fn new(view: &BoardView, design: &Design) -> Self {
        const TO_CORNER: Vec2 = Vec2::new(-0.3, -0.3);
        /// The arms of a cross reach into the corners, and leave room between them.
        const TO_TOP: Vec2 = Vec2::new(0.0, -0.34);
        let taken = design.style.excerpt.mark.iter().filter_map(|mark| {
            let (at, shift) = match mark.site {
                Site::Label(at) if mark.text_side.is_none() => (at, TO_CORNER),
                Site::Dot(at) => (at, TO_CORNER),
                Site::Cross(at) => (at, TO_TOP),
                _ => return None,
            };
            Some((at.square_on(view.tiling.board()).ok()?, shift))
        });
        Self(taken.collect())
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0.contains_key(&cell)
    }

    /// The centre of a figure's sign on a square, and the fraction of its full size that it has. On
    /// a square that is taken, it is small and stands aside.
    pub fn place_for_sign(&self, cell: Cell, board: &PaintedBoard) -> (Point, f64) {
        const SMALL: f64 = 0.42;
        let centre = board.centre_of(cell);
        match self.0.get(&cell) {
            Some(&shift) => (centre + shift * board.pitch, SMALL),
            None => (centre, 1.0),
        }
    }
}
