//! One board: a figure by itself, and the building block of most others.
//!
//! The squares and tiles are a *mosaic* of the scene, which asks `tiles.rs` for each row when a
//! back end needs it and gets its paint from `skin.rs`. So drawing costs the same for a board of
//! any size. Gaps split it into several, which `geometry.rs` places. The other files add ordinary
//! shapes and text over the mosaic.

mod alt;
mod axes;
mod defect_mark;
pub mod faults;
mod gaps;
mod geometry;
mod given;
mod hidden;
mod hole;
mod marks;
pub mod outlines;
mod painted;
mod rim;
mod ring;
mod sides;
mod skin;
mod statement;
mod tiles;

use std::sync::Arc;

use axes::AxisLabels;
use gaps::GapMark;
use geometry::Geometry;
use given::{NameLabels, OwnFills};
use hidden::Hidden;
use kurbo::Vec2;
use marks::Marks;
pub use marks::Sign;
pub use painted::PaintedBoard;
use ring::Ring;
use skin::Widths;
use tiles::Tiles;

use super::series::Series;
use crate::board::attempt::Fault;
use crate::board::{Board, Cell, Window};
use crate::colour::{Colouring, Colours};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::language::Language;
use crate::layout::{Canvas, Design, Envelope, Needs, Px, Scale, SpanSize};
use crate::message::catalogued;
use crate::option::Key;
use crate::scene::mosaic::{OpenSides, Revision};
use crate::scene::{Font, Item, Mosaic};
use crate::style::{DefectMark, Inks, Labels, Rgb, Side};
use crate::tile::{Placement, Tiling};
use crate::words::grouped;

/// No picture can show the tiles along a longer edge of a block.
const MOST_SEARCHED_EDGE: u64 = 1 << 20;
/// The most that a tile's number takes of the inside of a square: as its font size, and in width.
const NUMBER_SIZE: f64 = 0.66;
const NUMBER_WIDTH: f64 = 0.84;

/// A window of a tiling, with all that is needed to draw it. It is cheap to clone.
#[derive(Clone)]
pub struct BoardView {
    pub tiling: Tiling,
    /// The index of each tile's colour.
    pub colours: Colours,
    /// The fill for each of those indices, and then the colours that were asked for given tiles.
    pub fills: Arc<[Rgb]>,
    /// The squares that are shown, together with those in any gaps.
    pub window: Window,
    /// Which of those squares are shown, and where.
    pub geometry: Geometry,
    /// What is wrong with the tiling, if it is a pupil's attempt.
    pub faults: Arc<[Fault]>,
    /// The square that the figure is about. By default it is the first defect.
    pub subject: Option<Cell>,
    /// In a board that is cut from a larger one, the colour of the tile that covers the defect.
    pub defect_colour: Option<u8>,
    /// By default, walls are no wider than they would be on squares of this side.
    pub largest_square_for_walls: Px,
    /// Whether each tile shows its number.
    pub has_numbers: bool,
    /// Whether some frames cross the squares that the recursion treats as missing.
    pub crosses_holes: bool,
    pub language: Language,
    /// How this view differs from the frame before it, which saves a back end some work.
    pub revision: Option<Revision>,
    /// The tiles that stand out while the others fade, sorted by number.
    highlighted: Vec<Placement>,
    /// Whether the squares are light and dark, as on a chessboard.
    is_chequered: bool,
    axes: AxisLabels,
    marks: Arc<Marks>,
    own_fills: Arc<OwnFills>,
    names: Arc<NameLabels>,
    hidden: Arc<Hidden>,
    gap_marks: Arc<[GapMark]>,
    defect_mark: DefectMark,
    /// Whether lines that are heavier than walls may lie on the board's edge.
    has_outlines: bool,
}

/// The tile that the user has named by its number. `verb` says what is to be done to it.
fn numbered_tile(tiling: &Tiling, number: u64, verb: &str) -> Result<Placement> {
    tiling.numbered(number).ok_or_else(|| {
        let hint = match tiling.tile_count() {
            0 => catalogued!("unsolved-has-given"),
            count => {
                catalogued!("show-tile-numbers", all = grouped(count))
            }
        };
        Error::input(catalogued!("no-such-tile", number, english_verb = verb)).hint(hint)
    })
}

impl BoardView {
    /// A view in the design's look, without its marks.
    pub fn new(
        tiling: &Tiling,
        colours: &Colours,
        window: Window,
        design: &Design,
    ) -> Result<Self> {
        let style = &design.style;
        let board = tiling.board();
        let mut fills = design.inks.palette.fills(colours.colouring, colours.count)?;
        let own_fills = given::own_fills(board, &mut fills, design)?;
        let has_numbers = style.look.labels() == Labels::Number;
        let names = if has_numbers {
            NameLabels::new(tiling, window, design)?
        } else {
            NameLabels::default()
        };
        let mut highlighted = Vec::new();
        for number in style.excerpt.highlighted(board)? {
            let tile = numbered_tile(tiling, number, "highlight");
            highlighted.push(tile.map_err(|error| error.about(Key::HIGHLIGHT))?);
        }
        Ok(Self {
            tiling: tiling.clone(),
            colours: colours.clone(),
            fills: fills.into(),
            window,
            geometry: Geometry::whole(window),
            faults: Arc::default(),
            subject: board.defects().first().copied(),
            defect_colour: None,
            largest_square_for_walls: Px::INFINITY,
            has_numbers,
            crosses_holes: false,
            language: design.language.clone(),
            revision: None,
            has_outlines: !highlighted.is_empty(),
            highlighted,
            is_chequered: style.look.chequer(),
            axes: AxisLabels::new(style.look.axes(), board, window, &design.font)?,
            marks: Arc::default(),
            own_fills: own_fills.into(),
            names: names.into(),
            hidden: Arc::default(),
            gap_marks: Arc::default(),
            defect_mark: style.look.defect_mark(),
        })
    }

    /// A board with only its given tiles.
    pub fn blank(board: &Board, window: Window, design: &Design, job: &Job) -> Result<Self> {
        let tiling = Tiling::as_given(board)?;
        Self::new(&tiling, &Colours::new(&tiling, Colouring::Four, job)?, window, design)
    }

    /// Another tiling in the look of this view, whole and without axes or highlights.
    pub fn showing(&self, tiling: Tiling, colours: Colours) -> Self {
        let window = tiling.board().bounds();
        Self {
            subject: tiling.board().defects().first().copied(),
            tiling,
            colours,
            window,
            geometry: Geometry::whole(window),
            axes: AxisLabels::none(window),
            highlighted: Vec::new(),
            ..self.clone()
        }
    }

    /// This view with the marks of a design. Their text speaks of the subject that the view has
    /// now.
    pub fn with_marks(mut self, design: &Design) -> Result<Self> {
        // The gaps come first, since they decide where the other marks lie.
        let gaps = gaps::resolve(&self, design);
        let (gap_marks, geometry) = gaps.map_err(|error| error.in_option(Key::MARK))?;
        self.gap_marks = gap_marks.into();
        self.axes.geometry = geometry.clone();
        self.geometry = geometry;
        let marks = Marks::new(&self, design).map_err(|error| error.in_option(Key::MARK))?;
        let has_outlines = self.has_outlines || marks.has_any_on_board();
        let hidden = Arc::new(Hidden::new(marks.blocks()));
        Ok(Self { marks: Arc::new(marks), hidden, has_outlines, ..self })
    }

    /// The marks of which nothing shows, as they were typed.
    pub fn hidden_marks(&self) -> &[String] {
        &self.marks.unseen
    }

    pub fn is_under_block(&self, cell: Cell) -> bool {
        self.hidden.has(cell)
    }

    /// The first defect that a block hides.
    pub fn defect_under_block(&self) -> Option<Cell> {
        self.tiling.board().defects().iter().copied().find(|&cell| self.hidden.has(cell))
    }

    /// The first highlighted tile that blocks hide.
    pub fn highlight_under_block(&self) -> Option<&Placement> {
        self.highlighted.iter().find(|tile| self.hidden.has_all_of(tile.triomino))
    }

    /// Whether a tile that shows goes on under a block.
    pub fn has_cut_tile(&self) -> bool {
        let is_cut = |cell: Cell| {
            self.tiling.tile_at(cell).is_some_and(|tile| !self.hidden.has_all_of(tile.triomino))
        };
        let sides = [Side::Top, Side::Bottom, Side::Left, Side::Right];
        let blocks = self.marks.blocks();
        let edges =
            blocks.iter().flat_map(|&block| sides.map(|side| rim::outermost_squares(block, side)));
        let mut shown =
            edges.flat_map(|edge| self.geometry.stretches().map(move |it| edge.intersect(it)));
        shown.any(|edge| edge.area() <= MOST_SEARCHED_EDGE && edge.cells().any(is_cut))
    }

    /// This view with a margin that is wide enough for [`outlines`] on the board's edge.
    pub fn with_space_for_outlines(self) -> Self {
        Self { has_outlines: true, ..self }
    }

    fn defect_fill(&self, inks: &Inks) -> Rgb {
        let of_tile = self.defect_colour.and_then(|colour| self.fills.get(usize::from(colour)));
        of_tile.copied().unwrap_or(inks.defect)
    }

    /// The ring that defects get on squares of this side, if they get one.
    fn ring(&self, square: Px) -> Option<Ring> {
        if self.defect_mark == DefectMark::None || self.subject.is_none() {
            return None;
        }
        Ring::new(self.geometry.size(), square)
    }

    /// The one size of all the tiles' labels, at which `largest_number` and every name fit inside a
    /// square.
    fn number_size(&self, largest_number: u64, widths: Widths, scale: Scale, font: &Font) -> Px {
        // The width is that of the power of ten with as many digits.
        let width_in_ems = font.number(10_u64.pow(largest_number.max(1).ilog10())).width;
        let inside = scale.square - 2.0 * widths.inset() - widths.wall;
        let fitting = (NUMBER_WIDTH * inside / width_in_ems).min(self.names.largest_size(inside));
        scale.text_within((NUMBER_SIZE * inside).min(fitting))
    }

    /// The needs of the squares and tiles alone, if no tile's number were above `largest_number`.
    pub fn tile_needs(&self, largest_number: u64, scale: Scale, design: &Design) -> Needs {
        let widths = Widths::new(self, scale, design);
        let needs = skin::needs(widths, design);
        if !self.has_numbers {
            return needs;
        }
        needs.and(Needs::text(self.number_size(largest_number, widths, scale, &design.font)))
    }

    /// The needs of the names of the rows and columns.
    fn axis_needs(&self, scale: Scale) -> Needs {
        self.axes.needs(scale)
    }

    /// The needs of [`Self::paint`].
    pub fn board_needs(&self, scale: Scale, design: &Design) -> Needs {
        self.tile_needs(self.tiling.last_number(), scale, design).and(self.axis_needs(scale))
    }

    /// A canvas whose origin is the board's corner, past any axes and braces.
    fn at_board<'a>(&self, canvas: &'a mut Canvas) -> Canvas<'a> {
        canvas.shifted(self.envelope(0, canvas.scale).core_corner().to_vec2())
    }

    /// Paints all but the marks, which go over whatever else a figure draws on the board.
    pub fn paint(&self, canvas: &mut Canvas) -> Result<PaintedBoard> {
        self.paint_at_origin(&mut self.at_board(canvas))
    }

    /// The same as [`Self::paint`], with the board's own corner at the canvas's origin.
    pub fn paint_at_origin(&self, canvas: &mut Canvas) -> Result<PaintedBoard> {
        let board = self.tiling.board();
        let geometry = self.geometry.clone();
        let painted = PaintedBoard { mosaic: self.mosaic(canvas)?, scale: canvas.scale, geometry };
        canvas.describe(|| self.statement());
        for stretch in painted.stretches() {
            let patches = rim::patches(board, &stretch, canvas.extent.size.to_rect());
            canvas.add(Item::Mosaic(stretch));
            canvas.add_all(patches);
        }
        self.names.paint(self, &painted, canvas);
        self.paint_outlines(&painted, canvas);
        self.paint_defects(&painted, canvas);
        faults::paint(&self.faults, board.defects(), &painted, canvas);
        self.axes.draw(board, canvas)?;
        Ok(painted)
    }

    fn mosaic(&self, canvas: &Canvas) -> Result<Mosaic> {
        let Canvas { design, scale, origin, .. } = *canvas;
        let widths = Widths::new(self, scale, design);
        let skin = skin::skin(self, widths, scale, design)?;
        let mut labels = None;
        if self.has_numbers {
            let size = self.number_size(self.tiling.last_number(), widths, scale, &design.font);
            canvas.check_legible(size)?;
            labels = Some((design.font.clone(), size.0));
        }
        Ok(Mosaic {
            grid: Arc::new(Tiles::new(self.clone())),
            window: self.window,
            origin: origin + Vec2::splat(widths.pixel_offset(scale).0),
            pitch: scale.square.0,
            skin: Arc::new(skin),
            labels,
            open: OpenSides::default(),
        })
    }

    /// Draws the cuts of the recursion, if the style asks for them, and outlines highlighted tiles.
    fn paint_outlines(&self, painted: &PaintedBoard, canvas: &mut Canvas) {
        let Design { style, inks, .. } = canvas.design;
        if style.look.quadrants()
            && let Some(order) = self.tiling.levels().map(u32::from)
        {
            let levels = style.excerpt.depth.unwrap_or(order.saturating_sub(1)).max(1);
            canvas.add_all(outlines::cuts(painted, order, levels, inks.accent));
        }
        for tile in &self.highlighted {
            let is_in_sight =
                tile.triomino.lies_within(self.window) && !self.hidden.has_all_of(tile.triomino);
            if self.tiling.shows(tile) && is_in_sight {
                canvas.add(outlines::tile(painted, tile.triomino, inks.text));
            }
        }
    }

    /// Draws the cross or the dot on each defect, and the rings around tiny ones.
    fn paint_defects(&self, painted: &PaintedBoard, canvas: &mut Canvas) {
        let fill = self.defect_fill(&canvas.design.inks);
        let mut centres = Vec::new();
        for &cell in self
            .tiling
            .board()
            .defects()
            .iter()
            .filter(|&&cell| self.geometry.shows(cell) && !self.hidden.has(cell))
        {
            let centre = painted.centre_of(cell);
            if !self.marks.has_symbol_on(cell) {
                canvas.add_all(defect_mark::shape(self.defect_mark, centre, fill, painted));
            }
            centres.push(centre);
        }
        if let Some(ring) = self.ring(canvas.scale.square) {
            canvas.add_all(ring.around(centres, fill));
        }
    }

    /// Paints the user's marks and braces. The canvas is the one that [`Self::paint`] was given.
    pub fn paint_marks(&self, painted: &PaintedBoard, canvas: &mut Canvas) -> Result<()> {
        let canvas = &mut self.at_board(canvas);
        self.paint_gaps(painted, canvas);
        self.marks.paint(self, painted, canvas)?;
        self.marks.braces.draw(self.marks.inside_braces(self, canvas.scale), canvas)
    }
}

impl Series for BoardView {
    fn size(&self) -> SpanSize {
        self.axes.size()
    }

    fn envelope(&self, _: usize, scale: Scale) -> Envelope {
        self.marks.braces.around(self.marks.inside_braces(self, scale), scale)
    }

    fn needs(&self, scale: Scale, design: &Design) -> Needs {
        self.board_needs(scale, design).and(self.marks.needs(scale))
    }

    fn squares(&self) -> u64 {
        u64::from(self.geometry.rows.length()) * u64::from(self.geometry.cols.length())
    }

    fn overhang(&self, scale: Scale) -> Px {
        let edge = if self.has_outlines { scale.emphasis_width() } else { scale.wall_width() };
        let of_ring = self.ring(scale.square).map_or(Px::ZERO, Ring::outer_radius);
        of_ring.max(edge / 2.0 + Px(1.0))
    }

    fn draw(&self, _: usize, canvas: &mut Canvas) -> Result<()> {
        let painted = self.paint(canvas)?;
        self.paint_marks(&painted, canvas)
    }

    fn describe(&self) -> String {
        self.alt()
    }

    fn subject(&self) -> Option<(&Board, Cell)> {
        Some((self.tiling.board(), self.subject?))
    }
}
