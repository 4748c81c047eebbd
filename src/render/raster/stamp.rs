//! The fast way to paint a mosaic: copying from sprites, a cache of its lowered shapes.
//!
//! All detail lies near the grid lines, so a sprite is the few scanlines around one junction,
//! running on to the next junction. Its last scanline is clear of the walls, and stands for
//! every scanline down to the next grid line. The cost of a row of squares thus hardly depends
//! on their height.

use std::ops::Range;
use std::sync::Arc;

use kurbo::Point;
use rustc_hash::FxHashMap;

use super::band::{Band, Block};
use super::brush::Brush;
use super::junction::Junction;
use crate::scene::{Grid, Mosaic, Square};

/// Sprites are copied in pieces of this size, which the compiler turns into single moves.
type Chunk = [u8; CHUNK];
const CHUNK: usize = 16;

/// With larger sprites, painting the few pieces on the page costs less.
const LARGEST_SPRITE: f64 = (1 << 19) as f64;

pub struct Stamper {
    mosaic: Mosaic,
    /// Where the sprite of each junction starts on the page, and where the last one ends.
    xs: Vec<i64>,
    /// Pixels of a sprite before its grid line, not counting a fraction of the origin.
    lead: i64,
    /// Scanlines of a sprite.
    height: usize,
    /// Chunks in a scanline of a sprite.
    stride: usize,
    /// Every sprite so far, one after another.
    atlas: Vec<Chunk>,
    starts: FxHashMap<Junction, usize>,
}

impl Stamper {
    /// `None` if the mosaic is better painted shape by shape.
    pub fn new(mosaic: &Mosaic) -> Option<Self> {
        let (phase, reach) = (mosaic.origin.x.fract(), mosaic.skin.reach());
        let lead = (reach - phase).ceil();
        let detail = lead + (reach + phase).ceil();
        if phase != mosaic.origin.y.fract()
            || detail >= mosaic.pitch.floor()
            || detail * mosaic.pitch > LARGEST_SPRITE
        {
            return None;
        }
        let mut stamper = Self {
            mosaic: mosaic.clone(),
            xs: Vec::new(),
            lead: lead as i64,
            height: detail as usize + 1,
            stride: (mosaic.pitch.ceil() as usize).div_ceil(CHUNK),
            atlas: Vec::new(),
            starts: FxHashMap::default(),
        };
        let lines = 0..=mosaic.window.cols;
        stamper.xs = lines.map(|line| stamper.start_of(line, mosaic.origin.x)).collect();
        Some(stamper)
    }

    pub fn paint(&mut self, band: &mut Band, brush: &mut Brush) {
        let Some(block) = band.block().touched_by(self.mosaic.clip()) else { return };
        let (top, pitch) = (self.mosaic.origin.y, self.mosaic.pitch);
        // Rounding may put this guess at the first grid line one too early, which does no harm.
        let first = ((f64::from(block.rows.start) - top - 1.0) / pitch) as u32;

        let (mut above, mut below, mut sprites) = (Vec::new(), Vec::new(), Vec::new());
        let width = self.xs[self.xs.len() - 1] - self.xs[0];
        let mut scanline = vec![0; width as usize + self.stride * CHUNK];
        self.read_row(i64::from(first) - 1, &mut below);
        for line in first..=self.mosaic.window.rows {
            let (start, end) = (self.start_of(line, top), self.start_of(line + 1, top));
            if start >= block.rows.end.into() {
                break;
            }
            std::mem::swap(&mut above, &mut below);
            self.read_row(line.into(), &mut below);
            sprites.clear();
            let junctions = above.array_windows().zip(below.array_windows());
            sprites.extend(junctions.map(|(&a, &b)| self.sprite(Junction::new(a, b), brush)));

            for y in 0..self.height {
                let from = start + y as i64;
                let rows = clamp(from..if y + 1 < self.height { from + 1 } else { end }, &block);
                if !rows.is_empty() {
                    self.compose(&sprites, y, &mut scanline);
                    let shown = &scanline[(i64::from(block.cols.start) - self.xs[0]) as usize..];
                    for pixels in band.lines_mut(rows) {
                        pixels[block.span()].copy_from_slice(&shown[..block.cols.len()]);
                    }
                }
            }
        }
    }

    /// The first pixel of the sprites on a grid line, along either axis.
    fn start_of(&self, line: u32, origin: f64) -> i64 {
        (origin.floor() + (f64::from(line) * self.mosaic.pitch).round()) as i64 - self.lead
    }

    /// A row of the window, which may lie just outside it, with one more square at each end.
    fn read_row(&self, row: i64, out: &mut Vec<Square>) {
        let Mosaic { grid, window, .. } = &self.mosaic;
        let readable = window.grown(1, grid.bounds());
        let row = u32::try_from(row + i64::from(window.corner.row)).ok();
        out.clear();
        if let Some(row) = row.filter(|row| readable.row_range().contains(row)) {
            if readable.corner.col == window.corner.col {
                out.push(Square::VOID);
            }
            grid.row(row, readable.col_range(), out);
        }
        out.resize(window.cols as usize + 2, Square::VOID);
    }

    /// Lays scanline `y` of the sprites side by side. Each overwrites what the last one spilled.
    fn compose(&self, sprites: &[usize], y: usize, out: &mut [u8]) {
        let atlas = &self.atlas[y * self.stride..];
        for chunk in (0..self.stride).rev() {
            for (&sprite, &x) in sprites.iter().zip(&self.xs) {
                let at = (x - self.xs[0]) as usize + chunk * CHUNK;
                out[at..at + CHUNK].copy_from_slice(&atlas[sprite + chunk]);
            }
        }
    }

    /// Where a junction's sprite starts in the atlas.
    fn sprite(&mut self, junction: Junction, brush: &mut Brush) -> usize {
        match self.starts.get(&junction) {
            Some(&start) => start,
            None => self.add_sprite(junction, brush),
        }
    }

    #[cold]
    fn add_sprite(&mut self, junction: Junction, brush: &mut Brush) -> usize {
        // Squares this large keep the junction's own outer walls out of the sprite.
        let pitch = self.mosaic.pitch.ceil() + 1.0;
        let corner = self.lead as f64 + self.mosaic.origin.x.fract() - pitch;
        let close_up = Mosaic {
            grid: Arc::new(junction),
            window: junction.bounds(),
            origin: Point::new(corner, corner),
            pitch,
            skin: self.mosaic.skin.clone(),
        };
        let mut band = Band::default();
        band.clear(self.height as u32, 0..self.height as u32);
        brush.lowered(&mut band, &close_up);

        let start = self.atlas.len();
        for line in band.lines() {
            let at = self.atlas.len();
            self.atlas.resize(at + self.stride, [line[self.height - 1]; CHUNK]);
            self.atlas[at..].as_flattened_mut()[..self.height].copy_from_slice(line);
        }
        self.starts.insert(junction, start);
        start
    }
}

fn clamp(rows: Range<i64>, block: &Block) -> Range<u32> {
    let clamp = |row: i64| row.clamp(block.rows.start.into(), block.rows.end.into()) as u32;
    clamp(rows.start)..clamp(rows.end)
}
