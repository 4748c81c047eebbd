//! Finds the blocks of squares that repeat within and between mosaics, so that a format can write
//! each only once.
//!
//! A mosaic is cut into a quadtree of aligned blocks, whose leaves are 8×8 squares. Every block is
//! interned: a leaf by its squares, and a larger block by the ids of its four quarters. Equal ids
//! then mean equal pictures. Nothing needs to be known about why blocks repeat, so the recursion,
//! rows of bricks and the frames of an animation all cost little more than what differs in them.

use std::iter::successors;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{CopyBatches, Mosaic, Revision, Skin, Square};
use crate::board::{Cell, Plane, Window};
use crate::error::Result;
use crate::scene::Visitor;

/// The side of a leaf, in squares.
const LEAF_SIDE: u32 = 8;

/// A number that is the same for blocks that look the same, wherever they lie.
pub type BlockId = u32;
/// The id of every block that has nothing to draw.
const EMPTY: BlockId = 0;

/// A mosaic is drawn in two passes, each with a tree of its own. With one pass, the floor's grid
/// lines in one block would be drawn over the walls of the block before.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Pass {
    FloorSquares,
    Pieces,
}

/// The ids of all the blocks that have been met so far.
#[derive(Default)]
pub struct BlockInterner {
    /// Each skin that has been met, with its pitch. A leaf's key holds an index into this list.
    skins: Vec<(Arc<Skin>, f64)>,
    /// A leaf's key is the index of its skin, its pass, its width, and then its squares.
    leaves: FxHashMap<Vec<u16>, BlockId>,
    /// A larger block's key is the ids of its quarters.
    branches: FxHashMap<[BlockId; 4], BlockId>,
    /// The last mosaic, if it was one of a series.
    previous: Option<Previous>,
}

/// The trees of one revision, from which those of the next can be made by a small update.
struct Previous {
    revision: Revision,
    skin: usize,
    trees: [BlockTree; 2],
}

impl Previous {
    fn is_followed_by(&self, revision: &Revision, skin: usize) -> bool {
        revision.follows(&self.revision) && self.skin == skin
    }
}

/// The id of every block of a mosaic, for one pass.
#[derive(Clone)]
pub struct BlockTree {
    pass: Pass,
    /// Level 0 holds the leaves, and the last level holds the root. A *position* is the row and
    /// column of a block within its level.
    levels: Vec<Plane<BlockId>>,
}

/// One node of a [`BlockTree`].
#[derive(Clone, Copy)]
pub struct Block<'a> {
    tree: &'a BlockTree,
    level: usize,
    position: Cell,
}

impl BlockInterner {
    /// The trees of a mosaic's floor squares and of its pieces. The mosaic must not be cropped.
    ///
    /// If it is the revision after the last mosaic, only the squares that changed are read.
    pub fn trees(&mut self, mosaic: &Mosaic) -> [BlockTree; 2] {
        let skin = self.skin_index(mosaic);
        let revision = mosaic.grid.revision();
        let (mut trees, changed) = if let Some(previous) = self.previous.take()
            && let Some(revision) = revision
            && previous.is_followed_by(revision, skin)
        {
            // The key of a leaf includes a fringe of one square.
            (previous.trees, revision.changed.grown(1, mosaic.window))
        } else {
            let empty = |pass| BlockTree::empty(pass, mosaic.window);
            ([empty(Pass::FloorSquares), empty(Pass::Pieces)], mosaic.window)
        };
        for tree in &mut trees {
            if tree.pass == Pass::Pieces || mosaic.skin.floor.squares.is_some() {
                let leaves = blocks_touched(changed, LEAF_SIDE);
                self.update_leaves(tree, leaves, mosaic, skin);
                self.update_branches(tree, leaves);
            }
        }
        self.previous = revision.map(|revision| Previous {
            revision: revision.clone(),
            skin,
            trees: trees.clone(),
        });
        trees
    }

    fn skin_index(&mut self, mosaic: &Mosaic) -> usize {
        let entry = (mosaic.skin.clone(), mosaic.pitch);
        if let Some(index) = self.skins.iter().position(|known| *known == entry) {
            return index;
        }
        self.skins.push(entry);
        self.skins.len() - 1
    }

    /// Reads the squares of the leaves at some positions, and stores their ids in the tree.
    fn update_leaves(
        &mut self,
        tree: &mut BlockTree,
        positions: Window,
        mosaic: &Mosaic,
        skin: usize,
    ) {
        let pass = tree.pass;
        let key_side = match pass {
            Pass::FloorSquares => LEAF_SIDE,
            // A piece belongs to the leaf of its top-left corner, and can reach one square beyond.
            Pass::Pieces => LEAF_SIDE + 1,
        };
        // This keeps only what matters to the pass. A square that is drawn counts as having a piece.
        let simplified = |square: Square| match pass {
            Pass::Pieces => square,
            Pass::FloorSquares if mosaic.shows_floor(square) => Square(square.0 & Square::DARK),
            Pass::FloorSquares => Square::VOID,
        };
        let mut squares = Vec::new();
        let mut key = Vec::new();
        for row in positions.row_range() {
            // The squares of a whole row of leaves are read at once.
            let corner = Cell::new(row * LEAF_SIDE, positions.corner.col * LEAF_SIDE);
            let strip = Window::new(corner, key_side, (positions.cols - 1) * LEAF_SIDE + key_side)
                .intersect(mosaic.window);
            let strip_width = strip.cols as usize;
            squares.clear();
            squares.extend(mosaic.squares(strip).into_iter().map(simplified));

            for (nth, col) in positions.col_range().enumerate() {
                let left = nth * LEAF_SIDE as usize;
                let width = (strip_width - left).min(key_side as usize);
                let lines = squares.chunks(strip_width).map(|line| &line[left..][..width]);
                key.clear();
                key.extend([skin as u16, (skin >> 16) as u16, pass as u16, width as u16]);
                for line in lines.clone() {
                    key.extend(line.iter().map(|square| square.0));
                }
                let is_drawn = lines.flatten().any(|square| square.has_piece());
                let id = if is_drawn { self.intern_leaf(&key) } else { EMPTY };
                tree.levels[0][Cell::new(row, col)] = id;
            }
        }
    }

    /// Stores the ids of all the larger blocks that hold the leaves at some positions.
    fn update_branches(&mut self, tree: &mut BlockTree, leaves: Window) {
        let mut positions = leaves;
        for level in 1..tree.levels.len() {
            positions = blocks_touched(positions, 2);
            for position in positions.cells() {
                let below = &tree.levels[level - 1];
                let key = quarters(position).map(|quarter| below.get(quarter).unwrap_or(EMPTY));
                let id = if key == [EMPTY; 4] { EMPTY } else { self.intern_branch(key) };
                tree.levels[level][position] = id;
            }
        }
    }

    fn intern_leaf(&mut self, key: &[u16]) -> BlockId {
        if let Some(&id) = self.leaves.get(key) {
            return id;
        }
        let id = self.unused_id();
        self.leaves.insert(key.into(), id);
        id
    }

    fn intern_branch(&mut self, key: [BlockId; 4]) -> BlockId {
        let unused = self.unused_id();
        *self.branches.entry(key).or_insert(unused)
    }

    fn unused_id(&self) -> BlockId {
        (1 + self.leaves.len() + self.branches.len()) as BlockId
    }
}

/// The positions of the aligned blocks, `side` by `side`, that a window reaches into.
fn blocks_touched(window: Window, side: u32) -> Window {
    let divided = |range: Range<u32>| range.start / side..range.end.div_ceil(side);
    Window::spanning(divided(window.row_range()), divided(window.col_range()))
}

/// The positions of a block's quarters, one level down, in reading order.
fn quarters(Cell { row, col }: Cell) -> [Cell; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Cell::new(2 * row + down, 2 * col + right))
}

impl BlockTree {
    /// A tree over some squares, in which every block is empty.
    fn empty(pass: Pass, squares: Window) -> Self {
        let level_above = |&level: &Window| (level.area() > 1).then(|| blocks_touched(level, 2));
        let levels = successors(Some(blocks_touched(squares, LEAF_SIDE)), level_above);
        Self { pass, levels: levels.map(|positions| Plane::new(positions, EMPTY)).collect() }
    }

    /// The block that holds the whole mosaic.
    pub fn root(&self) -> Block<'_> {
        Block { tree: self, level: self.levels.len() - 1, position: Cell::new(0, 0) }
    }
}

impl Block<'_> {
    /// The block's id, or `None` if it has nothing to draw.
    pub fn id(self) -> Option<BlockId> {
        self.tree.levels[self.level].get(self.position).filter(|&id| id != EMPTY)
    }

    /// The block's top-left square.
    pub fn corner(self) -> Cell {
        let first_square = |index: u32| (index * LEAF_SIDE) << self.level;
        Cell::new(first_square(self.position.row), first_square(self.position.col))
    }

    /// The length of a side, in squares.
    pub fn side(self) -> u32 {
        LEAF_SIDE << self.level
    }

    /// The four blocks that this one consists of, or `None` for a leaf.
    pub fn quarters(self) -> Option<[Self; 4]> {
        let level = self.level.checked_sub(1)?;
        Some(quarters(self.position).map(|position| Self { level, position, ..self }))
    }

    /// Visits the shapes of a leaf.
    pub fn lower(self, mosaic: &Mosaic, visit: &mut Visitor) -> Result<()> {
        let own = Window::new(self.corner(), LEAF_SIDE, LEAF_SIDE).intersect(mosaic.window);
        let mut batches = CopyBatches::new(mosaic, usize::MAX);
        match self.tree.pass {
            Pass::FloorSquares => batches.add_floor_squares(own, visit)?,
            // A piece need not cover its corner, so it may lie wholly outside its own leaf.
            Pass::Pieces => mosaic.grid.pieces(own.grown(1, mosaic.window), &mut |piece| {
                if own.contains(piece.corner) { batches.add_piece(piece, visit) } else { Ok(()) }
            })?,
        }
        batches.flush(visit)
    }
}
