//! `play`: an interactive page.

use std::path::Path;

use super::groups::{
    BOARD, DEFECT_LOOK, GRID, SHORT_DEFECT_MARK_HELP, SHORT_STYLE_HELP, SQUARES, VISIBLE,
};
use crate::board::place::Defect;
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::export::Format;
use crate::export::output::Output;
use crate::host::{STREAM, Screen, is_dash};
use crate::message::{catalogued, message};
use crate::option::{Choice, Key, Setting};
use crate::play::{self, Game};
use crate::recipe::options::BoardOptions;
use crate::recipe::spec::{Spec, Work};
use crate::recipe::target::{self, Target};
use crate::recipe::{Context, Plan, Product, Recipe, boards, idle};
use crate::words::quoted;

const EXAMPLES: &str = "\
The page is one file that needs no network or server.

Examples:
  triomino play -o puzzle.html
  triomino play --size 7 --defect 3,3 --theme dark --title 'Cover the board' -o seven.html";

pub fn spec() -> Spec {
    let about = "Write a page on which to drag the defect, or solve by hand";
    Spec::new("play", about, targets, Work::Custom { make, panel: None })
        .examples(EXAMPLES)
        .with(BOARD)
        .with(&[Key::TILE])
        .with(SQUARES)
        .with(VISIBLE)
        .with(GRID)
        .with(DEFECT_LOOK)
        .with(&[Key::SHUFFLE, Key::UNSOLVED, Key::PUZZLE, Key::BACKGROUND, Key::COLOURING])
        .help(Key::SIZE, "2, 4, ..., 64 squares a side, or any board up to 16x16 [default: 8]")
        .help(Key::ORDER, "A side of 2^K squares, K from 1 to 6")
        .help(
            Key::UNSOLVED,
            "Set the board as a task, whether or not it can be tiled; the page holds no answer",
        )
        .help(
            Key::TILE,
            "A given tile, which the player cannot move: its three squares, as in '0,1 1,0 1,1'. \
             Repeat it for more",
        )
        .help(Key::OUTPUT, "The html page to write; - is standard output")
        .help(Key::STYLE_FILE, SHORT_STYLE_HELP)
        .help(
            Key::COLOURING,
            "How tiles get their colours; corners is too slow for a page [default: four]",
        )
        .help(Key::DEFECT_MARK, SHORT_DEFECT_MARK_HELP)
}

fn targets(recipe: &Recipe, _: Option<Screen>) -> Result<Vec<Target>> {
    let name = target::only_output(recipe, message!("name a page, as in [output=puzzle.html]"))?;
    if is_dash(name) {
        // The page has a use for the same options as an SVG.
        return Ok(vec![Target::Printed(Format::Svg)]);
    }
    target::check_page_name(name)?;
    Ok(vec![Target::Page(name.clone())])
}

fn make(plan: &Plan, cx: &mut Context) -> Result<Product> {
    let options = &plan.recipe.board;
    let tiling = boards::tiling_or_task(plan, cx)?;
    idle::in_tiling(plan, &tiling, &mut cx.log);
    let is_task = options.unsolved() || options.puzzle.is_some();
    if is_task {
        let why = catalogued!("page-own-colours");
        cx.log.idle(plan, &[Key::COLOURING], why);
    }
    if options.tile.iter().any(|tile| tile.colour.is_some() || !tile.text.is_empty()) {
        cx.log.warn(catalogued!("page-tile-look"));
    }

    let board = tiling.board();
    let named = options.last_named_defect(board);
    let subject = named.or(board.defects().first().copied());
    // The page adds a flag for wherever the player has moved the subject. With a board file, that
    // works only if an option named the subject and no defect is random, since no flag removes a defect.
    let can_be_named = named.is_some() && !options.defect.contains(&Defect::Random);
    let leaves_subject_out = subject.is_some() && (!options.is_read() || can_be_named);
    let left_out = if leaves_subject_out { subject } else { None };
    let flags = board_flags(options, board, left_out)?;
    let shuffle = options.shuffle_seed();
    let game = Game { tiling, is_task, subject, shuffle, flags, leaves_subject_out };
    let page = play::page(&game, &cx.load_design(plan)?, cx.job)?;

    let mut product = Product::default();
    if let Some(target) = plan.targets.first() {
        product.add_output(target, Output::new(move |out, _| Ok(out.write_all(page.as_bytes())?)));
    }
    Ok(product)
}

/// The flags with which `draw` gives this board again, but for one defect that is left out.
///
/// Where there is no tiling to shuffle, the page's script drops all from `--shuffle` on.
fn board_flags(options: &BoardOptions, board: &Board, left_out: Option<Cell>) -> Result<String> {
    let flag = |key: &str, value: &str| format!("--{key} {}", quoted(value));
    // The page gets published, and the folders in a path are nobody else's business.
    let file_flag =
        |key: &str, file: &Path| flag(key, &file.file_name().unwrap_or_default().to_string_lossy());
    let mut flags = Vec::new();
    if let Some(file) = options.board.first() {
        flags.push(file_flag(Key::BOARD, file));
    } else if options.is_read() {
        flags.push(flag(Key::BOARD, STREAM));
    } else if let Some(shape) = options.shape.first() {
        flags.push(file_flag(Key::SHAPE, shape));
        // A picture's board may be smaller than the size that it was fitted to.
        flags.extend(options.size.map(|size| flag(Key::SIZE, &size.write().to_string())));
        flags.extend(options.order.map(|order| flag(Key::ORDER, &order.to_string())));
    } else {
        flags.push(flag(Key::SIZE, &format!("{}x{}", board.rows(), board.cols())));
    }
    if let Some(free) = &options.free {
        flags.push(flag(Key::FREE, free));
    }
    for defect in other_defects(options, board, left_out) {
        flags.push(flag(Key::DEFECT, &defect));
    }
    for tile in &options.tile {
        let cells = tile.on(board)?.cells;
        let squares: Vec<_> = cells.into_iter().map(|cell| board.numbering.name(cell)).collect();
        flags.push(flag(Key::TILE, &squares.join(" ")));
    }
    if options.unsolved() {
        flags.push("--unsolved".into());
    }
    if let Some(difficulty) = options.puzzle {
        flags.push(flag(Key::PUZZLE, difficulty.word()));
    }
    if options.shuffle() {
        flags.push("--shuffle".into());
    }
    let is_random = options.shuffle()
        || options.puzzle.is_some()
        || (options.is_read() && options.defect.contains(&Defect::Random));
    if is_random && let Some(seed) = options.seed {
        flags.push(flag(Key::SEED, &seed.to_string()));
    }
    Ok(flags.join(" "))
}

/// The values of `defect` that give the board's defects, but for the one that is left out.
fn other_defects(options: &BoardOptions, board: &Board, left_out: Option<Cell>) -> Vec<String> {
    // A file has defects of its own, and `none` names no square, so those keep the user's words.
    if options.is_read() || board.defects().is_empty() {
        let stays =
            |defect: &&Defect| left_out.is_none() || defect.on(board).ok() != Some(left_out);
        let others = options.defect.iter().filter(stays);
        return others.map(|defect| defect.write().to_string()).collect();
    }
    let others = board.defects().iter().filter(|&&cell| Some(cell) != left_out);
    others.map(|&cell| board.numbering.name(cell)).collect()
}
