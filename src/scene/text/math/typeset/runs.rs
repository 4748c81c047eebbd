//! Spells a simple formula as runs of ordinary text, for a format whose reader sets the text.

use super::super::NO_BRACKET;
use super::{Alphabet, Atom, Formula, Height, space_between, symbols};

/// A space of fewer `mu` than this is left out, and any other is at least one ordinary space.
const NARROWEST_SPACE: f64 = 3.0;
/// The width of an ordinary space, in `mu`.
const SPACE: f64 = 5.0;

/// How some characters of a formula are set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lettering {
    pub is_italic: bool,
    pub is_bold: bool,
    pub shift: Shift,
}

/// Whether characters are a superscript or a subscript.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shift {
    #[default]
    None,
    Up,
    Down,
}

type Runs = Vec<(String, Lettering)>;

impl Formula {
    /// The formula as runs from left to right. It is `None` if anything in it stands over anything
    /// else, or is a script of a script.
    pub fn runs(&self) -> Option<Runs> {
        let mut runs = Vec::new();
        add_formula(self, Shift::None, &mut runs)?;
        Some(runs)
    }
}

fn add_formula(Formula(atoms): &Formula, shift: Shift, runs: &mut Runs) -> Option<()> {
    let mut previous = None;
    for (nth, atom) in atoms.iter().enumerate() {
        if !matches!(atom, Atom::Space(_)) {
            let class = atom.class_between(previous, atoms.get(nth + 1).map(Atom::class));
            let is_script = shift != Shift::None;
            add_space(
                previous.map_or(0.0, |left| space_between(left, class, is_script)),
                shift,
                runs,
            );
            previous = Some(class);
        }
        add_atom(atom, shift, runs)?;
    }
    Some(())
}

fn add_space(mu: f64, shift: Shift, runs: &mut Runs) {
    if mu >= NARROWEST_SPACE {
        let spaces = " ".repeat((mu / SPACE).round() as usize);
        runs.push((spaces, Lettering { shift, ..Lettering::default() }));
    }
}

fn add_atom(atom: &Atom, shift: Shift, runs: &mut Runs) -> Option<()> {
    let upright = Lettering { shift, ..Lettering::default() };
    let slanted = |symbol: char| Lettering { is_italic: symbols::is_italic(symbol), ..upright };
    match atom {
        Atom::Symbol(symbol, _) => runs.push((symbol.to_string(), slanted(*symbol))),
        Atom::Letter(letter, alphabet) => {
            let lettering = match alphabet {
                Alphabet::Sans => upright,
                Alphabet::Italic => slanted(*letter),
                Alphabet::Bold => Lettering { is_bold: true, ..upright },
                Alphabet::BoldItalic => Lettering { is_bold: true, ..slanted(*letter) },
                // Few fonts have these letters.
                Alphabet::Blackboard | Alphabet::Calligraphic | Alphabet::Fraktur => return None,
            };
            runs.push((letter.to_string(), lettering));
        }
        Atom::Bracket(NO_BRACKET, ..) => {}
        Atom::Bracket(bracket, _, Height::Grown) => runs.push((bracket.to_string(), upright)),
        Atom::Words(words) | Atom::Function(words) => runs.push((words.clone(), upright)),
        Atom::Space(mu) => add_space(f64::from(*mu), shift, runs),
        Atom::Group(formula) | Atom::Fenced(formula) => add_formula(formula, shift, runs)?,
        Atom::Scripts { base, above, below } => {
            let (script, script_shift) = match (shift, above, below) {
                (Shift::None, Some(above), None) => (above, Shift::Up),
                (Shift::None, None, Some(below)) => (below, Shift::Down),
                _ => return None,
            };
            add_atom(base, shift, runs)?;
            // Two scripts in a row would read as one.
            if runs.last().is_some_and(|(_, last)| last.shift == script_shift) {
                return None;
            }
            add_formula(script, script_shift, runs)?;
        }
        Atom::Bracket(_, _, Height::Fixed(_))
        | Atom::Fraction(..)
        | Atom::Root(_)
        | Atom::Binomial(..)
        | Atom::Accented(..)
        | Atom::Table(..) => return None,
    }
    Some(())
}
