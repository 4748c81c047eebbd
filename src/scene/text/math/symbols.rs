//! The symbols that have names. All of them are in plain LaTeX, and in the bundled fonts.

use super::Class::{self, *};

/// Each is a name and its character. Of two names for one character, the first is written to TikZ.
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

/// Those that are typed as themselves.
const PLAIN: &[(Class, &str)] = &[
    (Binary, "+−"),
    (Relation, "=<>:"),
    (Open, "(["),
    (Close, ")]!?"),
    (Punctuation, ",;"),
    (Ordinary, "./|"),
];

pub const FUNCTIONS: &[&str] = &[
    "log", "lg", "ln", "exp", "min", "max", "gcd", "lim", "det", "deg", "dim", "sin", "cos", "tan",
];

/// Spaces by name, in eighteenths of an em.
pub const SPACES: &[(&str, i8)] =
    &[(",", 3), (":", 4), (";", 5), (" ", 6), ("!", -3), ("quad", 18), ("qquad", 36)];

pub fn all() -> impl Iterator<Item = (&'static str, char, Class)> {
    NAMED.iter().flat_map(|&(class, pairs)| {
        let mut words = pairs.split_whitespace();
        std::iter::from_fn(move || Some((words.next()?, words.next()?.chars().next()?, class)))
    })
}

/// `None` for a character that mathematics cannot hold.
pub fn class_of(character: char) -> Option<Class> {
    let plain = PLAIN.iter().find(|(_, all)| all.contains(character)).map(|&(class, _)| class);
    let named = || all().find(|&(_, known, _)| known == character).map(|(.., class)| class);
    plain.or(character.is_ascii_alphanumeric().then_some(Ordinary)).or_else(named)
}

/// Latin letters and small Greek ones.
pub fn is_italic(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'α'..='ω' | 'ϑ' | 'ϕ' | 'ϵ')
}
