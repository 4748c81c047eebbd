//! Writes a formula as TeX again, for the TikZ back end.
//!
//! The TeX is built from the parsed tree and never copied from the user's text, so it can hold no
//! command but those written here.

use super::symbols::{self, BRACKET_CLASSES, BRACKET_SIZES, NEGATED};
use super::{Alphabet, Atom, Class, Columns, Formula, Height};

/// Makes upright words safe for TeX, or returns `None` if TeX could not set them.
type Escape<'a> = dyn Fn(&str) -> Option<String> + 'a;

impl Formula {
    /// The formula in TeX's notation, without dollars. It is `None` if `escape` rejects any words,
    /// or if LaTeX's own fonts lack a letter.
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
            Self::Symbol(':', Class::Punctuation) => "\\colon ".into(),
            Self::Symbol(':', _) => ":".into(),
            Self::Symbol(bar @ ('|' | '‖'), class @ (Class::Open | Class::Close)) => {
                let side = if *class == Class::Open { "open" } else { "close" };
                format!("\\math{side}{{{}}}", symbol(*bar, escape)?)
            }
            Self::Symbol(character, _) => symbol(*character, escape)?,
            Self::Letter(plain, Alphabet::Blackboard) if !plain.is_ascii_uppercase() => {
                return None;
            }
            Self::Letter(plain, alphabet) => {
                format!("\\{}{{{}}}", alphabet.command(), symbol(*plain, escape)?)
            }
            Self::Bracket(character, class, height) => {
                format!("\\{}{}", sizing(*class, *height)?, symbol(*character, escape)?)
            }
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
            Self::Binomial(upper, lower) => {
                format!("\\binom{}{}", upper.braced_tex(escape)?, lower.braced_tex(escape)?)
            }
            Self::Fenced(formula) => formula.tex(escape)?,
            Self::Accented(accent, formula) => {
                format!("\\{}{}", <&str>::from(accent), formula.braced_tex(escape)?)
            }
            Self::Table(rows, columns) => array(rows, *columns, escape)?,
        })
    }
}

/// The name of the command that gives a bracket its class and its height.
fn sizing(class: Class, height: Height) -> Option<String> {
    Some(match (height, class) {
        (Height::Grown, Class::Open) => "left".into(),
        (Height::Grown, Class::Close) => "right".into(),
        (Height::Grown, _) => "middle".into(),
        (Height::Fixed(size), _) => {
            let (ending, _) = BRACKET_CLASSES.iter().find(|&&(_, known)| known == class)?;
            format!("{}{ending}", BRACKET_SIZES[size].0)
        }
    })
}

/// A table as an `array`, which needs no package. Each cell is in braces, so that a bracket at the
/// start of a row is not read as an argument of `\\`.
fn array(rows: &[Vec<Formula>], columns: Columns, escape: &Escape) -> Option<String> {
    let column = if columns == Columns::Centred { "c" } else { "l" };
    let columns = column.repeat(rows.iter().map(Vec::len).max()?);
    let mut lines = Vec::new();
    for row in rows {
        let cells: Option<Vec<_>> = row.iter().map(|cell| cell.braced_tex(escape)).collect();
        lines.push(cells?.join("&"));
    }
    Some(format!("\\begin{{array}}{{@{{}}{columns}@{{}}}}{}\\end{{array}}", lines.join("\\\\")))
}

fn symbol(character: char, escape: &Escape) -> Option<String> {
    Some(match character {
        '−' => "-".into(),
        '′' => "{}'".into(),
        // TeX keeps half a line free over these dots, for which the figure has left no room.
        '⋮' => "\\smash{\\vdots}".into(),
        '⋱' => "\\smash{\\ddots}".into(),
        // `\nmid` would need a package.
        '∤' => "\\mathrel{\\not{\\mkern3mu|}}".into(),
        '$' => format!("\\mbox{{{}}}", escape("$")?),
        _ => match symbols::named().find(|symbol| symbol.character == character) {
            Some(symbol) => format!("\\{} ", symbol.name),
            None => match NEGATED.iter().find(|&&(_, negated)| negated == character) {
                Some(&(plain, _)) => format!("\\mathrel{{\\not{}}}", symbol(plain, escape)?),
                None => character.to_string(),
            },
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
