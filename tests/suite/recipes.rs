//! Recipe files: `run` and `--print-recipe`.

use proptest::prelude::*;
use triomino::{Command, Recipe, Style};

use crate::support::{Sandbox, seeded};

/// A sandbox with a recipe at `in/a.toml`, whose lines are between semicolons.
fn with(recipe: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("in")).unwrap();
    sandbox.write("in/a.toml", recipe.replace("; ", "\n"));
    sandbox
}

#[test]
fn values_may_be_written_in_the_ways_of_toml() {
    for (recipe, line) in [
        ("command = 'draw'; defect = [2, 5]", "draw -d 2,5"),
        ("command = 'draw'; size = [5, 7]; defect = [[0, 0], 'g1']", "draw -s 5x7 -d 0,0 -d g1"),
        ("version = 1; Command = ' Draw '; one_based = true; DEFECT = '2,2'", "draw -d 1,1"),
        (
            "command = 'draw'; shuffle = true; seed = 18446744073709551615",
            "draw --shuffle --seed 18446744073709551615",
        ),
        ("command = 'draw'; window = [1, 2, 3, 4]; resume = false", "draw --window 1,2,3x4"),
        (
            "command = 'draw'; format = 'svg'; defect-color = 'gold'; no-grid = true",
            "draw --format svg --defect-colour gold",
        ),
        (
            "command = 'sheet'; map = true; size = 5; format = 'svg'",
            "sheet --map -s 5 --format svg",
        ),
        ("command = 'count'; board-text = '''; ...; ...; '''", "count -s 2x3"),
        (
            "command = 'lecture merge-sort'; values = [3, -1, 2.5]",
            "lecture merge-sort --values 3,-1,2.5",
        ),
        (
            "command = 'lecture queens'; placement = [1, 3]; size = 4",
            "lecture queens --placement 1,3 -s 4",
        ),
    ] {
        let sandbox = with(recipe);
        assert_eq!(sandbox.ok("run in/a.toml"), sandbox.ok(line), "{recipe}");
    }
}

#[test]
fn a_list_is_read_item_by_item() {
    let captions = r#"captions = ["a\\", "b|", "c,d"]"#;
    let sandbox = with(&format!("command = 'explain induction'; format = 'svg'; {captions}"));
    sandbox.write("style.toml", captions);
    for line in ["run in/a.toml", "explain induction --style style.toml --format svg"] {
        let svg = sandbox.ok(line);
        assert!(["(a) a\\\"", "(b) b|\"", "(c) c,d\""].iter().all(|caption| svg.contains(caption)));
    }
    let fields = "command = 'handout'; output = 'a.pdf'; fields = ['Last, first', 'b', 'c']";
    with(fields).ok("run in/a.toml");
}

#[test]
fn a_list_in_the_recipe_is_as_good_as_a_file() {
    let sandbox = with("command = 'handout'; output = 'a.pdf'; names-text = '''; One; Two; '''");
    sandbox.write("names.txt", "One\nTwo\n");
    sandbox.ok("run in/a.toml");
    sandbox.ok("handout --names names.txt -o a.pdf");
    assert!(sandbox.read("a.pdf") == sandbox.read("in/a.pdf"));
}

#[test]
fn a_mistake_is_named_by_file_line_and_key() {
    for (recipe, place, words) in [
        ("command = 'draw'; widht = 3", "line 2: `widht`", "did you mean `width`?"),
        ("command = 'draw'; --size = 3", "line 2: `--size`", "did you mean `size`?"),
        (
            "command = 'count'; colour = 3",
            "line 2: `colour`",
            "the keys are version, command, size",
        ),
        ("comand = 'draw'", "line 1: `comand`", "did you mean `command`?"),
        ("size = 8", "it names no command", "command = \"draw\""),
        ("; command = 'explain inductoin'", "line 2: command", "`explain induction`"),
        ("command = 'lecture'", "line 1: command", "lecture hanoi"),
        ("command = 'draw'; ; width = 'wide'", "line 3: width", "not a length"),
        ("command = 'draw'; width = 8cm", "line 2: width", "in quotes"),
        ("command = 'draw'; size = 4; size = 8", "line 3: size", "once"),
        ("command = 'draw'; chequer = true; checker = true", "line 3: checker", "line 2 sets"),
        ("command = 'draw'; grid = 'yes'", "line 2: grid", "true, false"),
        ("command = 'draw'; title = 2026-01-01", "line 2: title", "in quotes"),
        ("command = 'draw'; [style]; theme = 'dark'", "line 2: style", "no value"),
        ("command = 'draw'; copies = 3", "line 2: copies", "commands: handout"),
        ("command = 'draw'; size = 8; order = 3", "line 3: order", "cannot be used with --size"),
        ("command = 'draw'; defect = [9, 9]", "line 2: defect: 9,9 is off", "rows run"),
        ("command = 'count'; cell = 9", "line 2: cell", "does not take"),
        ("command = 'draw'; output = 'a.bmp'", "line 2: output", "the formats are"),
        ("command = 'draw'; board = 'none.txt'", "line 2: board", "in/none.txt"),
        ("command = 'draw'; step = 99", "line 2: step", "from 0 to 21"),
        ("command = 'handout'; per-page = 99", "line 2: per-page", "from 1 to 24"),
        ("command = 'draw'; [[part]]; size = 3", "line 2: part", "no parts"),
        ("command = 'sculpt'; chisel = 3; version = 2", "line 3: version", "a newer triomino"),
        ("command = 'draw'; title = ['a', 'b']", "line 2: title", "one value"),
        ("command = 'draw'; output = \"figs\\new.svg\"", "line 2: output", "write / between"),
        ("command = “draw”", "line 1: command", "straight quotes"),
        ("version = 'one'", "line 1: version", "version = 1"),
    ] {
        let sandbox = with(recipe);
        sandbox.refuses("run in/a.toml", &format!("in/a.toml: {place}"));
        sandbox.refuses("run in/a.toml", words);
    }
}

#[test]
fn paths_count_from_the_recipe_and_its_own_output_from_here() {
    let sandbox =
        with("command = 'draw'; board = 'b.txt'; style = '../s.toml'; output = 'x/a.svg'");
    sandbox.write("in/b.txt", "...\n...");
    sandbox.write("s.toml", "theme = 'dark'");
    sandbox.ok("run in/a.toml");
    sandbox.ok("run in/a.toml -o a.svg -o a.png -j 1");
    sandbox.ok("draw -s 2x3 --theme dark -o b.svg");
    assert_eq!(
        [sandbox.text("in/x/a.svg"), sandbox.text("a.svg")],
        [(); 2].map(|()| sandbox.text("b.svg"))
    );
    sandbox.refuses("run in/a.toml in/a.toml -o a.svg", "a single recipe");
}

#[test]
#[cfg(unix)]
fn a_recipe_writes_nothing_outside_its_folder() {
    for recipe in [
        "command = 'draw'; output = ['a.png', '../a.png']",
        "command = 'draw'; output = 'new/../../a.png'",
        "command = 'draw'; output = '/dev/stdout'; format = 'txt'",
        "command = 'draw'; output = 'up/a.png'",
        "command = 'draw'; output = 's3.png'",
        "command = 'steps'; output = 's{n}.png'",
        &format!("command = 'draw'; output = '{}s3.png'", "here/".repeat(40)),
        "command = 'play'; output = '../a.html'",
        "command = 'handout'; output = 'a.pdf'; key = '../key.pdf'",
        "command = 'batch'; output = 'up'",
        "command = 'batch'; output = 'b'; gallery = '../a.html'",
        "command = 'batch'; output = '.'; template = 'up/{index}.png'",
    ] {
        let sandbox = with(recipe);
        sandbox.shell_ok("mkdir other; ln -s ../other in/up; ln -s ../nothing.png in/s3.png");
        // Listing the files would follow this link for ever.
        let run = sandbox.shell("ln -s . in/here; trap 'rm in/here' EXIT; triomino run in/a.toml");
        assert!(run.status == Some(2) && run.stderr.contains("outside the recipe's"), "{recipe}");
        assert_eq!(sandbox.files(), ["in/a.toml", "in/s3.png", "in/up"], "{recipe}");
    }
    for command in ["draw", "batch"] {
        let sandbox = with(&format!("command = '{command}'; output = '../made/../in/a.png'"));
        sandbox.ok("run in/a.toml");
        assert!(sandbox.path("in/a.png").exists() && !sandbox.path("made").exists());
    }
    let sandbox = with("command = 'handout'; key = '../key.pdf'");
    sandbox.refuses("run in/a.toml -o a.pdf", "line 2: key");

    let warnings = |line: &str| sandbox.run(&format!("{line} --print-recipe")).stderr;
    assert!(warnings("handout -o a.pdf --key ../k.pdf").contains("refuse --key ../k.pdf"));
    assert_eq!(warnings("draw -o new/../a.png"), "");
}

#[test]
#[cfg(unix)]
fn a_recipe_from_a_pipe_lies_here_and_a_new_output_brings_its_own_format() {
    let sandbox = with("command = 'draw'; format = 'tex'; standalone = true; output = 'a.tex'");
    sandbox
        .shell_ok("cat in/a.toml | triomino run /dev/stdin; triomino run - -o b.svg < in/a.toml");
    assert_eq!(sandbox.files(), ["a.tex", "b.svg", "in/a.toml"]);
    assert!(sandbox.text("b.svg").starts_with("<svg"));
    assert!(
        sandbox
            .run("run in/a.toml -o b.svg")
            .stderr
            .starts_with("warning: in/a.toml: --standalone")
    );
}

#[test]
fn several_recipes_run_in_order_unless_one_is_wrong() {
    let sandbox = with("command = 'draw'; output = 'a.txt'");
    sandbox.write("b.toml", "command = 'check'\nboard = 'in/a.txt'");
    sandbox.write("c.toml", "command = 'draw'\nsize = 4\noutput = './in/a.txt'");
    sandbox.write("d.toml", "command = 'drw'");
    sandbox.refuses("run in/a.toml d.toml", "d.toml");
    assert!(sandbox.ok("run in/a.toml b.toml").starts_with("valid: 8×8"));
    sandbox.refuses("run in/a.toml c.toml", "in/a.toml writes ./in/a.txt too");
    assert_eq!(sandbox.text("in/a.txt"), sandbox.ok("draw"));
}

#[test]
fn every_option_has_a_key_of_its_own() {
    let mut keys: Vec<_> = Recipe::options().iter().map(|option| option.key.as_str()).collect();
    let count = keys.len();
    keys.sort_unstable();
    keys.dedup();
    assert!(count == keys.len() && count > 60);
    assert!(["version", "command", "part"].iter().all(|reserved| !keys.contains(reserved)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_survives_a_recipe_file(
        text in "[a\"'\\\\|,# \t\n\r\u{1B}\u{7F}\u{85}\u{200B}\u{2028}\u{FE0F}\u{FEFF}é\\[m]{0,12}"
    ) {
        let style = Style::new().instructions(&text).fields([&text]).title(&text);
        let printed = Recipe::new(Command::HandoutPencil).style(style).to_toml().unwrap();
        let host = triomino::Host::memory().with_file("a.toml", &printed);
        prop_assert_eq!(Recipe::open("a.toml", &host).unwrap().to_toml().unwrap(), printed);
    }
}
