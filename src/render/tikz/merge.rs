//! Merges the commands of many frames into one list, in which a command that stays from one frame
//! to the next stands only once.
//!
//! The commands that a frame has in the list are exactly its own, in their own order. So what lies
//! on top stays on top, and every scope that a frame opens is closed.

use std::collections::HashMap;
use std::ops::RangeInclusive;

/// A command, and the consecutive frames that have it.
pub struct Entry {
    pub command: String,
    pub frames: RangeInclusive<usize>,
    /// The index of the entry that is drawn after this one.
    next: Option<usize>,
}

/// The frames so far. The entries form a linked list, so that a frame takes time only in
/// proportion to its own length and that of the one before.
#[derive(Default)]
pub struct MergedFrames {
    entries: Vec<Entry>,
    /// The index of the entry that is drawn first.
    first: Option<usize>,
    /// The indices of the latest frame's entries, in drawing order.
    latest: Vec<usize>,
    frame_count: usize,
}

impl MergedFrames {
    pub fn add_frame(&mut self, commands: Vec<String>) {
        let frame = self.frame_count;
        let kept = self.kept_entries(&commands);
        self.latest.clear();
        for (command, kept) in commands.into_iter().zip(kept) {
            let index = kept.unwrap_or_else(|| self.insert(command, frame));
            let frames = &mut self.entries[index].frames;
            *frames = *frames.start()..=frame;
            self.latest.push(index);
        }
        self.frame_count += 1;
    }

    /// The entries, in drawing order.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        let entry = |index: Option<usize>| index.map(|index| &self.entries[index]);
        std::iter::successors(entry(self.first), move |before| entry(before.next))
    }

    /// For each command, the entry of the latest frame that can stand for it. That is the first
    /// equal one after the entry that was last kept.
    fn kept_entries(&self, commands: &[String]) -> Vec<Option<usize>> {
        let mut positions: HashMap<&str, Vec<usize>> = HashMap::new();
        for (position, &index) in self.latest.iter().enumerate() {
            positions.entry(&self.entries[index].command).or_default().push(position);
        }
        let mut earliest = 0;
        let keep = |command: &String| {
            let equal = positions.get(command.as_str())?;
            let position = *equal.get(equal.partition_point(|&position| position < earliest))?;
            earliest = position + 1;
            Some(self.latest[position])
        };
        commands.iter().map(keep).collect()
    }

    /// Links in a new entry straight after the frame's previous one, and returns its index.
    fn insert(&mut self, command: String, frame: usize) -> usize {
        let index = self.entries.len();
        let link = match self.latest.last() {
            Some(&previous) => &mut self.entries[previous].next,
            None => &mut self.first,
        };
        let next = link.replace(index);
        self.entries.push(Entry { command, frames: frame..=frame, next });
        index
    }
}
