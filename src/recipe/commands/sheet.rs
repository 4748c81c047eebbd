//! `sheet`: every position of the defect in one figure.

use std::sync::Arc;

use crate::error::Result;
use crate::export::Format;
use crate::figure::map::{self, Measure};
use crate::figure::sheet::ContactSheet;
use crate::figure::{Arrangement, Sketch, compose};
use crate::limits::PARTS;
use crate::option::Need;
use crate::recipe::Run;
use crate::recipe::arrange::{Maker, ready};
use crate::scene::Document;
use crate::tile::Positions;

pub fn make(run: &Run) -> Result<()> {
    let design = &run.design()?;
    let whole = |series, format: Format| -> Result<Arc<dyn Document>> {
        Ok(compose(series, design, Arrangement::default(), format.medium())?)
    };
    if let Some(measure) = run.recipe.figure.map {
        let map = Arc::new(map(run, measure)?);
        return deliver(run, |format| whole(map.clone(), format));
    }
    let contacts = contacts(run)?;
    let tour = Arrangement::Frames { delay: run.recipe.arranging.delay.map(|delay| delay.0) };
    deliver(run, |format| match format {
        _ if format.is_animated() => {
            Ok(compose(Arc::new(contacts.tour()?), design, tour, format.medium())?)
        }
        _ if format.is_paged() => contacts.pages(design).inspect(|document| {
            if document.len() > 1 {
                run.note(format!(
                    "the sheet takes {} pages, so that its squares can be seen",
                    document.len()
                ));
            }
        }),
        _ => whole(Arc::new(contacts.sheet()), format),
    })
}

pub fn figure(run: &Run) -> Result<Maker<'static>> {
    Ok(ready(match run.recipe.figure.map {
        Some(measure) => map(run, measure)?,
        None => contacts(run)?.sheet(),
    }))
}

fn positions(run: &Run) -> Result<Positions> {
    let advice = "choose a smaller board, or write a file for each with `triomino batch`";
    Positions::new(&run.board_as_named()?, PARTS, advice)
}

fn map(run: &Run, measure: Measure) -> Result<Sketch> {
    let positions = &positions(run)?;
    if positions.board().defects().is_empty() {
        run.lacks(Need::Defect, "this map shows no defect")?;
    }
    if positions.board().given().is_empty() {
        run.lacks(Need::LaidTiles, "a map shows no tiling")?;
    }
    map::map(positions, measure, &run.design()?, run.job)
}

fn contacts(run: &Run) -> Result<Arc<ContactSheet>> {
    let contacts = ContactSheet::new(&positions(run)?, run.shuffle(), &run.design()?, run.job)?;
    run.examine_tiling(contacts.first_tiling())?;
    Ok(contacts)
}

fn deliver(run: &Run, document: impl Fn(Format) -> Result<Arc<dyn Document>>) -> Result<()> {
    run.deliver(|target| {
        let format = target.format().unwrap_or(Format::Png);
        Ok(vec![run.admit(document(format)?, format)?.output()])
    })
}
