//! The user's own texts, looked over before anything is drawn.

use super::Run;
use super::options::Layout;
use crate::error::Result;
use crate::limits::check_text;
use crate::notation::template::{self, SQUARE_PLACEHOLDERS};
use crate::option::command::{handouts, in_parts};
use crate::option::{Command, Need};
use crate::scene::text::{Fragment, Prose};

impl Run<'_> {
    /// Refuses mathematics that cannot be set, and warns of placeholders that will stay as they are.
    pub fn check_wording(&self) -> Result<()> {
        let (words, mut has_formula) = (&self.style.words, false);
        let is_shown = self.has_picture();
        let texts = self.texts();
        for (key, text) in &texts {
            let checked = check_text(text).and_then(|()| self.count_text(text));
            checked.map_err(|error| error.in_option(key))?;
        }
        for (key, text) in texts.into_iter().filter(|_| is_shown) {
            let prose = Prose::parse(&text, words.math(), |text| {
                self.warn_of_placeholders(key, text);
                Ok(text.into())
            });
            let prose = prose.map_err(|error| error.in_option(key))?;
            has_formula |=
                prose.fragments().iter().any(|part| matches!(part, Fragment::Formula(_)));
        }
        if has_formula {
            Ok(())
        } else {
            self.lacks(Need::Formula, "none of your text has $...$ in it")
        }
    }

    /// Each with the key of its option.
    fn texts(&self) -> Vec<(&'static str, String)> {
        let words = &self.style.words;
        let captions = words.captions.iter().flat_map(|captions| captions.split(words.math()));
        let all = [
            ("title", Vec::from_iter(words.title.clone())),
            ("alt", Vec::from_iter(words.alt.clone())),
            ("captions", captions.collect()),
            ("caption", Vec::from_iter(self.recipe.arranging.caption.clone())),
            ("mark", self.style.part.mark.iter().map(|mark| mark.text.clone()).collect()),
            ("instructions", words.instructions.clone()),
            ("fields", words.fields.clone()),
        ];
        all.into_iter()
            .flat_map(|(key, texts)| texts.into_iter().map(move |text| (key, text)))
            .collect()
    }

    fn warn_of_placeholders(&self, key: &str, text: &str) {
        let command = self.recipe.command;
        let has_parts = in_parts().contains(&command) || command == Command::Sheet;
        let has_frames =
            has_parts && self.targets.iter().any(|to| self.layout(to) == Layout::Frames);
        let mut known = Vec::from(if key == "fields" { &[][..] } else { &SQUARE_PLACEHOLDERS });
        known.extend((key == "captions" || has_frames && key != "mark").then_some("n"));
        known.extend(
            (handouts().contains(&command) && ["title", "instructions"].contains(&key))
                .then_some("name"),
        );
        for name in template::placeholders(text).filter(|name| !known.contains(name)) {
            let takes = Vec::from_iter(known.iter().map(|name| format!("{{{name}}}"))).join(", ");
            let takes = if known.is_empty() { "none".into() } else { takes };
            self.warn(format!(
                "{{{name}}} is not filled in, in --{key}; of placeholders, that takes {takes}"
            ));
        }
    }
}
