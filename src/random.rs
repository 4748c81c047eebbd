//! Seeded random numbers, and the few ways in which this crate samples with them.
//!
//! A seed must give the same defect, tiling and puzzle in every release and on every machine. The
//! output of ChaCha8 is fixed, but a library is free to change how it turns that output into ranges
//! and shuffles. So those steps are written out here. They give the results of `rand` 0.10, and any
//! change to what they draw, or to the order in which they draw it, changes what seeds give.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A reproducible source of random choices.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The main sequence of a seed.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// The sequence for a seed's `nth` try at something, counting from 0. It is independent of the
    /// main sequence and of every other try, so tries can run in parallel.
    pub fn for_try(seed: u64, nth: usize) -> Self {
        let mut random = Self::new(seed);
        random.0.set_stream(nth as u64 + 1);
        random
    }

    /// Draws a seed for another generator.
    pub fn next_seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Draws a number from 0 up to but not including `bound`. A bound of 0 gives 0.
    ///
    /// This is Canon's method: a random fraction is multiplied by the bound, and the whole part is
    /// kept. The fraction has 32 bits, and gets 32 more if those could carry into the whole part.
    pub fn below(&mut self, bound: u32) -> u32 {
        let product = u64::from(self.0.next_u32()) * u64::from(bound);
        let fraction = product as u32;
        let could_carry = fraction > bound.wrapping_neg();
        let refinement =
            if could_carry { (u64::from(self.0.next_u32()) * u64::from(bound)) >> 32 } else { 0 };
        ((product + refinement) >> 32) as u32
    }

    /// Draws a number from `low` to `high`, both included. `high` must be from `low` to below
    /// `u32::MAX`.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    /// Chooses one item of a slice, or `None` if it is empty.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() {
            return None;
        }
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Chooses one item of a sequence of unknown length, or `None` if it is empty.
    ///
    /// This is reservoir sampling: the nth item replaces the choice so far with probability 1/n.
    pub fn choose_streaming<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut coins = Coins { source: &mut self.0, bits: 0, bits_left: 0 };
        let mut chosen = None;
        for (count, item) in (1..).zip(items) {
            if coins.one_in(count) {
                chosen = Some(item);
            }
        }
        chosen
    }

    /// Chooses `count` different items of a slice, or all of them if there are fewer.
    ///
    /// This is Floyd's algorithm. Its time is quadratic in `count`, so it suits small samples.
    pub fn sample<T: Copy>(&mut self, items: &[T], count: usize) -> Vec<T> {
        let mut chosen = Vec::new();
        for newest in items.len().saturating_sub(count)..items.len() {
            let index = self.below(newest as u32 + 1) as usize;
            if let Some(repeat) = chosen.iter_mut().find(|earlier| **earlier == index) {
                *repeat = newest;
            }
            chosen.push(index);
        }
        chosen.into_iter().map(|index| items[index]).collect()
    }

    /// Puts a slice of fewer than 2³² items into random order.
    ///
    /// This is the Fisher–Yates shuffle, which swaps the nth item with one of the first n. One draw
    /// serves several swaps: it is below the product of their counts, and is read as digits in
    /// that mixed radix.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        /// Most shuffles are of a few items, and need only this batch.
        const FIRST_BATCH: Batch = Batch::starting_at(2);

        let length = items.len() as u32;
        let mut first = 2;
        while first <= length {
            let batch = if first == 2 { FIRST_BATCH } else { Batch::starting_at(first) };
            let mut digits = self.below(batch.product);
            for count in first..=batch.last.min(length) {
                items.swap(count as usize - 1, (digits % count) as usize);
                digits /= count;
            }
            first = batch.last + 1;
        }
    }
}

/// The longest run of consecutive numbers, from some first one, whose product fits 32 bits.
struct Batch {
    last: u32,
    product: u32,
}

impl Batch {
    const fn starting_at(first: u32) -> Self {
        let mut batch = Self { last: first, product: first };
        while let Some(product) = batch.product.checked_mul(batch.last + 1) {
            batch = Self { last: batch.last + 1, product };
        }
        batch
    }
}

/// Single random bits, taken from the top of 32-bit words.
struct Coins<'a> {
    source: &'a mut ChaCha8Rng,
    bits: u32,
    bits_left: u32,
}

impl Coins<'_> {
    fn flip(&mut self) -> bool {
        if self.bits_left == 0 {
            self.bits = self.source.next_u32();
            self.bits_left = u32::BITS;
        }
        self.bits_left -= 1;
        (self.bits >> self.bits_left) & 1 == 1
    }

    /// Returns true with probability 1/`count`, for two flips on average.
    ///
    /// The flips are the binary digits of a random fraction, and are drawn only until it is clear
    /// whether that fraction is below 1/`count`.
    fn one_in(&mut self, count: u64) -> bool {
        // The digits still to come must make a fraction below `numerator / count`.
        let mut numerator = 1;
        while numerator < count {
            numerator *= 2;
            if self.flip() {
                if numerator <= count {
                    return false;
                }
                numerator -= count;
            }
        }
        true
    }
}

/// The expected values were recorded from `rand` 0.10.5. They must never change.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_keep_their_values() {
        let mut random = Random::new(1);
        let numbers = [8, 1000, 1 << 31, 3_000_000_001, u32::MAX, 8].map(|n| random.below(n));
        assert_eq!(numbers, [4, 402, 2_114_406_197, 241_151_126, 906_430_053, 3]);
        assert_eq!([(); 4].map(|()| random.between(2, 4)), [2, 4, 2, 4]);
    }

    #[test]
    fn a_shuffle_keeps_its_order_and_draws_no_more_than_it_did() {
        let mut random = Random::new(1);
        let mut items: Vec<u32> = (0..24).collect();
        random.shuffle(&mut items[..1]);
        random.shuffle(&mut items);
        assert_eq!(
            items,
            [15, 8, 5, 2, 7, 23, 11, 18, 4, 1, 6, 17, 14, 9, 21, 3, 10, 20, 12, 0, 16, 19, 22, 13]
        );
        assert_eq!(random.next_seed(), 11_004_592_982_271_133_285);
    }

    #[test]
    fn choices_keep_their_items_and_draw_no_more_than_they_did() {
        let mut random = Random::new(1);
        let items = [0, 1, 2, 3, 4, 5];
        assert_eq!(random.choose(&items[..0]), None);
        assert_eq!(random.choose(&items), Some(&3));
        assert_eq!(random.sample(&items, 4), [5, 3, 0, 1]);
        assert_eq!(random.sample(&items, 9), [4, 2, 0, 3, 1, 5]);
        let chosen = [0, 1, 2, 63, 10_000].map(|count| random.choose_streaming(0..count));
        assert_eq!(chosen, [None, Some(0), Some(0), Some(41), Some(5975)]);
        assert_eq!(random.next_seed(), 3_842_787_167_091_133_327);
    }

    #[test]
    fn a_try_keeps_its_sequence() {
        assert_eq!(Random::for_try(1, 3).next_seed(), 12_212_852_551_396_965_246);
    }
}
