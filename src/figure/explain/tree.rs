//! The tree of calls: each board lays its centre tile and hands its quarters to four children.

use kurbo::{BezPath, Point};

use super::{cut_out, quarters};
use crate::error::{Error, Result};
use crate::figure::board::BoardView;
use crate::figure::sketch::Sketch;
use crate::scene::{Shape, Stroke};

/// A fifth level would have 256 boards in a row.
const MOST_LEVELS: u32 = 4;

/// `in_frames`, it grows a level at a time.
pub fn tree(view: BoardView, depth: u32, in_frames: bool) -> Result<Sketch> {
    let order = u32::from(view.tiling.levels_for("explain tree")?);
    let levels = depth.min(order);
    if !(1..=MOST_LEVELS).contains(&levels) {
        return Err(Error::input(format!(
            "a tree can show from 1 to {MOST_LEVELS} levels, of a board of 2×2 or more"
        ))
        .hint("try --size 8 --depth 3")
        .about("depth"));
    }
    let (board, root) = (view.tiling.board().clone(), view.window);
    let side = move |level: u32| f64::from(root.rows >> level);
    // A family of leaves stands closer together than it does to the next.
    let family = 5.6 * side(levels - 1);
    let width = (family * f64::from(1 << (2 * levels.saturating_sub(2)))).min(if levels == 1 {
        side(0)
    } else {
        f64::MAX
    });
    let drop = (width / 11.0).min(side(0));
    let top = move |level: u32| (0..level).map(|above| side(above) + drop).sum::<f64>();
    let middle = move |level: u32, nth: usize| match level + 1 == levels && level > 0 {
        true => family * ((nth / 4) as f64 + 0.5) + ((nth % 4) as f64 - 1.5) * 1.28 * side(level),
        false => width * (nth as f64 + 0.5) / f64::from(1 << (2 * level)),
    };

    let alt = format!(
        "The tree of calls that tiles a board of {} squares. Each board lays one tile and has four children, its quarters.",
        board.size()
    );
    let mut sketch =
        Sketch::new((width, top(levels - 1) + side(levels - 1)), alt, move |part, canvas| {
            let (mut regions, mut branches) = (vec![root], BezPath::new());
            for level in 0..if in_frames { part as u32 + 1 } else { levels } {
                for (nth, &region) in regions.iter().enumerate() {
                    let centre = Vec::from_iter(view.tiling.centre_of(region));
                    let corner = (middle(level, nth) - side(level) / 2.0, top(level));
                    cut_out(&view, region, &centre)?.paint(&mut canvas.moved(corner))?;
                    if level > 0 {
                        branches.move_to(
                            canvas.at(Point::new(
                                middle(level - 1, nth / 4),
                                top(level) - 0.92 * drop,
                            )),
                        );
                        branches.line_to(
                            canvas.at(Point::new(middle(level, nth), top(level) - 0.08 * drop)),
                        );
                    }
                }
                regions = regions.into_iter().flat_map(quarters).collect();
            }
            let (inks, width) = (&canvas.design.inks, canvas.hairline());
            canvas.add(
                Shape::new(branches).stroke(Stroke::round(inks.quiet, width)).on(inks.background),
            );
            Ok(())
        });
    sketch.least_pitch = (20.0 / side(levels - 1)).ceil();
    let parts = vec![""; if in_frames { levels as usize } else { 1 }];
    Ok(sketch.parts(parts).of(&board, root.area().saturating_mul(levels.into())))
}
