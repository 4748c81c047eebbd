//! Users' files as text, however they were saved.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Result};
use crate::limits::{FILE_BYTES, check_bytes};

/// Reads to the end, but not past the limit of any file.
pub fn bytes(reader: impl Read) -> Result<Vec<u8>> {
    at_most(reader, FILE_BYTES, "a file")
}

fn at_most(reader: impl Read, most: u64, kind: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(most + 1).read_to_end(&mut bytes)?;
    check_bytes(bytes.len(), most, kind).map(|()| bytes)
}

/// Decodes UTF-8, UTF-16 or Windows-1252, up to the `most` bytes that this `kind` of file may have.
/// Lines end in `\n`, and whatever cannot be seen, such as a terminal's colour codes, is gone.
pub fn read(reader: impl Read, most: u64, kind: &str) -> Result<String> {
    let bytes = &at_most(reader, most, kind)?;
    decode(bytes, guess_encoding(bytes))
}

/// Whether it is a zip file, as `.xlsx` and `.ods` are.
pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Makes text of bytes as [`read`] does, in an encoding that is known.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String> {
    let is_xls = bytes.starts_with(b"\xD0\xCF\x11\xE0");
    if is_archive(bytes) || is_xls {
        return Err(Error::input("it is a workbook or an archive, not text")
            .hint("save the sheet as CSV, and give that"));
    }
    let (text, ..) = encoding.decode(bytes);
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    // DOS ends a file with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\x1A']);
    let is_binary = |c: char| c.is_control() && !"\t\n\x07\x0B\x0C\x1B".contains(c);
    if let Some(at) = text.find(is_binary) {
        let line = text[..at].matches('\n').count() + 1;
        return Err(Error::input(format!(
            "it is binary, not text: line {line} holds a control character"
        ))
        .hint("give a plain text or CSV file, in UTF-8"));
    }
    let is_invisible = |c: char| matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{2060}' | '\u{FE0F}');
    Ok(anstream::adapter::strip_str(text)
        .flat_map(str::chars)
        .filter(|&c| !is_invisible(c))
        .collect())
}

/// A byte-order mark overrides this guess.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, every other byte of Latin text is zero.
    let start = &bytes[..bytes.len().min(256)];
    let mostly_zero = |offset| {
        4 * start.iter().skip(offset).step_by(2).filter(|&&b| b == 0).count() > start.len()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (true, false) => UTF_16BE,
        (false, true) => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
