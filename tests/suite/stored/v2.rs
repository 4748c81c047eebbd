//! The style files, boards, recipes, language files, batch folders and reports of release 0.2.

use image::RgbaImage;

use crate::support::deck::Deck;
use crate::support::{Sandbox, record};

/// Expects a command to succeed with no warning.
#[track_caller]
fn assert_runs_cleanly(sandbox: &Sandbox, line: &str) {
    let run = sandbox.run(line);
    assert!(run.status == Some(0) && !run.stderr.contains("warning:"), "{line}\n{}", run.stderr);
}

/// The first and the last square that a colour shows in, as rows and columns from 1.
fn squares_with(image: &RgbaImage, [red, green, blue]: [u8; 3]) -> [(u32, u32); 2] {
    const SQUARE: u32 = 40;
    // A line along an edge belongs to neither square.
    const RIM: u32 = 8;
    let is_inside = |at: u32| (RIM..SQUARE - RIM).contains(&(at % SQUARE));
    let squares: Vec<_> = image
        .enumerate_pixels()
        .filter(|&(x, y, pixel)| {
            pixel.0 == [red, green, blue, 255] && (is_inside(x) || is_inside(y))
        })
        .map(|(x, y, _)| (y / SQUARE + 1, x / SQUARE + 1))
        .collect();
    let (rows, cols): (Vec<_>, Vec<_>) = squares.into_iter().unzip();
    let first = rows.iter().min().zip(cols.iter().min());
    let last = rows.iter().max().zip(cols.iter().max());
    [first, last].map(|corner| corner.map(|(&row, &col)| (row, col)).unwrap())
}

#[test]
fn the_marks_of_a_style_file_lie_on_their_squares() {
    let sandbox = Sandbox::with_stored("v2/inputs");
    assert_runs_cleanly(&sandbox, "draw --style marks.toml --unsolved -o a.png -o a.svg");
    let image = sandbox.image("a.png");
    assert_eq!(image.dimensions(), (320, 320));
    for (mark, colour, squares) in [
        ("ghost", [128, 0, 0], [(1, 7), (2, 8)]),
        ("cross", [0, 128, 0], [(3, 3), (3, 3)]),
        ("line", [0, 0, 128], [(5, 1), (5, 4)]),
        ("region", [128, 0, 128], [(6, 2), (8, 6)]),
    ] {
        assert_eq!(squares_with(&image, colour), squares, "{mark}");
    }
    assert!(sandbox.text("a.svg").contains("prefers-color-scheme"));
}

#[test]
fn boards_open_whole() {
    let sandbox = Sandbox::with_stored("v2/boards");
    for name in ["heart.txt", "heart.json"] {
        let opened = sandbox.ok(&format!("draw --board {name} --unsolved"));
        assert_eq!(opened, sandbox.text("heart.txt"), "{name}");
    }
}

#[test]
fn a_talk_keeps_its_slides_and_their_titles() {
    let sandbox = Sandbox::with_stored("v2/recipes");
    assert_runs_cleanly(&sandbox, "run talk.toml");
    let deck = Deck::new(&sandbox.read("talk.pptx"));
    let slides: Vec<_> = deck.slides().iter().map(|slide| slide.words()).collect();
    let titles: Vec<_> = slides.iter().map(|words| words.lines().next().unwrap()).collect();
    let runs: Vec<_> = titles.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
    let expected = [
        ("Can you tile this?", 1),
        ("A failed attempt", 4),
        ("Call by call", 2),
        ("Divide and conquer", 1),
    ];
    assert_eq!(runs, expected);
    assert!(slides[0].contains("One square is missing") && !slides.concat().contains("(a)"));
}

/// Their puzzles are among those of `handouts.txt`.
#[test]
fn a_book_and_a_booklet_are_written_with_their_answers() {
    let sandbox = Sandbox::with_stored("v2/recipes");
    assert_runs_cleanly(&sandbox, "run book.toml booklet.toml");
    for name in ["book.pdf", "answers.pdf", "booklets.pdf", "key.pdf"] {
        assert!(sandbox.read(name).starts_with(b"%PDF"), "{name}");
    }
}

#[test]
fn a_printed_recipe_gives_what_its_command_line_gives() {
    let sandbox = Sandbox::with_stored("v2/recipes");
    assert_runs_cleanly(&sandbox, "run printed.toml");
    let recipe = sandbox.text("printed.toml");
    let line = recipe.lines().next().unwrap().strip_prefix("# triomino ").unwrap();
    sandbox.ok(&line.replace("printed.svg", "typed.svg"));
    assert!(sandbox.read("printed.svg") == sandbox.read("typed.svg"));
}

#[test]
fn each_message_of_a_language_file_is_known() {
    let sandbox = Sandbox::new();
    let catalogue = record::read("v2/en.ftl");
    let line = "handout pencil --lang en.ftl -o a.pdf --guide guide.pdf";
    sandbox.write("en.ftl", &catalogue);
    assert_runs_cleanly(&sandbox, line);
    sandbox.write("en.ftl", catalogue + "\nno-such-message = text\n");
    assert!(sandbox.run(line).stderr.contains("warning:"));
}

/// The options with which the folder `unfinished` was begun.
const UNFINISHED: &str = "--shape l --size 4 --tile '2,2 2,3 3,3 gold: A' -d 0,0 -d 0,1 --unsolved \
    --mark 'cross 3,0' --lang nl.ftl --theme auto --width 60 --format svg,txt";

#[test]
fn a_half_finished_folder_resumes_to_a_whole_one() {
    let whole = Sandbox::with_stored("v2/batches");
    whole.ok(&format!("batch {UNFINISHED} -o whole"));
    let names = Sandbox::files_under(&whole.path("whole"));
    for options in ["", UNFINISHED] {
        let sandbox = Sandbox::with_stored("v2/batches");
        let begun = Sandbox::files_under(&sandbox.path("unfinished"));
        let picture =
            format!("unfinished/{}", begun.iter().find(|it| it.ends_with("svg")).unwrap());
        sandbox.write(&picture, "kept");
        sandbox.ok(&format!("batch {options} --resume -o unfinished"));

        assert_eq!(sandbox.text(&picture), "kept");
        assert!(begun.len() < names.len());
        assert_eq!(Sandbox::files_under(&sandbox.path("unfinished")), names);
        for name in names.iter().filter(|name| name.ends_with(".txt") || name.ends_with(".csv")) {
            let resumed = sandbox.text(&format!("unfinished/{name}"));
            assert_eq!(resumed, whole.text(&format!("whole/{name}")), "{name}");
        }
    }
}

#[test]
fn a_folder_still_knows_other_options_and_another_language_file() {
    let sandbox = Sandbox::with_stored("v2/batches");
    for (old, new) in [("gold", "teal"), ("cross 3,0", "cross 3,1"), ("auto", "dark")] {
        let options = UNFINISHED.replace(old, new);
        sandbox.refuses(&format!("batch {options} --resume -o unfinished"), "");
    }
    sandbox.write("nl.ftl", "step-start = start\n");
    sandbox.refuses(&format!("batch {UNFINISHED} --resume -o unfinished"), "");
}

/// The headings and rows of a table, without the sentences in its last column.
fn rows(table: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(table.as_bytes());
    let cells = |row: csv::StringRecord| row.iter().take(row.len() - 1).map(String::from).collect();
    reader.records().map(Result::unwrap).map(cells).collect()
}

#[test]
fn a_quiz_gives_its_key_again_and_replaces_the_old_one() {
    let sandbox = Sandbox::with_stored("v2/batches");
    let [key, manifest] = ["answers.csv", "quiz/manifest.csv"].map(|name| sandbox.text(name));
    let headings = key.lines().next().unwrap();
    sandbox.write("answers.csv", format!("{headings}\n"));
    sandbox.ok("batch --resume -o quiz --key answers.csv");
    assert_eq!(rows(&sandbox.text("answers.csv")), rows(&key));
    assert_eq!(rows(&sandbox.text("quiz/manifest.csv")), rows(&manifest));
}

#[test]
fn a_report_is_known_for_one_and_replaced() {
    let sandbox = Sandbox::with_stored("v2/inputs");
    let report = record::read("v2/report.csv");
    sandbox.write("marks.csv", &report);
    sandbox.ok("check class/right.txt --report marks.csv");
    assert_eq!(rows(&sandbox.text("marks.csv")), [0, 2].map(|row| rows(&report)[row].clone()));
}
