//! The alt text of a board. It tells only what the picture shows.

use super::BoardView;
use crate::board::Cell;
use crate::language::{say, sentences};
use crate::style::Axes;

/// More defects than this are only counted.
const MOST_NAMED_DEFECTS: usize = 4;
/// The marks after this many are only counted.
const MOST_NAMED_MARKS: usize = 12;

impl BoardView {
    /// The alt text of each mark that shows.
    pub fn mark_descriptions(&self) -> Vec<String> {
        self.marks.descriptions(self)
    }

    pub(super) fn alt(&self) -> String {
        let board = self.tiling.board();
        let language = &self.language;
        let mut all = vec![self.describe_size()];
        all.extend(self.describe_defects());
        if self.window != board.bounds() {
            all.push(say!(
                language,
                "window",
                rows = self.window.rows,
                cols = self.window.cols,
                square = self.square_name(self.window.corner)
            ));
        }
        all.extend(self.describe_gaps());
        if !self.faults.is_empty() {
            all.push(say!(language, "faults", count = self.faults.len()));
        }
        all.extend(self.describe_marks());
        sentences(all)
    }

    /// The name of a square, in the notation of the picture's axes.
    pub(super) fn square_name(&self, cell: Cell) -> String {
        let board = self.tiling.board();
        if self.axes.kind == Axes::Chess
            && let Ok(name) = board.chess_name(cell)
        {
            return name;
        }
        let row = board.numbering.number(cell.row).to_string();
        let col = board.numbering.number(cell.col).to_string();
        say!(self.language, "square", row = row, col = col)
    }

    /// The size of the board, and how many tiles it has.
    pub(super) fn describe_size(&self) -> String {
        let board = self.tiling.board();
        say!(
            self.language,
            "board",
            kind = board.kind(),
            rows = board.rows(),
            cols = board.cols(),
            tiles = self.describe_tiles()
        )
    }

    fn describe_tiles(&self) -> String {
        let Self { tiling, language, .. } = self;
        let board = tiling.board();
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

    fn describe_defects(&self) -> Option<String> {
        let language = &self.language;
        match self.tiling.board().defects() {
            [] => None,
            &[defect] => Some(say!(language, "missing-one", square = self.square_name(defect))),
            few if few.len() <= MOST_NAMED_DEFECTS => {
                let squares = language.list(few.iter().map(|&defect| self.square_name(defect)));
                Some(say!(language, "missing-few", squares = squares))
            }
            many => Some(say!(language, "missing-many", count = many.len())),
        }
    }

    fn describe_gaps(&self) -> Option<String> {
        let Self { language, geometry, .. } = self;
        if !geometry.has_gaps() {
            return None;
        }
        let number = |line: u32| self.tiling.board().numbering.number(line).to_string();
        let mut gaps = Vec::new();
        for (lines, one, many) in
            [(&geometry.rows, "gap-row", "gap-rows"), (&geometry.cols, "gap-column", "gap-columns")]
        {
            for gap in lines.gaps() {
                let id = if gap.len() == 1 { one } else { many };
                gaps.push(say!(
                    language,
                    id,
                    first = number(gap.start),
                    last = number(gap.end - 1)
                ));
            }
        }
        Some(say!(language, "gaps", lines = language.list(gaps)))
    }

    fn describe_marks(&self) -> Option<String> {
        let language = &self.language;
        let mut marks = self.marks.descriptions(self);
        if marks.is_empty() {
            return None;
        }
        if marks.len() > MOST_NAMED_MARKS {
            let more = marks.len() - MOST_NAMED_MARKS;
            marks.truncate(MOST_NAMED_MARKS);
            marks.push(say!(language, "marks-more", count = more));
        }
        Some(say!(language, "marks", marks = language.list(marks)))
    }
}
