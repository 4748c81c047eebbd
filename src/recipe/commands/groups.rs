//! The groups of options, and the help for options, that several commands share.

use crate::export::Format;
use crate::option::Key;
use crate::recipe::spec::{Spec, Targets, Work};

/// The options that choose a board.
pub const BOARD: &[&str] =
    &[Key::SIZE, Key::ORDER, Key::DEFECT, Key::BOARD, Key::BOARD_TEXT, Key::SHAPE, Key::FREE];

/// The options for naming squares and for picking them at random.
pub const SQUARES: &[&str] = &[Key::ONE_BASED, Key::SEED];

/// The options of anything that is seen: where it goes, its main colours and its words.
pub const VISIBLE: &[&str] = &[
    Key::OUTPUT,
    Key::STYLE_FILE,
    Key::THEME,
    Key::PALETTE,
    Key::ACCENT_COLOUR,
    Key::INK_COLOUR,
    Key::TITLE,
    Key::ALT,
    Key::LANG,
    Key::MATH,
];

/// The further options of a figure, whose size is the user's choice.
const FIGURE: &[&str] = &[
    Key::CELL,
    Key::WIDTH,
    Key::HEIGHT,
    Key::MARGIN,
    Key::TEXT_SIZE,
    Key::DPI,
    Key::BACKGROUND,
    Key::OUTLINE,
    Key::FONT,
];

/// The options of a figure that can be written in any format.
pub const FORMAT: &[&str] = &[Key::FORMAT, Key::STANDALONE];

/// The options of a figure that comes as panels or as frames.
pub const SERIES: &[&str] = &[Key::LAYOUT, Key::COLUMNS, Key::DELAY, Key::CAPTIONS, Key::LETTERS];

/// The colours of a board's own squares and lines.
pub const GRID: &[&str] = &[Key::GRID_COLOUR, Key::SQUARE_COLOUR];

/// The options for the look of the defect.
pub const DEFECT_LOOK: &[&str] = &[Key::DEFECT_COLOUR, Key::DEFECT_MARK];

/// The options for the look of a tiled board.
pub const TILES: &[&str] = &[
    Key::GRID_COLOUR,
    Key::SQUARE_COLOUR,
    Key::DEFECT_COLOUR,
    Key::DEFECT_MARK,
    Key::COLOURING,
    Key::GAP,
    Key::ROUND,
    Key::GRID,
    Key::CHEQUER,
    Key::QUADRANTS,
    Key::HATCH,
    Key::LABELS,
    Key::AXES,
];

/// The options that mark, stress or leave out some of one tiling.
pub const EXCERPT: &[&str] = &[Key::MARK, Key::HIGHLIGHT, Key::STEP, Key::DEPTH, Key::WINDOW];

/// The help of `defect`, for commands in which one further defect visits every square.
pub const FIXED_DEFECT_HELP: &str = "A further missing square that stays where it is: ROW,COL from \
    0 at the top left, a chess name such as b8, or random. Repeat it for more";

/// The help of `style`, for commands that take only some options of a style.
pub const SHORT_STYLE_HELP: &str = "A file of such options. Repeat it for more: later files win, \
    and options beside them win over all";

/// The help of `defect-mark`, for commands whose boards are too small to need a ring.
pub const SHORT_DEFECT_MARK_HELP: &str = "The sign on the defect [default: cross]";

/// The help of `output`, for a command that writes the formats that pass a test.
pub fn output_help(is_written: fn(Format) -> bool) -> String {
    format!(
        "A file to write, in the format of its extension: {}. Repeat it for more; - is standard output",
        Format::list(is_written, "or")
    )
}

/// The start of the specification of a command that draws at a size of the user's choice.
pub fn figure_spec(word: &'static str, about: &'static str, targets: Targets, work: Work) -> Spec {
    Spec::new(word, about, targets, work)
        .with(VISIBLE)
        .with(FIGURE)
        .help(Key::OUTPUT, output_help(Format::is_picture))
}
