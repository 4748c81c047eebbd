//! Permutations, by fixing one letter after another.

use std::io::Write;

use kurbo::{Rect, Size};

use super::{Topic, boxed, readable, writable};
use crate::error::{Error, Result};
use crate::figure::Sketch;
use crate::figure::strokes::branches;
use crate::host::Job;
use crate::language::say;
use crate::layout::tree::{Branching, Growth};
use crate::layout::{Area, Design};

const MOST_LETTERS_DRAWN: usize = 8;
const MOST_LEAVES: usize = 24;
const MOST_WRITTEN: usize = 11;
/// The shape of a page whose height is not given.
const USUAL_ASPECT: f64 = 1.3;
/// With no more leaves than this, the tree grows down, as the textbooks have it.
const MOST_DOWNWARDS: usize = 6;
/// The most that a letter may have of its box.
const LETTER: f64 = 0.74;

pub struct Permutations {
    /// The prefix, and then the letters to arrange.
    letters: Vec<char>,
    fixed: usize,
}

struct Node {
    letters: Vec<char>,
    fixed: usize,
    depth: usize,
    parent: Option<usize>,
    /// Counted from 0. It is the frame in which the node appears.
    first_leaf: usize,
}

impl Permutations {
    pub fn new(prefix: &str, of: &str) -> Result<Self> {
        let letters = Vec::from_iter(prefix.chars().chain(of.chars()));
        if of.is_empty()
            || letters.iter().any(|letter| letter.is_whitespace() || letter.is_control())
        {
            return Err(Error::input("there must be letters to arrange, with no spaces")
                .hint("try --of abc"));
        }
        Ok(Self { letters, fixed: prefix.chars().count() })
    }

    /// Visits each call of the recursion, with its letters and how many of them are fixed.
    fn walk(
        letters: &mut [char],
        fixed: usize,
        each: &mut dyn FnMut(&[char], usize) -> Result<()>,
    ) -> Result<()> {
        // A last letter is no choice.
        if fixed + 1 >= letters.len() {
            return each(letters, letters.len());
        }
        each(letters, fixed)?;
        for next in fixed..letters.len() {
            if !letters[fixed..next].contains(&letters[next]) {
                // Rotating, unlike swapping, keeps the other letters in their order.
                letters[fixed..=next].rotate_right(1);
                Self::walk(letters, fixed + 1, each)?;
                letters[fixed..=next].rotate_left(1);
            }
        }
        Ok(())
    }

    /// In the order of the calls.
    fn nodes(&self) -> Result<Vec<Node>> {
        let (mut nodes, mut leaves, mut path) = (Vec::<Node>::new(), 0, Vec::new());
        Self::walk(&mut self.letters.clone(), self.fixed, &mut |letters, fixed| {
            let depth = fixed.min(letters.len() - 1) - self.fixed;
            path.truncate(depth);
            nodes.push(Node {
                letters: letters.into(),
                fixed,
                depth,
                parent: path.last().copied(),
                first_leaf: leaves,
            });
            path.push(nodes.len() - 1);
            leaves += usize::from(fixed == letters.len());
            Ok(())
        })?;
        Ok(nodes)
    }
}

impl Topic for Permutations {
    fn figure(&self, in_frames: bool, design: &Design, _: &Job) -> Result<Sketch> {
        readable(self.letters.len(), MOST_LETTERS_DRAWN, "letters (4 different ones to arrange)")?;
        let nodes = self.nodes()?;
        let depth = self.letters.len() - self.fixed - 1;
        let leaves = nodes.iter().filter(|node| node.depth == depth).count();
        readable(leaves, MOST_LEAVES, "arrangements (those of 4 different letters)")?;

        let (box_size, given) = (Size::new(self.letters.len() as f64, 1.0), self.fixed);
        let parents = Vec::from_iter(nodes.iter().map(|node| node.parent));
        let choices = parents.iter().filter(|&&parent| parent == Some(0)).count();
        let grow = |growth, [siblings, cousins, drop]: [f64; 3]| {
            let (sizes, goes_left) = (vec![box_size; depth + 1], &|nth| 2 * nth < choices);
            Branching { parents: &parents, sizes, siblings, cousins, drop, goes_left }.grow(growth)
        };
        let sideways =
            [grow(Growth::Right, [0.2, 0.4, 2.0]), grow(Growth::BothWays, [0.4, 0.8, 1.0])];
        let sideways = sideways.into_iter().filter(|_| leaves > MOST_DOWNWARDS);
        let tree = grow(Growth::Down, [0.5, 0.9, 2.2])
            .or_better(sideways, design.aspect().unwrap_or(USUAL_ASPECT));

        let word = |node: &Node| String::from_iter(&node.letters);
        let captions = Vec::from_iter(nodes.iter().filter(|node| node.depth == depth).map(word));
        let alt = say!(design.language, "permutations", count = leaves, letters = word(&nodes[0]));
        let sketch = Sketch::new(Area::squares(tree.size), alt, move |part, canvas| {
            let shown =
                || nodes.iter().zip(0..).filter(|(node, _)| !in_frames || node.first_leaf <= part);
            let lines = shown().filter_map(|(_, nth): (_, usize)| tree.branches[nth]);
            branches(canvas, lines.map(|line| [line.p0, line.p1]));
            let inks = &canvas.design.inks;
            for ((node, at), (nth, letter)) in shown().flat_map(|placed| {
                std::iter::repeat(placed).zip(placed.0.letters.iter().enumerate())
            }) {
                let fill = if nth < given {
                    inks.fill(1)
                } else if nth < node.fixed {
                    inks.fill(0)
                } else {
                    inks.paper
                };
                boxed(
                    canvas,
                    Rect::from_origin_size(tree.nodes[at].origin() + (nth as f64, 0.0), (1.0, 1.0)),
                    &letter.to_string(),
                    LETTER,
                    fill,
                )?;
            }
            Ok(())
        });
        Ok(if in_frames { sketch.parts(captions) } else { sketch })
    }

    fn admit_text(&self) -> Result<()> {
        writable(self.letters.len() - self.fixed, MOST_WRITTEN, "letters")
    }

    fn write_text(&self, out: &mut dyn Write, _: &Job) -> Result<()> {
        Self::walk(&mut self.letters.clone(), self.fixed, &mut |letters, fixed| {
            if fixed == letters.len() {
                writeln!(out, "{}", String::from_iter(letters))?;
            }
            Ok(())
        })
    }
}
