//! The argument that a board has no tiling, drawn.

use std::cmp::Reverse;

use kurbo::Circle;

use crate::board::{Board, Cell, Window};
use crate::error::Result;
use crate::figure::board::{BoardView, Painted, faults, pointers};
use crate::figure::sketch::Sketch;
use crate::host::Job;
use crate::language::say;
use crate::layout::{Canvas, Design};
use crate::scene::{Align, Shape, Text};
use crate::tile::deduce::{self, Case};
use crate::tile::{Reason, TileGrid};

/// On a longer board, only the part that the argument needs is shown.
const LONGEST: u32 = 24;
/// That part gets so many squares around it.
const CONTEXT: u32 = 5;

/// Whether the argument has any tile in it.
pub fn shows_tiles(board: &Board, reason: &Reason) -> Result<bool> {
    let Reason::Exhausted(near) = *reason else { return Ok(!board.given().is_empty()) };
    Ok(!board.given().is_empty() || deduce::cases(&mut TileGrid::new(board)?, near).is_some())
}

pub fn why(board: &Board, reason: &Reason, design: &Design, job: &Job) -> Result<Sketch> {
    let mut field = TileGrid::new(board)?;
    let trouble = match reason {
        Reason::Area | Reason::Marked { .. } => None,
        Reason::Unreachable(cell) => Some(Window::new(*cell, 1, 1)),
        Reason::Room(room) | Reason::Neck { room, .. } => Window::around(room.iter().copied()),
        Reason::Doors { rooms, .. } => Window::around(rooms.iter().flatten().copied()),
        Reason::Exhausted(window) => Some(*window),
    };
    let is_long = board.rows().max(board.cols()) > LONGEST;
    let window = trouble
        .filter(|_| is_long)
        .map_or(board.bounds(), |trouble| trouble.grown(CONTEXT, board.bounds()));
    let view =
        |board: &Board| BoardView::blank(board, window, design, job).map(BoardView::pointed_at);

    let language = &design.language;
    let mut legend = say!(language, "no-tiling", reason = reason.describe(board, language));
    let cases = match *reason {
        Reason::Exhausted(near) => deduce::cases(&mut field, near),
        _ => None,
    };
    let sketch = if let Some((pivot, cases)) = cases {
        let (at, ways) = (board.numbering.name(pivot), cases.len());
        let reason = say!(language, "reason-cases", count = ways, square = at);
        legend = say!(language, "no-tiling", reason = reason);
        let views = cases
            .iter()
            .map(|Case { tiles, .. }| view(&board.with_more_given(tiles)))
            .collect::<Result<Vec<_>>>()?;
        let sketch = Sketch::on(views[0].clone(), &legend, move |part, _, canvas| {
            let painted = views[part].paint(canvas)?;
            dot(&painted, pivot, canvas);
            strand(&painted, cases[part].stranded, canvas);
            Ok(())
        });
        sketch.parts(vec![""; ways])
    } else {
        let reason = reason.clone();
        Sketch::on(view(board)?, &legend, move |_, view, canvas| {
            argue(&reason, &field, &view.paint(canvas)?, canvas)
        })
    };
    Ok(sketch.legend(legend).of(board))
}

fn argue(reason: &Reason, field: &TileGrid, painted: &Painted, canvas: &mut Canvas) -> Result<()> {
    let inks = &canvas.design.inks;
    match reason {
        Reason::Area => count_off(&Vec::from_iter(field.open_cells()), painted, canvas),
        Reason::Unreachable(cell) => strand(painted, *cell, canvas),
        Reason::Room(room) | Reason::Neck { room, .. } => {
            let mut room = room.clone();
            room.sort_unstable();
            count_off(&room, painted, canvas);
            canvas.add(pointers::squares(painted, &room, inks.accent));
            if let Reason::Neck { door, .. } = reason {
                dot(painted, *door, canvas);
            }
        }
        Reason::Doors { rooms, passages } => {
            rooms.iter().for_each(|room| measure(room, painted, canvas));
            let shown = passages.iter().flatten().filter(|&&cell| painted.window.contains(cell));
            shown.for_each(|&cell| dot(painted, cell, canvas));
        }
        Reason::Marked { first, .. } => {
            let marked = field
                .open_cells()
                .filter(|cell| (cell.row % 2, cell.col % 2) == (first.row, first.col));
            marked.for_each(|cell| dot(painted, cell, canvas));
        }
        Reason::Exhausted(window) => canvas.add(pointers::region(painted, *window, inks.accent)),
    }
    Ok(())
}

/// Numbers the squares if there is room, and shades those that are left after counting in threes.
fn count_off(cells: &[Cell], painted: &Painted, canvas: &mut Canvas) {
    let Design { inks, font, .. } = canvas.design;
    let left_over = &cells[cells.len() / 3 * 3..];
    canvas.add(
        pointers::squares(painted, left_over, inks.accent)
            .fill(inks.wash())
            .stroke(painted.skin.wall),
    );
    let size = painted.pitch * (0.7 / font.number(cells.len() as u64).width).min(0.55);
    if let Ok(size) = canvas.text_within(size) {
        for (number, &cell) in (1..).zip(cells) {
            let middle = painted.centre_of(cell);
            let ground = if left_over.contains(&cell) { inks.wash() } else { inks.paper };
            canvas.add(
                Text::new(font.number(number), size, middle, Align::Centre, inks.text).on(ground),
            );
        }
    }
}

/// Outlines a room, and writes its area near its middle, in threes and what is left over.
fn measure(room: &[Cell], painted: &Painted, canvas: &mut Canvas) {
    let Design { inks, font, .. } = canvas.design;
    let mut room = room.to_vec();
    room.sort_unstable();
    canvas.add(pointers::squares(painted, &room, inks.accent));
    let Some(bounds) = Window::around(room.iter().copied()) else { return };
    let middle = bounds.corner.offset(bounds.rows / 2, bounds.cols / 2);
    let depth = |cell: Cell| {
        Window::new(cell, 1, 1)
            .grown(2, bounds)
            .cells()
            .filter(|near| room.binary_search(near).is_ok())
            .count()
    };
    let place =
        room.iter().copied().min_by_key(|&cell| (Reverse(depth(cell)), cell.distance(middle)));
    let Ok(line) = font.line(format!("3×{} + {}", room.len() / 3, room.len() % 3)) else { return };
    let width = 0.8 * f64::from(bounds.cols.min(bounds.rows)) * painted.pitch;
    if let (Some(place), Ok(size)) = (place, canvas.text_within(width / line.width)) {
        canvas.add(
            Text::new(line, size, painted.centre_of(place), Align::Centre, inks.text)
                .on(inks.paper),
        );
    }
}

fn dot(painted: &Painted, cell: Cell, canvas: &mut Canvas) {
    canvas.add(
        Shape::new(Circle::new(painted.centre_of(cell), 0.22 * painted.pitch))
            .fill(canvas.design.inks.accent),
    );
}

fn strand(painted: &Painted, cell: Cell, canvas: &mut Canvas) {
    let inks = &canvas.design.inks;
    canvas.add(pointers::squares(painted, &[cell], inks.accent).fill(inks.wash()));
    canvas.add(faults::exclamation(painted.centre_of(cell), painted.scale, inks).on(inks.wash()));
}
