//! The leaders from text to its subject: where they run to, and where they break off.

use std::cmp::Reverse;

use kurbo::{Line, Point, Rect, Size, Vec2};

use super::{PlacedText, Placer, TextLayout, nearest_point};
use crate::board::{Cell, Window};
use crate::figure::board::marks::layouts::MOST_UNCROWDED;
use crate::figure::board::marks::{BoardMark, Kind, sizes};
use crate::figure::strokes::clipped;
use crate::layout::Px;
use crate::style::Side;
use crate::tile::Placement;

/// Among signs, a leader runs this many squares from their middles, and so passes between them.
const LANE: f64 = 0.37;
/// A leader keeps this many ems from all that it passes.
const BESIDE_LEADER: f64 = 0.02;
/// A leader is halved at most this often in search of the stretches that are clear.
const HALVINGS: u32 = 8;
/// Among very many marks, a leader is halved at most this often.
const FEW_HALVINGS: u32 = 4;

impl TextLayout {
    /// The stretches of a text's leader. It breaks off wherever it would strike through something.
    pub fn leader(&self, text: &PlacedText) -> Vec<Line> {
        let scale = self.scale;
        let Some(target) = text.target else { return Vec::new() };
        let mut stretches = Vec::new();
        let whole = Line::new(nearest_point(text.plate, target), target);
        let Px(room) = BESIDE_LEADER * scale.em + sizes::leader_width(scale);
        let halvings = if self.texts.len() > MOST_UNCROWDED { FEW_HALVINGS } else { HALVINGS };
        self.add_clear_stretches(whole, room, halvings, &mut stretches);
        stretches.retain(|stretch| stretch.length() > 2.0 * room);
        stretches
    }

    fn add_clear_stretches(&self, line: Line, room: f64, halvings: u32, clear: &mut Vec<Line>) {
        let rect = Rect::from_points(line.p0, line.p1).inflate(room, room);
        if !self.obstacles.hides_any(rect) && !self.outside.overlaps(rect) {
            match clear.last_mut() {
                Some(last) if last.p1 == line.p0 => last.p1 = line.p1,
                _ => clear.push(line),
            }
        } else if halvings > 0 && line.length() > room {
            let middle = line.midpoint();
            for half in [Line::new(line.p0, middle), Line::new(middle, line.p1)] {
                self.add_clear_stretches(half, room, halvings - 1, clear);
            }
        }
    }
}

impl Placer<'_> {
    /// The point that a leader from a mark's text runs to. `direction` is the way from the subject
    /// to the text, if that is known.
    pub(super) fn target(&self, mark: &BoardMark, subject: Rect, direction: Option<Vec2>) -> Point {
        // The middle of the box around a mark need not be on the mark, and may be in a gap.
        let mut parts = match mark.kind {
            Kind::Label(cell) => return self.target_on(cell),
            Kind::TileLabel(Placement { triomino: tile, .. }) | Kind::Ghost(tile, _) => {
                let mut squares = self.homes_on(tile);
                squares.truncate(tile.cells().len());
                squares
            }
            Kind::Region(ref area) => {
                let parts = self.view.geometry.stretches().flat_map(|shown| area.parts_in(shown));
                let mut parts: Vec<Window> = parts.collect();
                parts.sort_by_key(|part| Reverse(part.area()));
                // A leader to the middle of a square keeps off the grid's lines.
                let middle = |part: Window| part.corner.offset(part.rows / 2, part.cols / 2);
                parts.into_iter().map(|part| self.obstacles.square_of(middle(part))).collect()
            }
            _ => Vec::new(),
        };
        if let Some(direction) = direction {
            // A leader to any part but the nearest would cross the mark.
            let reach = |part: &Rect| part.center().to_vec2().dot(direction);
            let furthest = parts.iter().map(reach).fold(f64::NEG_INFINITY, f64::max);
            parts.retain(|part| reach(part) > furthest - self.scale.square.0 / 4.0);
        }
        let is_clear = |part: &&Rect| !self.obstacles.hides_any(**part);
        parts.iter().find(is_clear).or(parts.first()).unwrap_or(&subject).center()
    }

    /// The point that the leader of a square's label runs to. Among a figure's signs, it is near
    /// the corner of the square that is nearest to the outside.
    fn target_on(&self, cell: Cell) -> Point {
        let square = self.obstacles.square_of(cell);
        let centre = square.center();
        let signs = &self.marks.signs;
        let is_shut_in = || {
            let sides = [Side::Right, Side::Left, Side::Top, Side::Bottom];
            sides.into_iter().all(|side| self.is_barred(square, centre, side))
        };
        if signs.cells.is_empty() || (signs.on(cell).is_none() && !is_shut_in()) {
            return centre;
        }
        let from_middle = centre - self.board.center();
        let Px(lane) = LANE * self.scale.square;
        centre + (lane.copysign(from_middle.x), lane.copysign(from_middle.y))
    }

    /// Where the leader from a plate ends. Between signs, it runs on to the middle of its square.
    pub(super) fn leader_end(&self, mark: &BoardMark, plate: Rect, target: Point) -> Point {
        let Kind::Label(cell) = mark.kind else { return target };
        let centre = self.obstacles.square_of(cell).center();
        let way = target - nearest_point(plate, target);
        if way.x.abs() < way.y.abs() {
            Point::new(target.x, centre.y)
        } else {
            Point::new(centre.x, target.y)
        }
    }

    /// Whether something stands between a plate and its subject, and would break the leader.
    pub(super) fn is_cut_off(&self, plate: Rect, subject: Rect, target: Point) -> bool {
        let start = nearest_point(plate, target);
        let end = clipped(Line::new(start, target), subject).map_or(target, |inside| inside.p0);
        let middle = start.midpoint(end);
        let probe = Size::new(1.0, 1.0) * (start.distance(end) / 8.0);
        let points = [start.midpoint(middle), middle, middle.midpoint(end)];
        points.into_iter().any(|at| self.obstacles.hides_any(Rect::from_center_size(at, probe)))
    }

    /// Whether something would break a leader that runs straight from a subject to one side.
    pub(super) fn is_barred(&self, subject: Rect, Point { x, y }: Point, side: Side) -> bool {
        let board = self.board;
        let way = match side {
            Side::Top => Rect::new(x - 0.5, board.y0, x + 0.5, subject.y0),
            Side::Bottom => Rect::new(x - 0.5, subject.y1, x + 0.5, board.y1),
            Side::Left => Rect::new(board.x0, y - 0.5, subject.x0, y + 0.5),
            Side::Right => Rect::new(subject.x1, y - 0.5, board.x1, y + 0.5),
        };
        way.width() > 0.0 && way.height() > 0.0 && self.obstacles.hides_any(way)
    }
}
