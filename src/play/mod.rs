//! One self-contained page to play with. The files beside this one are its parts.

use serde_json::{Value, json};

use crate::board::Cell;
use crate::colour::{Colouring, Colours};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::language::{Language, say};
use crate::layout::Design;
use crate::notation::{html, template};
use crate::option::{Choice, Declaration, Options};
use crate::scene::text::Prose;
use crate::style::{Rgb, Style};
use crate::tile::{Placement, Tiling};

const SCRIPTS: [&str; 5] = [
    include_str!("tiling.js"),
    include_str!("hint.js"),
    include_str!("picture.js"),
    include_str!("address.js"),
    include_str!("page.js"),
];

/// The messages of figures that the script needs too.
const SHARED_WORDS: [&str; 6] =
    ["square", "missing-one", "top-left", "top-right", "bottom-left", "bottom-right"];

/// The largest order that the page explores, and the longest side that it can give hints on.
const LARGEST_ORDER: u8 = 6;
const LARGEST_SOLVED: u32 = 16;

/// `board_flags` are the options of `draw` that give this board again, for the page to show.
pub fn page(tiling: &Tiling, design: &Design, board_flags: &str, job: &Job) -> Result<String> {
    let (board, Design { style, inks, language, .. }) = (tiling.board(), design);
    let subject = board.defects().first().map(|&cell| (board, cell));
    let fill_in = |text: &String| {
        let prose =
            Prose::parse(text, style.words.math(), |text| template::for_square(text, subject));
        prose.map(|prose| prose.reading())
    };
    let title = style
        .words
        .title
        .as_ref()
        .map(fill_in)
        .transpose()?
        .unwrap_or_else(|| say!(language, "play-title"));
    let mut config = config(
        tiling,
        style,
        board_flags,
        style.words.alt.as_ref().map(fill_in).transpose()?,
        job,
    )?;
    let is_for_script = |id: &&str| id.starts_with("play-") || SHARED_WORDS.contains(id);
    config["words"] =
        Language::ids().filter(is_for_script).map(|id| (id, language.template(id))).collect();

    let scheme = if inks.ground().contrasting() == Rgb::WHITE { "dark" } else { "light" };
    let colours = format!(
        "color-scheme: {scheme}; --ground: {}; --text: {}; --quiet: {}; --accent: {};",
        inks.ground(),
        inks.text,
        inks.quiet,
        inks.accent
    );
    template::fill(include_str!("page.html"), |part| {
        Some(Ok(match part {
            "title" => html::escape(&title),
            "colours" => colours.clone(),
            "style" => include_str!("page.css").into(),
            // No `<` may stand in a script element, where it could close the element.
            "config" => config.to_string().replace('<', "\\u003c"),
            "script" => SCRIPTS.join("\n"),
            "language" => html::attributes(language),
            id if id.starts_with("play-") => html::escape(&say!(language, id)),
            _ => return None,
        }))
    })
}

fn config(
    tiling: &Tiling,
    style: &Style,
    board_flags: &str,
    alt: Option<String>,
    job: &Job,
) -> Result<Value> {
    let (board, inks, colouring) = (tiling.board(), style.inks(), style.look.colouring());
    let is_explorable = tiling.levels().is_some_and(|order| (1..=LARGEST_ORDER).contains(&order));
    if !is_explorable && board.rows().max(board.cols()) > LARGEST_SOLVED {
        return Err(Error::limit(format!("the {} board is too large for a page", board.size()))
            .hint(
                "a page takes a side of 2^k up to 64 with one defect, or any board up to 16×16",
            ));
    }
    if colouring == Colouring::Corners {
        return Err(Error::input(
            "--colouring corners needs a search, which a page cannot do at every move",
        )
        .hint("use --colouring four")
        .about("colouring"));
    }

    let names = |colours: &[Rgb]| Vec::from_iter(colours.iter().map(Rgb::to_string));
    let colours = Colours::new(tiling, colouring, job)?;
    let mut fills = json!({ "0": names(&inks.palette.fills(colouring, colours.count)?) });
    for order in 1..=LARGEST_ORDER {
        let count = if colouring == Colouring::Level { order } else { colours.count };
        fills[(1 << order).to_string()] = names(&inks.palette.fills(colouring, count)?).into();
    }

    let pairs = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|cell| [cell.row, cell.col]));
    let own = (!is_explorable).then(|| {
        let tile = |tile: Placement| {
            let Cell { row, col } = tile.triomino.corner;
            json!({ "row": row, "col": col, "gap": tile.orientation() as u8, "colour": colours.of(&tile) })
        };
        let mut given = Vec::from_iter(tiling.placements().map(tile));
        let tiles = given.split_off((tiling.tile_count() - tiling.steps()) as usize);
        let (defects, outside) = (pairs(board.defects()), pairs(board.outside()));
        json!({ "rows": board.rows(), "cols": board.cols(), "defects": defects, "outside": outside, "given": given, "tiles": tiles, "flags": board_flags })
    });

    let mut looks = style.look.given();
    looks.sort_by_key(|(option, _)| &option.key);
    let flag = |(option, value): &(&Declaration, _)| {
        format!(" --{} {}", option.key, quoted(&ToString::to_string(value)))
    };
    let (flags, mark) = (looks.iter().map(flag), style.look.defect_mark().word());
    Ok(json!({
        "size": if is_explorable { board.rows() } else { 0 },
        "defect": pairs(board.defects()).first().unwrap_or(&[0, 0]),
        "first": board.numbering.first(),
        "colouring": colouring.word(),
        "palette": names(&inks.palette.0),
        "fills": fills,
        "inks": {
            "background": inks.background.map(|colour| colour.to_string()), "paper": inks.paper.to_string(), "rule": inks.rule.to_string(),
            "wall": inks.wall.to_string(), "border": inks.border.to_string(),
            "defect": inks.defect.to_string(), "accent": inks.accent.to_string(),
            "mark": inks.defect.contrasting().to_string(), "markKind": mark,
        },
        "flags": String::from_iter(flags) + if board.numbering.one_based { " --one-based" } else { "" },
        "alt": alt,
        "own": own,
    }))
}

/// As one word for a shell.
pub fn quoted(text: &str) -> String {
    shlex::try_quote(text).map_or_else(|_| text.into(), Into::into)
}
