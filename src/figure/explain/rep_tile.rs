//! The L is a rep-tile: four small ones make a large one, and so on to any depth.

use crate::board::{Board, Cell, Window};
use crate::colour::Colours;
use crate::error::{Error, Result};
use crate::figure::board::{BoardView, pointers};
use crate::figure::sketch::Sketch;
use crate::host::Job;
use crate::language::say;
use crate::layout::{Area, Design};
use crate::tile::Tiling;

/// The last L has a million tiles.
const DEEPEST: u32 = 10;
/// Walls are no wider than on a board of so many squares a side, or the first Ls would look heavy.
const COARSEST_WALLS: f64 = 5.0;

pub fn rep_tile(deepest: u32, design: &Design, job: &Job) -> Result<Sketch> {
    if deepest > DEEPEST {
        return Err(Error::limit(format!("a rep-tile can be drawn to a depth of {DEEPEST}"))
            .hint("try --depth 4")
            .about("depth"));
    }
    let views =
        (0..=deepest).map(|depth| divided(depth, design, job)).collect::<Result<Vec<_>>>()?;
    let fourths =
        Vec::from_iter(divided(1, design, job)?.tiling.placements().map(|tile| tile.cells()));
    let side = f64::from(2 << deepest);
    let alt = say!(design.language, "rep-tile");
    let mut sketch = Sketch::new(Area::squares((side, side)), alt, move |depth, canvas| {
        let square = canvas.scale.square * side / f64::from(2 << depth);
        let canvas = &mut canvas.scaled(canvas.scale.with_square(square));
        let mut view = views[depth].clone();
        view.largest_walls = canvas.scale.square * f64::from(2 << depth) / COARSEST_WALLS;
        let mut painted = view.paint(canvas)?;
        // From the second division on, heavier walls keep the first one in sight.
        if depth > 1 && painted.skin.inset == 0.0 {
            // The same board in squares so large that the first division is made of them.
            painted.mosaic.pitch *= f64::from(1 << (depth - 1));
            // Their weight is the same in every panel.
            painted.scale.square = painted.mosaic.pitch / 2.0;
            for cells in &fourths {
                canvas.add(pointers::squares(&painted, cells, canvas.design.inks.wall));
            }
        }
        Ok(())
    });
    sketch.squares = 4 << (2 * deepest);
    Ok(sketch.parts(
        (0..=deepest)
            .map(|depth| say!(design.language, "rep-tile-count", count = 4_u64.pow(depth))),
    ))
}

/// The recursion on a board whose defect is in the top-right quarter, less that quarter.
fn divided(depth: u32, design: &Design, job: &Job) -> Result<BoardView> {
    let half = 1 << depth;
    let missing = Window::new(Cell::new(0, half), half, half);
    let whole = Tiling::find(&Board::of_order(depth + 1)?.with_defect(missing.corner)?, None, job)?;
    let colours = Colours::new(&whole, design.style.look.colouring(), job)?;
    let tiles = || whole.placements().filter(|tile| !tile.triomino.reaches_into(missing));
    let board = Board::of_order(depth + 1)?.shaped(Vec::new(), missing.cells().collect());
    let board = board.with_given((1..).zip(tiles().map(|tile| tile.triomino)).collect());
    let colours = Colours::listed(
        &colours,
        board.bounds(),
        tiles().map(|tile| (tile.cells()[0], colours.of(&tile))),
    );
    BoardView::new(&Tiling::as_given(&board)?, &colours, board.bounds(), design)
}
