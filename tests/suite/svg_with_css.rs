//! SVGs that play or turn dark. The tests carry out a file's CSS themselves, and compare the result
//! with the plain SVGs. `tests/browser/svg.test.js` has a browser carry it out.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::Sandbox;
use crate::support::picture::{rasterise, share_differing};
use crate::support::svg::attribute;

const PARTS: &str = r#"
command = "compose"
[[part]]
command = "draw"
size = 4
window = "1,1,2x3"
[[part]]
command = "explain pieces"
"#;

const TALK: &str = r#"
command = "compose"
width = 480
height = 270
[[part]]
command = "draw"
size = 4
[[part]]
command = "sheet"
size = 2
layout = "frames"
"#;

/// Runs a command line or a recipe with some more options.
fn draw(sandbox: &Sandbox, command: &str, options: &[(&str, &str)]) {
    if command.starts_with("\ncommand") {
        let lines = options.iter().map(|(key, value)| format!("{key} = \"{value}\"\n"));
        sandbox.write("recipe.toml", lines.collect::<String>() + command);
        sandbox.ok("run recipe.toml");
    } else {
        let flags = options.iter().map(|(key, value)| format!(" --{key} {value}"));
        sandbox.ok(&format!("{command}{}", flags.collect::<String>()));
    }
}

/// The rules of a file that are about one class each, without their leading dot.
fn rules(svg: &str) -> impl Iterator<Item = (&str, &str)> {
    svg.lines().filter_map(|line| line.strip_prefix('.')?.split_once('{'))
}

/// The keyframes of each animated class, as percentages and whether the class then shows.
fn keyframes(svg: &str) -> BTreeMap<&str, Vec<(f64, bool)>> {
    let mut all = BTreeMap::new();
    for (class, rule) in rules(svg) {
        let Some((_, steps)) = rule.split_once(&format!("@keyframes {class}{{")) else { continue };
        let steps = steps.split('}').filter_map(|step| step.split_once("%{visibility:"));
        all.insert(class, steps.map(|(at, to)| (at.parse().unwrap(), to != "hidden")).collect());
    }
    all
}

fn with_attribute(element: &str, name: &str, value: &str) -> String {
    let bare = match attribute(element, name) {
        Some(old) => element.replace(&format!(" {name}=\"{old}\""), ""),
        None => element.into(),
    };
    bare.replacen(' ', &format!(" {name}=\"{value}\" "), 1)
}

/// The file as a browser shows it at a percentage of its loop, with no CSS and nothing hidden left.
fn as_shown(svg: &str, percent: f64, is_dark: bool) -> String {
    let keyframes = keyframes(svg);
    let colours: BTreeMap<_, _> = rules(svg).filter(|(_, rule)| rule.starts_with("fill")).collect();
    let mut shown = Vec::new();
    let mut hidden_depth = 0;
    let is_css = |line: &&str| line.starts_with(['.', '@', '}']) || line.contains("style>");
    for line in svg.lines().filter(|line| !is_css(line)) {
        let mut element = line.replace(" visibility=\"hidden\"", "");
        let mut is_hidden = hidden_depth > 0;
        for class in attribute(line, "class").unwrap_or_default().split_whitespace() {
            if let Some(steps) = keyframes.get(class) {
                is_hidden |= !steps.iter().rfind(|(at, _)| *at <= percent).unwrap().1;
            } else if is_dark {
                for declaration in colours[class].trim_end_matches('}').split(';') {
                    let (name, value) = declaration.split_once(':').unwrap();
                    element = with_attribute(&element, name, value);
                }
            }
        }
        if is_hidden {
            hidden_depth += i32::from(line.starts_with("<g")) - i32::from(line == "</g>");
        } else {
            shown.push(element);
        }
    }
    shown.join("\n")
}

/// The colours and the data of each path that leaves ink, from back to front, but for text.
fn paths(svg: &str) -> Vec<[&str; 3]> {
    let is_drawn = |line: &&str| attribute(line, "fill").is_some() && !line.contains("aria-label");
    let lines = svg.lines().filter(|line| line.starts_with("<path")).filter(is_drawn);
    let all = lines
        .map(|line| ["fill", "stroke", "d"].map(|name| attribute(line, name).unwrap_or("none")));
    all.filter(|path| path[..2] != ["none"; 2]).collect()
}

#[track_caller]
fn assert_same_picture(actual: &str, expected: &str, case: &str) {
    let zoom = 200.0 / crate::support::svg::size(expected).max_side() as f32;
    let [actual, expected] = [actual, expected].map(|svg| rasterise(svg.as_bytes(), zoom));
    let share = share_differing(&actual, &expected, 40);
    assert!(share < 0.0005, "{case}: {share}");
}

/// Compares each frame of an animation with the plain file of that frame.
fn compare_frames(command: &str, theme: &str) {
    let sandbox = Sandbox::new();
    let is_dark = theme == "auto";
    let plain = if is_dark { "dark" } else { theme };
    draw(&sandbox, command, &[("layout", "frames"), ("theme", plain), ("output", "{n}.svg")]);
    let count = sandbox.files().iter().filter(|name| name.contains(".svg")).count();
    assert!(count > 1, "{command}");
    let options =
        [("layout", "frames"), ("theme", theme), ("delay", "1500"), ("output", "all.svg")];
    draw(&sandbox, command, &options);
    let svg = sandbox.text("all.svg");
    let seconds = 1.5 * count as f64 + 2.5;
    assert!(svg.contains(&format!(" {seconds:.3}s step-end infinite")), "{command}");
    for frame in 0..count {
        let case = format!("{command}, frame {frame}");
        let time = if frame == 0 { 0.0 } else { 1.5 * frame as f64 + 0.5 };
        let shown = as_shown(&svg, 100.0 * time / seconds, is_dark);
        let expected = sandbox.text(&format!("{frame}.svg"));
        assert_eq!(paths(&shown), paths(&expected), "{case}");
        assert_same_picture(&shown, &expected, &case);
    }
    if !is_dark {
        assert_same_picture(&svg, &sandbox.text(&format!("{}.svg", count - 1)), command);
    }
}

#[test]
fn each_frame_of_an_animation_is_the_plain_file_of_that_frame() {
    for command in [
        "steps --size 4 --labels number --math --title 'Tiles & $\\frac{x^2}{3}$'",
        "steps --size 8 --by level --gap 2 --grid",
        "steps --size 5 --chequer --hatch --labels number",
        "steps --size 8 --mark 'gap rows 2-4'",
        "sheet --size 4",
        "lecture hanoi --discs 2",
        PARTS,
        TALK,
    ] {
        compare_frames(command, "light");
    }
}

#[test]
fn an_animation_turns_dark_in_every_frame() {
    for command in ["steps --size 4 --title T", "sheet --size 2", PARTS, TALK] {
        compare_frames(command, "auto");
    }
}

#[test]
fn an_animation_stores_what_changes() {
    let sandbox = Sandbox::new();
    let [small, large] = [8, 16].map(|size| {
        sandbox.ok(&format!("steps --size {size} --by tile --layout frames -o a.svg"));
        sandbox.text("a.svg")
    });
    assert!(small.len() < 100_000, "{}", small.len());
    // The larger board has four times the tiles, and sixteen times the squares in all its frames.
    assert!(large.len() < 5 * small.len(), "{}", large.len());

    sandbox.ok("sheet --size 4 --layout frames -o tour.svg");
    let tour = sandbox.text("tour.svg");
    let all = paths(&tour);
    let different: BTreeSet<_> = all.iter().collect();
    assert!(all.len() < 2 * different.len(), "{} of {}", different.len(), all.len());
}

#[test]
fn a_large_board_plays_with_shared_paths() {
    let sandbox = Sandbox::new();
    sandbox.ok("steps --size 128 --by level --layout frames -o all.svg -o {n}.svg");
    let svg = sandbox.text("all.svg");
    assert!(paths(&svg).len() < 2000);
    assert_same_picture(&svg, &sandbox.text("7.svg"), "the last frame");
}

#[test]
fn auto_is_the_light_figure_and_turns_into_the_dark_one() {
    let sandbox = Sandbox::new();
    for command in [
        "draw --size 4 --labels number --axes chess --title Board",
        "draw --size 5 --unsolved --defect 2,2 --mark 'brace top: 5' --background none",
        "draw --size 4 --palette ocean --ink-colour teal --defect-colour gold --round 3 --gap 2",
        "steps --size 4",
        "sheet --size 5 --map",
        "explain tree --size 4",
        "lecture queens --size 4",
        PARTS,
    ] {
        let [auto, light, dark] = ["auto", "light", "dark"].map(|theme| {
            draw(&sandbox, command, &[("theme", theme), ("output", "a.svg")]);
            sandbox.text("a.svg")
        });
        assert_same_picture(&auto, &light, command);
        assert_eq!(paths(&auto), paths(&light), "{command}");
        let darkened = as_shown(&auto, 0.0, true);
        assert_same_picture(&darkened, &dark, command);
        assert_eq!(paths(&darkened), paths(&dark), "{command}");
    }
}

#[test]
fn auto_is_light_in_other_formats_and_other_svgs_have_no_css() {
    let sandbox = Sandbox::new();
    for theme in ["auto", "light"] {
        let outputs = ["png", "svg", "pdf", "tex", "gif"].map(|end| format!("-o {theme}.{end}"));
        sandbox.ok(&format!("steps --size 2 --theme {theme} {}", outputs.join(" ")));
    }
    for end in ["png", "pdf", "tex", "gif"] {
        assert!(sandbox.read(&format!("auto.{end}")) == sandbox.read(&format!("light.{end}")));
    }
    assert!(sandbox.text("auto.svg").contains("prefers-color-scheme"));
    sandbox.ok("steps --size 2 -o {n}.svg");
    for name in ["light.svg", "0.svg"] {
        assert!(!sandbox.text(name).contains("style") && !sandbox.text(name).contains("class"));
    }
}

#[test]
fn two_figures_share_no_name_and_style_only_their_own_classes() {
    let sandbox = Sandbox::new();
    let [first, second] = ["ocean", "bold"].map(|palette| {
        let look = format!("--theme auto --title T --palette {palette}");
        sandbox.ok(&format!("steps --size 4 --layout frames {look} -o a.svg"));
        let svg = sandbox.text("a.svg");
        for line in svg.lines().filter(|line| !line.starts_with('<')) {
            assert!(line.starts_with(".t") || line.starts_with("@media ") || line == "}", "{line}");
        }
        let ids = svg.lines().filter_map(|line| attribute(line, "id"));
        ids.chain(rules(&svg).map(|(class, _)| class)).map(String::from).collect::<BTreeSet<_>>()
    });
    assert!(!first.is_empty() && first.is_disjoint(&second));
}

#[test]
#[cfg(unix)]
fn the_dark_twin_reads_and_says_nothing_twice() {
    let run = Sandbox::new().shell(
        "printf '. .\\n. x\\n' | triomino steps --board - --theme auto --seed 1 --format svg -o -",
    );
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    assert!(run.stdout.contains("prefers-color-scheme"));
    assert_eq!(run.stderr.matches("--seed").count(), 1, "{}", run.stderr);
}

#[test]
fn too_much_for_one_file_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses("steps --size 128 --by tile --layout frames -o a.svg", "in all its frames");
    sandbox.refuses("draw --size 2048 --theme auto -o a.svg", "1,048,576 squares");
    sandbox.refuses("sheet --size 2 --layout frames -o a.png", "holds one frame");
}
