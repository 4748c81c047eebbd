//! Merges the lists of several frames into one list, which keeps the order of each.
//!
//! A frame takes over as many entries as it can without crossing itself. They are a longest rising
//! subsequence of the places that its items have already. Only the other items get new entries, so
//! the list grows with what changes. Most of a frame goes on as the one before did, and such an item
//! is given its place without a search.

mod order;

use std::cmp::Reverse;
use std::hash::Hash;
use std::ops::Range;

use order::{HEAD, Order, Place};
use rustc_hash::FxHashMap;

/// An item has several entries if frames disagree about its order. Only this many of the most
/// recently used are tried again, which bounds the work for each item.
const MOST_CANDIDATES: usize = 4;

/// The frames in which something shows, as rising ranges that do not touch.
pub type Showing = Vec<Range<usize>>;

/// An item at one place in the merged list.
pub struct Entry<T> {
    pub item: T,
    pub showing: Showing,
}

pub struct Timeline<T> {
    order: Order,
    /// The entry at each place but the head.
    entries: Vec<Entry<T>>,
    /// The places of each item, with the most recently used first. Unused slots hold the head.
    candidates: FxHashMap<T, [Place; MOST_CANDIDATES]>,
    /// The places of the latest frame, from back to front.
    latest: Vec<Place>,
    frames: usize,
}

/// The end of a rising subsequence.
struct Link {
    /// The index of an item in its frame.
    index: usize,
    place: Place,
    /// The index of the link before it.
    previous: Option<usize>,
}

impl<T: Copy + Eq + Hash> Timeline<T> {
    pub fn new() -> Self {
        Self {
            order: Order::new(),
            entries: Vec::new(),
            candidates: FxHashMap::default(),
            latest: Vec::new(),
            frames: 0,
        }
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn add_frame(&mut self, items: &[T]) {
        let frame = self.frames;
        self.frames += 1;
        let kept = self.places_to_keep(items);
        self.latest.clear();
        for (&item, kept) in items.iter().zip(kept) {
            let place = kept.unwrap_or_else(|| {
                self.entries.push(Entry { item, showing: Vec::new() });
                self.order.insert_after(self.latest.last().copied().unwrap_or(HEAD))
            });
            match self.entries[place - 1].showing.last_mut() {
                Some(range) if range.end == frame => range.end += 1,
                _ => {
                    self.entries[place - 1].showing.push(frame..frame + 1);
                    self.put_first(item, place);
                }
            }
            self.latest.push(place);
        }
    }

    /// The entries, from back to front.
    pub fn entries(&self) -> impl Iterator<Item = &Entry<T>> {
        self.order.places().map(|place| &self.entries[place - 1])
    }

    /// Records that a place is the one that its item has used most recently.
    fn put_first(&mut self, item: T, place: Place) {
        let places = self.candidates.entry(item).or_insert([HEAD; MOST_CANDIDATES]);
        let slot = places.iter().position(|&other| other == place).unwrap_or(MOST_CANDIDATES - 1);
        places[..=slot].rotate_right(1);
        places[0] = place;
    }

    /// The places that an item may take over, from front to back. Unused slots hold the head.
    ///
    /// `expected` is the index in the latest frame at which the new one is likely to go on, and is
    /// moved past the item.
    fn places_of(&self, item: &T, expected: &mut usize) -> [Place; MOST_CANDIDATES] {
        let mut places = [HEAD; MOST_CANDIDATES];
        if let Some(&place) = self.latest.get(*expected)
            && self.entries[place - 1].item == *item
        {
            *expected += 1;
            places[0] = place;
        } else if let Some(known) = self.candidates.get(item) {
            let rank = |&place: &Place| self.order.rank(place);
            if let Ok(index) = self.latest.binary_search_by_key(&rank(&known[0]), rank) {
                *expected = index + 1;
            }
            places = *known;
            places.sort_unstable_by_key(|place| Reverse(rank(place)));
        }
        places
    }

    /// For each item of a frame, the place that it takes over, if any.
    fn places_to_keep(&self, items: &[T]) -> Vec<Option<Place>> {
        let mut links: Vec<Link> = Vec::with_capacity(items.len());
        // For each length, this has the lowest rank that a subsequence ends at, and its link.
        let mut ends: Vec<(u64, usize)> = Vec::with_capacity(items.len());
        let mut expected = 0;
        for (index, item) in items.iter().enumerate() {
            let places = self.places_of(item, &mut expected);
            // In falling order, no subsequence can take two places of one item.
            for place in places.into_iter().take_while(|&place| place != HEAD) {
                let rank = self.order.rank(place);
                let length = match ends.last() {
                    Some(&(last, _)) if last < rank => ends.len(),
                    _ => ends.partition_point(|&(end, _)| end < rank),
                };
                let end = (rank, links.len());
                let previous = length.checked_sub(1).map(|shorter| ends[shorter].1);
                links.push(Link { index, place, previous });
                match ends.get_mut(length) {
                    Some(higher) => *higher = end,
                    None => ends.push(end),
                }
            }
        }

        let mut kept = vec![None; items.len()];
        let mut next = ends.last().map(|&(_, link)| link);
        while let Some(link) = next {
            let Link { index, place, previous } = links[link];
            kept[index] = Some(place);
            next = previous;
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn merged(frames: &[impl AsRef<[u8]>]) -> Timeline<u8> {
        let mut timeline = Timeline::new();
        for frame in frames {
            timeline.add_frame(frame.as_ref());
        }
        timeline
    }

    #[test]
    fn an_item_is_repeated_only_if_its_order_changes() {
        assert_eq!(merged(&["abc", "ac", "abcd", "", "bd"]).len(), 4);
        assert_eq!(merged(&["abc", "bca", "abc", "bca"]).len(), 4);
    }

    #[test]
    fn every_frame_reads_back_in_its_own_order() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut frames: Vec<Vec<u8>> = Vec::new();
        for _ in 0..300 {
            let length = random.random_range(0..20);
            frames.push((0..length).map(|_| random.random_range(0..8)).collect());
        }
        let timeline = merged(&frames);
        for (index, frame) in frames.iter().enumerate() {
            let shows = |entry: &&Entry<u8>| entry.showing.iter().any(|run| run.contains(&index));
            let shown: Vec<_> = timeline.entries().filter(shows).map(|entry| entry.item).collect();
            assert_eq!(&shown, frame);
        }
    }
}
