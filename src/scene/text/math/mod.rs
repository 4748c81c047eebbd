//! The mathematics of a caption: a small part of TeX's, parsed so that every format can set it.
//!
//! The crates that parse TeX accept far more than can be set here, and give no way back to TeX.

mod parse;
mod set;
mod spell;
mod symbols;

/// What stands between two dollars.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula(Vec<Atom>);

#[derive(Clone, Debug, PartialEq)]
enum Atom {
    Symbol(char, Class),
    /// Upright words, with their spaces.
    Words(String),
    /// Upright letters that are spaced as an operator is, such as `log`.
    Function(String),
    /// In eighteenths of an em.
    Space(i8),
    Group(Formula),
    Scripts {
        base: Box<Atom>,
        above: Option<Formula>,
        below: Option<Formula>,
    },
    Fraction(Formula, Formula),
    Root(Formula),
}

/// What decides the space around an atom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Class {
    Ordinary,
    Operator,
    Binary,
    Relation,
    Open,
    Close,
    Punctuation,
}
