//! `lecture permutations`: every arrangement of some letters, found by fixing one letter after
//! another.

use std::io::Write;
use std::sync::Arc;

use kurbo::{Rect, Size};

use super::limits::{check_drawable, check_writable};
use super::{Topic, text_box};
use crate::error::{Error, Result};
use crate::figure::Sketch;
use crate::figure::strokes::draw_branches;
use crate::host::Job;
use crate::language::say;
use crate::layout::tree::{Gaps, Growth, Tree, TreeShape};
use crate::layout::{Canvas, Design, Span, SpanSize};
use crate::message::message;
use crate::option::Key;
use crate::recipe::spec::Spec;
use crate::recipe::{Log, Plan};

const MOST_LETTERS_DRAWN: usize = 8;
const MOST_LEAVES_DRAWN: usize = 24;
const MOST_LETTERS_WRITTEN: usize = 11;
/// The shape of page that is assumed if the height is not given.
const DEFAULT_ASPECT: f64 = 1.3;
/// With no more leaves than this, the tree grows down, as the textbooks have it.
const MOST_LEAVES_DOWNWARDS: usize = 6;
/// The gaps in a tree that grows in each direction. The box of a letter is one square.
const GAPS_DOWN: Gaps = Gaps { siblings: 0.5, cousins: 0.9, levels: 2.2 };
const GAPS_RIGHT: Gaps = Gaps { siblings: 0.2, cousins: 0.4, levels: 2.0 };
const GAPS_BOTH_WAYS: Gaps = Gaps { siblings: 0.4, cousins: 0.8, levels: 1.0 };
/// The largest size of a letter.
const LETTER_SIZE: Span = Span::squares(0.74);

pub fn spec() -> Spec {
    super::spec("permutations", "The tree of choices that arranges some letters", topic)
        .examples("Examples:\n  triomino lecture permutations --of abc --prefix d -o tree.png")
        .with(&[Key::OF, Key::PREFIX, Key::SQUARE_COLOUR])
}

fn topic(plan: &Plan, _: &mut Log) -> Result<Arc<dyn Topic>> {
    let options = &plan.recipe.figure;
    let topic = Permutations::new(options.prefix.as_deref().unwrap_or_default(), &options.of());
    Ok(Arc::new(topic.map_err(|error| error.about(Key::OF))?))
}

pub struct Permutations {
    /// The prefix, and then the letters to arrange.
    letters: Vec<char>,
    prefix_length: usize,
}

/// One call of the recursion, as a node of the tree.
struct Call {
    letters: Vec<char>,
    /// How many of the letters, from the first, have their final places.
    fixed: usize,
    parent: Option<usize>,
    /// The index of the first leaf at or below this node, which is the frame that it appears in.
    first_leaf: usize,
}

impl Call {
    fn is_leaf(&self) -> bool {
        self.fixed == self.letters.len()
    }

    fn word(&self) -> String {
        self.letters.iter().collect()
    }
}

/// Visits each call of the recursion, with its letters and how many of them are fixed.
fn walk(
    letters: &mut [char],
    fixed: usize,
    visit: &mut dyn FnMut(&[char], usize) -> Result<()>,
) -> Result<()> {
    // A last letter is no choice, so it counts as fixed.
    if fixed + 1 >= letters.len() {
        return visit(letters, letters.len());
    }
    visit(letters, fixed)?;
    for next in fixed..letters.len() {
        let is_repeat = letters[fixed..next].contains(&letters[next]);
        if !is_repeat {
            // Rotating, unlike swapping, keeps the other letters in their order.
            letters[fixed..=next].rotate_right(1);
            walk(letters, fixed + 1, visit)?;
            letters[fixed..=next].rotate_left(1);
        }
    }
    Ok(())
}

impl Permutations {
    /// The arrangements of the letters in `of`, each of which starts with `prefix`.
    pub fn new(prefix: &str, of: &str) -> Result<Self> {
        let letters: Vec<char> = prefix.chars().chain(of.chars()).collect();
        let has_space = letters.iter().any(|letter| letter.is_whitespace() || letter.is_control());
        if of.is_empty() || has_space {
            return Err(Error::input("there must be letters to arrange, with no spaces")
                .hint(message!("try [of=abc]")));
        }
        Ok(Self { letters, prefix_length: prefix.chars().count() })
    }

    /// All the calls, in the order in which they are made.
    fn calls(&self) -> Result<Vec<Call>> {
        let mut calls: Vec<Call> = Vec::new();
        let mut leaves = 0;
        // The indices of the calls that have not yet returned.
        let mut stack = Vec::new();
        walk(&mut self.letters.clone(), self.prefix_length, &mut |letters, fixed| {
            let depth = fixed.min(letters.len() - 1) - self.prefix_length;
            stack.truncate(depth);
            let parent = stack.last().copied();
            let call = Call { letters: letters.into(), fixed, parent, first_leaf: leaves };
            if call.is_leaf() {
                leaves += 1;
            }
            stack.push(calls.len());
            calls.push(call);
            Ok(())
        })?;
        Ok(calls)
    }

    /// Places the calls, in the direction that best suits a page of some shape.
    fn lay_out(&self, calls: &[Call], leaves: usize, aspect: f64) -> Tree {
        let parents: Vec<Option<usize>> = calls.iter().map(|call| call.parent).collect();
        let first_choices = parents.iter().filter(|&&parent| parent == Some(0)).count();
        let levels = self.letters.len() - self.prefix_length;
        let shape = TreeShape {
            parents: &parents,
            sizes: vec![Size::new(self.letters.len() as f64, 1.0); levels],
            goes_left: &|choice| 2 * choice < first_choices,
        };
        let down = shape.lay_out(Growth::Down, GAPS_DOWN);
        if leaves <= MOST_LEAVES_DOWNWARDS {
            return down;
        }
        down.or_better(shape.lay_out(Growth::Right, GAPS_RIGHT), aspect)
            .or_better(shape.lay_out(Growth::BothWays, GAPS_BOTH_WAYS), aspect)
    }
}

impl Topic for Permutations {
    fn figure(&self, in_frames: bool, design: &Design, _: &Job) -> Result<Sketch> {
        check_drawable(
            self.letters.len(),
            MOST_LETTERS_DRAWN,
            "letters (4 different ones to arrange)",
        )?;
        let calls = self.calls()?;
        let words: Vec<String> =
            calls.iter().filter(|call| call.is_leaf()).map(Call::word).collect();
        check_drawable(
            words.len(),
            MOST_LEAVES_DRAWN,
            "arrangements (those of 4 different letters)",
        )?;

        let tree = self.lay_out(&calls, words.len(), design.aspect().unwrap_or(DEFAULT_ASPECT));
        let prefix_length = self.prefix_length;
        let sketch = Sketch::new(
            SpanSize::squares(tree.size),
            say!(design.language, "permutations", count = words.len(), letters = calls[0].word()),
            |scale, _| text_box::needs(LETTER_SIZE, scale),
            move |part, canvas| {
                let shown = if in_frames {
                    calls.partition_point(|call| call.first_leaf <= part)
                } else {
                    calls.len()
                };
                draw(&calls[..shown], &tree, prefix_length, canvas)
            },
        );
        Ok(if in_frames { sketch.with_parts(words) } else { sketch })
    }

    fn check_text_length(&self) -> Result<()> {
        check_writable(self.letters.len() - self.prefix_length, MOST_LETTERS_WRITTEN, "letters")
    }

    fn write_text(&self, out: &mut dyn Write, _: &Job) -> Result<()> {
        walk(&mut self.letters.clone(), self.prefix_length, &mut |letters, fixed| {
            if fixed == letters.len() {
                writeln!(out, "{}", letters.iter().collect::<String>())?;
            }
            Ok(())
        })
    }
}

/// Draws the first calls of a tree. The prefix and the fixed letters each have a colour.
fn draw(calls: &[Call], tree: &Tree, prefix_length: usize, canvas: &mut Canvas) -> Result<()> {
    let inks = &canvas.design.inks;
    draw_branches(tree.branches[..calls.len()].iter().flatten().copied(), canvas);
    for (call, node) in calls.iter().zip(&tree.nodes) {
        for (place, letter) in call.letters.iter().enumerate() {
            let fill = if place < prefix_length {
                inks.fill(1)
            } else if place < call.fixed {
                inks.fill(0)
            } else {
                inks.free_square
            };
            let rect = Rect::from_origin_size(node.origin() + (place as f64, 0.0), (1.0, 1.0));
            text_box::draw(rect, &letter.to_string(), LETTER_SIZE, fill, canvas)?;
        }
    }
    Ok(())
}
