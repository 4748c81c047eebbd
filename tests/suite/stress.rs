//! Random commands with random options: each ends in readable files or a clear error.
#![cfg(unix)]

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use resvg::usvg;

use crate::support::{Run, Sandbox};

const CASES: u32 = 400;
const RECIPES: u32 = 120;
/// For `check`.
const FAULTY: &str = "1 1 2 2\n1 0 3 2\n4 3 3 5\n4 4 4 5";

/// Each is a flag and the values to try, between bars.
type Options = &'static [&'static str];

const BOARD: Options = &[
    "-s 1|2|4|5|7|8|2x3|1x6|5x8|3x20",
    "-d 0,0|1,1|random|none|b2",
    "--one-based ",
    "--shape heart|ring|stairs",
    "--seed 1|18446744073709551615",
];
const SIZE: Options = &[
    "--cell 1|2|5|6|11|13|90|0.6|3mm|1e9",
    "--width 1|9|130|701|2cm|1e300",
    "--height 1|64|333|1in",
    "--margin 0|1|40|1cm|1e18",
    "--dpi 1|72|1200",
    "--text-size 1|9pt|60|1e9",
];
const PAGE: Options = &[
    "--theme light|dark|print",
    "--background none|black",
    "--palette bold|red,red,red",
    "--math ",
    "--ink-colour gray|white",
    "--title ''|' '|x|{row}|'a b c d e f g h i j'|'$x_1^{-2}$'",
];
const LOOK: Options = &[
    "--colouring three|corners|level|orientation|none",
    "--outline 0|0.1|3|1e9",
    "--gap 0|1|4|1e9",
    "--round 1|7|1e9",
    "--grid ",
    "--chequer ",
    "--quadrants ",
    "--hatch ",
    "--labels number",
    "--axes index|chess",
    "--defect-mark dot|none",
];
const PART: Options = &[
    "--step 0|1|3",
    "--depth 0|1|4294967295",
    "--window 0,0,1x1|1,1,2x3",
    "--highlight 1|2,3",
    "--shuffle ",
    "--unsolved ",
    "--mark 'label 0,0: x'|'label tile 1 shaded: a b c d'|'dot 0,0 dashed: P'|'arrow 0,0 1,1: to'",
    "--mark 'brace top: n'|'brace left 0-1 dashed'|'region 0,0,1x1 dashed shaded: R'|'block 0,0,2x2: B'",
    "--mark 'ghost 1,0 0,0 0,1 shaded: G'|'cross 0,0 left: no'|'line 0,0 1,1 thin below: l'",
    "--mark 'region 0,0,1x2 0,0,2x1 thin above: U'|'label 0,0 right dashed: far from its square'",
];
const HUGE: Options = &["-k 12|31", "--window 0,0,3x3|2147483640,2147483640,8x8|4090,1,6x40"];
const PARTS: Options = &[
    "--layout panels|frames",
    "--columns 1|3|999",
    "--captions none|x|''",
    "--letters none|lower",
];
const PAPER: Options = &[
    "--copies 3",
    "--cell 3mm|20mm|1in",
    "--margin 0mm|45mm",
    "--axes index|chess",
    "--key k.pdf",
    "--duplex ",
    "--title ''|{chess}",
    "--instructions ''",
    "--outline 9mm",
    "--text-size 1pt|20pt|9in",
    "--fields a|a,b,c|,",
    "--per-page 1|24",
];
const PICTURES: &str = "-o a.png|a.svg|a.gif|a.pdf|a.tex|a.jpg";

const COMMANDS: &[(&str, &str, &[Options])] = &[
    ("draw", PICTURES, &[BOARD, SIZE, PAGE, LOOK, PART]),
    ("draw -k 31 --window 2147483640,2147483640,8x8", PICTURES, &[SIZE, LOOK]),
    ("draw", "-o a.txt|a.json", &[BOARD, PART, HUGE]),
    ("steps --by=tile|--by=level", PICTURES, &[BOARD, SIZE, PAGE, LOOK, PARTS]),
    ("steps --trace", PICTURES, &[BOARD, SIZE, PAGE, LOOK, PARTS]),
    ("explain tree --step 0|1|7|21", PICTURES, &[BOARD, SIZE, LOOK, PARTS]),
    ("explain induction|tree|recurrence|blocks|why", PICTURES, &[BOARD, SIZE, PAGE, LOOK, PARTS]),
    ("explain pieces|base-cases|rep-tile", PICTURES, &[SIZE, PAGE, LOOK, PARTS]),
    ("sheet -q|--map=works|--map=count", PICTURES, &[BOARD, SIZE, PAGE, LOOK]),
    ("batch --up-to-symmetry", "-o out", &[BOARD, SIZE, LOOK, PART]),
    ("handout cutout|pencil|unique|which|ladder", "-o a.pdf", &[BOARD, PAPER]),
    ("handout pencil --book --puzzles 3", "-o a.pdf", &[BOARD, PAPER]),
    ("handout", "-o a.svg", &[BOARD]),
    ("lecture merge-sort|hanoi|permutations|queens", PICTURES, &[SIZE, PAGE, PARTS]),
    ("lecture merge-sort|hanoi|permutations|queens --trace", PICTURES, &[SIZE, PAGE, PARTS]),
    ("play", "-o a.html", &[BOARD, PAGE]),
    ("check -", PICTURES, &[SIZE, PAGE, LOOK]),
    ("count --timeout=5", "-q >a.txt", &[BOARD]),
];

fn pick(option: &str, random: &mut ChaCha8Rng) -> String {
    let (flag, values) = option.split_once(' ').unwrap_or((option, ""));
    format!(" {flag} {}", values.split('|').collect::<Vec<_>>().choose(random).unwrap())
}

fn is_whole(name: &str, sandbox: &Sandbox) -> bool {
    let (bytes, path) = (sandbox.read(name), sandbox.path(name));
    let ends_with = |end: &str| bytes.trim_ascii_end().ends_with(end.as_bytes());
    match name.rsplit('.').next().unwrap() {
        "png" | "gif" | "jpg" => image::image_dimensions(&path).is_ok_and(|(width, height)| {
            u64::from(width) * u64::from(height) > 1 << 22 || image::open(&path).is_ok()
        }),
        "svg" => usvg::Tree::from_data(&bytes, &Default::default(), &Default::default()).is_ok(),
        "json" => serde_json::from_slice::<serde_json::Value>(&bytes).is_ok(),
        "pdf" => ends_with("%%EOF"),
        "tex" => ends_with("\\end{tikzpicture}%"),
        "html" => ends_with("</html>"),
        _ => bytes.ends_with(b"\n"),
    }
}

#[test]
fn random_commands_end_in_files_or_a_clear_error() {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    let (mut successes, mut failures) = (0, Vec::new());
    for _ in 0..CASES {
        let (command, output, groups) = COMMANDS.choose(&mut random).unwrap();
        let mut line = pick(command, &mut random) + &pick(output, &mut random);
        for option in groups.iter().copied().flatten() {
            if random.random_bool(if option.starts_with("-s ") { 0.7 } else { 0.13 }) {
                line += &pick(option, &mut random);
            }
        }
        let sandbox = Sandbox::new();
        // The caps turn a hang or runaway memory into a death that is noticed.
        let Run { status, stderr, .. } = sandbox.shell(&format!(
            "ulimit -t 60; ulimit -v 4000000 || true; echo '{FAULTY}' | triomino -j 2{line}"
        ));
        let files = sandbox.files();
        let are_whole = !files.is_empty() && files.iter().all(|name| is_whole(name, &sandbox));
        let is_explained = stderr.contains("error: ") && stderr.contains("\nhint: ");
        let is_sound = match status {
            Some(0) => are_whole,
            // It draws the faults, or warns that it cannot, and then says no.
            Some(1) if command.starts_with("check") => {
                let is_undrawn = files.is_empty() && stderr.contains("the picture is not drawn");
                is_explained && (are_whole || is_undrawn)
            }
            // The shell makes the file for a count, whatever comes of it.
            Some(1 | 2) => is_explained && (files.is_empty() || line.contains('>')),
            _ => false,
        };
        successes += u32::from(status == Some(0));
        failures.extend((!is_sound).then(|| format!("triomino{line}: {status:?} {stderr}")));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(successes > CASES / 4, "only {successes} of the commands got as far as a file");
}

/// A formula of any shape that can be set.
fn formula(depth: u32, random: &mut ChaCha8Rng) -> String {
    if depth == 0 {
        return (*["x", "2", "k-1", r"\alpha", r"n \times n", r"\Theta(1)"]
            .choose(random)
            .unwrap())
        .into();
    }
    let [a, b] = [(); 2].map(|()| formula(random.random_range(0..depth), random));
    [
        format!("{{{a}}}^{{{b}}}"),
        format!("{{{a}}}_{{{b}}}"),
        format!(r"\frac{{{a}}}{{{b}}}"),
        format!(r"\sqrt{{{a}}} + {b}"),
    ]
    .choose(random)
    .unwrap()
    .clone()
}

fn words(random: &mut ChaCha8Rng) -> String {
    format!(
        "{} ${}$",
        ["", "a", "Жук <&>", "some longer words"].choose(random).unwrap(),
        formula(3, random)
    )
}

/// One that lies on a board of that side.
fn mark(side: u32, random: &mut ChaCha8Rng) -> String {
    let [row, col, other] = [(); 3].map(|()| random.random_range(0..side - 1));
    let place = [
        format!("label {row},{col}"),
        format!("dot {row},{col}"),
        format!("region {row},{col},{}x2 dashed shaded", side - row),
        format!("block {row},{col},2x{} gold", side - col),
        format!(
            "brace {} {other}-{}",
            ["top", "bottom", "left", "right"].choose(random).unwrap(),
            side - 1
        ),
        format!("arrow {row},{col} {},{other}", side - 1),
        format!("line {row},{col} {},{other} thin", side - 1),
        format!(
            "cross {row},{col} {}",
            ["above", "below", "left", "right"].choose(random).unwrap()
        ),
        format!("ghost {row},{col} {},{col} {row},{}", row + 1, col + 1),
        format!("region {row},{col},2x2 {other},0,1x{side} shaded"),
    ];
    format!("'{}: {}'", place.choose(random).unwrap(), words(random))
}

#[test]
fn random_recipes_with_marks_and_mathematics_are_mostly_drawn() {
    let (mut random, mut drawn) = (ChaCha8Rng::seed_from_u64(11), 0);
    for _ in 0..RECIPES {
        let name = *["a.png", "a.svg", "a.pdf", "a.tex", "a.gif"].choose(&mut random).unwrap();
        let mut recipe = format!(
            "command = 'compose'\nmath = true\noutput = '{name}'\ntitle = '{}'\n",
            words(&mut random)
        );
        for key in [
            "width = '18cm'",
            "text-size = '7pt'",
            "theme = 'dark'",
            "lang = 'ar'",
            "axes = 'chess'",
            "outline = '0.5pt'",
        ] {
            recipe.extend(random.random_bool(0.25).then(|| format!("{key}\n")));
        }
        for _ in 0..random.random_range(1..=3) {
            let side = *[4, 7, 8].choose(&mut random).unwrap();
            let marks = (0..random.random_range(1..4))
                .map(|_| mark(side, &mut random))
                .collect::<Vec<_>>()
                .join(", ");
            let own = [
                format!("'draw'\nsize = {side}\nmark = [{marks}]"),
                format!("'draw'\nunsolved = true\nsize = {side}\nmark = [{marks}]"),
                "'explain induction'\nsize = 4".into(),
            ];
            recipe += &format!(
                "[[part]]\ncommand = {}\ncaption = '{}'\n",
                own.choose(&mut random).unwrap(),
                words(&mut random)
            );
        }
        // One in ten has lost a character.
        if random.random_bool(0.1) {
            recipe.remove(recipe.floor_char_boundary(random.random_range(0..recipe.len())));
        }
        let sandbox = Sandbox::new();
        sandbox.write("a.toml", &recipe);
        let Run { status, stderr, .. } =
            sandbox.shell("ulimit -t 60; ulimit -v 4000000 || true; triomino run a.toml -j 2");
        let made: Vec<_> = sandbox.files().into_iter().filter(|name| name != "a.toml").collect();
        let is_sound = match status {
            Some(0) => made.len() == 1 && is_whole(&made[0], &sandbox),
            Some(2) => made.is_empty() && stderr.contains("\nhint: "),
            _ => false,
        };
        assert!(is_sound, "{recipe}\n{status:?} {stderr}");
        drawn += u32::from(status == Some(0));
    }
    assert!(drawn > RECIPES * 2 / 3, "only {drawn} of the recipes were drawn");
}
