//! Which colour each tile gets, as an index. What the index looks like is the style's business.

mod assign;
mod graph;

use std::sync::Arc;

use graph::{Contact, Graph};
use strum::{IntoStaticStr, VariantArray};

use crate::board::{Cell, Plane, Window};
use crate::error::{Error, Result};
use crate::host::Job;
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

/// The most diagonals of blocks after which the colours repeat.
pub const PHASES: usize = 3;

/// The colour of every tile of one tiling.
#[derive(Clone, Debug)]
pub struct Colours {
    pub colouring: Colouring,
    /// Every colour is below this.
    pub count: u8,
    rule: Rule,
}

#[derive(Clone, Debug)]
enum Rule {
    /// For the recursion, whose last level is at this depth.
    Diagonals(u8),
    /// By the first square of each tile.
    Listed(Arc<Plane<u8>>),
    Depth,
    Orientation,
    Plain,
}

impl Rule {
    fn listed(bounds: Window, colours: impl Iterator<Item = (Cell, u8)>) -> Self {
        let mut plane = Plane::new(bounds, 0);
        colours.for_each(|(first, colour)| plane[first] = colour);
        Self::Listed(Arc::new(plane))
    }
}

impl Colours {
    pub fn new(tiling: &Tiling, colouring: Colouring, job: &Job) -> Result<Self> {
        let (count, rule) = match (colouring, tiling.levels()) {
            (Colouring::Four, Some(levels)) => (4, Rule::Diagonals(levels.saturating_sub(1))),
            (Colouring::Three, Some(levels)) => (3, Rule::Diagonals(levels.saturating_sub(1))),
            (Colouring::Four, None) => (4, search(tiling, 4, Contact::Edge, job)?),
            (Colouring::Three, None) => (3, search(tiling, 3, Contact::Edge, job)?),
            (Colouring::Corners, _) => (4, search(tiling, 4, Contact::EdgeOrCorner, job)?),
            (Colouring::Level, _) => (tiling.levels_for("--colouring level")?.max(1), Rule::Depth),
            (Colouring::Orientation, _) => (4, Rule::Orientation),
            (Colouring::None, _) => (1, Rule::Plain),
        };
        Ok(Self { colouring, count, rule })
    }

    /// Colours from the same set as `like`, given by the first square of each tile.
    pub fn listed(like: &Self, bounds: Window, colours: impl Iterator<Item = (Cell, u8)>) -> Self {
        Self { rule: Rule::listed(bounds, colours), ..*like }
    }

    #[inline]
    pub fn of(&self, tile: &Placement) -> u8 {
        match &self.rule {
            // Each aligned 2×2 block holds one tile of the last level, and blocks that share an
            // edge lie on consecutive diagonals. The other tiles never share an edge with each
            // other, so one more colour serves them all.
            &Rule::Diagonals(last) if tile.depth != Some(last) => self.count - 1,
            Rule::Diagonals(_) => self.of_block(tile.triomino.corner),
            Rule::Listed(colours) => colours[tile.cells()[0]],
            Rule::Depth => tile.depth.unwrap_or(0),
            Rule::Orientation => tile.orientation() as u8,
            Rule::Plain => 0,
        }
    }

    /// A number below [`PHASES`] for a region of the recursion, by its top-left square. Regions
    /// that are tiled alike and agree in this are coloured alike. `None` if no rule says so.
    pub fn phase(&self, corner: Cell) -> Option<usize> {
        match self.rule {
            Rule::Diagonals(_) => Some(self.of_block(corner).into()),
            Rule::Listed(_) => None,
            Rule::Depth | Rule::Orientation | Rule::Plain => Some(0),
        }
    }

    fn of_block(&self, corner: Cell) -> u8 {
        let diagonal = corner.row / 2 + corner.col / 2;
        (if self.count == 4 { diagonal % 3 } else { diagonal % 2 }) as u8
    }
}

fn search(tiling: &Tiling, count: u8, contact: Contact, job: &Job) -> Result<Rule> {
    const ALWAYS: &str = "--colouring four always works";
    let board = tiling.board();
    if tiling.tile_count() == 0 {
        return Ok(Rule::Plain);
    }
    check_storable(board)?;
    let deadline = job.deadline("the search for a colouring");
    let (graph, firsts) = Graph::of(tiling, contact);
    let found = assign::assign(&graph, count, &deadline);
    let colours = found.map_err(|error| match (count, contact) {
        (4, Contact::Edge) => error,
        _ => error.hint(ALWAYS),
    })?;
    let colours = colours.map_err(|vertex| {
        let which = if contact == Contact::Edge { "share an edge" } else { "touch" };
        let near = board.numbering.name(firsts[vertex as usize]);
        Error::impossible(format!(
            "{count} colours cannot keep apart all the tiles that {which} in this tiling; \
             the trouble is around {near}"
        ))
        .hint(format!("{ALWAYS}; or try another tiling, as in --shuffle --seed 1"))
    })?;
    Ok(Rule::listed(board.bounds(), firsts.into_iter().zip(colours)))
}
