//! Deals puzzles to a class: decides each pupil's level, and who gets which puzzle.
//!
//! Each pupil has a [`Stream`] for each page of the booklet. It follows from the seed, the kind, the
//! level, the board, and the pupil's name or else number. Pupils take turns in the order of the list,
//! and each draws until the puzzle is one that nobody earlier has in that kind. So a newcomer at the
//! end changes nobody's puzzle, and a leaver only the puzzles of those who had clashed with them.
//!
//! Keys get reprinted, so a seed must go on giving the same puzzles.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::fingerprint::{Code, Fingerprint};
use super::kind::{Kind, KindSpec, Puzzle, Request};
use super::pool::{Novelty, Pool};
use super::set::{DealtPuzzle, PuzzleSet, levels_of};
use super::square;
use super::stream::Stream;
use crate::error::{Error, Result};
use crate::host::{Job, Remark};
use crate::layout::{SpanSize, fit};
use crate::message::catalogued;
use crate::option::Choice;
use crate::tile::unique::{self, Difficulty};

/// The level of a kind that has levels, if the teacher names none.
const DEFAULT_LEVEL: Difficulty = Difficulty::Medium;

/// Someone who gets a copy of the handout.
#[derive(Clone, Default)]
pub struct Pupil {
    /// The name, which is empty if the class list has none for this copy.
    pub name: String,
    /// The level that the class list gives this pupil, if it gives one.
    pub level: Option<Difficulty>,
}

/// Collects the kinds of a booklet, and then deals them all to a class.
pub struct Dealer<'a> {
    pupils: &'a [Pupil],
    /// The most different puzzles of a kind and level, if the teacher has set a limit.
    puzzle_limit: Option<usize>,
    parts: Vec<Part>,
}

/// One kind of a booklet, ready to be dealt.
struct Part {
    spec: &'static KindSpec,
    /// The boards that pupils get in turn. There is at least one.
    subjects: Vec<Subject>,
    /// The level of each pupil, which is `None` in a kind that has no levels.
    levels: Vec<Option<Difficulty>>,
}

/// One kind on one board.
struct Subject {
    request: Request,
    kind: Box<dyn Kind>,
    /// The fingerprint of the kind and the board. Subjects with the same one share a [`Pool`].
    fingerprint: Fingerprint,
}

impl Part {
    fn subject_of(&self, pupil: usize) -> &Subject {
        &self.subjects[pupil % self.subjects.len()]
    }

    /// What has been asked for. The requests of a part differ only in their boards.
    fn request(&self) -> &Request {
        &self.subjects[0].request
    }
}

/// One pupil's turn to get a puzzle of one part.
struct Turn<'a> {
    pupil: usize,
    part: usize,
    /// The pupil's stream. It is `None` once the teacher's limit on puzzles has been reached.
    stream: Option<Stream<'a>>,
}

/// The pool of each subject, by its fingerprint.
type Pools = FxHashMap<Fingerprint, Pool>;

/// What has been dealt of one part so far.
#[derive(Default)]
struct Progress {
    puzzles: Vec<DealtPuzzle>,
    assignments: Vec<usize>,
    /// The indices of the subjects of which somebody has a puzzle.
    subjects: BTreeSet<usize>,
    groups: BTreeMap<Option<Difficulty>, Group>,
    /// The fingerprint of a subject in which somebody has had to take a puzzle that was dealt before.
    exhausted: Option<Fingerprint>,
}

/// The pupils who have the same level in a part.
#[derive(Default)]
struct Group {
    /// The index of each member's puzzle.
    puzzles: Vec<usize>,
    /// The index of the puzzle with each identity.
    by_identity: FxHashMap<Fingerprint, usize>,
    /// What a member has had to settle for in each subject. Later members look for nothing better.
    settled_for: FxHashMap<Fingerprint, Novelty>,
}

impl<'a> Dealer<'a> {
    /// A dealer for at least one pupil.
    pub fn new(pupils: &'a [Pupil], puzzle_limit: Option<usize>) -> Self {
        Self { pupils, puzzle_limit, parts: Vec::new() }
    }

    /// Adds a kind to the booklet, with a request for each of the boards that pupils get in turn.
    /// There must be at least one. It fails if a request cannot be met.
    pub fn add(
        &mut self,
        spec: &'static KindSpec,
        requests: Vec<Request>,
        job: &Job,
    ) -> Result<()> {
        let levels = self.level_of_each_pupil(spec, &requests[0]);
        let kinds = prepare_each(spec, &requests, job)?;
        let mut subjects = Vec::new();
        for (request, kind) in requests.into_iter().zip(kinds) {
            let board = Fingerprint::of_board(&request.board);
            let fingerprint = Fingerprint::EMPTY.and_text(spec.name).and(board);
            subjects.push(Subject { request, kind, fingerprint });
        }
        self.parts.push(Part { spec, subjects, levels });
        Ok(())
    }

    /// Gives every pupil a puzzle of each kind that was added. Pupils share if there are too few.
    pub fn deal(&self, job: &Job) -> Result<Vec<PuzzleSet>> {
        let turns = self.turns();
        let subtask = &job.subtask();
        let mut pools = Pools::default();
        let mut progress: Vec<_> = self.parts.iter().map(|_| Progress::default()).collect();

        // A first draw depends on nobody else, and is mostly kept. So those are made in parallel.
        let draw_first = |nth: usize| {
            let turn = &turns[nth];
            let Some(mut stream) = turn.stream.clone() else { return Ok((turn, None)) };
            let first = stream.draw(subtask).map_err(|error| self.locate(error, turn.part))?;
            Ok((turn, first.map(|puzzle| (puzzle, stream))))
        };
        job.in_order(
            turns.len(),
            || &draw_first,
            |(turn, drawn)| {
                let part = &self.parts[turn.part];
                let pool = pools.entry(part.subject_of(turn.pupil).fingerprint).or_default();
                let progress = &mut progress[turn.part];
                let dealt = match drawn {
                    Some((first, rest)) => {
                        progress.deal_drawn(part, turn.pupil, first, rest, pool, subtask)
                    }
                    None => progress.deal_again(part, turn.pupil, self.puzzle_limit),
                };
                dealt.map_err(|error| self.locate(error, turn.part))
            },
        )?;

        let finish = |(part, progress)| self.finish(part, progress, &pools);
        Ok(self.parts.iter().zip(progress).map(finish).collect())
    }

    /// Every turn, pupil by pupil.
    fn turns(&self) -> Vec<Turn<'_>> {
        let mut turns = Vec::new();
        let mut group_sizes = BTreeMap::new();
        let mut uses_of_source = FxHashMap::default();
        for (pupil, Pupil { name, .. }) in self.pupils.iter().enumerate() {
            for (index, part) in self.parts.iter().enumerate() {
                let level = part.levels[pupil];
                let group_size = group_sizes.entry((index, level)).or_insert(0);
                *group_size += 1;
                if self.puzzle_limit.is_some_and(|limit| *group_size > limit) {
                    turns.push(Turn { pupil, part: index, stream: None });
                    continue;
                }

                let number = if name.is_empty() { pupil as u64 + 1 } else { 0 };
                let subject = part.subject_of(pupil);
                let source = subject
                    .fingerprint
                    .and_number(subject.request.seed)
                    .and_text(level.map_or("", |level| level.word()))
                    .and_text(name)
                    .and_number(number);
                // Namesakes, and like pages of one booklet, are counted so that their streams differ.
                let uses = uses_of_source.entry(source).or_insert(0);
                *uses += 1;
                let level = level.unwrap_or(DEFAULT_LEVEL);
                let stream = Stream::new(&*subject.kind, level, source.and_number(*uses));
                turns.push(Turn { pupil, part: index, stream: Some(stream) });
            }
        }
        turns
    }

    /// Pupils keep their level from the class list, and the rest get the requested levels in turn.
    fn level_of_each_pupil(&self, spec: &KindSpec, request: &Request) -> Vec<Option<Difficulty>> {
        if !spec.uses.levels {
            return vec![None; self.pupils.len()];
        }
        let mut in_turn = request.levels.iter().copied().cycle();
        self.pupils
            .iter()
            .map(|pupil| pupil.level.or_else(|| in_turn.next()).or(Some(DEFAULT_LEVEL)))
            .collect()
    }

    /// The set of a part that has been dealt.
    fn finish(&self, part: &Part, progress: Progress, pools: &Pools) -> PuzzleSet {
        let Subject { request, kind, .. } = &part.subjects[0];
        let mut remarks = Vec::new();
        if let Some(exhausted) = progress.exhausted
            && self.expects_variety(part.spec, request)
        {
            let count = pools.get(&exhausted).map_or(0, Pool::count);
            let board = if part.subjects.len() > 1 {
                catalogued!("one-of-the-shapes")
            } else {
                catalogued!("this-board")
            };
            remarks.push(Remark::note(catalogued!("pupils-share", board, count)));
        }
        if progress.subjects.len() < part.subjects.len() {
            remarks.push(unused_shapes(part.subjects.len(), progress.subjects.len()));
        }
        // The guide may say only what is true of every board.
        let guidances = part.subjects.iter().map(|subject| subject.kind.guidance());
        let guidance = guidances.min_by_key(|guidance| guidance.general_hints.len());
        let mut set = PuzzleSet {
            levels: levels_of(progress.puzzles.iter().map(|dealt| dealt.level)),
            puzzles: progress.puzzles,
            assignments: progress.assignments,
            paper: request.paper.clone(),
            cell: request.cell,
            guidance: guidance.unwrap_or_else(|| kind.guidance()),
            remarks,
        };
        set.remarks.extend(kind.remarks(set.first(), set.hardest_level()));
        set
    }

    /// Whether the teacher would be surprised to find that pupils share puzzles. One who has fixed
    /// the board would not be, unless they have also asked for a number of puzzles.
    fn expects_variety(&self, spec: &KindSpec, request: &Request) -> bool {
        let is_board_fixed = request.has_fixed_defects || request.is_unsolved;
        spec.has_varied_puzzles && (!is_board_fixed || self.puzzle_limit.is_some())
    }

    /// The notes for a teacher whose named pupils have levels or shapes that depend on their places in
    /// the list.
    pub fn notes_on_turns(&self) -> Vec<Remark> {
        let named = || self.pupils.iter().filter(|pupil| !pupil.name.is_empty());
        let has_several_levels = |part: &Part| {
            let levels = &part.request().levels;
            part.spec.uses.levels && levels.iter().any(|&level| level != levels[0])
        };
        let mut notes = Vec::new();
        if self.parts.iter().any(has_several_levels)
            && named().filter(|pupil| pupil.level.is_none()).count() > 1
        {
            notes.push(Remark::note(catalogued!("levels-in-turn")));
        }
        if self.parts.iter().any(|part| part.subjects.len() > 1) && named().count() > 1 {
            notes.push(Remark::note(catalogued!("shapes-in-turn")));
        }
        notes
    }

    /// Names the part that an error belongs to, if there are several.
    fn locate(&self, error: Error, part: usize) -> Error {
        if self.parts.len() > 1 { error.in_part(part) } else { error }
    }
}

impl Progress {
    /// Gives the next pupil the first puzzle of their stream that is not taken, if there is one.
    fn deal_drawn(
        &mut self,
        part: &Part,
        pupil: usize,
        first: Box<dyn Puzzle>,
        rest: Stream,
        pool: &mut Pool,
        job: &Job,
    ) -> Result<()> {
        let level = part.levels[pupil];
        let group = self.groups.entry(level).or_default();
        let subject = part.subject_of(pupil);
        let wanted = group.settled_for.get(&subject.fingerprint).copied().unwrap_or(Novelty::Fresh);
        let patience = subject.kind.patience(pool.count());
        let (puzzle, novelty) = pool.search(pupil, first, rest, wanted, patience, job)?;
        if novelty < wanted {
            group.settled_for.insert(subject.fingerprint, novelty);
        }
        if novelty <= Novelty::Shared {
            self.exhausted = Some(subject.fingerprint);
        }
        pool.take(pupil, &*puzzle);
        self.subjects.insert(pupil % part.subjects.len());

        let index = *group.by_identity.entry(puzzle.identity()).or_insert(self.puzzles.len());
        if index == self.puzzles.len() {
            let code = Code::new(part.spec.name, &puzzle.printed_boards());
            self.puzzles.push(DealtPuzzle { puzzle, level, code });
        }
        group.puzzles.push(index);
        self.assignments.push(index);
        Ok(())
    }

    /// Gives the next pupil the puzzle of an earlier one at the same level. This is for a pupil
    /// beyond the teacher's limit on puzzles, or for one whose stream has given none.
    fn deal_again(&mut self, part: &Part, pupil: usize, limit: Option<usize>) -> Result<()> {
        let group = self.groups.entry(part.levels[pupil]).or_default();
        let earlier = group.puzzles.len();
        let lender = match limit {
            Some(limit) if earlier >= limit => earlier - limit,
            Some(_) | None => {
                self.exhausted = Some(part.subject_of(pupil).fingerprint);
                earlier / 2
            }
        };
        let index = *group.puzzles.get(lender).ok_or_else(|| unique::none_found("difficulty"))?;
        group.puzzles.push(index);
        self.assignments.push(index);
        Ok(())
    }
}

/// A kind with the settings of each of some requests, which differ in their boards.
pub fn prepare_each(
    spec: &KindSpec,
    requests: &[Request],
    job: &Job,
) -> Result<Vec<Box<dyn Kind>>> {
    let prepare = |(number, request): (usize, &Request)| {
        let prepared = check_board_fits(request).and_then(|()| (spec.prepare)(request, job));
        prepared.map_err(|error| {
            if requests.len() > 1 {
                error.context(catalogued!("shape-number", number))
            } else {
                error
            }
        })
    };
    (1..).zip(requests).map(prepare).collect()
}

/// The warning that there are too few puzzles to use each of the shapes.
pub fn unused_shapes(given: usize, used: usize) -> Remark {
    Remark::warning(catalogued!("shapes-unused", given, used))
}

/// Refuses a board that could not fit even on an empty page, before any work goes into dealing.
fn check_board_fits(request: &Request) -> Result<()> {
    let Request { board, paper, .. } = request;
    let size = SpanSize::squares((f64::from(board.cols()), f64::from(board.rows())));
    let largest = fit(paper.size, |square| paper.size_at(size, square));
    square::choose(None, largest, catalogued!("the-board"))?;
    Ok(())
}
