//! Boards in the shape of a built-in outline, or of the dark part of a picture.
//!
//! A shape is first measured as a [`Coverage`]: how much of each square it fills. The squares that are
//! at least half full make the board. An outline with straight edges is exact, and is kept as it is,
//! even if it has no tiling. A curve or a picture can only be approximated by squares, so there the
//! board is [trimmed](trim) if that is what it takes to tile it.

mod coverage;
mod defects;
mod outline;
mod picture;
mod trim;

use coverage::Coverage;
pub use outline::Outline;

use crate::board::{Board, Cell, Window};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::limits::SHAPE_SIDE;
use crate::message::{Message, catalogued};
use crate::option::Key;

/// The side of the square that a shape is fitted to by default. It divides into halves, thirds and
/// quarters.
pub const DEFAULT_SIDE: u32 = 12;

/// A board in some shape.
pub struct Shape {
    /// The board, which has no defect yet.
    pub board: Board,
    /// How many squares at the edge were left out so that the board can be tiled.
    pub trimmed_squares: usize,
    /// The defects that leave a tiling, if they have been found already.
    known_defects: Option<Vec<Cell>>,
}

impl Shape {
    /// A built-in outline, stretched over a rectangle.
    pub fn of_outline(outline: Outline, bounds: Window, job: &Job) -> Result<Self> {
        check_size(bounds)?;
        let coverage = Coverage::of_outline(outline, bounds);
        if !outline.is_exact() {
            return Self::approximating(&coverage, job);
        }
        let board = board_of(&coverage.half_full_squares())?;
        Ok(Self { board, trimmed_squares: 0, known_defects: None })
    }

    /// The dark, opaque part of a PNG, JPEG or WebP file, as large as fits a rectangle.
    pub fn of_picture(bytes: &[u8], bounds: Window, job: &Job) -> Result<Self> {
        check_size(bounds)?;
        Self::approximating(&Coverage::of_mask(&picture::dark_part(bytes)?, bounds), job)
    }

    /// The defects that the area needs, near the middle. They leave a tiling if any were found that do.
    pub fn default_defects(&self, job: &Job) -> Result<Vec<Cell>> {
        if let Some(known) = &self.known_defects {
            return Ok(known.clone());
        }
        let found = defects::that_work(&self.board, job)?;
        Ok(found.unwrap_or_else(|| defects::first_choice(&self.board)))
    }

    /// The half-full squares if they can be tiled, or else as many of them as can be.
    fn approximating(coverage: &Coverage, job: &Job) -> Result<Self> {
        let squares = coverage.half_full_squares();
        let board = board_of(&squares)?;
        if let Some(defects) = defects::that_work(&board, job)? {
            return Ok(Self { board, trimmed_squares: 0, known_defects: Some(defects) });
        }
        let trim::Trimmed { kept, defect } = trim::trim(coverage, job)?;
        let board = board_of(&kept)?;
        let corner = Window::around(kept.iter().copied()).ok_or_else(too_thin)?.corner;
        let defects = defect.map(|cell| relative_to(corner, cell)).into_iter().collect();
        Ok(Self {
            board,
            trimmed_squares: squares.len() - kept.len(),
            known_defects: Some(defects),
        })
    }
}

fn check_size(bounds: Window) -> Result<()> {
    if bounds.rows.max(bounds.cols) <= SHAPE_SIDE {
        return Ok(());
    }
    Err(Error::limit(catalogued!("shape-too-large", most = SHAPE_SIDE))
        .hint(catalogued!("smaller-number", option = Message::option(Key::SIZE)))
        .about(Key::SIZE))
}

/// The board that has just these squares, moved to the top left. They must be in reading order.
fn board_of(squares: &[Cell]) -> Result<Board> {
    let bounds = Window::around(squares.iter().copied()).ok_or_else(too_thin)?;
    let outside = bounds.cells().filter(|cell| squares.binary_search(cell).is_err());
    let outside = outside.map(|cell| relative_to(bounds.corner, cell)).collect();
    Ok(Board::new(bounds.rows, bounds.cols)?.shaped(Vec::new(), outside))
}

fn relative_to(corner: Cell, cell: Cell) -> Cell {
    Cell::new(cell.row - corner.row, cell.col - corner.col)
}

fn too_thin() -> Error {
    Error::input(catalogued!("shape-too-thin")).hint(catalogued!("shape-too-thin-hint"))
}
