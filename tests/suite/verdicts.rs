//! The property behind `check`: a right tiling is never wrong, and a broken one is never valid.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use triomino::{Board, Cell, Command, Host, Recipe, Tiling};

use crate::support::styles::{Grid, STYLES, Style, table, tiles};

const SIZES: [(u32, u32); 20] = [
    (2, 2),
    (2, 3),
    (3, 2),
    (2, 5),
    (5, 2),
    (2, 6),
    (6, 2),
    (3, 4),
    (4, 3),
    (4, 4),
    (2, 8),
    (3, 6),
    (6, 3),
    (5, 5),
    (4, 7),
    (7, 4),
    (5, 6),
    (6, 6),
    (7, 7),
    (8, 8),
];
const TILINGS_OF_EACH_SIZE: usize = 6;

/// The exit status, and all that was said.
fn check(text: &str, set: Option<&Grid>) -> (u8, String) {
    check_against(text, set, set)
}

/// The same, with only the size or only the defects taken from a grid.
fn check_against(text: &str, size: Option<&Grid>, defects: Option<&Grid>) -> (u8, String) {
    let mut recipe = Recipe::new(Command::Check).board("file");
    if let Some(grid) = size {
        recipe = recipe.size(grid.len() as u32, grid[0].len() as u32);
    }
    if let Some(grid) = defects {
        for (row, col) in squares(grid).filter(|&(row, col)| grid[row][col] == 0) {
            recipe = recipe.defect((row as u32, col as u32));
        }
    }
    match recipe.run(&Host::memory().with_file("file", text)) {
        Ok(report) => {
            (report.rejection().is_some().into(), String::from_utf8_lossy(report.printed()).into())
        }
        Err(error) => (2, error.to_string()),
    }
}

/// A judge's line that gives one side or an order can stand only above a square board.
fn styles_for(grid: &Grid) -> impl Iterator<Item = &'static (&'static str, Style)> + use<> {
    let is_square = grid.len() == grid[0].len();
    STYLES.iter().filter(move |(name, _)| is_square || !name.starts_with("a judge's"))
}

/// Whether a row or a column has no tile. If its marks are blanks, or a prompt stands before them,
/// the file is also a right tiling of a smaller board, and only the board that was set can tell.
fn has_bare_line(grid: &Grid) -> bool {
    let is_bare_column = |col: usize| grid.iter().all(|row| row[col] == 0);
    grid.iter().any(|row| row.iter().all(|&label| label == 0))
        || (0..grid[0].len()).any(is_bare_column)
}

fn squares(grid: &Grid) -> impl Iterator<Item = (usize, usize)> + use<> {
    let cols = grid[0].len();
    (0..grid.len()).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

/// Tilings of every size, each with the one defect that its area may need.
fn tilings(random: &mut ChaCha8Rng) -> Vec<Grid> {
    let mut all = Vec::new();
    for (rows, cols) in SIZES {
        let mut attempt = || {
            let mut board = Board::new(rows, cols).unwrap();
            if rows * cols % 3 == 1 {
                let defect = Cell::new(random.random_range(0..rows), random.random_range(0..cols));
                board = board.with_defect(defect).unwrap();
            }
            let tiling = if random.random() {
                Tiling::new(&board)
            } else {
                Tiling::shuffled(&board, random.random())
            };
            let tiling = tiling.ok()?;
            let row = |row| {
                tiling.row(row).map(|tile| tile.map_or(0, |tile| tile.number() as usize)).collect()
            };
            Some((0..rows).map(row).collect())
        };
        all.extend(std::iter::repeat_with(&mut attempt).flatten().take(TILINGS_OF_EACH_SIZE));
    }
    all
}

/// Whether every label is on an L, so that a change has left a tiling after all.
fn is_tiling(grid: &Grid) -> bool {
    let is_l = |tile: &Vec<(usize, usize)>| {
        let span = |along: fn(&(usize, usize)) -> usize| {
            tile.iter().map(along).max().unwrap() - tile.iter().map(along).min().unwrap()
        };
        tile.len() == 3 && span(|at| at.0) == 1 && span(|at| at.1) == 1
    };
    tiles(grid).iter().all(is_l)
}

/// The slips that programs make, each with its name.
fn broken(grid: &Grid, random: &mut ChaCha8Rng) -> Vec<(&'static str, Grid)> {
    let all = tiles(grid);
    let mut square = || all[random.random_range(0..all.len())][random.random_range(0..3)];
    let (first, second) = (square(), square());
    let (own, other) = (grid[first.0][first.1], grid[second.0][second.1]);
    let with = |changes: &[((usize, usize), usize)]| {
        let mut changed = grid.clone();
        changes.iter().for_each(|&((row, col), label)| changed[row][col] = label);
        changed
    };
    let mut slips = vec![
        ("swapped", with(&[(first, other), (second, own)])),
        ("grown", with(&[(first, other)])),
        ("a new number", with(&[(first, all.len() + 1)])),
        ("a square unlaid", with(&[(first, 0)])),
    ];
    slips.retain(|(_, grid)| !is_tiling(grid));
    // With its only tile unlaid, a 2×2 board is the same file as one whose tile is 0.
    if all.len() > 1 {
        slips.push((
            "a tile unlaid",
            with(&all[own - 1].iter().map(|&at| (at, 0)).collect::<Vec<_>>()),
        ));
    }
    slips
}

#[track_caller]
fn assert_none(failures: &[String]) {
    let some: Vec<_> = failures.iter().step_by(failures.len() / 25 + 1).cloned().collect();
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), some.join("\n"));
}

#[test]
fn a_right_tiling_is_never_wrong_and_each_style_is_read() {
    let mut failures = Vec::new();
    let mut refusals = BTreeMap::<_, Vec<_>>::new();
    let grids = tilings(&mut ChaCha8Rng::seed_from_u64(1));
    for grid in &grids {
        let size = format!("valid: {}×{} board", grid.len(), grid[0].len());
        for (name, style) in styles_for(grid) {
            let text = style(grid);
            for (size, defects) in [(Some(grid), None), (None, Some(grid))] {
                if let (1, said) = check_against(&text, size, defects) {
                    failures.push(format!("{name}, size: {}\n{text}{said}", size.is_some()));
                }
            }
            for set in [None, Some(grid)] {
                match check(&text, set) {
                    (0, said) if said.starts_with(&size) => {}
                    (2, said) => refusals.entry(name).or_default().push(format!("{text}{said}")),
                    (_, said) => {
                        failures.push(format!("{name}, set: {}\n{text}{said}", set.is_some()))
                    }
                }
            }
        }
    }
    // A few of the smallest boards can mean two things in some styles.
    for (name, refused) in
        refusals.iter().filter(|(_, refused)| 10 * refused.len() > 2 * grids.len())
    {
        failures.push(format!(
            "{name} is refused {} times:\n{}",
            refused.len(),
            refused[refused.len() - 1]
        ));
    }
    assert_none(&failures);
}

#[test]
fn a_broken_tiling_is_never_valid() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut failures = Vec::new();
    let (mut wrong, mut cases) = (0, 0);
    for grid in tilings(&mut random) {
        for (slip, changed) in broken(&grid, &mut random) {
            for (name, style) in styles_for(&grid) {
                let text = style(&changed);
                // Where 0 is also the first tile, to leave that one unlaid changes nothing.
                // A new number for one of its zeros is a mark for the defect.
                if text == style(&grid)
                    || name.starts_with("zero for both") && slip == "a new number"
                {
                    continue;
                }
                let set = (random.random::<bool>() || has_bare_line(&changed)).then_some(&grid);
                let defects = random.random::<bool>().then_some(&grid);
                let (status, said) = check_against(&text, set, defects);
                if status == 0 {
                    failures.push(format!("{name}, {slip}, set: {}\n{text}{said}", set.is_some()));
                }
                wrong += usize::from(status == 1);
                cases += 1;
            }
        }
    }
    assert_none(&failures);
    assert!(10 * wrong > 8 * cases, "only {wrong} of {cases} are called wrong");
}

#[test]
fn the_separator_never_matters() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut failures = Vec::new();
    for grid in tilings(&mut random) {
        let slips = broken(&grid, &mut random).into_iter().map(|(_, grid)| grid);
        for grid in slips.chain([grid.clone()]) {
            let labels: [fn(usize) -> String; 3] = [
                |n| n.to_string(),
                |n| (n as isize - 1).to_string(),
                |n| n.saturating_sub(1).to_string(),
            ];
            for label in labels {
                let outcomes = [" ", "\t", ",", ";", ", ", " | ", "   "]
                    .map(|separator| check(&table(&grid, separator, label), None));
                if outcomes.iter().any(|outcome| {
                    outcome.0 != outcomes[0].0 || outcome.0 < 2 && *outcome != outcomes[0]
                }) {
                    failures.push(format!("{}{outcomes:?}", table(&grid, " ", label)));
                }
            }
        }
    }
    assert_none(&failures);
}

#[test]
fn two_readings_that_disagree_are_named_with_what_settles_them() {
    let status = |text: &str, options: &[(&str, &str)]| {
        let recipe = Recipe::new(Command::Check).board("file");
        let recipe =
            options.iter().fold(recipe, |recipe, (key, value)| recipe.set(key, value).unwrap());
        match recipe.run(&Host::memory().with_file("file", text)) {
            Ok(report) => u8::from(report.rejection().is_some()).to_string(),
            Err(error) => format!("{error}; {}", error.hints().join("; ")),
        }
    };
    let size_or_row = "2 2\n0 1\n1 1\n";
    assert!(status(size_or_row, &[]).contains("`size`"));
    assert_eq!(
        [status(size_or_row, &[("size", "2")]), status(size_or_row, &[("size", "3x2")])],
        ["0", "1"]
    );

    let block = "1 1 2 2 0 0\n1 3 3 2 0 0\n4 3 5 5 6 6\n4 4 5 0 0 6\n";
    assert!(status(block, &[]).contains("`defect`"));
    let named = ["0,4", "0,5", "1,4", "1,5", "3,3", "3,4"].map(|square| ("defect", square));
    assert_eq!([status(block, &named), status(block, &[("free", "0")])], ["0", "1"]);

    for wrong in ["1 2 3\n1 1 2\n3 4 4\n3 3 4\n", "1 2 2\n2 1 2\n"] {
        assert_eq!(status(wrong, &[]), "1", "{wrong}");
    }
    let four = "2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n";
    for edge in [". . . .\n", "- - - -\n", "= = = =\n", "~ ~ ~ ~\n"] {
        assert_ne!(status(&format!("{edge}{four}"), &[]), "1", "{edge}");
        assert_eq!(status(&format!("{four}{edge}"), &[("size", "4")]), "0", "{edge}");
    }
}

#[test]
fn slips_that_look_like_decoration_are_not_skipped() {
    const FOUR: &str = "2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n";
    const LIST: &str = "1 1 4\n1 4 3\n3 2 2\n4 1 2\n4 4 1\n";
    const SQUARES: &str = "0 0 0 1 1 0\n0 2 0 3 1 3\n1 1 2 1 2 2\n2 0 3 0 3 1\n2 3 3 2 3 3\n";
    let assigned = "size = 4\ndefect = '1,2'";
    let cases = [
        // A tile that was never laid may be left as dashes, or as a word for nothing.
        (FOUR.replace('4', "-"), "defect = '1,2'", 2),
        (FOUR.replace(['3', '4'], "-"), "", 2),
        (FOUR.replace(['2', '0'], "-").replace("- 1 -", "- - 1"), "", 2),
        ("[1, 1, 2, None, None, None]\n[1, 2, 2, None, None, None]\n".into(), "", 2),
        ("oops oops 1\noops 1 1\n2 2 3\n2 3 3\n4 4 5\n4 5 5\n6 6 7\n6 7 7\n".into(), "", 2),
        // Messages are no boards.
        ("Segmentation fault\n--\n".into(), "", 2),
        ("Loading\n...\n".into(), assigned, 2),
        // Nothing that could be a row or a tile is dropped.
        ("1 2 3\n1 1 2\n1 2 2\n".into(), "", 2),
        (format!("{FOUR}6 6 7\n"), "size = 4", 2),
        (format!("{SQUARES}0 0 1 1\n"), "", 2),
        (
            format!(
                "{FOUR}\nrow 0: 1 2 3 4\nrow 1: 5 6 7 8\nrow 2: 9 10 11 12\nrow 3: 13 14 0 15\n"
            ),
            "",
            2,
        ),
        // Right work is not wrong for its form.
        (format!(". . . .\n. . X .\n. . . .\n. . . .\n\n{FOUR}"), assigned, 0),
        (format!("4 2 3\n{LIST}"), "", 0),
        ("   0 1 2 3\n0  2 2 3 3\n1  2 1 X 3\n2  4 1 1 5\n3  4 4 5 5\n".into(), "", 0),
        ("  1 2 3 4\n +-------\n1|2 2 3 3\n2|2 1 X 3\n3|4 1 1 5\n4|4 4 5 5\n".into(), assigned, 0),
        ("(index)|0|1|2|3\n0|2|2|3|3\n1|2|1|-1|3\n2|4|1|1|5\n3|4|4|5|5\n".into(), assigned, 0),
        ("1 1 2 2\n1 3 4 2\n5 3 3 4\n5 5 4 4\n".into(), assigned, 0),
        ("2;2;3;;3\n2;1;0;;3\n4;1;1;;5\n4;4;5;;5\n".into(), "", 2),
        // On the assigned board, blots of numbers are wrong tiles.
        ("1 1 2 2 3 3\n1 1 2 2 3 3\n4 4 5 5 6 6\n4 4 5 5 6 6\n".into(), "size = '4x6'", 1),
        (format!("Board size 4, defect at 2 3\n{LIST}"), assigned, 0),
        (format!("0 0 0 1 1 0\n\n{SQUARES}"), "", 0),
        (
            "0 0 1 2 2 3\n0 1 1 2 3 3\n4 4 5 6 6 7\n4 5 5 6 7 7\n8 8 9 0 0 1\n8 9 9 0 1 1\n".into(),
            "size = 6",
            2,
        ),
        // A small file cannot ask for a huge board.
        (".".repeat(4000) + &"\n.".repeat(3999), "", 2),
    ];
    let mut failures = Vec::new();
    for (text, options, expected) in cases {
        let recipe = Recipe::from_toml(&format!("command = 'check'\nboard = 'file'\n{options}"));
        let outcome = recipe.unwrap().run(&Host::memory().with_file("file", &text));
        let status = outcome.as_ref().map_or(2, |report| u8::from(report.rejection().is_some()));
        if status != expected {
            let said = outcome.map(|report| String::from_utf8_lossy(report.printed()).into_owned());
            failures.push(format!("{text:.200}{options}: {:?}", said.map_err(|it| it.to_string())));
        }
    }
    assert_none(&failures);
}

#[test]
fn every_txt_that_we_write_opens_as_it_was() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let txt = |recipe: Recipe, host: &Host| {
        recipe.run(host).map(|report| String::from_utf8_lossy(report.printed()).into_owned())
    };
    let mut opened = 0;
    for _ in 0..1500 {
        let (rows, cols) = (random.random_range(1..7), random.random_range(1..7));
        let mut recipe = Recipe::new(Command::Draw).size(rows, cols);
        for _ in 0..random.random_range(0..6) {
            recipe = recipe
                .defect((random.random_range(0..rows.min(3)), random.random_range(0..cols.min(3))));
        }
        let recipe = match random.random_range(0..3) {
            0 => recipe.unsolved(true),
            1 => recipe.set("step", "1").unwrap(),
            _ => recipe,
        };
        let Ok(written) = txt(recipe, &Host::memory()) else { continue };
        let host = Host::memory().with_file("file", &written);
        let read = txt(Recipe::new(Command::Draw).board("file").unsolved(true), &host);
        // A board of nothing but defects is the same file as a drawing of an empty one.
        if written.contains(|c: char| !"0\t\n".contains(c)) || rows * cols < 4 {
            assert_eq!(read.map_err(|error| error.to_string()), Ok(written));
            opened += 1;
        }
    }
    assert!(opened > 500);
}
