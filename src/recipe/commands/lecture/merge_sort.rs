//! `lecture merge-sort`: a list is split down to single values, which are then merged in a mirror
//! image of the splitting.

use std::cmp::Ordering;
use std::io::Write;
use std::ops::Range;
use std::sync::Arc;

use kurbo::{Line, Rect, Size};

use super::limits::{check_drawable, check_writable};
use super::{Topic, text_box};
use crate::error::{Error, Result};
use crate::figure::strokes::draw_branches;
use crate::figure::{Sketch, letters};
use crate::host::Job;
use crate::language::say;
use crate::layout::{Canvas, Design, Span, SpanSize, TextColours};
use crate::option::{Key, Setting, Value};
use crate::recipe::spec::Spec;
use crate::recipe::{Log, Plan};
use crate::scene::Align;
use crate::style::Rgb;

const MOST_DRAWN: usize = 32;
const MOST_WRITTEN: usize = 10_000;
/// The distance from one row to the next, in squares. A box is one square high.
const ROW_STEP: f64 = 1.7;
/// The gap between single values, in squares.
const GAP: f64 = 0.45;
/// The largest size of a value's text, in squares.
const VALUE_SIZE: f64 = 0.58;
/// The largest size of the letter that tells a value from an equal one.
const TAG_SIZE: Span = Span::squares(0.34);
/// The width of a digit, in ems.
const DIGIT_WIDTH: f64 = 0.6;

pub fn spec() -> Spec {
    super::spec("merge-sort", "The splitting and the merging of a list", topic)
        .examples("Examples:\n  triomino lecture merge-sort --values -3,8,1,8 -o sort.png")
        .with(&[Key::VALUES])
}

fn topic(plan: &Plan, _: &mut Log) -> Result<Arc<dyn Topic>> {
    Ok(Arc::new(plan.recipe.figure.values()))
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
            _ => Err(Error::input(format!("`{text}` is not a list of numbers"))
                .hint("give numbers of up to 15 digits, as in 5,-2,9,1")),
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
        check_drawable(self.numbers.len(), MOST_DRAWN, "values")?;
        let diagram = Diagram::new(self);
        let rows = diagram.rows.len();
        let captions: Vec<String> =
            (0..rows).map(|row| say!(design.language, diagram.caption_id(row))).collect();
        let sketch = Sketch::new(
            SpanSize::squares(diagram.size()),
            say!(design.language, "merge-sort", count = self.numbers.len()),
            |scale, _| text_box::needs(Span::squares(VALUE_SIZE), scale),
            move |part, canvas| diagram.draw(if in_frames { part + 1 } else { rows }, canvas),
        );
        Ok(if in_frames { sketch.with_parts(captions) } else { sketch })
    }

    fn check_text_length(&self) -> Result<()> {
        check_writable(self.numbers.len(), MOST_WRITTEN, "values")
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

/// The picture of a sort. Its lengths are in squares.
struct Diagram {
    sort: MergeSort,
    rows: Vec<Row>,
    splits: Vec<Vec<Range<usize>>>,
    box_width: f64,
}

impl Diagram {
    fn new(sort: &MergeSort) -> Self {
        let longest = sort.numbers.iter().map(|number| number.text.len()).max().unwrap_or(1);
        let box_width = (DIGIT_WIDTH * VALUE_SIZE * longest as f64 + 0.5).max(1.0);
        Self { sort: sort.clone(), rows: sort.rows(), splits: sort.splits(), box_width }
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
        ((range.start + range.end) as f64 * (self.box_width + GAP) - GAP) / 2.0
    }

    fn top(row: usize) -> f64 {
        row as f64 * ROW_STEP
    }

    fn size(&self) -> Size {
        let width = 2.0 * self.centre(&(0..self.sort.numbers.len()));
        Size::new(width, Self::top(self.rows.len() - 1) + 1.0)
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

    /// Draws the first `count` rows.
    fn draw(&self, count: usize, canvas: &mut Canvas) -> Result<()> {
        for row in 1..count {
            draw_branches(self.branches_above(row), canvas);
        }
        for (row, runs) in self.rows.iter().enumerate().take(count) {
            let fill = canvas.design.inks.fill(match row.cmp(&self.middle_row()) {
                Ordering::Less => 1,
                Ordering::Equal => 2,
                Ordering::Greater => 0,
            });
            for (run, range) in runs.iter().zip(self.ranges(row)) {
                for (place, &index) in run.iter().enumerate() {
                    let from_centre = place as f64 - run.len() as f64 / 2.0;
                    let left = self.centre(range) + from_centre * self.box_width;
                    let rect =
                        Rect::from_origin_size((left, Self::top(row)), (self.box_width, 1.0));
                    self.draw_number(index, rect, fill, canvas)?;
                }
            }
        }
        Ok(())
    }

    /// The lines between a row and the one above it. Each goes from a run to one of its halves.
    fn branches_above(&self, row: usize) -> Vec<Line> {
        let upper_end = Self::top(row - 1) + 1.0;
        let lower_end = Self::top(row);
        let (wholes, y_of_whole, y_of_half) = if row <= self.middle_row() {
            (self.ranges(row - 1), upper_end, lower_end)
        } else {
            (self.ranges(row), lower_end, upper_end)
        };
        let mut lines = Vec::new();
        for whole in wholes {
            for half in halves(whole) {
                lines.push(Line::new(
                    (self.centre(whole), y_of_whole),
                    (self.centre(&half), y_of_half),
                ));
            }
        }
        lines
    }

    /// Draws a number in its box, with its tag in the corner if it has one and that is legible.
    fn draw_number(&self, index: usize, rect: Rect, fill: Rgb, canvas: &mut Canvas) -> Result<()> {
        let text = self.sort.numbers[index].text.replace('-', "−");
        text_box::draw(rect, &text, Span::squares(VALUE_SIZE), fill, canvas)?;

        let size = canvas.scale.text_within(canvas.scale.px(TAG_SIZE));
        if let Some(tag) = self.sort.tag(index)
            && canvas.is_legible(size)
        {
            let corner = canvas.at((rect.x1, rect.y1)) - (0.25 * size.0, 0.65 * size.0);
            let colours = TextColours { ink: canvas.design.inks.text_on(fill), ground: fill };
            canvas.label(tag, corner, size, Align::Right, colours)?;
        }
        Ok(())
    }
}
