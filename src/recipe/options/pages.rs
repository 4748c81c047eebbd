//! The pages of a handout.

use std::path::PathBuf;

use crate::figure::handout::paper::PaperSize;
use crate::option::Command::*;
use crate::option::Need::{NameField, Pages, PagesOrKey};
use crate::option::command::handouts;
use crate::option::options;
use crate::recipe::Recipe;
use crate::tile::unique::Difficulty;

options! {
    /// Who gets what, and on which paper.
    #[at(Recipe.pages), heading(Pages)]
    pub struct PageOptions {
        /// The size of the paper
        #[option(of(handouts()), needs([PagesOrKey]))]
        paper: Option<PaperSize> = PaperSize::A4,

        /// The number of pupils, who each get a numbered puzzle
        #[option(of(handouts()), within(1..=u64::MAX), needs([Pages]))]
        #[option(usually("1, or the length of --names"))]
        copies: Option<usize>,

        /// A file with a class list: a name a line, or CSV with a header
        #[option(of(handouts()), needs([Pages, NameField]))]
        names: Option<PathBuf>,

        /// The text of such a file
        #[option(recipe_only(), of(handouts()), excludes(["names"]), needs([Pages, NameField]))]
        names_text: Option<String>,

        /// The number of different puzzles
        #[option(value("M"), of(handouts()), within(1..=u64::MAX), needs([Pages]))]
        #[option(usually("one a pupil; --defect pins one"))]
        puzzles: Option<usize>,

        /// Your own instructions, in any language. Repeat it for more lines; a ladder takes five:
        /// its introduction and its four steps
        #[option(of(handouts()), needs([Pages]))]
        instructions: Vec<String>,

        /// Up to three blanks to fill in, or none; a pupil's name goes in the first
        #[option(value("LABEL,..."), of(handouts()), commas(), usually("Name,Date"), needs([Pages]))]
        #[builder(labels: impl IntoIterator<Item = impl Into<String>>
            => labels.into_iter().map(Into::into).collect())]
        fields: Vec<String>,

        /// Add a blank back to each page, for a printer that always prints on both sides
        #[option(of(handouts()), needs([Pages]))]
        duplex: Option<bool> = false,

        /// Extra pieces to cut out
        #[option(of(handouts()), within(0..=1000))]
        #[option(except([HandoutPencil, HandoutUnique, HandoutWhich, HandoutLadder], "only cutout has pieces"))]
        spares: Option<u32> = 0_u32,

        /// Boards on a page
        #[option(of(handouts()), within(1..=24), usually("6 for pencil, 1 for unique"))]
        #[option(except([HandoutCutout, HandoutWhich, HandoutLadder], "only pencil and unique take it"))]
        per_page: Option<usize>,

        /// The hardest rule that a unique puzzle needs
        #[option(of(handouts()))]
        #[option(except([HandoutCutout, HandoutPencil, HandoutWhich, HandoutLadder],
            "only unique has a difficulty"))]
        difficulty: Option<Difficulty> = Difficulty::Medium,
    }
}

impl PageOptions {
    pub fn has_no_fields(&self) -> bool {
        matches!(self.fields.as_slice(), [only] if only.eq_ignore_ascii_case("none"))
    }
}
