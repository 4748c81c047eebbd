//! What sets given tiles apart in a picture: the colours that were asked for, and their names.

use rustc_hash::FxHashMap;

use super::{BoardView, NUMBER_WIDTH, PaintedBoard};
use crate::board::{Board, Triomino, Window};
use crate::error::{Error, Result};
use crate::layout::{Canvas, Design, Px};
use crate::limits::{NAMED_LABELS, TILE_COLOURS, show_a_part};
use crate::message::catalogued;
use crate::option::Key;
use crate::scene::mosaic::FinishId;
use crate::scene::text::Line;
use crate::scene::{Align, Text};
use crate::style::Rgb;
use crate::tile::{Placement, Tiling};
use crate::words::grouped;

/// The index into a view's fills for each tile whose colour was asked for.
pub type OwnFills = FxHashMap<Triomino, FinishId>;

/// Adds the colours that were asked for to `fills`.
pub fn own_fills(board: &Board, fills: &mut Vec<Rgb>, design: &Design) -> Result<OwnFills> {
    let first_own = fills.len();
    let mut indices = OwnFills::default();
    for (tile, look) in board.looks() {
        let Some(colour) = look.colour else { continue };
        let fill = design.style.look.theme().shown(Rgb::new(colour.red, colour.green, colour.blue));
        let known = fills[first_own..].iter().position(|&other| other == fill);
        if known.is_none() {
            fills.push(fill);
        }
        if fills.len() - first_own > TILE_COLOURS {
            return Err(Error::limit(catalogued!("too-many-tile-colours", most = TILE_COLOURS))
                .hint(catalogued!("share-a-colour"))
                .about(Key::TILE));
        }
        let index = known.map_or(fills.len() - 1, |known| first_own + known);
        indices.insert(*tile, index as FinishId);
    }
    Ok(indices)
}

/// The names that stand in the place of tiles' numbers, ready to be drawn.
#[derive(Default)]
pub struct NameLabels {
    /// The name of each tile, by its number. One that no font can show is left out.
    lines: FxHashMap<u64, Line>,
    /// The width of the widest name, in ems.
    width: f64,
}

impl NameLabels {
    pub fn new(tiling: &Tiling, window: Window, design: &Design) -> Result<Self> {
        let board = tiling.board();
        let mut labels = Self::default();
        if board.names().is_empty() {
            return Ok(labels);
        }
        for tile in tiling.whole().placements_in(window) {
            let Some(Ok(line)) = board.name_of(tile.number).map(|name| design.font.line(name))
            else {
                continue;
            };
            labels.width = labels.width.max(line.width);
            labels.lines.insert(tile.number, line);
            if labels.lines.len() > NAMED_LABELS {
                let most = grouped(NAMED_LABELS as u64);
                return Err(Error::limit(catalogued!("too-many-tile-names", most))
                    .hint(show_a_part())
                    .about(Key::LABELS));
            }
        }
        Ok(labels)
    }

    /// Whether a tile shows its name, and so not its number.
    pub fn has(&self, tile: &Placement) -> bool {
        !self.lines.is_empty() && self.lines.contains_key(&tile.number)
    }

    /// The largest size at which every name fits the inside of a square.
    pub fn largest_size(&self, inside: Px) -> Px {
        if self.width > 0.0 { NUMBER_WIDTH * inside / self.width } else { Px::INFINITY }
    }

    /// Writes the names, at the size and in the colours of the numbers.
    pub fn paint(&self, view: &BoardView, board: &PaintedBoard, canvas: &mut Canvas) {
        let Some((_, size)) = board.labels else { return };
        if self.lines.is_empty() {
            return;
        }
        for tile in view.tiling.placements_in(view.window) {
            let elbow = tile.triomino.elbow();
            let finish = &board.skin.finishes[usize::from(view.finish_of(&tile))];
            if let Some((line, colour)) = self.lines.get(&tile.number).zip(finish.label)
                && view.geometry.shows(elbow)
                && !view.hidden.has(elbow)
            {
                let middle = board.centre_of(elbow);
                canvas.add(
                    Text::new(line.clone(), size, middle, Align::Centre, colour).on(finish.fill),
                );
            }
        }
    }
}
