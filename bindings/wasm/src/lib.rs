//! The core as a WebAssembly module that imports nothing but a way to pass bytes.
//!
//! The module speaks Typst's plugin protocol, which `call.mjs` also speaks from JavaScript. Each
//! function takes a [parcel] and returns one. Typst calls only `typeset`, which keeps no state, as
//! Typst demands. The other functions serve the studio.
//!
//! The studio's preview is a *rehearsal*: a real run that keeps its pictures and does not encode
//! them. `preview_page` then draws any one page of it. Saving a file is an ordinary `run`.

// Clippy reads the crate on any target, which spares CI a build of every dependency.
#![cfg(any(target_family = "wasm", clippy))]

mod diagnostics;
mod letterer;
mod parcel;
mod typst;

use std::cell::{Cell, RefCell};

use parcel::{Files, Reply, pack, unpack, unpack_one_file};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use triomino::front::{self, Rehearsal};
use triomino::{Error, Host, Recipe, Report, Style};
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

initiate_protocol!();

thread_local! {
    /// The last rehearsal, which is kept so that turning a page costs only that page.
    static REHEARSAL: RefCell<Rehearsal> = RefCell::default();
    /// The number of steps that the current run has done, and the number that it has in all.
    static PROGRESS: Cell<(u64, u64)> = const { Cell::new((0, 0)) };
}

/// The request of each function that takes a recipe.
#[derive(Deserialize)]
struct RecipeRequest {
    /// The text of a recipe file, or a recipe as data: its `command`, `options` and `parts`.
    recipe: Value,
    /// An output that replaces the recipe's own.
    output: Option<String>,
    /// Whether `run` reports its progress.
    #[serde(default)]
    reports_progress: bool,
}

impl RecipeRequest {
    fn recipe(&self) -> Result<Recipe, Error> {
        let recipe = match &self.recipe {
            Value::String(text) => Recipe::from_toml(text)?,
            data => Recipe::from_json(data)?,
        };
        Ok(match &self.output {
            Some(output) => recipe.redirect([output]),
            None => recipe,
        })
    }
}

/// A host that can read only the files of a parcel.
fn host_with(files: Files) -> Host {
    let mut host = Host::memory().with_browser_memory();
    for (name, bytes) in files {
        host = host.with_file(name, bytes);
    }
    host
}

/// What a run printed, under the name `-`, and then the files that it wrote.
fn files_of(report: &Report) -> Files<'_> {
    let mut files = vec![("-".into(), report.printed())];
    files.extend(report.files().map(|(path, bytes)| (path.display().to_string(), bytes)));
    files
}

/// The reply of a call that failed. Like a run's, it has the file `-`.
fn failure(error: &Error) -> Reply {
    pack(diagnostics::failure(error), &[("-".into(), &[])])
}

/// The reply of a call that gives no files.
fn reply(answer: Result<Value, Error>) -> Reply {
    match answer {
        Ok(answer) => pack(answer, &[]),
        Err(error) => failure(&error),
    }
}

/// Runs a recipe, and returns the files that it writes.
#[wasm_func]
fn run(parcel: &[u8]) -> Reply {
    let (request, files) = unpack::<RecipeRequest>(parcel)?;
    let mut host = host_with(files).with_letterer(&letterer::Caller);
    if request.reports_progress {
        host = host.on_progress(report_progress);
    }
    match request.recipe().and_then(|recipe| recipe.run(&host)) {
        Ok(report) => pack(diagnostics::success(&report), &files_of(&report)),
        Err(error) => failure(&error),
    }
}

/// The protocol has no way to call out, but the caller sees each result as it is sent. So this
/// sends one early, through the wrapper that `wasm_func` makes for [`progress`].
fn report_progress(done: u64, total: u64) {
    PROGRESS.set((done, total));
    __wasm_minimal_protocol_internal_function_progress();
}

#[wasm_func]
fn progress() -> Reply {
    pack(json!({ "progress": PROGRESS.get() }), &[])
}

/// Rehearses a recipe, and keeps its pictures for [`preview_page`].
#[wasm_func]
fn rehearse(parcel: &[u8]) -> Reply {
    let (request, files) = unpack::<RecipeRequest>(parcel)?;
    let host = host_with(files).with_letterer(&letterer::Caller);
    REHEARSAL.take();
    let rehearsal = match request.recipe().and_then(|recipe| recipe.rehearse(&host)) {
        Ok(rehearsal) => rehearsal,
        Err(error) => return failure(&error),
    };
    let answer = diagnostics::rehearsal(&rehearsal);
    REHEARSAL.set(rehearsal);
    pack(answer, &[])
}

/// Returns the board of a recipe, unsolved, whatever becomes of the rest of the recipe.
#[wasm_func]
fn read_board(parcel: &[u8]) -> Reply {
    let (request, files) = unpack::<RecipeRequest>(parcel)?;
    let recipe = match &request.recipe {
        Value::String(text) => Recipe::from_toml(text),
        data => Recipe::board_from_json(data),
    };
    let board = recipe.and_then(|recipe| recipe.board_as_json(&host_with(files)));
    reply(board.map(|board| json!({ "board": board })))
}

/// Draws one page of one picture of the last rehearsal, as the file `page`.
#[wasm_func]
fn preview_page(parcel: &[u8]) -> Reply {
    #[derive(Deserialize)]
    struct Request {
        picture: usize,
        page: usize,
    }
    let (Request { picture, page }, _) = unpack(parcel)?;
    match REHEARSAL.with_borrow(|rehearsal| rehearsal.preview(picture, page, &Host::memory())) {
        Ok(preview) => pack(json!({ "preview": preview }), &[("page".into(), &preview.bytes)]),
        Err(error) => failure(&error),
    }
}

/// Serves the Typst package. The files are what the recipe printed, and then an SVG for each page.
#[wasm_func]
fn typeset(parcel: &[u8]) -> Reply {
    #[derive(Deserialize)]
    struct Request {
        recipe: Value,
        /// If this is false, the pages are only counted.
        draws: bool,
    }
    let (request, files) = unpack::<Request>(parcel)?;
    let host = host_with(files);
    let rehearsal = match Recipe::from_json(&request.recipe).and_then(|it| it.rehearse(&host)) {
        Ok(rehearsal) => rehearsal,
        Err(error) => return pack(typst::failure(&error), &[]),
    };
    let mut previews = Vec::new();
    if request.draws {
        for page in 0..rehearsal.pages() {
            match rehearsal.svg(page, &host) {
                Ok(preview) => previews.push(preview),
                Err(error) => return pack(typst::failure(&error), &[]),
            }
        }
    }
    // The faults that `check` finds are no error here: the figure shows them, and they must not
    // stop the document.
    let answer = json!({
        "error": null,
        "warnings": typst::warnings(&rehearsal.report),
        "pages": rehearsal.pages(),
        "previews": previews,
    });
    let mut files: Files = vec![("-".into(), rehearsal.report.printed())];
    files.extend(previews.iter().map(|preview| ("page".into(), preview.bytes.as_slice())));
    pack(answer, &files)
}

/// Checks a recipe, and returns it as `data`, as the `text` of a file, and as a command `line`.
#[wasm_func]
fn convert_recipe(parcel: &[u8]) -> Reply {
    let (request, _) = unpack::<RecipeRequest>(parcel)?;
    reply(request.recipe().and_then(|recipe| {
        let text = recipe.to_toml()?;
        let line = recipe.to_command_line()?;
        Ok(json!({ "data": recipe.to_json(), "text": text, "line": line }))
    }))
}

/// Writes a recipe's data as TOML without checking it, so that a mistake can be seen and mended.
/// Data with no `command` gives a style file.
#[wasm_func]
fn write_toml(parcel: &[u8]) -> Reply {
    let (request, _) = unpack::<RecipeRequest>(parcel)?;
    reply(Recipe::json_to_toml(&request.recipe).map(|text| json!({ "text": text })))
}

/// Reads the text of a style file, and returns its options as the `data` of a recipe.
#[wasm_func]
fn read_style(parcel: &[u8]) -> Reply {
    #[derive(Deserialize)]
    struct Request {
        style: String,
    }
    let (request, _) = unpack::<Request>(parcel)?;
    let style = Style::from_toml(&request.style);
    reply(style.map(|style| json!({ "data": Recipe::default().style(style).to_json() })))
}

/// Decodes a recipe file or a style file to text.
#[wasm_func]
fn decode(parcel: &[u8]) -> Reply {
    let (_, bytes) = unpack_one_file::<IgnoredAny>(parcel)?;
    reply(front::decode_text(bytes, None).map(|text| json!({ "text": text })))
}

/// Decodes a program's output, which holds a board, to text.
#[wasm_func]
fn decode_board(parcel: &[u8]) -> Reply {
    let (_, bytes) = unpack_one_file::<IgnoredAny>(parcel)?;
    reply(front::decode_board(bytes).map(|text| json!({ "text": text })))
}

/// Returns the table of a class list, and its pupils if they can be read.
#[wasm_func]
fn read_class(parcel: &[u8]) -> Reply {
    let (request, bytes) = unpack_one_file(parcel)?;
    pack(json!({ "survey": front::survey(bytes, &request) }), &[])
}

/// Returns the declaration of every option, by its key, and the names of the built-in shapes and
/// palettes.
#[wasm_func]
fn options(_parcel: &[u8]) -> Reply {
    let answer = json!({
        "options": Recipe::options_as_json(),
        "shapes": Recipe::shape_names(),
        "palettes": Recipe::palette_names(),
    });
    pack(answer, &[])
}
