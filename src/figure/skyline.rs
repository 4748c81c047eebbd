//! The edge of a shaped board as it is seen from one side, which tells a brace how near it may come.

use std::ops::Range;

/// Positions that are closer than this many squares count as the same.
const TOLERANCE: f64 = 1e-6;

/// A run of rows or columns whose outermost squares are level. Lengths are in squares.
#[derive(Clone)]
pub struct Step {
    /// Where the run lies along the side.
    pub along: Range<f64>,
    /// How far inside the board's bounding box its outermost squares are.
    pub depth: f64,
}

/// The steps of one side. Rows or columns without a square have none, and nor has a rectangle.
#[derive(Clone, Default)]
pub struct Skyline(Vec<Step>);

impl Skyline {
    /// The skyline with these steps, which come in order along the side.
    pub fn new(steps: impl IntoIterator<Item = Step>) -> Self {
        let mut merged: Vec<Step> = Vec::new();
        for step in steps {
            match merged.last_mut() {
                Some(last) if last.depth == step.depth && last.along.end == step.along.start => {
                    last.along.end = step.along.end;
                }
                _ => merged.push(step),
            }
        }
        Self(merged)
    }

    /// The depth of the outermost squares between two positions. It is 0 if there are none.
    pub fn depth_between(&self, from: f64, to: f64) -> f64 {
        self.least_depth(from + TOLERANCE..to - TOLERANCE)
    }

    /// The depth of the outermost square that touches a grid line. It is 0 if there is none.
    pub fn depth_at(&self, position: f64) -> f64 {
        self.least_depth(position - TOLERANCE..position + TOLERANCE)
    }

    fn least_depth(&self, along: Range<f64>) -> f64 {
        let reaches = |step: &&Step| step.along.start < along.end && along.start < step.along.end;
        self.0.iter().filter(reaches).map(|step| step.depth).reduce(f64::min).unwrap_or(0.0)
    }
}
