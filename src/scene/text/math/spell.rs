//! A formula as text again: as TeX, and as it can be read aloud.

use super::symbols;
use super::{Atom, Class, Formula};

impl Formula {
    /// Built from the parsed form alone, so it holds no command but ours. `escape` makes upright
    /// words safe, or gives `None` if TeX could not set them.
    pub fn tex(&self, escape: &dyn Fn(&str) -> Option<String>) -> Option<String> {
        let braced = |formula: &Self| formula.tex(escape).map(|tex| format!("{{{tex}}}"));
        let one = |atom: &Atom| {
            Some(match atom {
                Atom::Symbol('−', _) => "-".into(),
                Atom::Symbol('′', _) => "{}'".into(),
                // `\nmid` needs a package.
                Atom::Symbol('∤', _) => "\\mathrel{\\not{\\mkern3mu|}}".into(),
                Atom::Symbol('$', _) => format!("\\mbox{{{}}}", escape("$")?),
                Atom::Symbol(character, _) => symbols::all()
                    .find(|(_, named, _)| named == character)
                    .map_or(character.to_string(), |(name, ..)| format!("\\{name} ")),
                // Unlike a box, `\mathrm` shrinks in a script.
                Atom::Words(words)
                    if words.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ') =>
                {
                    format!("\\mathrm{{{}}}", words.replace(' ', "\\ "))
                }
                Atom::Words(words) => format!("\\mbox{{{}}}", escape(words)?),
                Atom::Function(name) => {
                    let words = Self(vec![Atom::Words(name.clone())]);
                    format!("\\mathop{}\\nolimits ", braced(&words)?)
                }
                Atom::Space(width) => format!("\\mkern{width}mu "),
                Atom::Group(formula) => braced(formula)?,
                Atom::Scripts { base, above, below } => {
                    let script = |sign: char, script: &Option<Self>| match script {
                        Some(script) => braced(script).map(|tex| format!("{sign}{tex}")),
                        None => Some(String::new()),
                    };
                    let base = Self(vec![(**base).clone()]).tex(escape)?;
                    format!("{base}{}{}", script('^', above)?, script('_', below)?)
                }
                Atom::Fraction(over, under) => format!("\\frac{}{}", braced(over)?, braced(under)?),
                Atom::Root(formula) => format!("\\sqrt{}", braced(formula)?),
            })
        };
        self.0.iter().map(one).collect()
    }

    /// As plain text, with brackets around what would be raised, lowered or stacked.
    pub fn plain_text(&self) -> String {
        self.read(" ").trim().into()
    }

    /// `gap` stands around operators.
    fn read(&self, gap: &str) -> String {
        let bracketed = |formula: &Self| match formula.read("") {
            simple if simple.chars().all(char::is_alphanumeric) => simple,
            compound => format!("({compound})"),
        };
        let enclosed =
            |is_needed: bool, text: &str| if is_needed { format!("({text})") } else { text.into() };
        let follows_operand = |nth: usize| {
            self.0[..nth].last().is_some_and(|atom| match atom {
                Atom::Symbol(_, class) => matches!(class, Class::Ordinary | Class::Close),
                _ => true,
            })
        };
        let precedes_operand = |nth: usize| match self.0.get(nth + 1) {
            Some(Atom::Symbol(next, _)) => next.is_alphanumeric(),
            next => next.is_some(),
        };
        let one = |(nth, atom): (usize, &Atom)| match atom {
            Atom::Symbol(sign, Class::Binary | Class::Relation) if follows_operand(nth) => {
                format!("{gap}{sign}{gap}")
            }
            Atom::Symbol(sign, Class::Punctuation) => format!("{sign}{gap}"),
            Atom::Symbol(character, _) => character.to_string(),
            Atom::Words(words) => words.clone(),
            Atom::Function(name) => format!(" {name} "),
            Atom::Space(width) => if *width > 0 { " " } else { "" }.into(),
            Atom::Group(formula) => formula.read(gap),
            Atom::Scripts { base, above, below } => {
                let scripts = [('_', below), ('^', above)].into_iter();
                let scripts = scripts.filter_map(|(sign, script)| {
                    Some(format!("{sign}{}", bracketed(script.as_ref()?)))
                });
                let space = if precedes_operand(nth) { " " } else { "" };
                let is_compound = matches!(**base, Atom::Fraction(..) | Atom::Root(_));
                let base = Self(vec![(**base).clone()]).read(gap);
                let base = enclosed(is_compound, base.trim_end());
                format!("{base}{}{space}", String::from_iter(scripts))
            }
            Atom::Fraction(over, under) => {
                let is_factor = follows_operand(nth) || precedes_operand(nth);
                enclosed(is_factor, &format!("{}/{}", bracketed(over), bracketed(under)))
            }
            Atom::Root(formula) => {
                enclosed(precedes_operand(nth), &format!("√{}", bracketed(formula)))
            }
        };
        String::from_iter(self.0.iter().enumerate().map(one)).replace("  ", " ")
    }
}
