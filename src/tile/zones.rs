//! Tiles a board so that no tile crosses the edge of a block.
//!
//! A *zone* is the set of open squares that lie in just the same blocks. No tile crosses a block's edge
//! exactly if each lies in one zone, so each zone is tiled as a board of its own.

use std::collections::BTreeMap;

use super::grid::TileGrid;
use super::{search, shuffle, solve};
use crate::board::{Board, Cell, Plane, Window};
use crate::error::Result;
use crate::host::Deadline;
use crate::random::Random;

/// A board of up to this many squares is tiled afresh. On a larger one, only tiles near the blocks are.
const WHOLLY_RELAID: u64 = 100 * 100;
/// How many squares beyond the blocks count as near.
const REACH: u32 = 12;
/// Each zone costs as much as the rectangle around it. Together those may be this many times the area.
const MOST_OVERLAP: u64 = 6;
/// With up to this many blocks, as many as possible are kept whole if not all can be.
const MOST_BLOCKS_TRIED_SINGLY: usize = 12;

/// Which edges count.
#[derive(Clone, Copy, PartialEq)]
enum Edges {
    OfEachBlock,
    /// Only those around all the blocks together, which are all that a picture shows.
    OfTheUnion,
}

/// Lays tiles of a finished tiling again so that they keep to the blocks, or to as many as they can.
pub fn keep_within_blocks(
    grid: &mut TileGrid,
    blocks: &[Window],
    seed: Option<u64>,
    deadline: &Deadline,
) -> Result<()> {
    let bounds = grid.bounds();
    let corners =
        |block: &Window| [block.corner, block.corner.offset(block.rows - 1, block.cols - 1)];
    let Some(hull) = Window::around(blocks.iter().flat_map(corners)) else { return Ok(()) };
    let near = if bounds.area() <= WHOLLY_RELAID { bounds } else { hull.grown(REACH, bounds) };
    let lifted: Vec<_> = grid.tiles(near).collect();
    let squares: Vec<_> = lifted.iter().flat_map(|tile| tile.cells()).collect();
    let Some(empty) = TileGrid::with_only(&squares) else { return Ok(()) };
    if let Some(relaid) = best_tiling(&empty, blocks, seed, deadline)? {
        for tile in lifted {
            grid.lift(tile);
        }
        grid.lay_all(relaid.tiles(relaid.bounds()));
    }
    Ok(())
}

/// A tiling of an empty grid that keeps to as many blocks as it can, if it can keep to any.
fn best_tiling(
    empty: &TileGrid,
    blocks: &[Window],
    seed: Option<u64>,
    deadline: &Deadline,
) -> Result<Option<TileGrid>> {
    let keeping = |blocks: &[Window], edges| fill(empty, blocks, edges, seed, deadline);
    let whole = keeping(blocks, Edges::OfEachBlock)?;
    if whole.is_some() || blocks.len() == 1 {
        return Ok(whole);
    }
    let mut best = keeping(blocks, Edges::OfTheUnion)?;
    if best.is_some() || blocks.len() > MOST_BLOCKS_TRIED_SINGLY {
        return Ok(best);
    }
    let mut kept = Vec::new();
    for &block in blocks {
        kept.push(block);
        match keeping(&kept, Edges::OfEachBlock)? {
            Some(grid) => best = Some(grid),
            None => kept.truncate(kept.len() - 1),
        }
    }
    Ok(best)
}

/// Tiles each zone, and varies it if there is a seed.
fn fill(
    empty: &TileGrid,
    blocks: &[Window],
    edges: Edges,
    seed: Option<u64>,
    deadline: &Deadline,
) -> Result<Option<TileGrid>> {
    let zones = zones(empty, blocks, edges);
    if zones.iter().any(|zone| !zone.len().is_multiple_of(3)) {
        return Ok(None);
    }
    let around = zones.iter().filter_map(|zone| Window::around(zone.iter().copied()));
    if around.map(Window::area).sum::<u64>()
        > MOST_OVERLAP * empty.bounds().area().max(WHOLLY_RELAID)
    {
        return Ok(None);
    }
    let mut grid = empty.clone();
    for mut zone in zones {
        deadline.check()?;
        let Some(Window { corner, .. }) = Window::around(zone.iter().copied()) else { continue };
        let down = corner.row as i32;
        let right = corner.col as i32;
        for cell in &mut zone {
            *cell = cell.step(-down, -right);
        }
        let Some(mut part) = tile_zone(&zone, deadline)? else { return Ok(None) };
        if let Some(seed) = seed {
            shuffle::shuffle(&mut part, seed, deadline)?;
        }
        grid.lay_all(part.tiles(part.bounds()).map(|tile| tile.moved(down, right)));
    }
    Ok(Some(grid))
}

/// Tiles a zone that starts in row and column 0. A rectangle that lacks at most a square gets the tiling
/// that it has as a board, so that it looks the same within a larger one.
fn tile_zone(zone: &[Cell], deadline: &Deadline) -> Result<Option<TileGrid>> {
    let Some(mut grid) = TileGrid::with_only(zone) else { return Ok(None) };
    let bounds = grid.bounds();
    if bounds.area() > zone.len() as u64 + 1 {
        return Ok(search::fill(&mut grid, deadline)?.ok().map(|()| grid));
    }
    let missing = bounds.cells().filter(|&cell| !grid.is_open(cell)).collect();
    let board = Board::new(bounds.rows, bounds.cols)?.shaped(missing, Vec::new());
    Ok(solve::solve(&board, deadline)?.ok())
}

/// The squares of each zone.
///
/// Each block gets a random tag, and a square's zone is known by the exclusive or of the tags of its
/// blocks. A tag is put on just the corners of its block and spread by a running sum, so the time does
/// not depend on how large the blocks are.
fn zones(grid: &TileGrid, blocks: &[Window], edges: Edges) -> Vec<Vec<Cell>> {
    let bounds = grid.bounds();
    let mut tags = Plane::new(Window::new(bounds.corner, bounds.rows + 1, bounds.cols + 1), 0);
    let mut random = Random::new(0);
    for block in blocks.iter().map(|block| block.intersect(bounds)).filter(|it| it.area() > 0) {
        let Window { corner, rows, cols } = block;
        let tag = random.next_seed();
        for (down, right) in [(0, 0), (0, cols), (rows, 0), (rows, cols)] {
            tags[corner.offset(down, right)] ^= tag;
        }
    }
    let mut zones = BTreeMap::<u64, Vec<Cell>>::new();
    for cell in bounds.cells() {
        for (down, right) in [(-1, 0), (0, -1), (-1, -1)] {
            tags[cell] ^= tags.get(cell.step(down, right)).unwrap_or(0);
        }
        if grid.is_open(cell) {
            let key = if edges == Edges::OfEachBlock { tags[cell] } else { tags[cell].min(1) };
            zones.entry(key).or_default().push(cell);
        }
    }
    zones.into_values().collect()
}
