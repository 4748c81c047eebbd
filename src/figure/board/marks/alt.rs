//! The alt text of marks.

use std::ops::Range;

use super::{Kind, Marks};
use crate::board::{Cell, Window};
use crate::figure::board::BoardView;
use crate::language::say;
use crate::layout::Paragraph;
use crate::style::Side;

impl Marks {
    /// The alt text of each mark that shows.
    pub fn descriptions(&self, view: &BoardView) -> Vec<String> {
        let on_board = self
            .shown_in(view)
            .map(|mark| with_text(mark.kind.describe(view), &mark.words.paragraph, view));
        on_board.chain(self.brace_descriptions.iter().cloned()).collect()
    }
}

impl Kind {
    /// The alt text of the mark, without its own words.
    fn describe(&self, view: &BoardView) -> String {
        // Every sentence gets every argument, so that a user's catalogue may use any of them.
        let sentence = |id: &str, cell: Cell, size: String, target: String| {
            say!(view.language, id, square = view.square_name(cell), size = size, target = target)
        };
        let none = String::new;
        match *self {
            Self::Label(cell) => sentence("mark-label", cell, none(), none()),
            Self::TileLabel(tile) => sentence("mark-label", tile.triomino.elbow(), none(), none()),
            Self::Dot(cell) => sentence("mark-dot", cell, none(), none()),
            Self::Cross(cell) => sentence("mark-cross", cell, none(), none()),
            Self::Ghost(tile, _) => {
                let squares = tile.cells().map(|cell| view.square_name(cell));
                say!(view.language, "mark-ghost", squares = view.language.list(squares))
            }
            Self::Region(ref area) => {
                let part = |id, window: Window| sentence(id, window.corner, window.size(), none());
                if let [only] = area.rectangles[..] {
                    return part("mark-region", only);
                }
                let parts = area.rectangles.iter().map(|&window| part("mark-rectangle", window));
                say!(view.language, "mark-union", rectangles = view.language.list(parts))
            }
            Self::Block(window) => sentence("mark-block", window.corner, window.size(), none()),
            Self::Line { from, to, has_head } => {
                let id = if has_head { "mark-arrow" } else { "mark-line" };
                sentence(id, from, none(), view.square_name(to))
            }
        }
    }
}

/// The alt text of a brace along some rows or columns.
pub fn describe_brace(side: Side, lines: Range<u32>, view: &BoardView) -> String {
    let numbering = view.tiling.board().numbering;
    let first = numbering.number(lines.start).to_string();
    let last = numbering.number(lines.end - 1).to_string();
    let id = if side.is_horizontal() { "mark-columns" } else { "mark-rows" };
    say!(view.language, id, first = first, last = last)
}

/// The alt text of a mark, followed by the mark's own words if it has any.
pub fn with_text(description: String, text: &Paragraph, view: &BoardView) -> String {
    if text.is_blank() {
        description
    } else {
        say!(view.language, "mark-text", mark = description, text = text.plain_text())
    }
}
