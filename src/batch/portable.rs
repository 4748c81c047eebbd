//! Which paths may stand inside a batch, on every system that it might be copied to.

use std::path::{Component, Path};

use crate::error::{Error, Result};
use crate::message::catalogued;

/// Whether a path is relative and has no `..`, so that its text cannot lead out of a folder.
pub fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// Refuses a name in an archive that Windows could not unpack. Windows takes a backslash for the end
/// of a folder's name, and has characters and names that no file may have.
pub fn check_portable(name: &Path) -> Result<()> {
    for part in name.iter().filter(|&part| part != ".") {
        let part = part.to_string_lossy();
        let flaw = if part.contains(|c: char| c.is_control() || r#"\<>:"|?*"#.contains(c)) {
            r#"holds one of \ < > : " | ? * or a control character"#
        } else if part.ends_with(['.', ' ']) {
            "ends in a dot or a space"
        } else if is_device_name(&part) {
            "is the name of a device"
        } else {
            continue;
        };
        return Err(Error::input(catalogued!("windows-cannot-unpack", part, english_flaw = flaw))
            .hint(catalogued!("plainer-name")));
    }
    Ok(())
}

/// Whether Windows takes a name for a device, as it does `NUL` or `com1.png`.
fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    match stem.strip_prefix("COM").or(stem.strip_prefix("LPT")) {
        Some(number) => number.chars().count() == 1 && number.chars().all(char::is_numeric),
        None => ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str()),
    }
}
