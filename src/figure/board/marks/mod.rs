//! An author's marks, with their places on one board and their text set.

mod paint;
mod writing;

use kurbo::{Line, Point, Rect, Vec2};

use super::BoardView;
use crate::board::place::Defect;
use crate::board::{Cell, Window};
use crate::error::{Error, Result};
use crate::figure::braces::{Brace, Braces};
use crate::figure::strokes::clipped;
use crate::language::say;
use crate::layout::{Design, Paragraph};
use crate::limits::MARKS;
use crate::notation::template;
use crate::style::{Mark, Pen, Rgb, Site, Theme};
use crate::tile::Placement;
use crate::words::grouped;

#[derive(Default)]
pub struct Marks {
    pub braces: Braces,
    /// All others, in order.
    on_board: Vec<Placed>,
    /// Those of which nothing shows, as they were typed.
    pub hidden: Vec<String>,
    /// The braces that show, in words.
    braces_told: Vec<String>,
}

#[derive(Clone)]
struct Placed {
    spot: Spot,
    pen: Pen,
    text: Paragraph,
}

#[derive(Clone, Copy)]
enum Spot {
    Label(Cell),
    /// It shows once its tile is laid.
    TileLabel(Placement),
    Dot(Cell),
    Region(Window),
    Block(Window),
    Arrow(Cell, Cell),
}

impl Marks {
    pub fn new(view: &BoardView, design: &Design) -> Result<Self> {
        let (all, mut marks, mut braces) = (&design.style.part.mark, Self::default(), Vec::new());
        if all.len() > MARKS {
            let (count, most) = (grouped(all.len() as u64), grouped(MARKS as u64));
            return Err(Error::limit(format!(
                "a board has at most {most} marks, and this has {count}"
            ))
            .hint("give fewer; one region or block can cover many squares"));
        }
        for mark in all {
            let added = marks.add(mark, view, design, &mut braces);
            added.map_err(|error| mark.explain(error))?;
        }
        Ok(Self { braces: Braces::new(braces), ..marks })
    }

    fn add(
        &mut self,
        mark: &Mark,
        view: &BoardView,
        design: &Design,
        braces: &mut Vec<Brace>,
    ) -> Result<()> {
        let (board, window) = (view.tiling.board(), view.window);
        let subject = view.subject.map(|cell| (board, cell));
        let text = design.prose(&mark.text, |text| template::for_square(text, subject))?;
        let (text, mut pen) = (Paragraph::new(&design.font, text)?, mark.pen);
        if design.style.look.theme() == Theme::Print {
            pen.colour = pen.colour.map(Rgb::greyed);
        }
        let square = |square: Defect| square.square_on(board);
        let mut place = |spot: Spot| {
            self.on_board.push(Placed { spot, pen, text: text.clone() });
            spot.shows_in(view)
        };
        let is_shown = match mark.site {
            Site::Label(at) => place(Spot::Label(square(at)?)),
            Site::TileLabel(number) => {
                place(Spot::TileLabel(super::numbered(&view.tiling, number, "label")?))
            }
            Site::Dot(at) => place(Spot::Dot(square(at)?)),
            Site::Region(crop) => place(Spot::Region(crop.on(board)?)),
            Site::Block(crop) => place(Spot::Block(crop.on(board)?)),
            Site::Arrow(from, to) if square(from)? == square(to)? => {
                return Err(Error::input("an arrow needs two different squares"));
            }
            Site::Arrow(from, to) => place(Spot::Arrow(square(from)?, square(to)?)),
            Site::Brace(side, stretch) => {
                let shown =
                    if side.is_horizontal() { window.col_range() } else { window.row_range() };
                let own = stretch
                    .map_or(Ok(shown.clone()), |some| some.on(board, side.is_horizontal()))?;
                let [from, to] = [own.start, own.end]
                    .map(|end| f64::from(end.clamp(shown.start, shown.end) - shown.start));
                let is_shown = from < to;
                if is_shown {
                    let is_cut = [own.start < shown.start, own.end > shown.end];
                    let [first, last] = [own.start, own.end - 1]
                        .map(|index| board.numbering.number(index).to_string());
                    let id = if side.is_horizontal() { "mark-columns" } else { "mark-rows" };
                    let told = say!(view.language, id, first = first, last = last);
                    self.braces_told.push(with_text(told, &text, view));
                    braces.push(Brace { side, span: from..to, is_cut, text, pen });
                }
                is_shown
            }
        };
        self.hidden.extend((!is_shown).then(|| mark.to_string()));
        Ok(())
    }

    /// Those that show, for a reader who cannot see them.
    pub fn in_words(&self, view: &BoardView) -> impl Iterator<Item = String> {
        let shown = self.on_board.iter().filter(|mark| mark.spot.shows_in(view));
        shown
            .map(|mark| with_text(mark.spot.in_words(view), &mark.text, view))
            .chain(self.braces_told.clone())
    }

    /// Whether any lies on the board, and so may reach over its edge.
    pub fn are_on_board(&self) -> bool {
        !self.on_board.is_empty()
    }

    /// Whether a label or a dot stands on a square.
    pub fn occupy(&self, cell: Cell) -> bool {
        self.on_board
            .iter()
            .any(|mark| matches!(mark.spot, Spot::Label(at) | Spot::Dot(at) if at == cell))
    }
}

fn with_text(mark: String, text: &Paragraph, view: &BoardView) -> String {
    if text.is_blank() {
        mark
    } else {
        say!(view.language, "mark-text", mark = mark, text = text.plain_text())
    }
}

impl Placed {
    fn is_label(&self) -> bool {
        matches!(self.spot, Spot::Label(_) | Spot::TileLabel(_))
    }
}

impl Spot {
    fn shows_in(self, view: &BoardView) -> bool {
        let meets = |window: Window| window.intersect(view.window).area() > 0;
        match self {
            Self::Label(cell) | Self::Dot(cell) => view.window.contains(cell),
            Self::TileLabel(tile) => {
                view.tiling.shows(&tile) && tile.triomino.reaches_into(view.window)
            }
            Self::Region(window) | Self::Block(window) => meets(window),
            Self::Arrow(from, to) => {
                let corner = |cell: Cell| Point::new(cell.col.into(), cell.row.into());
                let shown = Rect::from_origin_size(
                    corner(view.window.corner),
                    (view.window.cols.into(), view.window.rows.into()),
                );
                clipped(Line::new(corner(from), corner(to)) + Vec2::splat(0.5), shown).is_some()
            }
        }
    }

    fn in_words(self, view: &BoardView) -> String {
        let (id, cell, size, target) = match self {
            Self::Label(cell) => ("mark-label", cell, None, None),
            Self::TileLabel(tile) => ("mark-label", tile.triomino.elbow(), None, None),
            Self::Dot(cell) => ("mark-dot", cell, None, None),
            Self::Region(window) => ("mark-region", window.corner, Some(window), None),
            Self::Block(window) => ("mark-block", window.corner, Some(window), None),
            Self::Arrow(from, to) => ("mark-arrow", from, None, Some(view.place(to))),
        };
        let size = size.map(Window::size).unwrap_or_default();
        say!(
            view.language,
            id,
            square = view.place(cell),
            size = size,
            target = target.unwrap_or_default()
        )
    }
}
