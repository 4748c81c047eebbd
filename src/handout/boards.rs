//! Pictures of boards for worksheets and keys, and a page of boards to draw on.

use std::sync::Arc;

use kurbo::{BezPath, Size};

use super::flow::Block;
use super::paper::{Paper, to_px};
use super::square;
use super::worksheet::{PageBodies, Worksheet};
use crate::board::{Board, Triomino, Window};
use crate::colour::{Colouring, Colours};
use crate::error::Result;
use crate::figure::{BoardView, PaintedBoard, Series, Sketch};
use crate::host::Job;
use crate::language::{Language, say};
use crate::layout::{Canvas, Design, Frame, Grid, Mm, Px, Span, SpanSize, fit, flow};
use crate::message::catalogued;
use crate::scene::{Align, Shape, Stroke, Text};
use crate::tile::{Tiling, unique};

/// The default number of boards on a page that has several.
pub const DEFAULT_BOARDS_PER_PAGE: usize = 6;
/// The height of the line above a board that holds its letter.
pub const LABEL_HEIGHT: Span = Span::ems(1.538);
const GAP_ABOVE_ANSWER: Span = Span::mm(2.0);

/// The palette's index for the given tiles on a worksheet.
const GIVEN_SHADE: u8 = 1;
/// The palette's index for the tiles that a solution highlights.
const DARK_SHADE: u8 = 0;
/// The palette's index for the other tiles of such a solution.
const LIGHT_SHADE: u8 = 2;

/// How far each of a square's four dots is from its centre, across and down, in squares.
const DOT_OFFSET: f64 = 0.23;
/// The diameter of a dot, in squares.
const DOT_SIZE: f64 = 0.055;

/// The width of the line around a brick, in squares.
const BRICK_OUTLINE: f64 = 0.16;

/// The size of the number on a tile, in squares.
const NUMBER_SIZE: f64 = 0.52;
/// To have the size that the teacher has set, a number may take this much of its square each way.
const LARGEST_NUMBER: f64 = 0.93;
/// The contrast ratio that such a number has against its tile, at least.
const NUMBER_CONTRAST: f64 = 4.5;

/// Where each dash between two squares of a tile starts and ends, in squares from the edge's middle.
const DASHES: [(f64, f64); 4] = [(-0.42, -0.33), (-0.17, -0.08), (0.08, 0.17), (0.33, 0.42)];
/// The dashes are blended this far from the colour of the walls towards that of the paper.
const DASH_FADE: f64 = 0.35;

/// A board with only its given tiles. These all have one shade, so colours give nothing away.
pub fn unsolved_view(board: &Board, design: &Design, job: &Job) -> Result<BoardView> {
    let tiling = Tiling::as_given(board)?;
    let base = Colours::new(&tiling, Colouring::Orientation, job)?;
    let shades = tiling.placements().map(|tile| (tile.cells()[0], GIVEN_SHADE));
    let colours = Colours::listed(&base, board.bounds(), shades);
    BoardView::new(&tiling, &colours, board.bounds(), design)
}

/// A board as the pupil gets it, with its given tiles shaded and dotted.
pub fn task_picture(board: &Board, design: &Design, job: &Job) -> Result<Arc<dyn Series>> {
    Ok(with_dots(unsolved_view(board, design, job)?, u64::MAX))
}

/// A tiling as the key shows it. With `last_highlighted`, the tiles up to that number are dark and
/// dotted, and the rest are light. Without it, neighbouring tiles have different shades.
pub fn solution_picture(
    tiling: &Tiling,
    last_highlighted: Option<u64>,
    design: &Design,
    job: &Job,
) -> Result<Arc<dyn Series>> {
    let view = solution_view(tiling, last_highlighted, design, job)?;
    Ok(with_dots(view, last_highlighted.unwrap_or(0)))
}

/// The only solution of a puzzle. Its given tiles are dark and dotted, and the others are numbered in
/// an order in which each can be worked out.
pub fn deduction_picture(solution: &Tiling, design: &Design, job: &Job) -> Result<Arc<dyn Series>> {
    numbered_picture(solution, unique::order_of_deduction(solution)?, design, job)
}

/// A tiling with some of its tiles numbered in order. Any given tiles are dark and dotted.
pub fn numbered_picture(
    tiling: &Tiling,
    order: Vec<Triomino>,
    design: &Design,
    job: &Job,
) -> Result<Arc<dyn Series>> {
    let last_given = tiling.board().given().last().map_or(0, |&(number, _)| number);
    let view = solution_view(tiling, Some(last_given), design, job)?;
    Ok(Arc::new(Sketch::on(view, "", move |_, view, canvas| {
        let painted = view.paint(&mut canvas.silent())?;
        canvas.describe(|| view.numbered_statement(&order));
        paint_dots(view, last_given, &painted, canvas);
        let Design { inks, font, .. } = canvas.design;
        let ground = view.fills.get(usize::from(LIGHT_SHADE)).copied().unwrap_or(inks.free_square);
        let ink = inks.text.apart_from(ground, NUMBER_CONTRAST);
        let mut size = NUMBER_SIZE * painted.pitch;
        if canvas.design.has_text_size() {
            let widest = font.number(order.len() as u64).width.max(1.0);
            size = size.max(canvas.scale.em.0).min(LARGEST_NUMBER * painted.pitch / widest);
        }
        for (number, tile) in (1..).zip(&order) {
            let centre = painted.centre_of(tile.elbow());
            canvas.add(Text::new(font.number(number), size, centre, Align::Centre, ink).on(ground));
        }
        Ok(())
    })))
}

/// A tiling in one light shade, with a heavy outline around each of some bricks.
pub fn bricks_picture(
    tiling: &Tiling,
    bricks: Vec<Window>,
    design: &Design,
    job: &Job,
) -> Result<Arc<dyn Series>> {
    let view = solution_view(tiling, Some(0), design, job)?.with_space_for_outlines();
    Ok(Arc::new(Sketch::on(view, "", move |_, view, canvas| {
        let painted = view.paint(canvas)?;
        for &brick in &bricks {
            let stroke = Stroke::new(canvas.design.inks.accent, BRICK_OUTLINE * painted.pitch);
            canvas.add(Shape::new(painted.rect_of(brick)).stroke(stroke));
            canvas.describe(|| view.state_squares("stated-outline", brick.cells()));
        }
        Ok(())
    })))
}

/// The view behind a [`solution_picture`].
fn solution_view(
    tiling: &Tiling,
    last_highlighted: Option<u64>,
    design: &Design,
    job: &Job,
) -> Result<BoardView> {
    let bounds = tiling.board().bounds();
    let mut colours = Colours::new(tiling, Colouring::Four, job)?;
    if let Some(last) = last_highlighted {
        let shades = tiling.placements().map(|tile| {
            let shade = if tile.number <= last { DARK_SHADE } else { LIGHT_SHADE };
            (tile.cells()[0], shade)
        });
        colours = Colours::listed(&colours, bounds, shades);
    }
    BoardView::new(tiling, &colours, bounds, design)
}

/// Adds dots to the tiles whose numbers are at most `last_dotted`. A photocopier may lose a tile's
/// shade, but it keeps the dots.
fn with_dots(view: BoardView, last_dotted: u64) -> Arc<dyn Series> {
    Arc::new(Sketch::on(view, "", move |_, view, canvas| {
        let painted = view.paint(canvas)?;
        paint_dots(view, last_dotted, &painted, canvas);
        Ok(())
    }))
}

fn paint_dots(view: &BoardView, last_dotted: u64, painted: &PaintedBoard, canvas: &mut Canvas) {
    let offset = DOT_OFFSET * painted.pitch;
    let mut dots = BezPath::new();
    let tiles = view.tiling.placements().take_while(|tile| tile.number <= last_dotted);
    for cell in tiles.flat_map(|tile| tile.cells()) {
        for y in [-offset, offset] {
            for x in [-offset, offset] {
                // A dot is a stroke one pixel long, with round ends.
                let centre = painted.centre_of(cell) + (x, y);
                dots.move_to(centre - (0.5, 0.0));
                dots.line_to(centre + (0.5, 0.0));
            }
        }
    }
    let diameter = (DOT_SIZE * painted.pitch).max((2.0 * canvas.scale.least_grid_width).0);
    canvas.add(Shape::new(dots).stroke(Stroke::round(canvas.design.inks.wall, diameter)));
}

/// Tiles with a dashed line between each two of their squares, so that each is seen to have three.
/// The lines are much lighter than the walls, along which the pupil cuts.
pub fn with_squares_shown(view: BoardView) -> Arc<dyn Series> {
    Arc::new(Sketch::on(view, "", |_, view, canvas| {
        let painted = view.paint(canvas)?;
        let mut dashes = BezPath::new();
        for tile in view.tiling.placements() {
            let elbow = tile.triomino.elbow();
            for arm in tile.cells().into_iter().filter(|&cell| cell != elbow) {
                let step = painted.centre_of(arm) - painted.centre_of(elbow);
                let middle = painted.centre_of(elbow) + step / 2.0;
                for (start, end) in DASHES {
                    dashes.move_to(middle + start * step.turn_90());
                    dashes.line_to(middle + end * step.turn_90());
                }
            }
        }
        let inks = &canvas.design.inks;
        let colour = inks.wall.blend(inks.free_square, DASH_FADE);
        let stroke = Stroke::new(colour, canvas.scale.least_grid_width.0);
        canvas.add(Shape::new(dashes).stroke(stroke));
        Ok(())
    }))
}

/// A space under each board of a page, for the pupil's answer.
pub struct AnswerSpace<'a> {
    pub height: Span,
    /// The width that it needs for words that may not shrink.
    pub least_width: Px,
    /// Lays the space out under a board of some width.
    pub lay_out: &'a dyn Fn(Px) -> Result<Frame>,
}

/// The body of a page of boards to draw on. They stand in a grid at one scale, and have letters if
/// there are several. In large print they take as many pages as they need.
pub fn page_of_boards(
    worksheet: &Worksheet,
    boards: &[&Board],
    answer_space: Option<AnswerSpace>,
    job: &Job,
) -> Result<PageBodies> {
    let paper = worksheet.paper;
    let count = boards.len();
    let mut pictures = Vec::new();
    for board in boards {
        pictures.push(task_picture(board, &paper.design, job)?);
    }
    let board_size =
        pictures.iter().map(|picture| picture.size()).fold(SpanSize::default(), SpanSize::max);
    if let Some(usual) = worksheet.usual_square {
        return boards_in_large_print(worksheet, &pictures, board_size, answer_space, usual);
    }

    let mut reserved_height = paper.px(LABEL_HEIGHT);
    if let Some(space) = &answer_space {
        reserved_height = reserved_height + paper.px(GAP_ABOVE_ANSWER) + paper.px(space.height);
    }
    let measure = |square| paper.size_at(board_size, square) + Size::new(0.0, reserved_height.0);
    let (grid, largest) = Grid::fit(count, worksheet.body, paper.grid_gap(), measure);

    let has_space_to_spare = largest > to_px(square::LARGEST_DEFAULT);
    let cell = worksheet.cell.or(has_space_to_spare.then_some(square::LARGEST_DEFAULT));
    let square = if count == 1 {
        square::choose(cell, largest, catalogued!("the-board"))?
    } else {
        square::choose(cell, largest, catalogued!("a-page-of-boards", count))
            .map_err(|error| error.hint(catalogued!("or-fewer-per-page")))?
    };

    let answer = match answer_space {
        Some(space) => (space.lay_out)(Px(paper.size_at(board_size, square).width))?,
        None => Frame::default(),
    };
    let mut frames = Vec::new();
    for (index, picture) in pictures.into_iter().enumerate() {
        let letter = if count > 1 { letter(index, &paper.design.language) } else { String::new() };
        let board = under_letter(paper, &letter, paper.figure(picture, 0, square))?;
        frames.push(Frame::stack([board, answer.clone()], paper.px(GAP_ABOVE_ANSWER), Align::Left));
    }
    Ok(PageBodies::new(vec![grid.fill(frames)], square))
}

/// Boards in rows, over as many pages as they need. None is larger than `board_size`. If each has a page
/// to itself, it grows to use that page.
fn boards_in_large_print(
    worksheet: &Worksheet,
    pictures: &[Arc<dyn Series>],
    board_size: SpanSize,
    answer_space: Option<AnswerSpace>,
    usual: Mm,
) -> Result<PageBodies> {
    let Worksheet { paper, body, later_body, .. } = *worksheet;
    let has_letters = pictures.len() > 1;
    let lettered =
        board_size.grown(Span::ZERO, if has_letters { LABEL_HEIGHT } else { Span::ZERO });
    let answer_height =
        answer_space.as_ref().map_or(Span::ZERO, |space| GAP_ABOVE_ANSWER + space.height);
    let with_answer = lettered.grown(Span::ZERO, answer_height);
    let gap = Size::new(paper.grid_gap().width, paper.growth * paper.grid_gap().height);
    let mut handy_spaces = vec![body, later_body];
    if has_letters {
        let half = (later_body - gap) / 2.0;
        handy_spaces.push(Size::new(half.width, later_body.height));
        handy_spaces.push(Size::new(later_body.width, half.height));
    }
    let largest_in = |space| fit(space, |square| paper.size_at(with_answer, square));
    let handy: Vec<_> = handy_spaces.into_iter().map(largest_in).collect();
    let square = worksheet.large_square(usual, |square| paper.size_at(lettered, square), &handy)?;

    let boards = LargeBoards { worksheet, pictures, board_size, answer_space, gap };
    let page_count = |square| Ok(boards.in_rows(|_| square)?.0.len());
    let square = worksheet.square_for_fewest_pages(square, page_count)?;
    let (frames, page_of_board) = boards.in_rows(|_| square)?;
    let shares_a_page = page_of_board.windows(2).any(|pair| pair[0] == pair[1]);
    if shares_a_page || worksheet.cell.is_some() {
        return Ok(PageBodies::new(frames, square));
    }
    let [on_first, on_later] = [body, later_body]
        .map(|space| largest_in(space).min(square::largest_useful(paper)).max(square));
    let (grown, _) =
        boards.in_rows(|index| if page_of_board[index] == 0 { on_first } else { on_later })?;
    Ok(PageBodies::new(if grown.len() == frames.len() { grown } else { frames }, square))
}

/// The boards of a sheet in large print, ready to be laid out at any size of square.
struct LargeBoards<'a> {
    worksheet: &'a Worksheet<'a>,
    pictures: &'a [Arc<dyn Series>],
    /// The size of a column, which holds any of the boards.
    board_size: SpanSize,
    answer_space: Option<AnswerSpace<'a>>,
    gap: Size,
}

impl LargeBoards<'_> {
    /// The body of each page, and the index of each board's page. `square_of` gives the side of a square
    /// in the board with some index.
    fn in_rows(&self, square_of: impl Fn(usize) -> Px) -> Result<(Vec<Frame>, Vec<usize>)> {
        let width = Px(self.worksheet.body.width);
        let gap = Px(self.gap.width);
        let answer_gap = self.worksheet.paper.px(GAP_ABOVE_ANSWER);
        let columns = (0..self.pictures.len()).map(|index| self.column(index, square_of(index)));
        let columns = columns.collect::<Result<Vec<_>>>()?;
        let rows = flow::groups(columns, width, gap, |(board, _)| board.width());
        let longest_row = rows.first().map_or(0, Vec::len);

        // A short row is filled up with blanks, so that its boards stand under those above.
        let in_columns = |mut frames: Vec<Frame>, column_width: f64| {
            frames.resize(longest_row.max(frames.len()), Frame::empty((column_width, 0.0)));
            let in_column = |frame: Frame| {
                let height = frame.size.height;
                frame.within((column_width, height), Align::Left)
            };
            Block::centred(Frame::row(frames.into_iter().map(in_column), gap), width)
        };
        let mut pages = self.worksheet.flow();
        let mut page_of_board = Vec::new();
        for row in rows {
            let count = row.len();
            let column_width = row[0].0.size.width;
            let board_height = row.iter().map(|(board, _)| board.size.height).fold(0.0, f64::max);
            let height = Px(board_height) + answer_gap + row[0].1.height();
            let group = if height <= Px(self.worksheet.later_body.height) {
                // Each answer is joined to its board, so that a screen reader says them together.
                let joined = row.into_iter().map(|(board, answer)| {
                    let board = board.within((column_width, board_height), Align::Left);
                    Frame::stack([board, answer], answer_gap, Align::Left)
                });
                vec![in_columns(joined.collect(), column_width)]
            } else {
                let (boards, answers) = row.into_iter().unzip();
                let [boards, answers] = [boards, answers].map(|row| in_columns(row, column_width));
                vec![boards, Block::Gap(answer_gap), answers]
            };
            let page = pages.add(Px(self.gap.height), group)?;
            page_of_board.extend(std::iter::repeat_n(page, count));
        }
        Ok((pages.finish(), page_of_board))
    }

    /// The board with this index, as wide as its column, and the space for its answer.
    fn column(&self, index: usize, square: Px) -> Result<(Frame, Frame)> {
        let Worksheet { paper, body, .. } = *self.worksheet;
        let mut width = Px(paper.size_at(self.board_size, square).width);
        let mut answer = Frame::default();
        if let Some(space) = &self.answer_space {
            width = width.max(space.least_width.min(Px(body.width)));
            answer = (space.lay_out)(width)?;
        }
        let mut board = paper.figure(self.pictures[index].clone(), 0, square);
        if self.pictures.len() > 1 {
            board = under_letter(paper, &letter(index, &paper.design.language), board)?;
        }
        let size = (width.0, board.size.height);
        Ok((board.within(size, Align::Left), answer))
    }
}

/// The letter of the board with this index, in the language's own alphabet. Beyond its end, boards
/// are numbered.
pub fn letter(index: usize, language: &Language) -> String {
    let alphabet = say!(language, "alphabet");
    alphabet.split_whitespace().nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}

/// A board under a line that holds its letter. The line keeps its height if the letter is empty.
pub fn under_letter(paper: &Paper, letter: &str, board: Frame) -> Result<Frame> {
    let line = paper.label(letter, 1.0)?.within((0.0, paper.px(LABEL_HEIGHT).0), Align::Left);
    Ok(Frame::stack([line, board], Px::ZERO, Align::Left))
}
