//! Puzzles for a class, as pages to print, with their key and the teacher's guide.

mod arrange;
mod boards;
mod booklet;
mod cutout;
mod deal;
mod example;
mod fields;
mod guide;
mod key;
mod ladder;
mod laser;
mod lesson;
pub mod paper;
mod possible;
mod puzzles;
mod sheet;
mod which;
mod wording;

use std::sync::Arc;

pub use deal::{Dealer, Pupil, Set};
pub use ladder::STEPS;
pub use lesson::{Lesson, check_length};
use paper::Paper;

use crate::board::Board;
use crate::language::Language;
use crate::tile::unique::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Cutout,
    Pencil,
    Unique,
    Which,
    Ladder,
    Possible,
}

/// One kind of sheet, before any puzzle is chosen for it.
pub struct Handout {
    pub kind: Kind,
    /// It may still lack the defects that its area needs; each puzzle then gets its own.
    pub board: Board,
    /// Whether the teacher has said anything of the board.
    pub has_teachers_board: bool,
    /// Whether all get just that board, which may have no tiling.
    pub is_unsolved: bool,
    pub paper: Arc<Paper>,
    /// The side of a square, in millimetres.
    pub cell: Option<f64>,
    /// They are dealt in turn. A kind that has no levels has none.
    pub levels: Vec<Difficulty>,
    /// Boards on a page, if the teacher says.
    pub per_page: Option<usize>,
    pub spares: u32,
    pub seed: u64,
}

impl Handout {
    fn language(&self) -> &Language {
        &self.paper.design.language
    }
}
