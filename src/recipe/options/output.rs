//! The files that a recipe writes, and the one that its style comes from.

use std::path::PathBuf;

use crate::batch::Shard;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::limits::{COSTLY_REPEATS, OUTPUTS};
use crate::message::catalogued;
use crate::option::{Need, Setting, Syntax, Value, options};
use crate::recipe::Recipe;

options! {
    /// The files to write, and their formats.
    #[at(Recipe.output), heading(Output)]
    pub struct OutputOptions {
        /// A file to write, in the format of its extension. Repeat it for more; - is standard output
        #[option(short('o'), at_most(OUTPUTS), value("PATH"))]
        output: Vec<PathBuf>,

        /// A pdf for a handout's answers
        #[option(value("FILE"))]
        key: Option<PathBuf>,

        /// A pdf for the teacher: the aim, the timing, hints, the proof and extensions
        #[option(value("FILE.pdf"))]
        guide: Option<PathBuf>,

        /// A table with a line for each file: file,verdict,size,defects,faults,message
        #[option(value("FILE.csv"))]
        report: Option<PathBuf>,

        /// The format of a single output, whatever its name
        #[option(value("FORMAT"), commas(), at_most(COSTLY_REPEATS))]
        format: Vec<Format>,

        /// The names of a batch's files, from {row}, {col}, {chess}, {index}, {scale} and {ext}; {row:03} pads
        #[option(by_default("r{row}-c{col}.{ext}; with [scale], r{row}-c{col}@{scale}x.{ext}"))]
        template: Option<String>,

        /// Each picture at these multiples of its size, such as 1,2
        #[option(value("N,N,..."), commas(), needs(Need::Picture), at_most(COSTLY_REPEATS))]
        #[builder(factors: impl IntoIterator<Item = f64> => factors.into_iter().map(Factor).collect())]
        scale: Vec<Factor>,

        /// Make tex a whole document, rather than a picture to \input
        standalone: Option<bool> = false,

        /// Also write a page that lays a batch's pictures out as the board is laid out
        #[option(value("FILE.html"))]
        gallery: Option<PathBuf>,

        /// Write a batch as one archive, in place of a folder; a gallery goes inside it
        #[option(value("FILE.zip"), excludes([Key::OUTPUT, Key::RESUME, Key::SHARD]))]
        zip: Option<PathBuf>,

        /// Write only what is missing from a batch's folder that was made with the same options
        resume: Option<bool> = false,

        /// Do only part I of N, from 1; a last run that resumes writes the manifest
        #[option(value("I/N"))]
        #[builder(number: u64, count: u64 => Some(Shard { number, count }))]
        shard: Option<Shard>,
    }
}

impl OutputOptions {
    /// The template for the names of a batch's files.
    pub fn template_or_default(&self) -> &str {
        match &self.template {
            Some(template) => template,
            None if self.scale.is_empty() => "r{row}-c{col}.{ext}",
            None => "r{row}-c{col}@{scale}x.{ext}",
        }
    }

    /// The multiples of its size at which a batch writes each picture.
    pub fn scales(&self) -> Vec<f64> {
        if self.scale.is_empty() {
            vec![1.0]
        } else {
            self.scale.iter().map(|factor| factor.0).collect()
        }
    }
}

/// A multiple of a picture's size.
#[derive(Clone, Copy, Debug)]
pub struct Factor(f64);

impl Setting for Factor {
    fn read(value: &Value) -> Result<Self> {
        let factor = value.to_string().trim().trim_end_matches(['x', 'X', '×']).parse().ok();
        factor.filter(|factor| (0.25..=16.0).contains(factor)).map(Self).ok_or_else(|| {
            Error::input(catalogued!("not-a-scale", value)).hint(catalogued!("not-a-scale-hint"))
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
    /// The style files that lie beneath a recipe's own style.
    #[at(Recipe.saved), heading(Look)]
    pub struct StyleFile {
        /// A file of options of size, look and part. Repeat it for more. Later files win, options
        /// beside them win over all
        #[key("style")]
        #[option(adding_up(), value("FILE.toml"), at_most(COSTLY_REPEATS))]
        style_file: Vec<PathBuf>,
    }
}
