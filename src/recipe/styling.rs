//! The style of a run: the recipe's own options, over its style file, over the command's defaults.

use std::path::Path;

use super::target::Target;
use super::{Recipe, Run};
use crate::error::Result;
use crate::figure::Medium;
use crate::figure::handout::paper;
use crate::host::Host;
use crate::notation::text;
use crate::option::Options;
use crate::option::command::handouts;
use crate::style::{Dimensions, Style, Theme, vision};

impl Recipe {
    pub(super) fn whole_style(&self, host: &Host) -> Result<Style> {
        let mut style = match handouts().contains(&self.command) {
            true => Style::new().theme(Theme::Print).dpi(paper::DPI),
            false => Style::new(),
        };
        let saved = self.saved.style_file.as_deref().map(|path| self.saved_style(path, host));
        let saved = saved.transpose().map_err(|error| error.about("style"))?.unwrap_or_default();
        let mut own = self.style.clone();
        own.words.font = own.words.font.map(|font| self.path(&font));
        let given = [saved, own].into_iter().flat_map(|layer| layer.given());
        for (option, value) in given.filter(|(option, _)| option.is_taken_by(self.command)) {
            style.put(option, &value)?;
        }
        Ok(style)
    }

    fn saved_style(&self, path: &Path, host: &Host) -> Result<Style> {
        let path = &self.path(path);
        let mut saved = host.read(path, |file| Style::from_toml(&text::read(file)?))?;
        // A course's font lives beside its style file, wherever the command is run.
        saved.words.font = saved.words.font.map(|font| path.with_file_name("").join(font));
        // A size of the recipe's own replaces the file's, rather than contradict it.
        let Dimensions { cell, width, height, .. } = self.style.size;
        if cell.or(width).or(height).is_some() {
            saved.size = Dimensions { cell: None, width: None, height: None, ..saved.size };
        }
        Ok(saved)
    }
}

impl Run<'_> {
    pub(super) fn warn_of_style(&self) {
        self.warn_of_like_colours();
        self.warn_of_specks();
    }

    fn warn_of_like_colours(&self) {
        let (look, inks) = (&self.style.look, self.style.inks());
        if look.hatch() || look.palette.is_none() && look.defect_colour.is_none() {
            return;
        }
        if let Some(warning) = vision::confusable(&[&inks.palette.0[..], &[inks.defect]].concat()) {
            self.warn(format!(
                "{warning}; a named --palette with the usual --defect-colour avoids that"
            ));
        }
    }

    /// On paper, `--width 8` is far more often meant as centimetres than as pixels.
    fn warn_of_specks(&self) {
        let (size, dpi) = (&self.style.size, self.style.size.dpi());
        let mut formats = self.targets.iter().filter_map(Target::format);
        if !formats.any(|format| format.medium() == Medium::Paper) {
            return;
        }
        let mut sides = size.width.into_iter().chain(size.height);
        if let Some(side) =
            sides.find(|side| side.inches().is_none() && side.pixels(dpi) < dpi / 4.0)
        {
            let millimetres = side.pixels(dpi) / dpi * 25.4;
            self.warn(format!(
                "{side} is only {millimetres:.1} mm on paper; add a unit, as in 8cm"
            ));
        }
    }
}
