//! Deals the puzzles of a book, so that their grades rise and no two are alike.
//!
//! Each place in the book has a [`Stream`]. It follows from the seed, the kind, the board, the grade,
//! and the number of earlier places that have all of those. So a longer book keeps the puzzles of a
//! shorter one, unless two clash or a board runs out. Books get reprinted, so a seed must go on giving
//! the same puzzles.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustc_hash::FxHashMap;

use super::model::{Book, BookPuzzle, Section};
use crate::error::{Error, Result};
use crate::handout::dealer::{prepare_each, unused_shapes};
use crate::handout::fingerprint::Fingerprint;
use crate::handout::kind::{BookForm, Kind, KindSpec, Puzzle, Request};
use crate::handout::paper::Paper;
use crate::handout::pool::{Novelty, Pool};
use crate::handout::stream::Stream;
use crate::host::{Job, Remark};
use crate::message::catalogued;
use crate::option::{Choice, Key};
use crate::tile::unique::{self, Difficulty};

/// A book has one reader, who holds every puzzle of a [`Pool`].
const READER: usize = 0;

/// The form that a kind takes in a book. It fails, with the reason, if the kind has none.
pub fn check_kind(spec: &'static KindSpec) -> Result<&'static BookForm> {
    spec.in_book.as_ref().map_err(|reason| {
        Error::input(catalogued!("not-in-book", kind = spec.name, reason = reason()))
            .hint(catalogued!("not-in-book-hint"))
    })
}

/// What the user asks of one part of a book.
pub struct Part {
    pub spec: &'static KindSpec,
    /// A request for each of the boards that take turns. There is at least one.
    pub requests: Vec<Request>,
    /// The number of puzzles. It is at least 1.
    pub count: usize,
    /// Whether the user has set that number. If not, a board that has fewer gives a shorter book.
    pub is_count_set: bool,
    /// Whether the part has the kind and the look of the one before it, and so shares its pages.
    pub runs_on: bool,
}

/// Makes a book, one part after another.
#[derive(Default)]
pub struct Editor {
    sections: Vec<Section>,
    parts: usize,
    puzzles: usize,
    /// The puzzles of each kind that the book has.
    pools: FxHashMap<&'static str, Pool>,
    /// How many streams have been opened from each source.
    streams: FxHashMap<Fingerprint, u64>,
}

/// The puzzles of one board and grade.
struct Source<'a> {
    kind: &'a dyn Kind,
    grade: Option<Difficulty>,
    fingerprint: Fingerprint,
    /// Whether it has been found to hold no more puzzles that are new to the book.
    is_spent: AtomicBool,
}

/// A puzzle, and its grade if its kind has levels.
type GradedPuzzle = (Box<dyn Puzzle>, Option<Difficulty>);

/// A stream's first puzzle, and the rest of that stream.
type FirstDraw<'a> = Option<(Box<dyn Puzzle>, Stream<'a>)>;

impl Editor {
    /// Deals a part its puzzles, and returns what the user should be told about them.
    pub fn add(&mut self, part: Part, job: &Job) -> Result<Vec<Remark>> {
        let Part { spec, mut requests, count, is_count_set, runs_on } = part;
        let form = check_kind(spec)?;
        let per_page = requests[0].boards_per_page.filter(|_| form.is_one_board);
        if form.is_one_board {
            for request in &mut requests {
                request.boards_per_page = Some(1);
            }
        }
        let kinds = prepare_each(spec, &requests, job)?;
        let request = &requests[0];

        let grades = grades(spec, request);
        let mut sources = Vec::new();
        for &grade in &grades {
            for (request, kind) in requests.iter().zip(&kinds) {
                let fingerprint = Fingerprint::EMPTY
                    .and_text("book")
                    .and_text(spec.name)
                    .and(Fingerprint::of_board(&request.board))
                    .and_number(request.seed)
                    .and_text(grade.map_or("", |grade| grade.word()));
                let is_spent = AtomicBool::new(false);
                sources.push(Source { kind: &**kind, grade, fingerprint, is_spent });
            }
        }
        // Each grade has an equal stretch of the part, and the boards take turns.
        let wanted: Vec<_> = (0..count)
            .map(|place| place * grades.len() / count * kinds.len() + place % kinds.len())
            .collect();
        let may_change_grade = request.levels.is_empty();
        let mut dealt = self.deal(spec, &sources, &wanted, may_change_grade, job)?;
        dealt.sort_by_key(|&(_, grade)| grade);

        let Some((first, _)) = dealt.first() else {
            return Err(no_puzzle(spec, self.pools[spec.name].count()));
        };
        let hardest = dealt.last().and_then(|&(_, grade)| grade);
        let mut remarks = kinds[0].remarks(&**first, hardest);
        if count < kinds.len() {
            remarks.push(unused_shapes(kinds.len(), count));
        }
        if dealt.len() < count {
            remarks.push(shortage(dealt.len(), count, is_count_set)?);
        } else {
            let wanted = wanted.iter().map(|&source| sources[source].grade);
            if !wanted.eq(dealt.iter().map(|&(_, grade)| grade)) {
                remarks.push(Remark::note(catalogued!("grades-stand-in")));
            }
        }

        let mut puzzles = Vec::new();
        for (puzzle, grade) in dealt {
            self.puzzles += 1;
            puzzles.push(BookPuzzle { puzzle, number: self.puzzles, grade, part: self.parts });
        }
        self.parts += 1;
        match self.sections.last_mut() {
            Some(section) if runs_on => section.puzzles.extend(puzzles),
            Some(_) | None => {
                let (paper, cell) = (request.paper.clone(), request.cell);
                self.sections.push(Section { spec, form, paper, cell, per_page, puzzles });
            }
        }
        Ok(remarks)
    }

    /// The book of the parts that were added. There must be at least one.
    pub fn finish(self, paper: Arc<Paper>, duplex: bool, seed: u64) -> Book {
        Book { paper, sections: self.sections, duplex, seed }
    }

    /// A new puzzle for each place, from the source with the wanted index. If that is spent, another
    /// of the same grade stands in, or else of the nearest grade if `may_change_grade`. A place for
    /// which no source has a puzzle is left out.
    fn deal(
        &mut self,
        spec: &'static KindSpec,
        sources: &[Source],
        wanted: &[usize],
        may_change_grade: bool,
        job: &Job,
    ) -> Result<Vec<GradedPuzzle>> {
        let Self { pools, streams, .. } = self;
        let pool = pools.entry(spec.name).or_default();
        let subtask = &job.subtask();
        let mut open = |source: &Source| {
            let opened = streams.entry(source.fingerprint).or_insert(0);
            *opened += 1;
            source.fingerprint.and_number(*opened)
        };

        // A first draw depends on no other place, and is mostly kept. So those are made in parallel.
        let seeds: Vec<_> = wanted.iter().map(|&source| open(&sources[source])).collect();
        let draw_first = |place: usize| {
            Ok((wanted[place], sources[wanted[place]].draw_first(seeds[place], subtask)?))
        };
        let mut dealt = Vec::new();
        job.in_order(
            wanted.len(),
            || &draw_first,
            |(index, first)| {
                let own = &sources[index];
                if let Some(puzzle) = own.take_new(first, pool, subtask)? {
                    dealt.push((puzzle, own.grade));
                    return Ok(());
                }
                let distance = |source: &&Source| {
                    let [from, to] = [own, source].map(|one| one.grade.map_or(0, |it| it as u8));
                    from.abs_diff(to)
                };
                let mut others: Vec<_> = sources.iter().collect();
                others.rotate_left(index);
                others.retain(|source| may_change_grade || distance(source) == 0);
                others.sort_by_key(distance);
                for other in others.into_iter().filter(|other| !other.is_spent()) {
                    let first = other.draw_first(open(other), subtask)?;
                    if let Some(puzzle) = other.take_new(first, pool, subtask)? {
                        dealt.push((puzzle, other.grade));
                        break;
                    }
                }
                Ok(())
            },
        )?;
        Ok(dealt)
    }
}

impl<'a> Source<'a> {
    fn is_spent(&self) -> bool {
        self.is_spent.load(Ordering::Relaxed)
    }

    /// Opens the stream that follows from a fingerprint, unless the source is spent.
    fn draw_first(&self, seed: Fingerprint, job: &Job) -> Result<FirstDraw<'a>> {
        if self.is_spent() {
            return Ok(None);
        }
        let mut stream = Stream::new(self.kind, self.grade.unwrap_or(Difficulty::Easy), seed);
        Ok(stream.draw(job)?.map(|first| (first, stream)))
    }

    /// Takes the first puzzle of a stream that the book does not have. If there is none, the source
    /// is spent. A draw from a spent source is ignored, so the threads have no effect on the book.
    fn take_new(
        &self,
        first: FirstDraw,
        pool: &mut Pool,
        job: &Job,
    ) -> Result<Option<Box<dyn Puzzle>>> {
        if let Some((first, rest)) = first.filter(|_| !self.is_spent()) {
            let patience = self.kind.patience(pool.count());
            let (puzzle, novelty) =
                pool.search(READER, first, rest, Novelty::Fresh, patience, job)?;
            // A puzzle with the solution of an earlier one would be no new puzzle to the reader.
            // The grade is printed, so it must be true.
            if novelty == Novelty::Fresh && self.grade.is_none_or(|grade| puzzle.reaches(grade)) {
                pool.take(READER, &*puzzle);
                return Ok(Some(puzzle));
            }
        }
        self.is_spent.store(true, Ordering::Relaxed);
        Ok(None)
    }
}

/// The grades of a part in rising order: those that the user names, or else all.
fn grades(spec: &KindSpec, request: &Request) -> Vec<Option<Difficulty>> {
    if !spec.uses.levels {
        return vec![None];
    }
    let named: BTreeSet<_> = request.levels.iter().collect();
    Difficulty::all().filter(|level| named.is_empty() || named.contains(level)).map(Some).collect()
}

/// The note that a part has only `found` puzzles, or the error if the user has asked for `count`.
fn shortage(found: usize, count: usize, is_count_set: bool) -> Result<Remark> {
    if !is_count_set {
        return Ok(Remark::note(catalogued!("book-shorter", found)));
    }
    let hint = if found == 1 { catalogued!("another-size") } else { catalogued!("fewer-puzzles") };
    Err(Error::input(catalogued!("too-few-puzzles", found, count)).hint(hint).about(Key::PUZZLES))
}

/// The error for a part that has got no puzzle, when the book has `earlier` ones of its kind.
fn no_puzzle(spec: &KindSpec, earlier: usize) -> Error {
    if spec.uses.levels && earlier == 0 {
        return unique::none_found(Key::DIFFICULTY);
    }
    Error::gave_up(catalogued!("no-new-puzzle")).hint(catalogued!("no-new-puzzle-hint"))
}
