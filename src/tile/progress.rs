//! A tiling as it is laid: step by step, and region by region.

use super::{Cover, Method, Placement, Tiling};
use crate::board::{Cell, Window};
use crate::error::{Error, Result};
use crate::message::{Message, message};

/// The highest number and the greatest depth that a tile may have, and still show.
#[derive(Clone, Copy, Debug)]
pub struct Cutoff {
    number: u64,
    depth: u8,
}

impl Tiling {
    /// This tiling after so many steps, and down to so many levels. With neither, it stays as it is.
    pub(crate) fn until(&self, step: Option<u64>, levels: Option<u32>) -> Result<Self> {
        if let Some(step) = step.filter(|&step| step > self.steps()) {
            return Err(Error::input(format!("there is no step {step}"))
                .hint(format!("the steps run from 0 to {}", self.steps()))
                .about("step"));
        }
        let order = levels.map(|_| self.levels_for("--depth")).transpose();
        let order = order.map_err(|error| error.about("depth"))?;
        let step = step.filter(|&step| step < self.steps());
        let levels = levels.filter(|&levels| Some(levels) < order.map(u32::from));
        let number = match (step, levels) {
            (None, None) => return Ok(self.clone()),
            (_, Some(0)) => 0,
            (None, _) => u64::MAX,
            (Some(step), _) => self.laid_at(step + 1).map_or(u64::MAX, |next| next.number - 1),
        };
        let depth = levels.map_or(u8::MAX, |levels| levels.saturating_sub(1) as u8);
        Ok(Self { last: Some(Cutoff { number, depth }), ..self.clone() })
    }

    /// With only the board's given tiles showing.
    pub(crate) fn unlaid(self) -> Self {
        let last_given = self.board.given().last().map_or(0, |&(number, _)| number);
        let cutoff = Cutoff { number: last_given, depth: u8::MAX };
        Self { last: (last_given < self.last_number()).then_some(cutoff), ..self }
    }

    /// With every tile showing.
    pub(crate) fn whole(&self) -> Self {
        Self { last: None, ..self.clone() }
    }

    pub(crate) fn is_cut_short(&self) -> bool {
        self.last.is_some()
    }

    pub(crate) fn shows(&self, tile: &Placement) -> bool {
        self.last.is_none_or(|last| tile.number <= last.number && tile.depth <= Some(last.depth))
    }

    /// Whether it shows no tile at all.
    pub(crate) fn is_blank(&self) -> bool {
        let first = match &self.method {
            Method::Recursive(method) => method.numbered(1),
            Method::Stored(method) => method.nth(0),
            Method::Bare => None,
        };
        first.is_none_or(|tile| !self.shows(&tile))
    }

    /// Whether no step has been taken.
    pub(crate) fn shows_only_given(&self) -> bool {
        self.laid_at(1).is_none_or(|first| !self.shows(&first))
    }

    pub(crate) fn has_free_squares(&self) -> bool {
        let board = &self.board;
        self.is_cut_short()
            || 3 * (self.tile_count() - board.given().len() as u64) < board.free_squares()
    }

    /// The tiles that lie there before the first step. A tiling that was given whole has none,
    /// or there would be nothing to step through.
    fn head_start(&self) -> u64 {
        if self.board.free_squares() == 0 { 0 } else { self.board.given().len() as u64 }
    }

    pub(crate) fn steps(&self) -> u64 {
        self.tile_count() - self.head_start()
    }

    /// The tile that a step lays, counting from 1.
    pub(crate) fn laid_at(&self, step: u64) -> Option<Placement> {
        match &self.method {
            Method::Recursive(method) => method.numbered(step),
            Method::Stored(method) => method.nth((self.head_start() + step).checked_sub(1)?),
            Method::Bare => None,
        }
    }

    pub(crate) fn numbered(&self, number: u64) -> Option<Placement> {
        match &self.method {
            Method::Recursive(method) => method.numbered(number),
            Method::Stored(method) => method.numbered(number),
            Method::Bare => None,
        }
    }

    pub(crate) fn last_number(&self) -> u64 {
        self.laid_at(self.steps()).map_or(0, |tile| tile.number)
    }

    /// The number of levels in the recursion, which `what` cannot do without.
    pub(crate) fn levels_for(&self, what: impl Into<Message>) -> Result<u8> {
        self.levels().ok_or_else(|| {
            Error::input(message!(
                "{what} needs the recursion, and this tiling has no levels",
                what = what.into()
            ))
            .hint("use a board of side 2^k with one defect, such as --size 8, and no --shuffle")
        })
    }

    /// The region of the recursion that a tile is the centre of.
    pub(crate) fn region_of(&self, tile: &Placement) -> Option<Window> {
        let order = u32::from(self.levels()? - tile.depth?);
        Some(Window::new(tile.triomino.corner.aligned(order), 1 << order, 1 << order))
    }

    pub(crate) fn centre_of(&self, region: Window) -> Option<Placement> {
        let Method::Recursive(method) = &self.method else { return None };
        method.region(region).1
    }

    /// The square of a region that is taken before its centre tile is laid, and what takes it.
    pub(crate) fn hole_of(&self, region: Window) -> Option<(Cell, Cover)> {
        let Method::Recursive(method) = &self.method else { return None };
        let hole = method.region(region).0;
        Some((hole, self.cover_at(hole)))
    }
}
