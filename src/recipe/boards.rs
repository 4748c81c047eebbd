//! The board that a plan asks for, and its tiling.

use super::spec::{CHESSBOARD, DefaultBoard};
use super::{Context, Plan, shapes};
use crate::board::assigned::AssignedBoard;
use crate::board::place::Defect;
use crate::board::{Board, Cell};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::BOARD_FILE;
use crate::message::catalogued;
use crate::notation::read::{self, Reading};
use crate::option::Key;
use crate::random::Random;
use crate::shape::Shape;
use crate::style::Site;
use crate::tile::{Tiling, check_storable, random_defect, unique};

pub fn tiling(plan: &Plan, cx: &mut Context) -> Result<Tiling> {
    let board = with_blocks(board(plan, cx)?, plan);
    Tiling::find(&board, plan.recipe.board.shuffle_seed(), cx.job)
}

/// The tiling, unless the recipe asks for a task in its place.
pub fn tiling_or_task(plan: &Plan, cx: &mut Context) -> Result<Tiling> {
    let options = &plan.recipe.board;
    let board = board(plan, cx)?;
    let tiling = if let Some(difficulty) = options.puzzle {
        // A board with no tiling has no puzzle, and the search for a tiling gives the reason.
        Tiling::find(&board, None, cx.job)?;
        let puzzle = unique::first(&board, difficulty, options.seed(), cx.job);
        puzzle.map_err(|error| error.about(Key::PUZZLE))?.unlaid()
    } else if options.unsolved() {
        Tiling::unsolved(&board)?
    } else {
        Tiling::find(&with_blocks(board, plan), options.shuffle_seed(), cx.job).map_err(
            |error| {
                if error.kind() == ErrorKind::Impossible {
                    error.hint(catalogued!("no-tiling-unsolved"))
                } else {
                    error
                }
            },
        )?
    };
    Ok(tiling)
}

/// The board. Unless the recipe names any defect, a shape gets those that its area needs, and a
/// rectangle whose area needs one gets it in the corner.
pub fn board(plan: &Plan, cx: &mut Context) -> Result<Board> {
    let options = &plan.recipe.board;
    if options.is_read() || !options.defect.is_empty() {
        return board_as_named(plan, cx);
    }
    if let Some(shape) = shapes::only(plan, cx)? {
        return with_tiles(with_default_defects(shape, cx)?, plan);
    }
    let board = board_as_named(plan, cx)?;
    if board.free_squares() % 3 == 1 { with_corner_defect(board, cx) } else { Ok(board) }
}

/// Adds a defect in the first corner that no tile covers.
fn with_corner_defect(board: Board, cx: &mut Context) -> Result<Board> {
    let bottom = board.rows() - 1;
    let right = board.cols() - 1;
    for (row, col) in [(0, 0), (0, right), (bottom, 0), (bottom, right)] {
        let corner = Cell::new(row, col);
        let Ok(with_defect) = board.clone().with_defect(corner) else { continue };
        if corner != Cell::new(0, 0) {
            cx.log.note(catalogued!("corner-covered", square = board.numbering.name(corner)));
        }
        return Ok(with_defect);
    }
    Err(Error::input(catalogued!("no-free-corner"))
        .hint(catalogued!("no-free-corner-hint"))
        .about(Key::DEFECT))
}

/// The board, with the request that its tiles keep within the blocks that a picture shows on it.
pub fn with_blocks(board: Board, plan: &Plan) -> Board {
    let mut blocks = Vec::new();
    for mark in &plan.style.excerpt.mark {
        // A block that is off the board is refused when the marks are placed.
        if let Site::Block(crop) = mark.site
            && let Ok(window) = crop.on(&board)
        {
            blocks.push(window);
        }
    }
    if plan.has_picture() { board.with_blocks(blocks) } else { board }
}

/// The board with only the defects that were asked for.
pub fn board_as_named(plan: &Plan, cx: &mut Context) -> Result<Board> {
    let options = &plan.recipe.board;
    let board = if options.is_read() {
        read_one(plan, None, cx, Reading::into_board)?
    } else if let Some(shape) = shapes::only(plan, cx)? {
        shape.board
    } else if let Some(rectangle) = options.rectangle()? {
        rectangle
    } else {
        default_board(plan)?
    };
    furnished(board, plan, cx)
}

/// The boards that a handout takes in turn: one for each shape, or else the only one. Dealing adds the
/// defects that they lack, unless they are set unsolved.
pub fn boards_to_deal(plan: &Plan, cx: &mut Context) -> Result<Vec<Board>> {
    let options = &plan.recipe.board;
    if options.shape.is_empty() {
        let only = if options.unsolved() { board(plan, cx)? } else { board_as_named(plan, cx)? };
        return Ok(vec![only]);
    }
    let mut boards = Vec::new();
    for name in &options.shape {
        let shape = shapes::load(name, plan, cx)?;
        boards.push(if options.unsolved() && options.defect.is_empty() {
            with_default_defects(shape, cx)?
        } else {
            furnished(shape.board, plan, cx)?
        });
    }
    Ok(boards)
}

fn with_default_defects(shape: Shape, cx: &Context) -> Result<Board> {
    shape.default_defects(cx.job)?.into_iter().try_fold(shape.board, Board::with_defect)
}

/// Adds the defects that name a square, then the tiles, and then the random defects.
fn furnished(mut board: Board, plan: &Plan, cx: &mut Context) -> Result<Board> {
    board.numbering = plan.recipe.board.numbering();
    let board = with_named_defects(board, plan).map_err(|error| error.about(Key::DEFECT))?;
    let mut board = with_tiles(board, plan)?;
    if plan.is_part() && plan.spec().uses(Key::TILE) {
        board = board.with_steady_colours();
    }
    with_random_defects(board, plan, cx).map_err(|error| error.about(Key::DEFECT))
}

/// Adds the tiles that are placed by hand.
fn with_tiles(board: Board, plan: &Plan) -> Result<Board> {
    let tiles = &plan.recipe.board.tile;
    if tiles.is_empty() {
        return Ok(board);
    }
    check_storable(&board)?;
    let placed: Result<_> = tiles.iter().map(|tile| tile.on(&board)).collect();
    let placed = placed.map_err(|error| error.in_option(Key::TILE))?;
    board
        .with_placed(placed)
        .map_err(|fault| Error::input(fault).hint(catalogued!("what-a-tile-is")).about(Key::TILE))
}

fn default_board(plan: &Plan) -> Result<Board> {
    /// A trace of this board is short enough for a talk.
    const TRACED_SIDE: u32 = 4;
    if plan.recipe.figure.trace() && !plan.recipe.board.is_chosen() {
        return Board::new(TRACED_SIDE, TRACED_SIDE);
    }
    match plan.spec().default_board {
        DefaultBoard::Side(side) => Board::new(side, side),
        DefaultBoard::Example { .. } if plan.recipe.board.is_chosen() => {
            Board::new(CHESSBOARD, CHESSBOARD)
        }
        DefaultBoard::Example { side, defect: None } => Board::new(side, side),
        DefaultBoard::Example { side, defect: Some(cell) } => {
            Board::new(side, side)?.with_defect(cell)
        }
    }
}

fn with_named_defects(mut board: Board, plan: &Plan) -> Result<Board> {
    for defect in &plan.recipe.board.defect {
        if let Some(cell) = defect.on(&board).map_err(|error| error.in_option(Key::DEFECT))? {
            board = board.with_defect(cell)?;
        }
    }
    Ok(board)
}

fn with_random_defects(mut board: Board, plan: &Plan, cx: &mut Context) -> Result<Board> {
    let defects = &plan.recipe.board.defect;
    let count = defects.iter().filter(|&&defect| defect == Defect::Random).count();
    let seed = plan.recipe.board.seed();
    let mut random = Random::new(seed);
    for _ in 0..count {
        cx.job.check()?;
        let cell = random_defect(&board, count == 1, &mut random)?;
        cx.log.note(catalogued!("random-defect", square = board.numbering.name(cell), seed));
        board = board.with_defect(cell)?;
    }
    Ok(board)
}

/// Reads the one board of the recipe's file or text, and tells the user what was assumed in doing so.
///
/// `assigned` is what is known of a board that is to be judged. An error in `then` names the file too.
pub fn read_one<T>(
    plan: &Plan,
    assigned: Option<&AssignedBoard>,
    cx: &mut Context,
    then: impl FnOnce(Reading) -> Result<T>,
) -> Result<T> {
    let options = &plan.recipe.board;
    let parse = |bytes| {
        let reading = read::only(read::all(bytes, options.read_request(assigned))?)?;
        for note in &reading.notes {
            cx.log.note(note.clone());
        }
        then(reading)
    };
    match (&options.board[..], &options.board_text) {
        ([path], _) => cx.files.read(Key::BOARD, path, BOARD_FILE, parse),
        ([], Some(text)) => {
            parse(text.clone().into()).map_err(|error| error.about(Key::BOARD_TEXT))
        }
        ([], None) => Err(no_board()),
        ([_, _, ..], _) => Err(Error::input(catalogued!("several-boards"))
            .hint(catalogued!("several-boards-hint"))
            .about(Key::BOARD)),
    }
}

pub fn no_board() -> Error {
    Error::input(catalogued!("no-board-given")).hint(catalogued!("no-board-given-hint"))
}
