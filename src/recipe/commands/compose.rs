//! `compose`: the figures of a recipe's parts, as one.

use crate::error::Result;
use crate::figure::{Panel, Panels};
use crate::recipe::Run;
use crate::recipe::arrange::{Maker, ready};
use crate::recipe::options::Layout;

pub fn figure(run: &Run) -> Result<Maker<'static>> {
    let panels = (0..run.recipe.parts.len()).map(|nth| run.in_part(nth, panel));
    let panels = Panels::new(panels.collect::<Result<_>>()?);
    run.examine_inheritance();
    Ok(ready(panels))
}

fn panel(run: &Run) -> Result<Panel> {
    run.job.check()?;
    let (series, options) = (super::figure(run)?(false)?, &run.recipe.arranging);
    run.examine_parts(series.len(), Layout::Panels)?;
    Panel::new(series, run.design()?, options.caption.as_deref(), options.columns)
}
