//! `lecture merge-sort`: a list is split down to single values, which are then merged in a mirror
//! image of the splitting.

mod trace;

use std::cmp::Ordering;
use std::io::Write;
use std::ops::Range;
use std::sync::Arc;

use kurbo::{Line, Rect, Size};

use super::limits::{check_drawable, check_traceable, check_writable};
use super::{Topic, text_box};
use crate::error::{Error, Result};
use crate::figure::strokes::draw_branches;
use crate::figure::trace::TraceFigure;
use crate::figure::{Sketch, letters};
use crate::host::Job;
use crate::language::say;
use crate::layout::{Canvas, Design, Room, SpanSize};
use crate::message::catalogued;
use crate::option::{Key, Setting, Value};
use crate::recipe::spec::Spec;
use crate::recipe::{Log, Plan};
use crate::style::Rgb;

const MOST_DRAWN: usize = 32;
const MOST_TRACED: usize = 16;
/// A trace has two frames for each call, so by default it sorts fewer values.
const DEFAULT_TRACED: [f64; 4] = [5.0, 2.0, 7.0, 3.0];
const MOST_WRITTEN: usize = 10_000;
/// The spacings of the picture, from the usual one to the tightest. The first in which the values
/// have their full size is used.
const SPACINGS: [Spacing; 5] = [
    Spacing { row_step: 1.7, gap: 0.45, padding: 0.35 },
    Spacing { row_step: 1.7, gap: 0.3, padding: 0.25 },
    Spacing { row_step: 1.55, gap: 0.3, padding: 0.25 },
    Spacing { row_step: 1.42, gap: 0.3, padding: 0.25 },
    Spacing { row_step: 1.3, gap: 0.2, padding: 0.18 },
];
/// To fill a page, each value may take this many more squares of width, and each row of height.
const MOST_STRETCH: Size = Size::new(0.9, 1.0);

pub fn spec() -> Spec {
    super::spec("merge-sort", "The splitting and the merging of a list", topic)
        .examples("Examples:\n  triomino lecture merge-sort --values -3,8,1,8 -o sort.png")
        .with(&[Key::VALUES])
}

fn topic(plan: &Plan, _: &mut Log) -> Result<Arc<dyn Topic>> {
    let options = &plan.recipe.figure;
    if options.trace() && options.values.is_none() {
        return Ok(Arc::new(MergeSort::new(DEFAULT_TRACED)));
    }
    Ok(Arc::new(options.values()))
}

/// A list of numbers to sort, which is not empty.
#[derive(Clone, Debug)]
pub struct MergeSort {
    numbers: Vec<Number>,
}

#[derive(Clone, Debug)]
struct Number {
    /// The number as it was typed.
    text: String,
    value: f64,
}

/// One row of the figure: some runs, each of which lists indices into the numbers.
type Row = Vec<Vec<usize>>;

impl Number {
    fn parse(word: &str) -> Option<Self> {
        let text = word.replace('−', "-");
        let value: f64 = text.parse().ok()?;
        // Larger whole numbers would be rounded, and then sorted wrongly.
        (value.abs() < 1e15).then_some(Self { text, value })
    }
}

impl Setting for MergeSort {
    fn read(value: &Value) -> Result<Self> {
        let text = value.to_string();
        let words = text.split([',', ';', ' ', '[', ']']).filter(|word| !word.is_empty());
        match words.map(Number::parse).collect::<Option<Vec<_>>>() {
            Some(numbers) if !numbers.is_empty() => Ok(Self { numbers }),
            _ => Err(Error::input(catalogued!("not-numbers", text))
                .hint(catalogued!("not-numbers-hint"))),
        }
    }

    fn write(&self) -> Value {
        let texts: Vec<&str> = self.numbers.iter().map(|number| number.text.as_str()).collect();
        Value::Text(texts.join(","))
    }
}

/// The halves of a range of places. The left one is never the longer, and a single place stays
/// whole.
fn halves(range: &Range<usize>) -> Vec<Range<usize>> {
    if range.len() < 2 {
        return vec![range.clone()];
    }
    let middle = range.start + range.len() / 2;
    vec![range.start..middle, middle..range.end]
}

impl MergeSort {
    pub fn new(values: impl IntoIterator<Item = f64>) -> Self {
        let numbers = values.into_iter().map(|value| Number { text: value.to_string(), value });
        Self { numbers: numbers.collect() }
    }

    /// For each level of splitting, the places that each run takes. The last level has single
    /// values.
    fn splits(&self) -> Vec<Vec<Range<usize>>> {
        let whole = 0..self.numbers.len();
        let mut splits = Vec::new();
        let mut level = vec![whole];
        while level.len() < self.numbers.len() {
            let deeper = level.iter().flat_map(halves).collect();
            splits.push(level);
            level = deeper;
        }
        splits.push(level);
        splits
    }

    /// The rows of the splitting, and then those of the merging.
    fn rows(&self) -> Vec<Row> {
        let splits = self.splits();
        let mut rows: Vec<Row> = Vec::new();
        for level in &splits {
            rows.push(level.iter().map(|range| range.clone().collect()).collect());
        }
        let mut order: Vec<usize> = (0..self.numbers.len()).collect();
        for level in splits.iter().rev().skip(1) {
            let merge_halves = |range: &Range<usize>| {
                let (left, right) = order[range.clone()].split_at(range.len() / 2);
                self.merge(left, right)
            };
            let row: Row = level.iter().map(merge_halves).collect();
            order = row.concat();
            rows.push(row);
        }
        rows
    }

    /// Merges two sorted runs. Ties go to the left, which is what makes the sort stable.
    fn merge(&self, mut left: &[usize], mut right: &[usize]) -> Vec<usize> {
        let mut merged = Vec::new();
        while let (Some(&a), Some(&b)) = (left.first(), right.first()) {
            if self.numbers[b].value < self.numbers[a].value {
                merged.push(b);
                right = &right[1..];
            } else {
                merged.push(a);
                left = &left[1..];
            }
        }
        merged.extend(left);
        merged.extend(right);
        merged
    }

    /// The letter that tells a number from equal ones, so that the sort's stability can be seen.
    fn tag(&self, index: usize) -> Option<String> {
        let value = self.numbers[index].value;
        let count_equal =
            |among: &[Number]| among.iter().filter(|other| other.value == value).count();
        (count_equal(&self.numbers) > 1).then(|| letters(count_equal(&self.numbers[..index])))
    }
}

impl Topic for MergeSort {
    fn figure(&self, in_frames: bool, design: &Design, _: &Job) -> Result<Sketch> {
        check_drawable(self.numbers.len(), MOST_DRAWN, catalogued!("noun-values"))?;
        let diagram = Diagram::new(self, Room::new(design, in_frames)?, design)?;
        let rows = diagram.rows.len();
        let captions: Vec<String> =
            (0..rows).map(|row| say!(design.language, diagram.caption_id(row))).collect();
        let sketch = Sketch::new(
            SpanSize::squares(diagram.size()),
            say!(design.language, "merge-sort", count = self.numbers.len()),
            |scale, _| text_box::needs(scale),
            move |part, canvas| diagram.draw(if in_frames { part + 1 } else { rows }, canvas),
        );
        Ok(if in_frames { sketch.with_parts(captions) } else { sketch })
    }

    fn trace(&self, design: &Design, _: &Job) -> Result<TraceFigure> {
        check_traceable(self.numbers.len(), MOST_TRACED, catalogued!("noun-values"))?;
        trace::figure(self, design)
    }

    fn check_text_length(&self) -> Result<()> {
        check_writable(self.numbers.len(), MOST_WRITTEN, catalogued!("noun-values"))
    }

    fn write_text(&self, out: &mut dyn Write, _: &Job) -> Result<()> {
        let spell = |run: &Vec<usize>| {
            let texts: Vec<&str> =
                run.iter().map(|&index| self.numbers[index].text.as_str()).collect();
            texts.join(" ")
        };
        for row in self.rows() {
            let runs: Vec<String> = row.iter().map(spell).collect();
            writeln!(out, "{}", runs.join(" | "))?;
        }
        Ok(())
    }
}

/// The spaces in the picture of a sort, in squares. A box is one square high.
#[derive(Clone, Copy)]
struct Spacing {
    /// The distance from one row to the next.
    row_step: f64,
    /// The gap between single values.
    gap: f64,
    /// How much wider a box is than the widest value.
    padding: f64,
}

/// The picture of a sort. Its lengths are in squares.
struct Diagram {
    /// The text of each number, and its tag.
    labels: Vec<(String, Option<String>)>,
    rows: Vec<Row>,
    splits: Vec<Vec<Range<usize>>>,
    /// The width of the widest label.
    text_width: f64,
    spacing: Spacing,
}

impl Diagram {
    fn new(sort: &MergeSort, room: Room, design: &Design) -> Result<Self> {
        let mut labels = Vec::new();
        let mut text_width: f64 = 0.0;
        for (index, number) in sort.numbers.iter().enumerate() {
            let (text, tag) = (number.text.replace('-', "−"), sort.tag(index));
            text_width = text_width.max(text_box::text_width(&text, tag.as_deref(), &design.font)?);
            labels.push((text, tag));
        }
        let (rows, splits) = (sort.rows(), sort.splits());
        let mut diagram = Self { labels, rows, splits, text_width, spacing: SPACINGS[0] };
        for spacing in SPACINGS {
            diagram.spacing = spacing;
            if text_box::holds_text(room, diagram.size()) {
                break;
            }
        }
        diagram.stretch(room.spare(diagram.size()));
        Ok(diagram)
    }

    /// Widens the spaces, to take up some spare width and height.
    fn stretch(&mut self, spare: Size) {
        let for_value = (spare.width / self.labels.len() as f64).min(MOST_STRETCH.width);
        self.spacing.gap += for_value / 2.0;
        self.spacing.padding += for_value / 2.0;
        self.spacing.row_step += (spare.height / self.rows.len() as f64).min(MOST_STRETCH.height);
    }

    fn box_width(&self) -> f64 {
        (self.text_width + self.spacing.padding).max(1.0)
    }

    /// The index of the row in which every value stands alone.
    fn middle_row(&self) -> usize {
        self.splits.len() - 1
    }

    /// The places that each run of a row takes.
    fn ranges(&self, row: usize) -> &[Range<usize>] {
        &self.splits[self.middle_row() - row.abs_diff(self.middle_row())]
    }

    /// The x of the middle of a run. A run is centred over the single values in its places.
    fn centre(&self, range: &Range<usize>) -> f64 {
        let gap = self.spacing.gap;
        ((range.start + range.end) as f64 * (self.box_width() + gap) - gap) / 2.0
    }

    fn top(&self, row: usize) -> f64 {
        row as f64 * self.spacing.row_step
    }

    fn size(&self) -> Size {
        let width = 2.0 * self.centre(&(0..self.labels.len()));
        Size::new(width, self.top(self.rows.len() - 1) + 1.0)
    }

    fn caption_id(&self, row: usize) -> &'static str {
        if row == 0 {
            "merge-sort-list"
        } else if row <= self.middle_row() {
            "merge-sort-split"
        } else {
            "merge-sort-merge"
        }
    }

    /// The rectangle of the run that takes some places in a row.
    fn rect_of(&self, row: usize, places: &Range<usize>) -> Rect {
        let size = Size::new(places.len() as f64 * self.box_width(), 1.0);
        Rect::from_center_size((self.centre(places), self.top(row) + 0.5), size)
    }

    /// Draws the first `count` rows.
    fn draw(&self, count: usize, canvas: &mut Canvas) -> Result<()> {
        for row in 1..count {
            let branches = self.ranges(row).iter().flat_map(|places| self.branches_to(row, places));
            draw_branches(branches, canvas);
        }
        for row in 0..count {
            let fill = canvas.design.inks.fill(match row.cmp(&self.middle_row()) {
                Ordering::Less => 1,
                Ordering::Equal => 2,
                Ordering::Greater => 0,
            });
            for places in self.ranges(row) {
                self.draw_run(row, places, fill, canvas)?;
            }
        }
        Ok(())
    }

    /// Draws the run that takes some places in a row.
    fn draw_run(
        &self,
        row: usize,
        places: &Range<usize>,
        fill: Rgb,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let run = &self.rows[row][self.index_of_run(row, places.start)];
        for (place, &index) in run.iter().enumerate() {
            let from_centre = place as f64 - run.len() as f64 / 2.0;
            let left = self.centre(places) + from_centre * self.box_width();
            let rect = Rect::from_origin_size((left, self.top(row)), (self.box_width(), 1.0));
            let (text, tag) = &self.labels[index];
            text_box::draw(rect, text, tag.as_deref(), fill, canvas)?;
        }
        Ok(())
    }

    /// The index among a row's runs of the one that has a place.
    fn index_of_run(&self, row: usize, place: usize) -> usize {
        self.ranges(row).partition_point(|places| places.end <= place)
    }

    /// The lines between a run and the row above it. Each goes from a run to one of its halves.
    fn branches_to(&self, row: usize, places: &Range<usize>) -> Vec<Line> {
        let Some(above) = row.checked_sub(1) else { return Vec::new() };
        let upper_end = |places: &Range<usize>| (self.centre(places), self.top(above) + 1.0);
        let lower_end = (self.centre(places), self.top(row));
        if row <= self.middle_row() {
            let whole = &self.ranges(above)[self.index_of_run(above, places.start)];
            vec![Line::new(upper_end(whole), lower_end)]
        } else {
            halves(places).iter().map(|half| Line::new(lower_end, upper_end(half))).collect()
        }
    }
}
