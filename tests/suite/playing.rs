//! `play`. The page itself is tested in a browser, by the scripts in `tests/browser`.

use std::process::Command;

use crate::support::{Run, Sandbox, in_project};

#[test]
fn the_page_is_one_small_file() {
    let page = Sandbox::new().ok("play --title '</script><b>' -o -");
    assert!(!page.contains(" src=") && !page.contains("<b>"));
    assert_eq!(page.matches("</script>").count(), 2);
}

#[test]
fn the_fullest_pages_are_under_80_kb() {
    let sandbox = Sandbox::new();
    for board in [
        "-k 6",
        "-s 11",
        "-s 12 -d 0,0 -d 5,5 -d 11,3",
        "-s 9x16 -d 0,0 -d 1,1 -d 0,2 -d 0,1 -d 1,0 -d 8,8",
        "-s 5x14",
        "-s 16 --puzzle easy",
    ] {
        for language in ["en", "ru", "ar"] {
            let size = sandbox.ok(&format!("play {board} --lang {language} -o -")).len();
            assert!(size < 80_000, "{board} in {language}: {size}");
        }
    }
}

#[test]
fn what_a_page_cannot_hold_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses("play -k 7 -o a.html", "up to 64");
    sandbox.refuses("play -s 18 -o a.html", "up to 16×16");
    sandbox.refuses("play -s 32 --unsolved -o a.html", "up to 16×16");
    sandbox.refuses("play -s 32 --tile '0,1 1,0 1,1' -o a.html", "given tiles is up to 16×16");
    sandbox.refuses("play -d 1,1 --tile '0,1 1,0 1,1' -o a.html", "each must be free");
    sandbox.refuses("play --colouring corners -o a.html", "--colouring four");
    sandbox.refuses("play -o a.png", ".html");
    sandbox.fails(1, "play -s 5 -d 1,1 -o a.html", "no tiling");
}

#[test]
fn a_placed_tile_is_given_and_its_look_is_idle() {
    let sandbox = Sandbox::new();
    // The recursion lays this very tile, and the page must still hold it as given.
    let plain = sandbox.run("play --tile '0,1 1,0 1,1' -o -");
    assert!(plain.stdout.contains(r#""given":"000""#) && plain.stderr.is_empty());
    for look in [" gold", ": A"] {
        let run = sandbox.run(&format!("play --tile '0,1 1,0 1,1{look}' -o -"));
        assert!(
            run.stderr.contains("colour or text given in --tile changes nothing"),
            "{}",
            run.stderr
        );
        assert_eq!(run.stdout, plain.stdout);
    }
}

#[test]
#[ignore = "needs Chromium, Node.js, and `npm ci` in tests/browser"]
fn pages_and_svgs_work_in_chromium() {
    let mut node = Command::new("node");
    let jobs = ["address", "boards", "explore", "hints", "page", "saving", "solve", "touch"];
    node.args(["--test", "--test-concurrency=1", "gallery.test.js", "svg.test.js"])
        .args(jobs.map(|job| format!("play-{job}.test.js")))
        .current_dir(in_project("tests/browser"));
    let run = Run::from(node.env("TRIOMINO", env!("CARGO_BIN_EXE_triomino")).output().unwrap());
    assert_eq!(run.status, Some(0), "{}\n{}", run.stdout, run.stderr);
}
