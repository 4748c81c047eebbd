//! The options that choose a figure, for the commands that have several.

use crate::figure::map::Measure;
use crate::figure::steps::Stride;
use crate::option::{Need, options};
use crate::recipe::Recipe;
use crate::recipe::commands::lecture::merge_sort::MergeSort;

options! {
    /// The input of a lecture, and the variant of a figure.
    #[at(Recipe.figure), heading(Figure)]
    pub struct FigureOptions {
        /// What each step lays
        by: Option<Stride> = Stride::Tile,

        /// Follow the recursion call by call, with its pseudocode and its stack beside the picture
        #[option(excludes([Key::UNSOLVED, Key::OVERVIEW, Key::MOVES, Key::ALL, Key::SEARCH, Key::PLACEMENT]))]
        trace: Option<bool> = false,

        /// One board that marks which squares work, or gives the number of tilings on each
        #[option(implies("works"))]
        map: Option<Measure>,

        /// Keep one position of each set of mirror images and rotations
        #[option(under(Heading::Board))]
        up_to_symmetry: Option<bool> = false,

        /// The numbers to sort
        #[option(value("N,N,..."))]
        #[builder(values: impl IntoIterator<Item = impl Into<f64>>
            => Some(MergeSort::new(values.into_iter().map(Into::into))))]
        values: Option<MergeSort> = MergeSort::new([1, 2, -1, 0, 9, 65, 7, 3, 4, 1, 2].map(f64::from)),

        /// The number of discs
        #[option(value("K"), within(1..=u64::MAX))]
        discs: Option<u32> = 3_u32,

        /// The recursive idea, in four panels
        #[option(excludes([Key::MOVES]), needs(Need::Picture))]
        overview: Option<bool> = false,

        /// Replay these moves, each from one of the pegs A, B and C to another, as far as the first
        /// illegal one
        #[option(value("AB,AC,..."), commas(), at_most(usize::MAX))]
        #[builder(moves: impl IntoIterator<Item = (char, char)>
            => moves.into_iter().map(|(from, to)| format!("{from}{to}")).collect())]
        moves: Vec<String>,

        /// The letters to arrange
        #[option(value("LETTERS"))]
        of: Option<String> = String::from("abc"),

        /// Letters that stand fixed in front of them
        #[option(value("LETTERS"))]
        prefix: Option<String>,

        /// Every solution, rather than the first
        #[option(excludes([Key::SEARCH, Key::PLACEMENT]))]
        all: Option<bool> = false,

        /// The backtracking, with the attacked squares shown
        #[option(excludes([Key::PLACEMENT]))]
        search: Option<bool> = false,

        /// Any queens, as the column of each row from 0, with their attacks
        #[option(value("COL,COL,..."), commas())]
        #[builder(columns: impl IntoIterator<Item = u32> => columns.into_iter().collect())]
        placement: Vec<u32>,
    }
}
