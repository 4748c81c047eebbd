//! The board of a recipe by itself, for a front end that lets the user edit it.

use std::io;

use serde_json::{Value as Json, json};

use super::files::{Files, Ledger};
use super::{Context, Log, Plan, Recipe, boards};
use crate::board::Board;
use crate::error::Result;
use crate::export;
use crate::figure::Figure;
use crate::host::{Host, Job};
use crate::option::{Key, Options};
use crate::style::Style;
use crate::tile::Tiling;

/// Nobody edits a larger board square by square.
const EDITED_SQUARES: u64 = 64 * 64;

/// The options that decide the board. A trace has a smaller one by default.
const BOARD_KEYS: [&str; 11] = [
    Key::SIZE,
    Key::ORDER,
    Key::DEFECT,
    Key::BOARD,
    Key::BOARD_TEXT,
    Key::SHAPE,
    Key::TILE,
    Key::FREE,
    Key::ONE_BASED,
    Key::SEED,
    Key::TRACE,
];

#[doc(hidden)]
impl Recipe {
    /// Like [`Self::from_json`], but reads only the options that decide the board, so that a mistake
    /// in another does not matter.
    pub fn board_from_json(data: &Json) -> Result<Self> {
        let mut options = data["options"].as_object().cloned().unwrap_or_default();
        options.retain(|key, _| BOARD_KEYS.contains(&key.as_str()));
        let command = data["command"].as_str().unwrap_or("draw");
        Self::from_json(&json!({ "command": command, "options": options }))
    }

    /// Its board, unsolved, in the `json` format. One that is too large to edit has only its size, its
    /// defects and `isLarge`. The command decides nothing but the board that stands in for none.
    pub fn board_as_json(&self, host: &Host) -> Result<Json> {
        let job = Job::new(host);
        let board = self.board_alone(host, &job).map_err(|error| self.locate(error))?;
        if board.bounds().area() > EDITED_SQUARES {
            let defects: Vec<_> = board.defects().iter().map(|cell| [cell.row, cell.col]).collect();
            let (rows, cols) = (board.rows(), board.cols());
            return Ok(json!({ "rows": rows, "cols": cols, "defects": defects, "isLarge": true }));
        }
        let figure = Figure::new(&Tiling::as_given(&board)?);
        let mut bytes = Vec::new();
        export::data::json(&figure, &job)?.write(&mut bytes, &job)?;
        Ok(serde_json::from_slice(&bytes).map_err(io::Error::from)?)
    }

    fn board_alone(&self, host: &Host, job: &Job) -> Result<Board> {
        let mut recipe = Self { parts: Vec::new(), ..self.clone() };
        recipe.retain(|option| BOARD_KEYS.contains(&option.key.as_str()));
        recipe.validate()?;
        let plan = Plan {
            recipe,
            style: Style::new(),
            targets: Vec::new(),
            asked: Vec::new(),
            parts: Vec::new(),
            inherited: None,
        };
        let mut ledger = Ledger::default();
        let host = &host.for_run(ledger.inputs.clone(), true);
        let store = host.store();
        let files = Files::new(host, &*store, self.origin.as_ref(), &mut ledger);
        boards::board(&plan, &mut Context::new(job, files, Log::new(host, None)))
    }
}
