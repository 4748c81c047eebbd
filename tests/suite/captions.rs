//! Tests of how captions are broken and lettered.

use crate::support::{Sandbox, svg};

fn lines_of(svg: &str) -> Vec<String> {
    svg::texts(svg).into_iter().map(|(text, _)| text).collect()
}

/// The lines under the three panels of a small figure.
fn steps(options: &str) -> Vec<String> {
    let line = format!("steps -s 4 --by level --columns 3 --text-size 9pt {options} --format svg");
    lines_of(&Sandbox::new().ok(&line))
}

/// A figure of three boards, of which the second is small.
fn composed(options: &str) -> String {
    let sandbox = Sandbox::new();
    let parts = [(5, "forced"), (2, "dead end"), (8, "solved")].map(|(size, caption)| {
        format!("[[part]]\ncommand = 'draw'\nsize = {size}\ncaption = '{caption}'\n")
    });
    let whole = "command = 'compose'\ntext-size = '9pt'\ncolumns = 3\noutput = 'a.svg'";
    sandbox.write("a.toml", format!("{whole}\n{options}\n{}", parts.concat()));
    sandbox.ok("run a.toml");
    sandbox.text("a.svg")
}

#[test]
fn a_short_caption_widens_its_column() {
    for millimetres in 62..80 {
        let lines = lines_of(&composed(&format!("width = '{millimetres}mm'")));
        assert_eq!(lines, ["(a) forced", "(b) dead end", "(c) solved"], "{millimetres}");
        let lines = steps(&format!("--width {millimetres}mm --captions 'go|dead end|done'"));
        assert_eq!(lines, ["(a) go", "(b) dead end", "(c) done"], "{millimetres}");
    }
}

#[test]
fn a_caption_is_broken_where_the_page_has_no_room_but_never_after_its_letter() {
    let lines = steps("--width 52mm --captions 'dead end|dead end|stuck it is'");
    assert_eq!(lines, ["(a) dead", "end", "(b) dead", "end", "(c) stuck", "it is"]);
    assert_eq!(
        steps("--width 60mm --captions 'a|b|uncoverable x x x x x x'")[2],
        "(c) uncoverable"
    );
}

#[test]
fn each_line_of_a_title_is_balanced_by_itself() {
    let title = "one one one one one one one\none one one one one one one one one one";
    let line = format!("draw --width 6cm --text-size 9pt --title '{title}' --format svg");
    let lines = lines_of(&Sandbox::new().ok(&line));
    let words: Vec<_> = lines.iter().map(|line| line.split(' ').count()).collect();
    assert_eq!(words, [7, 5, 5]);
}

#[test]
fn panels_can_lose_their_letters_and_keep_their_captions() {
    assert_eq!(steps("--letters none"), ["start", "level 1", "level 2"]);
    let svg = composed("letters = 'none'");
    assert_eq!(lines_of(&svg), ["forced", "dead end", "solved"]);
    assert!(!svg.contains("(a)") && composed("").contains("(a)"));
}
