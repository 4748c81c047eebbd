//! What the pages say, unless the teacher says otherwise.

use super::Kind;
use crate::board::Board;

pub const SHEETS_ALT: &str = "Puzzles about covering a board with L-shaped tiles.";
pub const KEY_ALT: &str = "The answers to puzzles about L-shaped tiles.";

/// The steps of a ladder.
pub const PROMPTS: [&str; 4] = [
    "Cover each small board with one L.",
    "The heavy lines cut a 4×4 board into four small boards. Cover the one with the crossed square. \
     Where can a single L take one square from each of the other three? Finish board a, then b.",
    "Board c is four 4×4 boards. Place one L so that each of them has one square taken. Then finish it.",
    "Where does the first L always go, and which way does it point? How would you start a 16×16 board?",
];

impl Kind {
    pub(super) fn title(self, boards: usize) -> &'static str {
        match self {
            Self::Pencil if boards > 1 => "Cover the boards",
            Self::Cutout | Self::Pencil => "Cover the board",
            Self::Unique(_) => "Only one way",
            Self::Which => "Which square can be missing?",
            Self::Ladder => "From small boards to large",
        }
    }

    /// They speak only of what is on the boards.
    pub(super) fn instructions(self, boards: &[&Board]) -> String {
        let task = match self {
            Self::Cutout => {
                "Cut out the L-shaped pieces. Lay them on the board so that they cover every white \
                 square, with no overlaps. You may turn them."
            }
            Self::Pencil | Self::Unique(_) => {
                "Draw along the grid lines to divide the white squares into L shapes of three squares \
                 each. An L may point any way."
            }
            Self::Which => {
                "One square is left out, and L shapes of three squares must cover all the others. Try \
                 it on the small boards. On the large board, tick each square that can be the one left \
                 out. If some cannot, why not?"
            }
            Self::Ladder => {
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
                matches!(self, Self::Unique(_)),
                " There is exactly one solution, so you need never guess.",
            ),
        ];
        further
            .into_iter()
            .filter(|&(is_true, _)| is_true)
            .fold(task.into(), |text, (_, more)| text + more)
    }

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
