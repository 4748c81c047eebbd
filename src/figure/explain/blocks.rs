//! Why a rectangle can be tiled: blocks of bricks come off its sides, and a small core is left.

use std::ops::Range;

use kurbo::{BezPath, Line, Shape as _};

use crate::board::{Cell, Window};
use crate::error::Result;
use crate::figure::board::{BoardView, Painted, pointers};
use crate::figure::braces::{Brace, Braces};
use crate::figure::series::Series;
use crate::figure::sketch::Sketch;
use crate::host::Job;
use crate::language::say;
use crate::layout::{Canvas, Design};
use crate::scene::{Shape, Stroke};
use crate::style::Side;
use crate::tile::{Rectangle, Tiling};

/// How much of a tile's colour the bricks get, so that they do not pass for tiles.
const TINT: f64 = 0.45;

/// `tiled` must show the tiling that follows from the rectangle's cut.
pub fn blocks(
    tiled: BoardView,
    rectangle: Rectangle,
    design: &Design,
    job: &Job,
) -> Result<Sketch> {
    let ((blocks, core), bounds) = (rectangle.cut(), tiled.window);
    let laid = bricks_in(core, &tiled.tiling);
    let ids = match (&laid, blocks.is_empty()) {
        (Some(_), _) => ["bricks", "bricks-cut", "blocks-tiled"],
        (None, false) => ["blocks", "blocks-cut", "blocks-tiled"],
        (None, true) => ["core", "core-cut", "core-tiled"],
    };
    let language = &design.language;
    let sizes = language.list(blocks.iter().map(|block| block.window.size()));
    let [alt, captions @ ..] = ids
        .map(|id| say!(language, id, size = bounds.size(), core = core.size(), blocks = &*sizes));
    let top = dimensions(Side::Top, core.col_range(), bounds.cols, design);
    let left = dimensions(Side::Left, core.row_range(), bounds.rows, design);
    let braces = Braces::new(top.chain(left).collect::<Result<Vec<_>>>()?);

    let blank = BoardView::blank(tiled.tiling.board(), bounds, design, job)?;
    let (outer, plain) = (braces.clone(), blank.clone());
    let sketch = Sketch::on(tiled, alt, move |part, tiled, canvas| {
        let (room, accent) = (tiled.room(0, canvas.scale), canvas.design.inks.accent);
        let canvas = &mut canvas.shifted(braces.around(room, canvas.scale).corner().to_vec2());
        let painted = if part == 0 { &blank } else { tiled }.paint_here(canvas)?;
        if part == 0 {
            let own = laid.iter().flatten().map(|&brick| (brick, (brick.rows, brick.cols)));
            for (nth, block) in blocks.iter().enumerate() {
                bricks(block.walls(), nth, &painted, canvas);
            }
            bricks(own, blocks.len(), &painted, canvas);
        }
        for window in blocks.iter().map(|block| block.window).chain([core]) {
            canvas.add(pointers::region(&painted, window, accent));
        }
        braces.draw_if_legible(room, canvas)
    });
    let sketch = sketch.of(plain.tiling.board());
    Ok(sketch.in_room(move |scale| outer.around(plain.room(0, scale), scale)).parts(captions))
}

/// Along one side: the core, and whatever lies before and after it.
fn dimensions(
    side: Side,
    core: Range<u32>,
    whole: u32,
    design: &Design,
) -> impl Iterator<Item = Result<Brace>> {
    let stretches = [0..core.start, core.clone(), core.end..whole].into_iter();
    stretches.filter(|stretch| !stretch.is_empty()).map(move |Range { start, end }| {
        Brace::new(side, start.into()..end.into(), &(end - start).to_string(), design)
    })
}

/// The bricks of a core whose tiles all pair up into such.
fn bricks_in(core: Window, tiling: &Tiling) -> Option<Vec<Window>> {
    let mut bricks = Vec::<Window>::new();
    for corner in core.cells() {
        let is_brick = |brick: &Window| {
            let holds_tile =
                |cell| tiling.tile_at(cell).is_some_and(|tile| tile.triomino.lies_within(*brick));
            brick
                .cells()
                .all(|cell| holds_tile(cell) && bricks.iter().all(|other| !other.contains(cell)))
        };
        if bricks.iter().all(|brick| !brick.contains(corner)) {
            let brick = [(2, 3), (3, 2)]
                .map(|(rows, cols)| Window::new(corner, rows, cols))
                .into_iter()
                .find(is_brick)?;
            bricks.push(brick);
        }
    }
    Some(bricks)
}

/// Some walls, each with the rows and columns of its bricks, in the nth colour.
fn bricks(
    walls: impl Iterator<Item = (Window, (u32, u32))>,
    nth: usize,
    painted: &Painted,
    canvas: &mut Canvas,
) {
    let inks = &canvas.design.inks;
    let fill = inks.paper.blend(inks.fill(nth), TINT);
    let corner = |row, col| painted.corner_of(Cell::new(row, col));
    let mut joints = BezPath::new();
    for (wall, (rows, cols)) in walls {
        canvas.add(Shape::new(painted.rect_of(wall)).fill(fill));
        let (down, across) = (wall.row_range(), wall.col_range());
        let level = down
            .clone()
            .step_by(rows as usize)
            .map(|row| Line::new(corner(row, across.start), corner(row, across.end)));
        let upright = across
            .clone()
            .step_by(cols as usize)
            .map(|col| Line::new(corner(down.start, col), corner(down.end, col)));
        joints.extend(level.chain(upright).flat_map(|line| line.path_elements(0.0)));
    }
    let width = canvas.scale.wall();
    if width > 0.0 && !joints.is_empty() {
        canvas.add(Shape::new(joints).stroke(Stroke::new(inks.border, width)).on(fill));
    }
}
