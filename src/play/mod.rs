//! One self-contained page to play with. The files beside this one are its parts.

mod config;
mod own_board;

use crate::board::Cell;
use crate::colour::Colouring;
use crate::error::{Error, Result};
use crate::host::Job;
use crate::language::say;
use crate::layout::Design;
use crate::notation::{html, template};
use crate::tile::Tiling;

/// Each imports only from those before it.
const MODULES: [&str; 14] = [
    include_str!("script/tiling.js"),
    include_str!("script/colours.js"),
    include_str!("script/hint.js"),
    include_str!("script/picture.js"),
    include_str!("script/config.js"),
    include_str!("script/state.js"),
    include_str!("script/address.js"),
    include_str!("script/lesson.js"),
    include_str!("script/caption.js"),
    include_str!("script/view.js"),
    include_str!("script/explore.js"),
    include_str!("script/solve.js"),
    include_str!("script/boards.js"),
    include_str!("script/input.js"),
];

/// The largest order that the page explores.
const LARGEST_ORDER: u8 = 6;
/// The longest side that it can give hints on. `own_board::packed` has one hex digit for a row.
const LARGEST_SOLVED: u32 = 16;

/// What a page opens with.
pub struct Game {
    pub tiling: Tiling,
    /// Whether it is only to be solved, so that the page must hold no answer.
    pub is_task: bool,
    /// The defect that moves, and that the title speaks of.
    pub subject: Option<Cell>,
    pub shuffle: Option<u64>,
    /// The options of `draw` that give this board again.
    pub flags: String,
    /// Whether they leave the subject out, for the page to add wherever it has moved.
    pub leaves_subject_out: bool,
}

impl Game {
    /// Whether the script tiles it by itself.
    fn is_recursive(&self) -> bool {
        let is_within = |order| (1..=LARGEST_ORDER).contains(&order);
        !self.is_task && self.tiling.levels().is_some_and(is_within)
    }

    fn check(&self, colouring: Colouring) -> Result<()> {
        let board = self.tiling.board();
        if !self.is_recursive() && board.rows().max(board.cols()) > LARGEST_SOLVED {
            let (any, side) = (format!("{LARGEST_SOLVED}×{LARGEST_SOLVED}"), 1 << LARGEST_ORDER);
            let hint = if self.is_task {
                format!("a board to solve is up to {any}")
            } else {
                format!(
                    "a page takes a side of 2^k up to {side} with one defect, or any board up to {any}"
                )
            };
            let message = format!("the {} board is too large for a page", board.size());
            return Err(Error::limit(message).hint(hint));
        }
        if colouring == Colouring::Corners {
            return Err(Error::input(
                "--colouring corners needs a search, which a page cannot do at every move",
            )
            .hint("use --colouring four")
            .about("colouring"));
        }
        Ok(())
    }
}

pub fn page(game: &Game, design: &Design, job: &Job) -> Result<String> {
    let Design { style, inks, language, .. } = design;
    game.check(style.look.colouring())?;
    let subject = game.subject.map(|cell| (game.tiling.board(), cell));
    // The script fills the placeholders in again at every move.
    let filled_and_unfilled = |text: &str| -> Result<[String; 2]> {
        let filled = design.prose(text, |text| template::for_square(text, subject))?;
        let unfilled = design.prose(text, |text| Ok(text.into()))?;
        Ok([filled.plain_text(), unfilled.plain_text()])
    };
    let usual = || [(); 2].map(|()| say!(language, "play-title"));
    let [title, unfilled_title] =
        style.words.title.as_deref().map(filled_and_unfilled).transpose()?.unwrap_or_else(usual);
    let alt = style.words.alt.as_deref().map(filled_and_unfilled).transpose()?;
    let unfilled_alt = alt.map(|[_, unfilled]| unfilled);
    let config = config::config(game, design, unfilled_title, unfilled_alt, job)?;

    template::fill(include_str!("page.html"), |part| {
        Some(Ok(match part {
            "title" => html::escape(&title),
            "colours" => inks.as_css(),
            "style" => include_str!("page.css").into(),
            // No `<` may stand in a script element, where it could close the element.
            "config" => config.to_string().replace('<', "\\u003c"),
            "script" => html::script(&MODULES),
            "language" => html::attributes(language),
            id if id.starts_with("play-") => html::escape(&say!(language, id)),
            _ => return None,
        }))
    })
}
