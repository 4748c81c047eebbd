//! `--trace`: each recursion against the textbook's, and frames in which nothing moves.

use kurbo::Shape;

use crate::support::deck::Deck;
use crate::support::{Sandbox, svg};

const SLIDE: &str = "--width 1920 --height 1080";
const COMMANDS: [&str; 5] =
    ["steps", "lecture merge-sort", "lecture hanoi", "lecture permutations", "lecture queens"];

/// The frames of a trace, as SVG.
fn frames(line: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{line} --trace -o '{{n:03}}.svg'"));
    let mut names = sandbox.files();
    names.sort();
    names.iter().map(|name| sandbox.text(name)).collect()
}

fn alt(svg: &str) -> &str {
    svg.split_once("<title>").unwrap().1.split_once("</title>").unwrap().0
}

/// The lines of a lecture's trace as text.
fn lines(arguments: &str) -> Vec<String> {
    Sandbox::new().ok(&format!("lecture {arguments} --trace")).lines().map(String::from).collect()
}

fn count(lines: &[String], words: &str) -> usize {
    lines.iter().filter(|line| line.contains(words)).count()
}

/// The textbook's tiling, as the start of each frame's alt text and the depth of its stack.
struct Tiler {
    laid: usize,
    expected: Vec<(String, usize)>,
}

impl Tiler {
    fn tile(&mut self, (top, left): (u32, u32), side: u32, hole: (u32, u32), depth: usize) {
        let call = format!("tile({side}×{side}, hole {},{})", hole.0, hole.1);
        self.expected.push((format!("{call} is called."), depth));
        self.laid += 1;
        let laid = format!("Tile {} is laid.", self.laid);
        if side == 2 {
            return self.expected.push((format!("{laid} {call} returns"), depth));
        }
        self.expected.push((laid, depth));
        let half = side / 2;
        for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let corner = (top + down * half, left + right * half);
            let has_hole = ((hole.0 - top) / half, (hole.1 - left) / half) == (down, right);
            let by_centre = (top + half - 1 + down, left + half - 1 + right);
            self.tile(corner, half, if has_hole { hole } else { by_centre }, depth + 1);
        }
        self.expected.push((format!("{call} returns"), depth));
    }
}

#[test]
fn the_tiling_makes_the_textbooks_calls() {
    for (side, hole) in [(2, (1, 0)), (4, (3, 1)), (8, (2, 5))] {
        let mut tiler = Tiler { laid: 0, expected: Vec::new() };
        tiler.tile((0, 0), side, hole, 1);
        let frames = frames(&format!("steps --size {side} --defect {},{}", hole.0, hole.1));
        assert_eq!(frames.len(), tiler.expected.len());
        for (frame, (start, depth)) in frames.iter().zip(&tiler.expected) {
            assert!(alt(frame).starts_with(start), "{start}: {}", alt(frame));
            assert!(alt(frame).ends_with(&format!("the stack is {depth} deep.")), "{}", alt(frame));
        }
        // T(n) = 4 T(n/2) + 1 has the solution (n² − 1) / 3.
        let calls = frames.iter().filter(|frame| alt(frame).contains("is called")).count();
        assert_eq!(calls as u32, (side * side - 1) / 3);
    }
}

#[test]
fn each_frame_of_the_tiling_marks_the_line_that_it_carries_out() {
    let frames = frames("steps");
    let line = |frame: usize| alt(&frames[frame]).split(['“', '”']).nth(1).unwrap().to_owned();
    assert_eq!(
        [0, 1, 2, 3, 10].map(line),
        [
            "tile(board, hole):",
            "lay a tile at the centre",
            "tile(quarter, its hole)",
            "if the board is 2×2: lay one tile; return",
            "return"
        ]
    );
}

#[test]
fn merge_sort_makes_the_textbooks_calls() {
    fn sort(list: &[(i32, &str)], indent: &str, out: &mut Vec<String>) {
        let spell = |list: &[(i32, &str)]| {
            let labels = list.iter().map(|(value, letter)| format!("{value}{letter}"));
            labels.collect::<Vec<_>>().join(" ")
        };
        out.push(format!("{indent}sort({}) is called.", spell(list)));
        if list.len() > 1 {
            let (left, right) = list.split_at(list.len() / 2);
            sort(left, &format!("{indent}  "), out);
            sort(right, &format!("{indent}  "), out);
        }
        let mut sorted = list.to_vec();
        sorted.sort_unstable();
        out.push(format!("{indent}sort({}) returns: {}.", spell(list), spell(&sorted)));
    }
    for length in 1..=8 {
        let list = &[6, 2, 9, 2, 0, 7, 11, 4][..length];
        let mut expected = Vec::new();
        let letter = |place| match place {
            1 if length > 3 => "a",
            3 => "b",
            _ => "",
        };
        let lettered: Vec<_> = (0..length).map(|place| (list[place], letter(place))).collect();
        sort(&lettered, "", &mut expected);
        let values: Vec<String> = list.iter().map(i32::to_string).collect();
        let found = lines(&format!("merge-sort --values {}", values.join(",")));
        assert_eq!(found, expected);
        assert_eq!(count(&found, "is called"), 2 * length - 1);
    }
}

#[test]
fn hanoi_makes_the_textbooks_calls() {
    fn hanoi(n: u32, [from, to, via]: [char; 3], indent: &str, out: &mut Vec<String>) {
        let call = format!("hanoi({n}, {from}, {to}, {via})");
        let moved = format!("Disc {n} moves from {from} to {to}.");
        out.push(format!("{indent}{call} is called."));
        if n == 1 {
            return out.push(format!("{indent}{moved} {call} returns: done."));
        }
        hanoi(n - 1, [from, via, to], &format!("{indent}  "), out);
        out.push(format!("{indent}{moved}"));
        hanoi(n - 1, [via, to, from], &format!("{indent}  "), out);
        out.push(format!("{indent}{call} returns: done."));
    }
    for discs in [1, 2, 3, 6] {
        let mut expected = Vec::new();
        hanoi(discs, ['A', 'C', 'B'], "", &mut expected);
        let found = lines(&format!("hanoi --discs {discs}"));
        assert_eq!(found, expected);
        assert_eq!(count(&found, "moves"), (1 << discs) - 1);
    }
}

#[test]
fn permutations_make_the_textbooks_calls() {
    fn permute(fixed: &str, rest: &str, indent: &str, out: &mut Vec<String>) {
        let call = format!("permute(\"{fixed}\", \"{rest}\")");
        out.push(format!("{indent}{call} is called."));
        if rest.len() == 1 {
            return out.push(format!("{indent}{fixed}{rest} is printed. {call} returns: done."));
        }
        for (_, x) in rest.char_indices().filter(|&(at, x)| rest.find(x) == Some(at)) {
            permute(&format!("{fixed}{x}"), &rest.replacen(x, "", 1), &format!("{indent}  "), out);
        }
        out.push(format!("{indent}{call} returns: done."));
    }
    for (prefix, letters, arrangements) in
        [("", "a", 1), ("", "abc", 6), ("", "abcd", 24), ("x", "abab", 6)]
    {
        let mut expected = Vec::new();
        permute(prefix, letters, "", &mut expected);
        let found = lines(&format!("permutations --of {letters} --prefix '{prefix}'"));
        assert_eq!(found, expected);
        assert_eq!(count(&found, "is printed"), arrangements);
    }
}

#[test]
fn the_queens_make_the_textbooks_calls() {
    fn solve(size: usize, queens: &[usize], out: &mut Vec<String>) -> bool {
        let row = queens.len();
        let indent = "  ".repeat(row);
        let put = |col| format!("A queen is put in row {}, column {col}. ", row - 1);
        let put = queens.last().map(put).unwrap_or_default();
        out.push(format!("{indent}{put}solve({row}) is called."));
        let is_safe = |&col: &usize| {
            queens.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r)
        };
        let is_solved = row == size
            || (0..size).filter(is_safe).any(|col| {
                let works = solve(size, &[queens, &[col]].concat(), out);
                if !works {
                    out.push(format!(
                        "{indent}The queen in row {row}, column {col} is taken back."
                    ));
                }
                works
            });
        out.push(format!("{indent}solve({row}) returns: {is_solved}."));
        is_solved
    }
    for size in [1, 4, 5, 6, 8] {
        let mut expected = Vec::new();
        solve(size, &[], &mut expected);
        let found = lines(&format!("queens --size {size}"));
        assert_eq!(found, expected);
        assert_eq!(count(&found, "is put") - count(&found, "taken back"), size);
    }
}

#[test]
fn a_default_trace_suits_a_talk_and_nothing_in_it_moves() {
    for command in COMMANDS {
        let frames = frames(&format!("{command} {SLIDE}"));
        assert!((10..=24).contains(&frames.len()), "{command}: {}", frames.len());
        // The pseudocode comes first, then the stack under its heading, and then the picture.
        let first = svg::texts(&frames[0]);
        let heading = first.iter().position(|(text, _)| text == "call stack").unwrap();
        let root = first[heading + 1].1.bounding_box();
        for frame in &frames {
            let texts = svg::texts(frame);
            assert_eq!(texts[..=heading], first[..=heading], "{command}");
            let corner = texts[heading + 1].1.bounding_box().origin();
            assert!(corner.distance(root.origin()) < 1e-6, "{command}");
        }
        for pair in frames.windows(2) {
            assert_ne!(alt(&pair[0]), alt(&pair[1]), "{command}");
        }
        // The letter l is 0.76 em high, so this is text of 40 px.
        assert!(first[heading].1.bounding_box().height() >= 0.76 * 40.0, "{command}");
    }
}

#[test]
fn the_picture_stays_in_its_place() {
    let pegs = |frame: &String| {
        let texts = svg::texts(frame);
        texts.into_iter().filter(|(text, _)| text.len() == 1).collect::<Vec<_>>()
    };
    let frames = frames("lecture hanoi");
    assert_eq!(pegs(&frames[0]).len(), 3);
    assert!(frames.iter().all(|frame| pegs(frame) == pegs(&frames[0])));
}

#[test]
fn a_trace_is_frames_where_the_format_holds_them() {
    let sandbox = Sandbox::new();
    sandbox.ok("steps --trace -o default.pdf -o panels.png");
    sandbox.ok("steps --trace --layout frames -o frames.pdf");
    assert_eq!(sandbox.read("default.pdf"), sandbox.read("frames.pdf"));
}

#[test]
fn every_language_has_each_pseudocode() {
    let sandbox = Sandbox::new();
    let shortest = [
        "steps -s 2",
        "lecture merge-sort --values 1",
        "lecture hanoi --discs 1",
        "lecture permutations --of 1",
        "lecture queens -s 1",
    ];
    for command in shortest {
        for lang in ["de", "es", "fr", "ru", "zh", "ar"] {
            sandbox.ok(&format!("{command} --trace --lang {lang} -o a.pdf"));
        }
    }
}

#[test]
fn an_author_can_reword_the_pseudocode() {
    let sandbox = Sandbox::new();
    let code =
        "trace-sort-code =\n    def f(a):\n      if short:\n        return a\n      l = f(a[:m])\n";
    sandbox.write("short.ftl", code);
    sandbox.write("own.ftl", format!("{code}      r = f(a[m:])\n      return join(l, r)\n"));
    let command = "lecture merge-sort --values 1 --trace -o '{n}.svg'";
    sandbox.ok(&format!("{command} --lang own.ftl"));
    assert_eq!(svg::texts(&sandbox.text("0.svg"))[5].0, "return join(l, r)");
    sandbox.refuses(&format!("{command} --lang short.ftl"), "must have 6 lines, and has 4");
}

#[test]
fn what_cannot_be_traced_is_refused() {
    let sandbox = Sandbox::new();
    for (line, words) in [
        ("steps --order 30", "up to 1,000 frames"),
        ("steps --size 1", "2×2 or more"),
        ("steps --size 5x6", "needs the recursion"),
        ("steps --by level", "one tile at a time"),
        ("lecture hanoi --discs 4000000000", "up to 8 discs"),
        ("lecture hanoi --step 3", "put {n} in the name"),
        ("lecture hanoi --overview", "cannot be used with"),
        ("lecture queens --size 30", "up to 13 queens"),
        ("lecture permutations --of abcde", "up to 24 arrangements"),
        ("lecture merge-sort --values 1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7,8", "up to 16 values"),
    ] {
        let run = format!("{line} --trace -o a.pdf");
        sandbox.refuses(&run, words);
    }
}

#[test]
fn a_tree_marks_the_path_to_the_call_of_a_step() {
    let sandbox = Sandbox::new();
    let marks = |step: &str| {
        let tree =
            sandbox.ok(&format!("explain tree --accent-colour '#123456' {step} --format svg"));
        tree.matches("stroke=\"#123456\"").count()
    };
    // Each call on the path has an outline, and the branches between them are one shape.
    assert_eq!(["", "--step 1", "--step 7", "--step 9"].map(marks), [0, 1, 3, 4]);
    sandbox.refuses("explain tree --step 22 -o a.png", "from 1 to 21");
    sandbox.refuses("explain tree --size 16 --step 4 -o a.png", "--depth 4");
}

#[test]
fn a_tree_takes_no_step_from_above_the_parts() {
    let sandbox = Sandbox::new();
    let figure = |above: &str, in_draw: &str, in_tree: &str| {
        let whole = format!("command = 'compose'\noutput = 'a.svg'\n{above}");
        let draw = format!("[[part]]\ncommand = 'draw'\n{in_draw}");
        let tree = format!("[[part]]\ncommand = 'explain tree'\n{in_tree}");
        sandbox.write("a.toml", [whole, draw, tree].join("\n"));
        sandbox.ok("run a.toml");
        sandbox.text("a.svg")
    };
    for step in ["step = 0", "step = 9"] {
        assert!(figure(step, "", "") == figure("", step, ""), "{step}");
    }
    assert!(figure("", "", "step = 9") != figure("", "", ""));
}

#[test]
fn large_text_leaves_a_picture_that_can_be_seen() {
    let sandbox = Sandbox::new();
    sandbox.ok("lecture hanoi --trace --text-size 28pt --title H -o h.pptx");
    let deck = Deck::new(&sandbox.read("h.pptx"));
    let objects = deck.slides()[0].all("p:grpSp");
    let is_picture = |alt: &str| alt.contains("is called");
    let picture = objects.iter().find(|object| object.alt().is_some_and(is_picture)).unwrap();
    // A slide is 12,192,000 units wide.
    assert!(picture.frame().width() > 12_192_000.0 / 3.0, "{}", picture.frame());
}

#[test]
fn on_a_slide_the_hint_is_a_text_size_that_fits() {
    let sandbox = Sandbox::new();
    for (command, unit) in COMMANDS.into_iter().zip(["pt", "mm", "pt", "pt", "pt"]) {
        let line = |size: &str| format!("{command} --trace --title T --text-size {size} -o a.pptx");
        let error = sandbox.run(&line(&format!("60{unit}"))).stderr;
        assert!(error.contains(&format!("text of 60{unit}")), "{error}");
        assert_eq!(error.matches("hint:").count(), 1, "{error}");
        let size = error.split_once("--text-size ").unwrap().1.split_once(' ').unwrap().0;
        assert!(size.ends_with(unit), "{error}");
        sandbox.ok(&line(size));
    }
}

#[test]
fn a_value_shows_once_for_each_call_that_has_it() {
    let frames = frames("lecture merge-sort --values 7,1,3");
    let sevens = |frame: &String| svg::texts(frame).iter().filter(|(text, _)| text == "7").count();
    assert_eq!(frames.iter().map(sevens).collect::<Vec<_>>(), [1, 2, 2, 2, 2, 2, 2, 2, 2, 3]);
}

#[test]
fn the_users_alt_text_comes_before_what_happens() {
    let plain = frames("lecture hanoi --discs 1");
    let worded = frames("lecture hanoi --discs 1 --alt 'Three pegs.'");
    for (plain, worded) in plain.iter().zip(&worded) {
        assert_eq!(alt(worded), format!("Three pegs. {}", alt(plain)));
    }
}

#[test]
fn a_trace_in_a_talk_is_arranged_for_its_slide() {
    let sandbox = Sandbox::new();
    let whole = "command = 'compose'\noutput = 'talk.pptx'\ntext-size = '24pt'\nlang = 'de'";
    let part = "[[part]]\ncommand = 'lecture queens'\ntitle = 'T'\ntrace = true";
    sandbox.write("a.toml", [whole, part].join("\n"));
    sandbox.ok("run a.toml");
    sandbox.ok("lecture queens --trace --text-size 24pt --lang de --title T -o alone.pptx");
    let places = |name: &str| {
        let deck = Deck::new(&sandbox.read(name));
        deck.slides()[0].all("p:grpSp").iter().map(|group| group.frame()).collect::<Vec<_>>()
    };
    assert_eq!(places("talk.pptx"), places("alone.pptx"));
}
