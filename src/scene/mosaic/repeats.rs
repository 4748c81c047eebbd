//! Finds the blocks that mosaics have in common, for a format that can write each once.
//!
//! A mosaic is cut into a tree of aligned blocks. Two are alike if their squares are, so nothing needs
//! to be known of why: the recursion, a row of bricks and the next frame all repeat in the same way.

use std::iter::successors;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Copies, Mosaic, Revision, Skin, Square};
use crate::board::{Cell, Plane, Window};
use crate::error::Result;
use crate::scene::Visitor;

/// The side of the smallest block.
const SIDE: u32 = 8;

/// The same for blocks that look the same, but for where they lie.
pub type Likeness = u32;
const NOTHING: Likeness = 0;

/// All squares are drawn before any piece, or one block's grid would cross another's walls.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Coat {
    Squares,
    Pieces,
}

/// The blocks that have been met so far.
#[derive(Default)]
pub struct Repeats {
    /// Each skin, with its pitch.
    skins: Vec<(Arc<Skin>, f64)>,
    /// The index of the skin, the coat, and the block's width, and then its squares.
    smallest: FxHashMap<Vec<u16>, Likeness>,
    larger: FxHashMap<[Likeness; 4], Likeness>,
    /// The last mosaic that was a revision, with the index of its skin.
    last: Option<(Revision, usize, [Blocks; 2])>,
}

/// One coat of a mosaic: the likeness of each block, from the smallest blocks up to the whole.
#[derive(Clone)]
pub struct Blocks {
    coat: Coat,
    levels: Vec<Plane<Likeness>>,
}

#[derive(Clone, Copy)]
pub struct SharedBlock<'a> {
    all: &'a Blocks,
    level: usize,
    /// Among those of its level.
    place: Cell,
}

impl Repeats {
    /// Both coats of a mosaic that is shown whole. Of the next revision, only the change is read.
    pub fn of(&mut self, mosaic: &Mosaic) -> [Blocks; 2] {
        let (skin, revision) = (self.skin_index(mosaic), mosaic.grid.revision());
        let earlier = self.last.take().zip(revision).filter(|((old, old_skin, _), new)| {
            Arc::ptr_eq(&old.series, &new.series)
                && (old.number + 1, *old_skin) == (new.number, skin)
        });
        let (mut coats, changed) = match earlier {
            Some(((.., coats), new)) => (coats, new.changed.grown(1, mosaic.window)),
            None => {
                let empty = |coat| Blocks::empty(coat, mosaic.window);
                ([Coat::Squares, Coat::Pieces].map(empty), mosaic.window)
            }
        };
        for blocks in &mut coats {
            if blocks.coat == Coat::Pieces || mosaic.skin.floor.squares.is_some() {
                let places = places_of(changed, SIDE);
                self.read(mosaic, skin, places, blocks);
                self.gather(places, blocks);
            }
        }
        self.last = revision.map(|revision| (revision.clone(), skin, coats.clone()));
        coats
    }

    fn skin_index(&mut self, mosaic: &Mosaic) -> usize {
        let sized = (mosaic.skin.clone(), mosaic.pitch);
        self.skins.iter().position(|other| *other == sized).unwrap_or_else(|| {
            self.skins.push(sized);
            self.skins.len() - 1
        })
    }

    /// Finds the likenesses of some of the smallest blocks.
    fn read(&mut self, mosaic: &Mosaic, skin: usize, places: Window, blocks: &mut Blocks) {
        // A piece belongs to the block of its top-left corner, and reaches one square beyond.
        let side = SIDE + u32::from(blocks.coat == Coat::Pieces);
        let essence = |square: Square| match blocks.coat {
            Coat::Pieces => square,
            Coat::Squares if mosaic.shows_floor(square) => Square(square.0 & Square::DARK),
            Coat::Squares => Square::VOID,
        };
        let (mut strip, mut key) = (Vec::new(), Vec::new());
        for row in places.row_range() {
            let corner = Cell::new(row * SIDE, places.corner.col * SIDE);
            let near = Window::new(corner, side, (places.cols - 1) * SIDE + side);
            let near = near.intersect(mosaic.window);
            strip.clear();
            strip.extend(mosaic.squares(near).into_iter().map(essence));
            for (left, col) in (0..).step_by(SIDE as usize).zip(places.col_range()) {
                let width = (near.cols as usize - left).min(side as usize);
                let lines = strip.chunks(near.cols as usize).map(|line| &line[left..][..width]);
                key.clear();
                key.extend([skin as u16, (skin >> 16) as u16, blocks.coat as u16, width as u16]);
                lines.clone().for_each(|line| key.extend(line.iter().map(|square| square.0)));
                let is_drawn = lines.flatten().any(|square| square.has_piece());
                blocks.levels[0][Cell::new(row, col)] =
                    if is_drawn { self.likeness(&key) } else { NOTHING };
            }
        }
    }

    fn likeness(&mut self, key: &[u16]) -> Likeness {
        self.smallest.get(key).copied().unwrap_or_else(|| {
            let fresh = self.fresh();
            self.smallest.insert(key.into(), fresh);
            fresh
        })
    }

    fn fresh(&self) -> Likeness {
        (1 + self.smallest.len() + self.larger.len()) as Likeness
    }

    /// Finds the likenesses of all the larger blocks that hold some of the smallest.
    fn gather(&mut self, mut places: Window, Blocks { levels, .. }: &mut Blocks) {
        for level in 1..levels.len() {
            places = places_of(places, 2);
            for place in places.cells() {
                let below = &levels[level - 1];
                let inner = quarters(place).map(|quarter| below.get(quarter).unwrap_or(NOTHING));
                let fresh = self.fresh();
                levels[level][place] = match inner {
                    [NOTHING, NOTHING, NOTHING, NOTHING] => NOTHING,
                    _ => *self.larger.entry(inner).or_insert(fresh),
                };
            }
        }
    }
}

/// The aligned blocks of some side that a window reaches into.
fn places_of(window: Window, side: u32) -> Window {
    let shrunk = |range: Range<u32>| range.start / side..range.end.div_ceil(side);
    Window::spanning(shrunk(window.row_range()), shrunk(window.col_range()))
}

fn quarters(Cell { row, col }: Cell) -> [Cell; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Cell::new(2 * row + down, 2 * col + right))
}

impl Blocks {
    fn empty(coat: Coat, squares: Window) -> Self {
        let larger = |&places: &Window| (places.area() > 1).then(|| places_of(places, 2));
        let levels = successors(Some(places_of(squares, SIDE)), larger);
        Self { coat, levels: levels.map(|places| Plane::new(places, NOTHING)).collect() }
    }

    pub fn whole(&self) -> SharedBlock<'_> {
        SharedBlock { all: self, level: self.levels.len() - 1, place: Cell::new(0, 0) }
    }
}

impl SharedBlock<'_> {
    /// `None` if there is nothing in it to draw.
    pub fn likeness(self) -> Option<Likeness> {
        self.all.levels[self.level].get(self.place).filter(|&likeness| likeness != NOTHING)
    }

    pub fn corner(self) -> Cell {
        Cell::new((self.place.row * SIDE) << self.level, (self.place.col * SIDE) << self.level)
    }

    /// In squares.
    pub fn side(self) -> u32 {
        SIDE << self.level
    }

    /// `None` for one of the smallest.
    pub fn quarters(self) -> Option<[Self; 4]> {
        let level = self.level.checked_sub(1)?;
        Some(quarters(self.place).map(|place| Self { level, place, ..self }))
    }

    /// Visits the shapes of one of the smallest.
    pub fn lower(self, mosaic: &Mosaic, each: &mut Visitor) -> Result<()> {
        let own = Window::new(self.corner(), SIDE, SIDE).intersect(mosaic.window);
        let mut copies = Copies::new(mosaic, usize::MAX);
        match self.all.coat {
            Coat::Squares => copies.add_floor(own, each)?,
            Coat::Pieces => mosaic.grid.pieces(own.grown(1, mosaic.window), &mut |piece| {
                if own.contains(piece.corner) { copies.add_piece(piece, each) } else { Ok(()) }
            })?,
        }
        copies.finish(each)
    }
}
