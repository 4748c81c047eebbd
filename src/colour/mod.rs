//! Which colour each tile gets, as an index. What the index looks like is the style's business.

use crate::tile::{Placement, Tiling};

/// How tiles are given their colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Colouring {
    /// Four colours, evenly used. Tiles that share an edge differ.
    #[default]
    Four,
    /// Three colours. Tiles that share an edge differ.
    Three,
    /// A shade for each level of the recursion. Neighbours may match.
    Level,
    /// A colour for each way that a tile can point. Neighbours may match.
    Orientation,
    /// One colour for all.
    None,
}

impl Colouring {
    pub(crate) const NAMES: &[(&str, Self)] = &[
        ("four", Self::Four),
        ("three", Self::Three),
        ("level", Self::Level),
        ("orientation", Self::Orientation),
        ("none", Self::None),
    ];
}

/// The colour of every tile of one tiling.
#[derive(Clone, Debug)]
pub struct Colours {
    colouring: Colouring,
    levels: u8,
}

impl Colours {
    pub fn new(tiling: &Tiling, colouring: Colouring) -> Self {
        Self { colouring, levels: tiling.levels() }
    }

    pub fn colouring(&self) -> Colouring {
        self.colouring
    }

    /// Every colour is below this.
    pub fn count(&self) -> u8 {
        match self.colouring {
            Colouring::Four | Colouring::Orientation => 4,
            Colouring::Three => 3,
            Colouring::Level => self.levels.max(1),
            Colouring::None => 1,
        }
    }

    pub fn of(&self, tile: &Placement) -> u8 {
        match self.colouring {
            Colouring::Four => self.by_diagonal::<3>(tile),
            Colouring::Three => self.by_diagonal::<2>(tile),
            Colouring::Level => tile.depth.unwrap_or(0),
            Colouring::Orientation => tile.orientation() as u8,
            Colouring::None => 0,
        }
    }

    /// Each aligned 2×2 block holds one tile of the last level, and blocks that share an edge
    /// lie on consecutive diagonals. The other tiles never share an edge with each other, so
    /// one more colour serves them all. A block keeps its colour wherever the defect is.
    fn by_diagonal<const CYCLE: u32>(&self, tile: &Placement) -> u8 {
        let corner = tile.triomino.corner;
        let fills_a_block = tile.depth == self.levels.checked_sub(1);
        let diagonal = corner.row / 2 + corner.col / 2;
        (if fills_a_block { diagonal % CYCLE } else { CYCLE }) as u8
    }
}
