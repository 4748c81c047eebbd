//! Places a formula's glyphs, by TeX's rules for mathematics in a line of text.

use kurbo::{Rect, Shape as _, Vec2};
use unicode_script::UnicodeScript;

use super::super::font::Font;
use super::super::han::HanStyle;
use super::super::line::{Glyph, Line, missing};
use super::{Atom, Class, Formula, symbols};
use crate::error::Result;

/// The size of text, of its scripts, and of theirs and all deeper ones.
const SIZES: [f64; 3] = [1.0, 0.7, 0.55];

// The rest are in ems.

/// The height of a minus sign, on which fractions are centred.
const AXIS: f64 = 0.35;
/// The thickness of the bar of a fraction or a root.
const BAR: f64 = 0.055;
/// Between a bar and what is over or under it.
const CLEARANCE: f64 = 0.1;
/// How far an exponent's baseline is raised, and an index's lowered.
const LEAST_RISE: f64 = 0.42;
const LEAST_DROP: f64 = 0.17;
/// From the top of a tall base down to its exponent's baseline.
const BELOW_TOP: f64 = 0.35;
/// How far above the baseline an exponent must end, and an index may reach.
const EXPONENT_FOOT: f64 = 0.15;
const INDEX_TOP: f64 = 0.45;
/// The least that a root encloses above and below the baseline.
const ROOT_ASCENT: f64 = 0.55;
const ROOT_DESCENT: f64 = 0.05;
const AFTER_SCRIPT: f64 = 0.03;
/// TeX's unit for spaces in mathematics.
const MU: f64 = 1.0 / 18.0;

impl Formula {
    pub fn set(&self, font: &Font) -> Result<Line> {
        Setter { font, level: 0 }.list(self)
    }
}

#[derive(Clone, Copy)]
struct Setter<'a> {
    font: &'a Font,
    /// How deep in scripts and fractions it is.
    level: usize,
}

fn blank() -> Line {
    Line::blank("".into())
}

impl Setter<'_> {
    /// A formula one level down, and its size against this level's.
    fn smaller(self, formula: &Formula) -> Result<(Line, f64)> {
        let size = |level: usize| SIZES[level.min(SIZES.len() - 1)];
        let line = Self { level: self.level + 1, ..self }.list(formula)?;
        Ok((line, size(self.level + 1) / size(self.level)))
    }

    fn list(self, Formula(atoms): &Formula) -> Result<Line> {
        let (mut line, mut last) = (blank(), None);
        for (nth, atom) in atoms.iter().enumerate() {
            if let Atom::Space(width) = atom {
                line.width = (line.width + f64::from(*width) * MU).max(0.0);
                continue;
            }
            let class = atom.class_between(last, atoms.get(nth + 1).map(Atom::class));
            let space = last.map_or(0.0, |last| space(last, class, self.level > 0));
            line.place(self.atom(atom)?, Vec2::new(line.width + space * MU, 0.0), 1.0);
            last = Some(class);
        }
        Ok(line)
    }

    fn atom(self, atom: &Atom) -> Result<Line> {
        match atom {
            Atom::Symbol(character, _) => self.symbol(*character),
            Atom::Words(words) | Atom::Function(words) => {
                self.font.line(words.as_str()).map(measured)
            }
            Atom::Space(_) => Ok(blank()),
            Atom::Group(formula) => self.list(formula),
            Atom::Scripts { base, above, below } => {
                self.scripts(base, above.as_ref(), below.as_ref())
            }
            Atom::Fraction(over, under) => self.fraction(over, under),
            Atom::Root(formula) => self.root(formula),
        }
    }

    fn symbol(self, character: char) -> Result<Line> {
        let italic = self.font.italic_face(character).filter(|_| symbols::is_italic(character));
        let upright = || self.font.face(&[character], character.script(), HanStyle::Chinese);
        let face = italic.cloned().or_else(upright).ok_or_else(|| missing(character))?;
        let (id, advance) = face.glyph(character).ok_or_else(|| missing(character))?;
        // An italic letter leans out of its box, and would touch a bracket or an exponent.
        let ink = face.outline(id).bounding_box();
        let (at, source) = (Vec2::new((-ink.x0).max(0.0), 0.0), 0..character.len_utf8());
        let width = at.x + advance.max(ink.x1);
        let glyphs = vec![Glyph { face, id, at, scale: 1.0, advance, source }];
        Ok(measured(Line { letters: character.into(), glyphs, width, ..blank() }))
    }

    fn scripts(
        self,
        base: &Atom,
        above: Option<&Formula>,
        below: Option<&Formula>,
    ) -> Result<Line> {
        let mut line = self.atom(base)?;
        let (x, ascent) = (line.width, line.ascent);
        let mut exponent_bottom = f64::MIN;
        if let Some((script, scale)) = above.map(|formula| self.smaller(formula)).transpose()? {
            let rise =
                LEAST_RISE.max(ascent - BELOW_TOP).max(script.descent * scale + EXPONENT_FOOT);
            exponent_bottom = script.descent * scale - rise;
            line.place(script, Vec2::new(x + AFTER_SCRIPT, -rise), scale);
        }
        if let Some((script, scale)) = below.map(|formula| self.smaller(formula)).transpose()? {
            let top = exponent_bottom.max(-INDEX_TOP - CLEARANCE) + CLEARANCE;
            let drop = LEAST_DROP.max(top + script.ascent * scale);
            line.place(script, Vec2::new(x, drop), scale);
        }
        line.width += AFTER_SCRIPT;
        Ok(line)
    }

    fn fraction(self, over: &Formula, under: &Formula) -> Result<Line> {
        /// On each side, within the bar and beyond it.
        const PADDING: f64 = 0.08;
        let ((over, scale), (under, _)) = (self.smaller(over)?, self.smaller(under)?);
        let width = over.width.max(under.width) * scale + 4.0 * PADDING;
        let bar = Rect::new(PADDING, -AXIS - BAR / 2.0, width - PADDING, -AXIS + BAR / 2.0);
        let mut line = Line { width, bars: vec![bar], ..blank() };
        // Short letters stand where digits would, so that neighbouring fractions line up.
        let baselines = [
            bar.y0 - CLEARANCE - over.descent * scale,
            bar.y1 + CLEARANCE + under.ascent.max(super::super::CAP_HEIGHT) * scale,
        ];
        for (part, y) in [over, under].into_iter().zip(baselines) {
            let x = (width - part.width * scale) / 2.0;
            line.place(part, Vec2::new(x, y), scale);
        }
        Ok(line)
    }

    fn root(self, formula: &Formula) -> Result<Line> {
        let (inside, sign) = (self.list(formula)?, self.symbol('√')?);
        let ink = ink_of(&sign);
        let top = -inside.ascent.max(ROOT_ASCENT) - CLEARANCE - BAR;
        let bottom = inside.descent.max(ROOT_DESCENT);
        let scale = (bottom - top) / ink.height().max(0.1);
        let (mut line, x) = (blank(), ink.x1 * scale);
        line.place(sign, Vec2::new(0.0, top - ink.y0 * scale), scale);
        line.bars.push(Rect::new(x - BAR, top, x + inside.width + BAR, top + BAR));
        line.place(inside, Vec2::new(x, 0.0), 1.0);
        line.width += 2.0 * BAR;
        Ok(line)
    }
}

/// The box around the glyphs. It ignores their scale, so they must be at full size.
fn ink_of(line: &Line) -> Rect {
    let boxes =
        line.glyphs.iter().map(|glyph| glyph.face.outline(glyph.id).bounding_box() + glyph.at);
    boxes.reduce(|all, one| all.union(one)).unwrap_or_default()
}

fn measured(line: Line) -> Line {
    let ink = ink_of(&line);
    Line { ascent: (-ink.y0).max(0.0), descent: ink.y1.max(0.0), ..line }
}

impl Atom {
    fn class(&self) -> Class {
        match self {
            Self::Symbol(_, class) => *class,
            Self::Function(_) => Class::Operator,
            Self::Scripts { base, .. } => base.class(),
            _ => Class::Ordinary,
        }
    }

    /// A sign with no operand on one side, as in −1, is ordinary.
    fn class_between(&self, before: Option<Class>, after: Option<Class>) -> Class {
        use Class::*;
        let has_operands = matches!(before, Some(Ordinary | Close))
            && !matches!(after, None | Some(Relation | Close | Punctuation));
        match self.class() {
            Binary if !has_operands => Ordinary,
            class => class,
        }
    }
}

/// In eighteenths of an em. Scripts are set tight.
fn space(left: Class, right: Class, is_script: bool) -> f64 {
    use Class::*;
    match (left, right) {
        (Operator, Ordinary | Operator) | (Ordinary | Close, Operator) => 3.0,
        _ if is_script => 0.0,
        (Punctuation, _) => 3.0,
        (Relation, Relation | Close | Punctuation) | (Open, _) => 0.0,
        (Relation, _) | (_, Relation) => 5.0,
        (Binary, _) | (_, Binary) => 4.0,
        _ => 0.0,
    }
}
