//! Finds the blocks that mosaics have in common, for a format that can write each once.
//!
//! A mosaic is cut into a tree of aligned blocks. Two are alike if their squares are, so nothing needs
//! to be known of why: the recursion, a row of bricks and the next frame all repeat in the same way.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Copies, Mosaic, Skin, Square};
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
    looks: Vec<(Arc<Skin>, f64)>,
    /// The index of the look and the coat, and then the squares.
    smallest: FxHashMap<Vec<u16>, Likeness>,
    larger: FxHashMap<[Likeness; 4], Likeness>,
}

/// One coat of a mosaic: the likeness of each block, from the smallest blocks up to the whole.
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
    /// Both coats of a mosaic that is shown whole.
    pub fn of(&mut self, mosaic: &Mosaic) -> [Blocks; 2] {
        let look = (mosaic.skin.clone(), mosaic.pitch);
        let known = self.looks.iter().position(|other| *other == look).unwrap_or(self.looks.len());
        self.looks.extend((known == self.looks.len()).then_some(look));

        let Window { rows, cols, .. } = mosaic.window;
        let places = Window::new(Cell::new(0, 0), rows.div_ceil(SIDE), cols.div_ceil(SIDE));
        let mut smallest = [(); 2].map(|()| Plane::new(places, NOTHING));
        let (mut strip, mut key) = (Vec::new(), Vec::new());
        for place in places.cells() {
            // A piece belongs to the block of its top-left corner, and reaches one square beyond.
            let near =
                Window::new(Cell::new(place.row * SIDE, place.col * SIDE), SIDE + 1, SIDE + 1)
                    .intersect(mosaic.window);
            if place.col == 0 {
                strip.clear();
                near.row_range().for_each(|row| mosaic.grid.row(row, 0..cols, &mut strip));
            }
            let lines = || {
                strip
                    .chunks(cols as usize)
                    .map(|line| &line[near.corner.col as usize..][..near.cols as usize])
            };
            for (coat, found) in [Coat::Squares, Coat::Pieces].into_iter().zip(&mut smallest) {
                if coat == Coat::Squares && mosaic.skin.floor.squares.is_none() {
                    continue;
                }
                key.clear();
                key.extend([known as u16, (known >> 16) as u16, coat as u16, near.cols as u16]);
                let start = key.len();
                match coat {
                    Coat::Pieces => {
                        lines().for_each(|line| key.extend(line.iter().map(|square| square.0)))
                    }
                    Coat::Squares => {
                        let own = lines()
                            .take(SIDE as usize)
                            .flat_map(|line| line.iter().take(SIDE as usize));
                        key.extend(own.map(|&square| {
                            if mosaic.shows_floor(square) {
                                square.0 & Square::DARK
                            } else {
                                Square::VOID.0
                            }
                        }));
                    }
                }
                let is_drawn = |&square: &u16| {
                    ![Square::VOID.look(), Square::BARE.look()].contains(&Square(square).look())
                };
                if key[start..].iter().any(is_drawn) {
                    let fresh = self.fresh();
                    found[place] = self
                        .smallest
                        .get(&key)
                        .copied()
                        .unwrap_or_else(|| *self.smallest.entry(key.clone()).or_insert(fresh));
                }
            }
        }
        let [squares, pieces] = smallest;
        [self.gathered(Coat::Squares, squares), self.gathered(Coat::Pieces, pieces)]
    }

    fn fresh(&self) -> Likeness {
        (1 + self.smallest.len() + self.larger.len()) as Likeness
    }

    fn gathered(&mut self, coat: Coat, smallest: Plane<Likeness>) -> Blocks {
        let mut levels = vec![smallest];
        while let Some(below) = levels.last().filter(|level| level.bounds().area() > 1) {
            let Window { corner, rows, cols } = below.bounds();
            let mut level =
                Plane::new(Window::new(corner, rows.div_ceil(2), cols.div_ceil(2)), NOTHING);
            for place in level.bounds().cells() {
                let inner = quarters(place).map(|quarter| below.get(quarter).unwrap_or(NOTHING));
                if inner != [NOTHING; 4] {
                    let fresh = self.fresh();
                    level[place] = *self.larger.entry(inner).or_insert(fresh);
                }
            }
            levels.push(level);
        }
        Blocks { coat, levels }
    }
}

fn quarters(Cell { row, col }: Cell) -> [Cell; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Cell::new(2 * row + down, 2 * col + right))
}

impl Blocks {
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
