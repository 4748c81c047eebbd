//! A cache of compressed bands, for a thread that writes many similar pictures.
//!
//! In a batch, moving the defect by one square changes the inputs of only a few bands. The others
//! are neither painted nor compressed again.

use std::io::Write;
use std::ops::Range;

use kurbo::Size;

use super::deflate::Segment;
use super::{BandEncoder, PngFile};
use crate::error::Result;
use crate::host::Job;
use crate::render::raster::{self, Band, BandInputs, Palette};
use crate::scene::Page;

/// A picture with more pixels than this is not cached.
const MOST_PIXELS: f64 = (1 << 24) as f64;
/// How many versions of each band are kept. As the defect crosses a board, a band far from it goes
/// through the same few on every row.
const MOST_VERSIONS: usize = 16;
/// A large picture has fewer versions, so that they stand for no more pixels than this in all.
const MOST_PIXELS_IN_VERSIONS: f64 = 4.0 * MOST_PIXELS;

/// What one thread keeps from one picture to the next: its sprites, and some versions of each band.
#[derive(Default)]
pub struct BandCache(Option<Contents>);

/// The cached state, which is valid only for pages with this palette and size.
struct Contents {
    palette: Palette,
    size: Size,
    encoder: BandEncoder,
    /// The bands from top to bottom.
    bands: Vec<CachedBand>,
}

struct CachedBand {
    rows: Range<u32>,
    /// What the band was lately painted from, and the result. The most recently used comes first.
    versions: Vec<(BandInputs, Segment)>,
    most_versions: usize,
    /// The pixels that were last compressed, and the result.
    last_painted: (Band, Segment),
}

impl BandCache {
    /// Writes the same bytes as [`render`](super::render).
    pub fn render(&mut self, page: &Page, out: &mut dyn Write, job: &Job) -> Result<()> {
        // A picture gets several threads only when no thread has another picture to write, and
        // then there is nothing to cache it for.
        if page.extent.size.area() > MOST_PIXELS || job.workers() > 1 {
            return super::render(page, out, job);
        }
        let Contents { palette, encoder, bands, .. } = self.contents_for(page);
        let mut file = PngFile::start(page, palette, out)?;
        for band in bands {
            match BandInputs::of(page, &band.rows) {
                Some(inputs) => file.append(band.get_or_encode(inputs, page, encoder)?)?,
                None => file.append(band.encode(page, encoder)?)?,
            }
        }
        file.finish()
    }

    /// The cached state, which starts afresh if it does not suit the page.
    fn contents_for(&mut self, page: &Page) -> &mut Contents {
        let palette = Palette::of(page);
        let size = page.extent.size;
        if self.0.as_ref().is_some_and(|old| old.palette != palette || old.size != size) {
            self.0 = None;
        }
        self.0.get_or_insert_with(|| {
            let most_versions = MOST_VERSIONS.min((MOST_PIXELS_IN_VERSIONS / size.area()) as usize);
            let empty_band = |rows| CachedBand {
                rows,
                versions: Vec::new(),
                most_versions,
                last_painted: Default::default(),
            };
            let bands = raster::bands(page).into_iter().map(empty_band).collect();
            Contents { encoder: BandEncoder::new(&palette), palette, size, bands }
        })
    }
}

impl CachedBand {
    /// The version with these inputs. If there is none, it replaces the least recently used.
    fn get_or_encode(
        &mut self,
        inputs: BandInputs,
        page: &Page,
        encoder: &mut BandEncoder,
    ) -> Result<&Segment> {
        match self.versions.iter().position(|(known, _)| *known == inputs) {
            Some(index) => self.versions[..=index].rotate_right(1),
            None => {
                let segment = self.encode(page, encoder)?.clone();
                self.versions.truncate(self.most_versions - 1);
                self.versions.insert(0, (inputs, segment));
            }
        }
        let (_, segment) = &self.versions[0];
        Ok(segment)
    }

    /// Paints the band, and compresses it unless it looks as it did the last time. It often does
    /// when only the squares just beyond its edge have changed, and when it has labels.
    fn encode(&mut self, page: &Page, encoder: &mut BandEncoder) -> Result<&Segment> {
        let BandEncoder { painter, band, compressor } = encoder;
        let (last_band, segment) = &mut self.last_painted;
        painter.paint(page, self.rows.clone(), band);
        if band.stripes() != last_band.stripes() {
            *segment = compressor.compress(band)?;
            std::mem::swap(band, last_band);
        }
        Ok(segment)
    }
}
