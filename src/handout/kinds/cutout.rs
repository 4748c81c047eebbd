//! `cutout`: a blank board, and the pieces to cut out for it, at one true scale.

use std::cmp::Reverse;
use std::sync::Arc;

use kurbo::Size;

use crate::board::{Board, Cell, Triomino};
use crate::error::Result;
use crate::figure::Series;
use crate::handout::boards::{solution_picture, task_picture, unsolved_view, with_squares_shown};
use crate::handout::deck::{Deck, PageLength};
use crate::handout::flow::{Block, height_of};
use crate::handout::guide::{Case, Guidance, hints};
use crate::handout::key::{Answer, AnswerBoard, AnswerContent};
use crate::handout::kind::{Kind, KindSpec, Puzzle, Request, SharedPieces, Uses};
use crate::handout::laser::CuttingFile;
use crate::handout::paper::{Paper, to_mm, to_px};
use crate::handout::ruler;
use crate::handout::square;
use crate::handout::unsolved;
use crate::handout::wording::Wording;
use crate::handout::worksheet::{PageBodies, Worksheet};
use crate::host::{Job, Remark};
use crate::language::{Language, say};
use crate::layout::{Frame, Mm, Px, Span, fit, largest_passing};
use crate::message::catalogued;
use crate::random::Random;
use crate::scene::text::Prose;
use crate::scene::{Align, Document};
use crate::tile::Tiling;
use crate::tile::unique::Difficulty;

pub static SPEC: KindSpec = KindSpec {
    name: "cutout",
    help: "A blank board, and pieces to cut out at the same scale (the default)",
    default_side: Some(8),
    uses: Uses {
        levels: false,
        boards_per_page: false,
        spare_pieces: true,
        cutting_file: true,
        teachers_board: true,
        unsolved: true,
    },
    has_varied_puzzles: true,
    in_book: Err(|| catalogued!("book-cutout")),
    prepare,
};

/// The side of the smallest square that children can cut out.
const SMALLEST_CUTTABLE_SQUARE: Mm = Mm(10.0);
/// The default side of a square in a file for a laser cutter.
const DEFAULT_LASER_SQUARE: Mm = Mm(20.0);
const GAP_ABOVE_PIECES: Span = Span::mm(9.0);
/// About how long a pupil takes for each piece, with the false starts.
const SECONDS_TO_LAY_A_PIECE: u64 = 40;

/// The settings of this kind.
struct Cutout {
    board: Board,
    /// The variants of the board. There are none if everyone gets the board just as it is.
    deck: Option<Deck>,
    spare_pieces: u32,
}

fn prepare(request: &Request, job: &Job) -> Result<Box<dyn Kind>> {
    request.check_fixed_defects(job)?;
    let board = request.board.clone();
    let deck = (!request.is_unsolved).then(|| Deck::new(&board, PageLength::Exactly(1), job));
    let deck = deck.transpose()?;
    Ok(Box::new(Cutout { board, deck, spare_pieces: request.spare_pieces }))
}

impl Kind for Cutout {
    fn draw(
        &self,
        _level: Difficulty,
        mut random: Random,
        job: &Job,
    ) -> Result<Option<Box<dyn Puzzle>>> {
        let task = match &self.deck {
            Some(deck) => Task::Tileable(deck.draw(&mut random, job)?.remove(0)),
            None => Task::Unsolved(self.board.clone()),
        };
        Ok(Some(Box::new(CutoutPuzzle {
            task,
            spare_pieces: self.spare_pieces,
            shared_pieces: None,
        })))
    }

    fn patience(&self, taken: usize) -> usize {
        Deck::patience(taken)
    }

    fn guidance(&self) -> Guidance {
        if self.deck.is_none() {
            return unsolved::GUIDANCE;
        }
        Guidance {
            activity: SPEC.name,
            general_hints: &["hint-count-pieces"],
            board_hints: hints::for_covering,
            seconds: |work| SECONDS_TO_LAY_A_PIECE * work.tiles,
            extension_id: "extension-large-l",
        }
    }
}

/// One pupil's board and pieces.
struct CutoutPuzzle {
    task: Task,
    spare_pieces: u32,
    /// This is `None` unless the booklet has other boards for the same pieces.
    shared_pieces: Option<SharedPieces>,
}

/// The board that a pupil is to cover.
#[derive(Clone)]
enum Task {
    /// A board that can be covered, held as one of its tilings.
    Tileable(Tiling),
    /// The teacher's board, which may have no tiling.
    Unsolved(Board),
}

impl CutoutPuzzle {
    fn board(&self) -> &Board {
        match &self.task {
            Task::Tileable(tiling) => tiling.board(),
            Task::Unsolved(board) => board,
        }
    }

    /// Enough pieces for the board's area, and the spare ones.
    fn piece_count(&self) -> u32 {
        self.board().free_squares().div_ceil(3) as u32 + self.spare_pieces
    }
}

impl Puzzle for CutoutPuzzle {
    fn boards(&self) -> Vec<&Board> {
        vec![self.board()]
    }

    fn cases(&self, job: &Job) -> Result<Vec<Case>> {
        Ok(vec![match &self.task {
            Task::Tileable(tiling) => Case::Tileable(tiling.clone()),
            Task::Unsolved(board) => Case::decide(board, job)?,
        }])
    }

    fn title_id(&self) -> &'static str {
        match self.task {
            Task::Tileable(_) => "title-board",
            Task::Unsolved(_) => unsolved::TITLE_ID,
        }
    }

    fn instructions(&self, wording: &Wording, _hardest: Option<Difficulty>) -> Result<Prose> {
        let closing_id = match self.task {
            Task::Tileable(_) => None,
            Task::Unsolved(_) => Some(unsolved::CLOSING_ID),
        };
        let task_id = match self.shared_pieces {
            None => "task-cutout",
            Some(SharedPieces::Prints(_)) => "task-cutout-first",
            Some(SharedPieces::Borrows) => "task-cutout-again",
        };
        wording.instructions(task_id, closing_id)
    }

    fn pieces_needed(&self) -> Option<u32> {
        Some(self.piece_count())
    }

    fn sharing_pieces(&self, role: SharedPieces) -> Option<Box<dyn Puzzle>> {
        Some(Box::new(Self { task: self.task.clone(), shared_pieces: Some(role), ..*self }))
    }

    /// The pieces stand under the board if they all fit there, and otherwise on later pages.
    fn lay_out(&self, worksheet: &Worksheet, job: &Job) -> Result<PageBodies> {
        let paper = worksheet.paper;
        let first_space = worksheet.body - Size::new(0.0, paper.px(ruler::SMALL_HEIGHT).0);
        let later_space = worksheet.later_body - Size::new(0.0, paper.px(ruler::SMALL_HEIGHT).0);
        let board = task_picture(self.board(), &paper.design, job)?;
        let board_size = |square| paper.size_at(board.size(), square);
        let piece_count = match self.shared_pieces {
            None => self.piece_count(),
            Some(SharedPieces::Prints(count)) => count,
            Some(SharedPieces::Borrows) => 0,
        };
        if let Some(usual) = worksheet.usual_square {
            return in_large_print(worksheet, &board, piece_count, usual, job);
        }

        // This is the block of all the pieces, if it fits under the board at some size of square.
        let block_under_board = |square: Px| {
            let Px(gap) = paper.px(GAP_ABOVE_PIECES);
            let space = first_space - Size::new(0.0, board_size(square).height + gap);
            let block = PieceBlock::filling(piece_count, space, square)?;
            (block.piece_count == piece_count).then_some(block)
        };

        // The board must fit on the first page, and a brick, which is 3 squares long, on a later one.
        let largest = fit(first_space, board_size).min(Px(later_space.min_side() / 3.0));
        // The default is the largest square, in steps of half a millimetre, that needs only one page.
        let in_halves = |Mm(length)| (2.0 * length) as u32;
        let cell_for_one_page = (in_halves(square::SMALLEST)..=in_halves(to_mm(largest)))
            .rev()
            .map(|halves| Mm(f64::from(halves) / 2.0))
            .find(|&cell| piece_count == 0 || block_under_board(to_px(cell)).is_some());
        let cell = worksheet.cell.or(cell_for_one_page);
        let square = square::choose(cell, largest, catalogued!("the-board"))?;
        let side = cell.unwrap_or(to_mm(square));

        let ruler = ruler::small(paper)?;
        let above_ruler = |content: Frame, space: Size| {
            Frame::stack(
                [content.within(space, Align::Centre), ruler.clone()],
                Px::ZERO,
                Align::Centre,
            )
        };
        let mut first_page = vec![paper.figure(board.clone(), 0, square)];
        let mut pieces_left = piece_count;
        if let Some(block) = block_under_board(square) {
            first_page.push(block.frame(paper, square, job)?);
            pieces_left = 0;
        }
        let first_page = Frame::stack(first_page, paper.px(GAP_ABOVE_PIECES), Align::Centre);
        let mut frames = vec![above_ruler(first_page, first_space)];
        while let Some(block) = PieceBlock::filling(pieces_left, later_space, square) {
            frames.push(above_ruler(block.frame(paper, square, job)?, later_space));
            pieces_left -= block.piece_count;
        }
        let mut remarks = Vec::from_iter(note_on_sheets(frames.len(), worksheet));
        remarks.extend(warning_on_cutting(side));
        Ok(PageBodies { frames, is_cut_up: piece_count > 0, square: side, remarks })
    }

    fn answer(&self, paper: &Paper, job: &Job) -> Result<Answer> {
        let tiling = match &self.task {
            Task::Tileable(tiling) => tiling,
            Task::Unsolved(board) => return unsolved::answer(board, paper, job),
        };
        let picture = solution_picture(tiling, None, &paper.design, job)?;
        let content = AnswerContent::Boards(vec![AnswerBoard { picture, caption: None }]);
        Ok(Answer { introduction_id: Some("key-any"), content })
    }

    fn cutting_file(
        &self,
        cell: Option<Mm>,
        language: &Language,
    ) -> Result<Option<Arc<dyn Document>>> {
        // The block is no wider than the board, if a brick allows that, and as tall as it needs.
        let count = self.piece_count();
        let block = PieceBlock::within(count, 3 * count, self.board().cols().max(3));
        let pieces = block.map(PieceBlock::board).transpose()?;
        let cell = cell.unwrap_or(DEFAULT_LASER_SQUARE);
        Ok(Some(Arc::new(CuttingFile::new(self.board(), pieces.as_ref(), cell, language)?)))
    }
}

/// The board, a given number of pieces and the ruler, over as many pages as they need.
fn in_large_print(
    worksheet: &Worksheet,
    board: &Arc<dyn Series>,
    piece_count: u32,
    usual: Mm,
    job: &Job,
) -> Result<PageBodies> {
    let Worksheet { paper, body, later_body, .. } = *worksheet;
    let width = Px(body.width);
    let gap = paper.px(GAP_ABOVE_PIECES);
    let board_size = |square| paper.size_at(board.size(), square);
    // A brick, which is 3 squares long, must fit on a page too.
    let board_or_brick = |square| board_size(square).max(Size::new(3.0, 3.0) * square);
    let advice = paper.paragraph(say!(paper.design.language, "ruler"), 1.0, width, usize::MAX)?;
    let advice = Block::Whole(advice.decorative());
    let ruler = [advice, Block::Gap(gap / 4.0), Block::Whole(ruler::large(paper)?)];
    let above_ruler = later_body - Size::new(0.0, (gap / 2.0 + height_of(&ruler)).0);
    let pieces_with_ruler = largest_passing(width, |square| {
        let block =
            PieceBlock::filling(piece_count, above_ruler, square.max(to_px(square::SMALLEST)));
        block.map_or(0, |block| block.piece_count) == piece_count
    });
    let handy = [fit(body, board_size), pieces_with_ruler];
    let square = worksheet.large_square(usual, board_or_brick, &handy)?;

    let mut pages = worksheet.flow();
    pages.add(gap, [Block::centred(paper.figure(board.clone(), 0, square), width)])?;
    let mut pieces_left = piece_count;
    while let Some(block) = PieceBlock::filling(pieces_left, later_body, square) {
        pages.add(gap, [Block::centred(block.frame(paper, square, job)?, width)])?;
        pieces_left -= block.piece_count;
    }
    // A board that borrows its pieces was printed together with their ruler.
    if piece_count > 0 {
        pages.add(gap / 2.0, ruler)?;
    }

    let side = worksheet.cell.unwrap_or(to_mm(square));
    let remarks = warning_on_cutting(side).into_iter().collect();
    Ok(PageBodies { frames: pages.finish(), is_cut_up: piece_count > 0, square: side, remarks })
}

/// Tells the teacher if the pieces take further sheets.
fn note_on_sheets(sheets: usize, worksheet: &Worksheet) -> Option<Remark> {
    let mut note = catalogued!("cutout-sheets", sheets);
    if worksheet.cell.is_some() {
        note = catalogued!("cutout-one-sheet", note);
    }
    (sheets > 1).then(|| Remark::note(note))
}

/// Tells the teacher if pieces whose squares have this side are hard to cut out.
fn warning_on_cutting(side: Mm) -> Option<Remark> {
    (side < SMALLEST_CUTTABLE_SQUARE).then(|| {
        Remark::warning(catalogued!(
            "pieces-too-small",
            side = side.0,
            least = SMALLEST_CUTTABLE_SQUARE.0
        ))
    })
}

/// Pieces that are printed side by side in rows of *bricks*, which are 2×3 rectangles of two pieces.
///
/// Long straight cuts part the bricks, and the pattern says nothing about the solution.
#[derive(Clone, Copy)]
struct PieceBlock {
    /// The number of pieces, which is at least 1. If it is odd, the last brick has only one.
    piece_count: u32,
    /// The height of a brick in squares: 2 if the bricks lie flat, and 3 if they stand upright.
    brick_rows: u32,
    /// The width of a brick in squares.
    brick_cols: u32,
    bricks_per_row: u32,
}

impl PieceBlock {
    /// The same as [`Self::within`], for a space in pixels and squares of some side.
    fn filling(wanted: u32, space: Size, Px(square): Px) -> Option<Self> {
        Self::within(wanted, (space.height / square) as u32, (space.width / square) as u32)
    }

    /// The block that holds the most of the wanted pieces within a given number of rows and columns, or
    /// `None` if it would hold none. If flat and upright bricks hold as many, the lower block wins.
    fn within(wanted: u32, rows: u32, cols: u32) -> Option<Self> {
        let mut blocks = Vec::new();
        for (brick_rows, brick_cols) in [(2, 3), (3, 2)] {
            let most_per_row = (cols / brick_cols).min(wanted.div_ceil(2));
            let piece_count = wanted.min(2 * most_per_row * (rows / brick_rows));
            if piece_count == 0 {
                continue;
            }
            // The bricks take as few rows as they can, and are spread evenly over those.
            let bricks = piece_count.div_ceil(2);
            let bricks_per_row = bricks.div_ceil(bricks.div_ceil(most_per_row));
            blocks.push(Self { piece_count, brick_rows, brick_cols, bricks_per_row });
        }
        blocks.into_iter().max_by_key(|block| (block.piece_count, Reverse(block.rows())))
    }

    /// The height of the block, in squares.
    fn rows(self) -> u32 {
        self.piece_count.div_ceil(2 * self.bricks_per_row) * self.brick_rows
    }

    /// The block as a board of its own shape, on which every piece is a given tile.
    fn board(self) -> Result<Board> {
        let is_flat = self.brick_cols > self.brick_rows;
        let mut tiles = Vec::new();
        for piece in 0..self.piece_count {
            let brick = piece / 2;
            let row = brick / self.bricks_per_row * self.brick_rows;
            let col = brick % self.bricks_per_row * self.brick_cols;
            tiles.push(Triomino::brick(Cell::new(row, col), is_flat)[piece as usize % 2]);
        }
        let mut covered: Vec<_> = tiles.iter().flat_map(|tile| tile.cells()).collect();
        covered.sort_unstable();
        let board = Board::new(self.rows(), self.bricks_per_row * self.brick_cols)?;
        let outside =
            board.bounds().cells().filter(|cell| covered.binary_search(cell).is_err()).collect();
        Ok(board.shaped(Vec::new(), outside).with_more_given(&tiles))
    }

    /// The picture of the block, with squares of this side.
    fn frame(self, paper: &Paper, square: Px, job: &Job) -> Result<Frame> {
        let view = unsolved_view(&self.board()?, &paper.plain_design(), job)?;
        let alt = say!(paper.design.language, "stated-pieces", count = self.piece_count);
        Ok(paper.figure(with_squares_shown(view), 0, square).described_as(alt))
    }
}
