//! What each file of a batch is called.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash};
use std::path::{Component, Path, PathBuf};

use rustc_hash::FxBuildHasher;

use super::{Batch, MANIFEST};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::host::{HIDDEN, Job, Store};
use crate::notation::template;

const PLACEHOLDERS: &str = "a template takes {row}, {col}, {chess}, {index}, {scale} and {ext}, as in r{row:02}-c{col:02}.{ext}";
const KEYS: [&str; 5] = ["row", "col", "chess", "index", "scale"];

/// One of the files that each position gets.
#[derive(Clone, Copy)]
pub struct Variant {
    pub format: Format,
    pub scale: f64,
}

impl Batch {
    /// Data has no size, so it comes once.
    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        self.formats.iter().flat_map(|&format| {
            let scales = self.scales.iter().take(if format.is_picture() { usize::MAX } else { 1 });
            scales.map(move |&scale| Variant { format, scale })
        })
    }

    /// Relative to the folder.
    pub(super) fn name(&self, cell: Cell, variant: Variant) -> Result<String> {
        let board = self.positions.board();
        let index = u64::from(cell.row) * u64::from(board.cols()) + u64::from(cell.col);
        template::fill(&self.template, |key| match key {
            "index" => Some(Ok(index.to_string())),
            "scale" => Some(Ok(variant.scale.to_string())),
            "ext" => Some(Ok(variant.format.to_string())),
            _ => template::of_square(key, board, cell),
        })
    }

    fn files(&self, cells: &[Cell]) -> impl Iterator<Item = (Cell, Variant)> {
        cells.iter().flat_map(|&cell| self.variants().map(move |variant| (cell, variant)))
    }

    pub(super) fn names(&self, cells: &[Cell]) -> impl Iterator<Item = String> {
        self.files(cells).filter_map(|(cell, variant)| self.name(cell, variant).ok())
    }

    /// Whether the template alone shows that no two positions share a name: it names the square, and
    /// no number in it runs into the next.
    pub(super) fn tells_positions_apart(&self) -> bool {
        let shape = meaning(&self.template, &["ext"]);
        let has = |key| shape.contains(&sign(key));
        let between = shape.split(char::is_control).skip(1);
        let are_apart = between
            .clone()
            .take(between.count().saturating_sub(1))
            .all(|text| text.contains(|c: char| !c.is_ascii_digit() && c != '.'));
        are_apart
            && !shape.contains("..")
            && (has("index") || has("chess") || has("row") && has("col"))
    }

    /// Accepts a template that gives every file a name of its own, inside the folder.
    pub(super) fn check_names(&self, cells: &[Cell], job: &Job) -> Result<()> {
        for (cell, variant) in self.files(cells) {
            job.check()?;
            let name = self.name(cell, variant)?;
            check_name(&name, variant.format)?;
            if self.zip.is_some() {
                check_portable(Path::new(&name))?;
            }
            if let Some(fence) = &self.fence {
                let place = fence.folder().join(&name);
                fence.admit_output(Path::new(&name), &place, &variant.format.extensions())?;
            }
        }
        let repeated = first_repeated(|| self.names(cells).take_while(|_| job.check().is_ok()));
        repeated.map_or(Ok(()), |name| {
            Err(Error::input(format!("the template gives more than one file the name {name}"))
                .hint(PLACEHOLDERS))
        })
    }

    /// Accepts the places that the names lead to. A linked inner folder or the gallery could make
    /// two of them one, or lead beyond the fence.
    pub(super) fn check_places(&self, cells: &[Cell], store: &dyn Store) -> Result<()> {
        if self.gallery.is_none() && !self.template.contains(['/', '\\']) {
            return Ok(());
        }
        let places = || {
            let mut home = (PathBuf::new(), store.resolve(&self.folder));
            let own = self.names(cells).chain([MANIFEST.into()]).map(move |name| {
                let (name, inner) = (Path::new(&name), Path::new(&name).with_file_name(""));
                if inner != home.0 {
                    home = (inner.clone(), store.resolve(&self.folder.join(inner)));
                }
                home.1.join(name.file_name().unwrap_or_default())
            });
            own.chain(self.gallery.as_deref().map(|page| store.resolve(page)))
        };
        if let Some(fence) = &self.fence {
            places()
                .try_for_each(|place| fence.admit_output(&place, &place, &[]))
                .map_err(|error| error.about("template"))?;
        }
        // The folder may be copied to a file system that ignores case, if it is not on one.
        let folded = |place: PathBuf| {
            place.with_file_name(place.file_name().unwrap_or_default().to_ascii_lowercase())
        };
        let repeated = first_repeated(|| places().map(folded));
        repeated.map_or(Ok(()), |place| {
            Err(Error::input(format!("two of the batch's files would both be {}", place.display()))
                .hint(
                    "give --gallery a name of its own, and see that no two inner folders are one",
                ))
        })
    }
}

/// It keeps only hashes, which take a fraction of the memory of the items.
fn first_repeated<T: Hash + Ord, I: Iterator<Item = T>>(items: impl Fn() -> I) -> Option<T> {
    let mut hashes = Vec::from_iter(items().map(|item| FxBuildHasher.hash_one(item)));
    hashes.sort_unstable();
    let shared = hashes.chunk_by(u64::eq).filter_map(|equal| equal.get(1).copied());
    let shared = Vec::from_iter(shared);
    if shared.is_empty() {
        return None;
    }
    let mut seen = BTreeSet::new();
    let suspects =
        items().filter(|item| shared.binary_search(&FxBuildHasher.hash_one(item)).is_ok());
    suspects.into_iter().find_map(|item| seen.replace(item))
}

fn check_name(name: &str, format: Format) -> Result<()> {
    let path = Path::new(name);
    let stays_inside =
        path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let wrong = if !stays_inside || name.is_empty() || name.ends_with(['/', '\\', '.']) {
        "is not the name of a file inside the folder"
    } else if name.contains(['{', '}']) {
        "holds a placeholder that is not known"
    } else if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
        || name.contains(HIDDEN)
    {
        "is a name that the batch needs for itself"
    } else if Format::of(path).is_ok_and(|named| named != format) {
        "has the extension of another format"
    } else {
        return Ok(());
    };
    Err(Error::input(format!("the template gives `{name}`, which {wrong}")).hint(PLACEHOLDERS))
}

/// Accepts a name in an archive, which may be unpacked on any system. Windows takes a backslash for
/// the end of a folder's name, and has signs and names that no file may have.
pub fn check_portable(name: &Path) -> Result<()> {
    for part in name.iter().filter(|&part| part != ".") {
        let part = part.to_string_lossy();
        let flaw = if part.contains(|c: char| c.is_control() || r#"\<>:"|?*"#.contains(c)) {
            r#"holds one of \ < > : " | ? * or a control character"#
        } else if part.ends_with(['.', ' ']) {
            "ends in a dot or a space"
        } else if is_device_name(&part) {
            "is the name of a device"
        } else {
            continue;
        };
        return Err(Error::input(format!("Windows could not unpack `{part}`, which {flaw}"))
            .hint("choose a plainer name, with / between folders"));
    }
    Ok(())
}

/// Whether Windows takes a name for a device, whatever its extension.
fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    match stem.strip_prefix("COM").or(stem.strip_prefix("LPT")) {
        Some(number) => number.chars().count() == 1 && number.chars().all(char::is_numeric),
        None => ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str()),
    }
}

/// The same for any two templates that give the same names: each placeholder becomes its [`sign`].
pub fn meaning(template: &str, extensions: &[&str]) -> String {
    let sample = |extension: &&str| {
        let value = |key: &str| if key == "ext" { (*extension).into() } else { sign(key) };
        template::fill(template, |key| Some(Ok(value(key)))).unwrap_or_default()
    };
    Vec::from_iter(extensions.iter().map(sample)).join(",")
}

/// A control character, which no name holds. It is padded as a one-digit number would be.
fn sign(key: &str) -> String {
    let known = KEYS.iter().position(|&known| known == key);
    char::from(known.map_or(0, |at| at as u8 + 1)).into()
}
