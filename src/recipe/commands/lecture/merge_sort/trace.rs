//! The trace of merge sort. Its picture is the whole diagram, whose runs appear as they are made.

use std::ops::Range;

use kurbo::Size;

use super::{Diagram, MergeSort, halves};
use crate::error::Result;
use crate::figure::Sketch;
use crate::figure::strokes::draw_branches;
use crate::figure::trace::{
    Action, Algorithm, FIRST_LINE, Lines, PICTURE_ROOM, Trace, TraceFigure, in_order,
};
use crate::language::{Language, say};
use crate::layout::{Canvas, Design, SpanSize};
use crate::recipe::commands::lecture::text_box;

const BASE_CASE: Lines = 1..=2;
const SORT_LEFT: Lines = 3..=3;
const SORT_RIGHT: Lines = 4..=4;
const MERGE: Lines = 5..=5;
/// The stack shows a longer list by its ends.
const MOST_SPELT: usize = 8;

/// The argument of a call is the places that it sorts. The state is what it returns, as indices
/// into the numbers, and is empty until then.
type SortTrace = Trace<Range<usize>, Vec<usize>>;

pub fn figure(sort: &MergeSort, design: &Design) -> Result<TraceFigure> {
    let count = sort.numbers.len();
    let trace = Trace::record(|trace| run(sort, 0..count, FIRST_LINE, trace).map(drop))?;
    let diagram = Diagram::new(sort, PICTURE_ROOM, design)?;
    let alt = say!(design.language, "merge-sort", count = count);
    TraceFigure::new(Sorting { diagram, alt }, trace, design)
}

/// Sorts the numbers in some places. `from` is the line that makes this call.
fn run(
    sort: &MergeSort,
    places: Range<usize>,
    from: Lines,
    trace: &mut SortTrace,
) -> Result<Vec<usize>> {
    trace.enter(places.clone(), from, Vec::new())?;
    let (lines, sorted) = match &halves(&places)[..] {
        [left, right] => {
            let left = run(sort, left.clone(), SORT_LEFT, trace)?;
            let right = run(sort, right.clone(), SORT_RIGHT, trace)?;
            (MERGE, sort.merge(&left, &right))
        }
        _ => (BASE_CASE, places.collect()),
    };
    trace.leave(lines, sorted.clone())?;
    Ok(sorted)
}

struct Sorting {
    diagram: Diagram,
    alt: String,
}

impl Sorting {
    fn list(&self, indices: impl Iterator<Item = usize>, language: &Language) -> String {
        let mut texts: Vec<&str> =
            indices.map(|index| self.diagram.labels[index].0.as_str()).collect();
        if texts.len() > MOST_SPELT {
            texts.splice(3..texts.len() - 2, ["…"]);
        }
        in_order(&texts.join(" "), language)
    }
}

impl Algorithm for Sorting {
    type Arguments = Range<usize>;
    type State = Vec<usize>;

    const CODE: &'static str = "trace-sort-code";
    const LINES: usize = 6;

    fn spell(&self, places: &Range<usize>, language: &Language) -> String {
        say!(language, "trace-sort-call", values = self.list(places.clone(), language))
    }

    fn result(&self, _: &Range<usize>, sorted: &Vec<usize>, language: &Language) -> String {
        self.list(sorted.iter().copied(), language)
    }

    fn picture(self, trace: SortTrace) -> Sketch {
        let Self { diagram, alt } = self;
        let size = Size::new(2.0, 2.0) * text_box::STRESS_REACH + diagram.size();
        Sketch::new(
            SpanSize::squares(size),
            alt,
            |scale, _| text_box::needs(scale),
            move |part, canvas| {
                let corner = (text_box::STRESS_REACH, text_box::STRESS_REACH);
                draw(&diagram, &trace, part, &mut canvas.shifted_by_squares(corner))
            },
        )
    }
}

/// Draws the runs that the events up to `last` have made, and outlines the newest.
fn draw(diagram: &Diagram, trace: &SortTrace, last: usize, canvas: &mut Canvas) -> Result<()> {
    // Each run that shows is listed by its row and its places. A later one lies over an earlier.
    let mut runs = Vec::new();
    for event in &trace.events[..=last] {
        let call = &trace.calls[event.call];
        let places = &call.arguments;
        let mirror_row = 2 * diagram.middle_row() - call.depth;
        let rows = match event.action {
            Action::Call | Action::Work => call.depth..=call.depth,
            // A single value is carried down to the row in which it is merged.
            Action::Return if places.len() == 1 => call.depth..=mirror_row,
            Action::Return => mirror_row..=mirror_row,
        };
        let is_sorted = event.action == Action::Return;
        runs.retain(|&(row, other, _)| !(rows.contains(&row) && other == places));
        runs.extend(rows.map(|row| (row, places, is_sorted)));
    }

    let branches = runs.iter().flat_map(|&(row, places, _)| diagram.branches_to(row, places));
    draw_branches(branches, canvas);
    for &(row, places, is_sorted) in &runs {
        let fill = canvas.design.inks.fill(if is_sorted { 0 } else { 1 });
        diagram.draw_run(row, places, fill, canvas)?;
    }
    if let Some(&(row, places, _)) = runs.last() {
        text_box::stress(diagram.rect_of(row, places), canvas);
    }
    Ok(())
}
