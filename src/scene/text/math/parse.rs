//! Parses TeX's notation into a formula, by recursive descent.

use strum::VariantArray;

use super::alphabet::{self, Alphabet};
use super::symbols::{self, BRACKET_CLASSES, BRACKET_SIZES, BRACKETS, FUNCTIONS, NEGATED, SPACES};
use super::{Accent, Atom, Class, Columns, Formula, Height, NO_BRACKET};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::words::nearest;

/// The deepest nesting that is accepted. Nobody could read more, and the limit protects the stack.
const MOST_DEPTH: usize = 12;

// These spaces are in eighteenths of an em, as in TeX.
const WORD_SPACE: i8 = 6;
const SPACE_AROUND_MOD: i8 = 5;
const SPACE_BEFORE_PMOD: i8 = 8;

/// Commands that are neither symbols nor functions, to suggest in place of a misspelt one.
const OTHER_COMMANDS: &[&str] = &[
    "frac",
    "sqrt",
    "text",
    "mathrm",
    "operatorname",
    "bmod",
    "pmod",
    "binom",
    "left",
    "right",
    "middle",
    "not",
    "begin",
];

/// The environments that hold a table, each with its brackets.
const TABLES: &[(&str, [char; 2], Columns)] = &[
    ("matrix", [NO_BRACKET; 2], Columns::Centred),
    ("pmatrix", ['(', ')'], Columns::Centred),
    ("bmatrix", ['[', ']'], Columns::Centred),
    ("vmatrix", ['|', '|'], Columns::Centred),
    ("cases", ['{', NO_BRACKET], Columns::FlushLeft),
];

impl Formula {
    /// Parses what stands between two dollars.
    pub fn parse(source: &str) -> Result<Self> {
        // In double quotes, TOML turns the start of `\times` or `\frac` into a control character.
        if source.contains(|c: char| c.is_control() && c != '\n') {
            return Err(Error::input(catalogued!(
                "math-control-character",
                source = format!("{source:?}")
            ))
            .hint(catalogued!("math-single-quotes")));
        }
        let in_source = |error: Error| error.context(catalogued!("in-formula", source));
        let mut parser = Parser { rest: source, depth: 0, alphabet: None };
        let formula = parser.atoms_until(End::Source).map_err(in_source)?;
        if formula.0.is_empty() {
            let error =
                Error::input(catalogued!("math-empty")).hint(catalogued!("math-empty-hint"));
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
    /// The alphabet that an enclosing command has chosen.
    alphabet: Option<Alphabet>,
}

/// What ends a list of atoms.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Source,
    Brace,
    /// The command `\right`.
    Right,
    /// The end of a table's cell: `&`, `\\` or `\end`.
    Cell,
}

impl End {
    /// The error for a list that lacks this end.
    fn missing(self) -> Error {
        match self {
            Self::Source | Self::Brace => Error::input(catalogued!("unmatched-braces"))
                .hint(catalogued!("unmatched-braces-hint")),
            Self::Right => {
                Error::input(catalogued!("math-unmatched", first = r"\left", second = r"\right"))
                    .hint(catalogued!("math-left-right-hint"))
            }
            Self::Cell => {
                Error::input(catalogued!("math-unmatched", first = r"\begin", second = r"\end"))
                    .hint(catalogued!("math-begin-end-hint"))
            }
        }
    }
}

impl<'a> Parser<'a> {
    /// Takes the next character that is not white space.
    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.trim_start().chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    /// Takes a command, if it comes next.
    fn takes(&mut self, command: &str) -> bool {
        let mut ahead = Self { ..*self };
        let is_next = ahead.next() == Some('\\') && ahead.command_name() == command;
        if is_next {
            *self = ahead;
        }
        is_next
    }

    /// Whether an end comes next. Nothing is taken.
    fn is_at(&self, end: End) -> bool {
        let mut ahead = Self { ..*self };
        match end {
            End::Source => ahead.next().is_none(),
            End::Brace => ahead.next() == Some('}'),
            End::Right => ahead.takes("right"),
            End::Cell => ahead.takes("\\") || ahead.takes("end") || ahead.next() == Some('&'),
        }
    }

    /// Parses atoms up to an end, which is left for the caller to take.
    fn atoms_until(&mut self, end: End) -> Result<Formula> {
        let mut atoms = Vec::new();
        // This is what stands before a `\choose`.
        let mut upper = None;
        while !self.is_at(end) {
            if end == End::Right && self.takes("middle") {
                atoms.push(self.bracket(Class::Ordinary, Height::Grown)?);
                continue;
            }
            if end != End::Right && upper.is_none() && self.takes("choose") {
                upper = Some(Formula(std::mem::take(&mut atoms)));
                continue;
            }
            match self.next() {
                None | Some('}') => return Err(end.missing()),
                Some(sign @ ('^' | '_')) => {
                    let is_above = sign == '^';
                    let script = self.argument()?;
                    if is_above && script.0.iter().all(|atom| matches!(atom, Atom::Symbol('′', _)))
                    {
                        // The glyph of a prime is raised already.
                        atoms.extend(script.0);
                    } else {
                        // TeX puts no script on a `\middle`, and it must stay where it can grow.
                        let base = atoms.pop_if(|atom| !atom.grows());
                        atoms.push(attach_script(base, script, is_above)?);
                    }
                }
                Some(character) => atoms.push(self.atom(character)?),
            }
        }
        Ok(Formula(match upper {
            Some(upper) => vec![Atom::Binomial(upper, Formula(atoms))],
            None => atoms,
        }))
    }

    /// Parses a script or the argument of a command, which is a group or a single atom.
    fn argument(&mut self) -> Result<Formula> {
        match self.next() {
            None | Some('}' | '^' | '_') => Err(Error::input(catalogued!("math-lacks-argument"))
                .hint(catalogued!(
                    "write-as-in",
                    example = Message::any_of(["2^{k-1}", r"\frac{a}{b}"].map(Message::from))
                ))),
            Some(first) => match self.atom(first)? {
                Atom::Group(group) => Ok(group),
                atom => Ok(Formula(vec![atom])),
            },
        }
    }

    /// Parses an atom whose first character has been taken.
    fn atom(&mut self, first: char) -> Result<Atom> {
        if self.depth == MOST_DEPTH {
            let error = Error::limit(catalogued!("math-too-deep", most = MOST_DEPTH));
            return Err(error.hint(catalogued!("math-simplify")));
        }
        self.depth += 1;
        let atom = match first {
            '{' => self.group(),
            '\\' => self.command(),
            '~' => Ok(Atom::Space(WORD_SPACE)),
            '-' => symbol('−'),
            '*' => symbol('∗'),
            '\'' => symbol('′'),
            character => symbol(character),
        };
        self.depth -= 1;
        self.in_alphabet(atom?)
    }

    /// Parses a group whose opening brace has been taken.
    fn group(&mut self) -> Result<Atom> {
        let formula = self.atoms_until(End::Brace)?;
        self.next();
        Ok(Atom::Group(formula))
    }

    /// Puts a letter or a digit into the current alphabet. As in TeX, signs stay as they are.
    fn in_alphabet(&self, atom: Atom) -> Result<Atom> {
        let (Some(alphabet), &Atom::Symbol(plain, _)) = (self.alphabet, &atom) else {
            return Ok(atom);
        };
        match alphabet.form_of(plain) {
            Some(_) => Ok(Atom::Letter(plain, alphabet)),
            None if plain.is_ascii_alphanumeric() => Err(Error::input(catalogued!(
                "math-no-letter",
                command = alphabet.command(),
                plain
            ))
            .hint(catalogued!("math-only-capitals"))),
            None => Ok(atom),
        }
    }

    /// Parses the argument of a command that chooses an alphabet.
    fn letters(&mut self, alphabet: Alphabet) -> Result<Atom> {
        let outer = self.alphabet.replace(alphabet);
        let letters = self.argument();
        self.alphabet = outer;
        letters.map(Atom::Group)
    }

    /// Parses the bracket after a command such as `\left` or `\big`.
    fn bracket(&mut self, class: Class, height: Height) -> Result<Atom> {
        let character = match self.next() {
            Some('<') => Some('⟨'),
            Some('>') => Some('⟩'),
            Some('{' | '}') => None,
            Some('\\') => match self.command_name() {
                "mid" => Some('|'),
                name => symbols::named().find(|it| it.name == name).map(|it| it.character),
            },
            other => other,
        };
        match character.filter(|&it| it == NO_BRACKET || BRACKETS.contains(it)) {
            Some(character) => Ok(Atom::Bracket(character, class, height)),
            None => Err(Error::input(catalogued!("math-only-brackets"))
                .hint(catalogued!("math-only-brackets-hint"))),
        }
    }

    /// Parses what follows `\left`, up to and with the bracket after `\right`.
    fn fenced(&mut self) -> Result<Atom> {
        let mut atoms = vec![self.bracket(Class::Open, Height::Grown)?];
        atoms.extend(self.atoms_until(End::Right)?.0);
        self.takes("right");
        atoms.push(self.bracket(Class::Close, Height::Grown)?);
        Ok(Atom::Fenced(Formula(atoms)))
    }

    /// Parses what follows `\begin`, up to and with the name after `\end`.
    fn table(&mut self) -> Result<Atom> {
        let name = self.braced_words().map_err(|_| End::Cell.missing())?;
        let Some(&(_, [left, right], columns)) = TABLES.iter().find(|table| table.0 == name) else {
            let known: Vec<_> = TABLES.iter().map(|table| table.0).collect();
            return Err(Error::input(catalogued!("math-no-environment", name))
                .hint(catalogued!("give-one-of", names = known.join(", "))));
        };
        let mut rows = Vec::new();
        let mut row = Vec::new();
        loop {
            row.push(self.atoms_until(End::Cell)?);
            let ends_row = self.takes("\\");
            let ends_table = self.takes("end");
            if ends_row || ends_table {
                rows.push(std::mem::take(&mut row));
            } else {
                self.next();
            }
            if ends_table {
                break;
            }
        }
        if self.braced_words().ok() != Some(name) {
            return Err(End::Cell.missing());
        }
        Ok(Atom::Fenced(Formula(vec![
            Atom::Bracket(left, Class::Open, Height::Grown),
            Atom::Table(rows, columns),
            Atom::Bracket(right, Class::Close, Height::Grown),
        ])))
    }

    /// Parses the relation after `\not`.
    fn negation(&mut self) -> Result<Atom> {
        if let [Atom::Symbol(sign, _)] = *self.argument()?.0
            && let Some(&(_, negated)) = NEGATED.iter().find(|&&(plain, _)| plain == sign)
        {
            return Ok(Atom::Symbol(negated, Class::Relation));
        }
        Err(Error::input(catalogued!("math-cannot-strike"))
            .hint(catalogued!("math-cannot-strike-hint")))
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
        if let Some(&(_, alphabet)) = alphabet::COMMANDS.iter().find(|&&(known, _)| known == name) {
            return self.letters(alphabet);
        }
        if let Some(accent) = accent_named(name) {
            return Ok(Atom::Accented(accent, self.argument()?));
        }
        if let Some((class, height)) = bracket_size_named(name) {
            return self.bracket(class, height);
        }
        Ok(match name {
            "frac" | "tfrac" | "dfrac" => Atom::Fraction(self.argument()?, self.argument()?),
            "sqrt" if self.rest.trim_start().starts_with('[') => {
                return Err(Error::input(catalogued!("math-square-roots"))
                    .hint(catalogued!("math-write-power")));
            }
            "sqrt" => Atom::Root(self.argument()?),
            "text" | "textrm" | "mathrm" => Atom::Words(self.braced_words()?.into()),
            "operatorname" => Atom::Function(self.braced_words()?.into()),
            "binom" | "tbinom" | "dbinom" => Atom::Binomial(self.argument()?, self.argument()?),
            "choose" => {
                return Err(Error::input(catalogued!("math-choose")).hint(catalogued!(
                    "write-as-in",
                    example =
                        Message::any_of([r"{n \choose k}", r"\binom{n}{k}"].map(Message::from))
                )));
            }
            "left" => self.fenced()?,
            "middle" | "right" => return Err(End::Right.missing()),
            "begin" => self.table()?,
            "end" => return Err(End::Cell.missing()),
            "not" => self.negation()?,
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
        Err(Error::input(catalogued!("math-upright")).hint(catalogued!("math-upright-hint")))
    }
}

fn accent_named(name: &str) -> Option<Accent> {
    Accent::VARIANTS.iter().copied().find(|&accent| <&str>::from(accent) == name)
}

/// The class and the height that a command such as `\bigl` gives its bracket.
fn bracket_size_named(name: &str) -> Option<(Class, Height)> {
    BRACKET_SIZES.iter().enumerate().find_map(|(index, (size, _))| {
        let ending = name.strip_prefix(size)?;
        let &(_, class) = BRACKET_CLASSES.iter().find(|&&(known, _)| known == ending)?;
        Some((class, Height::Fixed(index)))
    })
}

/// The word "mod", with the spaces around it.
fn modulo(space_before: i8) -> [Atom; 3] {
    [Atom::Space(space_before), Atom::Words("mod".into()), Atom::Space(SPACE_AROUND_MOD)]
}

/// The atom for a character that is typed as itself.
fn symbol(character: char) -> Result<Atom> {
    if !character.is_ascii()
        && let Some((plain, alphabet)) = Alphabet::of(character)
    {
        return Ok(Atom::Letter(plain, alphabet));
    }
    let class = symbols::class_of(character).ok_or_else(|| {
        Error::input(catalogued!("math-not-a-symbol", character = character.escape_debug()))
            .hint(catalogued!("math-words-hint"))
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
        return Err(Error::input(catalogued!("math-double-script"))
            .hint(catalogued!("math-double-script-hint")));
    }
    *slot = Some(script);
    Ok(Atom::Scripts { base, above, below })
}

fn unknown_command(name: &str) -> Error {
    let symbols = symbols::named().map(|symbol| symbol.name);
    let alphabets = alphabet::COMMANDS.iter().map(|&(name, _)| name);
    let accents = Accent::VARIANTS.iter().map(<&str>::from);
    let known = symbols.chain(alphabets).chain(accents).chain([FUNCTIONS, OTHER_COMMANDS].concat());
    let hint = match nearest(name, known) {
        Some(near) if near != name => catalogued!("nearest-math-command", name = near),
        _ => catalogued!("known-math-commands"),
    };
    Error::input(catalogued!("unknown-math-command", name)).hint(hint)
}
