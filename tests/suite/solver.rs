//! Boards that the recursion does not cover, checked against known answers and a plain backtracker.

use std::collections::BTreeSet;

use proptest::prelude::*;
use triomino::{Board, Cell, Colouring, ErrorKind, Figure, Format, Tiling};

use crate::support::tiling::{Laid, Square, bytes};
use crate::support::{Sandbox, in_project, seeded};

/// The rows of a table of known answers, without its headings.
fn truth(name: &str) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(in_project("tests/data/truth").join(name)).unwrap();
    table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// The rows and columns of the board that a row of such a table is about.
fn size(row: &[String]) -> (u32, u32) {
    (row[0].parse().unwrap(), row[1].parse().unwrap())
}

/// A rectangle whose defects are given by their indices in reading order.
fn rectangle(rows: u32, cols: u32, defects: &[u32]) -> Board {
    let cells = defects.iter().map(|at| Cell::new(at / cols, at % cols));
    cells.fold(Board::new(rows, cols).unwrap(), |board, cell| board.with_defect(cell).unwrap())
}

/// Checks that a tiling covers its board exactly, in four colours that are evenly used.
#[track_caller]
fn assert_sound(tiling: &Tiling) {
    let laid = Laid::of(tiling, Colouring::Four);
    laid.assert_exact_cover();
    assert!(laid.neighbours_differ(), "{:?}", tiling.board());
    let counts = laid.colour_counts();
    let spread = counts.iter().max().unwrap() - counts.iter().min().unwrap();
    assert!(spread <= 2, "{counts:?} on {:?}", tiling.board());
}

/// Whether the board has a tiling. Any that is found must be sound.
#[track_caller]
fn is_tileable(board: &Board) -> bool {
    match Tiling::new(board) {
        Ok(tiling) => assert_sound(&tiling),
        Err(error) => {
            assert_eq!(error.kind(), ErrorKind::Impossible, "{error}");
            return false;
        }
    }
    true
}

/// Counts the tilings of some squares, up to `enough`.
pub fn backtrack(free: &mut BTreeSet<Square>, enough: u64) -> u64 {
    let Some((row, col)) = free.pop_first() else { return 1 };
    let mut found = 0;
    for rest in [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, -1), (1, 0)]] {
        let rest = rest.map(|(down, right)| (row + down, col + right));
        if found < enough && rest.iter().all(|square| free.contains(square)) {
            for square in &rest {
                free.remove(square);
            }
            found += backtrack(free, enough - found);
            free.extend(rest);
        }
    }
    free.insert((row, col));
    found
}

/// Every set of `size` numbers below `from`.
fn subsets(from: u32, size: usize) -> Vec<Vec<u32>> {
    let extend =
        |last| subsets(last, size - 1).into_iter().map(move |set| [set, vec![last]].concat());
    if size == 0 { vec![Vec::new()] } else { (0..from).flat_map(extend).collect() }
}

#[test]
fn every_single_defect_agrees_with_the_table() {
    for row in truth("bad-defects.tsv") {
        let (rows, cols) = size(&row);
        for (down, right) in (0..rows * cols).map(|at| (at / cols, at % cols)) {
            let is_bad =
                row[2] == "all" || row[2].split(' ').any(|bad| bad == format!("{down},{right}"));
            assert_eq!(
                is_tileable(&rectangle(rows, cols, &[down * cols + right])),
                !is_bad,
                "{row:?}"
            );
            assert_eq!(
                is_tileable(&rectangle(cols, rows, &[right * rows + down])),
                !is_bad,
                "{row:?}"
            );
        }
    }
}

#[test]
fn every_count_agrees_with_the_table() {
    let sandbox = Sandbox::new();
    for row in truth("counts.tsv") {
        let board = format!("-s {}x{} -d {}", row[0], row[1], row[2].replace('-', "none"));
        assert_eq!(sandbox.ok(&format!("count {board}")).trim(), row[3], "{board}");
        if row[2] == "-" {
            let (rows, cols) = size(&row);
            assert_eq!(is_tileable(&rectangle(rows, cols, &[])), row[3] != "0", "{board}");
            assert_eq!(is_tileable(&rectangle(cols, rows, &[])), row[3] != "0", "{board}");
        }
    }
}

#[test]
fn counts_over_every_defect_add_up_as_in_the_table() {
    let sandbox = Sandbox::new();
    for row in truth("counts-summed.tsv") {
        let (rows, cols) = size(&row);
        // Mirror images have equal counts, so a quarter of the board stands for all of it.
        let mirrors = |index: u32, side: u32| if 2 * index + 1 == side { 1 } else { 2 };
        let quarter =
            (0..rows.div_ceil(2)).flat_map(|r| (0..cols.div_ceil(2)).map(move |c| (r, c)));
        let counts = quarter.map(|(r, c)| {
            let count = sandbox.ok(&format!("count -s {cols}x{rows} -d {c},{r}"));
            count.trim().parse::<u128>().unwrap() * mirrors(r, rows) * mirrors(c, cols)
        });
        assert_eq!(counts.sum::<u128>().to_string(), row[2], "{row:?}");
    }
}

#[test]
fn sets_of_defects_agree_with_the_table() {
    // The one row with more sets than this would take minutes.
    for row in truth("several-defects.tsv") {
        let (rows, cols) = size(&row);
        let count = row[2].parse().unwrap();
        if row[3].parse::<u32>().unwrap() < 20_000 {
            let sets = subsets(rows * cols, count);
            let bad = sets.iter().filter(|set| !is_tileable(&rectangle(rows, cols, set))).count();
            assert_eq!([sets.len(), bad].map(|count| count.to_string()), row[3..5]);
        }
        if row[6] != "-" {
            let defects: String = row[6].split(' ').map(|cell| format!(" -d {cell}")).collect();
            assert_eq!(Sandbox::new().ok(&format!("count -s {rows}x{cols}{defects}")), "1\n");
        }
    }
}

#[test]
fn counts_go_beyond_128_bits() {
    // A strip 2 wide is a row of bricks, and each can be laid in two ways.
    assert_eq!(
        Sandbox::new().ok("count -s 2x600").trim(),
        "1606938044258990275541962092341162602522202993782792835301376"
    );
}

#[test]
fn each_refusal_gives_its_reason() {
    let sandbox = Sandbox::new();
    sandbox.write("rooms.txt", "##  ####\n##  ####\n");
    sandbox.write("neck.txt", "####\n####\n####\n####\n#\n#####\n#####\n#####\n####\n");
    for (board, words) in [
        ("-s 6 -d 0,0", "the area to cover, 35, is not a multiple of 3"),
        ("-s 8 -d none", "add --defect 0,0"),
        ("-s 1x6", "no tile can reach the square at 0,0"),
        ("-s 3x7", "there are 8 marks but only 7 tiles"),
        ("-s 5 -d 1,2", "the nearest defect that works is 0,2"),
        ("-s 5 -d 2,3 --one-based", "the nearest defect that works is 1,3"),
        ("-s 2x8 -d 0,2", "has 4 squares, and its only door is the square at 1,2"),
        ("-s 5x3000002 -d 2,3000000", "a complete search finds no way to cover rows 0 to 4"),
        ("-s 7x8 -d 0,1 -d 1,0", "with the defect at 0,1 moved to 0,0"),
        ("--board rooms.txt", "the room around 0,0 is shut off from the rest, and its 4 squares"),
        ("--board neck.txt", "has 16 squares, and its only door is the square at 4,0"),
    ] {
        sandbox.fails(1, &format!("draw {board} -o a.png"), words);
    }
}

#[test]
fn large_rooms_behind_doors_are_solved_or_refuted() {
    let row = |marked: &str| format!("{marked:.<60}\n");
    let room = |defects: &str| row("").repeat(30) + &row(defects) + &row("").repeat(29);
    for (upper, door, lower, expected) in [
        ("", ".", "#", true),
        ("#", ".", "", true),
        ("##", ".", "##", false),
        ("##", "..", "", true),
    ] {
        let text = room(upper) + &format!("{door:-^60}\n") + &room(lower);
        assert_eq!(is_tileable(&Board::read(text.as_bytes()).unwrap()), expected, "{upper}{door}");
    }
}

#[test]
fn running_out_of_time_is_never_called_impossible() {
    let sandbox = Sandbox::new();
    for command in [
        "draw -s 200 -d 5,5 -d 9,9 -d 50,50 -d 70,70",
        "count -s 20",
        "draw -k 7 --colouring corners -o a.png",
    ] {
        sandbox.refuses(&format!("{command} --timeout 0.000001"), "ran out of time");
    }
    sandbox.refuses("count -s 21", "narrow side of 20");
    sandbox.refuses("draw -s 4097 -o a.png", "16,777,216 squares");
    sandbox.refuses("draw -k 13 --shuffle -o a.png", "16,777,216 squares");
}

#[test]
fn shuffles_are_sound_varied_and_repeatable() {
    for board in
        [rectangle(8, 8, &[1]), rectangle(30, 41, &[]), rectangle(13, 13, &[5, 50, 80, 99])]
    {
        let text =
            |seed| bytes(&Figure::new(&Tiling::shuffled(&board, seed).unwrap()), Format::Txt);
        for seed in 0..5 {
            assert_sound(&Tiling::shuffled(&board, seed).unwrap());
        }
        assert_eq!(BTreeSet::from([0, 1, 2, 3, 4, 4].map(text)).len(), 5);
    }
}

#[test]
fn a_random_defect_is_one_that_works() {
    let sandbox = Sandbox::new();
    let boards = (0..60).map(|seed| sandbox.ok(&format!("draw -s 5 -d random --seed {seed}")));
    assert_eq!(boards.collect::<BTreeSet<_>>().len(), 9);
}

#[test]
fn corners_are_kept_apart_on_recursive_boards() {
    let samples = [(5, 3, 20), (6, 40, 41), (7, 0, 0), (7, 77, 30)];
    for (order, row, col) in (0..256).map(|at| (4, at / 16, at % 16)).chain(samples) {
        let laid =
            Laid::of(&crate::support::tiling::recursive(order, row, col), Colouring::Corners);
        assert!(laid.keeps_apart(&[(0, 1), (1, 0), (1, 1), (1, -1)]));
        assert!(laid.colour_counts().iter().all(|&count| count > 0));
    }
}

#[test]
fn colourings_that_cannot_be_had_say_so() {
    let sandbox = Sandbox::new();
    let three = sandbox.ok("draw -s 6x9 --colouring three --format json");
    assert!(Laid::parse(three).neighbours_differ());
    sandbox.fails(1, "draw -s 30 --shuffle --colouring three -o a.png", "3 colours cannot");
    sandbox.refuses("draw -s 6 --colouring level -o a.png", "no levels");
}

/// Boards of up to 9×9 as `txt`, mostly free, with an area that is a multiple of 3.
fn shapes() -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    let square = prop_oneof![20 => Just("."), 1 => Just("0"), 1 => Just("-")];
    let rows = (3..10usize).prop_flat_map(move |cols| {
        prop::collection::vec(prop::collection::vec(square.clone(), cols), 3..10)
    });
    rows.prop_filter("area", |rows| rows.concat().iter().filter(|&&s| s == ".").count() % 3 == 0)
}

/// Writes such a board as a file.
fn as_text(rows: &[Vec<&str>]) -> String {
    rows.iter().map(|row| row.join("\t") + "\n").collect()
}

proptest! {
    #![proptest_config(ProptestConfig { max_local_rejects: 100_000, ..seeded(400) })]

    #[test]
    fn the_solver_and_the_count_agree_with_a_backtracker(rows in shapes()) {
        let text = as_text(&rows);
        let squares = (0..).zip(&rows).flat_map(|(r, row)| (0..).zip(row).map(move |(c, &s)| ((r, c), s)));
        let mut free = squares.filter(|&(_, s)| s == ".").map(|(at, _)| at).collect();
        let expected = backtrack(&mut free, 2000);
        let board = Board::read(text.as_bytes()).unwrap();
        prop_assert_eq!(is_tileable(&board), expected > 0);

        let sandbox = Sandbox::new();
        sandbox.write("board.txt", &text);
        let count: u64 = sandbox.ok("count --board board.txt").trim().parse().unwrap();
        prop_assert_eq!(count.min(2000), expected);
    }

    #[test]
    fn txt_and_json_read_back_as_the_same_tiling(rows in shapes(), seed in 0..99u64) {
        let text = as_text(&rows);
        let Ok(tiling) = Tiling::shuffled(&Board::read(text.as_bytes()).unwrap(), seed) else { return Ok(()) };
        let figure = Figure::new(&tiling);
        for format in [Format::Txt, Format::Json] {
            let again = Tiling::new(&Board::read(&bytes(&figure, format)[..]).unwrap()).unwrap();
            prop_assert_eq!(bytes(&Figure::new(&again), Format::Json), bytes(&figure, Format::Json));
        }
    }
}
