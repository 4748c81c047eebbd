//! Settles the colour of everything in a figure, from a style's options and its theme's defaults.

use super::{Background, Palette, Rgb, Style, Theme};

// These are the least WCAG contrast ratios at which a grid, a border and text show on a projector.
pub const GRID_CONTRAST: f64 = 2.05;
const BORDER_CONTRAST: f64 = 3.05;
const TEXT_CONTRAST: f64 = 4.5;
/// With less contrast than this, an ink can hardly be seen on a ground.
const VISIBLE_CONTRAST: f64 = 1.5;

/// The media query under which the theme `auto` is dark. Paper stays light.
pub const DARK_SCREEN: &str = "screen and (prefers-color-scheme:dark)";

/// The colours that a figure is painted with.
#[derive(Clone, Debug)]
pub struct Inks {
    /// The colour behind the figure, or `None` if that is transparent.
    pub background: Option<Rgb>,
    /// The background. For a transparent figure it is the theme's, unless `ink-colour` would not
    /// show there and so must be meant for the opposite ground.
    pub backdrop: Rgb,
    /// The fills of the tiles.
    pub palette: Palette,
    /// The outlines of the tiles.
    pub wall: Rgb,
    /// The edge of a board that is not all covered.
    pub border: Rgb,
    /// The fill of a defect.
    pub defect: Rgb,
    /// Text, and lines that are not on a board.
    pub text: Rgb,
    /// Text and lines that matter less, such as the names of rows and columns.
    pub faint_text: Rgb,
    /// Cuts, frames, dots and whatever else points at something.
    pub accent: Rgb,
    /// The fill of the squares that no tile covers.
    pub free_square: Rgb,
    /// The grid lines between the squares that no tile covers.
    pub grid: Rgb,
    /// The grid lines inside a tile, if `grid-colour` sets them. Otherwise each tile's lines are a
    /// shade of its fill.
    pub grid_in_tiles: Option<Rgb>,
    /// The value of `ink-colour`, if it is given and the theme allows it.
    pub chosen_ink: Option<Rgb>,
}

impl Style {
    /// The style that a reader with a dark setting sees, if the theme is `auto`.
    pub(crate) fn dark_twin(&self) -> Option<Self> {
        (self.look.theme() == Theme::Auto).then(|| self.clone().theme(Theme::Dark))
    }

    /// The CSS rules that give the root element of a web page its colours.
    pub(crate) fn page_colours(&self) -> String {
        let rule = |style: &Self| format!(":root {{ {} }}", style.inks().as_css());
        match self.dark_twin() {
            Some(dark) => format!("{}\n@media {DARK_SCREEN} {{ {} }}", rule(self), rule(&dark)),
            None => rule(self),
        }
    }

    /// The style's colours. One that the user chose is kept as it is, if the theme allows it. The
    /// defaults of lines and of quiet text are darkened or lightened until they show.
    pub(crate) fn inks(&self) -> Inks {
        let look = &self.look;
        let theme = look.theme();
        let chosen = |colour: Option<Rgb>| colour.filter(|&colour| theme.allows(colour));

        let background = match look.background {
            Some(Background(None)) => None,
            Some(Background(Some(colour))) if theme.allows(colour) => Some(colour),
            Some(_) | None => Some(theme.background()),
        };
        // A transparent figure is expected to lie on the theme's background.
        let ground = background.unwrap_or(theme.background());
        let defaults = theme.default_inks(ground);

        let palette = match &look.palette {
            Some(palette) if palette.0.iter().all(|&fill| theme.allows(fill)) => palette.clone(),
            _ if theme == Theme::Print => Palette::grey(),
            _ => look.palette(),
        };
        let ink = chosen(look.ink_colour);
        let grid = chosen(look.grid_colour);
        let free_square = chosen(look.square_colour).unwrap_or(defaults.free_square);
        let backdrop = match (background, ink) {
            (None, Some(ink)) if ink.contrast(ground) < VISIBLE_CONTRAST => ink.contrasting(),
            _ => ground,
        };
        Inks {
            background,
            backdrop,
            palette,
            wall: ink.unwrap_or(defaults.wall),
            border: ink.unwrap_or_else(|| defaults.border.apart_from(ground, BORDER_CONTRAST)),
            defect: chosen(look.defect_colour).unwrap_or(defaults.defect),
            text: ink.unwrap_or(defaults.text),
            faint_text: ink
                .unwrap_or_else(|| defaults.faint_text.apart_from(ground, TEXT_CONTRAST)),
            accent: chosen(look.accent_colour).unwrap_or(defaults.accent),
            free_square,
            grid: grid.unwrap_or_else(|| defaults.grid.apart_from(free_square, GRID_CONTRAST)),
            grid_in_tiles: grid,
            chosen_ink: ink,
        }
    }
}

impl Inks {
    /// The background. For a transparent one, this is black or white, whichever suits the text.
    pub fn ground(&self) -> Rgb {
        self.background.unwrap_or(self.text.contrasting())
    }

    /// The colour for text on a fill: the user's `ink-colour` if that can be read there, and
    /// otherwise black or white.
    pub fn text_on(&self, fill: Rgb) -> Rgb {
        match self.chosen_ink {
            Some(ink) if ink.contrast(fill) >= TEXT_CONTRAST => ink,
            _ => fill.contrasting(),
        }
    }

    /// The colour for a mark's text on a fill. The mark's own `colour` is darkened or lightened
    /// until it can be read. Without one, this is the colour of text, or else black or white.
    pub fn legible(&self, colour: Option<Rgb>, fill: Rgb) -> Rgb {
        match colour {
            Some(colour) => colour.apart_from(fill, TEXT_CONTRAST),
            None if self.text.contrast(fill) >= TEXT_CONTRAST => self.text,
            None => fill.contrasting(),
        }
    }

    /// The colours as CSS declarations, for the root element of a web page.
    fn as_css(&self) -> String {
        let Self { text, faint_text, accent, defect, .. } = self;
        let ground = self.ground();
        let on_accent = accent.contrasting();
        let scheme = if ground.is_dark() { "dark" } else { "light" };
        format!(
            "color-scheme: {scheme}; --ground: {ground}; --text: {text}; --quiet: {faint_text}; \
             --accent: {accent}; --on-accent: {on_accent}; --defect: {defect};"
        )
    }

    /// The fill of an uncovered square that is pointed at, which has a tint of the accent.
    pub fn wash(&self) -> Rgb {
        const OPACITY: f64 = 0.25;
        self.free_square.blend(self.accent, OPACITY)
    }

    /// The palette's colour at an index, which wraps round. An empty palette gives the fill of an
    /// uncovered square.
    pub fn fill(&self, index: usize) -> Rgb {
        let fills = &self.palette.0;
        if fills.is_empty() { self.free_square } else { fills[index % fills.len()] }
    }
}
