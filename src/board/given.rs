//! The tiles that come with a board: their numbers and names, and what their author asks of their look.

use std::sync::Arc;

use palette::Srgb;

use super::attempt::{Attempt, Label, Piece};
use super::{Board, Cell, Triomino};
use crate::message::Message;

/// The colour and the text that an author has given a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileLook {
    pub colour: Option<Srgb<u8>>,
    /// The text, which is empty if there is none.
    pub text: String,
}

/// A tile that an author has placed by hand. Its squares have not been checked.
pub struct PlacedTile {
    /// What an error calls the tile.
    pub name: String,
    pub cells: Vec<Cell>,
    pub look: TileLook,
}

impl Board {
    /// The given tiles, each with its number, sorted by number.
    pub(crate) fn given(&self) -> &[(u64, Triomino)] {
        &self.given
    }

    /// Replaces the given tiles. The new ones must lie on free squares, and must not overlap.
    pub(crate) fn with_given(self, mut tiles: Vec<(u64, Triomino)>) -> Self {
        tiles.sort_unstable();
        Self { given: tiles.into(), ..self }
    }

    /// Adds given tiles, which are numbered after the existing ones.
    pub(crate) fn with_more_given(&self, tiles: &[Triomino]) -> Self {
        let next = self.given.last().map_or(1, |(number, _)| number + 1);
        let mut given = self.given.to_vec();
        given.extend((next..).zip(tiles.iter().copied()));
        self.clone().with_given(given)
    }

    /// Adds tiles that were placed by hand. The error says what is wrong with one that cannot be laid.
    pub(crate) fn with_placed(&self, placed: Vec<PlacedTile>) -> Result<Self, Message> {
        let mut pieces = Vec::new();
        for &(number, tile) in self.given.iter() {
            let label =
                self.name_of(number).map_or(Label::Number(number), |n| Label::Name(n.into()));
            pieces.push(Piece { label, cells: tile.cells().into() });
        }
        let mut looks = Vec::new();
        for PlacedTile { name, mut cells, look } in placed {
            cells.sort_unstable();
            pieces.push(Piece { label: Label::Name(name.into()), cells });
            looks.push(look);
        }
        let attempt = Attempt { board: self.clone().with_given(Vec::new()), pieces };
        let tiles = attempt.tiles().map_err(|fault| fault.message(self))?;
        let new_tiles = &tiles[self.given.len()..];
        let looks = new_tiles.iter().copied().zip(looks).collect();
        Ok(Self { looks, ..self.with_more_given(new_tiles) })
    }

    /// The tiles that were placed by hand, each with its look, in the order of their numbers.
    pub(crate) fn looks(&self) -> &[(Triomino, TileLook)] {
        &self.looks
    }

    /// Names the tiles that have the numbers from 1.
    pub(super) fn with_names(self, names: Arc<[Box<str>]>) -> Self {
        Self { names, ..self }
    }

    /// The names that a board file has given the tiles with the numbers from 1.
    pub(crate) fn names(&self) -> &[Box<str>] {
        &self.names
    }

    /// The name of the tile with a number, if it has one.
    pub(crate) fn name_of(&self, number: u64) -> Option<&str> {
        let index = usize::try_from(number.checked_sub(1)?).ok()?;
        self.names.get(index).map(|name| &**name)
    }

    /// The given tiles in the order in which their author has laid them. That is the order of their
    /// names if each has its own, and otherwise of their numbers.
    pub(crate) fn given_as_laid(&self) -> Vec<(u64, Triomino)> {
        let mut tiles = self.given.to_vec();
        let named = tiles.partition_point(|&(number, _)| self.name_of(number).is_some());
        let mut by_name = tiles[..named].to_vec();
        // Shorter names come first, so that T2 is before T10, and Z before AA.
        let rank = |&(number, _): &(u64, Triomino)| self.name_of(number).map(|it| (it.len(), it));
        by_name.sort_by_key(rank);
        if by_name.windows(2).all(|pair| rank(&pair[0]) != rank(&pair[1])) {
            tiles[..named].copy_from_slice(&by_name);
        }
        tiles
    }

    /// Asks that the given tiles keep their colours as others are added, as in a series of panels.
    pub(crate) fn with_steady_colours(self) -> Self {
        Self { asks_steady_colours: true, ..self }
    }

    /// Whether steady colours matter more than even ones, even in a finished tiling. They do for tiles
    /// that an author refers to.
    pub(crate) fn wants_steady_colours(&self) -> bool {
        self.asks_steady_colours || !self.names.is_empty() || !self.looks.is_empty()
    }
}
