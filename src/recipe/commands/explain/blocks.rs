//! `explain blocks`: why a rectangle can be tiled. Blocks of 2×3 bricks come off its
//! sides, and a small core is left.
//!
//! The first part shows the blocks, and the second the tiling that follows from them.

use std::ops::Range;

use kurbo::{BezPath, Line, Shape as _};

use crate::board::{Cell, Window};
use crate::error::{Error, Result};
use crate::figure::braces::Brace;
use crate::figure::marked::MarkedBoards;
use crate::figure::{BoardView, PaintedBoard, Sketch, outlines};
use crate::language::say;
use crate::layout::{Canvas, Design, Px};
use crate::message::catalogued;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::commands::groups::BOARD;
use crate::recipe::spec::{DefaultBoard, Spec};
use crate::recipe::{Context, Plan, boards};
use crate::scene::{Shape, Stroke};
use crate::style::Side;
use crate::tile::{Rectangle, Tiling};

/// How much of a tile's colour the bricks get, so that they do not pass for tiles.
const TINT: f64 = 0.45;

pub fn spec() -> Spec {
    super::spec(
        "blocks",
        "A rectangle cut into a core and blocks of 2×3 bricks [default board: 11×11]",
        draw,
    )
    .with(BOARD)
    .with(&[Key::MARK])
    // This is a square board with a block to cut off each way.
    .default_board(DefaultBoard::Side(11))
}

fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    let board = boards::board(plan, cx)?;
    let rectangle = Rectangle::of(&board).ok_or_else(|| {
        Error::input(catalogued!("blocks-need-rectangle"))
            .hint(catalogued!("blocks-need-rectangle-hint"))
    })?;
    let view = super::view(&Tiling::without_recursion(&board, cx.job)?, plan, design, cx)?;
    Ok(super::marked(sketch(view, rectangle, design)?, &mut cx.log))
}

/// A rectangle that is filled with equal bricks, and the rows and columns of one brick.
type Brickwork = (Window, (u32, u32));

/// `tiled` must show the tiling that follows from the rectangle's cut.
fn sketch(tiled: BoardView, rectangle: Rectangle, design: &Design) -> Result<Sketch> {
    let (blocks, core) = rectangle.cut();
    let bounds = tiled.window;
    let core_bricks = bricks_in(core, &tiled.tiling);

    let ids = if core_bricks.is_some() {
        ["bricks", "bricks-cut", "blocks-tiled"]
    } else if blocks.is_empty() {
        ["core", "core-cut", "core-tiled"]
    } else {
        ["blocks", "blocks-cut", "blocks-tiled"]
    };
    let language = &design.language;
    let sizes = language.list(blocks.iter().map(|block| block.window.size()));
    let [alt, cut_caption, tiled_caption] = ids
        .map(|id| say!(language, id, size = bounds.size(), core = core.size(), blocks = &*sizes));

    let mut braces = dimensions(Side::Top, core.col_range(), bounds.cols, design)?;
    braces.extend(dimensions(Side::Left, core.row_range(), bounds.rows, design)?);

    let board = tiled.tiling.board().clone();
    let mut blank = tiled.clone();
    blank.tiling = blank.tiling.until(Some(0), None)?;
    let boards =
        MarkedBoards::new([blank, tiled], design)?.map(|_, view| view.with_braces(braces.clone()));

    let draw_cut = move |part: usize, painted: &PaintedBoard, canvas: &mut Canvas| {
        if part == 0 {
            for (colour, block) in blocks.iter().enumerate() {
                draw_bricks(block.walls(), colour, painted, canvas);
            }
            let singles =
                core_bricks.iter().flatten().map(|&brick| (brick, (brick.rows, brick.cols)));
            draw_bricks(singles, blocks.len(), painted, canvas);
        }
        let accent = canvas.design.inks.accent;
        for block in &blocks {
            canvas.add(outlines::region(painted, block.window, accent));
        }
        canvas.add(outlines::region(painted, core, accent));
    };
    let sketch = Sketch::on_marked(boards, alt, move |part, _, painted, canvas| {
        draw_cut(part, painted, canvas);
        Ok(())
    });
    Ok(sketch.about(&board).with_parts([cut_caption, tiled_caption]))
}

/// The braces along one side, which is `length` long: for the core, and for what lies before and
/// after.
fn dimensions(side: Side, core: Range<u32>, length: u32, design: &Design) -> Result<Vec<Brace>> {
    let mut braces = Vec::new();
    for Range { start, end } in [0..core.start, core.clone(), core.end..length] {
        if start < end {
            let text = (end - start).to_string();
            braces.push(Brace::new(side, start.into()..end.into(), &text, design)?);
        }
    }
    Ok(braces)
}

/// The bricks of a core, if all its tiles pair up into bricks.
fn bricks_in(core: Window, tiling: &Tiling) -> Option<Vec<Window>> {
    let mut bricks: Vec<Window> = Vec::new();
    for corner in core.cells() {
        let is_taken = |cell| bricks.iter().any(|brick| brick.contains(cell));
        if is_taken(corner) {
            continue;
        }
        let is_brick = |brick: &Window| {
            let has_tile_inside =
                |cell| tiling.tile_at(cell).is_some_and(|tile| tile.triomino.lies_within(*brick));
            brick.cells().all(|cell| has_tile_inside(cell) && !is_taken(cell))
        };
        let candidates = [Window::new(corner, 2, 3), Window::new(corner, 3, 2)];
        let brick = candidates.into_iter().find(is_brick)?;
        bricks.push(brick);
    }
    Some(bricks)
}

/// Fills some brickwork with a tint of the palette's colour of some index, and draws the joints.
fn draw_bricks(
    brickwork: impl Iterator<Item = Brickwork>,
    colour: usize,
    board: &PaintedBoard,
    canvas: &mut Canvas,
) {
    let inks = &canvas.design.inks;
    let fill = inks.free_square.blend(inks.fill(colour), TINT);
    let corner = |row, col| board.corner_of(Cell::new(row, col));
    let mut joints = BezPath::new();
    for (window, (brick_rows, brick_cols)) in brickwork {
        canvas.add(Shape::new(board.rect_of(window)).fill(fill));
        let rows = window.row_range();
        let cols = window.col_range();
        for row in rows.clone().step_by(brick_rows as usize) {
            joints.extend(
                Line::new(corner(row, cols.start), corner(row, cols.end)).path_elements(0.0),
            );
        }
        for col in cols.step_by(brick_cols as usize) {
            joints.extend(
                Line::new(corner(rows.start, col), corner(rows.end, col)).path_elements(0.0),
            );
        }
    }
    let width = canvas.scale.wall_width();
    if width > Px::ZERO && !joints.is_empty() {
        canvas.add(Shape::new(joints).stroke(Stroke::new(inks.border, width.0)).on(fill));
    }
}
