//! A cache of bounded size, for what is laid out once to be checked and again to be painted.
//!
//! A laid-out page takes more memory than it does in a PDF. A class's pages are all kept, and so
//! made only once, while most of a whole school's are made again when they are needed.

use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::error::Result;

/// How many values are kept for good.
const MOST_KEPT: usize = 128;

/// Holds the first values that were made, and the latest. Pages are asked for in order, again and
/// again, so a cache that dropped the oldest would never have the one that is wanted.
pub struct Memo<K, V>(Mutex<Values<K, V>>);

struct Values<K, V> {
    first: FxHashMap<K, Arc<V>>,
    latest: Option<(K, Arc<V>)>,
}

impl<K: Hash + Eq, V> Memo<K, V> {
    pub fn new() -> Self {
        Self(Mutex::new(Values { first: FxHashMap::default(), latest: None }))
    }

    /// The value for a key. `make` must give the same one each time, and may not use this memo.
    pub fn get(&self, key: K, make: impl FnOnce() -> Result<V>) -> Result<Arc<V>> {
        let Values { first, latest } = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let if_latest = latest.as_ref().filter(|(known, _)| *known == key).map(|(_, value)| value);
        if let Some(value) = first.get(&key).or(if_latest) {
            return Ok(value.clone());
        }
        let value = Arc::new(make()?);
        if first.len() < MOST_KEPT {
            first.insert(key, value.clone());
        } else {
            *latest = Some((key, value.clone()));
        }
        Ok(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_values_and_the_latest_stay_in_memory() {
        let memo = Memo::new();
        let count = 3 * MOST_KEPT;
        let made: Vec<_> =
            (0..count).map(|key| Arc::downgrade(&memo.get(key, || Ok(key)).unwrap())).collect();
        let alive: Vec<_> = made.iter().filter_map(|value| Some(*value.upgrade()?)).collect();
        assert_eq!(alive, (0..MOST_KEPT).chain([count - 1]).collect::<Vec<_>>());
        for key in alive {
            assert_eq!(*memo.get(key, || Ok(usize::MAX)).unwrap(), key);
        }
    }
}
