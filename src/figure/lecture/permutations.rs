//! Permutations, by fixing one letter after another.

use std::io::Write;

use kurbo::{Point, Rect};

use super::{Topic, boxed, branches, readable, writable};
use crate::error::{Error, Result};
use crate::figure::Sketch;
use crate::host::Job;

const MOST_LETTERS_DRAWN: usize = 8;
const MOST_LEAVES: usize = 24;
const MOST_WRITTEN: usize = 11;
/// With more leaves than this, the tree grows to the right rather than down.
const WIDEST: usize = 6;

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
    /// The first and the last leaf below it.
    leaves: (usize, usize),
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
                leaves: (leaves, leaves),
            });
            path.iter().for_each(|&above| nodes[above].leaves.1 = leaves);
            path.push(nodes.len() - 1);
            leaves += usize::from(fixed == letters.len());
            Ok(())
        })?;
        Ok(nodes)
    }
}

impl Topic for Permutations {
    fn figure(&self, in_frames: bool, _: &Job) -> Result<Sketch> {
        readable(
            self.letters.len(),
            MOST_LETTERS_DRAWN,
            "letters, of which 4 different ones are arranged,",
        )?;
        let nodes = self.nodes()?;
        let (leaves, depth) = (nodes[0].leaves.1 + 1, self.letters.len() - self.fixed - 1);
        readable(leaves, MOST_LEAVES, "arrangements (those of 4 different letters)")?;

        let (width, given, is_sideways) = (self.letters.len() as f64, self.fixed, leaves > WIDEST);
        let corner = move |across: f64, depth: usize| match is_sideways {
            true => Point::new(depth as f64 * (width + 4.0), across * 1.15),
            false => Point::new(across * (width + 0.7), depth as f64 * 2.6),
        };
        let place =
            move |node: &Node| corner((node.leaves.0 + node.leaves.1) as f64 / 2.0, node.depth);
        let (exit, entry) = if is_sideways {
            ((width, 0.5), (0.0, 0.5))
        } else {
            ((width / 2.0, 1.0), (width / 2.0, 0.0))
        };
        let size = (corner((leaves - 1) as f64, depth) + (width, 1.0)).to_vec2().to_size();

        let word = |node: &Node| String::from_iter(&node.letters);
        let captions = Vec::from_iter(nodes.iter().filter(|node| node.depth == depth).map(word));
        let alt = format!(
            "The tree of choices that gives the {leaves} arrangements of {}, with the fixed letters marked.",
            word(&nodes[0])
        );
        let sketch = Sketch::new(size, alt, move |part, canvas| {
            let shown = || nodes.iter().filter(|node| !in_frames || node.leaves.0 <= part);
            branches(
                canvas,
                shown().filter_map(|node| {
                    Some([place(&nodes[node.parent?]) + exit, place(node) + entry])
                }),
            );
            let inks = &canvas.design.inks;
            for (node, (nth, letter)) in shown()
                .flat_map(|node| std::iter::repeat(node).zip(node.letters.iter().enumerate()))
            {
                let fill = if nth < given {
                    inks.fill(1)
                } else if nth < node.fixed {
                    inks.fill(0)
                } else {
                    inks.paper
                };
                boxed(
                    canvas,
                    Rect::from_origin_size(place(node) + (nth as f64, 0.0), (1.0, 1.0)),
                    &letter.to_string(),
                    0.66,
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
        Self::walk(&mut self.letters.clone(), self.fixed, &mut |letters, fixed| match fixed
            == letters.len()
        {
            true => Ok(writeln!(out, "{}", String::from_iter(letters))?),
            false => Ok(()),
        })
    }
}
