//! The text of marks. It stands directly on a plain ground, and on a plate over anything else.

use kurbo::{Line, Point, Rect, Shape as _, Size, Vec2};

use super::{Placed, Spot};
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::figure::board::{BoardView, Painted};
use crate::figure::strokes::{clipped, dashed};
use crate::layout::{Canvas, largest};
use crate::scene::mosaic::Square;
use crate::scene::{Align, Shape, Stroke, TRANSLUCENT_OPACITY};
use crate::style::{Pen, Rgb};

/// Text shrinks to this part of its size to keep inside a square or a box. Past that, it sticks out.
const LEAST_SHARE: f64 = 0.6;
/// Text no wider than so many ems shrinks for as long as it can be read.
const SHORT: f64 = 2.2;
/// In ems: at each end of the text on a plate.
const PADDING: f64 = 0.2;
/// In ems: the width that text which sticks out is wrapped to.
const MEASURE: f64 = 10.0;
/// In pixels. A plate is tested as this much smaller, so that touching is not overlapping.
const TOLERANCE: f64 = 1e-3;

/// What an earlier mark has put on the board.
#[derive(Clone, Copy)]
pub enum Beneath {
    Fill(Rgb),
    Veil(Rgb),
    /// A line of this width around the edge.
    Edge(f64),
    /// A line of this width.
    Stroke(Line, f64),
    Clutter,
}

impl Beneath {
    /// Whether it is something that a plate should not cover, and the plate is on it.
    fn is_met_by(self, plate: Rect) -> bool {
        match self {
            Self::Stroke(line, width) => clipped(line, plate.inset(width / 2.0)).is_some(),
            Self::Clutter => true,
            Self::Fill(_) | Self::Veil(_) | Self::Edge(_) => false,
        }
    }
}

/// Where a mark's text belongs.
#[derive(Clone, Copy)]
pub enum Anchor {
    Within(Rect),
    /// So far from a line, which may be a point.
    Beside(Line, f64),
}

impl Anchor {
    pub fn bounds(self) -> Rect {
        match self {
            Self::Within(rect) => rect,
            Self::Beside(line, _) => line.bounding_box(),
        }
    }
}

pub struct Scribe<'a> {
    view: &'a BoardView,
    board: &'a Painted,
    layers: Vec<(Rect, Beneath)>,
}

/// The size of a text, the width that it is wrapped to, and the plate that it would need.
#[derive(Clone, Copy)]
struct Lettering {
    size: f64,
    width: f64,
    plate: Size,
}

impl<'a> Scribe<'a> {
    pub fn new(view: &'a BoardView, board: &'a Painted) -> Self {
        Self { view, board, layers: Vec::new() }
    }

    pub fn cover(&mut self, rect: Rect, with: Beneath) {
        self.layers.push((rect, with));
    }

    pub fn write(&mut self, mark: &Placed, anchor: Anchor, canvas: &mut Canvas) -> Result<()> {
        let loose = self.loose(mark, canvas);
        let (centre, lettering) = match anchor {
            Anchor::Within(room) => {
                let snug = fitted(mark, room.size(), canvas);
                let is_short = loose.plate.width <= SHORT * loose.size;
                let has_room = (is_short || snug.size >= LEAST_SHARE * canvas.scale.em)
                    && canvas.check_legible(snug.size).is_ok();
                (room.center(), if has_room { snug } else { loose })
            }
            Anchor::Beside(line, clearance) => (self.beside(line, clearance, loose.plate), loose),
        };
        self.set(mark, self.on_board(centre, lettering.plate), lettering, canvas)
    }

    /// The middle of the first place around a line at which a plate covers the least.
    fn beside(&self, line: Line, clearance: f64, plate: Size) -> Point {
        let across = (line.p1 - line.p0).normalize().turn_90();
        let ways = if across.is_finite() {
            let up =
                if across.y > 0.0 || across.y == 0.0 && across.x < 0.0 { -across } else { across };
            vec![up, -up]
        } else {
            [(1.0, 0.0), (-1.0, 0.0), (0.0, -1.0), (0.0, 1.0)].map(Vec2::from).into()
        };
        let step = |way: Vec2| {
            way * (clearance
                + (way.x * plate.width).abs() / 2.0
                + (way.y * plate.height).abs() / 2.0)
        };
        let places = [0.5, 0.25, 0.75].into_iter().flat_map(|along| {
            ways.iter().map(move |&way| line.p0.lerp(line.p1, along) + step(way))
        });
        let harm = |&centre: &Point| {
            let plate = self.on_board(centre, plate).inset(-TOLERANCE);
            let is_met =
                |&&(rect, layer): &&(Rect, Beneath)| layer.is_met_by(plate) && rect.overlaps(plate);
            (plate.contains(line.midpoint()), self.layers.iter().filter(is_met).count())
        };
        places.min_by_key(harm).unwrap_or(line.p0)
    }

    /// A plate, pushed in as far as it must be to keep to the board.
    fn on_board(&self, centre: Point, plate: Size) -> Rect {
        let (bounds, half) = (self.bounds(), plate / 2.0);
        let x = centre.x.min(bounds.x1 - half.width).max(bounds.x0 + half.width);
        let y = centre.y.min(bounds.y1 - half.height).max(bounds.y0 + half.height);
        Rect::from_center_size((x, y), plate)
    }

    fn bounds(&self) -> Rect {
        self.board.rect_of(self.view.window)
    }

    /// A square, without its walls.
    pub fn inside(&self, cell: Cell) -> Rect {
        let skin = &self.board.skin;
        let wall = skin.inset + skin.wall.map_or(0.0, |wall| wall.width / 2.0);
        self.board.rect_of(Window::new(cell, 1, 1)).inset(-wall)
    }

    /// For text that need only keep to the board.
    fn loose(&self, mark: &Placed, canvas: &Canvas) -> Lettering {
        let Size { width, height } = self.bounds().size();
        let usual = fitted(mark, Size::new(width.min(MEASURE * canvas.scale.em), height), canvas);
        if usual.size < canvas.scale.em {
            fitted(mark, Size::new(width, height), canvas)
        } else {
            usual
        }
    }

    fn set(
        &mut self,
        mark: &Placed,
        plate: Rect,
        lettering: Lettering,
        canvas: &mut Canvas,
    ) -> Result<()> {
        // The colour of a block is that of its fill.
        let pen = if matches!(mark.spot, Spot::Block(_)) { Pen::default() } else { mark.pen };
        let inks = &canvas.design.inks;
        let is_boxed = mark.is_label() && (pen.is_shaded || pen.is_dashed);
        let (ground, is_plain) = self.ground(plate, inks.paper);
        let tint = pen.colour.unwrap_or(inks.accent);
        let ground = if is_boxed && pen.is_shaded {
            inks.paper.blend(tint, TRANSLUCENT_OPACITY)
        } else {
            ground
        };
        let ink = inks.legible(pen.colour, ground);
        if is_boxed || !is_plain {
            let outline = plate.to_rounded_rect(0.25 * lettering.size).to_path(0.05);
            canvas.add(Shape::new(outline.clone()).fill(ground));
            if is_boxed && pen.is_dashed {
                let line = Stroke::round(ink, canvas.scale.line((lettering.size / 16.0).max(1.0)));
                canvas.add(Shape::new(dashed(&outline, line.width)).stroke(line).on(ground));
            }
        }
        let text =
            mark.text.frame_in(Some([ink, ground]), lettering.size, lettering.width, Align::Centre);
        self.cover(plate, Beneath::Clutter);
        text.paint(&mut canvas.shifted(plate.center() - text.size.to_vec2() / 2.0 - canvas.origin))
    }

    /// The colour for a box to be written on, and whether the board has just that there already.
    fn ground(&self, plate: Rect, paper: Rgb) -> (Rgb, bool) {
        let plate = plate.inset(-TOLERANCE);
        let (mut ground, mut is_plain) = self.square_under(plate).unwrap_or((paper, false));
        for &(rect, layer) in self.layers.iter().filter(|(rect, _)| rect.overlaps(plate)) {
            (ground, is_plain) = match layer {
                Beneath::Edge(width) if rect.inset(-width / 2.0).contains_rect(plate) => continue,
                Beneath::Stroke(..) if !layer.is_met_by(plate) => continue,
                Beneath::Fill(fill) if rect.contains_rect(plate) => (fill, true),
                Beneath::Veil(ink) if rect.contains_rect(plate) => {
                    (ground.blend(ink, TRANSLUCENT_OPACITY), is_plain)
                }
                _ => (ground, false),
            };
        }
        (ground, is_plain)
    }

    /// The same for the bare board, if the box lies within one of its squares.
    fn square_under(&self, plate: Rect) -> Option<(Rgb, bool)> {
        let (board, mut found) = (self.board, Vec::new());
        let Vec2 { x, y } = (plate.center() - board.origin) / board.pitch;
        let cell = board.window.corner.offset(y as u32, x as u32);
        if !board.window.contains(cell) || !self.inside(cell).contains_rect(plate) {
            return None;
        }
        board.grid.row(cell.row, cell.col..cell.col + 1, &mut found);
        let (square, tile) = (*found.first()?, self.view.tiling.tile_at(cell));
        let is_dark = square.has(Square::DARK);
        if square.finish() == Square::BARE.finish() {
            return Some((board.skin.floor.squares?.0[usize::from(is_dark)], true));
        }
        let finish = board.skin.finishes.get(usize::from(square.finish()))?;
        let has_number = self.view.labels && tile.is_some_and(|tile| tile.triomino.elbow() == cell);
        let has_sign = tile.is_none() && !self.view.marks.occupy(cell);
        let fill = finish.shade.filter(|_| is_dark).unwrap_or(finish.fill);
        Some((fill, finish.hatch.is_none() && !has_number && !has_sign))
    }
}

/// As large as a box allows, up to the size of the text.
fn fitted(mark: &Placed, room: Size, canvas: &Canvas) -> Lettering {
    let lettering = |size: f64| {
        let width = room.width - 2.0 * PADDING * size;
        Lettering {
            size,
            width,
            plate: mark.text.size(size, width) + Size::new(2.0 * PADDING * size, 0.0),
        }
    };
    let fits = |size| {
        let Size { width, height } = lettering(size).plate;
        width <= room.width && height <= room.height
    };
    lettering(largest(canvas.scale.em, fits))
}
