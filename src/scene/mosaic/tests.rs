//! Tests that reading only what a step changed finds the same blocks as reading the whole mosaic.

use std::sync::Arc;

use super::repeats::BlockInterner;
use crate::figure::steps::{Steps, Stride};
use crate::figure::{Arrangement, compose};
use crate::host::{Host, Job};
use crate::layout::{Design, Medium};
use crate::scene::Document;
use crate::{Board, Cell, Figure, Style, Tiling};

#[test]
fn a_revision_has_the_blocks_of_a_fresh_reading() {
    let ring = Board::read(&include_bytes!("../../../examples/boards/ring.txt")[..]).unwrap();
    let holed = |rows, cols| Board::new(rows, cols).unwrap().with_defect(Cell::new(9, 7)).unwrap();
    for board in [holed(32, 32), holed(17, 26), ring] {
        let figure = Figure::new(&Tiling::new(&board).unwrap()).style(Style::new().chequer(true));
        let design = Design::new(&figure.style, Default::default());
        let host = Host::memory();
        let steps = Steps::new(figure.view(&design, &Job::new(&host)).unwrap(), Stride::Tile);
        let frames =
            compose(Arc::new(steps.unwrap()), &design, Arrangement::default(), Medium::Paper)
                .unwrap();
        let mut interner = BlockInterner::default();
        let mut revisions = 0;
        for page in (0..frames.len()).map(|index| frames.page(index).unwrap()) {
            for mosaic in page.mosaics() {
                let mut root_ids = || interner.trees(mosaic).map(|tree| tree.root().id());
                let updated = root_ids();
                // A mosaic is not its own next revision, so the second call reads all of it.
                let read_whole = root_ids();
                assert_eq!(updated, read_whole, "{}", board.size());
                revisions += u64::from(mosaic.grid.revision().is_some());
            }
        }
        assert_eq!(revisions, figure.tiling.steps() - 1);
    }
}
