//! `lecture hanoi`: the towers of Hanoi. This file plays the moves, and `stand.rs` draws them.

mod stand;
mod trace;

use std::fmt;
use std::io::Write;
use std::str::FromStr;
use std::sync::Arc;

use stand::Stand;

use super::Topic;
use super::limits::{check_drawable, check_traceable, check_writable};
use crate::error::{Error, Result};
use crate::figure::Sketch;
use crate::figure::trace::TraceFigure;
use crate::host::Job;
use crate::language::{Language, say};
use crate::layout::Design;
use crate::message::{Message, catalogued};
use crate::option::Key;
use crate::recipe::spec::Spec;
use crate::recipe::{Log, Plan};

const PEGS: [&str; 3] = ["A", "B", "C"];
const MOST_DISCS_DRAWN: usize = 10;
const MOST_DISCS_TRACED: usize = 8;
const MOST_PANELS: usize = 32;
const MOST_DISCS_WRITTEN: usize = 25;

pub fn spec() -> Spec {
    super::spec("hanoi", "A tower of discs going from peg A to peg C", topic)
        .examples("Examples:\n  triomino lecture hanoi --discs 5 --overview -o idea.png")
        .with(&[Key::DISCS, Key::OVERVIEW, Key::MOVES])
}

fn topic(plan: &Plan, log: &mut Log) -> Result<Arc<dyn Topic>> {
    let options = &plan.recipe.figure;
    let story = if options.overview() {
        Story::Overview
    } else if options.moves.is_empty() {
        Story::Solution
    } else {
        let moves: Result<_> = options.moves.iter().map(|text| text.parse()).collect();
        Story::Replay(moves.map_err(|error| error.in_option(Key::MOVES))?)
    };
    let hanoi = Hanoi { discs: options.discs() as usize, story };
    if let Some((index, why)) = hanoi.first_illegal() {
        log.note(catalogued!("illegal-move", number = index + 1, english_why = why));
    }
    Ok(Arc::new(hanoi))
}

/// A tower of a given number of discs on peg A, and what is to be shown of moving it to C.
struct Hanoi {
    discs: usize,
    story: Story,
}

/// Which moves are shown.
enum Story {
    /// Every move of the shortest solution.
    Solution,
    /// The recursive idea, in four panels.
    Overview,
    /// The user's own moves, up to the first that is illegal.
    Replay(Vec<Move>),
}

/// A move between two pegs, by their indices.
#[derive(Clone, Copy)]
struct Move {
    from: usize,
    to: usize,
}

/// The discs on each peg from the bottom up. A disc is its size, and the smallest is 0.
#[derive(Clone)]
struct Towers([Vec<usize>; 3]);

/// One part of the figure.
struct Position {
    towers: Towers,
    /// The move that led to these towers, or that they do not allow.
    last_move: Option<Move>,
    is_illegal: bool,
    caption: String,
}

impl Move {
    /// The third peg.
    fn spare(self) -> usize {
        3 - self.from - self.to
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let letters = text.chars().filter(|c| !" ->→".contains(*c));
        let pegs: Vec<Option<usize>> =
            letters.map(|letter| "ABC".find(letter.to_ascii_uppercase())).collect();
        match pegs[..] {
            [Some(from), Some(to)] if from != to => Ok(Self { from, to }),
            _ => {
                Err(Error::input(catalogued!("not-a-move", text))
                    .hint(catalogued!("not-a-move-hint")))
            }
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

    /// Moves one disc, or says why that is illegal.
    fn play(&mut self, step: Move, language: &Language) -> Result<(), String> {
        let Some(disc) = self.0[step.from].last() else {
            return Err(say!(language, "hanoi-empty", peg = PEGS[step.from]));
        };
        if self.0[step.to].last().is_some_and(|below| disc > below) {
            return Err(say!(language, "hanoi-smaller", peg = PEGS[step.to]));
        }
        self.move_stack(1, step);
        Ok(())
    }

    /// Moves the top `count` discs as one, with no regard to the rules.
    fn move_stack(&mut self, count: usize, step: Move) {
        let source = &mut self.0[step.from];
        let lifted = source.split_off(source.len() - count);
        self.0[step.to].extend(lifted);
    }
}

/// Visits the moves that take a tower of a given number of discs from one peg to another.
fn solve(discs: usize, goal: Move, visit: &mut dyn FnMut(Move) -> Result<()>) -> Result<()> {
    if discs == 0 {
        return Ok(());
    }
    let spare = goal.spare();
    solve(discs - 1, Move { from: goal.from, to: spare }, visit)?;
    visit(goal)?;
    solve(discs - 1, Move { from: spare, to: goal.to }, visit)
}

impl Hanoi {
    /// The first illegal move of a replay: how many come before it, and what is wrong with it.
    fn first_illegal(&self) -> Option<(usize, String)> {
        let Story::Replay(moves) = &self.story else { return None };
        // This runs before too many discs are refused, so it must not hold them all.
        let mut towers = Towers::new(self.discs.min(MOST_DISCS_WRITTEN));
        let english = Language::default();
        for (index, &step) in moves.iter().enumerate() {
            if let Err(reason) = towers.play(step, &english) {
                return Some((index, reason));
            }
        }
        None
    }

    /// Visits the single moves of the story. A replay ends with its first illegal one.
    fn for_each_move(&self, visit: &mut dyn FnMut(Move) -> Result<()>) -> Result<()> {
        match &self.story {
            Story::Solution | Story::Overview => solve(self.discs, Move { from: 0, to: 2 }, visit),
            Story::Replay(moves) => {
                let count = self.first_illegal().map_or(moves.len(), |(index, _)| index + 1);
                for &step in &moves[..count] {
                    visit(step)?;
                }
                Ok(())
            }
        }
    }

    fn start(&self, language: &Language) -> Position {
        Position {
            towers: Towers::new(self.discs),
            last_move: None,
            is_illegal: false,
            caption: say!(language, "step-start"),
        }
    }

    /// The start, and the position after each of the three steps of the recursion.
    fn overview(&self, language: &Language) -> Vec<Position> {
        let rest = self.discs - 1;
        let steps = [
            (rest, Move { from: 0, to: 1 }, "hanoi-rest"),
            (1, Move { from: 0, to: 2 }, "hanoi-largest"),
            (rest, Move { from: 1, to: 2 }, "hanoi-rest"),
        ];
        let mut towers = Towers::new(self.discs);
        let mut positions = vec![self.start(language)];
        for (count, step, id) in steps {
            towers.move_stack(count, step);
            positions.push(Position {
                towers: towers.clone(),
                last_move: Some(step),
                is_illegal: false,
                caption: say!(language, id, count = count, peg = PEGS[step.to]),
            });
        }
        positions
    }

    /// The start, and the position after each single move.
    fn every_position(&self, language: &Language) -> Result<Vec<Position>> {
        let mut towers = Towers::new(self.discs);
        let mut positions = vec![self.start(language)];
        self.for_each_move(&mut |step| {
            let way = format!("{} → {}", PEGS[step.from], PEGS[step.to]);
            let outcome = towers.play(step, language);
            let is_illegal = outcome.is_err();
            let caption = match outcome {
                Ok(()) => way,
                Err(reason) => say!(language, "hanoi-illegal", way = way, reason = reason),
            };
            positions.push(Position {
                towers: towers.clone(),
                last_move: Some(step),
                is_illegal,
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
            let what = catalogued!("noun-discs-in-panels", most = MOST_DISCS_DRAWN);
            check_drawable(self.discs, MOST_PANELS.ilog2() as usize, what)?;
        } else {
            check_drawable(self.discs, MOST_DISCS_DRAWN, catalogued!("noun-discs"))?;
        }
        let is_overview = matches!(self.story, Story::Overview);
        if is_overview && self.discs < 2 {
            return Err(Error::input(catalogued!("overview-needs-discs"))
                .hint(catalogued!("try", setting = Message::setting(Key::DISCS, 5))));
        }
        let language = &design.language;
        let positions =
            if is_overview { self.overview(language) } else { self.every_position(language)? };
        if !in_frames {
            check_drawable(positions.len(), MOST_PANELS, catalogued!("noun-panels"))?;
        }

        let stand = Stand::new(self.discs, is_overview);
        let captions: Vec<String> =
            positions.iter().map(|position| position.caption.clone()).collect();
        let sketch = Sketch::new(
            stand.size(),
            say!(language, "hanoi", count = self.discs),
            move |scale, _| stand.needs(scale),
            move |part, canvas| stand.draw(&positions[part], canvas),
        );
        Ok(sketch.with_parts(captions))
    }

    fn trace(&self, design: &Design, _: &Job) -> Result<TraceFigure> {
        check_traceable(self.discs, MOST_DISCS_TRACED, catalogued!("noun-discs"))?;
        trace::figure(self.discs, design)
    }

    fn check_text_length(&self) -> Result<()> {
        check_writable(self.discs, MOST_DISCS_WRITTEN, catalogued!("noun-discs"))
    }

    fn write_text(&self, out: &mut dyn Write, _: &Job) -> Result<()> {
        self.for_each_move(&mut |step| Ok(writeln!(out, "{step}")?))
    }
}
