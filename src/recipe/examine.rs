//! Looks at what a run has made, for the needs of options that the recipe alone cannot show to be unmet.

use super::Run;
use super::options::Layout;
use crate::error::Result;
use crate::export::Picture;
use crate::figure::{BoardView, Figure};
use crate::layout::LEAST_WALLED_SQUARE;
use crate::option::{Need, Scope, Setting, Value};
use crate::style::Rgb;
use crate::tile::Tiling;
use crate::words::counted;

impl Run<'_> {
    pub fn examine_tiling(&self, tiling: &Tiling) -> Result<()> {
        let board = tiling.board();
        match tiling.levels() {
            Some(levels) => self.examine_depth(levels.into()),
            None => self.lacks(
                Need::Recursion,
                "this tiling has no levels, which take a side of 2^k, one defect and no --shuffle",
            )?,
        }
        if board.defects().is_empty() {
            self.lacks_defect()?;
        }
        if board.free_squares() == 0 {
            self.lacks(Need::FreeSquares, "no square is left to tile")?;
        }
        Ok(())
    }

    fn examine_depth(&self, levels: u32) {
        if let Some(depth) = self.recipe.style.part.depth.filter(|&depth| depth > levels) {
            let most = counted(levels.into(), "level");
            self.warn(format!("--depth {depth} is taken as {levels}: this board has only {most}"));
        }
    }

    /// The tiling, and the part of it that is shown.
    pub fn examine_figure(&self, figure: &Figure) -> Result<()> {
        self.examine_tiling(&figure.tiling)?;
        if figure.laid()?.is_blank() {
            self.lacks_tiles()?;
        }
        Ok(())
    }

    pub fn lacks_defect(&self) -> Result<()> {
        self.lacks(Need::Defect, "this board has no defect")
    }

    pub fn lacks_tiles(&self) -> Result<()> {
        [Need::LaidTiles, Need::Painted]
            .into_iter()
            .try_for_each(|need| self.lacks(need, "no tile is shown"))
    }

    pub fn examine_marks(&self, view: &BoardView) {
        for mark in view.hidden_marks() {
            self.warn(format!("--mark '{mark}' is on nothing that this figure shows"));
        }
    }

    /// Once all parts are made, warns of the options that none of them had a use for.
    pub fn examine_inheritance(&self) {
        let findings = self.findings.borrow();
        for (option, _) in self.recipe.asked() {
            if option.scope_in(self.recipe.command) != Scope::Shared {
                continue;
            }
            let why = match findings.handed_down.get(&*option.key) {
                Some(why) => why.as_deref(),
                None => {
                    option.is_only_for_parts(self.recipe.command).then_some("no part takes it over")
                }
            };
            if let Some(why) = why {
                self.warn_of_idle(option, why);
            }
        }
    }

    pub fn examine_highlight(&self, figure: &Figure) -> Result<()> {
        let (laid, shown) = (figure.laid()?, figure.shown()?);
        let mut tiles =
            self.recipe.style.part.highlighted().iter().filter_map(|&n| laid.numbered(n));
        if let Some(tile) =
            tiles.find(|tile| !laid.shows(tile) || !tile.triomino.reaches_into(shown))
        {
            self.warn(format!("--highlight names tile {}, which is not shown", tile.number()));
        }
        Ok(())
    }

    pub fn examine_parts(&self, count: usize, layout: Layout) -> Result<()> {
        const ONE: &str = "this figure has one part";
        match (layout, count, self.recipe.arranging.columns) {
            (Layout::Frames, 1, _) => self.lacks(Need::SeveralParts, ONE)?,
            (Layout::Panels, 1, _) => self.lacks(Need::Panels, ONE)?,
            (Layout::Panels, _, Some(columns)) if columns > count => self.warn(format!(
                "--columns {columns} is taken as {count}: this figure has no more parts"
            )),
            _ => {}
        }
        Ok(())
    }

    /// Looks at the last page of every picture that was admitted, since that is its fullest.
    pub fn examine_pictures(&self) -> Result<()> {
        let pictures = std::mem::take(&mut self.findings.borrow_mut().pictures);
        if pictures.is_empty() {
            return Ok(());
        }
        let pages = || pictures.iter().map(Picture::last_page);
        let pitches = pages().flat_map(|page| page.mosaics()).map(|mosaic| mosaic.pitch);
        let least = LEAST_WALLED_SQUARE.0;
        if let Some(pitch) = pitches.reduce(f64::max).filter(|&pitch| pitch < least) {
            let why = format!(
                "it needs squares of {least} px, and these have {}; give --cell {least} or more",
                (pitch * 10.0).floor() / 10.0
            );
            self.lacks(Need::RoomForLines, &why)?;
        }
        if !pages().any(|page| page.has_text()) {
            self.lacks(Need::Text, "this figure has no text")?;
        }
        if !self.style.words.font.is_empty() && !pictures.iter().any(Picture::uses_figure_fonts) {
            self.lacks(Need::OwnType, "tex takes the font of the document that it is put in")?;
        }
        // An earlier frame may have what the last has not.
        if pictures.iter().all(|picture| picture.len() == 1) {
            let is_absent = |value: &Value| {
                Rgb::read(value).is_ok_and(|colour| !pages().any(|page| page.has_colour(colour)))
            };
            self.lacks_for(Need::Shown, "nothing in this figure has that colour", is_absent)?;
        }
        Ok(())
    }
}
