//! The figure of `sheet` with the option `map`: one board that shows on which squares the defect
//! can stand, or in how many tilings.
//!
//! The rarer kind of square is the one to be seen first. So it gets heavy lines, and the other kind
//! light ones.

use std::collections::BTreeMap;

use kurbo::BezPath;
use num_bigint::BigUint;
use strum::{IntoStaticStr, VariantArray};

use super::board::{BoardView, PaintedBoard, Sign, outlines};
use super::marked::MarkedBoards;
use super::sketch::Sketch;
use crate::board::{Cell, Window};
use crate::colour::Colouring;
use crate::error::Result;
use crate::host::Job;
use crate::language::say;
use crate::layout::{Canvas, Design, Needs, Px, Scale, TextColours};
use crate::option::Choice;
use crate::scene::{Align, Shape, Stroke};
use crate::style::{GRID_CONTRAST, Rgb};
use crate::tile::{self, Positions};

/// What a map says of each square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Measure {
    /// Whether the defect can stand there.
    Works,
    /// In how many tilings it does.
    Count,
}

impl Choice for Measure {}

pub fn map(positions: &Positions, measure: Measure, design: &Design, job: &Job) -> Result<Sketch> {
    let values = values(positions, measure, job)?;
    let board = positions.board();
    let good = values.iter().filter(|(_, value)| *value != BigUint::ZERO).count();
    let alt = say!(
        design.language,
        "map",
        kind = board.kind(),
        size = board.size(),
        good = good,
        count = values.len()
    );
    let view = BoardView::blank(board, board.bounds(), design, job)?;
    let boards = MarkedBoards::new([view], design)?;
    let failures = values.len() - good;
    let stress = if 0 < failures && failures < good { Stress::Failures } else { Stress::Successes };
    let failing = values.iter().filter(|(_, value)| *value == BigUint::ZERO);
    let failing: Vec<Cell> = failing.map(|&(cell, _)| cell).collect();
    let with_signs = |sign: Sign| {
        boards.map(|_, view| view.with_signs(positions.all().map(|cell| (cell, sign))))
    };
    match measure {
        Measure::Works => {
            Ok(Sketch::on_marked(with_signs(Sign::SYMBOL), alt, move |_, view, board, canvas| {
                let ticked = values.iter().filter(|(_, value)| *value != BigUint::ZERO);
                let ticked = ticked.map(|&(cell, _)| cell);
                let signs = Signs { board, stress, view };
                for cell in ticked.clone() {
                    signs.draw_tick(cell, canvas);
                }
                for &cell in &failing {
                    signs.draw_cross(cell, canvas);
                }
                canvas.describe(|| view.state_squares("stated-ticks", ticked));
                Ok(())
            }))
        }
        Measure::Count => {
            let counts = Counts::new(values, design)?;
            let text = counts.text;
            let boards = with_signs(text.sign());
            let sketch = Sketch::on_marked(boards, alt, move |_, view, board, canvas| {
                counts.draw(board, view, canvas)?;
                if stress == Stress::Failures {
                    let accent = canvas.design.inks.accent;
                    canvas.add(outlines::squares(board, &failing, accent));
                }
                Ok(())
            });
            Ok(sketch.also_needing(move |scale, _| Needs::text(text.size(scale))))
        }
    }
}

/// The kind of square that stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stress {
    /// The squares on which the defect can stand.
    Successes,
    /// The squares on which the defect cannot stand.
    Failures,
}

/// The value of each position: its number of tilings, or 1 or 0 for whether it has any. Of
/// positions that are alike by symmetry, only one is worked out.
fn values(positions: &Positions, measure: Measure, job: &Job) -> Result<Vec<(Cell, BigUint)>> {
    let representatives: Vec<Cell> = positions.representatives().collect();
    let values = positions.map(&representatives, job, |cell, job| match measure {
        Measure::Works => positions.works(cell, job).map(|works| u8::from(works).into()),
        Measure::Count => tile::count(&positions.with(cell)?, job),
    })?;
    let known: BTreeMap<Cell, BigUint> = representatives.into_iter().zip(values).collect();
    Ok(positions.all().map(|cell| (cell, known[&positions.representative(cell)].clone())).collect())
}

fn fill_square(board: &PaintedBoard, cell: Cell, fill: Rgb, canvas: &mut Canvas) {
    let square = board.rect_of(Window::new(cell, 1, 1));
    canvas.add(Shape::new(square).fill(fill).stroke(board.skin.wall));
}

/// Smaller squares show only a colour, and no tick or cross.
const LEAST_SQUARE_FOR_SYMBOL: Px = Px(10.0);

/// A symbol is some polylines, whose points are in squares from the centre of the square.
type Symbol = &'static [&'static [(f64, f64)]];

/// Draws the ticks and crosses of a map.
struct Signs<'a> {
    board: &'a PaintedBoard,
    stress: Stress,
    view: &'a BoardView,
}

impl Signs<'_> {
    /// Draws a tick on a coloured square.
    fn draw_tick(&self, cell: Cell, canvas: &mut Canvas) {
        const TICK: Symbol = &[&[(-0.22, 0.02), (-0.07, 0.18), (0.23, -0.18)]];
        /// The contrast of a tick that is not stressed, which is enough to be seen in print.
        const QUIET_CONTRAST: f64 = 3.0;
        let Self { board, stress, .. } = *self;
        let scale = board.scale;
        let fill = canvas.design.inks.fill(1);
        if stress == Stress::Successes {
            fill_square(board, cell, fill, canvas);
            let stroke =
                Stroke::round(fill.contrasting(), scale.symbol_width(0.08 * scale.square).0);
            return self.draw_symbol(cell, TICK, 1.0, stroke, fill, canvas);
        }
        let edge = board.skin.wall.map(|wall| {
            Stroke::new(fill.apart_from(fill, GRID_CONTRAST), scale.grid_width(Px(wall.width)).0)
        });
        canvas.add(Shape::new(board.rect_of(Window::new(cell, 1, 1))).fill(fill).stroke(edge));
        let ink = fill.apart_from(fill, QUIET_CONTRAST);
        let stroke = Stroke::round(ink, scale.line_width(0.04 * scale.square).0);
        self.draw_symbol(cell, TICK, 0.6, stroke, fill, canvas);
    }

    /// Draws a cross on a bare square. It stays bare even if it is stressed, so that it cannot be taken
    /// for a defect, unless it is too small for a cross.
    fn draw_cross(&self, cell: Cell, canvas: &mut Canvas) {
        const CROSS: Symbol = &[&[(-0.1, -0.1), (0.1, 0.1)], &[(-0.1, 0.1), (0.1, -0.1)]];
        let inks = &canvas.design.inks;
        let Self { board, stress, .. } = *self;
        let scale = board.scale;
        let square = Window::new(cell, 1, 1);
        if stress == Stress::Successes {
            let stroke = Stroke::round(inks.faint_text, scale.line_width(0.04 * scale.square).0);
            self.draw_symbol(cell, CROSS, 1.0, stroke, inks.free_square, canvas);
        } else if scale.square < LEAST_SQUARE_FOR_SYMBOL {
            canvas.add(Shape::new(board.rect_of(square)).fill(inks.accent));
        } else {
            canvas.add(outlines::region(board, square, inks.accent));
            let stroke = Stroke::round(inks.accent, scale.symbol_width(0.12 * scale.square).0);
            self.draw_symbol(cell, CROSS, 2.2, stroke, inks.free_square, canvas);
        }
    }

    /// Draws a symbol at `zoom` times its size, on a square that has the colour `ground`.
    fn draw_symbol(
        &self,
        cell: Cell,
        symbol: Symbol,
        zoom: f64,
        stroke: Stroke,
        ground: Rgb,
        canvas: &mut Canvas,
    ) {
        let board = self.board;
        if board.scale.square < LEAST_SQUARE_FOR_SYMBOL {
            return;
        }
        let Some((centre, size)) = self.view.place_for_symbol(cell, board) else { return };
        let stroke = Stroke { width: size.sqrt() * stroke.width, ..stroke };
        let unit = size * zoom * board.pitch;
        let on_page = |(x, y): (f64, f64)| centre + (x * unit, y * unit);
        let mut path = BezPath::new();
        for polyline in symbol {
            path.move_to(on_page(polyline[0]));
            for &point in &polyline[1..] {
                path.line_to(on_page(point));
            }
        }
        canvas.add(Shape::new(path).stroke(stroke).on(ground));
    }
}

/// The number of tilings for each position of the defect.
struct Counts {
    of_positions: Vec<(Cell, BigUint)>,
    largest: BigUint,
    text: CountText,
}

/// The space that the largest count takes, which sets the size of them all.
#[derive(Clone, Copy)]
struct CountText {
    /// The width of its longest line, in ems.
    width: f64,
    lines: usize,
}

impl CountText {
    /// The largest size at which the count keeps inside a square, in squares.
    fn size_in_squares(self) -> f64 {
        (0.8 / self.width).min(0.7 / self.lines as f64).min(0.55)
    }

    fn size(self, scale: Scale) -> Px {
        scale.text_within(scale.square * self.size_in_squares())
    }

    fn sign(self) -> Sign {
        /// The digits at the ends of a line leave this many ems of its width without ink.
        const BEARINGS: f64 = 0.12;
        let size = self.size_in_squares();
        Sign::fixed(size * (self.width - BEARINGS), size * self.lines as f64)
    }
}

impl Counts {
    fn new(of_positions: Vec<(Cell, BigUint)>, design: &Design) -> Result<Self> {
        let largest =
            of_positions.iter().map(|(_, count)| count).max().cloned().unwrap_or_default();
        let lines = lines_of(&largest, design.language.digit_separator());
        let mut width: f64 = 0.0;
        for line in &lines {
            width = width.max(design.font.line(line.as_str())?.width);
        }
        Ok(Self { of_positions, largest, text: CountText { width, lines: lines.len() } })
    }

    /// Writes each count in its square, which is darker the more tilings it has. A square with
    /// a dot or a cross has only its colour.
    fn draw(&self, board: &PaintedBoard, view: &BoardView, canvas: &mut Canvas) -> Result<()> {
        const SHADES: u32 = 6;
        /// The distance from one line of digits to the next, in ems.
        const LEADING: f64 = 1.1;
        let Design { inks, language, .. } = canvas.design;
        let size = self.text.size(canvas.scale);
        canvas.check_legible(size)?;
        let darkest_first = inks.palette.fills(Colouring::Level, SHADES as u8 + 1)?;

        for (cell, count) in &self.of_positions {
            let colours = if *count == BigUint::ZERO {
                TextColours { ink: inks.faint_text, ground: inks.free_square }
            } else {
                let darkness = u32::try_from(count * SHADES / &self.largest).unwrap_or(0);
                let fill = darkest_first[(SHADES - darkness) as usize];
                fill_square(board, *cell, fill, canvas);
                TextColours { ink: inks.text_on(fill), ground: fill }
            };
            if !view.has_room_for_number(*cell) {
                continue;
            }
            let lines = lines_of(count, language.digit_separator());
            for (index, line) in lines.iter().enumerate() {
                let lines_below_centre = index as f64 - (lines.len() - 1) as f64 / 2.0;
                let middle = board.centre_of(*cell) + (0.0, lines_below_centre * LEADING * size.0);
                canvas.label(line.as_str(), middle, size, Align::Centre, colours)?;
            }
        }
        Ok(())
    }
}

/// A number with six digits to a line. Each line but the last ends in a separator, which shows that
/// the lines are one number.
fn lines_of(count: &BigUint, separator: char) -> Vec<String> {
    let digits = count.to_string();
    let mut lines = Vec::new();
    let mut line = String::new();
    for (index, digit) in digits.chars().enumerate() {
        line.push(digit);
        let remaining = digits.len() - index - 1;
        if remaining > 0 && remaining.is_multiple_of(3) {
            line.push(separator);
        }
        if remaining.is_multiple_of(6) {
            lines.push(std::mem::take(&mut line));
        }
    }
    lines
}
