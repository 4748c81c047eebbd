//! What messages are made of: numbers spelled out, and guesses at what was meant.

/// A count with its noun, such as `1 tile` or `1,365 tiles`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A count as people read it, such as `1,048,576`.
pub fn grouped(count: u64) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// As one word for a shell.
pub fn quoted(text: &str) -> String {
    shlex::try_quote(text).map_or_else(|_| text.into(), Into::into)
}

/// The name that was most likely meant, if any is close.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// No name is nearly as long, and the distance takes quadratic time.
    const LONGEST: usize = 64;
    let typed = String::from_iter(typed.chars().take(LONGEST)).to_lowercase();
    let distances = names.into_iter().map(|name| (strsim::damerau_levenshtein(name, &typed), name));
    let close = distances.filter(|&(distance, name)| distance <= name.len() / 4 + 1);
    close.min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}

/// A message as one line of moderate length, however much of a user's file it quotes.
pub fn abridged(message: &str) -> String {
    const LONGEST_QUOTATION: usize = 100;
    const LONGEST_WORD: usize = 250;
    const LONGEST_MESSAGE: usize = 1000;
    let message = without_middle(message, 10 * LONGEST_MESSAGE);
    // Every second piece stands between backticks.
    let piece = |(nth, piece): (usize, &str)| {
        if nth % 2 == 1 {
            return excerpt(piece, LONGEST_QUOTATION);
        }
        let words: Vec<_> =
            piece.split(' ').map(|word| without_middle(word, LONGEST_WORD)).collect();
        words.join(" ")
    };
    let pieces: Vec<_> = message.split('`').enumerate().map(piece).collect();
    // A control character could move the cursor, or start a line that passes for another message.
    without_middle(&pieces.join("`"), LONGEST_MESSAGE).replace(char::is_control, " ")
}

/// The start of a text's first line, with an ellipsis if there is more.
pub fn excerpt(text: &str, most_characters: usize) -> String {
    let mut start: String = text.chars().take_while(|&c| c != '\n').take(most_characters).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    start
}

fn without_middle(text: &str, most_bytes: usize) -> String {
    if text.len() <= most_bytes {
        return text.into();
    }
    let head = text.floor_char_boundary(most_bytes / 2);
    let tail = text.ceil_char_boundary(text.len() - most_bytes / 2);
    format!("{}…{}", &text[..head], &text[tail..])
}
