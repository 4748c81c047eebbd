//! A horizontal strip of a picture, in which equal scanlines are stored once.

use std::ops::Range;

use kurbo::Rect;

/// Consecutive scanlines with the same pixels.
#[derive(PartialEq)]
pub struct Stripe {
    pub rows: Range<u32>,
    /// Indices into the palette.
    pub pixels: Vec<u8>,
}

#[derive(Default)]
pub struct Band {
    width: u32,
    rows: Range<u32>,
    runs: Vec<Stripe>,
    /// Scanlines kept for reuse; the allocator would hand them back to the system each time.
    spare: Vec<Vec<u8>>,
}

/// Whole pixels of a page.
#[derive(Clone, Debug)]
pub struct PixelBox {
    pub cols: Range<u32>,
    pub rows: Range<u32>,
}

impl PixelBox {
    /// The pixels of this block that a rectangle touches, if any.
    pub fn touched_by(&self, rect: Rect) -> Option<Self> {
        let Rect { x0, y0, x1, y1 } = rect.expand().intersect(self.rect());
        (x0 < x1 && y0 < y1 && rect.area() > 0.0)
            .then_some(Self { cols: x0 as u32..x1 as u32, rows: y0 as u32..y1 as u32 })
    }

    pub fn rect(&self) -> Rect {
        let Self { cols, rows } = self;
        Rect::new(cols.start.into(), rows.start.into(), cols.end.into(), rows.end.into())
    }

    /// Its columns, to index a scanline with.
    pub fn span(&self) -> Range<usize> {
        self.cols.start as usize..self.cols.end as usize
    }
}

impl Band {
    /// Starts again as the given rows of a page, all in palette entry 0.
    pub fn clear(&mut self, width: u32, rows: Range<u32>) {
        self.spare.extend(self.runs.drain(..).map(|run| run.pixels));
        let mut pixels = self.empty_line();
        pixels.resize(width as usize, 0);
        self.runs.push(Stripe { rows: rows.clone(), pixels });
        (self.width, self.rows) = (width, rows);
    }

    /// Takes over the rows of the band just below, or of any band that starts at the top.
    pub fn take_in(&mut self, below: &mut Self) {
        if below.rows.start == 0 {
            below.spare.extend(self.runs.drain(..).map(|run| run.pixels));
        }
        self.runs.append(&mut below.runs);
        (self.width, self.rows) = (below.width, 0..below.rows.end);
    }

    pub fn block(&self) -> PixelBox {
        PixelBox { cols: 0..self.width, rows: self.rows.clone() }
    }

    pub fn runs(&self) -> &[Stripe] {
        &self.runs
    }

    /// Every scanline, top to bottom.
    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.runs.iter().flat_map(|run| std::iter::repeat_n(&run.pixels[..], run.rows.len()))
    }

    /// The scanlines that stand for exactly these rows, so that painting them paints no others.
    pub fn lines_mut(&mut self, rows: Range<u32>) -> impl Iterator<Item = &mut [u8]> {
        let first = self.split_at(rows.start);
        let end = self.split_at(rows.end);
        self.runs[first..end].iter_mut().map(|run| &mut run.pixels[..])
    }

    /// Makes `row` the start of a run, and returns the index of that run.
    fn split_at(&mut self, row: u32) -> usize {
        let at = self.runs.partition_point(|run| run.rows.end <= row);
        if self.runs.get(at).is_none_or(|run| run.rows.start >= row) {
            return at;
        }
        let mut pixels = self.empty_line();
        let upper = &mut self.runs[at];
        pixels.extend_from_slice(&upper.pixels);
        let rows = row..std::mem::replace(&mut upper.rows.end, row);
        self.runs.insert(at + 1, Stripe { rows, pixels });
        at + 1
    }

    fn empty_line(&mut self) -> Vec<u8> {
        let mut line = self.spare.pop().unwrap_or_default();
        line.clear();
        line
    }
}
