//! The *positions* of a board: the free squares, on each of which one more defect could stand.
//!
//! Batches, sheets and maps go through all of them. Positions that are mirror images or rotations of
//! each other are the same problem, so one *representative* can stand for the rest.

use rustc_hash::FxHashSet;

use super::{Rectangle, TileGrid, Tiling};
use crate::board::{Board, Cell, Triomino};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::message::{Message, catalogued};
use crate::words::grouped;

/// A reflection or rotation of a rectangle. It takes those of these steps that are set, in order.
#[derive(Clone, Copy)]
struct Symmetry {
    transpose: bool,
    flip_rows: bool,
    flip_cols: bool,
}

/// The positions of one board.
pub struct Positions {
    board: Board,
    grid: TileGrid,
    /// The symmetries that map the board onto itself, including the identity.
    symmetries: Vec<Symmetry>,
}

impl Positions {
    /// Finds the positions of a board. If there are more than `most`, the error carries `hint`.
    pub fn new(board: &Board, most: u64, hint: impl Into<Message>) -> Result<Self> {
        if board.free_squares() > most {
            let count = grouped(board.free_squares());
            let most = grouped(most);
            return Err(Error::limit(catalogued!("too-many-positions", count, most)).hint(hint));
        }
        if board.free_squares() == 0 {
            return Err(Error::input(catalogued!("no-square-for-defect"))
                .hint(catalogued!("give-untiled-shape")));
        }
        let mut positions =
            Self { board: board.clone(), grid: TileGrid::new(board)?, symmetries: Vec::new() };
        let all = (0..8).map(|bits| Symmetry {
            transpose: bits & 1 != 0,
            flip_rows: bits & 2 != 0,
            flip_cols: bits & 4 != 0,
        });
        positions.symmetries = all.filter(|&symmetry| positions.preserves(symmetry)).collect();
        Ok(positions)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every position, in reading order.
    pub fn all(&self) -> impl Iterator<Item = Cell> {
        self.grid.open_cells()
    }

    /// Whether the board is its own mirror image or rotation.
    pub fn has_symmetry(&self) -> bool {
        self.symmetries.len() > 1
    }

    /// The first position in reading order among this one and its mirror images and rotations.
    pub fn representative(&self, cell: Cell) -> Cell {
        self.symmetries.iter().map(|&symmetry| self.image(cell, symmetry)).min().unwrap_or(cell)
    }

    /// The positions that are their own representatives, in reading order.
    pub fn representatives(&self) -> impl Iterator<Item = Cell> {
        self.all().filter(|&cell| self.is_representative(cell))
    }

    pub fn is_representative(&self, cell: Cell) -> bool {
        self.representative(cell) == cell
    }

    /// The board with one more defect.
    pub fn with(&self, cell: Cell) -> Result<Board> {
        self.board.clone().with_defect(cell)
    }

    /// Tiles the board with a defect on a position. Returns `None` if that has no tiling.
    pub fn tiling(&self, cell: Cell, shuffle: Option<u64>, job: &Job) -> Result<Option<Tiling>> {
        let board = self.with(cell)?;
        // The theorem answers at once, where an attempt would also look for the reason.
        if Rectangle::of(&board).is_some_and(|rectangle| !rectangle.is_tileable()) {
            return Ok(None);
        }
        Ok(Tiling::attempt(&board, shuffle, job)?.ok())
    }

    /// Whether the board has a tiling with a defect on a position.
    pub fn works(&self, cell: Cell, job: &Job) -> Result<bool> {
        match Rectangle::of(&self.with(cell)?) {
            Some(rectangle) => Ok(rectangle.is_tileable()),
            None => Ok(self.tiling(cell, None, job)?.is_some()),
        }
    }

    /// Calls `work` for each of some positions on all threads, and returns the results in order. An
    /// error names its position.
    pub fn map<T: Send>(
        &self,
        cells: &[Cell],
        job: &Job,
        work: impl Fn(Cell, &Job) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let subtask = job.subtask();
        let work_at = |index: usize| {
            work(cells[index], &subtask).map_err(|error| self.locate(error, cells[index]))
        };
        let mut results = Vec::new();
        let keep = |result| {
            results.push(result);
            Ok(())
        };
        job.in_order(cells.len(), || &work_at, keep)?;
        Ok(results)
    }

    /// Puts the position at which an error arose in front of its message.
    pub fn locate(&self, error: Error, cell: Cell) -> Error {
        error.context(catalogued!("with-defect-at", square = self.board.numbering.name(cell)))
    }

    /// The square to which a symmetry takes a square.
    fn image(&self, Cell { row, col }: Cell, symmetry: Symmetry) -> Cell {
        let Symmetry { transpose, flip_rows, flip_cols } = symmetry;
        let (row, col) = if transpose { (col, row) } else { (row, col) };
        let flip =
            |index: u32, count: u32, flips: bool| if flips { count - 1 - index } else { index };
        Cell::new(flip(row, self.board.rows(), flip_rows), flip(col, self.board.cols(), flip_cols))
    }

    /// Whether a symmetry maps the rectangle, its defects, its shape and its given tiles onto
    /// themselves.
    fn preserves(&self, symmetry: Symmetry) -> bool {
        let board = &self.board;
        let keeps = |cells: &[Cell]| {
            cells.iter().all(|&cell| cells.binary_search(&self.image(cell, symmetry)).is_ok())
        };
        let given: FxHashSet<_> = board.given().iter().map(|&(_, tile)| tile).collect();
        let keeps_tile = |tile: &Triomino| {
            let mut cells = tile.cells().map(|cell| self.image(cell, symmetry));
            cells.sort_unstable();
            Triomino::covering(&cells).is_some_and(|image| given.contains(&image))
        };
        (!symmetry.transpose || board.rows() == board.cols())
            && keeps(board.defects())
            && keeps(board.outside())
            && given.iter().all(keeps_tile)
    }
}
