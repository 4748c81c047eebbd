//! A puzzle book for one reader: a title page, the rules, numbered puzzles and their answers.
//!
//! The [`Editor`] deals each part of the book its puzzles, and gathers them into the sections of a
//! [`Book`]. The book is then laid out in three stretches, each in a file of its own: the [`front`]
//! matter, the [`puzzles`] and the [`answers`]. A [`Volume`] binds their pages, and numbers them.

mod answers;
mod editor;
mod front;
mod grade;
mod model;
mod puzzles;
mod volume;

use std::sync::Arc;

pub use editor::{Editor, Part, check_kind};
pub use model::Book;
use volume::{Entry, Volume};

use crate::error::Result;
use crate::host::{Job, Remark};
use crate::language::say;
use crate::scene::Document;

/// A book's pages, and what the user should know before printing them.
pub struct PrintedBook {
    pub document: Arc<dyn Document>,
    pub remarks: Vec<Remark>,
}

/// Lays out a book. It ends with its answers if `has_answers`.
pub fn print(book: &Book, has_answers: bool, job: &Job) -> Result<PrintedBook> {
    let language = book.language();
    let mut main = Volume::new(book, say!(language, "handout"))?;
    let remarks = puzzles::add(book, &mut main, job)?;
    if has_answers {
        let heading = say!(language, "book-answers");
        main.finish_sheet();
        main.mark(Entry::named(heading.clone()));
        answers::add(book, heading.into(), None, &mut main, job)?;
    }
    main.finish_sheet();

    // The contents give page numbers, which depend on how many pages the front matter takes. That
    // count does not depend on the numbers, so a first layout finds it.
    let front_pages = front::matter(book, main.entries(), 0, job)?.page_count();
    let mut whole = front::matter(book, main.entries(), front_pages, job)?;
    whole.append(main);
    Ok(PrintedBook { document: whole.bind(book.plain_title()?)?, remarks })
}

/// Lays out the answers to a book as a document of their own.
pub fn print_answers(book: &Book, job: &Job) -> Result<Arc<dyn Document>> {
    let language = book.language();
    let title = book.short_title()?.within(|title| say!(language, "key-title", title = title));
    let mut volume = Volume::new(book, say!(language, "key"))?;
    volume.mark(Entry::named(title.plain_text()));
    answers::add(book, title.clone(), Some(book.imprint()), &mut volume, job)?;
    volume.bind(title.plain_text())
}
