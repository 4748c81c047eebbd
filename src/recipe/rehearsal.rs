//! A run that writes nothing, and keeps what it would have written to be looked at.

use super::Report;
use super::product::Findings;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::export::{self, Picture, Preview};
use crate::figure::Figure;
use crate::host::{Host, Job};
use crate::tile::Tiling;

/// Nobody edits a larger board square by square.
const EDITED_SQUARES: u64 = 64 * 64;

/// All that a run has made, kept so that a front end can show it.
#[derive(Default)]
pub struct Rehearsal {
    /// What the run said and printed.
    pub report: Report,
    /// What `check` found, if it judged a single file.
    pub findings: Option<Findings>,
    /// The pictures, in the order of the outputs, and then any key and guide.
    pub(super) pictures: Vec<Picture>,
    pub(super) board: Option<Board>,
}

impl From<Report> for Rehearsal {
    fn from(report: Report) -> Self {
        Self { report, ..Self::default() }
    }
}

impl Rehearsal {
    /// The alt text of its first picture.
    pub fn alt(&self) -> Option<&str> {
        self.pictures.first().map(Picture::alt)
    }

    /// One page of one of its pictures, in the format that a browser shows soonest.
    pub fn preview(&self, picture: usize, page: usize, host: &Host) -> Result<Preview> {
        self.picture(picture)?.preview(page, false, &Job::new(host))
    }

    /// One page of its first picture, which must have been meant for an SVG.
    pub fn svg(&self, page: usize, host: &Host) -> Result<Preview> {
        self.picture(0)?.preview(page, true, &Job::new(host))
    }

    fn picture(&self, nth: usize) -> Result<&Picture> {
        self.pictures.get(nth).ok_or_else(|| Error::input("there is no picture"))
    }

    /// The number of pages in all its pictures together.
    pub fn pages(&self) -> usize {
        self.pictures.iter().map(Picture::len).sum()
    }

    /// The board that it is about, unsolved, in the `json` format.
    pub fn board(&self, host: &Host) -> Option<Vec<u8>> {
        let board = self.board.as_ref().filter(|board| board.bounds().area() <= EDITED_SQUARES)?;
        let figure = Figure::new(&Tiling::as_given(board).ok()?);
        let mut json = Vec::new();
        let job = &Job::new(host);
        export::data::json(&figure, job)
            .and_then(|data| data.write(&mut json, job))
            .ok()
            .map(|()| json)
    }
}
