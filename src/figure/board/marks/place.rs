//! Finds a place for the text of each mark, from geometry alone.
//!
//! Measuring a figure and painting it share the result, so the figure has room for all its text.
//! Text takes the first of these in which it hides nothing:
//!
//! 1. its *home*, such as the square of a label or the middle of a region;
//! 2. a place on the board beside its *subject*, which is what it speaks of;
//! 3. a place outside the board.
//!
//! A *leader* joins text to a subject that it does not plainly belong to. Lengths are in pixels
//! from the board's corner.

use std::cmp::Reverse;

use kurbo::{Insets, Line, Point, Rect, Size, Vec2};
use rustc_hash::FxHashSet;

use super::index::{Index, holds, interior};
use super::layouts::MOST_UNCROWDED;
use super::obstacles::Obstacles;
use super::outside::Margins;
use super::signs::CORNER_WIDTH;
use super::sizes::{self, DISC_RADIUS, DISC_TEXT};
use super::words::Setting;
use super::{BoardMark, Kind, Marks};
use crate::board::{Cell, Triomino, Window};
use crate::figure::board::BoardView;
use crate::figure::board::ring::MOST_RINGS;
use crate::figure::strokes::clipped;
use crate::layout::{Envelope, Px, Scale};
use crate::style::{DefectMark, Side};
use crate::tile::{Placement, Tiling};

/// The distances from its subject at which text is tried, in ems. At the first it needs no leader.
const DISTANCES: [f64; 4] = [0.0, 0.6, 1.3, 2.2];
/// The space between the board or its axes and the text outside them, in ems.
const CLEARANCE: f64 = 0.55;
/// Text that is at most so many ems further from its subject than that needs no leader.
const NEAR: f64 = 0.35;
/// A subject within so many ems of the board's edge has a short way to the outside.
const SHORT_WAY_OUT: f64 = 3.0;
/// No text comes within so many squares of the point that a label's leader runs to.
const AROUND_TARGET: f64 = 0.05;
/// Among signs, a leader runs so many squares from their middles, and so passes between them.
const LANE: f64 = 0.37;
/// The steps of half a square that text may take from the middle of its home, down or across.
const NUDGES: [f64; 7] = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0];
/// A leader keeps so many ems from all that it passes.
const BESIDE_LEADER: f64 = 0.02;
/// A leader is halved at most so often in search of the stretches that are clear.
const HALVINGS: u32 = 8;
/// The same, among very many marks.
const FEW_HALVINGS: u32 = 4;

/// The text of one mark at its place.
#[derive(Clone, Copy)]
pub struct PlacedText {
    pub setting: Setting,
    pub plate: Rect,
    /// The point that a leader runs to, if the text has one.
    pub target: Option<Point>,
}

/// The places of all the text on one board, at one scale.
pub struct Layout {
    /// The text of each mark on the board, if it shows any.
    pub texts: Vec<Option<PlacedText>>,
    /// The squares whose dot is a disc, with their label inside it.
    pub discs: FxHashSet<Cell>,
    /// The squares on which a label stands at home.
    pub labelled: FxHashSet<Cell>,
    /// The space that the axes and the text outside them take on each side of the board.
    pub around: Insets,
    pub scale: Scale,
    board: Rect,
    obstacles: Obstacles,
    /// The axes, the braces, and the text outside the board.
    outside: Index<()>,
}

impl Layout {
    /// Places the text of some marks. `tiling` has all the tiles that any frame shows, and `axes`
    /// is the space that the names of rows and columns take.
    pub fn new(
        marks: &Marks,
        view: &BoardView,
        tiling: &Tiling,
        scale: Scale,
        axes: Insets,
    ) -> Self {
        let axes = Envelope { core: view.geometry.size() * scale.square, around: axes };
        let count = marks.on_board.len();
        let mut placer = Placer {
            marks,
            view,
            scale,
            board: axes.core.to_rect(),
            obstacles: Obstacles::new(view, tiling, scale.square, count),
            texts: vec![None; count],
            discs: FxHashSet::default(),
            labelled: FxHashSet::default(),
        };
        let shown = marks.on_board.iter().enumerate();
        let shown: Vec<_> = shown.filter(|(_, mark)| mark.kind.shows_in(view, tiling)).collect();
        let mut homeless = placer.add_shapes(&shown);

        // A label has only one home, so it goes before the text that can move about in its own.
        homeless.sort_by_key(|(_, mark)| !mark.kind.is_label());
        homeless.retain(|&(position, mark)| !placer.place_at_home(position, mark));
        if !homeless.is_empty() && !marks.is_crowded() {
            placer.add_lines(&shown);
        }
        for (_, mark) in &homeless {
            // The point that a label's leader runs to must stay in sight.
            if let Kind::Label(cell) = mark.kind
                && marks.signs.on(cell).is_none()
            {
                placer.obstacles.add_symbol(placer.around(cell, AROUND_TARGET * scale.square));
            }
        }
        // Text that belongs beside its mark has the first choice of the places there.
        homeless.sort_by_key(|(_, mark)| (mark.text_side.is_none(), mark.kind.has_home()));
        let mut failures = 0;
        homeless.retain(|&(position, mark)| {
            let is_placed = failures < MOST_UNCROWDED && placer.place_beside(position, mark);
            // After so many failures the board is full, and the rest go outside without a search.
            failures += usize::from(!is_placed);
            !is_placed
        });
        let plates = placer.place_outside(&homeless, axes);

        let board = placer.board;
        let with_axes = board + axes.around;
        let whole = plates.iter().fold(with_axes, |whole, &plate| whole.union(plate));
        let mut outside = Index::new(whole, plates.len());
        let Px(stub) = if with_axes.x0 < 0.0 { placer.clearance() } else { Px::ZERO };
        let bands = [
            // A stub of a leader in front of a row's number would read as a minus sign.
            Rect { x0: with_axes.x0 - stub, x1: 0.0, ..board },
            Rect { y0: with_axes.y0, y1: 0.0, ..board },
            Rect { y0: board.y1, y1: with_axes.y1, ..board },
        ];
        // A brace in the notch of a shaped board may lie in the way of a leader.
        let braces = marks.braces.boxes(Envelope { around: whole - board, ..axes }, scale);
        for rect in bands.into_iter().filter(|band| band.area() > 0.0).chain(plates).chain(braces) {
            outside.insert(rect, ());
        }
        let Placer { texts, discs, labelled, obstacles, .. } = placer;
        Self { texts, discs, labelled, around: whole - board, scale, board, obstacles, outside }
    }

    /// Where a point of this layout lies on a board whose squares are at least as large. What is on
    /// the board spreads with it, and what is outside keeps its distance.
    pub fn stretched(&self, point: Point, square: Px) -> Point {
        let growth =
            if square > self.scale.square { square / self.scale.square - 1.0 } else { 0.0 };
        point + nearest_point(self.board, point).to_vec2() * growth
    }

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

/// A mark, and its position among those on the board.
type Numbered<'a> = (usize, &'a BoardMark);

/// A layout in the making.
struct Placer<'a> {
    marks: &'a Marks,
    view: &'a BoardView,
    scale: Scale,
    board: Rect,
    obstacles: Obstacles,
    texts: Vec<Option<PlacedText>>,
    discs: FxHashSet<Cell>,
    labelled: FxHashSet<Cell>,
}

impl Placer<'_> {
    /// Records the blocks and the symbols, and returns the marks whose text is still to be placed.
    fn add_shapes<'m>(&mut self, shown: &[Numbered<'m>]) -> Vec<Numbered<'m>> {
        for &(position, mark) in shown {
            if let Kind::Block(window) = mark.kind {
                self.obstacles.add_block(self.shown_rect(window), position);
            }
        }
        for &dots in self.marks.gap_dots.get_or_init(|| self.view.gap_dots()) {
            self.obstacles.add_symbol(dots.scale_from_origin(self.scale.square.0));
        }
        for &(position, mark) in shown {
            self.place_on_disc(position, mark);
        }
        for &(_, mark) in shown {
            if let Kind::Dot(cell) | Kind::Cross(cell) = mark.kind {
                self.obstacles.add_symbol(self.symbol_on(cell));
                self.reserve_for_sign(cell);
            }
        }
        let defects = self.view.tiling.board().defects();
        if self.view.ring(self.scale.square).is_some() {
            let shown = defects.iter().filter(|&&cell| self.view.geometry.shows(cell));
            let ringed: Vec<&Cell> = shown.take(MOST_RINGS + 1).collect();
            for &&cell in ringed.iter().filter(|_| ringed.len() <= MOST_RINGS) {
                self.obstacles.add_symbol(self.all_on(cell));
            }
        }
        let is_waiting =
            |&(at, mark): &Numbered| !mark.words.paragraph.is_blank() && self.texts[at].is_none();
        shown.iter().copied().filter(is_waiting).collect()
    }

    /// Whether a square has a figure's symbol in sight, which makes way for a mark there.
    fn has_movable_sign(&self, cell: Cell) -> bool {
        self.marks.signs.on(cell).is_some_and(|sign| sign.can_stand_aside)
            && !self.view.hidden.has(cell)
    }

    /// Keeps text off the whole of a square, if a figure's symbol has moved to its rim.
    fn reserve_for_sign(&mut self, cell: Cell) {
        if self.has_movable_sign(cell) {
            self.obstacles.add_symbol(self.obstacles.square_of(cell));
        }
    }

    fn add_lines(&mut self, shown: &[Numbered]) {
        for (_, mark) in shown {
            match &mark.kind {
                &Kind::Line { from, to, .. } => self.obstacles.add_line(self.line(from, to)),
                Kind::Ghost(_, area) | Kind::Region(area) => {
                    for edge in area.edges_in(self.view.window, &self.view.geometry) {
                        let in_pixels =
                            |point: Point| (point.to_vec2() * self.scale.square).to_point();
                        self.obstacles.add_line(Line::new(in_pixels(edge.p0), in_pixels(edge.p1)));
                    }
                }
                _ => {}
            }
        }
    }

    fn put(&mut self, position: usize, setting: Setting, centre: Point, target: Option<Point>) {
        let plate = Rect::from_center_size(centre, setting.plate);
        self.obstacles.add_symbol(plate);
        if let Some(target) = target.filter(|_| !self.marks.is_crowded()) {
            self.obstacles.add_line(Line::new(nearest_point(plate, target), target));
        }
        self.texts[position] = Some(PlacedText { setting, plate, target });
    }

    /// Puts a label inside the dot on its square, if it has one that can hold it.
    fn place_on_disc(&mut self, position: usize, mark: &BoardMark) {
        let Kind::Label(cell) = mark.kind else { return };
        let Marks { dots, crosses, .. } = self.marks;
        if mark.text_side.is_some() || !dots.contains(&cell) || crosses.contains(&cell) {
            return;
        }
        let square = self.obstacles.square_of(cell);
        let Px(side) = self.scale.px(DISC_TEXT);
        if let Some(setting) = mark.words.within(Size::new(side, side), self.scale)
            && !self.obstacles.hides_any(square)
        {
            self.discs.insert(cell);
            self.put(position, setting, square.center(), None);
        }
    }

    fn place_at_home(&mut self, position: usize, mark: &BoardMark) -> bool {
        if mark.text_side.is_some() {
            return false;
        }
        let Px(wall) = self.scale.wall_width();
        let rim = match mark.kind {
            Kind::Label(_) | Kind::TileLabel(_) => wall / 2.0,
            Kind::Ghost(..) => sizes::dash_inset(mark.pen, self.scale).0.max(wall),
            _ => wall,
        };
        let step = self.scale.square.0 / 2.0;
        for home in self.homes(mark) {
            let home = home.inflate(-rim, -rim);
            let Some(setting) = mark.words.within(home.size(), self.scale) else { continue };
            let slack = (home.size() - setting.plate) / 2.0;
            // The steps are no shorter than text is high, however small the squares are.
            let step = step.max(setting.size.0 / 2.0);
            let nudges = |slack: f64| {
                NUDGES
                    .into_iter()
                    .map(move |steps| steps * step)
                    .filter(move |by| by.abs() <= slack.max(0.0))
            };
            let mut centres = nudges(slack.width)
                .flat_map(|x| nudges(slack.height).map(move |y| home.center() + (x, y)));
            let is_free = |&centre: &Point| {
                let plate = Rect::from_center_size(centre, setting.plate);
                self.is_free_home(mark, plate) && !self.obstacles.meets_later_block(plate, position)
            };
            if let Some(centre) = centres.find(is_free) {
                self.put(position, setting, centre, None);
                self.note_labelled(mark, Rect::from_center_size(centre, setting.plate));
                return true;
            }
        }
        false
    }

    /// Records the squares that the plate of a label takes at home.
    fn note_labelled(&mut self, mark: &BoardMark, plate: Rect) {
        let cells = match mark.kind {
            Kind::Label(cell) => vec![cell],
            Kind::TileLabel(tile) => tile.cells().into(),
            _ => return,
        };
        for cell in cells {
            if self.obstacles.square_of(cell).overlaps(interior(plate)) {
                self.labelled.insert(cell);
                self.reserve_for_sign(cell);
            }
        }
    }

    fn is_free_home(&self, mark: &BoardMark, plate: Rect) -> bool {
        let Kind::Label(cell) = mark.kind else {
            // The cross on a covered square makes way for a label, but not for other text.
            let hides_hole = !mark.kind.is_label() && self.obstacles.hides_hole(plate);
            return !hides_hole
                && !self.obstacles.hides_any(plate)
                && !self.obstacles.leaves_squares(plate);
        };
        if self.has_movable_sign(cell) {
            return !self.obstacles.hides_symbol(plate);
        }
        // A defect that has no mark of its own is known by its colour, which bare letters leave.
        let is_bare = !mark.pen.is_shaded && !mark.pen.is_dashed;
        if is_bare && self.view.defect_mark == DefectMark::None && self.is_defect(cell) {
            return !self.obstacles.hides_symbol(plate);
        }
        !self.obstacles.hides_any(plate)
    }

    /// The rectangles in which the text of a mark plainly belongs to it, with the best first.
    fn homes(&self, mark: &BoardMark) -> Vec<Rect> {
        match mark.kind {
            Kind::Label(cell) => {
                let square = self.obstacles.square_of(cell);
                let taken = if self.has_movable_sign(cell) { CORNER_WIDTH } else { 0.0 };
                vec![Rect { x0: square.x0 + taken * square.width(), ..square }]
            }
            Kind::TileLabel(tile) => self.homes_on(tile.triomino),
            Kind::Ghost(tile, _) => self.homes_on(tile),
            Kind::Block(window) => vec![self.shown_rect(window)],
            Kind::Region(ref area) => {
                let parts = area.parts_in(self.view.window);
                let mut parts: Vec<Rect> = parts.map(|part| self.obstacles.rect_of(part)).collect();
                parts.sort_by(|a, b| b.area().total_cmp(&a.area()));
                parts
            }
            Kind::Dot(_) | Kind::Cross(_) | Kind::Line { .. } => Vec::new(),
        }
    }

    /// The elbow of a tile, its other squares, and then its arms of two squares each.
    fn homes_on(&self, tile: Triomino) -> Vec<Rect> {
        let mut cells = tile.cells();
        cells.sort_by_key(|&cell| cell != tile.elbow());
        let shown = cells.into_iter().filter(|&cell| self.view.geometry.shows(cell));
        let mut homes: Vec<Rect> = shown.map(|cell| self.obstacles.square_of(cell)).collect();
        if self.view.geometry.shows(tile.elbow()) {
            let arms: Vec<Rect> = homes[1..].iter().map(|end| end.union(homes[0])).collect();
            homes.extend(arms);
        }
        homes
    }

    fn place_beside(&mut self, position: usize, mark: &BoardMark) -> bool {
        let em = self.scale.em;
        let setting = mark.words.loose(self.board.size(), em);
        let starts = self.starts(mark);
        // The label of a square on the edge is as near outside the board, where it covers nothing.
        if let (Kind::Label(cell), None) = (&mark.kind, mark.text_side)
            && !holds(self.board.inset(-self.scale.square.0 / 2.0), self.obstacles.square_of(*cell))
        {
            return false;
        }
        // A label beside its square would pass for that of the next square, but for a leader.
        let distances = &DISTANCES[usize::from(mark.kind.needs_leader(mark.text_side))..];
        let mut crossing = None;
        for &distance in distances {
            for &(subject, direction) in &starts {
                let plate = self.beside(subject, direction, distance * em.0, setting.plate);
                if !holds(self.board, plate)
                    || self.obstacles.hides_any(plate)
                    || self.obstacles.leaves_squares(plate)
                    || self.obstacles.hides_hole(plate)
                {
                    continue;
                }
                let target = (distance > 0.0).then(|| self.target(mark, subject, Some(direction)));
                // A label that stands beyond a sign would pass for that sign's own.
                let is_cut_off = |target| {
                    self.is_cut_off(plate, subject, target)
                        || (mark.kind.is_of_square()
                            && self.is_cut_off(plate, subject, subject.center()))
                };
                if target.is_some_and(is_cut_off) {
                    continue;
                }
                let target = target.map(|target| self.leader_end(mark, plate, target));
                if !self.obstacles.crosses_line(plate) {
                    self.put(position, setting, plate.center(), target);
                    return true;
                }
                // Near the edge, it is better to leave the board than to cover a line.
                if holds(self.board.inset(-SHORT_WAY_OUT * em.0), subject) {
                    crossing.get_or_insert((plate.center(), target));
                }
            }
        }
        let Some((centre, target)) = crossing else { return false };
        self.put(position, setting, centre, target);
        true
    }

    /// Whether something stands between a plate and its subject, and would break the leader.
    fn is_cut_off(&self, plate: Rect, subject: Rect, target: Point) -> bool {
        let start = nearest_point(plate, target);
        let end = clipped(Line::new(start, target), subject).map_or(target, |inside| inside.p0);
        let middle = start.midpoint(end);
        let probe = Size::new(1.0, 1.0) * (start.distance(end) / 8.0);
        let points = [start.midpoint(middle), middle, middle.midpoint(end)];
        points.into_iter().any(|at| self.obstacles.hides_any(Rect::from_center_size(at, probe)))
    }

    /// The plate that stands at a distance from a subject. It slides along to keep to the board.
    fn beside(&self, subject: Rect, direction: Vec2, distance: f64, plate: Size) -> Rect {
        let reach = (subject.size() + plate) / 2.0;
        let across = (direction.x * reach.width).abs() + (direction.y * reach.height).abs();
        let mut centre = subject.center() + direction * (across + distance);
        let half = plate / 2.0;
        if direction.x == 0.0 {
            centre.x = centre.x.min(self.board.x1 - half.width).max(half.width);
        } else if direction.y == 0.0 {
            centre.y = centre.y.min(self.board.y1 - half.height).max(half.height);
        }
        Rect::from_center_size(centre, plate)
    }

    /// Each subject that a mark's text may stand beside and the direction from it, best first.
    fn starts(&self, mark: &BoardMark) -> Vec<(Rect, Vec2)> {
        let chosen = mark.text_side.map(outwards);
        if let Kind::Line { from, to, .. } = mark.kind {
            return self.starts_along(
                self.line(from, to),
                sizes::shaft_width(mark.pen, self.scale),
                chosen,
            );
        }
        let subject = self.subject(mark);
        if let Some(direction) = chosen {
            return vec![(subject, direction)];
        }
        let straight = [Side::Right, Side::Left, Side::Top, Side::Bottom].map(outwards);
        let slanted = [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let slanted = slanted.map(|step| Vec2::from(step).normalize());
        straight.into_iter().chain(slanted).map(|direction| (subject, direction)).collect()
    }

    fn starts_along(&self, line: Line, Px(width): Px, chosen: Option<Vec2>) -> Vec<(Rect, Vec2)> {
        let at = |share: f64| {
            Rect::from_center_size(line.p0.lerp(line.p1, share), Size::new(3.0, 3.0) * width)
        };
        let tangent = (line.p1 - line.p0).normalize();
        let normal = if tangent.is_finite() { tangent.turn_90() } else { outwards(Side::Top) };
        // Above a line is best, or to the right of a vertical one.
        let is_worse_side = normal.y > 0.0 || (normal.y == 0.0 && normal.x < 0.0);
        let mut normals = if is_worse_side { vec![-normal, normal] } else { vec![normal, -normal] };
        if let Some(chosen) = chosen {
            normals.retain(|normal| normal.dot(chosen) > 0.0);
            if normals.is_empty() {
                // The chosen side lies along the line, so the text goes past that end of it.
                return vec![(at(if tangent.dot(chosen) > 0.0 { 1.0 } else { 0.0 }), chosen)];
            }
        }
        let subjects = [0.5, 0.25, 0.75].map(at).into_iter();
        subjects.flat_map(|subject| normals.iter().map(move |&normal| (subject, normal))).collect()
    }

    /// Puts the text of some marks outside the board, and returns its plates.
    fn place_outside(&mut self, marks: &[Numbered], axes: Envelope) -> Vec<Rect> {
        if marks.is_empty() {
            return Vec::new();
        }
        let Scale { em, .. } = self.scale;
        let taken = self.marks.braces.around(axes, self.scale).around;
        let mut margins = Margins::new(axes, taken, self.scale);
        let mut aims = vec![(Rect::ZERO, Point::ZERO, Point::ZERO); self.texts.len()];
        for &(position, mark) in marks {
            let subject = self.starts(mark).first().map_or(self.board, |start| start.0);
            let target = self.target(mark, subject, mark.text_side.map(outwards));
            // On the side that was chosen, text is centred on a rectangle even across a gap.
            let is_centred = mark.text_side.is_some()
                && matches!(&mark.kind, Kind::Region(area) if area.rectangles.len() == 1);
            let aim = if is_centred { subject.center() } else { target };
            aims[position] = (subject, aim, target);
            let plate = mark.words.loose(self.board.size(), em).plate;
            let way_from = if mark.kind.is_of_square() { subject.center() } else { target };
            let is_barred =
                |side| !self.marks.is_crowded() && self.is_barred(subject, way_from, side);
            margins.add(position, aim, plate, mark.text_side, is_barred);
        }

        let clearance = self.clearance();
        let mut plates = Vec::new();
        for (position, plate) in margins.plates(clearance) {
            let mark = &self.marks.on_board[position];
            let (subject, aim, target) = aims[position];
            let target = self.leader_end(mark, plate, target);
            let near = nearest_point(plate, aim);
            let is_near = Px(near.distance(nearest_point(subject, near))) <= clearance + NEAR * em;
            let is_opposite = near.x == aim.x || near.y == aim.y;
            let is_plain = is_near && is_opposite && !mark.kind.needs_leader(mark.text_side);
            let setting = mark.words.loose(self.board.size(), em);
            self.texts[position] =
                Some(PlacedText { setting, plate, target: (!is_plain).then_some(target) });
            plates.push(plate);
        }
        plates
    }

    fn clearance(&self) -> Px {
        CLEARANCE * self.scale.em + self.scale.wall_width()
    }

    /// Whether something would break a leader that runs straight from a subject to one side.
    fn is_barred(&self, subject: Rect, Point { x, y }: Point, side: Side) -> bool {
        let board = self.board;
        let way = match side {
            Side::Top => Rect::new(x - 0.5, board.y0, x + 0.5, subject.y0),
            Side::Bottom => Rect::new(x - 0.5, subject.y1, x + 0.5, board.y1),
            Side::Left => Rect::new(board.x0, y - 0.5, subject.x0, y + 0.5),
            Side::Right => Rect::new(subject.x1, y - 0.5, board.x1, y + 0.5),
        };
        way.width() > 0.0 && way.height() > 0.0 && self.obstacles.hides_any(way)
    }

    /// The point that a leader from a mark's text runs to. `direction` is the way from the subject
    /// to the text, if that is known.
    fn target(&self, mark: &BoardMark, subject: Rect, direction: Option<Vec2>) -> Point {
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
    fn leader_end(&self, mark: &BoardMark, plate: Rect, target: Point) -> Point {
        let Kind::Label(cell) = mark.kind else { return target };
        let centre = self.obstacles.square_of(cell).center();
        let way = target - nearest_point(plate, target);
        if way.x.abs() < way.y.abs() {
            Point::new(target.x, centre.y)
        } else {
            Point::new(centre.x, target.y)
        }
    }

    /// The box around what the text of a mark speaks of.
    fn subject(&self, mark: &BoardMark) -> Rect {
        match mark.kind {
            Kind::Label(cell) => self.all_on(cell),
            Kind::Dot(cell) | Kind::Cross(cell) if self.is_defect(cell) => self.all_on(cell),
            Kind::Dot(cell) | Kind::Cross(cell) => self.symbol_on(cell),
            _ => {
                let Px(rim) = sizes::line_width(mark.pen, self.scale);
                self.extent(mark).inflate(rim, rim)
            }
        }
    }

    /// The box around the squares that a mark lies on.
    fn extent(&self, mark: &BoardMark) -> Rect {
        match mark.kind {
            Kind::Label(cell) | Kind::Dot(cell) | Kind::Cross(cell) => {
                self.obstacles.square_of(cell)
            }
            Kind::Line { from, to, .. } => {
                let line = self.line(from, to);
                Rect::from_points(line.p0, line.p1)
            }
            _ => self.homes(mark).into_iter().reduce(|a, b| a.union(b)).unwrap_or(self.board),
        }
    }

    /// The box around the dot or the cross on a square.
    fn symbol_on(&self, cell: Cell) -> Rect {
        let reach = if self.discs.contains(&cell) {
            self.scale.px(DISC_RADIUS)
        } else {
            sizes::symbol_reach(self.scale)
        };
        self.around(cell, reach)
    }

    /// The box around a square, and any symbol or ring that reaches out of it.
    fn all_on(&self, cell: Cell) -> Rect {
        let mut all = self.obstacles.square_of(cell);
        if self.marks.has_symbol_on(cell) {
            all = all.union(self.symbol_on(cell));
        }
        match self.view.ring(self.scale.square) {
            Some(ring) if self.is_defect(cell) => all.union(self.around(cell, ring.outer_radius())),
            _ => all,
        }
    }

    fn around(&self, cell: Cell, reach: Px) -> Rect {
        Rect::from_center_size(self.obstacles.square_of(cell).center(), Size::new(2.0, 2.0) * reach)
    }

    fn is_defect(&self, cell: Cell) -> bool {
        self.view.tiling.board().defects().binary_search(&cell).is_ok()
    }

    fn shown_rect(&self, window: Window) -> Rect {
        self.obstacles.rect_of(window.intersect(self.view.window))
    }

    /// As much of the line between the centres of two squares as lies on the board.
    fn line(&self, from: Cell, to: Cell) -> Line {
        let [from, to] = [from, to].map(|cell| self.obstacles.square_of(cell).center());
        clipped(Line::new(from, to), self.board).unwrap_or(Line::new(from, to))
    }
}

/// The unit vector that points from the middle of a box to one of its sides.
fn outwards(side: Side) -> Vec2 {
    match side {
        Side::Top => Vec2::new(0.0, -1.0),
        Side::Bottom => Vec2::new(0.0, 1.0),
        Side::Left => Vec2::new(-1.0, 0.0),
        Side::Right => Vec2::new(1.0, 0.0),
    }
}

fn nearest_point(rect: Rect, point: Point) -> Point {
    Point::new(point.x.min(rect.x1).max(rect.x0), point.y.min(rect.y1).max(rect.y0))
}
