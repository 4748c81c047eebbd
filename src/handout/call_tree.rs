//! The tree of the recursion's calls on an 8×8 board, as boxes to fill in.
//!
//! The first call stands at the top, its four calls in a row under it, and the calls of each of those
//! in a column. So every box is wide enough to write in. Large print that is too wide for this has an
//! *outline* instead: a row for each call, indented under its caller.
//!
//! Every bare length here is in *units*. A unit is a square, or so many ems if the size of the text is set.

use std::sync::Arc;

use kurbo::{BezPath, Point, Rect, Size};

use super::paper::Paper;
use crate::error::Result;
use crate::figure::trace::{self, tiling::Problem};
use crate::figure::{Series, Sketch};
use crate::language::{Language, say};
use crate::layout::{Canvas, Design, Needs, Px, Span, SpanSize};
use crate::scene::{Align, Shape, Stroke, Text};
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
const OUTLINE_ROW: Size = Size::new(2.0 * INDENT + BOX.width, ROW_PITCH);
/// The least unit, in ems, at which the fields hold text of the size that was set.
const LEAST_UNIT: f64 = 1.45;
/// The unit of an outline, in ems, if the page is wide enough.
const OUTLINE_UNIT: f64 = 1.8;
const TEXT_SIZE: f64 = 0.5;
const LINE_WIDTH: f64 = 0.03;

/// The text of each field of a box.
type Fields = [String; 3];

/// One call of the trace, before it has a place.
struct Entry {
    depth: usize,
    fields: Fields,
}

/// One call, as the place of its box and the text of each field.
struct Call {
    corner: Point,
    fields: Fields,
}

/// One picture: some boxes, and each branch as a line through some points.
struct Part {
    calls: Vec<Call>,
    branches: Vec<Vec<Point>>,
}

/// The tree for a tiling by the recursion. Unless it `is_filled_in`, a box shows only the size. If the
/// figure has several parts, they stand one below another with no gap.
pub fn call_tree(tiling: &Tiling, is_filled_in: bool, paper: &Paper) -> Result<Arc<dyn Series>> {
    let trace = trace::tiling::run(tiling, &paper.design)?;
    let entry = |call: &trace::Call<Problem>| {
        let Problem { region, hole, tile } = &call.arguments;
        let fields = if is_filled_in {
            [region.size(), hole.clone(), tile.number().to_string()]
        } else {
            [region.size(), String::new(), String::new()]
        };
        Entry { depth: call.depth, fields }
    };
    let entries: Vec<Entry> = trace.calls.iter().map(entry).collect();
    let page_in_ems = Px(paper.content_size().width) / paper.scale.em;
    let (unit, size, parts) = if !paper.design.has_text_size() {
        (Span::squares(1.0), WHOLE, vec![in_columns(entries)])
    } else if page_in_ems >= LEAST_UNIT * WHOLE.width {
        (Span::ems(page_in_ems / WHOLE.width), WHOLE, vec![in_columns(entries)])
    } else {
        let unit = (page_in_ems / OUTLINE_ROW.width).clamp(LEAST_UNIT, OUTLINE_UNIT);
        (Span::ems(unit), OUTLINE_ROW, outline(&entries))
    };
    let size = SpanSize { width: unit * size.width, height: unit * size.height };
    let captions = vec![""; parts.len()];
    let draw = move |index: usize, canvas: &mut Canvas| {
        let language = &canvas.design.language;
        if index == 0 {
            canvas.describe(|| say!(language, "stated-tree"));
        }
        canvas.describe(|| state_calls(&parts[index].calls, is_filled_in, language));
        draw(&parts[index], unit, canvas)
    };
    Ok(Arc::new(Sketch::new(size, "", |_, _| Needs::default(), draw).with_parts(captions)))
}

/// The whole tree, with a column for each quarter.
fn in_columns(entries: Vec<Entry>) -> Part {
    let root = Point::new(1.5 * COLUMN_PITCH, 0.0);
    let root_foot = root + (BOX.width / 2.0, BOX.height);
    let mut part = Part { calls: Vec::new(), branches: Vec::new() };
    let mut columns = 0.0;
    let mut row = 0.0;
    for Entry { depth, fields } in entries {
        let corner = match depth {
            0 => root,
            1 => {
                let corner = Point::new(columns * COLUMN_PITCH, SECOND_LEVEL_TOP);
                columns += 1.0;
                row = 0.0;
                part.branches.push(vec![root_foot, corner + (BOX.width / 2.0, 0.0)]);
                corner
            }
            _ => {
                row += 1.0;
                let left = (columns - 1.0) * COLUMN_PITCH;
                let corner = Point::new(left + INDENT, SECOND_LEVEL_TOP + row * ROW_PITCH);
                let stem = Point::new(left + INDENT / 2.0, SECOND_LEVEL_TOP + BOX.height);
                let side = corner + (0.0, BOX.height / 2.0);
                part.branches.push(vec![stem, Point::new(stem.x, side.y), side]);
                corner
            }
        };
        part.calls.push(Call { corner, fields });
    }
    part
}

/// The rows of the outline, in the order of the calls.
fn outline(entries: &[Entry]) -> Vec<Part> {
    let row = |(index, entry): (usize, &Entry)| {
        let has_later_call_at = |depth: usize| {
            let mut later = entries[index + 1..].iter().map(|later| later.depth);
            later.find(|&later| later <= depth) == Some(depth)
        };
        let goes_on: Vec<bool> = (1..=entry.depth).map(has_later_call_at).collect();
        outline_row(entry.fields.clone(), &goes_on)
    };
    entries.iter().enumerate().map(row).collect()
}

/// One row of the outline. For each of the call's callers, from the first, `goes_on` says whether that
/// has further calls below this row.
fn outline_row(fields: Fields, goes_on: &[bool]) -> Part {
    let corner = Point::new(goes_on.len() as f64 * INDENT, ROW_PITCH - BOX.height);
    let mut branches = Vec::new();
    for (depth, _) in goes_on.iter().enumerate().filter(|&(_, &goes_on)| goes_on) {
        let x = (depth as f64 + 0.5) * INDENT;
        branches.push(vec![Point::new(x, 0.0), Point::new(x, ROW_PITCH)]);
    }
    if !goes_on.is_empty() {
        let side = corner + (0.0, BOX.height / 2.0);
        let bend = side - (INDENT / 2.0, 0.0);
        branches.push(vec![Point::new(bend.x, 0.0), bend, side]);
    }
    Part { calls: vec![Call { corner, fields }], branches }
}

/// What the boxes of one picture say, for its alt text. A row of the outline has only one box.
fn state_calls(calls: &[Call], is_filled_in: bool, language: &Language) -> String {
    let state = |call: &Call| {
        let [size, square, number] = call.fields.clone();
        say!(language, "stated-call", size = size, square = square, number = number)
    };
    match (calls, is_filled_in) {
        ([only], true) => state(only),
        ([only], false) => only.fields[0].clone(),
        (_, true) => say!(language, "stated-calls", calls = language.list(calls.iter().map(state))),
        (_, false) => String::new(),
    }
}

/// Draws the boxes with their texts, and the branches.
fn draw(Part { calls, branches }: &Part, unit: Span, canvas: &mut Canvas) -> Result<()> {
    let Design { inks, font, .. } = canvas.design;
    let Px(unit) = canvas.scale.px(unit);
    let mut size = TEXT_SIZE * unit;
    if canvas.design.has_text_size() {
        size = size.max(canvas.scale.em.0);
    }
    let origin = canvas.origin;
    let place = |point: Point| origin + unit * point.to_vec2();
    let stroke = Stroke::new(inks.text, (LINE_WIDTH * unit).max(canvas.scale.least_grid_width.0));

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
                canvas.add(Text::new(line, size, field.center(), Align::Centre, inks.text));
            }
            corner.x += width;
        }
    }
    Ok(())
}
