//! Gathers a mosaic's identical pieces, so that a back end can draw many as one path.

use kurbo::Point;
use rustc_hash::FxHashMap;

use super::{Mosaic, Piece, PieceName, Square, Stencil};
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::scene::{Primitive, Shape, Visitor};

/// Collects the positions of each stencil, and visits them as one primitive when there are enough.
pub struct CopyBatches<'a> {
    mosaic: &'a Mosaic,
    /// A batch is visited as soon as it has this many copies.
    most_copies: usize,
    /// The open batch of each stencil, by [`Stencil::key`].
    batches: FxHashMap<u32, Batch>,
}

/// The copies of one stencil that have not been visited yet.
struct Batch {
    stencil: Stencil,
    shapes: Vec<Shape>,
    positions: Vec<Point>,
}

impl<'a> CopyBatches<'a> {
    pub fn new(mosaic: &'a Mosaic, most_copies: usize) -> Self {
        Self { mosaic, most_copies, batches: FxHashMap::default() }
    }

    /// Adds those squares of a window in which the floor can be seen.
    pub fn add_floor_squares(&mut self, within: Window, visit: &mut Visitor) -> Result<()> {
        for (cell, square) in within.cells().zip(self.mosaic.squares(within)) {
            if self.mosaic.shows_floor(square) {
                self.add(Stencil::Square { is_dark: square.has(Square::DARK) }, cell, None, visit)?;
            }
        }
        Ok(())
    }

    pub fn add_piece(&mut self, piece: Piece, visit: &mut Visitor) -> Result<()> {
        let Piece { corner, footprint, finish, corner_is_dark, name, .. } = piece;
        self.add(Stencil::Piece { finish, footprint, corner_is_dark }, corner, Some(name), visit)
    }

    #[inline]
    fn add(
        &mut self,
        stencil: Stencil,
        corner: Cell,
        name: Option<PieceName>,
        visit: &mut Visitor,
    ) -> Result<()> {
        let mosaic = self.mosaic;
        let batch = self.batches.entry(stencil.key()).or_insert_with(|| Batch {
            stencil,
            shapes: stencil.shapes(&mosaic.skin, mosaic.pitch),
            positions: Vec::new(),
        });
        batch.positions.push(mosaic.corner_of(corner));
        if batch.positions.len() >= self.most_copies {
            // A name can only stand for a single piece.
            let name = if self.most_copies == 1 { name } else { None };
            visit(Primitive::Copies { shapes: &batch.shapes, at: &batch.positions, name })?;
            batch.positions.clear();
        }
        Ok(())
    }

    /// Visits the batches that are not full, in an order that does not depend on hashing.
    pub fn flush(&mut self, visit: &mut Visitor) -> Result<()> {
        let mut batches: Vec<_> = self.batches.drain().map(|(_, batch)| batch).collect();
        batches.retain(|batch| !batch.positions.is_empty());
        batches.sort_unstable_by_key(|batch| batch.stencil);
        for batch in batches {
            visit(Primitive::Copies { shapes: &batch.shapes, at: &batch.positions, name: None })?;
        }
        Ok(())
    }
}
