//! The user's marks on a board: labels, dots, crosses, ghosts, regions, blocks, lines and braces.
//!
//! This file finds their squares on one board. `place/` finds a place for their text at a scale,
//! `paint.rs` draws their shapes, `text.rs` draws their text, and `alt.rs` describes them.

mod alt;
mod area;
mod block;
mod burial;
mod index;
mod layouts;
mod obstacles;
mod paint;
mod place;
mod signs;
mod sizes;
mod text;
mod words;

use std::sync::{Arc, OnceLock};

use alt::{describe_brace, with_text};
use area::Area;
use kurbo::{Insets, Line, Point, Rect, Size, Vec2};
use layouts::{Layouts, MOST_UNCROWDED, crowded_scale};
use place::TextLayout;
use rustc_hash::FxHashSet;
pub use signs::Sign;
use signs::Signs;
use words::Words;

use super::{BoardView, faults, numbered_tile};
use crate::board::place::Defect;
use crate::board::{Board, Cell, Triomino, Window};
use crate::error::{Error, Result};
use crate::figure::braces::{Brace, Braces};
use crate::figure::strokes::clipped;
use crate::layout::{Design, Envelope, Needs, Px, Scale};
use crate::limits::MARKS;
use crate::message::catalogued;
use crate::notation::template;
use crate::style::{Axis, Mark, Pen, Side, Site};
use crate::tile::{Placement, Tiling};
use crate::words::grouped;

/// All the marks of one view.
#[derive(Clone, Default)]
pub struct Marks {
    pub braces: Braces,
    /// The marks other than braces, in the order that they were given. None is buried by blocks.
    on_board: Vec<BoardMark>,
    /// The marks of which nothing shows, as they were typed.
    pub unseen: Vec<String>,
    /// The ghosts that lie on a defect or a given tile, as they were typed.
    misplaced_ghosts: Vec<String>,
    /// The alt text of each brace that shows.
    brace_descriptions: Vec<String>,
    /// The squares that have a dot, and those that have a cross.
    dots: FxHashSet<Cell>,
    crosses: FxHashSet<Cell>,
    signs: Arc<Signs>,
    /// The boxes around the dots in the gaps, in squares.
    gap_dots: OnceLock<Vec<Rect>>,
    /// The tiling when the marks were made. Text is placed for it, and so stays put in the frames
    /// that show fewer tiles.
    tiling: Option<Tiling>,
    /// How many of the marks on the board have text.
    text_count: usize,
    has_text_size: bool,
    layouts: Layouts,
}

/// A mark that lies on the board's squares.
#[derive(Clone)]
struct BoardMark {
    kind: Kind,
    pen: Pen,
    words: Words,
    /// The side on which the author wants the text.
    text_side: Option<Side>,
}

/// What a mark is, and where on the board.
#[derive(Clone)]
enum Kind {
    Label(Cell),
    /// A label that shows once its tile is laid.
    TileLabel(Placement),
    Dot(Cell),
    Cross(Cell),
    /// A tile that might go somewhere, and its squares.
    Ghost(Triomino, Area),
    /// An outline around some rectangles, which leaves the tiles in sight.
    Region(Area),
    /// A filled rectangle, which hides the tiles.
    Block(Window),
    /// A line between the centres of two squares, which is an arrow if it has a head.
    Line {
        from: Cell,
        to: Cell,
        has_head: bool,
    },
}

impl Marks {
    pub fn new(view: &BoardView, design: &Design) -> Result<Self> {
        let given = &design.style.excerpt.mark;
        if given.len() > MARKS {
            let count = grouped(given.len() as u64);
            let most = grouped(MARKS as u64);
            return Err(Error::limit(catalogued!("too-many-marks", most, count))
                .hint(catalogued!("too-many-marks-hint")));
        }
        let mut marks = Self {
            tiling: Some(view.tiling.clone()),
            has_text_size: design.has_text_size(),
            ..Self::default()
        };
        let mut braces = Vec::new();
        let of_tiles = tile_texts(&view.tiling);
        // Each mark as it was typed, whether it shows, and its position if it is on the board.
        let mut typed = Vec::new();
        for mark in of_tiles.iter().chain(given) {
            let position = marks.on_board.len();
            let added = marks.add(mark, view, design, &mut braces);
            let is_shown = added.map_err(|error| mark.explain(error))?;
            typed.push((mark, is_shown, (position < marks.on_board.len()).then_some(position)));
        }

        let buried = burial::buried(&marks.on_board, view.window);
        let mut taken = None;
        for (mark, is_shown, position) in typed {
            if !is_shown || position.is_some_and(|position| buried[position]) {
                marks.unseen.push(mark.to_string());
            } else if let Some(position) = position
                && let Kind::Ghost(tile, _) = marks.on_board[position].kind
            {
                let taken = taken.get_or_insert_with(|| taken_squares(view.tiling.board()));
                if tile.cells().iter().any(|cell| taken.contains(cell)) {
                    marks.misplaced_ghosts.push(mark.to_string());
                }
            }
        }
        let all = std::mem::take(&mut marks.on_board);
        for (mark, _) in all.into_iter().zip(buried).filter(|&(_, is_buried)| !is_buried) {
            marks.keep(mark, view);
        }
        if marks.text_count > 0 {
            marks.signs = Arc::new(Signs::default().and(faults::signs(&view.faults)));
        }
        Ok(Self { braces: Braces::new(braces).against(|side| view.skyline(side)), ..marks })
    }

    /// Adds a mark to those on the board or to `braces`, and returns whether any of it shows.
    fn add(
        &mut self,
        mark: &Mark,
        view: &BoardView,
        design: &Design,
        braces: &mut Vec<Brace>,
    ) -> Result<bool> {
        let board = view.tiling.board();
        let subject = view.subject.map(|cell| (board, cell));
        let prose = design.prose(&mark.text, |text| template::for_square(text, subject))?;
        let words = Words::new(prose, design)?;
        let text = words.paragraph.clone();
        let colour = mark.pen.colour.map(|colour| design.style.look.theme().shown(colour));
        let pen = Pen { colour, ..mark.pen };

        let square = |named: Defect| named.square_on(board);
        let kind = match mark.site {
            Site::Label(at) => Kind::Label(square(at)?),
            Site::TileLabel(ref tile) => {
                Kind::TileLabel(numbered_tile(&view.tiling, tile.on(board)?, "label")?)
            }
            Site::Dot(at) => Kind::Dot(square(at)?),
            Site::Cross(at) => Kind::Cross(square(at)?),
            Site::Ghost([first, second, third]) => {
                let mut cells = [square(first)?, square(second)?, square(third)?];
                cells.sort_unstable();
                let tile = Triomino::covering(&cells)
                    .ok_or_else(|| Error::input(catalogued!("ghost-not-an-l")))?;
                Kind::Ghost(tile, Area::new(cells.map(|cell| Window::new(cell, 1, 1)).into()))
            }
            Site::Region(ref crops) => {
                let rectangles = crops.iter().map(|crop| crop.on(board));
                Kind::Region(Area::new(rectangles.collect::<Result<_>>()?))
            }
            Site::Block(crop) => Kind::Block(crop.on(board)?),
            Site::Arrow(from, to) | Site::Line(from, to) => {
                let (from, to) = (square(from)?, square(to)?);
                if from == to {
                    return Err(Error::input(catalogued!("mark-needs-two")));
                }
                Kind::Line { from, to, has_head: matches!(mark.site, Site::Arrow(..)) }
            }
            Site::Brace(side, range) => {
                let lines = match range {
                    Some(range) => range.on(board, side.is_horizontal())?,
                    None => view.extent(side),
                };
                let Some(brace) = view.brace(side, &lines, text, pen) else { return Ok(false) };
                let description = with_text(describe_brace(side, lines, view), &brace.text, view);
                self.brace_descriptions.push(description);
                braces.push(brace);
                return Ok(true);
            }
            // The view has its gaps already, as far as they lie in its window.
            Site::Gap(axis, range) => {
                let is_of_columns = axis == Axis::Cols;
                let lines = if is_of_columns { &view.geometry.cols } else { &view.geometry.rows };
                let (gap, all) = (range.on(board, is_of_columns)?, lines.all());
                return Ok(gap.start < all.end && all.start < gap.end);
            }
        };
        let is_shown = kind.shows_in(view, &view.tiling);
        self.on_board.push(BoardMark { kind, pen, words, text_side: mark.text_side });
        Ok(is_shown)
    }

    /// Keeps a mark that no block buries.
    fn keep(&mut self, mark: BoardMark, view: &BoardView) {
        let is_shown = mark.kind.shows_in(view, &view.tiling);
        self.text_count += usize::from(is_shown && !mark.words.paragraph.is_blank());
        match mark.kind {
            Kind::Dot(cell) => self.dots.extend([cell]),
            Kind::Cross(cell) => self.crosses.extend([cell]),
            _ => {}
        }
        self.on_board.push(mark);
    }

    /// The marks on the board of which something shows in a view.
    fn shown_in(&self, view: &BoardView) -> impl Iterator<Item = &BoardMark> {
        self.on_board.iter().filter(|mark| mark.kind.shows_in(view, &view.tiling))
    }

    /// The rectangles of the regions that show.
    pub fn regions(&self, view: &BoardView) -> impl Iterator<Item = Window> {
        self.shown_in(view).flat_map(|mark| match &mark.kind {
            Kind::Region(area) => area.rectangles.clone(),
            _ => Vec::new(),
        })
    }

    /// The needs of the marks' text. It never shrinks so far that it could not be read.
    pub fn needs(&self, scale: Scale) -> Needs {
        let own = if self.text_count > 0 { Needs::text(scale.em) } else { Needs::default() };
        own.and(self.braces.needs(scale))
    }

    /// The places of the marks' text, unless none is to be placed.
    fn layout(&self, view: &BoardView, scale: Scale) -> Option<Arc<TextLayout>> {
        // A figure is first fitted without its text.
        if scale.em == Px::ZERO || self.text_count == 0 {
            return None;
        }
        let tiling = self.tiling.as_ref()?;
        let axes = view.axes.envelope(scale).around;
        let scale =
            if self.is_crowded() { crowded_scale(view, scale, self.has_text_size) } else { scale };
        Some(
            self.layouts
                .get(view, scale, axes, || TextLayout::new(self, view, tiling, scale, axes)),
        )
    }

    fn is_crowded(&self) -> bool {
        self.text_count > MOST_UNCROWDED
    }

    /// The envelope of a board with its axes and any text outside them. Braces go around this.
    pub fn inside_braces(&self, view: &BoardView, scale: Scale) -> Envelope {
        let axes = view.axes.envelope(scale);
        // A board of no size is never drawn. It only has to show that its text would need space.
        if scale.square == Px::ZERO && self.text_count > 0 {
            return Envelope { around: axes.around + Insets::uniform(scale.em.0), ..axes };
        }
        self.layout(view, scale).map_or(axes, |layout| Envelope { around: layout.around, ..axes })
    }

    /// The rectangles that blocks hide.
    pub fn blocks(&self) -> Vec<Window> {
        let window =
            |mark: &BoardMark| if let Kind::Block(it) = mark.kind { Some(it) } else { None };
        self.on_board.iter().filter_map(window).collect()
    }

    /// Whether any mark lies on the board, and so may reach over its edge.
    pub fn has_any_on_board(&self) -> bool {
        !self.on_board.is_empty()
    }

    /// Whether a label, a dot or a cross stands on a square at some scale.
    pub fn occupy(&self, cell: Cell, view: &BoardView, scale: Scale) -> bool {
        self.has_symbol_on(cell)
            || self.layout(view, scale).is_some_and(|layout| layout.labelled.contains(&cell))
    }

    /// Whether a dot or a cross stands on a square.
    pub fn has_symbol_on(&self, cell: Cell) -> bool {
        self.dots.contains(&cell) || self.crosses.contains(&cell)
    }
}

/// A label for each tile that was placed by hand with a text.
fn tile_texts(tiling: &Tiling) -> Vec<Mark> {
    let board = tiling.board();
    let mut labels = Vec::new();
    for (tile, look) in board.looks().iter().filter(|(_, look)| !look.text.is_empty()) {
        if let Some(placement) = tiling.whole().tile_at(tile.elbow()) {
            labels.push(Mark::tile_label(placement.number, &look.text));
        }
    }
    labels
}

impl BoardView {
    /// This view, which has its marks already, with a figure's own braces among the user's.
    pub fn with_braces(self, own: impl IntoIterator<Item = Brace>) -> Self {
        let braces = self.marks.braces.and(own).against(|side| self.skyline(side));
        Self { marks: Arc::new(Marks { braces, ..Marks::clone(&self.marks) }), ..self }
    }

    /// The ghosts that lie on a defect or a given tile, as they were typed.
    pub fn misplaced_ghosts(&self) -> &[String] {
        &self.marks.misplaced_ghosts
    }
}

/// The squares on which no tile could go: the defects, and those of the given tiles.
fn taken_squares(board: &Board) -> FxHashSet<Cell> {
    let of_tiles = board.given().iter().flat_map(|(_, tile)| tile.cells());
    of_tiles.chain(board.defects().iter().copied()).collect()
}

impl Kind {
    fn is_label(&self) -> bool {
        matches!(self, Self::Label(_) | Self::TileLabel(_))
    }

    /// Whether the mark is the label of one square.
    fn is_of_square(&self) -> bool {
        matches!(self, Self::Label(_))
    }

    /// Whether the mark's text belongs on it, rather than beside it.
    fn has_home(&self) -> bool {
        !matches!(self, Self::Dot(_) | Self::Cross(_) | Self::Line { .. })
    }

    /// Whether text that touches the mark from outside could be taken for that of something else.
    fn needs_leader(&self, chosen_side: Option<Side>) -> bool {
        self.is_label() || (self.has_home() && chosen_side.is_none())
    }

    /// Whether any of the mark shows in a view, when that has the tiles of `tiling`.
    fn shows_in(&self, view: &BoardView, tiling: &Tiling) -> bool {
        match *self {
            Self::Label(cell) | Self::Dot(cell) | Self::Cross(cell) => view.geometry.shows(cell),
            Self::TileLabel(tile) => {
                tiling.shows(&tile) && tile.cells().iter().any(|&cell| view.geometry.shows(cell))
            }
            Self::Ghost(_, ref area) | Self::Region(ref area) => {
                area.rectangles.iter().any(|&window| view.geometry.shows_any(window))
            }
            Self::Block(window) => view.geometry.shows_any(window),
            Self::Line { from, to, .. } => {
                // These coordinates are in squares.
                let corner = |cell: Cell| Point::new(cell.col.into(), cell.row.into());
                let between_centres = Line::new(corner(from), corner(to)) + Vec2::splat(0.5);
                let size = Size::new(view.window.cols.into(), view.window.rows.into());
                let shown = Rect::from_origin_size(corner(view.window.corner), size);
                Window::around([from, to]).is_some_and(|around| view.geometry.shows_any(around))
                    && clipped(between_centres, shown).is_some()
            }
        }
    }
}
