//! Reviews the user's own texts before anything is drawn.

use super::options::Layout;
use super::{Log, Plan};
use crate::error::{Error, Result};
use crate::limits::{RUN_CHARACTERS, check_text};
use crate::message::{Message, catalogued};
use crate::notation::template::{self, SQUARE_PLACEHOLDERS};
use crate::option::Key;
use crate::scene::text::{Fragment, Prose};
use crate::words::grouped;

/// Reviews the texts of a plan and of its parts, which share one limit.
#[derive(Default)]
pub struct Reviewer {
    /// The number of characters in all texts so far.
    characters: usize,
}

impl Reviewer {
    /// Refuses text that is too long and mathematics that cannot be set. Warns of placeholders that
    /// will stay as they are.
    pub fn review(&mut self, plan: &Plan, log: &mut Log) -> Result<()> {
        let texts = texts(plan);
        for (key, text) in &texts {
            self.count(text).map_err(|error| error.in_option(key))?;
        }
        if !plan.has_picture() {
            return Ok(());
        }
        let mut has_formula = false;
        for (key, text) in texts {
            let prose = Prose::parse(&text, plan.style.words.math(), |plain| {
                warn_of_placeholders(plan, key, plain, log);
                Ok(plain.into())
            });
            let prose = prose.map_err(|error| error.in_option(key))?;
            has_formula |= prose.fragments().iter().any(|it| matches!(it, Fragment::Formula(_)));
        }
        if !has_formula {
            log.idle(plan, &[Key::MATH], catalogued!("idle-no-math"));
        }
        Ok(())
    }

    fn count(&mut self, text: &str) -> Result<()> {
        check_text(text)?;
        self.characters += text.chars().count();
        if self.characters <= RUN_CHARACTERS {
            return Ok(());
        }
        let most = grouped(RUN_CHARACTERS as u64);
        Err(Error::limit(catalogued!("texts-too-long", most))
            .hint(catalogued!("texts-too-long-hint")))
    }
}

/// Each text of a plan, with the key of its option.
fn texts(plan: &Plan) -> Vec<(&'static str, String)> {
    let words = &plan.style.words;
    let mut texts = Vec::new();
    texts.extend(words.title.clone().map(|title| (Key::TITLE, title)));
    texts.extend(words.alt.clone().map(|alt| (Key::ALT, alt)));
    if let Some(captions) = &words.captions {
        texts.extend(captions.split(words.math()).into_iter().map(|text| (Key::CAPTIONS, text)));
    }
    texts.extend(plan.recipe.arranging.caption.clone().map(|caption| (Key::CAPTION, caption)));
    texts.extend(plan.style.excerpt.mark.iter().map(|mark| (Key::MARK, mark.text.clone())));
    texts.extend(plan.recipe.board.tile.iter().map(|tile| (Key::TILE, tile.text.clone())));
    texts.extend(words.instructions.iter().map(|line| (Key::INSTRUCTIONS, line.clone())));
    texts.extend(words.fields.iter().map(|label| (Key::FIELDS, label.clone())));
    texts
}

/// The placeholders that are filled in, in the text of an option.
fn placeholders(plan: &Plan, key: &str) -> Vec<&'static str> {
    if key == Key::FIELDS {
        return Vec::new();
    }
    let mut known = SQUARE_PLACEHOLDERS.to_vec();
    let is_in_frames = |target| plan.recipe.layout_for(target) == Layout::Frames;
    let has_frames = plan.spec().uses(Key::DELAY) && plan.targets.iter().any(is_in_frames);
    if key == Key::CAPTIONS || (has_frames && ![Key::MARK, Key::TILE].contains(&key)) {
        known.push("n");
    }
    if plan.spec().uses(Key::NAMES) && [Key::TITLE, Key::INSTRUCTIONS].contains(&key) {
        known.push("name");
    }
    known
}

fn warn_of_placeholders(plan: &Plan, key: &str, text: &str, log: &mut Log) {
    let known = placeholders(plan, key);
    let braced = |name: &str| format!("{{{name}}}");
    for name in template::placeholders(text).filter(|name| !known.contains(name)) {
        let choices: Vec<_> = known.iter().copied().map(braced).collect();
        log.warn(catalogued!(
            "unknown-placeholder",
            name = braced(name),
            option = Message::option(key),
            choices =
                if choices.is_empty() { catalogued!("none") } else { choices.join(", ").into() }
        ));
    }
}
