//! The options for the pupils and the pages of a handout.

use std::path::PathBuf;

use encoding_rs::Encoding;

use crate::error::{Error, Result};
use crate::handout::paper::PaperSize;
use crate::limits::COSTLY_REPEATS;
use crate::message::catalogued;
use crate::notation::class::RowNumbers;
use crate::option::{Key, Scope, options};
use crate::recipe::Recipe;
use crate::tile::unique::Difficulty;

options! {
    /// Who gets what, and on which paper.
    #[at(Recipe.pages), heading(Pages)]
    pub struct PageOptions {
        /// The size of the paper
        paper: Option<PaperSize> = PaperSize::A4,

        /// The number of pupils, who each get a numbered puzzle
        #[option(within(1..=u64::MAX), by_default("1, or the length of [names]"))]
        copies: Option<usize>,

        /// A class list: a name a line, or a CSV, .xlsx or .ods with a header
        names: Option<PathBuf>,

        /// The text of such a file
        #[option(recipe_only(), excludes([Key::NAMES]))]
        names_text: Option<String>,

        /// The column of the list that holds the names, as its heading or a number from 1. Repeat it
        /// for first and last names
        #[option(value("COLUMN"), at_most(COSTLY_REPEATS))]
        name_column: Vec<String>,

        /// The rows of the list that hold pupils, numbered as the spreadsheet shows them
        #[option(value("3-30,32"))]
        #[builder(rows: impl IntoIterator<Item = usize> => Some(RowNumbers::new(rows)))]
        list_rows: Option<RowNumbers>,

        /// The sheet of a workbook, as its name or a number from 1
        #[option(value("SHEET"), excludes([Key::NAMES_TEXT]))]
        #[option(by_default("the one that was open when it was saved"))]
        list_sheet: Option<String>,

        /// The column that holds each pupil's level: easy, medium or hard, or 1, 2 or 3
        #[option(value("COLUMN"))]
        level_column: Option<String>,

        /// The encoding of a list that is not Unicode, such as windows-1250 or gbk
        #[option(value("LABEL"), excludes([Key::NAMES_TEXT]))]
        encoding: Option<String>,

        /// Print only this pupil's pages and answers, as they are in the whole class: a name, a
        /// number from 1, or a range such as 3-7. Repeat it for more
        #[option(value("PUPIL"))]
        only: Vec<String>,

        /// The number of different puzzles, in each kind and level; in a book, the number in all
        #[option(value("M"), within(1..=u64::MAX), scope(Scope::Own))]
        #[option(by_default("one a pupil; [defect] pins one; 24 in a book"))]
        puzzles: Option<usize>,

        /// Make a puzzle book for one reader: a title page, the rules, puzzles from easy to hard, and
        /// the answers
        #[option(excludes([Key::GUIDE]))]
        book: Option<bool> = false,

        /// For printing on both sides: each pupil starts a fresh sheet, and what is cut has a blank back
        duplex: Option<bool> = false,

        /// Extra pieces to cut out
        #[option(within(0..=1000), scope(Scope::Shared))]
        spares: Option<u32> = 0_u32,

        /// Boards on a page
        #[option(within(1..=24), by_default("6; 1 for unique; in a book, as many as leave room to draw"), scope(Scope::Shared))]
        per_page: Option<usize>,

        /// The level of unique and possible. Several are dealt out in turn, or rise through a book
        #[option(value("LEVEL,..."), commas(), scope(Scope::Shared))]
        #[option(by_default("medium; all three in a book"))]
        difficulty: Vec<Difficulty>,
    }
}

impl PageOptions {
    /// The encoding that is given for the class list, if one is.
    pub fn known_encoding(&self) -> Result<Option<&'static Encoding>> {
        let find = |label: &String| {
            Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
                Error::input(catalogued!("not-an-encoding", label))
                    .hint(catalogued!("not-an-encoding-hint"))
                    .about(Key::ENCODING)
            })
        };
        self.encoding.as_ref().map(find).transpose()
    }
}
