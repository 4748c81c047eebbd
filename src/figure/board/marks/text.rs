//! Draws the text of marks at its places, with any leaders.
//!
//! Text stands directly on a ground of one plain colour. Over anything else it gets a *plate*: a
//! rounded box of one colour, which keeps it legible.

use kurbo::{BezPath, Line, Point, Rect, Shape as _};

use super::index::{Index, holds, interior};
use super::words::Setting;
use super::{BoardMark, Kind, sizes};
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::figure::board::PaintedBoard;
use crate::figure::strokes::{clipped, dashed};
use crate::layout::{Canvas, Px, TextColours};
use crate::scene::mosaic::Square;
use crate::scene::{Align, Shape, Stroke, TRANSLUCENT_OPACITY};
use crate::style::{Inks, Pen, Rgb};

/// What a mark has put on some rectangle of the board.
#[derive(Clone, Copy)]
pub enum Layer {
    /// An opaque colour.
    Fill(Rgb),
    /// A translucent colour.
    Translucent(Rgb),
    /// A line of this width across the rectangle.
    Stroke(Line, Px),
}

/// The colour that text should be written on.
struct Ground {
    colour: Rgb,
    /// Whether the board has just that colour there already, so that no plate is needed.
    is_plain: bool,
    /// Whether this is a defect, which no shading tints.
    is_defect: bool,
}

impl Ground {
    fn plain(colour: Rgb) -> Self {
        Self { colour, is_plain: true, is_defect: false }
    }
}

/// Draws the text of one board's marks, and remembers what lies beneath it.
pub struct Writer<'a> {
    board: &'a PaintedBoard,
    /// The defects of the board, in reading order.
    defects: &'a [Cell],
    /// All that the marks have drawn so far, from back to front.
    layers: Index<Layer>,
}

impl<'a> Writer<'a> {
    /// A writer for a board with some defects and `count` marks.
    pub fn new(board: &'a PaintedBoard, defects: &'a [Cell], count: usize) -> Self {
        Self { board, defects, layers: Index::new(board.rect_of(board.window), count) }
    }

    /// Records that a mark has drawn something in a rectangle.
    pub fn record(&mut self, rect: Rect, layer: Layer) {
        self.layers.insert(rect, layer);
    }

    /// Records that a mark has drawn a line.
    pub fn record_line(&mut self, line: Line, width: Px) {
        let rect = Rect::from_points(line.p0, line.p1).inset(width.0 / 2.0);
        self.record(rect, Layer::Stroke(line, width));
    }

    /// Draws the stretches of a leader.
    pub fn lead(&self, stretches: &[Line], mark: &BoardMark, canvas: &mut Canvas) {
        if stretches.is_empty() {
            return;
        }
        let inks = &canvas.design.inks;
        let wall = sizes::thin_width(canvas.scale);
        let Px(width) = sizes::leader_width(canvas.scale);
        let on_board = self.board.rect_of(self.board.window).inset(-wall.0 - width);
        let mut halo = BezPath::new();
        let mut path = BezPath::new();
        for stretch in stretches.iter().copied() {
            path.extend(stretch.path_elements(0.0));
            halo.extend(clipped(stretch, on_board).iter().flat_map(|part| part.path_elements(0.0)));
        }
        // A halo of the paper's colour sets the leader off from tiles, walls and hatching.
        let ink = inks.legible(pen_of_text(mark).colour, inks.free_square);
        canvas.add(Shape::new(halo).stroke(Stroke::new(inks.free_square, 2.0 * width)));
        canvas.add(Shape::new(path).stroke(Stroke::round(ink, width)));
    }

    /// Draws the text of a mark, and its plate if it needs one.
    pub fn write(
        &self,
        mark: &BoardMark,
        setting: Setting,
        centre: Point,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let inks = &canvas.design.inks;
        let plate = Rect::from_center_size(centre, setting.plate);
        let pen = pen_of_text(mark);
        // A label has no shape of its own, so shading and dashes apply to its plate.
        let is_shaded = mark.kind.is_label() && pen.is_shaded;
        let is_dashed = mark.kind.is_label() && pen.is_dashed;

        let beneath = self.ground_under(interior(plate), inks);
        let ground = if is_shaded {
            inks.free_square.blend(pen.colour.unwrap_or(inks.accent), TRANSLUCENT_OPACITY)
        } else {
            beneath.colour
        };
        let ink = inks.legible(pen.colour, ground);
        if is_shaded || is_dashed || !beneath.is_plain {
            let edge = plate.to_rounded_rect(0.25 * setting.size.0).to_path(0.05);
            canvas.add(Shape::new(edge.clone()).fill(ground));
            if is_dashed {
                let width = canvas.scale.line_width((setting.size / 16.0).max(Px(1.0)));
                let dashes = Shape::new(dashed(&edge, width));
                canvas.add(dashes.stroke(Stroke::round(ink, width.0)).on(ground));
            }
        }

        let colours = TextColours { ink, ground };
        let paragraph = &mark.words.paragraph;
        let frame =
            paragraph.coloured_frame(setting.size, setting.wrap_width, Align::Centre, colours);
        let corner = plate.center() - frame.size.to_vec2() / 2.0;
        frame.paint(&mut canvas.shifted(corner - canvas.origin))
    }

    /// The ground under a plate, from the board and all the layers over it.
    fn ground_under(&self, plate: Rect, inks: &Inks) -> Ground {
        if !self.board.rect_of(self.board.window).overlaps(plate) {
            return Ground::plain(inks.ground());
        }
        let mixed = Ground { is_plain: false, ..Ground::plain(inks.free_square) };
        let mut ground = self.square_under(plate).unwrap_or(mixed);
        for &(rect, layer) in self.layers.in_order(plate) {
            match layer {
                Layer::Fill(colour) if holds(rect, plate) => ground = Ground::plain(colour),
                Layer::Translucent(_) if ground.is_defect => {}
                Layer::Translucent(colour) if holds(rect, plate) => {
                    ground.colour = ground.colour.blend(colour, TRANSLUCENT_OPACITY);
                }
                Layer::Stroke(line, width) => {
                    ground.is_plain &= clipped(line, plate.inset(width.0 / 2.0)).is_none();
                }
                Layer::Fill(_) | Layer::Translucent(_) => ground.is_plain = false,
            }
        }
        ground
    }

    /// The ground that the board alone gives a plate, if the plate lies on one square or one tile.
    fn square_under(&self, plate: Rect) -> Option<Ground> {
        let board = self.board;
        let first = board.square_at(plate.origin())?;
        let last = board.square_at((plate.x1, plate.y1).into())?;
        let window = Window::around([first, last]).filter(|window| window.area() <= 2)?;
        let squares = board.squares(window);
        let square = *squares.first()?;
        let joins = if window.cols == 2 { Square::JOINS_LEFT } else { Square::JOINS_ABOVE };
        if squares.get(1).is_some_and(|second| !second.has(joins)) {
            return None;
        }
        let is_dark = square.has(Square::DARK);
        if square.finish() == Square::BARE.finish() {
            let ([light, dark], _) = board.skin.floor.squares?;
            return Some(Ground::plain(if is_dark { dark } else { light }));
        }

        let finish = board.skin.finishes.get(usize::from(square.finish()))?;
        Some(Ground {
            colour: if is_dark { finish.shade.unwrap_or(finish.fill) } else { finish.fill },
            is_plain: finish.hatch.is_none() && first == last,
            is_defect: self.defects.binary_search(&first).is_ok(),
        })
    }
}

/// The pen of a mark's text. That of a block is for its fill alone.
fn pen_of_text(mark: &BoardMark) -> Pen {
    if matches!(mark.kind, Kind::Block(_)) { Pen::default() } else { mark.pen }
}
