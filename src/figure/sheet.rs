//! Every position of the defect: side by side, or one after another.

use std::sync::Arc;

use super::board::BoardView;
use super::series::Series;
use super::sketch::Sketch;
use super::{Arrangement, Figure, compose};
use crate::board::{Board, Cell, Window};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::language::{Language, say};
use crate::layout::{Area, Canvas, Design, Medium, Scale, Span};
use crate::limits::{LISTED_SQUARES, PAPER_SIDE, STORED_SQUARES};
use crate::scene::Document;
use crate::style::{Dimensions, Length};
use crate::tile::{Positions, Tiling};
use crate::words::grouped;

/// The smallest square that is worth printing, in points: 0.7 mm.
const SMALLEST_SQUARE: f64 = 2.0;
/// In millimetres: A4 within its margins.
const PAGE_WIDTH: f64 = 190.0;
/// In pixels: a square with room for walls and the defect's mark, and the side at which a sheet
/// does without them.
const CLEAR_SQUARE: f64 = 8.0;
const LONGEST_SIDE: f64 = 9000.0;

pub struct Contacts {
    board: Board,
    language: Language,
    /// In reading order. A position with no tiling has a blank board.
    views: Vec<(Cell, BoardView)>,
}

impl Contacts {
    pub fn new(
        positions: &Positions,
        shuffle: Option<u64>,
        design: &Design,
        job: &Job,
    ) -> Result<Arc<Self>> {
        let board = positions.board();
        if board.free_squares() * board.bounds().area() > STORED_SQUARES {
            let most = grouped(STORED_SQUARES);
            return Err(Error::limit(format!(
                "a sheet holds at most {most} squares: every tiling of 64×64"
            ))
            .hint("choose a smaller board, --map, or `triomino batch`"));
        }
        let views = positions.map(&Vec::from_iter(positions.all()), job, |cell, job| {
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

    /// Each board at its defect's place.
    pub fn sheet(self: &Arc<Self>) -> Sketch {
        self.in_blocks(self.board.rows().max(self.board.cols()))
    }

    /// The sheet on paper. The rows and columns of boards on a page are halved until they are large
    /// enough to see, and few enough to fit.
    pub fn pages(self: &Arc<Self>, design: &Design) -> Result<Arc<dyn Document>> {
        let (mut design, mut block) = (design.clone(), self.board.rows().max(self.board.cols()));
        loop {
            let sheet = Arc::new(self.in_blocks(block));
            let squares = sheet.size.in_squares();
            let document =
                compose(sheet, &design, Arrangement::Frames { delay: None }, Medium::Paper)?;
            let page = document.extent().points();
            let square = (page.width / squares.width).min(page.height / squares.height);
            let is_large_enough = design.style.size.cell.is_some() || square >= SMALLEST_SQUARE;
            let fits = page.max_side() <= PAPER_SIDE && document.squares() <= LISTED_SQUARES;
            if block == 1 || is_large_enough && fits && document.page(0).is_ok() {
                return Ok(document);
            }
            // Before there are more pages, there is a larger one.
            match design.style.size {
                Dimensions { cell: None, width: None, height: None, .. } => {
                    design.style.size.width = Some(Length::mm(PAGE_WIDTH))
                }
                _ => block = block.div_ceil(2),
            }
        }
    }

    /// The sheet in parts of up to `block` rows and columns of boards.
    fn in_blocks(self: &Arc<Self>, block: u32) -> Sketch {
        let (bounds, numbering) = (self.board.bounds(), self.board.numbering);
        let starts = |count: u32| (0..count).step_by(block as usize);
        let corners = starts(bounds.rows)
            .flat_map(|row| starts(bounds.cols).map(move |col| Cell::new(row, col)));
        let blocks = Vec::from_iter(
            corners.map(|corner| Window::new(corner, block, block).intersect(bounds)),
        );
        let captions = Vec::from_iter(blocks.iter().map(|part| match blocks.len() {
            1 => String::new(),
            _ => say!(
                self.language,
                "sheet-part",
                first = numbering.name(part.corner),
                last = numbering.name(part.corner.offset(part.rows - 1, part.cols - 1))
            ),
        }));

        let each = self.views[0].1.size();
        let gap = Span::squares((each.in_squares().min_side() / 8.0).ceil());
        let step = each.grown(gap, gap);
        let (rows, cols) = (f64::from(blocks[0].rows), f64::from(blocks[0].cols));
        let size = Area { width: step.width * cols - gap, height: step.height * rows - gap };
        let (contacts, squares) = (self.clone(), blocks[0].area() * bounds.area());
        let alt = say!(self.language, "sheet", kind = self.board.kind(), size = self.board.size());
        let mut sketch = Sketch::new(size, alt, move |part, canvas| {
            let Window { corner, .. } = blocks[part];
            for (cell, view) in
                contacts.views.iter().filter(|(cell, _)| blocks[part].contains(*cell))
            {
                let (down, right) =
                    (f64::from(cell.row - corner.row), f64::from(cell.col - corner.col));
                let step = canvas.scale.size(step);
                view.paint(&mut canvas.shifted((right * step.width, down * step.height)))?;
            }
            Ok(())
        });
        sketch.squares = squares;
        sketch.least_square =
            (LONGEST_SIDE / size.in_squares().max_side()).floor().clamp(1.0, CLEAR_SQUARE);
        let has_blanks = self.views.iter().any(|(_, view)| view.tiling.has_free_squares());
        sketch.parts(captions).legend(if has_blanks {
            say!(self.language, "sheet-blanks")
        } else {
            String::new()
        })
    }

    /// The defect walks the board, to and fro, over the squares that have a tiling.
    pub fn tour(&self) -> Result<Tour> {
        let tiled = self.views.iter().filter(|(_, view)| !view.tiling.has_free_squares());
        let mut stops = Vec::from_iter(tiled.cloned());
        stops.chunk_by_mut(|a, b| a.0.row == b.0.row).skip(1).step_by(2).for_each(<[_]>::reverse);
        if stops.is_empty() {
            return Err(Error::impossible("no position of the defect leaves a tiling")
                .hint("the area must be one more than a multiple of 3"));
        }
        Ok(Tour(stops.into_iter().map(|(_, view)| view).collect()))
    }
}

pub struct Tour(Vec<BoardView>);

impl Series for Tour {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn size(&self) -> Area {
        self.0[0].size()
    }

    fn squares(&self) -> u64 {
        self.0[0].squares()
    }

    fn overhang(&self, scale: Scale) -> f64 {
        self.0[0].overhang(scale)
    }

    fn draw(&self, part: usize, canvas: &mut Canvas) -> Result<()> {
        self.0[part].draw(0, canvas)
    }

    fn describe(&self) -> String {
        let board = self.0[0].tiling.board();
        say!(self.0[0].language, "tour", kind = board.kind(), size = board.size())
    }
}
