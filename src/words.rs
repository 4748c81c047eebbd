//! Small helpers for the English of messages: counts, quotations, and guesses at what was meant.

/// A count with its noun, such as `1 tile` or `1,365 tiles`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A count with commas between groups of three digits, such as `1,048,576`.
pub fn grouped(count: u64) -> String {
    grouped_digits(&count.to_string(), ',')
}

/// Some digits with a separator between groups of three.
pub fn grouped_digits(digits: &str, separator: char) -> String {
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(separator);
        }
        text.push(digit);
    }
    text
}

/// A text with the quotes that a shell needs to take it as one word.
pub fn quoted(text: &str) -> String {
    match shlex::try_quote(text) {
        Ok(word) => word.into(),
        // Only a NUL cannot be quoted, and no command line can hold one anyway.
        Err(_) => text.into(),
    }
}

/// The name that was most likely meant by a misspelt one, if any is close. About one character in
/// four may be wrong, but never all of them.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// The rest of the typed text is ignored. No name is nearly as long, and the time for an edit
    /// distance grows with the length.
    const MAX_CHARACTERS: usize = 64;
    let typed = typed.chars().take(MAX_CHARACTERS).collect::<String>().to_lowercase();
    let distances = names.into_iter().map(|name| (strsim::damerau_levenshtein(name, &typed), name));
    let close = distances.filter(|&(distance, name)| {
        let length = name.chars().count();
        distance <= length / 4 + 1 && distance < length.max(typed.chars().count())
    });
    close.min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}

/// A message as one line of moderate length, however much of a user's file it quotes.
pub fn abridged(message: &str) -> String {
    const MAX_QUOTED_CHARACTERS: usize = 100;
    const MAX_WORD_BYTES: usize = 250;
    const MAX_MESSAGE_BYTES: usize = 1000;

    // A first, rough cut bounds the work on a message of many megabytes.
    let message = without_middle(message, 10 * MAX_MESSAGE_BYTES);
    let mut pieces = Vec::new();
    for (index, piece) in message.split('`').enumerate() {
        let is_between_backticks = index % 2 == 1;
        if is_between_backticks {
            pieces.push(excerpt(piece, MAX_QUOTED_CHARACTERS));
        } else {
            let words: Vec<_> =
                piece.split(' ').map(|word| without_middle(word, MAX_WORD_BYTES)).collect();
            pieces.push(words.join(" "));
        }
    }
    // A control character could move the cursor, or start a line that passes for another message.
    without_middle(&pieces.join("`"), MAX_MESSAGE_BYTES).replace(char::is_control, " ")
}

/// The start of a text's first line, with an ellipsis if there is more.
pub fn excerpt(text: &str, max_characters: usize) -> String {
    let mut start: String = text.chars().take_while(|&c| c != '\n').take(max_characters).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    start
}

/// A text of more than `max_bytes` with its middle replaced by an ellipsis. A shorter one stays.
fn without_middle(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.into();
    }
    let head_end = text.floor_char_boundary(max_bytes / 2);
    let tail_start = text.ceil_char_boundary(text.len() - max_bytes / 2);
    format!("{}…{}", &text[..head_end], &text[tail_start..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_counts_characters_and_shares_some_with_what_was_typed() {
        assert_eq!(nearest("widht", ["height", "width"]), Some("width"));
        assert_eq!(nearest("王小朋", ["李娜", "王小明"]), Some("王小明"));
        assert_eq!(nearest("张伟", ["李娜", "王小明", "张小明"]), None);
        assert_eq!(nearest("анна", ["иван"]), None);
        assert_eq!(nearest("x", ["k"]), None);
    }
}
