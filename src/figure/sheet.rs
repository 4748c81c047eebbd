//! The figures of `sheet`: a board for every position of the defect, side by side or one after
//! another.

use std::sync::Arc;

use super::board::BoardView;
use super::series::Series;
use super::sketch::Sketch;
use super::{Arrangement, Figure, compose};
use crate::board::{Board, Cell, Window};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::language::{Language, say};
use crate::layout::{Canvas, Design, Medium, Mm, Needs, Px, Scale, Span, SpanSize};
use crate::limits::{LISTED_SQUARES, PAPER_SIDE, STORED_SQUARES};
use crate::message::catalogued;
use crate::scene::Document;
use crate::style::Length;
use crate::tile::{Positions, Tiling};
use crate::words::grouped;

/// The smallest square that is worth printing, in points: 0.7 mm.
const LEAST_PRINTED_SQUARE: f64 = 2.0;
/// The width of A4 within its margins.
const PAGE_WIDTH: Mm = Mm(190.0);
/// By default, squares are this large, which gives them space for walls and the defect's mark.
const CLEAR_SQUARE: Px = Px(8.0);
/// By default, squares are made smaller rather than make a sheet longer than this.
const LONGEST_SIDE: Px = Px(9000.0);

/// A small board for each position of the defect, as on a photographer's contact sheet.
pub struct ContactSheet {
    /// The board without the defect that moves.
    board: Board,
    language: Language,
    /// Each position and its board, in reading order. A position with no tiling has a blank board.
    views: Vec<(Cell, BoardView)>,
}

impl ContactSheet {
    pub fn new(
        positions: &Positions,
        shuffle: Option<u64>,
        design: &Design,
        job: &Job,
    ) -> Result<Arc<Self>> {
        let board = positions.board();
        if board.free_squares() * board.bounds().area() > STORED_SQUARES {
            let most = grouped(STORED_SQUARES);
            return Err(Error::limit(catalogued!("sheet-too-large", most))
                .hint(catalogued!("sheet-too-large-hint")));
        }
        let cells: Vec<Cell> = positions.all().collect();
        let views = positions.map(&cells, job, |cell, job| {
            let view = match positions.tiling(cell, shuffle, job)? {
                Some(tiling) => {
                    Figure::new(&tiling).style(design.style.clone()).view(design, job)?
                }
                None => BoardView::blank(&positions.with(cell)?, board.bounds(), design, job)?,
            };
            Ok((cell, view))
        })?;
        Ok(Arc::new(Self { board: board.clone(), language: design.language.clone(), views }))
    }

    pub fn first_tiling(&self) -> &Tiling {
        &self.views[0].1.tiling
    }

    /// The whole sheet as one picture, in which each board stands where its defect does.
    pub fn sheet(self: &Arc<Self>) -> Sketch {
        self.in_blocks(self.board.rows().max(self.board.cols()))
    }

    /// The sheet on paper. The rows and columns of boards on a page are halved until they are large
    /// enough to see, and few enough to fit.
    pub fn pages(self: &Arc<Self>, design: &Design) -> Result<Arc<dyn Document>> {
        let mut design = design.clone();
        let mut block_side = self.board.rows().max(self.board.cols());
        loop {
            let sheet = Arc::new(self.in_blocks(block_side));
            let squares = sheet.size().in_squares();
            let document =
                compose(sheet, &design, Arrangement::Frames { delay: None }, Medium::Paper)?;
            let page = document.extent().points();
            let square = (page.width / squares.width).min(page.height / squares.height);
            let size = &mut design.style.size;
            let is_large_enough = size.cell.is_some() || square >= LEAST_PRINTED_SQUARE;
            let fits = page.max_side() <= PAPER_SIDE && document.squares() <= LISTED_SQUARES;
            if block_side == 1 || (is_large_enough && fits && document.meets_needs) {
                return Ok(document);
            }
            // A larger page is tried before more pages are.
            if size.cell.is_none() && size.width.is_none() && size.height.is_none() {
                size.width = Some(Length::mm(PAGE_WIDTH.0));
            } else {
                block_side = block_side.div_ceil(2);
            }
        }
    }

    /// The positions in blocks of up to `side` rows and columns, in reading order.
    fn blocks(&self, side: u32) -> Vec<Window> {
        let bounds = self.board.bounds();
        let mut blocks = Vec::new();
        for row in (0..bounds.rows).step_by(side as usize) {
            for col in (0..bounds.cols).step_by(side as usize) {
                blocks.push(Window::new(Cell::new(row, col), side, side).intersect(bounds));
            }
        }
        blocks
    }

    /// The sheet with a part for each block of up to `side` rows and columns of boards.
    fn in_blocks(self: &Arc<Self>, side: u32) -> Sketch {
        let blocks = self.blocks(side);
        let captions: Vec<String> = match blocks.len() {
            1 => vec![String::new()],
            _ => blocks.iter().map(|&block| self.caption(block)).collect(),
        };
        let has_blanks = self.views.iter().any(|(_, view)| view.tiling.has_free_squares());
        let legend = if has_blanks { say!(self.language, "sheet-blanks") } else { String::new() };
        let alt = say!(self.language, "sheet", kind = self.board.kind(), size = self.board.size());

        let board_size = self.views[0].1.size();
        let gap = Span::squares((board_size.in_squares().min_side() / 8.0).ceil());
        let step = board_size.grown(gap, gap);
        let size = SpanSize {
            width: step.width * f64::from(blocks[0].cols) - gap,
            height: step.height * f64::from(blocks[0].rows) - gap,
        };
        let squares = blocks[0].area() * self.board.bounds().area();
        let filling_square = (LONGEST_SIDE / size.in_squares().max_side()).floor();

        // The boards differ in their needs only by the length of their tiles' numbers.
        let all_views = self.views.iter().map(|(_, view)| view);
        let neediest = all_views.max_by_key(|view| view.tiling.last_number()).cloned();
        let needs = move |scale, design: &Design| {
            neediest.as_ref().map(|view| view.board_needs(scale, design)).unwrap_or_default()
        };
        let sheet = self.clone();
        Sketch::new(size, alt, needs, move |part, canvas| sheet.draw(blocks[part], step, canvas))
            .with_squares(squares)
            .with_least_default_square(filling_square.max(Px(1.0)).min(CLEAR_SQUARE))
            .with_parts(captions)
            .with_legend(legend)
    }

    fn caption(&self, block: Window) -> String {
        let numbering = self.board.numbering;
        let first = numbering.name(block.corner);
        let last = numbering.name(block.corner.offset(block.rows - 1, block.cols - 1));
        say!(self.language, "sheet-part", first = first, last = last)
    }

    /// Draws the boards of a block. `step` is the distance from one board to the next.
    fn draw(&self, block: Window, step: SpanSize, canvas: &mut Canvas) -> Result<()> {
        let step = canvas.scale.size(step);
        for (cell, view) in self.views.iter().filter(|(cell, _)| block.contains(*cell)) {
            let left = f64::from(cell.col - block.corner.col) * step.width;
            let top = f64::from(cell.row - block.corner.row) * step.height;
            view.paint(&mut canvas.shifted((left, top)))?;
        }
        Ok(())
    }

    /// An animation in which the defect walks over the squares that have a tiling. Every second row
    /// is walked backwards, so that the defect never jumps across the board.
    pub fn tour(&self) -> Result<Tour> {
        let mut stops: Vec<_> =
            self.views.iter().filter(|(_, view)| !view.tiling.has_free_squares()).collect();
        if stops.is_empty() {
            return Err(Error::impossible(catalogued!("no-position-works"))
                .hint(catalogued!("no-position-works-hint")));
        }
        for row in stops.chunk_by_mut(|(a, _), (b, _)| a.row == b.row).skip(1).step_by(2) {
            row.reverse();
        }
        Ok(Tour { views: stops.into_iter().map(|(_, view)| view.clone()).collect() })
    }
}

/// The frames of the defect's walk. There is at least one, and all have the size of the first.
pub struct Tour {
    views: Vec<BoardView>,
}

impl Series for Tour {
    fn len(&self) -> usize {
        self.views.len()
    }

    fn size(&self) -> SpanSize {
        self.views[0].size()
    }

    fn needs(&self, scale: Scale, design: &Design) -> Needs {
        self.views[0].needs(scale, design)
    }

    fn squares(&self) -> u64 {
        self.views[0].squares()
    }

    fn overhang(&self, scale: Scale) -> Px {
        self.views[0].overhang(scale)
    }

    fn draw(&self, part: usize, canvas: &mut Canvas) -> Result<()> {
        self.views[part].draw(0, canvas)
    }

    fn describe(&self) -> String {
        let first = &self.views[0];
        let board = first.tiling.board();
        say!(first.language, "tour", kind = board.kind(), size = board.size())
    }
}
