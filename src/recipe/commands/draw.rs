//! `draw` and `steps`: one board.

use crate::error::Result;
use crate::figure::Figure;
use crate::figure::steps::Steps;
use crate::recipe::Run;
use crate::recipe::arrange::{Maker, ready};

pub fn board(run: &Run) -> Result<Figure> {
    let tiling = run.tiling_or_task()?;
    let subject = run.last_named_defect(tiling.board());
    let figure = Figure { subject, ..Figure::new(&tiling).style(run.style.clone()) };
    run.examine_figure(&figure)?;
    run.examine_highlight(&figure)?;
    if run.has_picture() && !run.style.part.mark.is_empty() {
        run.examine_marks(&figure.view(&run.design()?, run.job)?);
    }
    Ok(figure)
}

pub fn view(run: &Run, figure: &Figure) -> Result<Maker<'static>> {
    figure.view(&run.design()?, run.job).map(ready)
}

pub fn steps(run: &Run) -> Result<Maker<'static>> {
    let tiling = run.tiling()?;
    run.examine_tiling(&tiling)?;
    let view = Figure::new(&tiling).style(run.style.clone()).view(&run.design()?, run.job)?;
    Steps::new(view, run.recipe.figure.by()).map(ready)
}
