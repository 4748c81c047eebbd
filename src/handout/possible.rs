//! "Which of these boards can be covered?" The others fail for reasons that a pupil can find.

use kurbo::{Rect, Size};

use super::puzzles::{BOARDS_ON_A_PAGE, Puzzle};
use super::{Handout, boards};
use crate::board::{Board, Window};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::language::say;
use crate::layout::{Frame, Span};
use crate::random::Random;
use crate::scene::{Align, Shape, Stroke};
use crate::tile::unique::Difficulty;
use crate::tile::{Reason, TileGrid, Tiling, plain_reason};

/// Rows and columns. Six of any of them make one row of the key.
const SHAPES: [(u32, u32); 11] =
    [(3, 3), (3, 4), (3, 5), (4, 3), (4, 4), (4, 5), (5, 3), (5, 4), (5, 5), (6, 3), (6, 4)];
const LARGEST_SHAPE: u64 = 25;
const MOST_DEFECTS: u32 = 4;
/// Defects leave room for two tiles.
const LEAST_FREE: usize = 6;
/// The search for one sort of board ends after random boards of so many squares in all.
const SEARCHED_SQUARES: u64 = 40_000;
/// Under each board, for the pupil's answer.
const ANSWER: Span = Span::ems(6.4);
const WRITING_LINES: Span = Span::ems(1.8);

/// What a board on the page is like.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Tileable,
    WrongArea,
    Unreachable,
    CutOff,
    TooManyDots,
}

impl Sort {
    /// The ways to fail, from the one that every page has.
    fn at(level: Difficulty) -> &'static [Self] {
        match level {
            Difficulty::Easy => &[Self::WrongArea, Self::Unreachable],
            Difficulty::Medium => &[Self::CutOff, Self::WrongArea, Self::Unreachable],
            Difficulty::Hard => {
                &[Self::TooManyDots, Self::CutOff, Self::TooManyDots, Self::WrongArea]
            }
        }
    }

    fn of(reason: Option<Reason>) -> Self {
        match reason {
            None => Self::Tileable,
            Some(Reason::Area) => Self::WrongArea,
            Some(Reason::Unreachable(_)) => Self::Unreachable,
            Some(Reason::Marked { .. }) => Self::TooManyDots,
            Some(_) => Self::CutOff,
        }
    }
}

impl Handout {
    /// From a third to two thirds of them have no tiling, so that the last answer cannot be guessed.
    pub(super) fn mixed_boards(
        &self,
        level: Difficulty,
        draw: (u64, usize),
        job: &Job,
    ) -> Result<Puzzle> {
        let (random, count) = (
            &mut Random::for_try(draw.0, draw.1),
            self.per_page.unwrap_or(BOARDS_ON_A_PAGE) as u32,
        );
        let failing = random.between(count / 3, (2 * count).div_ceil(3)) as usize;
        let sorts = Sort::at(level)
            .iter()
            .copied()
            .cycle()
            .take(failing)
            .chain(std::iter::repeat(Sort::Tileable));
        let mut boards = Puzzle::new();
        for sort in sorts.take(count as usize) {
            boards.push(self.board_of(sort, &boards, random, job)?);
        }
        random.shuffle(&mut boards);
        Ok(boards)
    }

    /// A board that is unlike some others. The teacher's own may not fail in the way that is wanted,
    /// and then any plain way will do.
    fn board_of(
        &self,
        wanted: Sort,
        others: &Puzzle,
        random: &mut Random,
        job: &Job,
    ) -> Result<Tiling> {
        let mut second_best = None;
        let area = if self.has_teachers_board { self.board.bounds().area() } else { LARGEST_SHAPE };
        for _ in 0..(SEARCHED_SQUARES / area).max(1) {
            let board = self.random_board(random)?;
            let is_like = |other: &Board| {
                other.bounds() == board.bounds() && other.defects() == board.defects()
            };
            let is_new = !others.iter().map(Tiling::board).any(is_like);
            match Sort::of(plain_reason(&board, job)?) {
                // The few whole rectangles that work would come up again and again.
                Sort::Tileable
                    if wanted == Sort::Tileable
                        && is_new
                        && (self.has_teachers_board || !board.defects().is_empty()) =>
                {
                    if let Ok(tiling) = Tiling::attempt(&board, None, job)? {
                        return Ok(tiling);
                    }
                }
                Sort::Tileable => {}
                sort if sort == wanted && is_new => return Tiling::as_given(&board),
                _ => second_best = Some(board).filter(|_| is_new).or(second_best),
            }
        }
        let board = second_best.filter(|_| wanted != Sort::Tileable).ok_or_else(|| {
            Error::gave_up("found too few different boards of that size, with a tiling and without")
                .hint("leave out the size, or choose a larger one")
        })?;
        Tiling::as_given(&board)
    }

    /// The teacher's board or one of ours, with a few more defects.
    fn random_board(&self, random: &mut Random) -> Result<Board> {
        // A shape is drawn even if it is not used, since a seed must keep its puzzles.
        let board = match random.choose(&SHAPES).filter(|_| !self.has_teachers_board) {
            Some(&(rows, cols)) => Board::new(rows, cols)?,
            None => self.board.clone(),
        };
        let free = Vec::from_iter(TileGrid::new(&board)?.open_cells());
        let count =
            (random.between(0, MOST_DEFECTS) as usize).min(free.len().saturating_sub(LEAST_FREE));
        let holed =
            random.sample(&free, count).into_iter().try_fold(board.clone(), Board::with_defect)?;
        // With a whole edge crossed out, it would only be a smaller board.
        let keeps_outline =
            Window::around(TileGrid::new(&holed)?.open_cells()) == Window::around(free);
        Ok(if keeps_outline { holed } else { board })
    }

    pub(super) fn possible(&self, puzzle: &Puzzle, room: Size, job: &Job) -> Result<Frame> {
        let paper = &self.paper;
        boards::page(self, puzzle, room, paper.px(ANSWER), job, |width| {
            let side = 0.85 * paper.scale.em;
            let choice = |id| {
                let label = paper.text(
                    say!(self.language(), id),
                    1.0,
                    (width - 1.6 * side).max(side),
                    0,
                )?;
                Ok(Frame::level_row([tick_box(side), label], 0.6 * side))
            };
            let choices = Frame::stack(
                ["yes", "no"].map(choice).into_iter().collect::<Result<Vec<_>>>()?,
                0.0,
                Align::Left,
            );
            let lines = paper
                .lines(Size::new(width, paper.px(ANSWER) - choices.size.height), WRITING_LINES);
            Ok(Frame::stack([choices, lines], 0.0, Align::Left))
        })
    }

    /// In a few words, for beneath the picture of the argument.
    pub(super) fn verdict(&self, board: &Board, reason: &Reason) -> String {
        let (language, free) = (self.language(), board.free_squares());
        match *reason {
            Reason::Area => say!(language, "key-area", count = free),
            Reason::Unreachable(_) => say!(language, "key-unreachable"),
            Reason::Room(ref room) => say!(language, "key-room", count = room.len()),
            Reason::Marked { count, .. } => {
                say!(language, "key-marked", dots = count, tiles = free / 3)
            }
            _ => say!(language, "no-tiling", reason = reason.describe(board, language)),
        }
    }
}

fn tick_box(side: f64) -> Frame {
    Frame::drawn((side, side), move |canvas| {
        let outline = Stroke::new(canvas.design.inks.text, side / 14.0);
        canvas.add(
            Shape::new(Rect::from_origin_size(canvas.origin, (side, side)).inset(-outline.width))
                .stroke(outline),
        );
        Ok(())
    })
}
