//! Fits boards into the body of a page, at a size that can be worked on. Lengths are millimetres.

use kurbo::{Rect, Size};

use crate::error::{Error, Result};
use crate::figure::{Canvas, Series};

/// Draws a figure with squares of `cell`, centred at the top of a box.
pub fn place(
    canvas: &mut Canvas,
    figure: &dyn Series,
    part: usize,
    within: Rect,
    cell: f64,
) -> Result<()> {
    let left = within.center().x - figure.size().width * cell / 2.0;
    figure.draw(part, &mut canvas.moved((left, within.y0)).zoomed(cell))
}

/// The largest square at which so many squares fit a box.
pub fn largest_cell(squares: Size, within: Size) -> f64 {
    (within.width / squares.width).min(within.height / squares.height)
}

/// The size of square that was asked for if it fits, and otherwise the largest.
pub fn settle(asked: Option<f64>, largest: f64, what: &str) -> Result<f64> {
    /// Too small to draw in or to cut out.
    const SMALLEST: f64 = 3.0;
    let largest = (largest * 10.0 + 1e-6).floor() / 10.0;
    match asked.unwrap_or(largest) {
        _ if largest < SMALLEST => Err(Error::input(format!(
            "{what} would need squares under {SMALLEST} mm to fit the paper"
        ))
        .hint("choose a smaller board")),
        cell if cell > largest => {
            Err(Error::input(format!("{what} does not fit the paper with squares of {cell:.1} mm"))
                .hint(format!("the largest that fits is --cell {largest}mm"))
                .about("cell"))
        }
        ..SMALLEST => {
            Err(Error::input(format!("squares under {SMALLEST} mm are too small to use"))
                .hint("give --cell 10mm, or leave it out")
                .about("cell"))
        }
        cell => Ok(cell),
    }
}

/// Divides a box into `count` equal ones, in the rows and columns that show `squares` largest.
/// `label` is kept free at the top of each. Returns them with that size of square.
pub fn grid(count: usize, squares: Size, within: Rect, label: f64) -> (Vec<Rect>, f64) {
    grid_in_sets(count, 1, squares, within, label)
}

/// The same, with a multiple of `set` in each row.
pub fn grid_in_sets(
    count: usize,
    set: usize,
    squares: Size,
    within: Rect,
    label: f64,
) -> (Vec<Rect>, f64) {
    const GUTTER: f64 = 8.0;
    let step = |columns: usize| {
        Size::new(
            (within.width() + GUTTER) / columns as f64,
            (within.height() + GUTTER / 2.0) / count.div_ceil(columns) as f64,
        )
    };
    let room = |columns: usize| step(columns) - Size::new(GUTTER, GUTTER / 2.0 + label);
    let cell = |columns: &usize| largest_cell(squares, room(*columns));
    let columns =
        (set..=count).step_by(set).max_by(|a, b| cell(a).total_cmp(&cell(b))).unwrap_or(1);
    let corner = |nth: usize| {
        within.origin()
            + (
                (nth % columns) as f64 * step(columns).width,
                (nth / columns) as f64 * step(columns).height + label,
            )
    };
    (
        (0..count).map(|nth| Rect::from_origin_size(corner(nth), room(columns))).collect(),
        cell(&columns),
    )
}
