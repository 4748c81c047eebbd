//! The text of marks. It stands directly on a plain ground, and on a plate over anything else.

use kurbo::{Point, Rect, Shape as _, Size, Vec2};

use super::Placed;
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::figure::board::{BoardView, Painted};
use crate::figure::strokes::dashed;
use crate::layout::{Canvas, largest};
use crate::scene::mosaic::Square;
use crate::scene::{Align, Shape, Stroke, VEIL};
use crate::style::Rgb;

/// Text shrinks to this part of its size to keep inside a square or a box. Past that, it sticks out.
const LEAST_SHARE: f64 = 0.6;
/// In ems: at each end of the text on a plate, and the width that text which sticks out is wrapped to.
const PADDING: f64 = 0.2;
const MEASURE: f64 = 10.0;

/// What an earlier mark has put on the board.
#[derive(Clone, Copy)]
pub enum Beneath {
    Fill(Rgb),
    Veil(Rgb),
    /// A line of this width around the edge.
    Edge(f64),
    Clutter,
}

pub struct Scribe<'a> {
    view: &'a BoardView,
    board: &'a Painted,
    layers: Vec<(Rect, Beneath)>,
}

/// The size of a text, the width that it is wrapped to, and the plate that it would need.
#[derive(Clone, Copy)]
struct Setting {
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

    pub fn in_square(&mut self, mark: &Placed, cell: Cell, canvas: &mut Canvas) -> Result<()> {
        self.within(mark, self.inside(cell), canvas)
    }

    /// In the middle of a box.
    pub fn within(&mut self, mark: &Placed, room: Rect, canvas: &mut Canvas) -> Result<()> {
        let snug = fitted(mark, room.size(), canvas);
        let has_room =
            snug.size >= LEAST_SHARE * canvas.scale.em && canvas.check_legible(snug.size).is_ok();
        let setting = if has_room { snug } else { self.loose(mark, canvas) };
        self.write(mark, room.center(), setting, canvas)
    }

    /// So far from a point in some direction, or in the opposite one if the board ends there.
    pub fn beside(
        &mut self,
        mark: &Placed,
        point: Point,
        way: Vec2,
        clearance: f64,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let setting = self.loose(mark, canvas);
        let Size { width, height } = setting.plate;
        let step = way * (clearance + (way.x * width).abs() / 2.0 + (way.y * height).abs() / 2.0);
        let fits = self.bounds().contains_rect(Rect::from_center_size(point + step, setting.plate));
        self.write(mark, if fits { point + step } else { point - step }, setting, canvas)
    }

    fn bounds(&self) -> Rect {
        self.board.rect_of(self.view.window)
    }

    /// A square, without its walls.
    fn inside(&self, cell: Cell) -> Rect {
        let skin = &self.board.skin;
        let wall = skin.inset + skin.wall.map_or(0.0, |wall| wall.width / 2.0);
        self.board.rect_of(Window::new(cell, 1, 1)).inset(-wall)
    }

    /// For text that need only keep to the board.
    fn loose(&self, mark: &Placed, canvas: &Canvas) -> Setting {
        let Size { width, height } = self.bounds().size();
        let usual = fitted(mark, Size::new(width.min(MEASURE * canvas.scale.em), height), canvas);
        if usual.size < canvas.scale.em {
            fitted(mark, Size::new(width, height), canvas)
        } else {
            usual
        }
    }

    fn write(
        &mut self,
        mark: &Placed,
        centre: Point,
        setting: Setting,
        canvas: &mut Canvas,
    ) -> Result<()> {
        if mark.text.is_blank() {
            return Ok(());
        }
        let (inks, bounds, half) = (&canvas.design.inks, self.bounds(), setting.plate / 2.0);
        let centre = Point::new(
            centre.x.min(bounds.x1 - half.width).max(bounds.x0 + half.width),
            centre.y.min(bounds.y1 - half.height).max(bounds.y0 + half.height),
        );
        let (plate, pen) = (Rect::from_center_size(centre, setting.plate), mark.pen);
        let is_boxed = mark.is_label() && (pen.is_shaded || pen.is_dashed);
        let (ground, is_plain) = self.ground(plate, inks.paper);
        let tint = pen.colour.unwrap_or(inks.accent);
        let ground = if is_boxed && pen.is_shaded { inks.paper.blend(tint, VEIL) } else { ground };
        let ink = inks.legible(pen.colour, ground);
        if is_boxed || !is_plain {
            let outline = plate.to_rounded_rect(0.25 * setting.size).to_path(0.05);
            canvas.add(Shape::new(outline.clone()).fill(ground));
            if is_boxed && pen.is_dashed {
                let line = Stroke::round(ink, canvas.scale.line((setting.size / 16.0).max(1.0)));
                canvas.add(Shape::new(dashed(&outline, line.width)).stroke(line).on(ground));
            }
        }
        let text =
            mark.text.frame_in(Some([ink, ground]), setting.size, setting.width, Align::Centre);
        self.cover(plate, Beneath::Clutter);
        text.paint(&mut canvas.shifted(centre - text.size.to_vec2() / 2.0 - canvas.origin))
    }

    /// The colour for a box to be written on, and whether the board has just that there already.
    fn ground(&self, plate: Rect, paper: Rgb) -> (Rgb, bool) {
        let plate = plate.inset(-1e-3);
        let (mut ground, mut is_plain) = self.square_under(plate).unwrap_or((paper, false));
        for &(rect, layer) in self.layers.iter().filter(|(rect, _)| rect.overlaps(plate)) {
            (ground, is_plain) = match layer {
                Beneath::Edge(width) if rect.inset(-width / 2.0).contains_rect(plate) => continue,
                Beneath::Fill(fill) if rect.contains_rect(plate) => (fill, true),
                Beneath::Veil(ink) if rect.contains_rect(plate) => {
                    (ground.blend(ink, VEIL), is_plain)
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
        if square.look() == Square::BARE.look() {
            return Some((board.skin.floor.squares?.0[usize::from(is_dark)], true));
        }
        let finish = board.skin.finishes.get(usize::from(square.look()))?;
        let has_number = self.view.labels && tile.is_some_and(|tile| tile.triomino.elbow() == cell);
        let has_sign = tile.is_none() && !self.view.marks.occupy(cell);
        let fill = finish.shade.filter(|_| is_dark).unwrap_or(finish.fill);
        Some((fill, finish.hatch.is_none() && !has_number && !has_sign))
    }
}

/// As large as a box allows, up to the size of the text.
fn fitted(mark: &Placed, room: Size, canvas: &Canvas) -> Setting {
    let setting = |size: f64| {
        let width = room.width - 2.0 * PADDING * size;
        Setting {
            size,
            width,
            plate: mark.text.size(size, width) + Size::new(2.0 * PADDING * size, 0.0),
        }
    };
    let fits =
        |size| setting(size).plate.width <= room.width && setting(size).plate.height <= room.height;
    setting(largest(canvas.scale.em, fits))
}
