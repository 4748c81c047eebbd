//! The figure of `explain induction`: one tile turns a board into four smaller ones of the same
//! kind.
//!
//! Its three parts show the blank board, the centre tile, and the quarters pulled apart. The
//! user's marks go on the first two. The quarters are four other boards, and have none.

use std::sync::Arc;

use kurbo::{Insets, Vec2};

use super::marked::MarkedBoards;
use super::regions::{check_region, cut_out, quarters};
use crate::error::{Error, Result};
use crate::figure::board::{BoardView, outlines};
use crate::figure::braces::{Brace, Braces};
use crate::figure::series::Series;
use crate::figure::sketch::Sketch;
use crate::language::say;
use crate::layout::{Canvas, Design, Envelope, Needs, Px, Scale, Span, TOLERANCE};
use crate::message::catalogued;
use crate::style::Side;

const CAPTIONS: [&str; 3] = ["induction-whole", "induction-centre", "induction-quarters"];
/// The index of the part that shows the quarters.
const QUARTERS_PART: usize = 2;

/// The gap between the quarters, as a fraction of the board's side.
const QUARTER_GAP: f64 = 0.06;
/// The highest order whose quarters shrink. Above it, squares have too few pixels to lose any.
const LARGEST_SHRUNK_ORDER: u8 = 6;

/// `view` must have no marks.
///
/// The quarters shrink a little to keep to the board's outline, unless the figure `keeps_squares`.
pub fn induction(view: BoardView, keeps_squares: bool, design: &Design) -> Result<Sketch> {
    let order = view
        .tiling
        .levels_for(catalogued!("this-figure", english_command = "explain induction"))?;
    if order < 2 {
        return Err(Error::input(catalogued!("induction-too-small"))
            .hint(catalogued!("induction-too-small-hint")));
    }
    let bounds = view.window;
    check_region(bounds.rows / 2, bounds.rows)?;
    let board = view.tiling.board().clone();
    let alt = say!(design.language, "induction", side = bounds.rows);

    let side = f64::from(bounds.rows);
    let growth =
        if keeps_squares || order > LARGEST_SHRUNK_ORDER { QUARTER_GAP * side } else { 0.0 };
    let size = view.size().grown(Span::squares(growth), Span::squares(growth));
    let brace = |length: f64, text: &str| Brace::new(Side::Top, 0.0..length, text, design);
    let over_wholes = [brace(side, "$2^k$")?, brace(side / 2.0, "$2^{k-1}$")?];
    let quarter = (side + growth) / (1.0 + QUARTER_GAP) / 2.0;
    let braces = Braces::new([brace(quarter, "$2^{k-1}$")?]);

    let after = |steps| -> Result<BoardView> {
        let mut view = view.clone();
        view.tiling = view.tiling.until(Some(steps), None)?;
        Ok(view)
    };
    let wholes = MarkedBoards::new([after(0)?, after(1)?], design)?
        .map(|part, view| view.with_braces([over_wholes[part].clone()]));

    let figure = Arc::new(Induction { view, wholes, order: order.into(), growth, braces });
    let for_needs = figure.clone();
    let for_drawing = figure.clone();
    Ok(Sketch::new(
        size,
        alt,
        move |scale, design| for_needs.needs(scale, design),
        move |part, canvas| for_drawing.draw(part, canvas),
    )
    .with_squares(bounds.area())
    .with_marks_of(&figure.wholes)
    .with_envelope(move |scale| figure.envelope(scale))
    .with_parts(CAPTIONS.map(|id| say!(design.language, id)))
    .about(&board))
}

struct Induction {
    view: BoardView,
    /// The whole board after no step of the recursion, and after one.
    wholes: MarkedBoards,
    order: u32,
    /// How many squares wider than the board its quarters are when they are pulled apart.
    growth: f64,
    /// The brace over the first quarter.
    braces: Braces,
}

impl Induction {
    /// The envelope that holds any of the three parts.
    fn envelope(&self, scale: Scale) -> Envelope {
        let quarters = self.braces.around(self.view.envelope(0, scale), scale);
        let all = self.wholes.envelope(scale).union(quarters);
        let each_side = self.growth * scale.square / 2.0;
        Envelope { around: all.around + Insets::uniform(each_side.0), ..all }
    }

    fn needs(&self, scale: Scale, design: &Design) -> Needs {
        let of_board = self.wholes.needs(scale, design);
        let square = self.square_of_quarters(scale);
        let of_quarters = self.view.tile_needs(1, scale.with_square(square), design);
        of_board.and(of_quarters.for_squares_times(square / scale.square))
    }

    fn draw(&self, part: usize, canvas: &mut Canvas) -> Result<()> {
        let canvas = &mut canvas.shifted(self.envelope(canvas.scale).core_corner().to_vec2());
        if part != QUARTERS_PART {
            return self.draw_board(part as u32, canvas);
        }
        // The quarters reach beyond the board by the same amount on every side.
        let reach = self.growth / 2.0;
        let canvas = &mut canvas.shifted_by_squares((-reach, -reach));
        self.draw_quarters(canvas)?;
        self.braces.draw(self.view.envelope(0, canvas.scale), canvas)
    }

    /// Draws the whole board after no step of the recursion, or after one.
    fn draw_board(&self, steps: u32, canvas: &mut Canvas) -> Result<()> {
        let inks = &canvas.design.inks;
        self.wholes.paint(steps as usize, canvas, |board, canvas| {
            canvas.add_all(outlines::cuts(board, self.order, steps, inks.accent));
            if steps > 0
                && let Some(centre) = self.view.tiling.centre_of(self.view.window)
            {
                canvas.add(outlines::tile(board, centre.triomino, inks.text));
            }
            Ok(())
        })
    }

    fn side(&self) -> f64 {
        f64::from(self.view.window.rows)
    }

    /// The width of the quarters together with the gap between them.
    fn width_of_quarters(&self, scale: Scale) -> Px {
        (self.side() + self.growth) * scale.square
    }

    /// The side of the quarters' squares. It is whole pixels if that of the board's squares is.
    fn square_of_quarters(&self, scale: Scale) -> Px {
        let exact = self.width_of_quarters(scale) / (1.0 + QUARTER_GAP) / self.side();
        let is_whole = scale.square.0.fract() == 0.0 && exact >= Px(1.0);
        if is_whole { (exact + Px(TOLERANCE)).floor() } else { exact }
    }

    fn draw_quarters(&self, canvas: &mut Canvas) -> Result<()> {
        let square = self.square_of_quarters(canvas.scale);
        let scale = canvas.scale.with_square(square);
        let step = self.width_of_quarters(canvas.scale) - self.side() / 2.0 * square;
        for (index, region) in (0..).zip(quarters(self.view.window)) {
            let corner = Vec2::new(f64::from(index % 2), f64::from(index / 2)) * step;
            cut_out(&self.view, region, &[])?.paint(&mut canvas.shifted(corner).scaled(scale))?;
        }
        Ok(())
    }
}
