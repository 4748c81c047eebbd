//! Random commands with random options: each ends in readable files or a clear error.
#![cfg(unix)]

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{Run, Sandbox};

const CASES: u32 = 400;

/// Each is a flag and the values to try, between bars.
type Options = &'static [&'static str];

const BOARD: Options = &[
    "-s 1|2|4|5|7|8|2x3|1x6|5x8|3x20",
    "-d 0,0|1,1|random|none|b2",
    "--one-based ",
    "--seed 1|18446744073709551615",
];
const SIZE: Options = &[
    "--cell 1|2|5|6|11|13|90|0.6|3mm|1e9",
    "--width 1|9|130|701|2cm|1e300",
    "--height 1|64|333|1in",
    "--margin 0|1|40|1cm|1e18",
    "--dpi 1|72|1200",
];
const PAGE: Options = &[
    "--theme light|dark|print",
    "--background none|black",
    "--palette bold|red,red,red",
    "--title ''|' '|x|{row}|'a b c d e f g h i j'",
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
];
const HUGE: Options = &["-k 12|31", "--window 0,0,3x3|2147483640,2147483640,8x8|4090,1,6x40"];
const PARTS: Options = &["--layout panels|frames", "--columns 1|3|999"];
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
];
const PICTURES: &str = "-o a.png|a.svg|a.gif|a.pdf|a.tex|a.jpg";

const COMMANDS: &[(&str, &str, &[Options])] = &[
    ("draw", PICTURES, &[BOARD, SIZE, PAGE, LOOK, PART]),
    ("draw -k 31 --window 2147483640,2147483640,8x8", PICTURES, &[SIZE, LOOK]),
    ("draw", "-o a.txt|a.json", &[BOARD, PART, HUGE]),
    ("steps --by=tile|--by=level", PICTURES, &[BOARD, SIZE, PAGE, LOOK, PARTS]),
    ("explain induction|tree|why", PICTURES, &[BOARD, SIZE, PAGE, LOOK, PARTS]),
    ("explain pieces|base-cases|rep-tile", PICTURES, &[SIZE, PAGE, LOOK, PARTS]),
    ("sheet -q|--map=works|--map=count", PICTURES, &[BOARD, SIZE, PAGE, LOOK]),
    ("batch --up-to-symmetry", "-o out", &[BOARD, SIZE, LOOK, PART]),
    ("handout cutout|pencil|unique|which|ladder", "-o a.pdf", &[BOARD, PAPER]),
    ("handout", "-o a.svg", &[BOARD]),
    ("lecture merge-sort|hanoi|permutations|queens", PICTURES, &[SIZE, PAGE, PARTS]),
    ("play", "-o a.html", &[BOARD, PAGE]),
];

fn pick(option: &str, random: &mut ChaCha8Rng) -> String {
    let (flag, values) = option.split_once(' ').unwrap_or((option, ""));
    format!(" {flag} {}", Vec::from_iter(values.split('|')).choose(random).unwrap())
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
        let Run { status, stderr, .. } = sandbox
            .shell(&format!("ulimit -t 60; ulimit -v 4000000 || true; exec triomino -j 2{line}"));
        let is_picture =
            |name: &&String| [".png", ".gif", ".jpg"].iter().any(|end| name.ends_with(end));
        let files = sandbox.files();
        let is_sound = match status {
            Some(0) => {
                !files.is_empty()
                    && files
                        .iter()
                        .filter(is_picture)
                        .all(|name| image::image_dimensions(sandbox.path(name)).is_ok())
            }
            Some(1 | 2) => {
                stderr.contains("error: ") && stderr.contains("\nhint: ") && files.is_empty()
            }
            _ => false,
        };
        successes += u32::from(status == Some(0));
        failures.extend((!is_sound).then(|| format!("triomino{line}: {status:?} {stderr}")));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(successes > CASES / 4, "only {successes} of the commands got as far as a file");
}
