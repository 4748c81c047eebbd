//! Turns a template and its arguments into the parts of a message.
//!
//! Only the template is parsed, so nothing in a user's text can pass for an option.

use super::{Keywords, Message, MessagePart};

pub fn expand(template: &str, arguments: &[(&str, Message)]) -> Vec<MessagePart> {
    let mut parts = Vec::new();
    let mut rest = template;
    while let Some(at) = rest.find(['{', '[']) {
        parts.push(MessagePart::Text(rest[..at].into()));
        let found = argument(&rest[at..], arguments).or_else(|| reference(&rest[at..], arguments));
        // Any other bracket is text, as in `[[part]]` or `{row}`.
        let width = if rest[at..].starts_with("[[") { 2 } else { 1 };
        let (expansion, length) =
            found.unwrap_or_else(|| (vec![MessagePart::Text(rest[at..at + width].into())], width));
        parts.extend(expansion);
        rest = &rest[at + length..];
    }
    parts.push(MessagePart::Text(rest.into()));
    parts.retain(|part| *part != MessagePart::Text(String::new()));
    parts
}

/// The value of the `{name}` at the start of a text, and the length of that placeholder.
fn argument(text: &str, arguments: &[(&str, Message)]) -> Option<(Vec<MessagePart>, usize)> {
    let (name, _) = text.strip_prefix('{')?.split_once('}')?;
    let (_, value) = arguments.iter().find(|(known, _)| *known == name)?;
    Some((value.parts().to_vec(), name.len() + 2))
}

/// The option or the command in the square brackets at the start of a text, and their length.
fn reference(text: &str, arguments: &[(&str, Message)]) -> Option<(Vec<MessagePart>, usize)> {
    let (inside, _) = text.strip_prefix('[')?.split_once(']')?;
    let filled = |value: &str| Message::of(expand(value, arguments)).spelt(&Keywords);
    let part = if let Some(name) = inside.strip_prefix("command:") {
        MessagePart::Command(filled(name))
    } else {
        let (key, value) =
            inside.split_once('=').map_or((inside, None), |(key, value)| (key, Some(value)));
        if key.is_empty() || !key.chars().all(|c| c.is_ascii_lowercase() || c == '-') {
            return None;
        }
        MessagePart::Option { key: key.into(), value: value.map(filled) }
    };
    Some((vec![part], inside.len() + 2))
}

#[cfg(test)]
mod tests {
    use crate::message::{Flags, Keywords, message};

    #[test]
    fn each_front_end_spells_options_its_own_way_and_arguments_stay_text() {
        let typed = "[size] --size {typed}";
        let said = message!(
            "`{typed}` in [[part]]: try [text-size={n}pt], [output={row}.png] or [command:draw]",
            typed,
            n = 9
        );
        assert_eq!(
            said.spelt(&Flags),
            "`[size] --size {typed}` in [[part]]: try --text-size 9pt, -o '{row}.png' or `triomino draw`"
        );
        assert_eq!(
            said.spelt(&Keywords),
            "`[size] --size {typed}` in [[part]]: try `text_size` 9pt, `output` {row}.png or `draw`"
        );
    }
}
