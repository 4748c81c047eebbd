//! Tests of `one-based` in a style file.

use triomino::{Command, Figure, Format, Host, Recipe, Style};

use crate::support::{Sandbox, tiling};

fn with_styles() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("one.toml", "one-based = true");
    sandbox.write("zero.toml", "no_one_based = true");
    sandbox
}

#[test]
fn the_key_means_what_the_option_does_and_the_option_wins() {
    let sandbox = with_styles();
    let draw = |options: &str| {
        let figure = "draw -d 2,3 --window 1,1,6x6 --mark 'dot 4,4' --axes index --format svg";
        sandbox.ok(&format!("{figure} {options}"))
    };
    assert_ne!(draw("--one-based"), draw(""));
    assert_eq!(draw("--style one.toml"), draw("--one-based"));
    assert_eq!(draw("--style zero.toml --one-based"), draw("--one-based"));
    assert_eq!(draw("--style one.toml --no-one-based"), draw(""));
    assert_eq!(draw("--style one.toml --style zero.toml"), draw(""));
    sandbox.refuses("draw -d 0,0 --style one.toml", "rows run from 1 to 8");
    assert_eq!(sandbox.run("lecture hanoi --style one.toml -o a.svg").stderr, "");
    sandbox.write("bad.toml", "one-based = 'often'");
    sandbox.refuses("draw --style bad.toml", "line 1");
}

#[test]
fn a_part_counts_as_the_whole_does_unless_it_says_otherwise() {
    let sandbox = with_styles();
    let defect_of = |whole: &str, part: &str| {
        let part =
            format!("[[part]]\ncommand = 'draw'\ndefect = '1,1'\ntitle = '{{chess}}'\n{part}");
        sandbox.write("a.toml", format!("command = 'compose'\noutput = 'a.svg'\n{whole}\n{part}"));
        sandbox.ok("run a.toml");
        crate::support::svg::texts(&sandbox.text("a.svg")).remove(0).0
    };
    assert_eq!(defect_of("style = 'one.toml'", ""), "a8");
    assert_eq!(defect_of("", "style = 'one.toml'"), "a8");
    assert_eq!(defect_of("style = 'one.toml'", "one-based = false"), "b7");
    assert_eq!(defect_of("one-based = true", "style = 'zero.toml'"), "b7");
}

#[test]
fn a_batch_records_it() {
    let sandbox = with_styles();
    let batch = "batch -s 2 --template '{row}-{col}.txt' -o out";
    sandbox.ok(&format!("{batch} --style one.toml"));
    sandbox.ok(&format!("{batch} --one-based --resume"));
    sandbox.refuses(&format!("{batch} --resume"), "--one-based was true");
    std::fs::remove_file(sandbox.path("one.toml")).unwrap();
    std::fs::remove_file(sandbox.path("out/2-2.txt")).unwrap();
    sandbox.ok("batch --resume -o out");
    assert!(sandbox.path("out/2-2.txt").exists() && !sandbox.path("out/0-0.txt").exists());
}

#[test]
fn a_style_that_is_read_in_code_holds_it_too() {
    let style = |text: &str| Style::from_toml(text).unwrap();
    let one = style("one-based = true\nmark = 'dot 8,8'");
    let recipe = Recipe::new(Command::Draw).style(one.clone()).output("a.svg");
    assert!(recipe.run(&Host::memory()).is_ok());
    assert!(recipe.to_toml().unwrap().contains("one-based = true"));
    assert!(recipe.one_based(false).run(&Host::memory()).is_err());

    let figure = Figure::new(&tiling::recursive(3, 0, 0));
    let zero = style("mark = 'dot 7,7'");
    let pixels = |figure: Figure| figure.to_rgba_image().unwrap();
    assert!(
        pixels(figure.clone().style(one.clone())) == pixels(figure.clone().style(zero.clone()))
    );
    let svg = |figure: Figure| tiling::bytes(&figure, Format::Svg);
    assert_eq!(svg(figure.clone().style(one).style(zero.clone())), svg(figure.style(zero)));
}
