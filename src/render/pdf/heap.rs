//! Keeps the heap from growing by a compressor's state for every page and form.
//!
//! That state is a large aligned block. Before version 2.38, glibc puts the scraps on either side of one
//! in its cache of small blocks. They are soon taken for good, and the hole between them is then too small
//! for the next state. With any other allocator, all this is a few idle allocations.

use std::hint::black_box;

/// More than the cache holds of one size.
const BLOCKS: usize = 8;
const SCRAP_SIZES: [usize; 7] = [24, 40, 56, 72, 88, 104, 120];
/// More than a compressor's state, so that no lost hole holds it.
const PROBE_BYTES: usize = 1 << 19;
/// With its header, no multiple of the state's alignment.
const WEDGE_BYTES: usize = 40;

/// While the cache is full, scraps join their hole again.
pub fn fill_cache() {
    black_box(SCRAP_SIZES.map(|size| [(); BLOCKS].map(|()| Vec::<u8>::with_capacity(size))));
}

/// Before it compresses a form, `krilla` takes a block from the cache, so a scrap of that one size still
/// gets in. The size of a scrap follows from the state's address, and each new state at the end of the
/// heap would be aligned as badly as the last. A small block, kept there, changes that.
#[derive(Default)]
pub struct Wedges {
    driven: Vec<Vec<u8>>,
    end_of_heap: usize,
}

impl Wedges {
    /// Adds one if the end of the heap has moved, as it does when a hole is lost.
    pub fn drive(&mut self) {
        let probe = || black_box(Vec::<u8>::with_capacity(PROBE_BYTES));
        let mut wedge = probe();
        if wedge.as_ptr().addr() != self.end_of_heap {
            wedge.shrink_to(WEDGE_BYTES);
            self.driven.push(wedge);
            let beyond = probe();
            self.end_of_heap = beyond.as_ptr().addr();
        }
    }
}
