//! The formulas that built-in sentences can hold. A catalogue names them, and cannot misspell them.

use crate::error::Result;
use crate::language::{Language, say};
use crate::scene::text::Prose;

/// The text of a message, with its formulas between dollars.
pub fn source(language: &Language, id: &str) -> String {
    say!(
        language,
        id,
        k = "$k$",
        half = "$2^{k-1}$",
        side = "$2^k$",
        count = "$T(k)$",
        base = "$T(1) = 1$",
        recurrence = "$T(k) = 4T(k-1) + 1$",
        sum = r"$1 + 4 + \cdots + 4^{k-1}$",
        formula = "$T(k) = (4^k - 1)/3$",
        multiple = "$4^k - 1$",
    )
}

/// Some messages with their formulas, one to a line.
pub fn say_with_formulas(language: &Language, ids: &[&str]) -> Result<Prose> {
    let lines: Vec<_> = ids.iter().map(|id| source(language, id)).collect();
    Prose::with_math(&lines.join("\n"))
}
