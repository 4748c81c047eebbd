//! A series that is made of a few values and closures, so that a simple figure needs no type of its
//! own.

use std::sync::Arc;

use super::board::{BoardView, PaintedBoard};
use super::marked::MarkedBoards;
use super::series::Series;
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::language::sentences;
use crate::layout::{Canvas, Design, Envelope, Needs, Px, Scale, SpanSize};
use crate::scene::text::Prose;

type DrawFn = dyn Fn(usize, &mut Canvas) -> Result<()> + Send + Sync;
type EnvelopeFn = dyn Fn(Scale) -> Envelope + Send + Sync;
type NeedsFn = dyn Fn(Scale, &Design) -> Needs + Send + Sync;

/// A [`Series`] whose parts all have one envelope. Each field answers the method of its name.
pub struct Sketch {
    size: SpanSize,
    squares: u64,
    least_default_square: Px,
    pub alt: String,
    /// A caption for each part, which may be empty. Their number is the number of parts.
    captions: Vec<String>,
    pub legend: Prose,
    /// The board whose first defect is the subject of the figure.
    board: Option<Board>,
    /// The marks of which nothing shows, as they were typed.
    pub hidden_marks: Vec<String>,
    envelope: Box<EnvelopeFn>,
    needs: Box<NeedsFn>,
    draw: Box<DrawFn>,
}

impl Sketch {
    /// A figure of one part with no caption. `draw` gets the index of the part.
    pub fn new(
        size: SpanSize,
        alt: impl Into<String>,
        needs: impl Fn(Scale, &Design) -> Needs + Send + Sync + 'static,
        draw: impl Fn(usize, &mut Canvas) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            size,
            squares: 0,
            least_default_square: Px(1.0),
            alt: alt.into(),
            captions: vec![String::new()],
            legend: "".into(),
            board: None,
            hidden_marks: Vec::new(),
            envelope: Box::new(move |scale| Envelope::bare(scale.size(size))),
            needs: Box::new(needs),
            draw: Box::new(draw),
        }
    }

    /// A figure that is drawn on a board, and has that board's envelope and needs. `draw` gets the
    /// index of the part and the board, which it must paint itself.
    pub fn on(
        view: BoardView,
        alt: impl Into<String>,
        draw: impl Fn(usize, &BoardView, &mut Canvas) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let view = Arc::new(view);
        let for_needs = view.clone();
        let for_drawing = view.clone();
        Self::new(
            view.size(),
            alt,
            move |scale, design| for_needs.board_needs(scale, design),
            move |part, canvas| draw(part, &for_drawing, canvas),
        )
        .with_squares(view.squares())
        .with_envelope(move |scale| view.envelope(0, scale))
    }

    /// A figure whose parts are some boards with their marks. `over` gets the index of the part and
    /// its board, and draws between the board and the marks.
    pub fn on_marked(
        boards: MarkedBoards,
        alt: impl Into<String>,
        over: impl Fn(usize, &BoardView, &PaintedBoard, &mut Canvas) -> Result<()>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        let boards = Arc::new(boards);
        let for_needs = boards.clone();
        let for_drawing = boards.clone();
        let draw = move |part, canvas: &mut Canvas| {
            let corner = for_drawing.envelope(canvas.scale).core_corner();
            for_drawing.paint(part, &mut canvas.shifted(corner.to_vec2()), |painted, canvas| {
                over(part, for_drawing.view(part), painted, canvas)
            })
        };
        let first = boards.view(0);
        Self::new(first.size(), alt, move |scale, design| for_needs.needs(scale, design), draw)
            .with_squares(first.squares())
            .with_marks_of(&boards)
            .with_envelope(move |scale| boards.envelope(scale))
    }

    /// Adds the marks of some boards to the alt text, and records those that do not show.
    pub fn with_marks_of(self, boards: &MarkedBoards) -> Self {
        let marks = boards.mark_descriptions();
        let alt = if marks.is_empty() {
            self.alt
        } else {
            sentences([self.alt].into_iter().chain(marks))
        };
        Self { alt, hidden_marks: boards.hidden_marks(), ..self }
    }

    pub fn with_envelope(
        self,
        envelope: impl Fn(Scale) -> Envelope + Send + Sync + 'static,
    ) -> Self {
        Self { envelope: Box::new(envelope), ..self }
    }

    /// Adds to the needs that the figure has so far.
    pub fn also_needing(
        self,
        more: impl Fn(Scale, &Design) -> Needs + Send + Sync + 'static,
    ) -> Self {
        let earlier = self.needs;
        let needs = move |scale, design: &Design| earlier(scale, design).and(more(scale, design));
        Self { needs: Box::new(needs), ..self }
    }

    pub fn with_squares(self, squares: u64) -> Self {
        Self { squares, ..self }
    }

    pub fn with_least_default_square(self, least_default_square: Px) -> Self {
        Self { least_default_square, ..self }
    }

    /// Gives the figure a part for each of these captions.
    pub fn with_parts(self, captions: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { captions: captions.into_iter().map(Into::into).collect(), ..self }
    }

    pub fn with_legend(self, legend: impl Into<Prose>) -> Self {
        Self { legend: legend.into(), ..self }
    }

    /// Makes the first defect of a board the square that titles and captions can speak of.
    pub fn about(self, board: &Board) -> Self {
        Self { board: Some(board.clone()), ..self }
    }
}

impl Series for Sketch {
    fn len(&self) -> usize {
        self.captions.len()
    }

    fn size(&self) -> SpanSize {
        self.size
    }

    fn envelope(&self, _: usize, scale: Scale) -> Envelope {
        (self.envelope)(scale)
    }

    fn needs(&self, scale: Scale, design: &Design) -> Needs {
        (self.needs)(scale, design)
    }

    fn squares(&self) -> u64 {
        self.squares
    }

    fn least_default_square(&self) -> Px {
        self.least_default_square
    }

    /// A sketch may have any line at its edge, so this allows for the heaviest.
    fn overhang(&self, scale: Scale) -> Px {
        let on_a_board = scale.emphasis_width() / 2.0 + Px(1.0);
        let elsewhere = Px(scale.size(self.size).max_side()) / 300.0;
        on_a_board.max(elsewhere)
    }

    fn draw(&self, part: usize, canvas: &mut Canvas) -> Result<()> {
        (self.draw)(part, canvas)
    }

    fn describe(&self) -> String {
        self.alt.clone()
    }

    fn caption(&self, part: usize) -> Prose {
        self.captions.get(part).map_or("", String::as_str).into()
    }

    fn legend(&self) -> Prose {
        self.legend.clone()
    }

    fn subject(&self) -> Option<(&Board, Cell)> {
        let board = self.board.as_ref()?;
        Some((board, *board.defects().first()?))
    }
}
