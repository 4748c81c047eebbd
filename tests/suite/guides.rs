//! Every sentence of a key or a guide is true of its boards. The claims are tried by backtracking.

use std::collections::BTreeSet;

use crate::solver::backtrack;
use crate::support::Sandbox;
use crate::support::lesson::{Lesson, PrintedBoard, text_of};
use crate::support::tiling::Square;

type Squares = BTreeSet<Square>;

fn guide(arguments: &str) -> String {
    text_of(&Lesson::new(arguments).guide())
}

fn rectangle(top: i64, left: i64, rows: i64, cols: i64) -> Squares {
    (0..rows * cols).map(|at| (top + at / cols, left + at % cols)).collect()
}

fn is_tileable(free: &Squares) -> bool {
    free.len().is_multiple_of(3) && backtrack(&mut free.clone(), 1) == 1
}

/// Whether some tiling of the squares has two tiles that make a 2×3 brick.
fn allows_a_brick(free: &Squares) -> bool {
    let shapes = |&(row, col): &Square| [rectangle(row, col, 2, 3), rectangle(row, col, 3, 2)];
    free.iter().flat_map(shapes).any(|brick| brick.is_subset(free) && is_tileable(&(free - &brick)))
}

/// Whether dots that start in the top left corner outnumber the tiles.
fn has_too_many_dots(free: &Squares) -> bool {
    let dots = free.iter().filter(|(row, col)| row % 2 == 0 && col % 2 == 0).count();
    free.len().is_multiple_of(3) && dots > free.len() / 3
}

/// The free squares of every board on the pupils' pages, without the blocks of pieces.
fn tasks(lesson: &Lesson) -> Vec<Squares> {
    let boards = lesson.sheets().into_iter().flat_map(|page| page.boards);
    boards.filter(|board| board.tiles.is_empty()).map(|board| board.free()).collect()
}

#[test]
fn hints_and_proofs_are_those_of_the_board() {
    for kind in ["cutout", "pencil"] {
        for size in ["2", "4", "8", "5", "6", "7", "2x3", "2x5", "4x5", "5x9"] {
            let lesson = Lesson::new(&format!("{kind} -s {size} --copies 3"));
            let (text, tasks) = (text_of(&lesson.guide()), tasks(&lesson));
            let says = |words: &str| text.contains(words);
            let is_power_of_two = ["2", "4", "8"].contains(&size);
            for words in ["Cut any larger board into quarters", "induction", "be the number of Ls"]
            {
                assert_eq!(says(words), is_power_of_two, "{kind} {size}: {words}");
            }
            assert_eq!(says("One covering is a proof"), !is_power_of_two, "{kind} {size}");
            assert_eq!(says("Cut the board into quarters"), ["4", "8"].contains(&size));
            let has_bricks = !is_power_of_two && tasks.iter().all(allows_a_brick);
            assert_eq!(says("that bricks will fill"), has_bricks, "{kind} {size}");
            assert!(!says("brick") || tasks.iter().any(allows_a_brick), "{kind} {size}");
            assert_eq!(says("crossed square"), !["6", "2x3", "5x9"].contains(&size));
            assert!(!says("dot") && !says("cannot be covered"), "{kind} {size}");
        }
    }
}

#[test]
fn the_guide_draws_a_covering_with_the_bricks_that_it_counts() {
    for (size, covered, squares) in [("6", 36, 36), ("2x5 -d 0,0", 6, 9), ("7 -d 0,0", 30, 48)] {
        let pages = Lesson::new(&format!("pencil -s {size}")).guide();
        let claim = format!("bricks take {covered} of the {squares} squares");
        assert!(text_of(&pages).contains(&claim), "{}", text_of(&pages));
        let board = pages.iter().flat_map(|page| &page.boards).next().unwrap();
        assert!(board.free().is_empty() && 3 * board.tiles.len() == squares);
        let makes_a_brick = |tile: &&Squares| {
            board.tiles.iter().map(|other| *tile | other).any(|pair| {
                let (row, col) = *pair.first().unwrap();
                [rectangle(row, col, 2, 3), rectangle(row, col, 3, 2)].contains(&pair)
            })
        };
        assert!(3 * board.tiles.iter().filter(makes_a_brick).count() >= covered);
    }
}

#[test]
fn which_offers_an_argument_only_where_it_rules_a_square_out() {
    for (rows, cols) in [(4, 4), (5, 5), (7, 7), (2, 8), (2, 5), (4, 7), (5, 8)] {
        let lesson = Lesson::new(&format!("which -s {rows}x{cols}"));
        let (key, guide) = (text_of(&lesson.key()), text_of(&lesson.guide()));
        let whole = rectangle(0, 0, rows, cols);
        let without = |&square: &Square| &whole - &[square].into();
        let failing: Vec<_> = whole.iter().map(without).filter(|free| !is_tileable(free)).collect();
        assert!(key.contains(&format!("can be on {} squares", whole.len() - failing.len())));
        assert_eq!(guide.contains("cannot be covered"), !failing.is_empty(), "{rows}x{cols}");
        for text in [&key, &guide] {
            let has_dots = text.contains("every second square");
            assert_eq!(has_dots, failing.iter().any(has_too_many_dots), "{rows}x{cols}");
            assert_eq!(text.contains("starting in the top left corner"), has_dots);
            assert!(!text.contains("room") && !text.contains("0,0"), "{text}");
        }

        // Every board that is drawn without a tile, after the map, is one that fails.
        let drawn = lesson.key().into_iter().flat_map(|page| page.boards).skip(1);
        for board in drawn.filter(|board| !board.free().is_empty()) {
            assert!(failing.contains(&(&whole - &board.defects)), "{rows}x{cols}");
        }
    }
    let key = text_of(&Lesson::new("which -s 2x8").key());
    assert!(key.contains("The outlined part has 4 squares") && key.contains("leaves 2 or 4"));
    let key = Lesson::new("which -s 2x14").key();
    assert_eq!(text_of(&key).matches("It cannot be the crossed square").count(), 2);
}

#[test]
fn possible_explains_and_draws_the_arguments_that_its_boards_need() {
    for (level, arguments) in [("easy", 2), ("medium", 3), ("hard", 3)] {
        let lesson = Lesson::new(&format!("possible --difficulty {level} --copies 6"));
        let (tasks, pages) = (tasks(&lesson), lesson.guide());
        let text = text_of(&pages);
        assert_eq!(text.contains("every second square"), level == "hard");
        assert_eq!(text.contains("No L leads out"), level != "easy");
        assert!(!text.contains("induction") && !text.contains("quarters"));
        let drawn: Vec<_> =
            pages.iter().flat_map(|page| &page.boards).map(PrintedBoard::free).collect();
        assert_eq!(drawn.len(), arguments, "{level}");
        assert!(drawn.iter().all(|free| tasks.contains(free) && !is_tileable(free)));
        assert!(text.contains(&format!("squares to cover is {}, which", drawn[0].len())));
        if text.contains("starting in the top left corner") {
            assert!(has_too_many_dots(drawn.last().unwrap()));
        }
    }
}

#[test]
fn an_unsolved_board_gets_the_hints_that_lead_to_its_answer() {
    let says = |defect: &str| {
        let text = guide(&format!("pencil -s 5 -d {defect} --unsolved"));
        ["top left corner", "Dots: 9. Ls: 8.", "One covering"].map(|words| text.contains(words))
    };
    assert_eq!([says("1,2"), says("2,2")], [[true, true, false], [false, false, true]]);
}

#[test]
fn the_ladder_does_not_claim_that_a_centre_tile_is_the_only_way() {
    let lesson = Lesson::new("ladder");
    assert!(!text_of(&lesson.sheets()).contains("always"));
    assert!(text_of(&lesson.key()).contains("8×8 board can be covered in other ways"));
    let whole = rectangle(0, 0, 8, 8);
    assert!(whole.iter().all(|&square| backtrack(&mut (&whole - &[square].into()), 2) == 2));
}

#[test]
fn the_timing_follows_the_work_and_names_a_repeated_kind_once() {
    let steps = |arguments: &str| {
        let lines = Lesson::new(arguments).guide().into_iter().flat_map(|page| page.lines);
        let steps: Vec<_> = lines.filter(|line| line.contains(" min: ")).collect();
        let minutes = |step: &String| step.split(' ').next().unwrap().parse::<u32>().unwrap();
        let total: u32 = steps.iter().map(minutes).sum();
        assert!(guide(arguments).contains(&format!("about {total} min")));
        steps[1..steps.len() - 1].join("; ")
    };
    assert_eq!(steps("cutout"), "10 min: Cut out the pieces; 15 min: Cover the board");
    assert_eq!(steps("cutout -s 4"), "5 min: Cut out the pieces; 5 min: Cover the board");
    assert_eq!(steps("cutout,cutout"), "10 min: Cut out the pieces; 30 min: Cover the board");
    assert_eq!(
        steps("pencil,ladder,pencil"),
        "40 min: Cover the boards; 20 min: From small boards to large"
    );
    assert_eq!(guide("pencil,ladder,pencil").matches("Hints for").count(), 2);
}

#[test]
fn the_extensions_follow_the_kinds() {
    let kinds = ["cutout", "pencil", "unique --difficulty easy", "which", "possible"];
    let questions =
        ["a large L", "Which rectangles", "for a partner", "other boards", "of your own"];
    for (nth, kind) in kinds.into_iter().enumerate() {
        let text = guide(kind);
        assert_eq!(
            questions.map(|words| text.contains(words)),
            [0, 1, 2, 3, 4].map(|at| at == nth)
        );
    }
    // These are the boards that the extension of `which` names, and only on one does every square work.
    let all_work = [(2, 5), (4, 7), (5, 8)].map(|(rows, cols)| {
        let whole = rectangle(0, 0, rows, cols);
        whole.iter().all(|&square| is_tileable(&(&whole - &[square].into())))
    });
    assert_eq!(all_work, [false, true, false]);
}

/// Every tile that fits on some squares.
fn fitting(free: &Squares) -> Vec<Squares> {
    let boxes = free.iter().flat_map(|&(row, col)| [(row, col), (row, col - 1)]);
    let boxes =
        boxes.collect::<BTreeSet<_>>().into_iter().map(|(row, col)| rectangle(row, col, 2, 2));
    let tiles =
        boxes.flat_map(|all| all.iter().map(|&gap| &all - &[gap].into()).collect::<Vec<_>>());
    tiles.filter(|tile| tile.is_subset(free)).collect()
}

/// Whether laying a tile leaves a square that no candidate covers: at once, or else after the moves
/// that it forces if `follows` is set.
fn is_dead_end(tile: &Squares, free: &Squares, candidates: &[Squares], follows: bool) -> bool {
    let free = free - tile;
    let left: Vec<_> = candidates.iter().filter(|other| other.is_disjoint(tile)).cloned().collect();
    let over = |square| left.iter().filter(|other| other.contains(square)).collect::<Vec<_>>();
    match free.iter().map(over).min_by_key(Vec::len).as_deref() {
        Some([]) => true,
        Some([forced]) if follows => is_dead_end(forced, &free, &left, true),
        _ => false,
    }
}

/// Whether the rules of a level show that a tile is the only one for some square.
fn can_be_deduced(tile: &Squares, free: &Squares, level: &str) -> bool {
    let mut candidates = fitting(free);
    loop {
        let has_no_rival = |at| candidates.iter().all(|other| other == tile || !other.contains(at));
        if tile.iter().any(has_no_rival) {
            return candidates.contains(tile);
        }
        let stays = |other: &&Squares| !is_dead_end(other, free, &candidates, level == "hard");
        let kept: Vec<_> = candidates.iter().filter(stays).cloned().collect();
        if level == "easy" || kept.len() == candidates.len() {
            return false;
        }
        candidates = kept;
    }
}

#[test]
fn the_key_to_unique_numbers_the_tiles_in_an_order_of_deduction() {
    for (nth, level) in ["easy", "medium", "hard"].into_iter().enumerate() {
        let lesson = Lesson::new(&format!("unique --difficulty {level} --copies 3"));
        let answers: Vec<_> = lesson.key().into_iter().flat_map(|page| page.boards).collect();
        assert_eq!(answers.len(), 3);
        for (sheet, answer) in lesson.sheets().iter().zip(answers) {
            let mut free = sheet.boards[0].free();
            assert!(answer.numbers.keys().copied().eq(1..=free.len() as u32 / 3));
            for (number, square) in &answer.numbers {
                let tile = answer.tiles.iter().find(|tile| tile.contains(square)).unwrap();
                assert!(can_be_deduced(tile, &free, level), "{level}: tile {number}");
                free = &free - tile;
            }
        }
        let text = text_of(&lesson.guide());
        let hints = ["only one L", "Cross out any L", "try one lightly"];
        assert_eq!(hints.map(|words| text.contains(words)), [0, 1, 2].map(|at| at <= nth));
    }
}

#[test]
fn which_explains_its_crosses_and_claims_no_symmetry_that_the_board_lacks() {
    let lesson = Lesson::new("which -s 6 --defect 0,1 --defect 2,0");
    assert!(text_of(&lesson.sheets()).contains("A crossed square stays uncovered"));
    let key = text_of(&lesson.key());
    assert!(key.contains("It cannot be the square at row"), "{key}");
    assert!(!key.contains("mirror image") && !key.contains("symmetry"), "{key}");
}

#[test]
fn a_page_too_short_to_mix_its_boards_does_not_say_that_it_does() {
    let says_some = |count: usize| {
        let lesson = Lesson::new(&format!("possible --per-page {count}"));
        text_of(&lesson.sheets()).contains("Some of these boards")
    };
    assert_eq!([1, 2, 3].map(says_some), [false, false, true]);
}

#[test]
fn a_board_of_which_the_words_would_be_false_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses("handout ladder -d 0,0 -d 0,7 -d 7,0 -d 7,7 -o a.pdf", "just one defect");
    sandbox.refuses("handout cutout -s 1 -o a.pdf", "no room for a tile");
    sandbox.refuses("handout which --shape l -s 4 -o a.pdf", "cross out two squares");
    let hard = "handout possible --book -s 4 --difficulty hard --puzzles 2 -o a.pdf";
    assert_eq!(sandbox.run(hard).status, Some(2));
}

#[test]
fn a_hint_of_the_first_version_does_not_become_the_premise_of_a_proof() {
    let sandbox = Sandbox::new();
    sandbox.write("old.ftl", "hints-which =\n  One\n  Put some dots.\n  Three\n");
    let lesson = || {
        sandbox.ok("handout which --lang old.ftl -o a.pdf --key k.pdf --guide g.pdf");
        (sandbox.read("k.pdf"), sandbox.read("g.pdf"))
    };
    let (key, guide) = lesson();
    sandbox.write("old.ftl", "hint-symmetry = One\nhint-dots-compare = Three\n");
    let (plain_key, plain_guide) = lesson();
    assert!(key == plain_key && guide != plain_guide);
}
