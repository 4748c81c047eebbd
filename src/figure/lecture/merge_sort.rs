//! Merge sort: the splitting half and the merging half, mirrored about the single values.

use std::cmp::Ordering;
use std::io::Write;
use std::ops::Range;

use kurbo::{Point, Rect};

use super::{Topic, boxed, readable, writable};
use crate::error::{Error, Result};
use crate::figure::strokes::branches;
use crate::figure::{Sketch, letters};
use crate::host::Job;
use crate::language::say;
use crate::layout::{Area, Design};
use crate::option::{Setting, Value};
use crate::scene::Align;

const MOST_DRAWN: usize = 32;
const MOST_WRITTEN: usize = 10_000;
/// In squares: from one row to the next, and between single values.
const STEP: f64 = 1.7;
const GAP: f64 = 0.45;
/// The most that a value, and the letter that tells it from an equal one, may have.
const TEXT: f64 = 0.58;
const TAG: f64 = 0.34;
/// The width of a digit, in ems.
const DIGIT: f64 = 0.6;

#[derive(Clone, Debug)]
pub struct MergeSort {
    /// Each as it was typed, and its size.
    values: Vec<(String, f64)>,
}

/// The runs of one level, each as indices into the values.
type Level = Vec<Vec<usize>>;

impl Setting for MergeSort {
    fn read(value: &Value) -> Result<Self> {
        let text = value.to_string();
        let words = text.split([',', ';', ' ', '[', ']']).filter(|word| !word.is_empty());
        let value = |word: &str| {
            let word = word.replace('−', "-");
            // Larger whole numbers would be rounded, and then sorted wrongly.
            let size = word.parse().ok().filter(|size: &f64| size.abs() < 1e15)?;
            Some((word, size))
        };
        let values =
            words.map(value).collect::<Option<Vec<_>>>().filter(|values| !values.is_empty());
        values.map(|values| Self { values }).ok_or_else(|| {
            Error::input(format!("`{text}` is not a list of numbers"))
                .hint("give numbers of up to 15 digits, as in 5,-2,9,1")
        })
    }

    fn write(&self) -> Value {
        Value::Text(Vec::from_iter(self.values.iter().map(|(text, _)| text.as_str())).join(","))
    }
}

/// The left part has the lesser half. A single value stays as it is.
fn halves(run: &Range<usize>) -> impl Iterator<Item = Range<usize>> + use<> {
    let middle = run.start + run.len() / 2;
    [run.start..middle, middle..run.end].into_iter().filter(|half| !half.is_empty())
}

impl MergeSort {
    pub fn new(values: impl IntoIterator<Item = f64>) -> Self {
        Self { values: values.into_iter().map(|value| (value.to_string(), value)).collect() }
    }

    /// The spans of each level of splitting, down to single values.
    fn splits(&self) -> Vec<Vec<Range<usize>>> {
        let deeper = |level: &Vec<Range<usize>>| {
            (level.len() < self.values.len()).then(|| level.iter().flat_map(halves).collect())
        };
        std::iter::successors(Some(Vec::from_iter(std::iter::once(0..self.values.len()))), deeper)
            .collect()
    }

    fn levels(&self) -> Vec<Level> {
        let splits = self.splits();
        let mut levels = Vec::from_iter(
            splits.iter().map(|spans| Vec::from_iter(spans.iter().cloned().map(Vec::from_iter))),
        );
        let mut order = Vec::from_iter(0..self.values.len());
        for spans in splits.iter().rev().skip(1) {
            let merge = |span: &Range<usize>| {
                let (left, right) = order[span.clone()].split_at(span.len() / 2);
                self.merge(left, right)
            };
            let level = Vec::from_iter(spans.iter().map(merge));
            order = level.concat();
            levels.push(level);
        }
        levels
    }

    /// Ties go to the left, which is what makes the sort stable.
    fn merge(&self, mut left: &[usize], mut right: &[usize]) -> Vec<usize> {
        let mut merged = Vec::new();
        while let ([a, ..], [b, ..]) = (left, right) {
            let takes_right = self.values[*b].1 < self.values[*a].1;
            merged.extend(if takes_right {
                right.split_off_first()
            } else {
                left.split_off_first()
            });
        }
        [&merged, left, right].concat()
    }

    /// A letter that tells equal values apart, so that stability can be seen.
    fn tag(&self, index: usize) -> Option<String> {
        let equals = |among: &[(String, f64)]| {
            among.iter().filter(|other| other.1 == self.values[index].1).count()
        };
        (equals(&self.values) > 1).then(|| letters(equals(&self.values[..index])))
    }
}

impl Topic for MergeSort {
    fn figure(&self, in_frames: bool, design: &Design, _: &Job) -> Result<Sketch> {
        readable(self.values.len(), MOST_DRAWN, "values")?;
        let (sort, levels, splits) = (self.clone(), self.levels(), self.splits());
        // `singles` is the middle row, in which every value stands alone.
        let (rows, singles) = (levels.len(), splits.len() - 1);
        let longest = self.values.iter().map(|(text, _)| text.len()).max().unwrap_or(1);
        let width = (DIGIT * TEXT * longest as f64 + 0.5).max(1.0);
        let middle =
            move |span: &Range<usize>| ((span.start + span.end) as f64 * (width + GAP) - GAP) / 2.0;
        let size = (2.0 * middle(&(0..self.values.len())), (rows - 1) as f64 * STEP + 1.0);

        let alt = say!(design.language, "merge-sort", count = self.values.len());
        let sketch = Sketch::new(Area::squares(size), alt, move |part, canvas| {
            let inks = &canvas.design.inks;
            let (shown, top) =
                (if in_frames { part + 1 } else { rows }, |row: usize| row as f64 * STEP);
            let spans = |row: usize| &splits[singles - row.abs_diff(singles)];
            for row in 1..shown {
                let (whole, [from, to]) = if row <= singles {
                    (row - 1, [top(row - 1) + 1.0, top(row)])
                } else {
                    (row, [top(row), top(row - 1) + 1.0])
                };
                let ends = |span| {
                    halves(span).map(move |half| {
                        [Point::new(middle(span), from), Point::new(middle(&half), to)]
                    })
                };
                branches(canvas, spans(whole).iter().flat_map(ends));
            }
            for (row, level) in levels.iter().enumerate().take(shown) {
                let fill = inks.fill(match row.cmp(&singles) {
                    Ordering::Less => 1,
                    Ordering::Equal => 2,
                    Ordering::Greater => 0,
                });
                for (run, span) in level.iter().zip(spans(row)) {
                    for (nth, &index) in run.iter().enumerate() {
                        let left = middle(span) + (nth as f64 - run.len() as f64 / 2.0) * width;
                        let rect = Rect::from_origin_size((left, top(row)), (width, 1.0));
                        boxed(canvas, rect, &sort.values[index].0.replace('-', "−"), TEXT, fill)?;
                        let size = canvas.text_within(TAG * canvas.scale.square);
                        if let (Some(tag), Ok(size)) = (sort.tag(index), size) {
                            let corner = canvas.at((rect.x1, rect.y1)) - (0.25 * size, 0.65 * size);
                            canvas.label(
                                tag.as_str(),
                                corner,
                                size,
                                Align::Right,
                                [inks.text_on(fill), fill],
                            )?;
                        }
                    }
                }
            }
            Ok(())
        });
        let caption = |row: usize| {
            if row == 0 {
                "merge-sort-list"
            } else if row <= singles {
                "merge-sort-split"
            } else {
                "merge-sort-merge"
            }
        };
        Ok(if in_frames {
            sketch.parts((0..rows).map(|row| say!(design.language, caption(row))))
        } else {
            sketch
        })
    }

    fn admit_text(&self) -> Result<()> {
        writable(self.values.len(), MOST_WRITTEN, "values")
    }

    fn write_text(&self, out: &mut dyn Write, _: &Job) -> Result<()> {
        let run = |run: &Vec<usize>| {
            Vec::from_iter(run.iter().map(|&index| self.values[index].0.as_str())).join(" ")
        };
        Ok(self.levels().iter().try_for_each(|level| {
            writeln!(out, "{}", Vec::from_iter(level.iter().map(run)).join(" | "))
        })?)
    }
}
