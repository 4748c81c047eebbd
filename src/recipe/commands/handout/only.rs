//! Finds the pupils whose pages are to be printed, from their names and numbers.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::board::place::DASHES;
use crate::error::{Error, Result};
use crate::handout::Pupil;
use crate::message::catalogued;
use crate::option::Key;
use crate::words::nearest;

/// An error lists at most this many of the pupils whom a word could mean.
const MOST_CANDIDATES: usize = 5;

/// The indices of the wanted pupils, in the order of the class. If none is named, all are wanted.
pub fn chosen_pupils(wanted: &[String], pupils: &[Pupil]) -> Result<Vec<usize>> {
    if wanted.is_empty() {
        return Ok((0..pupils.len()).collect());
    }
    let register = Register::new(pupils);
    let mut is_chosen = vec![false; pupils.len()];
    for text in wanted {
        register.choose(text, &mut is_chosen).map_err(|error| error.about(Key::ONLY))?;
    }
    Ok((0..pupils.len()).filter(|&index| is_chosen[index]).collect())
}

/// The pupils, ready to be looked up in any letter case.
struct Register<'a> {
    pupils: &'a [Pupil],
    /// The indices of the pupils who have each whole name.
    by_name: BTreeMap<String, Vec<usize>>,
    /// The indices of the pupils who have each word in their name.
    by_word: BTreeMap<String, Vec<usize>>,
}

impl<'a> Register<'a> {
    fn new(pupils: &'a [Pupil]) -> Self {
        let mut register = Self { pupils, by_name: BTreeMap::new(), by_word: BTreeMap::new() };
        for (index, pupil) in pupils.iter().enumerate() {
            let name = folded(&pupil.name);
            for word in name.split([' ', ',']).filter(|word| !word.is_empty()) {
                let bearers = register.by_word.entry(word.into()).or_default();
                if bearers.last() != Some(&index) {
                    bearers.push(index);
                }
            }
            if !name.is_empty() {
                register.by_name.entry(name).or_default().push(index);
            }
        }
        register
    }

    /// Marks the pupils that a text stands for. It is a whole name, or else numbers and ranges, or
    /// else a word that only one name has.
    fn choose(&self, text: &str, is_chosen: &mut [bool]) -> Result<()> {
        let name = folded(text);
        if let Some(namesakes) = self.by_name.get(&name) {
            for &index in namesakes {
                is_chosen[index] = true;
            }
        } else if let Some(ranges) = text.split(',').map(range).collect::<Option<Vec<_>>>() {
            for numbers in ranges {
                is_chosen[self.indices(numbers, text)?].fill(true);
            }
        } else {
            match self.by_word.get(&name).map(Vec::as_slice) {
                Some(&[index]) => is_chosen[index] = true,
                Some(several) => return Err(self.ambiguous(text, several)),
                None => return Err(self.unknown(text)),
            }
        }
        Ok(())
    }

    /// The indices of the pupils with some numbers, which `text` has asked for.
    fn indices(&self, numbers: RangeInclusive<usize>, text: &str) -> Result<RangeInclusive<usize>> {
        let (first, last) = numbers.into_inner();
        let count = self.pupils.len();
        if first == 0 || first > last {
            return Err(Error::input(catalogued!("not-a-pupil-number", text))
                .hint(catalogued!("not-a-pupil-number-hint")));
        }
        if last > count {
            return Err(Error::input(catalogued!("no-such-pupil-number", last, count))
                .hint(catalogued!("give-whole-class")));
        }
        Ok(first - 1..=last - 1)
    }

    fn ambiguous(&self, text: &str, candidates: &[usize]) -> Error {
        let describe = |&index: &usize| format!("{} ({})", self.pupils[index].name, index + 1);
        let listed: Vec<_> = candidates.iter().take(MOST_CANDIDATES).map(describe).collect();
        Error::input(catalogued!("pupil-ambiguous", text, count = candidates.len()))
            .hint(catalogued!("pupil-ambiguous-hint", names = listed.join("; ")))
    }

    fn unknown(&self, text: &str) -> Error {
        let error = Error::input(catalogued!("no-such-pupil", text));
        if self.by_name.is_empty() {
            return error.hint(catalogued!("give-list-or-number"));
        }
        let known = self.by_name.keys().chain(self.by_word.keys()).map(String::as_str);
        let bearers = nearest(text, known)
            .and_then(|near| self.by_name.get(near).or_else(|| self.by_word.get(near)));
        match bearers.and_then(|bearers| bearers.first()) {
            Some(&index) => {
                error.hint(catalogued!("did-you-mean", name = &self.pupils[index].name))
            }
            None => error.hint(catalogued!("name-as-listed")),
        }
    }
}

/// A name in lower case, with single spaces between its words.
fn folded(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The numbers that a text such as `3` or `3-7` stands for.
fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once(DASHES).unwrap_or((text, text));
    Some(first.trim().parse().ok()?..=last.trim().parse().ok()?)
}
