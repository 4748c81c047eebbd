//! A book whose puzzles have been dealt, and the words that all its pages share.

use std::sync::Arc;

use crate::error::Result;
use crate::handout::fingerprint::Code;
use crate::handout::kind::{BookForm, KindSpec, Puzzle};
use crate::handout::paper::{Paper, SEPARATOR};
use crate::handout::wording::Wording;
use crate::language::{Language, say};
use crate::layout::Mm;
use crate::scene::text::Prose;
use crate::tile::unique::Difficulty;

/// The puzzles of a book, in the order of their numbers.
pub struct Book {
    /// The paper of the front matter and the answers. Each section has its own, of the same size.
    pub(super) paper: Arc<Paper>,
    /// There is at least one section.
    pub(super) sections: Vec<Section>,
    /// Whether the pages will be printed on both sides of the paper.
    pub(super) duplex: bool,
    pub(super) seed: u64,
}

/// A run of puzzles that have one kind, one look and one heading. It starts a new page.
pub struct Section {
    pub spec: &'static KindSpec,
    pub form: &'static BookForm,
    pub paper: Arc<Paper>,
    /// The side of a square, if the user has set it.
    pub cell: Option<Mm>,
    /// The number of puzzles that share a page, if the user has set it.
    pub per_page: Option<usize>,
    /// There is at least one puzzle.
    pub puzzles: Vec<BookPuzzle>,
}

/// One puzzle of a book.
pub struct BookPuzzle {
    pub puzzle: Box<dyn Puzzle>,
    /// Its place in the whole book, from 1.
    pub number: usize,
    /// The level that it was made for, which is `None` in a kind that has no levels.
    pub grade: Option<Difficulty>,
    /// The index of the part that it was dealt for.
    pub part: usize,
}

impl Book {
    pub(super) fn language(&self) -> &Language {
        &self.paper.design.language
    }

    pub(super) fn puzzles(&self) -> impl Iterator<Item = &BookPuzzle> {
        self.sections.iter().flat_map(|section| &section.puzzles)
    }

    /// Whether any puzzle of the part with this index has a defect.
    pub fn shows_defect(&self, part: usize) -> bool {
        self.puzzles().any(|dealt| dealt.part == part && dealt.puzzle.involves_defect())
    }

    /// The words of the book as a whole. Its first puzzle fills in any placeholders.
    pub(super) fn wording(&self) -> Wording<'_> {
        Wording::for_pupil(&self.paper.design, &*self.sections[0].puzzles[0].puzzle, "")
    }

    /// The user's title, or else the built-in one. Any lines after its first are subtitles.
    pub(super) fn title(&self) -> Result<Prose> {
        if self.paper.design.style.words.title.is_some() {
            self.wording().title()
        } else {
            Ok(say!(self.language(), "book-title").into())
        }
    }

    /// The title without its subtitles.
    pub(super) fn short_title(&self) -> Result<Prose> {
        Ok(self.title()?.lines().next().unwrap_or_else(|| "".into()))
    }

    pub(super) fn plain_title(&self) -> Result<String> {
        Ok(self.short_title()?.plain_text())
    }

    /// Whether the book has more than one kind of puzzle.
    pub(super) fn has_several_kinds(&self) -> bool {
        self.sections.iter().any(|section| section.spec.name != self.sections[0].spec.name)
    }

    /// What a section is called: its own title, or else that of its kind if the book has others.
    pub(super) fn name_of(&self, section: &Section) -> Result<Option<Prose>> {
        let design = &section.paper.design;
        if design.style.words.title != self.paper.design.style.words.title {
            return Wording::for_pupil(design, &*section.puzzles[0].puzzle, "").title().map(Some);
        }
        Ok(self.has_several_kinds().then(|| section.kind_name().into()))
    }

    /// The line by which a book is matched with its answers, and printed again: a code that follows
    /// from all its puzzles, and the seed unless that is 0.
    pub(super) fn imprint(&self) -> String {
        let boards: Vec<_> = self.puzzles().flat_map(|dealt| dealt.puzzle.boards()).collect();
        let code = Code::new("book", &boards).to_string();
        let mut items = vec![say!(self.language(), "code", code = code)];
        if self.seed != 0 {
            items.push(say!(self.language(), "seed", seed = self.seed.to_string()));
        }
        items.join(SEPARATOR)
    }
}

impl Section {
    /// The built-in title of the section's kind.
    pub fn kind_name(&self) -> String {
        say!(self.paper.design.language, self.puzzles[0].puzzle.title_id())
    }
}
