//! Figures in several parts.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::{OutputOptions, refuse_unused};
use crate::cli::console::Console;
use crate::cli::target::Target;
use crate::error::{Error, Result};
use crate::export::output::Output;
use crate::export::{Format, Picture};
use crate::figure::{Arrangement, Design, Series, compose};
use crate::notation::template;

pub fn delay(text: &str) -> Result<Duration> {
    let milliseconds =
        text.trim().trim_end_matches("ms").parse().ok().filter(|ms| (20..=600_000).contains(ms));
    milliseconds.map(Duration::from_millis).ok_or_else(|| {
        Error::input(format!("`{text}` is not a delay that a gif can have"))
            .hint("give from 20 to 600000 milliseconds; browsers play anything shorter as 100")
    })
}

#[derive(Args)]
#[command(next_help_heading = "Figures in several parts")]
pub struct PartsOptions {
    /// Side by side, or one at a time: the pages of a pdf, the frames of a gif, or a file each
    /// if the name holds {n:02} or the like, from 0 [default: frames for a gif or such a name, else panels]
    #[arg(long, value_name = "WHICH", ignore_case = true)]
    layout: Option<Layout>,

    /// Panels in a row
    #[arg(long, value_name = "N")]
    columns: Option<NonZeroUsize>,

    /// How long a gif shows each frame, from 20
    #[arg(long, value_name = "MS", value_parser = delay)]
    delay: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Layout {
    Panels,
    Frames,
}

impl PartsOptions {
    /// Writes a figure to each of the outputs, which must be pictures. `figure` is told whether its
    /// parts will be seen one at a time.
    pub fn deliver<S: Series + 'static>(
        &self,
        figure: impl Fn(bool) -> Result<S>,
        design: &Design,
        output: &OutputOptions,
        console: &Console,
    ) -> Result<()> {
        let targets = output.pictures()?;
        self.check(&targets)?;
        Target::deliver(&targets, console, |target| self.prepare(target, &figure, design, output))
    }

    pub fn check(&self, targets: &[Target]) -> Result<()> {
        let any = |wanted: &dyn Fn(&Target) -> bool| {
            targets
                .iter()
                .filter(|target| target.format().is_some_and(Format::is_picture))
                .any(wanted)
        };
        let animates = any(&|target| {
            target.format() == Some(Format::Gif)
                && self.layout(target) == Layout::Frames
                && !is_numbered(target)
        });
        refuse_unused(
            &[("delay", self.delay.is_some())],
            animates,
            "it paces the frames of a gif",
        )?;
        let has_panels = any(&|target| self.layout(target) == Layout::Panels);
        refuse_unused(
            &[("columns", self.columns.is_some())],
            has_panels,
            "it arranges --layout panels",
        )?;
        refuse_unused(&[("layout", self.layout.is_some())], any(&|_| true), "it arranges pictures")
    }

    pub fn prepare<S: Series + 'static>(
        &self,
        target: &Target,
        figure: impl Fn(bool) -> Result<S>,
        design: &Design,
        output: &OutputOptions,
    ) -> Result<Vec<(Target, Output<'static>)>> {
        let format = target.format().unwrap_or(Format::Png);
        let arrangement = match self.layout(target) {
            Layout::Panels if is_numbered(target) => {
                return Err(Error::input("{n} numbers frames, and panels make one figure")
                    .hint("leave out {n}, or --layout panels"));
            }
            Layout::Panels => Arrangement::Panels { columns: self.columns },
            Layout::Frames => Arrangement::Frames { delay: self.delay },
        };
        let in_frames = self.layout(target) == Layout::Frames;
        let series = figure(in_frames)?;
        let columns = [("columns", self.columns.is_some() && !in_frames)];
        refuse_unused(&columns, series.len() > 1, "this figure has one part")?;
        let document = compose(Arc::new(series), design, arrangement, format.medium())?;
        let picture = Picture::admit(document, format, output.standalone)?;
        let part = |page| picture.clone().output(page);
        match target {
            Target::File(path, _) if is_numbered(target) => Ok((0..picture.len())
                .map(|n| (Target::File(numbered(path, n), format), part(Some(n))))
                .collect()),
            _ if picture.len() == 1 || matches!(format, Format::Gif | Format::Pdf) => {
                Ok(vec![(target.clone(), part(None))])
            }
            _ => Err(Error::input(format!(
                "a {format} file holds one frame, and this has {}",
                picture.len()
            ))
            .hint(format!(
                "put {{n}} in the name, as in -o step-{{n}}.{format}, or write a pdf or a gif"
            ))),
        }
    }

    fn layout(&self, target: &Target) -> Layout {
        let is_for_frames = is_numbered(target) || target.format() == Some(Format::Gif);
        self.layout.unwrap_or(if is_for_frames { Layout::Frames } else { Layout::Panels })
    }
}

fn numbered(path: &Path, n: usize) -> PathBuf {
    let name = path
        .to_str()
        .and_then(|name| template::fill(name, |key| (key == "n").then(|| Ok(n.to_string()))).ok());
    name.map_or_else(|| path.into(), PathBuf::from)
}

fn is_numbered(target: &Target) -> bool {
    matches!(target, Target::File(path, _) if numbered(path, 0) != *path)
}
