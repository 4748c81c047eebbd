//! Turns the size options into a page size and a size of square.

use kurbo::{Point, Size};

use crate::error::{Error, Result};
use crate::limits::SHOW_A_PART;
use crate::scene::Extent;
use crate::style::{Length, Style};

/// What a figure for paper fits by default, in inches: 10 by 6 cm.
const DEFAULT_PAPER: Size = Size::new(10.0 / 2.54, 6.0 / 2.54);
const DEFAULT_WIDTH: f64 = 1024.0;
/// A tall, narrow board is made less wide instead of taller than this.
const DEFAULT_TALLEST: f64 = 2048.0;
/// The default margin, as a part of the longer side of the figure.
const MARGIN_SHARE: f64 = 1.0 / 64.0;

/// What a figure is drawn on. It is never told the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Every square needs a pixel.
    Raster,
    /// The same picture, but squares may be smaller than a pixel.
    Vector,
    /// A vector picture with a size on paper, cropped to the figure.
    Paper,
}

#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub extent: Extent,
    /// The side of a square.
    pub pitch: f64,
    /// The top-left corner of the squares, on a whole pixel.
    pub corner: Point,
}

/// The size options, in whole pixels.
struct Request {
    cell: Option<f64>,
    width: Option<f64>,
    height: Option<f64>,
    margin: Option<f64>,
}

/// Fits `squares`, given as columns by rows. `overhang` says how far, at a given pitch, the
/// drawing reaches beyond them; the default margin leaves room for that. With no size
/// given, a figure for the screen grows until it has `least_pitch`.
pub fn fit(
    squares: Size,
    style: &Style,
    medium: Medium,
    least_pitch: f64,
    overhang: impl Fn(f64) -> f64,
) -> Result<Fit> {
    let dpi = dpi(style)?;
    let request = Request::new(style, dpi)?;
    let is_unsized = request.width.or(request.height).is_none();
    let pitch = match request.cell {
        Some(cell) => cell,
        None if is_unsized && medium == Medium::Paper => {
            let within = |margin: f64| {
                let room = (DEFAULT_PAPER * dpi).floor() - Size::new(2.0, 2.0) * margin;
                (room.width / squares.width).min(room.height / squares.height)
            };
            let tight = within(0.0).max(f64::MIN_POSITIVE);
            let pitch =
                within(request.margin.unwrap_or(overhang(tight).ceil() + 1.0)).max(tight / 4.0);
            if pitch < 6.0 { pitch } else { pitch.floor() }
        }
        None if is_unsized => default_pitch(squares).max(least_pitch),
        None => request.largest_pitch(squares, medium, &overhang)?,
    };

    let body = (squares * pitch).round();
    let margin = request.margin.unwrap_or_else(|| match medium {
        Medium::Paper if is_unsized => overhang(pitch).ceil(),
        _ => default_margin(body, overhang(pitch)),
    });
    // With one side given, the other gets the same margin, unless that is mostly slack.
    let slack = [(request.width, body.width), (request.height, body.height)]
        .into_iter()
        .find_map(|(given, body)| Some((given? - body) / 2.0));
    let margin = slack.map_or(margin, |slack| slack.min(margin * 3.0));
    let size = Size::new(
        request.width.unwrap_or((body.width + 2.0 * margin).max(1.0)),
        request.height.unwrap_or((body.height + 2.0 * margin).max(1.0)),
    );
    request.check_room(body, size)?;

    let corner = ((size - body).to_vec2() / 2.0).floor().to_point();
    Ok(Fit { extent: Extent { size, dpi, paper: paper(style, size, pitch, dpi) }, pitch, corner })
}

/// Width over height, if the style gives both.
pub fn aspect(style: &Style) -> Option<f64> {
    let [width, height] =
        [style.size.width?, style.size.height?].map(|side| side.pixels(style.size.dpi()));
    Some(width / height).filter(|aspect| aspect.is_normal())
}

pub fn dpi(style: &Style) -> Result<f64> {
    match style.size.dpi() {
        dpi @ 1.0..=100_000.0 => Ok(dpi),
        dpi => Err(Error::input(format!("a DPI of {dpi} is out of range"))
            .hint("give from 1 to 100000, such as --dpi 300")
            .about("dpi")),
    }
}

fn default_pitch(squares: Size) -> f64 {
    let room = Size::new(DEFAULT_WIDTH, DEFAULT_TALLEST) * (1.0 - 2.0 * MARGIN_SHARE);
    (room.width / squares.width).min(room.height / squares.height).round()
}

fn default_margin(body: Size, overhang: f64) -> f64 {
    (body.max_side() * MARGIN_SHARE / (1.0 - 2.0 * MARGIN_SHARE)).round().max(overhang.ceil())
}

/// The size on paper. It is scaled to undo the rounding to pixels, so what was asked is exact.
fn paper(style: &Style, size: Size, pitch: f64, dpi: f64) -> Option<Size> {
    let inch = |length: Option<Length>, pixels: f64| Some(length?.inches()? / pixels);
    let (across, down) = (inch(style.size.width, size.width), inch(style.size.height, size.height));
    let scale = inch(style.size.cell, pitch).or(across).or(down);
    let scale = scale.or(style.size.margin.and_then(Length::inches).map(|_| 1.0 / dpi))?;
    Some(Size::new(size.width * across.unwrap_or(scale), size.height * down.unwrap_or(scale)))
}

impl Request {
    fn new(style: &Style, dpi: f64) -> Result<Self> {
        let pixels =
            |length: Option<Length>| length.map(|l| Ok(l.check()?.pixels(dpi))).transpose();
        let positive = |length: Option<Length>, flag: &'static str| match (length, pixels(length)) {
            (Some(length), Ok(Some(..1.0))) => {
                Err(Error::input(format!("--{flag} {length} is less than a pixel"))
                    .hint(format!("give --{flag} 1px or more"))
                    .about(flag))
            }
            (_, pixels) => pixels,
        };
        Ok(Self {
            cell: positive(style.size.cell, "cell")?,
            width: positive(style.size.width, "width")?,
            height: positive(style.size.height, "height")?,
            margin: pixels(style.size.margin)?,
        })
    }

    /// The pitch at which the squares fill the given sides, within a margin.
    fn pitch_within(&self, squares: Size, margin: f64) -> f64 {
        let along =
            |side: Option<f64>, count| side.map_or(f64::MAX, |s| (s - 2.0 * margin) / count);
        along(self.width, squares.width).min(along(self.height, squares.height))
    }

    fn largest_pitch(
        &self,
        squares: Size,
        medium: Medium,
        overhang: impl Fn(f64) -> f64,
    ) -> Result<f64> {
        let tight = self.pitch_within(squares, self.margin.unwrap_or(0.0));
        if tight <= 0.0 {
            return Err(Error::input("the margin leaves no room for the board")
                .hint("give a smaller --margin, or a larger --width or --height")
                .about("margin"));
        }
        if tight < 1.0 && medium == Medium::Raster {
            let needed = (squares + Size::new(2.0, 2.0) * self.margin.unwrap_or(0.0)).ceil();
            let sides =
                [("width", self.width, needed.width), ("height", self.height, needed.height)];
            let short = sides
                .into_iter()
                .filter(|&(_, given, needed)| given.is_some_and(|given| given < needed));
            let flags = Vec::from_iter(short.map(|(side, _, needed)| format!("--{side} {needed}")));
            return Err(Error::input("the picture has fewer pixels than the board has squares")
                .hint(format!("it needs {} or more", flags.join(" and ")))
                .hint(format!("or {SHOW_A_PART}")));
        }
        let margin = self.margin.unwrap_or_else(|| {
            ((squares * tight).max_side() * MARGIN_SHARE).round().max(overhang(tight).ceil())
        });
        let roomy = self.pitch_within(squares, margin);
        Ok(match self.margin {
            Some(0.0) => tight,
            _ if tight < 1.0 => roomy.max(tight / 2.0),
            // The default margin gives way rather than cost tiny squares one of their pixels.
            None if tight < 6.0 => tight.floor(),
            _ => roomy.floor().max(1.0),
        })
    }

    fn check_room(&self, body: Size, size: Size) -> Result<()> {
        let margins = 2.0 * self.margin.unwrap_or(0.0);
        let sides = [("width", body.width, size.width), ("height", body.height, size.height)];
        let given = [self.width, self.height];
        for ((side, body, size), given) in sides.into_iter().zip(given) {
            let needed = body + margins;
            if given.is_some() && needed > size {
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
