//! A file for a laser cutter: millimetres, and each edge once, so that nothing is burnt twice.

use std::collections::BTreeSet;
use std::time::Duration;

use kurbo::{BezPath, Point, Size, Vec2};

use super::Handout;
use super::cutout::Pieces;
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::language::say;
use crate::scene::{Document, Extent, Page, Shape, Stroke};
use crate::style::{MM_PER_INCH, Rgb};
use crate::tile::{Cover, Tiling};

/// The colours that most cutters take for cutting and for scoring.
const CUT: Rgb = Rgb::hex(0xFF0000);
const SCORE: Rgb = Rgb::hex(0x0000FF);
/// In millimetres.
const HAIRLINE: f64 = 0.025;
const MARGIN: f64 = 5.0;
const USUAL_CELL: f64 = 20.0;

pub struct Laser {
    size: Size,
    shapes: Vec<Shape>,
    alt: String,
    language: String,
}

impl Handout {
    pub(super) fn laser(&self, board: &Board) -> Result<Laser> {
        let (cell, pieces) = (self.cell.unwrap_or(USUAL_CELL), self.pieces_for(board));
        let block = Pieces::within(pieces, 3 * pieces, board.cols().max(3))
            .map(Pieces::board)
            .transpose()?;
        let corner = Point::new(MARGIN, MARGIN);
        let shape = |path, colour| Shape::new(path).stroke(Stroke::new(colour, HAIRLINE));

        // Scoring comes first, while the board is still held by the sheet.
        let mut scored = edges(board, corner, cell, |a, b| {
            a != Cover::Outside && b != Cover::Outside && (a != b || a.tile().is_none())
        })?;
        for defect in board.defects() {
            let centre =
                corner + Vec2::new(f64::from(defect.col) + 0.5, f64::from(defect.row) + 0.5) * cell;
            for arm in [Vec2::new(0.3, 0.3) * cell, Vec2::new(0.3, -0.3) * cell] {
                scored.move_to(centre - arm);
                scored.line_to(centre + arm);
            }
        }
        let outline =
            edges(board, corner, cell, |a, b| (a == Cover::Outside) != (b == Cover::Outside))?;
        let mut shapes = vec![shape(scored, SCORE), shape(outline, CUT)];
        let mut size = Size::new(board.cols().into(), board.rows().into()) * cell;
        if let Some(block) = block {
            shapes.push(shape(
                edges(&block, corner + (0.0, size.height + MARGIN), cell, |a, b| a != b)?,
                CUT,
            ));
            size = Size::new(
                size.width.max(f64::from(block.cols()) * cell),
                size.height + MARGIN + f64::from(block.rows()) * cell,
            );
        }
        let (alt, language) = (say!(self.language(), "laser"), self.language().code());
        Ok(Laser { size: (size + Size::new(2.0, 2.0) * MARGIN).ceil(), shapes, alt, language })
    }
}

/// The edges between squares that `is_edge` accepts, joined into straight lines as long as can be.
fn edges(
    board: &Board,
    corner: Point,
    cell: f64,
    is_edge: impl Fn(Cover, Cover) -> bool,
) -> Result<BezPath> {
    let tiling = Tiling::as_given(board)?;
    // By direction, then the line, then the place along it.
    let mut units = BTreeSet::new();
    for (row, col) in
        (0..=board.rows()).flat_map(|row| (0..=board.cols()).map(move |col| (row, col)))
    {
        let here = Cell::new(row, col);
        for (is_upright, other, line, along) in
            [(false, here.step(-1, 0), row, col), (true, here.step(0, -1), col, row)]
        {
            if is_edge(tiling.cover_at(here), tiling.cover_at(other)) {
                units.insert((is_upright, line, along));
            }
        }
    }
    let mut path = BezPath::new();
    for run in Vec::from_iter(units).chunk_by(|a, b| (a.0, a.1, a.2 + 1) == *b) {
        let (is_upright, line, start) = run[0];
        let at = |along: u32| {
            let (x, y) = if is_upright { (line, along) } else { (along, line) };
            corner + Vec2::new(x.into(), y.into()) * cell
        };
        path.move_to(at(start));
        path.line_to(at(start + run.len() as u32));
    }
    Ok(path)
}

impl Document for Laser {
    fn len(&self) -> usize {
        1
    }

    /// A pixel is a millimetre, so the coordinates are millimetres too.
    fn extent(&self) -> Extent {
        Extent { size: self.size, dpi: MM_PER_INCH, paper: Some(self.size / MM_PER_INCH) }
    }

    fn alt(&self) -> &str {
        &self.alt
    }

    fn squares(&self) -> u64 {
        0
    }

    fn page(&self, _: usize) -> Result<Page> {
        let (alt, language) = (self.alt.clone(), self.language.clone());
        let items = self.shapes.iter().cloned().map(Into::into).collect();
        Ok(Page {
            extent: self.extent(),
            background: None,
            alt,
            language,
            duration: Duration::ZERO,
            items,
        })
    }
}
