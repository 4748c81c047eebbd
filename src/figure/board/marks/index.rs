//! Finds the things that overlap a rectangle, without looking at all of them.

use std::ops::Range;

use kurbo::Rect;

/// Rectangles that overlap by less than this many pixels only touch.
const TOUCH: f64 = 1e-3;
/// A thing that would lie in more buckets than this is listed once, apart from them.
const MOST_BUCKETS: usize = 16;

/// Things with their rectangles, sorted into a square grid of buckets.
pub struct Index<T> {
    /// The area that the grid spans. What lies beyond it goes into the nearest buckets.
    bounds: Rect,
    /// The number of buckets each way.
    side: usize,
    things: Vec<(Rect, T)>,
    /// The positions in `things` of those in each bucket, and of those that are too large for any.
    buckets: Vec<Vec<usize>>,
    large: Vec<usize>,
}

impl<T> Index<T> {
    /// An empty index that suits about `count` things.
    pub fn new(bounds: Rect, count: usize) -> Self {
        let side = count.isqrt() + 1;
        let buckets = vec![Vec::new(); side * side];
        Self { bounds, side, things: Vec::new(), buckets, large: Vec::new() }
    }

    pub fn insert(&mut self, rect: Rect, thing: T) {
        let position = self.things.len();
        self.things.push((rect, thing));
        let [rows, cols] = self.buckets_under(rect);
        if rows.len() * cols.len() > MOST_BUCKETS {
            self.large.push(position);
            return;
        }
        for row in rows {
            for col in cols.clone() {
                self.buckets[row * self.side + col].push(position);
            }
        }
    }

    /// Whether some thing that overlaps a rectangle passes a test.
    pub fn any(&self, rect: Rect, passes: impl Fn(Rect, &T) -> bool) -> bool {
        self.positions(rect).any(|at| passes(self.things[at].0, &self.things[at].1))
    }

    pub fn overlaps(&self, rect: Rect) -> bool {
        self.positions(rect).next().is_some()
    }

    /// The things that overlap a rectangle, in the order that they were inserted.
    pub fn in_order(&self, rect: Rect) -> impl Iterator<Item = &(Rect, T)> {
        let mut positions: Vec<usize> = self.positions(rect).collect();
        positions.sort_unstable();
        positions.dedup();
        positions.into_iter().map(|at| &self.things[at])
    }

    /// The positions of the things that overlap a rectangle. Some may come more than once.
    fn positions(&self, rect: Rect) -> impl Iterator<Item = usize> {
        let [rows, cols] =
            if self.things.is_empty() { [0..0, 0..0] } else { self.buckets_under(rect) };
        let buckets = rows.flat_map(move |row| &self.buckets[row * self.side..][cols.clone()]);
        let near = buckets.flatten().chain(&self.large).copied();
        near.filter(move |&at| overlap(self.things[at].0, rect))
    }

    /// The rows and the columns of the buckets that a rectangle lies in.
    fn buckets_under(&self, rect: Rect) -> [Range<usize>; 2] {
        let Rect { x0, y0, x1, y1 } = self.bounds;
        let bucket = |share: f64| ((share * self.side as f64) as usize).min(self.side - 1);
        let span = |from: f64, to: f64, whole: f64| {
            let first = bucket(from / whole);
            first..bucket(to / whole).max(first) + 1
        };
        [span(rect.y0 - y0, rect.y1 - y0, y1 - y0), span(rect.x0 - x0, rect.x1 - x0, x1 - x0)]
    }
}

/// Whether two rectangles do more than touch.
fn overlap(a: Rect, b: Rect) -> bool {
    a.x0 + TOUCH < b.x1 && b.x0 + TOUCH < a.x1 && a.y0 + TOUCH < b.y1 && b.y0 + TOUCH < a.y1
}

/// Whether `outer` holds `inner`, which may touch its edge.
pub fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(TOUCH, TOUCH).contains_rect(inner)
}

/// A rectangle without the rim in which it only touches its neighbours.
pub fn interior(rect: Rect) -> Rect {
    rect.inflate(-TOUCH, -TOUCH)
}
