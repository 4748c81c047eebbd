//! How a puzzle's grade is printed: as a word, and as one to three filled pips.

use std::sync::Arc;

use kurbo::{Circle, Size, Vec2};

use crate::error::Result;
use crate::handout::lesson::level_name;
use crate::handout::paper::Paper;
use crate::layout::{Canvas, Frame, Painter};
use crate::option::Choice;
use crate::scene::{Shape, Stroke};
use crate::tile::unique::Difficulty;

/// The diameter of a pip, in ems.
const PIP_SIZE: f64 = 0.6;
/// The width of the line around a pip, in ems.
const PIP_OUTLINE: f64 = 0.07;
/// The gap between two pips, in ems.
const PIP_GAP: f64 = 0.2;
/// The gap between the pips and the word, in ems.
const WORD_GAP: f64 = 0.5;

/// A grade's pips, and then its word.
pub fn badge(grade: Difficulty, paper: &Paper) -> Result<Frame> {
    let em = paper.scale.em;
    let pip = |level: Difficulty| {
        let painter = Arc::new(Pip { is_filled: level <= grade });
        Frame::painted(Size::new(PIP_SIZE, PIP_SIZE) * em, paper.scale, painter)
    };
    let pips = Frame::row(Difficulty::all().map(pip), PIP_GAP * em).decorative();
    let word = paper.label(level_name(grade, &paper.design.language), 1.0)?;
    Ok(Frame::level_row([pips, word], WORD_GAP * em))
}

struct Pip {
    is_filled: bool,
}

impl Painter for Pip {
    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        let ink = canvas.design.inks.text;
        let em = canvas.scale.em.0;
        let centre = canvas.origin + Vec2::splat(PIP_SIZE * em / 2.0);
        let circle = Circle::new(centre, (PIP_SIZE - PIP_OUTLINE) * em / 2.0);
        let pip = Shape::new(circle).fill(self.is_filled.then_some(ink));
        canvas.add(pip.stroke(Stroke::new(ink, PIP_OUTLINE * em)));
        Ok(())
    }
}
