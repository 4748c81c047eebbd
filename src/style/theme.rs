//! The colours of everything, with the defaults of a theme filled in.

use strum::{IntoStaticStr, VariantArray};

use super::{Palette, Rgb, Style};
use crate::option::Choice;

/// The ground and the inks of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// Dark inks on white.
    Light,
    /// Light inks on a dark ground.
    Dark,
    /// Black and greys only, whatever other colours the style has.
    Print,
}

impl Choice for Theme {}

#[derive(Clone, Debug)]
pub struct Inks {
    pub background: Option<Rgb>,
    pub palette: Palette,
    pub wall: Rgb,
    /// The edge of a board that is not all covered.
    pub border: Rgb,
    pub defect: Rgb,
    /// Text, and lines that are not on a board.
    pub text: Rgb,
    /// Text and lines that matter less.
    pub quiet: Rgb,
    /// What a figure points at.
    pub accent: Rgb,
    /// Squares that are not covered.
    pub paper: Rgb,
    /// The lines between those squares.
    pub rule: Rgb,
    /// The lines between the squares of a tile, if `--grid-colour` sets them.
    pub seam: Option<Rgb>,
    /// `--ink-colour`, if it is given and the theme allows it.
    pub chosen_ink: Option<Rgb>,
}

/// The least contrasts at which a grid, a border and text show on a projector.
pub const GRID_CONTRAST: f64 = 2.05;
const BORDER_CONTRAST: f64 = 3.05;
const TEXT_CONTRAST: f64 = 4.5;

const DARK_GROUND: Rgb = Rgb::hex(0x161B22);

/// What [`Inks`] are, unless the style says otherwise.
struct Usual {
    wall: Rgb,
    border: Rgb,
    defect: Rgb,
    text: Rgb,
    quiet: Rgb,
    accent: Rgb,
    paper: Rgb,
    rule: Rgb,
}

const ON_LIGHT: Usual = Usual {
    wall: Rgb::hex(0x1F2733),
    border: Rgb::hex(0x1F2733),
    defect: Rgb::hex(0xAE1029),
    text: Rgb::hex(0x1F2733),
    quiet: Rgb::hex(0x5B6675),
    accent: Rgb::hex(0xB0189B),
    paper: Rgb::hex(0xFFFFFF),
    rule: Rgb::hex(0xABB3BF),
};
const ON_DARK: Usual = Usual {
    wall: Rgb::hex(0x0B0E13),
    border: Rgb::hex(0xB4BECC),
    defect: Rgb::hex(0xB5122C),
    text: Rgb::hex(0xEDF1F7),
    quiet: Rgb::hex(0xA3AEBD),
    accent: Rgb::hex(0xFF5FD2),
    paper: Rgb::hex(0x394354),
    rule: Rgb::hex(0x737F94),
};
const BLACK_ON_WHITE: Usual = Usual {
    wall: Rgb::hex(0x000000),
    border: Rgb::hex(0x000000),
    defect: Rgb::hex(0x000000),
    text: Rgb::hex(0x000000),
    quiet: Rgb::hex(0x555555),
    accent: Rgb::hex(0x000000),
    paper: Rgb::hex(0xFFFFFF),
    rule: Rgb::hex(0xAAAAAA),
};
const WHITE_ON_BLACK: Usual = Usual {
    wall: Rgb::hex(0x000000),
    border: Rgb::hex(0xFFFFFF),
    defect: Rgb::hex(0x000000),
    text: Rgb::hex(0xFFFFFF),
    quiet: Rgb::hex(0xBBBBBB),
    accent: Rgb::hex(0xFFFFFF),
    paper: Rgb::hex(0x444444),
    rule: Rgb::hex(0x888888),
};

impl Style {
    pub(crate) fn inks(&self) -> Inks {
        let (look, theme) = (&self.look, self.look.theme());
        let is_allowed = |colour: &Rgb| theme != Theme::Print || colour.is_grey();
        let chosen = |colour: Option<Rgb>| colour.filter(is_allowed);
        let usual_ground = if theme == Theme::Dark { DARK_GROUND } else { Rgb::WHITE };
        let background = look.background.map_or(Some(usual_ground), |background| {
            background.0.map(|colour| if is_allowed(&colour) { colour } else { usual_ground })
        });
        // Whatever is drawn on the background has to suit the one that was chosen.
        let ground = background.unwrap_or(usual_ground);
        let Usual { wall, border, defect, text, quiet, accent, paper, rule } =
            match (theme, ground.is_dark()) {
                (Theme::Print, false) => BLACK_ON_WHITE,
                (Theme::Print, true) => WHITE_ON_BLACK,
                (_, false) => ON_LIGHT,
                (_, true) => ON_DARK,
            };

        let (ink, seam) = (chosen(look.ink_colour), chosen(look.grid_colour));
        let paper = chosen(look.square_colour).unwrap_or(paper);
        let palette = look.palette.clone().filter(|palette| palette.0.iter().all(is_allowed));
        Inks {
            background,
            palette: palette.unwrap_or_else(|| {
                if theme == Theme::Print { Palette::grey() } else { look.palette() }
            }),
            wall: ink.unwrap_or(wall),
            border: ink.unwrap_or_else(|| border.apart_from(ground, BORDER_CONTRAST)),
            defect: chosen(look.defect_colour).unwrap_or(defect),
            text: ink.unwrap_or(text),
            quiet: ink.unwrap_or_else(|| quiet.apart_from(ground, TEXT_CONTRAST)),
            accent: chosen(look.accent_colour).unwrap_or(accent),
            paper,
            rule: seam.unwrap_or_else(|| rule.apart_from(paper, GRID_CONTRAST)),
            seam,
            chosen_ink: ink,
        }
    }
}

impl Inks {
    /// The background, or what a clear one is expected to lie on.
    pub fn ground(&self) -> Rgb {
        self.background.unwrap_or(self.text.contrasting())
    }

    /// The chosen ink if that can be read on a fill, and otherwise black or white.
    pub fn text_on(&self, fill: Rgb) -> Rgb {
        self.chosen_ink
            .filter(|ink| ink.contrast(fill) >= TEXT_CONTRAST)
            .unwrap_or(fill.contrasting())
    }

    /// A colour of the user's, deepened until it can be read on a fill. With none, the ink if that
    /// can be read.
    pub fn legible(&self, colour: Option<Rgb>, fill: Rgb) -> Rgb {
        let usual = Some(self.text).filter(|ink| ink.contrast(fill) >= TEXT_CONTRAST);
        let own = colour.map(|colour| colour.apart_from(fill, TEXT_CONTRAST));
        own.or(usual).unwrap_or(fill.contrasting())
    }

    /// As the properties of a web page's root.
    pub fn as_css(&self) -> String {
        let (Self { text, quiet, accent, defect, .. }, ground) = (self, self.ground());
        let scheme = if ground.is_dark() { "dark" } else { "light" };
        format!(
            "color-scheme: {scheme}; --ground: {ground}; --text: {text}; --quiet: {quiet}; \
             --accent: {accent}; --on-accent: {}; --defect: {defect};",
            accent.contrasting()
        )
    }

    /// A free square with a tint of the accent.
    pub fn wash(&self) -> Rgb {
        const TINT: f64 = 0.25;
        self.paper.blend(self.accent, TINT)
    }

    /// One of the palette's colours, going round again if there are too few.
    pub fn fill(&self, index: usize) -> Rgb {
        let fills = &self.palette.0;
        index.checked_rem(fills.len()).map_or(self.paper, |nth| fills[nth])
    }
}
