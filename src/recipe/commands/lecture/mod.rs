//! `lecture`: other classic recursions, in the same look as the boards.
//!
//! Each is a [`Topic`] in a file or a folder of its own, and they share `limits.rs` and
//! `text_box.rs`.

pub mod hanoi;
mod limits;
pub mod merge_sort;
pub mod permutations;
pub mod queens;
mod text_box;

use std::io::Write;
use std::sync::Arc;

use super::groups::{FORMAT, SERIES, SHORT_STYLE_HELP, figure_spec, output_help};
use crate::error::{Error, Result};
use crate::export::Format;
use crate::export::output::Output;
use crate::figure::Sketch;
use crate::figure::trace::TraceFigure;
use crate::host::Job;
use crate::layout::Design;
use crate::message::catalogued;
use crate::option::Key;
use crate::recipe::arrange::{self, Drawing};
use crate::recipe::options::Layout;
use crate::recipe::spec::{ChooseTopic, Family, Members, Spec, Work};
use crate::recipe::{Context, Plan, Product, idle, target};

static FAMILY: Family = Family {
    name: "lecture",
    about: "Draw the other classic recursions in the same look",
    members: Members::Subcommands,
    examples: "\
With no -o, each prints txt.

Examples:
  triomino lecture merge-sort --values 5,-2,9,1,7 -o sort.pdf
  triomino lecture hanoi --discs 4 -o hanoi.gif
  triomino lecture hanoi --trace -o trace.pdf
  triomino lecture permutations --of abc -o choices.svg
  triomino lecture queens --size 6 --all -o queens.png",
};

/// One lecture's algorithm with its input, which can be drawn or written as text.
pub trait Topic: Send + Sync {
    /// The figure. `in_frames` says whether its parts will be seen one at a time.
    fn figure(&self, in_frames: bool, design: &Design, job: &Job) -> Result<Sketch>;

    /// The recursion, call by call.
    fn trace(&self, design: &Design, job: &Job) -> Result<TraceFigure>;

    /// Refuses an input whose text would be too long.
    fn check_text_length(&self) -> Result<()>;

    /// Streams the text, in memory that does not grow with it.
    fn write_text(&self, out: &mut dyn Write, job: &Job) -> Result<()>;
}

/// The start of the specification of one lecture.
fn spec(word: &'static str, about: &'static str, topic: ChooseTopic) -> Spec {
    let outputs = output_help(|format| format.is_picture() || format == Format::Txt);
    figure_spec(word, about, target::files_or_stream, Work::Lecture(topic))
        .in_family(&FAMILY)
        .with(FORMAT)
        .with(SERIES)
        .with(&[Key::TRACE, Key::CAPTION])
        .help(Key::OUTPUT, format!("{outputs} [default: txt to standard output]"))
        .help(Key::STYLE_FILE, SHORT_STYLE_HELP)
        .help(
            Key::CELL,
            "The side of one box or square, or the thickness of a disc, such as 40 or 5mm",
        )
        .help(Key::TITLE, "A heading")
}

/// A topic as text or as a picture, whichever each target is to get.
pub fn make(topic: Arc<dyn Topic>, plan: &Plan, cx: &mut Context) -> Result<Product> {
    let design = cx.load_design(plan)?;
    let mut product = Product::default();
    for target in &plan.targets {
        match target.format() {
            Some(Format::Txt) if plan.recipe.figure.trace() => {
                let text = topic.trace(&design, cx.job)?.text();
                let output = Output::new(move |out, _| Ok(out.write_all(text.as_bytes())?));
                product.add_output(target, output);
            }
            Some(Format::Txt) => {
                topic.check_text_length()?;
                let topic = topic.clone();
                product.add_output(target, Output::new(move |out, job| topic.write_text(out, job)));
            }
            Some(format) if !format.is_picture() => {
                return Err(Error::input(catalogued!("lecture-format", format))
                    .hint(catalogued!("lecture-format-hint"))
                    .about(Key::OUTPUT));
            }
            _ => {
                let design = arrange::design_for(target, &design);
                let drawing = on_own_page(topic.clone(), plan, design.clone(), cx.job);
                let picture = arrange::for_target(&drawing, target, plan, &design, &mut cx.log)?;
                product.add_picture(target, picture);
            }
        }
    }
    idle::in_pictures(plan, &product.pictures, &mut cx.log);
    Ok(product)
}

/// A topic as one part of a larger figure.
pub fn drawing<'a>(
    topic: Arc<dyn Topic>,
    plan: &Plan,
    design: &Design,
    job: &'a Job<'a>,
) -> Drawing<'a> {
    on_own_page(topic, plan, design.for_part(), job)
}

/// A topic whose proportions suit the page of a design.
fn on_own_page<'a>(
    topic: Arc<dyn Topic>,
    plan: &Plan,
    design: Design,
    job: &'a Job<'a>,
) -> Drawing<'a> {
    if plan.recipe.figure.trace() {
        return Drawing::by_layout(move |_| topic.trace(&design, job));
    }
    Drawing::by_layout(move |layout| topic.figure(layout == Layout::Frames, &design, job))
}
