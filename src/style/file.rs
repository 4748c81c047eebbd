//! Reads style files, which hold the options of a [`Style`] as TOML.

use super::Style;
use crate::error::Result;
use crate::option::{Options, file};

impl Style {
    /// Reads the keys and values of a style file, which are the options of the command line.
    ///
    /// ```
    /// let style = triomino::Style::from_toml("theme = 'dark'\npalette = 'ocean'\ngap = 6")?;
    /// assert!(triomino::Style::from_toml("them = 'dark'").is_err());
    /// # Ok::<(), triomino::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self> {
        let mut style = Self::new();
        for assignment in file::read(text)? {
            let Some(option) = assignment.option::<Self>() else {
                let options = Self::declarations();
                let keys: Vec<&str> = options.iter().map(|option| option.key.as_str()).collect();
                return Err(assignment.unknown("style", &keys));
            };
            assignment.apply(option, &mut style)?;
        }
        Ok(style)
    }
}
