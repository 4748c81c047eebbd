//! The commands by name, and the sets of them that share options.

use std::fmt;

use Command::*;

use crate::error::{Error, Result};
use crate::words::nearest;

/// What a [`Recipe`](crate::Recipe) makes. It prints as it is typed, such as `explain induction`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// One tiled board, as a figure or as data.
    #[default]
    Draw,
    /// The tiles being laid, as panels or frames.
    Steps,
    /// The tile in its four orientations.
    ExplainPieces,
    /// The four 2×2 boards.
    ExplainBaseCases,
    /// The board, its centre tile, and its quarters pulled apart.
    ExplainInduction,
    /// An L made of four smaller ones, again and again.
    ExplainRepTile,
    /// The tree of boards that the recursion visits.
    ExplainTree,
    /// The argument that a board has no tiling.
    ExplainWhy,
    /// A file for every position of the defect.
    Batch,
    /// Every position of the defect in one figure.
    Sheet,
    /// A blank board, and pieces to cut out.
    HandoutCutout,
    /// Blank boards to draw on.
    HandoutPencil,
    /// Puzzles with exactly one solution.
    HandoutUnique,
    /// On which squares can the defect be?
    HandoutWhich,
    /// From 2×2 to 8×8, towards the trick of the centre tile.
    HandoutLadder,
    /// An interactive web page.
    Play,
    /// The verdict on somebody's tiling.
    Check,
    /// The number of tilings.
    Count,
    /// The splitting and the merging of a list.
    LectureMergeSort,
    /// The towers of Hanoi.
    LectureHanoi,
    /// The tree of choices that arranges some letters.
    LecturePermutations,
    /// Queens that do not attack each other.
    LectureQueens,
    /// A rectangle cut into a core and blocks of bricks, and its tiling.
    ExplainBlocks,
    /// The tree of boards, with the count of each level and their sum.
    ExplainRecurrence,
    /// The figures of other recipes, its [parts](crate::Recipe::part), as panels or frames.
    Compose,
    /// Boards of which some cannot be covered.
    HandoutPossible,
    /// A booklet for each pupil, with the sheets of other recipes, its [parts](crate::Recipe::part).
    /// With none, it is [`Self::HandoutCutout`].
    Handout,
}

const NAMES: &[(&str, Command)] = &[
    ("draw", Draw),
    ("steps", Steps),
    ("explain pieces", ExplainPieces),
    ("explain base-cases", ExplainBaseCases),
    ("explain induction", ExplainInduction),
    ("explain rep-tile", ExplainRepTile),
    ("explain tree", ExplainTree),
    ("explain recurrence", ExplainRecurrence),
    ("explain blocks", ExplainBlocks),
    ("explain why", ExplainWhy),
    ("batch", Batch),
    ("sheet", Sheet),
    ("handout cutout", HandoutCutout),
    ("handout pencil", HandoutPencil),
    ("handout unique", HandoutUnique),
    ("handout which", HandoutWhich),
    ("handout ladder", HandoutLadder),
    ("handout possible", HandoutPossible),
    ("handout", Handout),
    ("play", Play),
    ("check", Check),
    ("count", Count),
    ("lecture merge-sort", LectureMergeSort),
    ("lecture hanoi", LectureHanoi),
    ("lecture permutations", LecturePermutations),
    ("lecture queens", LectureQueens),
    ("compose", Compose),
];

/// Every command, in the order of the help.
pub fn all() -> Vec<Command> {
    NAMES.iter().map(|&(_, command)| command).collect()
}

/// The commands whose names start with a word.
pub fn family(word: &str) -> Vec<Command> {
    all().into_iter().filter(|command| command.family() == word).collect()
}

pub fn proofs() -> Vec<Command> {
    family("explain")
}

pub fn handouts() -> Vec<Command> {
    family("handout")
}

pub fn lectures() -> Vec<Command> {
    family("lecture")
}

/// Those that are told which board to use.
pub fn on_a_board() -> Vec<Command> {
    [vec![Draw, Steps, Batch, Sheet, Play, Count], proofs(), handouts()].concat()
}

/// Those that draw tiles, at a size of the user's choice.
pub fn board_figures() -> Vec<Command> {
    [vec![Draw, Steps, Batch, Sheet, Check], proofs()].concat()
}

/// Those that draw anything at a size of the user's choice.
pub fn figures() -> Vec<Command> {
    [board_figures(), lectures(), vec![Compose]].concat()
}

/// Those whose figures come as panels or as frames.
pub fn in_parts() -> Vec<Command> {
    [vec![Steps, Compose], proofs(), lectures()].concat()
}

/// Those whose sheets can be a part of a booklet.
pub fn sheets() -> Vec<Command> {
    handouts().into_iter().filter(|&command| command != Handout).collect()
}

/// Those whose figure can be a part of `compose`.
pub fn panels() -> Vec<Command> {
    [vec![Draw, Steps, Sheet, Check], proofs(), lectures()].concat()
}

impl Command {
    /// Every command, for front ends.
    #[doc(hidden)]
    pub fn all() -> Vec<Self> {
        all()
    }

    fn name(self) -> &'static str {
        NAMES.iter().find(|&&(_, command)| command == self).map_or("", |(name, _)| name)
    }

    /// Whether its recipe may hold other recipes.
    pub(crate) fn takes_parts(self) -> bool {
        matches!(self, Compose | Handout)
    }

    /// The first word of its name.
    pub(crate) fn family(self) -> &'static str {
        self.name().split(' ').next().unwrap_or_default()
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl std::str::FromStr for Command {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let typed = Vec::from_iter(text.split_whitespace()).join(" ").to_lowercase();
        if let Some(&(_, command)) = NAMES.iter().find(|(name, _)| *name == typed) {
            return Ok(command);
        }
        let names = |commands: Vec<Self>| Vec::from_iter(commands.into_iter().map(Self::name));
        let kin = family(typed.split(' ').next().unwrap_or_default());
        let hint = match nearest(&typed, names(all())) {
            _ if typed.contains(" -") => {
                "give each option on a line of its own, as in size = 8".into()
            }
            Some(name) => format!("did you mean `{name}`?"),
            None if kin.is_empty() => format!("the commands are {}", names(all()).join(", ")),
            None => format!("give one of {}", names(kin).join(", ")),
        };
        Err(Error::input(format!("`{text}` is not a command")).hint(hint))
    }
}

/// Names for a message, with a whole family as its first word.
pub fn list(commands: impl IntoIterator<Item = Command>) -> String {
    let commands = Vec::from_iter(commands);
    let name = |command: &Command| {
        let is_whole = family(command.family()).iter().all(|kin| commands.contains(kin));
        if is_whole { command.family() } else { command.name() }
    };
    let mut names = Vec::from_iter(commands.iter().map(name));
    names.dedup();
    names.join(", ")
}
