//! One of several equal shares of a batch.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::option::{Setting, Value};

/// Part `number` of `count`, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub number: u64,
    pub count: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// Its share of so many things.
    pub fn of(self, all: usize) -> Range<usize> {
        let edge = |part| (all as u128 * u128::from(part) / u128::from(self.count)) as usize;
        edge(self.number - 1)..edge(self.number)
    }
}

impl Setting for Shard {
    fn read(value: &Value) -> Result<Self> {
        let text = value.to_string();
        let shard = text.split_once('/').and_then(|(number, count)| {
            Some(Self { number: number.trim().parse().ok()?, count: count.trim().parse().ok()? })
        });
        shard.filter(|shard| (1..=shard.count).contains(&shard.number)).ok_or_else(|| {
            Error::input(format!("`{text}` is not a shard"))
                .hint("give I/N with I from 1 to N, as in 3/8")
        })
    }

    fn write(&self) -> Value {
        Value::Text(format!("{}/{}", self.number, self.count))
    }
}
