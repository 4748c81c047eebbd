//! States a board square by square, so that a pupil who cannot see it can set it up.
//!
//! The words come from the view that is painted, so they give away no more than the picture does.

use super::BoardView;
use crate::board::{Cell, Orientation, Triomino};
use crate::language::{say, sentences};
use crate::style::Axes;

/// The tiles of an answer after this many are only counted. It is enough for a 16×16 board. What a
/// puzzle consists of is always stated in full.
const MOST_STATED_TILES: usize = 100;

impl BoardView {
    /// The size, the shape, the defects and the tiles of the board.
    pub(super) fn statement(&self) -> String {
        let last_given = self.tiling.board().given().last().map_or(0, |&(number, _)| number);
        let laid = self.tiling.placements().filter(|tile| {
            tile.number > last_given
                && self.tiling.shows(tile)
                && tile.triomino.reaches_into(self.window)
        });
        self.statement_with(&laid.map(|tile| tile.triomino).collect::<Vec<_>>(), false)
    }

    /// The statement of a picture that numbers its tiles in this order, but for the given ones.
    pub fn numbered_statement(&self, order: &[Triomino]) -> String {
        self.statement_with(order, true)
    }

    /// The sentence with this id about some squares, or nothing if there are none.
    pub fn state_squares(&self, id: &str, cells: impl IntoIterator<Item = Cell>) -> String {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        if cells.is_empty() {
            return String::new();
        }
        cells.sort_unstable();
        let runs = cells.chunk_by(|left, right| *right == left.offset(0, 1));
        say!(self.language, id, squares = self.language.list(runs.map(|run| self.state_run(run))))
    }

    /// The row and the column of a square.
    fn state_square(&self, cell: Cell) -> String {
        say!(self.language, "square", row = self.row_name(cell), col = self.column_name(cell))
    }

    fn statement_with(&self, laid: &[Triomino], is_numbered: bool) -> String {
        let Self { language, window, .. } = self;
        let board = self.tiling.board();
        let mut all = vec![
            self.describe_size(),
            say!(language, "stated-origin", square = self.state_square(Cell::new(0, 0))),
        ];
        if *window != board.bounds() {
            let square = self.state_square(window.corner);
            all.push(say!(
                language,
                "window",
                rows = window.rows,
                cols = window.cols,
                square = square
            ));
        }
        if !board.outside().is_empty() {
            let inside = window.cells().filter(|cell| board.outside().binary_search(cell).is_err());
            all.push(self.state_squares("stated-shape", inside));
        }
        all.push(match board.defects() {
            &[defect] => say!(language, "missing-one", square = self.state_square(defect)),
            defects => self.state_squares("missing-few", defects.iter().copied()),
        });

        // The given tiles are in reading order, since their numbers may hint at the solution.
        let mut given: Vec<Triomino> = board.given().iter().map(|&(_, tile)| tile).collect();
        given.sort_unstable_by_key(|tile| tile.elbow());
        if !given.is_empty() || !laid.is_empty() {
            all.push(say!(language, "stated-notation"));
        }
        if !given.is_empty() {
            let tiles = language.list(given.into_iter().map(|tile| self.state_tile(tile)));
            all.push(say!(language, "stated-given", tiles = tiles));
        }
        if !laid.is_empty() {
            all.push(self.state_laid_tiles(laid, is_numbered));
        }
        sentences(all)
    }

    fn state_laid_tiles(&self, laid: &[Triomino], is_numbered: bool) -> String {
        let language = &self.language;
        let mut tiles = Vec::new();
        for (number, &tile) in (1..=MOST_STATED_TILES).zip(laid) {
            let tile = self.state_tile(tile);
            tiles.push(if is_numbered {
                say!(language, "stated-numbered", number = number, tile = tile)
            } else {
                tile
            });
        }
        if laid.len() > MOST_STATED_TILES {
            tiles.push(say!(language, "marks-more", count = laid.len() - MOST_STATED_TILES));
        }
        say!(language, "stated-laid", tiles = language.list(tiles))
    }

    /// A tile as the square at its bend and the directions of its arms, which point to the two sides
    /// of the corner that it lacks.
    fn state_tile(&self, tile: Triomino) -> String {
        let id = match tile.orientation {
            Orientation::NoTopLeft => "stated-up-left",
            Orientation::NoTopRight => "stated-up-right",
            Orientation::NoBottomLeft => "stated-down-left",
            Orientation::NoBottomRight => "stated-down-right",
        };
        say!(self.language, id, square = self.state_square(tile.elbow()))
    }

    /// One or more squares that stand side by side in a row.
    fn state_run(&self, run: &[Cell]) -> String {
        let &[first, .., last] = run else { return self.state_square(run[0]) };
        say!(
            self.language,
            "stated-run",
            row = self.row_name(first),
            first = self.column_name(first),
            last = self.column_name(last)
        )
    }

    /// The name of a square's row. It is the one on the axes, and without axes people count from 1.
    fn row_name(&self, cell: Cell) -> String {
        match self.axes.kind {
            Axes::Chess => (self.tiling.board().rows() - cell.row).to_string(),
            _ => self.line_number(cell.row),
        }
    }

    /// The name of a square's column, chosen as that of its row is.
    fn column_name(&self, cell: Cell) -> String {
        match self.tiling.board().chess_file(cell.col) {
            Ok(letter) if self.axes.kind == Axes::Chess => letter.into(),
            _ => self.line_number(cell.col),
        }
    }

    fn line_number(&self, index: u32) -> String {
        match self.axes.kind {
            Axes::None => (u64::from(index) + 1).to_string(),
            _ => self.tiling.board().numbering.number(index).to_string(),
        }
    }
}
