//! How front ends spell the options and commands that messages name.

/// One front end's words for an option and for a command.
pub trait Spelling {
    /// An option by its key, perhaps with an example of its value.
    fn option(&self, key: &str, value: Option<&str>) -> String;

    /// A command by its name.
    fn command(&self, name: &str) -> String;
}

/// As on the command line: `--text-size 9pt`.
pub struct Flags;

impl Spelling for Flags {
    fn option(&self, key: &str, value: Option<&str>) -> String {
        let flag = if key == "output" { "-o".into() } else { format!("--{key}") };
        match value {
            Some(value) => format!("{flag} {}", shell_word(value)),
            None => flag,
        }
    }

    fn command(&self, name: &str) -> String {
        format!("`triomino {name}`")
    }
}

/// A value in quotes, if a shell would otherwise split it or expand it.
fn shell_word(value: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || ",.-_/:+=@%×".contains(c);
    if value.chars().all(is_plain) { value.into() } else { crate::words::quoted(value) }
}

/// As a method or a keyword of a programming language: `` `text_size` 9pt ``.
pub struct Keywords;

impl Spelling for Keywords {
    fn option(&self, key: &str, value: Option<&str>) -> String {
        let name = key.replace('-', "_");
        match value {
            Some(value) => format!("`{name}` {value}"),
            None => format!("`{name}`"),
        }
    }

    fn command(&self, name: &str) -> String {
        format!("`{name}`")
    }
}
