//! The inductive step: one tile turns a board into four smaller ones of the same kind.

use kurbo::Vec2;

use super::{cut_out, quarters};
use crate::error::{Error, Result};
use crate::figure::board::{BoardView, pointers};
use crate::figure::series::Series;
use crate::figure::sketch::Sketch;

const CAPTIONS: [&str; 3] = [
    "One square is missing",
    "One tile at the centre of the quarters",
    "Now each quarter lacks one square",
];

pub fn induction(view: BoardView) -> Result<Sketch> {
    let order = view.tiling.levels_for("explain induction")?;
    if order < 2 {
        return Err(Error::input("the inductive step needs a board of 4×4 or more")
            .hint("`explain base-cases` shows 2×2"));
    }
    let (board, bounds) = (view.tiling.board().clone(), view.window);
    let side = f64::from(bounds.rows);
    let apart = side / 10.0;
    let alt = format!(
        "The inductive step on a board of {side} by {side} squares with one missing. One tile at the centre \
         takes a square from each of the other three quarters, so that every quarter lacks one square."
    );
    // Any axes lie beside the board; the quarters keep in line with it.
    let axes = view.size().to_vec2() - Vec2::splat(side);
    let size = view.size() + Vec2::splat(apart).to_size();
    let sketch = Sketch::new(size, alt, move |part, canvas| {
        if part == 2 {
            for (nth, region) in (0..).zip(quarters(bounds)) {
                let corner = Vec2::new(f64::from(nth % 2), f64::from(nth / 2))
                    * (side / 2.0 + apart)
                    + axes / 2.0;
                cut_out(&view, region, &[])?.paint(&mut canvas.moved(corner.to_point()))?;
            }
            return Ok(());
        }
        let mut view = view.clone();
        view.tiling = view.tiling.until(Some(part as u64), None)?;
        let mosaic = view.paint(&mut canvas.moved((apart / 2.0, apart / 2.0)))?;
        let cuts = pointers::cuts(&mosaic, order.into(), part as u32, canvas.design.inks.accent);
        let centre = view
            .tiling
            .placements()
            .map(|tile| pointers::tile(&mosaic, tile.triomino, canvas.design.inks.text));
        cuts.into_iter().chain(centre.collect::<Vec<_>>()).for_each(|shape| canvas.add(shape));
        Ok(())
    });
    Ok(sketch.parts(CAPTIONS).of(&board, bounds.area()))
}
