//! The trace of merge sort. Its picture is the whole diagram, whose runs appear as they are made.

use std::ops::Range;

use kurbo::{Line, Size};

use super::{Diagram, MergeSort, halves};
use crate::error::Result;
use crate::figure::Sketch;
use crate::figure::strokes::draw_branches;
use crate::figure::trace::{Action, Algorithm, FIRST_LINE, Lines, Trace, TraceFigure, in_order};
use crate::language::{Language, say};
use crate::layout::{Canvas, Design, Room, SpanSize};
use crate::recipe::commands::lecture::text_box;

const BASE_CASE: Lines = 1..=2;
const SORT_LEFT: Lines = 3..=3;
const SORT_RIGHT: Lines = 4..=4;
const MERGE: Lines = 5..=5;
/// The stack shows a longer list by its ends.
const MOST_SPELT: usize = 8;
/// The stack shows a longer result by its least and its greatest value. The picture has it whole.
const MOST_RETURNED: usize = 4;
/// About what the text leaves of a slide, in ems.
const ROOM: Room = Room(Size::new(24.0, 19.0));

/// The argument of a call is the places that it sorts. The state is what it returns, as indices
/// into the numbers, and is empty until then.
type SortTrace = Trace<Range<usize>, Vec<usize>>;

pub fn figure(sort: &MergeSort, design: &Design) -> Result<TraceFigure> {
    let count = sort.numbers.len();
    let trace = Trace::record(|trace| run(sort, 0..count, FIRST_LINE, trace).map(drop))?;
    let diagram = Diagram::new(sort, ROOM, design)?;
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
    /// A value, with the letter that tells it from equal ones.
    fn label(&self, index: usize) -> String {
        let (text, tag) = &self.diagram.labels[index];
        format!("{text}{}", tag.as_deref().unwrap_or_default())
    }

    fn list(&self, indices: impl Iterator<Item = usize>, language: &Language) -> String {
        let mut texts: Vec<String> = indices.map(|index| self.label(index)).collect();
        if texts.len() > MOST_SPELT {
            texts.splice(3..texts.len() - 2, ["…".into()]);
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

    fn brief_result(&self, sorted: &Vec<usize>, language: &Language) -> Option<String> {
        let ends = format!("{} … {}", self.label(*sorted.first()?), self.label(*sorted.last()?));
        (sorted.len() > MOST_RETURNED).then(|| in_order(&ends, language))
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
        let is_sorted = event.action == Action::Return;
        // A single value is sorted where it stands.
        let is_merged = is_sorted && places.len() > 1;
        let row = if is_merged { 2 * diagram.middle_row() - call.depth } else { call.depth };
        runs.retain(|&(other_row, other, _)| (other_row, other) != (row, places));
        runs.push((row, places, is_sorted));
    }

    let mut branches = Vec::new();
    for &(row, places, _) in &runs {
        branches.extend(diagram.branches_to(row, places));
        branches.extend(drops_to(diagram, row, places));
    }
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

/// The lines that bring single values down to a merged run, past the rows in which no call has them.
fn drops_to(diagram: &Diagram, row: usize, places: &Range<usize>) -> Vec<Line> {
    if row <= diagram.middle_row() + 1 {
        return Vec::new();
    }
    let row_of_halves = 2 * diagram.middle_row() - row + 1;
    let drop = |half: &Range<usize>| {
        let foot = |row| (diagram.centre(half), diagram.top(row) + 1.0);
        Line::new(foot(row_of_halves), foot(row - 1))
    };
    halves(places).iter().filter(|half| half.len() == 1).map(drop).collect()
}
