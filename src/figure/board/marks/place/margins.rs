//! Lines up the plates that stand outside a board. Lengths are in pixels from the board's corner.

use kurbo::{Insets, Point, Rect, Size};

use crate::layout::{Envelope, Px, Scale};
use crate::style::Side;

/// The space between two plates on one side, in ems.
const BETWEEN_IN_A_ROW: f64 = 0.5;
const BETWEEN_IN_A_COLUMN: f64 = 0.15;
/// A leader may be this many ems longer in order to avoid a side with axes or braces, or a barred way.
const DETOUR: f64 = 8.0;

/// The sides in the order that they are filled, so that rows can keep clear of long columns.
const SIDES: [Side; 4] = [Side::Right, Side::Left, Side::Top, Side::Bottom];

/// A plate that is to stand opposite a point of the board.
struct Waiting {
    /// The position of its mark among all the marks.
    mark: usize,
    /// Where its middle would best be, along the side.
    wanted: f64,
    plate: Size,
}

/// The four margins of a board.
pub struct Margins {
    /// The board with its axes.
    inner: Envelope,
    /// What axes and braces take on each side.
    taken: Insets,
    em: Px,
    waiting: [Vec<Waiting>; 4],
    /// The length of the plates that wait on each side.
    lengths: [f64; 4],
}

impl Margins {
    pub fn new(inner: Envelope, taken: Insets, scale: Scale) -> Self {
        Self { inner, taken, em: scale.em, waiting: Default::default(), lengths: [0.0; 4] }
    }

    /// Adds the plate of a mark, on the side that was chosen or else on the best. `is_barred` says
    /// whether something stands in the way of a leader to a side.
    pub fn add(
        &mut self,
        mark: usize,
        target: Point,
        plate: Size,
        chosen: Option<Side>,
        is_barred: impl Fn(Side) -> bool,
    ) {
        let detours = SIDES.map(|side| if is_barred(side) { DETOUR * self.em.0 } else { 0.0 });
        let cost = |nth: usize| self.cost(nth, target, plate) + detours[nth];
        let allowed = (0..SIDES.len()).filter(|&nth| chosen.is_none_or(|side| side == SIDES[nth]));
        let nth = allowed.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or_default();
        let side = SIDES[nth];
        let wanted = if side.is_horizontal() { target.x } else { target.y };
        self.lengths[nth] += along(side, plate);
        self.waiting[nth].push(Waiting { mark, wanted, plate });
    }

    /// How bad the nth side is for a plate: far, made wide by it, crowded, or in other use.
    fn cost(&self, nth: usize, target: Point, plate: Size) -> f64 {
        let board = self.inner.core;
        let side = SIDES[nth];
        let (distance, depth, taken) = match side {
            Side::Top => (target.y, plate.height, self.taken.y0),
            Side::Bottom => (board.height - target.y, plate.height, self.taken.y1),
            Side::Left => (target.x, plate.width, self.taken.x0),
            Side::Right => (board.width - target.x, plate.width, self.taken.x1),
        };
        let crowding =
            (self.lengths[nth] + along(side, plate) - 0.75 * along(side, board)).max(0.0);
        let detour = if taken > 0.0 { DETOUR * self.em.0 } else { 0.0 };
        distance + depth / 2.0 + 2.0 * crowding + detour
    }

    /// The plate of each mark, at a `clearance` from the board and its axes.
    pub fn plates(self, Px(clearance): Px) -> Vec<(usize, Rect)> {
        let board = self.inner.core;
        let inner = board.to_rect() + self.inner.around;
        let mut whole = inner;
        let mut plates = Vec::new();
        for (side, mut waiting) in SIDES.into_iter().zip(self.waiting) {
            // In this order, no two leaders of one side cross.
            waiting.sort_by(|a, b| a.wanted.total_cmp(&b.wanted));
            let between = if side.is_horizontal() { BETWEEN_IN_A_ROW } else { BETWEEN_IN_A_COLUMN };
            let starts = spread(&waiting, side, between * self.em.0, along(side, board));
            // A row that is longer than the board would run into the columns at its sides.
            let is_long = starts.first().is_some_and(|&start| start < 0.0);
            let base = if side.is_horizontal() && is_long { whole } else { inner };
            let base = base.inflate(clearance, clearance);
            for (Waiting { mark, plate, .. }, start) in waiting.into_iter().zip(starts) {
                let corner = match side {
                    Side::Top => (start, base.y0 - plate.height),
                    Side::Bottom => (start, base.y1),
                    Side::Left => (base.x0 - plate.width, start),
                    Side::Right => (base.x1, start),
                };
                let rect = Rect::from_origin_size(corner, plate);
                whole = whole.union(rect);
                plates.push((mark, rect));
            }
        }
        plates
    }
}

/// The length of a box along a side.
fn along(side: Side, size: Size) -> f64 {
    if side.is_horizontal() { size.width } else { size.height }
}

/// Plates that stand next to each other, and so move as one.
struct Run {
    count: usize,
    /// The length of the plates, each with the space after it.
    length: f64,
    /// The sum of the starts of the run that would put each plate where it is wanted.
    wanted_starts: f64,
}

/// Where each plate starts along a side of some length. Plates keep their order, stand as near as
/// they can to where they are wanted, and reach past the ends only if they must.
fn spread(waiting: &[Waiting], side: Side, between: f64, side_length: f64) -> Vec<f64> {
    let start_of = |run: &Run| {
        let latest = side_length - (run.length - between);
        if latest < 0.0 {
            latest / 2.0
        } else {
            (run.wanted_starts / run.count as f64).max(0.0).min(latest)
        }
    };
    let mut runs: Vec<Run> = Vec::new();
    for one in waiting {
        let length = along(side, one.plate);
        let wanted_starts = one.wanted - length / 2.0;
        let mut run = Run { count: 1, length: length + between, wanted_starts };
        while let Some(before) =
            runs.pop_if(|before| start_of(before) + before.length > start_of(&run))
        {
            let moved = run.wanted_starts - run.count as f64 * before.length;
            run = Run {
                count: before.count + run.count,
                length: before.length + run.length,
                wanted_starts: before.wanted_starts + moved,
            };
        }
        runs.push(run);
    }

    let mut starts = Vec::new();
    for run in &runs {
        let mut start = start_of(run);
        for one in &waiting[starts.len()..][..run.count] {
            starts.push(start);
            start += along(side, one.plate) + between;
        }
    }
    starts
}
