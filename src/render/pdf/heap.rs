//! Keeps the heap from growing by a compressor's state for every page.
//!
//! That state is a large aligned block. Before version 2.38, glibc puts the scraps on either side of one
//! in its cache of small blocks. They are soon taken for good, and the hole between them is then too small
//! for the next state. While that cache is full, the scraps join the hole again.

use std::hint::black_box;

/// More than the cache holds of one size.
const BLOCKS: usize = 8;
const SCRAP_SIZES: [usize; 7] = [24, 40, 56, 72, 88, 104, 120];

pub fn prepare_to_compress() {
    black_box(SCRAP_SIZES.map(|size| [(); BLOCKS].map(|()| Vec::<u8>::with_capacity(size))));
}
