//! Chooses the tag with which a passage stands in the logical structure of a PDF.

use std::num::NonZeroU16;

use krilla::tagging::{Tag, TagKind};

use crate::scene::{Item, Page, Passage, Role};

const TITLE_LEVEL: NonZeroU16 = NonZeroU16::MIN;
const HEADING_LEVEL: NonZeroU16 = TITLE_LEVEL.saturating_add(1);

/// The tag of a passage on a page. `language` is that of the whole document.
pub fn tag(passage: &Passage, page: &Page, language: Option<&str>) -> TagKind {
    let text = || Some(passage.text.clone());
    let tag: TagKind = match passage.role {
        Role::Title => Tag::Hn(TITLE_LEVEL, text()).into(),
        Role::Heading => Tag::Hn(HEADING_LEVEL, text()).into(),
        Role::Body => Tag::P.into(),
        Role::Caption => Tag::Caption.into(),
        Role::Figure => Tag::Figure(text()).into(),
    };
    let needs_words = passage.role != Role::Figure && !reads_as_drawn(passage, page);
    let own_language = (language != Some(&page.language)).then(|| page.language.clone());
    tag.with_actual_text(needs_words.then(text).flatten()).with_lang(own_language)
}

/// Whether a passage's glyphs spell its words. They do not if a space was lost at the end of a line,
/// if a formula is stacked, or if letters stand from right to left.
fn reads_as_drawn(passage: &Passage, page: &Page) -> bool {
    let [Item::Text(text)] = &page.items[passage.items.clone()] else { return false };
    text.line.characters == passage.text
        && text.line.glyphs.is_sorted_by_key(|glyph| glyph.source.start)
}
