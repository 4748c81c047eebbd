//! Decodes users' files into text, and recognises those that are not text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::error::{Error, Result};
use crate::message::catalogued;

/// Decodes by the byte-order mark, else by `encoding`, else as UTF-8. A byte that does not fit is
/// an error, which names its line.
pub fn decode<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Result<Cow<'a, str>> {
    let (text, used, has_errors) = encoding.unwrap_or(UTF_8).decode(bytes);
    if !has_errors {
        return Ok(text);
    }
    let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    Err(undecodable(line_at(&text, at), used))
}

/// The error for a line that is not valid in an encoding.
pub fn undecodable(line: usize, encoding: &'static Encoding) -> Error {
    let message = catalogued!("wrong-encoding", line, encoding = encoding.name());
    Error::input(message).hint(catalogued!("wrong-encoding-hint"))
}

/// The number, from 1, of the line that holds a byte offset.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// Whether a file is a zip archive, as `.xlsx` and `.ods` are.
pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Whether a file is an `.xls`, or a workbook that has a password.
pub fn is_compound_file(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// Whether a character takes no space and means nothing. Such characters come with pasted text.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{FEFF}' | '\u{200B}' | '\u{2060}' | '\u{FE0F}')
}
