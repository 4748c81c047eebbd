//! Writes the `d` attribute of a path, and other numbers.
//!
//! The `svg` crate's own builder holds `f32`, which is too coarse for large boards.

use kurbo::{BezPath, PathEl, Point};

/// A coordinate in thousandths of a pixel. Differences of these are exact, so relative steps
/// never drift.
type Fixed = i64;

/// Rounds a length in pixels to the nearest [`Fixed`].
fn fixed(value: f64) -> Fixed {
    // `round` would be a call into the maths library.
    (value * 1000.0 + 0.5f64.copysign(value)) as Fixed
}

/// A number with at most three decimals and no trailing zeros.
pub fn number(value: f64) -> String {
    let mut text = String::new();
    push_number(&mut text, fixed(value));
    text
}

fn push_number(out: &mut String, value: Fixed) {
    if value < 0 {
        out.push('-');
    }
    out.push_str(itoa::Buffer::new().format(value.unsigned_abs() / 1000));
    let mut fraction = value.unsigned_abs() % 1000;
    if fraction > 0 {
        out.push('.');
    }
    while fraction > 0 {
        out.push(char::from(b'0' + (fraction / 100) as u8));
        fraction = fraction % 100 * 10;
    }
}

/// Appends a command with its arguments. A minus sign is separator enough.
fn push_command(out: &mut String, letter: char, values: &[Fixed]) {
    out.push(letter);
    for (nth, &value) in values.iter().enumerate() {
        if nth > 0 && value >= 0 {
            out.push(' ');
        }
        push_number(out, value);
    }
}

/// The text of numbers that were written lately. Copies on a grid keep coming back to the same few
/// coordinates. Each number has one slot, which it takes from any other.
pub struct NumberCache(Vec<(Fixed, String)>);

impl NumberCache {
    const SLOTS: usize = 2048;

    pub fn new() -> Self {
        Self(vec![(Fixed::MIN, String::new()); Self::SLOTS])
    }

    /// A cache with no slots, which costs nothing to make.
    pub fn disabled() -> Self {
        Self(Vec::new())
    }

    /// Appends the text of a number.
    fn push(&mut self, value: Fixed, out: &mut String) {
        // Fibonacci hashing spreads evenly spaced values over all the slots.
        let slot = (value as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - Self::SLOTS.ilog2());
        let Some((cached, text)) = self.0.get_mut(slot as usize) else {
            push_number(out, value);
            return;
        };
        if *cached != value {
            *cached = value;
            text.clear();
            push_number(text, value);
        }
        out.push_str(text);
    }
}

/// A path that is written once, in relative commands. A copy of it anywhere is then one absolute
/// move, followed by that same text.
pub struct RelativePath {
    start: Point,
    /// All the commands after the first move.
    steps: String,
}

impl RelativePath {
    pub fn new(path: &BezPath) -> Self {
        let start = path.elements().first().and_then(PathEl::end_point).unwrap_or_default();
        let at = |point: Point| [fixed(point.x), fixed(point.y)];
        let mut pen = at(start);
        let mut subpath_start = pen;
        let mut steps = String::new();
        for element in path.iter().skip(1) {
            let step = |point: Point| [fixed(point.x) - pen[0], fixed(point.y) - pen[1]];
            let mut push = |letter, values: &[Fixed]| push_command(&mut steps, letter, values);
            match element {
                PathEl::MoveTo(to) => {
                    push('m', &step(to));
                    subpath_start = at(to);
                }
                PathEl::LineTo(to) => match step(to) {
                    [dx, 0] => push('h', &[dx]),
                    [0, dy] => push('v', &[dy]),
                    both => push('l', &both),
                },
                PathEl::QuadTo(a, to) => push('q', [a, to].map(step).as_flattened()),
                PathEl::CurveTo(a, b, to) => push('c', [a, b, to].map(step).as_flattened()),
                PathEl::ClosePath => push('z', &[]),
            }
            pen = element.end_point().map_or(subpath_start, at);
        }
        Self { start, steps }
    }

    /// Appends a copy whose origin is at `origin`.
    pub fn push_at(&self, origin: Point, numbers: &mut NumberCache, out: &mut String) {
        let (x, y) = (fixed(origin.x + self.start.x), fixed(origin.y + self.start.y));
        out.push('M');
        numbers.push(x, out);
        if y >= 0 {
            out.push(' ');
        }
        numbers.push(y, out);
        out.push_str(&self.steps);
    }
}

/// The data of a path where it stands.
pub fn of(path: &BezPath) -> String {
    moved(path, Point::ORIGIN)
}

/// The data of a path whose origin is moved to a point.
pub fn moved(path: &BezPath, origin: Point) -> String {
    let mut data = String::new();
    RelativePath::new(path).push_at(origin, &mut NumberCache::disabled(), &mut data);
    data
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_exact() {
        let spelled = [0.0, -0.0004, 16.0, -2.5, 0.05, 8_388_607.125].map(number);
        assert_eq!(spelled, ["0", "0", "16", "-2.5", "0.05", "8388607.125"]);
    }

    #[test]
    fn steps_read_back_as_the_same_path() {
        let path = BezPath::from_svg("M1 2H5V-3L0 0ZM7 7Q8 9 6 5C1 1 2.5 2 3 0Z").unwrap();
        assert_eq!(BezPath::from_svg(&of(&path)).unwrap(), path);
    }
}
