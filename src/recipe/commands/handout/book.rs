//! `handout` as a book: turns a plan into the parts of a puzzle book, and makes its documents.

use super::spec::LIST_READING;
use super::{file_names, for_each_kind, kind_of, paper, requests};
use crate::error::{Error, Result};
use crate::export::{Format, Picture};
use crate::handout::book::{self, Book, Editor, Part};
use crate::limits::BOOK_PUZZLES;
use crate::message::{Message, catalogued};
use crate::option::{Key, Options};
use crate::recipe::target::Target;
use crate::recipe::{Context, Plan, Product, idle};
use crate::words::grouped;

/// The default number of puzzles in a book that has one part.
const DEFAULT_PUZZLES: usize = 24;
/// The default number of puzzles in each of several parts.
const DEFAULT_PUZZLES_IN_PART: usize = 12;

/// The options that are about a class, besides those that say how to read its list.
const CLASS_ONLY: &[&str] =
    &[Key::COPIES, Key::NAMES, Key::NAMES_TEXT, Key::ONLY, Key::LEVEL_COLUMN, Key::FIELDS];

/// Deals a book, and makes it and any separate answers.
pub fn make(plan: &Plan, cx: &mut Context) -> Result<Product> {
    let why = catalogued!("idle-book");
    let idle = [CLASS_ONLY, LIST_READING].concat();
    cx.log.idle(plan, &idle, why.clone());
    for_each_kind(plan, cx, |_, part, cx| {
        cx.log.idle(part, &idle, why.clone());
        check_part(part)
    })?;
    for (key, path) in plan.targets.iter().filter_map(Target::file) {
        if file_names::is_pattern(path) {
            return Err(Error::input(catalogued!("book-is-one-file"))
                .hint(catalogued!("book-is-one-file-hint"))
                .about(key));
        }
    }

    let book = deal(plan, cx)?;
    let has_separate_answers = plan.targets.iter().any(|target| matches!(target, Target::Key(_)));
    let printed = book::print(&book, !has_separate_answers, cx.job)?;
    cx.log.add_all(printed.remarks);
    let mut product = Product::default();
    for target in &plan.targets {
        let document = match target {
            Target::Key(_) => book::print_answers(&book, cx.job)?,
            _ => printed.document.clone(),
        };
        product.add_picture(target, Picture::new(document, Format::Pdf, false)?);
    }
    Ok(product)
}

/// Refuses a part that makes no sense in a book.
fn check_part(plan: &Plan) -> Result<()> {
    book::check_kind(kind_of(plan)?)?;
    if plan.recipe.board.unsolved() {
        return Err(Error::input(catalogued!("book-unsolved"))
            .hint(catalogued!("book-unsolved-hint"))
            .about(Key::UNSOLVED));
    }
    Ok(())
}

/// Deals the puzzles of the plan, or of each of its parts.
fn deal(whole: &Plan, cx: &mut Context) -> Result<Book> {
    let pages = &whole.recipe.pages;
    let seed = whole.recipe.board.seed();
    let counts = counts(whole, cx)?;
    let design = cx.load_design(whole)?;
    let books_paper = paper(whole, pages.paper(), seed, design.clone())?;
    let mut editor = Editor::default();
    for_each_kind(whole, cx, |nth, plan, cx| {
        let design =
            if plan.is_part() { cx.load_part_design(plan, &design)? } else { design.clone() };
        let part = Part {
            spec: kind_of(plan)?,
            requests: requests(plan, paper(plan, pages.paper(), seed, design)?, cx)?,
            count: counts[nth],
            is_count_set: pages.puzzles.or(plan.recipe.pages.puzzles).is_some(),
            runs_on: nth > 0 && has_same_pages(&whole.parts[nth - 1], plan),
        };
        cx.log.add_all(editor.add(part, cx.job)?);
        Ok(())
    })?;
    let book = editor.finish(books_paper, pages.duplex(), seed);
    for_each_kind(whole, cx, |nth, plan, cx| {
        if !book.shows_defect(nth) {
            idle::without_defect(plan, &mut cx.log);
        }
        Ok(())
    })?;
    Ok(book)
}

/// Whether two parts differ only in their puzzles, and so can share a page.
fn has_same_pages(first: &Plan, second: &Plan) -> bool {
    let look = |plan: &Plan| -> Vec<_> {
        plan.style.given().into_iter().map(|(option, value)| (&option.key, value)).collect()
    };
    first.recipe.command == second.recipe.command
        && first.recipe.pages.per_page == second.recipe.pages.per_page
        && look(first) == look(second)
}

/// The number of puzzles in each part. The parts that give no number share what the others leave of
/// the whole book's.
fn counts(whole: &Plan, cx: &mut Context) -> Result<Vec<usize>> {
    let total = whole.recipe.pages.puzzles;
    let mut own: Vec<_> = whole.parts.iter().map(|part| part.recipe.pages.puzzles).collect();
    if own.is_empty() {
        own.push(None);
    }
    let given = own.iter().flatten().fold(0, |sum: usize, &count| sum.saturating_add(count));
    let open = own.iter().filter(|count| count.is_none()).count();
    let shared = match total {
        Some(total) if open == 0 => {
            if total != given {
                cx.log.idle(whole, &[Key::PUZZLES], catalogued!("idle-own-numbers"));
            }
            0
        }
        Some(total) => total.saturating_sub(given),
        None if own.len() == 1 => open * DEFAULT_PUZZLES,
        None => open * DEFAULT_PUZZLES_IN_PART,
    };
    if given.saturating_add(shared) > BOOK_PUZZLES {
        let most = grouped(BOOK_PUZZLES as u64);
        return Err(Error::limit(catalogued!("book-too-many-puzzles", most))
            .hint(catalogued!("several-books"))
            .about(Key::PUZZLES));
    }
    if shared < open {
        let least = given + open;
        return Err(Error::input(catalogued!("book-needs-puzzles", least))
            .hint(catalogued!("give-at-least", least = Message::setting(Key::PUZZLES, least)))
            .about(Key::PUZZLES));
    }
    let mut shares = (0..open).map(|nth| shared / open + usize::from(nth < shared % open));
    Ok(own.into_iter().filter_map(|count| count.or_else(|| shares.next())).collect())
}
