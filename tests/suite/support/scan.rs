//! Reads the boards off the pages of a PDF, from poppler's rendering of them. It sees only pixels,
//! as someone who holds the printed page does.

use std::collections::{BTreeMap, BTreeSet};

use image::GrayImage;

use super::Sandbox;
use super::tiling::Square;

/// The pages are rendered at 254 DPI, which is this many pixels to a millimetre.
pub const PIXELS_PER_MM: f64 = 10.0;
/// Anything that is no larger than this each way, in pixels, is text or an example.
const LARGEST_IGNORED: u32 = 150;

/// Checks that a PDF is well formed, and renders each of its pages in grey.
pub fn pages(sandbox: &Sandbox, pdf: &str) -> Vec<GrayImage> {
    sandbox.shell_ok(&format!(
        "qpdf --check {pdf}; rm -f page-*; pdftoppm -r 254 -gray -png {pdf} page"
    ));
    let names = sandbox.files().into_iter().filter(|name| name.starts_with("page-"));
    names.map(|name| image::open(sandbox.path(&name)).unwrap().to_luma8()).collect()
}

/// A large connected patch of ink, which is a board or a block of pieces. Its bounds run along the
/// middles of its outer walls, and are in pixels.
pub struct Drawing<'a> {
    page: &'a GrayImage,
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// The drawings on a page, in reading order.
pub fn drawings(page: &GrayImage) -> Vec<Drawing<'_>> {
    let mut unvisited = page.clone();
    let mut found = Vec::new();
    for y in 0..page.height() {
        for x in 0..page.width() {
            if let Some(patch) = Patch::erase(&mut unvisited, x, y)
                && patch.right - patch.left > LARGEST_IGNORED
                && patch.bottom - patch.top > LARGEST_IGNORED
            {
                found.push(patch.drawing(page));
            }
        }
    }
    found
}

/// The outermost pixels of a connected patch of ink.
struct Patch {
    left: u32,
    top: u32,
    right: u32,
    bottom: u32,
}

impl Patch {
    /// Whitens the patch that a pixel belongs to, and returns it. A white pixel belongs to none.
    fn erase(image: &mut GrayImage, x: u32, y: u32) -> Option<Self> {
        let is_ink = |grey: u8| grey < 250;
        if !is_ink(image[(x, y)][0]) {
            return None;
        }
        let mut patch = Self { left: x, top: y, right: x, bottom: y };
        let mut stack = vec![(x, y)];
        while let Some((x, y)) = stack.pop() {
            if is_ink(image[(x, y)][0]) {
                image[(x, y)][0] = 255;
                patch.left = patch.left.min(x);
                patch.top = patch.top.min(y);
                patch.right = patch.right.max(x);
                patch.bottom = patch.bottom.max(y);
                stack.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
        Some(patch)
    }

    fn drawing<'a>(&self, page: &'a GrayImage) -> Drawing<'a> {
        // Most columns of pixels cross only the top wall, so the median dark run is its thickness.
        let dark_run = |x| {
            (self.top..self.bottom).take_while(|&y| page[(x, y)][0] < 100 || y == self.top).count()
        };
        let mut runs: Vec<_> = (self.left..self.right).map(dark_run).collect();
        runs.sort_unstable();
        let wall = runs[runs.len() / 2] as f64;
        Drawing {
            page,
            left: f64::from(self.left) + wall / 2.0,
            top: f64::from(self.top) + wall / 2.0,
            width: f64::from(self.right - self.left + 1) - wall,
            height: f64::from(self.bottom - self.top + 1) - wall,
        }
    }
}

/// What a drawing shows, square by square.
#[derive(Debug, Default)]
pub struct ScannedBoard {
    /// The free squares.
    pub white: BTreeSet<Square>,
    /// The defects.
    pub black: BTreeSet<Square>,
    /// The squares of each tile, with the tile's grey.
    pub pieces: BTreeMap<BTreeSet<Square>, u8>,
}

impl Drawing<'_> {
    /// Reads the drawing as a board with so many columns, and asserts that every tile is an L.
    pub fn read(&self, cols: i64) -> ScannedBoard {
        let side = self.width / cols as f64;
        let rows = (self.height / side).round() as i64;
        let mut unread: BTreeSet<Square> =
            (0..rows * cols).map(|at| (at / cols, at % cols)).collect();
        let mut board = ScannedBoard::default();
        while let Some(square) = unread.pop_first() {
            // The sample is taken near the left edge, clear of any cross or dots.
            match self.grey_at(square.0 as f64 + 0.5, square.1 as f64 + 0.15, side) {
                ..50 => board.black.extend([square]),
                253.. => board.white.extend([square]),
                grey => {
                    let piece = self.take_piece(square, grey, side, &mut unread);
                    let is_l =
                        piece.len() == 3 && crate::solver::backtrack(&mut piece.clone(), 1) == 1;
                    assert!(is_l, "{piece:?} is no L, after {board:?}");
                    board.pieces.insert(piece, grey);
                }
            }
        }
        board
    }

    /// The grey at a point that is given in squares, whose side is so many pixels.
    fn grey_at(&self, row: f64, col: f64, side: f64) -> u8 {
        self.page[((self.left + col * side) as u32, (self.top + row * side) as u32)][0]
    }

    /// The squares that can be reached from `first` through one grey, without crossing a wall. They
    /// are removed from `unread`.
    fn take_piece(
        &self,
        first: Square,
        grey: u8,
        side: f64,
        unread: &mut BTreeSet<Square>,
    ) -> BTreeSet<Square> {
        const SAMPLES: u32 = 40;
        let mut piece = BTreeSet::from([first]);
        let mut stack = vec![first];
        while let Some((row, col)) = stack.pop() {
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let neighbour = (row + down, col + right);
                let is_grey_on_the_way = |sample: u32| {
                    // The way crosses the edge, and keeps clear of any number in a square's middle.
                    let share = 0.36 + 0.28 * f64::from(sample) / f64::from(SAMPLES);
                    let row = row as f64 + 0.5 + share * down as f64;
                    let col = col as f64 + 0.5 + share * right as f64;
                    self.grey_at(row, col, side) == grey
                };
                if unread.contains(&neighbour) && (0..SAMPLES).all(is_grey_on_the_way) {
                    unread.remove(&neighbour);
                    piece.insert(neighbour);
                    stack.push(neighbour);
                }
            }
        }
        piece
    }
}

/// Reads every drawing on some pages as a board with so many columns.
pub fn read_all(pages: &[GrayImage], cols: i64) -> Vec<ScannedBoard> {
    pages.iter().flat_map(drawings).map(|drawing| drawing.read(cols)).collect()
}
