//! The settings that a folder records, so that `--resume` can tell whether they have changed.

use serde_json::{Value, json};
use zlib_rs::crc32::crc32;

use super::Batch;
use crate::export::Format;
use crate::notation::txt;
use crate::tile::Tiling;

impl Batch {
    /// All that decides the names and the bytes of the files.
    pub(super) fn settings(&self) -> Value {
        let (board, design) = (self.positions.board(), &self.design);
        let mut squares = Vec::new();
        if let Ok(blank) = Tiling::as_given(board) {
            txt::write(&blank, board.bounds(), &mut squares).ok();
        }
        let mut settings = json!({
            "size": [board.rows(), board.cols()],
            "board": format!("{:08x}", crc32(0, &squares)),
            "one-based": board.numbering.one_based,
            "shuffle": self.shuffle,
            "format": Vec::from_iter(self.formats.iter().map(Format::to_string)),
            "standalone": self.standalone,
            "template": self.template,
            "up-to-symmetry": self.up_to_symmetry,
        });
        design.style.typed.iter().for_each(|(name, text)| settings[name] = text.as_str().into());
        if let Some(face) = design.font.faces().first().filter(|_| design.style.font.is_some()) {
            settings["font"] = format!("{:08x}", crc32(0, (**face).as_ref())).into();
        }
        settings
    }
}
