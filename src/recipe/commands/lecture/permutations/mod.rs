//! `lecture permutations`: every arrangement of some letters, found by fixing one letter after
//! another.

mod trace;

use std::io::Write;
use std::sync::Arc;

use kurbo::{Rect, Size};

use super::limits::{check_drawable, check_traceable, check_writable};
use super::{Topic, text_box};
use crate::error::{Error, Result};
use crate::figure::Sketch;
use crate::figure::strokes::draw_branches;
use crate::figure::trace::TraceFigure;
use crate::host::Job;
use crate::language::say;
use crate::layout::tree::{Gaps, Growth, Tree, TreeShape};
use crate::layout::{Canvas, Design, Room, SpanSize};
use crate::message::{Message, catalogued};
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
/// The directions in which a tree can grow, each with its usual gaps. A box is one square high.
const GROWTHS: [(Growth, Gaps); 3] = [
    (Growth::Down, Gaps { siblings: 0.5, cousins: 0.9, levels: 2.2 }),
    (Growth::Right, Gaps { siblings: 0.2, cousins: 0.4, levels: 2.0 }),
    (Growth::BothWays, Gaps { siblings: 0.4, cousins: 0.8, levels: 1.0 }),
];
/// The directions with their least gaps, for a page on which the letters would otherwise be too small.
const TIGHT_GROWTHS: [(Growth, Gaps); 3] = [
    (Growth::Down, Gaps { siblings: 0.3, cousins: 0.6, levels: 1.5 }),
    (Growth::Right, Gaps { siblings: 0.1, cousins: 0.25, levels: 1.0 }),
    (Growth::BothWays, Gaps { siblings: 0.06, cousins: 0.16, levels: 0.7 }),
];
/// In a tight tree, a box is this many squares wider than the widest letter.
const TIGHT_PADDING: f64 = 0.2;
/// To fill a page, the gap between levels may grow by this many squares.
const MOST_STRETCH: f64 = 2.5;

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
#[derive(Clone)]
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
    for_each_choice(letters, fixed, |letters| walk(letters, fixed + 1, visit))
}

/// Brings each different letter after the first `fixed` to the next place in turn, and visits the
/// result.
fn for_each_choice(
    letters: &mut [char],
    fixed: usize,
    mut visit: impl FnMut(&mut [char]) -> Result<()>,
) -> Result<()> {
    for next in fixed..letters.len() {
        let is_repeat = letters[fixed..next].contains(&letters[next]);
        if !is_repeat {
            // Rotating, unlike swapping, keeps the other letters in their order.
            letters[fixed..=next].rotate_right(1);
            visit(letters)?;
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
            return Err(Error::input(catalogued!("no-letters"))
                .hint(catalogued!("try", setting = Message::setting(Key::OF, "abc"))));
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

    /// All the calls, if their tree can be read.
    fn drawable_calls(&self) -> Result<Vec<Call>> {
        let letters = self.letters.len();
        check_drawable(letters, MOST_LETTERS_DRAWN, catalogued!("noun-letters-drawn"))?;
        let calls = self.calls()?;
        let leaves = calls.iter().filter(|call| call.is_leaf()).count();
        check_drawable(leaves, MOST_LEAVES_DRAWN, catalogued!("noun-arrangements-drawn"))?;
        Ok(calls)
    }

    /// Places the calls to suit the page. The usual tree gives way if its letters would be smaller
    /// than the text's size, to the first that holds them, or else to the one that comes closest.
    fn lay_out(&self, calls: &[Call], room: Room, design: &Design) -> Result<Tree> {
        let parents: Vec<Option<usize>> = calls.iter().map(|call| call.parent).collect();
        let first_choices = parents.iter().filter(|&&parent| parent == Some(0)).count();
        let levels = self.letters.len() - self.prefix_length;
        let tree_of = |((growth, gaps), box_width): Form| {
            let shape = TreeShape {
                parents: &parents,
                sizes: vec![Size::new(self.letters.len() as f64 * box_width, 1.0); levels],
                goes_left: &|choice| 2 * choice < first_choices,
            };
            shape.lay_out(growth, gaps)
        };

        let roomy = GROWTHS.map(|growth| (growth, 1.0));
        let mut usual = roomy[0];
        if calls.iter().filter(|call| call.is_leaf()).count() > MOST_LEAVES_DOWNWARDS {
            let aspect = design.aspect().unwrap_or(DEFAULT_ASPECT);
            for form in roomy {
                if tree_of(form).is_better_than(&tree_of(usual), aspect) {
                    usual = form;
                }
            }
        }
        let mut widest: f64 = 0.0;
        for letter in &self.letters {
            widest = widest.max(text_box::text_width(&letter.to_string(), None, &design.font)?);
        }
        let tight = TIGHT_GROWTHS.map(|growth| (growth, (widest + TIGHT_PADDING).min(1.0)));
        let forms = [usual, tight[0], roomy[1], roomy[2], tight[1], tight[2]];
        let square = |&form: &Form| room.square_for(tree_of(form).size);
        let ((growth, mut gaps), box_width) = forms
            .into_iter()
            .find(|&form| text_box::holds_text(room, tree_of(form).size))
            .or_else(|| forms.into_iter().max_by(|a, b| square(a).total_cmp(&square(b))))
            .unwrap_or(usual);

        let spare = room.spare(tree_of(((growth, gaps), box_width)).size);
        let along = match growth {
            Growth::Down => spare.height,
            Growth::Right => spare.width,
            Growth::BothWays => spare.width / 2.0,
        };
        gaps.levels += (along / (levels.max(2) - 1) as f64).min(MOST_STRETCH);
        Ok(tree_of(((growth, gaps), box_width)))
    }
}

/// The alt text of the tree of some calls.
fn alt(calls: &[Call], design: &Design) -> String {
    let count = calls.iter().filter(|call| call.is_leaf()).count();
    say!(design.language, "permutations", count = count, letters = calls[0].word())
}

/// How a tree grows, and the width of a letter's box in squares.
type Form = ((Growth, Gaps), f64);

impl Topic for Permutations {
    fn figure(&self, in_frames: bool, design: &Design, _: &Job) -> Result<Sketch> {
        let calls = self.drawable_calls()?;
        let words: Vec<String> =
            calls.iter().filter(|call| call.is_leaf()).map(Call::word).collect();
        let tree = self.lay_out(&calls, Room::new(design, in_frames)?, design)?;
        let prefix_length = self.prefix_length;
        let sketch = Sketch::new(
            SpanSize::squares(tree.size),
            alt(&calls, design),
            |scale, _| text_box::needs(scale),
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

    fn trace(&self, design: &Design, _: &Job) -> Result<TraceFigure> {
        check_traceable(self.letters.len(), MOST_LETTERS_DRAWN, catalogued!("noun-letters"))?;
        let calls = self.calls()?;
        let leaves = calls.iter().filter(|call| call.is_leaf()).count();
        check_traceable(leaves, MOST_LEAVES_DRAWN, catalogued!("noun-arrangements"))?;
        let alt = alt(&calls, design);
        trace::figure(self, calls, alt, design)
    }

    fn check_text_length(&self) -> Result<()> {
        check_writable(
            self.letters.len() - self.prefix_length,
            MOST_LETTERS_WRITTEN,
            catalogued!("noun-letters"),
        )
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
            let width = node.width() / call.letters.len() as f64;
            let corner = node.origin() + (place as f64 * width, 0.0);
            let rect = Rect::from_origin_size(corner, (width, 1.0));
            text_box::draw(rect, &letter.to_string(), None, fill, canvas)?;
        }
    }
    Ok(())
}
