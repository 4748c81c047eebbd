//! Places a formula's glyphs, by TeX's rules for mathematics within a line of text.
//!
//! Every part of a formula is set as a [`Line`] of its own at full size, and is then scaled and
//! placed into its parent. Lengths are in ems, with y down from the baseline.

mod accents;
mod brackets;
mod runs;
mod stacks;

use std::sync::Arc;

use kurbo::{Rect, Shape as _, Vec2};
pub use runs::{Lettering, Shift};
use unicode_script::UnicodeScript;

use super::symbols::{self, BRACKET_SIZES};
use super::{Alphabet, Atom, Class, Formula, Height};
use crate::error::Result;
use crate::scene::text::font::missing_glyph;
use crate::scene::text::han::HanStyle;
use crate::scene::text::{Face, Font, Glyph, Line, bundled};

/// The relative size of text, of its scripts, and of their scripts and all deeper ones.
const SIZES: [f64; 3] = [1.0, 0.7, 0.55];

/// The height of a minus sign, on which fractions are centred.
const AXIS_HEIGHT: f64 = 0.35;
/// The thickness of the bar of a fraction or a root.
const BAR: f64 = 0.055;
/// The gap between a bar and what is over or under it, and between two scripts.
const CLEARANCE: f64 = 0.1;
/// A superscript's baseline is raised by at least this much.
const LEAST_RISE: f64 = 0.42;
/// A subscript's baseline is lowered by at least this much.
const LEAST_DROP: f64 = 0.17;
/// The distance from the top of a tall base down to its superscript's baseline.
const BELOW_TOP: f64 = 0.35;
/// The distance from the bottom of a deep base up to its subscript's baseline.
const ABOVE_BOTTOM: f64 = 0.08;
/// The bottom of a superscript is at least this far above the baseline.
const SUPERSCRIPT_BOTTOM: f64 = 0.15;
/// The top of a subscript is at most this far above the baseline.
const SUBSCRIPT_TOP: f64 = 0.45;
/// A root encloses at least this much above the baseline.
const ROOT_ASCENT: f64 = 0.55;
/// A root encloses at least this much below the baseline.
const ROOT_DESCENT: f64 = 0.05;
/// The space before a superscript, and after any script.
const SCRIPT_SPACE: f64 = 0.03;
/// TeX's unit for spaces in mathematics.
const MU: f64 = 1.0 / 18.0;

impl Formula {
    /// The formula's glyphs and shapes. It fails if no face has one of the symbols.
    pub fn typeset(&self, font: &Font) -> Result<Line> {
        Typesetter { font, level: 0 }.formula(self)
    }
}

#[derive(Clone, Copy)]
struct Typesetter<'a> {
    font: &'a Font,
    /// How many scripts and fractions enclose what is being set.
    level: usize,
}

impl Typesetter<'_> {
    /// Sets the atoms of a formula side by side, with TeX's spaces between them.
    fn formula(self, Formula(atoms): &Formula) -> Result<Line> {
        let parts = atoms.iter().map(|atom| self.atom(atom)).collect::<Result<Vec<_>>>()?;
        let height = brackets::height_around(&parts);

        let mut line = empty_line();
        let mut previous = None;
        for (nth, (atom, part)) in atoms.iter().zip(parts).enumerate() {
            if let Atom::Space(width) = atom {
                line.width = (line.width + f64::from(*width) * MU).max(0.0);
                continue;
            }
            let class = atom.class_between(previous, atoms.get(nth + 1).map(Atom::class));
            let space = previous.map_or(0.0, |left| space_between(left, class, self.level > 0));
            let part = match atom {
                Atom::Bracket(bracket, _, Height::Grown) => self.bracket(*bracket, height)?,
                _ => part,
            };
            line.place(part, Vec2::new(line.width + space * MU, 0.0), 1.0);
            previous = Some(class);
        }
        Ok(line)
    }

    /// Sets a formula one level down. Returns it with the scale at which it is to be placed.
    fn smaller(self, formula: &Formula) -> Result<(Line, f64)> {
        let size = |level: usize| SIZES[level.min(SIZES.len() - 1)];
        let line = Self { level: self.level + 1, ..self }.formula(formula)?;
        Ok((line, size(self.level + 1) / size(self.level)))
    }

    fn atom(self, atom: &Atom) -> Result<Line> {
        match atom {
            Atom::Symbol(character, _) => self.symbol(*character),
            Atom::Words(words) | Atom::Function(words) => {
                self.font.line(words.as_str()).map(with_ink_height)
            }
            Atom::Letter(plain, alphabet) => self.letter(*plain, *alphabet),
            Atom::Bracket(bracket, _, Height::Fixed(size)) => {
                self.bracket(*bracket, Some(BRACKET_SIZES[*size].1))
            }
            // These depend on their neighbours, and so are set with the whole formula.
            Atom::Space(_) | Atom::Bracket(.., Height::Grown) => Ok(empty_line()),
            Atom::Binomial(upper, lower) => self.binomial(upper, lower),
            Atom::Accented(accent, formula) => self.accented(*accent, formula),
            Atom::Table(rows, columns) => self.table(rows, *columns),
            Atom::Group(formula) | Atom::Fenced(formula) => self.formula(formula),
            Atom::Scripts { base, above, below } => {
                self.scripts(base, above.as_ref(), below.as_ref())
            }
            Atom::Fraction(over, under) => self.fraction(over, under),
            Atom::Root(formula) => self.root(formula),
        }
    }

    fn symbol(self, character: char) -> Result<Line> {
        match self.font.italic_face(character).filter(|_| symbols::is_italic(character)) {
            Some(face) => glyph(face.clone(), character, character),
            None => self.upright(character),
        }
    }

    fn upright(self, character: char) -> Result<Line> {
        match self.font.face(&[character], character.script(), HanStyle::Chinese) {
            Some(face) => glyph(face, character, character),
            None if self.font.drawn_words.is_some() => {
                self.font.line(character.to_string()).map(with_ink_height)
            }
            None => Err(missing_glyph(character)),
        }
    }

    /// A letter of an alphabet. Text fonts have only a few such letters, which would not match the
    /// rest, so only a bold one may come from the user's fonts.
    fn letter(self, plain: char, alphabet: Alphabet) -> Result<Line> {
        let form = alphabet.form_of(plain).ok_or_else(|| missing_glyph(plain))?;
        match alphabet {
            Alphabet::Sans => self.upright(plain),
            Alphabet::Italic => self.symbol(plain),
            Alphabet::Bold | Alphabet::BoldItalic => {
                let is_italic = alphabet == Alphabet::BoldItalic && symbols::is_italic(plain);
                match self.font.bold_face(plain, is_italic) {
                    Some(face) => glyph(face.clone(), plain, plain),
                    None => glyph(bundled::MATH.clone(), form, plain),
                }
            }
            Alphabet::Blackboard | Alphabet::Calligraphic | Alphabet::Fraktur => {
                glyph(bundled::MATH.clone(), form, form)
            }
        }
    }

    fn scripts(
        self,
        base: &Atom,
        above: Option<&Formula>,
        below: Option<&Formula>,
    ) -> Result<Line> {
        let mut line = self.atom(base)?;
        let base_width = line.width;
        let least_drop = LEAST_DROP.max(line.descent - ABOVE_BOTTOM);
        // A subscript must stay below this y. A superscript may push it down.
        let mut ceiling = -SUBSCRIPT_TOP - CLEARANCE;
        if let Some(above) = above {
            let (script, scale) = self.smaller(above)?;
            let descent = script.descent * scale;
            let rise = LEAST_RISE.max(line.ascent - BELOW_TOP).max(descent + SUPERSCRIPT_BOTTOM);
            ceiling = ceiling.max(descent - rise);
            line.place(script, Vec2::new(base_width + SCRIPT_SPACE, -rise), scale);
        }
        if let Some(below) = below {
            let (script, scale) = self.smaller(below)?;
            let drop = least_drop.max(ceiling + CLEARANCE + script.ascent * scale);
            line.place(script, Vec2::new(base_width, drop), scale);
        }
        line.width += SCRIPT_SPACE;
        Ok(line)
    }

    /// Scales the glyph √ to the height of the formula, and continues it with a bar.
    fn root(self, formula: &Formula) -> Result<Line> {
        let inside = self.formula(formula)?;
        let sign = self.symbol('√')?;
        let sign_ink = ink_box(&sign);
        let top = -inside.ascent.max(ROOT_ASCENT) - CLEARANCE - BAR;
        let bottom = inside.descent.max(ROOT_DESCENT);
        // A broken font may have a sign with no height.
        let scale = (bottom - top) / sign_ink.height().max(0.1);
        let sign_end = sign_ink.x1 * scale;

        let mut line = empty_line();
        line.place(sign, Vec2::new(0.0, top - sign_ink.y0 * scale), scale);
        line.add_bar(Rect::new(sign_end - BAR, top, sign_end + inside.width + BAR, top + BAR));
        line.place(inside, Vec2::new(sign_end, 0.0), 1.0);
        line.width += 2.0 * BAR;
        Ok(line)
    }
}

/// The glyph that a face has for the character `drawn`. A reader of the text gets `meant`.
fn glyph(face: Arc<Face>, drawn: char, meant: char) -> Result<Line> {
    let (id, advance) = face.glyph(drawn).ok_or_else(|| missing_glyph(drawn))?;

    // An italic letter leans out of its advance, and would touch a bracket or a superscript.
    // So the glyph gets room for all its ink.
    let ink = face.outline(id).bounding_box();
    let at = Vec2::new((-ink.x0).max(0.0), 0.0);
    let width = at.x + advance.max(ink.x1);
    let glyph = Glyph { face, id, at, scale: 1.0, advance, source: 0..meant.len_utf8() };
    let line = Line { characters: meant.into(), glyphs: vec![glyph], width, ..empty_line() };
    Ok(with_ink_height(line))
}

impl Line {
    /// Adds a filled rectangle, and grows in height to hold it.
    fn add_bar(&mut self, bar: Rect) {
        self.shapes.extend(bar.path_elements(0.0));
        self.ascent = self.ascent.max(-bar.y0);
        self.descent = self.descent.max(bar.y1);
    }
}

fn empty_line() -> Line {
    Line::unshaped("".into())
}

/// The box around a line's glyphs. It ignores their scale, so they must be at full size.
fn ink_box(line: &Line) -> Rect {
    let boxes =
        line.glyphs.iter().map(|glyph| glyph.face.outline(glyph.id).bounding_box() + glyph.at);
    boxes.reduce(|all, one| all.union(one)).unwrap_or_default()
}

/// The same line, with its ascent and descent measured from its glyphs.
fn with_ink_height(line: Line) -> Line {
    let ink = ink_box(&line);
    Line { ascent: (-ink.y0).max(0.0), descent: ink.y1.max(0.0), ..line }
}

impl Atom {
    fn class(&self) -> Class {
        match self {
            Self::Symbol(_, class) | Self::Bracket(_, class, _) => *class,
            Self::Function(_) => Class::Operator,
            Self::Fenced(_) => Class::Inner,
            Self::Scripts { base, .. } => base.class(),
            Self::Words(_)
            | Self::Space(_)
            | Self::Group(_)
            | Self::Fraction(..)
            | Self::Letter(..)
            | Self::Binomial(..)
            | Self::Accented(..)
            | Self::Table(..)
            | Self::Root(_) => Class::Ordinary,
        }
    }

    /// The atom's class between neighbours of these classes. A binary sign that lacks an operand,
    /// as in −1, is ordinary.
    fn class_between(&self, before: Option<Class>, after: Option<Class>) -> Class {
        use Class::*;
        let has_operands = matches!(before, Some(Ordinary | Close | Inner))
            && !matches!(after, None | Some(Relation | Close | Punctuation));
        match self.class() {
            Binary if !has_operands => Ordinary,
            class => class,
        }
    }
}

/// The space between two atoms, in [`MU`]. In a script, only operators get any.
fn space_between(left: Class, right: Class, is_script: bool) -> f64 {
    use Class::*;
    match (left, right) {
        (Operator, Ordinary | Operator) | (Ordinary | Close | Inner, Operator) => 3.0,
        _ if is_script => 0.0,
        (Punctuation, _) => 3.0,
        (Relation, Relation | Close | Punctuation) | (Open, _) => 0.0,
        (Relation, _) | (_, Relation) => 5.0,
        (Binary, _) | (_, Binary) => 4.0,
        (Inner, Close | Punctuation) => 0.0,
        (Inner, _) | (_, Inner) => 3.0,
        _ => 0.0,
    }
}
