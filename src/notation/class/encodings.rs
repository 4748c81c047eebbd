//! Helps a teacher to pick the encoding of a list that is not Unicode.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use encoding_rs::{
    Encoding, GBK, MACINTOSH, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1256,
};

use crate::error::Error;
use crate::host::Remark;
use crate::message::catalogued;
use crate::option::Key;
use crate::words::excerpt;

/// The encodings in which spreadsheets save "CSV", where the built-in languages are spoken.
const COMMON: [&Encoding; 6] =
    [WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, WINDOWS_1256, GBK, MACINTOSH];

/// Adds a hint for each common encoding, which shows what it makes of the names.
pub fn offer_choice(error: Error, bytes: &[u8]) -> Error {
    let mut error = error.about(Key::ENCODING);
    for (label, sample) in samples(bytes) {
        error = error.hint(catalogued!("list-other-encoding", label, sample));
    }
    error
}

/// The label of each common encoding that can decode the list, with a few affected names in it.
pub fn samples(bytes: &[u8]) -> Vec<(String, String)> {
    if Encoding::for_bom(bytes).is_some() {
        return Vec::new();
    }
    let fields = telling_fields(bytes);
    if fields.is_empty() {
        return Vec::new();
    }
    let sample = |encoding: &'static Encoding| {
        let names = fields.iter().map(|field| Some(excerpt(&decode(field, encoding)?, 30)));
        let names: Vec<_> = names.collect::<Option<_>>()?;
        Some((encoding.name().to_lowercase(), names.join(", ")))
    };
    COMMON.into_iter().filter_map(sample).collect()
}

/// A few fields that are not ASCII, chosen so that the encodings differ on them the most.
fn telling_fields(bytes: &[u8]) -> Vec<&[u8]> {
    const CONSIDERED: usize = 40;
    const SHOWN: usize = 3;
    const LONGEST: usize = 120;
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty());
    // No encoding here uses these bytes as a part of another character.
    let mut fields: Vec<_> = (0..)
        .zip(lines)
        .flat_map(|(nth, line)| {
            line.split(|byte| b",;\t\"".contains(byte)).map(move |field| (nth, field.trim_ascii()))
        })
        .filter(|(_, field)| !field.is_ascii() && field.len() <= LONGEST)
        .take(CONSIDERED)
        .collect();
    let readings = |field: &[u8]| {
        COMMON.map(|encoding| decode(field, encoding)).into_iter().collect::<BTreeSet<_>>().len()
    };
    // The first line may be a header, and a teacher knows names best.
    fields.sort_by_key(|&(line, field)| (line == 0, Reverse(readings(field))));
    let mut seen = BTreeSet::new();
    let fields = fields.into_iter().map(|(_, field)| field);
    fields.filter(|&field| seen.insert(field)).take(SHOWN).collect()
}

/// Decodes a field. A stray byte shows as U+FFFD, so only binary data gives `None`.
fn decode(field: &[u8], encoding: &'static Encoding) -> Option<String> {
    let (text, _) = encoding.decode_without_bom_handling(field);
    (!text.contains(char::is_control)).then(|| text.into())
}

/// Warns if a list is UTF-8 but another encoding was given. One that was right for last term's list
/// is wrong once that is saved as UTF-8.
pub fn warn_if_unicode(bytes: &[u8], given: Option<&'static Encoding>) -> Option<Remark> {
    let given = given.filter(|&given| given != UTF_8 && Encoding::for_bom(bytes).is_none())?;
    (!bytes.is_ascii() && str::from_utf8(bytes).is_ok())
        .then(|| Remark::warning(catalogued!("list-is-utf8", name = given.name())))
}
