//! `batch`: a file for every position of the defect.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::help::{FIXED_DEFECT, reword};
use super::options::{StyleOptions, TilingOptions, refuse_unused};
use super::target::{self, Target, check_page_name};
use crate::batch::{self, Shard, Summary, gallery};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::figure::Design;
use crate::limits::SHARDED_POSITIONS;
use crate::style::settings::{BOARD, PAGE, PART, SIZE};
use crate::tile::Positions;
use crate::words::counted;

/// Write a file for every position of the defect
#[derive(Args)]
#[command(mut_args = reword(&[("defect", FIXED_DEFECT)]), after_help = "\
Examples:
  triomino batch --size 8 --width 300 -o boards --gallery boards/index.html
  triomino batch --size 5 --format svg,txt --template '{chess}.{ext}' -o five
  triomino batch --size 16 --shard 1/4 -o shared
  triomino batch --size 16 --resume -o shared")]
pub struct Batch {
    #[command(flatten)]
    tiling: TilingOptions,

    /// Keep one position of each set of mirror images and rotations
    #[arg(long)]
    up_to_symmetry: bool,

    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    style: StyleOptions<{ SIZE | PAGE | BOARD | PART }>,
}

#[derive(Args)]
#[command(next_help_heading = "Where it goes")]
struct Files {
    /// The folder for the files and manifest.csv
    #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    output: PathBuf,

    /// One or more of png, svg, pdf, tex, gif, jpg, webp, txt, json [default: png]
    #[arg(long, value_name = "FORMAT,...", value_delimiter = ',')]
    format: Vec<Format>,

    /// File names, from {row}, {col}, {chess}, {index} and {ext}; {row:03} pads
    #[arg(long, default_value = "r{row}-c{col}.{ext}")]
    template: String,

    /// Make each tex a whole document, rather than a picture to \input
    #[arg(long)]
    standalone: bool,

    /// Also write a page that lays the pictures out as the board is laid out
    #[arg(long, value_name = "FILE.html", value_hint = ValueHint::FilePath)]
    gallery: Option<PathBuf>,

    /// Write only what is missing from a folder that was made with the same options
    #[arg(long)]
    resume: bool,

    /// Do only part I of N, from 1; a last run with --resume writes the manifest
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
}

fn shard(text: &str) -> Result<Shard> {
    let parts = text.split_once('/').and_then(|(index, count)| {
        let (index, count): (usize, NonZeroUsize) =
            (index.trim().parse().ok()?, count.trim().parse().ok()?);
        Some(Shard { index: index.checked_sub(1).filter(|&index| index < count.get())?, count })
    });
    parts.ok_or_else(|| {
        Error::input(format!("`{text}` is not a shard"))
            .hint("give I/N with I from 1 to N, as in 3/8")
    })
}

impl Batch {
    pub fn run(self, console: &Console) -> Result<()> {
        let Files { output, format: mut formats, template, standalone, gallery, resume, shard } =
            self.files;
        if output == Path::new("-") {
            return Err(Error::input("a batch cannot go to standard output")
                .hint("name a folder, as in -o boards"));
        }
        target::refuse_placeholders(&output)?;
        if formats.is_empty() {
            formats.push(Format::of(Path::new(&template)).unwrap_or(Format::Png));
        }
        refuse_unused(
            &[("standalone", standalone)],
            formats.contains(&Format::Tex),
            "it wraps a tex file",
        )?;
        let is_viewable = formats.iter().copied().any(gallery::can_show);
        refuse_unused(
            &[("gallery", gallery.is_some())],
            is_viewable,
            "a page can show png, svg, gif, jpg or webp",
        )?;
        gallery.as_deref().map(check_page_name).transpose()?;
        let targets =
            Vec::from_iter(formats.iter().map(|&format| Target::File(output.clone(), format)));
        let design = Design::new(&self.style.style(&targets, console)?)?;
        let board = self.tiling.board.with_named_defects(console)?;
        let positions = Positions::new(
            &board,
            SHARDED_POSITIONS,
            "one run draws 100,000, and --shard shares out more; choose a smaller board",
        )?;

        let (up_to_symmetry, shuffle, folder) =
            (self.up_to_symmetry, self.tiling.shuffle(), output.clone());
        let batch = batch::Batch {
            positions,
            up_to_symmetry,
            shuffle,
            design,
            formats,
            standalone,
            folder,
            template,
            gallery,
            resume,
            shard,
        };
        console.note(describe(&batch.run(&console.job())?, &board, &output));
        if shard.is_some() {
            console.note("when every shard is done, the same command with --resume in place of --shard writes the manifest");
        }
        Ok(())
    }
}

fn describe(
    Summary { positions, written, kept, impossible }: &Summary,
    board: &Board,
    folder: &Path,
) -> String {
    const NAMED: usize = 20;
    let mut text = format!(
        "{}: wrote {} to {}",
        counted(*positions, "position"),
        counted(*written, "file"),
        folder.display()
    );
    if *kept > 0 {
        text += &format!(", and kept {}", counted(*kept, "file"));
    }
    if !impossible.is_empty() {
        let names =
            Vec::from_iter(impossible.iter().take(NAMED).map(|&cell| board.numbering.name(cell)));
        let more = if impossible.len() > NAMED { " ..." } else { "" };
        text += &format!("; {} impossible: {}{more}", impossible.len(), names.join(" "));
    }
    text
}
