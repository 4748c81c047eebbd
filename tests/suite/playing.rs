//! `play`. The page itself is tested in a browser, by the scripts in `tests/browser`.

use std::process::Command;

use crate::support::{Run, Sandbox, in_project};

#[test]
fn the_page_is_one_small_file() {
    let page = Sandbox::new().ok("play --title '</script><b>' -o -");
    assert!(page.len() < 150_000 && !page.contains(" src=") && !page.contains("<b>"));
    assert_eq!(page.matches("</script>").count(), 2);
}

#[test]
fn what_a_page_cannot_hold_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses("play -k 7 -o a.html", "up to 64");
    sandbox.refuses("play -s 18 -o a.html", "up to 16×16");
    sandbox.refuses("play --colouring corners -o a.html", "--colouring four");
    sandbox.refuses("play -o a.png", ".html");
    sandbox.fails(1, "play -s 5 -d 1,1 -o a.html", "no tiling");
}

#[test]
#[ignore = "needs Chromium, Node.js, and `npm ci` in tests/browser"]
fn the_page_works_in_chromium() {
    let mut node = Command::new("node");
    node.args(["--test", "page.test.js"]).current_dir(in_project("tests/browser"));
    let run = Run::from(node.env("TRIOMINO", env!("CARGO_BIN_EXE_triomino")).output().unwrap());
    assert_eq!(run.status, Some(0), "{}\n{}", run.stdout, run.stderr);
}
