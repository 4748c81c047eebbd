//! What the script is told. `script/config.js` has its type.

use serde_json::{Value, json};

use super::own_board::{self, pair};
use super::{Game, LARGEST_ORDER, LARGEST_SOLVED};
use crate::colour::Colouring;
use crate::error::Result;
use crate::host::Job;
use crate::language::Language;
use crate::layout::Design;
use crate::option::{Choice, Options};
use crate::style::{Inks, Palette, Rgb, Style};
use crate::words::quoted;

/// The messages of figures that the script needs too.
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

pub fn config(
    game: &Game,
    design: &Design,
    title: String,
    alt: Option<String>,
    job: &Job,
) -> Result<Value> {
    let (board, Design { style, inks, language, .. }) = (game.tiling.board(), design);
    let names = |colours: &[Rgb]| Vec::from_iter(colours.iter().map(Rgb::to_string));
    // A player's tiles take four colours, however few the colouring needs.
    let greys = Palette::grey().0.into_iter().skip(inks.palette.0.len());
    let four = Vec::from_iter(inks.palette.0.iter().copied().chain(greys));
    let fills = match style.look.colouring() {
        Colouring::None => inks.palette.fills(Colouring::None, 1)?,
        Colouring::Level => four.clone(),
        // `fills` is called only to refuse a palette of the wrong length.
        Colouring::Three => inks.palette.fills(Colouring::Three, 3).map(|_| four.clone())?,
        colouring => inks.palette.fills(colouring, 4)?,
    };
    let shades = (0..=LARGEST_ORDER)
        .map(|levels| Ok(names(&inks.palette.fills(Colouring::Level, levels)?)))
        .collect::<Result<Vec<_>>>()?;
    let own = (!game.is_recursive()).then(|| own_board::describe(game, design, job)).transpose()?;
    let is_for_script = |id: &&str| id.starts_with("play-") || SHARED_WORDS.contains(id);
    let words = Language::ids().filter(is_for_script).map(|id| (id, language.template(id)));
    Ok(json!({
        "size": if own.is_some() { 0 } else { board.rows() },
        "defect": game.subject.map(pair),
        "own": own,
        "sizes": Vec::from_iter((1..=LARGEST_ORDER).map(|order| 1 << order)),
        "largestSolved": LARGEST_SOLVED,
        "isTask": game.is_task,
        "first": board.numbering.first(),
        "colouring": style.look.colouring.map(Choice::word),
        "palette": names(&four),
        "fills": names(&fills),
        "shades": shades,
        "inks": colours(inks, style),
        "flags": look_flags(style, board.numbering.one_based),
        "title": title,
        "alt": alt,
        "words": Value::from_iter(words),
    }))
}

fn colours(inks: &Inks, style: &Style) -> Value {
    let given = inks.paper.blend(inks.text, GIVEN_SHADE);
    let named = [
        ("ground", inks.ground()),
        ("paper", inks.paper),
        ("rule", inks.rule),
        ("wall", inks.wall),
        ("border", inks.border),
        ("defect", inks.defect),
        ("mark", inks.defect.contrasting()),
        ("accent", inks.accent),
        ("given", given),
        ("pin", inks.text_on(given)),
    ];
    let mut all = Value::from_iter(named.map(|(name, colour)| (name, colour.to_string())));
    all["background"] = inks.background.map(|colour| colour.to_string()).into();
    all["markKind"] = style.look.defect_mark().word().into();
    all
}

/// The flags for this look. The script adds the colouring, since the reader can change it.
fn look_flags(style: &Style, is_one_based: bool) -> String {
    let mut looks = style.look.given();
    looks.retain(|(option, _)| option.key != "colouring");
    looks.sort_by_key(|(option, _)| &option.key);
    let flags = looks
        .iter()
        .map(|(option, value)| format!("--{} {}", option.key, quoted(&value.to_string())));
    Vec::from_iter(flags.chain(is_one_based.then(|| "--one-based".into()))).join(" ")
}
