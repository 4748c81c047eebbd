//! `sheet`: every position of the defect in one figure.

use std::sync::Arc;

use super::groups::{BOARD, FIXED_DEFECT_HELP, FORMAT, SQUARES, TILES, figure_spec};
use crate::error::{Error, Result};
use crate::export::Format;
use crate::figure::map::{self, Measure};
use crate::figure::sheet::ContactSheet;
use crate::figure::{Arrangement, Sketch, compose};
use crate::layout::Design;
use crate::limits::PARTS;
use crate::message::catalogued;
use crate::option::Key;
use crate::recipe::arrange::{self, Drawing};
use crate::recipe::options::Layout;
use crate::recipe::spec::{Spec, Work};
use crate::recipe::{Context, Log, Plan, Product, boards, darkening, idle, target};
use crate::scene::Document;
use crate::tile::Positions;

const EXAMPLES: &str = "\
Each tiling stands at its defect's place. A pdf takes several pages if they would be too small,
and in a gif, or with --layout frames, the defect tours the board.

Examples:
  triomino sheet --size 8 -o sheet.png -o tour.gif
  triomino sheet --size 5 --map -o works.svg
  triomino sheet --size 7 --map count -o counts.pdf";

pub fn spec() -> Spec {
    let about = "Show every position of the defect: on one sheet, as a map, or as a tour";
    figure_spec("sheet", about, target::pictures, Work::Custom { make, panel: Some(panel) })
        .examples(EXAMPLES)
        .with(BOARD)
        .with(&[Key::TILE])
        .with(SQUARES)
        .with(TILES)
        .with(FORMAT)
        .with(&[Key::MAP, Key::MARK, Key::SHUFFLE, Key::LAYOUT, Key::DELAY])
        .with(&[Key::CAPTIONS, Key::CAPTION])
        .help(Key::DEFECT, FIXED_DEFECT_HELP)
}

fn make(plan: &Plan, cx: &mut Context) -> Result<Product> {
    darkening::with_twins(plan, cx, make_in_one_theme)
}

fn make_in_one_theme(plan: &Plan, cx: &mut Context) -> Result<Product> {
    if let Some(measure) = plan.recipe.figure.map {
        let plan = &for_map(plan, &mut cx.log);
        let design = &cx.load_design(plan)?;
        let map = Arc::new(map(plan, measure, design, cx)?);
        return for_every_format(plan, &mut cx.log, |format, _| {
            Ok(compose(map.clone(), design, Arrangement::default(), format.medium())?)
        });
    }
    let design = &cx.load_design(plan)?;
    let contacts = contacts(plan, design, cx)?;
    for_every_format(plan, &mut cx.log, |format, log| {
        let is_tour = match plan.recipe.arranging.layout {
            Some(layout) => layout == Layout::Frames,
            None => format.is_animated() && format.defaults_to_frames(),
        };
        if is_tour {
            let delay = plan.recipe.arranging.delay.map(|delay| delay.0);
            let tour = Arc::new(contacts.tour()?);
            return Ok(compose(tour, design, Arrangement::Frames { delay }, format.medium())?);
        }
        if !format.is_paged() {
            let sheet = Arc::new(contacts.sheet());
            return Ok(compose(sheet, design, Arrangement::default(), format.medium())?);
        }
        let document = contacts.pages(design)?;
        if document.len() > 1 {
            let pages = document.len();
            log.note(catalogued!("sheet-pages", pages));
        }
        Ok(document)
    })
}

/// The product with a document for each target, made to suit that target's format.
fn for_every_format(
    plan: &Plan,
    log: &mut Log,
    document: impl Fn(Format, &mut Log) -> Result<Arc<dyn Document>>,
) -> Result<Product> {
    let mut product = Product::default();
    for target in &plan.targets {
        let format = target.format().unwrap_or(Format::Png);
        let document = document(format, log)?;
        let picture = arrange::picture(document, format, plan, log)?;
        arrange::check_holds_frames(&picture, format, target)?;
        product.add_picture(target, picture);
    }
    idle::in_pictures(plan, &product.pictures, log);
    Ok(product)
}

fn panel<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    if let Some(measure) = plan.recipe.figure.map {
        return Ok(Drawing::new(map(&for_map(plan, &mut cx.log), measure, design, cx)?));
    }
    let contacts = contacts(plan, design, cx)?;
    Ok(match plan.recipe.arranging.layout {
        Some(Layout::Frames) => Drawing::new(contacts.tour()?),
        Some(Layout::Panels) | None => Drawing::new(contacts.sheet()),
    })
}

fn positions(plan: &Plan, cx: &mut Context) -> Result<Positions> {
    let advice = catalogued!("smaller-or-batch");
    Positions::new(&boards::board_as_named(plan, cx)?, PARTS, advice)
}

/// The plan without the options that only a tiling could use, which are reported.
fn for_map(plan: &Plan, log: &mut Log) -> Plan {
    let mut keys = vec![Key::SHUFFLE, Key::QUADRANTS, Key::DELAY];
    keys.extend([Key::COLOURING, Key::GAP, Key::ROUND, Key::HATCH, Key::LABELS]);
    if plan.recipe.arranging.layout == Some(Layout::Frames) {
        keys.push(Key::LAYOUT);
    }
    // A board from a file may have given tiles, in which a grid would show.
    if !plan.recipe.board.is_read() && plan.recipe.board.tile.is_empty() {
        keys.push(Key::GRID);
    }
    log.idle(plan, &keys, catalogued!("idle-map"));
    let mut plan = plan.clone();
    plan.drop_options(&keys);
    plan
}

fn map(plan: &Plan, measure: Measure, design: &Design, cx: &mut Context) -> Result<Sketch> {
    let positions = positions(plan, cx)?;
    if positions.board().defects().is_empty() {
        cx.log.idle(plan, &[Key::DEFECT_COLOUR, Key::DEFECT_MARK], catalogued!("idle-map-defect"));
    }
    let map = map::map(&positions, measure, design, cx.job)?;
    idle::hidden_marks(&map.hidden_marks, &mut cx.log);
    Ok(map)
}

fn contacts(plan: &Plan, design: &Design, cx: &mut Context) -> Result<Arc<ContactSheet>> {
    if plan.recipe.board.tile.iter().any(|tile| !tile.text.is_empty()) {
        return Err(Error::input(catalogued!("sheet-tile-text"))
            .hint(catalogued!("sheet-tile-text-hint"))
            .about(Key::TILE));
    }
    let positions = positions(plan, cx)?;
    cx.log.idle(plan, &[Key::MARK], catalogued!("idle-marks-on-map"));
    let seed = plan.recipe.board.shuffle_seed();
    let contacts = ContactSheet::new(&positions, seed, &design.without_marks(), cx.job)?;
    idle::in_tiling(plan, contacts.first_tiling(), &mut cx.log);
    Ok(contacts)
}
