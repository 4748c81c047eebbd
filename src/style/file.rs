//! Reads style files, which hold the options of a [`Style`] as TOML.

use super::Style;
use crate::error::Result;
use crate::option::{Key, Options, file};

impl Style {
    /// Reads the keys and values of a style file, which are the options of the command line. Beside
    /// those of a style it may hold `one-based`, which says how its marks and its window count.
    ///
    /// ```
    /// let style = triomino::Style::from_toml("theme = 'dark'\npalette = 'ocean'\ngap = 6")?;
    /// assert!(triomino::Style::from_toml("them = 'dark'").is_err());
    /// # Ok::<(), triomino::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self> {
        let mut style = Self::new();
        for assignment in file::read(text)? {
            if let Some(is_on) = assignment.switch(Key::ONE_BASED)? {
                style.one_based = Some(is_on);
                continue;
            }
            let Some(option) = assignment.option::<Self>() else {
                let options = Self::declarations();
                let keys = options.iter().map(|option| option.key.as_str());
                let keys: Vec<&str> = keys.chain([Key::ONE_BASED]).collect();
                return Err(assignment.unknown("style", &keys));
            };
            assignment.apply(option, &mut style)?;
        }
        Ok(style)
    }
}
