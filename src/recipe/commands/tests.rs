//! Holds every command's figure to the needs that it reports, which fitting trusts instead of painting.

use std::sync::Arc;

use kurbo::Size;

use super::Command;
use crate::error::Result;
use crate::figure::Series;
use crate::figure::map::Measure;
use crate::figure::steps::Stride;
use crate::host::{Host, Job};
use crate::layout::{Canvas, Design, Medium, Px, Scale};
use crate::option::Options;
use crate::recipe::files::{Files, Ledger};
use crate::recipe::options::Layout;
use crate::recipe::{Context, Log, Plan, Recipe};
use crate::scene::Extent;
use crate::style::Style;

/// A small recipe for each command that draws a figure, and some variants.
fn recipes() -> Vec<Recipe> {
    let small = |command| match command {
        Command::Check => Recipe::new(command).board_text("1 1\n1 0"),
        Command::Sheet | Command::LectureQueens => Recipe::new(command).size(4, 4),
        Command::Steps => Recipe::new(command).by(Stride::Level),
        _ => Recipe::new(command),
    };
    let mut recipes: Vec<_> = Command::Compose.spec().possible_parts().map(small).collect();
    recipes.push(Recipe::new(Command::Sheet).size(5, 5).map(Measure::Count));
    recipes.push(Recipe::new(Command::LectureHanoi).discs(2).overview(true));
    recipes.push(Recipe::new(Command::Compose).part(Recipe::new(Command::Draw)));
    recipes
}

/// The figure of a recipe, in as much of a style as its command takes.
fn figure(recipe: Recipe, style: &Style) -> Result<(Arc<dyn Series>, Design)> {
    let spec = recipe.command.spec();
    let mut recipe = recipe.style(style.clone()).output("a.png");
    recipe.retain(|option| spec.takes(option));
    let host = Host::memory();
    let store = host.store();
    let job = Job::new(&host);
    let mut ledger = Ledger::default();
    let files = Files::new(&host, &*store, None, &mut ledger);
    let plan = Plan::resolve(recipe.checked()?, None, &files)?;
    let mut cx = Context::new(&job, files, Log::new(&host, None));
    let design = cx.load_design(&plan)?;
    let series =
        super::draw(&plan, &design, &mut cx)?.series(Layout::Panels, &plan, &mut cx.log)?;
    Ok((series, design))
}

fn draws_every_part(figure: &dyn Series, scale: Scale, design: &Design) -> bool {
    let extent = Extent { size: Size::new(1000.0, 1000.0), dpi: 96.0, paper: None };
    let mut items = Vec::new();
    let mut canvas = Canvas::new(design, extent, Medium::Raster, scale, &mut items);
    (0..figure.len()).all(|part| figure.draw(part, &mut canvas).is_ok())
}

#[test]
fn a_figure_can_be_drawn_exactly_when_its_needs_are_met() {
    let mut refusals = 0;
    for style in [
        "",
        "labels = 'number'",
        "hatch = true",
        "gap = 6",
        "axes = 'index'",
        "mark = ['label 1,1: extraordinarily', 'brace top: all']",
    ] {
        for recipe in recipes() {
            let command = recipe.command;
            let (figure, design) = figure(recipe, &Style::from_toml(style).unwrap()).unwrap();
            for square in [2.0, 5.0, 11.0, 12.0, 13.0, 16.0, 40.0] {
                for em in [5.0, 20.0] {
                    let scale = Scale::UNIT.with_square(Px(square)).with_em(Px(em));
                    let is_met =
                        figure.needs(scale, &design).are_met(scale, &design, Medium::Raster);
                    let is_drawn = draws_every_part(&*figure, scale, &design);
                    assert_eq!(is_met, is_drawn, "{command} with `{style}` at {square}, {em}");
                    refusals += usize::from(!is_drawn);
                }
            }
        }
    }
    assert!(refusals > 100, "{refusals}");
}
