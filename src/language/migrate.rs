//! Brings a language file of version 1 up to date.
//!
//! Version 1 has the hints for a kind of handout, and the guide's extensions, as one message with a line
//! for each. Now each line is a message, so that a guide can leave out what is not true of its boards.

use fluent_syntax::ast::{Entry, Identifier, Message, Pattern, PatternElement, Resource};

/// Each list of version 1, and the messages that its lines have become.
const LISTS: [(&str, &[&str]); 6] = [
    ("hints-cutout", &["hint-count-pieces", "hint-corners-crossed", "hint-bricks"]),
    ("hints-pencil", &["hint-corners-crossed", "hint-shut-in", "hint-bricks"]),
    ("hints-unique", &["hint-only-one", "hint-discard", "hint-trial"]),
    ("hints-which", &["hint-symmetry", "hint-dots-from-corner", "hint-dots-compare"]),
    ("hints-possible", &["hint-count-squares", "hint-cut-off", "hint-dots-compare"]),
    (
        "guide-extensions-text",
        &["extension-rectangles", "extension-large-l", "extension-induction", "extension-count"],
    ),
];

type Line<'a> = Vec<PatternElement<&'a str>>;

/// Replaces each list in a file's tree by the messages of its lines, and says whether there was any.
/// A message that the file has already is kept.
pub fn migrate(tree: &mut Resource<&str>) -> bool {
    let body = &mut tree.body;
    let mut has_list = false;
    for (list, ids) in LISTS {
        let Some(index) = body.iter().position(|entry| has_id(entry, list)) else { continue };
        has_list = true;
        let Entry::Message(Message { value: Some(pattern), .. }) = body.remove(index) else {
            continue;
        };
        for (&name, elements) in ids.iter().zip(lines(pattern, ids.len())) {
            if !body.iter().any(|entry| has_id(entry, name)) {
                body.push(Entry::Message(Message {
                    id: Identifier { name },
                    value: Some(Pattern { elements }),
                    attributes: Vec::new(),
                    comment: None,
                }));
            }
        }
    }
    has_list
}

fn has_id(entry: &Entry<&str>, id: &str) -> bool {
    matches!(entry, Entry::Message(message) if message.id.name == id)
}

/// Splits a pattern into at most `most` lines. Any further lines, which are the user's own, join the
/// first, since that is the one that guides show most often.
fn lines(pattern: Pattern<&str>, most: usize) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut line = Line::new();
    for element in pattern.elements {
        // The parser ends a text element at each line break.
        match element {
            PatternElement::TextElement { value } if value.ends_with('\n') => {
                let value = value.trim_end();
                if !value.is_empty() {
                    line.push(PatternElement::TextElement { value });
                }
                lines.push(std::mem::take(&mut line));
            }
            other => line.push(other),
        }
    }
    lines.push(line);
    lines.retain(|line| !line.is_empty());
    for further in lines.split_off(most.min(lines.len())) {
        lines[0].push(PatternElement::TextElement { value: "\n" });
        lines[0].extend(further);
    }
    lines
}
