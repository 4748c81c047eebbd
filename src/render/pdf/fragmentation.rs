//! Works around heap fragmentation in glibc before version 2.38, which would otherwise make memory
//! grow by the state of one compressor for every page and every form.
//!
//! `krilla` makes a new compressor for each, whose state is one large, aligned block. To align it,
//! glibc takes a larger block and trims a small *offcut* from either end. It puts the offcuts in its
//! per-thread cache of small blocks, where other allocations soon take them for good. When the state
//! is freed, the hole between the offcuts is too small to align another state in, so the next one
//! extends the heap.
//!
//! With any other allocator, the functions here only make a few needless allocations.

use std::hint::black_box;

/// More blocks than glibc's cache holds of any one size.
const BLOCKS_PER_SIZE: usize = 8;
/// The sizes that an offcut can have, in bytes.
const OFFCUT_SIZES: [usize; 7] = [24, 40, 56, 72, 88, 104, 120];
/// A size that is larger than a compressor's state. No hole can hold such a block, so its address
/// tells where the heap ends.
const PROBE_BYTES: usize = 1 << 19;
/// A size that, with the allocator's header, is not a multiple of the state's alignment.
const PAD_BYTES: usize = 40;

/// Fills the cache of small blocks, by allocating many and freeing them. Call it just before
/// `krilla` compresses. While the cache is full, offcuts stay free, and merge with the hole again.
pub fn fill_allocator_cache() {
    let blocks_of = |size| [(); BLOCKS_PER_SIZE].map(|()| Vec::<u8>::with_capacity(size));
    black_box(OFFCUT_SIZES.map(blocks_of));
}

/// Small blocks that are kept alive to shift the end of the heap.
///
/// A full cache is not enough for forms. Before it compresses one, `krilla` takes a block from the
/// cache, so an offcut of that one size can still get in. The size of an offcut follows from the
/// address of the state, and each new state at the end of the heap would be aligned as badly as the
/// last. A small block there changes the alignment, and so breaks the cycle.
#[derive(Default)]
pub struct HeapPadding {
    pads: Vec<Vec<u8>>,
    /// The address that a probe got last time.
    end_of_heap: usize,
}

impl HeapPadding {
    /// Leaves a small block at the end of the heap if that has moved, as it does when a hole is lost.
    pub fn pad_if_heap_grew(&mut self) {
        let probe = || black_box(Vec::<u8>::with_capacity(PROBE_BYTES));
        let mut block = probe();
        if block.as_ptr().addr() != self.end_of_heap {
            // Shrinking happens in place, so the block stays at the end of the heap.
            block.shrink_to(PAD_BYTES);
            self.pads.push(block);
            let beyond = probe();
            self.end_of_heap = beyond.as_ptr().addr();
        }
    }
}
