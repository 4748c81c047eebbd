//! How well handouts, keys and books use their pages.

use crate::support::lesson::{Lesson, Page};
use crate::support::svg;

/// The share of a page's width between the left of its boards and their right.
fn width_used(page: &Page) -> f64 {
    let all = page.places.iter().copied().reduce(|all, place| all.union(place)).unwrap();
    all.width() / svg::size(&page.svg).width
}

#[test]
fn a_key_to_wide_boards_fills_its_rows() {
    let key = Lesson::new("pencil,cutout,possible --shape heart").key();
    assert_eq!(key.len(), 2);
    assert!(key.iter().all(|page| width_used(page) > 0.8));
}

#[test]
fn an_answer_that_runs_on_repeats_its_code() {
    for arguments in
        ["pencil,possible --shape heart --paper a5", "pencil,possible --text-size 24pt"]
    {
        let key = Lesson::new(arguments).key();
        let pages: Vec<_> = key.iter().filter(|page| !page.boards.is_empty()).collect();
        assert!(pages.len() > 2, "{arguments}");
        assert!(pages.iter().all(|page| !page.codes().is_empty()), "{arguments}");
    }
}

#[test]
fn a_large_board_uses_its_own_page_unless_its_squares_are_set() {
    let sheets = Lesson::new("pencil --text-size 24pt").sheets();
    assert_eq!(sheets.len(), 6);
    assert!(sheets[1..].iter().all(|page| width_used(page) > 0.8));
    let sheets = Lesson::new("pencil --text-size 24pt --cell 16mm").sheets();
    let mut boards = sheets[1..].iter().flat_map(|page| &page.boards);
    assert!(boards.all(|board| (board.square - 16.0).abs() < 0.1));
}

#[test]
fn large_print_shares_pages_where_the_squares_stay_large() {
    assert!(Lesson::new("possible --text-size 24pt").sheets().len() <= 4);
    let ladder = Lesson::new("ladder --text-size 24pt").sheets();
    assert!(ladder.iter().all(|page| !page.boards.is_empty()));
}

#[test]
fn a_puzzle_alone_on_a_page_of_a_book_is_centred() {
    let book =
        Lesson::new("pencil --book --paper a5 --size 4x12 --puzzles 1 --per-page 1").sheets();
    let height = svg::size(&book[2].svg).height;
    assert!((book[2].places[0].center().y / height - 0.5).abs() < 0.05);
}

#[test]
fn the_contents_are_set_closer_to_fit_under_the_rules() {
    let recipe = r#"
        command = "handout"
        book = true
        paper = "a5"
        output = "a.pdf"
        part = [
            { command = "handout unique", title = "First", size = 7, difficulty = "easy", puzzles = 2 },
            { command = "handout unique", title = "Main", size = 7, puzzles = 6 },
            { command = "handout possible", puzzles = 1 },
            { command = "handout pencil", puzzles = 2 },
        ]"#;
    let book = Lesson::of_recipe(recipe, "").sheets();
    assert!(book[1].text().contains("Contents") && book[2].text().contains("Puzzle 1"));
}
