//! The pages of a handout.

use std::path::PathBuf;

use encoding_rs::Encoding;

use crate::error::{Error, Result};
use crate::handout::paper::PaperSize;
use crate::limits::COSTLY_REPEATS;
use crate::notation::class::RowNumbers;
use crate::option::Command::{self, *};
use crate::option::Need::{ClassList, NameField, Pages, PagesOrKey};
use crate::option::Scope::Shared;
use crate::option::command::handouts;
use crate::option::options;
use crate::recipe::Recipe;
use crate::tile::unique::Difficulty;

const WITHOUT_LEVELS: [Command; 4] = [HandoutCutout, HandoutPencil, HandoutWhich, HandoutLadder];
const NO_LEVELS: &str = "only unique and possible have levels";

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

        /// A class list: a name a line, or a CSV, .xlsx or .ods with a header
        #[option(of(handouts()), needs([Pages, NameField]))]
        names: Option<PathBuf>,

        /// The text of such a file
        #[option(recipe_only(), of(handouts()), excludes(["names"]), needs([Pages, NameField]))]
        names_text: Option<String>,

        /// The column of the list that holds the names, as its heading or a number from 1. Repeat it
        /// for first and last names
        #[option(value("COLUMN"), of(handouts()), needs([ClassList]))]
        #[option(at_most(COSTLY_REPEATS))]
        name_column: Vec<String>,

        /// The rows of the list that hold pupils, numbered as the spreadsheet shows them
        #[option(value("3-30,32"), of(handouts()), needs([ClassList]))]
        #[builder(rows: impl IntoIterator<Item = usize> => Some(RowNumbers::new(rows)))]
        list_rows: Option<RowNumbers>,

        /// The sheet of a workbook, as its name or a number from 1
        #[option(value("SHEET"), of(handouts()), excludes(["names-text"]), needs([ClassList]))]
        #[option(usually("the one that was open when it was saved"))]
        list_sheet: Option<String>,

        /// The column that holds each pupil's level: easy, medium or hard, or 1, 2 or 3
        #[option(value("COLUMN"), of(handouts()), except(WITHOUT_LEVELS, NO_LEVELS), needs([ClassList]))]
        level_column: Option<String>,

        /// The encoding of a list that is not Unicode, such as windows-1250 or gbk
        #[option(value("LABEL"), of(handouts()), excludes(["names-text"]), needs([ClassList]))]
        encoding: Option<String>,

        /// The number of different puzzles, in each kind and level
        #[option(value("M"), of(handouts()), within(1..=u64::MAX), needs([Pages]))]
        #[option(usually("one a pupil; --defect pins one"))]
        puzzles: Option<usize>,

        /// For printing on both sides: each pupil starts a fresh sheet, and what is cut has a blank back
        #[option(of(handouts()), needs([Pages]))]
        duplex: Option<bool> = false,

        /// Extra pieces to cut out
        #[option(of(handouts()), within(0..=1000))]
        #[option(except([HandoutPencil, HandoutUnique, HandoutWhich, HandoutLadder, HandoutPossible], "only cutout has pieces"), scope(Shared))]
        spares: Option<u32> = 0_u32,

        /// Boards on a page
        #[option(of(handouts()), within(1..=24), usually("6; 1 for unique"), scope(Shared))]
        #[option(except([HandoutCutout, HandoutWhich, HandoutLadder], "only pencil, unique and possible take it"))]
        per_page: Option<usize>,

        /// The level of unique and possible. Several are dealt out in turn
        #[option(value("LEVEL,..."), of(handouts()), commas(), usually("medium"))]
        #[option(except(WITHOUT_LEVELS, NO_LEVELS), scope(Shared))]
        difficulty: Vec<Difficulty>,
    }
}

impl PageOptions {
    pub fn known_encoding(&self) -> Result<Option<&'static Encoding>> {
        let find = |label: &String| {
            Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
                Error::input(format!("`{label}` is not an encoding"))
                    .hint("give one such as windows-1250 (Central European), windows-1251 (Cyrillic), windows-1256 (Arabic) or gbk (Chinese)")
                    .about("encoding")
            })
        };
        self.encoding.as_ref().map(find).transpose()
    }
}
