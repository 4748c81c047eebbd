//! A drawing for a laser cutter: a board to score and cut out, and under it a block of pieces.
//!
//! The drawing is in millimetres. Each edge is drawn once, so that nothing is burnt twice.

use std::time::Duration;

use kurbo::{BezPath, Point, Size, Vec2};

use crate::board::{Board, Cell};
use crate::error::Result;
use crate::language::{Language, say};
use crate::layout::Mm;
use crate::scene::{Document, Extent, Page, Shape, Stroke};
use crate::style::{MM_PER_INCH, Rgb};
use crate::tile::{Cover, Tiling};

/// The colour that most cutters take to mean "cut through".
const CUT: Rgb = Rgb::hex(0xFF0000);
/// The colour that most cutters take to mean "score the surface".
const SCORE: Rgb = Rgb::hex(0x0000FF);
/// The width of every line, in millimetres.
const HAIRLINE: f64 = 0.025;
/// The space around the drawing and between its two parts, in millimetres.
const MARGIN: f64 = 5.0;
/// How far the cross on a defect reaches from its centre, across and down, in squares.
const CROSS_REACH: f64 = 0.3;

/// A one-page document for a laser cutter.
pub struct CuttingFile {
    /// The size in millimetres.
    size: Size,
    /// The lines, in the order in which to burn them.
    shapes: Vec<Shape>,
    alt: String,
    language: String,
}

impl CuttingFile {
    /// `pieces` is a board whose given tiles are the pieces to cut. `cell` is the side of a square.
    pub fn new(
        board: &Board,
        pieces: Option<&Board>,
        Mm(cell): Mm,
        language: &Language,
    ) -> Result<Self> {
        let hairline = |path, colour| Shape::new(path).stroke(Stroke::new(colour, HAIRLINE));
        let corner = Point::new(MARGIN, MARGIN);
        let mut grid_lines = edges(board, corner, cell, is_grid_line)?;
        add_crosses(&mut grid_lines, board, corner, cell);
        let outline = edges(board, corner, cell, is_outline)?;
        // Scoring comes first, while the sheet still holds the board in place.
        let mut shapes = vec![hairline(grid_lines, SCORE), hairline(outline, CUT)];
        let mut size = Size::new(board.cols().into(), board.rows().into()) * cell;

        if let Some(pieces) = pieces {
            let corner = corner + (0.0, size.height + MARGIN);
            shapes.push(hairline(edges(pieces, corner, cell, |a, b| a != b)?, CUT));
            size.width = size.width.max(f64::from(pieces.cols()) * cell);
            size.height = size.height + MARGIN + f64::from(pieces.rows()) * cell;
        }
        Ok(Self {
            size: (size + Size::new(2.0, 2.0) * MARGIN).ceil(),
            shapes,
            alt: say!(language, "laser"),
            language: language.code(),
        })
    }
}

/// Whether the edge between two squares lies inside the board, and not inside a given tile.
fn is_grid_line(a: Cover, b: Cover) -> bool {
    let is_inside_board = a != Cover::Outside && b != Cover::Outside;
    let is_inside_tile = a == b && a.tile().is_some();
    is_inside_board && !is_inside_tile
}

/// Whether the edge between two squares has the board on just one side.
fn is_outline(a: Cover, b: Cover) -> bool {
    (a == Cover::Outside) != (b == Cover::Outside)
}

/// Adds a cross on each defect of a board whose top-left corner is at `corner`.
fn add_crosses(path: &mut BezPath, board: &Board, corner: Point, cell: f64) {
    for defect in board.defects() {
        let in_squares = Vec2::new(f64::from(defect.col) + 0.5, f64::from(defect.row) + 0.5);
        let centre = corner + in_squares * cell;
        for slope in [1.0, -1.0] {
            let arm = Vec2::new(CROSS_REACH, slope * CROSS_REACH) * cell;
            path.move_to(centre - arm);
            path.line_to(centre + arm);
        }
    }
}

/// One side of a square. The fields are in an order that sorts the edges of a straight line next to
/// each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    is_vertical: bool,
    /// The index of the grid line that it lies on.
    line: u32,
    /// How many squares along that line it starts.
    start: u32,
}

impl Edge {
    /// The edge that continues this one in a straight line.
    fn next(self) -> Self {
        Self { start: self.start + 1, ..self }
    }

    /// The point where it starts, in squares from the board's top-left corner.
    fn start_point(self) -> Vec2 {
        if self.is_vertical {
            Vec2::new(self.line.into(), self.start.into())
        } else {
            Vec2::new(self.start.into(), self.line.into())
        }
    }
}

/// The edges that `is_wanted` accepts, by what covers the squares on their two sides. They are
/// joined into straight lines that are as long as they can be.
fn edges(
    board: &Board,
    corner: Point,
    cell: f64,
    is_wanted: impl Fn(Cover, Cover) -> bool,
) -> Result<BezPath> {
    let tiling = Tiling::as_given(board)?;
    let mut edges = Vec::new();
    for row in 0..=board.rows() {
        for col in 0..=board.cols() {
            let square = Cell::new(row, col);
            let cover = tiling.cover_at(square);
            if is_wanted(cover, tiling.cover_at(square.step(-1, 0))) {
                edges.push(Edge { is_vertical: false, line: row, start: col });
            }
            if is_wanted(cover, tiling.cover_at(square.step(0, -1))) {
                edges.push(Edge { is_vertical: true, line: col, start: row });
            }
        }
    }
    edges.sort_unstable();

    let mut path = BezPath::new();
    for run in edges.chunk_by(|a, b| a.next() == *b) {
        let last = run[run.len() - 1];
        path.move_to(corner + run[0].start_point() * cell);
        path.line_to(corner + last.next().start_point() * cell);
    }
    Ok(path)
}

impl Document for CuttingFile {
    fn len(&self) -> usize {
        1
    }

    /// A pixel is a millimetre, so the coordinates in the file are millimetres too.
    fn extent(&self) -> Extent {
        Extent { size: self.size, dpi: MM_PER_INCH, paper: Some(self.size / MM_PER_INCH) }
    }

    fn alt(&self) -> &str {
        &self.alt
    }

    /// The drawing is only lines, so it has no squares to count towards a limit.
    fn squares(&self) -> u64 {
        0
    }

    fn page(&self, _index: usize) -> Result<Page> {
        Ok(Page {
            extent: self.extent(),
            background: None,
            backdrop: Rgb::WHITE,
            alt: self.alt.clone(),
            language: self.language.clone(),
            duration: Duration::ZERO,
            items: self.shapes.iter().cloned().map(Into::into).collect(),
        })
    }
}
