//! One board: a figure by itself, and the building block of most others.

mod alt;
mod axes;
mod beacon;
pub mod faults;
mod marks;
pub mod pointers;
mod rim;
mod skin;
mod tiles;

use std::ops::Deref;
use std::sync::Arc;

use axes::Ruler;
use beacon::Ring;
use kurbo::Vec2;
use marks::Marks;
use tiles::Tiles;

use super::series::Series;
use crate::board::attempt::Fault;
use crate::board::{Board, Cell, Window};
use crate::colour::{Colouring, Colours};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::language::Language;
use crate::layout::{Area, Canvas, Design, Room, Scale};
use crate::scene::mosaic::Revision;
use crate::scene::{Item, Mosaic};
use crate::style::{DefectMark, Inks, Labels, Rgb};
use crate::tile::{Placement, Tiling};
use crate::words::grouped;

/// The most that a tile's number takes of the inside of a square: as its size, and in width.
const LABEL_SIZE: f64 = 0.66;
const LABEL_WIDTH: f64 = 0.84;

#[derive(Clone)]
pub struct BoardView {
    pub tiling: Tiling,
    pub colours: Colours,
    /// By colour.
    pub fills: Arc<[Rgb]>,
    pub window: Window,
    pub faults: Arc<[Fault]>,
    /// The square that the figure is about: at first, the first defect.
    pub subject: Option<Cell>,
    /// The colour of the tile that the defects are part of, in a board cut from a larger one.
    pub hole: Option<u8>,
    /// Walls are no wider than on squares of so many pixels.
    pub largest_walls: f64,
    pub labels: bool,
    pub language: Language,
    pub revision: Option<Revision>,
    /// By number.
    highlight: Vec<Placement>,
    chequer: bool,
    ruler: Ruler,
    marks: Arc<Marks>,
    defect_mark: DefectMark,
    is_pointed_at: bool,
}

/// A board on a page, to draw more over.
#[derive(Clone)]
pub struct Painted {
    pub mosaic: Mosaic,
    pub scale: Scale,
}

impl Deref for Painted {
    type Target = Mosaic;

    fn deref(&self) -> &Mosaic {
        &self.mosaic
    }
}

/// The tile that the user wants to do something to.
fn numbered(tiling: &Tiling, number: u64, verb: &str) -> Result<Placement> {
    tiling.numbered(number).ok_or_else(|| {
        Error::input(format!("there is no tile {number} to {verb}")).hint(
            match tiling.tile_count() {
                0 => "an unsolved board has only its given tiles".into(),
                count => format!("--labels number shows the numbers of all {}", grouped(count)),
            },
        )
    })
}

impl BoardView {
    pub fn new(
        tiling: &Tiling,
        colours: &Colours,
        window: Window,
        design: &Design,
    ) -> Result<Self> {
        let (style, board) = (&design.style, tiling.board());
        let stressed = |&number: &u64| {
            numbered(tiling, number, "highlight").map_err(|error| error.about("highlight"))
        };
        Ok(Self {
            tiling: tiling.clone(),
            colours: colours.clone(),
            fills: design.inks.palette.fills(colours.colouring, colours.count)?.into(),
            window,
            faults: Arc::default(),
            subject: board.defects().first().copied(),
            hole: None,
            largest_walls: f64::INFINITY,
            labels: style.look.labels() == Labels::Number,
            language: design.language.clone(),
            revision: None,
            highlight: style.part.highlighted().iter().map(stressed).collect::<Result<_>>()?,
            chequer: style.look.chequer(),
            ruler: Ruler::new(style.look.axes(), board, window, &design.font)?,
            marks: Arc::default(),
            defect_mark: style.look.defect_mark(),
            is_pointed_at: !style.part.highlighted().is_empty(),
        })
    }

    /// A board with only its given tiles.
    pub fn blank(board: &Board, window: Window, design: &Design, job: &Job) -> Result<Self> {
        let tiling = Tiling::as_given(board)?;
        Self::new(&tiling, &Colours::new(&tiling, Colouring::Four, job)?, window, design)
    }

    /// The same look for another board, whole and without axes.
    pub fn showing(&self, tiling: Tiling, colours: Colours) -> Self {
        let (window, subject) =
            (tiling.board().bounds(), tiling.board().defects().first().copied());
        let ruler = Ruler::none(window);
        Self { tiling, colours, window, subject, ruler, highlight: Vec::new(), ..self.clone() }
    }

    /// With the marks of a design, whose text speaks of the subject that it has now.
    pub fn marked(self, design: &Design) -> Result<Self> {
        let marks = Marks::new(&self, design).map_err(|error| error.in_option("mark"))?;
        let is_pointed_at = self.is_pointed_at || marks.are_on_board();
        Ok(Self { marks: Arc::new(marks), is_pointed_at, ..self })
    }

    /// Those of its marks that do not show, as they were typed.
    pub fn hidden_marks(&self) -> &[String] {
        &self.marks.hidden
    }

    /// Leaves room around the board for [`pointers`].
    pub fn pointed_at(self) -> Self {
        Self { is_pointed_at: true, ..self }
    }

    fn defect_fill(&self, inks: &Inks) -> Rgb {
        self.hole
            .and_then(|colour| self.fills.get(usize::from(colour)).copied())
            .unwrap_or(inks.defect)
    }

    fn ring(&self, pitch: f64) -> Option<Ring> {
        Ring::new(self.window, pitch)
            .filter(|_| self.defect_mark != DefectMark::None && self.subject.is_some())
    }

    /// A canvas whose origin is the board's corner, past any axes and braces.
    fn at_board<'a>(&self, canvas: &'a mut Canvas) -> Canvas<'a> {
        canvas.shifted(self.room(0, canvas.scale).corner().to_vec2())
    }

    /// All but its marks, which go over whatever else a figure draws on it.
    pub fn paint(&self, canvas: &mut Canvas) -> Result<Painted> {
        self.paint_here(&mut self.at_board(canvas))
    }

    /// The same, with the board's own corner at the origin.
    pub fn paint_here(&self, canvas: &mut Canvas) -> Result<Painted> {
        let (board, Design { style, inks, font, .. }) = (self.tiling.board(), canvas.design);
        let (skin, phase) = skin::skin(self, canvas)?;
        let labels = self.labels.then(|| {
            let widest = font.number(10u64.pow(self.tiling.last_number().max(1).ilog10())).width;
            let inner =
                canvas.scale.square - 2.0 * skin.inset - skin.wall.map_or(0.0, |wall| wall.width);
            canvas
                .text_within((LABEL_SIZE * inner).min(LABEL_WIDTH * inner / widest))
                .map(|size| (font.clone(), size))
        });
        let mosaic = Mosaic {
            grid: Arc::new(Tiles::new(self.clone())),
            window: self.window,
            origin: canvas.origin + Vec2::splat(phase),
            pitch: canvas.scale.square,
            skin: Arc::new(skin),
            labels: labels.transpose()?,
        };
        canvas.add(Item::Mosaic(mosaic.clone()));
        let painted = Painted { mosaic, scale: canvas.scale };

        let mut shapes = rim::inside_page(board, &painted, canvas.extent.size.to_rect());
        if let Some(order) = self.tiling.levels().map(u32::from).filter(|_| style.look.quadrants())
        {
            let levels = style.part.depth.unwrap_or(order.saturating_sub(1)).max(1);
            shapes.extend(pointers::cuts(&painted, order, levels, inks.accent));
        }
        let stressed = self
            .highlight
            .iter()
            .filter(|tile| self.tiling.shows(tile) && tile.triomino.lies_within(self.window));
        shapes.extend(stressed.map(|tile| pointers::tile(&painted, tile.triomino, inks.text)));
        let defects = board.defects().iter().filter(|&&cell| self.window.contains(cell));
        let (centres, fill) = (
            Vec::from_iter(defects.clone().map(|&cell| painted.centre_of(cell))),
            self.defect_fill(inks),
        );
        let signed = defects.filter(|&&cell| !self.marks.occupy(cell));
        shapes.extend(signed.filter_map(|&cell| {
            beacon::mark(self.defect_mark, painted.centre_of(cell), fill, &painted)
        }));
        shapes.extend(
            self.ring(canvas.scale.square)
                .into_iter()
                .flat_map(|ring| ring.around(centres.clone(), fill)),
        );
        shapes.into_iter().for_each(|shape| canvas.add(shape));
        faults::paint(&self.faults, board.defects(), &painted, canvas);
        self.ruler.draw(board, canvas)?;
        Ok(painted)
    }

    pub fn mark(&self, painted: &Painted, canvas: &mut Canvas) -> Result<()> {
        let canvas = &mut self.at_board(canvas);
        self.marks.paint(self, painted, canvas)?;
        self.marks.braces.draw(self.ruler.room(canvas.scale), canvas)
    }
}

impl Series for BoardView {
    fn size(&self) -> Area {
        self.ruler.size()
    }

    fn room(&self, _: usize, scale: Scale) -> Room {
        self.marks.braces.around(self.ruler.room(scale), scale)
    }

    fn squares(&self) -> u64 {
        self.window.area()
    }

    fn overhang(&self, scale: Scale) -> f64 {
        let line = if self.is_pointed_at { scale.heavy() } else { scale.wall() };
        self.ring(scale.square).map_or(0.0, Ring::reach).max(line / 2.0 + 1.0)
    }

    fn draw(&self, _: usize, canvas: &mut Canvas) -> Result<()> {
        self.mark(&self.paint(canvas)?, canvas)
    }

    fn describe(&self) -> String {
        self.alt()
    }

    fn subject(&self) -> Option<(&Board, Cell)> {
        Some((self.tiling.board(), self.subject?))
    }
}
