//! The colours of everything, with the defaults of a theme filled in.

use super::{Palette, Rgb, Style};
use crate::option::Choice;

/// The ground and the inks of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Dark inks on white.
    Light,
    /// Light inks on a dark ground.
    Dark,
    /// Black and greys only, whatever else the style says.
    Print,
}

impl Choice for Theme {
    const WORDS: &[(&str, Self)] =
        &[("light", Self::Light), ("dark", Self::Dark), ("print", Self::Print)];
}

#[derive(Clone, Debug)]
pub struct Inks {
    pub background: Option<Rgb>,
    pub palette: Palette,
    pub wall: Rgb,
    pub defect: Rgb,
    /// Text, and lines that are not on a board.
    pub text: Rgb,
    /// Text and lines that matter less.
    pub quiet: Rgb,
    /// What a figure points at.
    pub accent: Rgb,
    /// Squares that are not covered, and the lines between them.
    pub paper: Rgb,
    pub rule: Rgb,
}

impl Style {
    pub(crate) fn inks(&self) -> Inks {
        let theme = self.look.theme();
        let usual = if theme == Theme::Dark { Rgb::hex(0x161B22) } else { Rgb::WHITE };
        let background = self.look.background.map_or(Some(usual), |chosen| chosen.0);
        // Whatever is drawn on the background has to suit the one that was chosen.
        let is_dark = background.unwrap_or(usual).contrasting() == Rgb::WHITE;
        let [wall, defect, text, quiet, accent, paper, rule] = match (theme, is_dark) {
            (Theme::Print, _) => {
                [0x000000, 0x000000, 0x000000, 0x555555, 0x000000, 0xFFFFFF, 0xBBBBBB]
            }
            (_, true) => [0x0B0E13, 0xB5122C, 0xEDF1F7, 0xA3AEBD, 0xFF5FD2, 0x394354, 0x5B677B],
            (_, false) => [0x1F2733, 0xAE1029, 0x1F2733, 0x5B6675, 0xB0189B, 0xFFFFFF, 0xC5CCD6],
        }
        .map(Rgb::hex);
        let (palette, defect, background) = match theme {
            Theme::Print => (Palette::grey(), defect, background.map(|_| Rgb::WHITE)),
            _ => (self.look.palette(), self.look.defect_colour.unwrap_or(defect), background),
        };
        Inks { background, palette, wall, defect, text, quiet, accent, paper, rule }
    }
}

impl Inks {
    /// The background, or what a clear one is expected to lie on.
    pub fn ground(&self) -> Rgb {
        self.background.unwrap_or(self.text.contrasting())
    }

    /// A fill that goes with the accent.
    pub fn wash(&self) -> Rgb {
        self.paper.blend(self.accent, 0.25)
    }

    /// One of the palette's colours, going round again if there are too few.
    pub fn fill(&self, index: usize) -> Rgb {
        self.palette.0.iter().copied().cycle().nth(index % 12).unwrap_or(self.paper)
    }
}
