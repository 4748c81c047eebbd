//! Sprites: a cache of a mosaic's lowered shapes, as pixels.
//!
//! A sprite belongs to a crossing of grid lines and not to a square, because a wall belongs to both
//! its sides, and only the four squares around a crossing decide how it looks. Each sprite is
//! painted by lowering those four squares, so there is still only one definition of the geometry.
//!
//! All detail lies near the grid lines. So a sprite is only the few scanlines around its junction,
//! each of which runs on to the next junction on the right. Its last scanline is clear of the
//! horizontal wall, and stands for every row down to the next grid line. The cost of a row of
//! squares thus hardly depends on their height.

use std::sync::Arc;

use kurbo::Point;
use rustc_hash::FxHashMap;

use super::band::Band;
use super::brush::Brush;
use super::junction::Junction;
use crate::scene::Mosaic;
use crate::scene::mosaic::{Grid, OpenSides, Skin};

/// Sprites are copied this many pixels at a time, which the compiler turns into a single move.
const CHUNK: usize = 16;
type PixelChunk = [u8; CHUNK];

/// The most pixels in a sprite. With larger squares, a page has so few pieces that painting them
/// directly costs less.
const LARGEST_SPRITE: f64 = (1 << 19) as f64;

/// A handle to a sprite: the index of its first chunk in the atlas.
pub type SpriteId = usize;

/// The sprites of one skin at one pitch. Each is painted when its junction first occurs.
pub struct SpriteAtlas {
    skin: Arc<Skin>,
    pitch: f64,
    /// How far into its pixel a grid line falls, from 0 to 1. It is the same along both axes.
    phase: f64,
    /// How many pixels a sprite reaches above, and to the left of, the pixel of its junction.
    pub lead: i64,
    /// The number of scanlines in a sprite.
    pub height: usize,
    /// The number of chunks in one scanline of a sprite.
    stride: usize,
    /// The pixels of every sprite so far, one sprite after another.
    chunks: Vec<PixelChunk>,
    sprites: FxHashMap<Junction, SpriteId>,
}

impl SpriteAtlas {
    /// An empty atlas for a mosaic, or `None` if the mosaic must be painted shape by shape.
    pub fn new(mosaic: &Mosaic) -> Option<Self> {
        let Mosaic { origin, pitch, .. } = *mosaic;
        let phase = origin.x.fract();
        let reach = mosaic.skin.reach();
        let lead = (reach - phase).ceil();
        // This many pixels across a grid line differ from the middles of the squares beside it.
        let detail = lead + (reach + phase).ceil();
        let squares_have_plain_middles = detail < pitch.floor();
        let is_suitable = phase == origin.y.fract()
            && squares_have_plain_middles
            && detail * pitch <= LARGEST_SPRITE;
        is_suitable.then(|| Self {
            skin: mosaic.skin.clone(),
            pitch,
            phase,
            lead: lead as i64,
            height: detail as usize + 1,
            stride: (pitch.ceil() as usize).div_ceil(CHUNK),
            chunks: Vec::new(),
            sprites: FxHashMap::default(),
        })
    }

    /// Whether a mosaic can be stamped from this atlas.
    pub fn suits(&self, mosaic: &Mosaic) -> bool {
        self.pitch == mosaic.pitch
            && self.phase == mosaic.origin.x.fract()
            && self.phase == mosaic.origin.y.fract()
            && self.skin == mosaic.skin
    }

    /// The width of a sprite in pixels. It is the pitch, rounded up to whole chunks.
    pub fn width(&self) -> usize {
        self.stride * CHUNK
    }

    /// Copies scanline `y` of each sprite into `out`, starting at the matching entry of `xs`.
    ///
    /// A sprite's last chunk may spill into the next sprite's place. The chunks are therefore
    /// copied from last to first, and the sprites from left to right, which overwrites every spill.
    pub fn copy_scanline(&self, sprites: &[SpriteId], xs: &[usize], y: usize, out: &mut [u8]) {
        for chunk in (0..self.stride).rev() {
            let source = &self.chunks[y * self.stride + chunk..];
            let target = &mut out[chunk * CHUNK..];
            for (&sprite, &x) in sprites.iter().zip(xs) {
                target[x..x + CHUNK].copy_from_slice(&source[sprite]);
            }
        }
    }

    /// The sprite of a junction, which is painted now if it is new.
    #[inline]
    pub fn sprite(&mut self, junction: Junction, brush: &mut Brush) -> SpriteId {
        match self.sprites.get(&junction) {
            Some(&sprite) => sprite,
            None => self.add(junction, brush),
        }
    }

    #[cold]
    fn add(&mut self, junction: Junction, brush: &mut Brush) -> SpriteId {
        // The four squares are painted a little larger than they are, which keeps their outer walls
        // out of the sprite.
        let pitch = self.pitch.ceil() + 1.0;
        let corner = self.lead as f64 + self.phase - pitch;
        let close_up = Mosaic {
            grid: Arc::new(junction),
            window: junction.bounds(),
            origin: Point::new(corner, corner),
            pitch,
            skin: self.skin.clone(),
            labels: None,
            open: OpenSides::default(),
        };
        // Only a square of pixels around the junction is painted.
        let side = self.height;
        let mut band = Band::default();
        band.reset(side as u32, 0..side as u32);
        brush.mosaic(&mut band, &close_up);

        let sprite = self.chunks.len();
        for line in band.lines() {
            // The last pixel is clear of the vertical wall, and repeats to the sprite's full width.
            let start = self.chunks.len();
            self.chunks.resize(start + self.stride, [line[side - 1]; CHUNK]);
            self.chunks[start..].as_flattened_mut()[..side].copy_from_slice(line);
        }
        self.sprites.insert(junction, sprite);
        sprite
    }
}
