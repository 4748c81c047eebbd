//! Formulas in titles and captions: a small part of TeX's mathematics.
//!
//! A formula is parsed into a small tree (`parse.rs`). The tree can be typeset in the text's own
//! fonts (`typeset/`), written as TeX again (`tex.rs`), or spelt out as alt text (`plain.rs`).
//!
//! No crate does this job. Those that parse TeX accept far more than can be set here, and give no
//! way back to TeX. Those that set mathematics bring a whole TeX or Typst with a serif font, which
//! would match neither the captions nor the size of the WebAssembly module.

mod alphabet;
mod parse;
mod plain;
mod symbols;
mod tex;
mod typeset;

use alphabet::Alphabet;
use strum::{IntoStaticStr, VariantArray};
pub use typeset::{Lettering, Shift};

/// What stands between two dollars, or between two braces inside those.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula(Vec<Atom>);

/// One element of a formula.
#[derive(Clone, Debug, PartialEq)]
enum Atom {
    /// A letter, a digit or a sign.
    Symbol(char, Class),
    /// A letter or a digit in an alphabet that has it.
    Letter(char, Alphabet),
    /// A bracket that may be taller than usual. It is [`NO_BRACKET`] where there is none.
    Bracket(char, Class, Height),
    /// Upright words, with their spaces.
    Words(String),
    /// Upright letters that are spaced as an operator is, such as `log`.
    Function(String),
    /// A space, in TeX's unit `mu`, which is an eighteenth of an em.
    Space(i8),
    /// A formula in braces.
    Group(Formula),
    /// An atom with a superscript, a subscript or both.
    Scripts { base: Box<Atom>, above: Option<Formula>, below: Option<Formula> },
    /// A numerator and a denominator.
    Fraction(Formula, Formula),
    /// A square root.
    Root(Formula),
    /// A binomial coefficient.
    Binomial(Formula, Formula),
    /// A formula that starts and ends with a bracket of [`Height::Grown`].
    Fenced(Formula),
    /// A formula with a sign over or under it.
    Accented(Accent, Formula),
    /// The rows of a matrix or of some cases, without their brackets.
    Table(Vec<Vec<Formula>>, Columns),
}

impl Atom {
    /// Whether this is a bracket that takes its height from its neighbours.
    fn grows(&self) -> bool {
        matches!(self, Self::Bracket(.., Height::Grown))
    }
}

/// What stands for a bracket that is left out, as in `\right.`.
const NO_BRACKET: char = '.';

/// How tall a bracket is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Height {
    /// The size at this index of [`symbols::BRACKET_SIZES`].
    Fixed(usize),
    /// As tall as the rest of the formula that it stands in.
    Grown,
}

/// A sign over or under a formula. Its name is that of its command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Accent {
    Bar,
    Dot,
    Hat,
    Overline,
    Tilde,
    Underline,
    Vec,
}

/// How the cells of a table stand in their columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Columns {
    Centred,
    FlushLeft,
}

/// TeX's classes of atoms, which decide the space between neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Class {
    Ordinary,
    /// A large operator such as ∑, or the name of a function.
    Operator,
    /// A sign between two operands, such as +.
    Binary,
    /// A sign such as = or →.
    Relation,
    /// An opening bracket.
    Open,
    /// A closing bracket.
    Close,
    Punctuation,
    /// A formula between brackets that grow.
    Inner,
}
