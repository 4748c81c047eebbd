//! Writes a formula as TeX again, for the TikZ back end.
//!
//! The TeX is built from the parsed tree and never copied from the user's text, so it can hold no
//! command but those written here.

use super::{Atom, Formula, symbols};

/// Makes upright words safe for TeX, or returns `None` if TeX could not set them.
type Escape<'a> = dyn Fn(&str) -> Option<String> + 'a;

impl Formula {
    /// The formula in TeX's notation, without dollars. It is `None` if `escape` rejects any words.
    pub fn tex(&self, escape: &Escape) -> Option<String> {
        self.0.iter().map(|atom| atom.tex(escape)).collect()
    }

    fn braced_tex(&self, escape: &Escape) -> Option<String> {
        Some(format!("{{{}}}", self.tex(escape)?))
    }
}

impl Atom {
    fn tex(&self, escape: &Escape) -> Option<String> {
        Some(match self {
            Self::Symbol(character, _) => symbol(*character, escape)?,
            Self::Words(words) => upright(words, escape)?,
            Self::Function(name) => format!("\\mathop{{{}}}\\nolimits ", upright(name, escape)?),
            Self::Space(width) => format!("\\mkern{width}mu "),
            Self::Group(formula) => formula.braced_tex(escape)?,
            Self::Scripts { base, above, below } => {
                let mut tex = base.tex(escape)?;
                if let Some(above) = above {
                    tex += &format!("^{}", above.braced_tex(escape)?);
                }
                if let Some(below) = below {
                    tex += &format!("_{}", below.braced_tex(escape)?);
                }
                tex
            }
            Self::Fraction(over, under) => {
                format!("\\frac{}{}", over.braced_tex(escape)?, under.braced_tex(escape)?)
            }
            Self::Root(formula) => format!("\\sqrt{}", formula.braced_tex(escape)?),
        })
    }
}

fn symbol(character: char, escape: &Escape) -> Option<String> {
    Some(match character {
        '−' => "-".into(),
        '′' => "{}'".into(),
        // `\nmid` would need a package.
        '∤' => "\\mathrel{\\not{\\mkern3mu|}}".into(),
        '$' => format!("\\mbox{{{}}}", escape("$")?),
        _ => match symbols::named().find(|symbol| symbol.character == character) {
            Some(symbol) => format!("\\{} ", symbol.name),
            None => character.to_string(),
        },
    })
}

/// Upright words. `\mathrm` is preferred since it shrinks in a script, which a box does not, but it
/// can hold only letters, digits and spaces.
fn upright(words: &str, escape: &Escape) -> Option<String> {
    if words.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ') {
        Some(format!("\\mathrm{{{}}}", words.replace(' ', "\\ ")))
    } else {
        Some(format!("\\mbox{{{}}}", escape(words)?))
    }
}
