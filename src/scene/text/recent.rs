//! A cache of shaped lines. The pages of a handout repeat nearly all their text.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::han::HanStyle;
use super::line::Line;
use super::prose::Prose;
use crate::error::Result;

/// A cache that has this many lines drops them all before it takes another.
const MOST_LINES: usize = 256;
/// A text with more bytes than this is not cached.
const LONGEST_TEXT: usize = 400;

/// All that prose without formulas consists of.
type Key = (String, usize, bool, HanStyle);

/// The lines that one font has lately shaped.
#[derive(Default)]
pub struct RecentLines(Mutex<BTreeMap<Key, Line>>);

impl RecentLines {
    /// The line for some prose, which comes from `shape` unless it is known.
    pub fn get(&self, prose: Prose, shape: impl FnOnce(Prose) -> Result<Line>) -> Result<Line> {
        let Prose { text, formulas, label_length, is_rtl, han } = &prose;
        if text.is_empty() || text.len() > LONGEST_TEXT || !formulas.is_empty() {
            return shape(prose);
        }
        let key = (text.clone(), *label_length, *is_rtl, *han);
        if let Some(line) = self.lines().get(&key) {
            return Ok(line.clone());
        }
        let line = shape(prose)?;
        let mut lines = self.lines();
        if lines.len() == MOST_LINES {
            lines.clear();
        }
        lines.insert(key, line.clone());
        Ok(line)
    }

    fn lines(&self) -> MutexGuard<'_, BTreeMap<Key, Line>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
