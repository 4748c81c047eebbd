//! The towers of Hanoi.

mod stand;

use std::io::Write;
use std::{fmt, str::FromStr};

use stand::Stand;

use super::{Topic, readable, writable};
use crate::error::{Error, Result};
use crate::figure::Sketch;
use crate::host::Job;
use crate::language::{Language, say};
use crate::layout::Design;

const PEGS: [&str; 3] = ["A", "B", "C"];
const MOST_DRAWN: usize = 10;
const MOST_PANELS: usize = 32;
const MOST_WRITTEN: usize = 25;

pub struct Hanoi {
    pub discs: usize,
    pub story: Story,
}

pub enum Story {
    Solution,
    /// The recursive idea, in four panels.
    Overview,
    Replay(Vec<Move>),
}

#[derive(Clone, Copy)]
pub struct Move {
    from: usize,
    to: usize,
}

/// The discs on each peg from the bottom up, by size from 0.
#[derive(Clone)]
struct Towers([Vec<usize>; 3]);

/// A picture: the towers, and the move that led to them or that they do not allow.
struct Position {
    towers: Towers,
    arrow: Option<Move>,
    is_illegal: bool,
    caption: String,
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let letters = text.chars().filter(|c| !" ->→".contains(*c));
        match *Vec::from_iter(letters.map(|letter| "ABC".find(letter.to_ascii_uppercase()))) {
            [Some(from), Some(to)] if from != to => Ok(Self { from, to }),
            _ => Err(Error::input(format!("`{text}` is not a move"))
                .hint("name two of the pegs A, B and C for each, as in AC,AB,CB")),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", PEGS[self.from], PEGS[self.to])
    }
}

impl Towers {
    fn new(discs: usize) -> Self {
        Self([(0..discs).rev().collect(), Vec::new(), Vec::new()])
    }

    /// Makes a move, or says why it is illegal.
    fn play(&mut self, Move { from, to }: Move, language: &Language) -> Result<(), String> {
        match (self.0[from].last(), self.0[to].last()) {
            (None, _) => Err(say!(language, "hanoi-empty", peg = PEGS[from])),
            (Some(disc), Some(below)) if disc > below => {
                Err(say!(language, "hanoi-smaller", peg = PEGS[to]))
            }
            _ => {
                self.shift(1, Move { from, to });
                Ok(())
            }
        }
    }

    fn shift(&mut self, count: usize, Move { from, to }: Move) {
        let lifted = self.0[from].split_off(self.0[from].len() - count);
        self.0[to].extend(lifted);
    }
}

fn solve(
    discs: usize,
    Move { from, to }: Move,
    each: &mut dyn FnMut(Move) -> Result<()>,
) -> Result<()> {
    let Some(above) = discs.checked_sub(1) else { return Ok(()) };
    let spare = 3 - from - to;
    solve(above, Move { from, to: spare }, each)?;
    each(Move { from, to })?;
    solve(above, Move { from: spare, to }, each)
}

impl Hanoi {
    /// The first illegal move of a replay: how many come before it, and what is wrong with it.
    pub fn first_illegal(&self) -> Option<(usize, String)> {
        let Story::Replay(moves) = &self.story else { return None };
        // This runs before too many discs are refused, so it must not hold them all.
        let mut towers = Towers::new(self.discs.min(MOST_WRITTEN));
        moves
            .iter()
            .enumerate()
            .find_map(|(nth, &step)| Some((nth, towers.play(step, &Language::default()).err()?)))
    }

    fn moves(&self, each: &mut dyn FnMut(Move) -> Result<()>) -> Result<()> {
        match &self.story {
            Story::Replay(moves) => moves
                .iter()
                .copied()
                .take(self.first_illegal().map_or(usize::MAX, |(nth, _)| nth + 1))
                .try_for_each(each),
            _ => solve(self.discs, Move { from: 0, to: 2 }, each),
        }
    }

    fn positions(&self, language: &Language) -> Result<Vec<Position>> {
        let mut towers = Towers::new(self.discs);
        let mut positions = vec![Position {
            towers: towers.clone(),
            arrow: None,
            is_illegal: false,
            caption: say!(language, "step-start"),
        }];
        if let Story::Overview = self.story {
            let rest = self.discs - 1;
            for (count, id, from, to) in
                [(rest, "hanoi-rest", 0, 1), (1, "hanoi-largest", 0, 2), (rest, "hanoi-rest", 1, 2)]
            {
                towers.shift(count, Move { from, to });
                let caption = say!(language, id, count = count, peg = PEGS[to]);
                positions.push(Position {
                    towers: towers.clone(),
                    arrow: Some(Move { from, to }),
                    is_illegal: false,
                    caption,
                });
            }
            return Ok(positions);
        }
        self.moves(&mut |step| {
            let (played, way) =
                (towers.play(step, language), format!("{} → {}", PEGS[step.from], PEGS[step.to]));
            let caption = played.as_ref().map_or_else(
                |why| say!(language, "hanoi-illegal", way = &*way, reason = &**why),
                |()| way.clone(),
            );
            positions.push(Position {
                towers: towers.clone(),
                arrow: Some(step),
                is_illegal: played.is_err(),
                caption,
            });
            Ok(())
        })?;
        Ok(positions)
    }
}

impl Topic for Hanoi {
    fn figure(&self, in_frames: bool, design: &Design, _: &Job) -> Result<Sketch> {
        if !in_frames && matches!(self.story, Story::Solution) {
            let what = format!("discs in panels ({MOST_DRAWN} as frames)");
            readable(self.discs, MOST_PANELS.ilog2() as usize, &what)?;
        } else {
            readable(self.discs, MOST_DRAWN, "discs")?;
        }
        let is_overview = matches!(self.story, Story::Overview);
        if is_overview && self.discs < 2 {
            return Err(Error::input("the overview needs 2 discs or more").hint("try --discs 5"));
        }
        let positions = self.positions(&design.language)?;
        if !in_frames {
            readable(positions.len(), MOST_PANELS, "panels")?;
        }

        let stand = Stand::new(self.discs);
        let captions = Vec::from_iter(positions.iter().map(|position| position.caption.clone()));
        let alt = say!(design.language, "hanoi", count = self.discs);
        Ok(Sketch::new(stand.size(), alt, move |part, canvas| {
            stand.draw(&positions[part], is_overview, canvas)
        })
        .parts(captions))
    }

    fn admit_text(&self) -> Result<()> {
        writable(self.discs, MOST_WRITTEN, "discs")
    }

    fn write_text(&self, out: &mut dyn Write, _: &Job) -> Result<()> {
        self.moves(&mut |step| Ok(writeln!(out, "{step}")?))
    }
}
