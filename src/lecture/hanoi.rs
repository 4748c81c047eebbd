//! The towers of Hanoi.

use std::io::Write;
use std::{fmt, str::FromStr};

use kurbo::{BezPath, Line, Point, Rect, Vec2};

use super::{Topic, readable, writable};
use crate::error::{Error, Result};
use crate::figure::{Canvas, Sketch};
use crate::scene::{Align, Shape, Stroke};

const PEGS: [&str; 3] = ["A", "B", "C"];
const MOST_DRAWN: usize = 10;
const MOST_PANELS: usize = 32;
const MOST_WRITTEN: usize = 25;

pub struct Hanoi {
    pub discs: usize,
    pub show: Show,
}

pub enum Show {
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
struct Scene {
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
    fn play(&mut self, Move { from, to }: Move) -> Result<(), String> {
        match (self.0[from].last(), self.0[to].last()) {
            (None, _) => Err(format!("{} is empty", PEGS[from])),
            (Some(disc), Some(below)) if disc > below => {
                Err(format!("{} has a smaller disc", PEGS[to]))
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
        let Show::Replay(moves) = &self.show else { return None };
        let mut towers = Towers::new(self.discs.min(MOST_WRITTEN));
        moves.iter().enumerate().find_map(|(nth, &step)| Some((nth, towers.play(step).err()?)))
    }

    fn moves(&self, each: &mut dyn FnMut(Move) -> Result<()>) -> Result<()> {
        match &self.show {
            Show::Replay(moves) => moves
                .iter()
                .copied()
                .take(self.first_illegal().map_or(usize::MAX, |(nth, _)| nth + 1))
                .try_for_each(each),
            _ => solve(self.discs, Move { from: 0, to: 2 }, each),
        }
    }

    fn scenes(&self) -> Result<Vec<Scene>> {
        let mut towers = Towers::new(self.discs);
        let mut scenes = vec![Scene {
            towers: towers.clone(),
            arrow: None,
            is_illegal: false,
            caption: "start".into(),
        }];
        if let Show::Overview = self.show {
            let rest = format!("the other {}", self.discs - 1);
            for (count, what, from, to) in [
                (self.discs - 1, &*rest, 0, 1),
                (1, "the largest", 0, 2),
                (self.discs - 1, &rest, 1, 2),
            ] {
                towers.shift(count, Move { from, to });
                let caption = format!("move {what} to {}", PEGS[to]);
                scenes.push(Scene {
                    towers: towers.clone(),
                    arrow: Some(Move { from, to }),
                    is_illegal: false,
                    caption,
                });
            }
            return Ok(scenes);
        }
        self.moves(&mut |step| {
            let (played, way) =
                (towers.play(step), format!("{} → {}", PEGS[step.from], PEGS[step.to]));
            let caption = played
                .as_ref()
                .map_or_else(|why| format!("{way} is illegal: {why}"), |()| way.clone());
            scenes.push(Scene {
                towers: towers.clone(),
                arrow: Some(step),
                is_illegal: played.is_err(),
                caption,
            });
            Ok(())
        })?;
        Ok(scenes)
    }
}

impl Topic for Hanoi {
    fn figure(&self, in_frames: bool) -> Result<Sketch> {
        let is_long = !in_frames && matches!(self.show, Show::Solution);
        match is_long {
            true => readable(
                self.discs,
                MOST_PANELS.ilog2() as usize,
                "discs in panels (10 as frames)",
            )?,
            false => readable(self.discs, MOST_DRAWN, "discs")?,
        }
        if matches!(self.show, Show::Overview) && self.discs < 2 {
            return Err(Error::input("the overview needs 2 discs or more").hint("try --discs 5"));
        }
        let scenes = self.scenes()?;
        readable(if in_frames { 0 } else { scenes.len() }, MOST_PANELS, "panels")?;

        let (stand, is_overview) = (Stand::new(self.discs), matches!(self.show, Show::Overview));
        let captions = Vec::from_iter(scenes.iter().map(|scene| scene.caption.clone()));
        let alt = format!("The towers of Hanoi with {} discs, which start on peg A.", self.discs);
        let size = (3.0 * stand.span, stand.floor + 1.5 * stand.text);
        Ok(Sketch::new(size, alt, move |part, canvas| {
            stand.draw(&scenes[part], is_overview, canvas)
        })
        .parts(captions))
    }

    fn admit_text(&self) -> Result<()> {
        writable(self.discs, MOST_WRITTEN, "discs")
    }

    fn write_text(&self, out: &mut dyn Write) -> Result<()> {
        self.moves(&mut |step| Ok(writeln!(out, "{step}")?))
    }
}

/// The measures of the picture. A disc is one unit thick.
#[derive(Clone, Copy)]
struct Stand {
    discs: usize,
    /// From one peg to the next.
    span: f64,
    /// The heights of the pegs' tops and of their feet.
    top: f64,
    floor: f64,
    text: f64,
}

impl Stand {
    fn new(discs: usize) -> Self {
        let span = Self::width(discs) - 0.4;
        let top = 0.36 * span;
        Self { discs, span, top, floor: top + discs as f64 + 0.7, text: 0.22 * span }
    }

    fn width(disc: usize) -> f64 {
        2.0 + 1.1 * disc as f64
    }

    fn middle(self, peg: usize) -> f64 {
        (peg as f64 + 0.5) * self.span
    }

    fn draw(self, scene: &Scene, is_overview: bool, canvas: &mut Canvas) -> Result<()> {
        let (inks, pitch) = (&canvas.design.inks, canvas.pitch);
        let bar = |canvas: &mut Canvas, from, to| {
            let line = Line::new(canvas.at(Point::from(from)), canvas.at(Point::from(to)));
            canvas.add(
                Shape::new(line)
                    .stroke(Stroke::round(inks.quiet, 0.25 * pitch))
                    .on(inks.background),
            );
        };
        bar(canvas, (0.15, self.floor + 0.15), (3.0 * self.span - 0.15, self.floor + 0.15));
        for (peg, discs) in scene.towers.0.iter().enumerate() {
            let x = self.middle(peg);
            bar(canvas, (x, self.top), (x, self.floor));
            canvas.label(
                PEGS[peg],
                Point::new(x, self.floor + self.text),
                self.text,
                Align::Centre,
                [inks.text, inks.ground()],
            )?;
            for (height, &disc) in discs.iter().enumerate() {
                let rect = Rect::from_center_size(
                    canvas.at((x, self.floor - height as f64 - 0.5)),
                    (Self::width(disc) * pitch, pitch),
                );
                let fill =
                    inks.fill(if is_overview { usize::from(disc + 1 < self.discs) } else { disc });
                let wall = Stroke::round(inks.wall, (pitch / 14.0).max(1.0));
                canvas.add(
                    Shape::new(rect.to_rounded_rect(0.4 * pitch))
                        .fill(fill)
                        .stroke(wall)
                        .on(inks.background),
                );
            }
        }
        scene.arrow.into_iter().for_each(|step| self.arrow(step, scene.is_illegal, canvas));
        Ok(())
    }

    /// An arc from one peg to the other, crossed out if the move is illegal.
    fn arrow(self, Move { from, to }: Move, is_illegal: bool, canvas: &mut Canvas) {
        let (foot, size) = (self.top - 0.1 * self.span, 0.1 * self.span * canvas.pitch);
        let (start, end) =
            (canvas.at((self.middle(from), foot)), canvas.at((self.middle(to), foot)));
        let bend = start.midpoint(end) - (0.0, 1.3 * foot * canvas.pitch);
        let back = (bend - end).normalize() * size;
        let mut path = BezPath::new();
        path.move_to(start);
        path.quad_to(bend, end);
        path.move_to(end + back + back.turn_90() * 0.55);
        path.line_to(end);
        path.line_to(end + back - back.turn_90() * 0.55);
        let crest = start.midpoint(end).midpoint(bend);
        for arm in [Vec2::new(0.8, 0.8) * size, Vec2::new(0.8, -0.8) * size]
            .into_iter()
            .filter(|_| is_illegal)
        {
            path.move_to(crest - arm);
            path.line_to(crest + arm);
        }
        let inks = &canvas.design.inks;
        let stroke = if is_illegal {
            Stroke::round(inks.accent, 0.4 * size)
        } else {
            Stroke::round(inks.text, 0.22 * size)
        };
        canvas.add(Shape::new(path).stroke(stroke).on(inks.background));
    }
}
