//! Gives each different value a small number, which is quicker to compare and to store.

use std::borrow::Borrow;
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Different values, numbered in the order in which they first came.
pub struct Numbered<T> {
    pub values: Vec<T>,
    numbers: FxHashMap<T, usize>,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self { values: Vec::new(), numbers: FxHashMap::default() }
    }
}

impl<T: Eq + Hash> Numbered<T> {
    pub fn number<Q>(&mut self, value: &Q) -> usize
    where
        T: Borrow<Q>,
        Q: ToOwned<Owned = T> + Eq + Hash + ?Sized,
    {
        if let Some(&number) = self.numbers.get(value) {
            return number;
        }
        self.numbers.insert(value.to_owned(), self.values.len());
        self.values.push(value.to_owned());
        self.values.len() - 1
    }
}
