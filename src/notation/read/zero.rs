//! Whether zeros in the shape of an L are the first tile of a program that counts from 0, or what
//! its board was filled with at the start.

use super::census::Census;
use super::token::{Token, ZERO};
use crate::board::{Cell, Window};

/// What some zeros that could be a tile are.
#[derive(Clone, Copy, PartialEq)]
pub enum TileZero {
    Tile,
    Mark,
    /// The file could come from a right program or from a wrong one.
    Either,
}

/// Judges some zeros by the numbers of the other tiles.
///
/// `zeros` are the squares in question, in reading order, without any that is the defect.
pub fn judge(census: &Census, zeros: &[Cell]) -> TileZero {
    let numbers = numbers(census);
    // Where numbers are colours or last digits, 0 may be one like any other.
    let reused = numbers.iter().filter(|&&number| census.count(Token::Number(number)) > 5).count();
    let are_several_tiles = zeros.len() > 3 && census.forms_tiles(ZERO);
    if reused > 0 && (2 * reused >= numbers.len() || are_several_tiles) {
        return TileZero::Either;
    }
    let has_other_labels =
        census.tokens().filter(|&token| token.is_label() && census.count(token) > 1).count()
            > numbers.len();
    match gaps(&numbers) {
        _ if zeros.len() > 3 || numbers.is_empty() && has_other_labels => TileZero::Mark,
        1 => TileZero::Mark,
        0 if is_last_of_the_recursion(census, &numbers, zeros) => TileZero::Mark,
        0 if !has_other_labels && !is_last_in_reading_order(census, zeros) => TileZero::Tile,
        _ => TileZero::Either,
    }
}

/// Whether three zeros lie so close together that one slip could have made them of tile 0.
pub fn could_be_misshapen(census: &Census) -> bool {
    const REACH: u64 = 3;
    if !(3..=4).contains(&census.count(ZERO)) || lacks_a_number(census) {
        return false;
    }
    let zeros = census.cells(ZERO);
    let has_two_near = |&zero: &Cell| {
        let near =
            || zeros.iter().filter(move |&&other| other != zero && zero.distance(other) <= REACH);
        near().count() > 1 && near().any(|&other| zero.distance(other) == 1)
    };
    zeros.iter().any(has_two_near)
}

/// Whether the tiles' numbers leave any out.
pub fn lacks_a_number(census: &Census) -> bool {
    gaps(&numbers(census)) > 0
}

/// The numbers above 0 that stand on more than one square, in order.
fn numbers(census: &Census) -> Vec<u64> {
    let number = |token| match token {
        Token::Number(number @ 1..) if census.count(token) > 1 => Some(number),
        _ => None,
    };
    census.tokens().filter_map(number).collect()
}

/// How many numbers are missing from a count in equal steps from 0. A late start counts as one.
fn gaps(numbers: &[u64]) -> u64 {
    let ([first, ..], [.., last]) = (numbers, numbers) else { return 0 };
    // Two numbers are too few to show a step.
    let steps = numbers.windows(2).map(|pair| pair[1] - pair[0]);
    let step = if numbers.len() > 2 { steps.min().unwrap_or(1) } else { 1 };
    let inside = ((last - first) / step).saturating_sub(numbers.len() as u64 - 1);
    inside.max(u64::from(*first != step))
}

/// Where the recursion lays its first tile.
pub fn centre(Window { rows, cols, .. }: Window) -> Window {
    Window::new(Cell::new(rows.saturating_sub(1) / 2, cols.saturating_sub(1) / 2), 2, 2)
}

/// Whether the tiles are numbered from 1 as the textbooks do, and the zeros are where those end.
fn is_last_of_the_recursion(census: &Census, numbers: &[u64], zeros: &[Cell]) -> bool {
    let bounds = census.table.bounds();
    let side = bounds.rows;
    let [first, second, .., last] = *numbers else { return false };
    let all_in = |number, is_there: &dyn Fn(Cell) -> bool| {
        census.cells(Token::Number(number)).into_iter().all(is_there)
    };
    bounds.cols == side
        && side.is_power_of_two()
        && zeros.iter().all(|cell| cell.row + 2 >= side && cell.col + 2 >= side)
        && all_in(first, &|cell| centre(bounds).contains(cell))
        && all_in(second, &|cell| cell.row < side / 2 && cell.col < side / 2)
        && all_in(last, &|cell| cell.row >= side / 2)
}

/// Whether the other tiles are numbered in reading order, and the zeros come after them all.
fn is_last_in_reading_order(census: &Census, zeros: &[Cell]) -> bool {
    let mut highest = 0;
    for cell in census.table.bounds().cells() {
        match census.table.tokens[cell] {
            Token::Number(number)
                if number > highest && census.count(Token::Number(number)) > 1 =>
            {
                if number != highest + 1 || cell > zeros[0] {
                    return false;
                }
                highest = number;
            }
            _ => {}
        }
    }
    highest > 0
}
