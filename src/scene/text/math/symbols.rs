//! The symbols, functions and spaces that a formula may hold. All of them are in plain LaTeX, and in the bundled fonts.

use super::Class::{self, *};

/// The symbols that have a command, by class. In each string, names and their characters alternate.
/// Of two names for one character, the first is the one that is written as TeX.
const NAMED: &[(Class, &str)] = &[
    (
        Ordinary,
        "alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ \
         iota ι kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ varsigma ς tau τ upsilon υ \
         phi ϕ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ \
         Upsilon Υ Phi Φ Psi Ψ Omega Ω infty ∞ ell ℓ emptyset ∅ forall ∀ exists ∃ neg ¬ lnot ¬ \
         partial ∂ nabla ∇ angle ∠ prime ′ ldots … dots … cdots ⋯ vert | # # % % & & _ _ $ $",
    ),
    (Operator, "sum ∑ prod ∏ int ∫"),
    (
        Binary,
        "times × cdot ⋅ cdot · div ÷ pm ± mp ∓ ast ∗ circ ∘ cup ∪ cap ∩ setminus ∖ wedge ∧ land ∧ \
         vee ∨ lor ∨ oplus ⊕ otimes ⊗",
    ),
    (
        Relation,
        "le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ equiv ≡ sim ∼ simeq ≃ cong ≅ propto ∝ ll ≪ gg ≫ \
         in ∈ notin ∉ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ mid ∣ nmid ∤ perp ⊥ to → rightarrow → \
         gets ← leftarrow ← leftrightarrow ↔ mapsto ↦ Rightarrow ⇒ implies ⇒ Leftarrow ⇐ \
         Leftrightarrow ⇔ iff ⇔ uparrow ↑ downarrow ↓",
    ),
    (Open, "{ { lbrace { lfloor ⌊ lceil ⌈"),
    (Close, "} } rbrace } rfloor ⌋ rceil ⌉"),
];

/// The signs that are only typed as themselves, by class.
const PLAIN: &[(Class, &str)] = &[
    (Binary, "+−"),
    (Relation, "=<>:"),
    (Open, "(["),
    (Close, ")]!?"),
    (Punctuation, ",;"),
    (Ordinary, "./|"),
];

/// The commands that set their own name upright.
pub const FUNCTIONS: &[&str] = &[
    "log", "lg", "ln", "exp", "min", "max", "gcd", "lim", "det", "deg", "dim", "sin", "cos", "tan",
];

/// The commands that make a space, each with its width in eighteenths of an em.
pub const SPACES: &[(&str, i8)] =
    &[(",", 3), (":", 4), (";", 5), (" ", 6), ("!", -3), ("quad", 18), ("qquad", 36)];

/// A symbol that has a command, such as `\alpha`.
pub struct NamedSymbol {
    /// The command, without its backslash.
    pub name: &'static str,
    pub character: char,
    pub class: Class,
}

/// Every symbol that has a command.
pub fn named() -> impl Iterator<Item = NamedSymbol> {
    NAMED.iter().flat_map(|&(class, pairs)| {
        let mut words = pairs.split_whitespace();
        std::iter::from_fn(move || {
            let name = words.next()?;
            let character = words.next()?.chars().next()?;
            Some(NamedSymbol { name, character, class })
        })
    })
}

/// The class of a character, or `None` if a formula cannot hold it.
pub fn class_of(character: char) -> Option<Class> {
    if character.is_ascii_alphanumeric() {
        return Some(Ordinary);
    }
    if let Some(&(class, _)) = PLAIN.iter().find(|(_, signs)| signs.contains(character)) {
        return Some(class);
    }
    named().find(|symbol| symbol.character == character).map(|symbol| symbol.class)
}

/// Whether a character is set in italics, as Latin letters and small Greek ones are.
pub fn is_italic(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'α'..='ω' | 'ϑ' | 'ϕ' | 'ϵ')
}
