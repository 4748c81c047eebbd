//! The style of a plan: the recipe's own options, over its style files, over the command's defaults.

use std::path::Path;

use super::Recipe;
use super::files::Files;
use crate::error::Result;
use crate::host::Host;
use crate::limits::STYLE_FILES;
use crate::notation::text;
use crate::option::{Key, Options, Scope};
use crate::style::{Dimensions, Style, face_in, is_catalogue};

pub fn of_whole(recipe: &Recipe, files: &Files) -> Result<Style> {
    let mut style = recipe.command.spec().default_style.clone();
    for layer in layers(recipe, files)? {
        // A later size replaces an earlier one, rather than contradict it.
        let Dimensions { cell, width, height, .. } = layer.size;
        if cell.is_some() || width.is_some() || height.is_some() {
            style.size = Dimensions { cell: None, width: None, height: None, ..style.size };
        }
        overlay(&mut style, &layer, recipe, &[Scope::Shared, Scope::Page, Scope::Own]);
    }
    // Values that add up may have passed their limit together.
    style.validate()?;
    Ok(style)
}

/// A part's own style and style files, over the style of the whole.
pub fn of_part(part: &Recipe, whole: &Style, files: &Files) -> Result<Style> {
    let mut style = Style::new();
    overlay(&mut style, whole, part, &[Scope::Shared, Scope::Page]);
    for layer in layers(part, files)? {
        overlay(&mut style, &layer, part, &[Scope::Shared, Scope::Own]);
    }
    style.validate()?;
    // A part has no page of its own to fill, and lies on the background of the whole.
    style.size.width = None;
    style.size.height = None;
    Ok(style.background(whole.inks().background))
}

/// A recipe's style files, and then its own style.
fn layers(recipe: &Recipe, files: &Files) -> Result<Vec<Style>> {
    let mut layers = Vec::new();
    for name in &recipe.saved.style_file {
        let path = files.path(name);
        let parse = |bytes: Vec<u8>| Style::from_toml(&text::decode(&bytes, None)?);
        let saved = files.host.read(&path, STYLE_FILES, parse);
        let saved = saved.map_err(|error| error.about(Key::STYLE_FILE))?;
        // A course's font lives beside its style file, wherever the command is run.
        layers.push(with_files_in(saved, &path.with_file_name(""), files.host));
    }
    layers.push(with_files_in(recipe.style.clone(), files.folder(), files.host));
    Ok(layers)
}

/// Copies a layer's options onto a style, if they are in `scopes` and the recipe could have given
/// them itself.
fn overlay(style: &mut Style, layer: &Style, recipe: &Recipe, scopes: &[Scope]) {
    let spec = recipe.command.spec();
    let asked = recipe.asked_options();
    if Recipe::find(Key::ONE_BASED).is_some_and(|option| spec.takes(option)) {
        style.one_based = layer.one_based.or(style.one_based);
    }
    style.overlay(layer, &|option| {
        spec.takes(option)
            && scopes.contains(&spec.scope(option))
            && !asked.iter().any(|own| own.clashes_with(option))
    });
}

/// The style with its fonts and its language counted from a folder, where they are files.
fn with_files_in(mut style: Style, folder: &Path, host: &Host) -> Style {
    for font in &mut style.words.font {
        if face_in(font, |file| host.has_file(&folder.join(file))).is_some() {
            *font = folder.join(&font);
        }
    }
    if let Some(lang) = &mut style.words.lang
        && is_catalogue(lang)
    {
        *lang = folder.join(&lang);
    }
    style
}
