//! The squares on which one more defect could stand.

use rustc_hash::FxHashSet;

use super::{Rectangle, TileGrid, Tiling};
use crate::board::{Board, Cell, Triomino};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::message::Message;
use crate::words::grouped;

/// A reflection or rotation of a rectangle, as these steps in turn.
#[derive(Clone, Copy)]
struct Symmetry {
    transpose: bool,
    flip_rows: bool,
    flip_cols: bool,
}

pub struct Positions {
    board: Board,
    grid: TileGrid,
    /// Those that leave the board as it is.
    symmetries: Vec<Symmetry>,
}

impl Positions {
    /// Refuses a board with more than `most` of them, with `hint`.
    pub fn new(board: &Board, most: u64, hint: impl Into<Message>) -> Result<Self> {
        if board.free_squares() > most {
            let (count, most) = (grouped(board.free_squares()), grouped(most));
            return Err(Error::limit(format!(
                "this board has {count} positions, and the limit is {most}"
            ))
            .hint(hint));
        }
        if board.free_squares() == 0 {
            return Err(Error::input("this board has no free square for a defect")
                .hint("give a shape that is not tiled yet"));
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

    /// In reading order.
    pub fn all(&self) -> impl Iterator<Item = Cell> {
        self.grid.open_cells()
    }

    /// Whether the board is its own mirror image or rotation.
    pub fn has_symmetry(&self) -> bool {
        self.symmetries.len() > 1
    }

    /// The first position that is a mirror image or a rotation of this one.
    pub fn representative(&self, cell: Cell) -> Cell {
        self.symmetries.iter().map(|&symmetry| self.image(cell, symmetry)).min().unwrap_or(cell)
    }

    /// One position for each set that symmetry makes alike.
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

    /// Its tiling, if it has one.
    pub fn tiling(&self, cell: Cell, shuffle: Option<u64>, job: &Job) -> Result<Option<Tiling>> {
        let board = self.with(cell)?;
        if Rectangle::of(&board).is_some_and(|rectangle| !rectangle.is_tileable()) {
            return Ok(None);
        }
        Ok(Tiling::attempt(&board, shuffle, job)?.ok())
    }

    pub fn works(&self, cell: Cell, job: &Job) -> Result<bool> {
        match Rectangle::of(&self.with(cell)?) {
            Some(rectangle) => Ok(rectangle.is_tileable()),
            None => Ok(self.tiling(cell, None, job)?.is_some()),
        }
    }

    /// Works something out for each of some positions, on all threads. An error names its position.
    pub fn map<T: Send>(
        &self,
        cells: &[Cell],
        job: &Job,
        work: impl Fn(Cell, &Job) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let (mut results, alone) = (Vec::new(), job.subtask());
        let one = |index: usize| {
            work(cells[index], &alone).map_err(|error| self.locate(error, cells[index]))
        };
        job.in_order(
            cells.len(),
            || &one,
            |result| {
                results.push(result);
                Ok(())
            },
        )?;
        Ok(results)
    }

    pub fn locate(&self, error: Error, cell: Cell) -> Error {
        error.context(format!("with the defect at {}", self.board.numbering.name(cell)))
    }

    fn image(&self, Cell { row, col }: Cell, symmetry: Symmetry) -> Cell {
        let Symmetry { transpose, flip_rows, flip_cols } = symmetry;
        let (row, col) = if transpose { (col, row) } else { (row, col) };
        let flip =
            |index: u32, count: u32, flips: bool| if flips { count - 1 - index } else { index };
        Cell::new(flip(row, self.board.rows(), flip_rows), flip(col, self.board.cols(), flip_cols))
    }

    fn preserves(&self, symmetry: Symmetry) -> bool {
        let board = &self.board;
        let keeps = |cells: &[Cell]| {
            cells.iter().all(|&cell| cells.binary_search(&self.image(cell, symmetry)).is_ok())
        };
        let given = FxHashSet::from_iter(board.given().iter().map(|&(_, tile)| tile));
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
