//! From TeX's notation to a formula.

use super::symbols::{self, FUNCTIONS, SPACES};
use super::{Atom, Class, Formula};
use crate::error::{Error, Result};
use crate::words::nearest;

/// Deeper than this nothing could be read, and the stack is spared.
const DEEPEST: usize = 12;
/// In eighteenths of an em, as in TeX.
const WORD_SPACE: i8 = 6;
const AROUND_MOD: i8 = 5;
const BEFORE_PMOD: i8 = 8;
/// Commands that are neither symbols nor functions, to suggest for a misspelt one.
const STRUCTURES: &[&str] = &["frac", "sqrt", "text", "mathrm", "operatorname", "bmod", "pmod"];

impl Formula {
    pub fn parse(source: &str) -> Result<Self> {
        if source.contains(|c: char| c.is_control() && c != '\n') {
            return Err(Error::input(format!(
                "a backslash has put a control character in {source:?}"
            ))
            .hint("in a TOML file, put mathematics in single quotes"));
        }
        let formula = Parser { rest: source, depth: 0 }.list(false);
        let formula = formula.and_then(|formula| {
            if formula.0.is_empty() {
                return Err(
                    Error::input("it is empty").hint("put mathematics between single dollars")
                );
            }
            Ok(formula)
        });
        formula.map_err(|error| error.context(format!("in ${source}$")))
    }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    /// The next character that is no space.
    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.trim_start().chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    /// Atoms up to the end, or up to the brace that closes a group.
    fn list(&mut self, is_group: bool) -> Result<Formula> {
        let mut atoms = Vec::new();
        loop {
            match (self.next(), is_group) {
                (None, false) | (Some('}'), true) => return Ok(Formula(atoms)),
                (None | Some('}'), _) => {
                    return Err(Error::input("its braces do not match").hint(
                        "close each { with a }, and write \\{ and \\} for braces that show",
                    ));
                }
                (Some(sign @ ('^' | '_')), _) => {
                    let script = self.argument()?;
                    // A prime is raised already.
                    if sign == '^'
                        && script.0.iter().all(|atom| matches!(atom, Atom::Symbol('′', _)))
                    {
                        atoms.extend(script.0);
                    } else {
                        let scripted = attach(atoms.pop(), script, sign == '^')?;
                        atoms.push(scripted);
                    }
                }
                (Some(character), _) => atoms.push(self.atom(character)?),
            }
        }
    }

    /// A group, or one atom.
    fn argument(&mut self) -> Result<Formula> {
        let first = self.next().filter(|next| !"}^_".contains(*next)).ok_or_else(|| {
            Error::input("something lacks its argument")
                .hint("write it as in 2^{k-1} or \\frac{a}{b}")
        })?;
        Ok(match self.atom(first)? {
            Atom::Group(group) => group,
            atom => Formula(vec![atom]),
        })
    }

    fn atom(&mut self, first: char) -> Result<Atom> {
        self.depth += 1;
        let atom = match first {
            _ if self.depth > DEEPEST => {
                Err(Error::limit(format!("it nests more than {DEEPEST} deep")).hint("simplify it"))
            }
            '{' => self.list(true).map(Atom::Group),
            '\\' => self.command(),
            '~' => Ok(Atom::Space(WORD_SPACE)),
            '-' => symbol('−'),
            '*' => symbol('∗'),
            '\'' => symbol('′'),
            character => symbol(character),
        };
        self.depth -= 1;
        atom
    }

    fn command(&mut self) -> Result<Atom> {
        let letters = self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        let one = self.rest.chars().next().map_or(0, char::len_utf8);
        let name;
        (name, self.rest) = self.rest.split_at(letters.max(one));

        if let Some((_, character, class)) = symbols::all().find(|&(known, ..)| known == name) {
            return Ok(Atom::Symbol(character, class));
        }
        if let Some(&(_, width)) = SPACES.iter().find(|&&(known, _)| known == name) {
            return Ok(Atom::Space(width));
        }
        let modulo =
            |before| [Atom::Space(before), Atom::Words("mod".into()), Atom::Space(AROUND_MOD)];
        Ok(match name {
            "frac" | "tfrac" | "dfrac" => Atom::Fraction(self.argument()?, self.argument()?),
            "sqrt" if self.rest.trim_start().starts_with('[') => {
                return Err(Error::input("only square roots can be set")
                    .hint("write a power, as in n^{1/3}"));
            }
            "sqrt" => Atom::Root(self.argument()?),
            "text" | "textrm" | "mathrm" => Atom::Words(self.words()?.into()),
            "operatorname" => Atom::Function(self.words()?.into()),
            // Brackets keep their size.
            "left" | "right" | "big" | "Big" => match self.argument()?.0.as_slice() {
                [Atom::Symbol('.', _)] => Atom::Space(0),
                [bracket] => bracket.clone(),
                atoms => Atom::Group(Formula(atoms.into())),
            },
            "bmod" | "mod" => Atom::Group(Formula(modulo(AROUND_MOD).into())),
            "pmod" => {
                let start = [Atom::Space(BEFORE_PMOD), Atom::Symbol('(', Class::Open)]
                    .into_iter()
                    .chain(modulo(0));
                let end = self.argument()?.0.into_iter().chain([Atom::Symbol(')', Class::Close)]);
                Atom::Group(Formula(start.chain(end).collect()))
            }
            _ if FUNCTIONS.contains(&name) => Atom::Function(name.into()),
            _ => return Err(unknown(name)),
        })
    }

    /// Text in braces, as it stands.
    fn words(&mut self) -> Result<&'a str> {
        let braced = self.rest.trim_start().strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let (words, rest) =
            braced.filter(|(words, _)| !words.contains(['\\', '{'])).ok_or_else(|| {
                Error::input("only plain words can be upright")
                    .hint("write them as in \\text{if odd}")
            })?;
        self.rest = rest;
        Ok(words)
    }
}

fn symbol(character: char) -> Result<Atom> {
    symbols::class_of(character).map(|class| Atom::Symbol(character, class)).ok_or_else(|| {
        Error::input(format!("`{}` is not a symbol of mathematics", character.escape_debug()))
            .hint("put words in \\text{...}, or outside the dollars")
    })
}

fn attach(base: Option<Atom>, script: Formula, is_above: bool) -> Result<Atom> {
    let (base, mut above, mut below) = match base.unwrap_or(Atom::Group(Formula(Vec::new()))) {
        Atom::Scripts { base, above, below } => (base, above, below),
        atom => (Box::new(atom), None, None),
    };
    if (if is_above { &mut above } else { &mut below }).replace(script).is_some() {
        return Err(Error::input("one symbol has two exponents or two indices")
            .hint("group them, as in 2^{2^k}"));
    }
    Ok(Atom::Scripts { base, above, below })
}

fn unknown(name: &str) -> Error {
    let names = symbols::all().map(|(name, ..)| name).chain([FUNCTIONS, STRUCTURES].concat());
    let hint = match nearest(name, names).filter(|&near| near != name) {
        Some(near) => format!("did you mean \\{near}?"),
        None => "it knows Greek letters, the usual operators and arrows, \\frac, \\sqrt and \\text"
            .into(),
    };
    Error::input(format!("`\\{name}` is not a command that triomino can set")).hint(hint)
}
