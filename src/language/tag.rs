//! Reads the name of a language, and tells whether it asks for the script of the built-in words.

/// The subtags that stand for traditional Chinese characters where no script is named: three
/// regions, Cantonese, and the older Windows name.
const TRADITIONAL_CHINESE: [&str; 5] = ["tw", "hk", "mo", "yue", "cht"];

/// A BCP 47 tag such as `zh-Hant-TW`, or a POSIX locale such as `zh_TW.UTF-8`, in lower case.
pub struct Tag {
    pub language: String,
    /// The script, the region and any variants.
    subtags: Vec<String>,
}

impl Tag {
    pub fn parse(text: &str) -> Self {
        let mut parts = text.trim().split(['-', '_']).map(str::to_ascii_lowercase);
        let language = parts.next().unwrap_or_default();
        let without_encoding = |part: String| part.split(['.', '@']).next().map(str::to_owned);
        // A single letter starts an extension, whose parts mean other things.
        let subtags =
            parts.filter_map(without_encoding).take_while(|part| part.len() > 1).collect();
        Self { language, subtags }
    }

    /// The script of the built-in language, in words, if the tag asks for another.
    pub fn built_in_script_if_other(&self) -> Option<&'static str> {
        let (own, words) = match self.language.as_str() {
            "zh" => ("hans", "simplified characters"),
            "ru" => ("cyrl", "Cyrillic letters"),
            "ar" => ("arab", "Arabic letters"),
            _ => ("latn", "Latin letters"),
        };
        let is_script = |part: &&String| part.len() == 4 && part.chars().all(char::is_alphabetic);
        let is_traditional = |part: &String| TRADITIONAL_CHINESE.contains(&part.as_str());
        let is_foreign = match self.subtags.iter().find(is_script) {
            Some(script) => script != own,
            None => self.language == "zh" && self.subtags.iter().any(is_traditional),
        };
        is_foreign.then_some(words)
    }
}
