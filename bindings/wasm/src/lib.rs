//! The core as a WebAssembly module that imports nothing but a way to pass bytes.
//!
//! It speaks Typst's plugin protocol, which `call.mjs` speaks from JavaScript. Each function takes
//! and gives a [parcel]. Typst calls `typeset`, which is pure. The rest serve the studio.

#![cfg(target_family = "wasm")]

mod parcel;

use std::cell::{Cell, RefCell};

use parcel::{Files, Reply, failure, pack, told, unpack};
use serde::Deserialize;
use serde_json::{Value, json};
use triomino::front::{self, Rehearsal, survey};
use triomino::{Error, Host, Recipe};
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

initiate_protocol!();

thread_local! {
    /// The last rehearsal, so that turning a page costs only that page.
    static REHEARSAL: RefCell<Rehearsal> = RefCell::default();
    /// Steps that are done, and all steps.
    static PROGRESS: Cell<(u64, u64)> = const { Cell::new((0, 0)) };
}

#[derive(Deserialize)]
struct Request {
    /// The text of a recipe file.
    recipe: String,
    /// In place of its own, as with `triomino run -o`.
    output: Option<String>,
    #[serde(default)]
    reports_progress: bool,
}

impl Request {
    fn recipe(&self) -> Result<Recipe, Error> {
        let recipe = Recipe::from_toml(&self.recipe)?;
        Ok(match &self.output {
            Some(output) => recipe.redirect([output]),
            None => recipe,
        })
    }
}

fn host(files: Files) -> Host {
    files.into_iter().fold(Host::memory(), |host, (name, bytes)| host.with_file(name, bytes))
}

/// Runs a recipe, and gives the files that it writes.
#[wasm_func]
fn run(parcel: &[u8]) -> Reply {
    let (request, files): (Request, _) = unpack(parcel)?;
    let host = if request.reports_progress { host(files).on_progress(tell) } else { host(files) };
    let report = request.recipe().and_then(|recipe| recipe.run(&host));
    let (answer, files) = told(report.as_ref());
    pack(answer, &files)
}

/// The protocol has no way to call out, but the caller sees each result as it is sent. So this
/// sends one early, through the wrapper that `wasm_func` makes.
fn tell(done: u64, total: u64) {
    PROGRESS.set((done, total));
    __wasm_minimal_protocol_internal_function_progress();
}

#[wasm_func]
fn progress() -> Reply {
    pack(json!({ "progress": PROGRESS.get() }), &[])
}

/// Goes through a recipe without writing anything. Its board is the file `board`, if it has one.
#[wasm_func]
fn rehearse(parcel: &[u8]) -> Reply {
    let (request, files): (Request, _) = unpack(parcel)?;
    let host = host(files);
    let rehearsal = request.recipe().and_then(|recipe| recipe.rehearse(&host));
    let board = rehearsal.as_ref().ok().and_then(|rehearsal| rehearsal.board(&host));
    let (mut answer, mut files) = told(rehearsal.as_ref().map(|rehearsal| &rehearsal.report));
    answer["pages"] = rehearsal.as_ref().map_or(0, Rehearsal::pages).into();
    files.extend(board.as_deref().map(|board| ("board".into(), board)));
    let reply = pack(answer, &files);
    REHEARSAL.set(rehearsal.unwrap_or_default());
    reply
}

/// A page of a picture of the last rehearsal, as the file `page`.
#[wasm_func]
fn look(parcel: &[u8]) -> Reply {
    #[derive(Deserialize)]
    struct Place {
        picture: usize,
        page: usize,
    }
    let (Place { picture, page }, _) = unpack(parcel)?;
    match REHEARSAL.with_borrow(|rehearsal| rehearsal.preview(picture, page, &Host::memory())) {
        Ok(sight) => {
            pack(json!({ "sight": sight, "error": null }), &[("page".into(), &*sight.bytes)])
        }
        Err(error) => pack(failure(&error), &[]),
    }
}

/// The pages of a figure as SVG files, or what a count prints. The recipe comes as data.
#[wasm_func]
fn typeset(parcel: &[u8]) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        recipe: Value,
        /// If not, the pages are only counted.
        draws: bool,
    }
    let (Order { recipe, draws }, files) = unpack(parcel)?;
    let host = host(files);
    let made = Recipe::from_json(&recipe).and_then(|recipe| {
        let rehearsal = recipe.rehearse(&host)?;
        let count = if draws { rehearsal.pages() } else { 0 };
        let pages = (0..count).map(|page| rehearsal.svg(page, &host));
        Ok((pages.collect::<Result<Vec<_>, _>>()?, rehearsal))
    });
    let (mut answer, mut files) = told(made.as_ref().map(|(_, rehearsal)| &rehearsal.report));
    if let Ok((sights, rehearsal)) = &made {
        // The faults that `check` finds are shown in the figure, and must not stop the document.
        (answer["error"], answer["pages"], answer["sights"]) =
            (Value::Null, json!(rehearsal.pages()), json!(sights));
        files.extend(sights.iter().map(|sight| ("page".into(), &*sight.bytes)));
    }
    with_keywords(&mut answer["error"]);
    with_keywords(&mut answer["warnings"]);
    pack(answer, &files)
}

fn with_keywords(said: &mut Value) {
    match said {
        Value::String(text) => *text = Recipe::with_keywords(text, |option| option.key.clone()),
        Value::Array(items) => items.iter_mut().for_each(with_keywords),
        Value::Object(fields) => fields.values_mut().for_each(with_keywords),
        _ => {}
    }
}

/// A recipe as data, as the text of a file, and as a command line.
#[wasm_func]
fn spell(parcel: &[u8]) -> Reply {
    let (request, _): (Request, _) = unpack(parcel)?;
    let spelt = request.recipe().and_then(|recipe| {
        Ok(json!({ "data": recipe.to_json(), "text": recipe.to_toml()?, "line": recipe.to_command_line()?, "error": null }))
    });
    pack(spelt.unwrap_or_else(|error| failure(&error)), &[])
}

/// The options of a style file, which stands where the recipe would.
#[wasm_func]
fn read_style(parcel: &[u8]) -> Reply {
    let (request, _): (Request, _) = unpack(parcel)?;
    let style = triomino::Style::from_toml(&request.recipe);
    let data = style
        .map(|style| json!({ "data": Recipe::default().style(style).to_json(), "error": null }));
    pack(data.unwrap_or_else(|error| failure(&error)), &[])
}

/// The text of the one file, which is a recipe or a style file.
#[wasm_func]
fn decode(parcel: &[u8]) -> Reply {
    decoded(parcel, |bytes| front::decode_text(bytes, None).map(String::from))
}

/// The text of the one file, which is a program's output.
#[wasm_func]
fn decode_board(parcel: &[u8]) -> Reply {
    decoded(parcel, front::decode_board)
}

fn decoded(parcel: &[u8], decode: fn(&[u8]) -> Result<String, Error>) -> Reply {
    let (_, files): (Value, _) = unpack(parcel)?;
    let (_, bytes) = files.first().ok_or("the parcel holds no file")?;
    let answer = decode(bytes).map(|text| json!({ "text": text, "error": null }));
    pack(answer.unwrap_or_else(|error| failure(&error)), &[])
}

/// The columns and the pupils of the class list that is the one file.
#[wasm_func]
fn read_class(parcel: &[u8]) -> Reply {
    let (request, files) = unpack(parcel)?;
    let (_, bytes) = files.first().ok_or("the parcel holds no list")?;
    pack(json!({ "survey": survey(bytes, &request) }), &[])
}

#[wasm_func]
fn options(_parcel: &[u8]) -> Reply {
    pack(json!({ "options": Recipe::options_as_json() }), &[])
}
