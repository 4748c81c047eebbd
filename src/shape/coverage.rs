//! Measures how much of each square a shape fills.

use image::GrayImage;
use kurbo::Point;

use super::outline::Outline;
use crate::board::{Cell, Plane, Window};

/// A square is sampled at this many points along each side.
const SAMPLES_A_SIDE: u32 = 8;
/// The coverage of a square that is wholly filled.
pub const FULL: u32 = SAMPLES_A_SIDE * SAMPLES_A_SIDE;

/// For each square, the number of its sample points that are inside the shape.
pub struct Coverage(Plane<u32>);

impl Coverage {
    /// The coverage of an outline that is stretched over a rectangle.
    pub fn of_outline(outline: Outline, bounds: Window) -> Self {
        Self::sampled(bounds, outline.region(bounds))
    }

    /// The coverage of the pixels that are not 0. The mask keeps its proportions, and is as large as
    /// fits the rectangle.
    pub fn of_mask(mask: &GrayImage, bounds: Window) -> Self {
        let width = f64::from(mask.width());
        let height = f64::from(mask.height());
        let scale = (f64::from(bounds.cols) / width).min(f64::from(bounds.rows) / height);
        let squares = |pixels: f64| ((pixels * scale).round() as u32).max(1);
        let fitted = Window::new(bounds.corner, squares(height), squares(width));
        Self::sampled(fitted, |point| {
            mask.get_pixel((point.x * width) as u32, (point.y * height) as u32).0 != [0]
        })
    }

    /// Samples a region whose coordinates run from 0 to 1 across the rectangle.
    fn sampled(bounds: Window, is_inside: impl Fn(Point) -> bool) -> Self {
        let coordinate = |square: u32, sample: u32, squares: u32| {
            let middle = f64::from(square * SAMPLES_A_SIDE + sample) + 0.5;
            middle / f64::from(squares * SAMPLES_A_SIDE)
        };
        let mut counts = Plane::new(bounds, 0);
        for cell in bounds.cells() {
            for sample in 0..FULL {
                let x = coordinate(cell.col, sample % SAMPLES_A_SIDE, bounds.cols);
                let y = coordinate(cell.row, sample / SAMPLES_A_SIDE, bounds.rows);
                counts[cell] += u32::from(is_inside(Point::new(x, y)));
            }
        }
        Self(counts)
    }

    pub fn bounds(&self) -> Window {
        self.0.bounds()
    }

    /// The coverage of a square, which is 0 beyond the bounds.
    pub fn of(&self, cell: Cell) -> u32 {
        self.0.get(cell).unwrap_or(0)
    }

    pub fn is_half_full(&self, cell: Cell) -> bool {
        2 * self.of(cell) >= FULL
    }

    /// The squares that are at least half full, in reading order.
    pub fn half_full_squares(&self) -> Vec<Cell> {
        self.bounds().cells().filter(|&cell| self.is_half_full(cell)).collect()
    }
}
