//! Puts text on the board, beside its subject.

use kurbo::{Line, Rect, Size, Vec2};

use super::{Placer, outwards};
use crate::figure::board::marks::index::holds;
use crate::figure::board::marks::{BoardMark, Kind, sizes};
use crate::layout::Px;
use crate::style::Side;

/// The distances from its subject at which text is tried, in ems. At the first it needs no leader.
const DISTANCES: [f64; 4] = [0.0, 0.6, 1.3, 2.2];
/// A subject within this many ems of the board's edge has a short way to the outside.
const SHORT_WAY_OUT: f64 = 3.0;

impl Placer<'_> {
    pub(super) fn place_beside(&mut self, position: usize, mark: &BoardMark) -> bool {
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
    pub(super) fn starts(&self, mark: &BoardMark) -> Vec<(Rect, Vec2)> {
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
}
