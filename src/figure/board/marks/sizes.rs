//! The sizes of the shapes of marks, which both placing and painting need.

use crate::layout::{Px, Scale, Span};
use crate::style::Pen;

/// The radius of a *disc*, which is a dot with a label inside it, and the room for that label.
pub const DISC_RADIUS: Span = Span::squares(0.42);
pub const DISC_TEXT: Span = Span::squares(0.72);
const DOT_RADIUS: Span = Span::squares(0.2);
/// The least radius of a dot, however small the squares are.
const LEAST_DOT_RADIUS: Span = Span::ems(0.16);
/// By default, an outline is at least this wide, or it would be lost among the walls of tiny squares.
const LEAST_DEFAULT_OUTLINE: Px = Px(3.0);
/// The most that the strokes of a cross or the rim of a dot take, in radii of a dot.
const WIDEST_STROKE: f64 = 0.4;

/// The radius of a dot, which is also how far the arms of a cross reach in x and in y.
pub fn dot_radius(scale: Scale) -> Px {
    scale.px(DOT_RADIUS).max(scale.px(LEAST_DOT_RADIUS))
}

/// The width of the strokes of a cross.
pub fn cross_width(pen: Pen, scale: Scale) -> Px {
    line_width(pen, scale).min(WIDEST_STROKE * dot_radius(scale))
}

/// The width of the rim around a dot.
pub fn rim_width(scale: Scale) -> Px {
    thin_width(scale).min(WIDEST_STROKE * dot_radius(scale))
}

/// How far a dot or a cross reaches from its centre, with its rim or its halo.
pub fn symbol_reach(scale: Scale) -> Px {
    dot_radius(scale) + cross_width(Pen::default(), scale)
}

/// The width of a wall, or of a fine line if there are no walls.
pub fn thin_width(scale: Scale) -> Px {
    let wall = scale.wall_width();
    if wall > Px::ZERO { wall } else { Px(1.0) }
}

/// The width of an outline: twice that of a wall, or the same if the pen is thin.
pub fn line_width(pen: Pen, scale: Scale) -> Px {
    let thin = thin_width(scale);
    match scale.outline {
        _ if pen.is_thin => thin,
        Some(_) => 2.0 * thin,
        None => (2.0 * thin).max(LEAST_DEFAULT_OUTLINE),
    }
}

/// The width of a line, or of the shaft of an arrow.
pub fn shaft_width(pen: Pen, scale: Scale) -> Px {
    if pen.is_thin {
        return thin_width(scale);
    }
    scale.symbol_width((0.7 * scale.emphasis_width()).max(scale.em / 12.0))
}

/// The width of a leader, which suits the text and is no heavier than a wall.
pub fn leader_width(scale: Scale) -> Px {
    (scale.em / 18.0).max(Px(1.0)).min(thin_width(scale))
}

/// The width of a dashed outline. It covers no wall, and so can be finer than a solid one.
pub fn dash_width(pen: Pen, scale: Scale) -> Px {
    line_width(pen, scale).midpoint(thin_width(scale))
}

/// How far inside its squares a dashed outline runs, so that it leaves their walls whole.
pub fn dash_inset(pen: Pen, scale: Scale) -> Px {
    /// Dashes keep within this of the wall if they can, and leave the rest to what the square holds.
    const RIM: Span = Span::squares(0.14);
    let (wall, half) = (thin_width(scale), dash_width(pen, scale) / 2.0);
    let inset = (1.5 * wall + half).min(scale.px(RIM) - half).max(wall / 2.0 + half);
    inset.min(0.25 * scale.square)
}
