//! What to show: a board, and all that figures are built from. A figure becomes a scene, and never
//! learns the format.
//!
//! Every figure is a [`Series`]: one or more *parts*, each of which reports its size and can draw
//! itself. [`compose()`] adds the title and the captions, arranges the parts as panels on one page
//! or as frames on a page each, and fits them. So a figure appears in every format without knowing
//! any.
//!
//! | Shared by all figures | |
//! | --- | --- |
//! | `series.rs`, `sketch.rs` | the trait, and a way to implement it with closures |
//! | `compose/` | title, captions, legend, panels and frames |
//! | `board/` | one board, with its axes, marks and alt text |
//! | `trace/` | a recursion's events, as pseudocode, a stack and a picture |
//! | `regions.rs` | a region of the recursion as a board of its own |
//! | `braces.rs`, `strokes.rs` | braces, arrows, dashes and branches |
//!
//! Each other file is one figure. Most figures of `explain` and `lecture` are not here, but beside their
//! commands in `recipe/commands`, since nothing else draws them.

pub mod attempt;
mod board;
pub mod braces;
mod compose;
pub mod induction;
pub mod map;
pub mod marked;
pub mod regions;
mod series;
pub mod sheet;
mod sketch;
mod skyline;
pub mod steps;
pub mod strokes;
pub mod trace;
pub mod why;

use std::sync::{Arc, OnceLock};

pub use board::{BoardView, PaintedBoard, outlines};
pub use compose::{Panel, Panels, Talk, compose, compose_with_legend, letters};
pub use series::{Arrangement, Series, part_frame};
pub use sketch::Sketch;

use crate::board::attempt::Fault;
use crate::board::{Cell, Window};
use crate::colour::Colours;
use crate::error::Result;
use crate::host::Job;
use crate::layout::{Design, Medium};
use crate::option::Key;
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
    /// The defect that a title speaks of, if that is not the first.
    pub(crate) subject: Option<Cell>,
    /// What is wrong with the tiling, if it is a pupil's attempt.
    pub(crate) faults: Arc<[Fault]>,
    /// The tiles' colours, which are cached since finding them may take a search.
    pub(crate) colours: OnceLock<Colours>,
}

impl Figure {
    /// The whole board in the default style.
    pub fn new(tiling: &Tiling) -> Self {
        Self {
            tiling: tiling.clone(),
            style: Style::default(),
            window: None,
            subject: None,
            faults: Arc::default(),
            colours: OnceLock::new(),
        }
    }

    /// The same figure in another style.
    pub fn style(mut self, style: Style) -> Self {
        // What an earlier style said of counting goes with that style.
        if style.one_based != self.style.one_based {
            self.tiling.count_from_one(style.one_based == Some(true));
        }
        Self { style, colours: OnceLock::new(), ..self }
    }

    /// Only a part of the board. The cost depends on the window, not on the board.
    pub fn window(self, window: Window) -> Self {
        Self { window: Some(window), ..self }
    }

    /// The window that the figure or else its style gives, checked against the board.
    pub(crate) fn given_window(&self) -> Result<Option<Window>> {
        let board = self.tiling.board();
        match (self.window, self.style.excerpt.window) {
            (Some(window), _) => board.check_window(window).map(|()| Some(window)),
            (None, Some(crop)) => {
                crop.on(board).map(Some).map_err(|error| error.in_option(Key::WINDOW))
            }
            (None, None) => Ok(None),
        }
    }

    /// The squares that are shown.
    pub(crate) fn shown(&self) -> Result<Window> {
        Ok(self.given_window()?.unwrap_or(self.tiling.board().bounds()))
    }

    /// The tiling as far as it is shown, which the options `step` and `depth` may cut short.
    pub(crate) fn laid(&self) -> Result<Tiling> {
        self.tiling.until(self.style.excerpt.step, self.style.excerpt.depth)
    }

    /// The colours of the whole tiling, so that a tile has the same colour at every step.
    pub(crate) fn colours(&self, job: &Job) -> Result<Colours> {
        if let Some(colours) = self.colours.get() {
            return Ok(colours.clone());
        }
        let colours = Colours::new(&self.tiling.whole(), self.style.look.colouring(), job);
        let colours = colours.map_err(|error| error.about(Key::COLOURING))?;
        Ok(self.colours.get_or_init(|| colours).clone())
    }

    /// The board, with its faults and marks, ready to be drawn.
    pub(crate) fn view(&self, design: &Design, job: &Job) -> Result<BoardView> {
        let mut view = BoardView::new(&self.laid()?, &self.colours(job)?, self.shown()?, design)?;
        view.subject = self.subject.or(view.subject);
        view.faults = self.faults.clone();
        if !self.faults.is_empty() {
            view = view.with_space_for_outlines();
        }
        view.with_marks(design)
    }

    /// The figure as a document of one page. `design` must be made from this figure's style.
    pub(crate) fn document(
        &self,
        design: &Design,
        medium: Medium,
        job: &Job,
    ) -> Result<Arc<dyn Document>> {
        Ok(compose(Arc::new(self.view(design, job)?), design, Arrangement::default(), medium)?)
    }
}
