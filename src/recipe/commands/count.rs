//! `count`: the exact number of tilings.

use super::groups::{BOARD, SQUARES};
use crate::error::Result;
use crate::option::Key;
use crate::recipe::spec::{Spec, Work};
use crate::recipe::{Context, Plan, Product, boards};
use crate::tile;

const EXAMPLES: &str = "\
Examples:
  triomino count --size 8 --defect 0,0
  triomino count --size 6x9";

pub fn spec() -> Spec {
    let about = "Print the exact number of tilings of a board";
    Spec::new("count", about, |_, _| Ok(Vec::new()), Work::Custom { make, panel: None })
        .examples(EXAMPLES)
        .with(BOARD)
        .with(&[Key::TILE])
        .with(SQUARES)
        .help(Key::ORDER, "A side of 2^K squares, K from 0 to 4")
}

fn make(plan: &Plan, cx: &mut Context) -> Result<Product> {
    let board = boards::board(plan, cx)?;
    let count = tile::count(&board, cx.job)?;
    Ok(Product { text: Some(format!("{count}\n")), ..Product::default() })
}
