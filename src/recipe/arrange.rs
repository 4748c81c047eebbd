//! Figures in several parts: as panels, or as frames.

use std::sync::Arc;

use super::Run;
use super::options::Layout;
use super::target::Target;
use crate::error::{Error, ErrorKind, Result};
use crate::export::Format;
use crate::export::output::Output;
use crate::figure::{Arrangement, Series, compose};

/// Makes a figure, once it is told whether its parts will be seen one at a time.
pub type Maker<'a> = Box<dyn Fn(bool) -> Result<Arc<dyn Series>> + 'a>;

pub fn maker<'a, S: Series + 'static>(make: impl Fn(bool) -> Result<S> + 'a) -> Maker<'a> {
    Box::new(move |in_frames| Ok(Arc::new(make(in_frames)?)))
}

/// For a figure that is the same either way.
pub fn ready(series: impl Series + 'static) -> Maker<'static> {
    let series = Arc::new(series);
    Box::new(move |_| Ok(series.clone()))
}

impl Run<'_> {
    /// A figure as panels or as frames, whichever a target is to get.
    pub fn arranged(&self, target: &Target, figure: &Maker) -> Result<Vec<Output<'static>>> {
        let (options, format) = (&self.recipe.arranging, target.format().unwrap_or(Format::Png));
        let (is_numbered, layout) = (matches!(target, Target::Numbered(..)), self.layout(target));
        let arrangement = match layout {
            Layout::Panels if is_numbered => {
                return Err(Error::input("{n} numbers frames, and panels make one figure")
                    .hint("leave out {n}, or give --layout frames")
                    .about("layout"));
            }
            Layout::Panels => Arrangement::Panels { columns: options.columns },
            Layout::Frames => Arrangement::Frames { delay: options.delay.map(|delay| delay.0) },
        };
        let series = figure(layout == Layout::Frames)?;
        self.examine_parts(series.len(), layout)?;
        let has_panels = layout == Layout::Panels && series.len() > 1;
        let document = compose(series, &self.design()?, arrangement, format.medium())?;
        let picture = self.admit(document, format).map_err(|error| match error.kind() {
            ErrorKind::Limit if has_panels => {
                error.hint("or give each panel a page of its own, with --layout frames and a pdf")
            }
            _ => error,
        })?;
        match picture.len() {
            frames if is_numbered => Ok((0..frames).map(|n| picture.output_of_page(n)).collect()),
            frames @ 2.. if !format.holds_frames() => Err(Error::input(format!(
                "{} holds one frame, and this has {frames}",
                format.a_file()
            ))
            .hint(format!(
                "put {{n}} in the name, as in -o step-{{n}}.{format}, or write {}",
                Format::alternatives(Format::holds_frames)
            ))
            .about("output")),
            _ => Ok(vec![picture.output()]),
        }
    }

    pub fn layout(&self, target: &Target) -> Layout {
        let is_for_frames = matches!(target, Target::Numbered(..))
            || target.format().is_some_and(Format::is_animated);
        let usual = if is_for_frames { Layout::Frames } else { Layout::Panels };
        self.recipe.arranging.layout.unwrap_or(usual)
    }
}
