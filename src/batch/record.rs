//! What a folder records of the settings that made it, so that `--resume` can tell whether they
//! have changed. Settings are compared by what they mean, not by how they were typed.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};
use zlib_rs::crc32::crc32;

use super::{Batch, MANIFEST, names};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::host::{BATCH_RECORD, Store};
use crate::limits::BATCH_RECORD_FILE;
use crate::notation::txt;
use crate::option::{Declaration, Options, Value};
use crate::style::{Length, Style};
use crate::tile::Tiling;

const VERSION: u32 = 1;
const DIGEST_LENGTH: usize = 8;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    /// A style's options are text, as on the command line.
    settings: Map<String, Json>,
    /// Whether files made with other settings may still lie under this batch's names.
    #[serde(default)]
    pub mixed: bool,
    /// As TOML. Older folders have none.
    #[serde(default)]
    recipe: Option<String>,
}

/// Refuses a finished batch that has lost its record, which the usual options would draw over.
pub fn recorded_recipe(folder: &Path, store: &dyn Store) -> Result<Option<String>> {
    match Record::read(folder, store) {
        None if store.length(&folder.join(MANIFEST)).is_some() => Err(Error::input(format!(
            "{} has a manifest, but no record of its options",
            folder.display()
        ))
        .hint("give the options that it was made with, or --size 8 if there were none")),
        record => Ok(record.and_then(|record| record.recipe)),
    }
}

impl Record {
    /// `None` if the folder has none, or one that was cut short.
    pub fn read(folder: &Path, store: &dyn Store) -> Option<Self> {
        let file = store.open(&folder.join(BATCH_RECORD)).ok()?;
        serde_json::from_slice(&BATCH_RECORD_FILE.read(file).ok()?).ok()
    }

    pub fn is_unsolved(&self) -> bool {
        self.settings.contains_key("unsolved")
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }
}

impl Batch {
    /// All that decides the names and the bytes of the files.
    pub(super) fn record(&self) -> Record {
        let (board, design) = (self.positions.board(), &self.design);
        let digest = |bytes: &[u8]| hexadecimal(crc32(0, bytes));
        let own = [
            ("size", json!([board.rows(), board.cols()])),
            ("board", json!(checksum(board).map(hexadecimal).ok())),
            ("one-based", json!(board.numbering.one_based)),
            ("shuffle", json!(self.shuffle)),
            ("format", self.formats.iter().map(Format::to_string).collect()),
            ("standalone", json!(self.standalone)),
            ("template", json!(self.template)),
            ("up-to-symmetry", json!(self.up_to_symmetry)),
        ];
        let looks = design.style.given().into_iter();
        let looks = looks
            .filter(|(option, value)| option.is_asked_by(value))
            .map(|(option, value)| (option.key.as_str(), as_typed(option, &value)));
        let faces = design.font.named().map(|face| match face.index {
            0 => digest(&face.bytes),
            index => format!("{}#{index}", digest(&face.bytes)),
        });
        let faces = Vec::from_iter(faces).join(",");
        let font = (!faces.is_empty()).then(|| ("font", json!(faces)));
        let unsolved = self.is_unsolved.then_some(("unsolved", json!(true)));
        let lang =
            design.language.source().map(|source| ("lang", json!(digest(source.as_bytes()))));
        let scale = (self.scales != [1.0]).then(|| ("scale", json!(self.scales)));
        let settings =
            own.into_iter().chain(looks).chain(font).chain(lang).chain(unsolved).chain(scale);
        let settings = settings.map(|(key, value)| (key.into(), value)).collect();
        Record { version: VERSION, settings, mixed: false, recipe: self.recipe.clone() }
    }

    /// The folder's record, if this batch can go on with it. `None` if the batch starts afresh.
    pub(super) fn accept(
        &self,
        stored: &[u8],
        new: &Record,
        others_run: bool,
    ) -> Result<Option<Record>> {
        let Ok(old) = serde_json::from_slice::<Record>(stored) else { return Ok(None) };
        let Some(difference) = self.difference(&old, new) else { return Ok(Some(old)) };
        let (what, otherwise) = if others_run {
            let wait =
                "or wait for that run; one run can write several formats, as in --format png,svg";
            ("is being written", wait)
        } else if self.shard.is_some() {
            ("was made", "a shard never replaces another batch; delete the folder to start again")
        } else if self.resume {
            ("was made", "without --resume, a run replaces the files")
        } else {
            return Ok(None);
        };
        let folder = self.folder.display();
        Err(Error::input(format!("{folder} {what} with other settings: {difference}"))
            .hint(match old.recipe {
                Some(_) => "give all the same options as then, or none but --resume and -o, or another folder",
                None => "this folder records no recipe, so give the same options as then, or another folder",
            })
            .hint(otherwise))
    }

    fn difference(&self, old: &Record, new: &Record) -> Option<String> {
        if old.version != VERSION {
            return Some("a newer triomino made it".into());
        }
        let (old, new) = (&old.settings, &new.settings);
        let (was, is) = (self.meanings(old), self.meanings(new));
        // One option can change what another means, so those that were typed otherwise come first.
        let differing = was.keys().chain(is.keys()).filter(|&key| was.get(key) != is.get(key));
        let key = differing.min_by_key(|&key| old.get(key) == new.get(key))?;
        let shown = |settings: &Map<_, Json>| match settings.get(key) {
            None | Some(Json::Null) => "not set".into(),
            Some(value) => value.to_string(),
        };
        let is_digest = |settings: &Map<_, Json>| {
            settings.get(key).and_then(Json::as_str).is_some_and(|text| text.len() == DIGEST_LENGTH)
        };
        // A digest would tell the user nothing.
        Some(match key.as_str() {
            "board" | "size" if old.get("size") != new.get("size") => {
                let [was, is] = [old, new].map(|settings| {
                    settings
                        .get("size")
                        .map(|size| format!("{}x{}", size[0], size[1]))
                        .unwrap_or_default()
                });
                format!("--size was {was}, and is now {is}")
            }
            "board" => "--board or --defect gives another board".into(),
            "font" => "--font names other fonts, or they have changed".into(),
            "lang" if is_digest(old) || is_digest(new) => {
                "--lang names another file, or it has changed".into()
            }
            _ => format!("--{key} was {}, and is now {}", shown(old), shown(new)),
        })
    }

    /// Settings in a form that is the same whenever they give the same files.
    fn meanings(&self, settings: &Map<String, Json>) -> BTreeMap<String, String> {
        let (mut style, mut meanings) = (Style::new(), BTreeMap::new());
        for (key, value) in settings {
            let typed = Style::find(key).zip(value.as_str());
            if typed.is_none_or(|(option, text)| style.put(option, &Value::text(text)).is_err()) {
                meanings.insert(key.clone(), value.to_string());
            }
        }
        meanings.extend(style_meanings(style));

        let formats = settings.get("format").and_then(Json::as_array).into_iter().flatten();
        let mut formats = Vec::from_iter(formats.filter_map(Json::as_str));
        formats.sort_unstable();
        meanings.insert("format".into(), formats.join(","));
        let template = settings.get("template").and_then(Json::as_str).unwrap_or_default();
        meanings.insert("template".into(), names::meaning(template, &formats));
        meanings
    }
}

fn hexadecimal(checksum: u32) -> String {
    format!("{checksum:0DIGEST_LENGTH$x}")
}

/// Of the board as `txt`. If all its squares are free, one row stands for the others.
fn checksum(board: &Board) -> Result<u32> {
    let (part, copies) = if board.free_squares() == board.bounds().area() {
        (&Board::new(1, board.cols())?, board.rows())
    } else {
        (board, 1)
    };
    let mut text = Vec::new();
    txt::write(&Tiling::as_given(part)?, part.bounds(), &mut text)?;
    Ok((0..copies).fold(0, |checksum, _| crc32(checksum, &text)))
}

/// An option that was repeated is a list, since its values may hold commas.
fn as_typed(option: &Declaration, value: &Value) -> Json {
    match value {
        Value::List(all) if option.is_repeatable => all.iter().map(Value::to_string).collect(),
        value => json!(value.to_string()),
    }
}

/// With every default filled in, and every length in one unit.
fn style_meanings(style: Style) -> BTreeMap<String, String> {
    let inks = style.inks();
    let mut style = style
        .background(inks.background)
        .defect_colour(inks.defect)
        .accent_colour(inks.accent)
        .square_colour(inks.paper);
    let (size, look) = (&mut style.size, &mut style.look);
    let sizes =
        [&mut size.cell, &mut size.width, &mut size.height, &mut size.margin, &mut size.text_size];
    for length in sizes.into_iter().chain([&mut look.outline, &mut look.gap, &mut look.round]) {
        *length = length.map(Length::in_one_unit);
    }
    look.gap.take_if(|gap| gap.is_zero());
    look.round.take_if(|radius| radius.is_zero());
    style.words.title.take_if(|title| title.trim().is_empty());
    style.words.lang.take_if(|lang| lang.as_os_str() == "en");
    style.part.highlight.take_if(|tiles| tiles.is_empty());

    let given = style.given().into_iter();
    let telling = given.filter(|(option, value)| option.default.as_ref() != Some(value));
    telling.map(|(option, value)| (option.key.clone(), value.to_string())).collect()
}
