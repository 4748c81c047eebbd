//! The inductive step: one tile turns a board into four smaller ones of the same kind.

use kurbo::{Insets, Vec2};

use super::{check_region, cut_out, quarters};
use crate::error::{Error, Result};
use crate::figure::board::{BoardView, pointers};
use crate::figure::braces::{Brace, Braces};
use crate::figure::series::Series;
use crate::figure::sketch::Sketch;
use crate::language::say;
use crate::layout::{Canvas, Design, Room, Scale, Span};
use crate::style::Side;

const CAPTIONS: [&str; 3] = ["induction-whole", "induction-centre", "induction-quarters"];

/// The space between the quarters, as a part of the board's side.
const APART: f64 = 0.06;
/// The highest order whose quarters shrink. Above it, squares have too few pixels to lose any.
const LARGEST_SHRUNK: u8 = 6;

/// The quarters shrink a little to keep to the board's outline, unless it `keeps_squares`.
pub fn induction(view: BoardView, keeps_squares: bool, design: &Design) -> Result<Sketch> {
    let order = view.tiling.levels_for("explain induction")?;
    if order < 2 {
        return Err(Error::input("the inductive step needs a board of 4×4 or more")
            .hint("`explain base-cases` shows 2×2"));
    }
    let (board, bounds) = (view.tiling.board().clone(), view.window);
    let side = f64::from(bounds.rows);
    check_region(bounds.rows / 2, bounds.rows)?;
    let alt = say!(design.language, "induction", side = bounds.rows);
    let spread = if keeps_squares || order > LARGEST_SHRUNK { APART * side } else { 0.0 };
    let (size, outline) =
        (view.size().grown(Span::squares(spread), Span::squares(spread)), side + spread);
    let sides =
        [(side, "$2^k$"), (side / 2.0, "$2^{k-1}$"), (outline / (1.0 + APART) / 2.0, "$2^{k-1}$")];
    let brace =
        |(length, text)| Ok(Braces::new([Brace::new(Side::Top, 0.0..length, text, design)?]));
    let braces = sides.into_iter().map(brace).collect::<Result<Vec<_>>>()?;
    let (all, whole) = (braces.clone(), view.clone());
    let room = move |scale: Scale| {
        let (plain, more) = (whole.room(0, scale), spread * scale.square / 2.0);
        let room = all.iter().map(|braces| braces.around(plain, scale)).fold(plain, Room::union);
        Room { around: room.around + Insets::uniform(more), ..room }
    };
    let room_at = room.clone();
    let mut sketch = Sketch::new(size, alt, move |part, canvas| {
        let scale = canvas.scale;
        let (plain, canvas) =
            (view.room(0, scale), &mut canvas.shifted(room_at(scale).corner().to_vec2()));
        if part == 2 {
            let canvas = &mut canvas.moved((-spread / 2.0, -spread / 2.0));
            pulled_apart(&view, outline, canvas)?;
            return braces[part].draw_if_legible(plain, canvas);
        }
        let mut view = view.clone();
        view.tiling = view.tiling.until(Some(part as u64), None)?;
        let (painted, inks) = (view.paint_here(canvas)?, &canvas.design.inks);
        let cuts = pointers::cuts(&painted, order.into(), part as u32, inks.accent);
        let centre = view
            .tiling
            .centre_of(bounds)
            .filter(|_| part > 0)
            .map(|tile| pointers::tile(&painted, tile.triomino, inks.text));
        cuts.into_iter().chain(centre).for_each(|shape| canvas.add(shape));
        braces[part].draw_if_legible(plain, canvas)
    });
    sketch.squares = bounds.area();
    Ok(sketch.in_room(room).parts(CAPTIONS.map(|id| say!(design.language, id))).of(&board))
}

/// The quarters, in the corners of a square of so many squares a side.
fn pulled_apart(view: &BoardView, outline: f64, canvas: &mut Canvas) -> Result<()> {
    let (whole, side) = (outline * canvas.scale.square, f64::from(view.window.rows));
    let exact = whole / (1.0 + APART) / side;
    let is_whole = canvas.scale.square.fract() == 0.0 && exact >= 1.0;
    let square = if is_whole { (exact + 1e-6).floor() } else { exact };
    for (nth, region) in (0..).zip(quarters(view.window)) {
        let corner =
            Vec2::new(f64::from(nth % 2), f64::from(nth / 2)) * (whole - side / 2.0 * square);
        let scale = canvas.scale.with_square(square);
        cut_out(view, region, &[])?.paint(&mut canvas.shifted(corner).scaled(scale))?;
    }
    Ok(())
}
