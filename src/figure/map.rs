//! A map of the board: on which squares the defect can stand, and in how many tilings.

use std::collections::BTreeMap;

use kurbo::BezPath;
use num_bigint::BigUint;
use strum::{IntoStaticStr, VariantArray};

use super::board::{BoardView, Painted};
use super::sketch::Sketch;
use crate::board::{Cell, Window};
use crate::colour::Colouring;
use crate::error::{Error, Result};
use crate::host::Job;
use crate::language::say;
use crate::layout::{Canvas, Design};
use crate::option::Choice;
use crate::scene::{Align, Shape, Stroke, Text};
use crate::style::Rgb;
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
    let classes = Vec::from_iter(positions.representatives());
    let values = positions.map(&classes, job, |cell, job| match measure {
        Measure::Works => positions.works(cell, job).map(|works| u8::from(works).into()),
        Measure::Count => tile::count(&positions.with(cell)?, job),
    })?;
    let by_class = BTreeMap::from_iter(classes.into_iter().zip(values));
    let squares = Vec::from_iter(
        positions.all().map(|cell| (cell, by_class[&positions.representative(cell)].clone())),
    );

    let (board, good) =
        (positions.board(), squares.iter().filter(|(_, value)| *value != BigUint::ZERO).count());
    let (kind, size, count) = (board.kind(), board.size(), squares.len());
    let alt = say!(design.language, "map", kind = kind, size = size, good = good, count = count);
    let view = BoardView::blank(board, board.bounds(), design, job)?;
    Ok(Sketch::on(view, alt, move |_, view, canvas| {
        let painted = view.paint(canvas)?;
        match measure {
            Measure::Works => {
                squares.iter().for_each(|(cell, value)| {
                    verdict(&painted, *cell, *value != BigUint::ZERO, canvas)
                });
                Ok(())
            }
            Measure::Count => counts(&painted, &squares, canvas),
        }
    }))
}

fn shade(painted: &Painted, cell: Cell, fill: Rgb, canvas: &mut Canvas) {
    canvas.add(
        Shape::new(painted.rect_of(Window::new(cell, 1, 1))).fill(fill).stroke(painted.skin.wall),
    );
}

/// A tick on a coloured square, or a small cross on a bare one.
fn verdict(painted: &Painted, cell: Cell, works: bool, canvas: &mut Canvas) {
    /// In squares, from the middle of one.
    const TICK: &[&[(f64, f64)]] = &[&[(-0.22, 0.02), (-0.07, 0.18), (0.23, -0.18)]];
    const CROSS: &[&[(f64, f64)]] = &[&[(-0.1, -0.1), (0.1, 0.1)], &[(-0.1, 0.1), (0.1, -0.1)]];
    /// Squares of fewer pixels show only the colour.
    const SIGNED: f64 = 10.0;
    let (inks, scale, pitch) = (&canvas.design.inks, painted.scale, painted.pitch);
    let (strokes, ground, pen) = if works {
        let fill = inks.fill(1);
        shade(painted, cell, fill, canvas);
        (TICK, fill, Stroke::round(fill.contrasting(), scale.sign(0.08 * pitch)))
    } else {
        (CROSS, inks.paper, Stroke::round(inks.quiet, scale.line(0.04 * pitch)))
    };
    let mut path = BezPath::new();
    for (nth, &(x, y)) in strokes.iter().flat_map(|stroke| stroke.iter().enumerate()) {
        let point = painted.centre_of(cell) + (x * pitch, y * pitch);
        if nth == 0 { path.move_to(point) } else { path.line_to(point) }
    }
    if pitch >= SIGNED {
        canvas.add(Shape::new(path).stroke(pen).on(ground));
    }
}

/// Squares are darker the more tilings they have.
fn counts(painted: &Painted, squares: &[(Cell, BigUint)], canvas: &mut Canvas) -> Result<()> {
    const SHADES: u32 = 6;
    let Design { inks, font, language, .. } = canvas.design;
    let lines_of = |count: &BigUint| lines_of(count, language.digit_separator());
    let most = squares.iter().map(|(_, count)| count).max().cloned().unwrap_or_default();
    let longest = lines_of(&most);
    let widest = longest.iter().try_fold(0.0, |widest, line| {
        Ok::<_, Error>(font.line(line.as_str())?.width.max(widest))
    })?;
    let size = canvas
        .text_within(painted.pitch * (0.8 / widest).min(0.7 / longest.len() as f64).min(0.55))?;
    let ramp = inks.palette.fills(Colouring::Level, SHADES as u8 + 1)?;

    for (cell, count) in squares {
        let level =
            (*count != BigUint::ZERO).then(|| u32::try_from(count * SHADES / &most).unwrap_or(0));
        let fill = level.map(|level| ramp[(SHADES - level) as usize]);
        fill.into_iter().for_each(|fill| shade(painted, *cell, fill, canvas));
        let parts = lines_of(count);
        for (nth, part) in (0..).zip(&parts) {
            let middle = painted.centre_of(*cell)
                + (0.0, (f64::from(nth) - (parts.len() - 1) as f64 / 2.0) * 1.1 * size);
            let (line, ink) =
                (font.line(part.as_str())?, fill.map_or(inks.quiet, |fill| inks.text_on(fill)));
            canvas.add(
                Text::new(line, size, middle, Align::Centre, ink).on(fill.unwrap_or(inks.paper)),
            );
        }
    }
    Ok(())
}

/// Six digits to a line. The separators show that the lines are one number.
fn lines_of(count: &BigUint, separator: char) -> Vec<String> {
    let digits = count.to_string();
    let groups = Vec::from_iter(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy));
    let line =
        |pair: &[_]| String::from_iter(pair.iter().map(|group| format!("{group}{separator}")));
    let mut lines = Vec::from_iter(groups.rchunks(2).rev().map(line));
    lines.last_mut().and_then(String::pop);
    lines
}
