//! An option that is taken and does nothing gets a warning, never a refusal, and one that does something gets none.

use crate::support::Sandbox;

/// The option, a line in which it is idle, and one in which it is not.
const CASES: &[(&str, &str, &str)] = &[
    ("--quadrants", "batch -s 7 --up-to-symmetry -o out", "batch -s 4 -o out"),
    ("--quadrants", "sheet -s 5 -o a.png", "sheet -s 4 -o a.png"),
    ("--quadrants", "check ring.txt -o a.png", "check valid.txt -o a.png"),
    ("--alt x", "draw -o a.jpg -o a.webp", "draw -o a.jpg -o a.png"),
    ("--alt x", "steps -s 4 -o a.jpg", "batch -s 2 --format jpg -o out"),
    ("--depth 4", "draw", "draw -k 4"),
    ("--depth 4", "batch -s 4 -o out", "explain rep-tile -o a.png"),
    ("--depth 4", "explain tree -o a.png", "explain tree -k 4 -o a.png"),
    ("--grid", "draw --cell 5 -o a.png", "draw --cell 6 -o a.png"),
    ("--grid", "draw -k 8 -o a.svg", "draw -k 8 --window 0,0,9 -o a.svg"),
    ("--grid", "batch -s 4 --cell 3 -o out", "steps -s 4 -o a.gif"),
    ("--grid", "sheet -s 4 --map -o a.png", "sheet -s 4 -o a.png"),
    ("--defect-mark dot", "draw --cell 4 -o a.png", "draw -o a.png"),
    ("--defect-colour black", "draw -s 6 -o a.png", "draw -s 7 -o a.png"),
    ("--defect-mark dot", "handout -s 6 -o a.pdf", "handout -o a.pdf"),
    ("--labels number", "draw --step 0 -o a.svg", "draw --step 1 -o a.svg"),
    ("--highlight 9", "draw --step 3 -o a.png", "draw --step 9 -o a.png"),
    ("--highlight 21", "draw --window 0,0,2 -o a.png", "draw --window 6,6,2 -o a.png"),
    ("--seed 1", "draw", "draw --shuffle"),
    ("--seed 1", "count", "count -d random"),
    ("--seed 1", "explain pieces -o a.png", "handout -o a.pdf"),
    ("--shuffle", "draw --board valid.txt", "draw --board shape.txt"),
    ("--font f.ttf", "draw -o a.png", "draw --axes chess -o a.png"),
    ("--columns 5", "explain pieces -o a.png", "steps -s 4 -o a.png"),
    ("--delay 50", "explain why -o a.gif", "explain pieces -o a.gif"),
    ("--puzzles 3", "handout --copies 2 -o a.pdf", "handout --copies 3 -o a.pdf"),
    ("--chequer", "handout -o a.svg", "handout -o a.svg -o a.pdf"),
    ("--up-to-symmetry", "batch -s 4 -d 0,1 -o out", "batch -s 4 -o out"),
    ("--palette ocean", "explain why -o a.svg", "explain why -s 5x8 -d 2,1 -o a.svg"),
    ("--palette ocean", "draw --depth 0 -o a.svg", "sheet -s 5 --map -o a.svg"),
    ("--encoding gbk", "handout -o a.pdf", "handout --names class.csv -o a.pdf"),
    ("--defect-mark dot", "handout pencil -s 6 -o a.pdf", "handout which -o a.pdf"),
    ("--one-based", "explain pieces -o a.svg", "explain base-cases --axes index -o a.svg"),
    ("--font f.ttf", "draw --title a -o a.tex", "draw --title Ж -o a.tex"),
    ("--text-size 9pt", "draw -o a.png", "draw --labels number -o a.png"),
    ("--math", "draw --title a -o a.png", "draw --title $a$ -o a.png"),
    ("--accent-colour teal", "draw -o a.png", "steps -s 4 -o a.gif"),
    ("--grid-colour teal", "draw -o a.png", "draw --grid -o a.png"),
    ("--square-colour tan", "draw -o a.png", "draw --step 3 -o a.png"),
    ("--free x", "explain why -o a.png", "draw --board letters.txt"),
    ("--scale 1,2", "batch -s 2 --format txt -o out", "batch -s 2 -o out"),
    ("--alt x", "batch -s 2 --format txt -o out", "batch -s 2 --format jpg -o out"),
    ("--font f.ttf", "batch -s 2 --format txt -o out", "batch -s 2 --title a -o out"),
    ("--copies 3", "handout -s 4 -o a.svg --key k.pdf", "handout -s 4 -o a.pdf"),
    ("--gap 2", "sheet -s 4 --map -o a.png", "sheet -s 4 -o a.png"),
    ("--hatch", "sheet -s 4 --map -o a.png", "sheet -s 4 -o a.png"),
    ("--palette bold", "handout pencil -s 4 -o a.pdf --key k.pdf", "draw -o a.png"),
    ("--free x", "draw", "draw --board letters.txt"),
    ("--cell 5", "draw -o a.txt", "draw -o a.txt -o a.png"),
    ("--palette classic", "draw -o a.json", "draw -o a.png"),
    ("--colouring three", "draw -o a.txt", "draw -o a.json"),
    ("--dpi 96", "draw -o a.svg", "draw -o a.png"),
    ("--standalone", "draw -o a.pdf", "draw -o a.tex"),
    ("--quadrants", "draw -s 7 -o a.png", "draw -o a.png"),
    ("--palette ocean", "draw --theme print -o a.png", "draw --theme dark -o a.png"),
    ("--palette ocean", "draw --hatch -o a.png", "draw -o a.png"),
    ("--palette ocean", "handout -o a.pdf", "handout --theme light -o a.pdf"),
    ("--delay 50", "steps -s 4 -o a.png", "steps -s 4 -o a.gif"),
    ("--delay 50", "sheet -s 4 -o a.png", "sheet -s 4 -o a.gif"),
    ("--columns 2", "steps -s 4 -o a.gif", "steps -s 4 -o a.png"),
    ("--columns 2", "explain tree -o a.png", "explain pieces -o a.png"),
    ("--gallery a.html", "batch -s 2 --format pdf -o out", "batch -s 2 -o out"),
    ("--shuffle", "sheet -s 5 --map -o a.png", "sheet -s 5 -o a.png"),
    ("--defect-mark dot", "sheet -s 5 --map -o a.png", "sheet -s 5 -o a.png"),
    ("--copies 2", "handout -o a.svg", "handout -o a.pdf"),
    ("--width 200", "check valid.txt", "check valid.txt -o a.png"),
    ("--theme dark", "lecture hanoi", "lecture hanoi -o a.png"),
    ("--overview", "lecture hanoi", "lecture hanoi -o a.png"),
    ("--layout frames", "lecture queens", "lecture queens -s 4 --all -o a.pdf"),
];

fn with_inputs() -> Sandbox {
    let sandbox = Sandbox::with_stored("v1/inputs");
    sandbox.write("f.ttf", include_bytes!("../../src/scene/text/fonts/NotoSans-Regular.ttf"));
    sandbox
}

/// A file's bytes, or its pixels if it has a palette, which may hold colours that it does not use.
fn content(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    if name.ends_with(".png") || name.ends_with(".gif") {
        return sandbox.image(name).into_raw();
    }
    sandbox.read(name)
}

#[test]
fn an_idle_option_gets_one_warning() {
    for (option, idle, useful) in CASES {
        let sandbox = with_inputs();
        let warning = format!("warning: {} ", option.split(' ').next().unwrap());
        for (line, expected) in [(idle, 1), (useful, 0)] {
            let run = sandbox.run(&format!("{line} {option}"));
            let found = (run.status, run.stderr.matches(&warning).count());
            assert_eq!(found, (Some(0), expected), "{line} {option}\n{}", run.stderr);
        }
    }
}

#[test]
fn a_style_file_serves_many_figures_and_gets_no_such_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("look.toml", "grid = true\nquadrants = true\nalt = 'x'\ncell = 3");
    assert_eq!(sandbox.run("draw -s 6 --style look.toml -o a.jpg").stderr, "");
}

#[test]
fn an_option_that_is_said_to_change_nothing_changes_no_file() {
    let mut changed = Vec::new();
    for (option, line, _) in CASES {
        let outcome = |line: &str| {
            let sandbox = with_inputs();
            let run = sandbox.run(line);
            // A batch's hidden record names the options that were given.
            let names = sandbox.files().into_iter().filter(|name| !name.contains("/."));
            let files: Vec<_> = names.map(|name| (content(&sandbox, &name), name)).collect();
            (run.stderr.contains("changes nothing"), (run.stdout, files))
        };
        let (is_called_idle, with_option) = outcome(&format!("{line} {option}"));
        if is_called_idle && with_option != outcome(line).1 {
            changed.push(format!("{line} {option}"));
        }
    }
    assert_eq!(changed, [""; 0]);
}

#[test]
fn an_idle_option_cannot_make_a_run_fail() {
    let sandbox = Sandbox::new();
    sandbox.ok("handout -s 4 -o a.svg --names missing.txt --fields a,b,c,d --margin 5");
    sandbox.ok("batch -s 2 --format txt --font Missing --width 300 -o out");
    sandbox.ok("batch -s 2 --format txt --resume -o out");
}
