//! Looks for *bricks* in a board's tilings. A brick is a rectangle of 2×3 that two tiles fill.

use std::collections::BTreeSet;

use crate::board::{Board, Triomino, Window};
use crate::error::Result;
use crate::host::Job;
use crate::tile::{TileGrid, Tiling};

/// Other tilings are searched for bricks only on a board with at most this many squares. On a larger
/// one the search is slow, and nearly every tiling has some.
const LARGEST_SEARCHED_AREA: u64 = 144;

/// Whether each of the tilings' boards has some tiling with a brick in it.
pub fn all_allow_one(tilings: &[Tiling], job: &Job) -> Result<bool> {
    for tiling in tilings {
        if within(tiling).is_empty() && lay(tiling.board(), 1, job)?.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A tiling of the same board that has as many bricks as are easily found, and those bricks.
pub fn many(tiling: &Tiling, job: &Job) -> Result<(Tiling, Vec<Window>)> {
    let given = tiling.board().given().len();
    let Some(laid) = lay(tiling.board(), usize::MAX, job)? else {
        return Ok((tiling.clone(), within(tiling)));
    };
    let (pairs, _) = laid.board().given()[given..].as_chunks::<2>();
    let bricks = pairs.iter().filter_map(|[(_, one), (_, other)]| brick_of(*one, *other)).collect();
    Ok((laid, bricks))
}

/// Lays up to `most` bricks in reading order, each where the rest can still be covered. The result is
/// a tiling in which they are given, or `None` if none is laid.
fn lay(board: &Board, most: usize, job: &Job) -> Result<Option<Tiling>> {
    if board.bounds().area() > LARGEST_SEARCHED_AREA {
        return Ok(None);
    }
    let mut grid = TileGrid::new(board)?;
    let mut best: Option<Tiling> = None;
    let mut count = 0;
    for corner in board.bounds().cells() {
        for brick in [true, false].map(|is_wide| Triomino::brick(corner, is_wide)) {
            if count == most || !brick.iter().all(|&tile| grid.fits(tile)) {
                continue;
            }
            let with_brick = best.as_ref().map_or(board, Tiling::board).with_more_given(&brick);
            if let Ok(tiling) = Tiling::attempt(&with_brick, None, job)? {
                grid.lay_all(brick);
                best = Some(tiling);
                count += 1;
            }
        }
    }
    Ok(best)
}

/// Bricks of a tiling that share no tile with each other, and have no given one.
fn within(tiling: &Tiling) -> Vec<Window> {
    let last_given = tiling.board().given().last().map_or(0, |&(number, _)| number);
    let mut paired = BTreeSet::new();
    let mut bricks = Vec::new();
    for tile in tiling.placements().filter(|tile| tile.number > last_given) {
        // The other tile of a brick fills the gap in this one's box.
        let own = tile.triomino;
        let gap = Window::new(own.corner, 2, 2).cells().find(|cell| !own.cells().contains(cell));
        if let Some(other) = gap.and_then(|gap| tiling.tile_at(gap))
            && other.number > last_given
            && let Some(brick) = brick_of(own, other.triomino)
            && paired.insert((brick.corner, brick.rows))
        {
            bricks.push(brick);
        }
    }
    bricks
}

/// The brick that two tiles make, if they make one.
fn brick_of(one: Triomino, other: Triomino) -> Option<Window> {
    Window::around(one.cells().into_iter().chain(other.cells())).filter(|around| around.area() == 6)
}
