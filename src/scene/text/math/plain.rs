//! Spells a formula out on one line, as in `2^(k−1) × 2^k`, for alt text.

use super::{Accent, Atom, Class, Formula, NO_BRACKET};

impl Formula {
    /// The formula as plain text, with brackets around what would be raised, lowered or stacked.
    pub fn plain_text(&self) -> String {
        spell(&self.0, " ").trim().into()
    }
}

/// Spells some atoms. `gap` goes around their operators: a space, or nothing in a script.
fn spell(atoms: &[Atom], gap: &str) -> String {
    let mut text = String::new();
    for (nth, atom) in atoms.iter().enumerate() {
        let follows_operand = atoms[..nth].last().is_some_and(ends_operand);
        let precedes_operand = atoms.get(nth + 1).is_some_and(starts_operand);
        text += &match atom {
            Atom::Symbol(sign, Class::Binary | Class::Relation) if follows_operand => {
                format!("{gap}{sign}{gap}")
            }
            Atom::Symbol(sign, Class::Punctuation) => format!("{sign}{gap}"),
            Atom::Letter(plain, alphabet) if alphabet.has_own_symbols() => {
                alphabet.form_of(*plain).unwrap_or(*plain).to_string()
            }
            Atom::Bracket(NO_BRACKET, ..) => String::new(),
            Atom::Symbol(character, _)
            | Atom::Letter(character, _)
            | Atom::Bracket(character, ..) => character.to_string(),
            Atom::Binomial(upper, lower) => {
                format!("C({},{gap}{})", spell(&upper.0, ""), spell(&lower.0, ""))
            }
            Atom::Accented(accent, formula) => accented(*accent, formula),
            Atom::Table(rows, _) => table(rows, gap),
            Atom::Words(words) => words.clone(),
            Atom::Function(name) => format!(" {name} "),
            Atom::Space(1..) => " ".into(),
            Atom::Space(_) => String::new(),
            Atom::Group(formula) | Atom::Fenced(formula) => spell(&formula.0, gap),
            Atom::Scripts { base, above, below } => {
                let scripted = scripted(base, above.as_ref(), below.as_ref(), gap);
                // The space keeps the next factor from reading as a part of the script.
                if precedes_operand { scripted + " " } else { scripted }
            }
            Atom::Fraction(over, under) => {
                let fraction = format!("{}/{}", operand(over), operand(under));
                bracketed_if(follows_operand || precedes_operand, &fraction)
            }
            Atom::Root(formula) => {
                bracketed_if(precedes_operand, &format!("√{}", operand(formula)))
            }
        };
    }
    text.replace("  ", " ")
}

/// Spells an atom with its subscript and then its superscript.
fn scripted(base: &Atom, above: Option<&Formula>, below: Option<&Formula>, gap: &str) -> String {
    let is_compound = matches!(base, Atom::Fraction(..) | Atom::Root(_));
    let mut text = bracketed_if(is_compound, spell(std::slice::from_ref(base), gap).trim_end());
    if let Some(below) = below {
        text += &format!("_{}", operand(below));
    }
    if let Some(above) = above {
        text += &format!("^{}", operand(above));
    }
    text
}

/// Spells one character with a combining mark, and anything longer as in `overline(AB)`.
fn accented(accent: Accent, formula: &Formula) -> String {
    let text = spell(&formula.0, "");
    if text.chars().count() != 1 {
        return format!("{}({text})", <&str>::from(accent));
    }
    let mark = match accent {
        Accent::Bar | Accent::Overline => '\u{304}',
        Accent::Dot => '\u{307}',
        Accent::Hat => '\u{302}',
        Accent::Tilde => '\u{303}',
        Accent::Underline => '\u{332}',
        Accent::Vec => '\u{20D7}',
    };
    format!("{text}{mark}")
}

/// Spells a table with commas between its cells, and semicolons between its rows.
fn table(rows: &[Vec<Formula>], gap: &str) -> String {
    let cell = |cell: &Formula| spell(&cell.0, gap).trim().trim_end_matches([',', ';']).to_owned();
    let row = |row: &Vec<Formula>| row.iter().map(cell).collect::<Vec<_>>().join(", ");
    rows.iter().map(row).collect::<Vec<_>>().join("; ")
}

/// Spells a script, or a part of a fraction or a root. It gets brackets unless it is one word.
fn operand(formula: &Formula) -> String {
    let text = spell(&formula.0, "");
    bracketed_if(!text.chars().all(char::is_alphanumeric), &text)
}

fn bracketed_if(is_needed: bool, text: &str) -> String {
    if is_needed { format!("({text})") } else { text.into() }
}

/// Whether an atom can be the end of an operand. Only operators and opening brackets cannot.
fn ends_operand(atom: &Atom) -> bool {
    let (Atom::Symbol(_, class) | Atom::Bracket(_, class, _)) = atom else { return true };
    matches!(class, Class::Ordinary | Class::Close)
}

/// Whether an atom would run together with what is spelt before it. Only signs do not.
fn starts_operand(atom: &Atom) -> bool {
    let (Atom::Symbol(character, _) | Atom::Bracket(character, ..)) = atom else { return true };
    character.is_alphanumeric()
}
