//! A horizontal strip of a picture, in which equal scanlines are stored once.

use std::ops::Range;

use kurbo::Rect;

/// Some rows of a page, across its whole width.
///
/// A band starts as one stripe. Painting splits a stripe wherever its rows may come to differ.
/// Stripes are never merged again, so two neighbours can happen to have equal pixels.
#[derive(Default)]
pub struct Band {
    width: u32,
    rows: Range<u32>,
    /// The stripes from top to bottom, which cover `rows` exactly.
    stripes: Vec<Stripe>,
    /// Buffers for scanlines, kept for reuse. The allocator would hand them back to the system.
    spare_lines: Vec<Vec<u8>>,
}

/// Consecutive rows that share one scanline.
#[derive(PartialEq)]
pub struct Stripe {
    pub rows: Range<u32>,
    /// The scanline, as indices into the palette.
    pub pixels: Vec<u8>,
}

/// A rectangle of whole pixels on a page.
#[derive(Clone, Debug)]
pub struct PixelBox {
    pub cols: Range<u32>,
    pub rows: Range<u32>,
}

impl PixelBox {
    /// Those of the box's pixels that a rectangle touches, if there are any.
    pub fn touched_by(&self, rect: Rect) -> Option<Self> {
        let Rect { x0, y0, x1, y1 } = rect.expand().intersect(self.rect());
        (x0 < x1 && y0 < y1 && rect.area() > 0.0)
            .then_some(Self { cols: x0 as u32..x1 as u32, rows: y0 as u32..y1 as u32 })
    }

    pub fn rect(&self) -> Rect {
        let Self { cols, rows } = self;
        Rect::new(cols.start.into(), rows.start.into(), cols.end.into(), rows.end.into())
    }

    /// The box's columns, as a range to index a scanline with.
    pub fn span(&self) -> Range<usize> {
        self.cols.start as usize..self.cols.end as usize
    }
}

impl Band {
    /// Makes this band the given rows of a page, filled with the background, which is entry 0.
    pub fn reset(&mut self, width: u32, rows: Range<u32>) {
        self.spare_lines.extend(self.stripes.drain(..).map(|stripe| stripe.pixels));
        let mut pixels = self.empty_line();
        pixels.resize(width as usize, 0);
        self.stripes.push(Stripe { rows: rows.clone(), pixels });
        self.width = width;
        self.rows = rows;
    }

    /// The pixels of the page that the band holds.
    pub fn bounds(&self) -> PixelBox {
        PixelBox { cols: 0..self.width, rows: self.rows.clone() }
    }

    pub fn stripes(&self) -> &[Stripe] {
        &self.stripes
    }

    /// The scanline of every row, from top to bottom.
    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.stripes
            .iter()
            .flat_map(|stripe| std::iter::repeat_n(&stripe.pixels[..], stripe.rows.len()))
    }

    /// All the pixels, row after row.
    pub fn to_pixels(&self) -> Vec<u8> {
        self.lines().collect::<Vec<_>>().concat()
    }

    /// The scanlines that stand for exactly these rows, so that painting them paints no others.
    /// There may be fewer scanlines than rows, so the caller must paint them all alike.
    pub fn lines_mut(&mut self, rows: Range<u32>) -> impl Iterator<Item = &mut [u8]> {
        let first = self.split_at(rows.start);
        let end = self.split_at(rows.end);
        self.stripes[first..end].iter_mut().map(|stripe| &mut stripe.pixels[..])
    }

    /// Makes `row` the start of a stripe, and returns the index of that stripe.
    fn split_at(&mut self, row: u32) -> usize {
        let index = self.stripes.partition_point(|stripe| stripe.rows.end <= row);
        if self.stripes.get(index).is_none_or(|stripe| stripe.rows.start >= row) {
            return index;
        }
        let mut pixels = self.empty_line();
        let upper = &mut self.stripes[index];
        pixels.extend_from_slice(&upper.pixels);
        let lower = Stripe { rows: row..upper.rows.end, pixels };
        upper.rows.end = row;
        self.stripes.insert(index + 1, lower);
        index + 1
    }

    fn empty_line(&mut self) -> Vec<u8> {
        let mut line = self.spare_lines.pop().unwrap_or_default();
        line.clear();
        line
    }
}
