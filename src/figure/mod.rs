//! What to show. A figure becomes a scene, and never learns the format.

mod board;
mod braces;
mod compose;
pub mod explain;
pub mod lecture;
pub mod map;
mod series;
pub mod sheet;
mod sketch;
pub mod steps;
mod strokes;

use std::sync::{Arc, OnceLock};

pub use board::{BoardView, Painted, pointers};
pub use compose::{Panel, Panels, compose, letters};
pub use series::{Arrangement, Series};
pub use sketch::Sketch;

use crate::board::attempt::Fault;
use crate::board::{Cell, Window};
use crate::colour::Colours;
use crate::error::Result;
use crate::host::Job;
use crate::layout::{Design, Medium};
use crate::scene::Document;
use crate::style::Style;
use crate::tile::Tiling;

/// A tiling as it is to be drawn or written down.
///
/// ```
/// use triomino::{Board, Cell, Figure, Length, Style, Tiling, Window};
///
/// let tiling = Tiling::new(&Board::of_order(20)?.with_defect(Cell::new(5, 5))?)?;
/// let image = Figure::new(&tiling)
///     .window(Window::new(Cell::new(0, 0), 9, 16))
///     .style(Style::new().cell(Length::px(20)).margin(Length::px(0)))
///     .to_rgba_image()?;
/// assert_eq!(image.dimensions(), (320, 180));
/// # Ok::<(), triomino::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Figure {
    pub(crate) tiling: Tiling,
    pub(crate) style: Style,
    pub(crate) window: Option<Window>,
    /// The defect that a title speaks of, if not the first.
    pub(crate) subject: Option<Cell>,
    pub(crate) faults: Arc<[Fault]>,
    /// Kept from one output to the next, since finding them may take a search.
    pub(crate) colours: OnceLock<Colours>,
}

impl Figure {
    /// The whole board in the default style.
    pub fn new(tiling: &Tiling) -> Self {
        let (style, window, subject, faults, colours) = Default::default();
        Self { tiling: tiling.clone(), style, window, subject, faults, colours }
    }

    /// The same figure in another style.
    pub fn style(self, style: Style) -> Self {
        Self { style, colours: OnceLock::new(), ..self }
    }

    /// Only a part of the board. The cost depends on the window, not on the board.
    pub fn window(self, window: Window) -> Self {
        Self { window: Some(window), ..self }
    }

    /// The part of the board that was asked for, if any was.
    pub(crate) fn part(&self) -> Result<Option<Window>> {
        let board = self.tiling.board();
        match (self.window, self.style.part.window) {
            (Some(window), _) => board.check_window(window).map(|()| Some(window)),
            (None, Some(crop)) => {
                crop.on(board).map(Some).map_err(|error| error.in_option("window"))
            }
            (None, None) => Ok(None),
        }
    }

    /// The squares that are shown.
    pub(crate) fn shown(&self) -> Result<Window> {
        Ok(self.part()?.unwrap_or(self.tiling.board().bounds()))
    }

    /// The tiles that are shown.
    pub(crate) fn laid(&self) -> Result<Tiling> {
        self.tiling.until(self.style.part.step, self.style.part.depth)
    }

    pub(crate) fn colours(&self, job: &Job) -> Result<Colours> {
        if let Some(colours) = self.colours.get() {
            return Ok(colours.clone());
        }
        let colours = Colours::new(&self.tiling.whole(), self.style.look.colouring(), job);
        let colours = colours.map_err(|error| error.about("colouring"))?;
        Ok(self.colours.get_or_init(|| colours).clone())
    }

    pub(crate) fn view(&self, design: &Design, job: &Job) -> Result<BoardView> {
        let mut view = BoardView::new(&self.laid()?, &self.colours(job)?, self.shown()?, design)?;
        view.subject = self.subject.or(view.subject);
        view.faults = self.faults.clone();
        if self.faults.is_empty() { view } else { view.pointed_at() }.marked(design)
    }

    /// `design` must be made from this figure's style.
    pub(crate) fn document(
        &self,
        design: &Design,
        medium: Medium,
        job: &Job,
    ) -> Result<Arc<dyn Document>> {
        Ok(compose(Arc::new(self.view(design, job)?), design, Arrangement::default(), medium)?)
    }
}
