//! Boards as people have them, and `check`.

use std::fs;

use crate::support::picture::rgb;
use crate::support::tiling::Laid;
use crate::support::{Run, Sandbox, in_project};

/// The 4×4 tiling that most samples hold, with its tiles lettered as they come.
const FOUR: &str = "aabb/ac0b/dcce/ddee";

fn sample(name: &str) -> Vec<u8> {
    fs::read(in_project("tests/data/samples").join(name)).unwrap()
}

fn run(command: &str, file: impl AsRef<[u8]>) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("file", file);
    sandbox.run(command)
}

/// The tiling that a file gives, free of its numbering.
#[track_caller]
fn reading(options: &str, file: impl AsRef<[u8]>) -> String {
    let run = run(&format!("draw --board file {options}"), &file);
    assert_eq!(run.status, Some(0), "{}\n{}", String::from_utf8_lossy(file.as_ref()), run.stderr);
    let mut seen = Vec::new();
    let mut letter = |number: &str| {
        if ["0", "-"].contains(&number) {
            return number.to_owned();
        }
        seen.extend((!seen.iter().any(|old| old == number)).then(|| number.to_owned()));
        char::from(b'a' + seen.iter().position(|old| old == number).unwrap() as u8).to_string()
    };
    run.stdout
        .lines()
        .map(|line| line.split('\t').map(&mut letter).collect::<String>())
        .collect::<Vec<_>>()
        .join("/")
}

#[test]
fn the_samples_read_as_their_readme_says() {
    for name in [
        "minus-one.txt",
        "python-list.txt",
        "with-title.txt",
        "from-zero.txt",
        "letters.txt",
        "spreadsheet.csv",
        "partial.txt",
    ] {
        assert_eq!(reading("", sample(name)), FOUR, "{name}");
    }
    let check = run("check file", sample("textbook-8x8.txt"));
    assert_eq!(check.stdout, "valid: 8×8 board, 21 tiles, the defect at 0,1\n");
    assert_eq!(run("count --board file", sample("shape-dots.txt")).stdout, "32\n");
    assert_eq!(run("count --board file", sample("shape-hashes.txt")).stdout, "1\n");
    assert_eq!(reading("", sample("shape-hashes.txt")), "aa--/ab--/cbbd/ccdd");

    let ring =
        Laid::parse(run("draw --board file --format json", sample("four-neighbours.txt")).stdout);
    ring.assert_exact_cover();
    assert!(ring.neighbours_differ() && ring.colour_counts() == [7; 4]);
}

#[test]
fn whatever_surrounds_or_separates_the_squares() {
    for text in [
        "2 2 3 3\r2 1 0 3\r4 1 1 5\r4 4 5 5",
        "\n\n2 2 3 3\n\n2 1 0 3\n\n4 1 1 5\n\n4 4 5 5\n\n",
        "me@box:~/hw$ ./a.out\nEnter size: 4\n2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\nme@box:~/hw$ ",
        "Board\n-----\n2 2 3 3\n2 1 * 3\n4 1 1 5\n4 4 5 5\nProcess finished with exit code 0",
        "2\n3 3\n2 2 3 3\n2 1 -1 3\n4 1 1 5\n4 4 5 5\n",
        "Case #1:\n\x1b[31m2 2\x1b[0m 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n",
        "02 02 03 03\n02 01 XX 03\n04 01 01 05\n04 04 05 05\n",
        "3 3 4 4\n3 2 1 4\n5 2 2 6\n5 5 6 6\n",
        "[[2, 2, 3, 3], [2, 1, None, 3], [4, 1, 1, 5], [4, 4, 5, 5]]",
        "{{2,2,3,3},\n {2,1,0,3},\n {4,1,1,5},\n {4,4,5,5}};",
        "array([[ 2.,  2.,  3.,  3.],\n  [ 2.,  1., -1.,  3.],\n  [ 4.,  1.,  1.,  5.],\n  [ 4.,  4.,  5.,  5.]])",
        "['A', 'A', 'B', 'B']\n['A', 'C', '#', 'B']\n['D', 'C', 'C', 'E']\n['D', 'D', 'E', 'E']",
        "+--+--+--+--+\n| 2| 2| 3| 3|\n+--+--+--+--+\n| 2| 1|  | 3|\n| 4| 1| 1| 5|\n| 4| 4| 5| 5|\n+--+--+--+--+",
        "┌───────┐\n│2│2│3│3│\n│2│1│■│3│\n│4│1│1│5│\n│4│4│5│5│\n└───────┘",
        "   0  1  2  3\n0  2  2  3  3\n1  2  1  0  3\n2  4  1  1  5\n3  4  4  5  5\n",
        "4 2 2 3 3\n3 2 1 0 3\n2 4 1 1 5\n1 4 4 5 5\n  a b c d\n",
        "sep=;\nMy tiling;;;;\n;;;;\n;2;2;3;3\n;2;1;;3\n;4;1;1;5\n;4;4;5;5\n;;;;\n",
        "A,B,C,D\n\"2\",\"2\",\"3\",\"3\"\n2,1,,3\n4,1,1,5\n4,4,5,5\n",
        "2\t2\t3\t3\t\n2\t1\t\t3\t\n4\t1\t1\t5\t\n4\t4\t5\t5\t\n",
        "2\t\t2\t\t3\t\t3\n2\t\t1\t\t−1\t\t3\n4\t\t1\t\t1\t\t5\n4\t\t4\t\t5\t\t5\n",
        "4 x 4 board\n2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5",
        ",,,\n,,x,\n,,,\n,,,\n",
        "1;1;;\n1;;X;\n;;;\n;;;\n",
        "+-+-+-+-+\n| | | | |\n| | |X| |\n| | | | |\n| | | | |\n+-+-+-+-+",
        "----\n--X-\n----\n----\n",
        "[ ][ ][ ][ ]\n[ ][ ][X][ ]\n[ ][ ][ ][ ]\n[ ][ ][ ][ ]\n",
        "Enter k: 2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5me@box:~$ \n",
        "Row 0: 2 2 3 3\nRow 1: 2 1 0 3\nRow 2: 4 1 1 5\nRow 3: 4 4 5 5\n",
        "YES\nAABB\nACXB\nBCCA\nBBAA\n",
        "2233\n2103\n4115\n4455\n",
        "Tiling\n  AABB\n  AC.B\n  BCCA\n  BBAA\n",
        "4\naabb\nacxb\nbcca\nbbaa\n",
        "0 0 0 0\n0 1 -1 0\n0 1 1 0\n0 0 0 0\n",
        "0 0 0 0\n0 0 1 0\n0 0 0 0\n0 0 0 0\n",
        "1111\n1101\n1111\n1111\n",
        "# a comment\n. . . .\n. . X .\n. . . .\n. . . .\n",
        "⬜⬜⬜⬜\n⬜⬜⬛⬜\n⬜⬜⬜⬜\n⬜⬜⬜⬜\n",
    ] {
        assert_eq!(reading("", text), FOUR, "{text}");
    }
}

#[test]
fn empty_cells_around_a_whole_tiling_are_padding_unless_named_free() {
    let sheet = "\t\t\t\n\t1\tX\t\n\t1\t1\t\n\t\t\t\n";
    assert_eq!([reading("", sheet), reading("--free blank", sheet)], ["a0/aa", FOUR]);
}

#[test]
fn shapes_keep_their_place() {
    for text in [
        "  ##\n  ##\n####\n####",
        "    # #\n    # #\n# # # #\n# # # #",
        "--..\n--..\n....\n....",
        ",,x,x\n,,x,x\nx,x,x,x\nx,x,x,x",
    ] {
        assert_eq!(reading("", text), "--aa/--ba/cbbd/ccdd", "{text}");
    }
    let either = "..##\n..##\n####\n####";
    assert_eq!(reading("--free '#'", either), "--aa/--ba/cbbd/ccdd");
    assert!(run("draw --board file", either).stderr.contains("took `.` for the free squares"));
}

#[test]
fn every_usual_encoding() {
    let text = "Résultat :\r\n2 2 3 3\r\n2 1 × 3\r\n4 1 1 5\r\n4 4 5 5\r\n";
    let marked = format!("\u{FEFF}{text}");
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [little(&marked), big, marked.into_bytes()] {
        assert_eq!(reading("", bytes), FOUR);
    }
    let grid = b"2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n";
    for prompt in
        [&b"R\xE9sultat :\n"[..], b"\xC7\xEB\xCA\xE4\n", b"\xC2 \xE2 \xE5 \xE4\n", b"\xC2\xE2: "]
    {
        assert_eq!(reading("", [prompt, grid].concat()), FOUR);
    }
    let garbled = run("check file", b"2 2 3 3\n2 1 \xD7 3\n4 1 1 5\n4 4 5 5\n");
    assert!(
        garbled.status == Some(2) && garbled.stderr.contains("line 2 is not UTF-8"),
        "{garbled:?}"
    );
}

#[test]
fn our_own_files_draw_the_same_picture_again() {
    let sandbox = Sandbox::new();
    for board in ["-s 1", "-s 2 -d 1,0", "-s 2x3", "-s 16 -d 3,9", "-s 7x8 -d 1,1 -d 4,4"] {
        sandbox.ok(&format!("draw {board} -o a.txt -o a.json -o a.svg"));
        for file in ["a.txt", "a.json"] {
            assert_eq!(
                sandbox.ok(&format!("draw --board {file} --format svg")),
                sandbox.text("a.svg")
            );
        }
    }
}

#[test]
fn given_tiles_stay_and_keep_their_numbers() {
    let partial = ". . . . . .\n. . 70 . . .\n. . 70 70 . .\n. . . . . .\n. . . . . .\n. . . . . .";
    for options in ["", "--shuffle"] {
        let laid =
            Laid::parse(run(&format!("draw --board file --format json {options}"), partial).stdout);
        laid.assert_exact_cover();
        assert_eq!(
            [(1, 2), (2, 2), (2, 3), (0, 0)].map(|at| laid.squares[&at].0),
            [70, 70, 70, 71]
        );
    }
}

#[test]
fn unreadable_files_are_named_with_line_and_cause() {
    let sandbox = Sandbox::new();
    let cases: [(&[u8], &str); 14] = [
        (b"-1\n", "holds no board"),
        (b"#DIV/0!;2;3;3\n2;1;;3\n4;1;1;5\n4;4;5;5", "line 1: `#DIV/0!`"),
        (b"about 2;2;3;3\n2;1;;3\n4;1;1;5\n4;4;5;5", "line 1: `about 2`"),
        (b"2 2 3 3\n2 1 0\n4 1 1 5\n4 4 5 5", "line 2 has 3 squares, where other rows have 4"),
        (b"2 2 3\n2 1 0 3\n4 1 1 5\n4 4 5 5", "line 1 has 3 squares"),
        (b"2\t2\t3\t3\t\n2\t1\t3\t\n4\t1\t1\t5\t\n", "line 2 has 3 squares"),
        (b"2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 five 5", "line 4: `five`"),
        (b"", "empty"),
        (b" \n\n", "empty"),
        (b"Dear reader, hello there", "line 1: `Dear`"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"PK\x03\x04", "save the sheet as CSV"),
        (b"{\"rows\": 2,\n \"cols\": x}", "line 2"),
        (b"{\"version\": 2}", "newer"),
    ];
    for (bytes, words) in cases {
        sandbox.write("file", bytes);
        sandbox.refuses("check file", words);
    }
    for (text, words) in [
        ("Case 1:\n2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\nCase 2:\n1 2\n0 1\n", "again from line 7"),
        ("1 1\n1 0\nand then this\n1 1\n0 1", "from line 1 and again from line 4"),
    ] {
        sandbox.write("file", text);
        sandbox.refuses("draw --board file", words);
    }
    fs::File::create(sandbox.path("file")).unwrap().set_len((128 << 20) + 1).unwrap();
    sandbox.refuses("draw --board file", "128 MiB");
    sandbox.refuses("draw --board absent.txt", "cannot use absent.txt");
    sandbox.write("file", sample("wrong-straight.txt"));
    sandbox.refuses("draw --board file", "triomino check");
    sandbox.refuses("draw --board file --free Q", "no `Q`");
}

#[test]
fn check_lists_each_fault_with_its_place() {
    let overlapping = r#"{"rows": 2, "cols": 3, "defects": [[1, 2]], "tiles": [
        {"id": 1, "cells": [[0, 0], [0, 1], [1, 0]]}, {"id": 2, "cells": [[0, 1], [0, 2], [1, 1]]},
        {"id": 3, "cells": [[1, 2]]}, {"id": 4, "cells": [[4294967295, 0]]}]}"#;
    for (file, faults) in [
        (
            &sample("wrong-straight.txt")[..],
            "tile 1 at 0,0 is straight, from 0,0 to 0,2, not an L\n",
        ),
        (b"2 2 3 3\n2 0 0 3\n4 0 0 5\n4 4 5 5", "4 squares, starting at 1,1, are not covered\n"),
        (&sample("partial.txt"), "12 squares, starting at 0,0, are not covered\n"),
        (
            b"2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 4 5",
            "tile 4 at 2,0 has 4 squares, not 3\ntile 5 at 2,3 has 2 squares, not 3\n",
        ),
        (
            b"2 2 3 3\n2 1 0 3\n4 1 1 5\n5 4 4 5",
            "tile 4 at 2,0 is not an L: it covers 2,0, 3,1 and 3,2\n",
        ),
        (
            overlapping.as_bytes(),
            "tile 4 at 4294967295,0 leaves the board at 4294967295,0\ntile 2 at 0,1 overlaps tile 1 at 0,1\ntile 3 at 1,2 covers the defect at 1,2\n",
        ),
    ] {
        let run = run("check file -o faults.png", file);
        assert!(run.status == Some(1) && run.stdout.starts_with(faults), "{run:?}");
    }
}

#[test]
fn the_picture_marks_the_faults_and_no_others() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "1 1 1 0\n2 2 3 3\n2 . . 3");
    assert_eq!(sandbox.run("check file --cell 60 --margin 0 -o a.png -o a.svg").status, Some(1));
    for image in ["a.png", "a.svg"].map(|name| sandbox.image(name)) {
        let is_wrong = |at: u32| image[(at % 4 * 60 + 15, at / 4 * 60 + 30)] == rgb(0xEBC5E6);
        assert_eq!((0..12).filter(|&at| is_wrong(at)).collect::<Vec<_>>(), [0, 1, 2]);
        assert_eq!([image[(120, 120)], image[(135, 150)]], [rgb(0xB0189B), rgb(0xFFFFFF)]);
    }
}

#[test]
fn a_shape_is_drawn_with_even_walls_and_nothing_outside() {
    let sandbox = Sandbox::new();
    sandbox.write("ring", sample("four-neighbours.txt"));
    sandbox
        .ok("draw --board ring --cell 35 --margin 0 --background none -o a.png -o a.svg -o a.json");
    let laid = Laid::parse(sandbox.read("a.json"));
    for image in ["a.png", "a.svg"].map(|name| sandbox.image(name)) {
        crate::pictures::assert_shows(&image, &laid, 35);
        assert!(
            laid.holes
                .iter()
                .all(|&(r, c)| image[(c as u32 * 35 + 17, r as u32 * 35 + 17)][3] == 0)
        );
    }
    assert!(sandbox.image("a.png") == sandbox.image("a.svg"));
}

#[test]
#[cfg(unix)]
fn standard_input_is_a_file_too() {
    let report = Sandbox::new().shell_ok("triomino draw -s 6x9 --shuffle | triomino check -");
    assert_eq!(report, "valid: 6×9 board, 18 tiles, no defect\n");
}
