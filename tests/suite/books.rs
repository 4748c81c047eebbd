//! A book has a title page, the rules once, numbered puzzles of rising grades, and compact answers.

use std::collections::BTreeSet;

use crate::support::Sandbox;
use crate::support::lesson::{Lesson, Page, PrintedBoard, text_of};

const GRADES: [&str; 3] = ["easy", "medium", "hard"];

/// A book with its answers at the back.
#[track_caller]
fn book(arguments: &str) -> Lesson {
    let line = format!("handout {arguments} --book -o a.pdf --print-recipe");
    Lesson::of_recipe(&Sandbox::new().ok(&line), "")
}

fn number_in(line: &str) -> Option<usize> {
    line.strip_prefix("Puzzle ")?.parse().ok()
}

/// The numbers of the puzzles on a page. The contents have no boards, and so no puzzles.
fn numbers(page: &Page) -> Vec<usize> {
    let all = page.lines.iter().filter_map(|line| number_in(line));
    all.filter(|_| !page.boards.is_empty()).collect()
}

fn puzzle_pages(pages: &[Page]) -> impl Iterator<Item = &Page> {
    pages.iter().filter(|page| !numbers(page).is_empty())
}

fn answer_pages(pages: &[Page]) -> impl Iterator<Item = &Page> {
    pages.iter().filter(|page| page.lines.first().is_some_and(|line| line == "Answers"))
}

fn boards<'a>(pages: impl Iterator<Item = &'a Page>) -> Vec<PrintedBoard> {
    pages.flat_map(|page| page.boards.clone()).collect()
}

/// The printed grade of each puzzle, from 0 for easy.
fn grades(pages: &[Page]) -> Vec<usize> {
    let lines = puzzle_pages(pages).flat_map(|page| &page.lines);
    lines.filter_map(|line| GRADES.iter().position(|grade| grade == line)).collect()
}

fn different(boards: &[PrintedBoard]) -> usize {
    boards.iter().map(PrintedBoard::describe).collect::<BTreeSet<_>>().len()
}

#[test]
fn twenty_puzzles_are_numbered_graded_different_and_answered_on_two_pages() {
    for (paper, per_page) in [("a5", 2), ("a4", 6)] {
        let pages = book(&format!("--puzzles 20 --paper {paper}")).sheets();
        assert!(pages[0].text().starts_with("Triomino Puzzles 20 puzzles"));
        assert_eq!(text_of(&pages).matches("Draw along the grid lines").count(), 1);
        assert!(pages[1].text().contains("Example:"));
        assert!(pages.iter().flat_map(numbers).eq(1..=20));
        assert_eq!(pages[2].boards.len(), per_page);
        assert_eq!(grades(&pages), [vec![0; 7], vec![1; 7], vec![2; 6]].concat());
        for (number, page) in (1..).zip(&pages).skip(1) {
            assert_eq!(page.lines.last(), Some(&number.to_string()));
        }

        let (puzzles, answers) = (boards(puzzle_pages(&pages)), boards(answer_pages(&pages)));
        assert!(answer_pages(&pages).count() <= 2);
        assert_eq!((different(&puzzles), different(&answers)), (20, 20));
        for (puzzle, answer) in puzzles.iter().zip(&answers) {
            assert_eq!((&puzzle.defects, answer.tiles.len()), (&answer.defects, 21));
            assert!(puzzle.tiles.iter().all(|tile| answer.tiles.contains(tile)));
        }
    }
}

#[test]
fn the_contents_lead_to_the_right_pages_and_both_stretches_start_a_sheet() {
    for count in [6, 8] {
        let pages = book(&format!("-s 7 --puzzles {count} --per-page 2 --duplex")).sheets();
        let contents = &pages[1].lines;
        let page_of = |entry: &str| -> usize {
            let at = contents.iter().position(|line| line.contains(entry)).unwrap();
            contents[at + 1].parse().unwrap()
        };
        let first_hard = grades(&pages).iter().position(|&grade| grade == 2).unwrap() + 1;
        assert!(
            numbers(&pages[page_of(&format!("Puzzles {first_hard}–")) - 1]).contains(&first_hard)
        );
        assert_eq!(pages[page_of("Answers") - 1].lines[0], "Answers");
        assert_eq!((page_of("Puzzles 1–"), page_of("Answers"), pages.len()), (3, 7, 8));
    }
}

#[test]
fn named_levels_are_sorted_and_a_longer_book_keeps_the_puzzles() {
    let deal = |arguments: &str| {
        let pages = book(&format!("-s 7 --difficulty medium,easy,medium {arguments}")).sheets();
        let puzzles: Vec<_> = boards(puzzle_pages(&pages)).iter().map(|it| it.describe()).collect();
        (grades(&pages), puzzles)
    };
    let (grades, short) = deal("--puzzles 4");
    assert_eq!(grades, [0, 0, 1, 1]);
    let (_, long) = deal("--puzzles 6 --paper a5 --per-page 1 --jobs 1");
    assert_eq!((&short[..2], &short[2..]), (&long[..2], &long[3..5]));
    assert!(deal("--puzzles 4 --seed 1").1.iter().all(|puzzle| !short.contains(puzzle)));
}

#[test]
fn parts_run_on_and_each_kind_has_its_rules_once() {
    let part = |kind: &str, rest: &str| format!("[[part]]\ncommand = 'handout {kind}'\n{rest}\n");
    let recipe = [
        "command = 'handout'\nbook = true\noutput = 'a.pdf'\ndifficulty = 'easy'\npuzzles = 9\n"
            .into(),
        part("unique", "size = 7\npuzzles = 1").repeat(3),
        part("possible", "puzzles = 1"),
        part("unique", "title = 'Shapes'\nshape = ['l', 'cross']\nsize = 9"),
    ];
    let lesson = Lesson::of_recipe(&recipe.concat(), "");
    let pages = lesson.sheets();
    let on_each_page: Vec<_> = puzzle_pages(&pages).map(numbers).collect();
    assert_eq!(on_each_page[..2], [vec![1, 2, 3], vec![4]]);
    assert!(on_each_page.concat().into_iter().eq(1..=9));
    assert_eq!(different(&puzzle_pages(&pages).next().unwrap().boards), 3);
    assert_eq!(puzzle_pages(&pages).last().unwrap().lines[0], "Shapes");
    for once in ["Draw along the grid lines", "Some of these boards", "Example:", "only solution"] {
        assert_eq!(text_of(&pages).matches(once).count(), 1, "{once}");
    }
    let answers = boards(answer_pages(&pages));
    let tiles: Vec<_> = answers[9..].iter().map(|board| board.tiles.len()).collect();
    assert!(tiles[0] != tiles[1] && tiles[..3] == tiles[2..], "{tiles:?}");
    assert_eq!(lesson.remarks(), "");
}

#[test]
fn a_key_takes_the_answers_out_of_the_book_and_shares_its_code() {
    let lesson = Lesson::new("pencil --book --puzzles 5 --seed 3 --title Mine");
    let (pages, key) = (lesson.sheets(), lesson.key());
    assert!(!text_of(&pages).contains("Answers"));
    assert_eq!((key[0].lines[0].as_str(), key[0].boards.len()), ("Answers: Mine", 5));
    assert_eq!((pages[1].codes().len(), pages[1].codes()), (1, key[0].codes()));
    assert!(pages[1].text().contains("seed 3"));
}

#[test]
fn the_title_page_has_no_board_of_the_book() {
    for size in [8, 12] {
        let pages = book(&format!("pencil --shape l -s {size}")).sheets();
        assert!(boards(puzzle_pages(&pages)).iter().all(|it| it.rows != pages[0].boards[0].rows));
    }
}

#[test]
fn a_board_with_few_puzzles_never_repeats_one() {
    let lesson = book("pencil -s 4");
    let puzzles = boards(puzzle_pages(&lesson.sheets()));
    assert_eq!((puzzles.len(), different(&puzzles)), (16, 16));
    assert!(lesson.remarks().contains("only 16 different puzzles"));
    Sandbox::new().refuses("handout pencil -s 4 --book --puzzles 17 -o a.pdf", "only 16 different");

    let lesson = book("unique -s 4 --puzzles 6");
    let grades = grades(&lesson.sheets());
    assert!(grades.len() == 6 && grades.is_sorted() && !grades.contains(&2), "{grades:?}");
    assert!(lesson.remarks().contains("too few puzzles of some grade"));
}

#[test]
fn large_print_has_the_same_puzzles_with_larger_squares() {
    let [usual, large] = ["", "--text-size 24pt"].map(|size| {
        let pages = book(&format!("unique,possible --puzzles 3 --difficulty easy {size}")).sheets();
        (boards(puzzle_pages(&pages)), boards(answer_pages(&pages)))
    });
    assert_eq!((large.0.len(), large.1.len()), (8, 8));
    for (usual, large) in usual.0.iter().zip(&large.0) {
        assert!(usual.describe() == large.describe() && large.square >= 17.0, "{large:?}");
    }
    assert!(large.1.iter().all(|answer| answer.square >= 10.0));
}

#[test]
fn what_makes_no_sense_in_a_book_is_refused_or_warned_of() {
    let sandbox = Sandbox::new();
    for (arguments, words) in [
        ("cutout", "cut up"),
        ("unique,ladder", "`ladder` cannot be in a book"),
        ("which", "one question"),
        ("trace", "same on every page"),
        ("--guide g.pdf", "cannot be used with"),
        ("pencil --unsolved", "only one"),
        ("--key {name}.pdf", "no pupils"),
        ("--puzzles 2001", "at most 2,000"),
        ("unique,pencil --puzzles 1", "at least 2 puzzles"),
        ("pencil --text-size 200pt", "--text-size"),
    ] {
        sandbox.refuses(&format!("handout {arguments} --book -o a.pdf"), words);
    }
    let line = "handout pencil,pencil --book --puzzles 2 -o a.pdf";
    assert!(!sandbox.run(line).stderr.contains("warning"));
    let plain = sandbox.read("a.pdf");
    for option in ["--copies 3", "--names absent.csv", "--only 2", "--fields Name"] {
        let run = sandbox.run(&format!("{line} {option}"));
        assert_eq!(run.stderr.matches("one reader").count(), 1, "{option}: {}", run.stderr);
        assert!(run.status == Some(0) && sandbox.read("a.pdf") == plain, "{option}");
    }
    let crowded = sandbox.run(&format!("{line} --per-page 24 --paper a5"));
    assert!(crowded.stderr.contains("no room for more"), "{}", crowded.stderr);
}
