//! `explain why`: the argument that a board has no tiling. Handouts show the same figure in their
//! keys, so it is drawn in `figure::why`.

use crate::board::Cell;
use crate::error::{Error, Result};
use crate::figure::why::{shows_tiles, why};
use crate::layout::Design;
use crate::message::catalogued;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::commands::groups::BOARD;
use crate::recipe::spec::{DefaultBoard, Spec};
use crate::recipe::{Context, Plan, boards, idle};
use crate::tile::Tiling;

pub fn spec() -> Spec {
    super::spec(
        "why",
        "The argument that a board has no tiling [default board: 5×5 with the defect at 1,2]",
        draw,
    )
    .with(BOARD)
    .with(&[Key::TILE, Key::MARK])
    .without(&[Key::COLOURING])
    .default_board(DefaultBoard::Example { side: 5, defect: Some(Cell::new(1, 2)) })
}

fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    let board = boards::board(plan, cx)?;
    let Err(reason) = Tiling::attempt(&board, None, cx.job)? else {
        return Err(Error::input(catalogued!("nothing-to-refute"))
            .hint(catalogued!("nothing-to-refute-hint")));
    };
    if board.defects().is_empty() {
        idle::without_defect(plan, &mut cx.log);
    }
    if !shows_tiles(&board, &reason)? {
        idle::without_tiles(plan, &mut cx.log);
    }
    Ok(super::marked(why(&board, &reason, design, cx.job)?, &mut cx.log))
}
