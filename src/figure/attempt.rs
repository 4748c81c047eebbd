//! The figure of `steps` for a board that is not solved: somebody's tiles, and then where they are stuck.

use super::board::{BoardView, Sign, outlines};
use super::series::Series;
use super::steps::{Steps, Stride};
use super::why::draw_stranded;
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::{Canvas, Design, Envelope, Needs, Px, Scale, SpanSize};
use crate::scene::text::Prose;
use crate::tile::{Reason, TileGrid, deduce, plain_reason};

/// A series with a part for each step, and one more if the tiles have led to a dead end.
pub struct Attempt {
    steps: Steps,
    /// The board with all its tiles.
    view: BoardView,
    dead_end: Option<DeadEnd>,
}

/// What can no longer be covered.
enum DeadEnd {
    /// No tile fits on any of these squares. There is at least one.
    Stranded(Vec<Cell>),
    /// These squares are shut in, and their number is not a multiple of 3.
    Room(Vec<Cell>),
}

impl Attempt {
    pub fn new(view: BoardView, stride: Stride, job: &Job) -> Result<Self> {
        let view = view.with_space_for_outlines();
        let board = view.tiling.board();
        let stranded: Vec<_> =
            deduce::stranded_squares(&TileGrid::new(board)?, board.bounds()).collect();
        let signs: Vec<_> = stranded.iter().map(|&cell| (cell, Sign::SYMBOL)).collect();
        let dead_end = if !stranded.is_empty() {
            Some(DeadEnd::Stranded(stranded))
        } else if let Some(Reason::Room(mut room)) = plain_reason(board, job)? {
            room.sort_unstable();
            Some(DeadEnd::Room(room))
        } else {
            None
        };
        let view = view.with_signs(signs);
        Ok(Self { steps: Steps::new(view.clone(), stride)?, view, dead_end })
    }

    /// Whether gaps or blocks leave nothing of the dead end in sight.
    pub fn hides_dead_end(&self) -> bool {
        let Some(DeadEnd::Stranded(squares) | DeadEnd::Room(squares)) = &self.dead_end else {
            return false;
        };
        !squares.iter().any(|&cell| is_in_sight(cell, &self.view))
    }

    /// Whether the last part shows squares that cannot be covered.
    pub fn is_stuck(&self) -> bool {
        self.dead_end.is_some()
    }
}

fn is_in_sight(cell: Cell, view: &BoardView) -> bool {
    view.geometry.shows(cell) && !view.is_under_block(cell)
}

impl Series for Attempt {
    fn len(&self) -> usize {
        self.steps.len() + usize::from(self.is_stuck())
    }

    fn size(&self) -> SpanSize {
        self.steps.size()
    }

    fn envelope(&self, part: usize, scale: Scale) -> Envelope {
        self.steps.envelope(part, scale)
    }

    fn needs(&self, scale: Scale, design: &Design) -> Needs {
        self.steps.needs(scale, design)
    }

    fn squares(&self) -> u64 {
        self.steps.squares()
    }

    fn overhang(&self, scale: Scale) -> Px {
        self.steps.overhang(scale)
    }

    fn draw(&self, part: usize, canvas: &mut Canvas) -> Result<()> {
        let Some(dead_end) = self.dead_end.as_ref().filter(|_| part == self.steps.len()) else {
            return self.steps.draw(part, canvas);
        };
        let board = self.view.paint(canvas)?;
        let inks = &canvas.design.inks;
        match dead_end {
            DeadEnd::Stranded(squares) => {
                for &cell in squares.iter().filter(|&&cell| is_in_sight(cell, &self.view)) {
                    draw_stranded(cell, &self.view, &board, canvas);
                }
            }
            DeadEnd::Room(room) => {
                canvas.add(
                    outlines::squares(&board, room, inks.accent).translucent_fill(inks.accent),
                );
            }
        }
        self.view.paint_marks(&board, canvas)
    }

    fn describe(&self) -> String {
        let reason = match &self.dead_end {
            None => return self.steps.describe(),
            Some(DeadEnd::Stranded(squares)) => Reason::Unreachable(squares[0]),
            Some(DeadEnd::Room(room)) => Reason::Room(room.clone()),
        };
        let language = &self.view.language;
        let reason = reason.describe(self.view.tiling.board(), language);
        sentences([self.steps.describe(), say!(language, "step-stuck-reason", reason = reason)])
    }

    fn caption(&self, part: usize) -> Prose {
        if part == self.steps.len() {
            say!(self.view.language, "step-stuck").into()
        } else {
            self.steps.caption(part)
        }
    }

    fn has_captions_as_frames(&self) -> bool {
        false
    }

    fn subject(&self) -> Option<(&Board, Cell)> {
        self.view.subject()
    }
}
