//! Cost follows the output, and input far beyond real use is refused. The benchmark has the times.

use std::fs;

use crate::support::Sandbox;
use crate::support::lesson::{Lesson, Page, PrintedBoard};

#[test]
fn a_pdf_writes_what_repeats_only_once() {
    let sandbox = Sandbox::new();
    for (line, pages, most) in [
        ("steps -s 32 --layout frames", 342, 1_200_000),
        ("sheet -s 16", 4, 200_000),
        ("draw -k 9", 1, 200_000),
    ] {
        let said = sandbox.run(&format!("{line} -o a.pdf")).stderr;
        assert_eq!(said.contains("takes 4 pages"), pages == 4, "{said}");
        let bytes = sandbox.read("a.pdf");
        assert_eq!(String::from_utf8_lossy(&bytes).matches("/MediaBox").count(), pages);
        assert!(bytes.len() < most, "{line}: {}", bytes.len());
    }
}

#[test]
#[ignore = "needs poppler"]
fn shared_blocks_draw_what_the_png_has() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "shape",
        format!(
            "{}{}",
            format!("{}{}\n", ".".repeat(40), "-".repeat(40)).repeat(40),
            format!("{}\n", ".".repeat(80)).repeat(40)
        ),
    );
    for options in [
        "-s 128 -d 9,77",
        "-s 128 --step 3000",
        "-s 70 --shuffle --chequer",
        "--board shape --step 900 --gap 2",
        "-s 67x70",
    ] {
        sandbox.shell_ok(&format!("triomino draw {options} --cell 16 --margin 8 --outline 2 --dpi 72 -o a.pdf -o a.png; pdftoppm -r 72 -aaVector no -png -singlefile a.pdf b"));
        let (ours, theirs) = (sandbox.image("a.png"), sandbox.image("b.png"));
        let differs = |&(x, y): &(u32, u32)| {
            (0..3).any(|channel| ours[(x, y)][channel].abs_diff(theirs[(x, y)][channel]) > 40)
        };
        let squares = (0..ours.height() / 16 - 1).flat_map(|row| {
            (0..ours.width() / 16 - 1).map(move |col| (8 + 16 * col, 8 + 16 * row))
        });
        // The middle of each square, and that of any wall to its left. Grid lines are too thin to probe.
        let probes = squares
            .flat_map(|(x, y)| [(x + 8, y + 8), (x, y + 8)])
            .filter(|&(x, y)| x % 16 == 0 || ours[(x, y)][0] < 60);
        assert!(probes.filter(differs).count() <= 1, "{options}");
    }
}

/// A thread of a batch reuses the bands of its earlier pictures, and which those are depends on the
/// number of threads.
#[test]
fn what_a_batch_reuses_does_not_show_in_its_files() {
    for options in ["--cell 16 --margin 0", "--cell 20 --margin 5 --labels number"] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("batch -s 16 {options} -j 1 -o one"));
        sandbox.ok(&format!("batch -s 16 {options} -j 3 -o three"));
        let names = Sandbox::files_under(&sandbox.path("one"));
        for name in names.iter().filter(|name| !name.starts_with('.')) {
            let [one, three] = ["one", "three"].map(|run| sandbox.read(&format!("{run}/{name}")));
            assert!(one == three, "{options}: {name}");
        }
        for (row, col) in [(6, 3), (7, 9), (8, 1), (9, 14), (15, 15)] {
            sandbox.ok(&format!("draw -s 16 -d {row},{col} {options} -o a.png"));
            let name = format!("three/r{row}-c{col}.png");
            assert!(sandbox.read(&name) == sandbox.read("a.png"), "{options}: {name}");
        }
    }
}

/// Only the first pupils' pages and answers stay in memory, and the others are made again.
#[test]
fn the_last_pupils_of_a_school_get_their_own_pages_and_answers() {
    let boards = |pages: &[Page]| -> Vec<_> {
        pages.iter().flat_map(|page| &page.boards).map(PrintedBoard::describe).collect()
    };
    let options = "possible --per-page 2 --copies 140";
    let school = Lesson::new(options);
    let last_two = Lesson::new(&format!("{options} --only 139,140"));
    for (all, few) in [(school.sheets(), last_two.sheets()), (school.key(), last_two.key())] {
        let (all, few) = (boards(&all), boards(&few));
        assert_eq!((all.len(), few.len()), (280, 4));
        assert_eq!(all[276..], few);
    }
}

#[test]
fn a_large_svg_refers_to_its_digits() {
    let sandbox = Sandbox::new();
    for side in [128, 256] {
        sandbox.ok(&format!("draw -s {side} --window 0,0,{side}x{} --labels number --cell 30 --margin 0 -o a.svg -o a.png", side * 3 / 10));
        let svg = sandbox.text("a.svg");
        assert!(svg.matches("<use").count() > 1500 && svg.len() < 3_000_000, "{}", svg.len());
        let (vector, raster) = (sandbox.image("a.svg"), sandbox.image("a.png"));
        let unlike =
            vector.pixels().zip(raster.pixels()).filter(|(a, b)| a[1].abs_diff(b[1]) > 100).count();
        assert!(unlike < vector.len() / 4 / 500, "{unlike}");
    }
}

#[test]
fn each_kind_of_input_has_a_limit() {
    let sandbox = Sandbox::new();
    for (megabytes, filling, line, words) in [
        (17, "A\n", "handout pencil -o a.pdf --names file", "16 MiB for a class list"),
        (2, "#\n", "draw -o a.png --style file", "1 MiB for the style files"),
        (9, "#\n", "run file", "8 MiB for a recipe"),
        (70, "1 ", "check file", "16,777,216 squares"),
    ] {
        sandbox.write("file", filling.repeat(megabytes << 19));
        sandbox.refuses(line, words);
    }
    fs::rename(sandbox.path("file"), sandbox.path("a.ftl")).unwrap();
    sandbox.refuses("draw --lang a.ftl -o a.png", "1 MiB for a language file");
    let long = "x ".repeat(10_001);
    sandbox.write("names", long.repeat(2));
    sandbox.refuses("handout pencil -o a.pdf --names names", "at most 20,000 characters");
    for option in ["--title '", "--alt '", "--mark 'label 0,0: x"] {
        sandbox.refuses(&format!("draw -o a.png {option}{long}'"), "at most 20,000 characters");
    }
    sandbox.refuses(
        "handout ladder,unique,possible --copies 4000 --timeout 0.000001 -o a.pdf",
        "10,000 pages",
    );
    sandbox.refuses("steps -k 6 -o a.pdf", "--layout frames");
    sandbox.refuses("explain induction -k 14 -o a.png", "(--order 13), and this is 16384×16384");
}

#[test]
fn a_png_that_programs_refuse_gets_a_note() {
    let sandbox = Sandbox::new();
    let note = |size: &str| sandbox.run(&format!("draw {size} -o a.png")).stderr;
    assert_eq!(note("--width 16000 --height 100"), "");
    assert!(note("--width 16001 --height 100").contains("by default, ImageMagick"));
    assert!(note("--width 14000").contains("by default, Pillow"));
}

#[test]
fn a_run_of_over_a_gigabyte_says_so_first() {
    use std::sync::{Arc, Mutex};
    use triomino::{Command, ErrorKind, Format, Host, Recipe};

    let said = Arc::new(Mutex::new(String::new()));
    let (heard, asked) = (said.clone(), said.clone());
    let host =
        Host::memory().on_remark(move |remark| *heard.lock().unwrap() += &remark.to_string());
    let host = host.cancel_when(move || !asked.lock().unwrap().is_empty());
    let outcome =
        Recipe::new(Command::Batch).size(256, 256).format(Format::Txt).output("out").run(&host);
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(*said.lock().unwrap(), "this run will write about 23.6 GB");
}
