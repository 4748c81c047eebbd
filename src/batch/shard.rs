//! Shards, which let several runs share the positions of one batch.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::option::{Setting, Value};

/// One of `count` nearly equal shares. It is typed as `number/count`, and `number` counts from 1.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub number: u64,
    pub count: u64,
}

impl Shard {
    /// The share of a run that draws everything.
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// The indices of this share among `total` positions.
    pub fn range(self, total: usize) -> Range<usize> {
        let end_of =
            |number| (total as u128 * u128::from(number) / u128::from(self.count)) as usize;
        end_of(self.number - 1)..end_of(self.number)
    }

    fn parse(text: &str) -> Option<Self> {
        let (number, count) = text.split_once('/')?;
        let number = number.trim().parse().ok()?;
        let count = count.trim().parse().ok()?;
        (1..=count).contains(&number).then_some(Self { number, count })
    }
}

impl Setting for Shard {
    fn read(value: &Value) -> Result<Self> {
        Self::parse(&value.to_string()).ok_or_else(|| {
            Error::input(format!("`{value}` is not a shard"))
                .hint("give I/N with I from 1 to N, as in 3/8")
        })
    }

    fn write(&self) -> Value {
        Value::Text(format!("{}/{}", self.number, self.count))
    }
}
