//! Tells Chinese, Japanese and Korean apart. They share the Han characters, but each gives many of
//! them its own shapes, and so needs its own font.

use unicode_script::{Script, UnicodeScript};

/// The language whose shapes Han characters should take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HanStyle {
    Chinese,
    Japanese,
    Korean,
}

impl HanStyle {
    /// Guesses from a text: Japanese has kana, Korean has hangul, and all else counts as Chinese.
    pub fn of(text: &str) -> Self {
        let evidence = |character: char| match character.script() {
            Script::Hiragana | Script::Katakana => Some(Self::Japanese),
            Script::Hangul => Some(Self::Korean),
            _ => None,
        };
        text.chars().find_map(evidence).unwrap_or(Self::Chinese)
    }

    /// The code of the language.
    pub fn language(self) -> &'static str {
        match self {
            Self::Chinese => "zh",
            Self::Japanese => "ja",
            Self::Korean => "ko",
        }
    }

    /// Whether a family's name says that it is made for this language.
    pub fn is_named_by(self, family: &str) -> bool {
        let words: &[&str] = match self {
            Self::Chinese => &["SC", "CN", "GB", "YaHei", "SimSun"],
            Self::Japanese => &["JP", "J", "Yu", "Meiryo", "ProN"],
            Self::Korean => &["KR", "K", "Malgun", "SD"],
        };
        family.split(' ').any(|word| words.contains(&word))
    }
}

/// Whether a script is one of those that these languages mix within a word.
pub fn is_han(script: Script) -> bool {
    use Script::*;
    matches!(script, Han | Hiragana | Katakana | Hangul | Bopomofo)
}
