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
