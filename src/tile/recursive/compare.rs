//! Checks whether somebody's tiling is the one that divide and conquer gives.

use super::Recursive;
use crate::board::Board;
use crate::board::attempt::{Fault, Label, Problem};
use crate::message::catalogued;
use crate::tile::Cover;

/// Returns a fault for each given tile that the recursion would not lay. Numbers are not compared.
pub fn unlike_recursion(board: &Board) -> Vec<Fault> {
    let Some(recursion) = Recursive::of(&board.clone().with_given(Vec::new())) else {
        let message = catalogued!("recursion-cannot", size = board.size());
        return vec![Fault {
            cells: Vec::new(),
            problem: Problem::Other(Box::new(message)),
            label: None,
        }];
    };
    let mut faults = Vec::new();
    for &(number, tile) in board.given() {
        let cells = tile.cells();
        if !matches!(recursion.cover(cells[0]), Cover::Tile(laid) if laid.triomino == tile) {
            let at = board.numbering.name(cells[0]);
            let message = catalogued!("not-recursive-tile", at);
            faults.push(Fault {
                cells: cells.into(),
                problem: Problem::Other(Box::new(message)),
                label: Some(Label::Number(number)),
            });
        }
    }
    faults.sort_by_key(|fault| fault.cells[0]);
    faults
}
