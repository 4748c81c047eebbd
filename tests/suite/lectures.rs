//! `lecture`: merge sort, Hanoi, permutations and queens.

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::support::{Sandbox, seeded};

/// The lines that a lecture writes as text.
fn lines(lecture: &str) -> Vec<String> {
    Sandbox::new().ok(&format!("lecture {lecture}")).lines().map(String::from).collect()
}

/// All the text in a figure, in the order that it is drawn.
fn labels(lecture: &str) -> Vec<String> {
    let svg = Sandbox::new().ok(&format!("lecture {lecture} --format svg"));
    svg.split("aria-label=\"").skip(1).map(|rest| rest.split('"').next().unwrap().into()).collect()
}

fn count_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> usize {
    items.into_iter().collect::<BTreeSet<T>>().len()
}

#[test]
fn merge_sort_is_mirrored_with_the_lesser_half_on_the_left() {
    let expected = [
        "-5 3 1 4 2",
        "-5 3 | 1 4 2",
        "-5 | 3 | 1 | 4 2",
        "-5 | 3 | 1 | 4 | 2",
        "-5 | 3 | 1 | 2 4",
        "-5 3 | 1 2 4",
        "-5 1 2 3 4",
    ];
    assert_eq!(lines("merge-sort --values -5,3,1,4,2"), expected);
    assert_eq!(lines("merge-sort --values 7"), ["7"]);
    assert!(
        labels("merge-sort --values 2,1,2").ends_with(&["1", "2", "a", "2", "b"].map(String::from))
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn merge_sort_agrees_with_the_standard_stable_sort(values in prop::collection::vec((-9..9i32, 0..4usize), 1..40)) {
        // Trailing zeros tell equal values apart.
        let spell = |values: &[(i32, usize)]| -> Vec<String> {
            values.iter().map(|&(value, zeros)| format!("{:.zeros$}", f64::from(value))).collect()
        };
        let mut sorted = values.clone();
        sorted.sort_by_key(|&(value, _)| value);
        prop_assert_eq!(lines(&format!("merge-sort --values {}", spell(&values).join(","))).pop().unwrap(), spell(&sorted).join(" "));
    }
}

#[test]
fn every_move_of_hanoi_is_legal_and_the_tower_arrives() {
    for discs in 1..=10 {
        let moves = lines(&format!("hanoi --discs {discs}"));
        let tower: Vec<_> = (0..discs).rev().collect();
        let mut pegs = [tower.clone(), Vec::new(), Vec::new()];
        for step in &moves {
            let [from, to] = [0, 1].map(|at| usize::from(step.as_bytes()[at] - b'A'));
            let disc = pegs[from].pop().unwrap();
            assert!(pegs[to].last().is_none_or(|&below| below > disc));
            pegs[to].push(disc);
        }
        assert_eq!(moves.len(), (1 << discs) - 1);
        assert_eq!(pegs[2], tower);
    }
}

#[test]
fn a_replay_ends_at_its_first_illegal_move() {
    let run = Sandbox::new().run("lecture hanoi --moves ab,AC,CB,BA");
    assert!(
        run.stdout == "AB\nAC\nCB\n"
            && run.stderr.contains("move 3 is illegal, since B has a smaller disc"),
        "{run:?}"
    );
    assert!(labels("hanoi --moves CA").join(" ").contains("C → A is illegal: C is empty"));
    assert!(labels("hanoi --discs 6 --overview").join(" ").contains("(d) move the other 5 to C"));
}

#[test]
fn permutations_come_in_order_and_each_once() {
    assert_eq!(lines("permutations --of abc"), ["abc", "acb", "bac", "bca", "cab", "cba"]);
    assert_eq!(lines("permutations --of ab --prefix d"), ["dab", "dba"]);
    assert_eq!(lines("permutations --of aba"), ["aba", "aab", "baa"]);
    for (letters, count) in
        [("a", 1), ("abcd", 24), ("абвгд", 120), ("abcdefg", 5040), ("banana", 60)]
    {
        let all = lines(&format!("permutations --of {letters}"));
        assert_eq!(all.len(), count);
        assert_eq!(count_distinct(&all), count);
    }
    assert_eq!(labels("permutations --of abc").concat(), "abcabcabcacbbacbacbcacabcabcba");
}

#[test]
fn queens_have_the_known_numbers_of_solutions() {
    let sandbox = Sandbox::new();
    for (size, count) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352, 724]) {
        if count == 0 {
            sandbox.fails(1, &format!("lecture queens --size {size} --all"), "cannot be placed");
            continue;
        }
        let all = lines(&format!("queens --size {size} --all"));
        assert_eq!(all.len(), count);
        assert_eq!(count_distinct(&all), count);
        assert_eq!(lines(&format!("queens --size {size}")), all[..1]);
        for solution in all {
            let queens: Vec<i32> = solution.split(',').map(|col| col.parse().unwrap()).collect();
            // No two queens share a column, or a diagonal of either slope.
            for slope in [-1, 0, 1] {
                let lines = (0..).zip(&queens).map(|(row, col): (i32, _)| col + slope * row);
                assert_eq!(count_distinct(lines), size, "{solution}");
            }
        }
    }
    assert_eq!(
        lines("queens -s 4 --search"),
        ["0", "0,2", "0,3", "0,3,1", "1", "1,3", "1,3,0", "1,3,0,2"]
    );
    assert_eq!(labels("queens -s 4 --search")[1], "(b) dead end");
    assert_eq!(
        sandbox.run("lecture queens --placement 0,1,3,1").stderr,
        "note: this placement has 2 attacks\n"
    );
}

#[test]
fn steps_come_as_frames_too() {
    let sandbox = Sandbox::new();
    for (lecture, count) in [
        ("merge-sort", 9),
        ("hanoi --discs 4", 16),
        ("permutations", 6),
        ("queens -s 4 --search", 8),
        ("queens -s 5 --all", 10),
    ] {
        sandbox.ok(&format!("lecture {lecture} --width 500 -o a.gif"));
        let frames = crate::parts::frames(sandbox.read("a.gif"));
        assert_eq!(
            count_distinct(frames.iter().map(|frame| frame.buffer().as_raw())),
            count,
            "{lecture}"
        );
    }
}

#[test]
fn what_could_not_be_read_is_refused_with_the_largest_that_can() {
    let sandbox = Sandbox::new();
    for (lecture, largest, words) in [
        ("merge-sort --values ", &["1"; 33].join(",")[..], "up to 32 values"),
        ("hanoi --discs ", "6", "up to 5 discs"),
        ("hanoi --overview --discs ", "4000000000", "up to 10 discs"),
        ("permutations --of ", "abcde", "up to 24 arrangements"),
        ("queens --all --size ", "9", "up to 8 queens"),
        ("queens --search --size ", "8", "up to 7 queens"),
    ] {
        sandbox.refuses(&format!("lecture {lecture}{largest} -o a.png"), words);
    }
    let values = format!("merge-sort --values {}", ["10"; 32].join(","));
    for largest in [
        &values,
        "hanoi --discs 5",
        "hanoi --overview --discs 10",
        "permutations --of abcd",
        "queens --all",
        "queens --search -s 6",
    ] {
        sandbox.ok(&format!("lecture {largest} -o largest.png"));
    }
    for (lecture, words) in [
        ("hanoi --discs 26", "up to 25 discs"),
        ("permutations --of abcdefghijkl", "up to 11 letters"),
        ("queens --size 31", "up to 30 queens"),
        ("queens --placement 0,4", "does not fit"),
        ("hanoi --moves AD", "not a move"),
        ("merge-sort --values 1,nan", "not a list"),
    ] {
        sandbox.refuses(&format!("lecture {lecture}"), words);
    }
}
