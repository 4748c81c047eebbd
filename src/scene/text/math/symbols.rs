//! The symbols, functions, brackets and spaces that a formula may hold. The bundled fonts have them all.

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
         partial ∂ nabla ∇ angle ∠ prime ′ ldots … dots … cdots ⋯ dotsc … dotsb ⋯ vdots ⋮ \
         ddots ⋱ vert | Vert ‖ | ‖ varnothing ∅ top ⊤ triangle △ square ◻ Box ◻ blacksquare ∎ \
         # # % % & & _ _ $ $",
    ),
    (Operator, "sum ∑ prod ∏ int ∫ bigcup ⋃ bigcap ⋂"),
    (
        Binary,
        "times × cdot ⋅ cdot · div ÷ pm ± mp ∓ ast ∗ circ ∘ cup ∪ cap ∩ setminus ∖ wedge ∧ land ∧ \
         vee ∨ lor ∨ oplus ⊕ otimes ⊗ sqcup ⊔ uplus ⊎ star ⋆ bullet ∙",
    ),
    (
        Relation,
        "le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ equiv ≡ sim ∼ simeq ≃ cong ≅ propto ∝ ll ≪ gg ≫ \
         in ∈ notin ∉ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ mid ∣ nmid ∤ perp ⊥ to → rightarrow → \
         gets ← leftarrow ← leftrightarrow ↔ mapsto ↦ Rightarrow ⇒ implies ⇒ Leftarrow ⇐ \
         Leftrightarrow ⇔ iff ⇔ uparrow ↑ downarrow ↓ leqslant ≤ geqslant ≥ parallel ∥ ni ∋ \
         prec ≺ succ ≻ longrightarrow ⟶ longleftarrow ⟵ longmapsto ⟼ Longrightarrow ⟹ \
         Longleftarrow ⟸ Longleftrightarrow ⟺",
    ),
    (Open, "{ { lbrace { lfloor ⌊ lceil ⌈ langle ⟨ lvert | lVert ‖"),
    (Close, "} } rbrace } rfloor ⌋ rceil ⌉ rangle ⟩ rvert | rVert ‖"),
    (Punctuation, "colon :"),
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
    "sup", "inf", "arg", "ker", "Pr",
];

/// The relations that `\not` can strike out, each with the result.
pub const NEGATED: &[(char, char)] = &[
    ('=', '≠'),
    ('<', '≮'),
    ('>', '≯'),
    ('≤', '≰'),
    ('≥', '≱'),
    ('≡', '≢'),
    ('∼', '≁'),
    ('≈', '≉'),
    ('≅', '≇'),
    ('∈', '∉'),
    ('⊂', '⊄'),
    ('⊆', '⊈'),
    ('⊃', '⊅'),
    ('⊇', '⊉'),
    ('∣', '∤'),
    ('|', '∤'),
];

/// The brackets that can grow.
pub const BRACKETS: &str = "()[]{}⌊⌋⌈⌉⟨⟩|‖/";

/// The commands that give a bracket a size, each with that height in ems.
pub const BRACKET_SIZES: [(&str, f64); 4] =
    [("big", 1.2), ("Big", 1.8), ("bigg", 2.4), ("Bigg", 3.0)];

/// What follows the name of a size, as in `\bigl`, to give the bracket a class.
pub const BRACKET_CLASSES: [(&str, Class); 4] =
    [("", Ordinary), ("l", Open), ("r", Close), ("m", Relation)];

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
    if NEGATED.iter().any(|&(_, negated)| negated == character) {
        return Some(Relation);
    }
    named().find(|symbol| symbol.character == character).map(|symbol| symbol.class)
}

/// Whether a character is set in italics, as Latin letters and small Greek ones are.
pub fn is_italic(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'α'..='ω' | 'ϑ' | 'ϕ' | 'ϵ')
}
