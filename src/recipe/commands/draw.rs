//! `draw`: one board, as a figure or as data.

use super::groups::{BOARD, EXCERPT, FORMAT, SQUARES, TILES, figure_spec, output_help};
use crate::error::Result;
use crate::figure::Figure;
use crate::host::Screen;
use crate::layout::Design;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::spec::{Spec, Work};
use crate::recipe::target::{self, Target};
use crate::recipe::{Context, Log, Plan, Product, Recipe, boards, idle};

const EXAMPLES: &str = "\
With no -o, it shows the board in colour on a terminal, and prints txt into a pipe.

Examples:
  triomino draw --size 8 --defect 0,1 -o board.png -o board.svg
  triomino draw --defect b8 --width 1920 --height 1080 -o slide.png
  triomino draw --size 5 --defect 1,2 --unsolved --mark 'brace top: 5' -o question.svg
  triomino draw --unsolved --tile '0,1 1,1 1,0 gold: A' -o first.svg
  triomino draw --size 9x12 --shuffle --seed 3 -o varied.svg
  triomino draw --order 10 --defect random --seed 7 -o large.png
  triomino draw --order 31 --window 1000000,2000000,64x64 -o part.png";

pub fn spec() -> Spec {
    let work = Work::Custom { make, panel: Some(panel) };
    figure_spec("draw", "Draw one tiled board, as a figure or as data", targets, work)
        .examples(EXAMPLES)
        .with(BOARD)
        .with(&[Key::TILE])
        .with(SQUARES)
        .with(TILES)
        .with(EXCERPT)
        .with(FORMAT)
        .with(&[Key::SHUFFLE, Key::UNSOLVED, Key::PUZZLE, Key::CAPTION])
        .help(Key::OUTPUT, output_help(|_| true))
}

/// With no output named, a terminal that has colours shows the board in them.
fn targets(recipe: &Recipe, screen: Option<Screen>) -> Result<Vec<Target>> {
    let names_nothing = recipe.output.output.is_empty() && recipe.output.format.is_empty();
    match screen {
        Some(screen) if names_nothing && screen.gamut.is_some() => Ok(vec![Target::Screen(screen)]),
        _ => target::files_or_stream(recipe, screen),
    }
}

fn make(plan: &Plan, cx: &mut Context) -> Result<Product> {
    let figure = figure(plan, cx)?;
    // Data has no use for a font, so one that is missing is no error.
    let design = if plan.has_picture() {
        cx.load_design(plan)?
    } else {
        Design::new(&plan.style, Default::default())
    };
    if plan.has_picture() && !plan.style.excerpt.mark.is_empty() {
        idle::in_marks(&figure.view(&design, cx.job)?, &mut cx.log);
    }
    let mut product = Product::default();
    for target in &plan.targets {
        let output = product.prepare_figure(&figure, target, plan, &design, cx)?;
        product.add_output(target, output);
    }
    idle::in_pictures(plan, &product.pictures, &mut cx.log);
    Ok(product)
}

fn panel<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    let figure = figure(plan, cx)?;
    let view = figure.view(design, cx.job)?;
    idle::in_marks(&view, &mut cx.log);
    Ok(Drawing::new(view))
}

fn figure(plan: &Plan, cx: &mut Context) -> Result<Figure> {
    let tiling = boards::tiling_or_task(plan, cx)?;
    let subject = plan.recipe.board.last_named_defect(tiling.board());
    let figure = Figure { subject, ..Figure::new(&tiling).style(plan.style.clone()) };
    idle::in_figure(plan, &figure, &mut cx.log)?;
    warn_of_hidden_highlight(plan, &figure, &mut cx.log)?;
    Ok(figure)
}

fn warn_of_hidden_highlight(plan: &Plan, figure: &Figure, log: &mut Log) -> Result<()> {
    let laid = figure.laid()?;
    let shown = figure.shown()?;
    let numbers = plan.recipe.style.excerpt.highlighted(laid.board())?.into_iter();
    let mut tiles = numbers.filter_map(|number| laid.numbered(number));
    if let Some(tile) = tiles.find(|tile| !laid.shows(tile) || !tile.triomino.reaches_into(shown)) {
        idle::hidden_highlight(tile.number(), log);
    }
    Ok(())
}
