//! A cache of a mosaic's lowered shapes, as pixels.
//!
//! All detail lies near the grid lines, so a sprite is the few scanlines around one junction,
//! running on to the next junction. Its last scanline is clear of the walls, and stands for
//! every scanline down to the next grid line. The cost of a row of squares thus hardly depends
//! on their height.

use std::sync::Arc;

use kurbo::Point;
use rustc_hash::FxHashMap;

use super::band::Band;
use super::brush::Brush;
use super::junction::Junction;
use crate::scene::Mosaic;
use crate::scene::mosaic::{Grid, Skin};

/// Sprites are copied in pieces of this size, which the compiler turns into single moves.
type PixelChunk = [u8; CHUNK];
const CHUNK: usize = 16;

/// With larger sprites, painting the few pieces on the page costs less.
const LARGEST_SPRITE: f64 = (1 << 19) as f64;

pub struct Sprites {
    skin: Arc<Skin>,
    pitch: f64,
    /// Where in its pixel a grid line falls.
    phase: f64,
    /// Pixels of a sprite before that pixel.
    pub lead: i64,
    /// Scanlines of a sprite.
    pub height: usize,
    /// Chunks in a scanline of a sprite.
    stride: usize,
    /// Every sprite so far, one after another.
    atlas: Vec<PixelChunk>,
    starts: FxHashMap<Junction, usize>,
}

impl Sprites {
    /// `None` if the mosaic is better painted shape by shape.
    pub fn new(Mosaic { skin, pitch, origin, .. }: &Mosaic) -> Option<Self> {
        let (phase, reach) = (origin.x.fract(), skin.reach());
        let lead = (reach - phase).ceil();
        let detail = lead + (reach + phase).ceil();
        (phase == origin.y.fract() && detail < pitch.floor() && detail * pitch <= LARGEST_SPRITE)
            .then(|| Self {
                skin: skin.clone(),
                pitch: *pitch,
                phase,
                lead: lead as i64,
                height: detail as usize + 1,
                stride: (pitch.ceil() as usize).div_ceil(CHUNK),
                atlas: Vec::new(),
                starts: FxHashMap::default(),
            })
    }

    pub fn suit(&self, Mosaic { skin, pitch, origin, .. }: &Mosaic) -> bool {
        (self.pitch, self.phase, self.phase) == (*pitch, origin.x.fract(), origin.y.fract())
            && self.skin == *skin
    }

    /// How far a sprite may spill beyond its start.
    pub fn width(&self) -> usize {
        self.stride * CHUNK
    }

    /// Lays scanline `y` of some sprites at their `xs`. Each overwrites what the last one spilled.
    pub fn compose(&self, sprites: &[usize], xs: &[usize], y: usize, out: &mut [u8]) {
        for chunk in (0..self.stride).rev() {
            let (atlas, out) = (&self.atlas[y * self.stride + chunk..], &mut out[chunk * CHUNK..]);
            for (&sprite, &x) in sprites.iter().zip(xs) {
                out[x..x + CHUNK].copy_from_slice(&atlas[sprite]);
            }
        }
    }

    /// A junction's sprite, as a handle for [`Self::compose`].
    #[inline]
    pub fn get(&mut self, junction: Junction, brush: &mut Brush) -> usize {
        match self.starts.get(&junction) {
            Some(&start) => start,
            None => self.add(junction, brush),
        }
    }

    #[cold]
    fn add(&mut self, junction: Junction, brush: &mut Brush) -> usize {
        // Squares this large keep the junction's own outer walls out of the sprite.
        let pitch = self.pitch.ceil() + 1.0;
        let corner = self.lead as f64 + self.phase - pitch;
        let close_up = Mosaic {
            grid: Arc::new(junction),
            window: junction.bounds(),
            origin: Point::new(corner, corner),
            pitch,
            skin: self.skin.clone(),
            labels: None,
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
