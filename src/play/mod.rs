//! The page of `play`: one HTML file on which a reader moves the defect, or solves a board by hand.
//!
//! The page's script repeats only the recursion, its colour rule and a title's placeholders, and a
//! browser test holds its tilings against ours. Any other board is tiled here, and travels in the
//! page as data.
//!
//! The script is written as modules, in `script/`. A page that is opened from a disk can import
//! nothing, and comments would double its size, so esbuild joins the modules into `bundle.js`. That
//! file is committed, so that building the crate needs only Rust. After a change to a module, run
//! `npm run bundle` in `tests/browser`; CI fails if the bundle is stale.

mod config;
mod custom_board;

use crate::board::Cell;
use crate::colour::Colouring;
use crate::error::{Error, Result};
use crate::host::Job;
use crate::language::say;
use crate::layout::Design;
use crate::message::catalogued;
use crate::notation::{html, template};
use crate::option::Key;
use crate::tile::Tiling;

/// The order of the largest board that the script tiles by the recursion.
const MAX_ORDER: u8 = 6;
/// The longest side of any other board, and of one that is solved by hand. The search for a hint
/// grows too large beyond it, and a packed tile has one hexadecimal digit for its row.
const MAX_SOLVED_SIDE: u32 = 16;

/// The board that a page opens with.
pub struct Game {
    /// The board with its tiles. A task has only the tiles that are given.
    pub tiling: Tiling,
    /// Whether the board is only to be solved, so that the page must hold no answer.
    pub is_task: bool,
    /// The defect that the reader can move, and that the title's placeholders refer to.
    pub subject: Option<Cell>,
    /// The seed with which tilings are varied, if they are.
    pub shuffle: Option<u64>,
    /// The options of `draw` that give this board again, for the command line that the page shows.
    pub flags: String,
    /// Whether `flags` leaves the subject out, for the page to add wherever it has moved.
    pub leaves_subject_out: bool,
}

impl Game {
    /// Whether the script can tile the board by itself.
    fn is_recursive(&self) -> bool {
        let is_in_range = |order| (1..=MAX_ORDER).contains(&order);
        !self.is_task && self.tiling.levels().is_some_and(is_in_range)
    }

    /// Refuses a board or a colouring that a page cannot hold.
    fn check(&self, colouring: Colouring) -> Result<()> {
        let board = self.tiling.board();
        if !self.is_recursive() && board.rows().max(board.cols()) > MAX_SOLVED_SIDE {
            let any = format!("{MAX_SOLVED_SIDE}×{MAX_SOLVED_SIDE}");
            let hint = if self.is_task {
                catalogued!("page-largest-task", any)
            } else if !board.given().is_empty() {
                catalogued!("page-largest-given", any)
            } else {
                catalogued!("page-largest", side = 1 << MAX_ORDER, any)
            };
            let message = catalogued!("page-too-large", size = board.size());
            return Err(Error::limit(message).hint(hint));
        }
        if colouring == Colouring::Corners {
            let message = catalogued!("page-corners");
            let hint = catalogued!("page-corners-hint");
            return Err(Error::input(message).hint(hint).about(Key::COLOURING));
        }
        Ok(())
    }
}

/// A title or an alt text as plain text, with any mathematics read out.
struct Wording {
    /// The text with its placeholders filled in for the opening position.
    filled: String,
    /// The text with its placeholders still in it, for the script to fill in at every move.
    template: String,
}

impl Wording {
    fn new(text: &str, game: &Game, design: &Design) -> Result<Self> {
        let subject = game.subject.map(|cell| (game.tiling.board(), cell));
        Ok(Self {
            filled: design.prose(text, |text| template::for_square(text, subject))?.plain_text(),
            template: design.prose(text, |text| Ok(text.into()))?.plain_text(),
        })
    }
}

/// The whole HTML file.
pub fn page(game: &Game, design: &Design, job: &Job) -> Result<String> {
    let Design { style, language, .. } = design;
    game.check(style.look.colouring())?;
    let title = match &style.words.title {
        Some(text) => Wording::new(text, game, design)?,
        None => {
            let default = say!(language, "play-title");
            Wording { filled: default.clone(), template: default }
        }
    };
    let alt = match &style.words.alt {
        Some(text) => Some(Wording::new(text, game, design)?.template),
        None => None,
    };
    let config = config::config(game, design, title.template, alt, job)?;

    template::fill(include_str!("page.html"), |placeholder| {
        Some(Ok(match placeholder {
            "title" => html::escape(&title.filled),
            "colours" => style.page_colours(),
            "style" => include_str!("page.css").into(),
            // A `<` in the user's text could otherwise close the script element.
            "config" => config.to_string().replace('<', "\\u003c"),
            "script" => include_str!("bundle.js").into(),
            "language" => html::attributes(language),
            id if id.starts_with("play-") => html::escape(&say!(language, id)),
            _ => return None,
        }))
    })
}
