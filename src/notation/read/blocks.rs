//! Groups the rows of a file into boards, and leaves out the headers between them.

use rustc_hash::FxHashSet;

use super::ReadRequest;
use super::cut::{AFTER_TEXT, Cut, GridRow, continues};
use super::edges::is_ruler;
use super::token::Token;

/// The rows of one board.
pub struct RowBlock<'a> {
    pub rows: Vec<GridRow<'a>>,
    /// Whether a header was left out just above the block.
    pub follows_header: bool,
}

/// Rows are joined in three passes, from the surest sign to the weakest: they are alike, they share a
/// tile, or they have the same width.
pub fn find<'a>(rows: Vec<GridRow<'a>>, cut: Cut, request: ReadRequest) -> Vec<RowBlock<'a>> {
    // Some programs put a blank line or a rule after every row.
    let row_spacing =
        rows.iter().skip(1).map(|row| row.gap).filter(|&gap| gap != AFTER_TEXT).min().unwrap_or(0);
    let touches = |row: &GridRow| row.gap <= row_spacing;

    let groups = merged(rows.into_iter().map(|row| vec![row]), |upper, lower| {
        touches(&lower[0]) && upper.last().is_some_and(|last| are_alike(last, &lower[0]))
    });
    let groups = merged(groups, |upper, lower| share_a_tile(upper, lower));
    let groups = merged(groups, |upper, lower| {
        let is_ragged_picture =
            cut == Cut::Characters && ![upper, lower].iter().any(|rows| is_header(rows));
        touches(&lower[0])
            && upper[0].prefix == lower[0].prefix
            && (is_ragged_picture || width(upper) == width(lower))
    });
    let mut blocks = without_strays(groups, touches);
    if is_one_board_as_set(&blocks, request) {
        let rows = blocks.into_iter().flat_map(|block| block.rows).collect();
        blocks = vec![RowBlock { rows, follows_header: false }];
    }
    blocks.into_iter().flat_map(|block| unstacked(block, request)).collect()
}

/// Appends each group to the one before it, where the two belong together.
fn merged<'a>(
    groups: impl IntoIterator<Item = Vec<GridRow<'a>>>,
    belong_together: impl Fn(&[GridRow<'a>], &[GridRow<'a>]) -> bool,
) -> Vec<Vec<GridRow<'a>>> {
    let mut merged: Vec<Vec<GridRow>> = Vec::new();
    for group in groups {
        match merged.last_mut() {
            Some(last) if belong_together(last, &group) => last.extend(group),
            _ => merged.push(group),
        }
    }
    merged
}

/// Whether two rows have the same prefix and width. Tabs that only line the columns up leave the same number of squares in every row.
fn are_alike(upper: &GridRow, lower: &GridRow) -> bool {
    upper.prefix == lower.prefix
        && (upper.tokens.len() == lower.tokens.len() || upper.filled() == lower.filled())
}

/// The width of the widest of the last few rows.
fn width(rows: &[GridRow]) -> usize {
    rows.iter().rev().take(3).map(|row| row.tokens.len()).max().unwrap_or(0)
}

/// Whether a tile lies partly in the last row of one group and partly in the first of the next.
fn share_a_tile(upper: &[GridRow], lower: &[GridRow]) -> bool {
    let ([.., last], [first, ..]) = (upper, lower) else { return false };
    // A line that gives the size of the square below it is no row, whatever other numbers it has.
    let side = width(lower);
    let is_size =
        |numbers: Vec<usize>| numbers.iter().take(2).any(|&number| states_side(number, side));
    if side > 2
        && lower.len() == side
        && last.tokens.len() != side
        && upper.len() == 1
        && last.header_numbers().is_some_and(is_size)
    {
        return false;
    }
    let is_near_in_width =
        2 * last.tokens.len().min(first.tokens.len()) >= last.tokens.len().max(first.tokens.len());
    let has_labels = |row: &GridRow| row.tokens.iter().any(|token| token.is_label());
    // Blank lines part two drawings, since nothing else can.
    let may_join = first.gap == 0 || has_labels(last) && has_labels(first);
    let could_be_one_board = is_near_in_width || (!is_header(upper) && !is_header(lower));
    if !may_join || last.prefix != first.prefix || !could_be_one_board {
        return false;
    }
    // A single row is too short to show which of its tiles are unfinished, so it is not asked.
    let goes_on_below = continues(first, upper.iter().rev());
    let goes_on_above = continues(last, lower.iter());
    match (goes_on_below, goes_on_above) {
        (true, true) => true,
        (true, false) => lower.len() == 1,
        (false, true) => upper.len() == 1,
        (false, false) => false,
    }
}

/// Whether some rows are few enough, and short enough, to be a header.
fn is_header(rows: &[GridRow]) -> bool {
    const MOST_NUMBERS: usize = 8;
    let counts = rows.iter().map(|row| Some(row.header_numbers()?.len()));
    rows.len() <= 4 && counts.sum::<Option<usize>>().is_some_and(|count| count <= MOST_NUMBERS)
}

/// Whether a number is a side of a board, or its order.
pub fn states_side(number: usize, side: usize) -> bool {
    number == side || side.is_power_of_two() && number == side.ilog2() as usize
}

/// Leaves out the groups that are plainly no board. Any other single row goes to the board beside
/// it, where it is a fault or an error: to skip it could hide one.
fn without_strays<'a>(
    groups: Vec<Vec<GridRow<'a>>>,
    touches: impl Fn(&GridRow) -> bool,
) -> Vec<RowBlock<'a>> {
    let mut blocks: Vec<RowBlock> = Vec::new();
    // A single row that belongs to the top of the next board.
    let mut carried = Vec::new();
    // These two say what the group before the current one was.
    let mut follows_header = false;
    let mut follows_board = false;
    let is_only = groups.len() == 1;
    let mut groups = groups.into_iter().peekable();
    while let Some(mut group) = groups.next() {
        let is_last = groups.peek().is_none();
        let next = groups.peek().filter(|next| next.len() > 1);
        let first = &group[0];
        let is_board = is_board(&group, next.map(Vec::as_slice));
        // With nothing between them, rows of another width are a ragged part of the same board.
        let goes_on = is_board && follows_board && touches(first);
        follows_board = is_board;
        if let Some(above) = blocks.last_mut()
            && goes_on
            && above.rows[0].prefix == first.prefix
        {
            above.rows.append(&mut group);
            continue;
        }
        if is_board || is_only {
            carried.append(&mut group);
            blocks.push(RowBlock { rows: std::mem::take(&mut carried), follows_header });
            follows_header = false;
            continue;
        }
        let as_wide = |rows: &[GridRow]| width(rows) == width(&group);
        let fits_above = blocks.last().is_some_and(|above| as_wide(&above.rows) || touches(first));
        // No header comes after the last board.
        let is_extra_row = fits_above && is_last && width(&group) > 1;
        let is_decoration = is_rule(first) || is_ruler(first.tokens.iter().copied());
        if is_decoration || (is_header(&group) && !is_extra_row) {
            follows_header = is_header(&group);
        } else if fits_above && let Some(above) = blocks.last_mut() {
            above.rows.append(&mut group);
        } else if next.is_some_and(|next| as_wide(next) || touches(&next[0])) {
            carried = group;
        }
    }
    blocks
}

/// Whether a group is a board, and neither a single row nor the header of the next group.
fn is_board(group: &[GridRow], next: Option<&[GridRow]>) -> bool {
    let is_column = group.iter().all(|row| row.filled() <= 1) && width(group) <= 1;
    let states_next_size = next.zip(group[0].header_numbers()).is_some_and(|(next, numbers)| {
        width(next) > width(group)
            && (states_side(numbers[0], width(next)) || numbers[0] == next.len())
    });
    group.len() > 1 && !(is_header(group) && (is_column || states_next_size))
}

/// Whether a row only repeats one sign.
fn is_rule(row: &GridRow) -> bool {
    let is_stroke = |&token: &Token| token.is_sign() && token == row.tokens[0];
    row.tokens.iter().all(|token| *token == Token::Blank || is_stroke(token))
}

/// Whether the blocks are the parts of the board that was set, with blank lines between them.
fn is_one_board_as_set(blocks: &[RowBlock], request: ReadRequest) -> bool {
    let Some(size) = request.assigned.and_then(|assigned| assigned.size) else { return false };
    let rows: usize = blocks.iter().map(|block| block.rows.len()).sum();
    rows == size.rows as usize
        && blocks.iter().all(|block| width(&block.rows) == size.cols as usize)
}

/// Splits square boards that stand one below another with nothing between them. Only labels that
/// start again show where one ends.
fn unstacked<'a>(block: RowBlock<'a>, request: ReadRequest) -> Vec<RowBlock<'a>> {
    /// Programs that run out of letters start again.
    const LETTERS: usize = 26;
    let side = block.rows.iter().map(GridRow::filled).max().unwrap_or(0);
    let height = block.rows.len();
    let is_set = request
        .assigned
        .and_then(|assigned| assigned.size)
        .is_some_and(|size| size.rows as usize == height);
    if is_set
        || side < 4
        || side.is_multiple_of(3)
        || height == side
        || !height.is_multiple_of(side)
    {
        return vec![block];
    }
    let labels = |rows: &[GridRow<'a>]| -> FxHashSet<Token<'a>> {
        rows.iter().flat_map(|row| &row.tokens).copied().filter(|token| token.is_label()).collect()
    };
    let boards: Vec<_> = block.rows.chunks(side).collect();
    let starts_again = |pair: &[&[GridRow<'a>]]| {
        let later = labels(pair[1]);
        later.len() >= (side * side / 4).min(LETTERS)
            && 4 * later.intersection(&labels(pair[0])).count() > 3 * later.len()
            && !share_a_tile(pair[0], pair[1])
    };
    if !boards.windows(2).all(starts_again) {
        return vec![block];
    }
    let mut rows = block.rows.into_iter();
    let board = |_| RowBlock { rows: rows.by_ref().take(side).collect(), follows_header: false };
    (0..height / side).map(board).collect()
}
