//! What to show. A figure becomes a scene, and never learns the format.

mod board;
mod detail;
mod faults;
mod fit;
mod frame;
mod tiles;

use std::sync::{Arc, OnceLock};

pub use fit::Medium;

use crate::board::Window;
use crate::board::layout::Fault;
use crate::colour::Colours;
use crate::error::Result;
use crate::job::Job;
use crate::scene::Page;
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
    pub(crate) faults: Arc<[Fault]>,
    /// Kept from one output to the next, since finding them may take a search.
    pub(crate) colours: OnceLock<Colours>,
}

impl Figure {
    /// The whole board in the default style.
    pub fn new(tiling: &Tiling) -> Self {
        let (style, window, faults, colours) = Default::default();
        Self { tiling: tiling.clone(), style, window, faults, colours }
    }

    /// The same figure in another style.
    pub fn style(self, style: Style) -> Self {
        Self { style, colours: OnceLock::new(), ..self }
    }

    /// Only a part of the board. The cost depends on the window, not on the board.
    pub fn window(self, window: Window) -> Self {
        Self { window: Some(window), ..self }
    }

    /// The squares that are shown.
    pub(crate) fn shown(&self) -> Result<Window> {
        let board = self.tiling.board();
        let window = self.window.unwrap_or(board.bounds());
        board.check_window(window).map(|()| window)
    }

    pub(crate) fn colours(&self, job: &Job) -> Result<Colours> {
        if let Some(colours) = self.colours.get() {
            return Ok(colours.clone());
        }
        let colours = Colours::new(&self.tiling, self.style.colouring.unwrap_or_default(), job)?;
        Ok(self.colours.get_or_init(|| colours).clone())
    }

    pub(crate) fn page(&self, medium: Medium, job: &Job) -> Result<Page> {
        board::page(self, medium, job)
    }
}
