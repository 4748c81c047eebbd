//! `explain blocks`.

use crate::error::Error;
use crate::error::Result;
use crate::figure::explain;
use crate::layout::Design;
use crate::message::message;
use crate::recipe::arrange::Drawing;
use crate::recipe::boards;
use crate::recipe::commands::groups::BOARD;
use crate::recipe::spec::DefaultBoard;
use crate::recipe::spec::Spec;
use crate::recipe::{Context, Plan};
use crate::tile::{Rectangle, Tiling};

pub fn spec() -> Spec {
    super::spec(
        "blocks",
        "A rectangle cut into a core and blocks of 2×3 bricks [default board: 11×11]",
        draw,
    )
    .with(BOARD)
    // This is a square board with a block to cut off each way.
    .default_board(DefaultBoard::Side(11))
}

fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    let board = boards::board(plan, cx)?;
    let rectangle = Rectangle::of(&board).ok_or_else(|| {
        Error::input("only a rectangle with at most one defect and no tiles is cut into blocks")
            .hint(message!("try [size=11] [defect=2,3]; [command:draw] tiles any other board"))
    })?;
    let view = super::view(&Tiling::without_recursion(&board, cx.job)?, plan, design, cx)?;
    Ok(Drawing::new(explain::blocks(view, rectangle, design, cx.job)?).of(&board))
}
