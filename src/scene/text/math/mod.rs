//! Formulas in titles and captions: a small part of TeX's mathematics.
//!
//! A formula is parsed into a small tree (`parse.rs`). The tree can be typeset in the text's own
//! fonts (`typeset.rs`), written as TeX again (`tex.rs`), or spelt out as alt text (`plain.rs`).
//!
//! No crate does this job. Those that parse TeX accept far more than can be set here, and give no
//! way back to TeX. Those that set mathematics bring a whole TeX or Typst with a serif font, which
//! would match neither the captions nor the size of the WebAssembly module.

mod parse;
mod plain;
mod symbols;
mod tex;
mod typeset;

/// What stands between two dollars, or between two braces inside those.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula(Vec<Atom>);

/// One element of a formula.
#[derive(Clone, Debug, PartialEq)]
enum Atom {
    /// A letter, a digit or a sign.
    Symbol(char, Class),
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
}
