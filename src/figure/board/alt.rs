//! A board in words. They tell only what the picture shows.

use super::BoardView;
use crate::board::{Cell, Window};
use crate::style::Axes;
use crate::words::{counted, grouped};

impl BoardView {
    pub(super) fn alt(&self) -> String {
        let board = self.tiling.board();
        let kind = if board.outside().is_empty() { "Board of" } else { "Shape within" };
        let mut text = format!(
            "{kind} {} by {} squares, with {}.",
            board.rows(),
            board.cols(),
            self.tiles_in_words()
        );
        let place = |cell: Cell| {
            // It speaks of squares as the axes in the picture do.
            if self.ruler.kind == Axes::Chess
                && let Ok(name) = board.chess_name(cell)
            {
                return name;
            }
            let [row, col] = [cell.row, cell.col].map(|index| board.numbering.number(index));
            format!("row {row}, column {col}")
        };
        match board.defects() {
            [] => {}
            &[defect] => text += &format!(" The missing square is at {}.", place(defect)),
            few if few.len() <= 4 => {
                text += &format!(
                    " Squares are missing at {}.",
                    Vec::from_iter(few.iter().copied().map(place)).join("; ")
                );
            }
            many => text += &format!(" {} squares are missing.", grouped(many.len() as u64)),
        }
        if self.window != board.bounds() {
            let Window { corner, rows, cols } = self.window;
            text +=
                &format!(" Only the {rows} by {cols} squares from {} are shown.", place(corner));
        }
        if !self.faults.is_empty() {
            text += &format!(" It has {}, marked.", counted(self.faults.len() as u64, "fault"));
        }
        if !self.marks.readings.is_empty() {
            text += &format!(" Its marks read: {}.", self.marks.readings.join("; "));
        }
        text
    }

    fn tiles_in_words(&self) -> String {
        let (tiling, board) = (&self.tiling, self.tiling.board());
        let tiles = |count| counted(count, "L-shaped tile");
        match tiling.shows_only_given() {
            _ if !tiling.has_free_squares() => tiles(tiling.tile_count()),
            _ if tiling.is_blank() => "no tiles on it".into(),
            true => {
                let free = counted(board.free_squares(), "square");
                format!("{} in place and {free} still free", tiles(board.given().len() as u64))
            }
            false => format!("some of its {}", tiles(tiling.tile_count())),
        }
    }
}
