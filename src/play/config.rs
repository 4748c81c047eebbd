//! The data that the page holds for its script. `script/config.js` describes each field.

use serde_json::{Map, Value, json};

use super::custom_board::{self, row_and_col};
use super::{Game, MAX_ORDER, MAX_SOLVED_SIDE};
use crate::colour::Colouring;
use crate::error::Result;
use crate::host::Job;
use crate::language::Language;
use crate::layout::Design;
use crate::message::{Flags, Spelling};
use crate::option::{Choice, Options};
use crate::style::{DARK_SCREEN, Inks, Palette, Rgb, Style};

/// The ids of the figures' words that the script needs, besides those that start with `play-`.
const SHARED_WORDS: [&str; 9] = [
    "square",
    "missing-one",
    "missing-few",
    "list-separator",
    "step-level",
    "top-left",
    "top-right",
    "bottom-left",
    "bottom-right",
];

/// How far a given tile's fill is from that of a free square, towards the text's colour.
const GIVEN_SHADE: f64 = 0.3;

/// The script's data. `title` and `alt` still have their placeholders in them.
pub fn config(
    game: &Game,
    design: &Design,
    title: String,
    alt: Option<String>,
    job: &Job,
) -> Result<Value> {
    let Design { style, inks, language, .. } = design;
    let board = game.tiling.board();

    // A player's tiles take four colours, so greys make up a shorter palette.
    let mut player_fills = inks.palette.0.clone();
    player_fills.extend(Palette::grey().0.into_iter().skip(inks.palette.0.len()));
    let fills = match style.look.colouring() {
        Colouring::None => inks.palette.fills(Colouring::None, 1)?,
        Colouring::Level => player_fills.clone(),
        Colouring::Three => {
            // This call only refuses a palette of the wrong length.
            inks.palette.fills(Colouring::Three, 3)?;
            player_fills.clone()
        }
        colouring @ (Colouring::Four | Colouring::Corners | Colouring::Orientation) => {
            inks.palette.fills(colouring, 4)?
        }
    };
    let mut level_fills = Vec::new();
    for levels in 0..=MAX_ORDER {
        level_fills.push(css_colours(&inks.palette.fills(Colouring::Level, levels)?));
    }

    let custom =
        if game.is_recursive() { None } else { Some(custom_board::describe(game, design, job)?) };
    let words: Value = Language::ids()
        .filter(|id| id.starts_with("play-") || SHARED_WORDS.contains(id))
        .map(|id| (id, language.template(id)))
        .collect();
    Ok(json!({
        "size": if custom.is_some() { 0 } else { board.rows() },
        "defect": game.subject.map(row_and_col),
        "custom": custom,
        "sizes": (1..=MAX_ORDER).map(|order| 1 << order).collect::<Vec<u32>>(),
        "maxSolvedSide": MAX_SOLVED_SIDE,
        "isTask": game.is_task,
        "firstIndex": board.numbering.first(),
        "colouring": style.look.colouring.map(Choice::word),
        "playerFills": css_colours(&player_fills),
        "fills": css_colours(&fills),
        "levelFills": level_fills,
        "inks": named_colours(inks, style),
        "darkInks": style.dark_twin().map(|dark| named_colours(&dark.inks(), &dark)),
        "darkQuery": DARK_SCREEN,
        "flags": look_flags(style, board.numbering.one_based),
        "title": title,
        "alt": alt,
        "words": words,
    }))
}

fn css_colours(colours: &[Rgb]) -> Vec<String> {
    colours.iter().map(Rgb::to_string).collect()
}

/// The colours of all but the tiles, and the kind of mark that a defect has.
fn named_colours(inks: &Inks, style: &Style) -> Map<String, Value> {
    let given = inks.free_square.blend(inks.text, GIVEN_SHADE);
    let colours = [
        ("ground", inks.ground()),
        ("paper", inks.free_square),
        ("rule", inks.grid),
        ("wall", inks.wall),
        ("border", inks.border),
        ("defect", inks.defect),
        ("mark", inks.defect.contrasting()),
        ("accent", inks.accent),
        ("given", given),
        ("pin", inks.text_on(given)),
    ];
    let mut fields = Map::new();
    for (name, colour) in colours {
        fields.insert(name.into(), colour.to_string().into());
    }
    fields.insert("background".into(), inks.background.map(|colour| colour.to_string()).into());
    fields.insert("markKind".into(), style.look.defect_mark().word().into());
    fields
}

/// The options of the look, for the command line that the page shows. The script adds the
/// colouring, since the reader can change it.
fn look_flags(style: &Style, is_one_based: bool) -> String {
    let mut given = style.look.given();
    given.retain(|(option, _)| option.key != "colouring");
    given.sort_by_key(|(option, _)| &option.key);
    let mut flags = Vec::new();
    for (option, value) in given {
        flags.push(Flags.option(&option.key, Some(&value.to_string())));
    }
    if is_one_based {
        flags.push(Flags.option("one-based", None));
    }
    flags.join(" ")
}
