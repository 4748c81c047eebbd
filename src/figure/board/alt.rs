//! A board in words. They tell only what the picture shows.

use super::BoardView;
use crate::board::Cell;
use crate::language::{say, sentences};
use crate::style::Axes;

/// More defects or marks than these are only counted.
const MOST_DEFECTS: usize = 4;
const MOST_MARKS: usize = 12;

impl BoardView {
    pub(super) fn alt(&self) -> String {
        let (board, language, window) = (self.tiling.board(), &self.language, self.window);
        let kind = board.kind();
        let (rows, cols, tiles) = (board.rows(), board.cols(), self.tiles_in_words());
        let mut all =
            vec![say!(language, "board", kind = kind, rows = rows, cols = cols, tiles = tiles)];
        all.extend(match board.defects() {
            [] => None,
            &[defect] => Some(say!(language, "missing-one", square = self.place(defect))),
            few if few.len() <= MOST_DEFECTS => {
                let squares = language.list(few.iter().map(|&defect| self.place(defect)));
                Some(say!(language, "missing-few", squares = squares))
            }
            many => Some(say!(language, "missing-many", count = many.len())),
        });
        if window != board.bounds() {
            let square = self.place(window.corner);
            all.push(say!(
                language,
                "window",
                rows = window.rows,
                cols = window.cols,
                square = square
            ));
        }
        if !self.faults.is_empty() {
            all.push(say!(language, "faults", count = self.faults.len()));
        }
        let mut marks = self.marks.in_words(self);
        let told = Vec::from_iter(marks.by_ref().take(MOST_MARKS));
        let more = Some(marks.count())
            .filter(|&count| count > 0)
            .map(|count| say!(language, "marks-more", count = count));
        if !told.is_empty() {
            all.push(say!(language, "marks", marks = language.list(told.into_iter().chain(more))));
        }
        sentences(all)
    }

    /// It speaks of squares as the axes in the picture do.
    pub(super) fn place(&self, cell: Cell) -> String {
        let board = self.tiling.board();
        if let (Axes::Chess, Ok(name)) = (self.ruler.kind, board.chess_name(cell)) {
            return name;
        }
        let [row, col] =
            [cell.row, cell.col].map(|index| board.numbering.number(index).to_string());
        say!(self.language, "square", row = row, col = col)
    }

    fn tiles_in_words(&self) -> String {
        let (tiling, board, language) = (&self.tiling, self.tiling.board(), &self.language);
        if !tiling.has_free_squares() {
            say!(language, "tiles-all", count = tiling.tile_count())
        } else if tiling.is_blank() {
            say!(language, "tiles-none")
        } else if tiling.shows_only_given() {
            say!(language, "tiles-given", count = board.given().len(), free = board.free_squares())
        } else {
            say!(language, "tiles-some", count = tiling.tile_count())
        }
    }
}
