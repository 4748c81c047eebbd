//! `sheet`: every position of the defect in one figure.

use std::sync::Arc;

use crate::error::Result;
use crate::export::Format;
use crate::figure::map::{Measure, map};
use crate::figure::sheet::Contacts;
use crate::figure::{Arrangement, compose};
use crate::layout::Design;
use crate::limits::PARTS;
use crate::option::Need;
use crate::recipe::Run;
use crate::scene::Document;
use crate::tile::Positions;

pub fn make(run: &Run) -> Result<()> {
    let design = &run.design()?;
    let advice = "choose a smaller board, or write a file for each with `triomino batch`";
    let positions = &Positions::new(&run.board_as_named()?, PARTS, advice)?;
    match run.recipe.figure.map {
        Some(measure) => make_map(run, positions, measure, design),
        None => make_sheet(run, positions, design),
    }
}

fn make_map(run: &Run, positions: &Positions, measure: Measure, design: &Design) -> Result<()> {
    if positions.board().defects().is_empty() {
        run.lacks(Need::Defect, "this map shows no defect")?;
    }
    if positions.board().given().is_empty() {
        run.lacks(Need::LaidTiles, "a map shows no tiling")?;
    }
    let map = Arc::new(map(positions, measure, design, run.job)?);
    deliver(run, |format| {
        Ok(compose(map.clone(), design, Arrangement::default(), format.medium())?)
    })
}

fn make_sheet(run: &Run, positions: &Positions, design: &Design) -> Result<()> {
    let contacts = Contacts::new(positions, run.shuffle(), design, run.job)?;
    run.examine_tiling(contacts.first_tiling())?;
    let tour = Arrangement::Frames { delay: run.recipe.parts.delay.map(|delay| delay.0) };
    deliver(run, |format| match format {
        Format::Gif => Ok(compose(Arc::new(contacts.tour()?), design, tour, format.medium())?),
        Format::Pdf => contacts.pages(design),
        _ => Ok(compose(
            Arc::new(contacts.sheet()),
            design,
            Arrangement::default(),
            format.medium(),
        )?),
    })
}

fn deliver(run: &Run, document: impl Fn(Format) -> Result<Arc<dyn Document>>) -> Result<()> {
    run.deliver(|target| {
        let format = target.format().unwrap_or(Format::Png);
        Ok(vec![run.admit(document(format)?, format)?.output(None)])
    })
}
