//! Places and draws the text of marks.
//!
//! Text stands directly on a ground of one plain colour. Over anything else it gets a *plate*: a
//! rounded box of one colour, which keeps it legible.

use kurbo::{Circle, Line, Point, Rect, Shape as _, Size, Vec2};

use super::{BoardMark, Kind};
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::figure::board::{BoardView, PaintedBoard};
use crate::figure::strokes::{clipped, dashed};
use crate::layout::{Canvas, Paragraph, Px, TextColours, largest_passing};
use crate::scene::mosaic::Square;
use crate::scene::{Align, Shape, Stroke, TRANSLUCENT_OPACITY};
use crate::style::{Pen, Rgb, Side};

/// Text shrinks to this fraction of its size to keep inside a square or a box. Past that, it sticks
/// out.
const LEAST_SHRINK: f64 = 0.6;
/// Text whose plate is no wider than so many ems shrinks for as long as it can be read.
const SHORT_TEXT: f64 = 2.2;
/// The space at each end of the text on a plate, in ems.
const PADDING: f64 = 0.2;
/// The width that text which sticks out is wrapped to, in ems.
const WRAP_WIDTH: f64 = 10.0;
/// A plate is tested as so many pixels smaller, so that touching is not overlapping.
const TOUCH_TOLERANCE: f64 = 1e-3;

/// What an earlier mark has put on some rectangle of the board.
#[derive(Clone, Copy)]
pub enum Layer {
    /// An opaque colour.
    Fill(Rgb),
    /// A translucent colour.
    Translucent(Rgb),
    /// A line of this width around the rectangle's edge.
    Edge(Px),
    /// A line of this width across the rectangle.
    Stroke(Line, Px),
    /// Anything else that should stay in sight, such as a dot or other text.
    Obstacle,
}

impl Layer {
    /// Whether a plate that overlaps the layer's rectangle would hide something that matters.
    fn is_hidden_by(self, plate: Rect) -> bool {
        match self {
            Self::Stroke(line, width) => clipped(line, plate.inset(width.0 / 2.0)).is_some(),
            Self::Obstacle => true,
            Self::Fill(_) | Self::Translucent(_) | Self::Edge(_) => false,
        }
    }
}

/// Where a mark's text belongs.
#[derive(Clone, Copy)]
pub enum Anchor {
    /// The text is centred in a rectangle.
    Within(Rect),
    /// The text stands so far from a line, which may be a single point.
    Beside(Line, Px),
}

impl Anchor {
    pub fn bounds(self) -> Rect {
        match self {
            Self::Within(rect) => rect,
            Self::Beside(line, _) => line.bounding_box(),
        }
    }
}

/// A text that has been sized for some box.
#[derive(Clone, Copy)]
pub struct FittedText {
    pub size: Px,
    wrap_width: Px,
    /// The size of the text with its padding.
    plate: Size,
}

/// The colour that text should be written on.
struct Ground {
    colour: Rgb,
    /// Whether the board has just that colour there already, so that no plate is needed.
    is_plain: bool,
}

/// Draws the text of one board's marks, and remembers what lies where in order to keep clear of it.
pub struct TextPlacer<'a> {
    view: &'a BoardView,
    board: &'a PaintedBoard,
    /// All that the marks have drawn so far, from back to front.
    layers: Vec<(Rect, Layer)>,
}

impl<'a> TextPlacer<'a> {
    pub fn new(view: &'a BoardView, board: &'a PaintedBoard) -> Self {
        Self { view, board, layers: Vec::new() }
    }

    /// Records that a mark has drawn something in a rectangle.
    pub fn record(&mut self, rect: Rect, layer: Layer) {
        self.layers.push((rect, layer));
    }

    /// The rectangle of a square without its walls.
    pub fn inside_square(&self, cell: Cell) -> Rect {
        let skin = &self.board.skin;
        let wall = skin.inset + skin.wall.map_or(0.0, |wall| wall.width / 2.0);
        self.board.rect_of(Window::new(cell, 1, 1)).inset(-wall)
    }

    /// Sizes, places and draws the text of a mark.
    pub fn write(&mut self, mark: &BoardMark, anchor: Anchor, canvas: &mut Canvas) -> Result<()> {
        let em = canvas.scale.em;
        let loose = fit_to_board(&mark.text, self.board_rect().size(), em);
        let (centre, text) = match (anchor, mark.text_side) {
            (_, Some(side)) => {
                let around = match anchor {
                    Anchor::Within(rect) => rect,
                    Anchor::Beside(line, Px(clearance)) => {
                        Circle::new(line.midpoint(), clearance).bounding_box()
                    }
                };
                let Size { width, height } = (around.size() + loose.plate) / 2.0;
                let offset = match side {
                    Side::Top => (0.0, -height),
                    Side::Bottom => (0.0, height),
                    Side::Left => (-width, 0.0),
                    Side::Right => (width, 0.0),
                };
                (around.center() + offset, loose)
            }
            (Anchor::Within(rect), None) => {
                let snug = fit_to_box(&mark.text, rect.size(), em);
                let is_short = Px(loose.plate.width) <= SHORT_TEXT * loose.size;
                let may_shrink = is_short || snug.size >= LEAST_SHRINK * em;
                let stays_inside = may_shrink && canvas.is_legible(snug.size);
                (rect.center(), if stays_inside { snug } else { loose })
            }
            (Anchor::Beside(line, clearance), None) => {
                (self.best_beside(line, clearance, loose.plate), loose)
            }
        };
        self.draw(mark, self.plate_on_board(centre, text.plate), text, canvas)
    }

    /// The centre of the first place beside a line at which a plate hides the least.
    fn best_beside(&self, line: Line, clearance: Px, plate: Size) -> Point {
        let mut places = Vec::new();
        for along in [0.5, 0.25, 0.75] {
            for direction in directions_from(line) {
                let distance = clearance.0
                    + (direction.x * plate.width).abs() / 2.0
                    + (direction.y * plate.height).abs() / 2.0;
                places.push(line.p0.lerp(line.p1, along) + direction * distance);
            }
        }
        // Hiding the mark itself is worse than hiding any number of others.
        let harm = |&centre: &Point| {
            let plate = self.plate_on_board(centre, plate).inset(-TOUCH_TOLERANCE);
            let is_hidden =
                |(rect, layer): &&(Rect, Layer)| layer.is_hidden_by(plate) && rect.overlaps(plate);
            (plate.contains(line.midpoint()), self.layers.iter().filter(is_hidden).count())
        };
        places.into_iter().min_by_key(harm).unwrap_or(line.p0)
    }

    /// A plate around a point, pushed in as far as it must be to keep to the board.
    fn plate_on_board(&self, centre: Point, plate: Size) -> Rect {
        let board = self.board_rect();
        let half = plate / 2.0;
        let x = centre.x.min(board.x1 - half.width).max(board.x0 + half.width);
        let y = centre.y.min(board.y1 - half.height).max(board.y0 + half.height);
        Rect::from_center_size((x, y), plate)
    }

    fn board_rect(&self) -> Rect {
        self.board.rect_of(self.view.window)
    }

    /// Draws a mark's text in the middle of `plate`, and the plate itself if it is needed.
    fn draw(
        &mut self,
        mark: &BoardMark,
        plate: Rect,
        text: FittedText,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let inks = &canvas.design.inks;
        // The pen of a block is for its fill, and not for its text.
        let pen = if matches!(mark.kind, Kind::Block(_)) { Pen::default() } else { mark.pen };
        // A label has no shape of its own, so shading and dashes apply to its plate.
        let is_label = matches!(mark.kind, Kind::Label(_) | Kind::TileLabel(_));
        let is_shaded = is_label && pen.is_shaded;
        let is_dashed = is_label && pen.is_dashed;

        let beneath = self.ground_under(plate, inks.free_square);
        let ground = if is_shaded {
            inks.free_square.blend(pen.colour.unwrap_or(inks.accent), TRANSLUCENT_OPACITY)
        } else {
            beneath.colour
        };
        let ink = inks.legible(pen.colour, ground);
        if is_shaded || is_dashed || !beneath.is_plain {
            let edge = plate.to_rounded_rect(0.25 * text.size.0).to_path(0.05);
            canvas.add(Shape::new(edge.clone()).fill(ground));
            if is_dashed {
                let width = canvas.scale.line_width((text.size / 16.0).max(Px(1.0)));
                let dashes = Shape::new(dashed(&edge, width));
                canvas.add(dashes.stroke(Stroke::round(ink, width.0)).on(ground));
            }
        }
        self.record(plate, Layer::Obstacle);

        let colours = TextColours { ink, ground };
        let frame = mark.text.coloured_frame(text.size, text.wrap_width, Align::Centre, colours);
        let corner = plate.center() - frame.size.to_vec2() / 2.0;
        frame.paint(&mut canvas.shifted(corner - canvas.origin))
    }

    /// The ground under a plate, from the board and all the layers over it.
    fn ground_under(&self, plate: Rect, paper: Rgb) -> Ground {
        let plate = plate.inset(-TOUCH_TOLERANCE);
        let mut ground =
            self.square_under(plate).unwrap_or(Ground { colour: paper, is_plain: false });
        for &(rect, layer) in self.layers.iter().filter(|(rect, _)| rect.overlaps(plate)) {
            match layer {
                Layer::Fill(colour) if rect.contains_rect(plate) => {
                    ground = Ground { colour, is_plain: true };
                }
                Layer::Translucent(colour) if rect.contains_rect(plate) => {
                    ground.colour = ground.colour.blend(colour, TRANSLUCENT_OPACITY);
                }
                Layer::Edge(width) => {
                    ground.is_plain &= rect.inset(-width.0 / 2.0).contains_rect(plate);
                }
                Layer::Stroke(..) => ground.is_plain &= !layer.is_hidden_by(plate),
                Layer::Fill(_) | Layer::Translucent(_) | Layer::Obstacle => ground.is_plain = false,
            }
        }
        ground
    }

    /// The ground that the board alone gives a plate, if the plate lies within one of its squares.
    fn square_under(&self, plate: Rect) -> Option<Ground> {
        let board = self.board;
        let cell = board.square_at(plate.center())?;
        if !self.inside_square(cell).contains_rect(plate) {
            return None;
        }
        let mut squares = Vec::new();
        board.grid.row(cell.row, cell.col..cell.col + 1, &mut squares);
        let square = *squares.first()?;
        let is_dark = square.has(Square::DARK);
        if square.finish() == Square::BARE.finish() {
            let ([light, dark], _) = board.skin.floor.squares?;
            return Some(Ground { colour: if is_dark { dark } else { light }, is_plain: true });
        }

        let finish = board.skin.finishes.get(usize::from(square.finish()))?;
        let has_symbol = match self.view.tiling.tile_at(cell) {
            Some(tile) => self.view.has_numbers && tile.triomino.elbow() == cell,
            // A defect has its cross, unless a label or a dot replaces that.
            None => !self.view.marks.occupy(cell),
        };
        let colour = if is_dark { finish.shade.unwrap_or(finish.fill) } else { finish.fill };
        Some(Ground { colour, is_plain: finish.hatch.is_none() && !has_symbol })
    }
}

/// The unit vectors in which text may stand from a line or a point, with the best first.
fn directions_from(line: Line) -> Vec<Vec2> {
    let normal = (line.p1 - line.p0).normalize().turn_90();
    if !normal.is_finite() {
        return [(1.0, 0.0), (-1.0, 0.0), (0.0, -1.0), (0.0, 1.0)].map(Vec2::from).into();
    }
    // Above a line is best, or to the right of a vertical one.
    let is_worse_side = normal.y > 0.0 || (normal.y == 0.0 && normal.x < 0.0);
    if is_worse_side { vec![-normal, normal] } else { vec![normal, -normal] }
}

/// Sizes text that need only keep to a board. Its lines are kept short, unless it would have to
/// shrink.
pub fn fit_to_board(text: &Paragraph, board: Size, em: Px) -> FittedText {
    let narrow = Size::new(board.width.min(WRAP_WIDTH * em.0), board.height);
    let fitted = fit_to_box(text, narrow, em);
    if fitted.size < em { fit_to_box(text, board, em) } else { fitted }
}

/// Makes text as large as a box allows, up to the size `em`.
fn fit_to_box(text: &Paragraph, bounds: Size, em: Px) -> FittedText {
    let at_size = |size: Px| {
        let padding = 2.0 * PADDING * size;
        let wrap_width = Px(bounds.width) - padding;
        let plate = text.size(size, wrap_width) + Size::new(padding.0, 0.0);
        FittedText { size, wrap_width, plate }
    };
    at_size(largest_passing(em, |size| {
        let plate = at_size(size).plate;
        plate.width <= bounds.width && plate.height <= bounds.height
    }))
}
