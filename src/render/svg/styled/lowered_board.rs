//! What a board lowers to, kept from one frame to the next. When the board gains a tile, only the
//! squares around that tile are lowered again.

use super::stamps::{Paint, Spot};
use crate::scene::Primitive;

/// The spots of a board or of a part of one, in a list for each kind, from back to front.
#[derive(Default)]
pub struct LoweredBoard(Vec<(Kind, Vec<(Spot, Paint)>)>);

/// What a primitive of a board draws. A board lowers to all those of one kind together.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Floor,
    /// The pieces whose names start with this word.
    Piece(&'static str),
    Label,
}

impl Kind {
    pub fn of(primitive: &Primitive) -> Self {
        match *primitive {
            Primitive::Copies { name: Some((word, _)), .. } => Self::Piece(word),
            Primitive::Copies { name: None, .. } | Primitive::Layer(_) => Self::Floor,
            Primitive::Text(_) => Self::Label,
        }
    }
}

impl LoweredBoard {
    /// The list of a kind. A new kind goes in front of all the others.
    pub fn spots_of(&mut self, kind: Kind) -> &mut Vec<(Spot, Paint)> {
        let index = self.0.iter().position(|(other, _)| *other == kind).unwrap_or_else(|| {
            self.0.push((kind, Vec::new()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }

    /// Whether this board has a list for every kind that another has.
    pub fn has_kinds_of(&self, other: &Self) -> bool {
        other.0.iter().all(|(kind, _)| self.0.iter().any(|(own, _)| own == kind))
    }

    /// Changes the board as a small part of it has changed.
    ///
    /// A revision takes away only squares of the floor, and adds only pieces and their labels. Those
    /// cover no others of their kind, so each may go at the end of its list.
    pub fn revise(&mut self, before: &Self, after: &Self) {
        for (kind, spot) in before.not_in(after) {
            let spots = self.spots_of(kind);
            if let Some(index) = spots.iter().position(|other| *other == spot) {
                spots.remove(index);
            }
        }
        for (kind, spot) in after.not_in(before) {
            self.spots_of(kind).push(spot);
        }
    }

    /// The spots that another board lacks.
    fn not_in(&self, other: &Self) -> Vec<(Kind, (Spot, Paint))> {
        let is_lacking = |spot: &&(Spot, Paint)| other.0.iter().all(|(_, all)| !all.contains(spot));
        let mut lacking = Vec::new();
        for (kind, spots) in &self.0 {
            lacking.extend(spots.iter().filter(is_lacking).map(|&spot| (*kind, spot)));
        }
        lacking
    }

    pub fn append_to(&self, all: &mut Vec<(Spot, Paint)>) {
        for (_, spots) in &self.0 {
            all.extend_from_slice(spots);
        }
    }
}
