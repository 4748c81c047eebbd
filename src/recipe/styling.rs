//! The style of a run: the recipe's own options, over its style file, over the command's defaults.

use std::path::Path;

use super::target::Target;
use super::{Recipe, Run};
use crate::colour::Colouring;
use crate::error::Result;
use crate::handout::paper;
use crate::host::Host;
use crate::layout::{Medium, Px};
use crate::limits::STYLE_FILES;
use crate::notation::text;
use crate::option::command::handouts;
use crate::option::{Need, Options, Scope};
use crate::style::{
    Dimensions, MM_PER_INCH, POINTS_PER_INCH, Style, Theme, face_in, is_catalogue, vision,
};

impl Recipe {
    pub(super) fn whole_style(&self, host: &Host) -> Result<Style> {
        let mut style = if handouts().contains(&self.command) {
            Style::new().theme(Theme::Print).dpi(paper::DPI)
        } else {
            Style::new()
        };
        for layer in self.layers_of(self, host)? {
            self.overlay(&mut style, &layer, &[Scope::Shared, Scope::Page, Scope::Own])?;
        }
        Ok(style)
    }

    /// The style files and then the own style of this recipe, or of one of its parts.
    fn layers_of(&self, recipe: &Self, host: &Host) -> Result<Vec<Style>> {
        let saved = recipe.saved.style_file.iter().map(|path| {
            let path = &self.path(path);
            let saved = host
                .read(path, STYLE_FILES, |bytes| Style::from_toml(&text::decode(&bytes, None)?));
            // A course's font lives beside its style file, wherever the command is run.
            let folder = &path.with_file_name("");
            Ok(with_files_in(saved.map_err(|error| error.about("style"))?, folder, host))
        });
        saved.chain([Ok(with_files_in(recipe.style.clone(), self.folder(), host))]).collect()
    }

    /// Copies a layer's options onto a style, if this command takes them and they are in `scopes`.
    fn overlay(&self, style: &mut Style, layer: &Style, scopes: &[Scope]) -> Result<()> {
        // A later size replaces an earlier one, rather than contradict it.
        let Dimensions { cell, width, height, .. } = layer.size;
        if cell.or(width).or(height).is_some() && scopes.contains(&Scope::Page) {
            style.size = Dimensions { cell: None, width: None, height: None, ..style.size };
        }
        let asked = self.asked();
        let mut taken = layer.given().into_iter().filter(|(option, _)| {
            let is_ruled_out = asked.iter().any(|(own, _)| own.clashes_with(option));
            option.is_taken_by(self.command)
                && scopes.contains(&option.scope_in(self.command))
                && !is_ruled_out
        });
        taken.try_for_each(|(option, value)| style.replace(option, &value))
    }
}

/// With its fonts and its language counted from a folder, where they are files.
fn with_files_in(mut style: Style, folder: &Path, host: &Host) -> Style {
    for font in &mut style.words.font {
        if face_in(font, |file| host.has_file(&folder.join(file))).is_some() {
            *font = folder.join(&font);
        }
    }
    style.words.lang =
        style.words.lang.map(|lang| if is_catalogue(&lang) { folder.join(lang) } else { lang });
    style
}

impl Run<'_> {
    /// A part's own style and files, over this run's.
    pub(super) fn style_of(&self, part: &Recipe) -> Result<Style> {
        let mut style = Style::new();
        part.overlay(&mut style, &self.style, &[Scope::Shared, Scope::Page])?;
        for layer in self.recipe.layers_of(part, self.host)? {
            part.overlay(&mut style, &layer, &[Scope::Shared, Scope::Own])?;
        }
        // It has no page of its own to fill, and lies on the ground of the whole.
        (style.size.width, style.size.height) = (None, None);
        let is_whole_dark = self.style.look.theme() == Theme::Dark;
        if part.style.look.theme.is_some_and(|own| (own == Theme::Dark) != is_whole_dark) {
            self.warn(
                "a part lies on the ground of the whole, so only the whole can be dark or light",
            );
        }
        Ok(style.background(self.style.inks().background))
    }

    pub(super) fn warn_of_style(&self) {
        if !self.is_part() {
            self.warn_of_like_colours();
            self.warn_of_specks();
            self.warn_of_unseen_inks();
        } else if self.judged.iter().any(|(option, _)| {
            option.needs.contains(&Need::Colour)
                && !self.findings.borrow().inherited.contains_key(&*option.key)
        }) {
            self.warn_of_like_colours();
        }
    }

    fn warn_of_like_colours(&self) {
        let (look, inks) = (&self.style.look, self.style.inks());
        if look.hatch() || look.palette.is_none() && look.defect_colour.is_none() {
            return;
        }
        // Shades of a level need not be told apart, and a colouring may use fewer than four.
        let used = match look.colouring() {
            Colouring::Level => inks.palette.fills(Colouring::Level, 2).map(|mut ends| {
                ends.dedup();
                ends
            }),
            Colouring::None => inks.palette.fills(Colouring::None, 1),
            Colouring::Three => inks.palette.fills(Colouring::Three, 3),
            _ => Ok(inks.palette.0.clone()),
        };
        if let Some(warning) =
            vision::confusable(&[used.unwrap_or_default(), vec![inks.defect]].concat())
        {
            self.warn(format!(
                "{warning}; a named --palette with the usual --defect-colour avoids that"
            ));
        }
    }

    fn warn_of_unseen_inks(&self) {
        /// Below this contrast, two colours pass for one.
        const SEEN: f64 = 1.2;
        let inks = self.style.inks();
        if let (Some(ink), Some(ground)) = (inks.chosen_ink, inks.background)
            && ink.contrast(ground) < SEEN
        {
            self.warn("--ink-colour is so like the background that text will not show on it");
        }
        if inks.accent.contrast(inks.paper) < SEEN {
            self.warn("--accent-colour is so like the free squares that it will not show on them");
        }
    }

    /// On paper, `--width 8` and `--text-size 9` are far more often meant with a unit than as pixels.
    fn warn_of_specks(&self) {
        /// In inches. Nobody means a whole figure to be smaller.
        const SMALLEST_SIDE: f64 = 0.25;
        let (size, dpi) = (&self.style.size, self.style.size.dpi());
        let mut formats = self.targets.iter().filter_map(Target::format);
        let is_on_paper = formats.any(|format| format.medium() == Medium::Paper);
        let has_unit = [size.cell, size.width, size.height]
            .into_iter()
            .flatten()
            .any(|side| side.inches().is_some());
        let text =
            size.text_size.filter(|text| text.inches().is_none() && (is_on_paper || has_unit));
        if let Some(text) =
            text.filter(|text| text.pixels(dpi) < Medium::Paper.least_legible_text(Px(dpi)).0)
        {
            let points = text.pixels(dpi) / dpi * POINTS_PER_INCH;
            self.warn(format!(
                "text of {text} is only {points:.1} pt on paper; add a unit, as in 9pt"
            ));
        }
        if !is_on_paper {
            return;
        }
        let mut sides = size.width.into_iter().chain(size.height);
        if let Some(side) =
            sides.find(|side| side.inches().is_none() && side.pixels(dpi) < dpi * SMALLEST_SIDE)
        {
            let millimetres = side.pixels(dpi) / dpi * MM_PER_INCH;
            self.warn(format!(
                "{side} is only {millimetres:.1} mm on paper; add a unit, as in 8cm"
            ));
        }
    }
}
