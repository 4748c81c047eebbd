//! What the pages say, unless the teacher says otherwise.

use super::{Handout, Kind};
use crate::board::Board;

pub const SHEETS_ALT: &str = "Puzzles about covering a board with L-shaped tiles.";
pub const KEY_ALT: &str = "The answers to puzzles about L-shaped tiles.";
pub const IMPOSSIBLE: &str = "It cannot be done.";

/// The steps of a ladder.
pub const PROMPTS: [&str; 4] = [
    "Cover each small board with one L.",
    "The heavy lines cut a 4×4 board into four small boards. Cover the one with the crossed square. \
     Where can a single L take one square from each of the other three? Finish board a, then b.",
    "Board c is four 4×4 boards. Place one L so that each of them has one square taken. Then finish it.",
    "Where does the first L always go, and which way does it point? How would you start a 16×16 board?",
];

impl Handout {
    pub(super) fn usual_title(&self, boards: usize) -> &'static str {
        match self.kind {
            _ if self.is_unsolved => "Can you cover the board?",
            Kind::Pencil if boards > 1 => "Cover the boards",
            Kind::Cutout | Kind::Pencil => "Cover the board",
            Kind::Unique(_) => "Only one way",
            Kind::Which => "Which square can be missing?",
            Kind::Ladder => "From small boards to large",
        }
    }

    /// They speak only of what is on the boards.
    pub(super) fn usual_instructions(&self, boards: &[&Board]) -> String {
        let task = match self.kind {
            Kind::Cutout => {
                "Cut out the L-shaped pieces. Lay them on the board so that they cover every white \
                 square, with no overlaps. You may turn them."
            }
            Kind::Pencil | Kind::Unique(_) => {
                "Draw along the grid lines to divide the white squares into L shapes of three squares \
                 each. An L may point any way."
            }
            Kind::Which => {
                "One square is left out, and L shapes of three squares must cover all the others. Try \
                 it on the small boards. On the large board, tick each square that can be the one left \
                 out. If some cannot, why not?"
            }
            Kind::Ladder => {
                "An L covers three squares and may point any way. Draw Ls to cover the boards."
            }
        };
        let further = [
            (
                boards.iter().any(|board| !board.given().is_empty()),
                " The shaded ones are in place already.",
            ),
            (
                boards.iter().any(|board| !board.defects().is_empty()),
                " A crossed square stays uncovered.",
            ),
            (
                matches!(self.kind, Kind::Unique(_)),
                " There is exactly one solution, so you need never guess.",
            ),
            (self.is_unsolved, " If it cannot be done, explain why."),
        ];
        further
            .into_iter()
            .filter(|&(is_true, _)| is_true)
            .fold(task.into(), |text, (_, more)| text + more)
    }
}

impl Kind {
    /// Under the title of the key.
    pub(super) fn answer(self) -> &'static str {
        match self {
            Self::Cutout | Self::Pencil => {
                "A solution to each puzzle. Any other way to cover the same squares with Ls is right too."
            }
            Self::Unique(_) => "The only solution to each puzzle. Any darker tiles were given.",
            Self::Which => "",
            Self::Ladder => {
                "The first L goes at the centre, with its gap towards the quarter that has the crossed \
                 square. Every quarter then has exactly one square taken, and is the same puzzle at half \
                 the size. A 16×16 board starts in the same way."
            }
        }
    }
}
