//! The core as a WebAssembly module that imports nothing but a way to pass bytes.
//!
//! It speaks Typst's plugin protocol, which `call.mjs` speaks from JavaScript. Bytes go both ways as
//! a *parcel*: a line of JSON that lists some files with their lengths, and then those files.

#![cfg(target_family = "wasm")]

use serde::{Deserialize, Serialize};
use triomino::{Error, Host, Recipe, Report};
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

initiate_protocol!();

#[derive(Deserialize)]
struct Request {
    /// The text of a recipe file.
    recipe: String,
    /// The files that it may read.
    files: Vec<(String, usize)>,
}

#[derive(Serialize)]
struct Answer {
    /// What was printed comes first, under the name `-`.
    files: Vec<(String, usize)>,
    notes: Vec<String>,
    warnings: Vec<String>,
    error: Option<Failure>,
}

#[derive(Serialize)]
struct Failure {
    kind: String,
    message: String,
    hints: Vec<String>,
}

/// Runs a recipe. Its own failure is an answer; only a parcel that cannot be read is an error.
#[wasm_func]
fn run(parcel: &[u8]) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let line = parcel.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    let (request, mut rest): (Request, _) = (serde_json::from_slice(line)?, &parcel[line.len()..]);
    let mut host = Host::memory();
    for (name, length) in request.files {
        host = host.with_file(name, rest.split_off(..length).ok_or("the parcel is cut short")?);
    }
    let report = Recipe::from_toml(&request.recipe).and_then(|recipe| recipe.run(&host));
    Ok(match report {
        Ok(report) => pack(&report, report.rejection())?,
        Err(error) => pack(&Report::default(), Some(&error))?,
    })
}

fn pack(report: &Report, error: Option<&Error>) -> serde_json::Result<Vec<u8>> {
    let written = report.files().map(|(path, bytes)| (path.display().to_string(), bytes));
    let files = Vec::from_iter([("-".into(), report.printed())].into_iter().chain(written));
    let remarks = |are_warnings| {
        let all = report.remarks().iter().filter(|remark| remark.is_warning() == are_warnings);
        all.map(ToString::to_string).collect()
    };
    let answer = Answer {
        files: files.iter().map(|(name, bytes)| (name.clone(), bytes.len())).collect(),
        notes: remarks(false),
        warnings: remarks(true),
        error: error.map(|error| Failure {
            kind: format!("{:?}", error.kind()),
            message: error.to_string(),
            hints: error.hints().into(),
        }),
    };
    let mut parcel = serde_json::to_vec(&answer)?;
    parcel.push(b'\n');
    files.iter().for_each(|(_, bytes)| parcel.extend_from_slice(bytes));
    Ok(parcel)
}
