//! A program's output as it looked on the screen.

use encoding_rs::UTF_8;

use crate::error::{Error, Result};
use crate::message::catalogued;
use crate::notation::text;

/// Decodes a file whose lines may end in any way. Colour codes and invisible characters are dropped.
///
/// Bytes that are not UTF-8 become U+FFFD, since a prompt in another encoding does no harm.
pub fn decode(bytes: &[u8]) -> Result<String> {
    if text::is_archive(bytes) || text::is_compound_file(bytes) {
        return Err(Error::input(catalogued!("not-text")).hint(catalogued!("save-as-csv")));
    }
    let (decoded, ..) = UTF_8.decode(bytes);
    let unix =
        decoded.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    // DOS ends a file with Ctrl-Z.
    let content = unix.trim_end_matches(['\0', '\x1A']);
    let is_binary = |c: char| c.is_control() && !"\t\n\x07\x0B\x0C\x1B".contains(c);
    if let Some(at) = content.find(is_binary) {
        let line = text::line_at(content, at);
        let message = catalogued!("binary-file", line);
        return Err(Error::input(message).hint(catalogued!("give-plain-text")));
    }
    let shown = anstream::adapter::strip_str(content).flat_map(str::chars);
    Ok(shown.filter(|&c| !text::is_invisible(c)).collect())
}
