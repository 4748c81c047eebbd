//! A list that grows anywhere, and that still tells at once which of two places comes first.
//!
//! Each place has a number, and the numbers rise round a circle. A new place takes the number halfway
//! between its neighbours'. Where those are too close, the next few are spread out first. This is
//! the simple method of Dietz and Sleator, in which an insertion takes amortised logarithmic time.

/// A place in the list. Places are counted in the order in which they were made, from 1.
pub type Place = usize;

/// The place before all others, which holds nothing.
pub const HEAD: Place = 0;

/// How many numbers the circle has.
const CIRCLE: u128 = 1 << 64;

pub struct Order {
    numbers: Vec<u64>,
    /// The place that follows each. The head follows the last.
    next: Vec<Place>,
}

impl Order {
    pub fn new() -> Self {
        Self { numbers: vec![0], next: vec![HEAD] }
    }

    /// A number that is larger for a later place. It holds until the next insertion.
    pub fn rank(&self, place: Place) -> u64 {
        self.numbers[place].wrapping_sub(self.numbers[HEAD])
    }

    /// Makes a place straight after another.
    pub fn insert_after(&mut self, before: Place) -> Place {
        self.spread_after(before);
        let after = self.next[before];
        let half_gap = self.distance(before, after) / 2;
        let place = self.numbers.len();
        self.numbers.push(self.numbers[before].wrapping_add(half_gap as u64));
        self.next.push(after);
        self.next[before] = place;
        place
    }

    /// All the places but the head, from first to last.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let all = std::iter::successors(Some(self.next[HEAD]), |&place| Some(self.next[place]));
        all.take_while(|&place| place != HEAD)
    }

    /// How far it is round the circle from one place to another, or back to itself.
    fn distance(&self, from: Place, to: Place) -> u128 {
        if from == to { CIRCLE } else { self.numbers[to].wrapping_sub(self.numbers[from]).into() }
    }

    /// Spaces evenly the fewest places after `start` that span more than the square of their count.
    fn spread_after(&mut self, start: Place) {
        let mut end = self.next[start];
        let mut count = 1;
        while self.distance(start, end) <= count * count {
            end = self.next[end];
            count += 1;
        }
        let span = self.distance(start, end);
        let mut place = start;
        for nth in 1..count {
            place = self.next[place];
            self.numbers[place] = self.numbers[start].wrapping_add((span * nth / count) as u64);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_rise_wherever_the_list_grows() {
        let choices: [fn(usize) -> usize; 4] = [|_| 0, |len| len - 1, |len| len / 2, |len| 7 % len];
        for choose in choices {
            let mut order = Order::new();
            let mut expected = vec![HEAD];
            for _ in 0..3000 {
                let index = choose(expected.len());
                expected.insert(index + 1, order.insert_after(expected[index]));
            }
            assert_eq!(order.places().collect::<Vec<_>>(), expected[1..]);
            assert!(expected.is_sorted_by(|&a, &b| order.rank(a) < order.rank(b)));
        }
    }
}
