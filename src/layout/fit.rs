//! Finds the size of square at which a layout fills its page, and the size of that page.

use kurbo::{Point, Size};

use super::{Medium, Request, Scale, WALLED};
use crate::error::{Error, Result};
use crate::limits::show_a_part;
use crate::message::message;
use crate::scene::Extent;

/// What a figure for paper fits by default, in inches: 10 by 6 cm.
const USUAL_PAPER: Size = Size::new(10.0 / 2.54, 6.0 / 2.54);
/// A tall, narrow figure for the screen is made less wide instead of taller than this.
const USUAL_TALLEST: f64 = 2048.0;
/// The default margin, as a part of the figure's [breadth](Fittable::breadth).
const MARGIN_SHARE: f64 = 1.0 / 64.0;
/// The most that it takes of a side that is given, at each end.
const LARGEST_MARGIN: f64 = 1.0 / 8.0;
/// With one side given, the other's margins match its own, up to this many usual margins.
const MOST_SLACK: f64 = 3.0;
/// On the usual paper, a margin that was asked for leaves the squares this part of their size.
const LEAST_LEFT: f64 = 0.25;
/// What sums of floating-point numbers may be off by.
const TOLERANCE: f64 = 1e-6;

pub trait Fittable {
    /// Text is wrapped to `width`, or with none to what suits the boards.
    fn size(&self, scale: Scale, width: Option<f64>) -> Size;

    /// How far its ink reaches beyond its size. The default margin leaves room for that.
    fn overhang(&self, scale: Scale) -> f64;

    /// How large it looks at a size.
    fn breadth(&self, size: Size) -> f64;

    /// On a screen with no size given, it has this width, or more if its squares need `least_square`.
    fn usual_width(&self) -> f64;
    fn least_square(&self) -> f64;
}

#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub extent: Extent,
    pub scale: Scale,
    /// What its text is wrapped to.
    pub width: Option<f64>,
    /// The layout's top-left corner, on a whole pixel.
    pub corner: Point,
}

/// The largest value up to `most` that passes a test which all smaller ones pass too.
pub fn largest(most: f64, passes: impl Fn(f64) -> bool) -> f64 {
    const HALVINGS: u32 = 40;
    if passes(most) {
        return most;
    }
    let halve = |(low, high): (f64, f64), _| {
        let middle = low.midpoint(high);
        if passes(middle) { (middle, high) } else { (low, middle) }
    };
    (0..HALVINGS).fold((0.0, most), halve).0
}

/// The largest square at which a layout keeps within a room, whose sides may be endless.
fn square_within(content: &dyn Fittable, scale: Scale, room: Size) -> f64 {
    /// Squares this large dwarf any text, so a layout grows in a straight line from here on.
    const HUGE: f64 = (1 << 20) as f64;
    let size = |square| content.size(scale.with_square(square), wrap(room));
    let (one, two) = (size(HUGE), size(2.0 * HUGE));
    let reach = |room: f64, one: f64, two: f64| (room - (2.0 * one - two)) / ((two - one) / HUGE);
    let most =
        reach(room.width, one.width, two.width).min(reach(room.height, one.height, two.height));
    largest(most.max(0.0), |square| {
        let Size { width, height } = size(square);
        width <= room.width + TOLERANCE && height <= room.height + TOLERANCE
    })
}

/// The width that text in a room is wrapped to.
fn wrap(room: Size) -> Option<f64> {
    Some(room.width).filter(|width| width.is_finite())
}

fn inside(size: Size, margin: f64) -> Size {
    size - Size::new(2.0, 2.0) * margin
}

impl Request {
    /// With text of size `em`.
    pub fn fit(&self, content: &dyn Fittable, em: f64) -> Result<Fit> {
        let scale = Scale { em, ..self.scale };
        let (square, room) = match (self.cell, self.medium) {
            (Some(cell), _) => (cell, self.room_around(cell, content, scale)),
            (None, Medium::Paper) if self.is_unsized() => self.on_usual_paper(content, scale),
            (None, _) if self.is_unsized() => {
                let room =
                    Size::new(content.usual_width(), USUAL_TALLEST) * (1.0 - 2.0 * MARGIN_SHARE);
                (square_within(content, scale, room).round().max(content.least_square()), room)
            }
            (None, _) => self.within_sides(content, scale)?,
        };
        self.place(content, scale.with_square(square), wrap(room))
    }

    /// The page around a layout whose scale is settled.
    pub fn place(&self, content: &dyn Fittable, scale: Scale, width: Option<f64>) -> Result<Fit> {
        let (body, overhang) = (content.size(scale, width).round(), content.overhang(scale).ceil());
        let margin = self.margin.unwrap_or(match self.medium {
            Medium::Paper if self.width.or(self.height).is_none() => overhang,
            _ => {
                let whole = content.breadth(body) / (1.0 - 2.0 * MARGIN_SHARE);
                (whole * MARGIN_SHARE).round().max(overhang)
            }
        });
        // With one side given, the other gets the same margin, unless that is mostly slack.
        let slack = [(self.width, body.width), (self.height, body.height)]
            .into_iter()
            .find_map(|(given, body)| Some((given? - body) / 2.0));
        let margin = slack.map_or(margin, |slack| slack.min(margin * MOST_SLACK));
        let size = Size::new(
            self.width.unwrap_or((body.width + 2.0 * margin).max(1.0)),
            self.height.unwrap_or((body.height + 2.0 * margin).max(1.0)),
        );
        self.check_room(body)?;
        let corner = ((size - body).to_vec2() / 2.0).floor().to_point();
        Ok(Fit { extent: self.extent(size), scale, width, corner })
    }

    fn sides(&self) -> Size {
        Size::new(self.width.unwrap_or(f64::INFINITY), self.height.unwrap_or(f64::INFINITY))
    }

    /// What the given sides leave inside the margin, when the square is given too.
    fn room_around(&self, cell: f64, content: &dyn Fittable, scale: Scale) -> Size {
        let usual = || {
            content
                .overhang(scale.with_square(cell))
                .ceil()
                .max(self.width.unwrap_or(0.0) * MARGIN_SHARE)
        };
        inside(self.sides(), self.margin.unwrap_or_else(usual))
    }

    /// The square, and the room inside the margin, on paper with no size given.
    fn on_usual_paper(&self, content: &dyn Fittable, scale: Scale) -> (f64, Size) {
        let paper = (USUAL_PAPER * scale.inch).floor();
        let tight = square_within(content, scale, paper).max(f64::MIN_POSITIVE);
        let margin = self.margin.unwrap_or(content.overhang(scale.with_square(tight)).ceil() + 1.0);
        let room = inside(paper, margin);
        let square = square_within(content, scale, room).max(tight * LEAST_LEFT);
        (if square < WALLED { square } else { square.floor() }, room)
    }

    /// The square, and the room inside the margin, for a given width or height.
    fn within_sides(&self, content: &dyn Fittable, scale: Scale) -> Result<(f64, Size)> {
        let bare = inside(self.sides(), self.margin.unwrap_or(0.0));
        let tight = square_within(content, scale, bare);
        if tight <= 0.0 && self.margin.is_none_or(|margin| margin == 0.0) {
            return Err(Error::input("the text leaves no room for the board")
                .hint("give a larger --width or --height, or less text"));
        }
        if tight <= 0.0 {
            return Err(Error::input("the margin leaves no room for the board")
                .hint("give a smaller --margin, or a larger --width or --height")
                .about("margin"));
        }
        if tight < 1.0 && self.medium == Medium::Raster {
            return Err(self.too_few_pixels(content.size(scale.with_square(1.0), wrap(bare))));
        }
        let margin = self.margin.unwrap_or_else(|| {
            let scale = scale.with_square(tight);
            let breadth = content.breadth(content.size(scale, wrap(bare)));
            // A long, thin figure would otherwise lose its short side to the margin.
            let most = bare.min_side() * LARGEST_MARGIN;
            (breadth * MARGIN_SHARE).min(most).round().max(content.overhang(scale).ceil())
        });
        let room = inside(self.sides(), margin);
        Ok(match (self.margin, square_within(content, scale, room)) {
            (Some(0.0), _) => (tight, bare),
            (_, roomy) if tight < 1.0 => (roomy.max(tight / 2.0), bare),
            // The default margin gives way rather than cost tiny squares one of their pixels.
            (None, _) if tight < WALLED => (tight.floor(), bare),
            (_, roomy) => (roomy.floor().max(1.0), room),
        })
    }

    fn too_few_pixels(&self, least: Size) -> Error {
        let needed = inside(least, -self.margin.unwrap_or(0.0)).ceil();
        let sides = [("width", self.width, needed.width), ("height", self.height, needed.height)];
        let short = sides
            .into_iter()
            .filter(|&(_, given, needed)| given.is_some_and(|given| given < needed));
        let flags = Vec::from_iter(short.map(|(side, _, needed)| format!("--{side} {needed}")));
        Error::input("the picture has fewer pixels than the board has squares")
            .hint(format!("it needs {} or more", flags.join(" and ")))
            .hint(message!("or {advice}", advice = show_a_part()))
    }

    fn check_room(&self, body: Size) -> Result<()> {
        let margins = 2.0 * self.margin.unwrap_or(0.0);
        let sides = [("width", body.width, self.width), ("height", body.height, self.height)];
        for (side, body, given) in sides {
            let needed = body + margins;
            if let Some(size) = given.filter(|&size| needed > size) {
                return Err(Error::input(format!(
                    "at this --cell the figure needs a {side} of {needed} px, but has {size}"
                ))
                .hint(format!("leave out --cell, or give --{side} {needed} or more"))
                .about(side));
            }
        }
        Ok(())
    }
}
