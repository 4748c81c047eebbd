//! Style files: the options of size, look, wording and part, saved as TOML.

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
            let option = assignment.option::<Self>().ok_or_else(|| {
                let keys = Self::declarations().into_iter().map(|option| option.key.as_str());
                assignment.unknown("style", &Vec::from_iter(keys))
            })?;
            assignment.apply(option, &mut style)?;
        }
        Ok(style)
    }
}
