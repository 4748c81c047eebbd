//! Holds figures to their reported needs, which fitting trusts instead of painting.

use std::sync::Arc;

use kurbo::Size;

use super::lecture::Topic;
use super::lecture::hanoi::{Hanoi, Story};
use super::lecture::merge_sort::MergeSort;
use super::lecture::permutations::Permutations;
use super::lecture::queens::{Queens, Wanted};
use super::map::{Measure, map};
use super::sheet::ContactSheet;
use super::steps::{Steps, Stride};
use super::{BoardView, Figure, Panel, Panels, Series, explain};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::host::{Host, Job};
use crate::layout::{Canvas, Design, Medium, Px, Scale};
use crate::scene::{Extent, Font};
use crate::style::Style;
use crate::tile::{Positions, Tiling};

/// One figure of most kinds.
fn figures(design: &Design, job: &Job) -> Result<Vec<Arc<dyn Series>>> {
    let tiling = Tiling::new(&Board::new(8, 8)?.with_defect(Cell::new(0, 1))?)?;
    let view = Figure::new(&tiling).style(design.style.clone()).view(design, job)?;
    let unmarked = BoardView::new(&tiling, &view.colours, view.window, design)?;
    let positions = Positions::new(&Board::new(5, 5)?, 100, "")?;
    let panel = Panel::new(Arc::new(view.clone()), design.clone(), None, None)?;
    Ok(vec![
        Arc::new(view.clone()),
        Arc::new(Steps::new(view, Stride::Level)?),
        Arc::new(Panels::new(vec![panel])),
        Arc::new(explain::induction(unmarked.clone(), false, design)?),
        Arc::new(explain::tree(unmarked.clone(), 3, false, design)?),
        Arc::new(explain::recurrence(unmarked, 2, true, design)?),
        Arc::new(explain::rep_tile(2, design, job)?),
        Arc::new(explain::base_cases(design, job)?),
        Arc::new(map(&positions, Measure::Count, design, job)?),
        Arc::new(ContactSheet::new(&positions, None, design, job)?.sheet()),
        Arc::new(Hanoi { discs: 2, story: Story::Overview }.figure(false, design, job)?),
        Arc::new(MergeSort::new([2.0, 1.0, 2.0]).figure(false, design, job)?),
        Arc::new(Permutations::new("", "ab")?.figure(false, design, job)?),
        Arc::new(Queens::new(4, Wanted::First)?.figure(false, design, job)?),
    ])
}

fn draws_every_part(figure: &dyn Series, scale: Scale, design: &Design) -> bool {
    let extent = Extent { size: Size::new(1000.0, 1000.0), dpi: 96.0, paper: None };
    let mut items = Vec::new();
    let mut canvas = Canvas::new(design, extent, Medium::Raster, scale, &mut items);
    (0..figure.len()).all(|part| figure.draw(part, &mut canvas).is_ok())
}

#[test]
fn a_figure_can_be_drawn_exactly_when_its_needs_are_met() {
    let host = Host::memory();
    let job = Job::new(&host);
    let mut refusals = 0;
    for style in [
        "",
        "labels = 'number'",
        "hatch = true",
        "gap = 6",
        "axes = 'index'",
        "mark = ['label 1,1: extraordinarily', 'brace top: all']",
    ] {
        let design = Design::new(&Style::from_toml(style).unwrap(), Font::default());
        for (index, figure) in figures(&design, &job).unwrap().iter().enumerate() {
            for square in [2.0, 5.0, 11.0, 12.0, 13.0, 16.0, 40.0] {
                for em in [5.0, 20.0] {
                    let scale = Scale::UNIT.with_square(Px(square)).with_em(Px(em));
                    let is_met =
                        figure.needs(scale, &design).are_met(scale, &design, Medium::Raster);
                    let is_drawn = draws_every_part(&**figure, scale, &design);
                    assert_eq!(is_met, is_drawn, "figure {index} with `{style}` at {square}, {em}");
                    refusals += usize::from(!is_drawn);
                }
            }
        }
    }
    assert!(refusals > 100, "{refusals}");
}
