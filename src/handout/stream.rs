//! A pupil's own sequence of random puzzles.
//!
//! A stream is a series of numbered *tries*, each of which may give a puzzle. Every try has random
//! numbers of its own, so the threads have no effect on what is drawn.

use super::fingerprint::Fingerprint;
use super::kind::{Kind, Puzzle};
use crate::error::Result;
use crate::host::Job;
use crate::random::Random;
use crate::tile::unique::{Difficulty, TRIES_FOR_FIRST};

/// The puzzles of one kind and level that one pupil may get, in the order of preference.
#[derive(Clone)]
pub struct Stream<'a> {
    kind: &'a dyn Kind,
    level: Difficulty,
    seed: u64,
    /// The number of the next try.
    next_try: usize,
    /// How many tries have given no puzzle.
    failures: usize,
}

impl<'a> Stream<'a> {
    /// The stream that follows from a fingerprint.
    pub fn new(kind: &'a dyn Kind, level: Difficulty, source: Fingerprint) -> Self {
        Self { kind, level, seed: source.value(), next_try: 0, failures: 0 }
    }

    /// The next puzzle, or `None` once so many tries have failed that more are not worth making.
    pub fn draw(&mut self, job: &Job) -> Result<Option<Box<dyn Puzzle>>> {
        while self.failures < TRIES_FOR_FIRST {
            job.check()?;
            let random = Random::for_try(self.seed, self.next_try);
            self.next_try += 1;
            match self.kind.draw(self.level, random, job)? {
                Some(puzzle) => return Ok(Some(puzzle)),
                None => self.failures += 1,
            }
        }
        Ok(None)
    }
}
