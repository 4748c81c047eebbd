//! The tree of the recursion's calls on an 8×8 board, as boxes to fill in.
//!
//! The first call stands at the top, its four calls in a row under it, and the calls of each of those
//! in a column. So every box is wide enough to write in. Every length here is in squares.

use std::sync::Arc;

use kurbo::{BezPath, Point, Rect, Size};

use crate::board::{Board, Cell, Window};
use crate::error::Result;
use crate::figure::regions::quarters;
use crate::figure::{Series, Sketch};
use crate::layout::{Canvas, Design, Needs, SpanSize};
use crate::scene::{Align, Shape, Stroke, Text};
use crate::style::Axes;
use crate::tile::Tiling;

/// The widths of a box's fields: the size of its board, its taken square, and its tile's number.
const FIELD_WIDTHS: [f64; 3] = [1.4, 1.8, 1.4];
const BOX: Size = Size::new(FIELD_WIDTHS[0] + FIELD_WIDTHS[1] + FIELD_WIDTHS[2], 1.1);
/// The distance from one column of boxes to the next.
const COLUMN_PITCH: f64 = 6.1;
/// The distance from one box of a column to the next.
const ROW_PITCH: f64 = 1.35;
/// The top of the row of boxes under the first one.
const SECOND_LEVEL_TOP: f64 = 2.1;
/// How far the lowest boxes stand to the right of their caller.
const INDENT: f64 = 0.9;
const WHOLE: Size = Size::new(
    3.0 * COLUMN_PITCH + INDENT + BOX.width,
    SECOND_LEVEL_TOP + 4.0 * ROW_PITCH + BOX.height,
);
const TEXT_SIZE: f64 = 0.5;
const LINE_WIDTH: f64 = 0.03;

/// One call, as the place of its box and the text of each field.
struct Call {
    corner: Point,
    fields: [String; 3],
}

/// The tree for a tiling by the recursion. Unless it `is_filled_in`, a box shows only the size.
pub fn call_tree(tiling: &Tiling, is_filled_in: bool, design: &Design) -> Result<Arc<dyn Series>> {
    let call = |region: Window, x: f64, y: f64| -> Result<Call> {
        let mut fields = [region.size(), String::new(), String::new()];
        if is_filled_in
            && let Some((hole, _)) = tiling.hole_of(region)
            && let Some(tile) = tiling.centre_of(region)
        {
            fields[1] = square_name(tiling.board(), hole, design)?;
            fields[2] = tile.number().to_string();
        }
        Ok(Call { corner: Point::new(x, y), fields })
    };
    let whole = tiling.board().bounds();
    let mut calls = vec![call(whole, 1.5 * COLUMN_PITCH, 0.0)?];
    let root_foot = calls[0].corner + (BOX.width / 2.0, BOX.height);
    let mut branches = Vec::new();
    for (column, quarter) in (0..).zip(quarters(whole)) {
        let left = f64::from(column) * COLUMN_PITCH;
        calls.push(call(quarter, left, SECOND_LEVEL_TOP)?);
        branches.push(vec![root_foot, Point::new(left + BOX.width / 2.0, SECOND_LEVEL_TOP)]);
        let stem = Point::new(left + INDENT / 2.0, SECOND_LEVEL_TOP + BOX.height);
        for (row, smallest) in (1..).zip(quarters(quarter)) {
            let top = SECOND_LEVEL_TOP + f64::from(row) * ROW_PITCH;
            calls.push(call(smallest, left + INDENT, top)?);
            let middle = top + BOX.height / 2.0;
            branches.push(vec![
                stem,
                Point::new(stem.x, middle),
                Point::new(left + INDENT, middle),
            ]);
        }
    }
    let draw = move |_, canvas: &mut Canvas| draw(&calls, &branches, canvas);
    Ok(Arc::new(Sketch::new(SpanSize::squares(WHOLE), "", |_, _| Needs::default(), draw)))
}

/// The name of a square, as the board's axes give it.
fn square_name(board: &Board, cell: Cell, design: &Design) -> Result<String> {
    if design.style.look.axes() == Axes::Chess {
        board.chess_name(cell)
    } else {
        Ok(board.numbering.name(cell))
    }
}

/// Draws the boxes with their texts, and each branch as a line through some points.
fn draw(calls: &[Call], branches: &[Vec<Point>], canvas: &mut Canvas) -> Result<()> {
    let Design { inks, font, .. } = canvas.design;
    let square = canvas.scale.square.0;
    let origin = canvas.origin;
    let place = |point: Point| origin + square * point.to_vec2();
    let stroke = Stroke::new(inks.text, (LINE_WIDTH * square).max(canvas.scale.least_grid_width.0));

    let mut lines = BezPath::new();
    for branch in branches {
        lines.move_to(place(branch[0]));
        for &point in &branch[1..] {
            lines.line_to(place(point));
        }
    }
    canvas.add(Shape::new(lines).stroke(stroke));
    for call in calls {
        let mut corner = call.corner;
        for (text, width) in call.fields.iter().zip(FIELD_WIDTHS) {
            let field = Rect::from_points(place(corner), place(corner + (width, BOX.height)));
            canvas.add(Shape::new(field).stroke(stroke));
            if !text.is_empty() {
                let line = font.line(text.as_str())?;
                let size = TEXT_SIZE * square;
                canvas.add(Text::new(line, size, field.center(), Align::Centre, inks.text));
            }
            corner.x += width;
        }
    }
    Ok(())
}
