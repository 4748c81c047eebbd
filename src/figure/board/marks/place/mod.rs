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

mod beside;
mod bounds;
mod home;
mod leader;
mod margins;
mod outside;

use kurbo::{Insets, Line, Point, Rect, Vec2};
use rustc_hash::FxHashSet;

use super::index::Index;
use super::layouts::MOST_UNCROWDED;
use super::obstacles::Obstacles;
use super::words::Setting;
use super::{BoardMark, Kind, Marks};
use crate::board::Cell;
use crate::figure::board::BoardView;
use crate::figure::board::ring::MOST_RINGS;
use crate::layout::{Envelope, Px, Scale};
use crate::style::Side;
use crate::tile::Tiling;

/// No text comes within this many squares of the point that a label's leader runs to.
const AROUND_TARGET: f64 = 0.05;

/// The text of one mark at its place.
#[derive(Clone, Copy)]
pub struct PlacedText {
    pub setting: Setting,
    pub plate: Rect,
    /// The point that a leader runs to, if the text has one.
    pub target: Option<Point>,
}

/// The places of all the text on one board, at one scale.
pub struct TextLayout {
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

impl TextLayout {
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
            // After that many failures the board is full, and the rest go outside without a search.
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

    fn is_defect(&self, cell: Cell) -> bool {
        self.view.tiling.board().defects().binary_search(&cell).is_ok()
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
