//! The format in which calls and their answers cross the module's border.
//!
//! A *parcel* is one line of JSON and then the bytes of some files. The JSON's field `files` lists
//! the name and the length of each file, in order.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// A parcel that is malformed. A recipe that fails is no such error, but an ordinary answer.
pub type ParcelError = Box<dyn std::error::Error>;

/// What each function of the module returns: the parcel of its answer.
pub type Reply = Result<Vec<u8>, ParcelError>;

/// Files as their names and their bytes.
pub type Files<'a> = Vec<(String, &'a [u8])>;

#[derive(Deserialize)]
struct Listing {
    files: Vec<(String, usize)>,
}

/// Splits a parcel into its request and its files.
pub fn unpack<T: DeserializeOwned>(parcel: &[u8]) -> Result<(T, Files<'_>), ParcelError> {
    let line = parcel.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    let listing: Listing = serde_json::from_slice(line)?;
    let mut rest = &parcel[line.len()..];
    let mut files = Vec::new();
    for (name, length) in listing.files {
        let bytes = rest.split_off(..length).ok_or("the parcel is cut short")?;
        files.push((name, bytes));
    }
    Ok((serde_json::from_slice(line)?, files))
}

/// Splits a parcel into its request and the bytes of its only file.
pub fn unpack_one_file<T: DeserializeOwned>(parcel: &[u8]) -> Result<(T, &[u8]), ParcelError> {
    let (request, files) = unpack(parcel)?;
    let &(_, bytes) = files.first().ok_or("the parcel holds no file")?;
    Ok((request, bytes))
}

/// Makes a parcel of an answer, which must be a JSON object, and of some files.
pub fn pack(mut answer: Value, files: &[(String, &[u8])]) -> Reply {
    answer["files"] = files.iter().map(|(name, bytes)| json!([name, bytes.len()])).collect();
    let mut parcel = serde_json::to_vec(&answer)?;
    parcel.push(b'\n');
    for (_, bytes) in files {
        parcel.extend_from_slice(bytes);
    }
    Ok(parcel)
}
