//! A series that is described by a few values and a closure, for figures with no state to speak of.

use super::series::Series;
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::layout::{Area, Canvas, Scale};

type Draw = dyn Fn(usize, &mut Canvas) -> Result<()> + Send + Sync;

pub struct Sketch {
    pub size: Area,
    pub squares: u64,
    pub least_square: f64,
    pub alt: String,
    /// One for each part.
    pub captions: Vec<String>,
    pub legend: String,
    /// The board whose first defect the figure is about.
    pub board: Option<Board>,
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
            legend: String::new(),
            board: None,
            draw,
        }
    }

    pub fn parts(self, captions: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { captions: captions.into_iter().map(Into::into).collect(), ..self }
    }

    pub fn legend(self, legend: impl Into<String>) -> Self {
        Self { legend: legend.into(), ..self }
    }

    /// Says that each part shows up to `squares` squares of this board.
    pub fn of(self, board: &Board, squares: u64) -> Self {
        Self { board: Some(board.clone()), squares, ..self }
    }
}

impl Series for Sketch {
    fn len(&self) -> usize {
        self.captions.len()
    }

    fn size(&self) -> Area {
        self.size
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

    fn caption(&self, part: usize) -> String {
        self.captions.get(part).cloned().unwrap_or_default()
    }

    fn legend(&self) -> String {
        self.legend.clone()
    }

    fn subject(&self) -> Option<(&Board, Cell)> {
        self.board.as_ref().and_then(|board| Some((board, *board.defects().first()?)))
    }
}
