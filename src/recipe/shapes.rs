//! The shapes that a plan names: built-in outlines, and files of pictures.

use std::path::Path;

use super::{Context, Plan};
use crate::board::{Cell, Window};
use crate::error::{Error, Result};
use crate::limits::SHAPE_FILES;
use crate::message::catalogued;
use crate::option::{Choice, Key};
use crate::shape::{DEFAULT_SIDE, Outline, Shape};
use crate::words::{grouped, nearest};

/// The plan's shape, if it names one. Only a handout takes several.
pub fn only(plan: &Plan, cx: &mut Context) -> Result<Option<Shape>> {
    match &plan.recipe.board.shape[..] {
        [] => Ok(None),
        [name] => load(name, plan, cx).map(Some),
        [_, _, ..] => Err(Error::input(catalogued!("several-shapes"))
            .hint(catalogued!("several-shapes-hint"))
            .about(Key::SHAPE)),
    }
}

/// The shape with a name, at the plan's size.
pub fn load(name: &Path, plan: &Plan, cx: &mut Context) -> Result<Shape> {
    let options = &plan.recipe.board;
    let bounds = match options.rectangle()? {
        Some(rectangle) => rectangle.bounds(),
        None => Window::new(Cell::new(0, 0), DEFAULT_SIDE, DEFAULT_SIDE),
    };
    let mut shape = match word(name) {
        Some(word) => Shape::of_outline(outline(word)?, bounds, cx.job)?,
        None => {
            let bytes = cx.files.read(Key::SHAPE, name, SHAPE_FILES, Ok)?;
            let shape = Shape::of_picture(&bytes, bounds, cx.job);
            shape.map_err(|error| error.context(name.display().to_string()).about(Key::SHAPE))?
        }
    };
    shape.board.numbering = options.numbering();
    if shape.trimmed_squares > 0 {
        let name = name.display();
        cx.log.note(catalogued!(
            "shape-trimmed",
            name = name,
            count = grouped(shape.trimmed_squares as u64)
        ));
    }
    Ok(shape)
}

/// A value that is meant as the name of an outline: it has no folder and no extension.
pub fn word(name: &Path) -> Option<&str> {
    name.to_str().filter(|text| text.chars().all(char::is_alphabetic))
}

fn outline(word: &str) -> Result<Outline> {
    let found = Outline::all().find(|outline| outline.word().eq_ignore_ascii_case(word));
    found.ok_or_else(|| {
        let names: Vec<_> = Outline::all().map(Outline::word).collect();
        let mut error = Error::input(catalogued!("not-a-shape", word));
        if let Some(meant) = nearest(word, names.iter().copied()) {
            error = error.hint(catalogued!("did-you-mean", name = meant));
        }
        let hint = catalogued!("not-a-shape-hint", names = names.join(", "));
        error.hint(hint).about(Key::SHAPE)
    })
}
