//! Recipes whose parts are the panels of one figure.

use kurbo::Shape;
use triomino::{Host, Recipe};

use crate::support::picture::{extent, rgb};
use crate::support::{Sandbox, svg};

/// A folder with the recipe `a.toml`, which has the options in `head` and then these parts. The
/// parts start at line 3 if the head has one line.
fn composed(head: &str, parts: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    let parts: String = parts.iter().map(|part| format!("[[part]]\n{part}\n")).collect();
    sandbox.write("a.toml", format!("command = 'compose'\n{head}\n{parts}"));
    sandbox
}

/// Runs `a.toml`, and returns each line of text in the figure in the order that it is drawn.
fn texts(sandbox: &Sandbox) -> Vec<String> {
    sandbox.ok("run a.toml -o a.svg");
    svg::texts(&sandbox.text("a.svg")).into_iter().map(|(text, _)| text).collect()
}

#[test]
fn squares_have_one_size_boards_align_and_captions_share_a_baseline() {
    let parts = [
        "command = 'draw'\nsize = 4\nmark = ['block 0,0,4x4 blue', 'brace bottom: n']\ncaption = 'H'",
        "command = 'draw'\nmark = 'block 0,0,8x8 lime'\naxes = 'index'\ntitle = 'Large'\ncaption = 'H'",
    ];
    for size in ["", "width = 900", "width = 1920\nheight = 1080", "cell = 20"] {
        let sandbox = composed(&format!("outline = 0\n{size}"), &parts);
        sandbox.ok("run a.toml -o a.png -o a.svg");
        let image = sandbox.image("a.png");
        let [small, large] =
            [0x0000FF, 0x00FF00].map(|fill| extent(&image, |pixel| pixel == rgb(fill)));
        assert_eq!(2 * (small[2] - small[0]), large[2] - large[0], "{size}");
        assert_eq!(small[3], large[3], "{size}");
        let captions = svg::texts(&sandbox.text("a.svg"))
            .into_iter()
            .filter(|(text, _)| text.ends_with(") H"));
        let baselines: Vec<f64> = captions.map(|(_, outline)| outline.bounding_box().y1).collect();
        assert_eq!(baselines, [baselines[0]; 2], "{size}");
        assert!(!size.contains("1920") || image.dimensions() == (1920, 1080));
    }
}

#[test]
fn every_kind_of_figure_can_be_a_part() {
    let commands = [
        "draw",
        "steps'\nsize = '2",
        "sheet'\nsize = '2",
        "sheet'\nmap = 'works",
        "check'\nboard-text = '1 1 1",
        "explain pieces",
        "explain base-cases",
        "explain induction",
        "explain rep-tile",
        "explain tree",
        "explain recurrence",
        "explain blocks",
        "explain why",
        "lecture merge-sort",
        "lecture hanoi",
        "lecture permutations",
        "lecture queens",
    ];
    let parts = commands.map(|command| format!("command = '{command}'\ncaption = 'This'"));
    let sandbox = composed("", &parts.each_ref().map(String::as_str));
    assert_eq!(
        texts(&sandbox).iter().filter(|text| text.ends_with(") This")).count(),
        commands.len()
    );
    sandbox.ok("run a.toml -o 'frames/{n}.png' -o a.pdf");
    assert_eq!(
        sandbox.image("frames/0.png").dimensions(),
        sandbox.image("frames/16.png").dimensions()
    );
}

#[test]
fn parts_inherit_what_they_can_use_unless_they_say_otherwise() {
    let head =
        "size = 4\ndefect = '1,2'\ntitle = 'Whole'\nstyle = 'wide.toml'\nmark = 'label 3,3: P'";
    let parts = [
        "command = 'draw'\ncaption = '{chess}'",
        "command = 'draw'\norder = 3\ncaption = '{chess}'\nmark = 'label 0,0: Q'",
        "command = 'draw'\ndefect = '0,1'\ncaption = '{chess}'",
        "command = 'explain pieces'",
    ];
    let sandbox = composed(head, &parts);
    sandbox.write("wide.toml", "width = 2000");
    assert_eq!(texts(&sandbox), ["Whole", "P", "(a) c3", "P", "Q", "(b) c7", "P", "(c) b4", "(d)"]);
    assert_eq!(sandbox.image("a.svg").width(), 2000);
    assert_eq!(sandbox.run("run a.toml -o a.png").stderr, "");

    let idle = composed("discs = 4", &["command = 'draw'", "command = 'draw'\nseed = 1"])
        .run("run a.toml -o a.png");
    assert!(idle.stderr.contains("a.toml: --discs changes nothing: no part"), "{}", idle.stderr);
    for (head, words) in [
        ("size = 7\nquadrants = true", "--quadrants changes nothing"),
        ("seed = 4", "--seed changes nothing"),
    ] {
        let remarks =
            |last| composed(head, &["command = 'draw'", last]).run("run a.toml -o a.png").stderr;
        assert!(remarks("command = 'draw'").contains(words));
        assert!(!remarks("command = 'draw'\nsize = 8\ndefect = 'random'").contains("warning"));
    }
    assert!(idle.stderr.contains("a.toml: part 2: --seed changes nothing"), "{}", idle.stderr);
}

#[test]
fn a_mistake_names_its_part_and_its_line() {
    for (head, part, words) in [
        ("", "command = 'draw'\nsiez = 4", "part 2: line 7: `siez` is not a recipe key"),
        ("", "command = 'draw'\ndefect = '9,9'", "part 2: line 7: defect: 9,9 is off"),
        ("defect = '5,5'", "command = 'draw'\nsize = 4", "part 2: line 2: defect: 5,5 is off"),
        ("", "command = 'draw'\nwidth = 400", "move width above the first [[part]]"),
        ("", "command = 'draw'\ndiscs = 4", "part 2: line 7: discs: `draw` does not take"),
        ("", "command = 'batch'", "part 2: line 6: command: `batch` draws no figure"),
        ("", "command = 'compose'\n[[part.part]]\ncommand = 'draw'", "cannot have parts"),
        ("", "size = 4", "part 2: it names no command"),
        ("caption = 'x'", "command = 'draw'", "line 2: caption: only a [[part]]"),
        ("math = true", "command = 'draw'\ncaption = '$x'", "part 2: line 7: caption: a `$`"),
    ] {
        composed(head, &["command = 'draw'", part]).refuses("run a.toml -o a.png", words);
    }
    composed("", &["command = 'draw'\nsize = 3"]).fails(
        1,
        "run a.toml -o a.png",
        "part 1: this board has no tiling",
    );
    composed("", &[]).refuses("run a.toml -o a.png", "nothing to compose");
    composed("[part]\ncommand = 'draw'", &[]).refuses("run a.toml -o a.png", "double brackets");
    Sandbox::new().refuses("compose", "only a recipe");
}

#[test]
fn a_recipe_takes_a_hundred_parts() {
    let part = "command = 'draw'\nsize = 2";
    composed("", &[part; 101]).refuses("run a.toml -o a.png", "at most 100 parts");
    assert_eq!(texts(&composed("", &[part; 100]))[99], "(cv)");
}

#[test]
fn a_printed_recipe_keeps_its_parts() {
    let recipe = Recipe::from_toml(include_str!("../../examples/article/parity.toml")).unwrap();
    let again = Recipe::from_toml(&recipe.to_toml().unwrap()).unwrap();
    let [first, second] = [recipe, again].map(|recipe| {
        let host = Host::memory()
            .with_file("style.toml", include_str!("../../examples/article/style.toml"));
        recipe.redirect(["a.svg"]).run(&host).unwrap().file("a.svg").unwrap().to_vec()
    });
    assert!(first == second);
}
