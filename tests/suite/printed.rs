//! Tilings as programs print them: a right one is never called wrong, nor a wrong one right.

use std::fs;

use triomino::{Command, ErrorKind, Host, Recipe};

use crate::support::styles::{Grid, STYLES, Style, elbow, lines, numbers, or, table, tiles};
use crate::support::{Sandbox, in_project};

fn tiling(side: usize, (row, col): (usize, usize)) -> Grid {
    let recipe =
        Recipe::new(Command::Draw).size(side as u32, side as u32).defect((row as u32, col as u32));
    let text = String::from_utf8(recipe.run(&Host::memory()).unwrap().printed().into()).unwrap();
    text.lines()
        .map(|line| line.split('\t').map(|number| number.parse().unwrap()).collect())
        .collect()
}

/// The exit status, and all that was said.
fn check(text: &str) -> (u8, String) {
    match Recipe::new(Command::Check).board("file").run(&Host::memory().with_file("file", text)) {
        Ok(report) => {
            (report.rejection().is_some().into(), String::from_utf8_lossy(report.printed()).into())
        }
        Err(error) => {
            (if error.kind() == ErrorKind::Impossible { 1 } else { 2 }, error.to_string())
        }
    }
}

fn boards() -> impl Iterator<Item = (usize, (usize, usize))> {
    let every = |side: usize, step| {
        (0..side * side).step_by(step).map(move |at| (side, (at / side, at % side)))
    };
    every(2, 1).chain(every(4, 1)).chain(every(8, 1)).chain(every(16, 17))
}

/// As it is, with other line ends, and as an editor or a chat would pass it on.
fn variants(text: String) -> [String; 3] {
    [
        text.replace('\n', "\r\n"),
        format!("```\n{}```", lines(text.lines().map(|line| line.trim_end_matches(' ').into()))),
        text,
    ]
}

#[track_caller]
fn assert_none(failures: &[String]) {
    assert!(
        failures.is_empty(),
        "{} failures:\n{}",
        failures.len(),
        failures.iter().step_by(failures.len() / 40 + 1).cloned().collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn a_right_tiling_is_valid_in_every_style() {
    let elbows: Style = |grid| {
        lines(
            tiles(grid)
                .iter()
                .map(|tile| elbow(tile))
                .map(|(r, c, kind)| format!("{r} {c} {kind}")),
        )
    };
    let mut failures = Vec::new();
    for (side, (row, col)) in boards() {
        let grid = tiling(side, (row, col));
        for (name, style) in STYLES.iter().chain([&("elbows", elbows)]) {
            // Four zeros in a block do not show which is the defect, and alone they are an empty board.
            let is_hidden = name.starts_with("zero for both")
                && [row, col].iter().all(|at| (side / 2 - 1..=side / 2).contains(at));
            let defect = if is_hidden { String::new() } else { format!("{row},{col}\n") };
            let expected = format!("the defect at {defect}");
            for text in variants(style(&grid)).into_iter().filter(|_| !(is_hidden && side == 2)) {
                let (status, said) = check(&text);
                if status != 0
                    || !said.starts_with(&format!("valid: {side}×{side} board"))
                    || !said.contains(&expected)
                {
                    failures.push(format!(
                        "{name}, {side}, {row},{col}: {status} {}",
                        said.lines().next().unwrap()
                    ));
                    break;
                }
            }
        }
    }
    assert_none(&failures);
}

#[test]
fn a_wrong_tiling_is_wrong_in_every_style() {
    let mut failures = Vec::new();
    for (side, defect) in boards().filter(|&(side, _)| side > 2) {
        let grid = tiling(side, defect);
        let all = tiles(&grid);
        let (a, b) = (&all[(defect.0 + defect.1) % (all.len() - 1)], &all[all.len() - 1]);
        let mut swapped = grid.clone();
        (swapped[a[0].0][a[0].1], swapped[b[2].0][b[2].1]) =
            (grid[b[2].0][b[2].1], grid[a[0].0][a[0].1]);
        let mut grown = grid.clone();
        grown[a[1].0][a[1].1] = grid[b[0].0][b[0].1];
        for (bug, broken) in [("swapped", swapped), ("grown", grown)] {
            for (name, style) in
                STYLES.iter().filter(|(name, _)| (*name, bug) != ("squares of tiles", "grown"))
            {
                let (status, said) = check(&style(&broken));
                if status != 1 {
                    failures.push(format!("{name}, {bug}, {side}, {defect:?}: {status} {said}"));
                }
            }
        }
    }
    assert_none(&failures);
}

#[test]
fn a_tile_that_was_never_laid_is_missed() {
    let grid = tiling(8, (2, 5));
    for skipped in 1..=21 {
        let unlaid =
            |defect| table(&grid, " ", |n| or(defect, n, if n == skipped { 0 } else { n }));
        let list = lines(
            tiles(&grid)
                .iter()
                .enumerate()
                .filter(|&(nth, _)| nth + 1 != skipped)
                .map(|(_, tile)| format!("{:?}", elbow(tile))),
        );
        for text in [unlaid("-1"), unlaid("0"), unlaid("X"), list] {
            let (status, said) = check(&text);
            assert!(status == 1 && said.contains("not covered"), "{text}{said}");
        }
    }
}

#[test]
fn codes_and_arrows_are_never_called_wrong() {
    for (side, defect) in boards().filter(|&(side, _)| side > 2) {
        let grid = tiling(side, defect);
        let kinds: Vec<_> =
            [(0, 0, 0)].into_iter().chain(tiles(&grid).iter().map(|tile| elbow(tile))).collect();
        let arrow = |row: usize, col: usize| match (
            kinds[grid[row][col]].0 as isize - 1 - row as isize,
            kinds[grid[row][col]].1 as isize - 1 - col as isize,
        ) {
            _ if grid[row][col] == 0 => "X",
            (0, 0) => "+",
            (0, right) => ["←", "→"][usize::from(right > 0)],
            (down, _) => ["↑", "↓"][usize::from(down > 0)],
        };
        let arrows = lines(
            (0..side).map(|row| (0..side).map(|col| arrow(row, col)).collect::<Vec<_>>().join(" ")),
        );
        let named = |names: [&'static str; 5]| table(&grid, " ", |n| names[kinds[n].2].into());
        let other_order = lines(
            kinds[1..].iter().map(|(r, c, kind)| format!("{r} {c} {}", [0, 1, 2, 4, 3][*kind])),
        );
        let last_digits = table(&grid, "", |n| or("*", n, n % 10));
        for text in [
            arrows,
            named(["7", "1", "2", "3", "4"]),
            named(["MS", "UL", "UR", "LL", "LR"]),
            named([" ", "┘", "└", "┐", "┌"]),
            table(&grid, "", |n| n.to_string()),
            table(&grid, " ", |n| or("X", n, "L")),
            last_digits,
            other_order,
        ] {
            let (status, said) = check(&text);
            assert!(
                status == 2 || status == 0 && said.contains(&format!("{side}×{side}")),
                "{text}{said}"
            );
        }
    }
}

#[test]
fn several_boards_are_never_merged() {
    let sandbox = Sandbox::new();
    for side in [2, 4, 8] {
        let [first, second] = [(0, 1), (1, 1)].map(|defect| lines(numbers(&tiling(side, defect))));
        let wrong = second.replacen(|c| c != '\n', "9", 1);
        for (head, between) in [
            ("", "\n"),
            ("Case #1:\n", "Case #2:\n"),
            ("", "=====\n"),
            ("#1\n", "#2\n"),
            (&*format!("2\n{side}\n"), &*format!("{side}\n")),
            ("", ""),
        ] {
            // Two 2×2 boards with nothing between them are a drawing of 0 and 1 too.
            if (side, between) == (2, "") {
                assert_eq!(check(&[&*first, &second].concat()).0, 2);
                continue;
            }
            let (status, said) = check(&[head, &first, between, &second].concat());
            let defects: Vec<_> = said.lines().map(|line| &line[line.len() - 3..]).collect();
            assert!(
                status == 0 && defects == ["0,1", "1,1"] && said.contains("board 2, from line"),
                "{side} {between:?}: {said}"
            );
            sandbox.write("file", [head, &first, between, &second].concat());
            sandbox.refuses("draw --board file", "several boards");
            if side > 2 {
                let (status, said) = check(&[head, &first, between, &wrong].concat());
                assert!(
                    status == 1 && said.lines().next().unwrap().contains(": valid: "),
                    "{side} {between:?}: {said}"
                );
            }
        }
    }
    let grid = tiling(4, (1, 2));
    let stages: String = (0..=5)
        .map(|last| table(&grid, " ", |n| or("-1", n, if n > last { 0 } else { n })) + "\n")
        .collect();
    assert!(check(&stages).1.contains("stages of one tiling"));
    assert_eq!(check(&lines(numbers(&grid)).replacen("\n4", "\nhalf way\n4", 1)).0, 0);
}

#[test]
fn json_is_read_inside_a_fence() {
    let json = Sandbox::new().ok("draw -s 4 --format json");
    assert_eq!(check(&format!("Here it is:\n```json\n{json}```\n")), check(&json));
    assert_eq!((check(&json).0, check(&json.repeat(2)).1.lines().count()), (0, 2));
}

#[test]
fn the_samples_read_as_their_table_says() {
    let folder = in_project("tests/data/samples/printed");
    let (sandbox, table) = (Sandbox::new(), fs::read_to_string(folder.join("right.tsv")).unwrap());
    for row in table.lines().skip(1) {
        let [file, right, may_be_refused] = *row.split('\t').collect::<Vec<_>>() else {
            panic!("{row}")
        };
        let text = fs::read_to_string(folder.join(file)).unwrap();
        sandbox.write("file", &text);
        let (status, said) = check(&text);
        let is_right = match right.split_once(' ') {
            Some(("valid", defect)) => {
                status == 0 && said.ends_with(&format!("the defect at {defect}\n"))
            }
            Some((_, count)) => sandbox.ok("count --board file").trim() == count,
            None if right == "wrong" => status == 1,
            None => status == 0 && said.lines().count() == 2,
        };
        assert!(is_right || (status, may_be_refused) == (2, "yes"), "{file}: {said}");
    }
}

#[test]
fn nothing_is_skipped_or_split_to_make_a_file_valid() {
    let four = lines(numbers(&tiling(4, (1, 2))));
    let list = lines(tiles(&tiling(4, (1, 2))).iter().map(|tile| format!("{tile:?}")));
    for text in [
        format!("2 2 3 3\n{four}"),
        format!("{four}\n2 2 3 3\n"),
        format!("{list}{}", list.lines().next().unwrap()),
        lines(four.lines().map(|row| format!("{row}    {row}"))),
        "2   2   3   3\n2   1   1   3\n4   1\n4   4\n".into(),
        "@ @ $ $\n* * $\n% * * &\n% % & &\n".into(),
        "X↘↗↗\n↘↘↘↗\n↙↘↘↘\n↙↙↘↘\n".into(),
    ] {
        assert_ne!(check(&text).0, 0, "{text}");
    }
    assert_eq!(check(&format!("1 4 2 3\n{four}")).0, 0);
    let sandbox = Sandbox::new();
    for (shape, count) in [
        ("1 1 1\n1 1 1\n", "2\n"),
        ("1,0\n1,1\n-,-\n", "1\n"),
        ("0 0\n-1 0\n0 0\n0 -1\n", "1\n"),
        (". .\n. .\n. .\n. .\n. .\n. .\n", "4\n"),
        ("1 1\n1 0\n0 0\n", "1\n"),
        ("6 4\n1111\n1111\n1111\n1111\n1111\n1111\n", "18\n"),
        ("x;\n;\n;\n;x\n", "1\n"),
    ] {
        sandbox.write("shape", shape);
        assert_eq!(sandbox.ok("count --board shape"), count, "{shape}");
    }
}
