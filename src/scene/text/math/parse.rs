//! Parses TeX's notation into a formula, by recursive descent.

use super::symbols::{self, FUNCTIONS, SPACES};
use super::{Atom, Class, Formula};
use crate::error::{Error, Result};
use crate::message::catalogued;
use crate::words::nearest;

/// The deepest nesting that is accepted. Nobody could read more, and the limit protects the stack.
const MOST_DEPTH: usize = 12;

// These spaces are in eighteenths of an em, as in TeX.
const WORD_SPACE: i8 = 6;
const SPACE_AROUND_MOD: i8 = 5;
const SPACE_BEFORE_PMOD: i8 = 8;

/// Commands that are neither symbols nor functions, to suggest in place of a misspelt one.
const OTHER_COMMANDS: &[&str] = &["frac", "sqrt", "text", "mathrm", "operatorname", "bmod", "pmod"];

impl Formula {
    /// Parses what stands between two dollars.
    pub fn parse(source: &str) -> Result<Self> {
        // In double quotes, TOML turns the start of `\times` or `\frac` into a control character.
        if source.contains(|c: char| c.is_control() && c != '\n') {
            return Err(Error::input(format!(
                "a backslash has put a control character in {source:?}"
            ))
            .hint("in a TOML file, put mathematics in single quotes"));
        }
        let in_source = |error: Error| error.context(catalogued!("in-formula", source));
        let formula = Parser { rest: source, depth: 0 }.atoms_until(None).map_err(in_source)?;
        if formula.0.is_empty() {
            let error = Error::input("it is empty").hint("put mathematics between single dollars");
            return Err(in_source(error));
        }
        Ok(formula)
    }
}

struct Parser<'a> {
    /// The source that has not been read yet.
    rest: &'a str,
    /// How many atoms enclose the current one.
    depth: usize,
}

impl<'a> Parser<'a> {
    /// Takes the next character that is not white space.
    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.trim_start().chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    /// Parses atoms up to a closing brace, or up to the end of the source if `end` is `None`.
    fn atoms_until(&mut self, end: Option<char>) -> Result<Formula> {
        let mut atoms = Vec::new();
        loop {
            match self.next() {
                next if next == end => return Ok(Formula(atoms)),
                None | Some('}') => {
                    return Err(Error::input(catalogued!("unmatched-braces"))
                        .hint(catalogued!("unmatched-braces-hint")));
                }
                Some(sign @ ('^' | '_')) => {
                    let is_above = sign == '^';
                    let script = self.argument()?;
                    if is_above && script.0.iter().all(|atom| matches!(atom, Atom::Symbol('′', _)))
                    {
                        // The glyph of a prime is raised already.
                        atoms.extend(script.0);
                    } else {
                        let base = atoms.pop();
                        atoms.push(attach_script(base, script, is_above)?);
                    }
                }
                Some(character) => atoms.push(self.atom(character)?),
            }
        }
    }

    /// Parses a script or the argument of a command, which is a group or a single atom.
    fn argument(&mut self) -> Result<Formula> {
        match self.next() {
            None | Some('}' | '^' | '_') => Err(Error::input("something lacks its argument")
                .hint("write it as in 2^{k-1} or \\frac{a}{b}")),
            Some(first) => match self.atom(first)? {
                Atom::Group(group) => Ok(group),
                atom => Ok(Formula(vec![atom])),
            },
        }
    }

    /// Parses an atom whose first character has been taken.
    fn atom(&mut self, first: char) -> Result<Atom> {
        if self.depth == MOST_DEPTH {
            let error = Error::limit(format!("it nests more than {MOST_DEPTH} deep"));
            return Err(error.hint("simplify it"));
        }
        self.depth += 1;
        let atom = match first {
            '{' => self.atoms_until(Some('}')).map(Atom::Group),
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

    /// Parses a command whose backslash has been taken, with its arguments.
    fn command(&mut self) -> Result<Atom> {
        let name = self.command_name();
        if let Some(symbol) = symbols::named().find(|symbol| symbol.name == name) {
            return Ok(Atom::Symbol(symbol.character, symbol.class));
        }
        if let Some(&(_, width)) = SPACES.iter().find(|&&(known, _)| known == name) {
            return Ok(Atom::Space(width));
        }
        Ok(match name {
            "frac" | "tfrac" | "dfrac" => Atom::Fraction(self.argument()?, self.argument()?),
            "sqrt" if self.rest.trim_start().starts_with('[') => {
                return Err(Error::input("only square roots can be set")
                    .hint("write a power, as in n^{1/3}"));
            }
            "sqrt" => Atom::Root(self.argument()?),
            "text" | "textrm" | "mathrm" => Atom::Words(self.braced_words()?.into()),
            "operatorname" => Atom::Function(self.braced_words()?.into()),
            // These are accepted, but the bracket keeps its normal size.
            "left" | "right" | "big" | "Big" => match self.argument()?.0.as_slice() {
                [Atom::Symbol('.', _)] => Atom::Space(0),
                [bracket] => bracket.clone(),
                atoms => Atom::Group(Formula(atoms.into())),
            },
            "bmod" | "mod" => Atom::Group(Formula(modulo(SPACE_AROUND_MOD).into())),
            "pmod" => {
                let mut atoms =
                    vec![Atom::Space(SPACE_BEFORE_PMOD), Atom::Symbol('(', Class::Open)];
                atoms.extend(modulo(0));
                atoms.extend(self.argument()?.0);
                atoms.push(Atom::Symbol(')', Class::Close));
                Atom::Group(Formula(atoms))
            }
            _ if FUNCTIONS.contains(&name) => Atom::Function(name.into()),
            _ => return Err(unknown_command(name)),
        })
    }

    /// Takes the name of a command: a run of letters, or else any one character.
    fn command_name(&mut self) -> &'a str {
        let letters = self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        let one_character = self.rest.chars().next().map_or(0, char::len_utf8);
        let (name, rest) = self.rest.split_at(letters.max(one_character));
        self.rest = rest;
        name
    }

    /// Takes text in braces, with its spaces. It may hold no commands and no further braces.
    fn braced_words(&mut self) -> Result<&'a str> {
        if let Some(after_brace) = self.rest.trim_start().strip_prefix('{')
            && let Some((words, rest)) = after_brace.split_once('}')
            && !words.contains(['\\', '{'])
        {
            self.rest = rest;
            return Ok(words);
        }
        Err(Error::input("only plain words can be upright").hint("write them as in \\text{if odd}"))
    }
}

/// The word "mod", with the spaces around it.
fn modulo(space_before: i8) -> [Atom; 3] {
    [Atom::Space(space_before), Atom::Words("mod".into()), Atom::Space(SPACE_AROUND_MOD)]
}

/// The atom for a character that is typed as itself.
fn symbol(character: char) -> Result<Atom> {
    let class = symbols::class_of(character).ok_or_else(|| {
        Error::input(format!("`{}` is not a symbol of mathematics", character.escape_debug()))
            .hint("put words in \\text{...}, or outside the dollars")
    })?;
    Ok(Atom::Symbol(character, class))
}

/// Gives an atom a superscript or a subscript. With no atom before it, a script has an empty base.
fn attach_script(base: Option<Atom>, script: Formula, is_above: bool) -> Result<Atom> {
    let (base, mut above, mut below) = match base.unwrap_or(Atom::Group(Formula(Vec::new()))) {
        Atom::Scripts { base, above, below } => (base, above, below),
        atom => (Box::new(atom), None, None),
    };
    let slot = if is_above { &mut above } else { &mut below };
    if slot.is_some() {
        return Err(Error::input("one symbol has two exponents or two indices")
            .hint("group them, as in 2^{2^k}"));
    }
    *slot = Some(script);
    Ok(Atom::Scripts { base, above, below })
}

fn unknown_command(name: &str) -> Error {
    let symbols = symbols::named().map(|symbol| symbol.name);
    let known = symbols.chain([FUNCTIONS, OTHER_COMMANDS].concat());
    let hint = match nearest(name, known) {
        Some(near) if near != name => catalogued!("nearest-math-command", name = near),
        _ => catalogued!("known-math-commands"),
    };
    Error::input(catalogued!("unknown-math-command", name)).hint(hint)
}
