//! Checksums of the things that a recipe refers to: its board, its fonts and its language file.
//!
//! Stored folders hold these checksums, so the way that they are computed must never change.

use serde::{Deserialize, Serialize};
use zlib_rs::crc32::crc32;

use crate::batch::Batch;
use crate::board::Board;
use crate::error::Result;
use crate::message::{Message, message};
use crate::notation::txt;
use crate::scene::Font;
use crate::tile::Tiling;

/// What identifies a batch's inputs. Each checksum is a CRC-32 as eight hexadecimal digits.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprints {
    /// The board's rows and columns.
    pub size: [u32; 2],
    /// The checksum of the board with its fixed defects, unless it is too large to write out.
    pub board: Option<String>,
    /// The checksums of the fonts that the option `font` names, with commas between them.
    pub font: Option<String>,
    /// The checksum of the language file, unless the language is built in.
    pub lang: Option<String>,
}

impl Fingerprints {
    pub fn of(batch: &Batch) -> Self {
        let board = batch.positions.board();
        Self {
            size: [board.rows(), board.cols()],
            board: board_crc(board).ok().map(hexadecimal),
            font: font_checksums(&batch.design.font),
            lang: batch.design.language.source().map(|source| checksum(source.as_bytes())),
        }
    }

    /// Names the first input of a `new` run that differs. It quotes no checksum, since that would
    /// tell the user nothing.
    pub fn difference(&self, new: &Self) -> Option<Message> {
        let size = |[rows, cols]: [u32; 2]| format!("{rows}x{cols}");
        if self.size != new.size {
            let was = size(self.size);
            let now = size(new.size);
            Some(message!("[size] was {was}, and is now {now}", was, now))
        } else if self.board != new.board {
            Some(message!("[board] or [defect] gives another board"))
        } else if self.font != new.font {
            Some(message!("[font] names other fonts, or they have changed"))
        } else if self.lang != new.lang {
            Some(message!("[lang] names another file, or it has changed"))
        } else {
            None
        }
    }
}

/// Whether a text has the form of a checksum.
pub fn is_checksum(text: &str) -> bool {
    text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn checksum(bytes: &[u8]) -> String {
    hexadecimal(crc32(0, bytes))
}

fn hexadecimal(crc: u32) -> String {
    format!("{crc:08x}")
}

/// The checksum of each named font's file. A face other than a collection's first adds `#index`.
fn font_checksums(font: &Font) -> Option<String> {
    let checksums: Vec<String> = font
        .named()
        .map(|face| match face.index {
            0 => checksum(&face.bytes),
            index => format!("{}#{index}", checksum(&face.bytes)),
        })
        .collect();
    if checksums.is_empty() { None } else { Some(checksums.join(",")) }
}

/// The CRC-32 of the board in the format `txt`.
fn board_crc(board: &Board) -> Result<u32> {
    if board.free_squares() != board.bounds().area() {
        return Ok(crc32(0, &as_text(board)?));
    }
    // All the rows of an empty rectangle are alike, so a large one need not be written out.
    let row = as_text(&Board::new(1, board.cols())?)?;
    Ok((0..board.rows()).fold(0, |crc, _| crc32(crc, &row)))
}

fn as_text(board: &Board) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    txt::write(&Tiling::as_given(board)?, board.bounds(), &mut text)?;
    Ok(text)
}
