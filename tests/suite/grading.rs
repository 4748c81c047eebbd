//! `check` against the board that was set, and on a whole class.

use std::fs;

use crate::support::Sandbox;

/// A folder `class` with one right file, and others with the usual slips.
fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, options) in [
        ("right", "-d 2,5"),
        ("swapped", "-d 5,2"),
        ("off", "-d 1,4"),
        ("corner", "-d 0,0"),
        ("small", "-s 2"),
        ("other", "-d 2,5 --shuffle"),
    ] {
        sandbox.ok(&format!("draw {options} -o class/{name}.txt"));
    }
    sandbox
}

fn report(sandbox: &Sandbox) -> Vec<Vec<String>> {
    let mut reader = csv::Reader::from_path(sandbox.path("marks.csv")).unwrap();
    assert_eq!(
        reader.headers().unwrap(),
        vec!["file", "verdict", "size", "defects", "faults", "message"]
    );
    let cell = |cell: &str| cell.replace('\\', "/");
    reader.records().map(|row| row.unwrap().iter().map(cell).collect()).collect()
}

#[test]
fn another_board_is_wrong_however_well_it_is_tiled() {
    let sandbox = class();
    for (file, set, words) in [
        (
            "swapped",
            "-s 8 -d 2,5",
            "the defect is at 5,2, and 2,5 was set: rows and columns are swapped",
        ),
        ("swapped", "-d f6", "rows and columns are swapped"),
        ("off", "-k 3 -d 2,5", "off by one"),
        (
            "corner",
            "-s 8 -d 3,6 --one-based",
            "the defect is at 1,1, and 3,6 was set: it is in a corner",
        ),
        ("small", "-s 8", "the board is 2×2, and 8×8 was set"),
        ("right", "-d none", "none was set"),
        ("other", "--recursive", "not one that divide and conquer lays"),
    ] {
        let run = sandbox.run(&format!("check class/{file}.txt {set}"));
        assert!(run.status == Some(1) && run.stdout.contains(words), "{file}: {run:?}");
    }
    sandbox.ok("check class/other.txt -s 8 -d 2,5");
    sandbox.write("letters.txt", "AABB\nACXB\nBCCA\nBBAA");
    sandbox.ok("check letters.txt -k 2 -d 1,2 --recursive");

    sandbox.ok("draw -d 0,0 -d 3,3 -d 5,5 -d 7,2 -o holes.txt");
    assert!(sandbox.run("check holes.txt -s 8").stdout.contains("4 squares are marked as missing"));
    for (set, words) in [
        ("-s 8 -d 9,9", "is off the"),
        ("-s 6 -d 0,0", "no tiling covers"),
        ("-s 6 --recursive", "2^k"),
        ("-d random", "not random"),
    ] {
        sandbox.refuses(&format!("check class {set}"), words);
    }
}

#[test]
fn a_class_gets_a_line_a_file_and_the_worst_status() {
    let sandbox = class();
    let check = |files: &str| sandbox.run(&format!("check {files} -s 8 -d 2,5 --report marks.csv"));
    assert_eq!(check("class/right.txt class/other.txt").status, Some(0));
    assert_eq!(
        report(&sandbox)[0],
        ["class/right.txt", "valid", "8x8", "2,5", "0", "8×8 board, 21 tiles, the defect at 2,5"]
    );
    assert_eq!(check("class").status, Some(1));

    sandbox.write("=cmd.txt", "Segmentation fault");
    let run = check("=cmd.txt class absent.txt");
    assert!(
        run.status == Some(2) && run.stderr.contains("8 files: 2 valid, 4 wrong, 2 unread"),
        "{run:?}"
    );
    let rows = report(&sandbox);
    let verdicts: Vec<_> = rows.iter().map(|row| row[1].as_str()).collect();
    assert_eq!(
        verdicts,
        ["unread", "wrong", "wrong", "valid", "valid", "wrong", "wrong", "unread"]
    );
    assert_eq!((rows[0][0].as_str(), run.stdout.lines().count()), ("./=cmd.txt", 8));

    assert_eq!(check("=cmd.txt").status, Some(2));
    assert_eq!(report(&sandbox)[0][..5], ["./=cmd.txt", "unread", "", "", ""]);
    sandbox.write("marks.csv", "Name,Mark\nAnn,3");
    sandbox.refuses("check class --report marks.csv", "a table of another kind");
}

#[test]
fn each_wrong_file_is_drawn_under_a_name_of_its_own() {
    let sandbox = class();
    fs::create_dir(sandbox.path("class/late")).unwrap();
    sandbox.write("class/late/off.txt", sandbox.read("class/off.txt"));
    let line = "check class -s 8 -d 2,5 -o class/faults/{name}.svg --report class/marks.csv";
    // The second run meets the outputs of the first, which are no submissions.
    for _ in 0..2 {
        assert_eq!(sandbox.run(line).status, Some(1));
    }
    let drawn = Sandbox::files_under(&sandbox.path("class/faults"));
    assert_eq!(drawn, ["corner.svg", "late-off.svg", "off.svg", "small.svg", "swapped.svg"]);
    sandbox.write("class/corner.txt", sandbox.read("class/right.txt"));
    assert!(sandbox.run(line).stderr.contains("corner.svg, for work that has no faults to show"));
    sandbox.refuses("check class -o a.png", "{name}");
}

#[test]
fn faulty_tiles_keep_their_numbers_in_the_picture() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "1 1 2 2\n1 0 -1 2\n37 0 0 48\n37 37 37 48");
    assert_eq!(sandbox.run("check a.txt --labels number -o a.tex").status, Some(1));
    let tex = sandbox.text("a.tex");
    assert!(["{37}", "{48}", "{0}", "{1}", "{2}"].iter().all(|label| tex.contains(label)), "{tex}");
}

#[test]
fn a_verdict_does_not_depend_on_its_picture() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -s 64 -o right.txt");
    sandbox.write("wrong.txt", sandbox.text("right.txt").replacen('0', "7", 1));
    for (file, status) in [("right", 0), ("wrong", 1)] {
        let run = sandbox.run(&format!("check {file}.txt --labels number --width 200 -o a.png"));
        assert!(run.status == Some(status) && !run.stdout.is_empty(), "{run:?}");
        assert!(
            run.stderr.contains("warning: the picture is not drawn: the text would be"),
            "{run:?}"
        );
    }
}

#[test]
fn a_defect_may_be_printed_as_a_dash() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "2 2 3 3\n2 1 - 3\n4 1 1 5\n4 4 5 5\n");
    for options in ["-s 4 -d 1,2 --recursive", "-d 1,2", "-s 4", "--recursive"] {
        assert!(sandbox.ok(&format!("check a.txt {options}")).contains("the defect at 1,2"));
    }
}

#[test]
fn a_screenshot_is_not_taken_for_a_picture_of_faults() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -o class/bob.png -o class/ann.txt");
    sandbox.write("class/cy.txt", "1 1 1\n2 2 2\n");
    for _ in 0..2 {
        let run = sandbox.run("check class -o 'class/{name}.png'");
        assert!(
            run.stdout.contains("bob.png: unread") && run.stderr.contains("3 files"),
            "{run:?}"
        );
    }
    assert!(sandbox.files().contains(&"class/cy.png".into()));
}

#[test]
fn naming_the_free_symbol_finds_an_unlaid_tile_that_passes_for_tile_zero() {
    let sandbox = Sandbox::new();
    sandbox.write("right.txt", "2 2 3 3\n2 1 -1 3\n4 1 1 5\n4 4 5 5\n");
    sandbox.write("unlaid.txt", "1 1 2 2\n1 0 -1 2\n3 0 0 4\n3 3 4 4\n");
    let run = sandbox.run("check right.txt unlaid.txt -s 4 -d 1,2 --free 0");
    assert!(run.stdout.contains("right.txt: valid") && run.stdout.contains("unlaid.txt: wrong"));
}
