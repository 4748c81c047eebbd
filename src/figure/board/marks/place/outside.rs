//! Puts text outside the board, and decides which of it needs a leader there.

use kurbo::{Point, Rect};

use super::margins::Margins;
use super::{Numbered, PlacedText, Placer, nearest_point, outwards};
use crate::figure::board::marks::Kind;
use crate::layout::{Envelope, Px, Scale};

/// The space between the board or its axes and the text outside them, in ems.
const CLEARANCE: f64 = 0.55;
/// Text that is at most this many ems further from its subject than that needs no leader.
const NEAR: f64 = 0.35;

impl Placer<'_> {
    /// Puts the text of some marks outside the board, and returns its plates.
    pub(super) fn place_outside(&mut self, marks: &[Numbered], axes: Envelope) -> Vec<Rect> {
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

    pub(super) fn clearance(&self) -> Px {
        CLEARANCE * self.scale.em + self.scale.wall_width()
    }
}
