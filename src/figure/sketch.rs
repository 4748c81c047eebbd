//! A series that is described by a few values and a closure, for figures with no state to speak of.

use super::board::BoardView;
use super::series::Series;
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::layout::{Area, Canvas, Room, Scale};
use crate::scene::text::Prose;

type Draw = dyn Fn(usize, &mut Canvas) -> Result<()> + Send + Sync;

pub struct Sketch {
    pub size: Area,
    pub squares: u64,
    pub least_square: f64,
    pub alt: String,
    /// One for each part.
    captions: Vec<String>,
    pub legend: Prose,
    /// The board whose first defect the figure is about.
    board: Option<Board>,
    room: Box<dyn Fn(Scale) -> Room + Send + Sync>,
    draw: Box<Draw>,
}

impl Sketch {
    /// A single part with no caption.
    pub fn new(
        size: Area,
        alt: impl Into<String>,
        draw: impl Fn(usize, &mut Canvas) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let (alt, draw) = (alt.into(), Box::new(draw));
        Self {
            size,
            squares: 0,
            least_square: 1.0,
            alt,
            captions: vec![String::new()],
            legend: "".into(),
            board: None,
            room: Box::new(move |scale| Room::bare(scale.size(size))),
            draw,
        }
    }

    /// One whose every part takes the room of a view, which is handed to `draw`.
    pub fn on(
        view: BoardView,
        alt: impl Into<String>,
        draw: impl Fn(usize, &BoardView, &mut Canvas) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let (own, squares) = (view.clone(), view.squares());
        let sketch = Self::new(view.size(), alt, move |part, canvas| draw(part, &own, canvas));
        Self { squares, ..sketch }.in_room(move |scale| view.room(0, scale))
    }

    pub fn in_room(self, room: impl Fn(Scale) -> Room + Send + Sync + 'static) -> Self {
        Self { room: Box::new(room), ..self }
    }

    pub fn parts(self, captions: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { captions: captions.into_iter().map(Into::into).collect(), ..self }
    }

    pub fn legend(self, legend: impl Into<Prose>) -> Self {
        Self { legend: legend.into(), ..self }
    }

    pub fn of(self, board: &Board) -> Self {
        Self { board: Some(board.clone()), ..self }
    }
}

impl Series for Sketch {
    fn len(&self) -> usize {
        self.captions.len()
    }

    fn size(&self) -> Area {
        self.size
    }

    fn room(&self, _: usize, scale: Scale) -> Room {
        (self.room)(scale)
    }

    fn squares(&self) -> u64 {
        self.squares
    }

    fn least_square(&self) -> f64 {
        self.least_square
    }

    fn overhang(&self, scale: Scale) -> f64 {
        (scale.heavy() / 2.0 + 1.0).max(scale.size(self.size).max_side() / 300.0)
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
        self.board.as_ref().and_then(|board| Some((board, *board.defects().first()?)))
    }
}
