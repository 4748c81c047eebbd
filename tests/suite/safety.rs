//! With the default settings, no run loses a file, garbles a text or gives something away.

use std::fs;

use triomino::{Command, Host, Recipe};

use crate::support::Sandbox;

const TILING: &str = "1\t1\n1\t0\n";

fn contents(sandbox: &Sandbox) -> Vec<(String, Vec<u8>)> {
    sandbox.files().into_iter().map(|name| (name.clone(), sandbox.read(&name))).collect()
}

/// Expects a refusal that leaves every file as it was.
#[track_caller]
fn assert_untouched(sandbox: &Sandbox, line: &str, words: &str) {
    let before = contents(sandbox);
    sandbox.refuses(line, words);
    assert!(contents(sandbox) == before, "{line}");
}

#[test]
fn no_output_is_an_input() {
    let sandbox = Sandbox::new();
    sandbox.write("b.txt", TILING);
    sandbox.write("r0-c0.txt", "..\n..\n");
    sandbox.write("s.toml", "theme = 'dark'");
    sandbox.write("list.pdf", "Ann\nBo");
    sandbox.write("0.svg", "theme = 'dark'");
    sandbox.write("a.toml", "command = 'draw'\nformat = 'txt'");
    for line in [
        "draw --board b.txt --step 0 -o b.txt",
        "draw --board ./b.txt -o a.png -o new/../b.txt",
        "draw --style s.toml --format png -o s.toml",
        "steps -s 2 --style 0.svg -o {n}.svg",
        "handout --names list.pdf -o a.pdf --key list.pdf",
        "batch --board r0-c0.txt --format txt -o .",
        "batch --board r0-c0.txt --zip r0-c0.txt",
        "run a.toml -o a.toml",
    ] {
        assert_untouched(&sandbox, line, "is an input of this run");
    }
    sandbox.write("reads.toml", "command = 'count'\nboard = 'r0-c0.txt'\ndefect = '0,0'");
    sandbox.write("writes.toml", "command = 'draw'\noutput = 'r0-c0.txt'");
    assert_eq!(sandbox.run("run reads.toml writes.toml").status, Some(2));
    assert_eq!(sandbox.text("r0-c0.txt"), "..\n..\n");
    let recipe = Recipe::new(Command::Draw).board("b.txt").output("./b.txt");
    assert!(recipe.run(&Host::memory().with_file("b.txt", TILING)).is_err());
}

#[test]
#[cfg(unix)]
fn nor_is_it_one_through_a_link_or_standard_input() {
    let sandbox = Sandbox::new();
    sandbox.write("b.txt", TILING);
    sandbox.shell_ok("ln -s b.txt soft.txt; ln b.txt hard.txt");
    for line in
        ["--board b.txt -o soft.txt", "--board soft.txt -o hard.txt", "--board - -o b.txt < b.txt"]
    {
        let run = sandbox.shell(&format!("triomino draw --step 0 {line}"));
        assert!(run.status == Some(2) && run.stderr.contains("is an input"), "{line}: {run:?}");
    }
    assert_eq!(sandbox.text("b.txt"), TILING);
}

#[test]
fn a_batch_keeps_a_manifest_that_it_did_not_write() {
    let sandbox = Sandbox::new();
    sandbox.write("manifest.csv", "parcel,weight\n1,2\n");
    for options in ["", "--shard 1/2", "--resume"] {
        assert_untouched(&sandbox, &format!("batch -s 2 {options} -o ."), "no batch wrote");
    }
}

#[test]
fn a_shard_takes_over_no_other_batch() {
    let sandbox = Sandbox::new();
    sandbox.ok("batch -s 2 --cell 9 -o whole");
    sandbox.ok("batch -s 2 --cell 9 --shard 1/2 -o half");
    for folder in ["whole", "half"] {
        let line = format!("batch -s 2 --cell 8 --shard 2/2 -o {folder}");
        assert_untouched(&sandbox, &line, "made with other settings");
    }
    sandbox.ok("batch -s 2 --cell 9 --shard 2/2 -o whole");
    fs::remove_file(sandbox.path("whole/.triomino-batch.json")).unwrap();
    assert_untouched(&sandbox, "batch -s 2 --shard 1/2 -o whole", "a finished batch");
}

#[test]
fn a_recipe_writes_only_visible_files_of_its_format() {
    let sandbox = Sandbox::new();
    for (recipe, words) in [
        ("command = 'draw'; format = 'txt'; output = '.git/config'", "hidden"),
        ("command = 'draw'; output = '.github/a.png'", "hidden"),
        ("command = 'draw'; format = 'png'; output = 'thesis.docx'", "ends in .png"),
        ("command = 'draw'; format = 'txt'; output = 'thesis.tex'", "ends in .txt"),
        ("command = 'batch'; output = '.git'", "hidden"),
        ("command = 'batch'; zip = 'thesis.docx'", "ends in .zip"),
        ("command = 'batch'; output = '.'; template = '.git/{index}.png'", "hidden"),
        ("command = 'batch'; output = '.'; template = 'chapter{index}.docx'", "ends in .png"),
        ("command = 'batch'; output = 'b'; gallery = '.a.html'", "hidden"),
        ("command = 'handout'; output = 'a.pdf'; key = '.key.pdf'", "hidden"),
    ] {
        sandbox.write("a.toml", recipe.replace("; ", "\n"));
        assert_untouched(&sandbox, "run a.toml", words);
    }
    let printing = sandbox.run("draw --format txt -o a.dat --print-recipe -q");
    assert!(printing.stderr.contains("may refuse -o a.dat"), "{printing:?}");
}

#[test]
fn a_recipe_reads_lists_and_boards_only_in_its_folder_or_under_the_root() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("in")).unwrap();
    sandbox.write("private.txt", "Ann\nBo");
    sandbox.write("in/.private", "Ann\nBo");
    sandbox.write("b.txt", TILING);
    for (recipe, words) in [
        ("command = 'handout'; output = 'a.pdf'; names = '../private.txt'", "outside the recipe's"),
        ("command = 'check'; board = '../b.txt'", "outside the recipe's"),
        (
            "command = 'compose'; output = 'a.png'; [[part]]; command = 'draw'; board = '../b.txt'",
            "--root",
        ),
    ] {
        sandbox.write("in/a.toml", recipe.replace("; ", "\n"));
        sandbox.refuses("run in/a.toml", words);
        sandbox.refuses("run in/a.toml --root other", words);
        sandbox.ok("run in/a.toml --root .");
    }
    sandbox.write("in/a.toml", "command = 'handout'\noutput = 'a.pdf'\nnames = '.private'");
    sandbox.refuses("run in/a.toml", "hidden");
}

#[test]
fn the_answers_to_a_quiz_go_only_to_its_key() {
    let sandbox = Sandbox::new();
    let quiz = "batch -s 5 --unsolved --format svg";
    let run = sandbox.run(&format!("{quiz} -o quiz --gallery quiz/index.html --key answers.csv"));
    assert!(run.status == Some(0) && !run.stderr.contains("impossible"), "{run:?}");
    assert_eq!(sandbox.text("quiz/manifest.csv").matches(",unsolved,r").count(), 25);
    for name in sandbox.files().iter().filter(|name| name.starts_with("quiz/")) {
        let text = sandbox.text(name);
        assert!(
            ["impossible", "No tiling", "answers"].iter().all(|word| !text.contains(word)),
            "{name}"
        );
    }
    let key = sandbox.text("answers.csv");
    assert_eq!([",tiled,r", ",impossible,r"].map(|status| key.matches(status).count()), [9, 16]);
    assert!(key.starts_with("row,col,status,file,reason\n0,0,tiled,r0-c0.svg,\n0,1,impossible"));
    assert!(key.contains("9 marks but only 8 tiles"));

    sandbox.ok(&format!("{quiz} --zip quiz.zip --key zipped.csv"));
    sandbox.ok("batch --resume -o quiz --key later.csv");
    assert_eq!([sandbox.text("zipped.csv"), sandbox.text("later.csv")], [key.clone(), key]);
    assert_untouched(&sandbox, &format!("{quiz} -o quiz --key quiz/new/k.csv"), "inside the batch");
    assert_untouched(&sandbox, &format!("{quiz} -o quiz --key k.pdf"), "a csv file");
    assert_untouched(&sandbox, "batch -s 5 -o other --key k.csv", "--unsolved");
    sandbox.write("class.csv", "Ann\nBo");
    assert_untouched(
        &sandbox,
        &format!("{quiz} -o quiz --key class.csv"),
        "a table of another kind",
    );
    sandbox.ok("batch -s 5 --format txt -o solved");
    assert_untouched(&sandbox, &format!("{quiz} -o solved"), "would stay beside the quiz");
}

#[test]
fn quiet_silences_notes_and_not_warnings() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "command = 'draw'\ndefect = 'random'\ndepth = 9\nquiet = true");
    for line in ["draw -d random --depth 9 -q", "run a.toml"] {
        let said = sandbox.run(line).stderr;
        assert!(said.starts_with("warning: ") && !said.contains("note: "), "{said}");
    }
}

#[test]
fn a_page_holds_no_path() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("my-secrets")).unwrap();
    sandbox.write("my-secrets/b.txt", "...\n...");
    let page = sandbox.ok("play --board my-secrets/b.txt -o -");
    assert!(page.contains("--board b.txt") && !page.contains("my-secrets"));
}

#[test]
fn the_frames_of_a_longer_run_are_named() {
    for (pattern, first) in [("s{n:02}.svg", "s02.svg"), ("f/{n}/a.svg", "a.svg")] {
        let sandbox = Sandbox::new();
        let said = |size: u32| sandbox.run(&format!("steps -s {size} -o {pattern} -q")).stderr;
        assert_eq!([said(2), said(4), said(4)], ["", "", ""]);
        let warning = said(2);
        assert!(warning.contains("left 4 more") && warning.contains(first), "{warning}");
    }
}

#[test]
fn an_archive_unpacks_on_windows() {
    let sandbox = Sandbox::new();
    let backslash = cfg!(unix).then_some(r"..\{index}.png");
    let others = ["a{row}:{col}.png", "aux/{index}.png", "COM{row}.{col}.png", "a./{index}.png"];
    for template in others.into_iter().chain(backslash) {
        sandbox.refuses(&format!("batch -s 2 --zip a.zip --template '{template}'"), "Windows");
    }
    sandbox.refuses("batch -s 2 --zip a.zip --gallery nul.html", "Windows");
}

#[test]
fn a_language_file_puts_no_formula_in_a_csv() {
    let sandbox = Sandbox::new();
    sandbox.write("xx.ftl", "no-tiling = =1+1");
    sandbox.ok("batch -s 5 --lang xx.ftl -o solved");
    sandbox.ok("batch -s 5 --lang xx.ftl --unsolved -o quiz --key key.csv");
    for name in ["solved/manifest.csv", "key.csv"] {
        assert_eq!(sandbox.text(name).matches(",'=1+1\n").count(), 16);
    }
}

#[test]
fn a_file_that_is_not_utf_8_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", b"command = 'draw'\ntitle = '\xC4\xEE\xF1\xEA\xE0'\noutput = 'a.svg'");
    sandbox.write("s.toml", b"title = '\xC3\xA9'\n# caf\xE9");
    sandbox.write("a.ftl", b"language = fr\nstep-tile = pi\xE8ce");
    for line in ["run a.toml", "draw --style s.toml -o a.svg", "draw --lang a.ftl -o a.svg"] {
        sandbox.refuses(line, "line 2 is not UTF-8");
    }
    let marked = "\u{FEFF}command = 'draw'\r\ntitle = 'Доска'\r\nformat = 'svg'\r\n";
    sandbox.write("a.toml", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert!(sandbox.ok("run a.toml").contains("Доска"));
}
