//! Rows of a list by their numbers, as in `3-30,32`.

use std::fmt;
use std::ops::RangeInclusive;

use crate::board::place::DASHES;
use crate::error::{Error, Result};
use crate::message::catalogued;
use crate::option::{Setting, Value};

/// Ranges of row numbers, in order, that neither overlap nor touch.
#[derive(Clone, Debug)]
pub struct RowNumbers(Vec<RangeInclusive<usize>>);

impl RowNumbers {
    pub fn new(numbers: impl IntoIterator<Item = usize>) -> Self {
        Self::from_ranges(numbers.into_iter().map(|number| number..=number).collect())
    }

    fn from_ranges(mut ranges: Vec<RangeInclusive<usize>>) -> Self {
        ranges.sort_by_key(|range| *range.start());
        let mut joined: Vec<RangeInclusive<usize>> = Vec::new();
        for range in ranges {
            match joined.last_mut() {
                Some(last) if *range.start() <= last.end().saturating_add(1) => {
                    *last = *last.start()..=*last.end().max(range.end());
                }
                _ => joined.push(range),
            }
        }
        Self(joined)
    }

    pub fn contains(&self, number: usize) -> bool {
        let at = self.0.partition_point(|range| *range.end() < number);
        self.0.get(at).is_some_and(|range| range.contains(&number))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for RowNumbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |range: &RangeInclusive<usize>| match (range.start(), range.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        f.write_str(&self.0.iter().map(spell).collect::<Vec<_>>().join(","))
    }
}

impl Setting for RowNumbers {
    fn read(value: &Value) -> Result<Self> {
        let text = value.to_string();
        let range = |part: &str| {
            let (first, last) = part.split_once(DASHES).unwrap_or((part, part));
            let first: usize = first.trim().parse().ok()?;
            let last: usize = last.trim().parse().ok()?;
            (1..=last).contains(&first).then_some(first..=last)
        };
        let ranges: Option<_> = text.split([',', ';']).map(range).collect();
        ranges.map(Self::from_ranges).ok_or_else(|| {
            Error::input(catalogued!("not-rows", text)).hint(catalogued!("not-rows-hint"))
        })
    }

    fn write(&self) -> Value {
        Value::text(self)
    }
}
