//! The files that a recipe writes, and the one that its style comes from.

use std::path::PathBuf;

use crate::batch::Shard;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::limits::{COSTLY_REPEATS, OUTPUTS};
use crate::option::Command::*;
use crate::option::Need::{Picture, Tex, WebPicture};
use crate::option::command::{figures, handouts, in_parts, lectures};
use crate::option::{Setting, Syntax, Value, options};
use crate::recipe::Recipe;

options! {
    /// Where it goes.
    #[at(Recipe.output), heading(Output)]
    pub struct OutputOptions {
        /// A file to write, in the format of its extension. Repeat it for more; - is standard output
        #[option(short('o'), of(figures()), of(handouts()), of([Play]), at_most(OUTPUTS))]
        #[option(help_in([Draw], &output_help(|_| true)))]
        #[option(help_in(lectures(), &(output_help(|format| format.is_picture() || format == Format::Txt)
            + " [default: txt to standard output]")))]
        #[option(help_in([Batch], "The folder for the files and manifest.csv"))]
        #[option(help_in(handouts(), "The pdf to write; for cutout, an svg is a file for a laser cutter"))]
        #[option(help_in([Play], "The html page to write; - is standard output"))]
        #[option(help_in([Check], "A picture to write, with the faults marked. With {name} in it, one \
            for each file that is wrong"), value("PATH"))]
        #[option(help_in(figures(), &output_help(Format::is_picture)))]
        output: Vec<PathBuf>,

        /// A pdf for a handout's answers
        #[option(value("FILE"), of(handouts()), of([Batch]))]
        #[option(help_in([Batch], "With --unsolved, a csv file outside the folder that says which \
            positions can be tiled, with the reasons"))]
        key: Option<PathBuf>,

        /// A pdf for the teacher: the aim, the timing, hints, the proof and extensions
        #[option(value("FILE.pdf"), of(handouts()))]
        guide: Option<PathBuf>,

        /// A table with a line for each file: file,verdict,size,defects,faults,message
        #[option(value("FILE.csv"), of([Check]))]
        report: Option<PathBuf>,

        /// The format of a single output, whatever its name
        #[option(value("FORMAT"), of([Draw, Batch, Sheet]), of(in_parts()), commas())]
        #[option(at_most(COSTLY_REPEATS))]
        #[option(help_in([Batch], &format!(
            "One or more of {}, with commas between them [default: png]", Format::list(|_| true, "and")
        )))]
        format: Vec<Format>,

        /// The names of a batch's files, from {row}, {col}, {chess}, {index}, {scale} and {ext}; {row:03} pads
        #[option(of([Batch]), usually("r{row}-c{col}.{ext}; with --scale, r{row}-c{col}@{scale}x.{ext}"))]
        template: Option<String>,

        /// Each picture at these multiples of its size, such as 1,2
        #[option(value("N,N,..."), of([Batch]), commas(), needs([Picture]), at_most(COSTLY_REPEATS))]
        #[builder(factors: impl IntoIterator<Item = f64> => factors.into_iter().map(Factor).collect())]
        scale: Vec<Factor>,

        /// Make tex a whole document, rather than a picture to \input
        #[option(of([Draw, Batch, Sheet]), of(in_parts()), needs([Tex]))]
        standalone: Option<bool> = false,

        /// Also write a page that lays a batch's pictures out as the board is laid out
        #[option(value("FILE.html"), of([Batch]), needs([WebPicture]))]
        gallery: Option<PathBuf>,

        /// Write a batch as one archive, in place of a folder; a gallery goes inside it
        #[option(value("FILE.zip"), of([Batch]), excludes(["output", "resume", "shard"]))]
        zip: Option<PathBuf>,

        /// Write only what is missing from a batch's folder that was made with the same options
        #[option(of([Batch]))]
        resume: Option<bool> = false,

        /// Do only part I of N, from 1; a last run with --resume writes the manifest
        #[option(value("I/N"), of([Batch]))]
        #[builder(number: u64, count: u64 => Some(Shard { number, count }))]
        shard: Option<Shard>,
    }
}

/// The help of `output`, for a command that writes the formats that pass a test.
fn output_help(is_written: fn(Format) -> bool) -> String {
    format!(
        "A file to write, in the format of its extension: {}. Repeat it for more; - is standard output",
        Format::list(is_written, "or")
    )
}

impl OutputOptions {
    /// The template for the names of a batch's files: `--template`, or else the usual one.
    pub fn names(&self) -> String {
        let usual = if self.scale.is_empty() {
            "r{row}-c{col}.{ext}"
        } else {
            "r{row}-c{col}@{scale}x.{ext}"
        };
        self.template.clone().unwrap_or_else(|| usual.into())
    }

    pub fn scales(&self) -> Vec<f64> {
        if self.scale.is_empty() {
            vec![1.0]
        } else {
            self.scale.iter().map(|factor| factor.0).collect()
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Factor(f64);

impl Setting for Factor {
    fn read(value: &Value) -> Result<Self> {
        let factor = value.to_string().trim().trim_end_matches(['x', 'X', '×']).parse().ok();
        factor.filter(|factor| (0.25..=16.0).contains(factor)).map(Self).ok_or_else(|| {
            Error::input(format!("`{value}` is not a scale"))
                .hint("give numbers from 0.25 to 16, as in 1,1.5,2")
        })
    }

    fn write(&self) -> Value {
        self.0.write()
    }

    fn syntax() -> Syntax {
        Syntax::Number
    }
}

options! {
    /// Where a style is saved.
    #[at(Recipe.saved), heading(Look)]
    pub struct StyleFile {
        /// A file of options of size, look and part. Repeat it for more. Later files win, options
        /// beside them win over all, and --no-chequer and its like turn switches off
        #[option(named("style"), adding_up(), value("FILE.toml"), of(figures()), of(handouts()), of([Play]))]
        #[option(at_most(COSTLY_REPEATS))]
        #[option(help_in([lectures(), vec![Play]].concat(), "A file of such options. Repeat it for more: later files win, and options beside them win over all"))]
        style_file: Vec<PathBuf>,
    }
}
