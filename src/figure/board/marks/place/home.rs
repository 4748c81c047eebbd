//! Puts text at its *home*, which is a place on its mark where it plainly belongs to that mark.

use kurbo::{Point, Rect, Size};

use super::Placer;
use crate::board::Triomino;
use crate::figure::board::marks::index::interior;
use crate::figure::board::marks::signs::CORNER_WIDTH;
use crate::figure::board::marks::sizes::{self, DISC_TEXT};
use crate::figure::board::marks::{BoardMark, Kind, Marks};
use crate::layout::Px;
use crate::style::DefectMark;

/// The steps of half a square that text may take from the middle of its home, down or across.
const NUDGES: [f64; 7] = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0];

impl Placer<'_> {
    /// Puts a label inside the dot on its square, if it has one that can hold it.
    pub(super) fn place_on_disc(&mut self, position: usize, mark: &BoardMark) {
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

    pub(super) fn place_at_home(&mut self, position: usize, mark: &BoardMark) -> bool {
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
    pub(super) fn homes(&self, mark: &BoardMark) -> Vec<Rect> {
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
    pub(super) fn homes_on(&self, tile: Triomino) -> Vec<Rect> {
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
}
