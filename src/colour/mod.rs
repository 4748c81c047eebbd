//! Chooses a colour for each tile, as an index. The style decides what each index looks like.
//!
//! The recursion's tilings are coloured by a formula, which needs no memory. Each aligned 2×2 block
//! holds one tile of the last level. The one in block row i and block column j gets colour
//! (i + j) mod 3, so the tiles of blocks that share an edge differ. The centre tiles of all larger
//! regions never share an edge with each other, and get the fourth colour. The four counts then
//! differ by at most 1, and a block keeps its colour when the defect moves. With mod 2 in place of
//! mod 3, three colours suffice.
//!
//! Any other tiling, and any that must keep corners apart, is coloured by a search: `graph` finds
//! which tiles touch, and `assign` colours that graph. Given tiles get `steady` colours first.

mod assign;
mod graph;
mod steady;

use std::sync::Arc;

use graph::{Contact, Graph};
use strum::{IntoStaticStr, VariantArray};

use crate::board::{Cell, Plane, Window};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::message::{catalogued, message};
use crate::option::Choice;
use crate::tile::{Placement, Tiling, check_storable};

/// How tiles are given their colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Colouring {
    /// Four colours, evenly used. Tiles that share an edge differ.
    #[default]
    Four,
    /// Three colours. Tiles that share an edge differ. The recursion's tilings allow this, but
    /// not all others do.
    Three,
    /// Four colours, and tiles differ even if they touch only at a corner. Not every tiling
    /// allows this.
    Corners,
    /// A shade for each level of the recursion. Neighbours may match.
    Level,
    /// A colour for each way that a tile can point. Neighbours may match.
    Orientation,
    /// One colour for all.
    None,
}

impl Choice for Colouring {}

/// The number of values that [`Colours::phase`] can have. The formula's colours repeat after at
/// most this many diagonals of 2×2 blocks.
pub const PHASES: usize = 3;

/// The colour of every tile of one tiling.
#[derive(Clone, Debug)]
pub struct Colours {
    pub colouring: Colouring,
    /// The number of colours. Every index is below it.
    pub count: u8,
    rule: Rule,
}

/// How a tile's colour is looked up.
#[derive(Clone, Debug)]
enum Rule {
    /// The formula for the recursion, whose smallest regions are at `last_depth`.
    Diagonals { last_depth: u8 },
    /// A table, which holds each tile's colour on its first square.
    Listed(Arc<Plane<u8>>),
    /// The colour is the tile's depth in the recursion.
    Depth,
    /// The colour is the way that the tile points.
    Orientation,
    /// Every tile has colour 0.
    Plain,
}

impl Rule {
    fn listed(bounds: Window, colours: impl Iterator<Item = (Cell, u8)>) -> Self {
        let mut plane = Plane::new(bounds, 0);
        for (first, colour) in colours {
            plane[first] = colour;
        }
        Self::Listed(Arc::new(plane))
    }
}

impl Colours {
    /// Colours a tiling. It is an error if the tiling does not allow that colouring.
    pub fn new(tiling: &Tiling, colouring: Colouring, job: &Job) -> Result<Self> {
        let diagonals = |levels: u8| Rule::Diagonals { last_depth: levels.saturating_sub(1) };
        let (count, rule) = match (colouring, tiling.levels()) {
            (Colouring::Four, Some(levels)) => (4, diagonals(levels)),
            (Colouring::Three, Some(levels)) => (3, diagonals(levels)),
            (Colouring::Four, None) => (4, search(tiling, 4, Contact::Edge, job)?),
            (Colouring::Three, None) => (3, search(tiling, 3, Contact::Edge, job)?),
            (Colouring::Corners, _) => (4, search(tiling, 4, Contact::EdgeOrCorner, job)?),
            (Colouring::Level, _) => {
                let levels = tiling.levels_for(message!("[colouring=level]"))?;
                (levels.max(1), Rule::Depth)
            }
            (Colouring::Orientation, _) => (4, Rule::Orientation),
            (Colouring::None, _) => (1, Rule::Plain),
        };
        Ok(Self { colouring, count, rule })
    }

    /// Colours from an explicit list, which names each tile by its first square. The number of
    /// colours and the kind of colouring are those of `like`.
    pub fn listed(like: &Self, bounds: Window, colours: impl Iterator<Item = (Cell, u8)>) -> Self {
        Self { rule: Rule::listed(bounds, colours), ..*like }
    }

    /// The index of a tile's colour.
    #[inline]
    pub fn of(&self, tile: &Placement) -> u8 {
        match &self.rule {
            &Rule::Diagonals { last_depth } if tile.depth != Some(last_depth) => self.count - 1,
            Rule::Diagonals { .. } => self.of_block(tile.triomino.corner),
            Rule::Listed(colours) => colours[tile.cells()[0]],
            Rule::Depth => tile.depth.unwrap_or(0),
            Rule::Orientation => tile.orientation() as u8,
            Rule::Plain => 0,
        }
    }

    /// Says where in the cycle of colours a region of the recursion starts, from its top-left square.
    ///
    /// Two regions that are tiled alike and have the same phase are coloured alike, so a renderer
    /// can copy one to the other. Returns `None` if the colours come from a table.
    pub fn phase(&self, corner: Cell) -> Option<usize> {
        match self.rule {
            Rule::Diagonals { .. } => Some(self.of_block(corner).into()),
            Rule::Listed(_) => None,
            Rule::Depth | Rule::Orientation | Rule::Plain => Some(0),
        }
    }

    /// The formula's colour for the aligned 2×2 block that holds a square.
    fn of_block(&self, corner: Cell) -> u8 {
        let diagonal = corner.row / 2 + corner.col / 2;
        let colour = if self.count == 4 { diagonal % 3 } else { diagonal % 2 };
        colour as u8
    }
}

/// Searches for a way to give touching tiles different colours, out of `count`.
fn search(tiling: &Tiling, count: u8, contact: Contact, job: &Job) -> Result<Rule> {
    let board = tiling.board();
    if tiling.tile_count() == 0 {
        return Ok(Rule::Plain);
    }
    check_storable(board)?;
    let deadline = job.deadline("the search for a colouring");
    let (graph, first_squares) = Graph::of(tiling, contact, |_| true);
    let use_four = || catalogued!("four-colours-work");
    let is_four = count == 4 && contact == Contact::Edge;
    let steady = if is_four { steady::colours(tiling, &deadline)? } else { Default::default() };
    let vertex_of = |first| first_squares.binary_search(&first).unwrap_or_default() as u32;
    let pins: Vec<_> =
        steady.into_iter().map(|(first, colour)| (vertex_of(first), colour)).collect();
    match assign::assign(&graph, count, &pins, &deadline) {
        Ok(Ok(colours)) => Ok(Rule::listed(board.bounds(), first_squares.into_iter().zip(colours))),
        Ok(Err(vertex)) => {
            let touch = match contact {
                Contact::Edge => catalogued!("tiles-share-edge"),
                Contact::EdgeOrCorner => catalogued!("tiles-touch"),
            };
            let near = board.numbering.name(first_squares[vertex as usize]);
            Err(Error::impossible(catalogued!("too-few-colours", count, touch, near))
                .hint(catalogued!("too-few-colours-hint", use_four = use_four())))
        }
        Err(error) if is_four => Err(error),
        Err(error) => Err(error.hint(use_four())),
    }
}
