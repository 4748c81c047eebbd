//! `explain rep-tile`: four small Ls make a large one, and so on to any depth.
//!
//! Every part shows an L of the same size. The squares of the figure's scale are those of the last
//! part, and each earlier part has squares twice as large as the next.

use std::sync::Arc;

use crate::board::{Board, Cell, Window};
use crate::colour::Colours;
use crate::error::{Error, Result};
use crate::figure::{BoardView, Sketch, outlines};
use crate::host::Job;
use crate::language::say;
use crate::layout::{Canvas, Design, Needs, Scale, SpanSize};
use crate::message::{Message, catalogued};
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::commands::groups::DEFECT_LOOK;
use crate::recipe::spec::Spec;
use crate::recipe::{Context, Plan};
use crate::tile::Tiling;

/// At this depth, the last L has a million tiles.
const GREATEST_DEPTH: u32 = 10;
/// Walls are no wider than on a board of this many squares a side, or the first Ls would look heavy.
const COARSEST_WALLS: f64 = 5.0;

pub fn spec() -> Spec {
    super::spec("rep-tile", "An L made of four smaller ones, again and again", draw)
        .with(&[Key::DEPTH])
        .without(DEFECT_LOOK)
        .without(&[Key::AXES])
}

fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    super::report_idle_without_board(plan, &mut cx.log);
    Ok(Drawing::new(sketch(super::depth(plan), design, cx.job)?))
}

/// A part for each depth up to `deepest`.
fn sketch(deepest: u32, design: &Design, job: &Job) -> Result<Sketch> {
    if deepest > GREATEST_DEPTH {
        return Err(Error::limit(catalogued!("rep-tile-too-deep", most = GREATEST_DEPTH))
            .hint(catalogued!("try", setting = Message::setting(Key::DEPTH, 4)))
            .about(Key::DEPTH));
    }
    let views = (0..=deepest).map(|depth| divided_l(depth, design, job)).collect::<Result<_>>()?;
    let first_division =
        divided_l(1, design, job)?.tiling.placements().map(|tile| tile.cells()).collect();
    let figure = Arc::new(RepTile { views, first_division });

    let side = side_at(deepest as usize);
    let for_needs = figure.clone();
    let captions = (0..=deepest)
        .map(|depth| say!(design.language, "rep-tile-count", count = 4_u64.pow(depth)));
    Ok(Sketch::new(
        SpanSize::squares((side, side)),
        say!(design.language, "rep-tile"),
        move |scale, design| for_needs.needs(scale, design),
        move |depth, canvas| figure.draw(depth, canvas),
    )
    .with_squares(4 << (2 * deepest))
    .with_parts(captions))
}

/// The side of the L at a depth, in its own squares.
fn side_at(depth: usize) -> f64 {
    f64::from(2 << depth)
}

struct RepTile {
    /// The L at each depth.
    views: Vec<BoardView>,
    /// The squares of the four tiles at depth 1.
    first_division: Vec<[Cell; 3]>,
}

impl RepTile {
    /// The L at a depth and the scale to draw it at, given the scale of the figure.
    fn at_depth(&self, depth: usize, scale: Scale) -> (BoardView, Scale) {
        let width = scale.square * side_at(self.views.len() - 1);
        let mut view = self.views[depth].clone();
        view.largest_square_for_walls = width / COARSEST_WALLS;
        (view, scale.with_square(width / side_at(depth)))
    }

    fn needs(&self, scale: Scale, design: &Design) -> Needs {
        let mut needs = Needs::default();
        for depth in 0..self.views.len() {
            let (view, own_scale) = self.at_depth(depth, scale);
            let own = view.board_needs(own_scale, design);
            needs = needs.and(own.for_squares_times(own_scale.square / scale.square));
        }
        needs
    }

    fn draw(&self, depth: usize, canvas: &mut Canvas) -> Result<()> {
        let (view, scale) = self.at_depth(depth, canvas.scale);
        let canvas = &mut canvas.scaled(scale);
        let mut board = view.paint(canvas)?;
        let has_gaps = board.skin.inset != 0.0;
        if depth <= 1 || has_gaps {
            return Ok(());
        }
        // Heavier walls keep the first division in sight. They are outlines on the same board,
        // taken as one of 4×4 large squares, and have the same weight in every part.
        let large_square = scale.square * f64::from(1 << (depth - 1));
        board.mosaic.pitch = large_square.0;
        board.scale.square = large_square / 2.0;
        for cells in &self.first_division {
            canvas.add(outlines::squares(&board, cells, canvas.design.inks.wall));
        }
        Ok(())
    }
}

/// An L of 4^`depth` tiles. It is the recursion's tiling of a board whose defect is in the
/// top-right quarter, less that quarter.
fn divided_l(depth: u32, design: &Design, job: &Job) -> Result<BoardView> {
    let half = 1 << depth;
    let missing = Window::new(Cell::new(0, half), half, half);
    let whole = Tiling::find(&Board::of_order(depth + 1)?.with_defect(missing.corner)?, None, job)?;
    let colours = Colours::new(&whole, design.style.look.colouring(), job)?;
    let tiles = || whole.placements().filter(|tile| !tile.triomino.reaches_into(missing));

    let numbered = (1..).zip(tiles().map(|tile| tile.triomino));
    let board = Board::of_order(depth + 1)?
        .shaped(Vec::new(), missing.cells().collect())
        .with_given(numbered.collect());
    let colour_of_each = tiles().map(|tile| (tile.cells()[0], colours.of(&tile)));
    let colours = Colours::listed(&colours, board.bounds(), colour_of_each);
    BoardView::new(&Tiling::as_given(&board)?, &colours, board.bounds(), design)
}
