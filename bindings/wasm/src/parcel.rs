//! Bytes go both ways as a *parcel*: a line of JSON, whose `files` lists some names with their
//! lengths, and then those files.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use triomino::{Error, Report};

/// Only a parcel that cannot be read is an error. A recipe's own failure is an answer.
pub type Reply = Result<Vec<u8>, Box<dyn std::error::Error>>;

pub type Files<'a> = Vec<(String, &'a [u8])>;

#[derive(Deserialize)]
struct Listing {
    files: Vec<(String, usize)>,
}

pub fn unpack<T: DeserializeOwned>(
    parcel: &[u8],
) -> Result<(T, Files<'_>), Box<dyn std::error::Error>> {
    let line = parcel.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    let (Listing { files }, mut rest) = (serde_json::from_slice(line)?, &parcel[line.len()..]);
    let files = files.into_iter().map(|(name, length)| Some((name, rest.split_off(..length)?)));
    Ok((
        serde_json::from_slice(line)?,
        files.collect::<Option<_>>().ok_or("the parcel is cut short")?,
    ))
}

pub fn pack(mut answer: Value, files: &[(String, &[u8])]) -> Reply {
    answer["files"] = files.iter().map(|(name, bytes)| json!([name, bytes.len()])).collect();
    let mut parcel = serde_json::to_vec(&answer)?;
    parcel.push(b'\n');
    files.iter().for_each(|(_, bytes)| parcel.extend_from_slice(bytes));
    Ok(parcel)
}

/// The answer when there is only an error to tell.
pub fn failure(error: &Error) -> Value {
    told(Err(error)).0
}

/// What a run said, and how it ended. What it printed comes first among its files, as `-`.
pub fn told<'a>(outcome: Result<&'a Report, &'a Error>) -> (Value, Files<'a>) {
    let remarks = |are_warnings| {
        let all = outcome.into_iter().flat_map(Report::remarks);
        Vec::from_iter(
            all.filter(|remark| remark.is_warning() == are_warnings).map(ToString::to_string),
        )
    };
    let error = outcome.map_or_else(Some, Report::rejection).map(|error| {
        json!({ "kind": format!("{:?}", error.kind()), "message": error.to_string(), "hints": error.hints(), "option": error.option() })
    });
    let written = outcome
        .into_iter()
        .flat_map(Report::files)
        .map(|(path, bytes)| (path.display().to_string(), bytes));
    let files = [("-".into(), outcome.map_or(&[][..], Report::printed))].into_iter().chain(written);
    (json!({ "notes": remarks(false), "warnings": remarks(true), "error": error }), files.collect())
}
